"""The body text of an RTF document, as it reads with all tracked changes accepted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from striprtf import striprtf

from locum.errors import InputError
from locum.storage.encoding import decode_text
from locum.storage.files import validate_size
from locum.storage.typography import convert_superscript, convert_symbol_font

_TOKEN = re.compile(r"(?:\\\*\s*)?\\([a-zA-Z]+)(-?\d+)? ?|\\.|[{}]|[^\\{}]+", re.S)
_SYMBOL_FIELD = re.compile(r'\{\\field\b[^}]{0,300}?SYMBOL +(\d{1,3}) +\\\\f +"([^"]+)"')
_HEX_DATA = re.compile(r"\b[0-9a-fA-F]{64,}\b")
"""Pictures and embedded objects, which striprtf would skip one character at a time."""
_OMITTING_WORDS = ("deleted", "v", "strike", "striked")
_REPLACED_WORDS = {"cell": "\\tab ", "nestcell": "\\tab ", "pntext": "", "footnote": " ("}
_MARK = "\ufdd0"
"""A noncharacter, which delimits the format names that pass through striprtf as text."""


class _Format(NamedTuple):
    font: str = ""
    is_raised: bool = False
    omitted_by: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return "omitted" if self.omitted_by else "raised" if self.is_raised else self.font


def extract_rtf_text(data: bytes, source: object, max_characters: int) -> str:
    """Return the text of the RTF file `data`.

    Raises `InputError`, naming `source`, if it is unreadable or far longer than `max_characters`.
    """
    # Pictures may be binary, and WordPad ends the file with a null byte.
    without_pictures = striprtf.remove_pict_groups(data.rstrip(b"\0").decode("latin-1"))
    rtf = _HEX_DATA.sub("", decode_text(without_pictures.encode("latin-1"), source))
    validate_size(rtf.count(" ") - rtf.count("\\"), max_characters, source)  # the spaces in text
    try:
        rtf = _SYMBOL_FIELD.sub(_expand_symbol_field, rtf)
        text = striprtf.rtf_to_text("".join(_mark_formats(rtf)))
        text.encode()  # fails on half of a surrogate pair
    except (ValueError, LookupError):
        raise InputError(f"{source} is damaged: open it and save it as .docx.") from None
    parts = ["", *text.split(_MARK)]
    return "".join(map(_apply_format, parts[::2], parts[1::2]))


def _expand_symbol_field(field: re.Match[str]) -> str:
    """Word stores an inserted symbol as a field instruction, with an empty result."""
    return f"{{\\uc0\\u{ord(convert_symbol_font(chr(int(field[1])), field[2]))} }}{field[0]}"


def _mark_formats(rtf: str) -> Iterator[str]:
    """Yield the tokens of `rtf`, and a format's name wherever it changes: striprtf ignores formats.

    Raises `ValueError` if `rtf` is truncated.
    """
    fonts = {
        number: name[0]
        for number, charset, entry in striprtf.font_table_entries(striprtf.font_table_group(rtf))
        if charset == "2" and (name := re.search(r"(Symbol|Wingdings)$", entry))
    }
    current = _Format()
    enclosing: list[_Format] = []
    footnote_depth = 0
    for token in _TOKEN.finditer(rtf):
        word, previous = token[1], current
        if token[0] == "{":
            enclosing.append(current)
        elif token[0] == "}":
            if len(enclosing) == footnote_depth:
                footnote_depth = 0
                yield ")"
            current = enclosing.pop()
        elif word == "footnote":
            footnote_depth, current = len(enclosing), _Format(omitted_by=current.omitted_by)
        elif word:
            current = _update_format(current, word, token[2], fonts)
        yield _REPLACED_WORDS.get(word, token[0])
        if not enclosing and token[0] == "}":
            return
        if current.name != previous.name:
            yield f"{_MARK}{current.name}{_MARK}"
    raise ValueError("a group is not closed")


def _update_format(
    current: _Format, word: str, argument: str | None, fonts: dict[str, str]
) -> _Format:
    if word == "plain":
        return _Format()
    if word == "f":
        return current._replace(font=fonts.get(argument or "", ""))
    if word in ("super", "sub", "nosupersub", "up"):
        return current._replace(is_raised=word in ("super", "up") and argument != "0")
    if word in _OMITTING_WORDS:
        words = current.omitted_by - {word} if argument == "0" else current.omitted_by | {word}
        return current._replace(omitted_by=words)
    return current


def _apply_format(name: str, text: str) -> str:
    if name == "omitted":
        return "\n" * ("\n" in text)
    return convert_superscript(text) if name == "raised" else convert_symbol_font(text, name)
