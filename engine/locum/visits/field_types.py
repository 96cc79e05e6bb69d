"""Field types for the shorthand of user-editable assets: lists as text, and age ranges."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator


def _split_text(value: Any, separator: str) -> Any:
    if isinstance(value, str):
        return [" ".join(part.split()) for part in value.split(separator) if part.strip()]
    return () if value is None else value


def _parse_age_range(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    match = re.fullmatch(r"(\d+) *[-–] *(\d+)", value.strip())
    if not match or int(match[1]) > int(match[2]):
        raise ValueError(f'write ages as in 18-65, not "{value}"')
    return int(match[1]), int(match[2])


CommaList = Annotated[tuple[str, ...], BeforeValidator(lambda value: _split_text(value, ","))]
"""A list, or text with commas."""
LineList = Annotated[tuple[str, ...], BeforeValidator(lambda value: _split_text(value, "\n"))]
"""A list, or text with an item on each line."""
AgeRange = Annotated[tuple[int, int], BeforeValidator(_parse_age_range)]
ADULT_AGES = (18, 105)


def is_within(age: int, ages: tuple[int, int]) -> bool:
    """Return whether `age` lies in the inclusive range `ages`."""
    return ages[0] <= age <= ages[1]
