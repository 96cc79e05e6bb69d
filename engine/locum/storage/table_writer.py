"""Writing CSV files that spreadsheets open safely."""

import csv
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import escape_formula, normalize_heading, unescape_formula
from locum.storage.csv_rows import QuoteError, iter_csv_parses
from locum.storage.files import write_atomically


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Atomically write `rows` to `path` as owner-only CSV, under the header `columns`.

    Text that a spreadsheet would run as a formula gets an apostrophe, which `read_table` removes.
    """
    open_private = partial(os.open, mode=0o600)  # it may hold patient text, in any directory
    with (
        write_atomically(path) as temporary,
        open(temporary, "w", encoding="utf-8-sig", newline="", opener=open_private) as file,
    ):
        # Quoted, so that a spreadsheet that splits at semicolons cannot start a cell mid-text.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(map(escape_formula, columns))
        writer.writerows(map(escape_formula, row) for row in rows)


def filter_rows(path: Path, required: Sequence[str], predicate: Callable[[str], bool]) -> None:
    """Keep the rows of a user-edited CSV `path` whose first `required` column passes `predicate`.

    The remaining rows, and any title above the header, keep every cell. If no row remains, the file
    is removed.
    """
    keys = list(map(normalize_heading, required))
    for candidate in iter_csv_parses(path):
        with suppress(QuoteError):
            rows = [list(map(unescape_formula, cells)) for cells in candidate if any(cells)]
            headers = (row for row in rows if set(map(normalize_heading, row)) >= set(keys))
            if header := next(headers, None):
                break
    else:
        raise InputError(f"{path} needs the columns {', '.join(required)}, and closed quotes.")
    start = rows.index(header) + 1
    index = list(map(normalize_heading, header)).index(keys[0])
    kept = [row for row in rows[start:] if predicate("".join(row[index : index + 1]).strip())]
    if not kept:
        path.unlink()
    elif kept != rows[start:]:
        write_table(path, rows[0], rows[1:start] + kept)
