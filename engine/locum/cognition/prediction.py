"""The saved model, a linear function of the embedding, and its predictions."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from locum.cognition.cross_validation import CrossValidation
from locum.cognition.directory import CohortDirectory, StudyDesign
from locum.cognition.evaluation import compare_with_mean
from locum.cognition.features import embed_texts, load_encoder
from locum.cognition.ingest import identify_entry_language, transcribe_entries
from locum.cognition.manifest import (
    ManifestEntry,
    read_unscored_entries,
    require_cohort_language,
    resolve_language,
)
from locum.cognition.options import ImportOptions
from locum.cognition.regression import Array, Indices
from locum.cognition.report import FORMAT, RESEARCH_ONLY, Report, ScoreEstimate
from locum.errors import InputError
from locum.records.base import Record
from locum.records.narrative import Narrative
from locum.running.events import Job, Skipped
from locum.storage.exclusions import REINSTATE_HINT, load_exclusions
from locum.storage.files import read_json
from locum.storage.patient_ids import PatientIdResolver, find_spellings
from locum.storage.table_writer import write_table
from locum.study.admission import StudyIdResolver
from locum_models.progress import Progress

COVERAGE = 0.9


class Predictor(Record):
    """The contents of model.json."""

    format: int = FORMAT
    notice: str = RESEARCH_ONLY
    design: StudyDesign
    embedding_model: str
    condition: str
    components: int
    beats_mean: bool
    margin: float | None
    """Half the width of a prediction's interval, in points. None if patients were too few."""
    patients: tuple[str, ...]
    intercept: float
    coefficients: tuple[float, ...]

    def estimate_score(self, narrative: Narrative, vector: Array) -> ScoreEstimate:
        """Estimate the score of `narrative` from its embedding `vector`."""
        score = self.intercept + vector @ self.coefficients
        margin = math.inf if self.margin is None else self.margin
        patient, limits = narrative.patient, self.design.scale.score_range
        score, low, high = np.clip([score, score - margin, score + margin], *limits)
        cautions = {
            "The model was not clearly better than predicting the mean.": not self.beats_mean,
            "The model was trained on this patient.": bool(find_spellings(patient, self.patients)),
            "The transcript is an unchecked draft.": narrative.draft,
        }
        notes = tuple(caution for caution, applies in cautions.items() if applies)
        return ScoreEstimate(patient=patient, score=score, interval=(low, high), cautions=notes)


def train_predictor(
    study: CrossValidation, predictions: Mapping[str, Array], report: Report, design: StudyDesign
) -> Predictor:
    """Fit a model to all patients of `study`, with paraphrases only if `report.helped`."""
    from sklearn.cross_decomposition import PLSRegression
    from sklearn.preprocessing import StandardScaler

    features = study.features
    condition, pool = ("similarity", features.paraphrases) if report.helped else ("none", None)
    components = study.folds.select_best_option(study.fit_folds(pool), features.scores) + 1
    vectors, scores, _ = study.build_training_data(pool, study.full_mask)
    scaler = StandardScaler().fit(vectors)
    components = min(components, max(int(np.linalg.matrix_rank(scaler.transform(vectors))), 1))
    fitted = PLSRegression(components, scale=False).fit(scaler.transform(vectors), scores)
    coefficients = fitted.coef_[0] / scaler.scale_
    held_out = predictions[condition][0]
    change = compare_with_mean(held_out, predictions["mean"], features.scores, features.patients)
    return Predictor(
        design=design,
        embedding_model=str(study.options.embedding_model),
        condition=condition,
        components=components,
        beats_mean=change.is_lower,
        margin=compute_conformal_margin(abs(held_out - features.scores), features.patients),
        patients=report.patients,
        intercept=scores.mean() - scaler.mean_ @ coefficients,
        coefficients=tuple(coefficients),
    )


def compute_conformal_margin(absolute_errors: Array, patients: Indices) -> float | None:
    """Return the error bound with `COVERAGE` for a new patient, from the worst `absolute_errors`
    of each of `patients`. Return None if they are too few."""
    worst = np.zeros(max(patients) + 1)
    np.maximum.at(worst, patients, absolute_errors)
    rank = math.ceil(round(COVERAGE * (len(worst) + 1), 9))
    return float(np.sort(worst)[rank - 1]) if rank <= len(worst) else None


def predict_scores(
    directory: Path, sources: Sequence[Path], options: ImportOptions
) -> Job[list[ScoreEstimate]]:
    """Score the tables, transcripts or recordings in `sources` with the model in `directory`,
    and write the estimates there."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported():
        if not cohort.model_file.is_file():
            raise InputError(f"{directory} holds no model: run the study first.")
        cohort.load_ledger().require_replaceable(cohort.predictions_file)
        predictor = read_json(cohort.model_file, Predictor, FORMAT)
        resolver = PatientIdResolver(predictor.patients)
        entries = [e for path in sources for e in read_unscored_entries(path, options, resolver)]
        entries = yield from _exclude_erased(cohort, entries)
        language = resolve_language(entries, predictor.design.language)
        require_cohort_language(entries, cohort.load_narratives())
        if options.language is None:
            yield from identify_entry_language(entries, language, options.recogniser)
        narratives = yield from transcribe_entries(entries, language, options.recogniser)
        yield Progress("Loading the embedding model", 0, 1)
        encoder = load_encoder(predictor.embedding_model)
        vectors = yield from embed_texts([n.spoken for n in narratives], encoder, "Predicting")
        if vectors.shape[1] != len(predictor.coefficients):
            raise InputError(f"{encoder.name} has changed since the study: run the study again.")
        study_ids = StudyIdResolver(cohort, [narrative.patient for narrative in narratives])
        aliases = filter(None, map(study_ids.displayed_ids.get, predictor.patients))
        predictor = predictor.replace(patients=(*predictor.patients, *aliases))
        estimates = list(map(predictor.estimate_score, narratives, vectors))
        rows = []
        for e in estimates:
            note = " ".join([*e.cautions, RESEARCH_ONLY])
            rows.append((e.patient, *np.round([e.score, *e.interval], 2), note))
        with cohort.load_ledger().write_file(cohort.predictions_file) as temporary:
            write_table(temporary, ("id", "predicted", "low", "high", "note"), rows)
        return estimates


def _exclude_erased(
    cohort: CohortDirectory, entries: Sequence[ManifestEntry]
) -> Job[list[ManifestEntry]]:
    exclusions, stored = load_exclusions(), set(cohort.list_patients())
    erased = set(filter(exclusions.is_erased, {e.narrative.patient for e in entries} - stored))
    if not (kept := [entry for entry in entries if entry.narrative.patient not in erased]):
        raise InputError(f"{entries[0].location}: the patient was erased. {REINSTATE_HINT}")
    for number, entry in enumerate(entries, 1):
        if entry.narrative.patient in erased:
            reason = f"the patient was erased, so later texts move up by one. {REINSTATE_HINT}"
            yield Skipped(f"text {number}", reason)
    return kept
