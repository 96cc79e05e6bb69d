"""`locum hear`: verify a corpus's dry and wet audio with an ASR model."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.progress import run_job
from locum.errors import InputError
from locum.records.verification import Verification
from locum.visits.verification import verify_visits


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum hear` to `parser`."""
    parser.add_argument("corpus", metavar="DIR", type=Path, help="a corpus, or one visit")
    parser.add_argument("--model", help="the recogniser (default: the best one installed)")
    text = "change no audio: only flag turns that differ"
    parser.add_argument("--flag-only", action="store_true", help=text)
    parser.add_argument("--again", action="store_true", help="also hear visits heard before")


def run(args: Namespace) -> int:
    """Verify `args.corpus` and print each visit's WER. Return 1 if any visit failed."""
    job = verify_visits(args.corpus, args.model, flag_only=args.flag_only, again=args.again)
    summary = run_job(job)
    if not (results := list(summary.results.values())):
        raise InputError(f"No visit in {args.corpus} could be heard.")
    print(f"{'visit':<24}{'words':>7}{'dry':>8}{'finished':>10}  turns")
    for name, result in summary.results.items():
        notes = {"voiced again": result.voiced_again, "flagged": result.flagged}
        turns = "; ".join(f"{k}: {', '.join(map(str, v))}" for k, v in notes.items() if v)
        print(_format_row(name, [result]), turns)
    print(_format_row(f"all, by {Path(results[0].model).name}", results))
    return 1 if summary.failed else 0


def _format_row(name: str, results: list[Verification]) -> str:
    words = sum(result.words for result in results)
    dry = sum(result.dry_error_rate * result.words for result in results) / max(words, 1)
    wet = sum(result.finished_error_rate * result.words for result in results) / max(words, 1)
    return f"{name[:23]:<24}{words:>7}{dry:>8.1%}{wet:>10.1%} "
