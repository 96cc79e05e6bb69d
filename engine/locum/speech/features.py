"""Acoustic features of real or synthetic speech that need no transcript, and mel-scale filters."""

import functools
import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import parselmouth
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import fft
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

from locum.errors import InputError
from locum.records.voice import SAMPLE_RATE, Samples

FloatArray = NDArray[np.floating]

_MEL_BANDS = 40
HOP_LENGTH = SAMPLE_RATE // 100
_FFT_SIZE = 512
_WINDOW = np.hanning(_FFT_SIZE + 1)[:-1].astype(np.float32)
BIN_FREQUENCIES = fft.rfftfreq(_FFT_SIZE, 1 / SAMPLE_RATE)
PITCH_RANGE_HZ = (65, 420)
MIN_PAUSE_SECONDS = 0.2  # in slow speech the closure of a "t" lasts almost as long
_MIN_VOICED_SECONDS, _MIN_SYLLABLES = 1.5, 8
_INSUFFICIENT_SPEECH = "There is too little speech to match a voice to: give 10 seconds or more."
_FRAME_SECONDS = HOP_LENGTH / SAMPLE_RATE
_SPEECH_RANGE_DB = 28
_ABOVE_NOISE_DB = 7
_MAX_PAUSE_SECONDS = 2  # a longer silence is not part of the speaking style
_SPEECH_BAND = BIN_FREQUENCIES > 100
_VOWEL_BAND = (BIN_FREQUENCIES > 300) & (BIN_FREQUENCIES < 2500)
praat_lock = threading.Lock()  # Praat keeps its state in globals


def compute_power_spectra(samples: Samples) -> FloatArray:
    """Return a centred frame per `HOP_LENGTH` samples, whose bins sum to its mean square."""
    frames = sliding_window_view(np.pad(samples, _FFT_SIZE // 2), _FFT_SIZE)[::HOP_LENGTH]
    scale = 2 / _FFT_SIZE / np.sum(_WINDOW**2)
    return np.asarray(np.abs(fft.rfft(frames * _WINDOW)) ** 2 * scale)


def power_to_db(power: FloatArray) -> FloatArray:
    """Convert `power` to decibels, with a floor of -140 dB."""
    return np.asarray(10 * np.log10(power + 1e-14))


@functools.cache
def build_mel_filterbank(warp: float = 1) -> FloatArray:
    """Return weights that average FFT bins, their frequencies scaled by `warp`, into mel bands."""
    positions = _hz_to_mel(BIN_FREQUENCIES * warp)[:, None] * (_MEL_BANDS - 1)
    weights = np.maximum(1 - np.abs(positions - np.arange(_MEL_BANDS)), 0)
    weights[-1, weights.sum(axis=0) == 0] = 1  # bands that a compressed spectrum does not reach
    return np.asarray(weights / weights.sum(axis=0), np.float32)


def apply_equalizer(samples: Samples, gains_db: Sequence[float]) -> Samples:
    """Filter `samples` with zero phase by `gains_db`, as `records.voice.Gains` defines them."""
    size = fft.next_fast_len(len(samples) + _FFT_SIZE, real=True)
    position = _hz_to_mel(fft.rfftfreq(size, 1 / SAMPLE_RATE)) * (len(gains_db) - 1)
    gains = 10 ** (np.interp(position, np.arange(len(gains_db)), gains_db) / 20)
    return np.asarray(fft.irfft(fft.rfft(samples, size) * gains, size)[: len(samples)], np.float32)


def _hz_to_mel(frequencies: FloatArray) -> FloatArray:
    """Convert to mels, normalized to 1 at the Nyquist frequency."""
    return np.asarray(np.log1p(frequencies / 700) / np.log1p(SAMPLE_RATE / 2 / 700))


def measure_pitch(samples: Samples) -> float:
    """Return the median pitch in hertz of the voiced frames of `samples`."""
    with praat_lock:
        pitch = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(_FRAME_SECONDS, *PITCH_RANGE_HZ)
    frequencies = pitch.selected_array["frequency"]
    return float(np.median(frequencies[frequencies > 0]))


@dataclass(frozen=True)
class VoiceProfile:
    """The features that voice matching compares between recordings and a synthetic voice."""

    pitch_hz: float
    pitch_spread: float
    """The interquartile range, in semitones."""
    aperiodicity: float
    """The aperiodic fraction of the power in vowels."""
    speaking_seconds: float
    syllable_count: int
    pauses: FloatArray
    """Durations in seconds."""
    spectra: FloatArray
    """The power spectrum of each frame of speech, minus that of the noise."""

    @property
    def syllable_rate(self) -> float:
        return self.syllable_count / self.speaking_seconds


def detect_speech_frames(spectra: FloatArray) -> NDArray[np.bool_]:
    """Return a mask of the frames of the power `spectra` that contain speech, by energy."""
    level = power_to_db(spectra[:, _SPEECH_BAND].sum(axis=1))
    noise, peak = np.percentile(level, [3, 98])
    above_noise = min(noise + _ABOVE_NOISE_DB, (noise + peak) / 2)
    return np.asarray(level > max(peak - _SPEECH_RANGE_DB, above_noise))


def estimate_noise_spectrum(spectra: FloatArray) -> FloatArray:
    """Return the mean of the quietest sixteenth of the frames in `spectra`."""
    order = np.argsort(spectra[:, _SPEECH_BAND].sum(axis=1))
    return np.asarray(spectra[order[: len(order) // 16 + 1]].mean(axis=0))


def compute_profile(recordings: Sequence[Samples]) -> VoiceProfile:
    """Profile one speaker's `recordings`. Raises `InputError` if they have too little speech."""
    frames, pauses, speaking_seconds, syllable_count, segments = [], [], 0.0, 0, []
    for samples in recordings:
        spectra = compute_power_spectra(samples)
        active = np.flatnonzero(detect_speech_frames(spectra))
        if len(active) < 2:
            continue
        gaps = np.diff(active) * _FRAME_SECONDS
        speaking_seconds += gaps[gaps < MIN_PAUSE_SECONDS].sum()
        pauses += list(gaps[(gaps >= MIN_PAUSE_SECONDS) & (gaps < _MAX_PAUSE_SECONDS)])
        syllable_count += _count_syllables(spectra, active)
        speech = spectra[active]
        scale = speech.sum(axis=1).mean()
        frames.append(np.maximum(speech - estimate_noise_spectrum(spectra), 0.1 * speech) / scale)
        segments.append(samples[active[0] * HOP_LENGTH : active[-1] * HOP_LENGTH] / np.sqrt(scale))
    frequencies, periodicity = _track_pitch(np.concatenate([np.zeros(SAMPLE_RATE // 4), *segments]))
    if syllable_count < _MIN_SYLLABLES:
        raise InputError(_INSUFFICIENT_SPEECH)
    low, median, high = np.percentile(frequencies, [25, 50, 75])
    return VoiceProfile(
        pitch_hz=float(median),
        pitch_spread=float(12 * np.log2(high / low)),
        aperiodicity=float(1 - np.median(periodicity)),
        speaking_seconds=float(speaking_seconds),
        syllable_count=syllable_count,
        pauses=np.array(pauses),
        spectra=np.concatenate(frames),
    )


def _count_syllables(spectra: FloatArray, active: NDArray[np.intp]) -> int:
    """Count the prominent peaks of energy in the vowel band."""
    level = gaussian_filter1d(power_to_db(spectra[:, _VOWEL_BAND].sum(axis=1)), 1.5)
    peaks, _ = find_peaks(level, height=np.percentile(level[active], 25), prominence=3)
    return len(peaks)


def _track_pitch(samples: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Return the pitch in hertz and the periodicity of the voiced frames.

    A second pass, in a range around the first's median, excludes creak and octave errors.
    """
    floor, ceiling = 60.0, 500.0
    for step in (3 * _FRAME_SECONDS, _FRAME_SECONDS):
        with praat_lock:
            pitch = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(step, floor, ceiling)
        voiced = pitch.selected_array[pitch.selected_array["frequency"] > 0]
        if len(voiced) * step < _MIN_VOICED_SECONDS:
            raise InputError(_INSUFFICIENT_SPEECH)
        median = float(np.median(voiced["frequency"]))
        floor, ceiling = 0.62 * median, 1.9 * median
    return voiced["frequency"], voiced["strength"]
