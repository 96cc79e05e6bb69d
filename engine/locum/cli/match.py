"""`locum match`: fit a synthetic voice to a consenting speaker's recordings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.options import add_options, parse_options
from locum.cli.progress import run_job
from locum.speech.voice_folder import MatchOptions, match_recordings


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum match` to `parser`."""
    text = "one person speaking alone, for 10 to 60 seconds in all"
    parser.add_argument("recordings", nargs="+", type=Path, metavar="RECORDING", help=text)
    text = "a folder for matched voices"
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=text)
    add_options(parser, MatchOptions)


def run(args: Namespace) -> None:
    """Fit a voice to `args.recordings`, and store it in `args.out`."""
    print(run_job(match_recordings(args.recordings, args.out, parse_options(args, MatchOptions))))
