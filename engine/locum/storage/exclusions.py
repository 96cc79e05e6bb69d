"""The list of erased IDs and withdrawn consents, as keyed hashes in the state directory.

The key and the list are stored twice, so one lost or corrupt file loses nothing. If both copies are
corrupt, lookups raise an error, but recording still succeeds, so that erasure is never blocked.
"""

import hmac
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import Field

from locum.errors import CorruptFileError, InputError
from locum.records.base import Record
from locum.storage.files import read_json, read_records, write_json
from locum.storage.patient_ids import normalize_patient_id, strip_number_format
from locum.storage.registry import get_state_directory, read_registry

FORMAT = 1
LIST_FILES = ("exclusions.json", "exclusions-copy.json")
DAMAGED_FILE = "exclusions-damaged.json"
WITHDRAWN_FILE = "withdrawn.jsonl"
"""A study's own list of withdrawals."""
REINSTATE_HINT = "`locum forget --reinstate ID`, or the Privacy page, takes an ID back into use."
RESTORE_HINT = "If they consent again, use `locum consent restore ID`, or the Privacy page."

Status = Literal["erased", "requested", "reinstated"]
"""An erasure is "requested" if it found no data. Both it and "erased" exclude the patient."""
ConsentStatus = Literal["withdrawn", "requested", "restored"]


class _Withdrawal(Record):
    patients: tuple[str, ...]


class ExclusionList(Record):
    """The contents of each of `LIST_FILES`. Every method accepts any spelling of an ID."""

    format: int = FORMAT
    key: str = Field(pattern=r"^[0-9a-f]{64}$", repr=False)
    statuses: dict[str, Status]
    consents: dict[str, ConsentStatus]
    numbers: list[str]
    """IDs that Locum 0.3.0 may have stored without their number format. Such an ID's erasure or
    withdrawal holds for every unlisted ID with the same digits."""
    full_ids: dict[str, str]
    """For a number that was erased under its full ID, such as 7 under P007, the hash of that ID."""

    @property
    def key_id(self) -> str:
        """Identifies the key without revealing it."""
        return hmac.new(bytes.fromhex(self.key), b"\0key id", "sha256").hexdigest()[:16]

    def hash_id(self, patient: str) -> str:
        """Return the hexadecimal HMAC-SHA-256 of the normalized ID `patient`."""
        message = normalize_patient_id(patient).encode(errors="surrogatepass")
        return hmac.new(bytes.fromhex(self.key), message, "sha256").hexdigest()

    def get_status(self, patient: str) -> Status | None:
        """Return the last recorded status of `patient`, or None if there is none."""
        return self.statuses.get(self.hash_id(patient)) or self.statuses.get(
            self.hash_number(patient)
        )

    def is_erased(self, patient: str, *, exact: bool = False) -> bool:
        """Return whether no data of `patient` may be stored. `exact` ignores `numbers`."""
        status = self.statuses.get(self.hash_id(patient)) if exact else self.get_status(patient)
        return status in ("erased", "requested")

    def is_number_erased(self, number: str) -> bool:
        """Return whether the ID `number` was erased under its full ID, which is still excluded."""
        return self.statuses.get(self.full_ids.get(self.hash_id(number), "")) == "erased"

    def is_withdrawn(self, patient: str) -> bool:
        """Return whether `patient` declined or withdrew consent to a matched voice."""
        status = self.consents.get(self.hash_id(patient)) or self.consents.get(
            self.hash_number(patient)
        )
        return status in ("withdrawn", "requested")

    def add_number(self, patient: str) -> None:
        """Add the ID `patient` to `numbers`, if it is a number."""
        if normalize_patient_id(patient).isdigit() and self.hash_id(patient) not in self.numbers:
            self.numbers.append(self.hash_id(patient))

    def hash_number(self, patient: str) -> str:
        """Return the entry of `numbers` that has the digits of `patient`, or an empty string."""
        number = strip_number_format(patient) if self.numbers else None
        return digest if number and (digest := self.hash_id(number)) in self.numbers else ""


def load_exclusions() -> ExclusionList:
    """Return this login's list. Raises `CorruptFileError` if entries may have been lost."""
    directory = get_state_directory()
    try:
        exclusions = _read_list(directory)
    except CorruptFileError:
        with edit_exclusions() as exclusions:
            pass
    if (directory / DAMAGED_FILE).exists():
        raise CorruptFileError(
            f"The list of erased patients is damaged, so one could be imported again. Restore "
            f"{directory / LIST_FILES[0]} from a backup, or repeat each earlier erasure and "
            f"withdrawal of consent. Then delete {directory / DAMAGED_FILE}."
        )
    return exclusions


def require_not_erased(patients: Iterable[str]) -> None:
    """Raise `InputError` if any of `patients` was erased."""
    if ids := sorted(set(patients)):
        for patient in filter(load_exclusions().is_erased, ids):
            raise InputError(f'The patient "{patient}" was erased. {REINSTATE_HINT}')


def require_voice_consent(patients: Iterable[str]) -> None:
    """Raise `InputError` if any of `patients` was erased, or declined or withdrew consent."""
    if ids := sorted(set(patients)):
        require_not_erased(ids)
        for patient in filter(load_exclusions().is_withdrawn, ids):
            raise InputError(
                f'The patient "{patient}" does not consent to a matched voice. {RESTORE_HINT}'
            )


def record_withdrawal(patient: str) -> None:
    """Record that `patient` declined or withdrew consent to a matched voice."""
    with edit_exclusions() as exclusions:
        exclusions.consents[exclusions.hash_id(patient)] = "withdrawn"


@contextmanager
def edit_exclusions() -> Iterator[ExclusionList]:
    """Lock the list and yield it to be changed in place, then store it. Not reentrant.

    A corrupt list is renamed to `DAMAGED_FILE`, and a new one is yielded.
    """
    directory = get_state_directory()
    paths = [directory / name for name in LIST_FILES]
    with FileLock(directory / "exclusions.lock"):
        try:
            exclusions = _read_list(directory)
        except CorruptFileError:
            next(filter(Path.exists, paths)).replace(directory / DAMAGED_FILE)
            exclusions = _create_list()
        yield exclusions
        for path in paths:
            write_json(path, exclusions)


def _read_list(directory: Path) -> ExclusionList:
    """Return the first valid copy, or a new list if neither copy exists."""
    errors = []
    for path in filter(Path.exists, (directory / name for name in LIST_FILES)):
        try:
            return read_json(path, ExclusionList, FORMAT)
        except CorruptFileError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return _create_list()


def _create_list() -> ExclusionList:
    """Start from the withdrawals in registered studies, where Locum 0.3.0 alone stored them."""
    exclusions = ExclusionList(
        key=secrets.token_hex(32), statuses={}, consents={}, numbers=[], full_ids={}
    )
    for entry in read_registry():
        with suppress(InputError, OSError):
            records = read_records(entry.path / WITHDRAWN_FILE, _Withdrawal)
            for patient in (patient for record in records for patient in record.patients):
                exclusions.consents[exclusions.hash_id(patient)] = "withdrawn"
                exclusions.add_number(patient)
    return exclusions
