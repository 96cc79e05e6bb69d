"""The forms in which a line can begin with a speaker label, and the syntax of time stamps.

A match is only a candidate: "Plan: rest" has the same form as "Mary: Yes".
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from locum.corpus.source_lines import SourceLine
from locum.corpus.speaker_labels import SpeakerLabel, is_title, parse_speaker_label

Form = Literal["voice", "bracket", "colon", "heading", "dash", "enclosed", "period", "bare"]

MAX_LABEL_CHARACTERS = 80
MAX_LABEL_WORDS = 8
MAX_NAME_WORDS = 4
_MAX_PREFIX_CHARACTERS = 200

_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:,? |T)"
_TIME = rf"(?:{_DATE})?\d{{1,3}}:\d\d(?::\d\d){{0,2}}(?:[.,]\d{{1,3}})?(?:\s?[AaPp][Mm]\b)?"
_ARROW = r" ?(?:--?>|[-–]) ?"
_SPAN = rf"{_TIME}(?:{_ARROW}{_TIME})?"
_SECONDS = r"\d{1,5}\.\d{1,3}s?"
BRACKETED_TIMESTAMP = rf"(?:[\[(]{_SPAN}[\])]|\[{_SECONDS}{_ARROW}{_SECONDS}\]|#{_TIME}-\d#)"
TIMESTAMP = rf"(?:{BRACKETED_TIMESTAMP}|{_SPAN})"

_BULLET = r"(?:(?:[-–—*•]|#{1,6})\s+|>{1,3}\s*|-(?=[^\W\d])|@(?=\d)|\(?\d{1,4}[.)]?\s+)?"
_PREFIX = rf"{_BULLET}[*_]{{0,2}}(?:(?P<before>{TIMESTAMP})[*_]{{0,2}}\s*[-–|]?\s*)?[*_]{{0,2}}"
_REMARK = rf"(?: ?(?!{BRACKETED_TIMESTAMP})[(\[][^()\[\]]{{1,60}}[)\]]){{0,2}}"
_WORD = r"[^\s:：()\[\]<>*?!;\"“”]{1,50}?"
_NAME_START = rf"(?!{_TIME}|{_SECONDS})(?=[^\W_]|[+@]\w)"
_NAME = rf"(?P<name>{_NAME_START}{_WORD}(?: {_WORD}){{0,{MAX_LABEL_WORDS - 1}}}?{_REMARK})"
_AFTER = rf"[*_]{{0,2}}(?:\s*[-–|•·,]\s*|\s+|(?=[\[(]))[*_]{{0,2}}(?P<after>{TIMESTAMP})"
_SUFFIX = rf"(?:{_AFTER})?[*_]{{0,2}}"
_COLON = r"(?:(?<!\d):+|:(?!\d\d\b)|：)"
_FORMS: tuple[tuple[Form, str], ...] = (
    ("bracket", rf"[\[【] ?(?:{_SPAN} )?{_NAME}(?:,? {_SPAN})?:? ?[\]】]{_SUFFIX}(?:\s*:)?"),
    ("colon", rf"{_NAME}{_SUFFIX}\s*{_COLON}(?:\*\*|__|\* )?"),
    ("heading", rf"{_NAME}(?:{_AFTER}|(?(before)(?<![.,…])|(?!)))[*_]{{0,2}}$"),
    ("dash", rf"{_NAME}(?:{_SUFFIX}(?: *\t| [-–—=] |—|> | ?\| )|\s+{TIMESTAMP}\s)"),
    ("enclosed", rf"[(<]{_NAME}(?<!/)[)>]{_SUFFIX}(?:\s*:|(?=\s|$))"),
    ("period", r"(?P<name>[A-Z])[.)]\s"),
    # Any other characters can be a display name too, if they recur: 'Tom "T" Hart <tom@x.org>'.
    ("colon", rf"(?P<name>{_NAME_START}[^:：]{{1,{MAX_LABEL_CHARACTERS}}}?)\s*{_COLON}"),
    ("bare", rf"{_NAME}(?<![.,…])[*_]{{0,2}}$"),
)
_PATTERNS = [(form, re.compile(_PREFIX + pattern)) for form, pattern in _FORMS]
_EDGE_TIMESTAMP = re.compile(rf"^\s*{BRACKETED_TIMESTAMP}|\s(?:\[{_SPAN}\]|#{_TIME}-\d#)$")


@dataclass(frozen=True)
class LabelCandidate:
    """The start of a line that has the `form` of a speaker label, and the `text` after it."""

    form: Form
    label: str
    text: str
    has_timestamp: bool = False

    @cached_property
    def speaker(self) -> SpeakerLabel:
        """The parsed label."""
        return parse_speaker_label(self.label)


def parse_label_candidate(line: SourceLine, only_form: Form | None = None) -> LabelCandidate | None:
    """Return the candidate label at the start of `line`, in `only_form` or else in any form."""
    if line.voice:
        return LabelCandidate("voice", line.voice, line.text)
    start = line.text[:_MAX_PREFIX_CHARACTERS].replace("\xa0", " ")
    for form, pattern in _PATTERNS:
        match = pattern.match(start) if only_form in (None, form) else None
        if match and (match.end() < len(start) or len(start) == len(line.text)):
            groups = match.groupdict()
            text = strip_edge_timestamps(line.text[match.end() :])
            has_timestamp = bool(groups.get("before") or groups.get("after"))
            return LabelCandidate(form, match["name"], text, has_timestamp)
    return None


def strip_edge_timestamps(text: str) -> str:
    """Return `text` without a bracketed time stamp at its start or end."""
    return _EDGE_TIMESTAMP.sub("", text).strip()


def split_name(label: str) -> list[str]:
    """Return the words of `label` before any remark in parentheses or brackets."""
    return re.split(r"[(\[]", label)[0].split()


def is_capitalized(label: str) -> bool:
    """Return whether `label` is capitalized as a name is: "Ann Lee, MD", "Piet van der Berg"."""
    is_lower = [word.islower() for word in split_name(label)] or [True]
    return not (is_lower[0] or is_lower[-1]) and sum(is_lower) <= len(is_lower) / 2


def ends_sentence(word: str) -> bool:
    """Return whether `word` ends a sentence. A title or an initial does not: "Dr.", "J."."""
    is_abbreviation = is_title(word) or bool(re.fullmatch(r"(?:[A-HJ-Z]\.)+", word))
    return word.endswith((".", "?", "!", "…")) and not is_abbreviation
