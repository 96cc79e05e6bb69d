"""The likely header and first rows of a table whose headings are not known in advance."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import clean_cell
from locum.storage.csv_rows import QuoteError, iter_csv_sources
from locum.storage.table_row import WORKBOOK_SUFFIXES
from locum.storage.tables import HEADER_SEARCH_ROWS
from locum.storage.workbooks import SourceRow, read_workbook


@dataclass(frozen=True)
class TablePreview:
    """The likely header of a CSV file or of the sheet `sheet_name`, and its first rows."""

    sheet_name: str
    header: list[str]
    rows: list[list[str]]


def preview_table(path: Path, row_count: int = 50) -> list[TablePreview]:
    """Return the likely header and first `row_count` rows of each sheet of `path` that has any.

    Hidden sheets are returned only if no other has a header. Raises `InputError`.
    """
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        book = read_workbook(path)
        candidates = [(s, p) for s in book if (p := _preview_sheet(s.name, [s.rows], row_count))]
        previews = [p for sheet, p in candidates if sheet.is_visible] or [p for _, p in candidates]
    else:
        previews = list(filter(None, [_preview_sheet("", iter_csv_sources(path), row_count)]))
    if not previews:
        raise InputError(f"{path} has no header: name each column in its first row.")
    return previews


def _preview_sheet(
    name: str, sources: Iterable[Iterable[SourceRow]], row_count: int
) -> TablePreview | None:
    """The header is the first row with the most names whose width matches the rows below it."""
    best: tuple[float, list[dict[int, str]]] = (0, [])
    for source in sources:
        top = []
        with suppress(QuoteError):
            for row in islice(source, HEADER_SEARCH_ROWS + row_count):
                top.append({index: clean_cell(cell) for index, cell in row.cells.items()})
        for start, cells in enumerate(top[:HEADER_SEARCH_ROWS]):
            # Only a CSV row has a width, which tells the right separator.
            width_ratio = 1 if name else sum(len(row) == len(cells) for row in top) / len(top)
            score = width_ratio * sum(any(map(str.isalpha, cell)) for cell in cells.values())
            # Only a clearly fuller row wins, since a header may leave a column unnamed.
            if score > best[0] * (1.5 if start else 1):
                best = (score, top[start : start + row_count + 1])
    if not best[1]:
        return None
    header, *body = best[1]
    return TablePreview(
        name, [*header.values()], [[row.get(i, "") for i in header] for row in body]
    )
