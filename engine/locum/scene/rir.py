"""Room impulse responses (image sources, then ray tracing for the tail) and ISO 3382 measures."""

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pyroomacoustics as pra
from numpy.typing import NDArray

from locum.errors import InputError
from locum.records.room import Point, Room
from locum.records.seeds import derive_seed
from locum.records.voice import SAMPLE_RATE, Samples
from locum.scene.sound_classes import require_known
from locum.storage.audio_io import read_audio

_DIRECT_LENGTH = SAMPLE_RATE // 400
STEREO_SPACING_M = 0.17
MAX_RESPONSE_S = 10
_OMNI_FRACTION = {"subcardioid": 0.75, "cardioid": 0.5, "hypercardioid": 0.25, "figure-eight": 0.0}
# Furnished rooms decay slowest at low frequencies. Each octave's RT60 is the room's times this.
_OCTAVE_RT60 = {125: 1.2, 250: 1.15, 500: 1.1, 1000: 1.05, 2000: 1.0, 4000: 0.9, 8000: 0.75}
# Furniture scatters sound. With less, rays along one axis decay last and bend the curve.
_SCATTERING = 0.4
# The cache key: the fields that are required or that affect a room's responses.
_GEOMETRY_FIELDS = {"name", "size_m", "rt60_s", "materials", "microphone", "seats"}


@dataclass(frozen=True)
class ImpulseResponse:
    """The response from one source to the microphones, at `SAMPLE_RATE`."""

    samples: Samples
    """One row for each microphone."""
    delay: int
    """The sample at which the direct sound arrives. Labels are times of arrival."""

    @property
    def gain(self) -> float:
        """The amplitude gain for white noise."""
        return float(np.linalg.norm(self.samples)) / math.sqrt(len(self.samples))

    def apply_gain(self, factor: float) -> "ImpulseResponse":
        """Return a copy with the amplitude multiplied by `factor`."""
        return ImpulseResponse(self.samples * np.float32(factor), self.delay)


def compute_rir(room: Room, source: Point, stereo: bool = False) -> ImpulseResponse:
    """Return the deterministic response from `source` to the microphone of `room`.

    Raises `InputError` for `stereo` in a room with a measured response.
    """
    if room.impulse_response is None:
        geometry = room.replace(name="").model_dump_json(include=_GEOMETRY_FIELDS)
        return _simulate_cached(geometry, source, stereo)
    if stereo:
        raise InputError("A measured impulse response has one channel: switch stereo off.")
    return _load_measured_rir(Path(room.impulse_response))


def compute_patient_rir(room: Room) -> Samples:
    """Return the mono response from the patient's seat in `room`."""
    return np.asarray(compute_rir(room, room.seats["patient"]).samples[0])


def list_materials() -> list[str]:
    """Return the sorted names of pyroomacoustics' materials."""
    return sorted(pra.parameters.materials_absorption_table)


def _load_measured_rir(path: Path) -> ImpulseResponse:
    samples = read_audio(path, allow_damage=False)
    if len(samples) > MAX_RESPONSE_S * SAMPLE_RATE or not samples.any():
        raise InputError(
            f"{path} is not an impulse response: it is silent or longer than {MAX_RESPONSE_S} s."
        )
    # A reflection can exceed the direct sound, so take the first sample that reaches half the peak.
    magnitude = np.abs(samples)
    return ImpulseResponse(samples[None], int(np.argmax(magnitude >= magnitude.max() / 2)))


@lru_cache(maxsize=128)
def _simulate_cached(geometry: str, source: Point, stereo: bool) -> ImpulseResponse:
    room = Room.model_validate_json(geometry)
    return _simulate_rir(room, _fit_materials(geometry), source, stereo)


@lru_cache(maxsize=32)
def _fit_materials(geometry: str) -> Any:
    """Return the named materials, or one material whose absorption gives the requested RT60."""
    room = Room.model_validate_json(geometry)
    if room.materials:
        for name in room.materials.model_dump().values():
            require_known(name, list_materials(), "material", "locum rooms materials")
        names = dict.fromkeys(("east", "west", "north", "south"), room.materials.walls)
        names |= {"floor": room.materials.floor, "ceiling": room.materials.ceiling}
        return {surface: pra.Material(name, _SCATTERING) for surface, name in names.items()}
    # Eyring's formula assumes a diffuse field, which no simulation quite is: measure and correct.
    assert room.rt60_s is not None
    requested_s = target_s = room.rt60_s
    # ISO 3382 measures with an omnidirectional microphone, which is also far quicker to simulate.
    room = room.replace(microphone=room.microphone.replace(pattern="omni"))
    for _ in range(4):
        seats = (room.seats["doctor"], room.seats["patient"])
        trials = [_simulate_rir(room, _build_material(room, target_s), s, False) for s in seats]
        # The decay curve is not exactly linear either, so average T20 and T30.
        times = [measure_rt60(trial.samples[0], span) for trial in trials for span in (20, 30)]
        ratio = float(np.mean(times)) / requested_s
        target_s /= min(max(ratio, 0.5), 2)
        if abs(ratio - 1) < 0.06:
            break
    return _build_material(room, target_s)


def _build_material(room: Room, rt60_s: float) -> Any:
    """Return the material that gives `rt60_s` by Eyring's formula."""
    absorption = [1 - math.exp(-room.sabine_s / (rt60_s * k)) for k in _OCTAVE_RT60.values()]
    return pra.Material({"coeffs": absorption, "center_freqs": list(_OCTAVE_RT60)}, _SCATTERING)


def _simulate_rir(room: Room, surfaces: Any, source: Point, stereo: bool) -> ImpulseResponse:
    pra.random.seed(numpy=derive_seed(0, "response", repr(source)))
    box = pra.ShoeBox(room.size_m, fs=SAMPLE_RATE, materials=surfaces, max_order=3)
    # Enough rays for a few hits in every 4 ms bin, which takes more in a larger room.
    box.set_ray_tracing(n_rays=int(np.clip(25 * math.prod(room.size_m), 1500, 20_000)))
    box.add_source(source)
    position = np.array(room.microphone.position)
    orientation = np.array(room.microphone.facing or room.seats["doctor"]) - position
    directivity = None
    if room.microphone.pattern != "omni":
        omni_fraction = _OMNI_FRACTION[room.microphone.pattern]
        directivity = pra.directivities.CardioidFamily(orientation, omni_fraction)
    bearing = math.atan2(orientation[1], orientation[0])
    left = np.array([-math.sin(bearing), math.cos(bearing), 0]) * STEREO_SPACING_M / 2
    for capsule in (position + left, position - left) if stereo else (position,):
        box.add_microphone(capsule, directivity=directivity)
    box.compute_rir()

    rows = [responses[0] for responses in box.rir]
    samples = np.zeros((len(rows), max(map(len, rows))), np.float32)
    for padded, row in zip(samples, rows, strict=True):
        padded[: len(row)] = row
    delay = round(math.dist(source, position) / box.c * SAMPLE_RATE)
    samples[:, :delay] = 0  # its zero-phase filters leak low frequencies before the direct sound
    # pyroomacoustics centres every arrival in a fractional-delay filter, which adds half of it.
    return ImpulseResponse(samples, delay + pra.constants.get("frac_delay_length") // 2)


def compute_decay_curve(response: Samples) -> NDArray[np.float64]:
    """Return the energy decay curve of `response` in dB: Schroeder's backward integral."""
    remaining = np.cumsum(np.square(response[::-1], dtype=np.float64))[::-1]
    return np.asarray(10 * np.log10(np.maximum(remaining / remaining[0], 1e-12)))


def measure_rt60(response: Samples, decay_db: float = 20) -> float:
    """Return the RT60 in seconds, from a line fitted to `decay_db` of decay from -5 dB on.

    Near the microphone the direct sound alone is a step of over 5 dB, so the fit starts below it.
    """
    curve = compute_decay_curve(response)
    top = min(-5, curve[: np.argmax(np.abs(response)) + _DIRECT_LENGTH][-1])
    span = np.flatnonzero((curve < top) & (curve >= top - decay_db))
    if len(span) < 2:
        return 0.0
    slope = np.polyfit(span / SAMPLE_RATE, curve[span], 1)[0]
    return float(-60 / slope)


def measure_drr(response: Samples, arrival: int) -> float:
    """Return the direct-to-reverberant ratio in dB, split 2.5 ms after the sample `arrival`."""
    split = arrival + _DIRECT_LENGTH
    energy = np.square(response, dtype=np.float64)
    return float(10 * np.log10(energy[:split].sum() / max(energy[split:].sum(), 1e-12)))
