"""Writing an export through a staging directory, so that it is complete or can be rolled back."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_ISDIR

from filelock import BaseFileLock

from locum.corpus.export.screening import FLAGS_FILE, Screening
from locum.errors import InputError
from locum.records.base import Record
from locum.storage import audit_log, files
from locum.storage.provenance import PROVENANCE_FILE, Provenance, declare_files
from locum.storage.table_writer import write_table
from locum.storage.workspace import acquire_lock

SUMMARY_FILE = "export.json"
_JOURNAL_FILE = ".locum-moving.json"
_LOCK_FILE = ".locum-exporting"
"""Held while an export runs. The process ID in a staging directory's name may have been reused."""


class _MoveJournal(Record):
    """Stored while staged files are moved, to distinguish them from a user's files after a kill."""

    sizes: dict[str, int | None]
    """Bytes by relative path, or None for a directory."""


@contextmanager
def stage_export(directory: Path, screening: Screening | None = None) -> Iterator[Path]:
    """Yield a staging directory whose contents move to the empty `directory` on success.

    It lies inside `directory`, so that a kill leaves no patient data anywhere else. `screening`
    gives the patients to declare and the flags to write.
    """
    provenance = screening.provenance if screening else Provenance()
    if existed := directory.exists():
        _require_empty(directory)
    files.create_private_directory(directory)
    staging = files.get_temporary_path(directory / "export")
    lock = acquire_lock(directory / _LOCK_FILE, "writing")
    try:
        files.create_private_directory(staging)
        if provenance.patients and not os.path.ismount(directory):
            files.restrict_to_owner(directory)
        declare_files(directory, provenance)
        yield staging
        if screening and screening.flags:
            write_table(staging / FLAGS_FILE, ("place", "kind", "text"), screening.flags)
        paths = [directory / p.relative_to(staging) for p in staging.rglob("*") if p.is_file()]
        declare_files(directory, provenance, paths)
        audit_log.log_action("export", directory, len(paths))
        files.write_json(directory / _JOURNAL_FILE, _MoveJournal(sizes=_read_sizes(staging)))
        for path in sorted(staging.iterdir(), key=Path.is_file):
            path.rename(directory / path.name)
        staging.rmdir()
    except BaseException:
        # If the rollback fails, the provenance remains, so that erasure finds what is left.
        with suppress(OSError):
            _roll_back(directory, [staging])
            files.remove_path(directory / PROVENANCE_FILE)
        with suppress(OSError):
            _release_lock(lock)
            if not existed:
                directory.rmdir()
        raise
    _release_lock(lock)
    (directory / _JOURNAL_FILE).unlink()


def _release_lock(lock: BaseFileLock) -> None:
    lock.release()
    files.remove_path(Path(lock.lock_file))


def _require_empty(directory: Path) -> None:
    """Remove what a killed export left in `directory`. Anything else raises `InputError`."""
    if not directory.is_dir():
        raise InputError(f"{directory} is a file: choose a new or empty folder.")
    moved = set(_list_moved_paths(directory))
    for path in directory.iterdir():
        is_metadata = path.name in (PROVENANCE_FILE, _JOURNAL_FILE, _LOCK_FILE)
        if is_metadata or files.TEMPORARY_NAME.match(path.name):
            continue
        if path not in moved or not moved.issuperset(path.rglob("*")):
            raise InputError(f"{directory} is not empty: choose a new or empty folder.")
    files.create_private_directory(directory)  # raises if it is not writable
    remove_incomplete_export(directory)
    files.remove_path(directory / PROVENANCE_FILE)


def remove_incomplete_export(directory: Path) -> None:
    """Roll back an incomplete export in `directory`. Raises `LocumError` if it is still running."""
    lock = acquire_lock(directory / _LOCK_FILE, "writing")
    try:
        temporaries = [p for p in directory.iterdir() if files.TEMPORARY_NAME.match(p.name)]
        _roll_back(directory, temporaries)
    finally:
        _release_lock(lock)


def _roll_back(directory: Path, temporaries: Iterable[Path]) -> None:
    """The journal is removed last, so that a killed rollback can be repeated."""
    for path in sorted(_list_moved_paths(directory), reverse=True):
        if not path.is_dir() or not any(path.iterdir()):
            files.remove_path(path)
    for path in (*temporaries, directory / _JOURNAL_FILE):
        files.remove_path(path)


def _list_moved_paths(directory: Path) -> list[Path]:
    """Return the paths that an incomplete export has already moved into `directory`."""
    if not (directory / _JOURNAL_FILE).is_file():
        return []
    sizes = files.read_json(directory / _JOURNAL_FILE, _MoveJournal).sizes
    return [directory / name for name, _ in _read_sizes(directory).items() & sizes.items()]


def _read_sizes(directory: Path) -> dict[str, int | None]:
    stats = {path.relative_to(directory).as_posix(): path.lstat() for path in directory.rglob("*")}
    return {name: None if S_ISDIR(stat.st_mode) else stat.st_size for name, stat in stats.items()}
