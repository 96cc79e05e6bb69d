"""The JSON Lines file of a judged table, and the journal from which an interrupted run resumes.

A journal's line is an object with one key, the hash of a row, whose value is the row's result.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from locum.storage.file_ledger import FileLedger

_RESULT_START = re.compile(rb'\{"row": \d+, "id": .*"(faithfulness|error)": ')
_JOURNAL_START = re.compile(rb'\n\{"[0-9a-f]{64}": ')
_HEAD_BYTES = 4096


@dataclass(frozen=True)
class RowIdentity:
    """What tells whose a judged row is."""

    id: str = ""
    patient: str = ""
    dialogue_keys: tuple[str, ...] = ()

    @property
    def patient_ids(self) -> list[str]:
        """The values that may be its patient's ID. Beside `patient`, a number is a row number."""
        is_row_number = self.patient and self.id.isdigit()
        return list(filter(None, [self.patient, "" if is_row_number else self.id]))

    @property
    def source_keys(self) -> tuple[str, ...]:
        """The keys that decide its patient, which are none if the table names the patient."""
        return () if self.patient else self.dialogue_keys

    def format_fields(self) -> dict[str, Any]:
        """Return the keys that a result's line has for this identity."""
        patient = {"patient": self.patient} if self.patient else {}
        return {"id": self.id or None, **patient, "dialogue_keys": list(self.dialogue_keys)}


def parse_identity(line: str) -> RowIdentity | None:
    """Return the identity in a `line` of a result or a journal, or None if it is malformed."""
    with suppress(ValueError, TypeError, AttributeError):
        fields = json.loads(line)
        if len(fields) == 1 and isinstance(nested := next(iter(fields.values())), dict):
            fields = nested
        row_id, patient = (str(fields.get(key) or "") for key in ("id", "patient"))
        return RowIdentity(row_id, patient, tuple(map(str, fields.get("dialogue_keys", ()))))
    return None


def is_results_file(path: Path) -> bool:
    """Return whether the file `path` begins as the result of a judged table does."""
    return bool(_RESULT_START.match(_read_head(path)))


def is_journal(path: Path) -> bool:
    """Return whether the file `path` begins as a journal does, possibly with a truncated line."""
    head = _read_head(path)
    return bool(_JOURNAL_START.match(head) or re.match(rb'\n(\{("[0-9a-f]*":?)?)?(\n|$)', head))


def _read_head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def read_journal(path: Path) -> dict[str, Any]:
    """Return the results in the journal `path`, by the hash of their row."""
    results = {}
    for line in path.read_bytes().splitlines():
        with suppress(ValueError):  # a line truncated by an interruption
            results.update(json.loads(line))
    return results


def append_to_journal(path: Path, key: str, result: Mapping[str, Any]) -> None:
    """Append `result` to the journal `path`, under the row hash `key`."""
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(f"\n{json.dumps({key: result})}")


def is_subset_of(
    path: Path, results: Sequence[Mapping[str, Any]], is_erased: Callable[[RowIdentity], bool]
) -> bool:
    """Return whether `results` repeat every row of the file `path`, under any row number.

    A row whose identity passes `is_erased` need not be repeated.
    """
    index = defaultdict(list)
    for result in results:
        index[_get_match_key(result)].append(result)
    with suppress(ValueError, AttributeError, TypeError):
        for line in path.read_text(encoding="utf-8").splitlines():
            if (identity := parse_identity(line)) and is_erased(identity):
                continue
            stored = json.loads(line)
            stored.pop("row", None)
            if not any(stored.items() <= new.items() for new in index[_get_match_key(stored)]):
                return False
        return True
    return False


def _get_match_key(result: Mapping[str, Any]) -> str:
    return json.dumps([result.get(key) for key in ("id", "support", "error")])


def write_results(path: Path, results: Iterable[Mapping[str, Any]], ledger: FileLedger) -> None:
    """Write `results` to `path` through `ledger`, owner-only."""
    with ledger.write_file(path) as temporary:
        write_private_lines(temporary, _format_lines(results))


def _format_lines(results: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    return (f"{json.dumps(result)}\n" for result in results)


def write_private_lines(path: Path, lines: Iterable[str]) -> None:
    """Write `lines`, which include their line endings, to the new owner-only file `path`."""
    path.touch(mode=0o600)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(lines)
