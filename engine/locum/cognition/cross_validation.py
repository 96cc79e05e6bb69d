"""Nested cross-validation by patient of the method and its baselines.

Every training set leaves out either one fold (the outer sets) or two (the inner sets). Leaving out
A and then B equals leaving out B and then A, so each inner set is fitted once and serves both.
"""

from collections.abc import Iterator
from itertools import chain, combinations

import numpy as np
from threadpoolctl import threadpool_limits

from locum.cognition.features import COPY_COUNT, AugmentationPool, CohortFeatures
from locum.cognition.options import StudyOptions
from locum.cognition.regression import Array, Indices, Mask, predict_pca_ridge, predict_pls
from locum.cognition.report import CONDITION_TITLES
from locum.cognition.scales import Scale
from locum.records.seeds import create_rng
from locum.running.events import Job
from locum_models.progress import Progress

MAX_LEAVE_ONE_OUT_PATIENTS = 50
FOLD_COUNT = 10
NOISE_STD = 0.02
RANDOM_REPEATS = 30


class NestedFolds:
    """Outer and inner training sets. `patients` gives each row's patient index, from 0.
    The `fits` that the methods take are predictions of shape (option, training set, row)."""

    def __init__(self, patients: Indices, seed: int = 0) -> None:
        patient_count = int(patients.max()) + 1
        self.count = patient_count if patient_count <= MAX_LEAVE_ONE_OUT_PATIENTS else FOLD_COUNT
        self.row_folds = create_rng(seed, "folds").permutation(patient_count)[patients] % self.count
        pairs = [(fold, fold) for fold in range(self.count)]
        pairs += combinations(range(self.count), 2)
        first, second = np.array(pairs).T
        self._set_indices = np.empty((self.count, self.count), np.intp)
        self._set_indices[first, second] = self._set_indices[second, first] = np.arange(len(pairs))
        self._rows = np.arange(len(patients))
        self.masks = (self.row_folds != first[:, None]) & (self.row_folds != second[:, None])
        """The real rows of each training set, outer sets first."""

    def select_predictions(self, fits: Array, scores: Array) -> Array:
        """Predict each held-out row by the option that best fits `scores` in its inner folds."""
        inner = fits[:, self._set_indices[:, self.row_folds], self._rows]
        errors = ((inner - scores) ** 2 * self.masks[: self.count]).sum(axis=2)
        selected: Array = fits[errors.argmin(axis=0)[self.row_folds], self.row_folds, self._rows]
        return selected

    def select_best_option(self, fits: Array, scores: Array) -> int:
        """Return the option for a model of all patients, whose inner folds are the outer ones."""
        return int(((fits[:, self.row_folds, self._rows] - scores) ** 2).sum(axis=1).argmin())


class CrossValidation:
    """Held-out predictions of the real rows of `features` under each kind of augmentation."""

    def __init__(self, features: CohortFeatures, scale: Scale, options: StudyOptions) -> None:
        self.features, self.scale, self.options = features, scale, options
        self.folds = NestedFolds(features.patients, options.seed)
        self.class_width = options.class_width or scale.class_width
        bands = np.floor(np.round(abs(features.scores - scale.best) / self.class_width, 9))
        self.classes = np.unique(bands, return_inverse=True)[1]
        self.full_mask: Mask = np.ones((1, len(self.classes)), bool)
        """The single training set that contains every row."""
        counts = np.bincount(features.patients[features.paraphrases.source_rows], minlength=1)
        self.curve_counts = range(min(int(counts.max()), len(set(features.styles))) + 1)
        """The numbers of paraphrases per patient that the curve covers."""

    def predict_conditions(self) -> Iterator[tuple[str, Array]]:
        """Yield each condition's name and predictions, and `random` once per repeat."""
        features, pool = self.features, self.features.paraphrases
        baseline, mean = self.predict_held_out(None), self.predict_training_means(None)
        yield "none", baseline
        yield "similarity", self.predict_held_out(pool)
        for repeat in range(RANDOM_REPEATS):
            rng = create_rng(self.options.seed, "random", repeat)
            yield "random", self.predict_held_out(pool.rank_randomly(rng))
        yield "noise", self.predict_held_out(self._build_copy_pool(NOISE_STD))
        yield "mean", mean
        # The effect of class balancing on the mean score alone, without any text.
        yield "shift", baseline + self.predict_training_means(pool) - mean
        yield "repeat", self.predict_held_out(self._build_copy_pool(0))
        yield "eda", self.predict_held_out(features.edits)
        if features.unscored:
            yield "unscored", self.predict_held_out(features.unscored)
        combined = np.hstack([features.vectors, features.fluency_features])
        fits = predict_pls(combined, features.scores, self.folds.masks.astype(float), len(combined))
        yield "fluency", self.folds.select_predictions(fits, features.scores)
        fits = predict_pca_ridge(*self.build_training_data(pool, self.folds.masks), len(combined))
        yield "ridge", self.folds.select_predictions(fits, features.scores)

    def predict_curve(self) -> Iterator[tuple[str, Array]]:
        """Yield predictions for each of `curve_counts`, then with that count tuned."""
        fits, scores = [], self.features.scores
        for count in self.curve_counts:
            fits.append(self.fit_folds(self.features.paraphrases, count))
            yield str(count), self.folds.select_predictions(fits[-1], scores)
        yield "tuned", self.folds.select_predictions(np.concatenate(fits), scores)

    def predict_held_out(self, pool: AugmentationPool | None) -> Array:
        """Predict each real row by a PLS model of the other folds, augmented from `pool`."""
        return self.folds.select_predictions(self.fit_folds(pool), self.features.scores)

    def predict_training_means(self, pool: AugmentationPool | None) -> Array:
        """Predict each real row as the mean score of its training set, augmented from `pool`."""
        _, scores, counts = self.build_training_data(pool, self.folds.masks[: self.folds.count])
        means: Array = (counts @ scores / counts.sum(axis=1))[self.folds.row_folds]
        return means

    def fit_folds(self, pool: AugmentationPool | None, per_patient: int | None = None) -> Array:
        """Return the PLS predictions of every training set, augmented from `pool`."""
        data = self.build_training_data(pool, self.folds.masks, per_patient)
        return predict_pls(*data, len(self.classes))

    def build_training_data(
        self, pool: AugmentationPool | None, masks: Mask, per_patient: int | None = None
    ) -> tuple[Array, Array, Array]:
        """Return the vectors, scores and counts of the real rows, then of selected samples."""
        vectors, scores = self.features.vectors, self.features.scores
        if pool is None:
            return vectors, scores, masks.astype(float)
        selected = self.select_samples(pool, masks, per_patient)
        used = selected.any(axis=0)
        return (
            np.vstack([vectors, pool.vectors[used]]),
            np.concatenate([scores, scores[pool.source_rows[used]]]),
            np.hstack([masks, selected[:, used]]).astype(float),
        )

    def select_samples(
        self, pool: AugmentationPool, masks: Mask, per_patient: int | None = None
    ) -> Mask:
        """Return the samples of `pool` that join each training set in `masks`. They fill each
        class unless `per_patient` is set, here or in the options."""
        count = self.options.per_patient if per_patient is None else per_patient
        if count is None:
            class_sizes = masks @ np.eye(self.classes.max() + 1)[self.classes]
            return pool.select_by_priority(masks, self.classes, self.options.fill_to - class_sizes)
        patients = self.features.patients
        return pool.select_by_priority(masks, patients, np.full((1, patients.max() + 1), count))

    def _build_copy_pool(self, noise_std: float) -> AugmentationPool:
        """Every row's first copy has priority over any row's second."""
        copies, rows = np.divmod(np.arange(COPY_COUNT * len(self.classes)), len(self.classes))
        vectors, rng = self.features.vectors[rows], create_rng(self.options.seed, "copies")
        priorities = rng.random(len(rows)) - copies
        return AugmentationPool(vectors + rng.normal(0, noise_std, vectors.shape), rows, priorities)


def cross_validate_all(study: CrossValidation) -> Job[dict[str, Array]]:
    """Return the (repeat, row) predictions of every condition and curve point of `study`."""
    condition_count = len(CONDITION_TITLES) - (not study.features.unscored)
    total = condition_count + RANDOM_REPEATS - 1 + len(study.curve_counts)
    predictions: dict[str, list[Array]] = {}
    steps = chain(study.predict_conditions(), study.predict_curve())
    # On matrices this small, threads gain little, and lose much when another program has a core.
    with threadpool_limits(1, "blas"):
        for done, (name, predicted) in enumerate(steps, 1):
            predictions.setdefault(name, []).append(predicted)
            yield Progress("Cross-validating", done, total)
    return {name: np.array(repeats) for name, repeats in predictions.items()}
