"""Reading of a table, a JSON manifest or a directory tree as one normalized list of recordings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from locum.elderly.ingest.entries import ManifestEntry, create_resolver, parse_entry, parse_split
from locum.elderly.ingest.json_manifests import JSON_SUFFIXES, read_json_manifest
from locum.elderly.ingest.table_spans import apply_spans
from locum.elderly.settings import MANIFEST_COLUMNS, ImportOptions, ReportOptions
from locum.errors import InputError
from locum.records.voice import Language
from locum.storage import tables
from locum.storage.audio_io import AUDIO_SUFFIXES
from locum.storage.cells import is_file_name
from locum.storage.documents import DOCUMENT_SUFFIXES, read_document
from locum.storage.files import read_text
from locum.storage.patient_ids import PatientIdResolver
from locum.storage.table_row import Row
from locum.storage.workspace import MARKER_FILE
from locum.study.file_lookup import FileResolver, is_file
from locum.study.transcript_cells import require_named_file
from locum.text.language_id import detect_language
from locum.text.normalization import extract_letters

_MANIFEST_PATTERNS = (
    rf"(manifest|metadata)({'|'.join(map(re.escape, tables.TABLE_SUFFIXES))})",
    r"validated\.tsv",
    r"(train|dev|val|valid|validation|test)\.[ct]sv",
    r".*cuts.*\.jsonl(\.gz)?",
    r".*supervisions.*\.jsonl(\.gz)?",
    r"(.*manifest.*|train|dev|val|test)\.jsonl?",
)
_TRANSCRIPT_SUFFIXES = (*DOCUMENT_SUFFIXES, ".lab")
_COMMON_VOICE_COLUMNS = {"path": "path", "text": "sentence", "speaker": "client_id"}
_UNIT = re.compile(
    r"(?i)|[-–]|\(.*\)|\[.*\]|(in )?(years?|yrs?)|[fm] ?/ ?[fm]|train ?/.*"
    r"|(file ?)?(name|path)|file|wav|text|string|words|id|code|number|integer"
)


def read_entries(
    source: Path, options: ImportOptions, flag_prefix: str = "--"
) -> list[ManifestEntry]:
    """List the recordings of the manifest or directory `source`, raising InputError if invalid.

    Its message names the options `column` and `sheet` with `flag_prefix`.
    """
    if not source.exists():
        raise InputError(f"There is no file or folder {source}.")
    if source.suffix.lower() in AUDIO_SUFFIXES:
        raise InputError(f"{source} is one recording: give the folder that holds them all.")
    manifests = find_manifests(source) if source.is_dir() else [source]
    if len(manifests) > 1 and re.fullmatch(_MANIFEST_PATTERNS[0], manifests[0].name, re.I):
        names = " and ".join(path.name for path in manifests)
        raise InputError(f"{source} holds {names}: give the one to read instead of the folder.")
    entries = [] if manifests else _read_directory(source)
    for path in manifests:
        # Each of several manifests is a split: `cuts_train.jsonl.gz`, `test.tsv`.
        words = re.split(r"[\W_]", path.name) if len(manifests) > 1 else []
        split = next(filter(None, map(parse_split, words)), None)
        for entry in _read_manifest(path, options, flag_prefix):
            row = f"{split} {entry.row}" if split else entry.row
            entries.append(replace(entry, row=row, split=entry.split or split))
    if not entries:
        raise InputError(f"{source} holds no recordings.")
    entries = _merge_speaker_metadata(entries, (options.speaker or "").strip())
    # Many corpora are in upper case, which Whisper would learn and TTS would spell out.
    if any(character.islower() for entry in entries for character in entry.text):
        return entries
    return [replace(entry, text=_to_sentence_case(entry.text)) for entry in entries]


def read_general_speech(
    options: ReportOptions, language: Language | None = None
) -> list[ManifestEntry]:
    """Read the transcribed entries of `options.general`. Raises InputError unless in `language`."""
    if (manifest := options.general) is None:
        return []
    # Only paths and texts are scored, so no other column can be ambiguous or invalid.
    unused = [f"{name}=" for name in MANIFEST_COLUMNS if name not in ("path", "text")]
    columns = ImportOptions(column=(*unused, *options.general_column), sheet=options.general_sheet)
    entries = [e for e in read_entries(manifest, columns, "--general-") if extract_letters(e.text)]
    if not any(is_file(entry.path) for entry in entries):
        raise InputError(f"{manifest} lists no recording that is there and has a transcript.")
    if language and detect_language(" ".join(entry.text for entry in entries)) != language:
        raise InputError(f'{manifest} is not in the study\'s language, "{language}".')
    return entries


def find_manifests(directory: Path) -> list[Path]:
    """Return the files in `directory` that match the first manifest name pattern with a match."""
    paths = sorted(path for path in directory.iterdir() if not path.name.startswith("."))
    groups = ([p for p in paths if re.fullmatch(name, p.name, re.I)] for name in _MANIFEST_PATTERNS)
    return next(filter(None, groups), [])


def _read_manifest(path: Path, options: ImportOptions, flag_prefix: str) -> list[ManifestEntry]:
    entries: Iterable[ManifestEntry]
    if path.name.lower().endswith(JSON_SUFFIXES):
        entries = read_json_manifest(path)
    elif path.suffix.lower() == ".tsv" and read_text(path).startswith("client_id\tpath\t"):
        entries = list(_read_common_voice(path))
    else:
        entries = _read_table_manifest(path, _read_rows(path, options, flag_prefix))
    moved = create_resolver(path).relocate_paths(entry.path for entry in entries)
    return [replace(entry, path=moved.get(entry.path, entry.path)) for entry in entries]


def _read_table_manifest(path: Path, rows: list[Row]) -> list[ManifestEntry]:
    # A missing file must not be replaced by one of the same name in the working directory.
    resolver = FileResolver(path.parent, path.parent / "clips")
    if not any(is_file(resolver.resolve_path(row["path"])) for row in rows):
        resolver = create_resolver(path)
    # Every cell of a row of units must match, so that a missing recording is still reported.
    has_units = all(map(_UNIT.fullmatch, rows[0].values.values()))
    if has_units and not is_file(resolver.resolve_path(rows[0]["path"])):
        del rows[0]
    transcripts = resolver.resolve_paths(filter(is_file_name, (row["text"] for row in rows)))
    entries = []
    for row in rows:
        text = row.get_text("text")
        if file := transcripts.get(text):
            require_named_file(file, _TRANSCRIPT_SUFFIXES, row.location, "text")
            text = read_document(file)
        age = row.unformatted.get("age", row["age"])
        values = row.values | {"text": text, "speaker": row.get_id("speaker"), "age": age}
        entries.append(parse_entry(path, row.label, resolver.resolve_path(row["path"]), values))
    return apply_spans(entries, rows)


def _read_rows(path: Path, options: ImportOptions, flag_prefix: str) -> list[Row]:
    headings = options.get_headings()
    # If text were optional, an unknown heading would replace every transcript with an ASR draft.
    required = ["path", "text"] if headings["text"] else ["path"]
    optional = [name for name in MANIFEST_COLUMNS if name not in required]
    flag, sheet_flag = f"{flag_prefix}column", f"{flag_prefix}sheet"
    column_option = flag + ' "{name}={heading}"'
    try:
        return tables.read_table(
            path,
            required,
            optional,
            headings,
            options.sheet,
            column_option,
            sheet_option=sheet_flag,
        )
    except tables.MissingColumnError as error:
        raise InputError(
            f'{error} Name your own headings as in {flag} "path=Recording" {flag} "text=Words" '
            f'{flag} "speaker=Who", or give {flag} text= if there are no transcripts.'
        ) from None


def _read_common_voice(path: Path) -> Iterator[ManifestEntry]:
    """Split on tabs only: cells are never quoted, and sentences may have unbalanced quotes."""
    header, *lines = read_text(path).split("\n")
    resolver = create_resolver(path)
    for number, line in enumerate(lines, 2):
        if line.strip():
            cells = dict(zip(header.split("\t"), line.split("\t"), strict=False))
            values = {k: cells.get(_COMMON_VOICE_COLUMNS.get(k, k), "") for k in MANIFEST_COLUMNS}
            yield parse_entry(path, f"row {number}", resolver.resolve_path(values["path"]), values)


def _read_directory(directory: Path) -> list[ManifestEntry]:
    """Read `[SPLIT/]SPEAKER/.../NAME.wav`, each with an optional transcript `NAME.txt`."""
    studies = {marker.parent for marker in directory.rglob(MARKER_FILE)}
    entries: list[ManifestEntry] = []
    for path in sorted(directory.rglob("*")):
        *parents, _ = parts = path.relative_to(directory).parts
        is_hidden = any(part.startswith(".") for part in parts)
        if is_hidden or path.suffix.lower() not in AUDIO_SUFFIXES or studies & set(path.parents):
            continue
        transcripts = filter(Path.is_file, map(path.with_suffix, (".txt", ".TXT", ".lab")))
        values = {"text": next(map(read_document, transcripts), "")}
        if parents and parse_split(parents[0]):
            values["split"] = parents.pop(0)
        values["speaker"] = parents[0] if parents else ""
        entries.append(parse_entry(directory, f"file {len(entries) + 1}", path, values))
    return entries


def _merge_speaker_metadata(entries: Sequence[ManifestEntry], default: str) -> list[ManifestEntry]:
    """Unify each speaker's ID, and copy an age or gender given on one row to their other rows."""
    ids = PatientIdResolver()
    entries = [replace(item, speaker=ids.resolve_id(item.speaker or default)) for item in entries]
    known: dict[str, ManifestEntry] = {}
    for entry in entries:
        known[entry.speaker] = _fill_metadata(known.get(entry.speaker, entry), entry)
    return [_fill_metadata(item, known[item.speaker]) if item.speaker else item for item in entries]


def _fill_metadata(entry: ManifestEntry, other: ManifestEntry) -> ManifestEntry:
    age = other.age if entry.age is None else entry.age
    return replace(entry, age=age, gender=entry.gender or other.gender)


def _to_sentence_case(text: str) -> str:
    if not (text.isupper() and text.replace("’", "'").isascii()):
        return text
    text = re.sub(r"^\w|(?<=[.?!] )\w|\bi\b", lambda match: match[0].upper(), text.lower())
    return text + "." * text[-1].isalnum()
