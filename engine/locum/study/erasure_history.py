"""What a study records about its erased patients, so that they stay out wherever it is moved."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from locum.errors import CorruptFileError
from locum.records.base import Record
from locum.storage.audit_log import read_log
from locum.storage.exclusions import ExclusionList
from locum.storage.files import read_json, write_json
from locum.storage.patient_ids import find_spellings, normalize_patient_id, strip_number_format

HISTORY_FILE = "erasures.json"
FORMAT = 1


class ErasureHistory(Record):
    """The contents of `HISTORY_FILE`. It holds no erased ID."""

    format: int = FORMAT
    hashes: dict[str, tuple[str, ...]]
    """The keyed hashes of erased IDs, by `ExclusionList.key_id`. Other logins have other keys."""
    unhashed_count: int | None = 0
    """The number of patients that Locum 0.3.0 erased, or None if that is unknown."""
    has_unformatted_ids: bool = False
    """Locum 0.3.0 stored the IDs, so "7" may be what a spreadsheet displays as "P007"."""
    displayed_ids: dict[str, str] = Field(default_factory=dict)
    """The displayed ID of each such number, once a table has shown it."""

    def count_foreign_hashes(self, key_id: str) -> int:
        """Return the number of hashes that the key `key_id` cannot test."""
        return sum(len(hashes) for key, hashes in self.hashes.items() if key != key_id)

    def count_unlisted(self, key_id: str) -> int | None:
        """Return the number of erased patients without a hash under `key_id`. None if unknown."""
        if self.unhashed_count is None:
            return None
        return self.unhashed_count + self.count_foreign_hashes(key_id)

    def add_erased(self, patients: Iterable[str], exclusions: ExclusionList) -> "ErasureHistory":
        """Return a copy that has the hashes of `patients` under the key of `exclusions`."""
        hashes = {*self.hashes.get(exclusions.key_id, ()), *map(exclusions.hash_id, patients)}
        if not hashes:
            return self
        return self.replace(hashes=self.hashes | {exclusions.key_id: tuple(sorted(hashes))})

    def find_numbers(self, patient: str) -> list[str]:
        """Return the stored numbers that are known to be displayed as `patient`."""
        spellings = find_spellings(patient, self.displayed_ids.values())
        return [number for number, text in self.displayed_ids.items() if text in spellings]

    def guess_numbers(self, patient: str, stored_ids: Collection[str]) -> list[str]:
        """Return the `stored_ids` that may be `patient` without a spreadsheet's number format."""
        number = strip_number_format(patient) if self.has_unformatted_ids else None
        if number in (None, normalize_patient_id(patient)):
            return []
        return find_spellings(str(number), set(stored_ids) - self.displayed_ids.keys())


def load_history(directory: Path, has_data: bool = True) -> ErasureHistory:
    """Return the history of the study in `directory`.

    A study that `has_data` but no valid history is from Locum 0.3.0, or has lost the file. The
    audit log may then tell how many patients were erased.
    """
    if (directory / HISTORY_FILE).exists():
        with suppress(CorruptFileError):
            return read_json(directory / HISTORY_FILE, ErasureHistory, FORMAT)
    elif not has_data:
        return ErasureHistory(hashes={})
    count = _count_logged_erasures(directory)
    return ErasureHistory(hashes={}, unhashed_count=count, has_unformatted_ids=True)


def save_history(directory: Path, history: ErasureHistory) -> None:
    """Store `history` in the study in `directory`, which the caller has locked."""
    write_json(directory / HISTORY_FILE, history)


def _count_logged_erasures(directory: Path) -> int | None:
    """Return None unless the log covers the study's whole life, which starts with an import."""
    path = directory.resolve()
    try:
        actions = [entry.action for entry in read_log(strict=True) if entry.folder == path]
    except CorruptFileError:
        return None
    return actions.count("forget") if actions[:1] == ["import"] else None
