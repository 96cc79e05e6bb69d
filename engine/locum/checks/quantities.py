"""Numbers with their units, in digits or in words."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from locum.checks import tokenization
from locum.checks.tokenization import NormalizedText, PhraseTable, load_spelling, stem_phrase
from locum.text.sentences import Span

_IN_A_NAME = re.compile(r"(?i)[a-pr-wyz]\d")  # B12 and A1c, but not q6h or x3
_RANGE_JOINERS = ("to", "or", "and", "/")
_IMPLIED = {"a": 1.0, "an": 1.0, "last": 1.0, "past": 1.0, "next": 1.0, "coupl": 2.0, "half": 0.5}
# British notes write three days as 3/7, two weeks as 2/52 and six months as 6/12.
_PERIODS = {7.0: "day", 52.0: "week", 12.0: "month"}


@dataclass(frozen=True)
class Quantity:
    """A `value` and `unit`, compared without `span`. A pressure such as "120/80" is two of them."""

    value: float
    unit: str | None = None
    span: Span = field(default=(0, 0), compare=False)

    def __str__(self) -> str:
        return f"{self.value:.10g} {self.unit or ''}".strip()

    @property
    def base_amount(self) -> tuple[float, str | None]:
        """The value in the smallest unit of its kind."""
        factor, unit = load_spelling().multiples.get(self.unit or "", (1.0, self.unit))
        return self.value * factor, unit

    def is_in(self, others: Iterable["Quantity"]) -> bool:
        """Return whether any of `others` is the same amount. A missing unit matches any unit."""
        return any(map(self._is_equivalent, others))

    def _is_equivalent(self, other: "Quantity") -> bool:
        if self.unit is None or other.unit is None:
            return self.value == other.value
        (value, unit), (other_value, other_unit) = self.base_amount, other.base_amount
        return unit == other_unit and math.isclose(value, other_value)


@cache
def _load_unit_table() -> PhraseTable[str]:
    table = [(stem_phrase(unit), unit) for unit in load_spelling().units]
    return PhraseTable([*table, (stem_phrase("year old"), "year")])


def _parse_stated_quantity(words: NormalizedText, index: int, value: float) -> Quantity:
    """The number at `index` with its unit, which the "1" of "1 to 2 tablets" shares."""
    stems, last = words.stems, index
    if index + 2 < len(stems) and stems[index + 1] in _RANGE_JOINERS:
        last += 2 * (words.tokens[index + 2].value is not None)
    end, unit = _load_unit_table().match_at(stems, last + 1) or (index + 1, None)
    return Quantity(value, unit, words.get_span(index, end if last == index else index + 1))


def _parse_implied_quantity(words: NormalizedText, index: int) -> Quantity | None:
    """An amount without a numeral: "a week", "a couple of days", "half a tablet", "daily"."""
    stems, after = words.stems, index + 1
    if stems[index] == stem_phrase("daily")[0] and stems[index - 1] != "time":
        return Quantity(1, "times daily", words.get_span(index, after))
    if stems[index] not in _IMPLIED:
        return None
    after += stems[after : after + 1] in (("of",), ("a",), ("an",))
    if match := _load_unit_table().match_at(stems, after):
        return Quantity(_IMPLIED[stems[index]], match[1], words.get_span(index, match[0]))
    return None


def find_quantities(text: str, implied: bool = False) -> list[Quantity]:
    """Return the quantities that `text` states, in order.

    `implied` adds those that it only suggests ("a week", "daily", a bare "one"): they can support
    a number stated elsewhere, but are too weak to count on their own.
    """
    words = tokenization.normalize_text(text)
    quantities: list[Quantity] = []
    for index, token in enumerate(words.tokens):
        if token.value is None:
            if implied and (quantity := _parse_implied_quantity(words, index)):
                quantities.append(quantity)
            continue
        if _IN_A_NAME.fullmatch(text, max(token.start - 1, 0), token.start + 1):
            continue
        quantity = _parse_stated_quantity(words, index, token.value)
        after_slash = index > 1 and text[words.tokens[index - 1].start] == "/"
        if quantities and after_slash and token.value in _PERIODS and _is_period(words, index):
            span = words.get_span(index - 2, index + 1)
            quantities[-1] = Quantity(quantities[-1].value, _PERIODS[token.value], span)
        elif implied or not token.implied or quantity.unit:
            quantities.append(quantity)
    return quantities


def _is_period(words: NormalizedText, index: int) -> bool:
    """Whether the fraction that ends at `index` is a count of days, weeks or months."""
    numerator, denominator = words.tokens[index - 2], words.tokens[index]
    if numerator.value is None or denominator.value is None or numerator.implied:
        return False
    in_date = "/" in words.stems[index + 1 : index + 2] + words.stems[max(index - 3, 0) : index - 2]
    has_unit = _load_unit_table().match_at(words.stems, index + 1)
    return numerator.value < denominator.value and not in_date and not has_unit


def find_missing_quantities(text: str, source: str) -> list[Quantity]:
    """Return the quantities of `text` that `source` neither states nor implies."""
    supported = find_quantities(source, implied=True)
    return [quantity for quantity in find_quantities(text) if not quantity.is_in(supported)]
