from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from locum.checks.tokenization import find_any_phrase
from locum.records.seeds import create_rng
from locum.visits.cases.sampling import sample_case
from locum.visits.planning.planner import plan_dialogue, sample_minutes
from support.visits import DOCTOR, OTHER, PATIENT

STEPS = ["greeting", "history", "examination", "assessment", "plan", "goodbye"]


def generate_plans(minutes=9, count=25, doctor=DOCTOR, patient=PATIENT, **others):
    patient = patient.replace(age=72)
    for seed in range(count):
        case = sample_case(patient, create_rng(seed))
        people = {"doctor": doctor, "patient": patient, **others}
        yield plan_dialogue(case, people, minutes, create_rng(seed, "plan"))


def count_moves(**people):
    return Counter(beat.move for plan in generate_plans(**people) for beat in plan.beats)


def list_planted_facts(plan):
    return [
        line.fact_index for beat in plan.beats for line in beat.lines if line.fact_index is not None
    ]


@pytest.mark.parametrize("minutes", [2, 9])
def test_plan_has_steps_in_order_and_plants_no_fact_twice(minutes):
    for plan in generate_plans(minutes):
        steps = list(dict.fromkeys(beat.step for beat in plan.beats))
        assert steps == [step for step in STEPS if step in steps]
        assert (steps[0], steps[-1]) == ("greeting", "goodbye")
        sections = {plan.case.facts[index].section for index in list_planted_facts(plan)}
        assert {"complaint", "history", "assessment", "plan"} <= sections
        assert len(list_planted_facts(plan)) == len(set(list_planted_facts(plan)))


def test_shortest_plan_asks_about_allergies_before_prescribing():
    prescribing = 0
    for plan in generate_plans(2):
        kinds = [plan.case.facts[index].kind for index in list_planted_facts(plan)]
        assert kinds.count("prescription") == sum(f.kind == "prescription" for f in plan.case.facts)
        if "prescription" in kinds:
            prescribing += 1
            assert kinds.index("allergy") < kinds.index("prescription")
    assert prescribing > 5


def test_longer_plan_plants_more_facts():
    short, long = (
        sum(len(list_planted_facts(plan)) for plan in generate_plans(minutes)) for minutes in (3, 9)
    )
    assert long > 1.5 * short


def test_plan_changes_speaker_after_every_question():
    for plan in generate_plans(relative=OTHER, nurse=OTHER):
        for beat, following in pairwise(plan.beats):
            assert not beat.is_question or following.speaker != beat.speaker, (beat, following)


def test_sample_minutes_averages_nine_within_limits():
    rng = create_rng(1)
    lengths = [sample_minutes(rng) for _ in range(20_000)]
    assert np.mean(lengths) == pytest.approx(9, abs=0.15)
    assert min(lengths) == 2
    assert 40 < max(lengths) <= 47


def test_forgetful_patient_gives_wrong_dose_and_correction_plants_fact():
    wrong_dose_count = 0
    for plan in generate_plans(patient=PATIENT.replace(forgetfulness=1)):
        for index, beat in enumerate(plan.beats):
            if beat.move == "wrong-dose":
                wrong_dose_count += 1
                correction = next(b for b in plan.beats[index:] if b.move == "correction")
                fact = correction.get_facts(plan.case)[0]
                assert find_any_phrase(beat.cue, [fact.mistaken_dose])
                assert find_any_phrase(correction.cue, [fact.dose])
    assert wrong_dose_count > 5
    assert count_moves(patient=PATIENT.replace(forgetfulness=0))["wrong-dose"] == 0


def test_hurried_doctor_interrupts_and_skips_small_talk():
    hurried, calm = (count_moves(doctor=DOCTOR.replace(hurriedness=level)) for level in (1, 0))
    assert hurried["cut-off"] > 25
    assert hurried["small-talk"] == calm["cut-off"] == 0
    assert calm["small-talk"] > 25


def test_patient_with_basic_english_requests_repeats():
    exact = PATIENT.replace(forgetfulness=0)
    assert count_moves(patient=exact.replace(english_fluency="basic"))["repeat-request"] > 25
    assert count_moves(patient=exact)["repeat-request"] == 0


def test_nurse_states_vitals():
    speakers = {
        beat.speaker
        for plan in generate_plans(nurse=OTHER)
        for beat in plan.beats
        for line in beat.lines
        if line.fact_index is not None and plan.case.facts[line.fact_index].kind == "vital"
    }
    assert speakers == {"nurse"}
