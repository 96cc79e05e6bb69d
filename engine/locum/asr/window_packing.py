"""Transcription in packed windows, since Whisper processes 30 seconds for a clip of any length."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip, Samples
from locum.running.events import Job
from locum.speech.scoring import WordErrors, count_segment_word_errors
from locum_models.progress import Progress
from locum_models.whisper import WINDOW_SECONDS, Recogniser

_GAP = SAMPLE_RATE // 2
_MIN_WINDOW_SECONDS = 20
_PAUSE_SECONDS = 0.15

Span = tuple[int, int]


def score_clips(clips: Sequence[Clip], recognizer: Recogniser, stage: str) -> Job[list[WordErrors]]:
    """Return the word errors of each of the dry `clips`, reporting progress as `stage`."""
    hypothesis = yield from transcribe_packed(*concatenate_clips(clips), recognizer, stage)
    references = [_format_reference(clip) for clip in clips]
    return count_segment_word_errors(references, hypothesis, recognizer.directory) if clips else []


def concatenate_clips(clips: Sequence[Clip]) -> tuple[Samples, list[Span]]:
    """Join `clips` with 0.5 s gaps. Return the samples and each word's span in them."""
    chunks, spans, length = [np.zeros(_GAP, np.float32)], [], _GAP
    for clip in (clip for clip in clips if clip.words):
        spans += [(length + word.start, length + word.end) for word in clip.words]
        chunks += [clip.samples, chunks[0]]
        length += len(clip.samples) + _GAP
    return np.concatenate(chunks), spans


def score_recording(visit: Visit, samples: Samples, recognizer: Recogniser) -> Job[WordErrors]:
    """Count word errors in the rendered `samples`. Overlapping speech is ordered by its start."""
    segments: list[tuple[float, list[str]]] = []
    spans = []
    for turn in visit.turns:
        last_end = -1.0
        for word in turn.words or ():
            if word.start - last_end >= _PAUSE_SECONDS:
                segments.append((word.start, []))
            segments[-1][1].append(word.word)
            spans.append((round(word.start * SAMPLE_RATE), round(word.end * SAMPLE_RATE)))
            last_end = word.end
    stage = "Hearing the finished audio"
    hypothesis = yield from transcribe_packed(samples, spans, recognizer, stage)
    reference = ", ".join(" ".join(words) for _, words in sorted(segments))
    return count_segment_word_errors([reference], hypothesis, recognizer.directory)[0]


def transcribe_packed(
    samples: Samples, word_spans: Sequence[Span], recognizer: Recogniser, stage: str
) -> Job[str]:
    """Transcribe `samples` in windows cut between `word_spans`, reporting progress as `stage`."""
    edges = find_window_edges(word_spans, len(samples))
    windows = [samples[start:end] for start, end in pairwise(edges)]
    texts = []
    yield Progress(stage, 0, len(windows))
    for text in recognizer.transcribe_windows(windows):
        texts.append(text)
        yield Progress(stage, len(texts), len(windows))
    return " ".join(texts)


def find_window_edges(word_spans: Sequence[Span], length: int) -> list[int]:
    """Return window edges for `length` samples, each in the widest silence near the size limit."""
    gaps, covered_end = [], 0
    for start, end in sorted(word_spans):
        if start >= covered_end:
            gaps.append(((covered_end + start) // 2, start - covered_end))
        covered_end = max(covered_end, end)
    midpoints = [midpoint for midpoint, _ in gaps]
    edges = [0]
    while (limit := edges[-1] + WINDOW_SECONDS * SAMPLE_RATE) < length:
        earliest = edges[-1] + _MIN_WINDOW_SECONDS * SAMPLE_RATE
        candidates = gaps[bisect_right(midpoints, earliest) : bisect_right(midpoints, limit)]
        edges.append(max(reversed(candidates), key=lambda gap: gap[1], default=(limit, 0))[0])
    return [*edges, length]


def _format_reference(clip: Clip) -> str:
    next_starts = [word.start for word in clip.words[1:]] + [0]
    return " ".join(
        word.word + "," * (start > word.end)
        for word, start in zip(clip.words, next_starts, strict=False)
    )
