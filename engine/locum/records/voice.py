"""A synthetic voice's parameters, and the dry clips that it produces."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, model_validator

from locum.records.base import Record
from locum.records.consent import Consent
from locum.records.persona import Gender

SAMPLE_RATE = 16_000
Samples = NDArray[np.float32]
Language = Literal["en", "ja", "ko"]
Gains = tuple[Annotated[float, Field(ge=-60, le=60)], ...]
"""Decibels at equal steps of the mel scale, from 0 Hz to half of `SAMPLE_RATE`."""


class Voice(Record):
    """The sampled parameters of one speaker. The defaults leave the base voice unchanged."""

    id: str
    """The catalogue voice. Age and hurriedness change how it speaks, not who it is."""
    base: str
    """The model's own speaker that this voice is derived from: `MODEL` or `MODEL/SPEAKER`."""
    blend: str | None = None
    """A second speaker of the same Kokoro model, mixed into the first."""
    blend_share: float = Field(0, ge=0, le=1)
    pitch_semitones: float = Field(0, ge=-12, le=12)
    formant_ratio: float = Field(1, ge=0.8, le=1.25)
    """Above 1, a shorter vocal tract."""
    pace: float = Field(1, ge=0.5, le=1.6)
    """Articulation rate, relative to the base voice."""
    pausing: float = Field(1, ge=0, le=4)
    """Frequency and length of pauses, relative to a typical adult."""
    breathiness: float = Field(0, ge=0, le=1)
    """Amplitude of added breath noise, relative to the voice."""
    shimmer: float = Field(0, ge=0, le=0.5)
    """Standard deviation of the added change in amplitude from one cycle to the next."""
    tremor_semitones: float = Field(0, ge=0, le=2)
    tremor_hz: float = Field(5, ge=2, le=12)
    pitch_range: float = Field(1, ge=0.2, le=3)
    """Pitch deviation from `middle_hz`, relative to the base voice."""
    middle_hz: float = Field(150, ge=40, le=600)
    halting: float = Field(0, ge=0, le=1)
    """The probability of a pause between any two words."""
    slips: float = Field(0, ge=0, le=0.7)
    """The fraction of English phonemes that are replaced by a similar phoneme or deleted."""
    spectrum_db: Gains = ()
    language: Language = "en"
    gender: Gender | None = None
    """Stored when no persona gives it."""
    patients: tuple[str, ...] = ()
    """The patients it was matched to. Such a voice and all its audio are patient data."""
    consent: Consent | None = None

    @model_validator(mode="after")
    def _validate_consent(self) -> Self:
        if self.patients and not self.consent:
            raise ValueError("a voice made from a patient's recordings needs their consent")
        return self


@dataclass(frozen=True)
class ClipWord:
    """A spoken word, in samples from the start of its clip."""

    word: str
    written: str
    start: int
    end: int


@dataclass(frozen=True)
class Clip:
    """One turn as dry mono speech at `SAMPLE_RATE`. It is empty if the turn has no words."""

    samples: Samples
    words: tuple[ClipWord, ...]
    directions: tuple[tuple[str, int], ...] = ()
    """The turn's stage directions ("coughs"), each with its sample offset."""
