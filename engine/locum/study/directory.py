"""The files and the lock that every study directory has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from locum.errors import InputError
from locum.records.base import Record
from locum.storage.exclusions import load_exclusions
from locum.storage.files import read_json, write_text
from locum.storage.workspace import is_locked, open_workspace
from locum.study.erasure_history import HISTORY_FILE, load_history


class ImportRecord(Record):
    """Identifies an imported manifest, so that repeating the import redoes no work."""

    digest: str
    """One fingerprint of the whole manifest: a hash of each ID could be reversed by brute force."""
    recogniser: str | None = None
    """The ASR model that was used, if the study's own records do not name it."""
    is_partial: bool = False
    """Patients were left out who may not have been erased."""


class StudyDirectory(ABC):
    """The paths of a study in `directory`. A subclass sets `kind` and adds its own paths."""

    kind: ClassVar[str]

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.import_file = directory / "import.json"
        self.history_file = directory / HISTORY_FILE
        self.paraphrases_file = directory / "rewrites.jsonl"
        self.report_file = directory / "report.json"
        self.page_file = directory / "report.html"

    @abstractmethod
    def list_patients(self) -> list[str]:
        """Return the sorted IDs of all patients with data in the study."""

    @abstractmethod
    def list_texts(self) -> set[tuple[str, str]]:
        """Return the patient's ID and the text of each imported item."""

    @contextmanager
    def acquire_lock(self, owned_paths: Collection[Path] = ()) -> Iterator[Path]:
        """Open the directory for writing. A new study must contain none of `owned_paths`.

        The outermost lock calls `require_no_erased_data`.
        """
        is_nested = is_locked(self.directory)
        with open_workspace(self.directory, self.kind, owned_paths=owned_paths):
            if not is_nested:
                self.require_no_erased_data()
            yield self.directory

    def require_no_erased_data(self) -> None:
        """Raise `InputError` if the study holds an erased patient, as a restored backup may."""
        if not (exclusions := load_exclusions()).statuses:
            return
        stored_ids = self.list_patients()
        history = load_history(self.directory, has_data=bool(stored_ids))
        for patient in (*stored_ids, *filter(None, map(history.displayed_ids.get, stored_ids))):
            is_erased_number = history.has_unformatted_ids and exclusions.is_number_erased(patient)
            if is_erased_number or exclusions.is_erased(patient, exact=True):
                raise InputError(
                    f'{self.directory} still holds data of the erased patient "{patient}": run '
                    "`locum forget ID` again, or use the Privacy page. If this is another person "
                    "with that ID, use `locum forget --reinstate ID`."
                )

    def load_import(self) -> ImportRecord | None:
        """Return the record of the last completed import, if any."""
        return read_json(self.import_file, ImportRecord) if self.import_file.exists() else None

    def clear_import(self) -> None:
        """Remove the import record. An import calls this before it changes any other record."""
        self.import_file.unlink(missing_ok=True)

    def save_import(
        self, fingerprint: str, is_partial: bool, recognizer: str | None = None
    ) -> None:
        """Store an `ImportRecord`, which marks the import of `fingerprint` as complete."""
        record = ImportRecord(digest=fingerprint, recogniser=recognizer, is_partial=is_partial)
        write_text(self.import_file, record.model_dump_json(exclude_defaults=True) + "\n")
