"""Erasing the data derived from a patient, or only from their voice. Both are idempotent."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from locum.errors import EXPECTED_ERRORS, LocumError, describe_error
from locum.privacy.discovery import DataLocation, find_locations, find_moves
from locum.privacy.handlers import get_handler
from locum.privacy.identity import PatientSearch, validate_patient_id
from locum.privacy.outputs import erase_from_outputs
from locum.privacy.results import ErasureResult, Removal
from locum.running.events import Job
from locum.storage import audit_log, registry
from locum.storage.exclusions import ExclusionList, edit_exclusions, load_exclusions
from locum.storage.workspace import lock_directory
from locum.study.erasure_history import load_history, save_history
from locum_models import tuned
from locum_models.progress import Progress

_AMBIGUOUS_NUMBER = (
    "An earlier Locum stored the number in this ID as a patient, who may be someone else. Import "
    "the study's table into it again, which settles that. Or, if it is them, forget the number too."
)


def erase_patient(
    patient: str, search_directories: Iterable[Path] = (), dry_run: bool = False
) -> Job[ErasureResult]:
    """Erase all data of `patient` in registered directories and under `search_directories`.

    The ID is excluded from later imports, even if no data is found. With `dry_run`, only report.
    A location that fails is listed in the result's `failures`.
    """
    return _erase_everywhere(patient, search_directories, dry_run, voice_only=False)


def withdraw_consent(
    patient: str, search_directories: Iterable[Path] = (), dry_run: bool = False
) -> Job[ErasureResult]:
    """Like `erase_patient`, but remove only the voice matched to `patient` and all its audio."""
    return _erase_everywhere(patient, search_directories, dry_run, voice_only=True)


def _erase_everywhere(
    patient: str, search_directories: Iterable[Path], dry_run: bool, voice_only: bool
) -> Job[ErasureResult]:
    validate_patient_id(patient)
    yield Progress("Looking for patient data", 0, 1)
    result, search_directories = ErasureResult(dry_run), list(search_directories)
    was_found, was_number = _find_earlier_erasure(patient, voice_only)
    locations = _find_reachable_locations(search_directories, result)
    search = PatientSearch(patient, locations, was_found and not was_number)
    result.has_found_patient = was_found or search.has_match
    result.failures += [replace(item, error=_AMBIGUOUS_NUMBER) for item in search.ambiguous]
    exclusions = None
    # The ID is recorded first, so that a study which a kill leaves unfinished cannot be used.
    if not dry_run:
        with _report_failure(DataLocation(registry.get_state_directory(), "folder"), result):
            exclusions = _record_exclusion(search, voice_only, result.has_found_patient)
            result.is_recorded = True
    if not voice_only:
        with _report_failure(DataLocation(registry.get_state_directory(), "folder"), result):
            current = exclusions or load_exclusions()
            erase_from_outputs(search, locations, search_directories, current, result)
            if exclusions and result.has_found_patient and not (was_found or search.has_match):
                exclusions = _record_exclusion(search, voice_only, is_known=True)
    usable = [pointer for pointer in tuned.list_models(skip_corrupt=True) if pointer.is_present]
    # Studies come last: only they know which number in an export is this patient.
    locations.sort(key=lambda location: location.kind in registry.STUDY_KINDS)
    for done, location in enumerate(locations):
        yield Progress("Going through the folders", done, len(locations))
        with _report_failure(location, result):
            if removal := _erase_from_location(location, search, dry_run, voice_only, exclusions):
                result.removals.append(removal)
    result.disabled_models = [pointer.name for pointer in usable if not pointer.is_present]
    return result


def _find_reachable_locations(
    search_directories: Iterable[Path], result: ErasureResult
) -> list[DataLocation]:
    """Add the other locations to `result`, as moves or failures."""
    registered = registry.read_registry()
    locations = find_locations(search_directories, register=not result.dry_run)
    moves = find_moves(locations, registered)
    for location, path in moves.items():
        result.moves[location.directory] = path
        if not result.dry_run:
            registry.unregister_directory(location.registry_entry)
    result.failures += [item for item in locations if item.error and item not in moves]
    return [location for location in locations if not location.error]


@contextmanager
def _report_failure(location: DataLocation, result: ErasureResult) -> Iterator[None]:
    try:
        yield
    except EXPECTED_ERRORS as error:
        result.failures.append(replace(location, error=describe_error(error)))


def _find_earlier_erasure(patient: str, voice_only: bool) -> tuple[bool, bool]:
    """Return whether an earlier run found `patient`, and whether it found their bare number."""
    with suppress(LocumError, OSError):
        exclusions = load_exclusions()
        digest = exclusions.hash_id(patient)
        is_withdrawn = voice_only and exclusions.consents.get(digest) == "withdrawn"
        was_found = is_withdrawn or exclusions.statuses.get(digest) == "erased"
        return was_found, digest in exclusions.full_ids.values()
    return False, False


def _record_exclusion(search: PatientSearch, voice_only: bool, is_known: bool) -> ExclusionList:
    with edit_exclusions() as exclusions:
        for digest in map(exclusions.hash_id, search.full_ids):
            if not voice_only:
                exclusions.statuses[digest] = "erased" if is_known else "requested"
            else:
                exclusions.consents[digest] = "withdrawn" if is_known else "requested"
        for number in search.numbers:
            exclusions.full_ids[exclusions.hash_id(number)] = exclusions.hash_id(search.patient)
        if search.may_lack_format:
            exclusions.add_number(search.patient)
    return exclusions


def _erase_from_location(
    location: DataLocation,
    search: PatientSearch,
    dry_run: bool,
    voice_only: bool,
    exclusions: ExclusionList | None,
) -> Removal | None:
    handler, directory = get_handler(location.kind), location.directory
    scope = handler.voice_data if voice_only else handler.all_data
    if scope is None:
        return None
    stored_ids, is_by_number = search.get_stored_ids(location), search.is_by_number(location)
    has_data = bool(stored_ids) and not set(stored_ids).isdisjoint(scope.list_patients(directory))
    if dry_run:
        return Removal(location, None, is_by_number=is_by_number) if has_data else None
    # A study's handler runs regardless: a killed import may have left files that no record lists,
    # and a speaker who has no matched voice yet must not be given one later.
    if not has_data and not (handler.is_study and (stored_ids or not voice_only)):
        return None
    if not handler.is_study:
        stored_ids = stored_ids[:1]
    with (
        lock_directory(directory) if handler.is_study else nullcontext(),
        _update_history(location, search, None if voice_only else exclusions),
    ):
        count = sum(scope.remove(directory, patient) for patient in stored_ids or [search.patient])
    if not count and not stored_ids:
        return None
    audit_log.log_action("withdraw" if voice_only else "forget", directory, count)
    remaining = 0 if handler.is_study else sum(path.is_file() for path in directory.rglob("*"))
    return Removal(location, count, remaining, is_by_number)


@contextmanager
def _update_history(
    location: DataLocation, search: PatientSearch, exclusions: ExclusionList | None
) -> Iterator[None]:
    """Record the erasure that the block performs in the history of the study at `location`."""
    if not (exclusions and location in search.histories):
        yield
        return
    history, stored_ids = load_history(location.directory), search.get_stored_ids(location)
    # A guessed number is stored as known, so that a run after a kill still finds it.
    guessed = dict.fromkeys(search.guessed.get(location, ()), search.patient)
    displayed_ids = history.displayed_ids | guessed
    if stored_ids:
        patient = displayed_ids.get(stored_ids[0], search.patient)
        history = history.add_erased([patient], exclusions).replace(displayed_ids=displayed_ids)
        save_history(location.directory, history)
    yield
    kept = {number: text for number, text in displayed_ids.items() if number not in stored_ids}
    if kept != displayed_ids:
        save_history(location.directory, history.replace(displayed_ids=kept))
