"""`locum note` and the note's page, with the smallest real models."""

import json

import pytest

from locum.cli import main
from locum.corpus.folder import load_visit, save_visit, write_decision
from locum.errors import InputError
from locum.notes.jobs import write_corpus_notes
from locum.notes.markdown import EMPTY_NOTE_TEXT, note_markdown
from locum.notes.segmentation import has_swapped_labels
from locum.records.note import Fact, Note, Sentence
from locum.running.events import Skipped, finish
from locum.scribe_bench.baseline import write_one_shot_note
from locum_models.chat import Reply
from support.visits import build_visit

DIALOGUE = """\
Doctor: Any fever or chills?
Patient: No.
Doctor: I want you to start naproxen 500 mg twice a day.
"""


def run_note_command(source, output):
    return main(["note", str(source), "--out", str(output)])


def test_note_command_writes_verbatim_quotes_and_note(tmp_path):
    (source := tmp_path / "診察 #1.txt").write_text(DIALOGUE, encoding="utf-8")
    assert run_note_command(source, tmp_path / "out") == 0
    (directory,) = (tmp_path / "out").iterdir()
    visit = json.loads((directory / "visit.json").read_bytes())
    assert all(fact["quote"] in visit["turns"][fact["turn"]]["text"] for fact in visit["facts"])
    cited = sorted(row for sentence in visit["note"]["sentences"] for row in sentence["facts"])
    assert cited == list(range(len(visit["facts"])))
    history, plan = (directory / "note.md").read_text(encoding="utf-8").split("## Plan")
    assert "Denies fever or chills." in history
    assert "naproxen" in plan.lower()
    assert "Objective" not in history


def test_note_command_copies_visit_and_omits_small_talk(tmp_path):
    visit = build_visit([("doctor", "Did you see the game?"), ("patient", "Yes, what a finish!")])
    save_visit(visit, source := tmp_path / "in")
    (source / "audio.opus").write_bytes(b"sound")
    assert run_note_command(source, tmp_path / "out") == 0
    directory = tmp_path / "out" / visit.id
    assert load_visit(directory).facts == ()
    assert (directory / "note.md").read_text(encoding="utf-8") == EMPTY_NOTE_TEXT + "\n"
    assert (directory / "audio.opus").read_bytes() == b"sound"
    assert load_visit(source) == visit


@pytest.mark.parametrize(
    ("stored_text", "message"), [("Goodbye.", "a different visit"), ("Hello.", "has been edited")]
)
def test_note_command_preserves_other_visit_and_edited_note(tmp_path, capsys, stored_text, message):
    save_visit(visit := build_visit([("doctor", "Hello.")]), tmp_path / "in")
    save_visit(build_visit([("doctor", stored_text)]), directory := tmp_path / "out" / visit.id)
    (directory / "note.md").write_text("Signed.", encoding="utf-8")
    assert run_note_command(tmp_path / "in", tmp_path / "out") == 2
    assert message in capsys.readouterr().err
    assert (directory / "note.md").read_text(encoding="utf-8") == "Signed."


def test_note_command_reports_missing_file(tmp_path, capsys):
    assert run_note_command(tmp_path / "absent.txt", tmp_path / "out") == 2
    assert "absent.txt" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_note_markdown_escapes_markup():
    text = "![x](y) <b>rash</b>."
    fact = Fact(text=text, section="history", negated=False, turn=0, quote=text)
    sentence = Sentence(text=text, section="history", facts=[0], source="fact")
    visit = build_visit([("patient", text)], facts=[fact], note=Note(sentences=[sentence]))
    assert note_markdown(visit).splitlines()[-1] == r"!\[x\](y) \<b>rash\</b>."


@pytest.mark.parametrize("roles", [("doctor", "patient"), ("patient", "doctor")])
def test_has_swapped_labels_detects_questioning_patient(roles):
    visit = build_visit([(roles[0], "Do you have a cough?"), (roles[1], "I do.")] * 6)
    assert has_swapped_labels(visit) == (roles[0] == "patient")


def test_one_shot_note_drops_truncated_sentence():
    task = write_one_shot_note("i have a cough")
    assert "i have a cough" in next(task).messages[-1].content
    with pytest.raises(StopIteration) as end:
        task.send(Reply(" Cough. No fev", complete=False))
    assert end.value.value == "Subjective: Cough."


@pytest.mark.parametrize(("overwrite", "expected"), [(False, ["new"]), (True, ["new", "noted"])])
def test_write_corpus_notes_skips_rejected_damaged_and_renamed_visits(
    tmp_path, overwrite, expected
):
    visit = build_visit([("doctor", "Hello.")])
    for name in ("damaged", "new", "rejected"):
        save_visit(visit.replace(id=name), tmp_path / name)
    save_visit(visit.replace(id="noted", facts=[], note=Note(sentences=[])), tmp_path / "noted")
    save_visit(visit.replace(id="original"), tmp_path / "renamed")
    (tmp_path / "damaged" / "visit.json").write_text("{")
    write_decision(tmp_path / "rejected", "rejected")

    events = []
    written = finish(write_corpus_notes([tmp_path], tmp_path, overwrite=overwrite), events.append)

    assert [directory.name for directory in written] == expected
    assert sorted(path.parent.name for path in tmp_path.glob("*/note.md")) == expected
    assert [event.item for event in events if isinstance(event, Skipped)] == ["damaged", "renamed"]
    with pytest.raises(InputError, match="is rejected"):
        finish(write_corpus_notes([tmp_path / "rejected"], tmp_path, overwrite=overwrite))


def test_write_corpus_notes_skips_visit_with_edited_note(tmp_path, monkeypatch):
    for name in ("edited", "other"):
        save_visit(build_visit([("doctor", "Hello.")]).replace(id=name), tmp_path / name)
    (tmp_path / "edited" / "note.md").write_text("Signed.", encoding="utf-8")

    def list_directories(sources, output_directory, model_name):
        yield from ()
        return [source for _, source in sources]

    monkeypatch.setattr("locum.notes.jobs.write_note_files", list_directories)
    events = []
    written = finish(write_corpus_notes([tmp_path], tmp_path, overwrite=True), events.append)
    assert (written, [event.item for event in events]) == ([tmp_path / "other"], ["edited"])
