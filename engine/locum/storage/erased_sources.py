"""Keyed hashes of the dialogues and recordings of erased patients, for input that has no ID."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from locum.errors import CorruptFileError
from locum.records.base import Record
from locum.storage.exclusions import ExclusionList, load_exclusions
from locum.storage.files import read_json, write_json
from locum.storage.registry import get_state_directory

ERASED_REASON = "it belongs to an erased patient."


class _SourceHashes(Record):
    hashes: tuple[str, ...]


class ErasedPatients:
    """The erased IDs and their sources. A reinstated ID's sources no longer count."""

    def __init__(self) -> None:
        self.exclusions = load_exclusions()
        self._hashes: set[str] = set()
        for path in _get_directory().glob("[!.]*.json"):
            if self.exclusions.statuses.get(path.stem) not in (None, "reinstated"):
                self._hashes.update(read_json(path, _SourceHashes).hashes)

    def has_id(self, patients: Iterable[str]) -> bool:
        """Return whether any of `patients` was erased."""
        return any(map(self.exclusions.is_erased, patients))

    def has_source(self, keys: Iterable[str]) -> bool:
        """Return whether any of `keys` is of an erased patient's dialogue or recording."""
        return not self._hashes.isdisjoint(map(self.exclusions.hash_id, keys))


def read_source_hashes(patient: str, exclusions: ExclusionList) -> set[str]:
    """Return the stored `exclusions.hash_id` values of the sources of `patient`."""
    path = _get_directory() / f"{exclusions.hash_id(patient)}.json"
    with suppress(CorruptFileError):  # which must not block an erasure
        return set(read_json(path, _SourceHashes).hashes) if path.exists() else set()
    return set()


def add_erased_sources(patient: str, keys: Collection[str], exclusions: ExclusionList) -> None:
    """Store the source `keys` of `patient`, before the directories that hold them are erased."""
    if keys:
        hashes = read_source_hashes(patient, exclusions).union(map(exclusions.hash_id, keys))
        _get_directory().mkdir(exist_ok=True)
        path = _get_directory() / f"{exclusions.hash_id(patient)}.json"
        write_json(path, _SourceHashes(hashes=sorted(hashes)))


def _get_directory() -> Path:
    return get_state_directory() / "erased-sources"
