"""The room in which a visit is recorded, and the description of the rendered audio."""

import math
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from locum.records.base import Record
from locum.records.turn import Role

Point = tuple[float, float, float]
"""Metres from one corner of the floor: along the length, along the width, and up."""
SideLength = Annotated[float, Field(ge=1.5, le=30)]
SoundPosition = Literal["door", "desk", "couch", "sink", "window", "floor"]
Pattern = Literal["omni", "subcardioid", "cardioid", "hypercardioid", "figure-eight"]
Codec = Literal["lossless", "opus", "g711-ulaw", "g711-alaw"]

SABINE = 0.161  # 24 ln(10) / (343 m/s)
WALL_CLEARANCE_M = 0.1
MICROPHONE_CLEARANCE_M = 0.1


class Microphone(Record):
    """The microphone's position, polar pattern and orientation."""

    position: Point
    pattern: Pattern = "omni"
    facing: Point | None = None
    """The point that it is aimed at. The default is the doctor's seat."""


class Materials(Record):
    """Names from pyroomacoustics' table, which `locum rooms materials` lists."""

    walls: str
    floor: str
    ceiling: str


class Noise(Record):
    """The background noise and its level."""

    kind: str = "ventilation"
    """A background that `locum sounds` lists."""
    snr_db: float = Field(ge=-10, le=80, title="Speech-to-noise ratio (dB)")
    """The mean power of everyone's words at the microphone, over that of the noise."""


class Channel(Record):
    """The codec that the mix passes through."""

    codec: Codec = "lossless"
    opus_kbps: int = Field(16, ge=6, le=128, title="Opus bit rate (kbit/s)")

    def __str__(self) -> str:
        return f"opus {self.opus_kbps} kbit/s" if self.codec == "opus" else self.codec


class Room(Record):
    """A recording setup, with exactly one of `rt60_s`, `materials` and `impulse_response`."""

    name: str
    description: str = ""
    remote: bool = False
    """A telephone or video call, with no entrances and no physical examination."""
    size_m: tuple[SideLength, SideLength, SideLength]
    rt60_s: float | None = Field(None, title="Reverberation time (s)")
    materials: Materials | None = None
    impulse_response: str | None = None
    """The audio file of a measured impulse response, applied to every source."""
    microphone: Microphone
    seats: dict[Role, Point]
    """The mouth position of each role. An omitted role sits beside the patient."""
    places: dict[SoundPosition, Point] = Field(default={})
    """The positions of sound sources. A class whose position is omitted occurs only when cued."""
    levels: dict[Role, Annotated[float, Field(ge=0.01, le=10)]] = Field(default={})
    """Amplitude at the microphone, relative to the doctor. The default follows from the seat."""
    noise: Noise | None = None
    sounds: dict[str, Annotated[float, Field(ge=0)]] = Field(default={})
    """Classes of sound that belong to this room, with their weights."""
    sounds_per_minute: float = Field(4.1, ge=0, le=30)
    channel: Channel = Channel()

    @property
    def sabine_s(self) -> float:
        """The reverberation time if every surface absorbed all sound, by Sabine's formula."""
        x, y, z = self.size_m
        return SABINE * x * y * z / (2 * (x * y + x * z + y * z))

    @property
    def rt60_range_s(self) -> tuple[float, float]:
        """From surfaces that absorb everything to bare tiles, which absorb 2%."""
        return math.ceil(self.sabine_s * 100) / 100, min(round(self.sabine_s / 0.02, 1), 4.0)

    @model_validator(mode="after")
    def _validate_acoustics_and_geometry(self) -> Self:
        if [self.rt60_s, self.materials, self.impulse_response].count(None) != 2:
            raise ValueError("give exactly one of rt60_s, materials and impulse_response")
        min_rt60_s, max_rt60_s = self.rt60_range_s
        if self.rt60_s is not None and not min_rt60_s <= self.rt60_s <= max_rt60_s:
            raise ValueError(
                f"a room of this size cannot have an RT60 of {self.rt60_s:g} s: "
                f"choose from {min_rt60_s:g} to {max_rt60_s:g} s"
            )
        if not {"doctor", "patient"} <= self.seats.keys():
            raise ValueError("seats must place both the doctor and the patient")
        if self.microphone.facing == self.microphone.position:
            raise ValueError("the microphone must face a point other than its own position")
        self._check_inside_walls("the microphone", self.microphone.position)
        for name, point in (*self.seats.items(), *self.places.items()):
            self._check_inside_walls(f"the {name}", point)
            if math.dist(point, self.microphone.position) < MICROPHONE_CLEARANCE_M:
                raise ValueError(
                    f"the {name} must be at least {MICROPHONE_CLEARANCE_M} m from the microphone"
                )
        return self

    def _check_inside_walls(self, name: str, point: Point) -> None:
        for axis, value, side in zip("xyz", point, self.size_m, strict=True):
            max_value = round(side - WALL_CLEARANCE_M, 3)
            if not WALL_CLEARANCE_M <= value <= max_value:
                raise ValueError(
                    f"{name} is outside the walls, or too near one, at {axis} = {value:g} m: "
                    f"choose from {WALL_CLEARANCE_M} to {max_value:g} m"
                )


class RenderOptions(Record):
    """The choices for rendering a visit that are independent of the room."""

    stereo: bool = False
    """Two channels: a spaced pair of microphones or, in a call, one channel for each end."""
    tracks: bool = False
    """Also write each speaker alone, dry and as the microphone hears them."""
    sounds: bool = True
    """Coughs, doors, typing and the like."""
    channel: Channel | None = None
    """In place of the room's own."""


class SoundEvent(Record):
    """A labelled non-speech sound, timed in seconds."""

    label: str
    start: float
    end: float
    place: SoundPosition | Role | None = None
    speaker: str | None = None
    """The speaker who coughs, sighs or laughs."""


class Track(Record):
    """The audio file of one speaker alone, without (dry) or with (wet) the room's acoustics."""

    speaker: str
    kind: Literal["dry", "wet"]
    file: str


class Audio(Record):
    """The rendered mix of a visit. `file` is relative to its directory, `duration` in seconds."""

    file: str
    sample_rate: int
    duration: float
    channels: int = 1
    tracks: tuple[Track, ...] | None = None
