"""Splitting a typed dialogue into turns, and accounting for every line that is in none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from locum.corpus.inline_turns import split_inline_turns
from locum.corpus.label_aliases import find_label_aliases
from locum.corpus.label_syntax import (
    MAX_LABEL_WORDS,
    MAX_NAME_WORDS,
    TIMESTAMP,
    Form,
    LabelCandidate,
    is_capitalized,
    parse_label_candidate,
    strip_edge_timestamps,
)
from locum.corpus.source_lines import SourceLine, split_source_lines
from locum.corpus.speaker_detection import find_labels, find_usual_form, is_conversational
from locum.corpus.speaker_labels import parse_speaker_label

_SENTENCE_ENDS = (".", "?", "!")
_RULE = re.compile(r"[-=_*#~ ]{3,}")
_TIMESTAMP_LINE = re.compile(rf"(?:#+ )?[*_]{{0,2}}{TIMESTAMP}[*_]{{0,2}}")
_LEADING_TIMESTAMP = re.compile(rf"^{TIMESTAMP}(?:\s+|$)")
_CLOCK_TIME = re.compile(r"\d\d?:\d\d(?: ?[AaPp][Mm])?(?: ?[-–] ?\d\d?:\d\d(?: ?[AaPp][Mm])?)?")
_MARKDOWN_HEADING = re.compile(r"#+ .*")
# What Teams, Otter and Google Meet add to a transcript.
_PROGRAM_NOTICE = re.compile(
    r"(?P<name>[^:]{1,80}) (?:(?:started|stopped) transcription|(?:joined|left) the meeting)"
    r"|Transcribed by https?://\S+|(?:Transcription|Meeting) ended after \d[\d:]+\W*"
    r"|This editable transcript was computer generated.*"
)
_MISTYPED_LABEL = re.compile(r"(?P<label>[^;]{1,40}?)(?P<separator>;\s*|(?:\.| -)?\s+(?=[A-Z]))")


@dataclass
class ParsedDialogue:
    """The turns of a dialogue, and its lines that are not speech or might be misread."""

    turns: list[tuple[str, str]] = field(default_factory=list)
    """The label and the speech of each. The speech can be empty."""
    preamble: list[SourceLine] = field(default_factory=list)
    """The title or form above the first turn."""
    comments: list[SourceLine] = field(default_factory=list)
    """Headings, WebVTT comments and the notices of transcription programs."""
    doubtful_turns: list[SourceLine] = field(default_factory=list)
    """Lines that were read as the only turn of a third speaker without a role."""
    ambiguous: list[SourceLine] = field(default_factory=list)
    """Lines that were read as speech, although they begin as a turn does."""


@dataclass
class _Line:
    """A non-empty line, whose `candidate` is a speaker label if `is_label` is true."""

    source: SourceLine
    candidate: LabelCandidate | None
    is_label: bool = False
    is_ambiguous: bool = False
    ends_paragraph: bool = False

    @property
    def label(self) -> LabelCandidate | None:
        return self.candidate if self.is_label else None


def split_turns(text: str) -> ParsedDialogue:
    """Split `text` into turns. Each word is in a turn, a time stamp or a line of the result."""
    dialogue = ParsedDialogue()
    lines = list(_filter_lines(split_source_lines(text), dialogue.comments))
    _mark_labels(lines)
    start = _find_first_turn(lines)
    dialogue.preamble = [line.source for line in lines[:start]]
    _mark_mistyped_labels(lines[start:])
    _strip_label_timestamps(lines[start:])
    turns: list[tuple[str, list[str]]] = []
    for line in lines[start:]:
        if line.label:
            turns.append((line.label.label, [line.label.text]))
            if line.is_ambiguous:
                dialogue.doubtful_turns.append(line.source)
        elif _MARKDOWN_HEADING.fullmatch(line.source.text):
            dialogue.comments.append(line.source)
        else:
            turns[-1][1].append(strip_edge_timestamps(line.source.text))
            if line.is_ambiguous:
                dialogue.ambiguous.append(line.source)
    joined = [(label, " ".join(filter(None, parts))) for label, parts in turns]
    dialogue.turns = list(split_inline_turns(joined))
    return dialogue


def strip_labels(text: str) -> str:
    """Return the speech of the transcript `text`, which need not have speaker labels."""
    dialogue = split_turns(text)
    if len(dialogue.turns) == 1 and not parse_speaker_label(dialogue.turns[0][0]).role:
        # One colon does not show that the text has labels: "Plan: rest".
        label, speech = dialogue.turns[0]
        if f"{label}:" in text and not re.search(r"\d", label):
            dialogue.turns = [("", f"{label}: {speech}")]
    preamble = (
        strip_edge_timestamps(line.text)
        for line in dialogue.preamble
        if not _MARKDOWN_HEADING.fullmatch(line.text)
    )
    return " ".join(filter(None, [*preamble, *(speech for _, speech in dialogue.turns)]))


def _filter_lines(sources: Sequence[SourceLine], comments: list[SourceLine]) -> Iterator[_Line]:
    """Yield the lines of `sources` that can hold speech, and append its comments to `comments`."""
    time_line_count = sum(bool(_TIMESTAMP_LINE.fullmatch(source.text)) for source in sources)
    lines = [_Line(source, None) for source in sources if source.text or source.voice]
    blank_numbers = {source.number for source in sources if not (source.text or source.voice)}
    for line in lines:
        line.candidate = parse_label_candidate(line.source)
        line.ends_paragraph = line.source.number + 1 in blank_numbers
    previous: _Line | None = None
    for index, line in enumerate(lines):
        source = line.source
        if source.is_comment or _is_program_notice(source):
            comments.append(source)
        elif source.voice or not (
            _RULE.fullmatch(source.text) or _is_timestamp(lines, index, time_line_count)
        ):
            yield (previous := line)
        elif previous:
            previous.ends_paragraph = True


def _is_program_notice(source: SourceLine) -> bool:
    match = None if source.voice else _PROGRAM_NOTICE.fullmatch(source.text)
    if not match or not (name := match["name"]):
        return bool(match)
    return is_capitalized(name) and not is_conversational(name)


def _is_timestamp(lines: Sequence[_Line], index: int, time_line_count: int) -> bool:
    """Return whether the line at `index` is a time stamp, and not a spoken time of day."""
    source = lines[index].source
    if source.is_cue or not _TIMESTAMP_LINE.fullmatch(source.text):
        return False
    if not index or not _CLOCK_TIME.fullmatch(source.text):
        return True
    before = lines[index - 1].candidate
    if before and not before.text and before.form != "bare":
        # After a label alone on its line, a time is the speech unless other speech follows.
        after = lines[index + 1].candidate if index + 1 < len(lines) else before
        return after is None or after.form != before.form
    return time_line_count > 1


def _mark_labels(lines: Sequence[_Line]) -> None:
    texts = [line.source.text for line in lines]
    if not (form := find_usual_form(texts, [line.candidate for line in lines])):
        return
    # "Ann - Here it is: rest" has two forms, and the file's usual one takes precedence.
    for line in lines:
        if line.candidate and line.candidate.form != form:
            line.candidate = parse_label_candidate(line.source, form) or line.candidate
    _expand_abbreviated_labels(lines, form)
    labels, ambiguous = find_labels(form, texts, [line.candidate for line in lines])
    for index, line in enumerate(lines):
        line.is_label, line.is_ambiguous = index in labels, index in ambiguous


def _expand_abbreviated_labels(lines: Sequence[_Line], form: Form) -> None:
    """Replace each candidate label of `form` that abbreviates an opening turn's by that label."""
    usual = [(line, item) for line in lines if (item := line.candidate) and item.form == form]
    aliases = find_label_aliases([candidate for _, candidate in usual])
    for line, candidate in usual:
        if label := aliases.get(candidate.speaker.key):
            line.candidate = replace(candidate, label=label)


def _find_first_turn(lines: Sequence[_Line]) -> int:
    """Return the index of the first turn in `lines`, after any title and form.

    In a form, "Patient: Ann Lee" is not speech. It is known by other fields or names beside it.
    """
    texts = [line.label.text for line in lines if line.label]
    is_punctuated = sum(text.endswith(_SENTENCE_ENDS) for text in texts) > len(texts) / 2
    form_end, has_field = 0, False
    values: list[str] = []
    for index, line in enumerate(lines):
        if line.label:
            if line.source.is_cue or not _is_field_value(line.label, is_punctuated):
                break
            values.append(line.label.text)
        elif line.candidate and line.candidate.form in ("colon", "dash"):
            form_end, has_field = index + 1, True
        elif values:
            break
        full_names = {value for value in values[-2:] if " " in value and _is_name(value)}
        is_full_name = bool(line.label and line.label.text in full_names)
        if (has_field or len(full_names) > 1) and (line.ends_paragraph or is_full_name):
            form_end = index + 1
        if line.ends_paragraph and values:
            has_field, values = False, []
    return next((i for i in range(form_end, len(lines)) if lines[i].is_label), len(lines))


def _is_field_value(label: LabelCandidate, is_punctuated: bool) -> bool:
    """Return whether the text after `label` could be a form's value: a name, or not a sentence."""
    text = label.text
    is_phrase = 0 < len(text.split()) <= MAX_LABEL_WORDS and text[-1].isalnum()
    is_phrase = is_phrase and is_punctuated and not (label.speaker.role or is_conversational(text))
    return is_phrase or _is_name(text)


def _is_name(text: str) -> bool:
    """Return whether `text` is a name, with any details after it: "Tom Lin, 45 (male)"."""
    words = re.split(r"[,(]", text)[0].split()
    if not 0 < len(words) <= MAX_NAME_WORDS or is_conversational(text):
        return False
    has_details = len(words) < len(text.split())
    is_complete = text[-1].isalnum() or text[-1] == ")"
    is_name = words[-1][-1].isalpha() and all(word[0].isupper() for word in words)
    return is_complete and is_name and (len(words) > 1 or not has_details)


def _mark_mistyped_labels(lines: Sequence[_Line]) -> None:
    """Mark a speaker's label that lacks its colon: "P; Yes", or "P Yes" between two turns of D."""
    label_counts = Counter(line.label.label for line in lines if line.label)
    next_labels, next_label = [], ""
    for line in reversed(lines):
        next_labels.append(next_label)
        next_label = line.label.label if line.label else next_label
    speaker, speech = "", ""
    for line, next_label in zip(lines, reversed(next_labels), strict=True):
        match = None if line.is_label else _MISTYPED_LABEL.match(line.source.text)
        if match and match["label"] in label_counts and match["label"] != speaker:
            is_between = next_label == speaker and speech.endswith(_SENTENCE_ENDS)
            if is_between or ";" in match["separator"]:
                text = line.source.text[match.end() :]
                line.candidate, line.is_label = LabelCandidate("colon", match["label"], text), True
        speaker = line.label.label if line.label else speaker
        speech = line.source.text


def _strip_label_timestamps(lines: Sequence[_Line]) -> None:
    """Remove the time after each label, if every label has one: "Ann: 00:05 Hello"."""
    labeled = [(line, line.label) for line in lines if line.label]
    if len(labeled) > 1 and all(_LEADING_TIMESTAMP.match(label.text) for _, label in labeled):
        for line, label in labeled:
            line.candidate = replace(label, text=_LEADING_TIMESTAMP.sub("", label.text))
