"""One recording as a manifest lists it, and the parsing of its free-form metadata."""

import html
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from locum.errors import InputError
from locum.records.persona import Gender
from locum.records.utterance import Split
from locum.storage.cells import is_error, is_file_name, is_placeholder
from locum.study.file_lookup import FileResolver
from locum.study.transcript_cells import is_missing_text

_UNKNOWN = {"", "-", "?", "na", "n/a", "nan", "none", "null", "unknown", "不明", "미상"}
_DECADES = {
    "teens": 13, "twenties": 20, "thirties": 30, "forties": 40, "fifties": 50, "sixties": 60,
    "seventies": 70, "eighties": 80, "nineties": 90,
    "fourties": 40,  # Common Voice's spelling
}  # fmt: skip
_AGE_PATTERN = re.compile(
    r"(?:>=?|≥|over)? ?(\d{1,3})(?:[.,]\d+)? ?"
    r"(?:\+|'?s|[-–~] ?\d{1,3}|y|yo|y/o|yrs?|years?(?: old)?|歳|才|代|歳代|세|살|대)?"
)
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?e\+?0*[0-2]")
"""Scientific notation, which statistics programs use for any number: 7.8e+01."""
_BRACKETED = re.compile(r"\[[^\[\]]*\]|<[^<>]*>")
_TIMESTAMP = re.compile(r"\d+:\d\d[\d:.,]*")
_MARKUP = re.compile(r'\w="|^/|[a-z] ?/$')
_OPERAND = re.compile(r"[=\s]*[-−+$£€.]?\d")
_ENTITY = re.compile(r"&#?\w+;")
"""`html.unescape` alone also decodes some names without a semicolon: "tea&notes"."""
_GENDERS: dict[Gender, set[str]] = {
    "female": {"f", "w", "female", "woman", "female_feminine", "女", "女性", "여", "여성", "여자"},
    "male": {"m", "male", "man", "male_masculine", "男", "男性", "남", "남성", "남자"},
}
_SPLITS: dict[Split, set[str]] = {
    "train": {"train", "training"},
    "dev": {"dev", "development", "val", "valid", "validation"},
    "test": {"test", "testing", "eval", "evaluation"},
}


@dataclass(frozen=True)
class ManifestEntry:
    """A recording, or `duration` seconds of it from `start`. The fields' order is hashed."""

    row: str
    path: Path
    text: str = ""
    speaker: str = ""
    age: int | None = None
    gender: Gender | None = None
    split: Split | None = None
    start: float = 0
    duration: float | None = None
    channels: tuple[int, ...] = ()
    """The indices of the file's channels to mix, or empty for all."""
    rounded_duration: float | None = None
    """In seconds. Unlike `duration`, it shortens only a file that is clearly longer."""
    status_note: str = ""
    """A text such as "None" or "missing", which is the transcript only if the audio says it."""


def create_resolver(manifest: Path) -> FileResolver:
    """Search beside `manifest`, in Common Voice's `clips/`, and in lhotse's working directory."""
    return FileResolver(manifest.parent, manifest.parent / "clips", Path())


def parse_entry(manifest: Path, row: str, path: Path, values: Mapping[str, str]) -> ManifestEntry:
    """Parse the text, speaker, age, gender and split in `values` for the recording at `path`.

    Raises InputError, naming `manifest` and `row`, for an invalid age or split, and for a text
    or speaker that is an error value. A text that only says "no transcript" becomes "".
    """
    age, gender, split = (_normalize_cell(values.get(k, "")) for k in ("age", "gender", "split"))
    if (years := _parse_age(age)) is None and not _is_unknown(age):
        expected = 'a number of years or a band like "70s"'
        raise InputError(f'{manifest}, {row}: age "{age[:40]}" is not {expected}.')
    if split and not parse_split(split):
        raise InputError(f'{manifest}, {row}: split "{split[:40]}" is not train, dev or test.')
    text, speaker = (values.get(name, "").strip() for name in ("text", "speaker"))
    for name, value in (("text", text), ("speaker", speaker)):
        if is_error(value) and not is_placeholder(value):
            raise InputError(f'{manifest}, {row}: {name} "{value[:40]}" is a spreadsheet error.')
    if _is_recording_name(text, path):
        raise InputError(
            f'{manifest}, {row}: text "{text[-60:]}" names a file, and is no transcript: write '
            "what is said, or leave it empty."
        )
    text = _clean_transcript(text)
    is_missing = is_missing_text(text)
    return ManifestEntry(
        row,
        path,
        text="" if is_missing else text,
        status_note=text if is_missing and not is_placeholder(text) else "",
        speaker="" if _is_unknown(speaker) else speaker,
        age=years,
        gender=next((name for name, aliases in _GENDERS.items() if gender in aliases), None),
        split=parse_split(split),
    )


def parse_split(word: str) -> Split | None:
    """Return the split that `word` names in any letter case, or None."""
    return next((name for name, aliases in _SPLITS.items() if word.casefold() in aliases), None)


def _is_unknown(value: str) -> bool:
    return _normalize_cell(value) in _UNKNOWN or is_placeholder(value)


def _is_recording_name(text: str, path: Path) -> bool:
    """A word list may name its recordings after their words, so `path`'s stem can be the text."""
    if len(text.split()) != 1:
        return False
    is_code = "_" in text or (any(map(str.isdigit, text)) and not text.isdigit())
    return is_file_name(text) or (is_code and text.casefold() == path.stem.casefold())


def _clean_transcript(text: str) -> str:
    """Decode entities, and remove non-speech tags: [laughs], <noise>, [00:01:12]."""
    text = unicodedata.normalize("NFC", _ENTITY.sub(lambda match: html.unescape(match[0]), text))
    text = _BRACKETED.sub(lambda match: match[0] if _is_comparison(match) else " ", text)
    return " ".join(text.split())


def _is_comparison(match: re.Match[str]) -> bool:
    """Tell two comparison signs and the words between them from a tag.

    A sign has an operand after it, and the same spacing as the other sign. A tag's brackets mirror
    each other, and enclose a name, a time or a short description.
    """
    content = match[0][1:-1]
    if match[0][0] == "[" or _TIMESTAMP.fullmatch(content) or _MARKUP.search(content):
        return False
    before = match.string[max(match.start() - 1, 0) : match.start()]
    after = match.string[match.end() : match.end() + 8]
    has_operand = bool(_OPERAND.match(content))
    is_closed_tag = content[-1:].isalpha() and after[:1].isspace()
    if has_operand and _OPERAND.match(after) and not is_closed_tag:
        return True
    word_count = len(content.split())
    if content[-1:].isspace():
        return not content[0].isspace() or has_operand or word_count > 2
    return word_count > 1 and (before.isalnum() or has_operand) and after[:1].isalnum()


def _normalize_cell(value: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", value).casefold().split())


def _parse_age(age: str) -> int | None:
    if _EXPONENT.fullmatch(age):
        age = str(float(age.replace(",", ".")))
    match = _AGE_PATTERN.fullmatch(age)
    return int(match[1]) if match and int(match[1]) <= 120 else _DECADES.get(age)
