"""The numbered lines of a dialogue's text. WebVTT, SRT and SBV give the payload of their cues."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from webvtt import Caption

_CUE_TIME = r"(?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d+)?"
_CUE_SETTING = r"(?:vertical|line|position|size|align|region|[XY][12]):\S+"
# SBV separates its times by a comma, so only its full form distinguishes them from a spoken list.
_SBV_TIME = r"\d+:\d\d:\d\d\.\d{3}"
_CUE_TIMING = re.compile(
    rf"{_CUE_TIME}\s*-->\s*{_CUE_TIME}(?:\s+{_CUE_SETTING})*|{_SBV_TIME},{_SBV_TIME}"
)
_VOICE_TAG = re.compile(r"<v(?:\.[\w.-]+)?\s([^<>\n]*)>")
# Only the formats' own tags: `Caption.text` would also delete "<140 or >" and "<UNSURE>".
_STYLE_TAG = re.compile(
    rf"(?i)</?(?:[bciuv]|ruby|rt|lang|font)(?:\.[\w.-]+)?>|<(?:lang|font) [^<>]*>|<{_CUE_TIME}>"
    r"|\{\\an\d\}"
)
_COMMENT_START = re.compile(r"WEBVTT|NOTE(?:\s|$)|STYLE$|REGION$")
_SIGNATURE_BLOCK = ("WEBVTT", "")
_TERMINAL_COLOR = re.compile(r"\x1b\[[\d;]*m")
_PADDING = " \t\xa0\ufeff\u200b\u200e\u200f\u3000\x1a"


@dataclass(frozen=True)
class SourceLine:
    """A line of a dialogue. `number` starts at 1, and is that of the timing line for a cue."""

    number: int
    text: str
    voice: str = ""
    """The speaker, if the file format names one."""
    is_cue: bool = False
    is_comment: bool = False


def split_source_lines(text: str) -> list[SourceLine]:
    """Split `text` into stripped lines, without the markup of WebVTT and SRT."""
    lines = [line.strip(_PADDING) for line in _TERMINAL_COLOR.sub("", text).splitlines()]
    if any(_CUE_TIMING.fullmatch(line) or _VOICE_TAG.match(line) for line in lines):
        return sorted(_read_subtitles(lines), key=lambda line: line.number)
    if any(map(_is_table_delimiter, lines)):
        lines = list(map(_convert_table_row, lines))
    return [SourceLine(number, line) for number, line in enumerate(lines, 1)]


def _is_table_delimiter(line: str) -> bool:
    """Return whether `line` is the row under a Markdown table's header: "|---|:--|"."""
    return {"|", "-"} <= set(line) <= set("|-: ")


def _convert_table_row(line: str) -> str:
    """Return a Markdown table's row with tab-separated cells, as the document readers give one."""
    if _is_table_delimiter(line):
        return ""
    if not line.startswith("|"):
        return line
    return "\t".join(cell.strip() for cell in line.strip("|").split("|")).strip()


def _read_subtitles(lines: list[str]) -> Iterator[SourceLine]:
    """Yield the cues and comments in `lines`, and any text outside a cue, in no particular order.

    SRT and the transcripts that Teams exports to Word are WebVTT without the signature.
    """
    import webvtt

    has_signature = next(filter(None, lines)).startswith("WEBVTT")
    comments = list(_find_comments(lines)) if has_signature else []
    yield from comments
    comment_numbers = {comment.number for comment in comments}
    # The library gives no line numbers, and the times are not used, so a time is its line number.
    body = []
    for number, line in enumerate(lines, 1):
        if _CUE_TIMING.fullmatch(line):
            time = webvtt.Timestamp.from_seconds(number)
            body.append(f"{time} --> {time}")
        elif number in comment_numbers or (has_signature and line == "WEBVTT"):
            body.append("")
        else:
            # The library would omit a block that begins with one of its keywords.
            escaped = re.sub(r"^(?=NOTE|STYLE|REGION)", "<c>", line)
            body.append(escaped.replace("-->", "--&gt;"))
    if not has_signature:
        _remove_cue_numbers(body)
    subtitles = webvtt.from_string("\n".join([*_SIGNATURE_BLOCK, *body]))

    voices = _find_identifier_voices(subtitles.captions)
    for cue in subtitles.captions:
        identifier, number = cue.identifier or "", cue.start_in_seconds
        if identifier in voices:
            yield SourceLine(number, "", voices[identifier], is_cue=True)
        elif not has_signature and not re.fullmatch(r"[\da-f/-]{8,}", identifier):
            yield from _split_voices(number - 1, identifier, is_cue=False)
        elif any(map(str.isalpha, identifier)) and not re.fullmatch(r"\S*\d\S*", identifier):
            yield SourceLine(number - 1, identifier, is_comment=True)  # a name, not a serial number
        yield from _split_voices(number, cue.raw_text, is_cue=True)
    for block in subtitles.parse_issues:
        for number, line in enumerate(block.lines, block.line - len(_SIGNATURE_BLOCK)):
            yield from _split_voices(number, line, is_cue=False)


def _find_comments(lines: list[str]) -> Iterator[SourceLine]:
    """Yield the lines of the NOTE, STYLE and REGION blocks in `lines`, and the signature's text."""
    is_comment = False
    for index, line in enumerate(lines):
        next_line = lines[index + 1] if index + 1 < len(lines) else ""
        if not line or _CUE_TIMING.fullmatch(line):
            is_comment = False
        elif not index or not lines[index - 1]:
            is_identifier = _CUE_TIMING.fullmatch(next_line) and not line.startswith("WEBVTT")
            is_comment = bool(_COMMENT_START.match(line)) and not is_identifier
        if is_comment and line != "WEBVTT":
            yield SourceLine(index + 1, line, is_comment=True)


def _remove_cue_numbers(lines: list[str]) -> None:
    """Blank the SRT cue numbers in `lines`, which need not follow a blank line."""
    first_timing = next((index for index, line in enumerate(lines) if "-->" in line), 0)
    if not "".join(lines[:first_timing])[-1:].isdecimal():
        return  # the cues are not numbered
    for index, next_index in pairwise([index for index, line in enumerate(lines) if line]):
        is_payload = index > 0 and "-->" in lines[index - 1]
        if lines[index].isdecimal() and "-->" in lines[next_index] and not is_payload:
            lines[index] = ""


def _find_identifier_voices(cues: Sequence["Caption"]) -> dict[str, str]:
    """Map the cue identifiers that name a speaker to that name.

    Webex writes `1 "Ann Lee" (123)`. An identifier must be unique, so one that recurs is a name.
    """
    voices = {}
    for identifier, count in Counter(cue.identifier or "" for cue in cues).items():
        if quoted := re.match(r'\d+ "(.+)"', identifier):
            voices[identifier] = quoted[1]
        elif count > 1 and identifier[:1].isalpha():
            voices[identifier] = identifier
    return voices


def _split_voices(number: int, payload: str, *, is_cue: bool) -> Iterator[SourceLine]:
    """Yield the lines of `payload` as plain text, starting a new line at each voice tag."""
    for line in payload.split("\n"):
        parts = ["", *_VOICE_TAG.split(line)]
        for voice, text in zip(parts[::2], parts[1::2], strict=True):
            text = html.unescape(_STYLE_TAG.sub("", text)).strip(_PADDING)
            if voice or text:
                yield SourceLine(number, text, html.unescape(voice).strip(), is_cue)
