import pytest

from locum.corpus.dialogue_parser import strip_labels
from locum.records.case import PlantedFact
from locum.scribe_bench.transcripts import TurnAlignment, find_invented_terms
from support.visits import build_visit

LINES = [
    ("doctor", "Where does it hurt?"),
    ("patient", "My left knee has been sore for three days."),
    ("doctor", "Any fever?"),
    ("patient", "No, nothing like that."),
    ("doctor", "What do you take?"),
    ("patient", "I take lisinopril, 10 mg every day. *coughs*"),
    ("doctor", "Anything else?"),
    ("patient", "I have a cough at night."),
]
TURNS = build_visit(LINES).turns
REFERENCE = " ".join(text for _, text in LINES).replace(" *coughs*", "")


def make_fact(text, turn, *keys, negated=False):
    groups = [(key,) for key in keys]
    return PlantedFact(text=text, say=text, kind="story", turn=turn, keys=groups, negated=negated)


FACTS = {
    "knee": make_fact("Left knee pain for 3 days", 1, "knee"),
    "fever": make_fact("Denies fever", 3, "fever", negated=True),
    "drug": make_fact("Takes lisinopril 10 mg daily", 5, "lisinopril", "10 mg"),
    "cough": make_fact("Reports cough", 7, "cough"),
}


def find_errors(hypothesis):
    alignment = TurnAlignment(TURNS, strip_labels(hypothesis))
    fates = {name: alignment.trace_fact(fact, fact.turn)[0] for name, fact in FACTS.items()}
    return {name: fate for name, fate in fates.items() if fate != "kept"}


@pytest.mark.parametrize(
    "hypothesis",
    [
        REFERENCE,
        REFERENCE.lower().replace(",", "").replace(".", "").replace("?", ""),
        REFERENCE.replace("10 mg", "ten milligrams").replace("three", "3"),
        REFERENCE.replace("lisinopril", "lysinopril"),
        "\n".join(f"[00:0{n}] Speaker {n % 2}: {text}" for n, (_, text) in enumerate(LINES)),
    ],
)
def test_trace_fact_keeps_all_facts_in_any_formatting(hypothesis):
    assert find_errors(hypothesis) == {}


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("10 mg", "40 mg", {"drug": "changed"}),
        (", 10 mg", "", {"drug": "lost"}),
        ("lisinopril", "metformin", {"drug": "changed"}),
        ("left", "right", {"knee": "changed"}),
        ("three days", "three weeks", {"knee": "changed"}),
        ("No, nothing like", "Yeah, something like", {"fever": "changed"}),
        ("No, nothing like that.", "", {"fever": "lost"}),
        ("I have a cough", "I have no cough", {"cough": "changed"}),
        ("a cough", "a coffee", {"cough": "lost"}),
    ],
)
def test_trace_fact_charges_word_error_to_its_fact_only(reference, hypothesis, expected):
    assert find_errors(REFERENCE.replace(reference, hypothesis)) == expected


def test_trace_fact_ignores_word_at_other_position():
    assert find_errors("Cough. " + REFERENCE.replace("a cough", "a coffee")) == {"cough": "lost"}


def test_trace_fact_loses_all_facts_of_empty_transcript():
    assert find_errors("") == dict.fromkeys(FACTS, "lost")


def test_find_invented_terms_reports_drug_absent_from_reference():
    assert find_invented_terms(REFERENCE, REFERENCE + " And warfarin.") == (2, ["warfarin"])
