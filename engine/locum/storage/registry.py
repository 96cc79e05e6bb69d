"""The registry of directories that hold patient data, which `locum forget` searches.

An entry holds a path and a kind, and no ID. Each is a separate file, so processes need no lock.
"""

import hashlib
import os
import threading
from collections.abc import Iterable
from pathlib import Path

from locum.errors import InputError
from locum.records.base import Record
from locum.storage.files import read_json, write_json
from locum_assets import get_home_directory

STUDY_KINDS = ("elderly", "cognition", "voice")
_ENTRY_PATTERN = "folder-*.json"
_write_lock = threading.Lock()
"""Two threads of one process would share a temporary name."""


class RegistryEntry(Record):
    """A directory in which patient data was written or read."""

    path: Path
    kind: str
    """Either "visits", "export" or the kind of a study, such as "elderly"."""
    drive: Path | None = None
    """The mount point, which distinguishes an unmounted drive from a deleted directory."""

    @property
    def is_unmounted(self) -> bool:
        return self.drive is not None and not os.path.ismount(self.drive)


def get_state_directory() -> Path:
    """Return the directory of the registry and the audit log, creating it if needed."""
    directory = Path(os.environ.get("LOCUM_STATE") or get_home_directory() / "state")
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    return directory


def register_directory(directory: Path, kind: str) -> None:
    """Register `directory` as holding patient data of `kind`.

    Call this before the first write, and on every read: the directory may have been moved or
    copied.
    """
    path = directory.resolve()
    entry_path = _get_entry_path(path, kind)
    with _write_lock:
        if _read_entry(entry_path) is None:
            drive = next(filter(os.path.ismount, (path, *path.parents)), None)
            write_json(entry_path, RegistryEntry(path=path, kind=kind, drive=drive))


def register_visit(directory: Path) -> None:
    """Register the parent of the visit in `directory`, so that a corpus needs only one entry."""
    register_directory(directory.resolve().parent, "visits")


def unregister_directory(entry: RegistryEntry) -> None:
    """Delete `entry` from the registry."""
    _get_entry_path(entry.path, entry.kind).unlink(missing_ok=True)


def read_registry() -> list[RegistryEntry]:
    """Return every valid entry, sorted by path, including missing and unmounted directories."""
    entries = map(_read_entry, get_state_directory().glob(_ENTRY_PATTERN))
    return sorted(filter(None, entries), key=lambda entry: entry.path)


def list_corrupt_entries() -> list[Path]:
    """Return the files of the entries that `read_registry` cannot read."""
    paths = sorted(get_state_directory().glob(_ENTRY_PATTERN))
    return [path for path in paths if _read_entry(path) is None]


def repair_entries(directories: Iterable[Path]) -> None:
    """Rewrite the corrupt entries of `directories`. An entry's file name hashes its contents."""
    corrupt = set(list_corrupt_entries())
    for directory in set(directories):
        for kind in ("visits", "export", *STUDY_KINDS):
            if _get_entry_path(directory, kind) in corrupt:
                register_directory(directory, kind)


def _read_entry(path: Path) -> RegistryEntry | None:
    try:
        return read_json(path, RegistryEntry)
    except InputError:
        return None


def _get_entry_path(path: Path, kind: str) -> Path:
    key = hashlib.sha256(kind.encode() + os.fsencode(path)).hexdigest()
    return get_state_directory() / f"folder-{key[:16]}.json"
