"""Beats, which become turns, and the context that builds them from a case's facts and moves.

A move is stock dialogue around the facts, such as a greeting, a transition or small talk.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any, Literal

import numpy as np

from locum.checks.tokenization import find_any_phrase
from locum.errors import InputError
from locum.records.case import Case, FactKind, PlantedFact
from locum.records.persona import Persona, get_fluency
from locum.records.seeds import choose_option
from locum.records.turn import Entry, Move, Step
from locum.storage.yaml_io import read_asset
from locum.visits.personas import infer_kinship

Remark = Literal["complaining", "chatting", "sympathy", "relief", "response"]
_PARAPHRASE_GROWTH, _REMARK_WORDS = 1.3, 11
REQUIRED = 0.0
"""The rank of an agenda item that is never dropped."""

# The rank of a kind's first fact, and the increment for each later one. Medicines rank after all
# conditions, because their questions name them.
_RANKS: dict[FactKind, tuple[float, float]] = {
    "complaint": (0, 0), "story": (0, 1), "symptom": (1, 0.45), "condition": (1.5, 0.05),
    "medicine": (2, 0.4), "allergy": (2, 0), "social": (3.2, 0.7), "family": (5, 1),
    "vital": (1.2, 1), "finding": (0, 2), "assessment": (0, 0), "prescription": (0, 0),
    "advice": (0, 0.8),
}  # fmt: skip
_FLUENCY_FACTORS = {"intermediate": 0.5, "basic": 0.0}
_MOVES_ASSET = "prompts/visit-moves.yaml"


@dataclass(frozen=True)
class Line:
    """One statement or question that a turn must contain."""

    cue: str
    """The plain wording that the model paraphrases, and the fallback if it fails."""
    keys: tuple[tuple[str, ...], ...] = ()
    """One phrase of each group must occur, with the polarity that it has in `cue`."""
    fact_index: int | None = None
    """The index of the case's fact that it plants."""
    remark: Remark | None = None
    """If set, the model writes a remark of this kind about `cue` instead of a paraphrase."""


@dataclass(frozen=True)
class Beat:
    """The plan for one turn."""

    speaker: str
    step: Step
    lines: tuple[Line, ...] = ()
    choices: tuple[str, ...] = ()
    """Short replies, of which the model chooses one instead of paraphrasing any lines."""
    lead: str = ""
    """A word or two before the lines: "Okay, so"."""
    tail: str = ""
    """A few words before its question mark: "or anything like that"."""
    move: Move | None = None
    entry: Entry | None = None
    sounds: tuple[str, ...] = ()

    @property
    def cue(self) -> str:
        return " ".join(line.cue for line in self.lines if not line.remark)

    @property
    def word_count(self) -> int:
        """An estimate of the generated turn's length."""
        remarks = sum(line.remark is not None for line in self.lines)
        return round(_PARAPHRASE_GROWTH * len(self.cue.split())) + _REMARK_WORDS * remarks + 1

    @property
    def is_question(self) -> bool:
        return self.cue.endswith("?")

    def get_facts(self, case: Case) -> list[PlantedFact]:
        """Return the facts of `case` that the beat plants."""
        return [case.facts[line.fact_index] for line in self.lines if line.fact_index is not None]


Exchange = list[Beat]
"""Beats that only make sense together, and so are kept or dropped as one."""


@dataclass(frozen=True)
class AgendaItem:
    """An exchange that a visit may contain. The highest `rank` is dropped first."""

    rank: float
    beats: Exchange
    transition: Exchange | None = None
    """Inserted before the first retained item that has this same transition."""


class PlanContext:
    """Builds the beats of one visit. No wording of a move repeats until all have been used."""

    def __init__(
        self, case: Case, people: Mapping[str, Persona], minutes: float, rng: np.random.Generator
    ) -> None:
        self.case, self.people, self.rng = case, people, rng
        self.doctor, self.patient = people["doctor"], people["patient"]
        self.problems = sorted({fact.problem for fact in case.facts})
        self.hurriedness = max(self.doctor.hurriedness, self.patient.hurriedness)
        self._length_factor = min(0.7 + minutes / 30, 1.8)
        self._moves = read_asset(_MOVES_ASSET, dict[str, list[str | list[str]]])
        self._unused: dict[str, list[str | list[str]]] = {}
        self._names = self._build_name_slots()

    def flip_coin(self, probability: float) -> bool:
        """Return True with `probability`."""
        return bool(self.rng.random() < probability)

    def has_time(self, role: str, base_rate: float) -> bool:
        """Sample whether `role` adds a remark, at `base_rate` scaled by length and persona."""
        person = self.people[role]
        rate = base_rate * self._length_factor * _FLUENCY_FACTORS.get(get_fluency(person), 1)
        return self.flip_coin(rate * (1.4 - person.hurriedness))

    def rank_facts(self, kind: FactKind, problem: int | None = None) -> list[tuple[float, int]]:
        """Return the rank and index of each fact of `kind`, in `problem` or in all problems."""
        first, increment = _RANKS[kind]
        ranked: list[tuple[float, int]] = []
        for number in self.problems if problem is None else [problem]:
            facts = enumerate(self.case.facts)
            indices = [i for i, fact in facts if fact.kind == kind and fact.problem == number]
            ranked += [(first + increment * n, index) for n, index in enumerate(indices)]
        return ranked

    def state_fact(self, index: int, speaker: str, step: Step, **fields: Any) -> Beat:
        """Return a beat in which `speaker` plants the case's fact at `index`."""
        fact = self.case.facts[index]
        return Beat(speaker, step, (Line(fact.say, fact.keys, index),), **fields)

    def ask_about(self, fact: PlantedFact, speaker: str, step: Step) -> Beat:
        """Return a beat in which `speaker` asks the question that elicits `fact`."""
        keys = tuple(group for group in fact.keys if find_any_phrase(fact.ask, group))
        return Beat(speaker, step, (Line(fact.ask, keys),))

    def sample_line(self, name: str, **slots: str) -> Line:
        """Sample the move `name` as a line, whose keys are any drug and dose in `slots`."""
        keys = tuple((value,) for slot, value in slots.items() if slot in ("drug", "dose"))
        return Line(self._sample_texts(name, slots)[0], keys)

    def sample_beat(self, name: str, speaker: str, step: Step, **fields: Any) -> Beat:
        """Sample the move `name` as a beat of `speaker`."""
        return Beat(speaker, step, (self.sample_line(name),), **fields)

    def sample_reply(self, name: str, speaker: str, step: Step, **fields: Any) -> Beat:
        """Sample the move `name` as a beat with three short replies for the model to choose."""
        choices = tuple(self.sample_line(name).cue for _ in range(3))
        return Beat(speaker, step, choices=choices, move="acknowledgement", **fields)

    def sample_exchange(
        self, name: str, step: Step, speakers: Sequence[str] = ("doctor", "patient"), **slots: str
    ) -> Exchange:
        """Sample the move `name` as beats that alternate between `speakers`."""
        turns = zip(cycle(speakers), self._sample_texts(name, slots), strict=False)
        return [Beat(speaker, step, (Line(text),)) for speaker, text in turns]

    def sample_brief_exchange(self, name: str, step: Step, reply: str) -> Exchange:
        """Sample the move `name`, usually with the short move `reply` as the patient's answer."""
        beats = self.sample_exchange(name, step)
        if len(beats) == 2 and self.flip_coin(0.75):
            beats[1] = self.sample_reply(reply, "patient", step)
        return beats

    def prepend_move(self, name: str, beat: Beat, **fields: Any) -> Beat:
        """Return `beat` with a line of the move `name` before its own, and `fields` replaced."""
        return replace(beat, lines=(self.sample_line(name), *beat.lines), **fields)

    def request_repeat(self, beat: Beat, name: str) -> Exchange:
        """Return the patient's move `name`, and a repetition of `beat` that plants no fact."""
        request = self.sample_beat(name, "patient", beat.step, move="repeat-request")
        repeat = replace(beat, lines=tuple(replace(line, fact_index=None) for line in beat.lines))
        return [request, self.prepend_move("asking-again", repeat, move="repeat")]

    def _sample_texts(self, name: str, slots: Mapping[str, str]) -> list[str]:
        if not (unused := self._unused.get(name) or self._moves.get(name)):
            hint = "copy it from the built-in file"
            raise InputError(f'{_MOVES_ASSET} has no move "{name}": {hint}.')
        chosen = choose_option(self.rng, unused)
        self._unused[name] = [other for other in unused if other is not chosen]
        try:
            texts = [chosen] if isinstance(chosen, str) else chosen
            return [text.format(**self._names, **slots) for text in texts]
        except (KeyError, IndexError, ValueError) as error:
            raise InputError(f'{_MOVES_ASSET}: the move "{name}" cannot fill in {error}.') from None

    def _build_name_slots(self) -> dict[str, str]:
        doctor, patient = self.doctor, self.patient
        female = patient.gender == "female"
        title = "Mr." if not female else "Mrs." if patient.marital_status == "married" else "Ms."
        first, last = patient.name.split()[0], patient.name.split()[-1]
        names = {
            "doctor": f"Dr. {doctor.name.split()[-1]}",
            "patient": f"{title} {last}" if doctor.formality > 0.5 else first,
            "their": "her" if female else "his",
        }
        if "nurse" in self.people:
            names["nurse"] = self.people["nurse"].name.split()[0]
        if "relative" in self.people:
            names["kin"] = infer_kinship(self.people["relative"], patient)
        return names
