"""Segmentation accuracy on concatenated real clips, with a whole or a partial transcript."""

import argparse
import functools
import time
from pathlib import Path

import numpy as np

from locum.elderly.ingest.manifests import read_entries
from locum.elderly.ingest.segmentation import detect_speech_intervals, segment_recording
from locum.elderly.settings import ImportOptions
from locum.records.seeds import create_rng
from locum.records.voice import SAMPLE_RATE
from locum.running.events import finish
from locum.speech.scoring import WordErrors, count_errors
from locum.storage.audio_io import read_audio
from locum.text.language_id import detect_language
from locum_models.whisper import Recogniser

SETS = ("common-voice-en", "accented-read-speech", "common-voice-ja", "korean-read-speech")
MARGIN = SAMPLE_RATE // 5
"""Samples kept before and after each clip's speech."""


def concatenate_clips(entries, rng):
    """Join `entries` with pauses of about 0.4 to 1.4 s. Returns the samples and speech spans."""
    parts, spans, length = [], [], 0
    for entry in entries:
        samples = read_audio(entry.path)
        intervals = detect_speech_intervals(samples)
        speech = samples[max(0, intervals[0][0] - MARGIN) : intervals[-1][1] + MARGIN]
        spans.append((length + 2 * MARGIN, length + len(speech) - 2 * MARGIN))
        parts += [0.1 * speech / speech.std(), rng.normal(0, 1e-3, rng.integers(SAMPLE_RATE))]
        length += len(speech) + len(parts[-1])
    return np.concatenate(parts).astype(np.float32), spans


def measure_segmentation(entries, transcribed_indices, samples, spans, language, transcribe):
    """Return table cells. A segment has a reference text only if it holds whole clips, so
    adjacent segments with a boundary inside a clip are scored_count together."""
    text = " ".join(entries[n].text for n in transcribed_indices)
    segments = finish(segment_recording(samples, text, language, transcribe))
    errors, exact_count, scored_count, group = WordErrors(), 0, 0, []

    def is_inside_clip(edge):
        return any(start < edge < end for start, end in spans)

    for segment in segments:
        continues_group = (
            group and segment.start - group[-1].end < SAMPLE_RATE and is_inside_clip(group[-1].end)
        )
        group = [*group, segment] if continues_group else [segment]
        first, last = group[0].start, segment.end
        if not is_inside_clip(first) and not is_inside_clip(last):
            references = [
                e.text for e, (a, b) in zip(entries, spans, strict=True) if first < b and a < last
            ]
            group_errors = count_errors(
                " ".join(references), " ".join(segment.text for segment in group), language
            )
            errors, scored_count = errors + group_errors, scored_count + len(group)
            exact_count += len(group) * (group_errors.errors == 0)
    kept = count_errors(" ".join(segment.text for segment in segments), "", language).words
    kept_fraction = kept / count_errors(text, "", language).words
    exact = f"{exact_count} of {scored_count}"
    return f"{kept_fraction:.0%} | {len(segments)} | {exact} | {errors.rate:.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--model", default="whisper-tiny")
    parser.add_argument("--clips", type=int, default=40)
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--split", default="test", help="of a set that has splits")
    args = parser.parse_args()

    print(
        "| Set | Audio (s) | Text | Kept | Pieces | Exact | Errors in the labels | Core-seconds |"
    )
    for name in args.sets:
        rng = create_rng(0, name)
        available = read_entries(args.data / name, ImportOptions())
        available = [entry for entry in available if entry.split in (None, args.split)]
        entries = [available[n] for n in rng.permutation(len(available))[: args.clips]]
        samples, spans = concatenate_clips(entries, rng)
        language = detect_language(entries[0].text)
        recognizer = Recogniser(args.model, language)
        transcribe_cached = functools.cache(
            lambda raw, r=recognizer: r.transcribe(np.frombuffer(raw, "f4"))
        )
        all_indices = range(len(entries))
        # Of every ten sentences, the partial transcript omits three consecutive ones and one other.
        partial = [n for n in all_indices if n % 10 not in (0, 1, 2, 6)]
        for kind, transcribed_indices in (("whole", all_indices), ("partial", partial)):
            start_time = time.process_time()
            row = measure_segmentation(
                entries,
                transcribed_indices,
                samples,
                spans,
                language,
                lambda s, h=transcribe_cached: h(s.tobytes()),
            )
            seconds = time.process_time() - start_time
            print(f"| {name} | {len(samples) / SAMPLE_RATE:.0f} | {kind} | {row} | {seconds:.0f} |")


if __name__ == "__main__":
    main()
