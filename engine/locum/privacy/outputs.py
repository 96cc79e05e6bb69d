"""Erasing a patient's rows from the output files of `judge` and `transcribe`."""

import glob
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import cast

from locum.corpus.source_keys import SYNTHETIC_KEY, is_original_key
from locum.errors import EXPECTED_ERRORS, InputError, describe_error
from locum.privacy.discovery import DataLocation, find_locations
from locum.privacy.identity import PatientSearch
from locum.privacy.output_formats import OutputFile, OutputRow, detect_output_kind
from locum.privacy.results import ErasureResult, Removal
from locum.privacy.source_owners import index_source_owners
from locum.storage import audit_log, output_files
from locum.storage.erased_sources import add_erased_sources, read_source_hashes
from locum.storage.exclusions import ExclusionList
from locum.storage.file_ledger import load_file_ledger
from locum.storage.files import TEMPORARY_NAME
from locum.storage.output_files import OutputEntry, OutputKind
from locum.storage.patient_ids import normalize_patient_id
from locum.study.file_lookup import is_file


def list_outputs(search_directories: Sequence[Path] = ()) -> list[DataLocation]:
    """Return a location for each output file, with the IDs that its rows have or are traced to.

    Files under `search_directories` are registered.
    """
    locations = find_locations(search_directories)
    files = _find_files(output_files.read_output_registry()[0], locations, search_directories)
    attribution, outputs = _Attribution(locations if files else ()), []
    for file in files:
        try:
            rows = file.read_rows()
            if output_files.read_output_entry(file.path) is None:
                _register_rows(file, rows)
        except EXPECTED_ERRORS as failure:
            outputs.append(DataLocation(file.path, file.kind, error=describe_error(failure)))
            continue
        if patients := {patient for row in set(rows) for patient in attribution.list_patients(row)}:
            outputs.append(DataLocation(file.path, file.kind, tuple(sorted(patients))))
        elif any(SYNTHETIC_KEY not in row.keys for row in rows):
            error = "Locum cannot tell whose rows these are."
            outputs.append(DataLocation(file.path, file.kind, error=error))
    return outputs


def erase_from_outputs(
    search: PatientSearch,
    locations: Sequence[DataLocation],
    search_directories: Iterable[Path],
    exclusions: ExclusionList,
    result: ErasureResult,
) -> None:
    """Remove the rows of the patient of `search` from every output file, and add to `result`.

    Call this before `locations` are erased: they tell whose a dialogue or a recording is. Files are
    found in the registry, in `locations` and under `search_directories`.
    """
    entries, corrupt_entries = output_files.read_output_registry()
    files = _find_files(entries, locations, search_directories)
    if not files:
        locations = [location for location in locations if search.get_stored_ids(location)]
    eraser = _Eraser(search, locations, exclusions, result)
    for file in files:
        eraser.erase_file(file)
    existing = {file.path for file in files}
    for entry in entries:
        if not result.dry_run:
            _remove_temporary_files(entry.path)
        if entry.path not in existing and eraser.is_concerned(entry):
            eraser.report_missing(entry)
    for path in corrupt_entries:
        error = "This entry in the list of output files is damaged, so its file was not searched."
        result.failures.append(DataLocation(path, "file", error=error, is_missing=True))


class _Attribution:
    """Decides the patients of rows from their IDs, and from the sources that `locations` hold."""

    def __init__(
        self, locations: Sequence[DataLocation], search: PatientSearch | None = None
    ) -> None:
        self.owners = index_source_owners(locations, search)
        patients = (patient for location in locations for patient in location.patients)
        self.spellings = {normalize_patient_id(patient): patient for patient in patients}

    def find_owners(self, row: OutputRow) -> set[str]:
        """Return the normalized IDs of the known patients that the source of `row` is traced to."""
        owners = {owner for key in row.keys for owner in self.owners.get(key, ())}
        return owners or self.spellings.keys() & set(map(normalize_patient_id, row.labels))

    def list_patients(self, row: OutputRow) -> list[str]:
        """Return the IDs in `row` and those that it is traced to."""
        return [*row.ids, *(self.spellings.get(key, key) for key in self.find_owners(row))]


class _Eraser:
    """Removes one patient's rows. It first stores their sources, which a later run needs."""

    def __init__(
        self,
        search: PatientSearch,
        locations: Sequence[DataLocation],
        exclusions: ExclusionList,
        result: ErasureResult,
    ) -> None:
        self._exclusions, self._result = exclusions, result
        self._ids = set(map(normalize_patient_id, search.full_ids))
        self._directories = {item.directory for item in locations if search.get_stored_ids(item)}
        self._attribution = _Attribution(locations, search)
        self._attribution.spellings.update({patient: patient for patient in self._ids})
        self._unregistered: dict[Path, set[str]] = {}
        owners = self._attribution.owners
        keys = [key for key, patients in owners.items() if patients & self._ids]
        if not result.dry_run:
            # A text that another patient also said must stay usable for that patient.
            unshared = [key for key in keys if owners[key] <= self._ids or not is_original_key(key)]
            add_erased_sources(search.patient, unshared, exclusions)
        self._hashes = read_source_hashes(search.patient, exclusions)
        self._hashes.update(map(exclusions.hash_id, [*keys, *self._ids]))

    def is_concerned(self, entry: OutputEntry | None) -> bool:
        """Return whether the file of `entry` was written with a row of the patient."""
        return entry is not None and not self._hashes.isdisjoint(entry.hashes)

    def report_missing(self, entry: OutputEntry) -> None:
        """Report the file of `entry` as moved if the search found its rows, or else as failed."""
        self._result.has_found_patient = True
        is_deleted = output_files.is_deleted(entry)
        for path, hashes in self._unregistered.items():
            if is_deleted and hashes.issuperset(entry.hashes):
                self._result.moves[entry.path] = path
                if not self._result.dry_run:
                    output_files.unregister_output(entry.path)
                return
        error = "It was moved or deleted." if is_deleted else "It cannot be reached."
        self._result.failures.append(DataLocation(entry.path, entry.kind, (), error, is_deleted))

    def erase_file(self, file: OutputFile) -> None:
        """Remove the patient's rows from `file`, and report the outcome."""
        entry, location = (
            output_files.read_output_entry(file.path),
            DataLocation(file.path, file.kind),
        )
        is_inside = not self._directories.isdisjoint(file.path.parents)
        is_concerned = is_inside or self.is_concerned(entry)
        try:
            rows = file.read_rows()
            removed, unknown = self._classify_rows(file, set(rows), is_inside)
            is_concerned = is_concerned or bool(removed)
            if entry is None:
                identifiers = _list_identifiers(rows)
                self._unregistered[file.path] = set(map(self._exclusions.hash_id, identifiers))
            if (is_concerned or entry is None) and not self._result.dry_run:
                _remove_rows(file, rows, removed)
            if count := sum(row in removed for row in rows):
                self._result.has_found_patient = True
                self._result.removals.append(Removal(location, count))
            if is_concerned and any(row.is_malformed for row in unknown):
                raise InputError("Some lines are not JSON: delete them, or the file.")
            self._result.unattributed += [file.path] if unknown else []
        except EXPECTED_ERRORS as error:
            if is_concerned:
                self._result.has_found_patient = True
                self._result.failures.append(replace(location, error=describe_error(error)))
            else:
                self._result.unattributed.append(file.path)

    def _classify_rows(
        self, file: OutputFile, rows: set[OutputRow], is_inside: bool
    ) -> tuple[set[OutputRow], set[OutputRow]]:
        """Return the rows to remove, and the remaining ones whose patient is unknown."""
        ids = {row: set(map(normalize_patient_id, row.ids)) for row in rows}
        # An `id` column may as well number the rows or name the notes.
        has_patient_ids = any(
            values & self._attribution.spellings.keys() for values in ids.values()
        )
        removed: set[OutputRow] = set()
        unknown: set[OutputRow] = set()
        for row in rows:
            owners = self._attribution.find_owners(row)
            is_erased_source = not owners and not self._hashes.isdisjoint(
                map(self._exclusions.hash_id, row.keys)
            )
            is_named = row.names_patient or (has_patient_ids and row.ids)
            if self._ids & (ids[row] | owners) or is_erased_source:
                removed.add(row)
            elif not (owners or is_named or SYNTHETIC_KEY in row.keys):
                (removed if is_inside else unknown).add(row)
        if removed and file.is_journal:  # a truncated line may be the patient's
            removed |= {row for row in unknown if row.is_malformed}
        return removed, unknown - removed


def _remove_rows(file: OutputFile, rows: list[OutputRow], removed: set[OutputRow]) -> None:
    """Remove the `removed` of `rows`. The file's entry and ledger then describe the rest."""
    with output_files.lock_output(file.path):
        if removed:
            ledger = load_file_ledger(file.path)
            is_unedited = ledger.is_replaceable(file.path)
            file.remove_rows(removed.__contains__)
            audit_log.log_action("forget", file.path.parent, sum(row in removed for row in rows))
            if is_unedited and file.path.exists():
                ledger.accept_file(file.path)
        kept = [row for row in rows if row not in removed]
        if file.path.exists():
            _register_rows(file, kept, extend=any(row.is_malformed for row in kept))
        else:
            output_files.unregister_output(file.path)


def _list_identifiers(rows: Iterable[OutputRow]) -> set[str]:
    return {value for row in set(rows) for value in (*row.ids, *row.keys, *row.labels)}


def _register_rows(file: OutputFile, rows: list[OutputRow], extend: bool = False) -> None:
    used = {row.keys for row in rows}
    recordings = {cell: keys for cell, keys in file.recordings.items() if keys and keys in used}
    identifiers = _list_identifiers(rows)
    output_files.register_output(file.path, file.kind, identifiers, recordings, extend=extend)


def _remove_temporary_files(path: Path) -> None:
    """Remove what a killed run left of the output `path`. A running one keeps its files."""
    with suppress(*EXPECTED_ERRORS), output_files.lock_output(path):
        for name in {path.name, path.name.removesuffix(output_files.JOURNAL_SUFFIX)}:
            for temporary in path.parent.glob(f".part-*-{glob.escape(name)}"):
                if TEMPORARY_NAME.sub("", temporary.name) == name:
                    temporary.unlink()


def _find_files(
    entries: Sequence[OutputEntry],
    locations: Sequence[DataLocation],
    search_directories: Iterable[Path],
) -> list[OutputFile]:
    """Return the registered files that exist, and the unregistered ones that a search finds."""
    files = {
        entry.path: OutputFile(entry.path, cast(OutputKind, entry.kind), dict(entry.recordings))
        for entry in entries
        if is_file(entry.path)
    }
    # A moved or copied table lists the same recordings as its original.
    recordings = {cell: keys for entry in entries for cell, keys in entry.recordings.items()}
    roots = [location.directory for location in locations if location.patients]
    for path in _iter_files([*roots, *(root.resolve() for root in search_directories)]):
        if path not in files and (kind := detect_output_kind(path)):
            files[path] = OutputFile(path, kind, dict(recordings))
    return sorted(files.values(), key=lambda file: file.path)


def _iter_files(roots: Iterable[Path]) -> Iterator[Path]:
    for root in roots:
        for directory, _, names in os.walk(root):
            yield from (Path(directory, name) for name in names if not name.endswith(".flac"))
