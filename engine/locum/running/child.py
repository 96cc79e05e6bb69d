"""Running a job in a child process, because native runtimes abort and cannot be interrupted.

The child holds one end of a pipe on which nothing is sent. When that pipe closes, the parent has
cancelled or died, and the child exits.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from locum.errors import (
    EXPECTED_ERRORS,
    InputError,
    LocumError,
    describe_error,
    format_bug_report,
    install_exception_hooks,
)
from locum.running.events import Job, finish
from locum_models.progress import Progress

E = TypeVar("E")
T = TypeVar("T")

GRACE_PERIOD_S = 0.7
"""The time a cancelled job has to reach its next event and run its `finally` blocks."""
_POLL_INTERVAL_S = 0.05


class Cancelled(Exception):
    """The job was stopped through its `cancel` event."""


class ChildCrashError(LocumError):
    """The child process ended without a result or an error."""


@dataclass(frozen=True)
class _JobResult:
    value: Any


def run_in_child(
    job: Callable[[], Generator[E, None, T]],
    *,
    cancel: threading.Event | None = None,
    folder: Path | None = None,
) -> Generator[E, None, T]:
    """Run `job` in a new process, yielding its events and returning its result.

    `job` is pickled: pass a module-level function or a `functools.partial` of one. Closing the
    generator cancels it. So does setting `cancel` from any thread, which raises `Cancelled`.
    However the child exits, its temporary files under `folder` are removed.
    """
    context = multiprocessing.get_context("spawn")
    events, child_events = context.Pipe(duplex=False)
    child_pipe, parent_pipe = context.Pipe(duplex=False)
    child = context.Process(
        target=_run_job, args=(job, child_events, child_pipe, folder), daemon=True
    )
    with child_events, child_pipe:
        child.start()
    stage = "Starting"
    try:
        while cancel is None or not cancel.is_set():
            try:
                if not events.poll(_POLL_INTERVAL_S):
                    continue
                message = events.recv()
            except (EOFError, OSError):
                child.join(GRACE_PERIOD_S)
                raise ChildCrashError(_format_crash_message(stage, child.exitcode)) from None
            if isinstance(message, _JobResult):
                result: T = message.value
                return result
            if isinstance(message, LocumError):
                raise message
            if isinstance(message, Progress):
                stage = message.stage
            yield message
        raise Cancelled
    finally:
        events.close()
        parent_pipe.close()
        # Native code that holds the GIL keeps the child from ending itself.
        child.join(GRACE_PERIOD_S + 0.2)
        child.kill()
        child.join()
        _remove_temporary_files(folder, child.pid)
        child.close()


def _run_job(
    job: Callable[[], Job[Any]], events: Connection, parent_pipe: Connection, directory: Path | None
) -> None:
    install_exception_hooks()
    # Ctrl+C reaches the whole process group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(parent_pipe, directory), daemon=True).start()
    outcome: _JobResult | LocumError
    try:
        outcome = _JobResult(finish(job(), events.send))
    except Exception as error:
        if not isinstance(error, EXPECTED_ERRORS):
            print(format_bug_report(error), file=sys.stderr)
        # Only the message is sent: unpickling the original error would import its library.
        error_type = InputError if isinstance(error, InputError) else LocumError
        outcome = error_type(describe_error(error))
    with suppress(BrokenPipeError):
        events.send(outcome)


def _exit_with_parent(parent_pipe: Connection, directory: Path | None) -> None:
    with suppress(EOFError, OSError):
        parent_pipe.recv_bytes()
    time.sleep(GRACE_PERIOD_S)
    try:
        _remove_temporary_files(directory, os.getpid())
    finally:
        os._exit(1)


def _remove_temporary_files(directory: Path | None, pid: int | None) -> None:
    """Remove the temporary files and directories that process `pid` left under `directory`."""
    for path in list(directory.rglob(f".part-{pid}-*")) if directory else ():
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)


def _format_crash_message(stage: str, exit_code: int | None) -> str:
    by_signal = exit_code is not None and exit_code < 0
    cause = signal.strsignal(-exit_code) if exit_code and by_signal else f"exit status {exit_code}"
    return (
        f"The worker process ended unexpectedly ({cause}) at the step “{stage}”. "
        "It may have run out of memory, or a model may be damaged: "
        "`locum models verify` checks the models."
    )
