"""The worker through which all work leaves the GUI thread."""

import sys
import threading
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from locum.errors import EXPECTED_ERRORS, describe_error, format_bug_report
from locum.running.child import Cancelled, run_in_child

E = TypeVar("E")
T = TypeVar("T")


def do_nothing(*values: object) -> None:
    """The default callback."""


class ThreadWorker(QObject):
    """Runs one job at a time. A new job cancels the previous one and suppresses its callbacks.

    `on_event` receives each event and `on_result` the result. Both run on the GUI thread.
    """

    failed = Signal(str)
    cancelled = Signal()
    busy_changed = Signal(bool)
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="locum")
        self._cancel_event = threading.Event()
        self._posted.connect(self._deliver_callback, Qt.ConnectionType.QueuedConnection)

    def run_function(self, function: Callable[[], T], on_result: Callable[[T], object]) -> None:
        """Call `function` on the thread: for short work, such as reading a file."""

        def wrap_call() -> Generator[None, None, T]:
            yield from ()
            return function()

        self.run(wrap_call(), on_result=on_result)

    def run(
        self,
        job: Generator[E, None, T],
        on_event: Callable[[E], object] = do_nothing,
        on_result: Callable[[T], object] = do_nothing,
    ) -> None:
        """Iterate `job` on the thread: for work that yields often and loads no model."""
        self._start_job(job, threading.Event(), on_event, on_result)

    def run_in_child(
        self,
        job: Callable[[], Generator[E, None, T]],
        on_event: Callable[[E], object] = do_nothing,
        on_result: Callable[[T], object] = do_nothing,
        directory: Path | None = None,
    ) -> None:
        """Run the picklable `job` in a new process. `directory` is cleared of temporary files."""
        cancel = threading.Event()
        events = run_in_child(job, cancel=cancel, folder=directory)
        self._start_job(events, cancel, on_event, on_result)

    def request_cancel(self) -> None:
        """Ask the job to stop. `cancelled` is emitted once it has."""
        self._cancel_event.set()

    def discard_job(self) -> None:
        """Cancel the job and suppress its remaining callbacks and signals."""
        self._cancel_event.set()
        self._cancel_event = threading.Event()
        self._set_busy(False)

    def close(self) -> None:
        """Stop the job and wait for its thread and process to end."""
        self.discard_job()
        self._executor.shutdown()

    def _start_job(
        self,
        job: Generator[E, None, T],
        cancel_event: threading.Event,
        on_event: Callable[[E], object],
        on_result: Callable[[T], object],
    ) -> None:
        def drive_job() -> None:
            callback: Callable[[], object] = self.cancelled.emit
            try:
                with closing(job):
                    while not cancel_event.is_set():
                        self._posted.emit(cancel_event, partial(on_event, next(job)))
            except StopIteration as stop:
                callback = partial(on_result, stop.value)
            except Cancelled:
                pass
            except Exception as error:
                if not isinstance(error, EXPECTED_ERRORS):
                    print(format_bug_report(error), file=sys.stderr)
                callback = partial(self.failed.emit, describe_error(error))
            self._posted.emit(cancel_event, partial(self._finish_job, callback))

        self._cancel_event.set()
        self._cancel_event = cancel_event
        self._set_busy(True)
        self._executor.submit(drive_job)

    def _deliver_callback(self, cancel_event: threading.Event, callback: Callable[[], Any]) -> None:
        if cancel_event is self._cancel_event:
            callback()

    def _finish_job(self, callback: Callable[[], object]) -> None:
        self._set_busy(False)
        callback()

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)
