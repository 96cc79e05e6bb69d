"""The sheets of an Excel workbook as sparse rows, with identifiers as Excel displays them."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from locum.errors import InputError, describe_error
from locum.storage.files import MAX_TEXT_BYTES

_FORMAT_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|(?i:general)|.', re.S)
_QUANTITY_TOKENS = frozenset(".,%?")
_DIGIT_TOKENS = ("0", "#")


@dataclass(frozen=True, slots=True)
class SourceRow:
    """The non-empty cells of one row of a file, by column index from 0."""

    number: int
    cells: dict[int, str]
    unformatted: dict[int, str] = field(default_factory=dict)
    """The text without its number format, where that differs."""
    merged: dict[int, "SourceRow"] = field(default_factory=dict)
    """The earlier row that holds the value of a vertically merged cell."""


@dataclass(frozen=True)
class Sheet:
    """A worksheet. `rows` omits the empty rows."""

    name: str
    is_visible: bool
    rows: list[SourceRow]


def read_workbook(path: Path) -> list[Sheet]:
    """Read every sheet of `path`, in time proportional to its cells. Raises `InputError`."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_TEXT_BYTES:
                limit = f"{MAX_TEXT_BYTES / 1e6:g} MB"
                raise InputError(f"{path} is larger than the limit of {limit} once unpacked.")
        with warnings.catch_warnings():
            # openpyxl warns of the features that it would lose on saving.
            warnings.filterwarnings("ignore", module="openpyxl")
            book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True)
            return [
                Sheet(sheet.title, sheet.sheet_state == "visible", _read_rows(sheet))
                for sheet in book.worksheets
            ]
    except OSError as error:
        raise InputError(describe_error(error)) from None
    except (zipfile.BadZipFile, LookupError, ValueError, SyntaxError):
        raise InputError(f"{path} cannot be read as a workbook: save it again as .xlsx.") from None


def _read_rows(sheet: Any) -> list[SourceRow]:
    # The public iterators pad every row to its last cell, and omit the merged ranges.
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    book, rows = sheet.parent, []
    with sheet._get_source() as source:
        parser = WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for number, cells in parser.parse():
            row = SourceRow(number, {})
            for cell in cells:
                if not (text := _convert_to_text(cell["value"])).strip():
                    continue
                index = cell["column"] - 1
                code = ReadOnlyCell(sheet, **cell).number_format if cell["style_id"] else "General"
                row.cells[index] = _apply_format(text, cell["data_type"], code)
                if row.cells[index] != text:
                    row.unformatted[index] = text
            if row.cells:
                rows.append(row)
    _link_merged_cells(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
    return rows


def _link_merged_cells(rows: list[SourceRow], ranges: Iterable[Any]) -> None:
    numbers = [row.number for row in rows]
    for merged in ranges:
        start, end = bisect_right(numbers, merged.min_row), bisect_right(numbers, merged.max_row)
        index = merged.min_col - 1
        if start and numbers[start - 1] == merged.min_row and index in rows[start - 1].cells:
            for row in rows[start:end]:
                row.merged[index] = rows[start - 1]


def _convert_to_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # Excel stores a carriage return as this escape, and openpyxl leaves it in.
    return "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")


def _apply_format(text: str, data_type: str, code: str) -> str:
    """Add the literals and leading zeros of the number format `code` (ECMA-376, 18.8.31).

    Except for a percentage, a format that rounds, scales or groups digits is not applied.
    """
    if code in ("General", "@", "0"):
        return text
    if data_type == "n" and (percentage := re.fullmatch(r"0(?:\.(0+))?%", code)):
        return f"{float(text):.{len(percentage[1] or '')}%}"  # what a typed "50%" becomes
    sections: list[list[str]] = [[]]
    for token in _FORMAT_TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if data_type == "s" and "@" in sections[-1]:
        return "".join(text if token == "@" else _get_literal(token) for token in sections[-1])
    if data_type != "n" or not text.isdigit():
        return text
    tokens = _select_section(sections, int(text))
    if _QUANTITY_TOKENS.intersection(tokens) or re.search(r"(?i)[0#]e[+-]", code):
        return text
    parts = list(map(_get_literal, tokens))
    indices = [index for index, token in enumerate(tokens) if token in _DIGIT_TOKENS]
    indices = indices or [i for i, token in enumerate(tokens) if token.lower() in ("general", "@")]
    if not indices:
        return text
    digits = text
    for index in reversed(indices):
        digit_count = len(digits) if index == indices[0] else 1
        parts[index] = digits[-digit_count:] or "0" * (tokens[index] == "0")
        digits = digits[:-digit_count]
    return "".join(parts).strip() or text


def _select_section(sections: list[list[str]], value: int) -> list[str]:
    """Return the first of `sections` without a condition, such as [<100], that `value` fails."""
    for tokens in sections:
        condition = re.search(r"\[([<>=]{1,2}) *(-?\d+(?:\.\d+)?)\]", "".join(tokens))
        if not condition:
            return tokens
        limit = float(condition[2])
        if ("<" if value < limit else ">" if value > limit else "=") in condition[1]:
            return tokens
    return []


def _get_literal(token: str) -> str:
    if token[0] in "[_*":  # a colour, locale or condition; padding
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")
