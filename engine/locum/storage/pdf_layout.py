"""Paragraphs from printed lines. A PDF stores neither paragraphs nor which lines are headers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_MARGIN_RATIO = 0.085
"""The part of a page's height, at its top and its bottom, that holds headers and footers."""
_PAGE_NUMBER_MARGIN_RATIO = 0.12
_MIN_RIGHT_MARGIN = 0.6
"""Left of this, the longest line ends because it is short, and not because it was wrapped."""
_MAX_RAGGEDNESS = 0.15
"""Text that a program wraps by character count stops this far short of the right margin."""
_MAX_INDENT = 0.25
"""Lines that start right of this are in a table's cell or in a column, whose width is unknown."""
_MAX_CELL_HEIGHT = 0.3
_MAX_LINE_SPACING = 2.5
"""In line heights."""
_ITEM_START = re.compile(
    r"[-•◦▪*–]\s|\d+[.)]\s|\[|\d+:\d\d\S*\s+\S+:|\S+(:\s|：)|[A-Z]\S*( \S+){0,3}:(?!\d)"
)
"""A list marker, or the label of a turn or a field."""
_SENTENCE_END = re.compile(r"[.?!:。？！][\"”’)]?$")


@dataclass(frozen=True)
class PrintedLine:
    """A line of `text`. Positions are fractions of the page's size, from its top left corner."""

    text: str
    left: float
    right: float
    first_word_width: float
    baseline: float
    height: float

    @property
    def is_marginal(self) -> bool:
        """Whether the line is in the page's top or bottom margin."""
        return not _MARGIN_RATIO < self.baseline < 1 - _MARGIN_RATIO


_Page = Sequence[PrintedLine]


def join_pages(pages: Sequence[_Page]) -> str:
    """Return the text of `pages` without headers, footers and line breaks inside a sentence."""
    lines = _remove_headers_and_footers(_remove_overflow(pages))
    right_margin = max([_MIN_RIGHT_MARGIN, *(line.right for line in lines)])
    parts = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if following and _is_next_cell(line, following):
            separator = "\t"
        elif following is None or not _is_wrapped(line, following, right_margin):
            separator = "\n"
        elif re.search(r"\w-$", line.text) or _is_unspaced(line.text[-1] + following.text[0]):
            separator = ""
        else:
            separator = " "
        parts += [line.text, separator]
    return "".join(parts)


def _remove_overflow(pages: Sequence[_Page]) -> list[_Page]:
    """Remove lines off the page: Qt draws a paragraph that spans two pages whole on both."""
    visible = {line.text for page in pages for line in page if 0 < line.baseline < 1}
    return [
        [line for line in page if 0 < line.baseline < 1 or line.text not in visible]
        for page in pages
    ]


def _remove_headers_and_footers(pages: Sequence[_Page]) -> list[PrintedLine]:
    """Remove page numbers, and detached marginal lines that repeat on the other pages."""
    keys = [
        {line: _build_header_keys(line, number) for line in _find_detached_lines(page)}
        for number, page in enumerate(pages, 1)
    ]
    counts = Counter(key for page in keys for line_keys in page.values() for key in line_keys)
    min_count = max(2, len(pages) - 1)  # the first page often has no header
    return [
        line
        for index, page in enumerate(pages)
        for line in page
        if not _is_page_number(line, index + 1, len(pages))
        and all(counts[key] < min_count for key in keys[index].get(line, ()))
    ]


def _build_header_keys(line: PrintedLine, page_number: int) -> set[tuple[str, float]]:
    numberless = re.sub(rf"\b{page_number}\b", "#", line.text, count=1)
    return {(text, round(line.baseline, 3)) for text in (line.text, numberless)}


def _find_detached_lines(page: _Page) -> list[PrintedLine]:
    """Return the marginal lines that a wide gap separates from the rest of `page`."""
    blocks: list[list[PrintedLine]] = []
    for line in sorted(page, key=lambda line: line.baseline):
        if blocks and line.baseline - blocks[-1][-1].baseline < _MAX_LINE_SPACING * line.height:
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return [line for block in blocks if all(line.is_marginal for line in block) for line in block]


def _is_page_number(line: PrintedLine, page_number: int, page_count: int) -> bool:
    pattern = rf"(?i)[-– ]*(page )?{page_number}( ?(of|/) ?{page_count})?[-– ]*"
    is_near_edge = min(line.baseline, 1 - line.baseline) < _PAGE_NUMBER_MARGIN_RATIO
    return is_near_edge and re.fullmatch(pattern, line.text) is not None


def _is_next_cell(line: PrintedLine, following: PrintedLine) -> bool:
    """Return whether `following` is the top of a taller cell, to the right of `line`."""
    return following.left > line.right and 0 < line.baseline - following.baseline < _MAX_CELL_HEIGHT


def _is_wrapped(line: PrintedLine, following: PrintedLine, right_margin: float) -> bool:
    """Return whether `following` continues a sentence that did not fit on `line`."""
    if "\t" in following.text or _ITEM_START.match(following.text):
        return False
    if following.baseline - line.baseline > _MAX_LINE_SPACING * line.height:
        return False
    free_width = right_margin - line.right - following.first_word_width
    if following.text[0].islower():
        is_in_cell = "\t" in line.text or min(line.left, following.left) > _MAX_INDENT
        return is_in_cell or free_width < _MAX_RAGGEDNESS
    return free_width < line.height and not _SENTENCE_END.search(line.text)


def _is_unspaced(text: str) -> bool:
    """Return whether `text` is all Japanese or Chinese, which have no spaces between words."""
    return re.fullmatch(r"[\u3000-\u9fff\uff00-\uffef]+", text) is not None
