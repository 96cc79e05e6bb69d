from collections import Counter

import pytest

from locum.errors import InputError
from locum.records.seeds import create_rng
from locum.visits.cases.fact_builder import FactBuilder
from locum.visits.cases.lexicon import load_lexicon
from locum.visits.cases.library import load_library
from locum.visits.cases.rules import find_conflicts
from locum.visits.cases.sampling import sample_case, sample_eligible_patient
from locum.visits.cases.validation import check_fact, find_outside_names
from locum.visits.personas import sample_patient

NSAIDS = {"ibuprofen", "naproxen", "meloxicam"}


@pytest.fixture(scope="module")
def samples():
    """Every case four times, the last with further problems."""
    pairs = []
    for case_id in load_library():
        for seed, problems in enumerate((1, 1, 1, 4)):
            rng = create_rng(seed, case_id)
            patient = sample_eligible_patient(case_id, rng)
            pairs.append((patient, sample_case(patient, rng, case_id=case_id, problems=problems)))
    return pairs


def sample_named_case(seed, case_id, **fixed):
    rng = create_rng(seed)
    return sample_case(sample_eligible_patient(case_id, rng, **fixed), rng, case_id=case_id)


def sample_for_reason(reason, seed=0, age=40, gender="female"):
    rng = create_rng(seed)
    return sample_case(sample_patient(rng, age=age, gender=gender, reason_for_visit=reason), rng)


def test_sampled_cases_have_no_conflicts(samples):
    assert [
        (c.id, error)
        for patient, c in samples
        for error in find_conflicts(c.facts, patient, load_lexicon())
    ] == []


def test_sampled_facts_contain_keys_with_correct_polarity(samples):
    lexicon, facts = load_lexicon(), {fact for _, case in samples for fact in case.facts}
    assert [error for fact in facts for error in check_fact(fact, lexicon)] == []


def test_sampled_cases_avoid_known_hazards(samples):
    for patient, case in samples:
        text = " ".join(fact.text.lower() for fact in case.facts if fact.kind != "family")
        started = {fact.drug for fact in case.facts if fact.topic == "start"}
        if started & NSAIDS:
            assert not any(word in text for word in ("kidney disease", "apixaban", "warfarin"))
            assert patient.age < 70
        assert not ("allergic to penicillin" in text and "amoxicillin" in text)
        assert not ("prostat" in text and patient.gender == "female")
        assert not ("vaginal" in text and patient.gender == "male")


def test_sampled_cases_have_enough_facts_and_asides(samples):
    lexicon = load_lexicon()
    for _, case in samples:
        kinds = Counter(fact.kind for fact in case.facts if fact.problem == 0)
        assert 25 <= kinds.total() <= 42
        assert kinds["complaint"] == kinds["assessment"] == 1
        assert case.facts[0].say == case.complaint
        assert len(case.asides) >= 4
        assert not any(
            find_outside_names(aside, list(case.facts), lexicon) for aside in case.asides
        )


def test_sample_case_is_deterministic():
    assert (
        sample_named_case(1, "gout") == sample_named_case(1, "gout") != sample_named_case(2, "gout")
    )


def test_sample_case_uses_one_side_throughout():
    sides = set()
    for seed in range(12):
        facts = sample_named_case(seed, "otitis-media").facts
        eardrum = next(fact for fact in facts if "eardrum" in fact.say)
        sides.add((facts[0].keys[0], eardrum.keys[0]))
    assert sides == {(("left",), ("left",)), (("right",), ("right",))}


def test_sample_case_prescribes_alternative_for_penicillin_allergy():
    given = set()
    for seed in range(60):
        facts = sample_named_case(seed, "strep-throat").facts
        allergic = any(fact.text == "Allergic to penicillin" for fact in facts)
        given |= {(allergic, fact.drug) for fact in facts if fact.kind == "prescription"}
    assert given == {(False, "amoxicillin"), (True, "azithromycin")}


def test_build_drug_marks_dose_frequency_and_duration_as_keys():
    builder = FactBuilder(load_lexicon(), create_rng(0))
    fact = builder.build_drug(
        "prescription", "start", "cephalexin", "500 mg", "twice a day for ten days"
    )
    assert [group[0] for group in fact.keys] == ["cephalexin", "500 mg", "twice a day", "ten days"]
    assert (fact.dose, fact.mistaken_dose) == ("500 mg", "250 mg")


def test_find_conflicts_detects_symptom_both_present_and_denied():
    patient = sample_patient(create_rng(0), age=30, gender="male")
    facts = sample_case(patient, create_rng(0), case_id="influenza").facts
    denial = FactBuilder(load_lexicon(), create_rng(0)).build_symptom("fever", present=False)
    assert list(find_conflicts([*facts, denial], patient, load_lexicon())) == [
        "fever is both present and denied"
    ]


def test_remote_case_has_results_but_no_examination():
    rng = create_rng(0)
    for _ in range(30):
        case = sample_case(sample_patient(rng), rng, remote=True)
        assert {fact.sound for fact in case.facts if fact.section == "findings"} <= {"paper"}
        assert "phone" in load_library()[case.id].template.flags


def test_secondary_problems_have_own_complaint_and_assessment():
    case = sample_case(sample_patient(create_rng(1), age=50), create_rng(1), problems=6)
    for kind in ("complaint", "assessment"):
        assert [fact.problem for fact in case.facts if fact.kind == kind] == [0, 1, 2, 3, 4, 5]


def test_case_mix_sets_case_frequencies():
    rng, mix = create_rng(0), {"common-cold": 3, "stye": 1}
    patient = sample_patient(rng)
    counts = Counter(sample_case(patient, rng, mix=mix).id for _ in range(120))
    assert counts.keys() == mix.keys()
    assert counts["common-cold"] / 120 == pytest.approx(0.75, abs=0.12)


def test_sample_case_covers_every_adult_age_and_gender():
    for age in (18, 105):
        for gender in ("female", "male"):
            assert sample_for_reason("", age=age, gender=gender).id in load_library()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"case_id": "early-pregnancy"}, "is for pregnant women aged 19-41"),
        ({"case_id": "strep-troat"}, 'did you mean "strep-throat"'),
        ({"mix": {"menopause": 1}}, "No case in the mix suits a male patient aged 30"),
        ({"problems": 17}, "1 to 16 problems"),
    ],
)
def test_sample_case_rejects_impossible_request(options, message):
    with pytest.raises(InputError, match=message):
        sample_case(sample_patient(create_rng(0), age=30, gender="male"), create_rng(0), **options)


@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        ("UTI", "cystitis"),
        ("Diabetes follow-up", "diabetes-follow-up"),
        ("I threw out my lower back.", "back-strain"),
        ("pain", "typed-reason"),
        ("cough for two years", "typed-reason"),
        ("sore throat but no fever", "typed-reason"),
        ("I passed black stools", "typed-urgent-reason"),
    ],
)
def test_typed_reason_matches_only_unambiguous_case(reason, expected):
    assert sample_for_reason(reason).id == expected


def test_typed_reason_matches_only_eligible_case():
    assert sample_for_reason("hot flashes", age=52).id == "menopause"
    assert sample_for_reason("hot flashes", age=52, gender="male").id == "typed-reason"
    with pytest.raises(InputError, match="a man aged 40 cannot be pregnant"):
        sample_for_reason("I'm pregnant", gender="male")


def test_typed_reason_fixes_side_and_onset():
    for seed in range(6):
        case = sample_for_reason("left earache for two days", seed)
        findings = " ".join(fact.text.lower() for fact in case.facts if fact.kind == "finding")
        assert "left" in findings
        assert "right" not in findings
        assert not any(fact.topic == "onset" for fact in case.facts)


def test_unmatched_reason_gets_no_diagnosis_drug_or_contradiction():
    for seed in range(10):
        case = sample_for_reason("My {odd} *elbow* clicks and I get night sweats", seed)
        assert case.complaint == "My {odd} elbow clicks and I get night sweats."
        assert [f.text for f in case.facts if f.kind in ("assessment", "prescription")] == [
            "More information needed"
        ]
        assert "Denies night sweats" not in [fact.text for fact in case.facts]


def test_prescription_keys_include_as_needed():
    cases = [sample_case(sample_patient(create_rng(seed)), create_rng(seed)) for seed in range(60)]
    prescriptions = [f for case in cases for f in case.facts if "hours as needed" in f.say]
    assert prescriptions
    assert all(any("as needed" in group for group in fact.keys) for fact in prescriptions)
