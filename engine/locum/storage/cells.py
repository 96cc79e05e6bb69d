"""The text of a table's cell: its normalization and escaping, and values that are not data."""

import re
import unicodedata
from pathlib import PureWindowsPath

from locum.storage.audio_io import AUDIO_SUFFIXES

MAX_PATH_LENGTH = 260
_ERROR = re.compile(
    r"#[^\W\d][^\sa-z]*[!?]|#¡\S+!|#¿\S+\?|#{3,}|#GETTING_DATA|Err:\d{3}"  # in any locale
    r"|=[A-Z][A-Z.]*\(.*\)|=(\S+!)?\$?[A-Z]{1,3}\$?\d+"  # a formula that was saved as text
)
_NOT_AVAILABLE = re.compile(r"#(N/[ABD]|N/?V|N\.D\.?|N/A N/A)")
"""The error value of a lookup without a match, in the common locales."""
_PLACEHOLDER = re.compile(
    r"(?i:n/a|n\.a\.?|n\\a|null|<na>|<null>|\\n|tb[acd]|todo|undefined)|NA|na|NaN|nan|NaT"
)
"""Markers that nobody says. The letter case tells `NA` and `nan` from the names Na and Nan."""
_FILE_SUFFIXES = frozenset(
    (
        *AUDIO_SUFFIXES,
        *(".txt", ".text", ".md", ".doc", ".docx", ".docm", ".odt", ".pages", ".rtf", ".pdf"),
        *(".cha", ".lab", ".eaf", ".trs", ".textgrid", ".srt", ".vtt", ".wpd", ".wps"),
        *(".csv", ".tsv", ".xls", ".xlsx", ".json", ".xml", ".htm", ".html", ".zip"),
        *(".png", ".jpg", ".jpeg", ".tif", ".tiff", ".heic"),
    )
)
_PATH = re.compile(r"[A-Za-z]:[\\/].*|\\\\.+|[a-z]+://\S+|\.{0,2}/[!-~]+")
_NAME_WITH_SUFFIX = re.compile(r"(?=.*[\d_/\\])\S+\.[A-Za-z][A-Za-z\d]{1,7}")
_MAX_HEADING_LENGTH = 200
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
"""How exports to CSV protect leading zeros: ="007"."""


def is_error(text: str) -> bool:
    """Return whether `text` is a spreadsheet's error value, such as #REF!, or a bare formula."""
    return bool(_ERROR.fullmatch(text) or _NOT_AVAILABLE.fullmatch(text))


def is_placeholder(text: str) -> bool:
    """Return whether `text` is a marker for a missing value, such as N/A, NULL or #N/A."""
    text = unicodedata.normalize("NFKC", text).strip()
    return bool(_PLACEHOLDER.fullmatch(text) or _NOT_AVAILABLE.fullmatch(text.upper()))


def is_file_name(text: str) -> bool:
    """Return whether `text`, which may be in quotes, is a file name, a path or a URL."""
    name = text.strip("\"' ")
    if len(name) > MAX_PATH_LENGTH or "\n" in name:
        return False
    if PureWindowsPath(name).suffix.lower() in _FILE_SUFFIXES or _PATH.fullmatch(name):
        return True
    return bool(_NAME_WITH_SUFFIX.fullmatch(name))


def normalize_unicode(text: str) -> str:
    """Apply NFC to `text` and collapse whitespace. Not for file names, which must stay exact."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def normalize_heading(cell: str) -> str:
    """Return a key for the heading `cell` that ignores letter case and word separators."""
    name = unicodedata.normalize("NFKC", unescape_formula(cell[:_MAX_HEADING_LENGTH]))
    return re.sub(r"[\s_.-]+", "", name.strip(' \t\ufeff\u200b"').casefold()) or name.strip()


def clean_cell(cell: str) -> str:
    """Return the trimmed text that a spreadsheet shows for the stored `cell`."""
    match = _TEXT_FORMULA.fullmatch(cell)
    return (match[1] if match else unescape_formula(cell)).strip()


def escape_formula(value: object) -> object:
    """Prefix an apostrophe to `value` if it is text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def unescape_formula(cell: str) -> str:
    """Remove the apostrophe that `escape_formula` adds to `cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
