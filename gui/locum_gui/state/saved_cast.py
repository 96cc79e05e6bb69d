"""The personas that the user has saved or imported.

They are stored in the output directory, not the settings, because one may describe a real patient.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from locum.errors import EXPECTED_ERRORS, InputError, describe_error
from locum.storage.files import create_private_directory
from locum.visits.persona_table import MAX_PEOPLE, Person, get_role, read_people, write_people
from locum_gui.state.app_context import AppContext
from locum_gui.workers.thread_worker import ThreadWorker

CAST_FILE = "cast.csv"
_Change = Callable[[list[Person]], list[Person]]


def get_person_key(person: Person) -> tuple[str, str]:
    """Return the role and name that identify `person` in the cast."""
    return get_role(person), person.name


class SavedCast(QObject):
    """The contents of `CAST_FILE`. Changes are queued, and written on a worker thread."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.people: list[Person] = []
        self._context = context
        self._worker = ThreadWorker(self)
        self._worker.failed.connect(self.failed)
        self._pending: deque[_Change] = deque()
        self._errors: deque[str] = deque()
        """Queued here, because the worker discards the result of a superseded job."""

    def sync_file(self) -> None:
        """Read the file, apply the pending changes to its current contents, and emit `changed`."""
        path = self._context.output_directory / CAST_FILE
        self._worker.run_function(partial(self._apply_pending, path), self._set_people)

    def add_people(self, get_people: Callable[[], list[Person]]) -> None:
        """Save the result of `get_people`. Each replaces a saved person with the same key."""
        self._queue_change(
            lambda saved: list({get_person_key(p): p for p in [*saved, *get_people()]}.values())
        )

    def remove_person(self, person: Person) -> None:
        """Delete the saved person who has the key of `person`."""
        key = get_person_key(person)
        self._queue_change(lambda saved: [other for other in saved if get_person_key(other) != key])

    def close(self) -> None:
        """Stop the worker, write the pending changes, and report the remaining errors."""
        self._worker.close()
        if self._pending:
            with self._context.report_errors():
                self._apply_pending(self._context.output_directory / CAST_FILE)
        while self._errors:
            self._context.failed.emit(self._errors.popleft())

    def _apply_pending(self, path: Path) -> list[Person]:
        people = read_people(path) if path.exists() else []
        while self._pending:
            try:
                _save_people(changed := self._pending.popleft()(people), path)
                people = changed
            except EXPECTED_ERRORS as error:
                self._errors.append(describe_error(error))
        return people

    def _queue_change(self, change: _Change) -> None:
        self._pending.append(change)
        self.sync_file()

    def _set_people(self, people: list[Person]) -> None:
        self.people = people
        self.changed.emit()
        while self._errors:
            self.failed.emit(self._errors.popleft())


def _save_people(people: list[Person], path: Path) -> None:
    if len(people) > MAX_PEOPLE:
        raise InputError(f"The cast can hold {MAX_PEOPLE:,} people: remove some first.")
    create_private_directory(path.parent)
    if people:
        write_people(path, people)
    else:
        path.unlink(missing_ok=True)
