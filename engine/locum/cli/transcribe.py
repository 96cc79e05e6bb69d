"""`locum transcribe`: transcribe recordings with a base or a fine-tuned Whisper."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.asr.jobs import transcribe_recordings, transcribe_to_table
from locum.cli.progress import run_job
from locum.storage.workspace import read_study_kind


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum transcribe` to `parser`."""
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help="recordings")
    text = "a name, or an elderly study's folder (default: the best untouched one)"
    parser.add_argument("--model", help=text)
    text = "default: a tuned model's own, or identified in each file"
    parser.add_argument("--language", metavar="CODE", help=text)
    text = "write timed segments instead of printing"
    parser.add_argument("--out", type=Path, metavar="FILE.csv", help=text)


def run(args: Namespace) -> int:
    """Print or write the transcripts of `args.files`. Return 2 if a file is unreadable."""
    model = args.model
    if model and read_study_kind(Path(model)) == "elderly":
        from locum.elderly.results import locate_kept_model

        model = locate_kept_model(Path(model))
    if args.out:
        result = run_job(transcribe_to_table(args.files, args.out, model, args.language))
    else:
        result = run_job(transcribe_recordings(args.files, model, args.language))
        for transcript in result.transcripts:
            print(f"{transcript.path}\t" * (len(args.files) > 1) + transcript.text)
    return 2 if result.unreadable_count else 0
