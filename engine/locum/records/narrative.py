"""A patient's scored narrative, and its spoken-style paraphrases."""

from typing import Literal, TypeAlias

from pydantic import Field

from locum.records.base import Record

Language: TypeAlias = Literal["en", "ja"]
Fluency: TypeAlias = Literal["fluent", "hesitant", "slow", "halting"]
RejectionReason: TypeAlias = Literal[
    "length", "language", "repetition", "drift", "copy", "too long"
]


class Narrative(Record):
    """One row of the user's table."""

    id: str
    """Opaque, so that it can name files."""
    patients: tuple[str]
    score: float
    spoken: str
    written: str = ""
    source: Literal["text", "chat", "audio"] = "text"
    transcriber: str = ""
    draft: bool = False
    """`spoken` is an unreviewed ASR transcript."""

    @property
    def patient(self) -> str:
        return self.patients[0]


class Style(Record):
    """A speaking style in which narratives are paraphrased."""

    name: str = Field(min_length=1, max_length=40)
    manner: str = Field(min_length=1, max_length=400)
    """The instruction for the language model."""
    opening: str = Field("", max_length=80)
    """The first words of the paraphrase."""


class Paraphrase(Record):
    """One narrative paraphrased in one style, or the record of its failed attempts."""

    key: str
    """A digest of all that determines the text: narrative, prompt, style, model and seed."""
    narrative: str
    patients: tuple[str]
    style: str
    fluency: Fluency | None
    """None for a paraphrase generated without the score."""
    text: str
    """Empty when no attempt passed the checks."""
    faults: tuple[RejectionReason, ...] = ()
    """The reason for each rejected attempt."""
    rejected: bool = False
    """Rejected by the user in review."""

    @property
    def usable(self) -> bool:
        return bool(self.text) and not self.rejected
