"""The cognition study on real text, on shuffled scores, and on a planted fluency signal.

The data set's paraphrases are generated first, which takes about an hour of one core, and cached
in `--work`. All cohorts are sampled from that data set, so they overlap.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from cognition_dataset import CUT, SCALE, CohortSampler, import_dataset
from locum.cognition.cross_validation import CrossValidation, cross_validate_all
from locum.cognition.evaluation import compute_verdict
from locum.cognition.lexicon import load_lexicon
from locum.cognition.options import StudyOptions
from locum.cognition.paraphrase import generate_paraphrases
from locum.cognition.paraphraser import MAX_LENGTH, MIN_LENGTH
from locum.records.seeds import choose_option, create_rng
from locum.running.events import finish

COHORTS = 20
STRENGTHS = (0.25, 0.5, 1)
"""The fraction of words at which a person with the worst score hesitates."""


def report_paraphrases(sampler):
    lexicon, bands = load_lexicon("en"), defaultdict(list)
    for paraphrase in sampler.paraphrases:
        bands[paraphrase.fluency or "no score"].append(paraphrase)
    for band, paraphrases in bands.items():
        texts = [paraphrase.text for paraphrase in paraphrases if paraphrase.text]
        word_count = sum(len(lexicon.split_words(text)) for text in texts)
        fillers = sum(map(lexicon.count_fillers, texts)) / word_count
        first_try = np.mean([not paraphrase.faults for paraphrase in paraphrases])
        print(
            f"{band:<9} n={len(paraphrases)} first try {first_try:.0%}",
            f"passed {len(texts) / len(paraphrases):.1%} fillers per 100 words {100 * fillers:.1f}",
            f"published length {np.mean([MIN_LENGTH <= len(t) <= MAX_LENGTH for t in texts]):.0%}",
            dict(Counter(reason for paraphrase in paraphrases for reason in paraphrase.faults)),
        )


def evaluate_real(sampler, unscored=False):
    rows, helped = defaultdict(list), 0
    for cohort in range(COHORTS):
        study = sampler.build_study(
            sampler.sample_cohort("real", cohort, unscored=unscored), unscored=unscored
        )
        scores = study.features.scores
        if unscored:
            predictions = predict_verdict_conditions(study) | {
                "unscored": study.predict_held_out(study.features.unscored)
            }
        else:
            predictions = finish(cross_validate_all(study))
        helped += compute_verdict(predictions, scores, study.features.patients).helped
        for name, predicted in predictions.items():
            rows[name].append(compute_errors(predicted, scores))
    print(f"helped in {helped} of {COHORTS}; R² without augmentation, 10th and 90th percentile:")
    print(np.percentile(np.array(rows["none"])[:, 3], [10, 90]).round(2))
    print_comparison(rows)


def evaluate_variants(sampler):
    """Try other options, and two shifts of paraphrases towards speech, on other cohorts."""
    rows = defaultdict(list)
    for cohort in range(COHORTS):
        study = sampler.build_study(sampler.sample_cohort("variants", cohort))
        features, paraphrases = study.features, study.features.paraphrases
        sources = features.vectors[paraphrases.source_rows]
        centered = replace(
            paraphrases, vectors=paraphrases.vectors - (paraphrases.vectors - sources).mean(axis=0)
        )
        halfway = replace(paraphrases, vectors=(centered.vectors + sources) / 2)
        predictions = {
            "none": study.predict_held_out(None),
            "similarity": study.predict_held_out(paraphrases),
        }
        predictions |= {
            "centred": study.predict_held_out(centered),
            "halfway": study.predict_held_out(halfway),
        }
        for width, size in (1, 8), (10, 21), (3, 16):
            other = CrossValidation(features, SCALE, StudyOptions(class_width=width, fill_to=size))
            predictions[f"{width} to {size}"] = other.predict_held_out(paraphrases)
        for name, predicted in predictions.items():
            rows[name].append(compute_errors(predicted, features.scores))
    print_comparison(rows)


def print_comparison(rows):
    print(
        f"{'':<11}{'RMSE':>16}{'rare MAE':>16}{'common MAE':>16}{'R²':>7}  cohorts with lower RMSE"
    )
    none = np.array(rows["none"])
    for name, results in rows.items():
        means = np.mean(results, axis=0)
        cells = (
            f"{m:7.2f} ({m / n - 1:+6.1%})"
            for m, n in zip(means[:3], none.mean(axis=0)[:3], strict=True)
        )
        lower = np.sum(np.array(results)[:, 0] < none[:, 0] - 1e-9)
        print(f"{name:<11}{''.join(cells)}{means[3]:7.2f}  {lower}")


def evaluate_shuffles(sampler):
    """Shuffle speech among patients, so that nothing in it predicts their scores.

    Each score keeps its own paraphrases, as in a run on the shuffled table. In the second
    variant, only scores are shuffled, so the paraphrases have the fluency of the original
    scores.
    """
    narratives = sampler.sample_cohort("shuffles")
    for field in ("spoken", "score"):
        verdicts = []
        for shuffle in range(COHORTS):
            permutation = create_rng(0, "shuffle", shuffle).permutation(len(narratives))
            shuffled = [
                narrative.replace(**{field: getattr(narratives[other], field)})
                for narrative, other in zip(narratives, permutation, strict=True)
            ]
            verdicts.append(evaluate_study(sampler.build_study(shuffled))[0])
        lower = sum(verdict.change.is_lower for verdict in verdicts)
        helped = sum(verdict.helped for verdict in verdicts)
        print(f"{field} dealt: helped {helped} of {COHORTS}; better than no augmentation {lower}")


def evaluate_power(sampler, in_paraphrases=False):
    """Give each patient another's words, with hesitations at a rate set by their own score.

    The starter model's paraphrases hesitate far less, and are on another subject.
    `in_paraphrases` simulates a model that imitates the speech well, in both subject and
    hesitations.
    """
    narratives = {narrative.id: narrative for narrative in sampler.narratives}
    for strength in STRENGTHS:
        rng = create_rng(0, "power", strength)
        rates = {
            name: strength * narrative.score / SCALE.worst for name, narrative in narratives.items()
        }
        others = (sampler.narratives[n] for n in rng.permutation(len(narratives)))
        speech = {
            name: add_hesitations(
                other.written if in_paraphrases else other.spoken, rates[name], rng
            )
            for name, other in zip(narratives, others, strict=True)
        }
        paraphrases = [p for p in sampler.paraphrases if p.text and p.fluency]
        if in_paraphrases:
            paraphrases = [
                p.replace(text=add_hesitations(p.text, rates[p.narrative], rng))
                for p in paraphrases
            ]
        results = []
        for cohort in range(COHORTS):
            sampled = {
                p.id: p.replace(spoken=speech[p.id]) for p in sampler.sample_cohort("power", cohort)
            }
            subset = [p for p in paraphrases if p.narrative in sampled]
            results.append(evaluate_study(sampler.build_study(list(sampled.values()), subset)))
        print(
            f"strength {strength}: helped {sum(v.helped for v, _ in results)} of {COHORTS},",
            f"better than the mean {sum(v.against_mean.is_lower for v, _ in results)};",
            "RMSE, rare MAE, common MAE and R² without and with rewrites:",
            *np.mean([e for _, e in results], axis=0).round(2),
        )


def add_hesitations(text, rate, rng):
    words = []
    for word in text.split():
        disfluencies = ("um,", "uh,", "um...", f"{word},")
        words += [choose_option(rng, disfluencies), word] if rng.random() < rate else [word]
    return " ".join(words)


def predict_verdict_conditions(study):
    return {
        "none": study.predict_held_out(None),
        "similarity": study.predict_held_out(study.features.paraphrases),
        "mean": study.predict_training_means(None),
    }


def evaluate_study(study):
    predictions, scores = predict_verdict_conditions(study), study.features.scores
    results = [compute_errors(predictions[name], scores) for name in ("none", "similarity")]
    return compute_verdict(predictions, scores, study.features.patients), results


def compute_errors(predicted, scores):
    errors, rare = abs(np.atleast_2d(predicted) - scores), scores > CUT
    mse = np.mean(errors**2)
    return mse**0.5, errors[:, rare].mean(), errors[:, ~rare].mean(), 1 - mse / scores.var()


PARTS = {
    "rewrites": report_paraphrases,
    "real": evaluate_real,
    "unscored": lambda sampler: evaluate_real(sampler, unscored=True),
    "variants": evaluate_variants,
    "shuffles": evaluate_shuffles,
    "power": evaluate_power,
    "power-in-rewrites": lambda sampler: evaluate_power(sampler, in_paraphrases=True),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="where the paraphrases are cached")
    parser.add_argument("--only", choices=PARTS, action="append")
    args = parser.parse_args()
    cohort, options, missing = import_dataset(args.data, args.work)
    if missing := [
        request for request in missing if request.fluency or "unscored" in (args.only or PARTS)
    ]:
        finish(generate_paraphrases(missing, "en", options, cohort.paraphrases_file))
    sampler = CohortSampler(cohort)
    for name in args.only or PARTS:
        print(f"\n{name}", flush=True)
        PARTS[name](sampler)


if __name__ == "__main__":
    main()
