"""Speed perturbation (Ko et al. 2015) and SpecAugment (Park et al. 2019), applied per clip."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from locum.records.voice import SAMPLE_RATE, Samples

Features = NDArray[np.float32]
"""Log-mel features, of shape (bands, frames)."""

_SPEED_RANGE = (0.85, 1.15)
_BAND_MASK_COUNT, _MAX_BAND_MASK_FRACTION = 2, 0.2
_FRAMES_PER_TIME_MASK = 100
_MAX_TIME_MASK_FRAMES = 12  # shorter than a syllable, so that no labelled word is fully masked


@dataclass(frozen=True)
class SpecAugmentMasks:
    """Masked ranges: `bands` as fractions of the mel axis, and `frames` as indices."""

    bands: tuple[tuple[float, float], ...] = ()
    frames: tuple[tuple[int, int], ...] = ()

    def mask_features(self, features: Features) -> Features:
        """Return a copy of `features` with the masked ranges set to its mean."""
        masked, mean = features.copy(), features.mean()
        for low, high in self.bands:
            masked[round(low * len(masked)) : round(high * len(masked))] = mean
        for start, end in self.frames:
            masked[:, start:end] = mean
        return masked


def sample_masks(rng: np.random.Generator, frame_count: int) -> SpecAugmentMasks:
    """Sample frequency and time masks for a clip of `frame_count` frames."""
    widths = rng.uniform(0, _MAX_BAND_MASK_FRACTION, _BAND_MASK_COUNT)
    lows = rng.uniform(0, 1 - widths)
    lengths = rng.integers(0, _MAX_TIME_MASK_FRAMES + 1, frame_count // _FRAMES_PER_TIME_MASK)
    starts = rng.integers(0, frame_count - lengths + 1)
    return SpecAugmentMasks(
        tuple(zip(lows.tolist(), (lows + widths).tolist(), strict=True)),
        tuple(zip(starts.tolist(), (starts + lengths).tolist(), strict=True)),
    )


def sample_speed(rng: np.random.Generator) -> float:
    """Sample a speed factor uniformly, to two decimals."""
    return round(float(rng.uniform(*_SPEED_RANGE)), 2)


def change_speed(samples: Samples, speed: float) -> Samples:
    """Resample `samples` so that tempo, pitch and formants all scale by `speed`."""
    import soxr

    return samples if speed == 1 else soxr.resample(samples, SAMPLE_RATE * speed, SAMPLE_RATE)
