"""Charts as plain data, which both the HTML page and the window render."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from locum.report.statistics import RateDifference, RateEstimate

# Okabe and Ito's colours, which stay distinct under colour blindness.
COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")


@dataclass(frozen=True)
class IntervalMark:
    """One row of an interval plot."""

    label: str
    estimate: RateEstimate | RateDifference
    series: int = 0
    """The index of its colour in `COLORS`."""

    @property
    def extent(self) -> tuple[float, float]:
        return self.estimate.interval or (self.estimate.value, self.estimate.value)


@dataclass(frozen=True)
class IntervalPlot:
    """Rates or differences as dots with their intervals, on an axis that includes zero."""

    title: str
    marks: Sequence[IntervalMark]

    @property
    def ticks(self) -> list[float]:
        return compute_ticks([0.0, *(end for mark in self.marks for end in mark.extent)])


@dataclass(frozen=True)
class Series:
    """Named (x, y) points, connected by a line if `joined`."""

    name: str
    points: Sequence[tuple[float, float]]
    intervals: Sequence[tuple[float, float] | None] = ()
    """The interval of each point's y."""
    joined: bool = False


@dataclass(frozen=True)
class Chart:
    """Points on two axes, in their own units."""

    title: str
    x_title: str
    y_title: str
    series: Sequence[Series]
    diagonal: bool = False
    """Both axes are one quantity, and the line y = x is shown."""

    @cached_property
    def ticks(self) -> tuple[list[float], list[float]]:
        xs = [x for series in self.series for x, _ in series.points]
        ys = [y for series in self.series for _, y in series.points]
        ys += [end for series in self.series for ends in series.intervals for end in ends or ()]
        if self.diagonal:
            return compute_ticks(xs + ys, 8), compute_ticks(xs + ys, 8)
        return compute_ticks(xs, 8), compute_ticks(ys)


def compute_ticks(values: Sequence[float], approximate_count: int = 5) -> list[float]:
    """Return about `approximate_count` evenly spaced round numbers that span `values`."""
    raw_step = (max(values) - min(values) or 1) / approximate_count
    power = 10.0 ** math.floor(math.log10(raw_step))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= raw_step)
    first = math.floor(min(values) / step)
    last = max(math.ceil(max(values) / step), first + 1)
    return [round(index * step, 12) for index in range(first, last + 1)]


def format_percent(estimate: RateEstimate | RateDifference | None) -> str:
    """Format `estimate` as "12% (8 to 17)", or a difference as "+4 points (-1 to +9)"."""
    if estimate is None:
        return "–"
    signed = isinstance(estimate, RateDifference)
    ends = estimate.interval or ()
    # A decimal only where the interval is narrow enough for it to mean something.
    digits = int(bool(ends) and max(ends) - min(ends) < 0.05)
    value, *rest = (f"{100 * x:{'+' * signed}z.{digits}f}" for x in (estimate.value, *ends))
    interval_text = f" ({rest[0]} to {rest[1]})" if rest else ""
    return f"{value}{' points' if signed else '%'}{interval_text}".replace("-", "−")
