"""`locum timing`: show the turn timing in use, or fit it to the labels of real recordings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.options import create_actions
from locum.scene import turn_timing


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum timing` to `parser`."""
    add_action = create_actions(parser, default=_show_timing)
    add_action("show", _show_timing, "the timing that visits get now (the default)")
    fit = add_action("fit", _fit_timing, "fit to RTTM files or TextGrids, and use it from now on")
    fit.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders")
    fit.add_argument("--dry-run", action="store_true", help="show the fit and change nothing")
    add_action("reset", _reset_timing, "go back to the built-in timing")


def _show_timing(args: Namespace) -> None:
    _print_timing(turn_timing.load_timing())


def _fit_timing(args: Namespace) -> None:
    fitted = turn_timing.fit_timing_to_labels(args.paths)
    _print_timing(fitted)
    if not args.dry_run:
        print(f"Saved as {turn_timing.save_timing(fitted)}: `locum timing reset` undoes this.")


def _reset_timing(args: Namespace) -> None:
    turn_timing.reset_timing()
    _show_timing(args)


def _print_timing(model: turn_timing.TurnTiming) -> None:
    low, median, high = turn_timing.interpolate_quantiles(model.gap_s, [0.05, 0.5, 0.95])
    [pause] = turn_timing.interpolate_quantiles(model.pause_s, [0.5])
    print(f"Fitted to {model.source}")
    print(f"Changes of speaker that overlap: {model.overlap_ratio:.0%}")
    print(f"Gap: median {median:.2f} s; 5th and 95th percentiles {low:.2f} and {high:.2f} s")
    print(f"Long pauses inside a turn: {model.pauses_per_minute:g} a minute, median {pause:.2f} s")
