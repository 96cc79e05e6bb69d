"""The judge's evaluation of one note."""

from typing import Literal

from locum.records.base import Record
from locum.records.case import Section
from locum.records.note import Quote

Label = Literal["supported", "contradicted", "unsupported"]
Flag = Literal["over-medicalised", "under-medicalised", "over-specific", "repeated"]


class Claim(Record):
    """One assertion of a note, with its verdict and evidence."""

    text: str
    sentence: str
    """The note's sentence that it is part of, without markup."""
    section: Section | None
    """None if no heading precedes it."""
    label: Label
    support: float
    """From 0 to 1. Supported is 0.5 and above."""
    evidence: tuple[Quote, ...]
    """The verbatim parts of the dialogue that it was scored against."""
    reasons: tuple[str, ...] = ()
    """The results of the exact checks: 'number "40 mg" conflicts'."""
    flags: tuple[Flag, ...] = ()


class Omission(Record):
    """A medical concept that the dialogue states or denies and the note omits."""

    concept: str
    critical: bool
    evidence: Quote


class Counts(Record):
    """The numbers of a note's claims by label and flag, and of its omissions."""

    claims: int
    supported: int
    contradicted: int
    unsupported: int
    over_medicalised: int
    under_medicalised: int
    over_specific: int
    omitted: int
    critically_omitted: int
    repeated: int


class Overlap(Record):
    """F1 scores against a reference note, from 0 to 1."""

    rouge_2: float
    rouge_3: float
    rouge_l: float
    concept_f1: float


class Judgement(Record):
    """Scores range from 1 to 5. An aspect that cannot be judged scores 1 and gets a remark."""

    faithfulness: float
    coverage: float
    structure: float
    conciseness: float
    support: float
    """From 0 to 1: 1 / (1 + the expected number of failed claims)."""
    unsupported_rate: float | None
    """The fraction of claims that are unsupported or contradicted."""
    contradiction_rate: float | None
    counts: Counts
    reference: Overlap | None = None
    remarks: tuple[str, ...] = ()
    claims: tuple[Claim, ...]
    omissions: tuple[Omission, ...]


class Trace(Record):
    """Whether a note or a transcript preserves a known fact."""

    fate: Literal["kept", "changed", "lost"]
    quote: str = ""
    """The text in which it was kept or changed."""
    reasons: tuple[str, ...] = ()
