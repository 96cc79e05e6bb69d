"""Spatialization, background noise, and block-wise mixing in constant memory."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy import fft
from scipy.signal import oaconvolve

from locum.records.room import Point, Room
from locum.records.seeds import create_rng
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip, Samples
from locum.scene.floor_plan import assign_seats
from locum.scene.rir import ImpulseResponse, compute_rir
from locum.scene.sound_classes import Background, load_backgrounds, require_known
from locum.scene.sound_events import Sound
from locum.scene.sound_synthesis import db_to_amplitude, interpolate_spectrum, sample_drift

BLOCK_LENGTH = 10 * SAMPLE_RATE

Chunk = tuple[int, Samples]
"""A start index and its samples. A stream of chunks is sorted by start."""
SPEECH_RMS = 10 ** (-26 / 20)
"""The mean level of all speakers' words: -26 dBFS, as is usual in speech testing."""
_MAX_EXCERPT_LENGTH = 20 * SAMPLE_RATE
_NOISE_LENGTH = 2**17
_FADE_LENGTH = 2**12
_SWELL_STEP = 64


def convolve_chunks(response: ImpulseResponse, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """Convolve `chunks` with `response`, so that the direct sound arrives at each chunk's start."""
    for start, samples in chunks:
        yield start - response.delay, oaconvolve(np.atleast_2d(samples), response.samples, axes=1)


def mix_streams(
    streams: Iterable[Iterable[Chunk]], channels: int, length: int
) -> Iterator[Samples]:
    """Sum `streams` over `length` samples, in blocks of `channels` rows. Mono is broadcast."""
    chunks = heapq.merge(*streams, key=lambda chunk: chunk[0])
    pending = next(chunks, None)
    active: list[Chunk] = []
    for first in range(0, length, BLOCK_LENGTH):
        stop = min(first + BLOCK_LENGTH, length)
        while pending and pending[0] < stop:
            active.append(pending)
            pending = next(chunks, None)
        block = np.zeros((channels, stop - first), np.float32)
        for start, samples in active:
            part = samples[..., max(first - start, 0) : stop - start]
            offset = max(start - first, 0)
            block[:, offset : offset + part.shape[-1]] += part
        active = [chunk for chunk in active if chunk[0] + chunk[1].shape[-1] > stop]
        yield block


class Spatializer:
    """Applies each source's impulse response, scaled to its target level at the microphone."""

    def __init__(self, visit: Visit, clips: Sequence[Clip], room: Room, stereo: bool) -> None:
        self._room, self._stereo = room, stereo
        self._speaker_rirs: dict[str, ImpulseResponse] = {}
        self._dry_rms: dict[str, float] = {}
        self._doctor_gain = self._compute_rir(room.seats["doctor"], "doctor").gain
        seats = assign_seats(room, [speaker.role for speaker in visit.speakers])
        energy = duration = 0.0
        for speaker, seat in zip(visit.speakers, seats, strict=True):
            words = [
                clip.samples[word.start : word.end]
                for turn, clip in zip(visit.turns, clips, strict=True)
                if turn.speaker == speaker.id
                for word in clip.words
            ]
            response = self._compute_rir(seat, speaker.role)
            level = room.levels.get(speaker.role, response.gain / self._doctor_gain)
            self._dry_rms[speaker.id], room_gain = _measure_levels(words, response)
            self._speaker_rirs[speaker.id] = response.apply_gain(level / room_gain)
            length = sum(map(len, words))
            energy, duration = energy + level**2 * length, duration + length
        self._scale = SPEECH_RMS / math.sqrt(energy / duration if energy else 1)

    def render_speech(self, speaker: str, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        """Convert the dry `chunks` of `speaker` to wet speech, independent of their TTS level."""
        gain = self._scale / self._dry_rms[speaker]
        return convolve_chunks(self._speaker_rirs[speaker].apply_gain(gain), chunks)

    def normalize_dry(self, speaker: str, samples: Samples) -> Samples:
        """Scale the dry `samples` of `speaker` to `SPEECH_RMS`."""
        return samples * np.float32(SPEECH_RMS / self._dry_rms[speaker])

    def render_sounds(self, sounds: Sequence[tuple[int, Sound]]) -> list[Iterator[Chunk]]:
        """Return a wet stream per source. A vocal sound is attenuated like its speaker's speech."""
        points = dict((*self._room.places.items(), *self._room.seats.items()))
        streams = []
        for source in dict.fromkeys((sound.speaker, sound.location) for _, sound in sounds):
            speaker, location = source
            if speaker:
                response = self._speaker_rirs[speaker]
            else:
                point = points.get(location, points["patient"])
                response = self._compute_rir(point, location).apply_gain(1 / self._doctor_gain)
            chunks = [(n, s.samples) for n, s in sounds if (s.speaker, s.location) == source]
            streams.append(convolve_chunks(response.apply_gain(self._scale), chunks))
        return streams

    def _compute_rir(self, point: Point, source: str) -> ImpulseResponse:
        if not (self._stereo and self._room.remote):
            return compute_rir(self._room, point, self._stereo)
        # A call is recorded with the clinic on the left and the far end on the right.
        mono = compute_rir(self._room, point)
        is_far = source in ("patient", "relative", "other")
        mask = np.array([[not is_far], [is_far]], np.float32)
        return ImpulseResponse(mono.samples * mask, mono.delay)


def _measure_levels(words: Sequence[Samples], response: ImpulseResponse) -> tuple[float, float]:
    """Return the RMS of `words` and the gain of `response`, which depends on their spectrum."""
    length = sum(map(len, words))
    energy = sum(float(np.dot(word, word)) for word in words)
    if not energy:
        return 1.0, response.gain
    excerpt = np.concatenate(words[:: math.ceil(length / _MAX_EXCERPT_LENGTH)])
    [(_, wet)] = convolve_chunks(response, [(0, excerpt)])
    room_gain = np.linalg.norm(wet) / math.sqrt(len(wet)) / np.linalg.norm(excerpt)
    return math.sqrt(energy / length), float(room_gain)


def generate_room_noise(room: Room, shape: tuple[int, int], seed: int) -> Iterator[Chunk]:
    """Return the background noise of `room`, if any, at its SNR, for (channels, samples)."""
    if room.noise is None:
        return iter(())
    backgrounds = load_backgrounds()
    require_known(room.noise.kind, backgrounds, "background")
    rms = SPEECH_RMS * 10 ** (-room.noise.snr_db / 20)
    return generate_noise(backgrounds[room.noise.kind], rms, shape, create_rng(seed, "noise"))


def generate_noise(
    background: Background, rms: float, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[Chunk]:
    """Yield crossfaded, non-repeating noise at `rms`, for `shape` (channels, samples).

    The channels are uncorrelated.
    """
    channels, length = shape
    frequencies = fft.rfftfreq(_NOISE_LENGTH, 1 / SAMPLE_RATE)
    power = db_to_amplitude(interpolate_spectrum(background.spectrum, frequencies)) ** 2
    noise_power = power.sum()
    for hum_hz, decibels in background.hums.items():
        line = np.exp(-(((frequencies - hum_hz) / 0.5) ** 2))
        power += line / line.sum() * noise_power * db_to_amplitude(decibels) ** 2
    # Parseval's theorem gives the scale.
    magnitude = (np.sqrt(power / power.sum() / 2) * _NOISE_LENGTH * rms).astype(np.float32)

    # Uncorrelated noises add by power, so the fades are a sine and a cosine.
    rise = np.sin(np.linspace(0, np.pi / 2, _FADE_LENGTH))
    plateau = np.ones(_NOISE_LENGTH - 2 * _FADE_LENGTH)
    window = np.concatenate([rise, plateau, rise[::-1]]).astype(np.float32)
    for start in range(-_FADE_LENGTH, length, _NOISE_LENGTH - _FADE_LENGTH):
        phase = rng.random((channels, len(magnitude)), np.float32) * np.float32(2 * np.pi)
        samples = fft.irfft(magnitude * np.cos(phase) + 1j * (magnitude * np.sin(phase)))
        drift = sample_drift(background.swell_hz * _SWELL_STEP, _NOISE_LENGTH // _SWELL_STEP, rng)
        swell = db_to_amplitude(background.swell_db * drift).astype(np.float32)
        swell /= np.sqrt(np.mean(swell**2))
        yield start, samples * window * np.repeat(swell, _SWELL_STEP)
