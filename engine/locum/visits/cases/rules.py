"""Consistency and safety rules for a patient's facts, shared by sampling and validation."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from locum.checks.negation import is_negated
from locum.checks.terminology import TermKind
from locum.records.case import PlantedFact
from locum.records.persona import Patient
from locum.visits.cases.lexicon import Lexicon
from locum.visits.cases.schema import MAX_PREGNANCY_AGE

FEVER_FAHRENHEIT = 100.4

_OWN_PREGNANCY = re.compile(
    r"(?:^|\bI(?:['’]m| am| might be| may be| could be) |\bweeks )(?:\w+ ){0,1}(pregnant)"
    r"|\bmy (pregnancy)",
    re.IGNORECASE,
)
Facts = Sequence[PlantedFact]
_NARRATIVE_KINDS = ("complaint", "story")


def find_conflicts(facts: Facts, patient: Patient, lexicon: Lexicon) -> Iterator[str]:
    """Yield a clause for each contradiction or unsafe combination in `facts` and `patient`."""
    yield from _find_patient_conflicts(facts, patient, lexicon)
    yield from _find_drug_conflicts(facts, patient, lexicon)
    names = collect_safety_terms(facts, lexicon)
    for name in sorted(names & lexicon.safety.avoid.keys()):
        for other in sorted(names.intersection(lexicon.safety.avoid[name])):
            yield f"{name} does not go with {other}"
    present, denied = collect_symptoms(facts, lexicon)
    for name in sorted(present & denied):
        yield f"{name} is both present and denied"


def find_mentioned(facts: Facts, kind: TermKind, lexicon: Lexicon) -> set[str]:
    """Return the names of the terms of `kind` that occur in `facts`."""
    return {m.name for fact in facts for m in lexicon.find_mentions(fact.say) if m.kind == kind}


def collect_symptoms(facts: Facts, lexicon: Lexicon) -> tuple[set[str], set[str]]:
    """Return the symptoms that `facts` state or imply, and those that they deny."""
    present: set[str] = set()
    denied: set[str] = set()
    for fact in facts:
        if fact.kind == "symptom" and fact.topic:
            (denied if fact.negated else present).add(fact.topic)
        elif fact.kind in (*_NARRATIVE_KINDS, "finding"):
            for mention in lexicon.find_mentions(fact.say):
                # A sign that is absent today does not deny a symptom that comes and goes.
                if mention.kind == "symptom" and not (mention.negated and fact.kind == "finding"):
                    (denied if mention.negated else present).add(mention.name)
        elif fact.kind == "condition" and fact.topic in lexicon.conditions:
            present.update(lexicon.conditions[fact.topic].causes)
        elif fact.kind == "vital" and fact.topic == "temp":
            degrees = re.findall(r"\d+(?:\.\d+)?", fact.say)
            if any(float(value) >= FEVER_FAHRENHEIT for value in degrees):
                present.add("fever")
    implied = {lexicon.get_symptom(name).implies for name in present}
    return present | {name for name in implied if name}, denied


def collect_safety_terms(facts: Facts, lexicon: Lexicon) -> set[str]:
    """Return the names in `facts` that safety.yaml may list: topics, drugs and drug classes."""
    kinds = ("condition", "assessment", "social", "finding")
    names = {fact.topic for fact in facts if fact.topic and fact.kind in kinds}
    for drug in _list_active_drugs(facts, lexicon):
        names |= {drug, lexicon.get_drug(drug).group}
    return names | ({"pregnant"} if _is_pregnant(facts) else set())


def _is_pregnant(facts: Facts) -> bool:
    for fact in facts:
        relevant = fact.kind in (*_NARRATIVE_KINDS, "condition") and "pregnan" in fact.say.lower()
        match = _OWN_PREGNANCY.search(fact.say) if relevant else None
        if match and not is_negated(fact.say, match.span(match.lastindex or 0)):
            return True
    return False


def _find_stated_drugs(facts: Facts, lexicon: Lexicon, *kinds: str) -> list[str]:
    mentions = [m for fact in facts if fact.kind in kinds for m in lexicon.find_mentions(fact.say)]
    return [mention.name for mention in mentions if mention.kind == "drug" and not mention.negated]


def _list_active_drugs(facts: Facts, lexicon: Lexicon) -> list[str]:
    """Return the drugs in use after the visit. A drug started twice is listed twice."""
    stopped = {fact.drug for fact in facts if fact.topic == "stop"}
    drugs = [f.drug for f in facts if f.drug and (f.kind == "medicine" or f.topic == "start")]
    advised = sorted(set(_find_stated_drugs(facts, lexicon, "advice")) - set(drugs))
    return [drug for drug in drugs + advised if drug not in stopped]


def _find_patient_conflicts(facts: Facts, patient: Patient, lexicon: Lexicon) -> Iterator[str]:
    person = f"a {'woman' if patient.gender == 'female' else 'man'} aged {patient.age}"
    if _is_pregnant(facts) and (patient.gender != "female" or patient.age > MAX_PREGNANCY_AGE):
        yield f"{person} cannot be pregnant"
    for fact in facts:
        if fact.kind in ("condition", "assessment") and fact.topic in lexicon.conditions:
            condition = lexicon.conditions[fact.topic]
            if condition.gender not in (None, patient.gender):
                yield f"{person} cannot have {condition.lay}"
        elif fact.kind == "symptom" and fact.topic:
            symptom = lexicon.get_symptom(fact.topic)
            if symptom.gender not in (None, patient.gender):
                yield f"{person} cannot be asked about {symptom.lay}"


def _find_drug_conflicts(facts: Facts, patient: Patient, lexicon: Lexicon) -> Iterator[str]:
    safety = lexicon.safety
    in_use = _list_active_drugs(facts, lexicon)
    taken = [fact.drug for fact in facts if fact.drug and fact.kind == "medicine"]
    groups = {drug: lexicon.get_drug(drug).group for drug in in_use}
    counts = Counter(d if groups[d] in safety.mixed_classes else groups[d] for d in in_use)
    yield from (f"{name} is taken twice" for name, count in counts.items() if count > 1)
    for fact in facts:
        if fact.kind == "allergy" and fact.topic and not fact.negated:
            known = safety.allergies.get(fact.topic)
            covers = known.covers if known else [lexicon.get_drug(fact.topic).group]
            mentioned = _find_stated_drugs(facts, lexicon, *_NARRATIVE_KINDS)
            for drug in dict.fromkeys(in_use + taken + mentioned):
                if {*covers, fact.topic} & {drug, lexicon.get_drug(drug).group}:
                    yield f"{drug} is given despite an allergy to {fact.topic}"
        elif fact.kind == "prescription" and fact.topic != "start" and fact.drug not in taken:
            yield f'{fact.drug} is not taken, so "{fact.topic}" cannot apply to it'
    for drug in in_use:
        max_age = safety.oldest.get(drug, safety.oldest.get(groups[drug], patient.age))
        if drug not in taken and patient.age > max_age:
            yield f"{drug} is not started after the age of {max_age}"
