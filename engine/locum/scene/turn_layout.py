"""The layout of one turn in samples: its clip, cut apart for longer pauses and for cued sounds."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, takewhile

import numpy as np
from numpy.random import Generator

from locum.records.voice import SAMPLE_RATE, Clip, ClipWord, Samples
from locum.scene.turn_timing import MIN_PAUSE_S, TurnTiming, interpolate_quantiles

_QUIET_WINDOW = 80
_HESITATIONS = {"um", "uh", "er", "erm", "ah", "mm", "hmm"}


@dataclass(frozen=True)
class Reservation:
    """An interval of `length` samples that is kept free of speech for a sound."""

    offset: int
    """The sample index in the clip. The reservation is inserted at the nearest word boundary."""
    length: int


@dataclass(frozen=True)
class TurnLayout:
    """A turn's audio and words. Time 0 is its first word's start; earlier times are negative."""

    chunks: tuple[tuple[int, Samples], ...]
    words: tuple[ClipWord, ...]
    reservation_starts: tuple[int, ...]
    lead: int
    """Samples reserved before the first word."""
    trail: int
    """Samples reserved after the last word."""

    @property
    def length(self) -> int:
        return self.words[-1].end if self.words else 0


def build_turn_layout(
    clip: Clip, reservations: Sequence[Reservation], timing: TurnTiming, rng: Generator
) -> TurnLayout:
    """Insert `reservations` between the words of `clip`, and extend some pauses by `timing`."""
    words = clip.words
    midpoints = [(word.start + word.end) // 2 for word in words]
    slots = [bisect_right(midpoints, reservation.offset) for reservation in reservations]
    added = _extend_pauses(words, timing, rng)  # slot i lies before word i
    within_slot = []
    for slot, reservation in zip(slots, reservations, strict=True):
        within_slot.append(added[slot])
        added[slot] += reservation.length
    lead, trail = added[0], added[-1] if words else 0

    origin = words[0].start if words else 0
    shifts = list(accumulate(added[1:-1], initial=-origin))
    shifted = tuple(
        replace(word, start=word.start + shift, end=word.end + shift)
        for word, shift in zip(words, shifts, strict=False)
    )
    cut_slots = [slot for slot in range(1, len(words)) if added[slot]]
    cuts = [0, *(_find_cut_point(clip, slot) for slot in cut_slots), len(clip.samples)]
    chunks = tuple(
        (start + shifts[slot], clip.samples[start:end])
        for slot, (start, end) in zip([0, *cut_slots], pairwise(cuts), strict=True)
        if end > start
    )
    starts = tuple(
        (shifted[slot - 1].end if slot else -lead) + offset
        for slot, offset in zip(slots, within_slot, strict=True)
    )
    return TurnLayout(chunks, shifted, starts, lead, trail)


def find_pauses(words: Sequence[ClipWord]) -> list[int]:
    """Return the indices of the `words` that follow a pause."""
    min_length = MIN_PAUSE_S * SAMPLE_RATE
    return [i for i in range(1, len(words)) if words[i].start - words[i - 1].end >= min_length]


def find_question_end(text: str, layout: TurnLayout) -> int:
    """Return the midpoint of the final word of the last question in `text`, or 0 if it has none."""
    final_words = re.findall(r"(\w+)\W*\?", text.casefold())
    if not final_words or not layout.words:
        return 0
    matches = [w for w in layout.words if final_words[-1] in (w.written or w.word).casefold()]
    last = (matches or layout.words)[-1]
    return (last.start + last.end) // 2


def count_masked_words(first: TurnLayout, second: TurnLayout, gap: int) -> int:
    """Count the words, except hesitations, more than a third overlapped at `gap` samples."""
    if gap >= 0:
        return 0
    start = first.length + gap
    ending = takewhile(lambda word: word.end > start, reversed(first.words))
    opening = takewhile(lambda word: word.start < -gap, second.words)
    tail = [(word.start - start, word.end - start, word.word) for word in ending]
    head = [(word.start, word.end, word.word) for word in opening]
    return sum(
        3 * sum(max(0, min(end, b) - max(begin, a)) for a, b, _ in others) > end - begin
        for words, others in ((tail, head), (head, tail))
        for begin, end, word in words
        if word.casefold() not in _HESITATIONS
    )


def _extend_pauses(words: Sequence[ClipWord], timing: TurnTiming, rng: Generator) -> list[int]:
    """Sample an extension per slot, in existing pauses only: other cuts would break intonation."""
    added = [0] * (len(words) + 1)
    if slots := find_pauses(words):
        minutes = (words[-1].end - words[0].start) / SAMPLE_RATE / 60
        count = min(len(slots), rng.poisson(timing.pauses_per_minute * minutes))
        lengths = interpolate_quantiles(timing.pause_s, rng.random(count)) * SAMPLE_RATE
        for slot, length in zip(rng.choice(slots, count, replace=False), lengths, strict=True):
            added[slot] = max(0, round(length) - (words[slot].start - words[slot - 1].end))
    return added


def _find_cut_point(clip: Clip, slot: int) -> int:
    """Return the quietest sample index in the gap before word `slot`."""
    start, end = clip.words[slot - 1].end, clip.words[slot].start
    if end - start <= _QUIET_WINDOW:
        return end
    magnitude = np.convolve(np.abs(clip.samples[start:end]), np.ones(_QUIET_WINDOW), "valid")
    return start + int(np.argmin(magnitude)) + _QUIET_WINDOW // 2
