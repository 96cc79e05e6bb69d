"""A patient's chart: problems, then background facts, each added only if it is consistent."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from locum.records.case import SECTION_BY_KIND, Aside, FactKind, PlantedFact
from locum.records.persona import Patient
from locum.records.seeds import choose_option
from locum.visits.cases import rules
from locum.visits.cases.fact_builder import FactBuilder
from locum.visits.cases.lexicon import Lexicon
from locum.visits.cases.problem import Alternatives, Problem
from locum.visits.field_types import is_within

MIN_SYMPTOMS = 6
MAX_CONDITIONS = 3
SECONDARY_FACT_LIMITS: dict[FactKind, int] = {
    "complaint": 1, "story": 4, "symptom": 3, "finding": 2, "assessment": 1, "advice": 3,
}  # fmt: skip
"""The maximum number of facts of each kind in a secondary problem."""


@dataclass
class Chart:
    """The consistent facts of one `patient`. `excluded` are terms that its problems rule out."""

    patient: Patient
    lexicon: Lexicon
    facts: list[PlantedFact] = field(default_factory=list)
    prescriptions: list[Alternatives] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    excluded: set[str] = field(default_factory=set)

    def try_add(self, *facts: PlantedFact) -> bool:
        """Add `facts` unless they cause a conflict, and return whether they were added."""
        if self._is_excluded(facts) or self._find_conflict(self._resolve_facts(facts)):
            return False
        self.facts += facts
        return True

    def add_problem(self, problem: Problem) -> str | None:
        """Add `problem` and return None, or return the conflict that prevents it."""
        facts, excluded = problem.facts, set(problem.template.never)
        if self.facts:
            facts = self._trim_secondary(facts)
            current = rules.collect_safety_terms(self.list_facts(), self.lexicon)
            if self._is_excluded([*facts, *chain(*problem.prescriptions)]) or excluded & current:
                return "the problems exclude each other"
            diagnoses = {fact.topic for fact in facts if fact.kind == "assessment"}
            if diagnoses & rules.find_mentioned(self.facts, "diagnosis", self.lexicon):
                return "the diagnosis is already named"
        if conflict := self._find_conflict(self._resolve_facts(facts, problem.prescriptions)):
            return conflict
        self.facts += facts
        self.prescriptions += problem.prescriptions
        self.asides += problem.asides
        self.excluded |= excluded
        return None

    def list_facts(self) -> list[PlantedFact]:
        """Return all facts by problem and kind. Within a kind they stay in order of importance."""
        facts, kinds = self._resolve_facts(), list(SECTION_BY_KIND)
        return sorted(facts, key=lambda fact: (fact.problem, kinds.index(fact.kind)))

    def get_facts(self, kind: FactKind) -> list[PlantedFact]:
        """Return the facts of `kind`, which cannot be "prescription"."""
        return [fact for fact in self.facts if fact.kind == kind]

    def _is_excluded(self, facts: rules.Facts) -> bool:
        return bool(self.excluded & rules.collect_safety_terms(facts, self.lexicon))

    def _find_conflict(self, facts: rules.Facts) -> str | None:
        return next(rules.find_conflicts(facts, self.patient, self.lexicon), None)

    def _trim_secondary(self, facts: list[PlantedFact]) -> list[PlantedFact]:
        """Return the first `facts` of each kind, except those that the chart already covers."""
        unique_kinds = ("symptom", "finding")
        covered = {(f.kind, f.topic) for f in self.facts if f.topic and f.kind in unique_kinds}
        advised = {fact.text for fact in self.get_facts("advice")}
        new = [f for f in facts if (f.kind, f.topic) not in covered and f.text not in advised]
        return [
            fact
            for kind, limit in SECONDARY_FACT_LIMITS.items()
            for fact in [f for f in new if f.kind == kind and f.topic != "follow-up"][:limit]
        ]

    def _resolve_facts(
        self, new_facts: rules.Facts = (), new_prescriptions: Sequence[Alternatives] = ()
    ) -> list[PlantedFact]:
        """Return all facts, with each prescription's first safe alternative, else its first."""
        prescriptions = [*self.prescriptions, *new_prescriptions]
        facts = [*self.facts, *new_facts, *(p[0] for p in prescriptions if len(p) == 1)]
        for choices in prescriptions:
            if len(choices) > 1:
                safe = (choice for choice in choices if not self._find_conflict([*facts, choice]))
                facts.append(next(safe, choices[0]))
        positions = {id(fact): i for i, choices in enumerate(prescriptions) for fact in choices}
        return sorted(facts, key=lambda fact: positions.get(id(fact), -1))


def add_background(chart: Chart, rng: np.random.Generator) -> None:
    """Add the symptoms, conditions, allergies, social and family history that `chart` lacks."""
    lexicon, builder = chart.lexicon, FactBuilder(chart.lexicon, rng)
    story = chart.get_facts("complaint") + chart.get_facts("story")
    _add_screening(chart, builder)
    _add_conditions(chart, builder)
    if not chart.get_facts("condition") and not rules.find_mentioned(story, "diagnosis", lexicon):
        chart.try_add(builder.build_stock("condition", "none"))
    if not chart.get_facts("medicine") and not rules.find_mentioned(story[:1], "drug", lexicon):
        chart.try_add(builder.build_stock("medicine", "none"))
    if not chart.get_facts("allergy") and "allerg" not in story[0].say.lower():
        for name, allergen in lexicon.safety.allergies.items():
            if rng.random() < allergen.share and chart.try_add(builder.build_allergy(name)):
                break
        else:
            chart.try_add(builder.build_stock("allergy", "none"))
    _add_social(chart, builder)
    if not chart.get_facts("family"):
        name = choose_option(rng, list(lexicon.wording.lines["family"]))
        chart.try_add(builder.parse_line("family", name))


def _add_screening(chart: Chart, builder: FactBuilder) -> None:
    """Add routine denials to a case that lists few symptoms."""
    screening = chart.lexicon.wording.screening
    for index in builder.rng.permutation(len(screening)):
        if len(chart.get_facts("symptom")) >= MIN_SYMPTOMS:
            return
        present, denied = rules.collect_symptoms(chart.facts, chart.lexicon)
        if screening[index] not in present | denied:
            chart.try_add(builder.build_symptom(screening[index], present=False))


def _add_conditions(chart: Chart, builder: FactBuilder) -> None:
    # A condition that the case names, if only to test for it, is not part of the background.
    named = rules.find_mentioned(chart.facts, "diagnosis", chart.lexicon)
    named |= rules.collect_safety_terms(chart.facts, chart.lexicon)
    patient, conditions = chart.patient, chart.lexicon.conditions
    common = [name for name, c in conditions.items() if c.share and is_within(patient.age, c.ages)]
    for index in builder.rng.permutation(len(common)):
        name, count = common[index], len(chart.get_facts("condition"))
        min_age = conditions[name].ages[0]
        probability = conditions[name].share * min(0.5 + (patient.age - min_age) / 60, 1)
        if builder.rng.random() < probability and name not in named and count < MAX_CONDITIONS:
            fact = builder.build_condition("condition", "another" if count else "first", name)
            chart.try_add(fact, *builder.sample_medicines(name))


def _add_social(chart: Chart, builder: FactBuilder) -> None:
    lines = chart.lexicon.wording.lines["social"]
    covered = {lines[fact.topic].group for fact in chart.get_facts("social") if fact.topic in lines}
    for group in dict.fromkeys(stock.group for stock in lines.values()):
        if group in covered or not group:
            continue
        if group == "work":
            chart.try_add(_build_occupation(builder, chart.patient.occupation))
            continue
        names = [n for n, s in lines.items() if s.group == group and s.who.is_met_by(chart.patient)]
        while names:
            name = choose_option(builder.rng, names, [lines[name].weight for name in names])
            if chart.try_add(builder.parse_line("social", name)):
                break
            names.remove(name)


def _build_occupation(builder: FactBuilder, occupation: str) -> PlantedFact:
    job = occupation.translate(str.maketrans("", "", "*|"))
    if job.lower() in ("retired", "student", "unemployed", "homemaker"):
        return builder.build_stock("social", job.lower())
    retired = job.lower().startswith("retired ")
    job = job[len("retired ") :] if retired else job
    values = {"x": f"{'an' if job[:1].lower() in 'aeiou' else 'a'} *{job}*"}
    return builder.build_stock("social", "retired-from" if retired else "job", values)
