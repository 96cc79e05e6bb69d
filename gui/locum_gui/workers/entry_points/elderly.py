"""Entry points of the Elderly page. `directory` is always the study's."""

from dataclasses import dataclass
from pathlib import Path

from locum.elderly.directory import STUDY_KIND, Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.report import describe_unused_speech
from locum.elderly.results import Report, load_report
from locum.elderly.settings import ImportOptions, Settings, load_settings
from locum.errors import InputError
from locum.records.utterance import Paraphrase, Problem, Utterance
from locum.records.voice import Voice
from locum.running.events import Job, Skipped, map_events
from locum.storage.workspace import read_study_kind


@dataclass(frozen=True)
class StudySnapshot:
    """Everything that the page shows of a study."""

    study: Study
    utterances: list[Utterance]
    notes: list[str]
    problems: list[Problem]
    paraphrases: list[Paraphrase]
    voices: list[Voice]
    settings: Settings
    report: Report | None


def load_study_snapshot(directory: Path) -> StudySnapshot:
    """Read the study in `directory`, or raise `InputError` if it holds none."""
    study = Study(directory)
    if read_study_kind(directory) != STUDY_KIND or not study.utterances_file.exists():
        raise InputError(f"{directory} is not a study of elderly speech: choose the folder of one.")
    return StudySnapshot(
        study,
        study.load_utterances(),
        describe_unused_speech(study),
        study.load_problems(),
        study.load_paraphrases(),
        study.load_voices(),
        load_settings(directory),
        load_report(directory) if study.report_file.exists() else None,
    )


def import_study_recordings(directory: Path, source: Path, options: ImportOptions) -> Job[None]:
    """Import `source`. `Skipped` events are dropped, because the page lists those rows itself."""
    job = import_speech(source, directory, options)
    yield from map_events(job, lambda event: None if isinstance(event, Skipped) else event)


def finish_study(directory: Path, settings: Settings) -> Job[Report]:
    """Run the remaining steps with `settings`, and return the report."""
    from locum.elderly import pipeline

    return pipeline.finish_study(directory, settings)
