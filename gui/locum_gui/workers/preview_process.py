"""A persistent child process for low-latency previews.

Importing the room simulator or loading a voice takes seconds and holds the GIL, so neither can be
done per request or in the GUI process.
"""

import multiprocessing
import threading
from collections.abc import Callable, Generator
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from locum.errors import LocumError
from locum.running.child import run_in_child
from locum_gui.workers.entry_points.preview import serve_requests
from locum_gui.workers.thread_worker import ThreadWorker

T = TypeVar("T")
_Channels = tuple[Connection, Generator[Any, None, None]]
"""The request pipe and the generator of replies."""


class PreviewProcess(QObject):
    """Starts its process on the first request, and again after a crash or `close`."""

    failed = Signal(str)
    closed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._workers: dict[str, ThreadWorker] = {}
        self._request_lock = threading.Lock()
        self._closing = threading.Event()
        self._channels: _Channels | None = None

    def submit_request(
        self,
        topic: str,
        request: Callable[[], T],
        on_result: Callable[[T], object],
        on_error: Callable[[str], object] | None = None,
    ) -> None:
        """Run the picklable `request`, superseding the previous request of `topic`. An expected
        error goes to `on_error` if given, else to the `failed` signal."""
        if topic not in self._workers:
            self._workers[topic] = ThreadWorker(self)
            self._workers[topic].failed.connect(self.failed)

        def deliver_reply(reply: T | LocumError) -> None:
            if isinstance(reply, LocumError):
                (on_error or self.failed.emit)(str(reply))
            else:
                on_result(reply)

        self._workers[topic].run_function(partial(self._send_request, request), deliver_reply)

    def discard_request(self, topic: str) -> None:
        """Drop the reply to the pending request of `topic`, if any."""
        if topic in self._workers:
            self._workers[topic].discard_job()

    def close(self) -> None:
        """Stop the process, which frees any patient data in its memory, and wait for it."""
        self._closing.set()
        for topic in list(self._workers):
            self._workers.pop(topic).close()
        self._stop_process()
        self._closing.clear()
        self.closed.emit()

    def _send_request(self, request: Callable[[], T]) -> T | LocumError:
        with self._request_lock:
            if self._closing.is_set():
                return LocumError("Cancelled.")
            try:
                requests, replies = self._channels or self._start_process()
                requests.send(request)
                reply: T | LocumError = next(replies)
            except (LocumError, BrokenPipeError) as error:
                self._stop_process()
                crash_error = LocumError("The worker process ended unexpectedly: try again.")
                return error if isinstance(error, LocumError) else crash_error
            return reply

    def _start_process(self) -> _Channels:
        receiver, sender = multiprocessing.Pipe(duplex=False)
        replies = run_in_child(partial(serve_requests, receiver), cancel=self._closing)
        self._channels = sender, replies
        with receiver:
            next(replies)  # the child has started, and holds its own copy of `receiver`
        return self._channels

    def _stop_process(self) -> None:
        if self._channels:
            (requests, replies), self._channels = self._channels, None
            requests.close()
            replies.close()
