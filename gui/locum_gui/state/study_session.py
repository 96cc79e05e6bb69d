"""The study directory that a page has open."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from locum.running.events import Job
from locum_gui.state.app_context import AppContext
from locum_gui.workers.thread_worker import do_nothing

S = TypeVar("S")
T = TypeVar("T")


class StudySession(QObject, Generic[S]):
    """Loads snapshots of a study, and serializes the edits and jobs that change it."""

    changed = Signal()
    """The snapshot changed, or a job or a save started or ended."""
    save_requested = Signal()
    """Editors must save their text: the directory is about to be locked or closed."""

    def __init__(self, context: AppContext, page_name: str, load: Callable[[Path], S]) -> None:
        super().__init__(context)
        self.context = context
        self.directory: Path | None = None
        self.snapshot: S | None = None
        self.locked = False
        """Whether a job of this session is using the directory."""
        self._load, self._settings_key = load, f"{page_name}/folder"
        self._pending_edits: deque[Callable[[], object]] = deque()
        self._load_worker, self._save_worker = context.create_worker(), context.create_worker()
        self._closed = False
        self._on_saved: Callable[[], object] = self.reload_snapshot
        self._load_worker.failed.connect(lambda: self.open_directory(None))
        self._save_worker.failed.connect(lambda: self._save_pending())
        context.job_runner.busy_changed.connect(self.changed)

    @property
    def idle(self) -> bool:
        return not (self.locked or self.context.job_runner.busy)

    @property
    def ready(self) -> bool:
        """Whether a job can be started on the open study."""
        return self.snapshot is not None and self.idle

    def open_last_directory(self) -> None:
        """Open the directory stored in the settings, unless one is open already."""
        last_directory = Path(str(self.context.settings.value(self._settings_key, "")))
        if self.directory is None and last_directory.name and last_directory.is_dir():
            self.open_directory(last_directory)

    def open_directory(self, directory: Path | None) -> None:
        """Save pending text and switch to `directory`, or to no study if it is None."""
        self.save_requested.emit()
        self.directory = directory
        self._set_snapshot(None)
        self.reload_snapshot()

    def reload_snapshot(self) -> None:
        """Read the directory in the background. During a save, the read follows the save."""
        self._load_worker.discard_job()
        if self.directory and not self._save_worker.busy:
            self._load_worker.run_function(partial(self._load, self.directory), self._set_snapshot)

    def apply_edit(self, save: Callable[[Path], object], expected: S) -> None:
        """Show the `expected` snapshot at once, and queue `save(directory)` on a worker."""
        assert self.directory is not None
        self._load_worker.discard_job()
        self._pending_edits.append(partial(save, self.directory))
        # Starting a save during another would suppress the earlier one's error.
        if not (self._closed or self._save_worker.busy):
            self._save_pending()
        self._set_snapshot(expected)

    def close(self) -> None:
        """Save pending text and edits on the calling thread, since the workers have stopped."""
        self._closed = True
        self.save_requested.emit()
        while self._pending_edits:
            with self.context.report_errors():
                self._flush_edits()

    def start_job(
        self,
        title: str,
        job: Callable[..., Job[T]],
        *args: object,
        on_result: Callable[[T], object] = do_nothing,
        on_finished: Callable[[], object] | None = None,
    ) -> None:
        """Start `job(directory, *args)` once all edits are saved. However it ends, `on_finished` is
        called, which by default reloads the snapshot."""
        runner, bound_job = self.context.job_runner, partial(job, self.directory, *args)

        def release_lock() -> None:
            self.locked = False
            self.changed.emit()
            (on_finished or self.reload_snapshot)()

        def start_locked() -> None:
            self.locked = False
            with self.context.report_errors():
                runner.start_job(title, bound_job, on_result, on_finished=release_lock)
                self.locked = True
            self.changed.emit()

        self.save_requested.emit()
        if self._save_worker.busy:
            self.locked, self._on_saved = True, start_locked
            self.changed.emit()
        else:
            start_locked()

    def _flush_edits(self) -> None:
        while self._pending_edits:
            self._pending_edits.popleft()()

    def _save_pending(self) -> None:
        if self._pending_edits:
            self._save_worker.run_function(self._flush_edits, lambda _: self._save_pending())
        else:
            callback, self._on_saved = self._on_saved, self.reload_snapshot
            callback()

    def _set_snapshot(self, snapshot: S | None) -> None:
        self.snapshot = snapshot
        self.context.settings.setValue(self._settings_key, str(self.directory) if snapshot else "")
        self.changed.emit()
