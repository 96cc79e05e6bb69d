"""Rates with 95% intervals, and paired comparisons that end in a verdict.

A rate is a total of counts over a total of opportunities: facts lost over facts, word errors over
words. Each argument has one entry for each independent unit (a visit, a speaker). Units are
resampled whole, because the items within one are not independent.
"""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from locum.records.base import Record
from locum.records.seeds import create_rng

ALPHA = 0.05
RESAMPLE_COUNT = 4000
Verdict = Literal["lower", "higher", "no detectable difference"]
Tally = tuple[float, float]
"""One unit's count and its opportunities."""
_Array = NDArray[np.float64]


class RateEstimate(Record):
    """A rate, `count / total`, over `units` independent units."""

    value: float
    interval: tuple[float, float] | None
    """None for a single unit, from which no variance can be estimated."""
    count: float
    total: float
    units: int


class RateDifference(Record):
    """The first rate minus the second."""

    value: float
    interval: tuple[float, float] | None
    p: float
    units: int
    verdict: Verdict


def estimate_rate(tallies: Sequence[Tally]) -> RateEstimate | None:
    """Estimate the pooled rate of `tallies`. Return None if they total no opportunities."""
    table = np.array([tally for tally in tallies if any(tally)], float).reshape(-1, 2)
    count, total = table.sum(axis=0)
    if not total:
        return None
    interval = _bootstrap_rate_interval(table, _compute_rates, ALPHA)
    interval = interval and (max(interval[0], 0), interval[1])
    if interval and count <= total:
        # Resampling units that all scored 0 would claim certainty. Wilson's interval does not.
        low, high = _compute_wilson_interval(count, total)
        interval = min(interval[0], low), max(interval[1], high)
    return RateEstimate(
        value=count / total, interval=interval, count=count, total=total, units=len(table)
    )


def compare_rates(
    first: Sequence[Tally], second: Sequence[Tally], comparison_count: int = 1
) -> RateDifference | None:
    """Compare `first` with `second` on the same units, or return None if either total is zero.

    The bootstrap alone finds differences among three units, so a verdict also needs a paired
    permutation test. Both apply Bonferroni's correction for `comparison_count` comparisons.
    """
    table = np.array([(*a, *b) for a, b in zip(first, second, strict=True)], float).reshape(-1, 4)
    sums = table.sum(axis=0, keepdims=True)
    if not (sums[0, 1] and sums[0, 3]):
        return None
    alpha = ALPHA / comparison_count
    value, p = float(_subtract_rates(sums)[0]), _compute_permutation_p(table)
    interval = _bootstrap_rate_interval(table, _subtract_rates, alpha)
    verdict: Verdict = "no detectable difference"
    if interval and p < alpha and not interval[0] <= 0 <= interval[1]:
        verdict = "lower" if value < 0 else "higher"
    return RateDifference(value=value, interval=interval, p=p, units=len(table), verdict=verdict)


def compute_min_units(comparison_count: int = 1) -> int:
    """Return the minimum unit count that can give a verdict among `comparison_count` tests."""
    return math.floor(math.log2(2 * comparison_count / ALPHA)) + 1


def _compute_rates(sums: _Array) -> _Array:
    return sums[:, 0] / np.where(sums[:, 1] > 0, sums[:, 1], np.nan)


def _subtract_rates(sums: _Array) -> _Array:
    return _compute_rates(sums[:, :2]) - _compute_rates(sums[:, 2:])


def _bootstrap_rate_interval(
    table: _Array, statistic: Callable[[_Array], _Array], alpha: float
) -> tuple[float, float] | None:
    if len(table) < 2:
        return None
    low, high = bootstrap_intervals(table, lambda sums: statistic(sums)[:, None], alpha)[:, 0]
    if np.all(table[:, ::2] <= table[:, 1::2]):
        low, high = max(low, -1), min(high, 1)
    return float(low), float(high)


def bootstrap_intervals(
    table: _Array, statistics: Callable[[_Array], _Array], alpha: float = ALPHA
) -> _Array:
    """Return (lower, upper) bounds at level `alpha` by resampling the 2 or more rows of `table`.

    `statistics` maps each row of column sums to a row of results. The percentile interval is too
    narrow for few units, so it is stretched as Student's t stretches the normal interval.
    """
    from scipy.special import stdtrit

    units = len(table)
    rng = create_rng(0, "bootstrap")
    # Equal rows are grouped, so that the cost depends on the number of distinct rows.
    rows, repeats = np.unique(table, axis=0, return_counts=True)
    sums = [rng.multinomial(units, repeats / units, RESAMPLE_COUNT // 20) @ rows for _ in range(20)]
    ends = np.nanquantile(statistics(np.vstack(sums)), [alpha / 2, 1 - alpha / 2], axis=0)
    stretch = stdtrit(units - 1, alpha / 2) / NormalDist().inv_cdf(alpha / 2)
    value = statistics(table.sum(axis=0, keepdims=True))
    stretched: _Array = value + (ends - value) * stretch * math.sqrt(units / (units - 1))
    return stretched


def _compute_permutation_p(table: _Array) -> float:
    """Return how often swapping the systems within units gives as large a difference."""
    sums = table.sum(axis=0, keepdims=True)
    swaps = table[:, [2, 3, 0, 1]] - table
    swaps = swaps[swaps.any(axis=1)]
    observed = abs(_subtract_rates(sums)[0]) - 1e-12
    if 2 ** len(swaps) <= RESAMPLE_COUNT:
        flips = np.arange(2 ** len(swaps))[:, None] >> np.arange(len(swaps)) & 1
        return float(np.mean(~(abs(_subtract_rates(sums + flips @ swaps)) < observed)))
    rng = create_rng(0, "permutation")
    shifts = [rng.integers(2, size=(RESAMPLE_COUNT // 20, len(swaps))) @ swaps for _ in range(20)]
    extreme_count = np.sum(~(abs(_subtract_rates(sums + np.vstack(shifts))) < observed))
    return float((extreme_count + 1) / (RESAMPLE_COUNT + 1))


def _compute_wilson_interval(count: float, total: float) -> tuple[float, float]:
    z = NormalDist().inv_cdf(1 - ALPHA / 2)
    center, margin = count + z**2 / 2, z * math.sqrt(count * (total - count) / total + z**2 / 4)
    return max((center - margin) / (total + z**2), 0), min((center + margin) / (total + z**2), 1)
