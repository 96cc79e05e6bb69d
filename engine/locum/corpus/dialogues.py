"""Reading a user's dialogue: typed text, CHAT, a table of turns, or TextGrids."""

import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from locum.corpus.annotations import Interval, is_textgrid, read_textgrids
from locum.corpus.dialogue_parser import split_turns
from locum.corpus.source_lines import SourceLine
from locum.corpus.speaker_labels import assign_roles
from locum.errors import InputError
from locum.records.turn import Entry, Role
from locum.running.events import Skipped
from locum.storage.cells import is_file_name
from locum.storage.chat_reader import ChatTranscript, is_chat
from locum.storage.documents import read_document
from locum.storage.tables import TABLE_SUFFIXES, read_table

MAX_DIALOGUE_BYTES = 2_000_000
"""About thirty hours of speech."""
MAX_SPEAKERS = 12
MAX_TITLE_CHARACTERS = 500
MAX_BACKCHANNEL_WORDS = 3
MAX_REPORTED_RANGES = 20


@dataclass(frozen=True)
class Line:
    """One turn of a user's dialogue. Only a TextGrid gives `start` and `end`, in seconds."""

    speaker: str
    """The role, numbered from its second speaker on: "doctor", "doctor_2"."""
    role: Role
    text: str
    """Verbatim, including tags."""
    entry: Entry | None = None
    start: float | None = None
    end: float | None = None
    label: str = ""
    """The speaker's label in the file: "Mrs. Lee"."""


def warn_skipped(event: Skipped) -> None:
    """Issue `event` as a Python warning."""
    warnings.warn(f"Skipped {event.item}: {event.reason}", stacklevel=2)


def read_dialogue(
    paths: Sequence[Path],
    on_skipped: Callable[[Skipped], object] = warn_skipped,
    sheet: str | None = None,
) -> list[Line]:
    """Read one dialogue from `paths`: one document, one table, or one or more TextGrids.

    `on_skipped` receives the position of any text that is not read as speech, never the text.
    `sheet` selects a workbook's sheet, if several have the columns.
    """
    if paths and all(map(is_textgrid, paths)):
        return _build_timed_lines(read_textgrids(paths, on_skipped), str(paths[0]))
    if len(paths) != 1:
        raise InputError(
            f"{len(paths)} files are not one dialogue: give one text file, or a TextGrid for each "
            "speaker."
        )
    path = paths[0]
    if path.suffix.lower() not in TABLE_SUFFIXES:
        return parse_dialogue(read_document(path, MAX_DIALOGUE_BYTES), str(path), on_skipped)
    turns = []
    for row in read_table(path, ("speaker", "text"), sheets=[sheet] if sheet else []):
        if is_file_name(text := row.get_text("text")):
            raise InputError(f'{row.location}: text "{text}" is a file name, and must be speech.')
        if text:
            turns.append((row.get_required("speaker"), text))
        elif row["text"]:
            on_skipped(Skipped(f"row {row.number} of the dialogue", "its text is a placeholder."))
    return _build_lines(turns, str(path))


def parse_dialogue(
    text: str, where: str, on_skipped: Callable[[Skipped], object] = warn_skipped
) -> list[Line]:
    """Parse the typed dialogue `text`. An `InputError` names it by `where`: "pairs.csv, row 3".

    `on_skipped` receives the line numbers of a title, a form, a comment or an ambiguous label.
    """
    if not text.strip():
        raise InputError(f"{where} is empty: it needs a dialogue.")
    if len(text) > MAX_DIALOGUE_BYTES:
        raise InputError(f"{where} is larger than the limit of {MAX_DIALOGUE_BYTES / 1e6:g} MB.")
    if "\0" in text:
        raise InputError(f"{where} contains a NUL character, so it is not text.")
    if text.lstrip().startswith('File type = "ooTextFile'):
        raise InputError(f"{where} is a TextGrid: give it a name that ends in .TextGrid.")
    if is_chat(text):
        return _parse_chat_dialogue(text, where, on_skipped)
    dialogue = split_turns(text)
    lines = _build_lines([turn for turn in dialogue.turns if turn[1]], where)
    turn_characters = sum(len(label) + len(speech) for label, speech in dialogue.turns)
    title_characters = sum(len(line.text) for line in dialogue.preamble)
    if title_characters > max(turn_characters, MAX_TITLE_CHARACTERS):
        raise InputError(f'Most of {where} has no speaker: begin each turn as in "Doctor: Hello".')
    if dialogue.preamble:
        reason = 'a title or form above the first turn. If it is speech, begin it as in "Doctor:".'
        on_skipped(Skipped(_describe_lines(dialogue.preamble), reason))
    if dialogue.comments:
        reason = "a heading, a comment or a transcription program's notice is not speech."
        on_skipped(Skipped(_describe_lines(dialogue.comments), reason))
    if dialogue.doubtful_turns:
        reason = "it was read as another speaker's name. If it is not one, remove the colon."
        item = f"a possible heading on {_describe_lines(dialogue.doubtful_turns)}"
        on_skipped(Skipped(item, reason))
    if dialogue.ambiguous:
        reason = (
            "the whole line was kept as part of the turn above it. If it is another speaker's, add "
            'the role, as in "Mary (daughter):".'
        )
        on_skipped(Skipped(f"a possible label on {_describe_lines(dialogue.ambiguous)}", reason))
    return lines


def _parse_chat_dialogue(
    text: str, where: str, on_skipped: Callable[[Skipped], object]
) -> list[Line]:
    """Parse the CHAT transcript `text`, joining each speaker's consecutive utterances."""
    transcript = ChatTranscript(text, where)
    roles = transcript.roles | dict.fromkeys(transcript.find_investigator_codes(), "doctor")
    if patient := transcript.find_patient_code():
        roles[patient] = "patient"
    turns = [
        (f"{code} ({roles[code]})" if roles[code] else code, " ".join(speech for _, speech in run))
        for code, run in groupby(transcript.list_utterances(roles), key=itemgetter(0))
    ]
    lines = _build_lines(turns, where)
    numbered = enumerate(text.splitlines(), 1)
    if tiers := [SourceLine(number, line) for number, line in numbered if line.startswith("%")]:
        on_skipped(Skipped(_describe_lines(tiers), "a dependent tier of CHAT is not speech."))
    return lines


def _describe_lines(lines: Sequence[SourceLine]) -> str:
    """Describe the numbers of `lines`: "lines 1-3, 7 of the dialogue"."""
    numbers = sorted({line.number for line in lines})
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and ranges[-1][-1] == number - 1:
            ranges[-1][1:] = [number]
        else:
            ranges.append([number])
    listed = ", ".join("-".join(map(str, bounds)) for bounds in ranges[:MAX_REPORTED_RANGES])
    if rest := ranges[MAX_REPORTED_RANGES:]:
        listed += f" and {sum(bounds[-1] - bounds[0] + 1 for bounds in rest)} more"
    return f"line{'s' if len(numbers) > 1 else ''} {listed} of the dialogue"


def _build_lines(turns: list[tuple[str, str]], source: str) -> list[Line]:
    if not any(character.isalnum() for _, text in turns for character in text):
        raise InputError(
            f'{source} has no turns: begin each with its speaker, as in "Doctor: Hello" or '
            '"[doctor] Hello".'
        )
    speakers = assign_roles(turns)
    if (count := len(set(speakers.values()))) > MAX_SPEAKERS:
        raise InputError(
            f"{source} seems to have {count} speakers, and the limit is {MAX_SPEAKERS}: check "
            "that it is one dialogue and that only speakers begin a line with a colon."
        )
    return [Line(*speakers[label], text, label=label) for label, text in turns]


def _build_timed_lines(intervals: list[Interval], source: str) -> list[Line]:
    untimed = _build_lines([(interval.speaker, interval.text) for interval in intervals], source)
    lines, floor = [], intervals[0]  # the interval whose speaker has the conversational floor
    for line, interval in zip(untimed, intervals, strict=True):
        is_overlapped = interval.speaker != floor.speaker and interval.end <= floor.end
        is_short = len(re.sub(r"<[^<>]*>", " ", interval.text).split()) <= MAX_BACKCHANNEL_WORDS
        entry: Entry | None = "backchannel" if is_overlapped and is_short else None
        lines.append(replace(line, entry=entry, start=interval.start, end=interval.end))
        if interval.end > floor.end:
            floor = interval
    return lines
