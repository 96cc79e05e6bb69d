"""The parser of a unit of measurement, such as "mg", "mm Hg" or "cm^3"."""

from typing import NamedTuple

from locum.speech.frontend.tokens import Tokens

LENGTH_MARKS = {'"': "inch|inches", "”": "inch|inches", "'": "foot|feet"}

_MAX_UNIT_TOKENS = 5
_DIMENSIONS = {"2": "square", "3": "cubic"}
# Letter case is otherwise ignored, but "45M" is a man's age and "3D" is no duration.
_CASE_SENSITIVE = {"M": None, "D": None, "mM": "millimolar", "μM": "micromolar"}


class Unit(NamedTuple):
    """A parsed unit. `forms` is its entry in `Wording.units`, and `end` the index after it."""

    forms: str
    end: int

    def inflect_name(self, *, is_singular: bool) -> str:
        """Return the spoken form in the singular or the plural."""
        forms = self.forms.split("|")
        return forms[0].replace("(s)", "") if is_singular else forms[-1].replace("(s)", "s")


def parse_unit(tokens: Tokens, index: int) -> Unit | None:
    """Parse the longest unit that starts at token `index`, if there is one."""
    for end in range(min(index + _MAX_UNIT_TOKENS, len(tokens)), index, -1):
        written = tokens.get_text(index, end).rstrip()
        forms = _CASE_SENSITIVE.get(written, tokens.wording.units.get(written.lower()))
        if forms is None:
            if "/" in written and written.lower() in tokens.wording.abbreviations:
                return None  # h/o
            continue
        power = end + (tokens.get_attached(end) == "^")
        dimension = _DIMENSIONS.get(tokens.get_attached(power))
        if dimension and forms.endswith(("meter(s)", "metre(s)")) and tokens.is_word_end(power + 1):
            return Unit(f"{dimension} {forms}", power + 1)
        if tokens.is_word_end(end) or not written[-1].isalnum():
            return Unit(forms, end)
    return None


def is_amount_end(tokens: Tokens, index: int) -> bool:
    """Whether a unit or a counted noun is at `index`, so that the number before is an amount."""
    if tokens.get_noun(index) in tokens.notation.counted_nouns:
        return True
    return parse_unit(tokens, index + (tokens.get_attached(index) == "-")) is not None
