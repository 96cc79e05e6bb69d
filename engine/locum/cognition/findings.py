"""Building the report: the metrics, the verdict, the method, and what weakens the result."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

import numpy as np

from locum.cognition import report
from locum.cognition.cross_validation import CrossValidation
from locum.cognition.evaluation import Verdict, compute_verdict, score_conditions, split_groups
from locum.cognition.manifest import identify_cohort_language
from locum.cognition.regression import Array
from locum.records.narrative import Narrative, Paraphrase
from locum.report.statistics import ALPHA

_SOURCE_LABELS = {"text": "typed text", "chat": "CHAT files", "audio": "corrected drafts"}


def build_report(
    study: CrossValidation,
    predictions: Mapping[str, Array],
    narratives: Sequence[Narrative],
    paraphrases: Sequence[Paraphrase],
) -> report.Report:
    """Score the `predictions` that `study` made from `narratives` and `paraphrases`."""
    features, pool = study.features, study.features.paraphrases
    groups = split_groups(narratives, study.scale, study.options.cut)
    verdict = compute_verdict(predictions, features.scores, features.patients)
    metrics = score_conditions(predictions, features.scores, features.patients, groups)
    selected = study.select_samples(pool, study.full_mask)[0]
    keys = [p.key for p in paraphrases if p.usable and p.fluency]
    styles = {
        group: Counter(compress(features.styles, selected & mask[pool.source_rows]))
        for group, mask in groups.items()
    }
    return report.Report(
        helped=verdict.helped,
        verdict=_describe_verdict(verdict, metrics),
        cautions=(*_check_texts(narratives), *_check_paraphrases(paraphrases), *check_pool(study)),
        against_mean=verdict.against_mean,
        conditions={name: metrics[name] for name in report.CONDITION_TITLES if name in metrics},
        curve=tuple(metrics[str(count)] for count in study.curve_counts),
        groups={g: _describe_group(list(compress(narratives, groups[g]))) for g in groups},
        styles={g: {style: styles[g][style] for style in features.styles} for g in groups},
        rewrites={
            key: report.ParaphraseSelection(similarity=similarity, chosen=bool(is_selected))
            for key, similarity, is_selected in zip(keys, pool.priorities, selected, strict=True)
        },
        predictions=tuple(
            report.HeldOutPrediction(
                narrative=narrative.id,
                score=narrative.score,
                group="worse" if groups["worse"][row] else "better",
                none=predictions["none"][0, row],
                similarity=predictions["similarity"][0, row],
            )
            for row, narrative in enumerate(narratives)
        ),
        method=_describe_method(study),
        scale=study.scale,
        options=study.options,
        patients=tuple(sorted({narrative.patient for narrative in narratives})),
    )


def _describe_verdict(verdict: Verdict, metrics: Mapping[str, report.ConditionMetrics]) -> str:
    baseline, augmented, mean = (metrics[name].rmse for name in ("none", "similarity", "mean"))
    errors = f"RMSE was {baseline:.2f} without rewrites and {augmented:.2f} with them"
    change = f"a change of {verdict.change}"
    if verdict.helped:
        return f"Augmentation helped: {errors}, {change}."
    if verdict.change.interval[0] > 0:
        return f"Augmentation made predictions worse: {errors}, {change}."
    reason = f"{change} that could be chance"
    if verdict.change.is_lower:
        reason = f"which is not clearly better than predicting the mean ({mean:.2f})"
    return f"Augmentation was not shown to help: {errors}, {reason}."


def _describe_method(study: CrossValidation) -> str:
    options, count = study.options, study.features.patients.max() + 1
    added = f"each {study.class_width:g}-point class was filled up to {options.fill_to} samples"
    if options.per_patient:
        added = f"each patient's {options.per_patient} closest rewrites were added"
    folds = "one at a time" if study.folds.count == count else f"in {study.folds.count} folds"
    return (
        f"{count} patients, scored on the {study.scale.name}, were left out {folds} with all their "
        f"rows and rewrites. In each training set {added}. The number of PLS components was "
        "chosen in inner folds that were made the same way."
    )


def _describe_group(narratives: Sequence[Narrative]) -> str:
    low, high = min(n.score for n in narratives), max(n.score for n in narratives)
    scores = f"Score {low:g}" if low == high else f"Scores {low:g} to {high:g}"
    return f"{scores} (n = {len({narrative.patient for narrative in narratives})})"


def check_transcription(narratives: Sequence[Narrative]) -> Iterator[str]:
    """Yield a caution if scores in `narratives` differ by transcription method (Kruskal-Wallis)."""
    from scipy.stats import kruskal

    by_patient = defaultdict[str, dict[str, float]](dict)
    for narrative in narratives:
        method = "unchecked drafts" if narrative.draft else _SOURCE_LABELS[narrative.source]
        method += f" by {narrative.transcriber}" * bool(narrative.transcriber)
        by_patient[method][narrative.patient] = narrative.score
    scores = {method: list(values.values()) for method, values in by_patient.items()}
    distinct_scores = {score for values in scores.values() for score in values}
    if len(scores) > 1 and len(distinct_scores) > 1 and kruskal(*scores.values()).pvalue < ALPHA:
        means = "; ".join(f"{method}: {np.mean(values):.1f}" for method, values in scores.items())
        yield (
            f"The way of transcribing tracks the score (mean score of {means}). The model may be "
            "recognising the transcription and not the patient: transcribe everyone the same way."
        )


def check_language(narratives: Sequence[Narrative]) -> Iterator[str]:
    """Yield a caution if `narratives` are in a Latin-script language other than English."""
    if code := identify_cohort_language(narratives):
        yield (
            f'The texts are not in English but in the language "{code}". The prompts, fillers and '
            "synonyms are English, so the result shows little about rewrites in that language. "
            "Choose an --embedding-model and a --language-model that know it."
        )


def _check_texts(narratives: Sequence[Narrative]) -> Iterator[str]:
    yield from check_transcription(narratives)
    yield from check_language(narratives)
    total = len(narratives)
    if count := sum(narrative.written in ("", narrative.spoken) for narrative in narratives):
        yield (
            f"{count} of {total} rows have no written text of their own, so their rewrites start "
            "from a copy of the speech. Similarity to that same speech then means less."
        )
    if count := sum(narrative.draft for narrative in narratives):
        yield (
            f"{count} of {total} transcripts are unchecked drafts, in which a recogniser has "
            "lost some words and hesitations."
        )
    patient_counts = Counter(text for text, _ in {(n.spoken, n.patient) for n in narratives})
    if count := sum(patient_counts[narrative.spoken] > 1 for narrative in narratives):
        yield (
            f"{count} rows have the same speech as another patient's row. If that is one person "
            "under two IDs, the errors here are too low."
        )


def _check_paraphrases(paraphrases: Sequence[Paraphrase]) -> Iterator[str]:
    if failures := Counter(p.faults[-1] for p in paraphrases if not p.text):
        reasons = ", ".join(f"{reason}: {count}" for reason, count in failures.most_common())
        yield f"{failures.total()} of {len(paraphrases)} rewrites failed their checks ({reasons})."
    if count := sum(paraphrase.rejected for paraphrase in paraphrases):
        yield (
            f"{count} of {len(paraphrases)} rewrites were rejected in review. If that was done "
            "after seeing a result, this one is optimistic."
        )


def check_pool(study: CrossValidation) -> Iterator[str]:
    """Yield a caution if `study` adds no paraphrase, or has few alternatives to select among."""
    pool, per_patient = study.features.paraphrases, study.options.per_patient
    selected = study.select_samples(pool, study.full_mask)[0]
    groups = (study.features.patients if per_patient else study.classes)[pool.source_rows]
    forced = selected & ~np.isin(groups, groups[~selected])
    if not selected.any():
        yield (
            f"Every class already has {study.options.fill_to} real samples, so hardly any rewrite "
            "was added: fill to a larger number, or add rewrites per patient."
        )
    elif forced.sum() > selected.sum() / 2:
        advice = "put more points in a class (--class-width)"
        if per_patient:
            advice = "add fewer per patient (--per-patient)"
        yield (
            f"{forced.sum()} of the {selected.sum()} rewrites that were added had no rival, so "
            f"similarity selected little: {advice}."
        )
