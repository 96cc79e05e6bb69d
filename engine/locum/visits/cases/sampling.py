"""Sampling a complete case for a patient, or a patient who is eligible for a case."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from locum.errors import InputError
from locum.records.case import Case
from locum.records.persona import Patient
from locum.visits.cases.chart import Chart, add_background
from locum.visits.cases.fact_builder import FactBuilder
from locum.visits.cases.lexicon import load_lexicon
from locum.visits.cases.library import CaseEntry, find_case, load_library
from locum.visits.cases.problem import sample_problem
from locum.visits.cases.reason_matching import load_generic_case, match_cases, parse_reason
from locum.visits.cases.validation import find_outside_names
from locum.visits.personas import sample_patient

MAX_PROBLEMS = 16
_MAX_PATIENT_ATTEMPTS = 500


def sample_case(
    patient: Patient,
    rng: np.random.Generator,
    *,
    case_id: str | None = None,
    problems: int = 1,
    mix: Mapping[str, float] | None = None,
    remote: bool = False,
) -> Case:
    """Sample `case_id`, else the case for the reason of `patient`, else one weighted by `mix`.

    Further `problems` are mild, and from other body systems first. An urgent case has none, so it
    is a last resort when several are requested. Raise `InputError` if no case is possible.
    """
    if not 1 <= problems <= MAX_PROBLEMS:
        raise InputError(f"A visit has 1 to {MAX_PROBLEMS} problems, not {problems}.")
    lexicon = load_lexicon()
    builder = FactBuilder(lexicon, rng)
    eligible = [entry for entry in load_library().values() if entry.template.who.is_met_by(patient)]
    reason = "" if case_id else patient.reason_for_visit.strip("* \t\r\n")
    if reason and not any(letter.isalpha() for letter in reason):
        raise InputError("The reason for the visit has no words: type some, or leave it empty.")
    if case_id:
        candidates = [find_case(case_id)]
        if not candidates[0].template.who.is_met_by(patient):
            raise _build_eligibility_error(candidates[0])
    elif reason:
        matches = match_cases(reason, eligible, lexicon)
        candidates = [*_shuffle_by_weight(matches, rng), load_generic_case(reason, lexicon)]
    else:
        candidates = _shuffle_by_weight(eligible, rng, mix)
        if not candidates:
            raise InputError(
                f"No case{' in the mix' if mix else ''} suits a {patient.gender} patient aged "
                f"{patient.age}: add one that does, or change the patient."
            )
        candidates.sort(key=lambda entry: _is_unsuitable(entry, remote, problems))

    chart, presets = Chart(patient, lexicon), parse_reason(reason, builder) if reason else None
    for entry in candidates:
        problem = sample_problem(entry.template, lexicon, rng, 0, presets)
        if not (conflict := chart.add_problem(problem)):
            break
    else:
        raise InputError(f"This visit is impossible: {conflict}.")
    flags = entry.template.flags
    if problems > 1 and "urgent" not in flags:
        others = [other for other in eligible if not _is_unsuitable(other, remote, problems)]
        _add_problems(chart, entry, _shuffle_by_weight(others, rng), problems, rng)
    add_background(chart, rng)

    facts = chart.list_facts()
    if remote:  # there is no examination, but results are read from paper
        facts = [fact for fact in facts if fact.section != "findings" or fact.sound == "paper"]
    stock = lexicon.wording.asides["urgent" if "urgent" in flags else "routine"]
    indices = rng.permutation(len(stock))[: rng.integers(1, 3)]
    asides = chart.asides + [builder.parse_aside(stock[index]) for index in indices]
    return Case(
        id=entry.id,
        name=entry.name,
        complaint=facts[0].say,
        facts=tuple(facts),
        asides=[aside for aside in asides if not find_outside_names(aside, facts, lexicon)],
        administrative="admin" in flags,
        urgent="urgent" in flags,
        remote=remote,
        reviewed_by=entry.reviewed_by,
    )


def sample_eligible_patient(case_id: str, rng: np.random.Generator, **fixed: Any) -> Patient:
    """Sample a patient for `case_id` with the `fixed` fields, or raise `InputError`."""
    entry = find_case(case_id)
    who = entry.template.who
    fixed = {"gender": who.gender} | {name: v for name, v in fixed.items() if v is not None}
    for _ in range(_MAX_PATIENT_ATTEMPTS):
        if who.is_met_by(patient := sample_patient(rng, ages=who.ages, **fixed)):
            return patient
    raise _build_eligibility_error(entry)


def _build_eligibility_error(entry: CaseEntry) -> InputError:
    who = entry.template.who
    return InputError(f"The case {entry.id} is for {who}: change the patient or the case.")


def _is_unsuitable(entry: CaseEntry, remote: bool, problems: int) -> bool:
    flags = entry.template.flags
    return (remote and "phone" not in flags) or (problems > 1 and "urgent" in flags)


def _shuffle_by_weight(
    entries: list[CaseEntry], rng: np.random.Generator, mix: Mapping[str, float] | None = None
) -> list[CaseEntry]:
    """Weighted sampling without replacement (Efraimidis and Spirakis). Weight 0 is omitted."""
    for case_id in (mix or {}).keys() - {entry.id for entry in entries}:
        find_case(case_id)
    weights = [mix.get(entry.id, 0) if mix else entry.template.weight for entry in entries]
    variates = rng.exponential(size=len(entries))
    ranking = sorted((variates[i] / weight, i) for i, weight in enumerate(weights) if weight > 0)
    return [entries[i] for _, i in ranking]


def _add_problems(
    chart: Chart, main: CaseEntry, others: list[CaseEntry], max_count: int, rng: np.random.Generator
) -> None:
    added = [main]
    for per_system in (1, 2):
        for entry in others:
            system_full = sum(other.system == entry.system for other in added) >= per_system
            has_capacity = len(added) < max_count and not system_full and entry not in added
            if has_capacity and "mild" in entry.template.flags:
                problem = sample_problem(entry.template, chart.lexicon, rng, len(added))
                if not chart.add_problem(problem):
                    added.append(entry)
