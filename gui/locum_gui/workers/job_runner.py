"""The foreground job: one at a time, in a child process."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from locum.errors import LocumError
from locum.running.events import Event, Job, Skipped
from locum_gui.workers.thread_worker import ThreadWorker, do_nothing
from locum_models.progress import Progress

T = TypeVar("T")


class JobRunner(QObject):
    """Runs the job whose progress the status bar shows and whose errors the banner shows."""

    busy_changed = Signal(bool)
    progressed = Signal(Progress)
    skipped = Signal(Skipped)
    failed = Signal(str)
    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.title = ""
        self._on_finished: Callable[[], object] = do_nothing
        self._worker = ThreadWorker(self)
        self.request_cancel = self._worker.request_cancel
        self._worker.failed.connect(self.failed)
        self._worker.cancelled.connect(self.cancelled)
        self._worker.busy_changed.connect(self._on_busy_changed)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def start_job(
        self,
        title: str,
        job: Callable[[], Job[T]],
        on_result: Callable[[T], object] = do_nothing,
        *,
        on_event: Callable[[Event], object] = do_nothing,
        on_finished: Callable[[], object] = do_nothing,
        directory: Path | None = None,
    ) -> None:
        """Run the picklable `job`, or raise `LocumError` if another is running.

        `on_finished` is called however the job ends, then `on_result` if it returned. Temporary
        files that it leaves under `directory` are removed.
        """
        if self.busy:
            raise LocumError(f"Wait for “{self.title}” to finish, or cancel it.")

        def relay_event(event: Event) -> None:
            if isinstance(event, Progress):
                self.progressed.emit(event)
            elif isinstance(event, Skipped):
                self.skipped.emit(event)
            on_event(event)

        self.title, self._on_finished = title, on_finished
        self._worker.run_in_child(job, relay_event, on_result, directory)

    def close(self) -> None:
        """Stop the job without calling its callbacks, and wait for its process to exit."""
        self._on_finished = do_nothing
        self._worker.close()

    def _on_busy_changed(self, busy: bool) -> None:
        # Read before emitting, because a slot may start the next job.
        on_finished: Callable[[], object] = do_nothing if busy else self._on_finished
        self.busy_changed.emit(busy)
        on_finished()
