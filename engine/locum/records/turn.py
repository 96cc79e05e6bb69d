"""The speakers of a visit, and their turns."""

from typing import Literal

from locum.records.base import Record
from locum.records.persona import Doctor, Patient, Persona
from locum.records.voice import Voice

Role = Literal["doctor", "patient", "relative", "nurse", "other"]
CLINICIANS: tuple[Role, ...] = ("doctor", "nurse")
Step = Literal["greeting", "history", "examination", "assessment", "plan", "goodbye"]
Entry = Literal["backchannel", "interruption", "after-silence"]
Move = Literal[
    "acknowledgement", "small-talk", "aside", "recap", "wrong-dose", "correction",
    "repeat-request", "repeat", "cut-off",
]  # fmt: skip


class Speaker(Record):
    """A participant in a visit. `voice` is None until voices are cast."""

    id: str
    role: Role
    persona: Doctor | Patient | Persona
    voice: Voice | None = None


class Word(Record):
    """A word in spoken form, timed in seconds from the start of the recording."""

    word: str
    start: float
    end: float
    written: str | None = None
    """The written form that it comes from ("2.5 mg"), where that differs."""


class Turn(Record):
    """A turn with `text` in written form. Rendering sets `start`, `end` (seconds) and `words`."""

    speaker: str
    text: str
    source: Literal["model", "scripted", "user"]
    step: Step | None = None
    cue: str | None = None
    """The plan's plain wording of the turn."""
    move: Move | None = None
    """The dialogue act, unless the turn asks for or states a fact of the case."""
    entry: Entry | None = None
    """Overlapping the previous turn, interrupting it, or after a silence such as an examination."""
    sounds: tuple[str, ...] | None = None
    """The sound classes cued immediately before it."""
    rejected: tuple[str, ...] | None = None
    """The reason for each attempt that validation rejected."""
    start: float | None = None
    end: float | None = None
    words: tuple[Word, ...] | None = None
