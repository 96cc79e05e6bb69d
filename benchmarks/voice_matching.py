"""Whether a speaker encoder identifies the speaker that each matched voice was fitted to.

Needs Resemblyzer, which is no dependency of Locum and takes no part in the matching. Each voice is
fitted to the first half of a recording, without its transcript. It then synthesizes another text,
which is compared with the second half of every recording in the group.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from resemblyzer import VoiceEncoder, preprocess_wav

from locum.records.consent import Consent
from locum.records.voice import Voice
from locum.speech.features import measure_pitch
from locum.speech.voice_matching import match_voice
from locum.speech.voicing import speak_text
from locum.storage.audio_io import read_audio
from locum.storage.tables import read_table

TEXT = (
    "My knee has been aching since the spring, and it keeps me awake at night. "
    "The neighbours said that I should come and see you about it before winter."
)
VARIANTS = {
    "Matched": lambda voice: voice,
    "Matched, without the spectrum": lambda voice: voice.replace(spectrum_db=()),
    "Its base voice, unchanged": lambda voice: Voice(id="base", base=voice.base),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--group", choices=("old", "young"), default="old")
    parser.add_argument("--matched-only", action="store_true")
    args = parser.parse_args()
    directory = args.data / "old-and-young-voices"
    table = read_table(directory / "manifest.csv", ["path", "group", "sex"])
    rows = [row for row in table if row["group"] == args.group]
    first_halves, second_halves = zip(
        *(np.array_split(read_audio(directory / row["path"]), 2) for row in rows), strict=True
    )

    voices, times = [], []
    for row, samples in zip(rows, first_halves, strict=True):
        started = time.process_time()
        consent = Consent.record_now("the benchmark")
        voices.append(match_voice([samples], (), row["sex"], patients=("public",), consent=consent))
        times.append(time.process_time() - started)
    print(f"Core-seconds a voice: median {np.median(times):.1f}, first {times[0]:.1f}")

    encoder = VoiceEncoder("cpu", verbose=False)

    def embed_recordings(recordings):
        levelled = (samples * (0.05 / samples.std()) for samples in recordings)
        return np.array(
            [encoder.embed_utterance(preprocess_wav(recording)) for recording in levelled]
        )

    enrolled, real_pitch = embed_recordings(second_halves), list(map(measure_pitch, second_halves))

    def print_row(name, recordings):
        similarity = embed_recordings(recordings) @ enrolled.T
        ranks = (similarity >= np.diag(similarity)[:, None]).sum(axis=1)
        pitch_errors = 12 * np.log2(
            np.divide([measure_pitch(recording) for recording in recordings], real_pitch)
        )
        print(
            f"| {name} | {(ranks == 1).sum()} | {(ranks <= 3).sum()} | "
            f"{np.diag(similarity).mean():.2f} | {np.median(np.abs(pitch_errors)):.1f} |"
        )

    print(f"| Of {len(rows)} | First | Top three | Cosine | Pitch error (semitones) |")
    print_row("The real first half", first_halves)
    for name, change in list(VARIANTS.items())[: 1 if args.matched_only else None]:
        print_row(name, [speak_text(TEXT, change(voice)).samples for voice in voices])


if __name__ == "__main__":
    main()
