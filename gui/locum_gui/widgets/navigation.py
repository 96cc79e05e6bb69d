"""The base class of the window's pages, and the sidebar that selects among them."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QPushButton, QSplitter, QWidget

from locum_gui.state.app_context import AppContext
from locum_gui.theme import load_icon
from locum_gui.widgets import controls
from locum_gui.widgets.controls import GAP, ButtonKind, Callback, fill_column, make_row
from locum_gui.widgets.labels import ElidedLabel, make_heading, make_label, name_widget


class Page(QWidget):
    """A header with `title`, `summary` and command buttons, at the top of the `body` layout.

    The window constructs a subclass from the `AppContext` alone, when it is first shown.
    """

    def __init__(self, context: AppContext, title: str, summary: str) -> None:
        super().__init__(accessibleName=title)
        self.context = context
        self.summary = ElidedLabel(summary)
        self.header = make_row(make_heading(title, scale=1.5))
        self.header.addSpacing(GAP)
        self.header.addWidget(self.summary, stretch=1)
        self.body = fill_column(self, self.header, spacing=GAP + 4, margins=controls.PADDING)

    def add_command(
        self, text: str, slot: Callback, shortcut: str = "", kind: ButtonKind = "plain"
    ) -> QPushButton:
        """Add a header button that calls `slot`. `shortcut` is active while the page is shown."""
        button = controls.make_button(text, slot, kind)
        if shortcut:
            button.setShortcut(QKeySequence(shortcut))
            button.setToolTip(button.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.header.addWidget(button)
        return button

    def persist_splitter(self, key: str, splitter: QSplitter) -> None:
        """Restore `splitter` from the setting `key`, and save it there whenever it moves."""
        settings = self.context.settings
        if isinstance(state := settings.value(key), QByteArray):
            splitter.restoreState(state)
        splitter.splitterMoved.connect(lambda: settings.setValue(key, splitter.saveState()))

    def start_loading(self) -> None:
        """Start slow initialization. Called once, when the page is first visible."""

    def open_directory(self, directory: Path) -> None:
        """Show `directory`, at the request of another page."""

    def shut_down(self) -> None:
        """Release resources. Called on closing, after the context's job and workers have ended."""


class Sidebar(QFrame):
    """The list of pages. `titles` maps each page's name, which also names its icon, to a label."""

    page_selected = Signal(str)

    def __init__(self, titles: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self._names = names = list(titles)
        self.page_list = name_widget(QListWidget(), "Pages")
        self.page_list.setIconSize(QSize(18, 18))
        self.page_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for number, (name, title) in enumerate(titles.items(), 1):
            page_icon = load_icon(name)
            page_icon.addPixmap(page_icon.pixmap(36), QIcon.Mode.Selected)  # prevents Qt's tint
            item = QListWidgetItem(page_icon, title, self.page_list)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 18))
            shortcut = QShortcut(QKeySequence(f"Ctrl+{number}"), self)
            shortcut.activated.connect(lambda name=name: self.page_selected.emit(name))
            item.setToolTip(shortcut.key().toString(QKeySequence.SequenceFormat.NativeText))
        # Without a current row, gaining focus selects row 0 and overwrites the last page used.
        self.page_list.setCurrentRow(0)
        self.page_list.currentRowChanged.connect(lambda row: self.page_selected.emit(names[row]))

        logo = make_label()
        logo.setPixmap(load_icon("locum").pixmap(QSize(24, 24), self.devicePixelRatio()))
        brand = make_row(logo, make_heading("Locum", scale=1.2), None)
        brand.setContentsMargins(GAP - 2, 0, 0, 0)
        fill_column(self, brand, self.page_list, spacing=2 * GAP, margins=(GAP, 2 * GAP, GAP, GAP))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 10 + 72)

    def set_current_page(self, name: str) -> None:
        """Highlight the page `name` without emitting `page_selected`."""
        with QSignalBlocker(self):
            self.page_list.setCurrentRow(self._names.index(name))
