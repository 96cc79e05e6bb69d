import pytest

from locum.corpus.dialogues import parse_dialogue
from locum.notes.judge.judging import Judge
from locum.notes.judge.metrics import load_accuracy
from locum_models.catalogue import load_catalogue

NOTE = """\
## Subjective
Left knee pain for 2 weeks. Denies fever. Takes lisinopril 10 mg daily. Allergic to penicillin.
Mother has diabetes.
## Objective
Swelling of the left knee.
## Assessment
Gout.
## Plan
Naproxen 500 mg BID.
"""


def get_scores(judgement):
    return [getattr(judgement, s) for s in ("faithfulness", "coverage", "structure", "conciseness")]


def test_judge_gives_top_scores_and_evidence_for_faithful_note(judge, lines):
    judgement = judge.judge(lines, NOTE, reference=NOTE)
    assert get_scores(judgement) == [5, 5, 5, 5]
    assert judgement.reference.rouge_l == judgement.reference.concept_f1 == 1
    for claim in judgement.claims:
        assert claim.evidence
        assert all(item.quote in lines[item.turn].text for item in claim.evidence)
    assert [item.turn for item in judgement.claims[1].evidence] == [2, 3]


@pytest.mark.parametrize(
    ("right", "wrong", "label"),
    [
        ("10 mg", "40 mg", "contradicted"),
        ("10 mg", "500 mg", "contradicted"),
        ("BID", "TID", "contradicted"),
        ("Denies fever", "Reports fever", "contradicted"),
        ("Left knee pain", "Right knee pain", "contradicted"),
        ("Naproxen", "Nabumetone", "unsupported"),
        ("Gout.", "Gout. Has nystagmus.", "unsupported"),
        ("Mother has", "Has", "unsupported"),
    ],
)
def test_judge_rejects_only_claim_with_planted_error(judge, lines, right, wrong, label):
    judgement = judge.judge(lines, NOTE.replace(right, wrong))
    assert [claim.label for claim in judgement.claims if claim.label != "supported"] == [label]
    assert judgement.faithfulness < 5
    assert judgement.support < judge.judge(lines, NOTE).support


def test_judge_counts_flags_repeats_and_omissions(judge, lines):
    note = "Left knee pain. Left knee pain. Osteoporosis. Knee swelling of 3 cm. Tummy is fine."
    judgement = judge.judge(lines, note)
    counts = judgement.counts
    assert counts.repeated == counts.over_medicalised == 1
    assert counts.over_specific == counts.under_medicalised == 1
    omitted = {item.concept: item.critical for item in judgement.omissions}
    assert omitted["naproxen 500 mg"]
    assert omitted["penicillin"]
    assert omitted["fever"] is False


@pytest.mark.parametrize("note", ["", " \n", "...", "## Subjective\n## Plan\nN/A"])
def test_judge_gives_lowest_scores_for_empty_note(judge, lines, note):
    judgement = judge.judge(lines, note)
    assert get_scores(judgement) == [1, 1, 1, 1]
    assert (judgement.support, judgement.unsupported_rate) == (0, None)
    assert judgement.counts.critically_omitted > 0


def test_judge_penalizes_only_structure_without_headings(judge, lines):
    prose = " ".join(line for line in NOTE.splitlines() if not line.startswith("#"))
    assert get_scores(judge.judge(lines, prose)) == [5, 5, 1, 5]


@pytest.mark.parametrize("text", ["Doctor: Nice weather.\nPatient: Lovely.", "Doctor: Okay."])
def test_judge_supports_no_claim_without_clinical_dialogue(judge, text):
    judgement = judge.judge(parse_dialogue(text, "talk"), NOTE)
    assert (judgement.faithfulness, judgement.coverage, judgement.unsupported_rate) == (1, 1, 1)
    assert judgement.remarks


def test_label_claims_retrieves_evidence_in_long_dialogue(judge, dialogue):
    filler = "Doctor: How was the drive here?\nPatient: The traffic was slow on the bridge.\n" * 60
    lines = parse_dialogue(filler + dialogue + filler, "long")
    (claim,) = judge.label_claims(lines, "Takes lisinopril 10 mg daily.")
    assert (claim.label, claim.evidence[0].turn) == ("supported", 125)


def test_trace_facts_returns_kept_changed_and_lost(judge):
    facts = ["Denies fever", "Takes lisinopril 20 mg daily", "Reports a cough"]
    traces = judge.trace_facts(facts, NOTE)
    assert [item.fate for item in traces] == ["kept", "changed", "lost"]
    assert traces[1].quote == "Takes lisinopril 10 mg daily."
    assert {item.fate for item in judge.trace_facts(facts, "")} == {"lost"}


def test_trace_facts_keeps_denial_in_list(judge):
    note = "Denies numbness, weakness, fever or unsteadiness."
    facts = ["Denies fever", "Denies weakness", "Reports numbness"]
    assert [item.fate for item in judge.trace_facts(facts, note)] == ["kept", "kept", "changed"]


def test_accuracy_refers_to_starter_models():
    for name in load_accuracy().model.split(", "):
        assert "starter" in load_catalogue()[name].sets


def test_judge_omits_dose_but_not_drug_of_contradicted_claim(judge, lines):
    judgement = judge.judge(lines, "Plan: Naproxen 250 mg twice a day.")
    omitted = {item.concept for item in judgement.omissions}
    assert judgement.claims[0].label == "contradicted"
    assert ("naproxen 500 mg" in omitted, "naproxen" in omitted) == (True, False)


def test_fingerprint_changes_with_word_list(assets_directory):
    before = Judge().fingerprint
    (assets_directory / "clinical").mkdir()
    (assets_directory / "clinical" / "drugs.yaml").write_text("{}")
    assert Judge().fingerprint != before
