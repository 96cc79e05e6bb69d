"""The time span and channel of each row, in a table that lists a recording on several rows."""

from collections.abc import Sequence
from dataclasses import replace

from locum.elderly.ingest.entries import ManifestEntry
from locum.errors import InputError
from locum.storage.cells import normalize_heading
from locum.storage.table_row import Row

_HEADINGS = {
    "start": "start", "starttime": "start", "offset": "start",
    "end": "end", "endtime": "end", "duration": "duration", "channel": "channel",
}  # fmt: skip


def apply_spans(entries: Sequence[ManifestEntry], rows: Sequence[Row]) -> list[ManifestEntry]:
    """Return `entries`, each with the start, end or duration, and channel of its one of `rows`.

    A column counts only if it tells rows of one file apart: in a table of clips, it describes the
    recording that they were cut from. Raises `InputError` for an invalid time or channel.
    """
    rows = [replace(row, values=_extract_span_cells(row), unformatted={}) for row in rows]
    file_count = len({entry.path for entry in entries})
    has_times, has_channels = (
        len({(e.path, row[name]) for e, row in zip(entries, rows, strict=True)}) > file_count
        for name in ("start", "channel")
    )
    if has_times:
        entries = list(map(_apply_times, entries, rows))
    if has_channels:
        # Without a channel 0, the table may count from 1.
        has_zero = any(row["channel"] == "0" for row in rows)
        for row in rows:
            if row["channel"] and not (has_zero and row["channel"].isdecimal()):
                raise InputError(
                    f'{row.location}: channel "{row["channel"][:40]}" is ambiguous: number the '
                    "channels from 0, which is the left one."
                )
        entries = [
            replace(entry, channels=(int(row["channel"]),) if row["channel"] else ())
            for entry, row in zip(entries, rows, strict=True)
        ]
    return list(entries)


def _extract_span_cells(row: Row) -> dict[str, str]:
    cells = dict.fromkeys(_HEADINGS.values(), "")
    for heading, cell in row.other_values.items():
        if name := _HEADINGS.get(normalize_heading(heading)):
            cells[name] = cell
    return cells


def _apply_times(entry: ManifestEntry, row: Row) -> ManifestEntry:
    if not (row["start"] or row["end"]):
        return entry
    start = row.parse_decimal("start")
    if row["duration"] and not row["end"]:
        duration = row.parse_decimal("duration")
    else:
        duration = row.parse_decimal("end") - start
    if start == duration == 0 and not entry.text:
        return entry  # how `locum transcribe` lists a recording without speech
    if start < 0 or duration <= 0:
        raise InputError(
            f"{row.location}: start {start:g} to end {start + duration:g} is not a time span: "
            "give both in seconds from the beginning of the recording."
        )
    return replace(entry, start=start, duration=duration)
