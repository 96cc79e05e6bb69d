"""The interface of the TTS models, from phonemes to samples and their alignment, and G2P."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from locum_models.hardware.devices import Device


@dataclass(frozen=True)
class SynthesisRequest:
    """An utterance to synthesize, at the relative speed `pace`."""

    phonemes: str
    """IPA as espeak-ng writes it, with spaces and punctuation."""
    duration_limits: NDArray[np.float64]
    """A row for each character of `phonemes`: its minimum and maximum duration in seconds.
    A maximum of 0 marks context, which affects its neighbours and costs almost nothing."""
    speakers: Mapping[str, float]
    """The model's speakers and their weights. Empty for a model with one speaker."""
    pace: float = 1
    seed: int = 0


@dataclass(frozen=True)
class SynthesisResult:
    """Mono audio with its phoneme alignment."""

    samples: NDArray[np.float32]
    sample_rate: int
    boundaries: NDArray[np.float64]
    """In samples: where each character of the phonemes starts, then where the last one ends."""


class Synthesizer(Protocol):
    """A TTS model. It computes on the calling thread alone, and is safe for concurrent calls."""

    device: Device

    def get_accent(self, speaker: str) -> str:
        """Return the espeak-ng voice whose phonemes `speaker` was trained on."""

    def synthesize_phonemes(self, request: SynthesisRequest) -> SynthesisResult:
        """Return the audio of `request`. Raises `ModelError` for an unknown speaker."""


def phonemize_text(text: str, accent: str) -> str:
    """Return `text` in IPA, by the espeak-ng voice `accent`."""
    return " ".join(
        "".join(sentence).strip() for sentence in _load_phonemizer(accent).phonemize(text)
    )


@functools.cache
def _load_phonemizer(accent: str) -> Any:
    """A Piper voice with no model. espeak-ng keeps its state in globals and crashes if it is
    started twice, so it is reached through Piper, which starts it once and holds its lock."""
    from piper import PhonemeType, PiperConfig, PiperVoice

    config = PiperConfig(
        num_symbols=0,
        num_speakers=0,
        sample_rate=0,
        espeak_voice=accent,
        phoneme_id_map={},
        phoneme_type=PhonemeType.ESPEAK,
    )
    return PiperVoice(session=None, config=config)
