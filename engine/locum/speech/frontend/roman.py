"""The parser of Roman numerals, which context separates from "I", "IV" and "X"."""

import re
from typing import NamedTuple

from locum.speech.frontend.tokens import DASHES, Tokens
from locum.speech.frontend.wording import load_clinical_terms

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_VALUES = {"X" * (value // 10) + _UNITS[value % 10]: value for value in range(1, 20)}
_NUMERAL = re.compile(r"([IVX]+)([A-Ca-c]?)|([ivx]+)([a-c]?)")
_UNAMBIGUOUS = {"II", "III", "VII", "VIII", "IX", "XII", "XIII", "ii", "iii", "vii", "viii", "xii"}
_CONJUNCTIONS = {*DASHES, "/", ",", "&", "and", "or", "to", "through"}
_DETERMINERS = {"this", "that", "what", "which", "the", "some", "any", "every", "same", "one"}
_MAX_LIST_LENGTH = 12


class RomanNumeral(NamedTuple):
    """The `value` of a numeral, and the `letter` of a substage such as IIIb."""

    value: int
    letter: str


def parse_roman(tokens: Tokens, index: int, depth: int = 0) -> RomanNumeral | None:
    """Parse token `index` as a Roman numeral, if its spelling or its context shows it is one.

    `depth` counts the items of a list that have been followed back to its start.
    """
    written = _NUMERAL.fullmatch(tokens[index])
    if not written or tokens.get_attached_before(index).isalnum():
        return None
    numeral, letter = written[1] or written[3], written[2] or written[4] or ""
    suffix = tokens.get_attached(index + 1)
    if numeral.upper() not in _VALUES or suffix == "'" or (suffix.isdecimal() and not letter):
        return None  # I'm, lead V1
    previous = index - 1 - (tokens.get_attached_before(index) == "-")
    is_labeled = tokens[previous].lower() in tokens.notation.label_words
    if numeral in _UNAMBIGUOUS and (not letter or numeral.isupper()):
        is_numeral = True
    elif tokens[index + 1] in _CONJUNCTIONS and tokens[index + 2].rstrip("ABab") in _UNAMBIGUOUS:
        is_numeral = is_labeled or tokens[index + 1] != ","
    elif tokens[index] in {"I", "i"}:
        is_numeral = is_labeled and _is_numeral_i(tokens, index, previous)
    elif is_labeled:
        is_ray = tokens.get_noun(index + 1) == "ray"
        is_times = numeral == "x" and tokens[index + 1].isdecimal()
        is_numeral = not (is_ray or is_times or tokens[index] in {"via", "Via"})
    else:
        is_numeral = depth < _MAX_LIST_LENGTH and _is_list_item(tokens, index, depth)
    return RomanNumeral(_VALUES[numeral.upper()], letter.upper()) if is_numeral else None


def _is_list_item(tokens: Tokens, index: int, depth: int) -> bool:
    """Whether a conjunction links token `index` to an earlier numeral: "CN III, IV and VI"."""
    if tokens[index - 1] not in _CONJUNCTIONS or tokens.get_noun(index + 1) == "ray":
        return False
    previous = index - 2 - (tokens[index - 2] == ",")
    continues = not tokens[index + 1].isalpha() or tokens[index + 1] in _CONJUNCTIONS
    if tokens[index - 1] == "," and not continues:
        return False  # "stage III, IV fluids"
    return parse_roman(tokens, previous, depth + 1) is not None


def _is_numeral_i(tokens: Tokens, index: int, label_index: int) -> bool:
    """Distinguish "stage I cancer" from "at this stage I think"."""
    following = tokens[index + 1].lower()
    if following.isalpha():
        is_listed = following in tokens.notation.numeral_followers or following.startswith("diab")
        return is_listed or following in load_clinical_terms()
    return tokens[label_index - 1].lower() not in _DETERMINERS
