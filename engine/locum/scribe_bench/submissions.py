"""Reading a scribe's submission: a directory of documents named after the visits."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from locum.corpus.export.recordings import sanitize_name
from locum.corpus.folder import VISIT_FILE, has_visit, list_visit_directories, load_visit
from locum.errors import InputError
from locum.notes.markdown import note_markdown
from locum.storage.audio_io import AUDIO_SUFFIXES
from locum.storage.documents import DOCUMENT_SUFFIXES, read_document

SubmissionKind = Literal["notes", "transcripts"]
_Scribe = tuple[str, SubmissionKind, Path]

_MAX_BYTES = 200_000  # about three hours of speech
_FORMATTED_SUFFIXES = (".docx", ".rtf", ".pdf")
_READABLE_SUFFIXES = (*DOCUMENT_SUFFIXES, ".vtt", ".srt")


@dataclass(frozen=True)
class Submission:
    """A scribe's non-empty `texts` by visit, and the `unmatched` files that name no visit."""

    name: str
    kind: SubmissionKind
    texts: dict[str, str]
    unmatched: tuple[str, ...] = ()
    saw_answers: bool = False


def find_scribes(specs: Sequence[str], kind: SubmissionKind) -> list[_Scribe]:
    """Parse each `DIR` or `NAME=DIR` of `specs` into a name, a kind and a directory.

    A directory that holds `notes` or `transcripts`, as the baseline's does, stands for those.
    """
    scribes: list[_Scribe] = []
    kinds: tuple[SubmissionKind, ...] = ("notes", "transcripts")
    for spec in specs:
        name, _, location = ("", "", spec) if Path(spec).exists() else spec.partition("=")
        name, path = (name, Path(location)) if location else ("", Path(spec))
        if not path.is_dir():
            raise InputError(f"{path} is not a folder: give a folder of {kind} for each scribe.")
        resolved = path.resolve()
        name = name or (resolved.parent.name if resolved.name in kinds else resolved.name)
        nested = [(name, child, path / child) for child in kinds if (path / child).is_dir()]
        scribes += nested or [
            (name, "transcripts" if resolved.name == "transcripts" else kind, path)
        ]
    return scribes


def read_submission(
    name: str, kind: SubmissionKind, directory: Path, visits: Sequence[str]
) -> Submission:
    """Read the file of each of `visits` in `directory`. Raises `InputError` on ambiguous files."""
    if has_visit(directory) or any(directory.glob(f"*/{VISIT_FILE}")):
        return _read_corpus_notes(name, directory, visits)
    by_key = {_normalize_name(visit): visit for visit in visits}
    files = defaultdict[str, list[Path]](list)
    unmatched = []
    for path in sorted(directory.rglob("*")):
        relative = path.relative_to(directory)
        if not path.is_file() or any(part.startswith((".", "~$")) for part in relative.parts):
            continue
        if path.suffix.lower() in AUDIO_SUFFIXES:
            continue
        if visit := _match_visit(relative, by_key):
            files[visit].append(path)
        elif path.suffix.lower() in _READABLE_SUFFIXES:
            unmatched.append(relative.as_posix())
    if not files:
        raise InputError(f"No file in {directory} is named after a visit, such as {visits[0]}.txt.")
    chosen = {visit: _choose_file(visit, paths) for visit, paths in files.items()}
    texts = {visit: read_document(path, _MAX_BYTES).strip() for visit, path in chosen.items()}
    return Submission(name, kind, {v: text for v, text in texts.items() if text}, tuple(unmatched))


def _choose_file(visit: str, paths: list[Path]) -> Path:
    """Return the one readable file of `paths`, ignoring formatted copies of a plain text file."""
    readable = [path for path in paths if path.suffix.lower() in _READABLE_SUFFIXES]
    if not readable:  # it would otherwise be counted as the scribe's failure
        raise InputError(f"{paths[0]} cannot be read: save it as a .txt file, or as .docx or .pdf.")
    plain = [path for path in readable if path.suffix.lower() not in _FORMATTED_SUFFIXES]
    plain_stems = {path.with_suffix("") for path in plain}
    first, *others = plain + [p for p in readable if p.with_suffix("") not in plain_stems]
    if others:
        raise InputError(f"{first} and {others[0]} are both for {visit}: remove one.")
    return first


def _normalize_name(name: str) -> tuple[str, ...]:
    """Map "Visit_7" and "visit-00007" to the same key."""
    return tuple(part.lstrip("0") for part in re.findall(r"\d+|[^\W\d_]+", name.casefold()))


def _match_visit(path: Path, visits: dict[tuple[str, ...], str]) -> str | None:
    """The visit named in a path, as in `SOAP visit-00007.wav.txt` or `visit-00007/note.md`."""
    parts = _normalize_name(str(path))
    runs = (
        parts[start : start + size]
        for size in range(len(parts), 0, -1)
        for start in range(len(parts) - size, -1, -1)
    )
    return next((visits[run] for run in runs if run in visits), None)


def _read_corpus_notes(name: str, corpus: Path, visits: Sequence[str]) -> Submission:
    """The notes that Locum wrote for a corpus, from its text and planted facts."""
    requested = set(visits)
    loaded = ((sanitize_name(v.id), v) for v in map(load_visit, list_visit_directories(corpus)))
    texts = {key: note_markdown(visit) for key, visit in loaded if key in requested and visit.note}
    if not texts:
        raise InputError(f"The visits in {corpus} have no notes: `locum visits` writes them.")
    return Submission(name, "notes", texts, saw_answers=True)
