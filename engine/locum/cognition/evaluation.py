"""Error metrics with intervals from resampling patients, and the study's verdict."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from locum.cognition.regression import Array, Indices, Mask
from locum.cognition.report import Comparison, ConditionMetrics, ErrorMetrics, Group
from locum.cognition.scales import Scale
from locum.errors import InputError
from locum.records.narrative import Narrative
from locum.report.statistics import bootstrap_intervals

INFLATION = 2**0.5
"""Held-out errors are not independent, since each patient trains the others' models. Nadeau and
Bengio's correction (2003) about doubles the variance of a comparison under cross-validation."""
_METRIC_BOUNDS = {"mae": (0, None), "rmse": (0, None), "r2": (None, 1)}
_MIN_VARIANCE = 1e-9


class Verdict(NamedTuple):
    """Whether paraphrases helped, and their RMSE against no augmentation and against the mean."""

    helped: bool
    change: Comparison
    against_mean: Comparison


def score_conditions(
    predictions: Mapping[str, Array], scores: Array, patients: Indices, groups: Mapping[Group, Mask]
) -> dict[str, ConditionMetrics]:
    """Score each condition's (repeat, row) `predictions`, overall and within `groups`. Errors
    are averaged over the repeats, since averaged predictions would form a better model."""
    residuals = [np.atleast_2d(predicted) - scores for predicted in predictions.values()]
    centered = scores - scores.mean()
    columns = [np.ones_like(scores), centered, centered**2]
    columns += [(abs(residual) ** power).mean(axis=0) for power in (1, 2) for residual in residuals]
    rows = np.column_stack(columns)
    overall = _estimate_metrics(rows, patients)
    within = {name: _estimate_metrics(rows[mask], patients[mask]) for name, mask in groups.items()}
    return {
        name: ConditionMetrics(
            **dict(overall[index]),
            change=compare_rmse(predicted, predictions["none"], scores, patients),
            groups={group: metrics[index] for group, metrics in within.items()},
        )
        for index, (name, predicted) in enumerate(predictions.items())
    }


def compute_verdict(predictions: Mapping[str, Array], scores: Array, patients: Indices) -> Verdict:
    """Make the pre-declared comparison: `similarity` must beat both `none` and `mean`. If texts
    carry no signal, anything that shrinks an overfitted model towards the mean improves it."""
    change = compare_rmse(predictions["similarity"], predictions["none"], scores, patients)
    mean = compare_with_mean(predictions["similarity"], predictions["mean"], scores, patients)
    return Verdict(change.is_lower and mean.is_lower, change, mean)


def compare_rmse(
    first: Array, second: Array, scores: Array, patients: Indices, inflation: float = INFLATION
) -> Comparison:
    """Return the RMSE of `first` minus that of `second`, its interval widened by `inflation`."""
    squares = [((np.atleast_2d(y) - scores) ** 2).mean(axis=0) for y in (second, first)]
    table = _sum_by_patient(np.column_stack([np.ones_like(scores), *squares]), patients)
    value = _subtract_rmse(table.sum(axis=0, keepdims=True)).item()
    interval = value + (bootstrap_intervals(table, _subtract_rmse)[:, 0] - value) * inflation
    # Rounded, so that two fits of the same rows cannot differ in their last digits.
    return Comparison(value=round(value, 9), interval=tuple(np.round(interval, 9)))


def compare_with_mean(first: Array, mean: Array, scores: Array, patients: Indices) -> Comparison:
    """Compare `first` with `mean` uninflated: a model without signal is worse than the mean."""
    return compare_rmse(first, mean, scores, patients, inflation=1)


def split_groups(
    narratives: Sequence[Narrative], scale: Scale, cut: float | None
) -> dict[Group, Mask]:
    """Split `narratives` at the score `cut`, or else at the edge of the best band of `scale`. If
    that edge leaves a group empty, split near the median. Raise `InputError` if `cut` does."""
    scores = np.array([scale.orient_score(narrative.score) for narrative in narratives])
    edge = max(map(scale.orient_score, scale.edges.values() if cut is None else [cut]))
    if not scores.min() < edge <= scores.max():
        if cut is not None:
            raise InputError(f"A cut at {cut:g} leaves one group empty: choose one of the scores.")
        edge = max(float(np.median(scores)), scores[scores > scores.min()].min())
    return {"worse": scores < edge, "better": scores >= edge}


def _subtract_rmse(sums: Array) -> Array:
    return np.diff(np.sqrt(sums[:, 1:] / sums[:, :1]))


def _sum_by_patient(rows: Array, patients: Indices) -> Array:
    unique, indices = np.unique(patients, return_inverse=True)
    table = np.zeros((len(unique), rows.shape[1]))
    np.add.at(table, indices, rows)
    return table


def _estimate_metrics(rows: Array, patients: Indices) -> list[ErrorMetrics]:
    table = _sum_by_patient(rows, patients)
    values = _compute_metrics(table.sum(axis=0, keepdims=True)).reshape(len(_METRIC_BOUNDS), -1)
    finite, ends = np.isfinite(values), np.zeros((2, *values.shape))
    if len(table) > 1:
        columns = finite.ravel()
        ends[:, finite] = bootstrap_intervals(table, lambda x: _compute_metrics(x)[:, columns])
    return [
        ErrorMetrics(
            **{key: values[i, n] if finite[i, n] else None for i, key in enumerate(_METRIC_BOUNDS)},
            intervals={
                name: tuple(np.clip(ends[:, metric, n], *bounds))
                for metric, (name, bounds) in enumerate(_METRIC_BOUNDS.items())
                if finite[metric, n] and len(table) > 1
            },
        )
        for n in range(values.shape[1])
    ]


def _compute_metrics(sums: Array) -> Array:
    """Map each row of column sums to all conditions' MAE, then their RMSE, then their R²."""
    means = sums[:, 1:] / sums[:, :1]
    variance = means[:, [1]] - means[:, [0]] ** 2
    mae, mse = np.hsplit(means[:, 2:], 2)
    r2 = 1 - mse / np.where(variance > _MIN_VARIANCE, variance, np.nan)
    return np.hstack([mae, np.sqrt(mse), r2])
