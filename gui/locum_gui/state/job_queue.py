"""Long jobs on corpora, run sequentially and persisted across restarts.

Each job resumes from its corpus directory, so pausing only stops the process.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal

from locum.errors import InputError
from locum.records.base import Record
from locum.running.events import Event, Job, Skipped, VisitReady
from locum.storage.files import create_private_directory, read_json, write_text
from locum.visits.verification import verify_visits
from locum_gui.state.app_context import AppContext
from locum_gui.state.eta import EtaEstimator
from locum_gui.workers.entry_points import corpus as jobs
from locum_models.progress import Progress

EntryState = Literal["waiting", "running", "pausing", "paused", "failed", "finished"]


class QueueTask(Record):
    """The stored part of a queue entry: the job, its corpus and its counts of visits."""

    kind: Literal["make", "hear", "note"]
    folder: Path
    total: int
    done: int = 0
    finished: bool = False
    model: str | None = None
    flag_only: bool = False

    def build_job(self) -> Callable[[], Job[object]]:
        """Return the picklable job that performs this task."""
        if self.kind == "make":
            return partial(jobs.generate_visits, self.folder)
        if self.kind == "hear":
            return partial(verify_visits, self.folder, self.model, flag_only=self.flag_only)
        return partial(jobs.write_missing_notes, self.folder, self.model)


@dataclass(eq=False)
class QueueEntry:
    """A task, the file that stores it, and its state in this process."""

    path: Path
    task: QueueTask
    state: EntryState
    progress: Progress | None = None
    error: str = ""
    """Never stored, since it may quote a visit."""
    ready_count: int = 0
    skipped_count: int = 0
    eta: EtaEstimator = field(default_factory=EtaEstimator)
    stage_eta: EtaEstimator = field(default_factory=EtaEstimator)


class JobQueue(QObject):
    """Runs entries in order. Unfinished tasks from an earlier run are loaded as paused."""

    changed = Signal()
    corpus_changed = Signal(Path)

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._context = context
        # One file per task, so that two windows cannot overwrite each other's queues.
        self._directory = Path(context.settings.fileName()).with_name("queue")
        self._worker = context.create_worker()
        self._worker.cancelled.connect(partial(self._finish_running, "paused"))
        self._worker.failed.connect(partial(self._finish_running, "failed"))
        self.running: QueueEntry | None = None
        self.entries: list[QueueEntry] = []
        for path in sorted(self._directory.glob("[0-9]*.json")):
            with context.report_errors():
                task = read_json(path, QueueTask)
                state: EntryState = "finished" if task.finished else "paused"
                self.entries.append(QueueEntry(path, task, state))

    @property
    def unfinished(self) -> list[QueueEntry]:
        return [entry for entry in self.entries if entry.state != "finished"]

    def require_not_queued(self, kind: str, directory: Path) -> None:
        """Raise `InputError` if a task of `kind` on `directory` is unfinished."""
        if (kind, directory) in [(entry.task.kind, entry.task.folder) for entry in self.unfinished]:
            raise InputError("That job is in the queue already: resume it, or remove it first.")

    def add_task(self, task: QueueTask) -> None:
        """Store and enqueue `task`, or raise `InputError` if it is queued already."""
        self.require_not_queued(task.kind, task.folder)
        create_private_directory(self._directory)
        entry = QueueEntry(self._directory / f"{time.time_ns()}.json", task, "waiting")
        write_text(entry.path, task.model_dump_json())
        self.entries.append(entry)
        self._start_next()

    def pause_entry(self, entry: QueueEntry) -> None:
        """Pause `entry`, stopping its process if it is running."""
        if entry is self.running:
            entry.state = "pausing"
            self._worker.request_cancel()
        else:
            entry.state = "paused"
        self.changed.emit()

    def resume_entry(self, entry: QueueEntry) -> None:
        """Make the paused or failed `entry` eligible to run."""
        entry.state = "waiting"
        self._start_next()

    def remove_entry(self, entry: QueueEntry) -> None:
        """Remove `entry` unless it is running. Its output is kept."""
        if entry is not self.running:
            with self._context.report_errors():
                entry.path.unlink(missing_ok=True)
                self.entries.remove(entry)
            self.changed.emit()

    def save_progress(self) -> None:
        """Store the running task. A failure is ignored, since it loses only the count."""
        if entry := self.running:
            with suppress(OSError):
                write_text(entry.path, entry.task.model_dump_json())

    def _start_next(self) -> None:
        waiting = (entry for entry in self.entries if entry.state == "waiting")
        if self.running is None and (entry := next(waiting, None)):
            self.running, entry.state, entry.error, entry.progress = entry, "running", "", None
            entry.ready_count = entry.skipped_count = 0
            entry.eta, entry.stage_eta = EtaEstimator(), EtaEstimator()
            on_event, task = partial(self._handle_event, entry), entry.task
            self._worker.run_in_child(task.build_job(), on_event, self._handle_result, task.folder)
        self.changed.emit()

    def _handle_event(self, entry: QueueEntry, event: Event) -> None:
        if isinstance(event, Progress):
            entry.progress = event
            entry.stage_eta.record_progress(event)
        elif isinstance(event, Skipped):
            entry.skipped_count += 1
            entry.error = event.reason
        elif isinstance(event, VisitReady):
            entry.ready_count += 1
        else:
            return
        # A resumed job first reports the finished visits, which would distort the rate.
        if entry.progress:
            done = entry.ready_count + entry.skipped_count
            entry.eta.record_progress(Progress("", done, entry.task.total))
        if entry.ready_count > entry.task.done:
            entry.task = entry.task.replace(done=entry.ready_count)
            self.corpus_changed.emit(entry.task.folder)
        self.changed.emit()

    def _handle_result(self, result: object) -> None:
        if (entry := self.running) and entry.skipped_count:
            error = f"{entry.skipped_count} could not be done. The last: {entry.error}"
            self._finish_running("failed", error)
        elif entry:
            count = entry.ready_count
            entry.task = entry.task.replace(finished=True, done=count, total=count)
            self._finish_running("finished")

    def _finish_running(self, state: EntryState, error: str = "") -> None:
        self.save_progress()
        if entry := self.running:
            self.running, entry.state, entry.error = None, state, error
            self.corpus_changed.emit(entry.task.folder)
        self._start_next()
