"""Reading and validating the user's table, and the text and CHAT files that it names."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Literal, get_args

from locum.cognition.chat import read_chat
from locum.cognition.lexicon import load_lexicon
from locum.cognition.options import ImportOptions
from locum.cognition.patient_columns import ID_HEADINGS, MIN_PATIENTS, find_rival_id_columns
from locum.cognition.scales import Scale
from locum.errors import InputError
from locum.records.narrative import Language, Narrative
from locum.storage.audio_io import AUDIO_SUFFIXES
from locum.storage.cells import is_file_name, normalize_unicode
from locum.storage.documents import DOCUMENT_SUFFIXES, read_document
from locum.storage.patient_ids import PatientIdResolver, normalize_patient_id
from locum.storage.table_row import Row
from locum.storage.tables import build_ambiguity_error, read_table
from locum.study.file_lookup import FileResolver
from locum.study.transcript_cells import ends_sentence, is_missing_text, require_named_file
from locum.text.language_id import identify_other_language, is_clearly_english

MAX_ROWS = 2000
MAX_CHARACTERS = 20_000
HEADINGS = {
    "id": ID_HEADINGS,
    "score": ("score",),
    "spoken": ("spoken", "transcript", "speech", "audio"),
    "written": ("written",),
}
FALLBACK_HEADINGS = ("audio",)
"""A transcript and its recording are the same speech, so a table with both is not ambiguous."""
_COLUMN_OPTION = '--{name}-column "{heading}"'
_SOURCES: dict[str, Literal["text", "chat", "audio"]] = {
    **dict.fromkeys(DOCUMENT_SUFFIXES, "text"),
    ".cha": "chat",
    **dict.fromkeys(AUDIO_SUFFIXES, "audio"),
}
_WRITTEN_SUFFIX = ".written"
_PLAIN_SUFFIXES = (".txt", ".cha")
_MAX_NOTE_BYTES, _MAX_NOTE_WORDS = 30, 3


@dataclass(frozen=True)
class ManifestEntry:
    """One row, with its `location` for error messages."""

    location: str
    narrative: Narrative
    """Its `spoken` is empty while it has a `recording` to be transcribed."""
    recording: Path | None


def read_manifest(
    table: Path, options: ImportOptions, scale: Scale | None, resolver: PatientIdResolver
) -> list[ManifestEntry]:
    """Read `table`, or raise `InputError`. Without a `scale`, read only IDs and speech."""
    required = ["id", *["score"] * bool(scale), *["spoken"] * (not options.files)]
    custom = {name: getattr(options, f"{name}_column") for name in HEADINGS}
    headings = HEADINGS | {name: heading for name, heading in custom.items() if heading is not None}
    columns = (*HEADINGS, "transcriber") if scale else ("id", "spoken", "transcriber")
    optional = [name for name in columns if name not in required]
    rows = read_table(
        table,
        required,
        optional,
        headings,
        options.sheet,
        _COLUMN_OPTION,
        fallback_headings=FALLBACK_HEADINGS,
    )
    if len(rows) > MAX_ROWS:
        raise InputError(f"{table} has {len(rows)} rows, more than the limit of {MAX_ROWS}.")
    if options.id_column is None:
        _require_one_id_column(table, rows)
    # One patient under two spellings would be both held out and trained on.
    for row in rows:
        row.values["id"] = resolver.resolve_id(_parse_id(row))
    return _parse_rows(rows, _RowFiles(table.parent, options.files, rows), scale)


def _require_one_id_column(table: Path, rows: Sequence[Row]) -> None:
    headings = dict.fromkeys(heading for row in rows for heading in row.other_values)
    columns = {name: [row.other_values.get(name, "") for row in rows] for name in headings}
    if rivals := find_rival_id_columns([row["id"] for row in rows], columns):
        raise build_ambiguity_error(table, "id", [rows[0].headings["id"], *rivals], _COLUMN_OPTION)


def _parse_id(row: Row) -> str:
    text = row.get_required("id")
    # NA may be a patient's initials.
    is_missing = text != "NA" and (not row.get_id("id") or is_missing_text(text))
    if is_missing or not any(map(str.isalnum, text)):
        raise InputError(f'{row.location}: id "{text[:40]}" names no patient: fill in the ID.')
    return text


def read_unscored_entries(
    source: Path, options: ImportOptions, resolver: PatientIdResolver
) -> list[ManifestEntry]:
    """Read the speech in `source`: a table, or a transcript or recording named by patient ID."""
    if source.suffix.lower() not in _SOURCES:
        return read_manifest(source, options, None, resolver)
    patient = resolver.resolve_id(source.stem)
    rows = [Row(source, 1, {"id": patient, "spoken": source.name, "transcriber": ""})]
    return _parse_rows(rows, _RowFiles(source.parent, None, rows), None)


def _parse_rows(rows: list[Row], files: "_RowFiles", scale: Scale | None) -> list[ManifestEntry]:
    entries, occurrences = [], Counter[bytes]()
    for row in rows:
        score = _parse_score(row, scale) if scale else 0
        file = files.find_spoken_file(row)
        source = _SOURCES[file.suffix.lower()] if file else "text"
        recording = file if source == "audio" else None
        spoken = "" if recording else _read_cell(row, "spoken", file)
        file = files.find_written_file(row) if scale else None
        has_written = scale and (file or _get_cell(row, "written"))
        written = _read_cell(row, "written", file) if has_written else ""
        identity = repr((row["id"], _hash_file(recording) if recording else spoken)).encode()
        occurrences[identity] += 1
        narrative = Narrative(
            id=hashlib.blake2s(identity + b"%d" % occurrences[identity], digest_size=8).hexdigest(),
            patients=(row["id"],),
            score=score,
            spoken=spoken,
            written=written,
            source=source,
            transcriber=row.get_text("transcriber"),
        )
        entries.append(ManifestEntry(row.location, narrative, recording))
    _reject_notes(entries)
    return entries


def _reject_notes(entries: Sequence[ManifestEntry]) -> None:
    """Among narratives, a few words that are no sentence are a note, such as "refused"."""
    for column in ("spoken", "written"):
        texts = [(e.location, text) for e in entries if (text := getattr(e.narrative, column))]
        median_size = median([len(text.encode()) for _, text in texts] or [0])
        for location, text in texts:
            is_short = len(text.encode()) <= min(_MAX_NOTE_BYTES, median_size / 3)
            if is_short and len(text.split()) <= _MAX_NOTE_WORDS and not ends_sentence(text):
                raise InputError(
                    f'{location}: {column} "{text}" reads as a note, not a narrative: replace it, '
                    "or end it with a full stop if these are the patient's words."
                )


def validate_cohort(narratives: Sequence[Narrative], source: Path) -> None:
    """Raise `InputError`, naming `source`, if `narratives` have too few patients or one score."""
    if (count := len({narrative.patient for narrative in narratives})) < MIN_PATIENTS:
        patients = f"{count} patient{'s' * (count != 1)}"
        raise InputError(f"{source} has only {patients}: a study needs at least {MIN_PATIENTS}.")
    if len({narrative.score for narrative in narratives}) == 1:
        reason = f"every score is {narratives[0].score:g}, so there is nothing to predict"
        raise InputError(f"{source} has a single class: {reason}.")


def resolve_language(entries: Sequence[ManifestEntry], requested: Language | None) -> Language:
    """Return `requested` or the majority language. Raise `InputError` for a text in another."""
    mismatches: dict[Language, list[str]] = {
        language: [
            f"{entry.location}: {column} is not in {load_lexicon(language).name}."
            for entry in entries
            for column in ("spoken", "written")
            if (text := getattr(entry.narrative, column))
            and not load_lexicon(language).matches_script(text)
        ]
        for language in ((requested,) if requested else get_args(Language))
    }
    language = min(mismatches, key=lambda language: len(mismatches[language]))
    if mismatches[language]:
        raise InputError(f"{mismatches[language][0]} A cohort is all English or all Japanese.")
    require_cohort_language(entries, [entry.narrative for entry in entries])
    return language


def identify_cohort_language(narratives: Sequence[Narrative]) -> str | None:
    """Return the ISO 639 code of `narratives` if most are in a Latin script but not English."""
    codes = Counter(identify_other_language(n.spoken) for n in narratives if n.spoken)
    return max(codes, key=codes.__getitem__, default=None)


def require_cohort_language(entries: Sequence[ManifestEntry], cohort: Sequence[Narrative]) -> None:
    """Raise `InputError` if one of `entries` is English and `cohort` is not, or the reverse.

    A model could learn the language instead of the score, and ASR drafts are in English.
    """
    expected = identify_cohort_language(cohort)
    for entry in entries:
        if expected and entry.recording:
            raise InputError(
                f'{entry.location}: the texts are in the language "{expected}", in which this '
                "recording cannot be transcribed: name a transcript instead."
            )
        for column in ("spoken", "written"):
            text = getattr(entry.narrative, column)
            actual = identify_other_language(text) or ("en" if is_clearly_english(text) else None)
            if actual and (actual == "en") != (expected is None):
                raise InputError(
                    f'{entry.location}: {column} is in the language "{actual}", and the cohort is '
                    f'in "{expected or "en"}": translate it, or delete the row.'
                )


def _parse_score(row: Row, scale: Scale) -> float:
    low, high = scale.score_range
    if not low <= (score := row.parse_decimal("score")) <= high:
        raise InputError(
            f"{row.location}: score {score:g} is out of range: the {scale.name} runs from {low:g} "
            f"to {high:g}. Correct it, or choose another scale."
        )
    return score


def _get_cell(row: Row, column: str) -> str:
    text = row.get_text(column)
    return "" if is_missing_text(text) else text


def _read_cell(row: Row, column: str, file: Path | None) -> str:
    if file is None:
        text = row.get_required(column)
    else:
        text = read_chat(file) if file.suffix.lower() == ".cha" else read_document(file)
    text = normalize_unicode(text)
    if not any(map(str.isalpha, text)) or is_missing_text(text):
        raise InputError(
            f'{row.location}: {column} is empty of words ("{text[:40]}"): fill it in, or delete '
            "the row."
        )
    if len(text) > MAX_CHARACTERS:
        limit = f"{MAX_CHARACTERS} characters"
        raise InputError(f"{row.location}: {column} is longer than the limit of {limit}.")
    return text


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "blake2s").hexdigest()


class _RowFiles:
    """Finds a row's files by the name in its cell, or by its ID in `directory`."""

    def __init__(self, table_directory: Path, directory: Path | None, rows: list[Row]) -> None:
        if directory and not directory.is_dir():
            raise InputError(f"{directory} is not a folder.")
        self._directory, self._row_counts = directory, Counter(row["id"] for row in rows)
        cells = (row.values.get(column, "") for row in rows for column in ("spoken", "written"))
        resolver = FileResolver(table_directory, *filter(None, [directory]))
        self._named = resolver.resolve_paths(filter(is_file_name, cells))
        self._spoken = defaultdict[str, list[Path]](list)
        self._written: dict[str, Path] = {}
        for path in sorted(directory.iterdir(), key=_rank_file) if directory else ():
            suffix, stem = path.suffix.lower(), path.stem
            if suffix in DOCUMENT_SUFFIXES and stem.lower().endswith(_WRITTEN_SUFFIX):
                patient = stem[: -len(_WRITTEN_SUFFIX)]
                self._written.setdefault(normalize_patient_id(patient), path)
            elif suffix in _SOURCES:
                paths = self._spoken[normalize_patient_id(stem)]
                # A document beside a plain transcript is its original, or not a transcript.
                has_plain = paths and paths[0].suffix.lower() in _PLAIN_SUFFIXES
                if not has_plain or suffix in (*_PLAIN_SUFFIXES, *AUDIO_SUFFIXES):
                    paths.append(path)

    def find_spoken_file(self, row: Row) -> Path | None:
        if _get_cell(row, "spoken") or not self._directory:
            return self._find_named_file(row, "spoken", tuple(_SOURCES))
        paths = next(filter(None, map(self._spoken.get, _list_id_keys(row))), [])
        if len(paths) == 1 and self._row_counts[row["id"]] == 1:
            return paths[0]
        problem = f"spoken is empty, and no file in {self._directory} has its ID"
        if paths:
            problem = "its ID has several files or rows. Put the file's name under spoken"
        raise InputError(f"{row.location}: {problem}.")

    def find_written_file(self, row: Row) -> Path | None:
        if _get_cell(row, "written"):
            return self._find_named_file(row, "written", DOCUMENT_SUFFIXES)
        return next(filter(None, map(self._written.get, _list_id_keys(row))), None)

    def _find_named_file(self, row: Row, column: str, suffixes: tuple[str, ...]) -> Path | None:
        path = self._named.get(row[column])
        return path and require_named_file(path, suffixes, row.location, column)


def _rank_file(path: Path) -> tuple[bool, Path]:
    return path.suffix.lower() not in _PLAIN_SUFFIXES, path


def _list_id_keys(row: Row) -> list[str]:
    """A file may be named after the ID as Excel displays it, or after its number."""
    return [
        normalize_patient_id(row["id"]),
        normalize_patient_id(row.unformatted.get("id", row["id"])),
    ]
