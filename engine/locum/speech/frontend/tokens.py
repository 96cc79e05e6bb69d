"""Normalization and tokenization of English text, and the context of a token."""

import re
import unicodedata
from bisect import bisect_left
from typing import NamedTuple

from locum.speech.frontend.wording import load_notation, load_wording

SENTENCE_ENDS = (".", "?", "!")
DASHES = frozenset("-–—−")
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"

_CONTEXT_TOKENS = 16
_TOKEN = re.compile(rf"\d+|[{SUPERSCRIPTS}]+|[^\W\d_]{{1,40}}|\S")
# NFKC would turn 10⁵ into 105, and a thousands separator into an ordinary space.
_PRESERVED = re.compile(rf"((?<=\d)[{SUPERSCRIPTS}]+|(?<=\d)[\xa0\u2009\u202f](?=\d{{3}}(?!\d)))")
_COMMON_FRACTION = re.compile(r"(?<!\d)(?=1⁄[234]|2⁄3|3⁄4)(\d)⁄(\d)(?!\d)")
_BEFORE_NFKC = [
    (rf"(?<=\d)(?=[¼-¾⅐-⅞]|[{SUPERSCRIPTS}]{{1,2}}⁄)", " "),
    (r"(?<=[¼-¾⅐-⅞])(?=\d)", " "),
    ("[º˚]", "°"),
    ("[\u00ad\u200b\u2060\ufeff](?=\\d)", ""),
]
_AFTER_NFKC = [
    ("∕", "/"),
    ("∶", ":"),
    (r"(?<![^\W\d_])[‐‒]|[‐‒](?![^\W\d_])", "-"),
    (r"\s{2,}|[^\S \xa0\u2009\u202f]", " "),
    (r"<([a-z]\w*)>(?=[^<]*</\1>)|</\w+>", ""),  # <UNSURE>kept</UNSURE>
    (r"[‘’`]", "'"),
    (r"(?<=\w) (n't|'(?:s|m|re|ve|ll|d))\b", r"\1"),  # tokenized text: "do n't"
    (r"\b(gon|wan|got) ((?<=n )na|(?<=t )ta)\b", r"\1\2"),
    (r"\b([ap]) ?\. ?m\b", r"\1.m"),
]


class Reading(NamedTuple):
    """The spoken form of the tokens from `start` up to `end`. A comma in it is a pause."""

    start: int
    end: int
    spoken: str
    is_operator: bool = False
    """Whether its written form includes the space before the next token, as "2 x " does."""


def normalize_characters(text: str) -> str:
    """Return `text` in Unicode's NFKC form, except where that would change a number."""
    for pattern, replacement in _BEFORE_NFKC:
        text = re.sub(pattern, replacement, text)
    parts = _PRESERVED.split(text)
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return _COMMON_FRACTION.sub(r"\1/\2", "".join(parts))


def _normalize_text(text: str) -> str:
    text = normalize_characters(text)
    for pattern, replacement in _AFTER_NFKC:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return text.strip()


class Tokens:
    """The runs of digits, runs of letters and single symbols of a text, with the tables.

    An index out of range gives an empty token, so that a parser can look ahead without checks.
    """

    def __init__(self, text: str) -> None:
        self.text = _normalize_text(text)
        self.wording, self.notation = load_wording(), load_notation()
        matches = list(_TOKEN.finditer(self.text))
        self._tokens = [match[0] for match in matches]
        self._offsets = [*(match.start() for match in matches), len(self.text)]

    def __len__(self) -> int:
        return len(self._tokens)

    def __getitem__(self, index: int) -> str:
        return self._tokens[index] if 0 <= index < len(self._tokens) else ""

    def get_space(self, index: int) -> str:
        """Return the white space before token `index`. The ends of the text count as a space."""
        if not 0 < index < len(self._tokens):
            return " "
        return self.text[self._offsets[index - 1] + len(self[index - 1]) : self._offsets[index]]

    def get_attached(self, index: int) -> str:
        """Return token `index` if no space precedes it, else an empty string."""
        return "" if self.get_space(index) else self[index]

    def get_attached_before(self, index: int) -> str:
        """Return the token before `index` if no space separates them, else an empty string."""
        return "" if self.get_space(index) else self[index - 1]

    def get_text(self, start: int, end: int) -> str:
        """Return the text from token `start` up to token `end`, with any trailing space."""
        start, end = (min(max(index, 0), len(self)) for index in (start, end))
        return self.text[self._offsets[start] : self._offsets[end]]

    def is_word_end(self, index: int) -> bool:
        """Whether no letter or digit is attached at `index`."""
        return not self.get_attached(index).isalnum()

    def match_pattern(self, pattern: re.Pattern[str], index: int) -> tuple[str, int] | None:
        """Match `pattern` at token `index`. Return the text and the index after it.

        A match that ends inside a token is rejected, because the rest would be lost.
        """
        if not self[index] or not (match := pattern.match(self.text, self._offsets[index])):
            return None
        end = bisect_left(self._offsets, match.end())
        return (match[0], end) if self.get_text(index, end).rstrip() == match[0] else None

    def list_words(self, index: int, step: int) -> list[str]:
        """Return the nearby lower-case words of the sentence, from token `index` on by `step`."""
        words = []
        for position in range(index, index + step * _CONTEXT_TOKENS, step):
            if self[position] in SENTENCE_ENDS and self.get_space(position + 1):
                break
            if self[position].isalpha():
                words.append(self[position].lower())
        return words

    def get_noun(self, index: int) -> str:
        """Return the word at `index`, after any hyphen, in lower case and without a plural s."""
        word = self[index + (self.get_attached(index) == "-")].lower()
        return word[:-2] if word.endswith(("ches", "sses")) else word.removesuffix("s")
