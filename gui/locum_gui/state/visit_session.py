"""The open visit, and the jobs that create or modify one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from locum.corpus.folder import has_visit, list_visit_directories
from locum.records.judgement import Judgement
from locum.records.note import Quote
from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.running.events import Event, Job, TurnWritten
from locum_gui.state import output_paths
from locum_gui.state.app_context import AppContext
from locum_gui.state.audio_device import AudioSource
from locum_gui.state.playback import ClipPlayer, VisitPlayer, find_quote_times
from locum_gui.state.saved_cast import SavedCast
from locum_gui.state.turn_edits import TurnEdits
from locum_gui.state.visit_form import PERSONA_TYPES, VisitForm, generate_seed
from locum_gui.workers.entry_points import preview
from locum_gui.workers.entry_points import visit as jobs
from locum_gui.workers.preview_process import PreviewProcess
from locum_gui.workers.thread_worker import do_nothing

if TYPE_CHECKING:
    from locum.visits.editing import Revision

T = TypeVar("T")
_Callback = Callable[[], object]
_QUOTE_MARGIN_S = 0.08


class VisitSession(QObject):
    """The state that the tabs of the Visit page share. Job errors go to `context.failed`."""

    turn_written = Signal(TurnWritten)
    visit_changed = Signal()
    """A visit was opened, reloaded or closed. Edits emit `edits.edited` instead."""
    evidence_changed = Signal(object)
    solo_changed = Signal()
    busy_changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.context = context
        self.job_runner = context.job_runner
        self.form = VisitForm(context)
        self.saved_cast = SavedCast(context)
        self.edits = TurnEdits(self)
        self.player = VisitPlayer(context)
        self.preview_player = ClipPlayer(context)
        """Plays voice and room previews."""
        self.preview_process = PreviewProcess(self)
        self.solo_speaker: str | None = None
        self.busy = False
        """Whether the running job belongs to this session."""
        self._visit_worker = context.create_worker()
        self._library_worker = context.create_worker()
        self._job_directory: Path | None = None
        self._on_library_loaded: _Callback = do_nothing
        self.preview_process.failed.connect(context.failed)
        self.player.playing_changed.connect(self._stop_preview)
        queued = Qt.ConnectionType.QueuedConnection  # runs after the tabs have shown the library
        self.form.library_changed.connect(self._run_library_callback, queued)
        context.models_changed.connect(self.preview_process.close)
        context.models_changed.connect(self.refresh_library)
        context.patient_erased.connect(self._drop_patient_data)

    @property
    def visit(self) -> Visit | None:
        """The visit with the user's edits. `player.visit` is the visit as recorded."""
        return self.edits.visit

    @property
    def directory(self) -> Path | None:
        return self.edits.directory

    @property
    def is_editable(self) -> bool:
        return self.visit is not None and not self.busy

    def populate_form(self) -> None:
        """Start sampling both personas and loading the library."""
        for role in PERSONA_TYPES:
            self.form.shuffle_persona(role)
        self._load_library()

    def refresh_library(self, on_loaded: _Callback = do_nothing) -> None:
        """Reload the rooms, cases and models, then call `on_loaded`."""
        self._on_library_loaded = on_loaded
        self._load_library()

    def close(self) -> None:
        """Release the workers and the recording, and remove a job directory that has no visit."""
        self.preview_process.close()
        self.saved_cast.close()
        self.player.load_visit(None, None)
        if self._job_directory:
            output_paths.find_visit_or_remove(self._job_directory)

    def open_visit(self, directory: Path, on_opened: _Callback = do_nothing) -> None:
        """Open the visit in `directory`, or the first one of a corpus, then call `on_opened`."""

        def load_first() -> tuple["Revision", list[Path]]:
            from locum.visits.editing import load_revision

            directories = list_visit_directories(directory)
            return load_revision(directories[0]), directories

        def show_first(result: tuple["Revision", list[Path]]) -> None:
            revision, directories = result
            self._set_visit(revision, directories[0])
            if len(directories) > 1:
                message = f"This is the first of the folder's {len(directories)} visits."
                self.context.status_message.emit(message)
            on_opened()

        self._visit_worker.run_function(load_first, show_first)

    def make_visit(self, on_opened: _Callback = do_nothing) -> None:
        """Generate and record a visit from the form, open it, then call `on_opened`."""
        with self.context.report_errors():
            if room := (form := self.form).room:
                job = partial(jobs.make_visit, form.build_recipe(), form.build_cast(), room)
                self._run_in_new_directory("Making a visit", job, on_opened)

    def synthesize_dialogue(self, paths: Sequence[Path]) -> None:
        """Record the dialogue in the files `paths` as a new visit, in the form's room."""
        if room := self.form.room:
            job = partial(jobs.synthesize_dialogue_files, paths, generate_seed(), room)
            self._run_in_new_directory("Voicing a dialogue", job)

    def record_copy(self) -> None:
        """Record the open visit as a new visit, in the form's room."""
        if self.directory and (room := self.form.room):
            job = partial(jobs.record_visit_copy, self.directory, room)
            self._run_in_new_directory("Recording the visit", job)

    def regenerate_turn(self, row: int) -> None:
        """Replace the turn at `row` with a paraphrase, unless the visit changes meanwhile."""

        def replace_turn(turn: Turn) -> None:
            with self.context.report_errors():
                if self.visit is visit:
                    self.edits.splice_turns(row, 1, [turn])

        if visit := self.visit:
            job = partial(jobs.regenerate_visit_turn, visit, row, generate_seed(), self.form.model)
            self._run_job("Regenerating a turn", job, replace_turn)

    def apply_edits(self) -> None:
        """Synthesize the edited turns and then, if the visit had a note, write the note again."""
        if (revision := self.edits.revision) and (directory := self.directory):
            self.player.pause_playback()  # Windows cannot replace a file that is open
            on_opened = self.write_note if revision.stored.note else do_nothing
            title, job = "Voicing the changes", partial(jobs.apply_edits, directory)
            reopen = partial(self.open_visit, directory)
            self._run_job(title, job, lambda _: reopen(on_opened), reopen, directory)

    def write_note(self) -> None:
        """Write the open visit's SOAP note, and reload the visit."""
        if self.visit and (directory := self.directory):
            title, job = "Writing the note", partial(jobs.write_note, directory, self.form.model)
            if directory.name != self.visit.id:  # notes are stored by ID, so write to a copy
                self._run_in_new_directory(title, job)
            else:
                job = partial(job, directory.parent)
                self._run_job(title, job, lambda _: self.open_visit(directory), directory=directory)

    def judge_note(self, note: str, on_result: Callable[[Judgement], object]) -> None:
        """Judge `note` against the dialogue, and call `on_result` unless the visit has changed."""
        if visit := self.visit:
            title, job = "Judging the note", partial(jobs.judge_note, visit, note)
            self._run_job(title, job, lambda result: self.visit is visit and on_result(result))

    def play_preview(self, source: AudioSource) -> None:
        """Pause the visit and play `source`."""
        self.player.pause_playback()
        self.preview_player.play_source(source)

    def play_quotes(self, quotes: Sequence[Quote]) -> None:
        """Play the words of `quotes` in time order, unless there are unapplied edits."""
        if (visit := self.player.visit) and not self.edits.has_changes:
            spans = {find_quote_times(visit.turns[quote.turn], quote.quote) for quote in quotes}
            padded = [(max(a - _QUOTE_MARGIN_S, 0), b + _QUOTE_MARGIN_S) for a, b in sorted(spans)]
            self.player.set_selection(None)
            self.player.play_spans(padded)

    def set_solo_speaker(self, speaker: str | None) -> None:
        """Play and display only the speaker whose ID is `speaker`, or the full mix if None."""
        visit, directory, player = self.player.visit, self.directory, self.player
        if not (visit and visit.audio and directory):
            return
        self.solo_speaker = speaker
        self.solo_changed.emit()
        self.preview_process.discard_request("solo")
        if speaker is None:
            player.set_source(directory / visit.audio.file)
            return
        was_playing = player.playing
        player.set_source(None)

        def use_source(source: bytes) -> None:
            player.set_source(source)
            if was_playing:
                player.toggle_playback()

        def report_failure(message: str) -> None:
            self.set_solo_speaker(None)
            self.context.failed.emit(message)

        request = partial(preview.render_speaker_track, directory, speaker)
        self.preview_process.submit_request("solo", request, use_source, report_failure)

    def _stop_preview(self, playing: bool) -> None:
        if playing:
            self.preview_player.stop_playback()

    def _load_library(self) -> None:
        self._library_worker.run_in_child(jobs.load_visit_library, on_result=self.form.set_library)

    def _run_library_callback(self) -> None:
        callback, self._on_library_loaded = self._on_library_loaded, do_nothing
        callback()

    def _drop_patient_data(self) -> None:
        self.preview_process.close()
        self.preview_player.stop_playback()
        if self.directory and not has_visit(self.directory):
            self._set_visit(None, None)

    def _run_in_new_directory(
        self, title: str, job: Callable[[Path], Job[object]], on_opened: _Callback = do_nothing
    ) -> None:
        """Run `job` in a new directory. However it ends, show only what it stored."""

        def open_output() -> None:
            directory, self._job_directory = self._job_directory, None
            if directory and (visit_directory := output_paths.find_visit_or_remove(directory)):
                self.open_visit(visit_directory, on_opened)
            elif self.visit is None:
                self._set_visit(None, None)

        with self.context.report_errors():
            if not self.job_runner.busy:
                directory = output_paths.create_job_directory(self.context.output_directory)
                self._job_directory = directory
                self._run_job(title, partial(job, directory), do_nothing, open_output, directory)

    def _run_job(
        self,
        title: str,
        job: Callable[[], Job[T]],
        on_result: Callable[[T], object],
        on_finished: _Callback = do_nothing,
        directory: Path | None = None,
    ) -> None:
        def finish_job() -> None:
            self._set_busy(False)
            on_finished()

        with self.context.report_errors():
            start = partial(self.job_runner.start_job, title, job, on_result, directory=directory)
            start(on_event=self._handle_event, on_finished=finish_job)
            self._visit_worker.discard_job()
            self._set_busy(True)

    def _set_busy(self, busy: bool) -> None:
        self.busy = busy
        self.busy_changed.emit()

    def _handle_event(self, event: Event) -> None:
        if isinstance(event, TurnWritten):
            if self.visit:
                self._set_visit(None, None)
            self.turn_written.emit(event)

    def _set_visit(self, revision: "Revision | None", directory: Path | None) -> None:
        self.edits.set_revision(revision, directory)
        self.preview_process.discard_request("solo")
        self.solo_speaker = None
        self.player.load_visit(revision.stored if revision else None, directory)
        self.visit_changed.emit()
