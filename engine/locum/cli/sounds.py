"""`locum sounds`: list the classes, write examples, and import real recordings."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from locum.cli.options import create_actions
from locum.errors import InputError
from locum.records.seeds import create_rng
from locum.scene.sound_classes import load_backgrounds, load_sound_classes, require_known
from locum.scene.sound_recordings import import_recordings, list_recordings, remove_recordings
from locum.storage.audio_io import write_audio
from locum.storage.file_ledger import load_file_ledger
from locum.storage.files import create_private_directory


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum sounds` to `parser`."""
    add_action = create_actions(parser, default=_list_classes)
    add_action("list", _list_classes, "the classes and the backgrounds (the default)")
    write = add_action("write", _write_examples, "write dry examples of the synthetic sounds")
    write.add_argument("labels", nargs="*", metavar="CLASS", help="left out, every class")
    write.add_argument("--out", type=Path, required=True, metavar="DIR")
    write.add_argument("--count", type=int, default=3, help="of each class (default: 3)")
    write.add_argument("--seed", type=int, default=0)
    text = "use real recordings, never a patient's, for classes"
    ingest = add_action("import", _import_recordings, text)
    ingest.add_argument("folder", type=Path, metavar="DIR", help="holds a folder for each class")
    remove = add_action("forget", _remove_recordings, "go back to the synthetic sounds")
    remove.add_argument("labels", nargs="+", metavar="CLASS")


def _list_classes(args: Namespace) -> None:
    print(f"{'Class':18} {'From':8} {'Made of':26} Stage directions")
    for label, sound in sorted(load_sound_classes().items()):
        models = ", ".join(dict.fromkeys(layer.model for layer in sound.layers))
        source = f"recordings ({count})" if (count := len(list_recordings(label))) else models
        print(f"{label:18} {sound.at:8} {source:26} {', '.join(sound.aliases)}")
    print("\nBackgrounds")
    for name, background in load_backgrounds().items():
        print(f"{name:18} {background.description}")


def _write_examples(args: Namespace) -> None:
    from locum.scene.sound_synthesis import synthesize_sound

    if args.count < 1:
        raise InputError(f"--count is {args.count}, but must be 1 or more.")
    classes = load_sound_classes()
    labels = _validate_labels(args.labels) or list(classes)
    create_private_directory(args.out)
    for label in labels:
        create_private_directory(args.out / label)
        for number in range(args.count):
            rng = create_rng(args.seed, label, number)
            samples = synthesize_sound(classes[label], rng, female=number % 2 == 1)
            path = args.out / label / f"{label}-{number:03}.flac"
            with load_file_ledger(path).write_file(path) as temporary:
                write_audio(temporary, samples * (0.7 / np.abs(samples).max()))
    print(f"Wrote {args.count * len(labels)} sounds to {args.out}")


def _import_recordings(args: Namespace) -> None:
    imported = import_recordings(args.folder)
    for label, count in imported.counts.items():
        print(f"{label:18} recordings ({count})")
    if imported.unmatched:
        names = ", ".join(imported.unmatched)
        print(f"Left out, as no class has the name: {names}", file=sys.stderr)


def _remove_recordings(args: Namespace) -> None:
    for label in _validate_labels(args.labels):
        remove_recordings(label)
        print(f"{label} is synthetic")


def _validate_labels(labels: list[str]) -> list[str]:
    for label in labels:
        require_known(label, load_sound_classes(), "class of sound")
    return labels
