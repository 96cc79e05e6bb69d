"""The timeline of a visit: the start of each turn and sound, in samples, and their labels.

Gaps are a stratified sample of the measured distribution, assigned to speaker changes within their
constraints. A visit with many questions, whose answers cannot start early, therefore still overlaps
as often as real conversation.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from locum.records.room import Room, SoundEvent
from locum.records.seeds import choose_option, create_rng
from locum.records.turn import Turn, Word
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip
from locum.scene import turn_layout
from locum.scene.mixing import Chunk
from locum.scene.sound_classes import load_sound_classes
from locum.scene.sound_events import SOUND_PADDING, Sound, build_cues, sample_ambient_sounds
from locum.scene.turn_layout import TurnLayout, count_masked_words, find_pauses, find_question_end
from locum.scene.turn_timing import TurnTiming, interpolate_quantiles, load_timing

MARGIN = SAMPLE_RATE * 3 // 4
"""Room tone at each end of a recording."""
_MIN_GAP = SAMPLE_RATE // 10  # between one speaker's turns, and around a backchannel
_EDGE_OVERLAP = SAMPLE_RATE // 4  # about a syllable
_MAX_OVERLAP_RATIO = 0.6
_SWAP_ATTEMPTS = 40

_Transition = tuple[TurnLayout, TurnLayout, int, float]
"""A change of speaker: the two turns, and the minimum and maximum gap between them."""


@dataclass(frozen=True)
class Arrangement:
    """A visit's dry speech and sounds, positioned on a timeline of `length` samples."""

    visit: Visit
    """With the times of its turns, words and events."""
    speech: dict[str, list[Chunk]]
    """The dry audio by speaker ID."""
    sounds: list[tuple[int, Sound]]
    length: int


def arrange_visit(
    visit: Visit, clips: Sequence[Clip], room: Room, sounds: bool = True
) -> Arrangement:
    """Sample every time in `visit`: gaps, pauses and, if `sounds`, sound events."""
    timing, classes = load_timing(), load_sound_classes() if sounds else {}
    cues = [build_cues(visit, index, clip, room, classes) for index, clip in enumerate(clips)]
    layouts = []
    for index, clip in enumerate(clips):
        reservations = [cue.reservation for cue in cues[index]]
        rng = create_rng(visit.seed, "pauses", index)
        layouts.append(turn_layout.build_turn_layout(clip, reservations, timing, rng))
    # A planted fact is ground truth only if no other speech masks it.
    facts = visit.case.facts if visit.case else ()
    protected = {fact.turn for fact in facts if fact.turn is not None}
    rng = create_rng(visit.seed, "timeline")
    starts, length = _Scheduler(visit.turns, layouts, protected, timing, rng).schedule_turns()

    turns = []
    speech: dict[str, list[Chunk]] = {speaker.id: [] for speaker in visit.speakers}
    timed_sounds: list[tuple[int, Sound]] = []
    for turn, start, layout, turn_cues in zip(visit.turns, starts, layouts, cues, strict=True):
        turns.append(_label_turn(turn, layout, start))
        speech[turn.speaker] += [(start + offset, samples) for offset, samples in layout.chunks]
        for offset, cue in zip(layout.reservation_starts, turn_cues, strict=True):
            timed_sounds.append((start + offset + SOUND_PADDING, cue.sound))
    for chunks in speech.values():
        chunks.sort(key=lambda chunk: chunk[0])
    visit = visit.replace(turns=turns)

    for start, sound in timed_sounds:
        length = max(length, start + len(sound.samples) + MARGIN)
    length += -length % (SAMPLE_RATE // 50)  # whole frames, at any rate and in any codec
    if sounds and turns:
        timed_sounds += sample_ambient_sounds(visit, length, timed_sounds, room, classes)
    timed_sounds.sort(key=lambda item: item[0])
    events = [_build_event(start, sound) for start, sound in timed_sounds]
    return Arrangement(visit.replace(events=events), speech, timed_sounds, length)


@dataclass(frozen=True)
class _Scheduler:
    """Samples turn starts. `protected` turns are overlapped only at their edges and pauses."""

    turns: Sequence[Turn]
    layouts: Sequence[TurnLayout]
    protected: Collection[int]
    timing: TurnTiming
    rng: np.random.Generator

    def schedule_turns(self) -> tuple[list[int], int]:
        """Return the start of each turn's first word, and the total length, in samples."""
        offsets = self._schedule_backchannels()
        gaps = self._sample_gaps(offsets)
        starts: list[int] = []
        earliest: dict[str, int] = {}
        floor_start, floor_end, end = 0, MARGIN, MARGIN
        for index, (turn, layout) in enumerate(zip(self.turns, self.layouts, strict=True)):
            start = floor_start + offsets[index] if index in offsets else floor_end + gaps[index]
            # A speaker's turns never overlap each other, and turns start in dialogue order.
            start = max(start, earliest.get(turn.speaker, 0) + layout.lead, *starts[-1:])
            starts.append(start)
            turn_end = start + layout.length + layout.trail
            earliest[turn.speaker] = turn_end + _MIN_GAP
            end = max(end, turn_end)
            if index not in offsets:
                floor_start, floor_end = start, end
        return starts, end + MARGIN

    def _schedule_backchannels(self) -> dict[int, int]:
        """Return each backchannel's offset in its host turn. One that cannot fit is omitted."""
        offsets: dict[int, int] = {}
        host, earliest = -1, 0
        for index, (turn, layout) in enumerate(zip(self.turns, self.layouts, strict=True)):
            options: list[int] = []
            if turn.entry == "backchannel" and host >= 0 and layout.words and not layout.lead:
                words = self.layouts[host].words if self.turns[host].speaker != turn.speaker else ()
                latest = self.layouts[host].length - layout.length - layout.trail - _MIN_GAP
                pauses = (words[i - 1].end + _MIN_GAP // 2 for i in find_pauses(words))
                options = [offset for offset in pauses if earliest <= offset <= latest]
                if not options and host not in self.protected:
                    options = [w.end for w in words if max(earliest, latest / 2) <= w.end <= latest]
            if options:
                pending = list(takewhile(lambda t: t.entry == "backchannel", self.turns[index:]))
                option_count = math.ceil(len(options) / len(pending))
                offsets[index] = choose_option(self.rng, options[:option_count])
                earliest = offsets[index] + layout.length + layout.trail + _MIN_GAP
            else:
                host, earliest = index, find_question_end(turn.text, layout)
        return offsets

    def _sample_gaps(self, backchannels: dict[int, int]) -> dict[int, int]:
        """Return the floor-transfer offset of each turn that is not among `backchannels`."""
        gaps: dict[int, int] = {}
        transitions: dict[int, _Transition] = {}
        last = None
        for index, (turn, layout) in enumerate(zip(self.turns, self.layouts, strict=True)):
            if index in backchannels:
                continue
            min_gap = layout.lead
            if turn.entry == "after-silence":
                silence_s = self.rng.uniform(*self.timing.examination_s)
                min_gap = max(min_gap, round(silence_s * SAMPLE_RATE))
            if last is None or not layout.words:
                gaps[index] = min_gap
            elif self.turns[last].speaker == turn.speaker or not self.layouts[last].words:
                pause_s = interpolate_quantiles(self.timing.pause_s, self.rng.random(1))[0]
                gaps[index] = max(min_gap, round(pause_s * SAMPLE_RATE))
            else:
                previous = self.layouts[last]
                earliest = find_question_end(self.turns[last].text, previous)
                if (offset := backchannels.get(index - 1)) is not None:
                    earliest = max(earliest, offset + self.layouts[index - 1].length + _MIN_GAP)
                max_overlap = int(_MAX_OVERLAP_RATIO * min(previous.length, layout.length))
                overlap = min(previous.length - earliest, max_overlap)
                if index in self.protected or last in self.protected:
                    overlap = min(overlap, _EDGE_OVERLAP)
                min_gap = min_gap or -overlap
                max_gap = max(min_gap, -_EDGE_OVERLAP) if turn.entry == "interruption" else math.inf
                transitions[index] = (previous, layout, min_gap, max_gap)
            last = index
        assigned = self._assign_gaps(transitions)
        self._swap_gaps(assigned, transitions)
        return gaps | assigned

    def _assign_gaps(self, transitions: dict[int, _Transition]) -> dict[int, int]:
        """Assign a stratified sample of gaps, to the most constrained transitions first."""
        count = len(transitions)
        probabilities = (np.arange(count) + self.rng.random(count)) / max(count, 1)
        seconds = interpolate_quantiles(self.timing.gap_s, probabilities)
        pool = np.round(seconds * SAMPLE_RATE).astype(int).tolist()
        gaps = {}
        bounds = {index: transition[2:] for index, transition in transitions.items()}
        for index in sorted(bounds, key=lambda i: (bounds[i][1], -bounds[i][0])):
            min_gap, max_gap = bounds[index]
            first, stop = bisect_left(pool, min_gap), bisect_right(pool, max_gap)
            pool_index = int(self.rng.integers(first, stop)) if first < stop else max(first - 1, 0)
            gaps[index] = int(min(max(pool.pop(pool_index), min_gap), max_gap))
        return gaps

    def _swap_gaps(self, gaps: dict[int, int], transitions: dict[int, _Transition]) -> None:
        """Move overlaps to where they mask fewer words: speakers enter on a pause or an "um"."""

        def compute_cost(index: int, gap: int) -> float:
            previous, following, min_gap, max_gap = transitions[index]
            is_allowed = min_gap <= gap <= max_gap
            return count_masked_words(previous, following, gap) if is_allowed else math.inf

        indices = list(gaps)
        for i in sorted(indices, key=gaps.__getitem__):
            for j in self.rng.choice(indices, _SWAP_ATTEMPTS).tolist() if gaps[i] < 0 else ():
                cost = compute_cost(i, gaps[i]) + compute_cost(j, gaps[j])
                if compute_cost(i, gaps[j]) + compute_cost(j, gaps[i]) < cost:
                    gaps[i], gaps[j] = gaps[j], gaps[i]


def _label_turn(turn: Turn, layout: TurnLayout, start: int) -> Turn:
    words = [
        Word(
            word=word.word,
            start=_to_seconds(start + word.start),
            end=_to_seconds(start + word.end),
            written=word.written if word.written and word.written != word.word else None,
        )
        for word in layout.words
    ]
    end = start + layout.length
    return turn.replace(start=_to_seconds(start), end=_to_seconds(end), words=words)


def _build_event(start: int, sound: Sound) -> SoundEvent:
    return SoundEvent(
        label=sound.label,
        start=_to_seconds(start),
        end=_to_seconds(start + len(sound.samples)),
        place=sound.location,
        speaker=sound.speaker,
    )


def _to_seconds(sample: int) -> float:
    return round(sample / SAMPLE_RATE, 3)
