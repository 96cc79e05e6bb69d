"""The parts of a SOAP note, and a visit's note as Markdown that also reads as plain text."""

import re
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from locum.corpus.folder import NOTE_FILE, load_ledger
from locum.records.case import FactKind
from locum.records.note import Fact
from locum.records.visit import Visit

EMPTY_NOTE_TEXT = "No clinical content was found in this dialogue."
SWAPPED_LABELS_TEXT = "The speaker labels looked swapped, and were read the other way round."


@dataclass(frozen=True)
class NotePart:
    """The part of a note, under `heading` and `title`, that holds the facts of one `kind`."""

    heading: str
    title: str | None
    kind: FactKind
    cue: str = "History"
    """The label of the facts in the prompt."""
    openings: tuple[str, ...] = ("The", "The patient reports")
    """The prefills of the model's first and second attempts at a sentence."""
    is_list: bool = True
    """Code joins its facts: prose would add nothing."""


NOTE_PARTS = (
    NotePart("Subjective", "Chief complaint", "complaint"),
    NotePart("Subjective", "History of present illness", "story", is_list=False),
    NotePart("Subjective", "Past medical history", "condition"),
    NotePart("Subjective", "Medications", "medicine"),
    NotePart("Subjective", "Allergies", "allergy"),
    NotePart("Subjective", "Family history", "family"),
    NotePart("Subjective", "Social history", "social"),
    NotePart("Subjective", "Review of systems", "symptom"),
    NotePart("Objective", "Vital signs", "vital", "Exam", ("The", "There is")),
    NotePart("Objective", "Examination and results", "finding", "Exam", ("The", "There is")),
    NotePart("Assessment", None, "assessment", "Assessment", ("The impression is", "The")),
    NotePart("Plan", None, "prescription", "Plan", ("The patient will", "The plan is"), False),
    NotePart("Plan", None, "advice", "Plan", ("The", "The plan is")),
)


def get_note_part(fact: Fact) -> NotePart:
    """Return the part of the note that `fact` belongs to."""
    return next(part for part in NOTE_PARTS if fact.kind == part.kind)


def _escape_markdown(text: str) -> str:
    """A dialogue's words must not become a link, an image or a tag in a viewer."""
    return re.sub(r"[\\`*_\[\]<]|^[#>+-]", r"\\\g<0>", text)


def note_markdown(visit: Visit) -> str:
    """Format the note of `visit`. An empty part is omitted: "no examination" would be a claim."""
    facts, sentences = visit.facts or (), visit.note.sentences if visit.note else ()
    blocks = [SWAPPED_LABELS_TEXT] if visit.note and visit.note.labels_swapped else []
    for heading, parts in groupby(NOTE_PARTS, lambda part: part.heading):
        subsections = []
        for title, titled_parts in groupby(parts, lambda part: part.title):
            kinds = [part.kind for part in titled_parts]
            texts = [_escape_markdown(s.text) for s in sentences if facts[s.facts[0]].kind in kinds]
            if texts:
                body = "- " + "\n- ".join(texts) if heading == "Plan" else " ".join(texts)
                subsections += [f"### {title}", body] if title else [body]
        if subsections:
            blocks += [f"## {heading}", *subsections]
    return "\n\n".join(blocks or [EMPTY_NOTE_TEXT]) + "\n"


def require_unedited_note(stored: Visit | None, directory: Path) -> None:
    """Raise `InputError` if `directory`, with the visit `stored`, has a foreign or edited note."""
    ledger = load_ledger(directory)
    if stored:
        ledger.assume_text(directory / NOTE_FILE, note_markdown(stored))
    ledger.require_replaceable(directory / NOTE_FILE)


def save_note(visit: Visit, directory: Path) -> None:
    """Write the note of `visit` to `note.md` in `directory`, never over a user's file."""
    load_ledger(directory).write_text(directory / NOTE_FILE, note_markdown(visit))
