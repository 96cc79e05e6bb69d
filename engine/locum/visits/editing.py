"""Editing the turns of a finished visit, and removing every label that the edit invalidates.

Pending edits have their own file, so `visit.json` always describes the audio beside it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from locum.checks.fact_matching import can_state_fact, is_fact_retracted, is_fact_stated
from locum.corpus.folder import (
    EDITS_FILE,
    NOTE_FILE,
    load_visit,
    open_visit_directory,
    require_savable,
    save_visit,
)
from locum.errors import InputError
from locum.notes.markdown import require_unedited_note
from locum.records.base import Record
from locum.records.case import PlantedFact
from locum.records.room import RenderOptions
from locum.records.turn import Turn
from locum.records.visit import Visit, clear_recording
from locum.running.events import Job, VisitReady
from locum.storage.files import read_json, write_json

MAX_TURN_CHARACTERS = 10_000


class _Edits(Record):
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Revision:
    """A `stored` visit and its edited version."""

    stored: Visit
    visit: Visit
    """The stored visit if nothing differs. Otherwise it has no times, audio or note."""
    origins: tuple[int | None, ...]
    """For each turn, its index in the stored visit, or None if it is new or changed."""

    @property
    def changed(self) -> bool:
        return self.visit is not self.stored


def typed_turn(speaker: str, text: str, before: Turn | None = None) -> Turn:
    """Return a user's turn, with the step, entry and sounds of `before`, which it replaces.

    Raise `InputError` if `text` is empty or longer than `MAX_TURN_CHARACTERS`.
    """
    if not (text := " ".join(text.split())):
        raise InputError("A turn needs some words: type them, or delete the turn.")
    if len(text) > MAX_TURN_CHARACTERS:
        raise InputError(f"A turn can have {MAX_TURN_CHARACTERS:,} characters: split this one.")
    kept = before.model_dump(include={"step", "entry", "sounds"}) if before else {}
    return Turn(speaker=speaker, text=text, source="user", **kept)


def revise(stored: Visit, turns: Sequence[Turn]) -> Revision:
    """Return the revision of `stored` with `turns`, relocating each planted fact.

    The note is removed, because any new turn can falsify any of its sentences.
    """
    if unknown := {turn.speaker for turn in turns} - {speaker.id for speaker in stored.speakers}:
        raise InputError(f"The visit has no speaker {min(unknown)}.")
    old = [(turn.speaker, turn.text) for turn in stored.turns]
    new = [(turn.speaker, turn.text) for turn in turns]
    if old == new:
        return Revision(stored, stored, tuple(range(len(old))))
    origins: list[int | None] = [None] * len(new)
    merged = list(turns)
    for old_start, new_start, size in SequenceMatcher(None, old, new, False).get_matching_blocks():
        origins[new_start : new_start + size] = range(old_start, old_start + size)
        merged[new_start : new_start + size] = stored.turns[old_start : old_start + size]
    visit = stored.replace(turns=merged, facts=None, note=None)
    if case := stored.case:
        facts = [f.replace(turn=_locate_fact(f, stored, visit, origins)) for f in case.facts]
        visit = visit.replace(case=case.replace(facts=facts))
    return Revision(stored, clear_recording(visit), tuple(origins))


def load_revision(folder: Path) -> Revision:
    """Load the visit in `folder` with its pending edits, if any."""
    stored, path = load_visit(folder), folder / EDITS_FILE
    return revise(stored, read_json(path, _Edits).turns if path.exists() else stored.turns)


def save_revision(revision: Revision, folder: Path) -> None:
    """Store `revision` in `folder` as pending edits, or delete them if nothing is changed."""
    if revision.changed:
        edits = _Edits(turns=revision.visit.turns)
        write_json(folder / EDITS_FILE, edits, indent=1, exclude_none=True)
    else:
        (folder / EDITS_FILE).unlink(missing_ok=True)


def apply_edits(folder: Path) -> Job[Visit]:
    """Apply the pending edits in `folder`, synthesizing only changed turns if it has audio.

    The edits stay pending until the audio is complete, so the same call resumes.
    """
    from locum.scene.render import require_renderable
    from locum.speech.voicing import synthesize_visit
    from locum.visits.recording import record_visit

    revision, note = load_revision(folder), folder / NOTE_FILE
    stored, visit = revision.stored, revision.visit
    with open_visit_directory(visit, folder):
        if revision.changed:
            require_unedited_note(stored, folder)
            require_savable(visit, folder)
            if stored.room:  # first, so that a synthesis error changes no file
                options = stored.render_options or RenderOptions()
                require_renderable(visit, stored.room, folder, options)
                yield from synthesize_visit(visit, folder)
                note.unlink(missing_ok=True)
                visit = yield from record_visit(visit, folder, stored.room, options)
            else:
                note.unlink(missing_ok=True)
                save_visit(visit, folder)
        (folder / EDITS_FILE).unlink(missing_ok=True)
    yield VisitReady(folder)
    return visit


def _locate_fact(
    fact: PlantedFact, stored: Visit, visit: Visit, origins: Sequence[int | None]
) -> int | None:
    """Return the index of a turn of `visit` that states `fact` and is not retracted by an edit."""
    turns = visit.turns
    roles = [visit.get_speaker(turn.speaker).role for turn in turns]
    changed = [i for i, old in enumerate(origins) if old is None and can_state_fact(roles[i], fact)]
    stating = [i for i in changed if is_fact_stated(fact, turns[i].text, _get_question(turns, i))]
    if fact.turn is not None and fact.turn in origins:
        # A bare "No." states a fact only while the preceding question still asks about it.
        index = origins.index(fact.turn)
        text, new = turns[index].text, _get_question(turns, index)
        old = _get_question(stored.turns, fact.turn)
        if new == old or is_fact_stated(fact, text, new) or not is_fact_stated(fact, text, old):
            stating.insert(0, index)
    for index in stating:
        if not any(i > index and is_fact_retracted(fact, turns[i].text) for i in changed):
            return index
    return None


def _get_question(turns: Sequence[Turn], index: int) -> str:
    """Return the text of the last turn before `index` that is not a backchannel."""
    earlier = (turns[i] for i in reversed(range(index)))
    return next((turn.text for turn in earlier if turn.entry != "backchannel"), "")
