"""A study's CSV tables, changed in place so that a user's columns, notes and row order remain.

`storage.tables.read_table` refuses a malformed file. Erasure cannot, so parsing here never fails.
"""

import csv
import io
import json
import re
import shutil
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import escape_formula, normalize_heading
from locum.storage.files import MAX_TEXT_BYTES, read_text, write_atomically
from locum.storage.workbooks import read_workbook

ROW_ID = re.compile(r"(r[0-9a-f]{12})-[0-9a-f]{12}", re.IGNORECASE)
"""The format of `directory.compute_row_id`. Group 1 is the same in every version of an item."""


@dataclass(frozen=True)
class TableRow:
    """A non-empty row other than the header."""

    number: int
    """Counted from 1, as in a spreadsheet."""
    cells: list[str]
    values: dict[str, str]
    """The trimmed text of Locum's columns, by name. Empty if the table has no header."""
    has_notes: bool
    """Whether a cell outside Locum's columns has text."""

    @property
    def item_key(self) -> str | None:
        """The version-independent part of the row's ID, or None if it has no ID."""
        # Other cells may mention another row, so they count only if the ID column is unknown.
        match = ROW_ID.search(self.values.get("id", " ".join(self.cells)))
        return match[1].lower() if match else None


@dataclass(frozen=True)
class EditableTable:
    """The rows of a table, and the position of its header and of Locum's columns."""

    rows: list[TableRow]
    header: list[str]
    header_number: int
    """0 if no row has two of Locum's headings."""
    indices: dict[str, int]


RowSelector = Callable[[EditableTable], set[int]]
"""Returns the numbers of the rows to remove."""


def load_table(path: Path, columns: Sequence[str]) -> EditableTable:
    """Parse the CSV file `path`, which Locum wrote with `columns`. A missing file has no rows."""
    return _parse_csv(read_text(path) if path.exists() else "", columns)[0]


def update_table(
    path: Path,
    columns: Sequence[str],
    rows: Mapping[str, Sequence[str]],
    get_key: Callable[[TableRow], str | None],
    get_retired_cells: Callable[[str], Mapping[str, str] | None],
) -> None:
    """Make the CSV file `path` list `rows`, each the cells of `columns` under its `get_key`.

    A row without a key is the user's, and is kept. A row whose key is not in `rows` is kept only
    if it has notes and `get_retired_cells(key)` returns cells to set in it. An empty table is
    deleted.
    """
    table = load_table(path, columns)
    header = [*table.header, *(name for name in columns if name not in table.indices)]
    indices = {name: table.indices.get(name, -1) for name in columns}
    indices |= {name: i for i, name in enumerate(header) if i >= len(table.header)}

    def set_cells(cells: Sequence[str], values: Mapping[str, str]) -> list[object]:
        result: list[object] = [*cells, *[""] * (len(header) - len(cells))]
        for name, text in values.items():
            result[indices[name]] = escape_formula(text)
        return result

    listed = {key: dict(zip(columns, cells, strict=True)) for key, cells in rows.items()}
    titles, body, unlisted = [], [], dict(listed)
    for row in table.rows:
        if row.number < table.header_number:
            titles += [] if row.cells[0].startswith("sep=") else [row.cells]
        elif (key := get_key(row)) is None:
            body.append(set_cells(row.cells, {}))
        elif key in listed:
            body.append(set_cells(row.cells, listed[key]))
            unlisted.pop(key, None)
        elif row.has_notes and (values := get_retired_cells(key)) is not None:
            body.append(set_cells(row.cells, values))
    body += (set_cells([], values) for values in unlisted.values())
    if not (body or titles):
        path.unlink(missing_ok=True)
        return
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons cannot start a cell mid-text.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([*titles, header, *body])
    _replace_content(path, text.getvalue().encode("utf-8-sig"))


def remove_rows(path: Path, columns: Sequence[str], select_rows: RowSelector) -> None:
    """Remove the rows that `select_rows` returns from the CSV file or workbook `path`.

    The rest of a CSV file stays byte for byte, in any encoding. Raises `InputError` or `OSError`.
    """
    if zipfile.is_zipfile(path):
        _remove_workbook_rows(path, columns, select_rows)
        return
    data = path.read_bytes()
    # IDs and CSV syntax are ASCII, so only the code unit matters. Other bytes pass through.
    encoding = json.detect_encoding(data)
    try:
        table, sources = _parse_csv(data.decode(encoding, "surrogateescape"), columns)
    except UnicodeDecodeError:
        raise InputError(f"{path} is damaged: save it again as CSV, or delete it.") from None
    if numbers := select_rows(table):
        kept = (source for number, source in enumerate(sources, 1) if number not in numbers)
        _replace_content(path, "".join(kept).encode(encoding, "surrogateescape"))


def _remove_workbook_rows(path: Path, columns: Sequence[str], select_rows: RowSelector) -> None:
    import openpyxl

    selections = {}
    for sheet in read_workbook(path):
        records = {
            row.number: [row.cells.get(index, "") for index in range(max(row.cells) + 1)]
            for row in sheet.rows
        }
        selections[sheet.name] = select_rows(_build_table(records, columns))
    if not any(selections.values()):
        return
    book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), keep_vba=path.suffix == ".xlsm")
    for name, numbers in selections.items():
        # Each deletion moves all later cells, so consecutive rows are deleted together.
        for _, run in groupby(enumerate(sorted(numbers, reverse=True)), key=sum):
            consecutive = [number for _, number in run]
            book[name].delete_rows(consecutive[-1], len(consecutive))
    book.save(content := io.BytesIO())
    _replace_content(path, content.getvalue())


def _replace_content(path: Path, content: bytes) -> None:
    target = path.resolve()
    with write_atomically(target) as temporary:
        temporary.touch(mode=0o600)
        temporary.write_bytes(content)
        if target.exists():
            shutil.copymode(target, temporary)


def _parse_csv(text: str, columns: Sequence[str]) -> tuple[EditableTable, list[str]]:
    """Return the table in `text` and each record's source, by the separator that fits best."""
    csv.field_size_limit(MAX_TEXT_BYTES)
    lines = list(io.StringIO(text, newline=""))

    def parse_with(separator: str) -> tuple[EditableTable, list[str]]:
        records = list(_split_records(lines, separator))
        cells = {number: record[1] for number, record in enumerate(records, 1)}
        return _build_table(cells, columns), [record[0] for record in records]

    def count_known_cells(parse: tuple[EditableTable, list[str]]) -> tuple[int, int]:
        return len(parse[0].indices), sum(_has_id_cell(row.cells) for row in parse[0].rows)

    return max(map(parse_with, ",;\t|"), key=count_known_cells)


def _split_records(lines: Sequence[str], separator: str) -> Iterator[tuple[str, list[str]]]:
    """Yield the source and the cells of each CSV record in `lines`."""

    def parse_cells(part: Sequence[str]) -> list[str]:
        reader = csv.reader(part, delimiter=separator, skipinitialspace=True)
        return [cell for cells in reader for cell in cells]

    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for cells in reader:
        record, start = lines[start : reader.line_num], reader.line_num
        if len(record) == 1:
            yield record[0], cells
            continue
        # An unclosed quote joins the rows of several items, whose patients may differ.
        starts = [index for index, line in enumerate(record) if _has_id_cell(parse_cells([line]))]
        for first, end in pairwise([0, *starts[1:], len(record)]):
            yield "".join(record[first:end]), parse_cells(record[first:end])


def _has_id_cell(cells: Sequence[str]) -> bool:
    return any(ROW_ID.fullmatch(cell.strip()) for cell in cells)


def _build_table(records: Mapping[int, list[str]], columns: Sequence[str]) -> EditableTable:
    """The header may be in any row: sorting a sheet can move it."""
    header_number, indices = 0, {}
    for number, cells in records.items():
        names = list(map(normalize_heading, cells))
        if len(present := set(names) & set(columns)) > 1 and not _has_id_cell(cells):
            header_number, indices = number, {name: names.index(name) for name in present}
            break
    rows = [
        TableRow(
            number,
            cells,
            {name: cells[i].strip() if i < len(cells) else "" for name, i in indices.items()},
            any(cell.strip() for i, cell in enumerate(cells) if i not in indices.values()),
        )
        for number, cells in records.items()
        if number != header_number and any(cell.strip(" \t\x1a") for cell in cells)
    ]
    return EditableTable(rows, records.get(header_number, []), header_number, indices)
