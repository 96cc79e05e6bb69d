"""The grammar of quantities: terms, linked into ranges, series, ratios and products.

    quantity := [prefix] term (link term)* ["x"]

Any term combines with any link, so "1-1/2-2 tabs", "7-8/10" and "II-III/VI" need no rule of their
own. A link's word depends only on the terms beside it.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from locum.speech.frontend import dates, numerals
from locum.speech.frontend.numbers import is_label
from locum.speech.frontend.terms import (
    Term,
    attach_temperature_scale,
    parse_amount,
    parse_divisors,
    parse_term,
)
from locum.speech.frontend.tokens import DASHES, Reading, Tokens
from locum.speech.frontend.units import Unit, is_amount_end

Link = Literal["dash", "slash", "over", "colon", "times"]

_LINKS: dict[str, Link] = {
    **dict.fromkeys((*DASHES, "~", "〜"), "dash"), **dict.fromkeys("xX×*", "times"),
    "/": "slash", "⁄": "slash", "over": "over", ":": "colon",
}  # fmt: skip
_SCORE_MAXIMA = {"4", "5", "6", "10", "15", "27", "30", "100"}
_PERIODS = {"7": "day(s)", "52": "week(s)"}
_DURATIONS = ("second", "minute", "hour", "day", "night", "week", "month", "year")
_LARGE_NUMBER_END = re.compile(r"(ty|hundred|thousand|million)$")


@dataclass(frozen=True)
class Quantity:
    """A sequence of `terms`. `links[n]` stands between `terms[n]` and `terms[n + 1]`."""

    terms: list[Term]
    links: list[Link]

    def get_link(self, index: int) -> Link | None:
        """Return `links[index]`, or `None` before the first term and after the last."""
        return self.links[index] if 0 <= index < len(self.links) else None


def read_quantity(tokens: Tokens, index: int) -> list[Reading]:
    """Return the readings of the quantity that starts at token `index`, or none."""
    prefix = tokens[index].lower()
    if prefix == "q":
        return _read_interval(tokens, index)
    if quantity := _parse_quantity(tokens, index):
        return _read_frequency(tokens, quantity) or _spell_quantity(tokens, quantity)
    if prefix in {"x", "×"}:
        return _read_multiplier(tokens, index)
    start = index + 1 + (tokens.get_attached(index + 1) == "-")
    is_labeled = prefix in tokens.notation.label_words and tokens[start].isalpha()
    if (
        is_labeled
        and (quantity := _parse_quantity(tokens, start))
        and quantity.terms[0].kind == "roman"
    ):
        return _prepend_word(index, tokens[index], _spell_quantity(tokens, quantity))
    return []


def _prepend_word(index: int, word: str, readings: list[Reading]) -> list[Reading]:
    first, *rest = readings
    return [first._replace(start=index, spoken=f"{word} {first.spoken}"), *rest]


def _parse_quantity(tokens: Tokens, index: int) -> Quantity | None:
    if (first := parse_term(tokens, index)) is None:
        return None
    quantity = Quantity([attach_temperature_scale(tokens, first)], [])
    while link := _LINKS.get(tokens[quantity.terms[-1].end]):
        if link == "over" and quantity.links:
            break
        if (term := _parse_operand(tokens, quantity.terms[-1], link)) is None:
            break
        quantity.terms.append(term)
        quantity.links.append(link)
    return quantity


def _parse_operand(tokens: Tokens, left: Term, link: Link) -> Term | None:
    """Parse the term after `link`. Return `None` if that token is punctuation and no link."""
    index = left.end + 1
    is_spaced = bool(tokens.get_space(left.end) or tokens.get_space(index))
    if link != "dash":
        right = parse_amount(tokens, index) if left.number else None
        if right is None or right.kind != left.kind:
            return None
        if link == "colon" and is_spaced:
            is_symmetric = tokens.get_space(left.end) and tokens.get_space(index)
            is_time = len(right.digits) == 2 and not dates.is_ratio(tokens, left.start)
            return (
                None if not is_symmetric or is_time or is_amount_end(tokens, right.end) else right
            )
        if link == "times" and (_is_duration(tokens, right) or tokens[index] in DASHES):
            return None
        is_pressure = left.is_bare and all(len(term.digits) in {2, 3} for term in (left, right))
        return right if link != "over" or is_pressure else None
    if left.kind == "date" and not is_spaced and not dates.parse_date(tokens, index):
        day = dates.parse_day(tokens, index)
        return day and Term("date", index, day.end, day.spoken)
    right = parse_term(tokens, index)
    if right and left.is_bare and not tokens.get_attached(index + 1).startswith((":", ".", "/")):
        right = parse_amount(tokens, index) if right.kind in {"time", "date"} else right
    if (
        right is None
        or left.kind == "telephone"
        or (right.kind == "roman") != (left.kind == "roman")
    ):
        return None
    if right.number and right.number.is_negative and not is_spaced:
        return right if left.number and left.number.is_negative else None  # "2--3" is a restart
    if left.is_bare:
        return None if is_spaced and tokens[left.end] == "—" else right
    units = [term.unit and term.unit.forms for term in (left, right)]
    return right if not is_spaced or (left.kind == right.kind and units[0] == units[1]) else None


def _is_duration(tokens: Tokens, term: Term) -> bool:
    return (term.unit.forms if term.unit else tokens[term.end].lower()).startswith(_DURATIONS)


def _read_interval(tokens: Tokens, index: int) -> list[Reading]:
    """Read "q6h" and "q 4-6 hours"."""
    quantity = _parse_quantity(tokens, index + 1 + (tokens.get_attached(index + 1) == "."))
    if quantity is None or quantity.terms[-1].number is None:
        return []
    last = quantity.terms[-1]
    if last.is_bare and tokens.get_noun(last.end) == "hour" and tokens[last.end].isalpha():
        unit = Unit(tokens[last.end], last.end + 1)
        quantity.terms[-1] = last = replace(last, end=unit.end, unit=unit)
    if last.unit is None:
        return []
    if last.digits == "1" and not quantity.links:
        return [Reading(index, last.end, f"every {_spell_unit(tokens, last, True)}")]
    return _prepend_word(index, "every", _spell_quantity(tokens, quantity))


def _read_multiplier(tokens: Tokens, index: int) -> list[Reading]:
    """Read the x of "x 7 days" as "for", and that of "x3" as "times"."""
    quantity = _parse_quantity(tokens, index + 1)
    if quantity is None or quantity.terms[0].kind != "number" or tokens[index + 1] in DASHES:
        return []
    readings, first = _spell_quantity(tokens, quantity), quantity.terms[0]
    if _is_duration(tokens, quantity.terms[-1]) or _get_period(tokens, quantity):
        return _prepend_word(index, "for", readings)
    if first.digits and not (quantity.links or first.unit or tokens.get_space(index + 1)):
        return [Reading(index, index + 2, f"times {numerals.spell_whole(first.digits)}")]
    return [Reading(index, index + 1, "times"), *readings]


def _read_frequency(tokens: Tokens, quantity: Quantity) -> list[Reading]:
    """Read a quantity that an x follows: "2x/day", "3-4 x daily"."""
    last = quantity.terms[-1]
    if not last.is_bare or last.kind != "number" or tokens[last.end] not in {"x", "X", "×"}:
        return []
    if tokens.get_attached(last.end + 1) == "-" or tokens[last.end + 1].isdecimal():
        return []  # "2 x-rays", "1 x 7 days"
    *readings, final = _spell_quantity(tokens, quantity)
    count = {"one": "once", "two": "twice"}.get(final.spoken, f"{final.spoken} times")
    divisors, end = parse_divisors(tokens, last.end + 1)
    return [*readings, Reading(final.start, end, f"{count} {divisors}")]


def _get_period(tokens: Tokens, quantity: Quantity) -> str | None:
    """Return the unit that the denominator of 3/7 or 2/52 stands for, if `quantity` ends in one."""
    if quantity.links[-1:] != ["slash"] or quantity.links.count("slash") > 1:
        return None
    count, last = quantity.terms[-2:]
    if not (count.is_bare and last.is_bare and count.digits and last.digits in _PERIODS):
        return None
    is_period = len(count.digits) < 3 and int(count.digits) < int(last.digits)
    if not is_period or is_amount_end(tokens, last.end) or is_label(tokens, count.start):
        return None
    return Unit(_PERIODS[last.digits], last.end).inflect_name(is_singular=count.digits == "1")


def _spell_quantity(tokens: Tokens, quantity: Quantity) -> list[Reading]:
    """Spell each term and link. Terms that share a unit form one reading."""
    terms = quantity.terms
    readings: list[Reading] = []
    words: list[str] = []
    links = [_spell_link(tokens, quantity, index) for index in range(len(quantity.links))]
    is_pressure, period = "over" in links, _get_period(tokens, quantity)
    start = terms[0].start
    for index, term in enumerate(terms):
        if period and term is terms[-1]:
            words[-1] = period
        else:
            words.append(_spell_term(tokens, quantity, index, is_pressure=is_pressure))
        if term is terms[-1]:
            readings.append(Reading(start, term.end, " ".join(words)))
            break
        # Without a pause, the series 20-5-5 would sound like twenty-five and five.
        needs_pause = _is_series(quantity, index) and _LARGE_NUMBER_END.search(words[-1])
        words.append(links[index] or "," * bool(needs_pause))
        if not term.is_bare or quantity.links[index] == "times":
            readings.append(Reading(start, term.end + 1, " ".join(words), is_operator=True))
            start, words = term.end + 1, []
    return readings


def _is_series(quantity: Quantity, index: int) -> bool:
    """Whether the link at `index` is repeated, as in 10-10-12."""
    return quantity.links[index] in (quantity.get_link(index - 1), quantity.get_link(index + 1))


def _spell_link(tokens: Tokens, quantity: Quantity, index: int) -> str:
    link, (left, right) = quantity.links[index], quantity.terms[index : index + 2]
    if link == "over":
        return "over"
    if link == "colon":
        return "to"
    if link == "times":
        is_size = tokens[left.end] != "*" and not (right.number and right.number.exponent)
        same_unit = left.unit and right.unit and left.unit.forms == right.unit.forms
        return "by" if is_size and (left.is_bare or same_unit) else "times"
    if _is_series(quantity, index):
        return ""
    return "to" if link == "dash" else _spell_slash(tokens, left, right)


def _spell_slash(tokens: Tokens, left: Term, right: Term) -> str:
    """Spell the slash of a score, an acuity, a blood pressure or a pair of strengths."""
    if left.unit and right.unit and left.unit.forms != right.unit.forms:
        return "per"
    if not (left.number and left.is_bare and right.digits) or right.unit:
        return "over"
    if not 0 < len(left.number.whole) <= 3 or len(right.digits) > 3 or left.is_plural:
        return "over"
    top, bottom = int(left.number.whole), int(right.digits)
    is_graded = tokens[left.start - 1].lower() in tokens.notation.label_words
    is_graded = (is_graded or left.kind == "roman") and bottom <= 4
    if bottom == top + 1 and (is_graded or is_label(tokens, left.start)):
        return "or" if left.kind == "roman" else ""  # L4/5, stage 3/4
    if (top, bottom) == (24, 7) or (left.digits == "20" and bottom >= 20 and bottom != 30):
        return ""
    is_score = right.digits in _SCORE_MAXIMA or is_amount_end(tokens, right.end)
    return "out of" if top <= bottom and is_score else "over"


def _spell_term(tokens: Tokens, quantity: Quantity, index: int, *, is_pressure: bool) -> str:
    term, last = quantity.terms[index], quantity.terms[-1]
    if term.number is None:
        return term.spoken
    links = {quantity.get_link(index - 1), quantity.get_link(index)}
    if is_pressure:
        is_short = all(0 < len(other.digits) <= 3 for other in quantity.terms[:4])
        spoken = term.number.spell_value(
            numerals.spell_pressure if is_short else numerals.spell_whole
        )
    elif last.is_bare and links <= {None, "dash"}:
        spoken = term.number.spell_value(numerals.spell_year)
    else:
        spoken = term.number.spell_value()
    if spoken == "a half" and not quantity.links and tokens[term.start - 1] != "and":
        spoken = "half a" if term.unit or tokens[term.end].startswith("tab") else "half"
    if term.is_plural:
        spoken = numerals.pluralize_number(spoken)
    is_singular = term.number.is_singular and quantity.get_link(index - 1) != "slash"
    return f"{spoken} {term.suffix} {_spell_unit(tokens, term, is_singular)}".strip()


def _spell_unit(tokens: Tokens, term: Term, is_singular: bool) -> str:
    is_attributive = tokens.get_noun(term.end) in tokens.wording.things_measured
    unit = term.unit.inflect_name(is_singular=is_singular or is_attributive) if term.unit else ""
    return f"{unit} {term.divisors}"
