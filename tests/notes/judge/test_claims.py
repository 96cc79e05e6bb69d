import pytest
from hypothesis import given
from hypothesis import strategies as st

from locum.notes.judge.claims import NoteSentence, parse_outline, split_claims
from locum.notes.judge.metrics import compute_concept_f1, compute_overlap


def split_note(note):
    return [claim for sentence in parse_outline(note).sentences for claim in split_claims(sentence)]


@pytest.mark.parametrize(
    "note",
    [
        "## Subjective\n\nKnee pain.\n\n## Plan\n\n- Rest.",
        "HISTORY OF PRESENT ILLNESS\r\n\r\nKnee pain.\r\n\r\nPLAN\r\n1. Rest.",
        "**S:** Knee pain.\n**P:** Rest.",
        "HPI: Knee\xa0pain. Plan:\tRest.",
        "<h2>History</h2><p>Knee pain.</p><b>Plan:</b> Rest.",
        "SOAP Note\nSubjective (S):\n• Knee pain.\nObjective: Not documented.\nPlan - Rest.",
    ],
)
def test_parse_outline_recognizes_any_heading_style(note):
    outline = parse_outline(note)
    assert outline.sections == ("history", "plan")
    assert [sentence.text for sentence in outline.sentences] == ["Knee pain.", "Rest."]


def test_parse_outline_keeps_decimals_titles_and_wrapped_lines():
    note = "Dr. Lee started warfarin 2.5 mg b.i.d. for a clot in the calf and asked her\nto rest."
    assert len(parse_outline(note).sentences) == 1


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Denies fever, chills or cough.", ["Denies fever.", "Denies chills.", "Denies cough."]),
        ("She has a cough but denies fever.", ["She has a cough.", "Denies fever."]),
        ("Lungs clear; no murmur.", ["Lungs clear.", "No murmur."]),
        ("No bowel or bladder changes.", ["No bowel or bladder changes."]),
        ("No swelling of the knee or ankle.", ["No swelling of the knee or ankle."]),
        ("Father has gout and had a stroke.", ["Father has gout and had a stroke."]),
        ("Allergies: penicillin.", ["Allergies: penicillin."]),
        ("Medications\nNone.", ["Medications: None."]),
        ("Blood pressure: 120/80", ["Blood pressure: 120/80."]),
    ],
)
def test_split_claims_preserves_meaning(note, expected):
    assert split_note(note) == expected


@given(st.text())
def test_split_claims_returns_short_nonempty_claims(text):
    assert all(1 < len(claim) < 450 for claim in split_note(text * 30))


def test_split_claims_keeps_all_words_of_long_sentence():
    text = " ".join(f"w{number}" for number in range(500))
    assert " ".join(c[:-1].lower() for c in split_claims(NoteSentence(text, None))) == text


def test_compute_overlap_counts_common_ngrams():
    # Of five pairs each, three are shared; of four triples, one; and five of six words in order.
    overlap = compute_overlap("The cat sat on the mat.", "the cat lay on the mat")
    scores = overlap.rouge_2, overlap.rouge_3, overlap.rouge_l
    assert scores == pytest.approx((3 / 5, 1 / 4, 5 / 6))
    assert set(compute_overlap("", "").model_dump().values()) == {0}


def test_concept_f1_ignores_wording_and_is_zero_without_concepts():
    assert compute_concept_f1("Takes Tylenol for dyspnea.", "Short of breath; paracetamol.") == 1
    assert compute_concept_f1("Cough and fever.", "Cough, rash and nausea.") == pytest.approx(2 / 5)
    assert compute_concept_f1("Hello.", "Hello.") == 0
