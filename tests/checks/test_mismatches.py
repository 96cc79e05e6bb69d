import pytest

from locum.checks.mismatches import AnalyzedText, find_mismatches
from locum.checks.terminology import find_diagnoses, find_drugs, find_symptoms


def list_mismatches(claim, evidence):
    return [
        (m.kind, m.conflict) for m in find_mismatches(AnalyzedText(claim), AnalyzedText(evidence))
    ]


def test_find_drugs_maps_brand_to_generic_name():
    assert find_drugs("Tylenol, then ADVIL") == {"acetaminophen", "ibuprofen"}


def test_find_terms_ignores_common_stem():
    assert find_diagnoses("The prostate, sinuses and tonsils look fine.") == set()
    assert find_symptoms("My ring finger has a spot. I have congestive heart failure.") == set()


def test_find_drugs_reloads_lexicon_override(assets_directory):
    (assets_directory / "clinical").mkdir()
    (assets_directory / "clinical/drugs.yaml").write_text("zorbitol: {aliases: [Zorb]}")
    assert find_drugs("I take Zorb.") == {"zorbitol"}
    (assets_directory / "clinical/drugs.yaml").write_text("zorbamide: {aliases: [Zorb]}")
    assert find_drugs("I take Zorb.") == {"zorbamide"}
    (assets_directory / "clinical/drugs.yaml").unlink()
    assert find_drugs("I take Zorb.") == set()


@pytest.mark.parametrize(
    ("claim", "evidence"),
    [
        ("Takes acetaminophen 500 mg BID.", "Tylenol, five hundred milligrams twice a day."),
        ("Denies fever.", "Doctor: Any fever? Any chills?\nPatient: No."),
        ("Reports abdominal pain.", "I've got this ache in my tummy."),
        ("Erythema of the left leg.", "There's some redness on the left here."),
        ("Call if fever develops.", "I have no fever.\nCall me if you get a fever."),
        ("Afebrile.", "You don't have a fever."),
        ("Takes lisinopril.", "I'm on lisinapril."),
    ],
)
def test_find_mismatches_accepts_paraphrase(claim, evidence):
    assert list_mismatches(claim, evidence) == []


@pytest.mark.parametrize(
    ("claim", "evidence", "expected"),
    [
        ("Lisinopril 40 mg.", "Lisinopril, ten milligrams.", ("number", True)),
        ("Lisinopril 40 mg.", "Lisinopril 10 mg and atorvastatin 40 mg.", ("number", True)),
        ("Lisinopril 40 mg.", "I take lisinopril.", ("number", False)),
        ("Metformin once daily.", "Metformin, twice a day.", ("number", True)),
        ("Takes prednisolone.", "I take prednisone.", ("drug", False)),
        ("Takes quinapril.", "I take lisinopril.", ("drug", False)),
        ("Has diabetes.", "Patient: My mother has diabetes.", ("person", False)),
        ("Takes hydralazine.", "I take hydroxyzine.", ("drug", False)),
        ("Has hyperthyroidism.", "I have hypothyroidism.", ("diagnosis", False)),
        ("Has a viral illness.", "It's just a cold.", ("diagnosis", False)),
        ("Has a murmur.", "Your heart sounds fine.", ("finding", False)),
        ("Right knee pain.", "My left knee hurts, and my right hip.", ("side", True)),
        ("Right knee pain.", "My knee hurts.", ("side", False)),
        ("Reports fever.", "Doctor: Any fever?\nPatient: No.", ("negation", True)),
        ("Has a fever.", "I have no fever.\nCall me if you get a fever.", ("negation", True)),
        ("Denies cough.", "No fever, but I do have a cough.", ("negation", True)),
    ],
)
def test_find_mismatches_reports_kind_and_conflict(claim, evidence, expected):
    assert list_mismatches(claim, evidence) == [expected]
