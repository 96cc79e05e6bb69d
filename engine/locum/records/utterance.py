"""The records of an elderly study: real and synthetic utterances, and paraphrases."""

from typing import Literal

from pydantic import Field

from locum.records.base import Record
from locum.records.persona import Gender
from locum.records.voice import Language

Split = Literal["train", "dev", "test"]
ProblemKind = Literal[
    "missing", "corrupt", "silent", "too long", "no speaker", "wrong text", "duplicate"
]
SyntheticKind = Literal["voices", "rewrites"]
"""The text of a synthetic clip: a training speaker's own words, or a paraphrase of them."""


class Utterance(Record):
    """A clip of real or synthetic speech, with its transcript and speaker."""

    id: str
    audio: str
    """A 16 kHz mono FLAC file, relative to the study directory."""
    seconds: float = Field(gt=0)
    text: str
    draft: bool = False
    """The text is an unreviewed ASR transcript."""
    corrected: bool = False
    """The text was reviewed or edited in the study, so the user's source files lack it."""
    speaker: str
    age: int | None = None
    """In years. A band such as "seventies" is stored as its first year."""
    gender: Gender | None = None
    language: Language = "en"
    split: Split = "train"
    patients: tuple[str, ...] = ()
    """The patients whose words or voice it derives from."""
    kind: Literal["real"] | SyntheticKind = "real"
    voice: str | None = None
    """The ID of the pool voice of a synthetic clip."""
    source: str = ""
    """The ID of the recording it was cut from, or of the utterance or paraphrase it synthesizes."""
    row: str = ""
    """Its location in the user's input: "row 14", or "file 14" in a directory."""


class Paraphrase(Record):
    """A text to synthesize, derived from the transcript of a training utterance."""

    id: str
    source: str
    """The ID of the paraphrased utterance."""
    original: str
    topic: str
    """The topic of later life that the model was cued with. Empty without a cue."""
    text: str
    rejected: str = ""
    """The name of the check that rejected it, or "reviewer". Empty if it is accepted."""
    edited: bool = False
    patients: tuple[str, ...] = ()


class Problem(Record):
    """A manifest row or an audio file that could not be imported unchanged."""

    row: str
    file: str
    kind: ProblemKind
    detail: str
    patients: tuple[str, ...] = ()
