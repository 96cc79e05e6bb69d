"""The reading of words: abbreviations, units without a number, and ordinary words."""

import re

from locum.speech.frontend.tokens import Reading, Tokens
from locum.speech.frontend.units import parse_unit

_WORD = re.compile(r"[^\W\d_]{1,40}(?:['-](?!ve\b(?<=-ve))[^\W\d_]{1,40}){0,3}")
_ALPHANUMERIC = re.compile(r"[A-Za-z]\w{0,19}(?![\w']|-[a-z])")
_DOTTED = re.compile(r"(?:[A-Za-z]\.){1,20}[A-Za-z]\b\.?")
_UNITS_WITHOUT_NUMBER = {"mg", "mcg", "ml", "kg", "mmhg", "bpm"}
_ELEMENTS = {"Mg": "magnesium"}


def read_word(tokens: Tokens, index: int) -> Reading | None:
    """Read the word at token `index`, expanding it if it is an abbreviation or a unit."""
    match = tokens.match_pattern(_WORD, index)
    if match is None:
        return Reading(index, index + 1, tokens[index]) if tokens[index].isalpha() else None
    return _read_unit(tokens, index) or Reading(index, match[1], match[0])


def read_abbreviation(tokens: Tokens, index: int) -> Reading | None:
    """Read the abbreviation at token `index`: "Dr.", "b.i.d.", "f/u" or "HbA1c"."""
    abbreviations = tokens.wording.abbreviations
    if tokens[index + 1] == ".":
        if abbreviations.get(tokens[index], "").istitle() and tokens[index + 2][:1].isalnum():
            return Reading(index, index + 2, abbreviations[tokens[index]])
        if dotted := tokens.match_pattern(_DOTTED, index):
            letters = dotted[0].replace(".", "")
            return Reading(
                index, dotted[1], _expand_abbreviation(tokens, letters) or letters.upper()
            )
    if tokens.get_attached(index + 1) == "/":
        for end in (index + 3, index + 2):
            spoken = _expand_abbreviation(tokens, tokens.get_text(index, end).rstrip())
            following = tokens.get_attached(end)
            if spoken and (not following.isalpha() or len(following) > 2):  # w/food, but not w/c
                return Reading(index, end, spoken)
    match = tokens.match_pattern(_ALPHANUMERIC, index)
    if match and (spoken := _expand_abbreviation(tokens, match[0])):
        return Reading(index, match[1], spoken)
    return None


def _expand_abbreviation(tokens: Tokens, written: str) -> str | None:
    wording = tokens.wording
    other_case = "" if written.lower() in wording.ordinary_words else written.lower()
    return wording.abbreviations.get(written) or wording.abbreviations.get(other_case)


def _read_unit(tokens: Tokens, index: int) -> Reading | None:
    """Read a unit after a word, as in "ten mg". "Your Mg" and "her MG" are no units."""
    written, previous = tokens[index], tokens[index - 1].lower()
    if written in _ELEMENTS:
        return Reading(index, index + 1, _ELEMENTS[written])
    if written == "am" and previous.isdecimal():
        return Reading(index, index + 1, "AM")  # "8-9 am"
    if written.lower() not in _UNITS_WITHOUT_NUMBER or not previous.isalpha():
        return None
    if written.isupper() and previous in {"my", "your", "his", "her", "has", "have", "with", "of"}:
        return None
    unit = parse_unit(tokens, index)
    return unit and Reading(index, unit.end, unit.inflect_name(is_singular=previous == "per"))
