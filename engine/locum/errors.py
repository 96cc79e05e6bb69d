"""User-facing errors, whose message is one sentence, and tracebacks without patient data."""

import errno
import os
import sys
import threading
import traceback
from pathlib import Path

from pydantic import ValidationError

from locum_models.errors import ModelError


class LocumError(Exception):
    """A failure that is not caused by the input and that the user can act on. Exit status 1."""


class InputError(LocumError):
    """An invalid file or option. The message names the file, the row and the fix. Status 2."""


class CorruptFileError(InputError):
    """A file that Locum wrote cannot be parsed."""


EXPECTED_ERRORS = (LocumError, ModelError, OSError)
"""The errors that the command line and the window show as a sentence. Any other is a bug."""

_DISK_FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def is_disk_full(error: BaseException) -> bool:
    """Return whether `error` reports a full disk, an exceeded quota or a file size limit."""
    return isinstance(error, OSError) and error.errno in _DISK_FULL_ERRNOS


def describe_error(error: BaseException) -> str:
    """Return one sentence about `error`. An unexpected error's message needs `LOCUM_DEBUG=1`."""
    if isinstance(error, OSError) and error.strerror:
        if is_disk_full(error):
            directory = f" in {Path(error.filename).parent}" if error.filename else ""
            return (
                f"There is no room to write{directory} ({error.strerror}): make some, and run this "
                "again. What was finished is kept."
            )
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        location = ".".join(str(part) for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        return f"{location}: {cause}" if location else cause
    if isinstance(error, EXPECTED_ERRORS):
        return str(error)
    if _is_debug_enabled():
        return f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)[-1:]
    origin = "".join(f" at {Path(frame.filename).name}, line {frame.lineno}" for frame in frames)
    return f"Locum met an unexpected {type(error).__name__}{origin}."


def format_bug_report(error: BaseException) -> str:
    """Format the tracebacks of `error` without its messages, which may quote a patient."""
    if _is_debug_enabled():
        return "".join(traceback.format_exception(error))
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.insert(0, link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    tracebacks = (
        "Traceback (most recent call last):\n"
        f"{''.join(traceback.format_tb(cause.__traceback__))}{type(cause).__name__}\n"
        for cause in chain
    )
    return (
        "\n".join(tracebacks)
        + "The error's message is left out, as it may hold patient data. LOCUM_DEBUG=1 shows it."
    )


def install_exception_hooks() -> None:
    """Make this process print every uncaught exception with `format_bug_report`."""

    def print_report(error: BaseException | None) -> None:
        if error is not None and not isinstance(error, SystemExit):
            print(format_bug_report(error), file=sys.stderr)

    sys.excepthook = lambda _type, error, _traceback: print_report(error)
    threading.excepthook = lambda hook_args: print_report(hook_args.exc_value)
    sys.unraisablehook = lambda hook_args: print_report(hook_args.exc_value)


def _is_debug_enabled() -> bool:
    return os.environ.get("LOCUM_DEBUG") == "1"
