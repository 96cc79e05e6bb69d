"""Signal processing that turns a base voice into a derived one. Only resampling alters timing."""

from collections.abc import Sequence

import numpy as np
import parselmouth
import soxr
from numpy.random import Generator
from parselmouth.praat import call

from locum.records.voice import SAMPLE_RATE, Samples, Voice
from locum.speech.features import PITCH_RANGE_HZ, apply_equalizer, praat_lock
from locum_models.tts.synthesizer import SynthesisResult

_CYCLES_PER_SECOND = 140


def transform_speech(
    speech: SynthesisResult, voice: Voice, rng: Generator, hum: Sequence[float] = ()
) -> SynthesisResult:
    """Return `speech` at `SAMPLE_RATE` with the formants, pitch and quality of `voice`.

    Resampling by `formant_ratio` shifts the formants as a shorter vocal tract does. The caller
    synthesizes slower by that ratio, and the pitch is set separately, to the melody `hum` if any.
    """
    playback_rate = speech.sample_rate * voice.formant_ratio
    samples = soxr.resample(speech.samples, playback_rate, SAMPLE_RATE)
    semitones = voice.pitch_semitones - 12 * np.log2(voice.formant_ratio)
    if abs(semitones) > 0.1 or voice.tremor_semitones or voice.pitch_range != 1 or hum:
        samples = _shift_pitch(samples, semitones, voice, rng, hum)
    if hum:
        samples = _apply_nasal_filter(samples)
    if voice.shimmer or voice.breathiness:
        samples = _add_roughness(samples, voice, rng)
    if voice.spectrum_db:
        samples = apply_equalizer(samples, voice.spectrum_db)
    return SynthesisResult(samples, SAMPLE_RATE, speech.boundaries * SAMPLE_RATE / playback_rate)


def _shift_pitch(
    samples: Samples, semitones: float, voice: Voice, rng: Generator, melody: Sequence[float]
) -> Samples:
    """Pitch-synchronous overlap-add, which leaves formants and timing as they are."""
    tremor = f"{voice.tremor_semitones} * sin(2 * pi * ({voice.tremor_hz} * x + {rng.random()}))"
    with praat_lock:
        sound = parselmouth.Sound(samples, SAMPLE_RATE)
        manipulation = call(sound, "To Manipulation", 0.01, *PITCH_RANGE_HZ)
        contour = call(manipulation, "Extract pitch tier")
        if call(contour, "Get number of points") == 0:
            return samples
        if melody:
            _set_melody(contour, melody)
        call(contour, "Formula", f"self * 2 ^ (({semitones} + {tremor}) / 12)")
        if voice.pitch_range != 1:
            middle = voice.middle_hz
            call(contour, "Formula", f"{middle} * (self / {middle}) ^ {voice.pitch_range}")
        call([manipulation, contour], "Replace pitch tier")
        shifted = call(manipulation, "Get resynthesis (overlap-add)")
    return np.asarray(shifted.values[0], np.float32)


def _set_melody(contour: parselmouth.Data, melody: Sequence[float]) -> None:
    points = range(1, call(contour, "Get number of points") + 1)
    middle_hz = np.median([call(contour, "Get value at index", point) for point in points])
    start, end = (call(contour, "Get time from index", point) for point in (1, points[-1]))
    call(contour, "Remove points between", 0, end + 1)
    for time, semitones in zip(np.linspace(start, end, len(melody)), melody, strict=True):
        call(contour, "Add point", time, middle_hz * 2 ** (semitones / 12))


def _apply_nasal_filter(samples: Samples) -> Samples:
    """Low-pass at 300 Hz as the nose does: the TTS models insert a vowel into a hum."""
    frequencies = np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE)
    lowpass = 1 / (1 + (frequencies / 300) ** 6) + 0.01
    return np.fft.irfft(np.fft.rfft(samples) * lowpass, len(samples)).astype(np.float32)


def _add_roughness(samples: Samples, voice: Voice, rng: Generator) -> Samples:
    """Add shimmer, and the aspiration noise of incomplete glottal closure."""
    time = np.arange(len(samples)) / SAMPLE_RATE
    cycles = rng.normal(1, voice.shimmer, int(time[-1] * _CYCLES_PER_SECOND) + 2)
    gain = np.interp(time * _CYCLES_PER_SECOND, np.arange(len(cycles)), cycles)
    aspiration = voice.breathiness * _synthesize_aspiration(samples, rng)
    return np.asarray(samples * gain + aspiration, np.float32)


def _synthesize_aspiration(samples: Samples, rng: Generator) -> Samples:
    """Return noise with the formants and the RMS of `samples`, and no harmonics."""
    size, hop = 128, 64  # 8 ms is too short to resolve harmonics
    window = np.sin(np.pi * (np.arange(size) + 0.5) / size)
    padded = np.pad(samples, (hop, size))
    frames = np.lib.stride_tricks.sliding_window_view(padded, size)[::hop]
    spectra = np.abs(np.fft.rfft(frames * window))
    frequencies = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    spectra *= frequencies / np.hypot(frequencies, 1000)  # aspiration is weak at low frequencies
    noise = np.fft.irfft(spectra * np.exp(2j * np.pi * rng.random(spectra.shape))) * window
    joined = (noise[1:, :hop] + noise[:-1, hop:]).ravel()[: len(samples)]
    return np.asarray(joined * np.std(samples) / (np.std(joined) + 1e-9))
