"""Sampling one problem from its template: the facts that the case file itself specifies."""

from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np

from locum.errors import InputError
from locum.records.case import Aside, FactKind, PlantedFact
from locum.records.seeds import choose_option
from locum.visits.cases.fact_builder import FactBuilder, split_line
from locum.visits.cases.lexicon import Lexicon
from locum.visits.cases.rules import collect_symptoms
from locum.visits.cases.schema import CaseTemplate

Alternatives = list[PlantedFact]
"""A prescription and its alternatives, of which the first safe one is given."""


@dataclass(frozen=True)
class Presets:
    """Choices that are fixed before sampling, for example by a typed reason for the visit."""

    complaint: PlantedFact | None = None
    values: dict[str, str] = field(default_factory=dict)
    has_onset: bool = False


@dataclass(frozen=True)
class Problem:
    """One sample of a `template`, with its prescriptions still unresolved."""

    template: CaseTemplate
    facts: list[PlantedFact]
    prescriptions: list[Alternatives]
    asides: list[Aside]


def get_diagnosis(template: CaseTemplate, lexicon: Lexicon) -> str:
    """Return the ID of the condition that `template` diagnoses, or ""."""
    return template.diagnosis or (template.id if template.id in lexicon.conditions else "")


def get_variations(template: CaseTemplate) -> dict[str, tuple[str, ...]]:
    """Return the options for each slot of `template`, including the implicit {side}."""
    return {"side": ("left", "right")} | template.vary


def sample_problem(
    template: CaseTemplate,
    lexicon: Lexicon,
    rng: np.random.Generator,
    number: int = 0,
    presets: Presets | None = None,
) -> Problem:
    """Sample `template` as a visit's problem `number`, where 0 is the main problem."""
    presets = presets or Presets()
    variations = get_variations(template)
    values = {name: choose_option(rng, options) for name, options in variations.items()}
    builder = FactBuilder(lexicon, rng, values | presets.values, number)
    chief = builder.fill_slots(template.chief)
    opening = builder.fill_slots(choose_option(rng, template.complaints))
    facts = [presets.complaint or builder.build_fact("complaint", "", opening, chief)]
    for line in template.story:
        fact = builder.parse_line("story", line)
        if not (presets.has_onset and fact.topic == "onset"):
            # "Onset two days ago" is ambiguous once there are several problems.
            text = f"{facts[0].text}: {fact.text[0].lower()}{fact.text[1:]}"
            facts.append(fact.replace(text=text) if number else fact)
    facts += _build_symptoms(template, builder, facts)
    facts += _build_history(template, builder)
    sections: dict[FactKind, tuple[str, ...]] = {
        "social": template.social,
        "family": template.family,
        "vital": tuple(vital.replace(" ", ": ", 1) for vital in template.vitals),
        "finding": template.exam,
        "advice": template.advice,
    }
    facts += [builder.parse_line(kind, line) for kind, lines in sections.items() for line in lines]
    facts.append(_build_assessment(template, builder))
    prescriptions = [_build_prescription(line, builder, facts) for line in template.prescribe]
    return Problem(template, facts, prescriptions, list(map(builder.parse_aside, template.asides)))


def _build_symptoms(
    template: CaseTemplate, builder: FactBuilder, story: list[PlantedFact]
) -> list[PlantedFact]:
    """Alternate present and denied symptoms, so that a short visit keeps some of both."""
    present, denied = collect_symptoms(story, builder.lexicon)
    named = {m.name for fact in story for m in builder.lexicon.find_mentions(fact.say)}
    answers = [
        (name, has)
        for pair in zip_longest(template.has, template.denies)
        for name, has in zip(pair, (True, False), strict=True)
        if name and not (name in named and name in (present if has else denied))
    ]
    optional = [(name, builder.rng.random() < 0.5) for name in template.maybe if name not in named]
    symptom = builder.lexicon.get_symptom
    present |= {symptom(name).implies or "" for name, has in answers + optional if has}
    facts = []
    for name, has in answers + [(name, has or name in present) for name, has in optional]:
        facts.append(builder.build_symptom(name, has))
        if has and (details := symptom(name).details) and builder.rng.random() < 0.4:
            detail = builder.parse_line("symptom", choose_option(builder.rng, details))
            facts.append(detail.replace(topic=name))
    return facts


def _build_history(template: CaseTemplate, builder: FactBuilder) -> list[PlantedFact]:
    facts = [builder.build_condition("condition", "known", name) for name in template.history]
    if template.who.pregnant:
        facts.append(builder.build_stock("condition", "pregnant"))
    for index, line in enumerate(template.takes):
        dosing = _parse_dosing(line, builder)
        facts.append(builder.build_drug("medicine", "also" if index else "takes", *dosing))
    if not template.takes:
        facts += [fact for name in template.history for fact in builder.sample_medicines(name)]
    return facts + [builder.build_allergy(name.lower()) for name in template.allergies]


def _build_assessment(template: CaseTemplate, builder: FactBuilder) -> PlantedFact:
    diagnosis = get_diagnosis(template, builder.lexicon)
    if split_line(template.assessment)[1]:
        if diagnosis:
            builder.lexicon.get_condition(diagnosis)
        fact = builder.parse_line("assessment", template.assessment)
        return fact.replace(topic=diagnosis or None)
    if not diagnosis:
        raise InputError("it needs a diagnosis from conditions.yaml, or assessment: say | note.")
    return builder.build_condition("assessment", template.assessment or "diagnosed", diagnosis)


def _parse_dosing(text: str, builder: FactBuilder) -> tuple[str, str, str]:
    parts = [part.strip() for part in builder.fill_slots(text).split(",", 2)]
    name, dose, schedule = [*parts, "", ""][:3]
    if dose and not schedule:
        raise InputError(f'"{text}" needs a schedule: {name}, {dose}, once a day.')
    return name.lower(), choose_option(builder.rng, dose.split(" / ")), schedule


def _build_prescription(line: str, builder: FactBuilder, facts: list[PlantedFact]) -> Alternatives:
    action, options = split_line(line)
    if not options:
        action, options = "", [line]
    choices = []
    for option in options:
        name, dose, schedule = _parse_dosing(option, builder)
        if action == "refill" and not dose:
            dose = next((fact.dose or "" for fact in facts if fact.drug == name), "")
        choices.append(builder.build_drug("prescription", action or "start", name, dose, schedule))
    return choices
