"""Sound synthesis from five physical models, each of which samples one object per sound."""

from collections.abc import Mapping, Sequence

import numpy as np
import soxr
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.signal import fftconvolve, lfilter, oaconvolve

from locum.records.seeds import choose_option
from locum.records.voice import SAMPLE_RATE, Samples
from locum.scene.layers import AnyLayer, Breath, Flow, Friction, Impact, Layer, Tone
from locum.scene.sound_classes import SoundClass
from locum.scene.sound_recordings import compute_peak_rms, list_recordings, trim_silence
from locum.storage.audio_io import read_audio

Signal = NDArray[np.floating]

_SIXTY_DB = np.log(1000)
_BYPASS = 0.1  # approximates the formants above those that are listed
_FILTER_LENGTH = 1024
_RIPPLE_DB = 2.5  # spectral variation between objects and between speakers


def sample_sound(label: str, sound: SoundClass, rng: Generator, female: bool = False) -> Samples:
    """Sample a dry instance of class `label`, at its level relative to speech with an RMS of 1.

    An imported recording takes precedence over synthesis.
    """
    if recordings := list_recordings(label):
        recorded = read_audio(choose_option(rng, recordings))
        samples = soxr.resample(recorded, SAMPLE_RATE * rng.uniform(0.95, 1.05), SAMPLE_RATE)
    else:
        samples = synthesize_sound(sound, rng, female)
    scaled = samples * (db_to_amplitude(rng.uniform(*sound.level_db)) / compute_peak_rms(samples))
    return np.asarray(scaled, np.float32)


def synthesize_sound(sound: SoundClass, rng: Generator, female: bool = False) -> Samples:
    """Synthesize the layers of `sound`. `female` scales the pitch and formants of vocal ones."""
    chunks: list[tuple[int, Signal]] = []
    beats: Signal = np.zeros(1)
    end_s = 0.0
    for layer in sound.layers:
        if chunks and rng.random() >= layer.chance:
            continue
        beats = _sample_beat_times(layer, beats, end_s, rng)
        offsets = np.round((beats - beats[0]) * SAMPLE_RATE).astype(int).tolist()
        signals = _synthesize_layer(layer, len(beats), rng, female)
        end_s = beats[-1] + len(signals[-1]) / SAMPLE_RATE
        track = _apply_spectrum(_sum_chunks(list(zip(offsets, signals, strict=True))), layer, rng)
        track *= db_to_amplitude(rng.uniform(*layer.level_db)) / compute_peak_rms(track)
        chunks.append((round(beats[0] * SAMPLE_RATE), track))
    return trim_silence(_sum_chunks(chunks).astype(np.float32))


def _sample_beat_times(layer: Layer, previous: Signal, end_s: float, rng: Generator) -> Signal:
    at_s = rng.uniform(*layer.at_s)
    if layer.timing == "with":
        return previous + at_s
    count = rng.integers(*layer.repeats, endpoint=True) - 1
    intervals = rng.uniform(*layer.every_s) * layer.shrink ** np.arange(count)
    intervals *= rng.lognormal(0, layer.uneven, count)
    origin_s = {"own": 0, "after": previous[-1], "end": end_s}[layer.timing]
    return np.cumsum([origin_s + at_s, *intervals])


def _synthesize_layer(layer: AnyLayer, count: int, rng: Generator, female: bool) -> list[Signal]:
    seconds = rng.uniform(*layer.length_s) * rng.lognormal(0, layer.uneven / 2, count)
    lengths = np.ceil(seconds * SAMPLE_RATE).astype(int).tolist()
    match layer:
        case Impact():
            beats = _synthesize_impact(layer, lengths, rng)
        case Friction():
            beats = _synthesize_friction(layer, lengths, rng)
        case Breath():
            beats = _synthesize_breath(layer, lengths, rng, female)
        case Flow():
            beats = _synthesize_flow(layer, lengths, rng)
        case _:
            beats = _synthesize_tone(layer, lengths, rng)
    levels = rng.normal(0, layer.vary_db, count) - rng.uniform(*layer.fade_db) * np.arange(count)
    return [
        beat * gain * _interpolate_envelope(layer.envelope, len(beat))
        for beat, gain in zip(beats, db_to_amplitude(levels), strict=True)
    ]


def _apply_spectrum(track: Signal, layer: Layer, rng: Generator) -> Signal:
    """Apply the layer's spectrum with minimum phase, which avoids pre-ringing."""
    frequencies = np.fft.rfftfreq(_FILTER_LENGTH, 1 / SAMPLE_RATE)
    ripple = {125 * 2.0**octave: rng.normal(0, _RIPPLE_DB) for octave in range(7)}
    decibels = interpolate_spectrum(layer.spectrum, frequencies)
    decibels += interpolate_spectrum(ripple, frequencies)
    cepstrum = np.fft.irfft(np.log(db_to_amplitude(decibels)))
    cepstrum[1 : _FILTER_LENGTH // 2] *= 2
    cepstrum[_FILTER_LENGTH // 2 + 1 :] = 0
    return np.asarray(oaconvolve(track, np.fft.irfft(np.exp(np.fft.rfft(cepstrum)))))


def _sum_chunks(chunks: list[tuple[int, Signal]]) -> Signal:
    total = np.zeros(max(start + len(chunk) for start, chunk in chunks))
    for start, chunk in chunks:
        total[start : start + len(chunk)] += chunk
    return total


def db_to_amplitude(decibels: float | Signal) -> Signal:
    """Convert `decibels` to an amplitude ratio."""
    return np.power(10.0, np.divide(decibels, 20))


def _interpolate_envelope(curve: Mapping[float, float], length: int) -> Signal:
    """Convert `curve`, decibels at positions from 0 to 1, to `length` amplitudes."""
    return db_to_amplitude(np.interp(np.linspace(0, 1, length), list(curve), list(curve.values())))


def interpolate_spectrum(curve: Mapping[float, float], frequencies: Signal) -> Signal:
    """Return the decibels of `curve` at `frequencies`, linearly in log frequency."""
    return np.interp(np.log(np.maximum(frequencies, 1)), np.log(list(curve)), list(curve.values()))


def sample_drift(rate_hz: float, length: int, rng: Generator) -> Signal:
    """Return `length` samples of piecewise linear noise at `rate_hz`, with a deviation near 1."""
    knots = rng.standard_normal(int(length / SAMPLE_RATE * rate_hz) + 2)
    return np.interp(np.arange(length) * rate_hz / SAMPLE_RATE, np.arange(len(knots)), knots)


def _synthesize_impact(layer: Impact, lengths: Sequence[int], rng: Generator) -> list[Signal]:
    """Each strike hits another point, so it excites the same modes with different weights."""
    lowest = rng.uniform(*layer.lowest_hz)
    # A plate's modes are evenly spaced on average; the power keeps a few near the lowest.
    frequencies = lowest + (layer.highest_hz - lowest) * rng.random(layer.modes) ** 1.7
    frequencies[0] = lowest
    ring_s = max(lengths) / SAMPLE_RATE * (lowest / frequencies) ** layer.damping
    modes = _synthesize_modes(frequencies, ring_s, max(lengths))
    weights = rng.standard_normal(layer.modes)
    weights = weights + 0.5 * rng.standard_normal((len(lengths), len(modes)))
    strikes = (weights * (frequencies / lowest) ** 0.2).astype(np.float32) @ modes
    decay = np.exp(-_SIXTY_DB * np.arange(max(lengths)) / SAMPLE_RATE / np.median(ring_s))
    dense = _normalize_std(rng.standard_normal(strikes.shape) * decay)
    return list(np.sqrt(1 - layer.noise) * _normalize_std(strikes) + np.sqrt(layer.noise) * dense)


def _synthesize_friction(layer: Friction, lengths: Sequence[int], rng: Generator) -> list[Signal]:
    rate_hz = rng.uniform(*layer.slips_hz)
    ring = round(layer.ring_s * SAMPLE_RATE)
    body = rng.standard_normal(ring) * np.exp(-_SIXTY_DB * np.arange(ring) / ring)
    beats = []
    for length in lengths:
        rate = np.geomspace(1, rng.uniform(*layer.glide), length) * rate_hz / SAMPLE_RATE
        if layer.regular:
            slips = _build_pulse_train(rate * np.exp(0.08 * sample_drift(15, length, rng)))
            slips *= 1 + 0.25 * rng.standard_normal(length)
        else:  # as in crumpling paper, most slips are small and a few are very large
            slips = (rng.random(length) < rate) * rng.standard_normal(length)
            slips *= np.exp(0.8 * rng.standard_normal(length) + 0.5 * sample_drift(20, length, rng))
        rubbing = rng.standard_normal(length) * np.exp(0.3 * sample_drift(25, length, rng))
        crackle = _normalize_std(fftconvolve(slips, body)[:length])
        beats.append(np.sqrt(1 - layer.hiss) * crackle + np.sqrt(layer.hiss) * rubbing)
    return beats


def _synthesize_breath(
    layer: Breath, lengths: Sequence[int], rng: Generator, female: bool
) -> list[Signal]:
    # A woman's vocal tract is about a seventh shorter, and her folds vibrate far faster.
    formant_scale, pitch_scale = (1.15, 1.7) if female else (1.0, 1.0)
    formants = np.array([rng.uniform(*span) for span in layer.formants_hz]) * formant_scale
    pitch_hz = rng.uniform(*layer.pitch_hz) * pitch_scale
    beats = []
    for length in lengths:
        pitch = np.geomspace(1, rng.uniform(*layer.glide), length) * pitch_hz
        pitch *= np.exp(0.3 * layer.roughness * sample_drift(pitch_hz, length, rng))
        pitch_hz *= rng.uniform(0.9, 1.04)  # the lungs empty from beat to beat
        pulses = _build_pulse_train(pitch / SAMPLE_RATE)
        voice = _normalize_std(lfilter([1, -1], [1, -1.7, 0.72], pulses))
        voicing = _interpolate_envelope(layer.voicing, length)
        source = (rng.standard_normal(length) + voicing * voice) / np.sqrt(1 + voicing**2)
        source *= np.exp(layer.roughness * sample_drift(50, length, rng))
        sound = _BYPASS * source
        for index, formant_hz in enumerate(formants * rng.uniform(0.94, 1.06, len(formants))):
            # In parallel, with signs that alternate so that no valley cancels (Klatt 1980).
            bandwidth = layer.bandwidth_hz * (0.7 + formant_hz / 2000)
            sound += (-1) ** index * _apply_resonator(source, formant_hz, bandwidth)
        beats.append(sound)
    return list(beats)


def _synthesize_flow(layer: Flow, lengths: Sequence[int], rng: Generator) -> list[Signal]:
    beats = []
    for length in lengths:
        sound = rng.standard_normal(length)
        sound *= db_to_amplitude(layer.flutter_db * sample_drift(layer.flutter_hz, length, rng))
        if layer.bubbles_per_s:
            sound = 0.3 * sound + _normalize_std(_synthesize_bubbles(layer, length, rng))
        beats.append(sound)
    return list(beats)


def _synthesize_tone(layer: Tone, lengths: Sequence[int], rng: Generator) -> list[Signal]:
    pitch_hz, glide = rng.uniform(*layer.pitch_hz), rng.uniform(*layer.glide)
    warble_hz, warble = rng.uniform(*layer.warble_hz), rng.uniform(*layer.warble)
    partials = {k: db_to_amplitude(db + rng.normal(0, 3)) for k, db in layer.partials.items()}
    beats = []
    for index, length in enumerate(lengths):
        pitch = np.geomspace(1, glide, length) * pitch_hz * layer.melody[index % len(layer.melody)]
        pitch[np.arange(length) * warble_hz / SAMPLE_RATE % 1 > 0.5] *= warble
        phase = 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE
        sound = np.zeros(length)
        for multiple, gain in partials.items():
            sound += gain * np.sin(multiple * phase) * (multiple * pitch < SAMPLE_RATE / 2)
        beats.append(sound)
    return list(beats)


def _synthesize_modes(frequencies: Signal, ring_s: Signal, length: int) -> Signal:
    time = np.arange(length, dtype=np.float32) / SAMPLE_RATE
    angles = np.outer((2 * np.pi * frequencies).astype(np.float32), time)
    decay = np.outer((-_SIXTY_DB / ring_s).astype(np.float32), time)
    return np.asarray(np.sin(angles) * np.exp(np.maximum(decay, -20)))  # denormal floats are slow


def _synthesize_bubbles(layer: Flow, length: int, rng: Generator) -> Signal:
    """Each rings at its Minnaert pitch, which rises as it nears the surface (van den Doel 2005)."""
    time = np.arange(SAMPLE_RATE // 25) / SAMPLE_RATE
    sound = np.zeros(length + len(time))
    for start in rng.integers(length, size=1 + int(layer.bubbles_per_s * length / SAMPLE_RATE)):
        pitch_hz = np.exp(rng.uniform(*np.log(layer.bubble_hz)))
        damping = 0.043 * pitch_hz + 0.0014 * pitch_hz**1.5
        ring = np.sin(2 * np.pi * pitch_hz * time * (1 + 0.05 * damping * time))
        sound[start : start + len(time)] += rng.exponential() * ring * np.exp(-damping * time)
    return sound[:length]


def _build_pulse_train(cycles_per_sample: Signal) -> Signal:
    return np.diff(np.floor(np.cumsum(cycles_per_sample)), prepend=-1)


def _apply_resonator(source: Signal, center_hz: float, bandwidth_hz: float) -> Signal:
    radius = np.exp(-np.pi * bandwidth_hz / SAMPLE_RATE)
    angle = 2 * np.pi * min(center_hz / SAMPLE_RATE, 0.48)
    poles = [1, -2 * radius * np.cos(angle), radius**2]
    return np.asarray(lfilter([1 - radius, 0, radius - 1], poles, source))


def _normalize_std(signal: Signal) -> Signal:
    return signal / (float(np.std(signal)) or 1)
