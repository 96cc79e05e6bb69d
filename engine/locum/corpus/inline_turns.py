"""Splitting turns that share a line: "Doctor: Any fever? Patient: No."."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from locum.corpus.label_syntax import (
    BRACKETED_TIMESTAMP,
    MAX_LABEL_CHARACTERS,
    MAX_LABEL_WORDS,
    is_capitalized,
)
from locum.corpus.speaker_labels import is_title, parse_speaker_label

_DELIMITER = re.compile(
    r"\[(?P<bracketed>\w[\w .,/'’-]{0,40})\](?::|(?= \w))|(?<=\S):(?=\s+\S|[A-Z])"
)
_TRAILING_TIMESTAMP = re.compile(rf"{BRACKETED_TIMESTAMP} ?$")
_SENTENCE_ENDS = (".", "?", "!", "…", '"', "”", ")", "]", "|")


@dataclass(frozen=True)
class _InlineLabel:
    """A candidate `label` that spans the characters from `start` to `end` of a turn's text."""

    label: str
    start: int
    end: int
    previous_character: str
    is_bracketed: bool = False


def split_inline_turns(turns: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Yield the (label, speech) pairs of `turns`, split at the labels within their speech."""
    keys = {parse_speaker_label(label).key for label, _ in turns}
    if len(turns) == 1:
        # A name that is found after a sentence is then known wherever else it occurs.
        matches = _select_labels(*turns[0], keys, is_sole_turn=True)
        keys = keys | {parse_speaker_label(match.label).key for match in matches}
    for label, text in turns:
        start = 0
        for match in _select_labels(label, text, keys, is_sole_turn=len(turns) == 1):
            if match.start >= start:
                yield label, text[start : match.start].strip()
                label, start = match.label, match.end
        yield label, text[start:].strip()


def _select_labels(
    first_label: str, text: str, keys: set[str], *, is_sole_turn: bool
) -> Iterator[_InlineLabel]:
    """Yield the speaker labels in `text`. A new name can be one only if `is_sole_turn`."""
    matches = list(_find_candidates(text, keys))
    counts = Counter(match.label for match in matches)
    is_named = not parse_speaker_label(first_label).is_role_only
    for match in matches:
        speaker = parse_speaker_label(match.label)
        follows_sentence = match.previous_character in _SENTENCE_ENDS
        is_role = speaker.is_role_only and (is_sole_turn or len(speaker.key) > 1)
        if speaker.key in keys or is_role:
            is_prominent = match.is_bracketed or match.label[0].isupper()
            if follows_sentence or (is_sole_turn and is_prominent):
                yield match
        elif is_sole_turn and follows_sentence and is_capitalized(match.label):
            is_recurring, is_asked = counts[match.label] > 1, match.previous_character == "?"
            is_first_answer = is_named and match is matches[0]
            if is_recurring or (not match.is_bracketed and (is_asked or is_first_answer)):
                yield match


def _find_candidates(text: str, keys: set[str]) -> Iterator[_InlineLabel]:
    """Yield each bracketed name in `text`, and the words before each colon."""
    for match in _DELIMITER.finditer(text):
        label, start = match["bracketed"], match.start()
        if not label:
            label = _find_label_before(text[max(start - MAX_LABEL_CHARACTERS, 0) : start], keys)
            start -= len(label)
        before = text[max(start - MAX_LABEL_CHARACTERS, 0) : start]
        if timestamp := _TRAILING_TIMESTAMP.search(before):
            start -= len(timestamp[0])
        if label[:1].isalnum():
            previous_character = before.rstrip()[-1:]
            yield _InlineLabel(label, start, match.end(), previous_character, bool(match[1]))


def _find_label_before(text: str, keys: set[str]) -> str:
    """Return the end of `text` that is a known speaker, or else a name that begins a sentence."""
    words = list(re.finditer(r"\S+", text))[-MAX_LABEL_WORDS:]
    suffixes = [text[word.start() :] for word in words]
    for suffix in suffixes:
        # A remark is not part of a key, so "Tom (coughs) said" would have Tom's key.
        is_whole = suffix[0].isalnum() and re.fullmatch(r"[^(\[]*(?:\([^()]*\))?", suffix)
        if is_whole and parse_speaker_label(suffix).key in keys:
            return suffix
    for index in reversed(range(1, len(words))):
        if words[index - 1][0].endswith(_SENTENCE_ENDS) and not is_title(words[index - 1][0]):
            if is_capitalized(suffixes[index]):
                return suffixes[index]
            break
    has_two_words = len(words) > 1 and (words[-1][0].isdecimal() or is_title(words[-2][0]))
    return suffixes[-2 if has_two_words else -1]
