"""Whether the cognition verdict holds its error rate, on synthetic vectors whose truth is known.

Each cohort's models are also tested on 600 new patients. An interval should cover the mean of those
true changes, and a verdict is false if its model is no better there than both baselines.
"""

import numpy as np

from locum.cognition.cross_validation import CrossValidation
from locum.cognition.evaluation import compare_rmse, compute_verdict
from locum.cognition.features import AugmentationPool, CohortFeatures
from locum.cognition.options import StudyOptions
from locum.cognition.prediction import compute_conformal_margin
from locum.cognition.regression import predict_pls
from locum.cognition.scales import find_scale
from locum.records.seeds import create_rng

COHORTS, PATIENTS, NEW, SIZE = 100, 30, 600, 96
SCENARIOS = {
    "no signal": (0, 0.8, 0),
    "no signal, rewrites spell out the score": (0, 0.8, 1.5),
    "signal, rewrites are near copies": (1.2, 0.98, 1.2),
    "signal, rewrites have none": (1.5, 0.3, 0),
    "signal, rewrites overstate it": (1, 0.5, 2),
    "faint signal, rewrites have more": (0.6, 0.5, 1),
}
"""The signal in speech, the correlation of paraphrase and speech noise, and paraphrase signal."""


def sample_features(rng, count, spoken, correlation, paraphrased):
    spread = 1 / np.sqrt(1 + np.arange(SIZE) / 6)
    low = rng.random(count) < 0.3
    scores = np.where(low, rng.integers(22, 28, count), rng.integers(28, 31, count)).astype(float)
    signal = np.outer((scores - 27.6) / 2.4, np.full(SIZE, SIZE**-0.5))
    noise, sources = rng.normal(size=(count, SIZE)) * spread, np.repeat(np.arange(count), 7)
    fresh = np.sqrt(1 - correlation**2) * rng.normal(size=(len(sources), SIZE)) * spread
    real = noise + spoken * signal
    synthetic = correlation * noise[sources] + fresh + paraphrased * signal[sources]
    cosines = np.einsum("ij,ij->i", synthetic, real[sources]) / np.linalg.norm(synthetic, axis=1)
    pool = AugmentationPool(synthetic, sources, cosines)
    return CohortFeatures(real, scores, np.arange(count), real, pool, ("any",), None, pool)


def run_trial(rng, scenario):
    features, new = sample_features(rng, PATIENTS, *scenario), sample_features(rng, NEW, *scenario)
    study, scores = CrossValidation(features, find_scale("hds-r"), StudyOptions()), features.scores
    held_out = {"mean": study.predict_training_means(None)}
    residuals = {"mean": new.scores - scores.mean()}
    for name, pool in (("none", None), ("similarity", features.paraphrases)):
        fits = study.fit_folds(pool)
        held_out[name] = study.folds.select_predictions(fits, scores)
        x, y, counts = study.build_training_data(pool, study.full_mask)
        counts = np.hstack([np.zeros((1, NEW)), counts])
        fresh = predict_pls(np.vstack([new.vectors, x]), np.r_[new.scores, y], counts, NEW)
        residuals[name] = fresh[study.folds.select_best_option(fits, scores), 0] - new.scores
    true = {name: np.sqrt(np.mean(residual**2)) for name, residual in residuals.items()}
    verdict = compute_verdict(held_out, scores, features.patients)
    margin = compute_conformal_margin(abs(held_out["none"] - scores), features.patients)
    return (
        true["similarity"] - true["none"],
        *compare_rmse(
            held_out["similarity"], held_out["none"], scores, features.patients, inflation=1
        ).interval,
        *verdict.change.interval,
        verdict.helped,
        verdict.helped and true["similarity"] >= min(true["none"], true["mean"]),
        np.mean(abs(residuals["none"]) <= margin),
    )


for name, scenario in SCENARIOS.items():
    trials = np.array([run_trial(create_rng(0, name, n), scenario) for n in range(COHORTS)]).T
    change = trials[0].mean()
    plain, widened = (np.mean((trials[n] <= change) & (change <= trials[n + 1])) for n in (1, 3))
    print(
        f"{name}: true change {change:+.2f}, covered {plain:.0%} plain and {widened:.0%} widened,",
        "helped {:.1%}, falsely {:.1%}; new scores within the margin {:.0%}".format(
            *trials[5:].mean(axis=1)
        ),
    )
