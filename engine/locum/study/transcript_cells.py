"""Table cells that stand for a transcript without being one: status notes and file names."""

import re
import unicodedata
from pathlib import Path

from locum.errors import InputError
from locum.storage.cells import is_placeholder
from locum.study.file_lookup import is_file

_STATUS_WORDS = frozenset(
    """none missing unknown pending blank empty unavailable available applicable inaudible
    unintelligible untranscribed transcribed transcribe transcript transcription recorded recording
    audio file text data attached attachment error xxx 不明 未入力 未記入 미상""".split()  # noqa: SIM905
)
_FUNCTION_WORDS = frozenset("no not to be yet see same as awaiting needs found only".split())  # noqa: SIM905
_MAX_NOTE_LENGTH = 60
_SENTENCE_ENDS = (".", "?", "!", "…", "。")


def is_missing_text(text: str) -> bool:
    """Return whether `text` only says that there is no transcript: "N/A", "not transcribed".

    A status word with final punctuation, such as "None.", is speech.
    """
    if len(text := unicodedata.normalize("NFKC", text).strip()) > _MAX_NOTE_LENGTH:
        return False
    if is_placeholder(text) or is_placeholder(text.strip("()[]<>-. ")):
        return True
    words = set(re.findall(r"\w+", text.casefold())) - _FUNCTION_WORDS
    is_note = not ends_sentence(text) or "transcri" in text.casefold()
    return bool(words) and words <= _STATUS_WORDS and is_note


def ends_sentence(text: str) -> bool:
    """Return whether `text` ends in the punctuation of a sentence."""
    return unicodedata.normalize("NFKC", text).rstrip("\"'’”」").endswith(_SENTENCE_ENDS)


def require_named_file(path: Path, suffixes: tuple[str, ...], location: str, column: str) -> Path:
    """Return `path`, which the cell of `column` at `location` names.

    Raises `InputError` unless it exists and has one of `suffixes`.
    """
    if path.suffix.lower() not in suffixes:
        raise InputError(
            f"{location}: {column} names a kind of file that cannot be read ({path.name[-60:]}): "
            f"write the text itself, or name a file that ends in {', '.join(suffixes)}."
        )
    if not is_file(path):
        raise InputError(f"{location}: there is no file {path}.")
    return path
