import pytest

from locum.checks.fact_matching import find_key_error, is_fact_retracted, is_fact_stated
from locum.records.case import PlantedFact

FEVER = PlantedFact(
    text="Denies fever", say="No fever.", kind="symptom", negated=True, keys=[["fever"]]
)
DRUG = PlantedFact(
    text="Takes lisinopril 10 mg",
    say="I take lisinopril 10 mg.",
    kind="medicine",
    keys=[["lisinopril"]],
)


@pytest.mark.parametrize(
    ("text", "reference", "expected"),
    [
        ("I have changes in my vision.", "Changes in vision.", None),
        ("I have a cough.", "Changes in vision.", "fact missing"),
        ("No changes in vision.", "Changes in vision.", "wrong polarity"),
        ("No changes in vision?", "Any changes in vision?", None),
    ],
)
def test_find_key_error_compares_presence_and_stance(text, reference, expected):
    assert find_key_error(text, reference, [["changes in vision"]]) == expected


@pytest.mark.parametrize(
    ("fact", "text", "question", "stated", "retracted"),
    [
        (DRUG, "Lisinopril, ten milligrams.", "", True, False),
        (DRUG, "Lisinopril, twenty milligrams.", "", False, False),
        (DRUG, "I don't take lisinopril.", "", False, True),
        (FEVER, "No.", "Any fever?", True, False),
        (FEVER, "No, a rash.", "Any fever?", False, False),
        (FEVER, "I have a fever.", "", False, True),
    ],
)
def test_fact_is_stated_or_retracted(fact, text, question, stated, retracted):
    assert is_fact_stated(fact, text, question) == stated
    assert is_fact_retracted(fact, text) == retracted
