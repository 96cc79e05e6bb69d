"""Transfer of a real clip's level, noise, bandwidth and silences to dry synthetic speech."""

from dataclasses import dataclass

import numpy as np

from locum.records.voice import SAMPLE_RATE, Clip, Samples
from locum.scene.mixing import generate_noise, mix_streams
from locum.scene.sound_classes import Background
from locum.speech import features

_STOPBAND_DB = 55  # below the strongest band: speech is never so weak, so the channel removed it
_MAX_PEAK = 0.99


@dataclass(frozen=True)
class AcousticEnvironment:
    """A clip's recording conditions, which reveal nothing of the speaker's voice but its level."""

    speech_rms: float
    noise: Background
    noise_rms: float
    channel_db: tuple[float, ...]
    padding: tuple[int, int]
    """Samples of silence before and after the speech, at most one second each."""


def measure_environment(samples: Samples) -> AcousticEnvironment:
    """Estimate the recording conditions of `samples`."""
    spectra, filterbank = features.compute_power_spectra(samples), features.build_mel_filterbank()
    if not len(frames := np.flatnonzero(features.detect_speech_frames(spectra))):
        frames = np.arange(len(spectra))
    speech, noise = spectra[frames].mean(axis=0), features.estimate_noise_spectrum(spectra)
    speech_db = features.power_to_db(speech @ filterbank)
    noise_db = features.power_to_db(noise @ filterbank / (noise.max() + 1e-14))
    curve = zip(features.BIN_FREQUENCIES @ filterbank, noise_db, strict=True)
    start, end = (int(frames[index]) * features.HOP_LENGTH for index in (0, -1))
    return AcousticEnvironment(
        speech_rms=float(np.sqrt(max(speech.sum() - noise.sum(), speech.sum() / 2))),
        noise=Background(description="", spectrum={max(hz, 20): max(db, -80) for hz, db in curve}),
        noise_rms=float(np.sqrt(noise.sum())),
        channel_db=tuple(np.clip(3 * (speech_db - speech_db.max() + _STOPBAND_DB), -60, 0)),
        padding=(min(start, SAMPLE_RATE), min(len(samples) - end, SAMPLE_RATE)),
    )


def apply_environment(
    environment: AcousticEnvironment, clip: Clip, rng: np.random.Generator
) -> Samples:
    """Return the dry `clip` as if recorded in `environment`, with noise sampled from `rng`."""
    speech = features.apply_equalizer(clip.samples, environment.channel_db)
    spectra = features.compute_power_spectra(speech)
    rms = np.sqrt(spectra[features.detect_speech_frames(spectra)].sum(axis=1).mean())
    speech *= environment.speech_rms / rms
    length = len(speech) + sum(environment.padding)
    noise = generate_noise(environment.noise, environment.noise_rms, (1, length), rng)
    mix = np.hstack(list(mix_streams([[(environment.padding[0], speech)], noise], 1, length)))[0]
    limited: Samples = mix * min(1, _MAX_PEAK / np.abs(mix).max())
    return limited
