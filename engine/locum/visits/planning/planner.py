"""Sampling everything about a visit that is decided before any model runs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from locum.records.case import Case
from locum.records.persona import Patient, Persona
from locum.records.room import Room
from locum.records.seeds import choose_option, create_rng, derive_seed
from locum.records.turn import Role
from locum.records.visit import Visit
from locum.visits.cases.sampling import MAX_PROBLEMS, sample_case
from locum.visits.cast import Cast
from locum.visits.manifest import Manifest
from locum.visits.planning.agenda import build_agenda
from locum.visits.planning.beats import REQUIRED, AgendaItem, Beat, PlanContext
from locum.visits.planning.turns import shape_turns
from locum.visits.recipe import MAX_MINUTES, MEAN_MINUTES, MIN_MINUTES, Recipe

_LOG_MINUTES_SD = 0.5
"""The standard deviation of the logarithm of a visit's length."""
_MAX_SHORTFALL = 0.15
"""A visit that would fall short of its length by this fraction gets a further problem."""
_THIRD_SPEAKERS: tuple[Role | None, ...] = (None, "relative", "nurse")
_THIRD_SPEAKER_WEIGHTS = (0.82, 0.1, 0.08)

# Fitted to finished audio from the starter models: the time of a word, and what a turn and an
# examination add.
_WORD_S, _TURN_S, _SILENCE_S = 0.32, 0.4, 4.0


@dataclass(frozen=True)
class DialoguePlan:
    """A case and the beats of its dialogue, one for each turn."""

    case: Case
    beats: tuple[Beat, ...]
    spare_minutes: float
    """The part of the target length that the case could not fill."""


@dataclass(frozen=True)
class VisitPlan:
    """A `visit` with speakers but no turns, its `dialogue` plan and its target `minutes`."""

    visit: Visit
    dialogue: DialoguePlan
    minutes: float


def format_visit_id(index: int) -> str:
    """Return the ID, which is also the directory name, of a corpus's visit at `index`."""
    return f"visit-{index:06}"


def choose_room(manifest: Manifest, index: int) -> Room:
    """Return the room of the visit at `index`, which is the same on every call."""
    return choose_option(create_rng(manifest.recipe.seed, index, "room"), manifest.rooms)


def plan_visit(manifest: Manifest, cast: Cast, index: int) -> VisitPlan:
    """Plan the visit at `index`. Raise `InputError` if the recipe allows its patient no case."""
    recipe, remote = manifest.recipe, choose_room(manifest, index).remote
    seed = derive_seed(recipe.seed, index)
    split, speakers = cast.get_speakers(index, _choose_third_speaker(recipe, seed, remote))
    people: dict[str, Persona] = {speaker.id: speaker.persona for speaker in speakers}
    persona = people["patient"]
    assert isinstance(persona, Patient)
    patient = persona.replace(reason_for_visit=recipe.reason or persona.reason_for_visit)
    minutes = recipe.minutes or sample_minutes(create_rng(seed, "length"))
    for count in range(1, MAX_PROBLEMS + 1):
        rng, mix = create_rng(seed, "case"), manifest.case_weights
        case = sample_case(
            patient, rng, case_id=recipe.case, problems=count, mix=mix, remote=remote
        )
        plan = plan_dialogue(case, people, minutes, create_rng(seed, "plan"))
        if plan.spare_minutes < _MAX_SHORTFALL * minutes or case.urgent:
            break
    patient = patient.replace(reason_for_visit=patient.reason_for_visit or case.complaint[:200])
    visit = Visit(
        id=format_visit_id(index),
        seed=seed,
        split=split,
        speakers=[s.replace(persona=patient) if s.id == "patient" else s for s in speakers],
        mode=recipe.mode,
        language_model=manifest.language_model,
    )
    return VisitPlan(visit, plan, minutes)


def _choose_third_speaker(recipe: Recipe, seed: int, remote: bool) -> Role | None:
    if (requested := recipe.third_speaker) == "none" or recipe.mode != "planned":
        return None
    sampled = choose_option(create_rng(seed, "third"), _THIRD_SPEAKERS, _THIRD_SPEAKER_WEIGHTS)
    role = sampled if requested == "some" else requested
    return None if role == "nurse" and remote else role


def sample_minutes(rng: np.random.Generator) -> float:
    """Sample a visit's length in minutes from a clipped log-normal distribution."""
    minutes = rng.lognormal(np.log(MEAN_MINUTES) - _LOG_MINUTES_SD**2 / 2, _LOG_MINUTES_SD)
    return round(float(np.clip(minutes, MIN_MINUTES, MAX_MINUTES)), 1)


def plan_dialogue(
    case: Case, people: Mapping[str, Persona], minutes: float, rng: np.random.Generator
) -> DialoguePlan:
    """Plan about `minutes` of dialogue on `case`, between `people` keyed by role."""
    context = PlanContext(case, people, minutes, rng)
    items, spare_s = _select_items(list(build_agenda(context)), minutes * 60)
    return DialoguePlan(case, shape_turns(context, _insert_transitions(items)), spare_s / 60)


def _estimate_seconds(beats: Iterable[Beat]) -> float:
    return sum(
        _WORD_S * beat.word_count + _TURN_S + _SILENCE_S * (beat.entry == "after-silence")
        for beat in beats
    )


def _select_items(items: list[AgendaItem], seconds: float) -> tuple[list[AgendaItem], float]:
    """Return the lowest-ranked `items` that fill `seconds`, in order, and the seconds left."""
    kept, transitions = set(), set()
    for index, item in sorted(enumerate(items), key=lambda pair: pair[1].rank):
        new_transition = item.transition if id(item.transition) not in transitions else None
        cost = _estimate_seconds(item.beats) + _estimate_seconds(new_transition or ())
        if item.rank != REQUIRED and cost / 2 > seconds:
            seconds = 0
            break
        seconds -= cost
        kept.add(index)
        transitions.add(id(item.transition))
    return [item for index, item in enumerate(items) if index in kept], max(seconds, 0)


def _insert_transitions(items: list[AgendaItem]) -> list[Beat]:
    beats, seen = [], set()
    for item in items:
        # A digression continues the previous answer, so the doctor interrupts with no transition.
        digression = item.beats[0].move == "cut-off"
        if item.transition and id(item.transition) not in seen and not digression:
            beats += item.transition
        seen.add(id(item.transition))
        beats += item.beats
    return beats
