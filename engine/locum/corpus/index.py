"""An index of the visits in a corpus, which avoids reading every record on each listing.

Reading 10,000 records takes many seconds, so their summaries are cached in one file. It may be
deleted, and it holds nothing from a patient-derived visit.
"""

import os
from collections.abc import Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from locum.corpus import folder
from locum.errors import InputError, describe_error
from locum.storage.files import read_utf8, write_text

INDEX_FILE = ".listing.json"
_BATCH_SIZE = 200

FileStamp = tuple[int, int]
"""A record's modification time in nanoseconds, and its size in bytes."""


class VisitSummary(NamedTuple):
    """The index columns of one visit. They are stored by position, so their order is fixed."""

    stamp: FileStamp = (0, 0)
    error: str | None = None
    """Why the visit could not be generated or read. The fields below then have their defaults."""
    split: str | None = None
    case: str | None = None
    turn_count: int | None = None
    scripted_turn_count: int = 0
    fact_count: int = 0
    stated_fact_count: int = 0
    seconds: float | None = None
    error_rate: float | None = None
    flagged_turn_count: int = 0
    has_note: bool = False
    patient_derived: bool = False


Summaries = dict[str, VisitSummary]


class IndexEntry(NamedTuple):
    """A visit's directory name, review decision and cached summary."""

    name: str
    decision: folder.Decision | None
    summary: VisitSummary | None
    """None until `summarize_visits` has read the current record."""


def list_visits(corpus: Path) -> list[IndexEntry]:
    """Return the visits of `corpus` sorted by name, including those that failed to generate."""
    if folder.has_visit(corpus):
        raise InputError(f"{corpus} is one visit: open the folder that holds it.")
    cached, names = _read_cache(corpus), [entry.name for entry in os.scandir(corpus)]
    entries = {}
    for name in names:
        directory = f"{corpus}/{name}"
        if stamp := _read_stamp(directory):
            summary = cached.get(name)
            fresh = summary if summary and summary.stamp == stamp else None
            entries[name] = IndexEntry(name, folder.read_decision(directory), fresh)
    for file_name in (name for name in names if name.endswith(folder.FAILURE_SUFFIX)):
        with suppress(InputError):  # a running job may have just generated the visit
            name = file_name.removesuffix(folder.FAILURE_SUFFIX)
            summary = VisitSummary(error=read_utf8(corpus / file_name).strip())
            entries[name] = IndexEntry(name, folder.read_decision(corpus / name), summary)
    return [entries[name] for name in sorted(entries)]


def summarize_visits(corpus: Path, names: Sequence[str]) -> Generator[Summaries, None, None]:
    """Yield summaries of the visits `names` in `corpus` in batches, and cache them on exit."""
    cached = _read_cache(corpus)
    try:
        for start in range(0, len(names), _BATCH_SIZE):
            batch = {n: _summarize_visit(corpus / n) for n in names[start : start + _BATCH_SIZE]}
            cached |= batch
            yield batch
    finally:
        # An error message may quote the record.
        cacheable = {name: s for name, s in cached.items() if not (s.patient_derived or s.error)}
        with suppress(OSError):  # a read-only corpus is only slower to open
            if cacheable:
                text = TypeAdapter(Summaries).dump_json(cacheable).decode()
                write_text(corpus / INDEX_FILE, text)


def _summarize_visit(directory: Path) -> VisitSummary:
    stamp = _read_stamp(directory) or (0, 0)
    try:
        visit = folder.load_visit(directory)
    except InputError as error:
        return VisitSummary(stamp, describe_error(error))
    facts = visit.case.facts if visit.case else ()
    return VisitSummary(
        stamp,
        split=visit.split,
        case=visit.case.name if visit.case else None,
        turn_count=len(visit.turns),
        scripted_turn_count=sum(turn.source == "scripted" for turn in visit.turns),
        fact_count=len(facts),
        stated_fact_count=sum(fact.turn is not None for fact in facts),
        seconds=visit.audio.duration if visit.audio else None,
        error_rate=visit.hearing.finished_error_rate if visit.hearing else None,
        flagged_turn_count=len(visit.hearing.flagged) if visit.hearing else 0,
        has_note=visit.note is not None,
        patient_derived=visit.origin == "patient-derived",
    )


def _read_stamp(directory: Path | str) -> FileStamp | None:
    try:
        status = os.stat(f"{directory}/{folder.VISIT_FILE}")  # noqa: PTH116 - pathlib would double a listing's time
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _read_cache(corpus: Path) -> Summaries:
    try:
        return TypeAdapter(Summaries).validate_json((corpus / INDEX_FILE).read_bytes())
    except (OSError, ValidationError):
        return {}
