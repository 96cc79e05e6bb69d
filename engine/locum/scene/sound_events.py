"""Sound events of a visit: those that its turns cue, and ambient ones of its steps and room."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from numpy.random import Generator

from locum.records.room import Room, SoundPosition
from locum.records.seeds import choose_option, create_rng
from locum.records.turn import Role, Speaker, Step
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip, Samples
from locum.scene.sound_classes import SoundClass, classify_direction
from locum.scene.sound_synthesis import sample_sound
from locum.scene.turn_layout import Reservation

SOUND_PADDING = SAMPLE_RATE // 8  # silence before and after a sound
_MAX_LEAD = SAMPLE_RATE // 2
_ROOM_SOUND_PROBABILITY = 0.35
_MAX_ATTEMPTS = 30


@dataclass(frozen=True)
class Sound:
    """One dry instance of the sound class `label`."""

    label: str
    samples: Samples
    location: SoundPosition | Role
    speaker: str | None
    """The speaker's ID, for a vocal sound."""


@dataclass(frozen=True)
class Cue:
    """A sound that a turn requests, and the time that is reserved for it."""

    sound: Sound
    reservation: Reservation


def build_cues(
    visit: Visit, index: int, clip: Clip, room: Room, classes: Mapping[str, SoundClass]
) -> list[Cue]:
    """Synthesize the sounds that turn `index` cues. Names that match no class are ignored."""
    turn = visit.turns[index]
    rng = create_rng(visit.seed, "cues", index)
    planned = [(label, 0) for label in turn.sounds or ()]
    directed = [(classify_direction(text, classes) or "", n) for text, n in clip.directions]
    requested = [
        (label, offset)
        for label, offset in planned + [cue for cue in directed if cue not in planned]
        if label in classes and not (room.remote and classes[label].in_person)
    ]
    cues = []
    for number, (label, offset) in enumerate(requested, 1):
        speaker = visit.get_speaker(turn.speaker)
        if turn.entry == "after-silence" and (label, offset) in planned:
            # A cough or a deep breath during an examination is the patient's.
            speaker = next((s for s in visit.speakers if s.role == "patient"), speaker)
        sound = _build_sound(label, classes[label], speaker, rng)
        reserved = len(sound.samples) + 2 * SOUND_PADDING
        next_offset = requested[number][1] if number < len(requested) else None
        if not sound.speaker and next_offset != offset and turn.entry != "after-silence":
            reserved = min(reserved, _MAX_LEAD)  # speech continues over typing or sitting down
        cues.append(Cue(sound, Reservation(offset, reserved)))
    return cues


def sample_ambient_sounds(
    visit: Visit,
    length: int,
    cued: Sequence[tuple[int, Sound]],
    room: Room,
    classes: Mapping[str, SoundClass],
) -> list[tuple[int, Sound]]:
    """Sample (start, sound) pairs over `length` samples, up to the room's rate including `cued`.

    The turns of `visit` must have times. No sampled sound overlaps another sound.
    """
    rng = create_rng(visit.seed, "sounds")
    occupied = _SpanIndex([(start, start + len(sound.samples)) for start, sound in cued])
    speech: dict[str, list[tuple[int, int]]] = {speaker.id: [] for speaker in visit.speakers}
    for turn in visit.turns:
        if turn.start is not None and turn.end is not None:
            span = (round(turn.start * SAMPLE_RATE), round(turn.end * SAMPLE_RATE))
            speech[turn.speaker].append(span)
    speech_spans = {name: _SpanIndex(spans) for name, spans in speech.items()}
    speaker_weights = [3 if speaker.role == "patient" else 1 for speaker in visit.speakers]
    turn_starts = [(turn.start or 0) * SAMPLE_RATE for turn in visit.turns]
    count = max(0, round(room.sounds_per_minute * length / SAMPLE_RATE / 60) - len(cued))

    events: list[tuple[int, Sound]] = []
    earliest = 0
    for stratum in range(count):  # stratified, so that the sounds do not cluster
        first, stop = max(length * stratum // count, earliest), length * (stratum + 1) // count
        for _ in range(_MAX_ATTEMPTS if first < stop else 0):
            start = int(rng.integers(first, stop))
            turn = visit.turns[max(bisect_right(turn_starts, start) - 1, 0)]
            step = turn.step or _infer_step(start / length)
            if not (weights := _sample_weights(step, room, classes, rng)):
                continue
            label = choose_option(rng, list(weights), list(weights.values()))
            speaker = choose_option(rng, visit.speakers, speaker_weights)
            sound = _build_sound(label, classes[label], speaker, rng)
            span = (start - SOUND_PADDING, start + len(sound.samples) + SOUND_PADDING)
            overlaps_speech = sound.speaker and speech_spans[sound.speaker].has_overlap(*span)
            if span[1] <= length and not occupied.has_overlap(*span) and not overlaps_speech:
                events.append((start, sound))
                earliest = span[1]
                break
    return events


def _build_sound(label: str, sound_class: SoundClass, speaker: Speaker, rng: Generator) -> Sound:
    samples = sample_sound(label, sound_class, rng, speaker.persona.gender == "female")
    if sound_class.at == "mouth":
        return Sound(label, samples, speaker.role, speaker.id)
    return Sound(label, samples, sound_class.at, None)


def _sample_weights(
    step: Step, room: Room, classes: Mapping[str, SoundClass], rng: Generator
) -> dict[str, float]:
    """Return the class weights of `room` or of `step`. A weight of 0 in `room` excludes a class."""
    weights = {label: sound.steps.get(step, 0) for label, sound in classes.items()}
    if any(room.sounds.values()) and rng.random() < _ROOM_SOUND_PROBABILITY:
        weights = room.sounds
    locations = {"mouth", *room.places, *room.seats}
    return {
        label: weight
        for label, weight in weights.items()
        if weight
        and room.sounds.get(label) != 0
        and classes[label].at in locations
        and not (room.remote and classes[label].in_person)
    }


def _infer_step(progress: float) -> Step:
    """Infer a step for an imported dialogue. Never an examination, as it may have had none."""
    if progress < 0.04:
        return "greeting"
    return "history" if progress < 0.7 else "plan" if progress < 0.96 else "goodbye"


class _SpanIndex:
    def __init__(self, spans: list[tuple[int, int]]) -> None:
        self._starts = sorted(start for start, _ in spans)
        self._max_ends = list(accumulate((end for _, end in sorted(spans)), max))

    def has_overlap(self, start: int, end: int) -> bool:
        before = bisect_left(self._starts, end)
        return before > 0 and self._max_ends[before - 1] > start
