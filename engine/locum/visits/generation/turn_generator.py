"""The planned mode: the model paraphrases each line of the plan as speech, and code checks it.

A line is paraphrased alone. Shown the script so far, a small model answers its cue instead of
saying it. Alone, lines also batch within one visit, and a failure costs one sentence.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from locum.checks.negation import has_negation
from locum.checks.quantities import find_quantities
from locum.checks.terminology import find_content_words, find_meanings
from locum.records.base import Record
from locum.records.persona import Persona, get_fluency
from locum.records.seeds import choose_option, create_rng, derive_seed
from locum.records.turn import CLINICIANS
from locum.storage.yaml_io import read_asset
from locum.text.sentences import find_sentence_ends
from locum.visits.generation.validation import RejectionReason, check_paraphrase, check_remark
from locum.visits.planning.beats import Beat, Line
from locum_models.chat import Message, Reply, Request, Task
from locum_models.encoders.entailment import Entailer

_ATTEMPTS = ((0.6, 0), (0.7, 1), (0.6, 2), (0.6, 3), (0.3, 4))
"""Each attempt's temperature, and how many of the line's words it is given to start with."""
_WORD_FAVOUR, _NUMBER_FAVOUR = 1.6, 4.0
"""Enough to keep "three days" from becoming "a few days". More, and the grammar breaks."""
_EXAMPLES = 3
_REMARK_ATTEMPTS, _REMARK_TOKENS = 3, 26
_TITLE = re.compile(r"\b(?:Dr|Mrs?|Ms)\.$")


Examples = tuple[tuple[str, str], ...]


class Form(Record):
    what: str
    casual: Examples
    formal: Examples = ()
    brief: Examples = ()
    simple: Examples = ()


class Remark(Record):
    instruction: str
    example: str
    starts: tuple[str, ...]
    examples: Examples


class Prompts(Record):
    instruction: str
    example: str
    listening: str
    heard: str
    forms: dict[str, Form]
    remark_words: str
    remarks: dict[str, Remark]


@dataclass(frozen=True)
class GeneratedLine:
    """The text of one line. It is `scripted` if it fell back to the cue."""

    text: str
    scripted: bool = False
    rejections: tuple[RejectionReason, ...] = ()


class LineGenerator:
    """Makes the model's tasks for one visit."""

    def __init__(self, people: Mapping[str, Persona], seed: int, entailer: Entailer) -> None:
        self._people = people
        self._seed = seed
        self._entailer = entailer
        self._prompts = read_asset("prompts/visit-rewording.yaml", Prompts)
        words = self._prompts.remark_words.split()
        self._favoured_in_remarks = tuple((word, _WORD_FAVOUR) for word in words)
        starts = (start for remark in self._prompts.remarks.values() for start in remark.starts)
        self._harmless = find_meanings(", ".join((*words, *starts)))

    def paraphrase_line(self, line: Line, role: str, *indices: int) -> Task[GeneratedLine]:
        """Paraphrase `line` for `role`, or fall back to its cue. `indices` determine the seeds."""
        name, cue = _get_form_name(line, role), line.cue
        prompts, form = self._prompts, self._prompts.forms[name]
        examples = _sample_examples(form, self._people[role], create_rng(self._seed, role, name))
        favoured = [(cue[slice(*word.span)], _WORD_FAVOUR) for word in find_content_words(cue)]
        favoured += [(cue[slice(*amount.span)], _NUMBER_FAVOUR) for amount in find_quantities(cue)]
        rejections: list[RejectionReason] = []
        for attempt, (temperature, given) in enumerate(_ATTEMPTS):
            start = "".join(f" {word}" for word in cue.split()[: min(given, cue.count(" ") // 2)])
            reply = yield Request(
                (Message("user", prompts.instruction.format(what=form.what)),),
                prefill=_format_few_shot(prompts.example, examples, cue) + start,
                max_tokens=12 + len(cue) // 2,
                stop=("\n",),
                stop_condition=partial(_is_complete, start=start, cue=cue),
                logit_bias=tuple((w, by + attempt / 2) for w, by in favoured if w not in start),
                temperature=temperature,
                seed=derive_seed(self._seed, "line", *indices, attempt),
            )
            text = clean_text(re.sub(r"\s*[,;-]$", cue[-1], start + reply.text))
            reason = _check_reply(reply, examples, line)
            reason = reason or check_paraphrase(text, line, role, self._entailer)
            if reason is None:
                return GeneratedLine(text, rejections=tuple(rejections))
            rejections.append(reason)
        return GeneratedLine(cue, scripted=True, rejections=tuple(rejections))

    def generate_remark(self, line: Line, role: str, *indices: int) -> Task[GeneratedLine]:
        """A sentence of the model's own about the line, or no text if none passes."""
        assert line.remark is not None
        remark = self._prompts.remarks[line.remark]
        order = create_rng(self._seed, line.remark).permutation(len(remark.examples))
        examples = tuple(remark.examples[index] for index in order[:_EXAMPLES])
        rejections: list[RejectionReason] = []
        for attempt in range(_REMARK_ATTEMPTS):
            rng = create_rng(self._seed, "start", *indices, attempt)
            start = " " + choose_option(rng, remark.starts)
            reply = yield Request(
                (Message("user", remark.instruction),),
                prefill=_format_few_shot(remark.example, examples, line.cue) + start,
                max_tokens=_REMARK_TOKENS,
                stop=("\n",),
                stop_condition=lambda text: text[-1:] in ".?!",
                logit_bias=self._favoured_in_remarks,
                temperature=0.7,
                seed=derive_seed(self._seed, "remark", *indices, attempt),
            )
            text = clean_text(start + reply.text)
            reason = _check_reply(reply, examples, line)
            reason = reason or check_remark(text, line, role, self._entailer, self._harmless)
            if reason is None:
                return GeneratedLine(text, rejections=tuple(rejections))
            rejections.append(reason)
        return GeneratedLine("", rejections=tuple(rejections))

    def choose_reply(self, beat: Beat, previous_cue: str, *indices: int) -> Task[GeneratedLine]:
        """Let the model choose one of the choices of `beat` as a reply to `previous_cue`."""
        reply = yield Request(
            (Message("user", self._prompts.listening),),
            prefill=self._prompts.heard.format(line=previous_cue),
            max_tokens=2 + max(map(len, beat.choices)),
            pattern=f" ({'|'.join(map(re.escape, beat.choices))})",
            temperature=1.0,
            seed=derive_seed(self._seed, "reply", *indices),
        )
        return GeneratedLine(reply.text.strip())


def _format_few_shot(frame: str, examples: Examples, cue: str) -> str:
    shown = [f"{frame.format(line=plain)} {talk}" for plain, talk in examples]
    return "\n".join([*shown, frame.format(line=cue)])


def _check_reply(reply: Reply, examples: Examples, line: Line) -> RejectionReason | None:
    """The reply ran on, or took the subject of an example."""
    if not reply.complete:
        return "loop"
    subjects = find_meanings(". ".join(plain for plain, _ in examples)) - find_meanings(line.cue)
    return "said more" if subjects & find_meanings(reply.text) else None


def clean_text(text: str) -> str:
    """Normalize the whitespace, quotes and first letter of the model's `text`."""
    text = " ".join(text.replace("’", "'").split()).strip('"')
    return text[:1].upper() + text[1:]


def _is_complete(written: str, start: str, cue: str) -> bool:
    """It has come to a pause with the line said. What a small model adds after that is invented."""
    text = start + written
    if text[-1:] not in ".?!,;" or text[-2:-1].isdigit() or _TITLE.search(text):
        return False
    if len(text) < 0.6 * len(cue):
        return False
    if text[-1] in ".?!":
        return len(_find_full_stops(text)) >= len(_find_full_stops(cue))
    words, meanings = find_content_words(cue), find_meanings(text)
    return len(text) >= len(cue) and bool(words) and all(word.meanings & meanings for word in words)


def _get_form_name(line: Line, role: str) -> str:
    side = "doctor" if role in CLINICIANS else "patient"
    if line.cue.endswith("?"):
        return f"{side}-question"
    return "patient-denial" if side == "patient" and has_negation(line.cue) else f"{side}-statement"


def _sample_examples(form: Form, persona: Persona, rng: np.random.Generator) -> Examples:
    fluency = get_fluency(persona)
    simple = {"basic": 1.0, "intermediate": 0.3}.get(fluency, 0.0)
    brief = float(np.clip(1.6 * persona.hurriedness - 0.8, 0, 1))
    registers = (
        (form.simple, simple),
        (form.brief, (1 - simple) * brief),
        (form.formal, (1 - simple) * (1 - brief) * persona.formality**2),
        (form.casual, (1 - simple) * (1 - brief) * (1 - persona.formality**2)),
    )
    pool = [(pair, weight / len(pairs) + 1e-6) for pairs, weight in registers for pair in pairs]
    weights = np.array([weight for _, weight in pool])
    order = rng.choice(len(pool), len(pool), replace=False, p=weights / weights.sum())
    by_line: dict[str, str] = {}
    for index in order:
        by_line.setdefault(*pool[index][0])
    return tuple(by_line.items())[:_EXAMPLES]


def drop_unfinished_sentence(text: str) -> str:
    """A reply that ran out of tokens, without its unfinished end."""
    return text[: max(_find_full_stops(text), default=0)]


def _find_full_stops(text: str) -> list[int]:
    """The ends of sentences, but not where a speaker only trails off."""
    return [end for end in find_sentence_ends(text) if not text.endswith("..", 0, end)]
