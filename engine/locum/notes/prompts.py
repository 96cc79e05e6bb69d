"""The prompts and cue lists for writing notes, loaded from the assets."""

import re
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from locum.records.base import Record
from locum.records.case import FactKind
from locum.storage.yaml_io import read_asset
from locum_models.chat import Message


class _Example(Record):
    given: str
    reply: str


class Prompt(Record):
    """A system `instruction` with few-shot `examples`."""

    instruction: str
    examples: tuple[_Example, ...] = ()

    def build_messages(self, user_text: str) -> tuple[Message, ...]:
        """Return the chat for `user_text`. The fixed part is first, so that requests share it."""
        messages = [Message("system", self.instruction)]
        for example in self.examples:
            messages += [Message("user", example.given), Message("assistant", example.reply)]
        return (*messages, Message("user", user_text))


class Prompts(Record):
    """The schema of `prompts/notes.yaml`."""

    patient: Prompt
    clinician: Prompt
    sentence: Prompt
    one_shot: Prompt


def _compile_cue(alternatives: object) -> re.Pattern[str]:
    pattern = re.sub(r"\s+\|\s+", "|", str(alternatives))
    try:
        return re.compile(rf"(?<![\w'])(?:{pattern})(?!\w|'(?!s\b))", re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error.msg}") from None


Cue = Annotated[re.Pattern[str], BeforeValidator(_compile_cue)]


class Cues(Record):
    """Case-insensitive, whole-word patterns, by the feature that each detects."""

    hum: Cue
    filler: Cue
    assent: Cue
    opener: Cue
    plain_no: Cue
    question: Cue
    interview: Cue
    asks_about: Cue
    padding: Cue
    vague: Cue
    new_thought: Cue
    new_clause: Cue
    joint: Cue
    chatter: Cue
    clinical: Cue
    free: Cue
    not_a_fact: Cue
    inability: Cue
    empty: Cue
    specific: Cue
    link: Cue
    examining: Cue
    concluding: Cue
    recital: Cue
    occupation: Cue
    reason: Cue
    recall: Cue
    addition: Cue
    relative: Cue
    other_person: Cue
    hedge: Cue
    doubt: Cue
    condition: Cue
    correction: Cue
    ordering: Cue


class NoteLanguage(Record):
    """The schema of `prompts/notes-language.yaml`."""

    cues: Cues
    history_kinds: dict[FactKind, Cue]
    finding_kinds: dict[FactKind, Cue]
    wording: dict[str, str]


@cache
def load_prompts() -> Prompts:
    """Load the note prompts, which a clinic may override."""
    return read_asset("prompts/notes.yaml", Prompts)


@cache
def load_language() -> NoteLanguage:
    """Load the cues and note wording, which a clinic may override."""
    return read_asset("prompts/notes-language.yaml", NoteLanguage)


def load_cues() -> Cues:
    """Return the cues of `load_language`."""
    return load_language().cues
