"""`locum voice`: synthesize an existing dialogue in a room."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.cli.options import add_audio_options, add_options, parse_audio_options, parse_options
from locum.cli.progress import print_skipped, run_job
from locum.scene.rooms import DEFAULT_ROOM, load_room
from locum.visits.dialogue_import import DialogueSource, import_dialogue, record_dialogue


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum voice` to `parser`."""
    text = 'one dialogue: a text or document with "Doctor: ..." lines, subtitles, or TextGrids'
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=text)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="Decides the voices.")
    parser.add_argument("--room", default=DEFAULT_ROOM, metavar="NAME", help="A preset or file.")
    add_options(parser, DialogueSource)
    add_audio_options(parser)


def run(args: Namespace) -> None:
    """Record the dialogue in `args.files` under `args.out`, and print its directory."""
    visit = import_dialogue(
        args.files, args.seed, parse_options(args, DialogueSource), print_skipped
    )
    run_job(record_dialogue(visit, args.out, load_room(args.room), parse_audio_options(args)))
    print(args.out / visit.id)
