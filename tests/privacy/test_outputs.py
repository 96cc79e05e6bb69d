"""The files of `judge` and `transcribe`, with stand-ins for the models, through the commands."""

import json
import shutil
from pathlib import Path

import pytest

from locum.asr import jobs as asr_jobs
from locum.asr.transcription import Transcript, write_transcripts
from locum.cli import main
from locum.cognition.directory import CohortDirectory
from locum.corpus.folder import load_visit, save_visit
from locum.notes.judge import metrics
from locum.notes.judge.claims import parse_outline
from locum.notes.judge.jobs import judge_pairs
from locum.notes.judge.judging import Judge
from locum.records.narrative import Narrative
from locum.storage.audio_io import read_audio, write_audio
from locum.storage.files import write_records
from locum.storage.output_files import lock_output
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from locum.visits.dialogue_import import DialogueSource, import_dialogue
from locum_models.progress import Progress
from locum_models.whisper import Segment
from support.clinic import (
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    write_manifest,
)

KNEE = "Doctor: What brings you in today?\nPatient: My left knee has been hurting for two weeks."
COUGH = "Doctor: How can I help you today?\nPatient: I have had a dry cough since last Christmas."
JUDGE = ["judge", "pairs.csv", "--out", "out.jsonl"]


@pytest.fixture(autouse=True)
def _replace_models(tmp_path, monkeypatch):
    def judge_note(self, lines, note, reference):
        return metrics.build_judgement(parse_outline(""), [], [], 0).replace(remarks=[note])

    def transcribe_files(paths, model, language):
        yield Progress("Transcribing", 0, 1)
        return [Transcript(path, (Segment(0, 1, "Café"),), "Café") for path in paths]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Judge, "load_models", lambda self: None)
    monkeypatch.setattr(Judge, "judge", judge_note)
    monkeypatch.setattr(asr_jobs, "transcribe_files", transcribe_files)


def write_pairs(columns=("id",), first=("P07",), second=("P08",)):
    rows = [(*first, KNEE, "knee"), (*second, COUGH, "cough")]
    write_table(Path("pairs.csv"), (*columns, "dialogue", "note"), rows)


def read_notes(name="out.jsonl"):
    return [json.loads(line)["remarks"][0] for line in Path(name).read_text().splitlines()]


def read_paths(name="out.csv"):
    return [row["path"] for row in read_table(Path(name), ["path"])]


def save_knee_visit(patient="P07"):
    Path("talk.txt").write_text(KNEE)
    visit = import_dialogue([Path("talk.txt")], 0, DialogueSource(patient_id=patient))
    save_visit(visit, Path("voiced") / visit.id)
    return Path("voiced") / visit.id


def save_recordings(*names):
    for seed, name in enumerate(names):
        save_audio(Path(name), make_modulated_noise(seed + 1000))
    return list(names)


@pytest.fixture
def recordings(tmp_path):
    """The first recordings of the patients P0 and P1 of the elderly study `study`."""
    import_study(write_manifest(tmp_path, make_clinic_rows(tmp_path)), tmp_path / "study")
    return ["audio/take-0-0.wav", "audio/take-1-0.wav"]


@pytest.mark.parametrize(
    ("columns", "first", "second"),
    [
        (["id"], ["P07"], ["P08"]),
        (["id", "Patient ID"], [1, "P07"], [2, "P08"]),
        (["id", "patient"], ["P07", "Ann"], ["P08", "Bob"]),
    ],
)
def test_forget_removes_judged_rows_by_id_and_keeps_them_out(capsys, columns, first, second):
    write_pairs(columns, first, second)
    assert main(JUDGE) == 0
    assert main(["forget", "p07 ", "--dry-run"]) == 0
    assert read_notes() == ["knee", "cough"]
    assert main(["forget", "p07 "]) == 0
    assert read_notes() == ["cough"]
    assert "cannot tell" not in capsys.readouterr().out
    assert main(JUDGE) == 0
    assert read_notes() == ["cough"]
    assert "row 2: it belongs to an erased patient" in capsys.readouterr().err
    assert main(["forget", "P08"]) == 0
    assert not Path("out.jsonl").exists()


def test_forget_traces_judged_dialogue_to_visit_until_reinstated():
    write_pairs(["id"], [1], [2])
    main(JUDGE)
    save_knee_visit()
    assert main(["forget", "P07"]) == 0
    assert read_notes() == ["cough"]
    assert main(JUDGE) == 0
    assert read_notes() == ["cough"]
    for command in ("voice", "note"):
        for options in ([], ["--patient-id", "p07"]):
            assert main([command, "talk.txt", "--out", "again", *options]) == 2
    assert not Path("again").exists()
    assert main(["forget", "--reinstate", "P07"]) == 0
    main(JUDGE)
    assert read_notes() == ["knee", "cough"]


def test_forget_removes_rows_from_journal_and_run_resumes():
    write_pairs()
    job = judge_pairs(Path("pairs.csv"), Path("out.jsonl"))
    while next(job) != Progress("Judging", 2, 2):
        pass
    job.close()
    journal = Path("out.jsonl.unfinished")
    journal.write_text(journal.read_text() + '\n{"ab": {"knee')
    Path(".part-1-out.jsonl").write_text("knee")
    assert main(["forget", "P07"]) == 0
    assert ("knee" in journal.read_text(), "cough" in journal.read_text()) == (False, True)
    assert main(JUDGE) == 0
    assert sorted(path.name for path in Path().iterdir()) == ["out.jsonl", "pairs.csv"]


def test_forget_names_files_of_unknown_patients(capsys):
    write_pairs(["id"], [1], [2])
    main(JUDGE)
    main(["transcribe", *save_recordings("a.wav"), "--out", "out.csv"])
    Path("other.txt").write_text(KNEE.replace("knee", "hip"))
    visit = import_dialogue([Path("other.txt")], 0, DialogueSource(patient_id="P07"))
    save_visit(visit, Path("voiced") / visit.id)
    assert main(["forget", "P07"]) == 0
    named = capsys.readouterr().out.partition("cannot tell")[2]
    assert "out.jsonl" in named
    assert "out.csv" in named
    assert (read_notes(), read_paths()) == (["knee", "cough"], ["a.wav"])


def test_forget_fails_for_moved_output_until_it_is_found():
    write_pairs()
    main(JUDGE)
    Path("archive").mkdir()
    Path("out.jsonl").rename("archive/old.jsonl")
    save_knee_visit()
    assert main(["forget", "P07"]) == 1
    assert main(["forget", "P07", "--in", "archive"]) == 0
    assert read_notes("archive/old.jsonl") == ["cough"]


def test_forget_finishes_busy_output_after_study_is_erased(recordings):
    main(["transcribe", *recordings, "--out", "out.csv"])
    with lock_output(Path("out.csv")):
        assert main(["forget", "P0"]) == 1
    assert main(["forget", "P0"]) == 0
    assert read_paths() == recordings[1:]


def test_forget_removes_transcripts_of_deleted_source_and_keeps_user_edits(recordings):
    main(["transcribe", *recordings, "--out", "out.csv"])
    shutil.rmtree("audio")
    rows = "".join(f"{path};0;1;Café crème;checked\n" for path in recordings)
    Path("out.csv").write_text(
        f"Checked in May\npath;start;end;text;status\n{rows}", encoding="cp1252"
    )
    assert main(["forget", "P0"]) == 0
    (row,) = read_table(Path("out.csv"), ["path", "text", "status"])
    assert list(row.values.values()) == [recordings[1], "Café crème", "checked"]


def test_forget_traces_recording_that_study_holds_only_in_part(tmp_path):
    rows = [row | {"duration": 0.8} for row in make_clinic_rows(tmp_path)]
    lines = ({"audio_filepath": row.pop("path"), "offset": 0.1, **row} for row in rows)
    Path("nemo.json").write_text("\n".join(map(json.dumps, lines)))
    import_study(tmp_path / "nemo.json", tmp_path / "study")
    main(["transcribe", "audio/take-0-0.wav", "audio/take-1-0.wav", "--out", "out.csv"])
    assert main(["forget", "P0"]) == 0
    assert read_paths() == ["audio/take-1-0.wav"]


def test_transcribe_leaves_out_erased_recording(recordings, capsys):
    command = ["transcribe", *recordings, "--out", "out.csv"]
    main(command)
    main(["forget", "P0"])
    assert main(command) == 0
    assert read_paths() == recordings[1:]
    assert "file 1: it belongs to an erased patient" in capsys.readouterr().err
    assert main(["transcribe", recordings[0]]) == 2


def test_forget_finds_unregistered_transcripts_inside_study(recordings):
    paths = map(Path, [*recordings, *save_recordings("unknown.wav", "P2_home.wav")])
    write_transcripts(Path("study/old.csv"), [Transcript(path, (), "") for path in paths])
    assert main(["forget", "P0"]) == 0
    assert read_paths("study/old.csv") == [recordings[1], "P2_home.wav"]


def test_forget_traces_recordings_to_cohort_and_visit():
    source, other = save_recordings("story.wav", "other.wav")
    cohort = CohortDirectory(Path("cohort"))
    with cohort.acquire_lock():
        narrative = Narrative(id="n", patients=["P07"], score=20, spoken="A story.")
        write_records(cohort.narratives_file, [narrative])
        cohort.recordings_directory.mkdir()
        write_audio(cohort.get_recording_path("n"), read_audio(Path(source)))
    audio = save_audio(save_knee_visit() / "audio.wav", make_modulated_noise(5))
    shutil.copy(audio, "copy.wav")
    main(["transcribe", source, other, str(audio), "copy.wav", "--out", "out.csv"])
    assert main(["forget", "P07"]) == 0
    assert read_paths() == [other]


def test_forget_traces_unregistered_transcript_of_replaced_audio():
    transcript = Transcript(save_knee_visit() / "audio.opus", (), "")
    write_transcripts(Path("old.csv"), [transcript])
    assert main(["forget", "P07", "--in", "."]) == 0
    assert not Path("old.csv").exists()


def test_forget_list_shows_output_files(capsys):
    write_pairs()
    main(JUDGE)
    main(["forget", "--list"])
    assert "out.jsonl (judgements): P07, P08" in capsys.readouterr().out


def test_state_directory_holds_no_id_or_text(state_directory):
    write_pairs()
    main(JUDGE)
    main(["transcribe", *save_recordings("P07_knee.wav"), "--out", "out.csv"])
    save_knee_visit()
    main(["forget", "P08"])
    state = "".join(path.read_text() for path in state_directory.rglob("*.json*")).lower()
    assert not any(word in state for word in ("p07", "p08", "knee"))


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_command_replaces_only_its_own_unedited_output(name, monkeypatch, tmp_path):
    write_pairs()
    recordings, path = save_recordings("a.wav"), Path(name)
    command = JUDGE if name == "out.jsonl" else ["transcribe", *recordings, "--out", name]
    path.write_text("mine")
    assert (main(command), path.read_text()) == (2, "mine")
    path.unlink()
    assert (main(command), main(command)) == (0, 0)
    original = path.read_bytes()
    edited = original.replace(b"knee", b"hip").replace(b"Caf", b"Th")
    for state in ("", "other-login"):
        if state:
            monkeypatch.setenv("LOCUM_STATE", str(tmp_path / state))
        path.write_bytes(edited)
        assert (main(command), path.read_bytes()) == (2, edited)
        path.write_bytes(original)
        assert main(command) == 0


def test_judge_refuses_foreign_journal():
    write_pairs()
    Path("out.jsonl.unfinished").write_text("mine")
    assert (main(JUDGE), Path("out.jsonl.unfinished").read_text()) == (2, "mine")


@pytest.mark.parametrize("is_unplugged", [False, True])
def test_forget_removes_copy_of_dialogue_imported_without_id(is_unplugged):
    visit = load_visit(save_knee_visit())
    save_visit(visit.replace(patients=[visit.id]), Path("notes") / visit.id)
    if is_unplugged:
        Path("notes").rename("away")
        assert main(["forget", "P07"]) == 1
        Path("away").rename("notes")
    assert main(["forget", "P07"]) == 0
    assert not (Path("notes") / visit.id).exists()


def test_forget_excludes_dialogue_filed_under_both_id_and_own_name():
    directory = save_knee_visit()
    save_visit(load_visit(directory).replace(patients=["P07", directory.name]), directory)
    assert main(["forget", "P07"]) == 0
    write_pairs(["id"], [1], [2])
    assert main(JUDGE) == 0
    assert read_notes() == ["cough"]


def test_forget_keeps_same_dialogue_of_other_patient():
    visit = load_visit(save_knee_visit())
    save_visit(visit.replace(patients=["P08"]), Path("other") / visit.id)
    assert main(["forget", "P07"]) == 0
    assert load_visit(Path("other") / visit.id).patients == ("P08",)


def test_judge_extends_unregistered_output_and_drops_erased_rows(monkeypatch, tmp_path):
    write_pairs()
    main(JUDGE)
    monkeypatch.setenv("LOCUM_STATE", str(tmp_path / "other-login"))
    main(["forget", "P08"])
    rows = [("P09", KNEE, "new"), ("P07", KNEE, "knee"), ("P08", COUGH, "cough")]
    write_table(Path("pairs.csv"), ("id", "dialogue", "note"), rows[:1])
    assert (main(JUDGE), read_notes()) == (2, ["knee", "cough"])
    write_table(Path("pairs.csv"), ("id", "dialogue", "note"), rows)
    assert (main(JUDGE), read_notes()) == (0, ["new", "knee"])


def test_transcribe_extends_unregistered_output_and_drops_erased_rows(monkeypatch, tmp_path):
    names = save_recordings("new.wav", "old.wav", "P08.wav")
    main(["transcribe", *names[1:], "--out", "out.csv"])
    monkeypatch.setenv("LOCUM_STATE", str(tmp_path / "other-login"))
    main(["forget", "P08"])
    assert (main(["transcribe", names[0], "--out", "out.csv"]), read_paths()) == (2, names[1:])
    assert (main(["transcribe", *names, "--out", "out.csv"]), read_paths()) == (0, names[:2])
