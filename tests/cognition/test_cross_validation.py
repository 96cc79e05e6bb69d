"""The regressions, folds and verdict, on synthetic vectors."""

import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize

from locum.cognition.cross_validation import CrossValidation, NestedFolds, cross_validate_all
from locum.cognition.evaluation import compute_verdict, score_conditions
from locum.cognition.features import AugmentationPool, CohortFeatures
from locum.cognition.findings import check_pool
from locum.cognition.options import StudyOptions
from locum.cognition.prediction import compute_conformal_margin
from locum.cognition.regression import predict_pca_ridge, predict_pls
from locum.cognition.scales import find_scale
from locum.running.events import finish

REFERENCE = runpy.run_path(Path(__file__).parents[2] / "benchmarks/cognition_reference.py")
SKEWED = [30] * 8 + [29] * 7 + [28] * 6 + [27, 27, 26, 25, 25, 24, 23, 22, 22]


def sample_features(scores, seed=0, patients=None, spoken=0.0, paraphrased=0.0, size=40):
    """`spoken` and `paraphrased` are the strength of the score's signal in each kind of text."""
    rng, scores = np.random.default_rng(seed), np.array(scores, float)
    signal = np.outer(scores - scores.mean(), np.ones(size)) / scores.std() / size**0.5
    real = normalize(rng.normal(size=(len(scores), size)) + spoken * signal)
    sources = np.repeat(np.arange(len(scores)), 7)
    synthetic = normalize(rng.normal(size=(len(sources), size)) + paraphrased * signal[sources])
    pool = AugmentationPool.rank_by_similarity(synthetic, sources, real)
    patients = np.arange(len(scores)) if patients is None else np.array(patients)
    styles = tuple("abcdefg") * len(scores)
    return CohortFeatures(real, scores, patients, real[:, :2] ** 2, pool, styles, pool, pool)


def build_study(features, **options):
    return CrossValidation(features, find_scale("hds-r"), StudyOptions(**options))


def compute_study_verdict(study):
    predictions = {
        "none": study.predict_held_out(None),
        "similarity": study.predict_held_out(study.features.paraphrases),
        "mean": study.predict_training_means(None),
    }
    return compute_verdict(predictions, study.features.scores, study.features.patients)


def test_nested_predictions_match_scikit_learn_loop():
    patients = [0, 0, 1, 2, 3, 3, 4, 5]
    features = sample_features(
        [30, 29, 30, 22, 25, 25, 29, 24], patients=patients, spoken=2, paraphrased=2
    )
    pool = features.paraphrases
    expected = REFERENCE["predict_nested"](
        features.vectors,
        features.scores,
        features.patients,
        features.scores,
        pool.vectors,
        pool.source_rows,
        REFERENCE["build_pls_models"](),
    )
    assert build_study(features).predict_held_out(pool) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("feature_count", [12, 60])
def test_regressions_match_scikit_learn_for_every_option(feature_count):
    rng = np.random.default_rng(1)
    x = rng.normal(size=(40, feature_count)) * np.logspace(-30, 3, feature_count)
    x[:, 5], y = 7.3, rng.normal(size=40)
    counts = np.r_[0, 0, 3, np.ones(37)]
    train = np.repeat(np.arange(40), counts.astype(int))

    def predict_expected(*steps):
        fitted = make_pipeline(StandardScaler(), *steps).fit(x[train], y[train])
        return pytest.approx(fitted.predict(x[:2]), abs=1e-6)

    for components in (1, 4, 10):
        actual = predict_pls(x, y, counts[None], 2)[components - 1, 0]
        assert actual == predict_expected(PLSRegression(components, scale=False))
    ridge = predict_pca_ridge(x, y, counts[None], 2)[:, 0]
    assert ridge[0] == predict_expected(PCA(2, svd_solver="full"), Ridge(1000))
    assert ridge[11] == predict_expected(PCA(10, svd_solver="full"), Ridge(1))


def test_pls_repeats_exact_fit_when_components_exceed_samples():
    features = sample_features([22, 25, 28, 30, 27])
    fits = predict_pls(features.vectors, features.scores, np.array([[0.0, 1, 1, 1, 1]]), 5)[:, 0]
    assert fits[-1, 1:] == pytest.approx(features.scores[1:])
    assert fits[-1] == pytest.approx(fits[2])


@pytest.mark.parametrize("options", [{}, {"per_patient": 3}])
def test_held_out_prediction_ignores_own_paraphrases_and_score(options):
    patients = np.r_[0, np.arange(9)]
    features = sample_features(
        [22, 23, 30, 30, 29, 28, 26, 22, 24, 29], patients=patients, spoken=2
    )
    pool, held_out = features.paraphrases, patients == 0
    vectors = np.where(
        held_out[pool.source_rows, None], features.vectors[pool.source_rows], pool.vectors
    )
    leaky = AugmentationPool.rank_by_similarity(vectors, pool.source_rows, features.vectors)
    rescored = np.where(held_out, 24, features.scores)
    changed = replace(features, scores=rescored, paraphrases=leaky, unscored=leaky, edits=leaky)
    before, after = (
        finish(cross_validate_all(build_study(variant, **options)))
        for variant in (features, changed)
    )
    assert len(before) == 12 + 8
    for name in before:
        assert after[name][:, held_out] == pytest.approx(before[name][:, held_out], abs=1e-9), name
    assert abs(after["similarity"] - before["similarity"])[0, ~held_out].min() > 1e-4


def test_selection_fills_class_with_most_similar_training_paraphrases():
    study = build_study(sample_features([30] * 9 + [25, 25, 22]))
    pool = study.features.paraphrases
    mask = (np.arange(12) != 9)[None]
    selected_rows = pool.source_rows[study.select_samples(pool, mask)[0]]
    assert np.bincount(selected_rows)[9:].tolist() == [0, 7, 7]
    selected = study.select_samples(pool, study.full_mask)[0]
    in_class = np.isin(pool.source_rows, (9, 10))
    assert (selected[in_class].sum(), selected[pool.source_rows < 9].sum()) == (6, 0)
    assert pool.priorities[selected & in_class].min() > pool.priorities[~selected & in_class].max()


def test_check_pool_reports_forced_selection_until_classes_are_wider():
    features = sample_features(range(15, 31))
    caution = next(check_pool(build_study(features)))
    assert "similarity selected little" in caution
    assert "--class-width" in caution
    wide = build_study(features, class_width=4)
    assert wide.select_samples(features.paraphrases, wide.full_mask).sum() == 4 * 4
    assert list(check_pool(wide)) == []


def test_check_pool_reports_full_classes():
    study = build_study(sample_features([30] * 10 + [25] * 10, spoken=5))
    assert "hardly any rewrite was added" in next(check_pool(study))
    assert compute_study_verdict(study).change.interval == (0, 0)
    assert not compute_study_verdict(study).helped


def test_folds_are_ten_above_fifty_patients_and_group_rows():
    patients = np.repeat(np.arange(51), 2)
    folds = NestedFolds(patients)
    assert (folds.count, len(folds.masks), NestedFolds(patients[:100]).count) == (
        10,
        10 + 45,
        50,
    )
    assert (folds.masks[:, ::2] == folds.masks[:, 1::2]).all()
    assert (folds.masks[:10].sum(axis=0) == 9).all()


def test_verdict_is_negative_when_only_paraphrases_have_signal():
    verdicts = [
        compute_study_verdict(build_study(sample_features(SKEWED, seed, paraphrased=8)))
        for seed in range(20)
    ]
    assert not any(verdict.helped for verdict in verdicts)
    assert np.mean([verdict.change.value for verdict in verdicts]) < 0


def test_verdict_is_positive_when_paraphrases_reinforce_weak_signal():
    cohorts = (
        sample_features(SKEWED, seed, spoken=3, paraphrased=3, size=384) for seed in range(10)
    )
    assert (
        sum(
            compute_study_verdict(build_study(features, per_patient=7)).helped
            for features in cohorts
        )
        >= 6
    )


def test_metrics_match_scikit_learn_and_average_errors_over_repeats():
    scores, rng = np.array(SKEWED, float), np.random.default_rng(0)
    none, low = scores + rng.normal(size=30), scores < 28
    predictions = {"none": none, "random": np.array([scores + 2, scores - 2])}
    metrics = score_conditions(
        predictions, scores, np.arange(30), {"worse": low, "better": scores == 30}
    )
    assert (metrics["none"].mae, metrics["none"].rmse, metrics["none"].r2) == pytest.approx(
        [
            metric(scores, none)
            for metric in (mean_absolute_error, root_mean_squared_error, r2_score)
        ]
    )
    assert metrics["none"].groups["worse"].mae == pytest.approx(abs(none - scores)[low].mean())
    assert metrics["none"].groups["better"].r2 is None
    assert metrics["random"].rmse == pytest.approx(2)


def test_interval_is_unchanged_by_repeated_rows():
    scores = np.array(SKEWED, float)
    none = scores + np.random.default_rng(0).normal(size=30)

    def compute_interval(repeat_count):
        rows = np.repeat(np.arange(30), repeat_count)
        metrics = score_conditions({"none": none[rows]}, scores[rows], rows, {})
        return metrics["none"].intervals["mae"]

    assert compute_interval(5) == pytest.approx(compute_interval(1))


def test_conformal_margin_ranks_worst_error_per_patient():
    assert compute_conformal_margin(np.arange(1.0, 20), list(range(19))) == 18
    assert compute_conformal_margin(np.arange(1.0, 19), [n // 2 for n in range(18)]) == 18
    assert compute_conformal_margin(np.arange(8.0), list(range(8))) is None
