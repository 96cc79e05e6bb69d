"""The two published generation modes, in which the model decides the content.

In free role play each speaker sees only its own persona and the history. In single-pass writing
one reply holds the whole dialogue. It is read a turn at a time, so that a turn which fails a check
can be sampled again.
"""

import re
from collections.abc import Iterator

from locum.checks.fact_matching import can_state_fact, find_key_error, is_fact_stated
from locum.records.base import Record
from locum.records.case import Case, PlantedFact
from locum.records.persona import Persona
from locum.records.seeds import derive_seed
from locum.records.turn import Turn
from locum.storage.yaml_io import read_asset
from locum.visits.generation.turn_generator import clean_text, drop_unfinished_sentence
from locum.visits.generation.validation import CaseBounds, RejectionReason, check_form, check_role
from locum.visits.planning.planner import VisitPlan
from locum_models.chat import Message, Request, Task

_ROLES = ("doctor", "patient")
_MAX_ATTEMPTS = 4
_TURN_TOKENS = 80
_WORDS_PER_MINUTE = 150
_TOKENS_PER_WORD = 1.6
"""Including each turn's speaker label or chat markup."""
_PROMPT_TOKENS = 700
_FAREWELL = re.compile(r"\b(?:good-?bye|bye|take care|have a (?:good|great|nice) day)\b", re.I)


class _Prompts(Record):
    doctor: str
    patient: str
    single_pass: str
    begin: str
    traits: dict[str, tuple[str, str]]


class RolePlayDialogue:
    """Generates a dialogue a turn at a time, with a sliding window over its history."""

    def __init__(self, plan: VisitPlan, context_tokens: int) -> None:
        self._visit, self._plan = plan.visit, plan.dialogue
        self._prompts = read_asset("prompts/visit-role-play.yaml", _Prompts)
        planned = {line.fact_index for beat in self._plan.beats for line in beat.lines}
        self._facts = [fact for i, fact in enumerate(self._plan.case.facts) if i in planned]
        self._bounds = CaseBounds(self._plan.case)
        self._target_words = plan.minutes * _WORDS_PER_MINUTE
        self._window_words = (context_tokens / 2 - _PROMPT_TOKENS) / _TOKENS_PER_WORD
        history = min(self._target_words, self._window_words) * _TOKENS_PER_WORD
        threads = 2 if plan.visit.mode == "free" else 1
        self.cached_tokens = threads * round(_PROMPT_TOKENS + history)
        self._window_start = 0
        self.turns: list[Turn] = []
        self.progress = 0.0

    def create_tasks(self) -> Iterator[Task[None]]:
        """Yield the single scheduler task that generates all turns."""
        yield self._generate_turns()

    def _generate_turns(self) -> Task[None]:
        while self._count_words() < self._target_words:
            self.turns.append((yield from self._generate_turn(_ROLES[len(self.turns) % 2])))
            self.progress = min(self._count_words() / self._target_words, 0.99)
            if len(self.turns) > 4 and all(_FAREWELL.search(t.text) for t in self.turns[-2:]):
                break
        else:  # speakers who never say goodbye
            goodbye = [beat for beat in self._plan.beats[-2:] if beat.lines]
            self.turns += [Turn(speaker=b.speaker, text=b.cue, source="scripted") for b in goodbye]
        self.progress = 1

    def _count_words(self, start: int = 0) -> int:
        return sum(len(turn.text.split()) for turn in self.turns[start:])

    def _generate_turn(self, role: str) -> Task[Turn]:
        if self._count_words(self._window_start) > self._window_words:
            # Drop half at a time, so that the prompt cache is rarely invalidated.
            self._window_start += (len(self.turns) - self._window_start) // 4 * 2
        free = self._visit.mode == "free"
        build_prompt = self._build_role_prompt if free else self._build_script_prompt
        messages, prefill = build_prompt(role)
        rejections: list[RejectionReason] = []
        for attempt in range(_MAX_ATTEMPTS):
            reply = yield Request(
                messages,
                _TURN_TOKENS,
                prefill=prefill,
                stop=("\n",),
                temperature=0.9,
                seed=derive_seed(self._visit.seed, "turn", len(self.turns), attempt),
                thread=_ROLES.index(role) if free else 0,
            )
            raw = reply.text if reply.complete else drop_unfinished_sentence(reply.text)
            if (reason := self._check_turn(text := clean_text(raw), role)) is None:
                return Turn(speaker=role, text=text, source="model", rejected=rejections or None)
            rejections.append(reason)
        text = self._get_fallback_text(role)
        return Turn(speaker=role, text=text, source="scripted", rejected=rejections)

    def _check_turn(self, text: str, role: str) -> RejectionReason | None:
        if reason := check_form(text) or check_role(text, role):
            return reason
        if len(text.split()) > 4 and any(text == turn.text for turn in self.turns):
            return "loop"
        if self._bounds.find_outside_terms(text):
            return "outside the case"
        symptoms = (f for f in self._facts if f.kind == "symptom" and _get_source_role(f) == role)
        errors = (find_key_error(text, fact.say, fact.keys) for fact in symptoms)
        return "wrong polarity" if "wrong polarity" in errors else None

    def _get_fallback_text(self, role: str) -> str:
        """Return the case's own wording of the first fact that has not been stated."""
        for fact in (fact for fact in self._facts if self._locate_fact(fact) is None):
            question = fact.ask if role == "doctor" else ""
            text = fact.say if _get_source_role(fact) == role else question
            if text and all(text != turn.text for turn in self.turns):
                return text
        return "Okay."

    def _build_role_prompt(self, role: str) -> tuple[tuple[Message, ...], str]:
        prompt = getattr(self._prompts, role).format(**self._build_slots())
        begin = [Message("user", self._prompts.begin)] if role == "doctor" else []
        history = [
            Message("assistant" if turn.speaker == role else "user", turn.text)
            for turn in self.turns[self._window_start :]
        ]
        return (Message("system", prompt), *begin, *history), ""

    def _build_script_prompt(self, role: str) -> tuple[tuple[Message, ...], str]:
        script = [f"{t.speaker.title()}: {t.text}\n" for t in self.turns[self._window_start :]]
        prompt = self._prompts.single_pass.format(**self._build_slots())
        return (Message("user", prompt),), f"{''.join(script)}{role.title()}:"

    def _build_slots(self) -> dict[str, str]:
        slots = {s.id: self._describe_persona(s.persona) for s in self._visit.speakers}
        for role in _ROLES:
            statements = (fact.say for fact in self._facts if _get_source_role(fact) == role)
            slots[f"{role}_facts"] = " ".join(statements)
        return slots

    def _describe_persona(self, persona: Persona) -> str:
        fields = persona.model_dump(exclude={"name", "reason_for_visit", *self._prompts.traits})
        details = [f"{name.replace('_', ' ')} {value}" for name, value in fields.items()]
        for trait, (low, high) in self._prompts.traits.items():
            level = getattr(persona, trait)
            details += [low] if level < 0.3 else [high] if level > 0.6 else []
        return f"{persona.name} ({', '.join(details)})"

    def _locate_fact(self, fact: PlantedFact) -> int | None:
        for index, turn in enumerate(self.turns):
            question = self.turns[index - 1].text if index else ""
            if turn.speaker == _get_source_role(fact) and is_fact_stated(fact, turn.text, question):
                return index
        return None

    def build_case(self) -> Case:
        """Return the case with the planned facts, each with the turn that states it, if any."""
        facts = [f.replace(turn=self._locate_fact(f), mistaken_dose=None) for f in self._facts]
        return self._plan.case.replace(facts=facts, asides=())


def _get_source_role(fact: PlantedFact) -> str:
    return "doctor" if can_state_fact("doctor", fact) else "patient"
