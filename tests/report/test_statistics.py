import numpy as np
import pytest
from scipy import stats

from locum.report.statistics import compare_rates, compute_min_units, estimate_rate


def test_estimate_rate_weights_units_by_opportunities():
    assert estimate_rate([(1, 1), (1, 9), (0, 0)]).value == 0.2
    assert estimate_rate([(0, 0)]) is None
    assert estimate_rate([(1, 2)]).interval is None


def test_estimate_rate_matches_t_interval_for_many_units():
    counts = np.random.default_rng(1).integers(0, 11, 400)
    expected = stats.ttest_1samp(counts / 10, 0).confidence_interval()
    assert estimate_rate([(count, 10) for count in counts]).interval == pytest.approx(
        expected, abs=0.003
    )


def test_estimate_rate_uses_wilson_interval_for_zero_counts():
    expected = stats.binomtest(0, 30).proportion_ci(method="wilson")
    assert estimate_rate([(0, 10)] * 3).interval == pytest.approx(expected)


def test_compare_rates_detects_small_paired_difference():
    first = [(count, 100) for count in range(0, 100, 5)]
    second = [(count + 2, 100) for count, _ in first]
    difference = compare_rates(first, second)
    assert (difference.verdict, difference.interval) == ("lower", pytest.approx((-0.02, -0.02)))
    assert compare_rates(second, first).verdict == "higher"
    assert compare_rates(first, first).verdict == "no detectable difference"


@pytest.mark.parametrize(("comparison_count", "min_units"), [(1, 6), (3, 7), (10, 9)])
def test_compare_rates_gives_no_verdict_below_min_units(comparison_count, min_units):
    def get_verdict(units):
        return compare_rates([(9, 10)] * units, [(1, 10)] * units, comparison_count).verdict

    assert compute_min_units(comparison_count) == min_units
    assert (get_verdict(min_units - 1), get_verdict(min_units)) == (
        "no detectable difference",
        "higher",
    )


def test_permutation_p_matches_scipy():
    first, second = np.random.default_rng(2).integers(0, 11, (2, 9))
    expected = stats.permutation_test(
        (first, second), lambda a, b: a.sum() - b.sum(), permutation_type="samples"
    )
    difference = compare_rates([(n, 10) for n in first], [(n, 10) for n in second])
    assert difference.p == pytest.approx(expected.pvalue)
