"""A row of a user's table, and the validated values of its cells."""

import math
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import is_error, is_placeholder

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_DATE_OR_TIME = re.compile(r"(\d{4}-\d\d-\d\d )?\d\d:\d\d:\d\d")
_ROUNDED_NUMBER = re.compile(r"\d(?:[.,](\d+))?E\+(\d\d)")


@dataclass(frozen=True)
class Row:
    """One row of a table. Indexing it by column name gives the cell's text."""

    path: Path
    number: int
    """Counted from 1, as in a spreadsheet."""
    values: dict[str, str]
    """Trimmed text by column name. An optional column that the table lacks is ""."""
    shows_path: bool = True
    unformatted: dict[str, str] = field(default_factory=dict)
    """The text without Excel's number format, where that differs: "7" for "P007"."""
    other_values: dict[str, str] = field(default_factory=dict)
    """The non-empty cells of the columns that were not requested, by heading."""
    headings: dict[str, str] = field(default_factory=dict)
    """The table's own heading of each column that it has."""
    sheet_number: int | None = None
    """Counted from 1, if several sheets were read. A sheet's name may be a patient's."""

    def __getitem__(self, column: str) -> str:
        return self.values[column]

    @property
    def label(self) -> str:
        sheet = f"sheet {self.sheet_number}, " if self.sheet_number else ""
        return f"{sheet}row {self.number}"

    @property
    def location(self) -> str:
        return f"{self.path}, {self.label}" if self.shows_path else self.label

    def hide_path(self) -> "Row":
        """Return a copy whose errors omit the table's path, which may contain a patient's name."""
        return replace(self, shows_path=False)

    def get_text(self, column: str) -> str:
        """Return the text in `column`, or "" for a placeholder such as N/A.

        Raises `InputError` for an error value such as #REF!, and for what Excel took for a date.
        """
        if is_placeholder(text := self[column]) or not text:
            return ""
        if _DATE_OR_TIME.fullmatch(text) and self.path.suffix.lower() in WORKBOOK_SUFFIXES:
            raise InputError(
                f'{self.location}: Excel has turned {column} into the date or time "{text}": '
                "format the column as text, and enter it again."
            )
        return self.get_required(column)

    def get_required(self, column: str) -> str:
        """Return the text in `column`. Raises `InputError` if it is empty or an error value."""
        if not (text := self[column]):
            raise InputError(f"{self.location}: {column} is empty.")
        if is_error(text):
            raise InputError(
                f'{self.location}: {column} "{text[:40]}" is a spreadsheet error or formula, not '
                "a value: correct the cell."
            )
        return text

    def get_id(self, column: str) -> str:
        """Like `get_text`, but also raises for a long ID that a spreadsheet has rounded."""
        text = self.get_text(column)
        match = _ROUNDED_NUMBER.fullmatch(text)
        if match and len(match[1] or "") < int(match[2]) >= 11:
            raise InputError(
                f'{self.location}: {column} "{text}" has lost its last digits: format the column '
                "as text, and enter the IDs again."
            )
        return text

    def parse_decimal(self, column: str) -> float:
        """Parse `column` with a decimal point or comma. "1,234" or text raises `InputError`."""
        text = self.unformatted.get(column) or self.get_required(column)
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
        if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
            raise InputError(
                f'{self.location}: {column} "{text}" is ambiguous: write it with a decimal point '
                "and no thousands separator."
            )
        with suppress(ValueError):
            if math.isfinite(value := float(text.replace(",", "."))):
                return value
        raise InputError(f'{self.location}: {column} "{text[:40]}" is not a number.')
