"""Imported recordings, which override the synthetic sounds class by class."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

import locum_assets
from locum.errors import InputError
from locum.records.voice import SAMPLE_RATE, Samples
from locum.scene.sound_classes import classify_directory, load_sound_classes
from locum.storage.audio_io import AUDIO_SUFFIXES, read_audio
from locum.storage.file_ledger import LEDGER_FILE, FileLedger

RECORDINGS_DIRECTORY = "sounds/recordings"
MAX_SECONDS = 30
_WINDOW = SAMPLE_RATE // 20
_FADE = SAMPLE_RATE // 200
_TRIM_THRESHOLD = 10 ** (-45 / 20)


@dataclass(frozen=True)
class ImportSummary:
    """The number of files imported per label, and the directory names that match no class."""

    counts: dict[str, int]
    unmatched: tuple[str, ...]


def list_recordings(label: str) -> list[Path]:
    """Return the imported files of the sound class `label`."""
    return sorted((locum_assets.get_override_path(RECORDINGS_DIRECTORY) / label).glob("*.flac"))


def import_recordings(directory: Path) -> ImportSummary:
    """Replace the recordings of each class that names a subdirectory of `directory`.

    Raises `InputError`, changing nothing, if a file is unusable or none matches a class.
    """
    if not directory.is_dir():
        raise InputError(f"{directory} is not a folder.")
    classes = load_sound_classes()
    files: dict[str, list[Path]] = {}
    unmatched = set()
    for path in sorted(directory.rglob("*")):
        parts = path.relative_to(directory).parts
        is_hidden = any(part.startswith(".") for part in parts)
        if path.suffix.lower() in AUDIO_SUFFIXES and not is_hidden:
            names = [*reversed(parts[:-1]), directory.resolve().name]
            label = next(filter(None, (classify_directory(name, classes) for name in names)), None)
            if label:
                files.setdefault(label, []).append(path)
            else:
                unmatched.add(names[0])
    if not files:
        raise InputError(
            f"{directory} has no audio in a folder named for a class, such as cough or knock: "
            "`locum sounds` lists them."
        )
    destination = locum_assets.get_override_path(RECORDINGS_DIRECTORY)
    for label in files:
        _require_only_imported(destination / label)
    destination.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination, prefix=".part-") as name:
        staging = Path(name)
        for label, paths in files.items():
            (staging / label).mkdir()
            ledger = FileLedger(staging / label / LEDGER_FILE)
            for index, path in enumerate(paths):
                samples = _load_recording(path)
                soundfile.write(copy := staging / label / f"{index:04}.flac", samples, SAMPLE_RATE)
                ledger.assume_unedited(copy)
            ledger.save_digests()
        for label in files:
            if (destination / label).exists():
                (destination / label).rename(staging / f"{label}.old")
            (staging / label).rename(destination / label)
    counts = {label: len(paths) for label, paths in files.items()}
    return ImportSummary(counts, tuple(sorted(unmatched)))


def remove_recordings(label: str) -> None:
    """Delete the imported recordings of `label`, so that the class is synthesized again."""
    if list_recordings(label):
        directory = locum_assets.get_override_path(RECORDINGS_DIRECTORY) / label
        _require_only_imported(directory)
        shutil.rmtree(directory)


def _require_only_imported(directory: Path) -> None:
    """Raise `InputError` if the class `directory` holds a foreign or edited file."""
    ledger = FileLedger(directory / LEDGER_FILE)
    if ledger.is_empty:  # imported by Locum 0.3.0
        for path in directory.glob("[0-9][0-9][0-9][0-9].flac"):
            ledger.assume_unedited(path)
    for path in directory.glob("[!.]*"):
        ledger.require_replaceable(path)


def compute_peak_rms(samples: NDArray[np.floating]) -> float:
    """Return the RMS of the loudest 50 ms of `samples`."""
    energy = np.cumsum(np.square(np.pad(samples, _WINDOW), dtype=np.float64))
    return float(np.sqrt(np.max(energy[_WINDOW:] - energy[:-_WINDOW]) / _WINDOW))


def trim_silence(samples: Samples) -> Samples:
    """Trim near-silence from both ends of `samples`, so that an event's label fits its audio."""
    audible = np.flatnonzero(np.abs(samples) >= np.abs(samples).max() * _TRIM_THRESHOLD)
    trimmed = samples[audible[0] : audible[-1] + 1].copy()
    fade = min(_FADE, len(trimmed) // 2)
    trimmed[len(trimmed) - fade :] *= np.linspace(1, 0, fade)
    return trimmed


def _load_recording(path: Path) -> Samples:
    samples = read_audio(path, max_seconds=MAX_SECONDS)
    if not samples.any():
        raise InputError(f"{path} is silent: remove it.")
    return trim_silence(samples * (0.9 / float(np.abs(samples).max())))
