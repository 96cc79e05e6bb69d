"""`locum demo`: one short visit, start to finish."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.options import add_options, parse_options
from locum.cli.progress import run_job
from locum.cli.visits import describe_directory
from locum.corpus.folder import TRANSCRIPT_FILE
from locum.errors import LocumError
from locum.visits.recipe import Recipe


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum demo` to `parser`."""
    parser.add_argument("--out", type=Path, default=Path("locum-demo"), metavar="DIR")
    skipped = ("count", "mode", "case_mix", "case_mix_sheet", "third_speaker")
    add_options(parser, Recipe, skip=skipped)


def run(args: Namespace) -> None:
    """Generate one visit in `args.out`, and print its transcript."""
    recipe = parse_options(args, Recipe, Recipe(minutes=3, third_speaker="none"))
    from locum.visits.pipeline import make_visits

    summary = run_job(make_visits(recipe, args.out))
    if summary.failed:
        raise LocumError(summary.failed[0].reason)
    (directory,) = summary.folders
    print((directory / TRANSCRIPT_FILE).read_text(encoding="utf-8"))
    location = describe_directory(directory)
    print(f"The visit is in {location}. Another --seed and --out make another.")
