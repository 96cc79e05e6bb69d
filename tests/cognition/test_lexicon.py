import numpy as np
import pytest

from locum.cognition.lexicon import load_lexicon
from support.cohorts import build_cohort_rows


@pytest.mark.parametrize(
    ("language", "spoken", "expected", "fillers"),
    [
        (
            "en",
            "Um, I, I went to the, uh, the shop... her umbrella.",
            "I went to the shop her umbrella.",
            2,
        ),
        ("en", "It was, it was there. I, I'm fine.", "It was there. I, I'm fine.", 0),
        (
            "ja",
            "えーと、孫が、孫が来て…あのー、あの店に行きました。",
            "孫が来てあの店に行きました。",
            2,
        ),
    ],
)
def test_remove_disfluencies_drops_fillers_and_repeats(language, spoken, expected, fillers):
    assert load_lexicon(language).remove_disfluencies(spoken) == expected
    assert load_lexicon(language).count_fillers(spoken) == fillers


@pytest.mark.parametrize("language", ["en", "ja"])
def test_edits_are_small_and_fluency_features_detect_hesitation(language):
    lexicon = load_lexicon(language)
    fluent, halting = (row[2] for row in build_cohort_rows(language)[:2])
    edits = {lexicon.apply_random_edit(fluent, np.random.default_rng(seed)) for seed in range(12)}
    assert len(edits) > 5
    assert all(abs(len(edit) - len(fluent)) < len(fluent) / 2 for edit in edits)
    _, fillers, _, pauses, _, variety, _ = np.subtract(
        lexicon.compute_fluency_features(halting), lexicon.compute_fluency_features(fluent)
    )
    assert min(fillers, pauses, -variety) > 0.1
