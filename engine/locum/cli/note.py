"""`locum note`: the fact table and SOAP note of an existing dialogue, or of visits on disk."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.options import add_options, parse_options
from locum.cli.progress import print_skipped, run_job
from locum.corpus.folder import NOTE_FILE
from locum.errors import InputError
from locum.notes.jobs import write_corpus_notes, write_note_files
from locum.running.events import Skipped
from locum.visits.dialogue_import import DialogueSource, import_dialogue


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum note` to `parser`."""
    text = "one dialogue (two TextGrids are one), or the folder of a visit or a corpus"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=text)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument("--model", help="a language model's name or file")
    skip = DialogueSource.model_fields.keys() - {"patient_id", "invented", "sheet"}
    add_options(parser, DialogueSource, skip)


def run(args: Namespace) -> int:
    """Write the notes of `args.files` under `args.out`. Return 1 if a visit was skipped."""
    if not (directory := next(filter(Path.is_dir, args.files), None)):
        visit = import_dialogue(args.files, 0, parse_options(args, DialogueSource), print_skipped)
        job = write_note_files([(visit, None)], args.out, args.model)
    elif not all(map(Path.is_dir, args.files)):
        raise InputError(f"{directory} is a folder: give either folders or one dialogue's files.")
    elif args.patient_id or args.invented:
        raise InputError("A visit says whose it is: --patient-id and --invented are for files.")
    else:
        job = write_corpus_notes(args.files, args.out, args.model, overwrite=True)
    skipped: list[Skipped] = []
    for visit_directory in run_job(job, skipped.append):
        print(visit_directory / NOTE_FILE)
    return 1 if skipped else 0
