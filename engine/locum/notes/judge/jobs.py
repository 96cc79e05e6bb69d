"""Jobs that judge one note, or a table of dialogues and notes into a JSON Lines file."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from locum.corpus.dialogues import Line, parse_dialogue
from locum.corpus.source_keys import compute_dialogue_keys
from locum.errors import InputError, describe_error
from locum.notes.judge.judging import Judge
from locum.notes.judge.results_file import (
    RowIdentity,
    append_to_journal,
    is_journal,
    is_results_file,
    is_subset_of,
    read_journal,
    write_results,
)
from locum.records.judgement import Judgement
from locum.running.events import Job, Skipped
from locum.storage.cells import is_file_name
from locum.storage.erased_sources import ERASED_REASON, ErasedPatients
from locum.storage.exclusions import REINSTATE_HINT
from locum.storage.file_ledger import load_file_ledger
from locum.storage.output_files import (
    JOURNAL_SUFFIX,
    lock_output,
    register_output,
    unregister_output,
)
from locum.storage.table_row import Row
from locum.storage.tables import TABLE_SUFFIXES, read_table
from locum_models.progress import Progress

MAX_NOTE_CHARACTERS = 50_000


def judge_note(lines: Sequence[Line], note: str, model_name: str | None = None) -> Job[Judgement]:
    """Judge `note` against the dialogue `lines`, with the entailment model `model_name`.

    Raises `InputError` before loading a model if `note` is too long or either text is not English.
    """
    _require_short(note, "The note")
    _require_english(note, "The note")
    _require_english(" ".join(line.text for line in lines), "The dialogue")
    judge = Judge(model_name)
    yield Progress(f"Loading {judge.entailment}", 0, 1)
    judge.load_models()
    yield Progress("Judging", 0, 1)
    return judge.judge(lines, note)


def _require_short(note: str, label: str) -> None:
    if len(note) > MAX_NOTE_CHARACTERS:
        raise InputError(
            f"{label} is longer than the limit of {MAX_NOTE_CHARACTERS:,} characters: "
            "give one visit's note at a time."
        )


def _require_english(text: str, label: str) -> None:
    letters = re.findall(r"[^\W\d_]", text[:5000])
    if 2 * sum(letter.isascii() for letter in letters) < len(letters):
        raise InputError(f"{label} is not English, which is all the judge reads.")


class RowCounts(NamedTuple):
    """The numbers of table rows that were judged and that were invalid."""

    judged: int
    failed: int


def _parse_row(row: Row, on_skipped: Callable[[Skipped], object]) -> list[Line]:
    """Return the dialogue of `row`, or raise `InputError` if the row cannot be judged."""
    for column in ("dialogue", "note", "reference"):
        if is_file_name(text := row.get_text(column)):
            raise InputError(f"{row.location}: {column} is a file name: put the text in the cell.")
        if column != "dialogue":
            _require_short(text, f"{row.location}: {column}")
    for column in ("dialogue", "note"):
        _require_english(row[column], f"{row.location}: {column}")
    return parse_dialogue(row.get_required("dialogue"), row.location, on_skipped)


def _read_identity(row: Row, lines: Sequence[Line]) -> RowIdentity:
    patient = row.get_id("patient_id") or row.get_id("patient")
    return RowIdentity(row["id"], patient, tuple(compute_dialogue_keys(lines) if lines else ()))


def _is_erased(identity: RowIdentity, erased: ErasedPatients) -> bool:
    return erased.has_id(identity.patient_ids) or erased.has_source(identity.source_keys)


def _hash_row(row: Row, identity: RowIdentity, judge: Judge) -> str:
    texts = [row["dialogue"], row["note"], row["reference"]]
    content = json.dumps([judge.fingerprint, identity.id, identity.patient, *texts])
    return hashlib.sha256(content.encode()).hexdigest()


def _check_output(table: Path, output_path: Path, journal: Path) -> None:
    """Raise `InputError` if writing `output_path` or `journal` would lose a user's file."""
    is_input = output_path.exists() and output_path.samefile(table)
    if is_input or output_path.is_dir() or output_path.suffix.lower() in TABLE_SUFFIXES:
        raise InputError(f"{output_path} cannot be the output: name a file that ends in .jsonl.")
    ledger = load_file_ledger(output_path)
    # Unregistered output, such as that of Locum 0.3.0, is replaced only by results that repeat it.
    if not (ledger.is_empty and output_path.is_file() and is_results_file(output_path)):
        ledger.require_replaceable(output_path)
    if not (journal.is_file() and is_journal(journal)):
        load_file_ledger(journal).require_replaceable(journal)


def judge_pairs(
    table: Path, output_path: Path, judge: Judge | None = None, sheet: str | None = None
) -> Job[RowCounts]:
    """Judge each row of `table`, or of its `sheet`, into `output_path`, atomically at the end.

    Until then a journal beside it lets an interrupted run resume. Rows of erased patients are left
    out. Raises `InputError` rather than replace a file that is not its own unedited output.
    """
    judge = judge or Judge()
    optional = ("id", "patient_id", "patient", "reference")
    rows = read_table(table, ("dialogue", "note"), optional, sheets=[sheet] if sheet else [])
    journal = output_path.with_name(f"{output_path.name}{JOURNAL_SUFFIX}")
    _check_output(table, output_path, journal)
    pairs = yield from _parse_pairs(rows)
    yield Progress(f"Loading {judge.entailment}", 0, 1)
    judge.load_models()
    with lock_output(output_path):
        try:
            output_path.parent.mkdir(parents=True, exist_ok=True)
            journal.touch(mode=0o600)
        except OSError as error:
            raise InputError(describe_error(error)) from None
        register_output(journal, "judgements", _list_identifiers(pairs), extend=True)
        results = yield from _judge_rows(pairs, journal, judge)
        erased = ErasedPatients()  # again, as the run may have taken hours
        kept = [pair for pair in pairs if not _is_erased(pair.identity, erased)]
        lines = [{"row": pair.row.number, **results[pair.row.number]} for pair in kept]
        ledger = load_file_ledger(output_path)
        is_unregistered = ledger.is_empty and output_path.is_file()
        if is_unregistered and is_subset_of(output_path, lines, partial(_is_erased, erased=erased)):
            ledger.assume_unedited(output_path)
        register_output(output_path, "judgements", _list_identifiers(kept), extend=True)
        write_results(output_path, lines, ledger)
        register_output(output_path, "judgements", _list_identifiers(kept))
        journal.unlink()
        unregister_output(journal)
    failed_count = sum(bool(pair.error) for pair in kept)
    return RowCounts(len(kept) - failed_count, failed_count)


class _Pair(NamedTuple):
    row: Row
    identity: RowIdentity
    lines: list[Line]
    error: str


def _list_identifiers(pairs: Sequence[_Pair]) -> list[str]:
    identities = (pair.identity for pair in pairs)
    return [value for item in identities for value in (*item.patient_ids, *item.source_keys)]


def _parse_pairs(rows: Sequence[Row]) -> Job[list[_Pair]]:
    """Parse `rows`, except erased patients'. Raises `InputError` if none can be judged."""
    pairs, erased = [], ErasedPatients()
    for row in rows:
        notices: list[Skipped] = []
        try:
            lines, error = _parse_row(row.hide_path(), notices.append), ""
        except InputError as failure:
            lines, error = [], str(failure)
        if _is_erased(identity := _read_identity(row, lines), erased):
            yield Skipped(row.label, f"{ERASED_REASON} {REINSTATE_HINT}")
        else:
            pairs.append(_Pair(row, identity, lines, error))
            yield from (Skipped(f"{row.label}, {item.item}", item.reason) for item in notices)
    if not pairs:
        raise InputError(f"Every row of {rows[0].path} is an erased patient's. {REINSTATE_HINT}")
    if all(pair.error for pair in pairs):
        _parse_row(pairs[0].row, lambda event: None)  # raises again, naming the file
    return pairs


def _judge_rows(pairs: Sequence[_Pair], journal: Path, judge: Judge) -> Job[dict[int, Any]]:
    """Return the result of each of `pairs` by row number, reusing and extending `journal`."""
    stored, results = read_journal(journal), {}
    for count, (row, identity, lines, error) in enumerate(pairs):
        yield Progress("Judging", count, len(pairs))
        if error:
            results[row.number] = {**identity.format_fields(), "error": error}
            yield Skipped(row.label, error)
            continue
        if (key := _hash_row(row, identity, judge)) not in stored:
            judgement = judge.judge(lines, row.get_text("note"), row.get_text("reference"))
            stored[key] = {**identity.format_fields(), **judgement.model_dump(mode="json")}
            append_to_journal(journal, key, stored[key])
        results[row.number] = stored[key]
    yield Progress("Judging", len(pairs), len(pairs))
    return results
