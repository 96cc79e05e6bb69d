"""The command line: thin commands over the functions that the window calls.

Each command is a module with `add_arguments(parser)`, and with `run(args)` unless its sub-commands
set `args.action`. Only the chosen module is imported, so that `locum --help` loads no library.
"""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

COMMANDS = {
    "demo": "make one short visit, start to finish",
    "visits": "make a corpus of visits",
    "voice": "speak an existing dialogue in a room",
    "note": "write the fact table and SOAP note of an existing dialogue",
    "judge": "judge notes against their dialogues",
    "bench": "test scribes on a corpus whose facts are known",
    "hear": "check a corpus's audio with a recogniser",
    "stats": "show a corpus's figures beside those of real talk",
    "elderly": "fine-tune Whisper for older speakers, and measure the gain",
    "transcribe": "transcribe recordings with an untouched or a tuned Whisper",
    "cognition": "test whether rewrites help to predict cognitive scores",
    "match": "fit a synthetic voice to a consenting speaker's recordings",
    "export": "write a corpus in another tool's format",
    "cases": "list, check, add and review cases",
    "rooms": "list and measure rooms",
    "sounds": "list sound classes and import real recordings",
    "timing": "fit turn timing to your own recordings' labels",
    "forget": "remove all that was made from one patient",
    "consent": "list and withdraw consent to use a voice",
    "models": "list, get, add, pack, verify and remove models",
    "check": "show what is installed and which device each runtime uses",
}


class _Parser(argparse.ArgumentParser):
    """Reports a usage error in one line, instead of after the whole usage text."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        # The innermost command's default wins, so its parser reports unrecognized arguments.
        self.set_defaults(parser=self)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"locum: {message}. See `{self.prog} --help`.\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run `argv`, or the process's arguments. Return 0, 1 for a failure, or 2 for bad input."""
    is_process = argv is None
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe would otherwise get Windows' code page, which has no Japanese.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _Parser(
        prog="locum",
        description="Stand-in clinical speech, made on this machine.",
        epilog="Begin with `locum demo`. `locum COMMAND --help` explains a command.",
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            module = importlib.import_module(f"locum.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=getattr(module, "run", lambda args: args.action(args)))
    if not argv:
        parser.exit(2, parser.format_help())
    args, unrecognized = parser.parse_known_args(argv)
    if unrecognized:
        args.parser.error(f"unrecognised arguments: {' '.join(unrecognized)}")

    from locum.errors import EXPECTED_ERRORS, InputError, describe_error, install_exception_hooks

    if is_process:
        install_exception_hooks()
    try:
        return int(args.run(args) or 0)
    except EXPECTED_ERRORS as error:
        print(f"locum: {describe_error(error)}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        print("locum: stopped. What was finished is kept.", file=sys.stderr)
        return 1
