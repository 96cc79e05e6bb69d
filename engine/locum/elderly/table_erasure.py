"""Removal of items' rows from a study's review tables, and from copies saved in the study."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from locum.elderly.directory import (
    DRAFT_COLUMNS,
    PARAPHRASE_COLUMNS,
    RemovalRecord,
    Study,
    TextItem,
    compute_item_key,
)
from locum.elderly.editable_table import EditableTable, TableRow, remove_rows
from locum.errors import InputError, describe_error
from locum.records.utterance import Paraphrase
from locum.storage.tables import TABLE_SUFFIXES

_COLUMNS = (*DRAFT_COLUMNS, *PARAPHRASE_COLUMNS)
_COPY_SUFFIXES = (*TABLE_SUFFIXES, ".txt")
_UNSUPPORTED_SUFFIXES = (".xls", ".ods", ".numbers")
_CLIP_ID = re.compile(r"[0-9a-f]{16}(?=\.flac)")


def remove_item_rows(study: Study, items: Iterable[TextItem]) -> None:
    """Remove the rows of `items` that have no notes. `erase_patient_rows` removes what is left."""
    keys = set(map(compute_item_key, items))

    def select_rows(table: EditableTable) -> set[int]:
        return {row.number for row in table.rows if row.item_key in keys and not row.has_notes}

    for path, columns in study.get_review_tables().items() if keys else ():
        with suppress(InputError, FileNotFoundError, PermissionError):  # a spreadsheet may lock it
            remove_rows(path, columns, select_rows)


def erase_patient_rows(study: Study, patients: Collection[str]) -> list[str]:
    """Remove the rows of `patients`, and those of no known item, and keep all others unchanged.

    Returns a message for each table that may still hold a row of `patients`.
    """
    erased, kept = set(patients), set[str]()
    for source in study.load_text_items():
        is_erased = any(patient in patients for patient in source.patients)
        (erased if is_erased else kept).update(_list_identifiers(source))
    for removal in study.load_removals():
        is_erased = any(patient in patients for patient in removal.patients)
        (erased if is_erased else kept).update(removal.rows)

    errors: list[str] = []
    own_tables = list(study.get_review_tables())

    def select_rows(path: Path, is_review_table: bool, table: EditableTable) -> set[int]:
        if not is_review_table and not any(
            row.item_key in erased or row.item_key in kept for row in table.rows
        ):
            return set()
        verdicts = {row.number: _is_erased(row, table, erased, kept) for row in table.rows}
        errors.extend(
            f"{path}, row {number} has lost its ID, and may be the patient's: restore the ID, or "
            "delete the row."
            for number in [number for number, verdict in verdicts.items() if verdict is None][:1]
        )
        return {number for number, verdict in verdicts.items() if verdict}

    for path in _list_tables(study) if patients else filter(Path.exists, own_tables):
        is_named = any(table.stem in path.stem.casefold() for table in own_tables)
        try:
            if path.suffix.lower() in _UNSUPPORTED_SUFFIXES:
                raise InputError(f"{path} cannot be edited: save it as .xlsx, and delete it.")
            remove_rows(path, _COLUMNS, partial(select_rows, path, is_named))
        except (InputError, PermissionError) as error:
            if is_named:
                advice = " Close it if it is open." if isinstance(error, PermissionError) else ""
                errors.append(describe_error(error) + advice)
    return errors


def build_removal(patient: str, items: Iterable[TextItem]) -> RemovalRecord:
    """Return the record by which the rows of `patient`'s `items` are found after their deletion."""
    return RemovalRecord(patients=(patient,), rows=tuple(sorted(map(compute_item_key, items))))


def _list_tables(study: Study) -> list[Path]:
    return sorted(
        path
        for path in study.directory.iterdir()
        if path.suffix.lower() in (*_COPY_SUFFIXES, *_UNSUPPORTED_SUFFIXES)
        and path.is_file()
        and not path.name.startswith(("~$", "."))  # spreadsheets' lock files
    )


def _list_identifiers(item: TextItem) -> list[str]:
    original = [item.original] if isinstance(item, Paraphrase) else []
    return [compute_item_key(item), item.id, item.text, *original]


def _is_erased(
    row: TableRow, table: EditableTable, erased: set[str], kept: set[str]
) -> bool | None:
    """Return whether `row` must be removed, or None if its patient cannot be determined."""
    if key := row.item_key:
        return key in erased or key not in kept
    cells = {cell.strip() for cell in row.cells} - {""}
    # An audio path identifies one clip, whereas several patients may have the same text.
    for identifiers in (set(_CLIP_ID.findall(" ".join(cells))), cells):
        if (is_erased := not erased.isdisjoint(identifiers)) == kept.isdisjoint(identifiers):
            return is_erased
    # A title, a remark and a repeated or unrecognized header are kept.
    if "text" in row.values:
        may_be_item = bool(row.values["text"]) and row.cells != table.header
    else:
        may_be_item = row.number > max(table.header_number, 1) and len(cells) > 1
    return None if is_erased or may_be_item else False
