"""The progress event of every job, defined in the lowest layer that reports progress."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    """`done` of the `total` units of a stage are complete."""

    stage: str
    """A label for users, such as "Voicing". It never holds patient text."""
    done: int
    total: int


ModelJob: TypeAlias = Generator[Progress, None, T]
