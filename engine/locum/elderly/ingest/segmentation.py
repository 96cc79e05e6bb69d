"""Voice activity detection, and segmentation of long recordings to fit Whisper's window.

The audio is split at pauses before the text is aligned, so no boundary depends on ASR timestamps.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby, pairwise
from operator import add
from statistics import median

import numpy as np

from locum.elderly.ingest.alignment import TokenSpan, TranscriptAligner
from locum.records.voice import SAMPLE_RATE, Language, Samples
from locum.running.events import Job
from locum_models.progress import Progress
from locum_models.whisper import WINDOW_SECONDS

_FRAME_SAMPLES = SAMPLE_RATE // 50
_MIN_RMS = 10 ** (-66 / 20)
_MIN_DYNAMIC_RANGE = 10 ** (20 / 20)
_MARGIN_SAMPLES = SAMPLE_RATE // 4  # the VAD is late on soft onsets and early on weak endings
_MIN_REGION_SAMPLES, _MAX_REGION_SAMPLES = 1.5 * SAMPLE_RATE, 10 * SAMPLE_RATE
# A short pause ends a region of the minimum length, and a long pause ends any region.
_SHORT_PAUSE_SAMPLES, _LONG_PAUSE_SAMPLES = 0.45 * SAMPLE_RATE, 2 * SAMPLE_RATE
_MAX_SEGMENT_SECONDS = 25
_SPEAKING_RATE_RANGE = (0.6, 1.7)
"""Relative to the recording's median. Outside it, some speech lacks text or the reverse."""


@dataclass(frozen=True)
class SpeechRegion:
    """A range of samples between two pauses. Adding a later region extends it to that one's end."""

    start: int
    end: int
    speech_sample_count: int

    def __add__(self, later: "SpeechRegion") -> "SpeechRegion":
        speech_sample_count = self.speech_sample_count + later.speech_sample_count
        return SpeechRegion(self.start, later.end, speech_sample_count)

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / SAMPLE_RATE


@dataclass(frozen=True)
class Segment:
    """A range of samples and its text, which is an unverified ASR hypothesis if `draft`."""

    start: int
    end: int
    text: str
    draft: bool = False


@dataclass
class _Alignment:
    region: SpeechRegion
    span: TokenSpan | None
    hypothesis: str = ""


def has_speech(samples: Samples) -> bool:
    """Test `samples` by dynamic range, which hum lacks, and if that fails by the slower VAD."""
    frames = samples[: len(samples) // _FRAME_SAMPLES * _FRAME_SAMPLES].reshape(-1, _FRAME_SAMPLES)
    if len(frames) < 5 or (levels := frames.std(axis=1)).max() < _MIN_RMS:
        return False
    low, high = np.percentile(levels, (10, 85))
    return bool(high > _MIN_DYNAMIC_RANGE * max(low, _MIN_RMS) or detect_speech_intervals(samples))


def detect_speech_intervals(samples: Samples) -> list[tuple[int, int]]:
    """Return the start and end index of each interval of speech in `samples`, in time order."""
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    options = VadOptions(
        threshold=0.35,
        min_silence_duration_ms=200,
        speech_pad_ms=0,
        max_speech_duration_s=WINDOW_SECONDS - 1,
    )
    peak = max(float(samples.max()), -float(samples.min()), _MIN_RMS)
    intervals = get_speech_timestamps(samples / peak if peak < 0.1 else samples, options)
    return [(int(interval["start"]), int(interval["end"])) for interval in intervals]


def iter_regions(intervals: Sequence[tuple[int, int]], sample_count: int) -> Iterator[SpeechRegion]:
    """Group `intervals` into about a sentence each, because Whisper may omit one of several."""
    pauses = [after[0] - before[1] for before, after in pairwise(intervals)] + [2 * sample_count]
    first = 0
    while first < len(intervals):
        start, last = intervals[first][0], first
        while True:
            is_long = intervals[last][1] - start >= _MIN_REGION_SAMPLES
            if pauses[last] >= (_SHORT_PAUSE_SAMPLES if is_long else _LONG_PAUSE_SAMPLES):
                break
            if last + 1 == len(intervals) or intervals[last + 1][1] - start > _MAX_REGION_SAMPLES:
                last = max(range(last, first - 1, -1), key=pauses.__getitem__)
                break
            last += 1
        yield SpeechRegion(
            max(0, start - min(_MARGIN_SAMPLES, pauses[first - 1] // 2)),
            min(sample_count, intervals[last][1] + min(_MARGIN_SAMPLES, pauses[last] // 2)),
            sum(end - begin for begin, end in intervals[first : last + 1]),
        )
        first = last + 1


def segment_recording(
    samples: Samples, text: str, language: Language, transcribe: Callable[[Samples], str]
) -> Job[list[Segment]]:
    """Return the segments of `samples` that align with `text`, or ASR drafts if it is empty."""
    aligner, previous, items = TranscriptAligner(text, language), None, []
    seconds = len(samples) // SAMPLE_RATE
    for region in iter_regions(detect_speech_intervals(samples), len(samples)):
        yield Progress("Cutting a long recording", region.start // SAMPLE_RATE, seconds)
        hypothesis = transcribe(samples[region.start : region.end])
        items.append(_Alignment(region, aligner.find_span(hypothesis, previous), hypothesis))
        previous = items[-1].span or previous
    if not text:
        drafts = [(item.region, item.hypothesis) for item in items if item.hypothesis]
        return [Segment(region.start, region.end, draft, draft=True) for region, draft in drafts]
    if previous is None:
        return []
    items = list(_fill_gaps(items, aligner))
    for left, right in pairwise(items):
        if left.span and right.span:
            left.span, right.span = aligner.close_gap(left.span, right.span)
    return list(_filter_segments(_merge_clauses(items, aligner), aligner))


def _fill_gaps(items: list[_Alignment], aligner: TranscriptAligner) -> Iterator[_Alignment]:
    """Merge each run of unaligned regions, and align it with the text between its neighbours."""
    spans, end = [None, *(item.span for item in items), None], 0
    for is_unaligned, group in groupby(items, key=lambda item: item.span is None):
        run = list(group)
        start, end = end, end + len(run)
        if is_unaligned:
            region, span = reduce(add, (item.region for item in run)), None
            if region.seconds <= _MAX_SEGMENT_SECONDS:
                hypotheses = [item.hypothesis for item in run]
                span = aligner.align_gap(spans[start], spans[end + 1], hypotheses)
            run = [_Alignment(region, span)]
        yield from run


def _merge_clauses(items: list[_Alignment], aligner: TranscriptAligner) -> list[_Alignment]:
    """Merge neighbours that were split inside a clause, where a boundary is least certain."""
    merged = items[:1]
    for item in items[1:]:
        left, right, region = merged[-1].span, item.span, merged[-1].region + item.region
        is_adjacent = left and right and left.end == right.start
        is_mergeable = is_adjacent and region.seconds <= _MAX_SEGMENT_SECONDS
        if left and right and is_mergeable and not aligner.is_clause_boundary(left.end):
            span = TokenSpan(left.start, right.end, left.hypothesis + right.hypothesis)
            merged[-1] = _Alignment(region, span)
        else:
            merged.append(item)
    return merged


def _filter_segments(items: list[_Alignment], aligner: TranscriptAligner) -> Iterator[Segment]:
    """Require a plausible speaking rate, and edges that match or that touch an adjacent span."""
    rates = {
        index: len(aligner.get_letters(item.span)) / item.region.speech_sample_count
        for index, item in enumerate(items)
        if item.span
    }
    min_rate, max_rate = _SPEAKING_RATE_RANGE
    median_rate, spans = median(rates.values()), [None, *(item.span for item in items), None]
    for index, item in enumerate(items):
        left, span, right = spans[index : index + 3]
        if (
            span
            and min_rate <= rates[index] / median_rate <= max_rate
            and ((left and left.end == span.start) or aligner.matches_edge(span, at_start=True))
            and ((right and right.start == span.end) or aligner.matches_edge(span, at_start=False))
        ):
            yield Segment(item.region.start, item.region.end, aligner.get_text(span))
