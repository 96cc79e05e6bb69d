"""A case as sampled for one patient: the facts that a visit is planned around."""

from typing import Literal

from locum.records.base import Record

Section = Literal["complaint", "history", "review", "findings", "assessment", "plan"]
FactKind = Literal[
    "complaint", "story", "symptom", "condition", "medicine", "allergy", "social", "family",
    "vital", "finding", "assessment", "prescription", "advice",
]  # fmt: skip

SECTION_BY_KIND: dict[FactKind, Section] = {
    "complaint": "complaint",
    "story": "history",
    "symptom": "review",
    "condition": "history",
    "medicine": "history",
    "allergy": "history",
    "social": "history",
    "family": "history",
    "vital": "findings",
    "finding": "findings",
    "assessment": "assessment",
    "prescription": "plan",
    "advice": "plan",
}


class PlantedFact(Record):
    """A fact that is fixed before the dialogue is generated, and so is ground truth."""

    text: str
    """In the wording of a note, with its polarity: "Denies fever"."""
    negated: bool = False
    turn: int | None = None
    """The index of the turn that states it, or None if no turn does."""
    kind: FactKind
    ask: str = ""
    """The doctor's question that elicits it or, for a finding, the line before the examination."""
    say: str
    """One plain spoken sentence that states it: the cue text, and the scripted fallback."""
    keys: tuple[tuple[str, ...], ...] = ()
    """A turn states the fact only if it contains one phrase from every group."""
    drug: str | None = None
    dose: str | None = None
    mistaken_dose: str | None = None
    """Another real strength of the drug, which a forgetful patient may give first."""
    sound: str | None = None
    """The sound class that accompanies a finding."""
    topic: str | None = None
    """The id of its symptom, condition, allergen or shared line. For a prescription, what is
    done: start, increase, lower, refill or stop."""
    problem: int = 0
    """The index of the visit's problem that it belongs to. 0 is the main problem."""

    @property
    def section(self) -> Section:
        return SECTION_BY_KIND[self.kind]


class Aside(Record):
    """An exchange that belongs to a case and plants no fact."""

    kind: Literal["worry", "explanation", "question"]
    patient: str = ""
    doctor: str = ""
    problem: int = 0


class Case(Record):
    """The clinical content of one visit."""

    id: str
    name: str
    complaint: str
    """In the patient's words."""
    facts: tuple[PlantedFact, ...]
    asides: tuple[Aside, ...] = ()
    administrative: bool = False
    """A check-up, a follow-up or a form, with no new symptom to diagnose."""
    urgent: bool = False
    """The patient is referred immediately, so there is no small talk."""
    remote: bool = False
    """By telephone or video, so there is no physical examination."""
    reviewed_by: str | None = None
