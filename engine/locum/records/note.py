"""The fact table and the SOAP note written from it."""

from typing import Literal

from locum.records.base import Record
from locum.records.case import FactKind, Section

Subject = Literal["patient", "relative", "other"]


class Quote(Record):
    turn: int
    quote: str
    """A verbatim part of that turn's text."""


class Fact(Record):
    text: str
    section: Section
    negated: bool
    turn: int
    quote: str
    """A verbatim part of that turn's text, attached by code."""
    kind: FactKind = "story"
    about: Subject = "patient"
    source: Literal["planted", "model", "rule", "quote"] = "model"
    """Who worded it: the case, the language model, code, or the speaker."""
    context: tuple[Quote, ...] = ()
    """What the quote leans on: the question that it answers, or the words that it corrects."""


class Sentence(Record):
    text: str
    section: Section
    facts: tuple[int, ...]
    """Rows of the fact table."""
    source: Literal["model", "list", "fact"]
    """Written by the model and checked, several facts joined by code, or one bare fact."""


class Note(Record):
    sentences: tuple[Sentence, ...]
    language_model: str | None = None
    labels_swapped: bool = False
    """The dialogue's doctor was read as the patient, and the patient as the doctor."""
