"""Synthetic recordings and manifests for tests of the elderly speech import."""

import csv
import functools

import numpy as np
import soundfile
import soxr

from locum.elderly.directory import Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.settings import ImportOptions
from locum.running.events import finish
from locum_models import store

RATE = 16_000
NOUNS = ("kettle", "garden", "letter", "window", "bicycle", "ladder", "teapot", "blanket")
COLORS = ("red", "green", "blue", "yellow", "brown", "white", "black", "purple")


def make_modulated_noise(seed, seconds=1.0):
    """Return noise from `seed`, gated at a syllable rate so that it passes as speech."""
    time = np.arange(int(seconds * RATE)) / RATE
    noise = np.random.default_rng(seed).normal(0, 0.1, len(time))
    return noise * (np.sin(2 * np.pi * 3 * time) > 0)


@functools.cache
def _load_piper():
    from piper import PiperVoice

    return PiperVoice.load(store.locate_model("piper-ljspeech"))


@functools.cache
def synthesize_sentence(sentence):
    from piper import SynthesisConfig

    (chunk,) = _load_piper().synthesize(sentence, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return 0.5 * soxr.resample(chunk.audio_float_array, chunk.sample_rate, RATE)


def save_audio(path, samples, rate=RATE):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, rate)
    return path


def make_clinic_rows(directory, speaker_count=4, clips_per_speaker=2):
    """Write audio for patients P0, P1... under `directory`, and return their manifest rows."""
    rows = []
    for speaker in range(speaker_count):
        for number in range(clips_per_speaker):
            path = f"audio/take-{speaker}-{number}.wav"
            save_audio(directory / path, make_modulated_noise(100 * speaker + number))
            text = f"The {NOUNS[speaker]} is {COLORS[number]}."
            rows.append({"path": path, "text": text, "speaker": f"P{speaker}"})
    return rows


def write_manifest(directory, rows, name="manifest.csv", delimiter=","):
    columns = list(dict.fromkeys(key for row in rows for key in row))
    with (directory / name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return directory / name


def add_splits(rows, *splits):
    """Assign `splits` to the first speakers of `rows`, and train to the others."""
    by_speaker = {f"P{number}": split for number, split in enumerate(splits)}
    return [row | {"split": by_speaker.get(row["speaker"], "train")} for row in rows]


def import_study(source, directory, on_event=lambda event: None, **options):
    finish(import_speech(source, directory, ImportOptions(**options)), on_event)
    return Study(directory)
