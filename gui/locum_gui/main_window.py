"""The main window: a sidebar of pages, an error banner above the page and a status bar below."""

import gc
import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSettings, QSize
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

import locum_assets
from locum_gui import theme
from locum_gui.pages.status_bar import StatusBar
from locum_gui.state.app_context import AppContext
from locum_gui.state.output_paths import get_default_output_directory
from locum_gui.widgets.controls import GAP, make_button, make_row
from locum_gui.widgets.dialogs import Banner
from locum_gui.widgets.navigation import Page, Sidebar

if TYPE_CHECKING:
    from locum_gui.pages.visit.page import VisitPage

# A page's module is imported when the page is first shown, on the GUI thread: PySide creates
# each Qt class on first use, and deadlocks if two threads do so at once.
PAGES = {
    "welcome": ("Start", "locum_gui.pages.welcome:WelcomePage"),
    "visit": ("Visit", "locum_gui.pages.visit.page:VisitPage"),
    "corpus": ("Corpus", "locum_gui.pages.corpus.page:CorpusPage"),
    "elderly": ("Elderly", "locum_gui.pages.elderly.page:ElderlyPage"),
    "cognition": ("Cognition", "locum_gui.pages.cognition.page:CognitionPage"),
    "models": ("Models", "locum_gui.pages.models:ModelsPage"),
    "privacy": ("Privacy", "locum_gui.pages.privacy:PrivacyPage"),
}


def get_settings_path() -> Path:
    """Return the path of the window's QSettings file."""
    return locum_assets.get_home_directory() / "window.ini"


class MainWindow(QMainWindow):
    """Owns the `AppContext`, and builds each page of `PAGES` when it is first shown."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Locum")
        theme.apply_style_sheet(self)
        settings = QSettings(str(get_settings_path()), QSettings.Format.IniFormat, self)
        self.context = context = AppContext(self, settings, get_default_output_directory())
        self.pages: dict[str, Page] = {}
        self.sidebar = Sidebar({name: title for name, (title, _) in PAGES.items()})
        self.stack = QStackedWidget()
        self.status_bar = StatusBar(self, context)
        self.banner = Banner()
        self.banner.setContentsMargins(2 * GAP, GAP, 2 * GAP, 0)
        self.models_button = make_button("Go to Models", lambda: self.show_page("models"))
        self.banner.add_button(self.models_button)

        rows = QVBoxLayout()
        rows.addWidget(self.banner)
        rows.addWidget(self.stack, stretch=1)
        rows.addWidget(self.status_bar)
        columns = make_row(self.sidebar, rows)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(0)
        self.setCentralWidget(central_widget := QWidget())
        central_widget.setLayout(columns)

        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        self.sidebar.page_selected.connect(self.show_page)
        context.page_requested.connect(self.show_page)
        context.first_visit_requested.connect(self._make_first_visit)
        context.failed.connect(self._show_error)
        context.job_runner.busy_changed.connect(self._clear_banner)
        self.resize(self.screen().availableSize().boundedTo(QSize(1340, 700)))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)

    def show_initial_page(self) -> None:
        """Show the last used page and probe the devices. Call it once the window is visible."""
        last_page = str(self.context.settings.value("page"))
        self.show_page(last_page if last_page in PAGES else next(iter(PAGES)))
        self.sidebar.page_list.setFocus()
        self.context.start_device_probe()

    def show_page(self, name: str, directory: Path | None = None) -> Page:
        """Show and return the page `name`, and open `directory` in it if given."""
        if is_new := name not in self.pages:
            self.pages[name] = pkgutil.resolve_name(PAGES[name][1])(self.context)
            self.stack.addWidget(self.pages[name])
            gc.freeze()  # otherwise each full collection stalls the GUI on the page's modules
        page = self.pages[name]
        self.stack.setCurrentWidget(page)
        self.sidebar.set_current_page(name)
        self.context.settings.setValue("page", name)
        if is_new:
            page.start_loading()
        if directory:
            page.open_directory(directory)
        return page

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settings.setValue("geometry", self.saveGeometry())
        self.hide()
        self.context.close()
        for page in self.pages.values():
            page.shut_down()
        self.context.settings.sync()
        super().closeEvent(event)

    def _make_first_visit(self) -> None:
        cast("VisitPage", self.show_page("visit")).make_first_visit()

    def _show_error(self, message: str) -> None:
        """Show `message`, with a link to the Models page if it suggests `locum models`."""
        self.models_button.setVisible("`locum models" in message)
        self.banner.show_message(message)

    def _clear_banner(self, busy: bool) -> None:
        if busy:
            self.banner.show_message(None)
