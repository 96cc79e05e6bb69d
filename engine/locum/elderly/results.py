"""The stored records of trained models and of the report, and access to the kept model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from locum.asr.training.recipe import TrainingHistory, TrainingRecipe
from locum.elderly.directory import Study
from locum.elderly.settings import Condition
from locum.errors import InputError
from locum.records.base import Record
from locum.records.voice import Language
from locum.report.statistics import RateDifference, RateEstimate
from locum.running.events import Job
from locum.storage.files import read_json
from locum.storage.workspace import register_study

FORMAT = 1
UNTOUCHED = "untouched"


class TrainedModel(Record):
    """How a condition's model was trained. The untouched model has no `recipe` or `course`."""

    condition: Condition
    fingerprint: str
    """The hash of its training data. The model is retrained if that changes."""
    recipe: TrainingRecipe | None = None
    course: TrainingHistory | None = None
    real_clips: int = 0
    synthetic_clips: int = 0
    replay_clips: int = 0
    patients: tuple[str, ...] = ()


class GroupResult(Record):
    """One condition's error rate on the test clips whose attribute `by` equals `value`."""

    by: Literal["age", "gender", "person"]
    value: str
    errors: RateEstimate
    against_untouched: RateDifference | None


class ConditionResult(Record):
    """One condition's error rates, as fractions. A difference is this condition minus another."""

    title: str
    error_rate: float
    interval: tuple[float, float] | None
    errors: RateEstimate
    """`error_rate` and `interval` with their counts."""
    dev_error_rate: float
    against: dict[str, RateDifference]
    """Paired differences on the test split, by the other condition's name."""
    groups: tuple[GroupResult, ...]
    general: RateEstimate | None
    general_loss: RateDifference | None
    """`general` minus the untouched model's, or None if it was not measured."""
    trained: TrainedModel


class SplitSummary(Record):
    """The amount of real speech in one split."""

    speakers: int
    clips: int
    seconds: float


class Report(Record):
    """The contents of a study's `report.json`."""

    format: int = FORMAT
    conditions: dict[str, ConditionResult]
    kept: str
    """The condition with the lowest error count on the dev split."""
    kept_model: str
    """Its model's name for `locum transcribe --model`."""
    model: str
    language: Language
    measure: Literal["word", "character"]
    held_out: Literal["speakers", "recordings"]
    resampled: Literal["speakers", "recordings"]
    comparisons: int
    """The number of comparisons that the verdicts are corrected for."""
    speech: dict[str, SplitSummary]
    matched_voices: int
    stock_voices: int
    problems: int
    """The number of manifest rows that could not be imported unchanged."""
    patients: tuple[str, ...]


@dataclass(frozen=True)
class TranscriptComparison:
    """One recording's transcripts by a study's untouched and kept models."""

    untouched: str
    tuned: str


def get_model_directory(study: Study, name: str) -> Path:
    """Return the faster-whisper model directory of the condition `name`."""
    return study.models_directory / name / "whisper"


def load_report(directory: Path) -> Report:
    """Load the report of the study in `directory`, raising InputError if it has none."""
    register_study(directory)
    if not (path := Study(directory).report_file).is_file():
        raise InputError(f"{directory} has no report yet: run `locum elderly run` to finish it.")
    return read_json(path, Report, FORMAT)


def locate_kept_model(directory: Path) -> str:
    """Return the path of the kept model in `directory`, even if the study has been moved."""
    register_study(directory)
    (study := Study(directory)).require_no_erased_data()
    return str(get_model_directory(study, load_report(directory).kept))


def compare_models(directory: Path, recording: Path) -> Job[TranscriptComparison]:
    """Transcribe `recording` with the untouched and kept models of the study in `directory`."""
    from locum.asr.transcription import transcribe_files

    report, texts = load_report(directory), {}
    for name in dict.fromkeys((UNTOUCHED, report.kept)):
        model = str(get_model_directory(Study(directory), name))
        texts[name] = (yield from transcribe_files([recording], model, report.language))[0].text
    return TranscriptComparison(texts[UNTOUCHED], texts[report.kept])
