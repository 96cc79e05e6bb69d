"""The options of each step. Attribute docstrings are help text for the commands and forms."""

from pathlib import Path

from pydantic import Field

from locum.records.base import Record
from locum.records.narrative import Language
from locum_models.catalogue import Gender


class ImportOptions(Record):
    """How a table's scores, texts and recordings are read."""

    scale: str | None = None
    """hds-r, mmse, moca, or custom with a worst and a best score. By default the cohort's own, and
    hds-r for a new one."""
    worst: float | None = None
    """A custom scale's worst score: 27 for PHQ-9"""
    best: float | None = None
    """A custom scale's best score: 0 for PHQ-9"""
    language: Language | None = None
    """By default that of the table's texts, the cohort or the recordings"""
    files: Path | None = None
    """A folder of transcripts or recordings, each named after a patient's ID"""
    recogniser: str | None = None
    """The Whisper model that drafts transcripts"""
    id_column: str | None = None
    """The heading of the patients' IDs, if it is not `id`"""
    score_column: str | None = None
    """The heading of the scores, if it is not `score`"""
    spoken_column: str | None = None
    """The heading of the speech, if it is not `spoken`"""
    written_column: str | None = None
    """The heading of the written narratives, if it is not `written`"""
    sheet: tuple[str, ...] = ()
    """The workbook's sheet, if several have the columns. Repeat to read several."""


class ParaphraseOptions(Record):
    """How narratives are paraphrased."""

    language_model: str | None = None
    """The name or file of the model that rewrites"""
    unscored: bool = False
    """Also rewrite without the score, as a baseline. This takes twice as long."""
    seed: int = 0
    """The same seed makes the same random choices"""


class VoiceOptions(Record):
    """The voice in which paraphrases are synthesized."""

    age: int = Field(80, ge=18, le=100)
    """The age of the voice"""
    gender: Gender = "female"
    """The gender of the voice"""


class StudyOptions(Record):
    """How training sets are augmented, and results grouped."""

    fill_to: int = Field(8, ge=2, le=1000)
    """Fill each class of scores up to this many samples"""
    per_patient: int | None = Field(None, ge=1, le=100)
    """Add this many rewrites for each patient instead of filling classes"""
    class_width: float | None = Field(None, gt=0)
    """The points in one class: by default 1, or a ninth of a custom scale"""
    cut: float | None = None
    """The worst score that counts in the better group: by default the fluent band's"""
    embedding_model: str | None = None
    """The name or folder of a Sentence-BERT model"""
    seed: int = 0
    """The same seed makes the same random choices"""
