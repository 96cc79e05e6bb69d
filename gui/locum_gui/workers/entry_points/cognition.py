"""Entry points of the Cognition page. `directory` is always the cohort's."""

from dataclasses import dataclass
from pathlib import Path

from locum.cognition.directory import CohortDirectory, StudyDesign
from locum.cognition.options import ImportOptions, ParaphraseOptions, StudyOptions, VoiceOptions
from locum.cognition.report import Report, ScoreEstimate, load_report
from locum.corpus.export.screening import Screening, UnconfirmedExportError
from locum.records.narrative import Narrative, Paraphrase, Style
from locum.running.events import Job


@dataclass(frozen=True)
class CohortSnapshot:
    """Everything that the page shows of a cohort."""

    cohort: CohortDirectory
    design: StudyDesign
    narratives: dict[str, Narrative]
    styles: tuple[Style, ...]
    paraphrase_options: ParaphraseOptions
    paraphrases: list[Paraphrase]
    report: Report | None

    @property
    def pending_count(self) -> int:
        """The number of paraphrases that remain to be generated."""
        per_narrative = len(self.styles) * (1 + self.paraphrase_options.unscored)
        return len(self.narratives) * per_narrative - len(self.paraphrases)


def load_cohort_snapshot(directory: Path) -> CohortSnapshot:
    """Read the cohort in `directory`."""
    cohort = CohortDirectory(directory)
    return CohortSnapshot(
        cohort,
        cohort.load_design(),
        {narrative.id: narrative for narrative in cohort.load_narratives()},
        cohort.load_styles(),
        cohort.load_paraphrase_options() or ParaphraseOptions(),
        cohort.load_paraphrases(),
        load_report(directory),
    )


def import_cohort_table(directory: Path, table: Path, options: ImportOptions) -> Job[object]:
    """Import the narratives of `table`."""
    from locum.cognition import ingest

    return ingest.import_table(table, directory, options)


def generate_paraphrases(directory: Path, options: ParaphraseOptions) -> Job[list[Paraphrase]]:
    """Generate the missing paraphrases."""
    from locum.cognition.paraphrase import paraphrase_narratives

    return paraphrase_narratives(directory, options)


def synthesize_paraphrase(
    directory: Path, paraphrase: Paraphrase, options: VoiceOptions
) -> Job[list[Path]]:
    """Synthesize `paraphrase` and return the paths of its clips."""
    from locum.cognition.synthesis import synthesize_paraphrases

    return synthesize_paraphrases(directory, [paraphrase], options)


def run_cohort_study(
    directory: Path, paraphrase_options: ParaphraseOptions, study_options: StudyOptions
) -> Job[Report]:
    """Generate the missing paraphrases, then evaluate every condition."""
    from locum.cognition.pipeline import paraphrase_and_evaluate

    return paraphrase_and_evaluate(directory, paraphrase_options, study_options)


def export_cohort(directory: Path, destination: Path, confirmed: bool) -> Job[Path | Screening]:
    """Return the table exported to `destination` or, if it must be `confirmed`, the screening."""
    from locum.cognition.export import export_table

    try:
        return (yield from export_table(directory, destination, confirmed))
    except UnconfirmedExportError as error:
        return error.screening


def predict_from_source(
    directory: Path, source: Path, options: ImportOptions
) -> Job[list[ScoreEstimate]]:
    """Predict a score for each patient in the table, transcript or recording `source`."""
    from locum.cognition.prediction import predict_scores

    return predict_scores(directory, [source], options)
