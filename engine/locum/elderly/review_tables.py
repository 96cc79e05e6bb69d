"""The review tables `drafts.csv` and `rewrites.csv`: applying their edits, and updating them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from locum.elderly.directory import (
    DRAFT_COLUMNS,
    PARAPHRASE_COLUMNS,
    Study,
    TextItem,
    compute_item_key,
    compute_row_id,
)
from locum.elderly.editable_table import ROW_ID, load_table, update_table
from locum.elderly.review import REVIEWER, apply_decisions, correct_texts
from locum.errors import InputError
from locum.records.utterance import Paraphrase, Utterance
from locum.storage.cells import is_error, is_file_name, is_placeholder, normalize_unicode
from locum.storage.table_row import WORKBOOK_SUFFIXES, Row
from locum.storage.tables import read_table
from locum.text.normalization import extract_letters

_REQUIRED_COLUMNS = ("id", "text", "keep")
_KEEP_VALUES = {
    **dict.fromkeys(("yes", "y", "x", "ok", "true", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}


@dataclass(frozen=True)
class ReviewResult:
    """Rows applied, rows skipped because their item has changed, and items left to review."""

    changed_count: int
    stale_count: int
    row_count: int


def review_drafts(
    directory: Path, table: Path | None = None, sheet: str | None = None
) -> ReviewResult:
    """Apply the edits in `drafts.csv` and in `sheet` of its copy `table`, and update `drafts.csv`.

    It then lists the remaining drafts, and the other rows in which the user has written notes.
    """
    study = Study(directory)
    study.load_utterances()  # raises before `lock` would create a study
    with study.acquire_lock():
        tables = _read_tables(study.drafts_table, DRAFT_COLUMNS, table, sheet)
        edits, stale_count = _collect_edits(study, tables, study.load_utterances())
        correct_texts(directory, {id: text if keep else None for id, (text, keep) in edits.items()})
        clips = {compute_item_key(clip): clip for clip in study.load_utterances()}
        drafts = {key: _format_clip(directory, clip) for key, clip in clips.items() if clip.draft}
        retired = _get_removed_cells(study) | {
            key: {"id": compute_row_id(clip), "text": clip.text, "keep": "yes"}
            for key, clip in clips.items()
        }
        update_table(study.drafts_table, DRAFT_COLUMNS, drafts, lambda r: r.item_key, retired.get)
    return ReviewResult(len(edits), stale_count, len(drafts))


def review_paraphrases(
    directory: Path, table: Path | None = None, sheet: str | None = None
) -> ReviewResult:
    """Like `review_drafts`, for `rewrites.csv`, which lists all paraphrases."""
    study = Study(directory)
    if not study.load_paraphrases():
        raise InputError(f"{directory} holds no rewrites: run `locum elderly rewrite` first.")
    with study.acquire_lock():
        path, paraphrases = study.paraphrases_table, study.load_paraphrases()
        tables = _read_tables(path, PARAPHRASE_COLUMNS, table, sheet)
        decisions, stale_count = _collect_edits(study, tables, paraphrases)
        own_reasons = {"", REVIEWER, *(item.rejected for item in paraphrases)}
        user_reasons = {
            row["id"].partition("-")[0].lower(): row["reason"]
            for rows in tables
            for row in rows
            if row["reason"] not in own_reasons
        }
        apply_decisions(directory, decisions)
        items = {compute_item_key(item): item for item in study.load_paraphrases()}
        rows = {key: _format_paraphrase(item, user_reasons.get(key)) for key, item in items.items()}
        retired = _get_removed_cells(study)
        update_table(path, PARAPHRASE_COLUMNS, rows, lambda row: row.item_key, retired.get)
    return ReviewResult(len(decisions), stale_count, len(rows))


def _format_clip(directory: Path, clip: Utterance) -> tuple[str, ...]:
    return compute_row_id(clip), str((directory / clip.audio).resolve()), clip.split, clip.text, ""


def _format_paraphrase(item: Paraphrase, reason: str | None) -> tuple[str, ...]:
    keep = "no" if item.rejected else "yes"
    return compute_row_id(item), item.original, item.topic, item.text, keep, reason or item.rejected


def _get_removed_cells(study: Study) -> dict[str, dict[str, str]]:
    return {key: {"keep": "no"} for removal in study.load_removals() for key in removal.rows}


def _read_tables(
    path: Path, columns: Sequence[str], copy: Path | None, sheet: str | None
) -> list[list[Row]]:
    """Read the study's table `path` also if there is a `copy`, as it is about to be replaced."""
    tables = [_read_rows(path, columns, None)] if load_table(path, columns).rows else []
    if copy and not (tables and copy.resolve() == path.resolve()):
        tables.append(_read_rows(copy, columns, sheet))
    return tables


def _read_rows(path: Path, columns: Sequence[str], sheet: str | None) -> list[Row]:
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        table = load_table(path, columns)
        if any(row.item_key for row in table.rows if row.number < table.header_number):
            raise InputError(
                f"{path}, row {table.header_number} is the header: move it back to the top."
            )
    return read_table(path, _REQUIRED_COLUMNS, ["reason"], sheets=[sheet] if sheet else [])


def _collect_edits(
    study: Study, tables: Sequence[Sequence[Row]], items: Sequence[TextItem]
) -> tuple[dict[str, tuple[str, bool]], int]:
    """Return `(text, keep)` by the ID of each edited item, and the number of stale rows."""
    by_row_id = {compute_row_id(item): item for item in items}
    removed_keys = _get_removed_cells(study).keys() - set(map(compute_item_key, items))
    edits: dict[str, tuple[str, bool]] = {}
    locations: dict[str, str] = {}
    stale_ids = set()
    for row in _iter_item_rows(tables):
        if (item := by_row_id.get(row_id := row["id"].lower())) is None:
            if row_id.partition("-")[0] not in removed_keys:
                stale_ids.add(row_id)
        elif edit := _parse_edit(row, item):
            if edits.setdefault(item.id, edit) != edit:
                raise InputError(
                    f"{locations[item.id]} and {row.location} change one item differently: "
                    "make them agree, or delete one."
                )
            locations[item.id] = row.location
    return edits, len(stale_ids)


def _iter_item_rows(tables: Sequence[Sequence[Row]]) -> Iterator[Row]:
    """Yield the rows that have an ID. One without ID, text and verdict is a user's remark."""
    for rows in tables:
        for row in rows:
            if ROW_ID.fullmatch(row["id"]):
                yield row
            elif row["text"] or row["keep"]:
                raise InputError(
                    f'{row.location}: id "{row["id"][:40]}" is not one that Locum wrote, so the '
                    "row cannot be used. Restore the ID, or delete the row."
                )


def _parse_edit(row: Row, item: TextItem) -> tuple[str, bool] | None:
    """Return the text and the verdict in `row`, or None if they leave `item` as it is."""
    if (value := row["keep"].casefold()) and value not in _KEEP_VALUES:
        raise InputError(f'{row.location}: keep "{value[:40]}" is not yes or no.')
    is_edited = not _is_saved_form(row["text"], item.text)
    verdict: bool | None = not item.rejected if isinstance(item, Paraphrase) else None
    if isinstance(item, Utterance) and not item.draft:
        verdict = True
    keep = _KEEP_VALUES.get(value, verdict)
    if not is_edited and keep == verdict:
        return None
    text = row["text"] if is_edited else item.text
    if keep is not False:
        _validate_text(row, text, item.text)
    return text, keep is not False


def _is_saved_form(cell: str, text: str) -> bool:
    """A spreadsheet saves "?" for each character that the file's encoding lacks."""
    cell, text = normalize_unicode(cell), normalize_unicode(text)
    return len(cell) == len(text) and all(
        new == old or (new == "?" and not old.isascii())
        for new, old in zip(cell, text, strict=True)
    )


def _validate_text(row: Row, text: str, old_text: str) -> None:
    lost_letters = {
        char for char in set(old_text) - set(text) if char.isalpha() and ord(char) > 255
    }
    if lost_letters and text.count("?") > old_text.count("?") and text.isascii():
        raise InputError(
            f'{row.location}: text has "?" in place of letters: type them again, and save the '
            "table as CSV UTF-8."
        )
    is_marker = text != old_text and (is_error(text) or is_placeholder(text) or is_file_name(text))
    if is_marker or not extract_letters(text):
        raise InputError(
            f'{row.location}: text "{text[:40]}" has no spoken words. Write what is said, or to '
            'leave it out, write "no" under keep.'
        )
