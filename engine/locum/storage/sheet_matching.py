"""Detection of a sheet that continues a table, although it lacks the table's header."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from locum.storage.cells import clean_cell, is_file_name
from locum.storage.workbooks import SourceRow

_CellType = Literal["empty", "number", "file", "code", "text"]


def has_further_rows(
    table: Sequence[SourceRow], other: Sequence[SourceRow], indices: Sequence[int]
) -> bool:
    """Return whether most rows of `other` are like those of `table`, and some have new keys.

    Only the columns at `indices` are compared, by the type of their cells. The first is the key.
    """
    expected, _ = Counter(_classify_row(row, indices) for row in table).most_common(1)[0]
    # Any sheet of remarks has text in every column, and any sheet of statistics has numbers.
    if len(set(expected)) < 2 or "empty" in expected:
        return False
    similar = [row for row in other if _classify_row(row, indices) == expected]
    has_new_keys = not _collect_keys(similar, indices[0]) <= _collect_keys(table, indices[0])
    return has_new_keys and len(similar) >= len(other) / 2


def _collect_keys(rows: Iterable[SourceRow], index: int) -> set[str]:
    return {clean_cell(row.cells.get(index, "")).casefold() for row in rows}


def _classify_row(row: SourceRow, indices: Sequence[int]) -> tuple[_CellType, ...]:
    return tuple(_classify_cell(clean_cell(row.cells.get(index, ""))) for index in indices)


def _classify_cell(text: str) -> _CellType:
    if not text:
        return "empty"
    if not any(map(str.isalpha, text)):
        return "number"
    if is_file_name(text):
        return "file"
    return "code" if text.isascii() and len(text.split()) == 1 else "text"
