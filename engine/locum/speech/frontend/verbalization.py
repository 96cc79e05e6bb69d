"""English verbalization: from written text to spoken words, with stage directions separated.

Each token is read by the first reader that accepts it. Every run of digits is at least a number,
every run of letters a word, and every symbol has a name, so only punctuation is not spoken.
"""

import re
from dataclasses import dataclass, replace

from locum.speech.frontend.directions import BRACKETED, is_direction, is_opening_direction
from locum.speech.frontend.quantities import read_quantity
from locum.speech.frontend.symbols import read_symbol
from locum.speech.frontend.tokens import SENTENCE_ENDS, Reading, Tokens
from locum.speech.frontend.words import read_abbreviation, read_word

CUT_OFF, TRAILING_OFF = "-", "…"

_MARK = re.compile(r"\.{2,}|-+|[–—]|[.?!,;:]")


@dataclass(frozen=True)
class SpokenWord:
    """A word as it is spoken, and the `written` token that it was expanded from."""

    word: str
    written: str
    mark: str = ""
    """Trailing punctuation: empty, a comma, a sentence end, `CUT_OFF` or `TRAILING_OFF`."""


@dataclass(frozen=True)
class SpokenForm:
    """The spoken words and the stage directions of one text."""

    words: tuple[SpokenWord, ...]
    directions: tuple[tuple[str, int], ...]
    """Each stage direction, with the number of words that precede it."""

    @property
    def text(self) -> str:
        return " ".join(word.word + word.mark for word in self.words)


def verbalize_english(text: str) -> SpokenForm:
    """Expand the numerals, abbreviations and symbols of `text`, and extract its directions."""
    tokens = Tokens(text)
    words: list[SpokenWord] = []
    directions: list[tuple[str, int]] = []
    index, closing_index = 0, None
    while index < len(tokens):
        bracketed = None if tokens[index].isalnum() else tokens.match_pattern(BRACKETED, index)
        if bracketed and (
            is_direction(bracketed[0], previous_mark=words[-1].mark if words else ".")
            or (not words and is_opening_direction(bracketed[0], tokens[bracketed[1]]))
        ):
            directions.append((bracketed[0].strip("[]{}<>()*/ "), len(words)))
            _set_last_mark(words, ",")
            index = bracketed[1]
        elif (bracketed and tokens[index] == "<") or index == closing_index:
            closing_index = bracketed[1] - 1 if bracketed else None  # a pair is no comparison
            index += 1
        elif readings := _read_tokens(tokens, index):
            for reading in readings:
                _append_words(words, tokens, reading)
            index = readings[-1].end
        elif mark := tokens.match_pattern(_MARK, index):
            _set_last_mark(words, _classify_mark(tokens, index, mark[1]))
            index = mark[1]
        else:
            index += 1
    return SpokenForm(tuple(words), tuple(directions))


def _read_tokens(tokens: Tokens, index: int) -> list[Reading]:
    if abbreviation := read_abbreviation(tokens, index):
        return [abbreviation]
    if readings := read_quantity(tokens, index):
        return readings
    reading = read_symbol(tokens, index) or read_word(tokens, index)
    return [reading] if reading else []


def _append_words(words: list[SpokenWord], tokens: Tokens, reading: Reading) -> None:
    written = tokens.get_text(reading.start, reading.end)
    written = written if reading.is_operator else written.rstrip()
    for word in reading.spoken.split():
        if word == ",":
            _set_last_mark(words, ",")
        else:
            words.append(SpokenWord(word, written))
    # The last full stop of "p.r.n." can also end its sentence. That of "Dr." cannot.
    is_dotted = written.count(".") > 1 and written.endswith(".")
    if is_dotted and tokens.get_space(reading.end) and tokens[reading.end][:1].isupper():
        _set_last_mark(words, ".")


def _classify_mark(tokens: Tokens, start: int, end: int) -> str:
    mark = tokens.get_text(start, end).rstrip()
    if mark.startswith(".."):
        return TRAILING_OFF
    if mark[0] in "-–—":
        before, after = tokens.get_attached_before(start), tokens.get_text(end, end + 2)
        if mark == "-" and before[-1:].isalnum() and tokens.get_attached(end).isalnum():
            return ""  # COVID-19, 45-year-old
        after = tokens.get_space(end) + after
        return "," if not before and after[1:2].isalnum() else CUT_OFF
    return mark if mark in SENTENCE_ENDS else ","


def _set_last_mark(words: list[SpokenWord], mark: str) -> None:
    if words and mark and (words[-1].mark in {"", ","} or mark == "?"):
        words[-1] = replace(words[-1], mark=mark)
