"""`locum forget`: erase all data derived from one patient."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from locum.cli.confirmation import add_yes_option, is_interactive, require_confirmation
from locum.cli.progress import run_job
from locum.privacy import discovery
from locum.privacy.erasure import erase_patient
from locum.privacy.outputs import list_outputs
from locum.privacy.reinstatement import reinstate_patient
from locum.privacy.results import ErasureResult
from locum.running.events import Job, finish
from locum.storage.exclusions import REINSTATE_HINT


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum forget` to `parser`."""
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("patient", nargs="?", metavar="ID", help="the ID to erase and keep out")
    mode.add_argument("--list", action="store_true", help="show each folder and its patients")
    text = "stop looking for folders that were deleted"
    mode.add_argument("--prune", action="store_true", help=text)
    text = "let imports accept these IDs again: a patient who returns, or another with the same ID"
    mode.add_argument("--reinstate", nargs="+", metavar="ID", help=text)
    add_directories_option(parser)
    add_erasure_options(parser)


def add_directories_option(parser: ArgumentParser) -> None:
    """Add `--in`, which names unregistered directories to search, to `parser`."""
    text = "look under this folder too: one that was moved, copied, or made by an earlier Locum"
    parser.add_argument(
        "--in", dest="folders", metavar="DIR", type=Path, action="append", default=[], help=text
    )


def add_erasure_options(parser: ArgumentParser) -> None:
    """Add `--dry-run` and `--yes` to `parser`."""
    parser.add_argument("--dry-run", action="store_true", help="only say what would be removed")
    add_yes_option(parser, "remove")


def run(args: Namespace) -> int:
    """Run the chosen mode. Return 1 if erasure is incomplete or finds nobody."""
    if args.prune:
        verb = "would no longer be" if args.dry_run else "are no longer"
        print(f"{discovery.prune_registry(args.dry_run)} folder(s) {verb} looked for.")
    elif args.list:
        locations = discovery.summarize_locations(args.folders) + list_outputs(args.folders)
        for location in locations:
            details = location.error or ", ".join(location.patients)
            print(f"{location.directory} ({location.kind}): {details}")
        if not locations:
            print("No folder that Locum knows of holds patient data.")
    elif args.reinstate:
        _reinstate_patients(args)
    else:
        return run_erasure(erase_patient, args, _describe_next_step)
    return 0


def _reinstate_patients(args: Namespace) -> None:
    if args.dry_run:
        print(f"{len(args.reinstate)} ID(s) would be accepted by later imports.")
        return
    erased_count = sum(map(reinstate_patient, args.reinstate))
    count = len(args.reinstate)
    print(f"{count} ID(s) will be accepted by later imports. {erased_count} had been erased.")


def _describe_next_step(result: ErasureResult) -> list[str]:
    lines = [] if result.has_found_patient else ["`locum forget --list` shows the IDs in use."]
    if result.is_recorded:
        lines.append(f"Later imports leave this ID out. {REINSTATE_HINT}")
    return lines


def run_erasure(
    job: Callable[[str, list[Path], bool], Job[ErasureResult]],
    args: Namespace,
    advice: Callable[[ErasureResult], list[str]],
) -> int:
    """Run `job` for `args.patient`, then print `advice`. Return 1 unless erasure is complete.
    Only a terminal is asked to confirm, since a script that names a patient is deliberate."""
    if is_interactive() and not args.yes and not args.dry_run:
        plan = finish(job(args.patient, args.folders, True))
        if plan.removals:
            print(*plan.format_lines(), sep="\n", file=sys.stderr)
            require_confirmation("This cannot be undone. Remove it?")
    result = run_job(job(args.patient, args.folders, args.dry_run))
    print(*result.format_lines(), *advice(result), sep="\n")
    return 0 if result.is_complete else 1
