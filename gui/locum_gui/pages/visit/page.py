"""The layout and the commands of the Visit page."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QSplitter, QWidget

from locum.storage.documents import DOCUMENT_SUFFIXES
from locum.storage.tables import TABLE_SUFFIXES
from locum_gui.pages.visit.bench_tab import BenchTab
from locum_gui.pages.visit.case_tab import CaseTab
from locum_gui.pages.visit.dialogue_panel import DialoguePanel
from locum_gui.pages.visit.note_tabs import JudgeTab, NoteTab
from locum_gui.pages.visit.personas_tab import PersonasTab
from locum_gui.pages.visit.playback_panel import PlaybackPanel
from locum_gui.pages.visit.room_tab import RoomTab
from locum_gui.state.app_context import AppContext
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets.controls import make_scroll_area, make_splitter, make_tabs
from locum_gui.widgets.labels import format_path
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import ask_path

_TRANSCRIPT_SUFFIXES = (".vtt", ".srt", ".sbv", ".cha", ".TextGrid", ".textgrid")
_DIALOGUE_SUFFIXES = (*DOCUMENT_SUFFIXES, *TABLE_SUFFIXES, *_TRANSCRIPT_SUFFIXES)
_DIALOGUE_FILTER = f"Dialogues (*{' *'.join(_DIALOGUE_SUFFIXES)});;All files (*)"
_SUMMARY = "Make one visit, hear it, change it and read its note"
_FIRST_VISIT_MINUTES = 1


class VisitPage(Page):
    """Tabs for settings and notes on the left, and the open visit on the right."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, "Visit", _SUMMARY)
        self.session = session = VisitSession(context)
        self._first_visit_pending = False
        self.buttons = {
            "open": self.add_command("Open a visit…", self._ask_for_visit, "Ctrl+O"),
            "voice": self.add_command("Voice a dialogue…", self._ask_for_dialogue, "Ctrl+D"),
            "make": self.add_command("Make visit", session.make_visit, "Ctrl+N", "primary"),
        }
        self.personas = PersonasTab(session)
        self.case = CaseTab(session)
        self.room = RoomTab(session)
        self.note = NoteTab(session)
        self.judge = JudgeTab(session)
        self.bench = BenchTab(session)
        self.dialogue = DialoguePanel(session)
        self.playback = PlaybackPanel(session)
        self.body.addWidget(self._build_splitters(), stretch=1)
        evidence_views = self.note.sentences.list_view, self.judge.claims.list_view
        for view in (self.dialogue.view, *evidence_views):
            view.addActions(self.playback.waveform.actions())

        context.job_runner.busy_changed.connect(self._update_controls)
        session.form.changed.connect(self._update_controls)
        session.visit_changed.connect(self._show_visit)
        self._update_controls()

    def start_loading(self) -> None:
        self.session.populate_form()
        self.personas.refresh_voices()
        self.playback.refresh_devices()

    def open_directory(self, directory: Path) -> None:
        self.session.open_visit(directory)

    def shut_down(self) -> None:
        self.session.close()
        for dialog in self.findChildren(QDialog):
            dialog.reject()  # stops the dialog's worker thread

    def make_first_visit(self) -> None:
        """Generate a one-minute visit as soon as the form is ready, and play it."""
        self._first_visit_pending = True
        self._update_controls()

    def show_tab(self, tab: QWidget) -> None:
        """Select the tab whose content is `tab`."""
        pages = map(self.tabs.widget, range(self.tabs.count()))
        self.tabs.setCurrentWidget(next(page for page in pages if page and page.isAncestorOf(tab)))

    def _build_splitters(self) -> QSplitter:
        contents = {
            "P&ersonas": make_scroll_area(self.personas),
            "&Case": self.case,
            "&Room": make_scroll_area(self.room),
            "&Note": self.note,
            "&Judge": self.judge,
            "&Bench": make_scroll_area(self.bench),
        }
        self.tabs = make_tabs("What to make, and notes", contents)
        rows = make_splitter(self.dialogue, self.playback, vertical=True)
        rows.setStretchFactor(0, 1)
        columns = make_splitter(self.tabs, rows)
        columns.setStretchFactor(1, 1)
        columns.setSizes([430, 700])
        rows.setSizes([320, 290])
        self.persist_splitter("visit/columns", columns)
        self.persist_splitter("visit/rows", rows)
        return columns

    def _update_controls(self) -> None:
        idle, form = not self.context.job_runner.busy, self.session.form
        self.buttons["make"].setEnabled(idle and form.is_ready)
        self.buttons["voice"].setEnabled(idle and form.room is not None)
        self.buttons["open"].setEnabled(not self.session.busy)
        if self._first_visit_pending and idle and form.is_ready:
            self._first_visit_pending, minutes = False, form.minutes
            form.minutes = _FIRST_VISIT_MINUTES
            self.session.make_visit(on_opened=self.session.player.toggle_playback)
            form.set_options(minutes=minutes)

    def _show_visit(self) -> None:
        visit, directory = self.session.visit, self.session.directory
        derived = "Patient data · " if visit and visit.origin == "patient-derived" else ""
        self.summary.setText(derived + format_path(directory) if directory else _SUMMARY)
        # Focus the dialogue, so that Space plays, unless the user is working in a tab.
        focus = self.window().focusWidget()
        if visit and self.isVisible() and not (focus and self.tabs.isAncestorOf(focus)):
            self.dialogue.view.setFocus()

    def _ask_for_dialogue(self) -> None:
        title = "Choose one document, or one TextGrid for each speaker"
        if names := QFileDialog.getOpenFileNames(self, title, filter=_DIALOGUE_FILTER)[0]:
            self.session.synthesize_dialogue([Path(name) for name in names])

    def _ask_for_visit(self) -> None:
        start = self.context.output_directory
        if directory := ask_path(self, "Choose a visit's folder", "directory", start):
            self.context.failed.emit("")
            self.open_directory(directory)
