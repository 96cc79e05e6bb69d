"""Asking at a terminal for confirmation of an irreversible action."""

import sys
import textwrap
from argparse import ArgumentParser
from collections.abc import Callable
from typing import TypeVar

from locum.cli.progress import run_job
from locum.corpus.export.screening import Screening, UnconfirmedExportError
from locum.errors import LocumError
from locum.running.events import Job

T = TypeVar("T")


def add_yes_option(parser: ArgumentParser, action: str = "export patient data") -> None:
    """Add `--yes`, which confirms `action`, to `parser`."""
    parser.add_argument("--yes", action="store_true", help=f"{action} without asking")


def is_interactive() -> bool:
    """Return whether to ask. A redirected standard error would hide the question and log it."""
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def require_confirmation(question: str) -> None:
    """Ask `question`, and raise `LocumError` unless the user answers yes."""
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise LocumError("Nothing was changed.")


def run_confirmed_export(job: Callable[[bool], Job[T]], confirmed: bool) -> T:
    """Run `job(confirmed)`. If it needs confirmation, ask at a terminal and run it again."""
    try:
        return run_job(job(confirmed))
    except UnconfirmedExportError as error:
        if not is_interactive():
            raise
        print(error.screening.question, *_format_flags(error.screening), sep="\n", file=sys.stderr)
    require_confirmation("Export it?")
    return run_job(job(True))


def _format_flags(screening: Screening) -> list[str]:
    texts: dict[str, dict[str, None]] = {}
    for flag in screening.flags:
        if flag.text:
            texts.setdefault(flag.kind, {})[flag.text] = None
    lines = [f"{kind}s: {'; '.join(matches)}" for kind, matches in sorted(texts.items())]
    return ["  " + textwrap.shorten("".join(filter(str.isprintable, x)), 290) for x in lines]
