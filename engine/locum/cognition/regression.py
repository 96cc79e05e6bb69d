"""The regressions, each fitted to every fold's training set in one call.

Both take features `x`, targets `y` and a matrix of `counts`: how often each row is in each training
set. A held-out row has a count of 0, so it adds exactly nothing to any sum. They return predictions
for the first `row_count` rows, as (option, training set, row), with the simplest option first.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

MAX_COMPONENTS = 15
_PRINCIPAL_COMPONENTS = (2, 5, 10, 20)
_PENALTIES = (1000.0, 100.0, 10.0, 1.0)
_TOLERANCE = 1e-12


def predict_pls(x: Array, y: Array, counts: Array, row_count: int) -> Array:
    """Predict as StandardScaler and PLSRegression do, with 1 to `MAX_COMPONENTS` components.

    With one response, a component's weights are X'r for the residual r, and its scores are Xw made
    orthogonal to the earlier ones. X is therefore never deflated, nor copied for a fold: a
    component costs two matrix products for all folds together.
    """
    weights = counts / counts.sum(axis=1, keepdims=True)
    _, precision = _compute_moments(x, weights)
    components = min(MAX_COMPONENTS, x.shape[1])
    scores = np.zeros((len(counts), components, len(x)))
    residual = y - (weights @ y)[:, None]
    predictions = np.empty((components, len(counts), row_count))
    threshold = None
    for component in range(components):
        # The residual's mean is 0, so X need not be centred first.
        score = ((weights * residual) @ x * precision) @ x.T
        score -= _dot_rows(weights, score)
        previous = scores[:, :component]
        score -= ((previous @ (weights * score)[:, :, None]).transpose(0, 2, 1) @ previous)[:, 0]
        norm = np.sqrt(_dot_rows(weights * score, score))
        # Once the training set is fitted exactly, what is left is rounding error.
        threshold = _TOLERANCE * norm if threshold is None else threshold
        score /= np.where(norm > threshold, norm, np.inf)
        scores[:, component] = score
        residual -= _dot_rows(weights * residual, score) * score
        predictions[component] = y[:row_count] - residual[:, :row_count]
    return predictions


def predict_pca_ridge(x: Array, y: Array, counts: Array, row_count: int) -> Array:
    """Predict as StandardScaler, PCA and Ridge do, for each component count and penalty."""
    weights = counts / counts.sum(axis=1, keepdims=True)
    means, precision = _compute_moments(x, weights)
    predictions = np.empty((len(_PRINCIPAL_COMPONENTS), len(_PENALTIES), len(counts), row_count))
    for fold, count in enumerate(counts):
        used, scale, intercept = count > 0, np.sqrt(precision[fold]), weights[fold] @ y
        root = np.sqrt(count[used])
        train = (x[used] - means[fold]) * scale * root[:, None]
        is_wide = len(train) < train.shape[1]
        variances, axes = np.linalg.eigh(train @ train.T if is_wide else train.T @ train)
        top = np.flatnonzero(variances > _TOLERANCE * variances[-1])[::-1]
        top = top[: _PRINCIPAL_COMPONENTS[-1]]
        axes = train.T @ axes[:, top] / np.sqrt(variances[top]) if is_wide else axes[:, top]
        projected = (x[:row_count] - means[fold]) * scale @ axes
        slopes = (
            (y[used] - intercept) * root @ train @ axes / np.add.outer(_PENALTIES, variances[top])
        )
        for index, kept in enumerate(_PRINCIPAL_COMPONENTS):
            predictions[index, :, fold] = intercept + slopes[:, :kept] @ projected[:, :kept].T
    return predictions.reshape(-1, len(counts), row_count)


def _compute_moments(x: Array, weights: Array) -> tuple[Array, Array]:
    """Return each training set's means and inverse variances, 0 for a constant feature."""
    means, squares = weights @ x, weights @ x**2
    variances = squares - means**2
    return means, 1 / np.where(variances > _TOLERANCE * squares, variances, np.inf)


def _dot_rows(first: Array, second: Array) -> Array:
    dots: Array = np.einsum("ij,ij->i", first, second)[:, None]
    return dots
