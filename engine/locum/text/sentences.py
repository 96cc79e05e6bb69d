"""Sentence boundaries in English speech and notes."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_DIGIT = r"(?:\d|one|two|three|four|five|six|seven|eight|nine)"
_ABBREVIATIONS = r"dr|mrs?|ms|vs|approx|st|e\.g|i\.e|y\.o|[bqt]\.i\.d|p\.o|p\.r\.n|[ap]\.m"
_SENTENCE_END = re.compile(
    # Some transcripts write 100.4 as "a hundred . four", and 0.5 as "a . five".
    rf"(?P<decimal>(?:hundred|\ba|zero|{_DIGIT}) \. {_DIGIT}\b)"
    rf"|(?P<short>\b(?:{_ABBREVIATIONS})\.(?! +(?-i:(?:The|He|She|No|I|It|You|And|Do)\b)))"
    r"|(?P<initial>\b(?-i:[A-Z])\.(?= (?-i:[a-z])))"
    r"|[.?!]+[\"”')]*(?:</\w+>)?(?=\s|$|(?<=[a-z]{2}\.)(?-i:[A-Z][a-z]))|\n",
    re.IGNORECASE,
)


def find_sentence_ends(text: str) -> list[int]:
    """Return the index after each closing mark in `text`. An unfinished sentence has none."""
    return [end.end() for end in _SENTENCE_END.finditer(text) if not end.lastgroup]


def find_sentence_spans(text: str) -> Iterator[Span]:
    """Yield sentence spans that cover all of `text`. The last may be empty."""
    ends = find_sentence_ends(text)
    return zip([0, *ends], [*ends, len(text)], strict=True)
