"""The rows of a CSV or TSV file whose separator is not known in advance."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from locum.errors import InputError
from locum.storage.files import MAX_TEXT_BYTES, read_text
from locum.storage.workbooks import SourceRow


class QuoteError(InputError):
    """A quoted cell is not closed."""


def iter_csv_sources(path: Path) -> Iterator[Iterator[SourceRow]]:
    """Like `iter_csv_parses`, but with numbered rows and without the empty ones."""
    if path.suffix.lower() in (".xls", ".xlsb", ".ods", ".numbers"):
        raise InputError(f"{path} cannot be read: save it as .xlsx or as CSV (UTF-8).")
    for rows in iter_csv_parses(path):
        yield (SourceRow(n, dict(enumerate(row))) for n, row in enumerate(rows, 1) if any(row))


def iter_csv_parses(path: Path) -> Iterator[Iterator[list[str]]]:
    """Yield the rows of `path` as parsed with each candidate separator."""
    text = read_text(path)
    if not text.strip():
        raise InputError(f"{path} is empty.")
    csv.field_size_limit(MAX_TEXT_BYTES)
    for separator in ",;\t|":
        yield _parse_csv(path, text, separator)


def _parse_csv(path: Path, text: str, separator: str) -> Iterator[list[str]]:
    lines: list[str] = []

    def record_lines() -> Iterator[str]:
        for line in io.StringIO(text):
            lines.append(line)
            yield line

    reader = csv.reader(record_lines(), delimiter=separator, skipinitialspace=True)
    for number, cells in enumerate(reader, 1):
        # `csv` silently includes all following rows in a cell whose quote is not closed.
        if _has_unclosed_quote("".join(lines), separator):
            if separator == "\t" and len(lines) == 1:
                cells = lines[0].split("\t")
            else:
                raise QuoteError(
                    f"{path}, row {number} has a double quote that does not close its cell: "
                    'write a quote inside text twice ("").'
                )
        lines.clear()
        yield cells


def _has_unclosed_quote(row: str, separator: str) -> bool:
    cell = rf'(?: *+"(?:[^"]++|"")*+" *| *+(?!")[^{separator}\n]*+)'
    return '"' in row and not re.fullmatch(rf"{cell}(?:[{separator}]{cell})*+\n?", row)
