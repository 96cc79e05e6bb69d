"""Validating a case by sampling it for the patients at the limits of its eligibility."""

from collections.abc import Iterator
from itertools import chain, cycle, islice

from locum.checks.negation import is_negated
from locum.checks.tokenization import find_any_phrase
from locum.errors import InputError
from locum.records.case import Aside, PlantedFact
from locum.records.seeds import create_rng
from locum.visits.cases.chart import Chart
from locum.visits.cases.lexicon import Lexicon, look_up_name
from locum.visits.cases.problem import Presets, get_variations, sample_problem
from locum.visits.cases.rules import find_mentioned
from locum.visits.cases.schema import CaseTemplate
from locum.visits.personas import GENDERS, sample_patient

MAX_WORDS = 26
MAX_KEYS = 4


def check_template(template: CaseTemplate, lexicon: Lexicon) -> list[str]:
    """Return a sentence for each error in `template`, trying every complaint and variation."""
    errors: list[str] = []
    try:
        errors += _check_lists(template, lexicon)
        errors += _check_samples(template, lexicon)
    except InputError as error:
        errors.append(str(error))
    return list(dict.fromkeys(errors))


def _check_lists(template: CaseTemplate, lexicon: Lexicon) -> Iterator[str]:
    symptoms = template.has + template.maybe + template.denies
    for name in symptoms:
        lexicon.get_symptom(name)
        if symptoms.count(name) > 1:
            yield f"{name} is listed twice under has, maybe and denies."
    for name in template.maybe:
        if (implied := lexicon.get_symptom(name).implies) in template.denies:
            yield f"{name} cannot be present while {implied} is denied."
    groups = [drug.group for drug in lexicon.drugs.values()]
    known = [*lexicon.conditions, *lexicon.drugs, *groups, *lexicon.wording.lines["social"]]
    for name in template.never:
        look_up_name(dict.fromkeys(known), name, "the conditions, drugs, classes or social lines")


def _check_samples(template: CaseTemplate, lexicon: Lexicon) -> Iterator[str]:
    rng, who, variations = create_rng(0, template.id), template.who, get_variations(template)
    genders = [who.gender] if who.gender else GENDERS
    patients = [sample_patient(rng, age=age, gender=g) for age in who.ages for g in genders]
    count = max(len(template.complaints), len(patients), *map(len, variations.values()))
    for index, patient in enumerate(islice(cycle(patients), count)):
        complaint = template.complaints[index % len(template.complaints)]
        values = {name: options[index % len(options)] for name, options in variations.items()}
        variant = template.replace(complaints=[complaint])
        problem = sample_problem(variant, lexicon, rng, 0, Presets(values=values))
        if conflict := Chart(patient, lexicon).add_problem(problem):
            yield f"{conflict}."
        for fact in chain(problem.facts, *problem.prescriptions):
            yield from check_fact(fact, lexicon)
        certain = problem.facts + [p[0] for p in problem.prescriptions if len(p) == 1]
        for aside in problem.asides:
            for name in find_outside_names(aside, certain, lexicon):
                yield f"an aside names {name}, which is not always in the case."


def check_fact(fact: PlantedFact, lexicon: Lexicon) -> Iterator[str]:
    """Yield each error that would keep `fact` from being detected in a turn that states it."""
    spans = [find_any_phrase(fact.say, group) for group in fact.keys]
    if "*" in fact.say or not 1 <= len(spans) <= MAX_KEYS or None in spans:
        yield f'mark 1 to {MAX_KEYS} whole words or phrases *like this* in "{fact.say}"'
    elif spans[0] and is_negated(fact.say, spans[0]) != fact.negated:
        yield (
            f'"{fact.say}" and its note disagree: the note starts with "No" exactly when '
            "the first marked phrase is denied."
        )
    for sentence in (fact.ask, fact.say):
        if len(sentence.split()) > MAX_WORDS:
            yield f'"{sentence[:60]}..." is longer than {MAX_WORDS} words: split it.'
    if fact.drug and fact.dose:
        usual = lexicon.get_drug(fact.drug).strengths + lexicon.get_drug(fact.drug).other_doses
        if usual and fact.dose not in usual:
            yield f"{fact.dose} is not among drugs.yaml's {', '.join(usual)} for {fact.drug}."


def find_outside_names(aside: Aside, facts: list[PlantedFact], lexicon: Lexicon) -> list[str]:
    """Return the drugs and diagnoses that `aside` names and none of `facts` does."""
    known = find_mentioned(facts, "drug", lexicon) | find_mentioned(facts, "diagnosis", lexicon)
    mentions = lexicon.find_mentions(aside.patient) + lexicon.find_mentions(aside.doctor)
    return [m.name for m in mentions if m.kind != "symptom" and m.name not in known]
