"""The file in a visit or export directory that lists the patients it was derived from.

It is written before the patient data and removed after it, so that `locum forget` finds what a
killed run left, and what a corrupt record does not name.
"""

from collections.abc import Iterable
from pathlib import Path

from pydantic import field_validator

from locum.records.base import Record
from locum.records.visit import Visit
from locum.storage import audit_log
from locum.storage.exclusions import require_not_erased, require_voice_consent
from locum.storage.files import read_json, write_json
from locum.storage.registry import register_directory, register_visit

PROVENANCE_FILE = ".made-from.json"
FORMAT = 1


class Provenance(Record):
    """The contents of `PROVENANCE_FILE`."""

    format: int = FORMAT
    patients: tuple[str, ...] = ()
    voices: tuple[str, ...] = ()
    """The patients whose matched voices are in the audio."""
    files: tuple[str, ...] | None = None
    """The relative paths that an export wrote. None for a visit, whose file names are fixed."""

    @field_validator("files")
    @classmethod
    def _validate_relative_paths(cls, files: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if any(Path(name).anchor or ".." in Path(name).parts for name in files or ()):
            raise ValueError("expected relative paths inside the folder, without '..'")
        return files

    def merge_with(self, other: "Provenance") -> "Provenance":
        """Return the union of this provenance and `other`."""
        has_files = self.files is not None or other.files is not None
        return Provenance(
            patients=sorted({*self.patients, *other.patients}),
            voices=sorted({*self.voices, *other.voices}),
            files=sorted({*(self.files or ()), *(other.files or ())}) if has_files else None,
        )


def read_provenance(directory: Path) -> Provenance:
    """Return the provenance stored in `directory`, or an empty one if it has none."""
    path = directory / PROVENANCE_FILE
    return read_json(path, Provenance, FORMAT) if path.is_file() else Provenance()


def get_visit_provenance(visit: Visit) -> Provenance:
    """Return the patients and matched voices that `visit` was derived from."""
    return Provenance(patients=visit.patients, voices=visit.voice_patients)


def declare_visit(visit: Visit, directory: Path) -> None:
    """Register `directory` and record the patients of the patient-derived `visit` in it."""
    register_visit(directory)
    is_new = not (directory / PROVENANCE_FILE).exists()
    _extend_provenance(directory, get_visit_provenance(visit))
    if is_new:
        audit_log.log_action("import", directory, 1)


def declare_files(directory: Path, provenance: Provenance, files: Iterable[Path] = ()) -> None:
    """Record, before they are written, `files` in `directory` that derive from `provenance`.

    Erasing any one of its patients then removes all of them.
    """
    if provenance.patients:
        register_directory(directory, "export")
        names = [path.relative_to(directory).as_posix() for path in files]
        _extend_provenance(directory, provenance.replace(files=names))


def _extend_provenance(directory: Path, provenance: Provenance) -> None:
    """Raises `InputError` for an excluded patient, whom a restored backup may still hold."""
    require_not_erased(provenance.patients)
    require_voice_consent(provenance.voices)
    stored = read_provenance(directory)
    if (merged := stored.merge_with(provenance)) != stored:
        write_json(directory / PROVENANCE_FILE, merged, exclude_none=True)
