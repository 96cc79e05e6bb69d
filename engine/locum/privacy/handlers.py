"""How each kind of directory lists and erases its patients. Add a new job's storage here."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from locum.corpus import folder
from locum.corpus.export.staging import SUMMARY_FILE, remove_incomplete_export
from locum.errors import LocumError
from locum.records.voice import Voice
from locum.storage import provenance
from locum.storage.files import read_utf8, remove_path
from locum.storage.provenance import PROVENANCE_FILE, Provenance, read_provenance
from locum.storage.workspace import LOCK_FILE, lock_directory


@dataclass(frozen=True)
class ErasureScope:
    """One category of a directory's patient data. `remove` returns the removed item count."""

    list_patients: Callable[[Path], Collection[str]]
    remove: Callable[[Path, str], int]


@dataclass(frozen=True)
class Handler:
    """The privacy operations on one kind of directory."""

    all_data: ErasureScope
    voice_data: ErasureScope | None = None
    load_voices: Callable[[Path], list[Voice]] = lambda directory: []
    """Returns the stored voices, each with its record of consent."""
    is_study: bool = True
    """A study is locked and kept. Any other directory is removed entirely."""
    restore_consent: Callable[[Path, str], int] | None = None
    """Removes and counts the patient's refusals, if the directory stores any."""


def get_handler(kind: str) -> Handler:
    """Return the handler for `kind`, importing its job lazily. Raises `LocumError` if unknown."""
    match kind:
        case "visit":
            return _build_handler(_read_visit_provenance, _remove_visit)
        case "export":
            return _build_handler(_read_export_provenance, _remove_export)
        case "voice":
            from locum.speech import voice_folder

            scope = ErasureScope(voice_folder.list_patients, voice_folder.erase_patient)
            return Handler(scope, scope, voice_folder.load_voices)
        case "elderly":
            from locum.elderly import consent
            from locum.elderly import erasure as elderly
            from locum.elderly.directory import Study

            def load_pool(directory: Path) -> list[Voice]:
                return Study(directory).load_voices()

            def list_voice_patients(directory: Path) -> list[str]:
                return [patient for voice in load_pool(directory) for patient in voice.patients]

            all_data = ErasureScope(elderly.list_patients, elderly.erase_patient)
            voice_data = ErasureScope(list_voice_patients, consent.withdraw_consent)
            return Handler(all_data, voice_data, load_pool, restore_consent=consent.restore_consent)
        case "cognition":
            from locum.cognition import erasure as cognition

            return Handler(ErasureScope(cognition.list_patients, cognition.erase_patient))
    raise LocumError(f"This Locum does not know {kind} folders: use the one that made it.")


def _build_handler(
    read: Callable[[Path], Provenance], remove: Callable[[Path, str], int]
) -> Handler:
    all_data = ErasureScope(lambda directory: read(directory).patients, remove)
    voice_data = ErasureScope(lambda directory: read(directory).voices, remove)
    return Handler(all_data, voice_data, is_study=False)


def _read_visit_provenance(directory: Path) -> Provenance:
    """Fall back to the record for a visit that has no provenance file."""
    if (directory / PROVENANCE_FILE).is_file():
        return read_provenance(directory)
    with suppress(ValueError, TypeError, KeyError):  # the usual, synthetic visit skips validation
        if json.loads(read_utf8(directory / folder.VISIT_FILE))["patients"] == []:
            return Provenance()
    return provenance.get_visit_provenance(folder.load_visit(directory))


def _remove_visit(directory: Path, _patient: str) -> int:
    """The two files that name the patient are removed last, so that a retry finds the rest."""
    with lock_directory(directory):
        for path in folder.list_visit_files(directory):
            path.unlink()
        remove_path(directory / folder.VISIT_FILE)
        remove_path(directory / PROVENANCE_FILE)
    remove_path(directory / LOCK_FILE)
    for path in (directory / folder.CLIPS_DIRECTORY, directory):
        with suppress(OSError):
            path.rmdir()
    return 1


def _read_export_provenance(directory: Path) -> Provenance:
    """Fall back to the summary, which lists patients but no files, if there is no provenance."""
    if (directory / PROVENANCE_FILE).is_file():
        return read_provenance(directory)
    with suppress(ValueError, TypeError, KeyError):
        if (directory / SUMMARY_FILE).is_file():
            return Provenance(patients=json.loads(read_utf8(directory / SUMMARY_FILE))["patients"])
    return Provenance()


def _remove_export(directory: Path, _patient: str) -> int:
    """The manifests mix patients, so the whole export is removed. It can be exported again."""
    names = read_provenance(directory).files
    if names is None:
        raise LocumError("An earlier Locum exported it and listed no files: delete it yourself.")
    remove_incomplete_export(directory)
    for name in names:
        (directory / name).unlink(missing_ok=True)
    subdirectories = {parent for name in names for parent in Path(name).parents if parent.name}
    for subdirectory in sorted(subdirectories, reverse=True):
        with suppress(OSError):
            (directory / subdirectory).rmdir()
    (directory / PROVENANCE_FILE).unlink()
    return len(names)
