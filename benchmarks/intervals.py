"""Whether the reports' intervals cover the truth, and how often their verdicts are wrong.

Simulated visits have 12 to 29 facts and differ in difficulty, so that their facts fail together.
"""

import argparse

import numpy as np

from locum.report.statistics import compare_rates, estimate_rate

TRUE_RATE = 0.15


def simulate_visits(rng, count, excess_loss):
    """Two scribes' tallies on the same visits. The second loses `excess_loss` more of the facts."""
    facts = rng.integers(12, 30, count)
    difficulty = rng.beta(1.5, 8.5, count)
    worse = difficulty + excess_loss * (1 - difficulty) / (1 - TRUE_RATE)
    return [list(zip(rng.binomial(facts, p), facts, strict=True)) for p in (difficulty, worse)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials = parser.parse_args().trials
    rng = np.random.default_rng(0)
    print("| Visits | Rate covered | Difference covered | False verdicts | 10-point gap found |")
    print("|---|---|---|---|---|")
    for count in (3, 6, 12, 30):
        hits = []
        for _ in range(trials):
            first, equal = simulate_visits(rng, count, 0)
            low, high = estimate_rate(first).interval
            difference = compare_rates(*simulate_visits(rng, count, 0.1))
            hits.append(
                (
                    low <= TRUE_RATE <= high,
                    difference.interval[0] <= -0.1 <= difference.interval[1],
                    compare_rates(first, equal).verdict != "no detectable difference",
                    difference.verdict == "lower",
                )
            )
        print(
            f"| {count} |", " | ".join(f"{fraction:.1%}" for fraction in np.mean(hits, axis=0)), "|"
        )


if __name__ == "__main__":
    main()
