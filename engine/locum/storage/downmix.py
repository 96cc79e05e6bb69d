"""Averaging of channels and tracks, without the cancellation that inverted polarity causes.

Ordinary audio gets the plain mean, bit for bit, because stored clip IDs hash the samples.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from locum.errors import InputError
from locum.records.voice import Samples

_MAX_FILE_CANCELLATION = 10 ** (6 / 10)
"""As a power ratio. Two channels of equal level exceed it at a correlation below -0.6."""
_MAX_BLOCK_CANCELLATION = 10 ** (20 / 10)
"""Stricter, because spaced microphones can be briefly out of phase."""
_MIN_BLOCK_POWER = 10 ** (-50 / 10)
_MIN_SPEECH_HZ = 150
"""Mains hum below it can be in phase while the speech is not, as from a balanced microphone."""
_FFT_SAMPLES = 1 << 16


class Downmixer:
    """Averages the `channels` (by default all) of successive blocks of one track of `path`."""

    def __init__(self, path: Path, channels: Sequence[int] = ()) -> None:
        self._path, self._channels = path, list(channels)
        # Both are keyed by channel count, which can change where two files were joined.
        self._covariances: dict[int, np.ndarray] = {}
        self._signs: dict[int, np.ndarray] = {}

    def mix_block(self, block: Samples, sample_rate: int) -> Samples:
        """Return the mean of `block`, whose shape is (samples, channels), at `sample_rate` Hz."""
        if self._channels:
            if (index := max(self._channels)) >= block.shape[1]:
                raise InputError(
                    f"{self._path} has {block.shape[1]} channel(s), so none has the index {index}."
                )
            block = block[:, self._channels]
        if (count := block.shape[1]) > 1 and np.isfinite(block).all():
            covariance = _compute_covariance(block, sample_rate)
            self._covariances[count] = self._covariances.get(count, 0) + covariance
            signs = self._signs.get(count, np.ones(count, np.float32))
            if covariance.max() > _MIN_BLOCK_POWER * len(block):
                signs = _choose_signs(covariance, signs, _MAX_BLOCK_CANCELLATION)
            block = block * signs
        mean: Samples = block.mean(axis=1)
        return mean

    def correct_polarity(self) -> bool:
        """Invert channels that cancel over all blocks so far. Return whether to mix them again."""
        for count, covariance in self._covariances.items():
            signs = np.ones(count, np.float32)
            self._signs[count] = _choose_signs(covariance, signs, _MAX_FILE_CANCELLATION)
        return any((signs < 0).any() for signs in self._signs.values())


def average_tracks(tracks: Sequence[Samples], starts: Sequence[int], sample_rate: int) -> Samples:
    """Return the mean of mono `tracks` at `sample_rate` Hz, each from its index in `starts`."""
    if len(tracks) == 1:
        return tracks[0]
    spans = [slice(start, start + len(track)) for track, start in zip(tracks, starts, strict=True)]
    total = np.zeros(max(span.stop for span in spans), np.float32)
    for track, span in zip(tracks, spans, strict=True):
        covariance = _compute_covariance(np.column_stack([total[span], track]), sample_rate)
        signs = _choose_signs(covariance, np.ones(2, np.float32), _MAX_FILE_CANCELLATION)
        total[span] += signs.prod() * track
    total /= len(tracks)
    return total


def _compute_covariance(block: Samples, sample_rate: int) -> np.ndarray:
    """Above `_MIN_SPEECH_HZ`, by Parseval's theorem. Unnormalized, so that blocks add up."""
    covariance = np.zeros((block.shape[1], block.shape[1]))
    for start in range(0, len(block), _FFT_SAMPLES):
        channels = np.ascontiguousarray(block[start : start + _FFT_SAMPLES].T)
        first_bin = 1 + _MIN_SPEECH_HZ * channels.shape[1] // sample_rate
        spectra = np.fft.rfft(channels, norm="ortho")[:, first_bin:]
        covariance += 2 * np.einsum("in,jn->ij", spectra, spectra.conj()).real
    return covariance


def _choose_signs(covariance: np.ndarray, current: np.ndarray, max_ratio: float) -> np.ndarray:
    """Return signs in phase with the loudest channel if they gain `max_ratio` over `current`."""
    powers = covariance.diagonal()
    # Among channels of about equal level, the first keeps its polarity.
    reference = np.argmax(powers >= powers.max() / 2)
    aligned = np.where(covariance[reference] < 0, -1, 1).astype(np.float32)
    is_cancelled = aligned @ covariance @ aligned > max_ratio * (current @ covariance @ current)
    return aligned if is_cancelled else current
