"""The user's edits to the turns of the open visit, with undo and redo."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from locum.errors import InputError
from locum.records.turn import Turn
from locum.records.visit import Visit

if TYPE_CHECKING:  # editing imports the checks, which would delay the window's start
    from locum.visits.editing import Revision

_Snapshot = tuple[Sequence[Turn], int]
"""The turns before an edit, and the row of that edit."""


class TurnEdits(QObject):
    """Saves each edit immediately. An edit that cannot be saved raises and is not applied."""

    edited = Signal(int)
    """The row of the edit."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.revision: Revision | None = None
        self.directory: Path | None = None
        self.undo_stack: list[_Snapshot] = []
        self.redo_stack: list[_Snapshot] = []

    @property
    def visit(self) -> Visit | None:
        return self.revision.visit if self.revision else None

    @property
    def has_changes(self) -> bool:
        """Whether there are edits that are not yet applied to the visit's files."""
        return bool(self.revision and self.revision.changed)

    def set_revision(self, revision: "Revision | None", directory: Path | None) -> None:
        """Load `revision`. The undo history is kept if `directory` is unchanged."""
        if directory != self.directory:
            self.undo_stack, self.redo_stack = [], []
        self.revision, self.directory = revision, directory

    def enter_turn(self, row: int, speaker: str, text: str, *, insert: bool) -> None:
        """Insert a turn in which `speaker` says `text` at `row`, or else replace the turn there."""
        from locum.visits.editing import typed_turn

        previous = None if insert else self._get_turns()[row]
        turn = typed_turn(speaker, text, previous)
        if previous is None or (previous.speaker, previous.text) != (turn.speaker, turn.text):
            self.splice_turns(row, 0 if insert else 1, [turn])

    def splice_turns(self, row: int, count: int, turns: Sequence[Turn]) -> None:
        """Replace `count` turns at `row` with `turns`. Raises `InputError` if none would remain."""
        before = self._get_turns()
        if not (after := [*before[:row], *turns, *before[row + count :]]):
            raise InputError("A visit needs at least one turn.")
        self._save_turns(after)
        self.undo_stack.append((before, row))
        self.redo_stack.clear()
        self.edited.emit(row)

    def undo_edit(self) -> None:
        """Revert the last edit, if any."""
        self._restore_snapshot(self.undo_stack, self.redo_stack)

    def redo_edit(self) -> None:
        """Reapply the last undone edit, if any."""
        self._restore_snapshot(self.redo_stack, self.undo_stack)

    def discard_edits(self) -> None:
        """Restore the stored turns, as an edit that can be undone."""
        if self.revision:
            self.splice_turns(0, len(self._get_turns()), self.revision.stored.turns)

    def _get_turns(self) -> Sequence[Turn]:
        return self.revision.visit.turns if self.revision else ()

    def _restore_snapshot(self, source: list[_Snapshot], target: list[_Snapshot]) -> None:
        if source:
            before, (turns, row) = self._get_turns(), source[-1]
            self._save_turns(turns)
            source.pop()
            target.append((before, row))
            self.edited.emit(row)

    def _save_turns(self, turns: Sequence[Turn]) -> None:
        from locum.visits.editing import revise, save_revision

        assert self.revision
        assert self.directory
        revision = revise(self.revision.stored, turns)
        save_revision(revision, self.directory)
        self.revision = revision
