"""The English words for integers, digit strings, fractions and years."""

import functools
import re

_MAX_CARDINAL_DIGITS = 15
_DENOMINATORS = {2: "half", 4: "quarter"}


@functools.lru_cache(4096)
def spell_integer(value: int, form: str = "cardinal") -> str:
    """Spell `value` as a "cardinal", "ordinal" or "year".

    Omits "and", since "one hundred and eighteen" can be transcribed as two numbers.
    """
    from num2words import num2words  # lazy: loading all its languages would delay the window

    spoken = str(num2words(value, to=form))
    return spoken.replace(",", "").replace(" and ", " ").replace("oh-", "oh ")


def spell_digits(written: str) -> str:
    """Spell each digit of `written`, and ignore its other characters."""
    return " ".join(spell_integer(int(digit)) for digit in written if digit.isdecimal())


def spell_whole(digits: str, *, is_grouped: bool = False) -> str:
    """Spell `digits` as an integer, or one by one if they have the form of an identifier."""
    is_long = len(digits) > (_MAX_CARDINAL_DIGITS if is_grouped else 9)
    if is_long or not digits or (len(digits) > 1 and int(digits[0]) == 0):
        return spell_digits(digits)
    return spell_integer(int(digits))


def spell_year(digits: str) -> str:
    """Spell `digits` as a year from 1900 to 2099, and otherwise as an integer."""
    is_year = re.fullmatch(r"(19|20)\d\d", digits)
    return spell_integer(int(digits), "year") if is_year else spell_whole(digits)


def spell_digit_pair(digits: str) -> str:
    """Spell two `digits` as in a time: 05 is "oh five"."""
    return f"oh {spell_whole(digits[1])}" if digits[0] == "0" else spell_whole(digits)


def spell_pressure(digits: str) -> str:
    """Spell `digits` as in a blood pressure: 120 is "one twenty" and 105 is "one oh five"."""
    if len(digits) != 3 or digits.endswith("00"):
        return spell_whole(digits)
    return f"{spell_whole(digits[0])} {spell_digit_pair(digits[1:])}"


def spell_fraction(numerator: int, denominator: int) -> str:
    """Spell a fraction: "a half", "an eighth", "two thirds"."""
    name = _DENOMINATORS.get(denominator) or spell_integer(denominator, "ordinal")
    if numerator == 1:
        return f"{'an' if name[0] == 'e' else 'a'} {name.removeprefix('one ')}"
    return f"{spell_integer(numerator)} {'halves' if name == 'half' else name + 's'}"


def pluralize_number(spoken: str) -> str:
    """Return the plural of the `spoken` number: "sixties", "one hundreds"."""
    return re.sub("ys$", "ies", f"{spoken}s")
