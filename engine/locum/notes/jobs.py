"""Jobs that write notes into visit directories, preserving the files already there."""

import filecmp
import shutil
from collections.abc import Sequence
from pathlib import Path

from locum.corpus import folder
from locum.errors import InputError, describe_error
from locum.notes.markdown import require_unedited_note, save_note
from locum.records.visit import Visit
from locum.running.events import Job, Skipped, VisitReady
from locum.storage.exclusions import require_not_erased
from locum.storage.file_ledger import LEDGER_FILE
from locum.storage.files import create_private_directory, write_atomically
from locum_models import store
from locum_models.progress import Progress

_MAX_LOADED_VISITS = 32


def write_corpus_notes(
    directories: Sequence[Path],
    output_directory: Path,
    model_name: str | None = None,
    *,
    overwrite: bool,
) -> Job[list[Path]]:
    """Run `write_note_files` on the corpora or visits in `directories`, except rejected visits.

    A visit is skipped if it is unreadable, or if its note would replace an edited one. Without
    `overwrite`, so is one with a note, which resumes a run.
    """
    listed = [
        path for directory in directories for path in folder.list_visit_directories(directory)
    ]
    if not (sources := folder.exclude_rejected(listed)):
        raise InputError(f"Every visit in {directories[0]} is rejected: accept one first.")
    written = []
    for start in range(0, len(sources), _MAX_LOADED_VISITS):
        pending = []
        for source in sources[start : start + _MAX_LOADED_VISITS]:
            try:
                visit = folder.load_visit(source)
                require_not_erased(visit.patients)
                if overwrite or not visit.note:
                    _merge_with_stored(visit, output_directory / visit.id)
            except InputError as error:
                if len(sources) == 1:
                    raise
                yield Skipped(source.name, describe_error(error))
                continue
            if visit.note and not overwrite:
                yield VisitReady(source)
            elif visit.id != source.name and source.parent.resolve() == output_directory.resolve():
                # The note goes under the visit's ID, so the corpus would gain a duplicate.
                yield Skipped(source.name, f"{source} was renamed: call it {visit.id} again.")
            else:
                pending.append((visit, source))
        if pending:
            written += yield from write_note_files(pending, output_directory, model_name)
    return written


def write_note_files(
    sources: Sequence[tuple[Visit, Path | None]],
    output_directory: Path,
    model_name: str | None = None,
) -> Job[list[Path]]:
    """Write each visit with its note to `output_directory/<id>`, and return those directories.

    `sources` pairs a visit with the directory to copy its files from, if any. Raises `InputError`
    rather than overwrite a different visit or a foreign or edited file, and for an erased patient.
    """
    visits: dict[str, tuple[Visit, Path | None]] = {}
    for visit, source in sources:
        if visit.id in visits or Path(visit.id).name != visit.id or visit.id.startswith("."):
            raise InputError(f"{source}: the ID {visit.id!r} is repeated or not a directory name.")
        if not visit.turns:
            raise InputError(f"{source} has no dialogue yet: finish it with `locum visits`.")
        require_not_erased(visit.patients)
        directory = output_directory / visit.id
        visits[visit.id] = _merge_with_stored(visit, directory), source
        if source and not folder.has_visit(directory):
            _list_missing_copies(source, directory)
        else:
            folder.require_savable(visits[visit.id][0], directory)
    create_private_directory(output_directory)

    from locum.notes.writing import write_notes
    from locum_models.llama import LanguageModel

    yield Progress(f"Loading {model_name or store.get_default_name('language')}", 0, 1)
    with LanguageModel(model_name) as model:
        for result in write_notes((visit for visit, _ in visits.values()), model):
            if not isinstance(result, Visit):
                yield result
                continue
            directory, source = output_directory / result.id, visits[result.id][1]
            with folder.open_visit_directory(result, directory):
                _merge_with_stored(result, directory)  # the user may have edited a file meanwhile
                if source and not folder.has_visit(directory):
                    _copy_visit_files(source, directory)
                # A stale note would remain if the process died between the two saves.
                (directory / folder.NOTE_FILE).unlink(missing_ok=True)
                folder.save_visit(result, directory)
                save_note(result, directory)
            yield VisitReady(directory)
    return [output_directory / visit_id for visit_id in visits]


def _list_missing_copies(source: Path, directory: Path) -> list[Path]:
    """Return the relative paths to copy from `source`. Raises `InputError` if one would be lost."""
    missing, output_directory = [], directory.parent.resolve()
    is_nested = output_directory.is_relative_to(source.resolve())
    for path in sorted(filter(Path.is_file, source.rglob("*"))):
        name = path.relative_to(source)
        is_hidden = any(part.startswith(".") for part in name.parts)
        is_output = is_nested and path.resolve().is_relative_to(output_directory)
        if is_hidden or is_output or str(name) in (folder.VISIT_FILE, folder.NOTE_FILE):
            continue
        if not (copy := directory / name).exists():
            missing.append(name)
        elif not filecmp.cmp(path, copy, shallow=False):
            raise InputError(f"{copy} would be replaced: choose another output folder.")
    return missing


def _copy_visit_files(source: Path, directory: Path) -> None:
    for name in _list_missing_copies(source, directory):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(directory / name) as temporary:
            shutil.copyfile(source / name, temporary)
    folder.load_ledger(source).save_copy(directory / LEDGER_FILE)


def _merge_with_stored(visit: Visit, directory: Path) -> Visit:
    """`directory` may hold the same dialogue already, with audio that its record must keep."""
    if not folder.has_visit(directory):
        require_unedited_note(None, directory)
        return visit
    stored = folder.load_visit(directory)
    if [(t.speaker, t.text) for t in stored.turns] != [(t.speaker, t.text) for t in visit.turns]:
        raise InputError(f"{directory} holds a different visit: choose another output folder.")
    require_unedited_note(stored, directory)
    if visit.patients:
        patients = sorted({*stored.patients, *visit.patients})
        return stored.replace(origin="patient-derived", patients=patients)
    return stored
