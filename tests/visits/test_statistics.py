import pytest

from locum.visits.statistics import measure_dialogues


def test_measure_dialogues_counts_consecutive_turns_of_one_role_once():
    first = [("doctor", "Any fever?"), ("doctor", "Any medication at all?"), ("patient", "Um, no.")]
    second = [("doctor", "Any medication at all today?"), ("patient", "<UNIN/>")]
    metrics = measure_dialogues([first, second])
    assert metrics.words_a_turn == pytest.approx(13 / 3)
    assert metrics.short_turns == pytest.approx(1 / 3)
    assert metrics.fillers_per_100_words == pytest.approx(100 / 13)
    assert metrics.doctor_fog == pytest.approx(0.4 * (11 / 3 + 100 * 2 / 11))
    assert metrics.shared_4_grams == pytest.approx((1 / 3 + 1 / 2) / 2)
