"""Finding the directories that may hold patient data, from the registry and by scanning."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import locum_assets
from locum.corpus.export.staging import SUMMARY_FILE
from locum.corpus.folder import VISIT_FILE, has_visit
from locum.errors import EXPECTED_ERRORS, InputError, describe_error
from locum.privacy.handlers import get_handler
from locum.storage import audit_log, output_files, registry
from locum.storage.provenance import PROVENANCE_FILE, read_provenance
from locum.storage.workspace import MARKER_FILE, read_study_kind
from locum_models import store

_CORRUPT_ENTRY = (
    "This entry in the list of patient folders is damaged, so its folder was not searched."
)
_MARKER_FILES = {MARKER_FILE, VISIT_FILE, PROVENANCE_FILE, SUMMARY_FILE}


@dataclass(frozen=True)
class DataLocation:
    """A study, visit or export directory, and the patients whose data it holds."""

    directory: Path
    kind: str
    patients: tuple[str, ...] = ()
    error: str | None = None
    """Why the directory cannot be read."""
    is_missing: bool = False
    """It was moved or deleted, or its registry entry is corrupt. `prune_registry` drops it."""

    @property
    def registry_entry(self) -> registry.RegistryEntry:
        """The entry that covers this location, whether or not it is registered."""
        if self.kind == "visit":
            return registry.RegistryEntry(path=self.directory.parent, kind="visits")
        return registry.RegistryEntry(path=self.directory, kind=self.kind)


def get_application_directories() -> dict[str, Path]:
    """Return the directories in which Locum stores no patient data, by their label for users."""
    return {
        "Models": store.get_root(),
        "The clinic's cases, rooms and prompts": locum_assets.get_override_path(""),
        "The list of patient folders, and the log": registry.get_state_directory(),
    }


def find_locations(
    search_directories: Iterable[Path] = (), *, register: bool = True
) -> list[DataLocation]:
    """Return the studies, visits and exports that are registered or under `search_directories`.

    With `register`, those that hold patient data are registered. Raises `InputError` for a path
    that is no directory.
    """
    locations: dict[Path, DataLocation] = {}
    for root in search_directories:
        if not root.is_dir():
            raise InputError(f"{root} is not a folder.")
        for location in _scan_directory(root.resolve()):
            locations[location.directory] = location
            if location.patients and register:
                entry = location.registry_entry
                registry.register_directory(entry.path, entry.kind)
    if registry.list_corrupt_entries():
        logged = [entry.folder for entry in audit_log.read_log()]
        registry.repair_entries([*logged, *(path.parent for path in logged)])
    for path in registry.list_corrupt_entries():
        locations[path] = DataLocation(path, "folder", error=_CORRUPT_ENTRY, is_missing=True)
    for entry in registry.read_registry():
        for location in _scan_registry_entry(entry):
            locations.setdefault(location.directory, location)
    return sorted(locations.values(), key=lambda location: location.directory)


def summarize_locations(search_directories: Iterable[Path] = ()) -> list[DataLocation]:
    """Return the `find_locations(search_directories)` with patients or errors, one per corpus."""
    merged: dict[tuple[Path, str], DataLocation] = {}
    for location in find_locations(search_directories):
        if location.kind == "visit" and not location.error:
            location = replace(location, directory=location.directory.parent, kind="visits")
        previous = merged.get((location.directory, location.kind), location)
        patients = tuple(sorted({*previous.patients, *location.patients}))
        merged[location.directory, location.kind] = replace(location, patients=patients)
    return [location for location in merged.values() if location.patients or location.error]


def find_moves(
    locations: Iterable[DataLocation], registered: Iterable[registry.RegistryEntry]
) -> dict[DataLocation, Path]:
    """Return the new path of each missing location that one outside `registered` accounts for.

    That one has the same kind, and either has the same name or is the only candidate.
    """
    locations, known = list(locations), {(entry.path, entry.kind) for entry in registered}
    entries = {location.registry_entry for location in locations if location.patients}
    new = {(entry.path, entry.kind) for entry in entries} - known
    missing = [location for location in locations if location.is_missing]
    moves: dict[DataLocation, Path] = {}
    for by_name in (True, False):
        groups = defaultdict[tuple[str, str], tuple[list[DataLocation], list[Path]]](
            lambda: ([], [])
        )
        for location in missing:
            if location not in moves:
                groups[location.kind, location.directory.name * by_name][0].append(location)
        for path, kind in new:
            if path not in moves.values():
                groups[kind, path.name * by_name][1].append(path)
        moves |= {old[0]: paths[0] for old, paths in groups.values() if len(old) == len(paths) == 1}
    return moves


def prune_registry(dry_run: bool = False) -> int:
    """Drop and count the entries that are corrupt or name no path. `dry_run` only counts."""
    missing = [location for location in find_locations() if location.is_missing]
    if not dry_run:
        for location in missing:
            registry.unregister_directory(location.registry_entry)
        for path in registry.list_corrupt_entries():
            path.unlink()
    return len(missing) + output_files.prune_outputs(dry_run)


def _is_missing(entry: registry.RegistryEntry) -> bool:
    try:
        (entry.path / MARKER_FILE if entry.kind in registry.STUDY_KINDS else entry.path).stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError) and not entry.is_unmounted
    return False


def _scan_registry_entry(entry: registry.RegistryEntry) -> Iterator[DataLocation]:
    path, kind = entry.path, entry.kind
    if _is_missing(entry):
        yield DataLocation(path, kind, error="It was moved or deleted.", is_missing=True)
    elif entry.is_unmounted and not (path.is_dir() and any(path.iterdir())):
        yield DataLocation(path, kind, error=f"The drive {entry.drive} is not plugged in.")
    else:
        yield from _scan_directory(path, max_depth=1 if kind == "visits" else 0)


def _scan_directory(root: Path, max_depth: float = float("inf")) -> Iterator[DataLocation]:
    """Yield the locations at most `max_depth` levels below `root`, without following symlinks."""
    errors: list[OSError] = []
    for name, subdirectories, files in os.walk(root, onerror=errors.append):
        directory = Path(name)
        if len(directory.parts) - len(root.parts) >= max_depth:
            subdirectories.clear()
        if not _MARKER_FILES.isdisjoint(files):
            yield _inspect_directory(directory)
    for error in errors:
        yield DataLocation(Path(error.filename), "folder", error=f"{error.strerror}.")


def _inspect_directory(directory: Path) -> DataLocation:
    kind = "folder"
    try:
        kind = read_study_kind(directory) or ("visit" if _is_visit(directory) else "export")
        patients = get_handler(kind).all_data.list_patients(directory)
        return DataLocation(directory, kind, tuple(patients))
    except EXPECTED_ERRORS as error:
        return DataLocation(directory, kind, error=describe_error(error))


def _is_visit(directory: Path) -> bool:
    """An incomplete visit has a provenance file and no record."""
    if (directory / PROVENANCE_FILE).is_file():
        return read_provenance(directory).files is None
    return has_visit(directory)
