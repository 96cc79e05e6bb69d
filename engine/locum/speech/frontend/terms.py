"""The parser of one term of a quantity: a number with its unit, or a date, a time or a price."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from locum.speech.frontend import dates, numerals
from locum.speech.frontend.numbers import ORDINAL_SUFFIXES, Number, parse_number
from locum.speech.frontend.roman import parse_roman
from locum.speech.frontend.tokens import Reading, Tokens
from locum.speech.frontend.units import Unit, parse_unit

_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
_BODY_TEMPERATURES = {"C": ("Celsius", 30, 45), "F": ("Fahrenheit", 90, 110)}
_HEIGHT = re.compile(r"""[4-7](?:'|′) ?\d\d?(?:"|''|′′)?(?!\d)""")
_GRADE_SIGN = re.compile(r"[-−+](?=/\d)|\+(?=[-–]\d\+)")
_SIGN_WORDS = {"+": "plus", "-": "minus", "−": "minus"}

Kind = Literal["number", "roman", "date", "time", "telephone", "height", "price", "ordinal"]


@dataclass(frozen=True)
class Term:
    """The tokens from `start` up to `end`: either a `number`, or a `spoken` form that is final."""

    kind: Kind
    start: int
    end: int
    spoken: str = ""
    number: Number | None = None
    suffix: str = ""
    """A word after the number: the sign of a grade such as 4+/5, or the letter of IIIb."""
    is_plural: bool = False
    """Whether it is a decade, such as 140s."""
    unit: Unit | None = None
    divisors: str = ""
    """The spoken form of "/kg/day"."""

    @property
    def is_bare(self) -> bool:
        """Whether it is a number that the unit of a later term can apply to."""
        return self.number is not None and self.unit is None and not self.divisors

    @property
    def digits(self) -> str:
        return self.number.digits if self.number else ""


def parse_term(tokens: Tokens, index: int) -> Term | None:
    """Parse the term that starts at token `index`, if there is one."""
    if tokens[index].islower() and tokens[index][0] not in "ivx":
        return None  # most tokens, which no parser below accepts
    for kind, parse in _FIXED_FORMATS:
        if reading := parse(tokens, index):
            return Term(kind, index, reading.end, reading.spoken)
    return parse_amount(tokens, index)


def parse_amount(tokens: Tokens, index: int) -> Term | None:
    """Parse a number at token `index`, with its suffix, unit and divisors."""
    if roman := parse_roman(tokens, index):
        value = Number(index + 1, str(roman.value))
        return Term("roman", index, index + 1, number=value, suffix=roman.letter)
    if (number := parse_number(tokens, index)) is None:
        return None
    term, suffix = Term("number", index, number.end, number=number), tokens.get_attached(number.end)
    plural = number.end + (suffix == "'")
    if (
        tokens.get_attached(plural).lower() == "s"
        and tokens.is_word_end(plural + 1)
        and re.fullmatch(r"\d{1,3}0", number.digits)
    ):
        term = replace(term, end=plural + 1, is_plural=True)
        if tokens.get_attached_before(index) != "/":
            return term
    elif suffix in _SIGN_WORDS and tokens.match_pattern(_GRADE_SIGN, number.end):
        return replace(term, end=number.end + 1, suffix=_SIGN_WORDS[suffix])
    is_hyphenated = tokens[term.end] == "-" and not tokens.get_space(term.end + 1)
    if unit := parse_unit(tokens, term.end + is_hyphenated):
        term = replace(term, end=unit.end, unit=unit)
    divisors, end = parse_divisors(tokens, term.end)
    return replace(term, end=end, divisors=divisors)


def parse_divisors(tokens: Tokens, index: int) -> tuple[str, int]:
    """Parse any divisors at token `index`, as in "/5 mL/day". Return their words and end index."""
    words: list[str] = []
    while tokens.get_attached(index) == "/":
        count = parse_number(tokens, index + 1) if tokens.get_attached(index + 1) else None
        position = count.end if count else index + 1
        unit = parse_unit(tokens, position)
        if count and tokens[index - 1].isdecimal() and not parse_unit(tokens, index - 2):
            break  # a ratio of two numbers
        if unit is None and not (tokens[position].isalpha() and tokens[position].isascii()):
            break
        unit = unit or Unit(tokens[position], position + 1)
        is_singular = count is None or count.is_singular
        words += [
            "per",
            count.spell_value() if count else "",
            unit.inflect_name(is_singular=is_singular),
        ]
        index = unit.end
    return " ".join(words), index


def _parse_height(tokens: Tokens, index: int) -> Reading | None:
    match = tokens.match_pattern(_HEIGHT, index)
    if match is None:
        return None
    feet, inches = (numerals.spell_whole(tokens[position]) for position in (index, index + 2))
    return Reading(index, match[1], f"{feet} foot {inches}")


def _parse_price(tokens: Tokens, index: int) -> Reading | None:
    if tokens[index] not in _CURRENCIES or not (number := parse_number(tokens, index + 1)):
        return None
    name = _CURRENCIES[tokens[index]]
    if tokens[number.end] in {"thousand", "million", "billion"}:
        return Reading(
            index, number.end + 1, f"{number.spell_value()} {tokens[number.end]} {name}s"
        )
    cents = ""
    if len(number.decimals) == 2:
        cents = numerals.spell_whole(number.decimals) if int(number.decimals) else ""
        number = replace(number, whole=number.whole or "0", decimals="")
    return Reading(
        index, number.end, f"{number.spell_value()} {name}{'s' * (not number.is_singular)} {cents}"
    )


def _parse_ordinal(tokens: Tokens, index: int) -> Reading | None:
    digits, suffix = tokens[index], tokens.get_attached(index + 1).lower()
    if digits.isdecimal() and len(digits) <= 6 and suffix in ORDINAL_SUFFIXES:
        return Reading(index, index + 2, numerals.spell_integer(int(digits), "ordinal"))
    return None


def attach_temperature_scale(tokens: Tokens, term: Term) -> Term:
    """Read a C or F after `term` as its unit if it is a body temperature: "45F" is an age."""
    if not (term.is_bare and term.number and tokens[term.end] in _BODY_TEMPERATURES):
        return term
    scale, low, high = _BODY_TEMPERATURES[tokens[term.end]]
    whole, decimals = term.number.whole, term.number.decimals
    if len(whole) not in {2, 3} or not low <= float(f"{whole}.{decimals}") <= high:
        return term
    unit = Unit(f"degrees {scale}", term.end + 1)
    return replace(term, end=unit.end, unit=unit) if tokens.is_word_end(unit.end) else term


_FIXED_FORMATS: tuple[tuple[Kind, Callable[[Tokens, int], Reading | None]], ...] = (
    ("date", dates.parse_date),
    ("time", dates.parse_time),
    ("telephone", dates.parse_telephone),
    ("height", _parse_height),
    ("price", _parse_price),
    ("ordinal", _parse_ordinal),
)
