from itertools import pairwise

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from locum.cli import main
from locum.records.case import Case, PlantedFact
from locum.scene.rooms import load_room
from locum.scene.timeline import arrange_visit
from locum.scene.turn_timing import TurnTiming, load_timing, measure_turn_taking
from support.scenes import make_interview, make_scene

STORY = "It began on Monday, after work, and it has been getting worse ever since then."


def schedule_lines(lines, seed=0, sounds=False):
    room = load_room("examination").replace(sounds_per_minute=30)
    return arrange_visit(*make_scene(lines, seed), room, sounds).visit


def compute_gaps(visit):
    return np.array([after.start - before.end for before, after in pairwise(visit.turns)])


def test_gap_distribution_matches_reference_despite_questions():
    gaps = compute_gaps(schedule_lines(make_interview(100)))
    assert 0.30 <= np.mean(gaps < 0) <= 0.42
    assert 0.1 <= np.median(gaps) <= 0.3
    assert np.percentile(gaps, [5, 95]) == pytest.approx([-1.05, 1.38], abs=0.3)


def test_answer_starts_after_last_word_of_question_begins():
    turns = schedule_lines(make_interview(100)).turns
    for question, answer in zip(turns[::2], turns[1::2], strict=True):
        assert answer.start > question.words[-1].start


@pytest.mark.parametrize("seed", range(5))
def test_backchannel_starts_in_pause_of_host_turn(seed):
    lines = [("patient", STORY), ("doctor", "Mm-hm.", {"entry": "backchannel"}), ("patient", STORY)]
    story, backchannel, more = schedule_lines(lines, seed).turns
    pauses = [(a.end, b.start) for a, b in pairwise(story.words) if b.start - a.end > 0.1]
    assert any(start <= backchannel.start < end for start, end in pauses)
    assert backchannel.end < story.end < more.start


def test_backchannel_does_not_precede_end_of_question():
    question_line = ("doctor", "When you climb stairs, or hurry, does your chest hurt?")
    question, reply = schedule_lines(
        [question_line, ("patient", "Yes.", {"entry": "backchannel"})]
    ).turns
    assert reply.start > question.words[-1].start


@pytest.mark.parametrize("seed", range(5))
def test_interruption_overlaps_end_of_previous_turn(seed):
    interruption = ("doctor", "Sorry to stop you there.", {"entry": "interruption"})
    story, cut = schedule_lines([("patient", STORY), interruption], seed).turns
    assert (story.start + story.end) / 2 < cut.start <= story.end - 0.249


def test_overlaps_prefer_hesitations_to_words():
    lines = [("patient", STORY), ("doctor", f"Um, um, {STORY}"), ("nurse", STORY)] * 40
    gaps = compute_gaps(schedule_lines(lines))
    assert np.sum(gaps[0::3] < -0.5) > 2 * np.sum(gaps[1::3] < -0.5)


def test_planted_fact_is_protected_from_overlap():
    visit, clips = make_scene([("patient", STORY), ("doctor", STORY)] * 60)
    facts = [PlantedFact(text="t", kind="story", say="s", turn=n) for n in range(0, 120, 4)]
    visit = visit.replace(case=Case(id="c", name="c", complaint="c", facts=facts))
    gaps = compute_gaps(arrange_visit(visit, clips, load_room("studio")).visit)
    assert min(*gaps[0::4], *gaps[3::4]) >= -0.251
    assert np.percentile(gaps, 5) < -0.75


def test_examination_silence_contains_its_sound():
    finding = ("doctor", "That is normal.", {"entry": "after-silence", "sounds": ["cuff"]})
    visit = schedule_lines([("patient", "Go ahead."), finding], sounds=True)
    [cuff] = [event for event in visit.events if event.label == "cuff"]
    assert visit.turns[0].end <= cuff.start < cuff.end <= visit.turns[1].start
    assert compute_gaps(visit)[0] >= 2.5


def test_layout_extends_pauses_but_not_words():
    turns = schedule_lines([("patient", STORY), ("doctor", STORY)] * 60).turns
    inside = np.array([b.start - a.end for turn in turns for a, b in pairwise(turn.words)])
    assert 2 <= np.sum(inside > 0.3) <= 15
    assert {round(word.end - word.start, 2) for turn in turns for word in turn.words} == {0.3}


LINES = st.tuples(
    st.sampled_from(["doctor", "patient", "relative", "relative_2"]),
    st.sampled_from(
        ["", "(coughs)", "Yes.", "Any pain?", STORY, "(sighs) Well, (coughs) no (laughs)"]
    ),
    st.fixed_dictionaries(
        {
            "entry": st.sampled_from([None, "backchannel", "interruption", "after-silence"]),
            "sounds": st.sampled_from([None, None, ["sniff"], ["mouse", "sniff"]]),
        }
    ),
)


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(LINES, min_size=1, max_size=10), st.integers(0, 9))
def test_timeline_keeps_turn_order_without_self_overlap(lines, seed):
    scene = arrange_visit(
        *make_scene(lines, seed), load_room("examination").replace(sounds_per_minute=20)
    )
    turns, events = scene.visit.turns, scene.visit.events
    assert [turn.start for turn in turns] == sorted(turn.start for turn in turns)
    assert all(0 < span.start <= span.end < scene.length / 16000 for span in (*turns, *events))
    for speaker in scene.visit.speakers:
        spans = [word for turn in turns if turn.speaker == speaker.id for word in turn.words]
        spans += [event for event in events if event.speaker == speaker.id]
        spans.sort(key=lambda span: span.start)
        assert all(before.end <= after.start for before, after in pairwise(spans))


def test_measure_turn_taking_ignores_fully_overlapped_speech():
    statistics = measure_turn_taking(
        [[(0, 10, "a"), (3, 4, "b"), (9.5, 12, "b"), (13, 14, "b"), (16, 17, "a")]]
    )
    assert (statistics.gaps_s, statistics.pauses_s) == ([-0.5, 2], [1])


def write_rttm(path, turns):
    lines = (f"SPEAKER r 1 {n * 3} 2 <NA> <NA> {'ab'[n % 2]} <NA> <NA>\n" for n in range(turns))
    path.write_text("".join(lines))
    return str(path)


def test_fitted_timing_applies_until_reset(tmp_path):
    assert main(["timing", "fit", write_rttm(tmp_path / "slow.rttm", 40)]) == 0
    assert compute_gaps(schedule_lines(make_interview(5))) == pytest.approx(1.0, abs=0.002)
    assert main(["timing", "reset"]) == 0
    assert "PriMock57" in load_timing().source


def test_timing_fit_rejects_too_few_labels(tmp_path, assets_directory, capsys):
    assert main(["timing", "fit", write_rttm(tmp_path / "short.rttm", 5)]) == 2
    assert "4 changes of speaker" in capsys.readouterr().err
    assert not list(assets_directory.iterdir())


def test_timing_error_names_unsorted_field():
    fields = load_timing().model_dump() | {"pause_s": {10: 0.5, 90: 0.2}}
    with pytest.raises(ValueError, match=r"pause_s seconds .* ascending order, got \[0.5, 0.2\]"):
        TurnTiming.model_validate(fields)
