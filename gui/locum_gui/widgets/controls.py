"""Factories for layouts and controls, which give every page the same style and spacing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

from PySide6 import QtWidgets
from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QPushButton, QSizePolicy, QWidget

from locum_gui.theme import load_icon
from locum_gui.widgets.labels import make_heading, make_label, name_widget

GAP = 8
"""Pixels between controls. Groups and page margins use twice this."""
PADDING = (2 * GAP, GAP + 4, 2 * GAP, GAP + 4)
"""The left, top, right and bottom margins of a page or a card."""

L = TypeVar("L", bound=QBoxLayout)
ButtonKind = Literal["plain", "primary", "danger"]
Callback = Callable[[], object]
_Item = QWidget | QLayout | None
_Stretch = _Item | tuple[_Item, ...]


def _fill_layout(layout: L, items: Iterable[_Item], stretch: _Stretch, spacing: int) -> L:
    layout.setSpacing(spacing)
    for item in items:
        factor = int(item in (stretch if isinstance(stretch, tuple) else (stretch,)))
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item, factor)
        else:
            layout.addWidget(item, factor)
    return layout


def make_row(*items: _Item, stretch: _Stretch = None, spacing: int = GAP) -> QtWidgets.QHBoxLayout:
    """Lay out `items` horizontally. None is a spacer, and the items in `stretch` expand."""
    return _fill_layout(QtWidgets.QHBoxLayout(), items, stretch, spacing)


def fill_column(
    parent: QWidget,
    *items: _Item,
    stretch: _Stretch = None,
    spacing: int = -1,
    margins: tuple[int, ...] = (0, 0, 0, 0),
) -> QtWidgets.QVBoxLayout:
    """Lay out `items` in `parent` as `make_row` does, but vertically. `spacing` -1 is Qt's own."""
    layout = QtWidgets.QVBoxLayout(parent)
    layout.setContentsMargins(*margins)
    return _fill_layout(layout, items, stretch, spacing)


def make_column(*items: _Item, stretch: _Stretch = None, spacing: int = GAP) -> QWidget:
    """Return a new widget that holds `items` as `fill_column` lays them out."""
    fill_column(widget := QWidget(), *items, stretch=stretch, spacing=spacing)
    return widget


def make_splitter(
    *widgets: QWidget, vertical: bool = False, sizes: Sequence[int] = ()
) -> QtWidgets.QSplitter:
    """Return a splitter in which none of `widgets` can collapse, with initial `sizes` in pixels."""
    orientation = Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal
    splitter = QtWidgets.QSplitter(orientation, childrenCollapsible=False, handleWidth=GAP + 4)
    for widget in widgets:
        splitter.addWidget(widget)
    if sizes:
        splitter.setSizes(sizes)
    return splitter


def make_scroll_area(content: QWidget) -> QtWidgets.QScrollArea:
    """Wrap `content`, which may be taller than a small screen, in a frameless scroll area."""
    area = QtWidgets.QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def make_tabs(name: str, contents: Mapping[str, QWidget]) -> QtWidgets.QTabWidget:
    """Return a tab widget with the accessible `name` and a tab for each title in `contents`."""
    tabs = name_widget(QtWidgets.QTabWidget(), name)
    tabs.tabBar().setAccessibleName(name)
    for title, content in contents.items():
        padded = make_column(content)
        padded.setContentsMargins(0, GAP + 4, 0, 0)
        tabs.addTab(padded, title)
    return tabs


def make_button(
    text: str, slot: Callback, kind: ButtonKind = "plain", *, tooltip: str = ""
) -> QPushButton:
    """Return a button that calls `slot`. A page shows one button of `kind` "primary" at a time."""
    button = QPushButton(text)
    button.setProperty("kind", kind)
    button.setToolTip(tooltip)
    button.clicked.connect(lambda: slot())
    return button


def set_primary(button: QPushButton, primary: bool) -> None:
    """Restyle `button` as the primary button, or as a plain one if `primary` is false."""
    button.setProperty("kind", "primary" if primary else "plain")
    button.style().polish(button)
    button.updateGeometry()


def make_menu_button(text: str, commands: Mapping[str, Callback]) -> QPushButton:
    """Return a button with a drop-down menu of `commands`, keyed by title."""
    button = QPushButton(text)
    button.setProperty("drops", True)
    menu = QtWidgets.QMenu(button)
    for title, slot in commands.items():
        menu.addAction(title, slot)
    button.setMenu(menu)
    return button


def make_tool_button(icon: str, name: str, slot: Callback | None = None) -> QtWidgets.QToolButton:
    """Return a small button that shows `icon`, with `name` as its tooltip and accessible name."""
    button = name_widget(QtWidgets.QToolButton(autoRaise=True), name)
    button.setIcon(load_icon(icon))
    button.setIconSize(QSize(16, 16))
    button.setToolTip(name)
    button.setPopupMode(button.ToolButtonPopupMode.InstantPopup)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if slot:
        button.clicked.connect(lambda: slot())
    return button


def make_text_edit(
    name: str, placeholder: str = "", *, line_count: int = 0, read_only: bool = False
) -> QtWidgets.QPlainTextEdit:
    """Return a text box with the accessible `name`. A non-zero `line_count` fixes its height."""
    box = QtWidgets.QPlainTextEdit(readOnly=read_only, tabChangesFocus=True)
    box.setPlaceholderText(placeholder)
    if line_count:
        box.setFixedHeight(line_count * box.fontMetrics().lineSpacing() + 18)
    return name_widget(box, name)


def set_combo_items(box: QtWidgets.QComboBox, titles: Mapping[Any, str]) -> None:
    """Replace the items of `box`, emitting no signal. `titles` maps item data to item text."""
    with QSignalBlocker(box):
        box.clear()
        for value, title in titles.items():
            box.addItem(title, value)


def add_shortcut(
    widget: QWidget, text: str, keys: Iterable[str], slot: Callback, scope: Qt.ShortcutContext
) -> QAction:
    """Add to `widget` an action titled `text` that calls `slot` on any of `keys` within `scope`."""
    action = QAction(text, widget, shortcutContext=scope)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: slot())
    widget.addAction(action)
    return action


class Card(QFrame):
    """A titled group. `items` go in `body` as in `fill_column`, and `actions` in `header`."""

    def __init__(
        self,
        title: str = "",
        summary: str = "",
        *items: _Item,
        stretch: _Stretch = None,
        actions: Iterable[QWidget] = (),
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        self.body = fill_column(self, margins=PADDING)
        self.title = make_heading(title)
        self.title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.header = make_row(self.title, *actions, stretch=self.title)
        if title:
            self.body.addLayout(self.header)
        if summary:
            self.body.addWidget(make_label(summary, wrap=True, muted=True))
        _fill_layout(self.body, items, stretch, GAP)


class MetricCard(Card):
    """A card that shows one large value above `caption`."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self.value = make_heading("–", scale=1.6)
        self.caption = make_label(caption, wrap=True, muted=True)
        _fill_layout(self.body, (self.value, self.caption, None), stretch=None, spacing=0)

    def set_value(self, text: str) -> None:
        """Show `text` as the value."""
        self.value.setText(text)
