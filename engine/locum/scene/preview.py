"""In-memory audio for playback: a few turns in a room, and one speaker in isolation."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from locum.records.room import Channel, Room
from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip
from locum.scene import codecs
from locum.scene.mixing import Chunk, Spatializer, generate_room_noise, mix_streams
from locum.scene.rir import compute_decay_curve, compute_patient_rir, measure_rt60

_GAP = SAMPLE_RATE // 4
_CURVE_STEP = SAMPLE_RATE // 500


@dataclass(frozen=True)
class RoomPreview:
    """The same speech as two encoded audio files."""

    dry: bytes
    """The TTS output, at the level of `wet`."""
    wet: bytes
    """With the room's reverberation, levels, noise and channel."""


@dataclass(frozen=True)
class Decay:
    """The RT60 and the energy decay curve from the patient's seat to the microphone."""

    rt60_s: float
    seconds: NDArray[np.float64]
    level_db: NDArray[np.float64]


def measure_decay(room: Room) -> Decay:
    """Measure the decay of `room`, with a curve point every 2 ms."""
    response = compute_patient_rir(room)
    curve = compute_decay_curve(response)[::_CURVE_STEP]
    return Decay(measure_rt60(response), np.arange(len(curve)) * _CURVE_STEP / SAMPLE_RATE, curve)


def render_preview(visit: Visit, clips: Sequence[Clip], room: Room) -> RoomPreview:
    """Render `clips` in sequence, dry and as `render_visit` would process them in `room`."""
    spatializer = Spatializer(visit, clips, room, stereo=False)
    dry: list[list[Chunk]] = []
    wet: list[Iterator[Chunk]] = []
    start = _GAP
    for turn, clip in zip(visit.turns, clips, strict=True):
        dry.append([(start, spatializer.normalize_dry(turn.speaker, clip.samples))])
        wet.append(spatializer.render_speech(turn.speaker, [(start, clip.samples)]))
        start += len(clip.samples) + _GAP
    shape = (1, start + round(min(measure_rt60(compute_patient_rir(room)), 2) * SAMPLE_RATE))
    wet.append(generate_room_noise(room, shape, visit.seed))
    dry_file, wet_file = io.BytesIO(), io.BytesIO()
    codecs.encode_limited(dry_file, mix_streams(dry, *shape), shape, Channel())
    codecs.encode_limited(wet_file, mix_streams(wet, *shape), shape, room.channel)
    return RoomPreview(dry_file.getvalue(), wet_file.getvalue())


def render_solo(visit: Visit, clips: Sequence[Clip], speaker: str) -> bytes:
    """Return a FLAC file of only the reverberant speech of `speaker` in the rendered `visit`."""
    assert visit.room
    assert visit.audio
    stereo = visit.audio.channels == 2
    chunks: list[Chunk] = []
    for turn, clip in zip(visit.turns, clips, strict=True):
        if turn.speaker == speaker:
            chunks += _align_to_labels(turn, clip)
    speech = Spatializer(visit, clips, visit.room, stereo).render_speech(speaker, chunks)
    shape = (visit.audio.channels, round(visit.audio.duration * SAMPLE_RATE))
    # Limiting by gain would take a second pass, and peaks this high are rare.
    blocks = (np.clip(block, -1, 1) for block in mix_streams([speech], *shape))
    codecs.encode_blocks(file := io.BytesIO(), blocks, shape[0], Channel())
    return file.getvalue()


def _align_to_labels(turn: Turn, clip: Clip) -> Iterator[Chunk]:
    """Position `clip` at the word times of `turn`, cut wherever a pause was extended.

    The labels record what was sampled: the timing and sound assets may have changed since.
    """
    words = clip.words
    shifts = [
        round(label.start * SAMPLE_RATE) - word.start
        for label, word in zip(turn.words or (), words, strict=True)
    ]
    rounding = SAMPLE_RATE // 500
    cut_indices = [n for n in range(1, len(words)) if shifts[n] - shifts[n - 1] > rounding]
    cuts = [0, *((words[n - 1].end + words[n].start) // 2 for n in cut_indices), len(clip.samples)]
    first_words = [0, *cut_indices] if words else []
    for first, (start, end) in zip(first_words, pairwise(cuts), strict=False):
        yield start + shifts[first], clip.samples[start:end]
