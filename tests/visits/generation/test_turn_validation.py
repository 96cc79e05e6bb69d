import pytest

from locum.checks.terminology import find_meanings
from locum.records.case import Case, PlantedFact
from locum.visits.generation.validation import (
    CaseBounds,
    check_form,
    check_paraphrase,
    check_remark,
    check_role,
)
from locum.visits.planning.beats import Line
from locum_models.encoders.entailment import Entailer

NO_FEVER = Line("I haven't had a fever.", (("fever",),))
DOSE = Line("I take lisinopril 10 mg once a day.", (("lisinopril",), ("10 mg",)))
KNEE = Line("My left knee hurts on the stairs.", (("knee",),))
WARNING = Line("Call us if you get a high fever.", (("fever",),))


@pytest.fixture(scope="module")
def entailer():
    return Entailer()


@pytest.mark.parametrize(
    ("line", "role", "text", "expected"),
    [
        (NO_FEVER, "patient", "No, there's been no fever that I've noticed.", None),
        (NO_FEVER, "patient", "Yes, I've had a fever.", "wrong polarity"),
        (NO_FEVER, "patient", "No, I haven't had anything.", "fact missing"),
        (NO_FEVER, "patient", "I haven't had a fever, but I have a rash.", "outside the case"),
        (DOSE, "patient", "I'm on ten milligrams of lisinopril once a day.", None),
        (DOSE, "patient", "I take lisinopril 20 mg once a day.", "fact missing"),
        (DOSE, "patient", "I take lisinopril 10 mg three times a day.", "wrong number"),
        (DOSE, "patient", "I take lisinopril 10 mg once a day with aspirin.", "outside the case"),
        (DOSE, "patient", "So you take lisinopril 10 mg once a day.", "wrong speaker"),
        (
            DOSE,
            "patient",
            "I used to take lisinopril 10 mg once a day but I quit.",
            "wrong polarity",
        ),
        (KNEE, "patient", "My right knee hurts on the stairs.", "outside the case"),
        (
            KNEE,
            "patient",
            "My left knee hurts on the stairs since I won a tango contest.",
            "said more",
        ),
        (WARNING, "doctor", "If you do get a high fever, just call us.", None),
        (WARNING, "doctor", "Call us if you get a fever.", "fact missing"),
        (Line("There's a bump here."), "doctor", "I have a bump here.", "wrong speaker"),
        (KNEE, "patient", "My left knee hurts on the stairs, my left knee.", "loop"),
        (Line("What you've got is a cold."), "doctor", "I've got a cold.", "wrong speaker"),
        (Line("You'd put it at five."), "doctor", "I'd put it at five.", "wrong speaker"),
        (WARNING, "doctor", "Call us, as you get a high fever.", "wrong polarity"),
        (KNEE, "patient", "My left knee used to hurt on the stairs.", "wrong polarity"),
        (WARNING, "doctor", "Should I call if I get a high fever?", "wrong speaker"),
    ],
)
def test_check_paraphrase_rejects_changed_meaning(entailer, line, role, text, expected):
    assert check_paraphrase(text, line, role, entailer) == expected


@pytest.mark.parametrize(
    ("kind", "role", "text", "expected"),
    [
        ("complaining", "patient", "I'm getting pretty fed up with it.", None),
        ("complaining", "patient", "I keep taking ibuprofen for it.", "outside the case"),
        ("complaining", "patient", "It's been like that for six weeks.", "wrong number"),
        ("complaining", "patient", "It's really much worse at night.", "said more"),
        ("sympathy", "doctor", "That sounds really frustrating.", None),
        ("sympathy", "doctor", "That sounds bad, you should stay home.", "said more"),
    ],
)
def test_check_remark_rejects_clinical_content(entailer, kind, role, text, expected):
    harmless = find_meanings("pretty, fed, sound, frustrating, bad, keep")
    assert check_remark(text, Line(KNEE.cue, remark=kind), role, entailer, harmless) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("STOP taking ibuprofen.", None),
        ("", "not speech"),
        ("*sighs* It hurts.", "not speech"),
        ("It hurts. Doctor: Where?", "not speech"),
        ("As an AI, I have no body.", "assistant talk"),
        ("I can't provide that, so please consult a doctor.", "assistant talk"),
        ("It hurts a lot and it hurts a lot.", "loop"),
        ("No, no, no, no.", "loop"),
    ],
)
def test_check_form_rejects_markup_assistant_phrases_and_loops(text, expected):
    assert check_form(text) == expected


def test_check_role_rejects_phrases_of_opposite_role():
    assert check_role("I'll prescribe you something.", "patient") == "wrong speaker"
    assert check_role("I've been feeling awful.", "doctor") == "wrong speaker"
    assert check_role("You've diagnosed me with asthma, right?", "doctor") == "wrong speaker"
    assert check_role("I've been feeling awful.", "patient") is None


def test_case_bounds_find_outside_drugs_doses_and_diagnoses():
    fact = PlantedFact(text="Takes lisinopril 10 mg", kind="medicine", say=DOSE.cue)
    bounds = CaseBounds(Case(id="x", name="Gout", complaint="My toe hurts.", facts=(fact,)))
    assert bounds.find_outside_terms("Ten milligrams of Zestril, and it's gout, for 3 days.") == []
    assert bounds.find_outside_terms("Try 400 mg of Advil for the pneumonia.") == [
        "ibuprofen",
        "400 mg",
        "pneumonia",
    ]
