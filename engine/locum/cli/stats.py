"""`locum stats`: a corpus's statistics beside those of real consultations."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.visits.statistics import compute_corpus_statistics


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum stats` to `parser`."""
    parser.add_argument("corpus", metavar="DIR", type=Path, help="a corpus, or one visit")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: Namespace) -> None:
    """Print the statistics of `args.corpus`, as text or as JSON."""
    stats = compute_corpus_statistics(args.corpus)
    if args.json:
        print(json.dumps(stats, default=vars, indent=1))
        return
    tally = stats.tally
    splits = ", ".join(f"{count} {split}" for split, count in tally.splits.items())
    print(f"{tally.splits.total()} visit(s): {splits}. {tally.notes} with a note.")
    print(f"{tally.audio_visits} with audio, {tally.audio_seconds / 60:.1f} minutes in all.")
    print(f"{len(tally.cases)} case(s). {tally.reviewed_visits} visit(s) use a reviewed one.")
    print(f"{tally.facts_said} of {tally.facts} planted facts were said.")
    print(f"{tally.scripted_turns} of {tally.turns} turns fell back to scripted wording.")
    if tally.accepted_visits or tally.rejected_visits:
        print(f"{tally.accepted_visits} accepted. {tally.rejected_visits} rejected, and left out.")
    if stats.base_voices_shared:
        print("Base voices are shared between splits: too few are installed for two a gender each.")
    print(f"\n{'':32}{'This corpus':>12}{'PriMock57':>12}")
    for title, value, reference in stats.format_comparison():
        print(f"{title:32}{value:>12}{reference:>12}")
    for name, reason in tally.failed.items():
        print(f"Failed, {name}: {reason}")
