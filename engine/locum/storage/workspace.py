"""A study's directory: owner-only, registered, and written by one run with one set of settings."""

import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import BaseFileLock, FileLock, Timeout

from locum.errors import InputError, LocumError
from locum.records.base import Record
from locum.storage import files
from locum.storage.registry import register_directory

R = TypeVar("R", bound=Record)

FORMAT = 1
MARKER_FILE = "locum.json"
LOCK_FILE = ".lock"
_locked_directories: set[Path] = set()


class _Marker(Record):
    format: int = FORMAT
    kind: str


def read_study_kind(directory: Path) -> str | None:
    """Return the kind of study in `directory`, if any. Raises `InputError` for a newer format."""
    path = directory / MARKER_FILE
    return files.read_json(path, _Marker, FORMAT).kind if path.is_file() else None


def register_study(directory: Path) -> str | None:
    """Register the study in `directory` for erasure before reading it, and return its kind."""
    if kind := read_study_kind(directory):
        register_directory(directory, kind)
    return kind


@contextmanager
def open_workspace(
    directory: Path, kind: str, settings: Record | None = None, owned_paths: Collection[Path] = ()
) -> Iterator[Path]:
    """Create, register and lock `directory` as a study of `kind`, and pin `settings`. Reentrant.

    Every step that writes a study runs inside this. A job's first step passes `owned_paths`, which
    the job may replace or delete: a new study that already has one raises `InputError`.
    """
    stored = read_study_kind(directory)
    if stored not in (None, kind):
        raise InputError(
            f"{directory} holds {stored} work, not {kind} work: choose another folder."
        )
    if stored is None:
        _prepare_new_study(directory, owned_paths)
    files.restrict_to_owner(directory)
    with lock_directory(directory):
        register_directory(directory, kind)
        if read_study_kind(directory) is None:
            files.write_json(directory / MARKER_FILE, _Marker(kind=kind))
        if settings is not None:
            pin_settings(directory, kind, settings)
        yield directory


def acquire_lock(path: Path, activity: str) -> BaseFileLock:
    """Lock `path` without waiting. If it is held, raise `LocumError` naming the `activity`."""
    lock = FileLock(path, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise LocumError(f"Another run is {activity} {path.parent}: wait for it to end.") from None
    return lock


def is_locked(directory: Path) -> bool:
    """Return whether this process holds the lock of `directory`."""
    return directory.resolve() in _locked_directories


@contextmanager
def lock_directory(directory: Path) -> Iterator[None]:
    """Lock `directory` against other processes, and remove its temporary files. Reentrant."""
    key = directory.resolve()
    if key in _locked_directories:
        yield
        return
    lock = acquire_lock(directory / LOCK_FILE, "working in")
    _locked_directories.add(key)
    try:
        files.remove_temporary_files(directory)
        yield
    finally:
        _locked_directories.discard(key)
        lock.release()


def pin_settings(
    directory: Path, step: str, settings: Record, ignore: Collection[str] = ()
) -> None:
    """Store the `settings` of `step` in `directory`. Raises `InputError` if stored ones differ.

    The fields in `ignore` may change between runs, and their newest values are stored.
    """
    stored = read_settings(directory, step, type(settings))
    if stored is not None:
        old, new = (record.model_dump(exclude=set(ignore)) for record in (stored, settings))
        if changed := ", ".join(_iter_changed_fields(old, new)):
            raise InputError(
                f"{directory} was begun with another {changed}: choose a new folder, "
                f"or give the settings that {_get_settings_path(Path(), step)} holds."
            )
    if stored != settings:
        files.write_json(_get_settings_path(directory, step), settings, indent=1)


def read_settings(directory: Path, step: str, record_type: type[R]) -> R | None:
    """Return the `record_type` settings pinned for `step` in `directory`, or None."""
    path = _get_settings_path(directory, step)
    return files.read_json(path, record_type) if path.is_file() else None


def unpin_settings(directory: Path, step: str) -> None:
    """Let `step` in `directory` take new settings. Call this once all its output is removed."""
    _get_settings_path(directory, step).unlink(missing_ok=True)


def _get_settings_path(directory: Path, step: str) -> Path:
    return directory / f"settings-{step}.json"


def _iter_changed_fields(old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name, value in new.items():
        before = old[name]
        if isinstance(value, dict) and isinstance(before, dict) and value.keys() == before.keys():
            yield from _iter_changed_fields(before, value)
        elif value != before:
            yield str(name).replace("_", " ")


def _prepare_new_study(directory: Path, owned_paths: Collection[Path]) -> None:
    """Refuse a shared `directory` with subdirectories: other users may need access to them."""
    for path in owned_paths:
        if path.exists():
            raise InputError(f"{path} is not Locum's, and would be replaced: choose a new folder.")
    files.create_private_directory(directory)
    is_shared = directory.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)
    if is_shared and any(path.is_dir() for path in directory.iterdir()):
        raise InputError(
            f"{directory} is open to other users, and patient data needs a folder of its own: "
            "name a new one inside it."
        )
