"""The registry of single output files that quote patients: those of `judge` and `transcribe`.

An entry holds a path and hashes, and no ID or content.
"""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import Field

from locum.errors import CorruptFileError, LocumError
from locum.storage.exclusions import edit_exclusions
from locum.storage.file_ledger import hash_path, load_file_ledger
from locum.storage.files import read_json, write_json
from locum.storage.registry import RegistryEntry, get_state_directory

OutputKind = Literal["judgements", "transcripts"]
JOURNAL_SUFFIX = ".unfinished"


class OutputEntry(RegistryEntry):
    """An output file, whose `kind` is an `OutputKind`."""

    hashes: tuple[str, ...] = ()
    """Keyed hashes of its rows' IDs and source keys, which tell whose a missing file was."""
    recordings: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The source keys of each transcribed recording, by `hash_cell` of its path."""


@contextmanager
def lock_output(path: Path) -> Iterator[None]:
    """Lock the output `path` and its journal. Raises `LocumError` if another run has the lock."""
    target = path.with_name(path.name.removesuffix(JOURNAL_SUFFIX) or path.name)
    lock = FileLock(get_entry_path(target).with_suffix(".lock"), timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise LocumError(f"Another run is writing {target}: wait for it to end.") from None
    try:
        yield
    finally:
        lock.release()


def register_output(
    path: Path,
    kind: OutputKind,
    identifiers: Iterable[str],
    recordings: Mapping[str, tuple[str, ...]] | None = None,
    *,
    extend: bool = False,
) -> None:
    """Register `path` as holding rows with the IDs and source keys `identifiers`.

    Call this with `extend` before replacing the file, and without it afterwards.
    """
    path, recordings = path.resolve(), dict(recordings or {})
    with edit_exclusions() as exclusions:  # which stores the key of a new list
        hashes = set(map(exclusions.hash_id, set(identifiers)))
    if extend and (stored := read_output_entry(path)):
        hashes.update(stored.hashes)
        for cell, keys in stored.recordings.items():
            recordings[cell] = tuple(dict.fromkeys((*keys, *recordings.get(cell, ()))))
    drive = next(filter(os.path.ismount, path.parents), None)
    entry = OutputEntry(
        path=path, kind=kind, drive=drive, hashes=sorted(hashes), recordings=recordings
    )
    write_json(get_entry_path(path), entry)


def unregister_output(path: Path) -> None:
    """Delete the entry and the ledger of the output `path`."""
    load_file_ledger(path).path.unlink(missing_ok=True)
    get_entry_path(path).unlink(missing_ok=True)


def read_output_entry(path: Path) -> OutputEntry | None:
    """Return the entry of the output `path`, or None if it is missing or corrupt."""
    with suppress(CorruptFileError):
        if get_entry_path(path).exists():
            return read_json(get_entry_path(path), OutputEntry)
    return None


def read_output_registry() -> tuple[list[OutputEntry], list[Path]]:
    """Return every entry, and the paths of the entry files that are corrupt."""
    entries, corrupt = [], []
    for path in sorted(_get_directory().glob("[!.]*.json")):
        try:
            entries.append(read_json(path, OutputEntry))
        except CorruptFileError:
            corrupt.append(path)
    return entries, corrupt


def prune_outputs(dry_run: bool = False) -> int:
    """Unless `dry_run`, delete corrupt entries and those of deleted files. Return their count."""
    entries, corrupt = read_output_registry()
    missing = [entry for entry in entries if is_deleted(entry)]
    if not dry_run:
        for entry in missing:
            unregister_output(entry.path)
        for path in corrupt:
            path.unlink()
    return len(missing) + len(corrupt)


def is_deleted(entry: OutputEntry) -> bool:
    """Return whether the file of `entry` is missing although its drive is mounted."""
    try:
        entry.path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError) and not entry.is_unmounted
    return False


def hash_cell(cell: str) -> str:
    """Return the key in `OutputEntry.recordings` of the path `cell`."""
    return hashlib.sha256(cell.strip().encode(errors="replace")).hexdigest()[:32]


def get_entry_path(path: Path) -> Path:
    """Return the path of the registry entry of the output `path`."""
    return _get_directory() / f"{hash_path(path)}.json"


def _get_directory() -> Path:
    directory = get_state_directory() / "outputs"
    directory.mkdir(exist_ok=True)
    return directory
