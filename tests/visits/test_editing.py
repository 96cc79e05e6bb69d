import pytest

from locum.corpus.folder import load_visit, save_visit
from locum.errors import InputError
from locum.notes.markdown import save_note
from locum.records.case import Case, PlantedFact
from locum.records.note import Fact, Note, Sentence
from locum.records.room import RenderOptions
from locum.running.events import finish
from locum.scene.rooms import load_room
from locum.visits.editing import apply_edits, load_revision, revise, save_revision, typed_turn
from locum.visits.generation.regeneration import paraphrase_turn
from locum.visits.recording import record_visit
from locum_models.encoders.entailment import Entailer
from support.visits import build_visit

DOSE = "I take lisinopril, 10 mg once a day."
FACTS = [
    PlantedFact(
        text="Denies fever",
        negated=True,
        turn=1,
        kind="symptom",
        say="I have no fever.",
        keys=[["fever"]],
    ),
    PlantedFact(
        text="Takes lisinopril 10 mg once a day",
        turn=3,
        kind="medicine",
        say=DOSE,
        keys=[["lisinopril"], ["10 mg"], ["once a day", "daily"]],
    ),
]
ROW = Fact(text="Denies fever", section="review", negated=True, turn=1, quote="No.")
VISIT = build_visit(
    [
        ("doctor", "Any fever?"),
        ("patient", "No."),
        ("doctor", "Any medicines?"),
        ("patient", f"Um, {DOSE}", {"cue": DOSE, "source": "model", "step": "history"}),
    ],
    case=Case(id="c", name="Case", complaint="Cough", facts=FACTS),
    facts=[ROW],
    note=Note(sentences=[Sentence(text="No fever.", section="review", facts=[0], source="fact")]),
)


def replace_turns(visit, start, stop, *lines):
    turns = list(visit.turns)
    turns[start:stop] = [typed_turn(*line) for line in lines]
    return revise(visit, turns)


def get_fact_turns(revision):
    return [fact.turn for fact in revision.visit.case.facts]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ((0, 0, ("doctor", "Hello.")), [2, 4]),
        ((2, 3), [1, 2]),
        ((3, 4), [1, None]),
        ((3, 4, ("patient", "Ten milligrams of lisinopril, daily")), [1, 3]),
        ((3, 4, ("patient", "I take lisinopril, 20 mg once a day.")), [1, None]),
        ((3, 4, ("patient", "I don't take lisinopril 10 mg daily.")), [1, None]),
        ((3, 4, ("patient", "Should I take lisinopril 10 mg daily?")), [1, None]),
        ((3, 4, ("patient", "Lisinopril 10 mg is not something I take daily.")), [1, None]),
        ((3, 4, ("doctor", DOSE)), [1, None]),
        ((1, 2, ("patient", "Yes.")), [None, 3]),
        ((1, 2, ("patient", "No, but a fever started last night.")), [None, 3]),
        ((1, 2, ("patient", "No, no rash.")), [None, 3]),
        ((0, 1, ("doctor", "Any rash?")), [None, 3]),
        ((0, 1, ("doctor", "Have you had a fever?")), [1, 3]),
        ((4, 4, ("patient", "Actually, I do have a fever.")), [None, 3]),
    ],
)
def test_revise_locates_fact_only_at_turn_that_states_it(change, expected):
    assert get_fact_turns(replace_turns(VISIT, *change)) == expected


def test_revise_relocates_fact_when_deleted_turn_is_restored():
    without = replace_turns(VISIT, 3, 4).visit
    assert get_fact_turns(revise(without, VISIT.turns)) == [1, 3]


def test_revise_removes_note_unless_turns_are_unchanged():
    revision = replace_turns(VISIT, 2, 3, ("doctor", "What do you take?"))
    assert (revision.visit.note, revision.visit.facts) == (None, None)
    assert revision.origins == (0, 1, None, 3)
    assert [turn.source for turn in revision.visit.turns[2:]] == ["user", "model"]
    assert replace_turns(VISIT, 3, 4, ("patient", f"Um, {DOSE}")).visit is VISIT


@pytest.mark.parametrize("text", [" \n", "word " * 3000])
def test_typed_turn_rejects_empty_or_oversized_text(text):
    with pytest.raises(InputError, match="A turn"):
        typed_turn("doctor", text)


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


@pytest.fixture
def recorded_visit(tmp_path):
    visit = finish(record_visit(VISIT, tmp_path, load_room("office"), RenderOptions(stereo=True)))
    save_note(visit, tmp_path)
    return visit


def test_apply_edits_synthesizes_only_changed_turn(recorded_visit, tmp_path):
    before, clips = read_files(tmp_path), read_files(tmp_path / "clips")
    save_revision(replace_turns(recorded_visit, 2, 3, ("doctor", "What do you take?")), tmp_path)
    assert read_files(tmp_path).items() > before.items()
    assert load_revision(tmp_path).visit.turns[2].text == "What do you take?"

    finish(apply_edits(tmp_path))
    visit = load_visit(tmp_path)
    assert len(read_files(tmp_path / "clips").items() & clips.items()) == 3
    assert [word.word for word in visit.turns[2].words] == ["What", "do", "you", "take"]
    assert (visit.audio.channels, visit.room.name, visit.note) == (2, "office", None)
    assert {"note.md", "edits.json"}.isdisjoint(read_files(tmp_path))
    assert "What do you take?" in (tmp_path / "transcript.txt").read_text()


def test_apply_edits_changes_no_file_after_synthesis_error_or_edited_note(recorded_visit, tmp_path):
    save_revision(replace_turns(recorded_visit, 2, 3, ("doctor", "お薬は?")), tmp_path)
    before = read_files(tmp_path)
    with pytest.raises(InputError, match="another script"):
        finish(apply_edits(tmp_path))
    assert read_files(tmp_path) == before
    (tmp_path / "note.md").write_text("My own words")
    with pytest.raises(InputError, match="has been edited"):
        finish(apply_edits(tmp_path))
    assert (tmp_path / "note.md").read_text() == "My own words"


def test_apply_edits_changes_only_text_of_visit_without_audio(tmp_path):
    save_visit(VISIT, tmp_path)
    save_revision(replace_turns(VISIT, 0, 2), tmp_path)
    visit = finish(apply_edits(tmp_path))
    assert (len(visit.turns), visit.audio) == (2, None)
    assert load_visit(tmp_path) == visit


def test_paraphrase_turn_changes_text_and_keeps_fact(language_model):
    turn = finish(paraphrase_turn(VISIT, 3, 1, language_model, Entailer()))
    assert turn.text != VISIT.turns[3].text
    assert (turn.speaker, turn.cue, turn.step) == ("patient", DOSE, "history")
    assert get_fact_turns(revise(VISIT, [*VISIT.turns[:3], turn])) == [1, 3]
