"""Turn-taking statistics: measured from labelled conversations and stored as percentiles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Self

import numpy as np
import yaml
from numpy.typing import ArrayLike, NDArray
from pydantic import Field, model_validator

import locum_assets
from locum.corpus.annotations import read_annotations
from locum.errors import InputError
from locum.records.base import Record
from locum.storage.file_ledger import FileLedger, load_file_ledger
from locum.storage.yaml_io import read_asset

ASSET = "timing.yaml"
PERCENTS = (1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99)
MIN_FIT_COUNT = 30
# A shorter silence is a stop consonant or a cut in the labels. A longer one is not conversational.
MIN_PAUSE_S, MAX_SILENCE_S = 0.15, 10.0

Span = tuple[float, float, str]
"""A speech segment: start and end in seconds, and speaker."""
Percentiles = Annotated[
    dict[Annotated[float, Field(ge=0, le=100)], Annotated[float, Field(ge=-60, le=60)]],
    Field(min_length=2),
]


class TurnTiming(Record):
    """The distributions of gaps and pauses, in seconds by percentile."""

    source: str
    """A description of the data that it was fitted to."""
    gap_s: Percentiles
    """From one speaker's last word to the next one's first. Below zero, they overlap."""
    pause_s: Percentiles
    """Between one speaker's consecutive segments."""
    pauses_per_minute: float = Field(ge=0)
    examination_s: tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(le=120)]]
    """The shortest and the longest silence while the doctor examines."""

    @property
    def overlap_ratio(self) -> float:
        return float(np.mean(interpolate_quantiles(self.gap_s, np.linspace(0, 1, 1001)) < 0))

    @model_validator(mode="after")
    def _validate_order(self) -> Self:
        sequences: dict[str, Iterable[float]] = {"examination_s": self.examination_s}
        for name, table in ("gap_s", self.gap_s), ("pause_s", self.pause_s):
            sequences |= {f"{name} percents": table, f"{name} seconds": table.values()}
        for name, values in sequences.items():
            if list(values) != sorted(values):
                raise ValueError(f"{name} must be in ascending order, got {list(values)}")
        return self


@dataclass
class TurnStatistics:
    """The gaps, the pauses and the total speech time measured in some conversations."""

    gaps_s: list[float] = field(default_factory=list)
    pauses_s: list[float] = field(default_factory=list)
    speech_s: float = 0.0


def load_timing() -> TurnTiming:
    """Load the clinic's fitted timing, or else the built-in one."""
    return read_asset(ASSET, TurnTiming)


def save_timing(timing: TurnTiming) -> Path:
    """Save `timing` as the clinic's and return its path. It has no words, names or file names."""
    path = locum_assets.get_override_path(ASSET)
    path.parent.mkdir(parents=True, exist_ok=True)
    _load_timing_ledger(path).write_text(path, _format_timing(timing))
    return path


def reset_timing() -> None:
    """Delete the clinic's fitted timing. Raises `InputError` if it was edited by hand."""
    _load_timing_ledger(path := locum_assets.get_override_path(ASSET))
    path.unlink(missing_ok=True)


def _load_timing_ledger(path: Path) -> FileLedger:
    """Raises `InputError` if `path` is foreign or edited."""
    ledger = load_file_ledger(path)
    if ledger.is_empty and path.is_file():  # fitted by Locum 0.3.0, or by another login
        ledger.assume_text(path, _format_timing(load_timing()))
    ledger.require_replaceable(path)
    return ledger


def _format_timing(timing: TurnTiming) -> str:
    return yaml.safe_dump(timing.model_dump(), sort_keys=False, default_flow_style=None)


def interpolate_quantiles(table: Percentiles, probabilities: ArrayLike) -> NDArray[np.float64]:
    """Return the quantiles of the percentile `table` at `probabilities`, from 0 to 1."""
    return np.interp(np.multiply(probabilities, 100), list(table), list(table.values()))


def measure_turn_taking(conversations: Iterable[Iterable[Span]]) -> TurnStatistics:
    """Measure floor-transfer offsets and pauses. Fully overlapped speech is not a transfer."""
    stats = TurnStatistics()
    for spans in conversations:
        floor: Span | None = None
        nonempty = (span for span in spans if span[1] > span[0])
        for start, end, speaker in sorted(nonempty, key=lambda span: (span[0], -span[1])):
            stats.speech_s += end - start
            if floor and end <= floor[1]:
                continue
            if floor and speaker != floor[2]:
                stats.gaps_s.append(start - floor[1])
            elif floor and start - floor[1] >= MIN_PAUSE_S:
                stats.pauses_s.append(start - floor[1])
            floor = (start, end, speaker)
    return stats


def fit_timing_to_labels(paths: Sequence[Path]) -> TurnTiming:
    """Fit timing to the RTTM files and TextGrids in `paths`; raise `InputError` if too few.

    Turn-level labels show too few pauses to fit, so the current pause distribution is then kept.
    """
    stats = measure_turn_taking(
        [(interval.start, interval.end, interval.speaker) for interval in recording]
        for recording in read_annotations(paths)
    )
    gaps = [gap for gap in stats.gaps_s if abs(gap) <= MAX_SILENCE_S]
    pauses = [pause for pause in stats.pauses_s if pause <= MAX_SILENCE_S]
    if len(gaps) < MIN_FIT_COUNT:
        raise InputError(
            f"The labels hold {len(gaps)} changes of speaker and a fit needs {MIN_FIT_COUNT}: "
            "add more recordings."
        )
    source = f"{len(stats.gaps_s)} changes of speaker in your own recordings"
    timing = load_timing().replace(source=source, gap_s=_compute_percentiles(gaps))
    if len(pauses) < MIN_FIT_COUNT:
        return timing
    per_minute = round(len(pauses) / stats.speech_s * 60, 2)
    return timing.replace(pause_s=_compute_percentiles(pauses), pauses_per_minute=per_minute)


def _compute_percentiles(values: Sequence[float]) -> dict[float, float]:
    return dict(zip(PERCENTS, np.percentile(values, PERCENTS).round(3).tolist(), strict=True))
