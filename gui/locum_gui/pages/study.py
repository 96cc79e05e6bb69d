"""The base class of the Elderly and Cognition pages."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from locum_gui.state.study_session import StudySession
from locum_gui.widgets.controls import make_tabs
from locum_gui.widgets.labels import format_count, format_path
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import ask_path


class StudyPage(Page):
    """A page with one open study directory and a tab for each step."""

    def __init__(self, session: StudySession[Any], title: str, purpose: str, noun: str) -> None:
        super().__init__(session.context, title, purpose)
        self._session, self._purpose, self._noun = session, purpose, noun
        self._just_opened = True

    def add_open_button(self) -> None:
        """Add the Open command, after the commands added so far."""
        self.open_button = self.add_command("Open…", self._choose_directory, "Ctrl+O")

    def add_steps(self, steps: Mapping[str, QWidget]) -> None:
        """Add a tab for each of `steps`. A subclass calls this once its buttons exist."""
        self._titles = list(steps)
        self.tabs = make_tabs("Steps", steps)
        self.body.addWidget(self.tabs, stretch=1)
        self._session.changed.connect(self._update_view)
        self.context.patient_erased.connect(self._reload_after_erasure)
        self._update_view()

    def update_header(self) -> None:
        """Enable the subclass's commands and, if a study is open, call `show_summary`."""
        raise NotImplementedError

    def clear_sources(self) -> None:
        """Clear the tabs that show a user's file, which may contain an erased patient."""
        raise NotImplementedError

    def show_summary(self, details: str, unchecked: int, directory: Path, first_tab: str) -> None:
        """Show `details` and the `unchecked` ASR draft count, and `first_tab` if just opened."""
        warning = [f"{format_count(unchecked, 'draft')} to check"] if unchecked else []
        self.summary.setText("  ·  ".join([details, *warning, format_path(directory)]))
        if self._just_opened:
            self.show_tab(first_tab)

    def show_tab(self, title: str) -> None:
        """Switch to the tab `title`."""
        self._just_opened = False
        self.tabs.setCurrentIndex(self._titles.index(title))

    def start_loading(self) -> None:
        self._session.open_last_directory()

    def open_directory(self, directory: Path) -> None:
        # Saving pending text redisplays the old study, which must not choose the tab.
        self._session.open_directory(directory)
        self._just_opened = True

    def shut_down(self) -> None:
        self._session.close()

    def _update_view(self) -> None:
        self.open_button.setEnabled(not self._session.locked)
        if self._session.snapshot is None:
            self.summary.setText(self._purpose)
        self.update_header()

    def _choose_directory(self) -> None:
        title, start = f"Open a {self._noun}", self.context.output_directory
        if directory := ask_path(self, title, "directory", start):
            self.open_directory(directory)

    def _reload_after_erasure(self) -> None:
        self.clear_sources()
        self._session.open_directory(self._session.directory)
