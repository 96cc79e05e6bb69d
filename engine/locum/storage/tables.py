"""Reading users' tables: CSV, TSV and Excel."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import clean_cell, normalize_heading
from locum.storage.csv_rows import QuoteError, iter_csv_sources
from locum.storage.sheet_matching import has_further_rows
from locum.storage.table_row import WORKBOOK_SUFFIXES, Row
from locum.storage.workbooks import Sheet, SourceRow, read_workbook

TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
HEADER_SEARCH_ROWS = 30
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|mean|average):?")
_AMOUNT = re.compile(r"[\d\W]*( \w+)?")
_UNIT = re.compile(r"(?i)[-–]|\(.*\)|\[.*\]|cm|kg|years?|points?")


class MissingColumnError(InputError):
    """No header has the required columns. A caller may add how to map a custom heading."""


def read_table(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    headings: Mapping[str, str | Sequence[str]] | None = None,
    sheets: Sequence[str] | None = None,
    column_option: str = "",
    *,
    sheet_option: str = "--sheet",
    fallback_headings: Sequence[str] = (),
) -> list[Row]:
    """Return the `required` and `optional` columns of `path`, under the first header that matches.

    Empty rows, a repeated header, a first row of units and a last row of totals are skipped.
    `headings` gives a column's accepted headings, or as one string the heading that the user chose,
    which must exist unless it is "". `fallback_headings` yield to any other. `sheets` names the
    sheets to read, and is None if the caller has no such option.

    Raises `InputError`, also if several sheets or columns match and differ. The message then names
    `sheet_option` or `column_option`, which is a template of `name` and `heading`.
    """
    requested = {name: (headings or {}).get(name, (name,)) for name in (*required, *optional)}
    chosen = [name for name in optional if isinstance(requested[name], str) and requested[name]]
    reader = _TableReader(path, requested, [*required, *chosen], column_option, fallback_headings)
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return reader.read_first_match(iter_csv_sources(path))
    book = read_workbook(path)
    if not sheets:
        return _read_only_sheet(reader, book, "" if sheets is None else sheet_option)
    rows: list[Row] = []
    indices = sorted({_find_sheet(path, book, name) for name in sheets})
    for index in indices:
        sheet_reader = replace(reader, sheet_name=book[index].name)
        number = index + 1 if len(indices) > 1 else None
        sheet_rows = sheet_reader.read_first_match([book[index].rows])
        rows += (replace(row, sheet_number=number) for row in sheet_rows)
    return rows


def _find_sheet(path: Path, book: Sequence[Sheet], name: str) -> int:
    for convert in (str, normalize_heading):
        if convert(name) in (names := [convert(sheet.name) for sheet in book]):
            return names.index(convert(name))
    known = _quote_names(sheet.name for sheet in book)
    raise InputError(f'{path} has no sheet "{name}": its sheets are {known}.')


def _read_only_sheet(reader: "_TableReader", book: Sequence[Sheet], sheet_option: str) -> list[Row]:
    """Read the one sheet of `book` that has the columns. Hidden sheets count only if none does."""
    for is_visible in (True, False):
        bodies = ((s.name, reader.read_rows(s.rows)) for s in book if s.is_visible == is_visible)
        if tables := {name: rows for name, rows in bodies if rows}:
            break
    else:
        return reader.read_first_match(sheet.rows for sheet in book)  # raises with the cause
    first, *others = ([row.values for row in rows] for rows in tables.values())
    if any(other != first for other in others):
        option = f'choose with {sheet_option} "{next(iter(tables))}", or ' if sheet_option else ""
        raise InputError(
            f"{reader.path} has its columns on the sheets {_quote_names(tables)}: {option}save "
            "the rows to read as one sheet in a file of its own."
        )
    name = next(iter(tables))
    table = next(sheet for sheet in book if sheet.name == name)
    for sheet in book if sheet_option else ():
        if sheet.is_visible and sheet.name not in tables and reader.is_continued(table, sheet):
            raise InputError(
                f'{reader.path} has more rows like those of the sheet "{name}" on the sheet '
                f'"{sheet.name}", but not under the same header: give it that header, or choose '
                f'with {sheet_option} "{name}".'
            )
    return tables[name]


def _quote_names(names: Iterable[str]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} and {last}" if others else last


@dataclass(frozen=True)
class _TableReader:
    """Finds the header that has the `required` columns, and reads the `requested` ones below it."""

    path: Path
    requested: Mapping[str, str | Sequence[str]]
    required: Sequence[str]
    column_option: str
    fallback_headings: Sequence[str]
    sheet_name: str = ""

    def read_first_match(self, sources: Iterable[Iterable[SourceRow]]) -> list[Row]:
        """Read the first of `sources` that has the header, or raise `InputError`."""
        subject = f'{self.path}, sheet "{self.sheet_name}"' if self.sheet_name else self.path
        best_match: list[str] = []
        for source in sources:
            rows = iter(source)
            header, present = self._find_header(rows)
            if header:
                if table := self._read_body(header, rows):
                    return table
                raise InputError(f"{subject} has a header but no rows.")
            best_match = max(best_match, present, key=len)
        names = {name: (*self._get_spellings(name), name)[0] for name in self.required}
        missing = " or ".join(f'"{names[name]}"' for name in names if name not in best_match)
        raise MissingColumnError(
            f"{subject} has no column {missing}: its header needs {', '.join(names.values())}."
        )

    def read_rows(self, source: Iterable[SourceRow]) -> list[Row]:
        """Read `source`, or return no rows if it lacks the header."""
        rows = iter(source)
        header, _ = self._find_header(rows)
        return self._read_body(header, rows) if header else []

    def is_continued(self, table: Sheet, other: Sheet) -> bool:
        """Return whether `other` has further rows of `table`, under another header or none."""
        rows = iter(table.rows)
        header, _ = self._find_header(rows)
        candidates = self._find_candidates(header) if header else {}
        indices = [candidates[name][0] for name in self.required]
        return has_further_rows(list(rows), other.rows, indices)

    def _get_spellings(self, name: str) -> list[str]:
        given = self.requested[name]
        return list(filter(None, [given] if isinstance(given, str) else given))

    def _find_candidates(self, row: SourceRow) -> dict[str, list[int]]:
        """Return the indices of the cells of `row` that are a heading of each column."""
        indices: dict[str, list[int]] = {}
        for index, cell in row.cells.items():
            indices.setdefault(normalize_heading(cell), []).append(index)
        return {
            name: [
                index
                for key in dict.fromkeys(map(normalize_heading, self._get_spellings(name)))
                for index in indices.get(key, ())
            ]
            for name in self.requested
        }

    def _find_header(self, rows: Iterator[SourceRow]) -> tuple[SourceRow | None, list[str]]:
        """Consume `rows` up to the header. Also return the most required columns in any row."""
        best_match: list[str] = []
        # With the wrong separator, valid quotes appear unclosed.
        with suppress(QuoteError):
            for row in islice(rows, HEADER_SEARCH_ROWS):
                candidates = self._find_candidates(row)
                present = [name for name in self.required if candidates[name]]
                if len(present) == len(self.required):
                    return row, present
                best_match = max(best_match, present, key=len)
        return None, best_match

    def _read_body(self, header: SourceRow, rows: Iterable[SourceRow]) -> list[Row]:
        candidates = self._find_candidates(header)
        body = list(self._iter_data_rows(header, candidates, rows))
        required_indices = [candidates[name][0] for name in self.required]
        if body and _is_total(body[-1], required_indices):
            body.pop()
        if body and _is_unit_row(body[0], required_indices[0]):
            del body[0]
        chosen = {name for name, given in self.requested.items() if isinstance(given, str)}
        reserved = {index for name in chosen for index in candidates[name]}
        indices = {
            name: self._choose_column(
                name, [i for i in options if i not in reserved] or options, header, body
            )
            for name, options in candidates.items()
            if options
        }
        headings = {name: header.cells[index].strip() for name, index in indices.items()}
        others = {i: cell.strip() for i, cell in header.cells.items() if i not in indices.values()}
        return [
            Row(
                self.path,
                row.number,
                {name: row.cells.get(indices.get(name, -1), "") for name in self.requested},
                unformatted={
                    n: row.unformatted[i] for n, i in indices.items() if i in row.unformatted
                },
                headings=headings,
                other_values={others[i]: cell for i, cell in row.cells.items() if others.get(i)},
            )
            for row in body
        ]

    def _iter_data_rows(
        self, header: SourceRow, candidates: Mapping[str, list[int]], rows: Iterable[SourceRow]
    ) -> Iterator[SourceRow]:
        """Yield `rows` with trimmed and merged cells, except empty rows and repeated headers."""
        keys = {index: normalize_heading(cell) for index, cell in header.cells.items()}
        known_keys, first_index = set(keys.values()), candidates[self.required[0]][0]
        is_csv = self.path.suffix.lower() not in WORKBOOK_SUFFIXES
        for row in rows:
            cells = {i: text for i, cell in row.cells.items() if (text := clean_cell(cell))}
            # DOS's end-of-file mark, and the fence of a table that was pasted from a chat.
            if not any(cell.strip("\x1a`") for cell in cells.values()):
                continue
            if is_csv and max(cells) >= len(header.cells):
                raise InputError(
                    f"{self.path}, row {row.number} has more cells than the header: put double "
                    "quotes around text that holds the separator."
                )
            if normalize_heading(cells.get(first_index, "")) in known_keys:
                repeated = self._find_candidates(row)
                if repeated == candidates:
                    continue
                if len(self.required) > 1 and all(repeated[name] for name in self.required):
                    raise InputError(
                        f"{self.path}, row {row.number} is a second header with other columns: "
                        "put all rows under one header."
                    )
            unformatted = dict(row.unformatted)
            for index, origin in row.merged.items():
                if origin.number > header.number:
                    cells[index] = clean_cell(origin.cells[index])
                    if index in origin.unformatted:
                        unformatted[index] = origin.unformatted[index]
            yield SourceRow(row.number, cells, unformatted)

    def _choose_column(
        self, name: str, indices: Sequence[int], header: SourceRow, body: Sequence[SourceRow]
    ) -> int:
        """Return the one of `indices` with values. Identical columns count as one."""
        columns: dict[tuple[str, ...], int] = {}
        for index in indices:
            if any(values := tuple(row.cells.get(index, "") for row in body)):
                columns.setdefault(values, index)
        fallbacks = set(map(normalize_heading, self.fallback_headings))
        filled = list(columns.values()) or indices[:1]
        filled = [
            i for i in filled if normalize_heading(header.cells[i]) not in fallbacks
        ] or filled
        if len(filled) == 1:
            return filled[0]
        titles = [header.cells[index].strip() for index in filled]
        if len(set(map(normalize_heading, titles))) == 1:
            raise InputError(
                f'{self.path} has two columns called "{titles[0].lower()}": rename one.'
            )
        raise build_ambiguity_error(self.path, name, titles, self.column_option)


def build_ambiguity_error(
    path: Path, name: str, headings: Sequence[str], column_option: str
) -> InputError:
    """Say that each of `headings` could be the column `name`, and fill in `column_option`."""
    options = " or ".join(column_option.format(name=name, heading=heading) for heading in headings)
    advice = f"choose with {options}, or rename" if column_option else "rename"
    return InputError(
        f"{path} has the columns {_quote_names(headings)}, which differ, and each could be its "
        f"{name}: {advice} all but one."
    )


def _is_unit_row(row: SourceRow, key_index: int) -> bool:
    return key_index not in row.cells and all(map(_UNIT.fullmatch, row.cells.values()))


def _is_total(row: SourceRow, required_indices: Sequence[int]) -> bool:
    """A row whose other required cells all hold text is data, such as a recording of "Total"."""
    first_index = min(row.cells)
    others = [row.cells.get(index, "") for index in required_indices if index != first_index]
    is_data = others and not any(map(_AMOUNT.fullmatch, others))
    return bool(_TOTAL.fullmatch(row.cells[first_index])) and not is_data
