"""The cognition study from a table to a report: import, paraphrase, evaluate."""

from collections.abc import Sequence
from pathlib import Path

from locum.cognition.cross_validation import CrossValidation, cross_validate_all
from locum.cognition.directory import CohortDirectory, StudyDesign
from locum.cognition.evaluation import split_groups
from locum.cognition.features import embed_cohort, load_encoder
from locum.cognition.findings import build_report
from locum.cognition.ingest import import_table, validate_table
from locum.cognition.manifest import validate_cohort
from locum.cognition.options import ImportOptions, ParaphraseOptions, StudyOptions
from locum.cognition.paraphrase import paraphrase_narratives, resolve_model
from locum.cognition.prediction import train_predictor
from locum.cognition.report import Report, write_report_page
from locum.errors import InputError, LocumError
from locum.records.narrative import Narrative, Paraphrase
from locum.running.events import Job
from locum.storage.files import write_json
from locum_models.progress import Progress


def run_cognition(
    table: Path,
    out: Path,
    importing: ImportOptions | None = None,
    rewriting: ParaphraseOptions | None = None,
    studying: StudyOptions | None = None,
) -> Job[Report]:
    """Run or resume the whole study of `table` in the directory `out`. `importing`, `rewriting`
    and `studying` are the options of its three steps."""
    importing = importing or ImportOptions()
    later_options = rewriting or ParaphraseOptions(), studying or StudyOptions()
    design, entries = validate_table(table, importing, out)
    _validate_options([entry.narrative for entry in entries], design, *later_options)
    yield from import_table(table, out, importing)
    return (yield from paraphrase_and_evaluate(out, *later_options))


def paraphrase_and_evaluate(
    directory: Path, paraphrase_options: ParaphraseOptions, study_options: StudyOptions
) -> Job[Report]:
    """Run the steps that follow the import on the cohort in `directory`."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported() as design:
        validate_cohort(cohort.load_narratives(), directory)
        _validate_options(cohort.load_narratives(), design, paraphrase_options, study_options)
        yield from paraphrase_narratives(directory, paraphrase_options)
        return (yield from evaluate_cohort(directory, study_options))


def evaluate_cohort(directory: Path, options: StudyOptions) -> Job[Report]:
    """Cross-validate every condition, and write the report and the model to `directory`."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported() as design:
        narratives, paraphrases = cohort.load_narratives(), _load_complete_paraphrases(cohort)
        validate_cohort(narratives, directory)
        split_groups(narratives, design.scale, options.cut)  # rejects a bad cut before embedding
        yield Progress("Loading the embedding model", 0, 1)
        name = resolve_model("embedding", options.embedding_model, design.language)
        encoder, seed = load_encoder(name), options.seed
        features = yield from embed_cohort(narratives, paraphrases, design.language, encoder, seed)
        study = CrossValidation(features, design.scale, options.replace(embedding_model=name))
        predictions = yield from cross_validate_all(study)
        yield Progress("Writing the report", 0, 1)
        report = build_report(study, predictions, narratives, paraphrases)
        predictor = train_predictor(study, predictions, report, design)
        cohort.remove_results()
        write_json(cohort.model_file, predictor)
        write_report_page(cohort.page_file, report)
        write_json(cohort.report_file, report, indent=1)
        return report


def _validate_options(
    narratives: Sequence[Narrative],
    design: StudyDesign,
    paraphrase_options: ParaphraseOptions,
    study_options: StudyOptions,
) -> None:
    """Raise the errors that the later steps would otherwise raise after minutes of computation."""
    split_groups(narratives, design.scale, study_options.cut)
    resolve_model("language", paraphrase_options.language_model, design.language)
    resolve_model("embedding", study_options.embedding_model, design.language)


def _load_complete_paraphrases(cohort: CohortDirectory) -> list[Paraphrase]:
    options, paraphrases = cohort.load_paraphrase_options(), cohort.load_paraphrases()
    requests = cohort.list_paraphrase_requests(unscored=bool(options and options.unscored))
    if count := len(requests) - len(paraphrases):
        raise InputError(f"{cohort.directory} lacks {count} rewrites: run the rewrite step first.")
    if not any(paraphrase.usable and paraphrase.fluency for paraphrase in paraphrases):
        raise LocumError(
            "Every rewrite failed its checks or was rejected: rewrite with a larger language model."
        )
    return paraphrases
