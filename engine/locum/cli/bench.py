"""`locum bench`: test scribes on a corpus whose facts are known."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import get_args

from locum.cli.confirmation import add_yes_option, run_confirmed_export
from locum.cli.options import create_actions
from locum.cli.progress import run_job
from locum.records.visit import Split


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum bench` to `parser`."""
    add_action = create_actions(parser)

    export = add_action("export", _export_audio, "write a corpus's audio without the answers")
    export.add_argument("corpus", metavar="CORPUS", type=Path)
    add_yes_option(export)

    baseline = add_action("baseline", _run_baseline, "run the built-in scribe on exported audio")
    baseline.add_argument("audio", metavar="AUDIO", type=Path, help="what `bench export` wrote")
    baseline.add_argument("--recogniser", metavar="NAME", help="the recognition model")
    baseline.add_argument("--model", metavar="NAME", help="the language model")

    score = add_action("score", _score_scribes, "score and compare scribes")
    score.add_argument("corpus", metavar="CORPUS", type=Path)
    text = "a folder of notes for each scribe; the corpus itself stands for Locum's own notes"
    score.add_argument("notes", metavar="[NAME=]DIR", nargs="*", help=text)
    text = "a folder of transcripts for each scribe"
    score.add_argument(
        "--transcripts", metavar="[NAME=]DIR", nargs="+", action="extend", default=[], help=text
    )

    for subparser in (export, baseline, score):
        subparser.add_argument("--out", metavar="DIR", type=Path, required=True)
    for subparser in (export, score):
        subparser.add_argument("--split", choices=get_args(Split), help="only this split's visits")


def _export_audio(args: Namespace) -> None:
    from locum.scribe_bench.export import export_audio

    count = run_confirmed_export(partial(export_audio, args.corpus, args.out, args.split), args.yes)
    print(f"Wrote the audio of {count} visit(s) to {args.out}.")


def _run_baseline(args: Namespace) -> int:
    from locum.scribe_bench.baseline import run_baseline

    result = run_job(run_baseline(args.audio, args.out, args.recogniser, args.model))
    print(f"Wrote {result.recordings} transcript(s) and {result.notes} note(s) to {args.out}.")
    return int(result.notes < result.recordings)


def _score_scribes(args: Namespace) -> None:
    from locum.scribe_bench.report import format_verdicts
    from locum.scribe_bench.scoring import score_scribes

    report = run_job(score_scribes(args.corpus, args.out, args.notes, args.transcripts, args.split))
    print(*format_verdicts(report), f"The report is {args.out / 'report.html'}", sep="\n")
