"""Jobs for each way in which a job can terminate. Child processes import them by module name."""

import ctypes
import faulthandler
import os
import time

from locum.errors import InputError
from locum.storage.files import write_atomically, write_text
from locum_models.progress import Progress


def count_and_return_pid(total):
    for done in range(total):
        yield Progress("Counting", done, total)
    return os.getpid()


def raise_input_error():
    yield Progress("Reading", 0, 1)
    raise InputError("talk.txt is empty.")


def crash_while_writing(directory):
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.disable()
    with write_atomically(directory / "audio.opus") as temporary:
        temporary.write_text("half")
        yield Progress("Loading smollm2-1.7b", 0, 1)
        ctypes.string_at(0)


def tick_until_closed(directory):
    try:
        while True:
            yield Progress("Ticking", 0, 1)
            time.sleep(0.01)
    finally:
        write_text(directory / "closed.txt", "closed")


def hang_while_writing(directory, hold_gil=False):
    """Write one file, start another and block. The event's `done` is the process ID."""
    write_text(directory / "whole.txt", "whole")
    with write_atomically(directory / "audio.opus") as temporary:
        temporary.write_text("half")
        yield Progress("Hanging", os.getpid(), 0)
        (ctypes.PyDLL(None).sleep if hold_gil else time.sleep)(600)
