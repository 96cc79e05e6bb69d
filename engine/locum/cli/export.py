"""`locum export`: a corpus in another tool's format."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from locum.cli.confirmation import add_yes_option, run_confirmed_export
from locum.cli.options import add_options, parse_options
from locum.corpus.export.pipeline import ExportOptions, export_corpus
from locum.corpus.export.screening import FLAGS_FILE


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum export` to `parser`."""
    parser.add_argument("corpus", metavar="DIR", type=Path, help="a corpus, or one visit")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="new or empty")
    add_options(parser, ExportOptions)
    add_yes_option(parser)


def run(args: Namespace) -> None:
    """Export `args.corpus` to `args.out`, asking first if it contains patient data."""
    job = partial(export_corpus, args.corpus, args.out, parse_options(args, ExportOptions))
    summary = run_confirmed_export(job, args.yes)
    print(
        f"Exported {summary.visits} visit(s) to {args.out}: {summary.files} recording(s), "
        f"{summary.seconds / 60:.1f} minutes."
    )
    if summary.overlapped_cuts_left_out:
        print(
            f"Left out {summary.overlapped_cuts_left_out} cut(s) spoken mostly under someone else: "
            "--max-overlap 1 keeps them."
        )
    if summary.patients:
        print("This export was made from real patients' words or voices: it is patient data.")
    if summary.flags:
        print(f"Read the {summary.flags} place(s) in {args.out / FLAGS_FILE} before handing it on.")
