"""The parameters of the five physical models that every built-in sound is made from.

Where a number may be `[low, high]`, it is sampled for each instance of the sound.
"""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from locum.records.base import Record

T = TypeVar("T")

Range = Annotated[
    tuple[T, T],
    BeforeValidator(lambda value: (value, value) if isinstance(value, int | float) else value),
    AfterValidator(lambda pair: tuple(sorted(pair))),
]
Curve = Annotated[
    dict[T, Annotated[float, Field(ge=-120, le=60)]],
    Field(min_length=1),
    AfterValidator(lambda points: dict(sorted(points.items()))),
]
"""Decibels at some points, interpolated linearly."""

Seconds = Annotated[float, Field(ge=0, le=10)]
Length = Annotated[float, Field(ge=0.002, le=10)]
Hertz = Annotated[float, Field(ge=1, le=8000)]
Decibels = Annotated[float, Field(ge=-80, le=30)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Ratio = Annotated[float, Field(ge=0.1, le=10)]


class Layer(Record):
    """One source, sounding on each beat of a rhythm."""

    at_s: Range[Seconds] = (0, 0)
    timing: Literal["own", "with", "after", "end"] = "own"
    """`with` reuses the previous layer's beats. `after` counts `at_s` from its last beat, and
    `end` from the moment that it stops."""
    repeats: Range[Annotated[int, Field(ge=1, le=60)]] = (1, 1)
    every_s: Range[Length] = (0.2, 0.2)
    uneven: Fraction = 0.1
    """The spread of the intervals and lengths, as a fraction of them."""
    shrink: Annotated[float, Field(ge=0.3, le=1.1)] = 1
    """Each interval over the one before: below 1 for something that bounces."""
    fade_db: Range[Annotated[float, Field(ge=-3, le=30)]] = (0, 0)
    """How much softer each beat is than the one before."""
    vary_db: Annotated[float, Field(ge=0, le=12)] = 1.5
    length_s: Range[Length]
    level_db: Range[Decibels] = (0, 0)
    spectrum: Curve[Hertz] = Field(default={1000: 0})
    envelope: Curve[Fraction] = Field(default={0: 0})
    """Over each beat, from its start (0) to its end (1)."""
    chance: Fraction = 1


class Impact(Layer):
    """A struck body: damped modes. `length_s` is the time that the lowest takes to fall 60 dB."""

    model: Literal["impact"]
    modes: int = Field(40, ge=1, le=300)
    lowest_hz: Range[Hertz]
    highest_hz: Hertz = 7800
    damping: Annotated[float, Field(ge=0, le=2)] = 0.5
    """Ringing shortens as frequency to this power: near 0 for metal, near 1 for wood."""
    noise: Fraction = 0
    """The fraction of modes that lie too close together to be told apart."""


class Friction(Layer):
    """Surfaces that catch and slip: a crackle if the slips are random, a creak if regular."""

    model: Literal["friction"]
    slips_hz: Range[Hertz]
    regular: bool = False
    glide: Range[Ratio] = (1, 1)
    """The rate at the end of a beat over that at its start."""
    ring_s: Length = 0.004
    """How long the body rings after a slip."""
    hiss: Fraction = 0
    """The fraction of smooth rubbing."""


class Breath(Layer):
    """Turbulence and vocal folds through a vocal tract. Hertz are a man's, scaled to the person."""

    model: Literal["breath"]
    formants_hz: tuple[Range[Hertz], ...] = Field(min_length=1)
    bandwidth_hz: Hertz = 150
    voicing: Curve[Fraction] = Field(default={0: -120})
    """The voice over the turbulence, through each beat."""
    pitch_hz: Range[Annotated[float, Field(ge=20, le=1000)]] = (120, 120)
    glide: Range[Ratio] = (0.8, 0.8)
    roughness: Fraction = 0.1


class Flow(Layer):
    """Moving air or water: unsteady noise, and bubbles that ring as they rise."""

    model: Literal["flow"]
    flutter_hz: Hertz = 12
    flutter_db: Annotated[float, Field(ge=0, le=20)] = 1
    bubbles_per_s: Annotated[float, Field(ge=0, le=2000)] = 0
    bubble_hz: Range[Hertz] = (500, 3000)


class Tone(Layer):
    """A beeper, a bell or a motor."""

    model: Literal["tone"]
    pitch_hz: Range[Hertz]
    melody: tuple[Ratio, ...] = Field((1,), min_length=1)
    """The pitch of each beat in turn, as a ratio."""
    partials: Curve[Annotated[float, Field(gt=0, le=100)]] = Field(default={1: 0})
    """Decibels at each multiple of the pitch."""
    glide: Range[Ratio] = (1, 1)
    warble_hz: Range[Annotated[float, Field(ge=0, le=200)]] = (0, 0)
    warble: Range[Ratio] = (1.25, 1.25)
    """The ratio of the two pitches that it switches between."""


AnyLayer = Annotated[Impact | Friction | Breath | Flow | Tone, Field(discriminator="model")]
