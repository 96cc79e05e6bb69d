"""The Corpus page and its commands."""

from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from locum.errors import InputError
from locum.visits.manifest import load_corpus_recipe
from locum_gui.pages.corpus import dialogs
from locum_gui.pages.corpus.queue_tab import QueueTab
from locum_gui.pages.corpus.statistics_tab import StatisticsTab
from locum_gui.pages.corpus.visits_tab import VisitsTab
from locum_gui.state.app_context import AppContext
from locum_gui.state.corpus_session import CorpusSession
from locum_gui.state.job_queue import JobQueue, QueueTask
from locum_gui.widgets.controls import Callback, make_menu_button, make_tabs
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.labels import format_path
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import ask_path
from locum_gui.workers.entry_points.corpus import RecipeChoices, load_recipe_choices

_SUMMARY = "Make many visits, review them and export them"
_VISITS_TAB, _QUEUE_TAB = 0, 2


class CorpusPage(Page):
    """Shows the open corpus's visits and statistics, and the queue of long jobs."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, "Corpus", _SUMMARY)
        self.corpus, self.queue = CorpusSession(context), JobQueue(context)
        self._choices_worker = context.create_worker()
        self.visits = VisitsTab(context, self.corpus)
        self.statistics = StatisticsTab(context, self.corpus)
        self.queue_tab = QueueTab(context, self.queue)
        tabs = {"&Visits": self.visits, "&Statistics": self.statistics, "&Queue": self.queue_tab}
        self.tabs = make_tabs("Visits, statistics and queue", tabs)
        self.body.addWidget(self.tabs, stretch=1)
        self.persist_splitter("corpus/columns", self.visits.columns)

        commands: dict[str, Callback] = {
            "Continue or enlarge…": self._extend_corpus,
            "Check the audio…": partial(self._open_task_dialog, "hear"),
            "Write notes…": partial(self._open_task_dialog, "note"),
            "Judge a table of notes…": lambda: dialogs.JudgeTableDialog(self).open(),
        }
        self.more_button = make_menu_button("More", commands)
        self.header.addWidget(self.more_button)
        self.add_command("Open…", self._choose_corpus, "Ctrl+O")
        self.export_button = self.add_command("Export…", self._open_export_dialog, "Ctrl+E")
        self.new_button = self.add_command("New corpus…", self._create_corpus, "Ctrl+N", "primary")

        # Reloads are coalesced, because a resumed job reports thousands of visits at once.
        self._reload_timer = QTimer(self, singleShot=True, interval=500)
        self._reload_timer.timeout.connect(self.corpus.reload_listing)
        self.corpus.changed.connect(self._update_view)
        self.queue.changed.connect(self._show_queue)
        self.queue.corpus_changed.connect(self._schedule_reload)
        self._choices_worker.busy_changed.connect(self.new_button.setDisabled)
        self._update_view()
        self._show_queue()

    def start_loading(self) -> None:
        last_directory = self.context.settings.value("corpus/folder")
        if last_directory and Path(str(last_directory)).is_dir():
            self.corpus.open_directory(Path(str(last_directory)))
        if self.queue.unfinished:
            self.tabs.setCurrentIndex(_QUEUE_TAB)

    def open_directory(self, directory: Path) -> None:
        self.tabs.setCurrentIndex(_VISITS_TAB)
        self.corpus.open_directory(directory)

    def shut_down(self) -> None:
        self._reload_timer.stop()
        self.queue.save_progress()

    def showEvent(self, event: QShowEvent) -> None:
        self.corpus.reload_listing()  # a visit may have been edited on its own page
        super().showEvent(event)

    def _update_view(self) -> None:
        directory, has_visits = self.corpus.directory, bool(self.corpus.visits)
        self.summary.setText(format_path(directory) if directory else _SUMMARY)
        self.export_button.setEnabled(has_visits)
        extend_action, verify_action, note_action, _ = self.more_button.menu().actions()
        extend_action.setEnabled(directory is not None)
        verify_action.setEnabled(has_visits)
        note_action.setEnabled(has_visits)
        if has_visits:
            self.visits.set_placeholder(None)
        elif directory:
            hint = "They appear here as the queue finishes them. Or open another folder."
            self.visits.set_placeholder(hint, "No visits in this folder yet")
        else:
            hint = "Choose New corpus to make one, or Open for a folder of visits that you have."
            self.visits.set_placeholder(hint, "No corpus is open")

    def _show_queue(self) -> None:
        count, entry = len(self.queue.unfinished), self.queue.running
        self.tabs.setTabText(_QUEUE_TAB, f"&Queue ({count})" if count else "&Queue")
        progress = f"Queue: {entry.task.done:,} of {entry.task.total:,}" if entry else ""
        self.context.queue_progressed.emit(progress)

    def _schedule_reload(self, directory: Path) -> None:
        if directory == self.corpus.directory and not self._reload_timer.isActive():
            self._reload_timer.start()

    def _choose_corpus(self) -> None:
        start = self.context.output_directory
        if directory := ask_path(self, "Choose a folder of visits", "directory", start):
            self.context.failed.emit("")
            self.open_directory(directory)

    def _create_corpus(self) -> None:
        def open_dialog(choices: RecipeChoices) -> None:
            self._open_queue_dialog(dialogs.NewCorpusDialog(self, self.queue, choices))

        self._choices_worker.run_in_child(load_recipe_choices, on_result=open_dialog)

    def _extend_corpus(self) -> None:
        with self.context.report_errors():
            directory = self.corpus.directory
            if not (directory and (recipe := load_corpus_recipe(directory))):
                raise InputError("These visits were not made from a recipe: make a new corpus.")
            self._open_queue_dialog(dialogs.ExtendCorpusDialog(self, self.queue, recipe, directory))

    def _open_task_dialog(self, kind: Literal["hear", "note"]) -> None:
        visit_count = sum(visit.decision != "rejected" for visit in self.corpus.visits.values())
        with self.context.report_errors():
            task = QueueTask(kind=kind, folder=self.corpus.directory, total=visit_count)
            self._open_queue_dialog(dialogs.CorpusTaskDialog(self, self.queue, task))

    def _open_queue_dialog(self, dialog: FormDialog) -> None:
        dialog.accepted.connect(self._show_newest_job)
        dialog.open()

    def _show_newest_job(self) -> None:
        self.corpus.open_directory(self.queue.entries[-1].task.folder)
        self.tabs.setCurrentIndex(_QUEUE_TAB)

    def _open_export_dialog(self) -> None:
        if self.corpus.directory:
            dialogs.ExportDialog(self, self.corpus.directory).open()
