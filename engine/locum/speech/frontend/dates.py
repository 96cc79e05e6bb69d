"""The parsers of dates, times of day and telephone numbers."""

import re

from locum.speech.frontend.numbers import COMMON_FRACTIONS, ORDINAL_SUFFIXES, parse_number
from locum.speech.frontend.numerals import spell_digit_pair, spell_digits, spell_integer, spell_year
from locum.speech.frontend.tokens import Reading, Tokens
from locum.speech.frontend.units import is_amount_end, parse_unit
from locum.speech.frontend.wording import load_drug_names

_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_MONTH_NAMES = {name: m for m in _MONTHS for name in (m, m[:3])} | {"Sept": "September"}
_NUMERIC_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?!\d|\1\d|\.\d)")
_PARTIAL_DATE = re.compile(r"\d\d?/(?:\d\d?|(?:19|20)\d\d)(?!\d|[/.]\d)")
_CLOCK = re.compile(r"\d\d?[:.][0-5]\d")
_MERIDIEM = re.compile(r"(?i)[ap](?:\.m\.?|m)(?![^\W_])")
_TELEPHONE = re.compile(
    r"(?:(?:1-)?\d{3}[-. ]\d{3}[-. ]\d{4}|\(\d{3}\) ?\d{3}[- ]\d{4}|0\d{2,4} ?\d{3,4} ?\d{3,4}"
    r"|(?<=\+)\d(?:[- ]?\d){8,13}|[2-9]\d\d-(?!\d\d[05]0)\d{4})(?!\d|[.,]\d)"
)
_CALLING_STEMS = ("call", "dial", "ring", "rang", "phon", "text", "nhs")
_LATEST_AMBIGUOUS_YEAR = 18


def parse_date(tokens: Tokens, index: int) -> Reading | None:
    """Parse a date at token `index`: 2024-03-05, 3/5/24, "on 3/15", "May 3" or "3 May"."""
    if tokens[index] in _MONTH_NAMES:
        return _parse_month_day(tokens, index)
    return (
        _parse_numeric_date(tokens, index)
        or _parse_partial_date(tokens, index)
        or _parse_day_month(tokens, index)
    )


def _parse_numeric_date(tokens: Tokens, index: int) -> Reading | None:
    match = tokens.match_pattern(_NUMERIC_DATE, index)
    if match is None:
        return None
    first, separator, second, _, last = (tokens[index + offset] for offset in range(5))
    if tokens.get_attached_before(index) == separator and _is_series_end(tokens, index):
        return None
    if len(first) == 4 and len(last) <= 2:
        spoken = _spell_date(second, last, first)
    elif len(first) <= 2 and (len(last) == 4 or _is_short_date(tokens, index)):
        spoken = _spell_ordered_date(tokens, first, second, last)
    else:
        return None
    return Reading(index, match[1], spoken) if spoken else None


def _is_series_end(tokens: Tokens, index: int) -> bool:
    """Whether the three numbers at `index` continue a series, as in 10-10-10-12."""
    return (
        tokens[index - 2].isdecimal() and len(tokens[index - 2]) < 3 and len(tokens[index + 4]) < 3
    )


def _is_short_date(tokens: Tokens, index: int) -> bool:
    """Distinguish a date with a two-digit year from a series of doses such as 10-10-12."""
    fields, notation = [tokens[index + offset] for offset in (0, 2, 4)], tokens.notation
    if len(fields[2]) != 2 or is_amount_end(tokens, index + 5):
        return False
    if any(field[0] == "0" for field in fields):
        return True
    before = tokens.list_words(index - 1, -1)
    if before and before[0] in notation.date_words - {"from"}:
        return True
    nearby = {*before, *tokens.list_words(index + 5, 1)[:2]}
    if nearby & notation.dosing_words or (before and before[0] in load_drug_names()):
        return False
    is_dated = tokens[index + 1] != "-" or not notation.date_words.isdisjoint(before[:3])
    return is_dated or int(fields[2]) > _LATEST_AMBIGUOUS_YEAR


def _parse_partial_date(tokens: Tokens, index: int) -> Reading | None:
    match = tokens.match_pattern(_PARTIAL_DATE, index)
    if match is None or is_amount_end(tokens, match[1]):
        return None
    first, second, previous = tokens[index], tokens[index + 2], tokens[index - 1].lower()
    spoken = None
    if len(second) == 4:
        is_dated = first[0] == "0" or previous == "in" or previous in tokens.notation.date_words
        if is_dated and 0 < int(first) <= 12:
            spoken = f"{_MONTHS[int(first) - 1]} {spell_year(second)}"
    elif previous in {"on", "since"} and not any(
        match[0] == f"{a}/{b}" for a, b in COMMON_FRACTIONS
    ):
        spoken = _spell_ordered_date(tokens, first, second, "")
    return Reading(index, match[1], spoken) if spoken else None


def _spell_ordered_date(tokens: Tokens, first: str, second: str, year: str) -> str | None:
    if tokens.wording.dates_start_with == "day":
        first, second = second, first
    return _spell_date(first, second, year) or _spell_date(second, first, year)


def _spell_date(month: str, day: str, year: str) -> str | None:
    if not (0 < int(month) <= 12 and 0 < int(day) <= 31):
        return None
    spoken_year = spell_digit_pair(year) if len(year) == 2 else spell_year(year)
    return f"{_MONTHS[int(month) - 1]} {spell_integer(int(day), 'ordinal')} {spoken_year}"


def parse_day(tokens: Tokens, index: int) -> Reading | None:
    """Parse a day of the month at token `index`, with or without its ordinal suffix."""
    digits = tokens[index]
    end = index + 1 + (tokens.get_attached(index + 1).lower() in ORDINAL_SUFFIXES)
    if not (digits.isdecimal() and len(digits) <= 2 and 0 < int(digits) <= 31):
        return None
    continues = tokens.get_attached(end) in {".", ":", "/"} and tokens.get_attached(end + 1)
    if (continues and continues.isdecimal()) or not tokens.is_word_end(end):
        return None
    if parse_unit(tokens, end):
        return None
    return Reading(index, end, spell_integer(int(digits), "ordinal"))


def _skip_month(tokens: Tokens, index: int) -> int:
    """Return the index after the month at `index`, and after the full stop of an abbreviation."""
    return index + 1 + (tokens[index] not in _MONTHS and tokens.get_attached(index + 1) == ".")


def _parse_month_day(tokens: Tokens, index: int) -> Reading | None:
    position = _skip_month(tokens, index)
    day = parse_day(tokens, position) if tokens.get_space(position) else None
    return day and Reading(index, day.end, f"{_MONTH_NAMES[tokens[index]]} {day.spoken}")


def _parse_day_month(tokens: Tokens, index: int) -> Reading | None:
    if (day := parse_day(tokens, index)) is None:
        return None
    position = day.end + (tokens[day.end].lower() == "of")
    if tokens[position] not in _MONTH_NAMES or not tokens.is_word_end(position + 1):
        return None
    article = "" if tokens[index - 1].lower() == "the" else "the"
    spoken = f"{article} {day.spoken} of {_MONTH_NAMES[tokens[position]]}"
    return Reading(index, _skip_month(tokens, position), spoken)


def parse_time(tokens: Tokens, index: int) -> Reading | None:
    """Parse a time of day at token `index`: 09:30, 8 pm or 5.30 a.m."""
    if not tokens[index].isdecimal() or len(tokens[index]) > 2:
        return None
    clock = tokens.match_pattern(_CLOCK, index)
    hour, minutes, end = int(tokens[index]), clock[0][-2:] if clock else "00", index + 1
    end += 2 * bool(clock)
    meridiem = ""
    if suffix := tokens.match_pattern(_MERIDIEM, end):
        meridiem, end = f"{suffix[0][0].upper()}M", suffix[1]
    elif not clock or tokens[index + 1] != ":" or hour > 23 or is_ratio(tokens, index):
        return None
    if minutes != "00":
        return Reading(index, end, f"{spell_integer(hour)} {spell_digit_pair(minutes)} {meridiem}")
    on_the_hour = meridiem or ("o'clock" if 0 < hour <= 12 else "hundred")
    return Reading(index, end, f"{spell_integer(hour)} {on_the_hour}")


def is_ratio(tokens: Tokens, index: int) -> bool:
    """Distinguish the ratio in "dilute it 1:10" from the time in "come at 1:10"."""
    right, notation = parse_number(tokens, index + 2), tokens.notation
    if right is None or right.is_grouped or len(tokens[index]) > 2:
        return True
    if tokens[index][0] == "0" or tokens[index + 2][0] == "0":
        return False
    before, after = tokens.list_words(index - 1, -1), tokens.list_words(index + 3, 1)
    if before and before[0] in notation.time_prepositions:
        nearby = [*before[1:6], *after[:1]] if tokens[index] == "1" else []
    else:
        nearby = [*before, *after] if tokens[index] == "1" else [*before[:3], *after[:1]]
    return any(w in notation.ratio_words or w.startswith(notation.ratio_stems) for w in nearby)


def parse_telephone(tokens: Tokens, index: int) -> Reading | None:
    """Parse a telephone number at token `index`, which is read digit by digit."""
    if match := tokens.match_pattern(_TELEPHONE, index):
        is_amount = parse_unit(tokens, match[1]) is not None
        return None if is_amount else Reading(index, match[1], spell_digits(match[0]))
    if tokens[index] not in {"911", "999", "111", "988"} or parse_unit(tokens, index + 1):
        return None
    if tokens.get_attached(index + 1) and tokens.get_attached(index + 2).isdecimal():
        return None
    is_called = any(w.startswith(_CALLING_STEMS) for w in tokens.list_words(index - 1, -1)[:3])
    if is_called or tokens[index] in {"911", "999"}:
        return Reading(index, index + 1, spell_digits(tokens[index]))
    return None
