"""Whether the catalogue's voices are distinct, aged ones move as real ones do, and Japanese ones
are understood."""

import argparse
from pathlib import Path

import numpy as np
import parselmouth
from parselmouth.praat import call
from scipy.stats import trim_mean, ttest_ind

from locum.asr.verification import detect_garbled_clips
from locum.records.seeds import create_rng
from locum.records.voice import SAMPLE_RATE
from locum.speech.base_voices import list_base_voices
from locum.speech.casting import (
    aged_voice,
    apply_aging,
    build_catalogue_voice,
    list_catalogue_voices,
)
from locum.speech.features import PITCH_RANGE_HZ, measure_pitch
from locum.speech.frontend.languages import verbalize_text
from locum.speech.scoring import WordErrors, count_errors
from locum.speech.voicing import speak_text
from locum.storage.audio_io import read_audio
from locum.storage.tables import read_table
from locum_models.whisper import Recogniser

SENTENCE = "I was feeling a little dizzy all morning and my arm was sore."
# Two voices of one base are distinct if any of these is exceeded.
SEMITONES, FORMANTS, PACE = 1.0, 0.03, 0.06
STEP_S, SILENCE_DB, MIN_PAUSE_S = 0.01, 25, 0.15
LOG_HERTZ = np.linspace(np.log(300), np.log(5000), 1000)


def compute_envelope(samples):
    """The long-term spectrum of 5 ms windows, too short to show harmonics, on a log axis."""
    spectrogram = parselmouth.Sound(samples, SAMPLE_RATE).to_spectrogram(0.005, 6500)
    level = np.log(np.sqrt(spectrogram.values).mean(axis=1))
    return np.interp(LOG_HERTZ, np.log(spectrogram.ys()[1:]), level[1:])


def estimate_formant_shift(envelope, reference):
    """How far along the log axis a spectrum must slide to fit another, as a log ratio."""
    shifts = np.arange(-0.15, 0.15, 0.002)
    costs = [
        np.var((envelope - np.interp(LOG_HERTZ - s, LOG_HERTZ, reference))[55:-55]) for s in shifts
    ]
    return shifts[np.argmin(costs)]


def count_distinct_voices(args):
    """Measured on the audio: each voice synthesizes one sentence, with the same seed."""
    total = 0
    for base in (base for base in list_base_voices() if base.id not in args.skip):
        reference = compute_envelope(speak_text(SENTENCE, build_catalogue_voice(base)).samples)
        distinct = []
        voices = list_catalogue_voices([base])
        for voice in voices:
            samples = speak_text(SENTENCE, voice.replace(pausing=0)).samples
            frequencies = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(0.01, 55, 420)
            frequencies = frequencies.selected_array["frequency"]
            point = np.array(
                [
                    trim_mean(12 * np.log2(frequencies[frequencies > 0]), 0.2) / SEMITONES,
                    estimate_formant_shift(compute_envelope(samples), reference) / FORMANTS,
                    np.log(len(samples)) / PACE,
                ]
            )
            if all(np.abs(point - other).max() > 1 for other in distinct):
                distinct.append(point)
        print(f"{base.id}: {len(distinct)} of {len(voices)} differ from each other", flush=True)
        total += len(distinct)
    print(f"All: {total}")


def measure_voice(samples, sex):
    """Return Praat's measures of `samples` by row title. The other sex's pitch is NaN."""
    sound, pitch_hz = parselmouth.Sound(samples, SAMPLE_RATE), measure_pitch(samples)
    harmonicity = sound.to_harmonicity_cc(STEP_S, PITCH_RANGE_HZ[0]).values[0]
    pulses = call([sound, sound.to_pitch(STEP_S, *PITCH_RANGE_HZ)], "To PointProcess (cc)")
    shimmer = call([sound, pulses], "Get shimmer (local)", 0, 0, 0.0001, 0.02, 1.3, 1.6)
    level = sound.to_intensity(100, STEP_S).values[0]
    gaps = np.diff(np.flatnonzero(level > np.percentile(level, 99) - SILENCE_DB)) * STEP_S
    pauses = gaps[gaps >= MIN_PAUSE_S]
    return {
        "Seconds of speech": gaps.sum() - pauses.sum(),
        "Pauses": len(pauses),
        "Seconds of pause": pauses.sum(),
        "Women's pitch (Hz)": pitch_hz if sex == "female" else np.nan,
        "Men's pitch (Hz)": pitch_hz if sex == "male" else np.nan,
        "Harmonicity (dB)": harmonicity[harmonicity > -200].mean(),  # -200 marks silence
        "Shimmer (%)": 100 * shimmer,
    }


def measure_aging(args):
    """The same paragraph, read by real old and young speakers and by voices aged 75 and 28."""
    directory = args.data / "old-and-young-voices"
    rows = read_table(directory / "manifest.csv", ["path", "group", "sex", "text"])
    groups = {}
    for row in rows:
        measured = measure_voice(read_audio(directory / row["path"]), row["sex"])
        groups.setdefault(("real", row["group"]), []).append(measured)
    for base in (base for base in list_base_voices() if base.id not in args.skip):
        for group, age in (("young", 28), ("old", 75)):
            voice = apply_aging(
                build_catalogue_voice(base), age, base.gender, create_rng(0, base.id)
            )
            measured = measure_voice(speak_text(rows[0]["text"], voice).samples, base.gender)
            groups.setdefault(("Locum", group), []).append(measured)

    columns = [(source, group) for source in ("real", "Locum") for group in ("young", "old")]
    titles = (f"{source}, {group} ({len(groups[source, group])}) |" for source, group in columns)
    print("| Mean |", *titles, "Real change, 95% interval |")
    for name in groups[columns[0]][0]:
        values = [[measures[name] for measures in groups[column]] for column in columns]
        means, (young, old) = map(np.nanmean, values), values[:2]
        low, high = ttest_ind(old, young, nan_policy="omit").confidence_interval()
        print(f"| {name} |", *(f"{mean:.1f} |" for mean in means), f"{low:+.1f} to {high:+.1f} |")


def measure_japanese_cer(args):
    """Common Voice's sentences as its speakers read them, and as voices aged 78 do."""
    directory = args.data / "common-voice-ja"
    rows = read_table(directory / "manifest.csv", ["path", "text"])[
        args.first : args.first + args.count
    ]
    voices = [aged_voice(78, ("female", "male")[n % 2], n, "ja") for n in range(len(rows))]
    clips = [speak_text(row["text"], voice) for row, voice in zip(rows, voices, strict=True)]
    sources = {
        "Real speakers": [read_audio(directory / row["path"]) for row in rows],
        "Aged voices": [clip.samples for clip in clips],
    }
    recognizer = Recogniser(args.model, "ja")
    gap = np.zeros(SAMPLE_RATE // 2, np.float32)
    print("| Speech | Character errors | In the readings | Characters |")
    for name, recordings in sources.items():
        written = read = WordErrors()
        for start in range(0, len(rows), 4):  # Whisper processes a whole window for any clip
            reference = "".join(row["text"] for row in rows[start : start + 4])
            chunks = [
                chunk for samples in recordings[start : start + 4] for chunk in (gap, samples)
            ]
            hypothesis = recognizer.transcribe(np.concatenate([*chunks, gap]))
            written += count_errors(reference, hypothesis, "ja")
            read += count_errors(
                *(verbalize_text(text, "ja").text for text in (reference, hypothesis)), "ja"
            )
            if args.show:
                print(reference, hypothesis, sep="\n")
        print(f"| {name} | {written.rate:.1%} | {read.rate:.1%} | {written.words} |", flush=True)
    garbled = detect_garbled_clips(clips, Recogniser("whisper-tiny", "ja", beam_size=1))
    print(f"Dropped by whisper-tiny's check: {sum(garbled)} of {len(clips)}")


def main():
    measures = {
        "distinct": count_distinct_voices,
        "ageing": measure_aging,
        "japanese": measure_japanese_cer,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--skip", nargs="*", default=[], help="base voices to leave out")
    parser.add_argument("--model", default="whisper-small", help="transcribes the Japanese")
    parser.add_argument("--first", type=int, default=0, help="the first Japanese sentence to use")
    parser.add_argument("--count", type=int, default=32)
    parser.add_argument("--show", action="store_true", help="print each hypothesis")
    args = parser.parse_args()
    measures[args.measure](args)


if __name__ == "__main__":
    main()
