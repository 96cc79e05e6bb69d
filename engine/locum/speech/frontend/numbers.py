"""The parser of one number: sign, digit grouping, decimal mark, fraction and exponent."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

from locum.speech.frontend import numerals
from locum.speech.frontend.tokens import DASHES, SUPERSCRIPTS, Tokens
from locum.speech.frontend.units import LENGTH_MARKS, is_amount_end, parse_unit

COMMON_FRACTIONS = {(1, 2), (1, 3), (2, 3), (1, 4), (3, 4)}
ORDINAL_SUFFIXES = ("st", "nd", "rd", "th")

_MEASURE_DENOMINATORS = {3, 4, 5, 6, 8, 10, 16}
# Cell counts whose superscript was lost in copying: x109/L.
_FLAT_POWERS = {"103", "106", "109", "1012"}
_MAX_TABLET_COUNT = 9
_POWER = re.compile(r"(?:\^|\*\*) ?(?:\([-−–+]?\d+\)|[-−–+]?\d+)")
_POWER_OF_TEN = re.compile(r"[eE][-−+]?\d\d?(?!\w)|\*\d\d?(?=/)")


@dataclass(frozen=True)
class Number:
    """A parsed number. `end` is the index of the token after it."""

    end: int
    whole: str = ""
    decimals: str = ""
    fraction: tuple[int, int] | None = None
    exponent: str = ""
    """Its spoken form, such as "to the fifth"."""
    is_negative: bool = False
    is_grouped: bool = False

    @property
    def digits(self) -> str:
        """The digits of an unsigned integer that is written without separators, else empty."""
        return self.whole if self == Number(self.end, self.whole) else ""

    @property
    def is_singular(self) -> bool:
        """Whether a unit after it is in the singular."""
        is_one = self.whole == "1" and not (self.decimals or self.fraction or self.exponent)
        return is_one or (self.fraction is not None and not self.whole)

    def spell_value(self, spell_digits: Callable[[str], str] = numerals.spell_whole) -> str:
        """Return the spoken form. `spell_digits` spells a number that has only `digits`."""
        if self.digits:
            return spell_digits(self.digits)
        words = ["minus" * self.is_negative]
        words.append(numerals.spell_whole(self.whole, is_grouped=self.is_grouped))
        if self.decimals:
            words += ["point", numerals.spell_digits(self.decimals)]
        if self.fraction:
            words += ["and" * bool(self.whole), numerals.spell_fraction(*self.fraction)]
        return " ".join(filter(None, [*words, self.exponent]))


def parse_number(tokens: Tokens, index: int) -> Number | None:
    """Parse the number that starts at token `index`, if there is one."""
    is_negative = _is_minus_sign(tokens, index)
    index += is_negative
    number = _parse_fraction(tokens, index) or _parse_decimal(tokens, index)
    if number is None:
        return None
    if number.digits and not is_label(tokens, index):
        number = _parse_mixed_fraction(tokens, number) or number
    return replace(_parse_exponent(tokens, number), is_negative=is_negative)


def is_label(tokens: Tokens, index: int) -> bool:
    """Whether the digits at `index` are part of a name, as in "B12" and "COVID-19"."""
    prefix = tokens.get_attached_before(index)
    if prefix == "-":
        prefix = tokens.get_attached_before(index - 1)
    return prefix.isalpha() and prefix.lower() not in {"x", "q"}


def _is_index(tokens: Tokens, index: int) -> bool:
    """Whether the number at `index` names an item, as in "day 3" and "stage 2"."""
    previous, notation = tokens[index - 1].lower(), tokens.notation
    return previous.removesuffix("s") in notation.index_words or previous in notation.label_words


def _is_minus_sign(tokens: Tokens, index: int) -> bool:
    sign, before = tokens[index], tokens.get_attached_before(index)
    if sign not in DASHES or (before in LENGTH_MARKS and tokens[index - 2].isdecimal()):
        return False
    if before == "score":  # "T-score-2.5", but not "pain score-7"
        return tokens[index - 3] in {"T", "Z", "t", "z"}
    if before.isalnum() or before in {")", "%", "°"}:
        return False
    if not tokens.get_space(index + 1):
        return sign != "—" or (not before and index > 0)
    # A spaced dash is a pause, except before a value that is signed: "the T-score is - 2.5".
    if tokens[index - 1] == ":" and tokens[index - 2].lower() in tokens.notation.signed_words:
        return True
    number = _parse_decimal(tokens, index + 1)
    is_score = number and number.decimals and not is_amount_end(tokens, number.end)
    return sign == "−" or (bool(is_score) and tokens[index - 1] in {"is", "was", "of", "="})


def _parse_decimal(tokens: Tokens, index: int) -> Number | None:
    if tokens[index].isdecimal():
        number = _parse_groups(tokens, index)
    elif tokens[index] == "." or (
        tokens[index] == "," and tokens.get_space(index) and parse_unit(tokens, index + 2)
    ):
        number = Number(index)
    else:
        return None
    mark = tokens.get_attached(number.end) if number.whole else "."
    decimals = tokens.get_attached(number.end + 1)
    if decimals.isdecimal() and (
        mark in {".", "·"} or (mark == "," and _is_decimal_comma(tokens, index, number))
    ):
        return replace(number, end=number.end + 2, decimals=decimals)
    return number if number.whole else None


def _is_decimal_comma(tokens: Tokens, start: int, number: Number) -> bool:
    """Distinguish 0,125 and 37,5 from the lists "7,5,3" and "days 2,3"."""
    decimals, end = tokens[number.end + 1], number.end + 2
    if number.whole == "0" or number.is_grouped:
        return True
    is_list = (tokens.get_attached(end) == "," and tokens.get_attached(end + 1).isdecimal()) or (
        tokens.get_attached_before(start) == "," and tokens[start - 2].isdecimal()
    )
    if is_list or len(decimals) > 2 or len(number.whole) > 4 or is_label(tokens, start):
        return False
    if parse_unit(tokens, end) or decimals == "5":
        return True
    is_enumerated = is_amount_end(tokens, end) or _is_index(tokens, start)
    is_consecutive = int(decimals) == int(number.whole) + 1
    return not (is_consecutive and is_enumerated) and tokens[end] not in {"and", "or"}


def _parse_groups(tokens: Tokens, index: int) -> Number:
    """Parse an integer with its thousands separators: 1,000, 1 000, 1'000 or 1.000.000."""
    head = tokens[index]
    if len(head) > 3 or head[0] == "0":
        return Number(index + 1, head)
    separator = tokens.get_space(index + 1) or tokens[index + 1]
    step = 1 if separator.isspace() else 2
    groups: list[str] = []
    while separator.isspace() or separator in {",", ".", "'"}:
        position = index + step * (len(groups) + 1)
        written = tokens.get_text(position - step, position)[len((groups or [head])[-1]) :]
        is_lakh = separator == "," and len(tokens[position]) == 2 and len(head) < 3
        is_group = tokens[position].isdecimal() and (len(tokens[position]) == 3 or is_lakh)
        if written != separator or not is_group or len(groups) > 6:
            break
        groups.append(tokens[position])
    while groups and len(groups[-1]) != 3:
        groups.pop()
    end = index + step * len(groups) + 1
    if groups and _is_grouping(tokens, index, separator, groups, end):
        return Number(end, head + "".join(groups), is_grouped=True)
    return Number(index + 1, head)


def _is_grouping(tokens: Tokens, start: int, separator: str, groups: list[str], end: int) -> bool:
    """Whether `separator` groups thousands. "2 500 mg tablets" is a count and a strength."""
    unit = parse_unit(tokens, end)
    if separator == ",":
        return len({len(group) for group in groups[:-1]}) < 2
    if separator == "'":
        return True
    if separator == ".":
        is_round = groups == ["000"] and unit is not None and "unit" in unit.forms
        if len(groups) > 1:
            return tokens.get_attached(end) != "."
        return is_round or (tokens.get_attached(end) == "," and tokens.get_attached(end + 1) != "")
    if is_label(tokens, start) or tokens.get_attached_before(start) in {"/", ":"}:
        return False
    if any(group[0] == "0" for group in groups):  # "000" is not a number by itself
        return True
    noun = tokens.get_noun(unit.end) if unit else ""
    if noun in tokens.wording.things_measured or noun in tokens.notation.counted_nouns:
        return False
    if separator != " ":
        return True
    if len(groups) > 1 or len(tokens[start]) > 2 or _is_index(tokens, start):
        return False
    may_be_count = int(tokens[start]) <= _MAX_TABLET_COUNT
    if unit is None:
        is_alone = not (tokens[start - 1].isdecimal() or tokens[end].isdecimal())
        is_final = is_alone and tokens.get_attached(end) != "/" and not is_amount_end(tokens, end)
        return groups[0].endswith("00") and is_final and not may_be_count
    is_strength = unit.forms == "percent" or (may_be_count and "gram" in unit.forms)
    return groups[0].endswith("0") and not is_strength


def _parse_fraction(tokens: Tokens, index: int, *, is_mixed: bool = False) -> Number | None:
    """Parse a fraction. Other pairs, such as 7/10 and 5/325, are left to be read as ratios."""
    top, bar, bottom = tokens[index], tokens.get_attached(index + 1), tokens.get_attached(index + 2)
    if bar not in {"/", "⁄"} or not all(n.isdecimal() and len(n) < 4 for n in (top, bottom)):
        return None
    fraction, end = (int(top), int(bottom)), index + 3
    continues = tokens.get_attached(end) in {"/", "."} and tokens.get_attached(end + 1).isdecimal()
    if continues or "0" in (top[0], bottom[0]) or fraction[1] < 2:
        return None
    if tokens.get_attached(end).removesuffix("s") in ORDINAL_SUFFIXES:
        return Number(end + 1, fraction=fraction)
    if bar == "⁄":
        return Number(end, fraction=fraction)
    if tokens.get_attached_before(index) == "/":
        return None
    is_name = is_label(tokens, index) or tokens[index - 1].lower() in tokens.notation.label_words
    is_score = tokens[index - 1] in DASHES and tokens[index - 2] == str(fraction[0] - 1)
    is_score = is_score and tokens[index - 3] not in {"/", *DASHES}  # the series 1-0-1/2
    if (is_score or (is_name and not is_mixed)) and not is_amount_end(tokens, end):
        return None  # L3/4, stage 3/4, a score of 2-3/4
    is_fraction = fraction in COMMON_FRACTIONS or _is_measure(tokens, fraction, end, is_mixed)
    return Number(end, fraction=fraction) if is_fraction else None


def _is_measure(tokens: Tokens, fraction: tuple[int, int], end: int, is_mixed: bool) -> bool:
    """Distinguish "1/8 tsp" and "1/5 of" from the strengths "1/5 mg" and the count "1/5 days"."""
    numerator, denominator = fraction
    if numerator >= denominator or denominator not in _MEASURE_DENOMINATORS:
        return False
    if denominator % 8 == 0:
        has_measure = is_amount_end(tokens, end) or tokens.get_attached(end) in LENGTH_MARKS
        return is_mixed or has_measure or tokens[end] == "of"
    if unit := parse_unit(tokens, end):
        return numerator == 1 and "gram" not in unit.forms
    is_counted = is_amount_end(tokens, end) and (is_mixed or not tokens[end].endswith("s"))
    return numerator == 1 and (is_counted or tokens[end] == "of")


def _parse_mixed_fraction(tokens: Tokens, whole: Number) -> Number | None:
    """Parse the fraction after `whole` in "1 1/2" or "1-1/2"."""
    is_hyphenated = tokens[whole.end] in {"-", "–"}
    part = _parse_fraction(tokens, whole.end + is_hyphenated, is_mixed=True)
    if part is None or part.fraction is None or len(whole.whole) > 3:
        return None
    is_range = is_hyphenated and int(whole.whole) < part.fraction[0]
    if whole.whole == "0" or (is_range and not is_amount_end(tokens, part.end)):
        return None  # a score of 2-3/4
    return replace(part, whole=whole.whole)


def _parse_exponent(tokens: Tokens, number: Number) -> Number:
    """Parse the exponent after `number`: 10⁵, 10^5, 1e5, or a laboratory's 10*9/L and 10E9/L."""
    attached, prefix = tokens.get_attached(number.end), ""
    if attached and attached[0] in SUPERSCRIPTS and attached[-1].isdigit():
        written, end = unicodedata.normalize("NFKC", attached), number.end + 1
    elif match := tokens.match_pattern(_POWER, number.end):
        written, end = match
    elif attached and (match := tokens.match_pattern(_POWER_OF_TEN, number.end)):
        written, end = match
        prefix = "times ten " * (number.digits != "10")
    elif (
        attached == "/"
        and tokens[number.end - 2] in {"x", "X", "×"}
        and number.digits in _FLAT_POWERS
    ):
        written, end, number = number.digits[2:], number.end, Number(number.end, "10")
    else:
        return number
    digits = re.sub(r"\D", "", written)
    if re.search("[-−–]", written):
        power = f"minus {numerals.spell_whole(digits.lstrip('0') or '0')}"
    elif len(digits) > 3:
        power = f"power of {numerals.spell_whole(digits)}"
    else:
        power = numerals.spell_integer(int(digits), "ordinal")
    return replace(number, end=end, exponent=f"{prefix}to the {power}")
