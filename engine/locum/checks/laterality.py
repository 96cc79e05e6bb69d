"""Sides of the body, as distinct from "all right" and "I left work"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from locum.checks.tokenization import PUNCTUATION, build_stem_set, normalize_text
from locum.records.base import Record
from locum.storage.yaml_io import read_asset
from locum.text.sentences import Span

Side = Literal["left", "right", "both"]

_SIDES: dict[str, Side] = {"left": "left", "right": "right", "both": "both", "bilater": "both"}
_INITIALS: dict[str, Side] = {"L": "left", "R": "right", "Lt": "left", "Rt": "right"}
_DETERMINERS = ("the", "my", "your", "his", "her")
_STANDS_ALONE = PUNCTUATION | {"1", "is", "than", "and", "or", "but", "more", "hurt"}
_NOT_A_SIDE = re.compile(r"\b(?:(?:all|that is) right|right back|left (?:my|the))\b")


class _SideWording(Record):
    parts: tuple[str, ...]
    between: tuple[str, ...]


@dataclass(frozen=True)
class SidedPart:
    """A `side` named at `span`, and the stem of its body `part`, or None for "on the left"."""

    side: Side
    part: str | None
    span: Span


@cache
def _load_side_stems() -> tuple[frozenset[str], frozenset[str]]:
    wording = read_asset("wording/sides.yaml", _SideWording)
    return build_stem_set(wording.parts), build_stem_set(wording.between)


def find_sided_parts(text: str) -> Iterator[SidedPart]:
    """Yield each mention in `text` of a side of the body."""
    words, (parts, between) = normalize_text(text), _load_side_stems()
    stems = ("", *words.stems, ".")
    for index, token in enumerate(words.tokens, 1):
        side = _SIDES.get(token.stem) or _INITIALS.get(text[token.start : token.end])
        if side is None:
            continue
        has_determiner = stems[index - 1] in _DETERMINERS
        context = " ".join(stems[max(index - 2, 0) : index + 2])
        if not has_determiner and _NOT_A_SIDE.search(context):
            continue
        after, following = index + 1, stems[index + 1]
        while stems[after] in between and stems[after] not in parts:
            after += 1
        is_noun = following in _STANDS_ALONE or (stems[index - 2] == "on" and following != "track")
        if stems[after] in parts:
            is_unspecified = stems[after] == "side" or stems[after : after + 2] == ("hand", "side")
            yield SidedPart(side, None if is_unspecified else stems[after], token[1:3])
        elif token.stem == "bilater" or (has_determiner and side != "both" and is_noun):
            yield SidedPart(side, None, token[1:3])


def find_sides(text: str) -> set[Side]:
    """Return the sides of the body that `text` names."""
    return {part.side for part in find_sided_parts(text)}
