"""A reference implementation of the published method, with one scikit-learn fit at a time.

It has no code in common with Locum, whose predictions the benchmark and the tests compare with
it.
"""

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.model_selection import LeaveOneGroupOut
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def build_pls_models(max_components=15):
    return [PLSRegression(components, scale=False) for components in range(1, max_components + 1)]


def predict_nested(real, scores, groups, classes, paraphrases, sources, models, fill_to=8):
    """Row `sources[n]` of `real` is the speech of paraphrase n's patient."""
    similarity = cosine_similarity(paraphrases, real)[np.arange(len(sources)), sources]

    def fit_and_predict(model, train, test):
        added = []
        for name in set(classes[train]):
            eligible = np.flatnonzero(np.isin(sources, train) & (classes[sources] == name))
            quota = max(fill_to - np.sum(classes[train] == name), 0)
            added += sorted(eligible, key=lambda n: -similarity[n])[:quota]
        x = np.vstack([real[train], paraphrases[added]])
        y = np.concatenate([scores[train], scores[sources[added]]])
        return make_pipeline(StandardScaler(), model).fit(x, y).predict(real[test])

    def compute_inner_error(model, train):
        folds = LeaveOneGroupOut().split(train, groups=groups[train])
        return sum(
            np.sum(
                (fit_and_predict(model, train[fit], train[validation]) - scores[train[validation]])
                ** 2
            )
            for fit, validation in folds
        )

    predictions = np.empty(len(scores))
    for train, test in LeaveOneGroupOut().split(real, groups=groups):
        best = np.argmin([compute_inner_error(model, train) for model in models])
        predictions[test] = fit_and_predict(models[best], train, test)
    return predictions
