"""Commands refuse to replace or delete a file that is foreign or edited."""

import shutil
from pathlib import Path

import pytest

from locum.cli import main
from locum.cognition.directory import CohortDirectory
from locum.corpus.folder import save_visit
from locum.errors import InputError
from locum.running.events import finish
from locum.scene import turn_timing
from locum.scribe_bench.scoring import run_bench
from locum.visits.dialogue_import import import_dialogue

CORPUS = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture(autouse=True)
def _enter_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_refused(command, path):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    content = (path.read_bytes() if path.exists() else b"") + b"# mine\n"
    path.write_bytes(content)
    assert (main(command), path.read_bytes()) == (2, content)


def test_check_keeps_foreign_report():
    assert_refused(["check", "--report", "letter.txt"], "letter.txt")


def test_sounds_write_replaces_only_its_own_examples():
    command = ["sounds", "write", "knock", "--count=1", "--out=sounds"]
    assert (main(command), main([*command, "--seed=1"])) == (0, 0)
    assert_refused(command, "sounds/knock/knock-000.flac")


@pytest.mark.parametrize("action", [["import", "sounds"], ["forget", "knock"]])
def test_sounds_keeps_recording_added_by_hand(assets_directory, action):
    main(["sounds", "write", "knock", "--count=1", "--out=sounds"])
    assert [main(["sounds", "import", "sounds"]) for _ in range(2)] == [0, 0]
    assert_refused(["sounds", *action], assets_directory / "sounds/recordings/knock/mine.flac")


def test_timing_reset_keeps_edited_timing():
    assert_refused(["timing", "reset"], turn_timing.save_timing(turn_timing.load_timing()))


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("voice", "transcript.txt"),
        ("voice", "speakers.rttm"),
        ("note", "transcript.txt"),
        ("note", "note.md"),
    ],
)
def test_dialogue_commands_keep_foreign_file_in_visit_directory(command, name):
    Path("talk.txt").write_text("Doctor: Any fever?\nPatient: No.")
    directory = Path("out") / import_dialogue([Path("talk.txt")], 0).id
    assert_refused([command, "talk.txt", "--out=out"], directory / name)


def test_note_keeps_foreign_file_where_visit_is_copied():
    Path("talk.txt").write_text("Doctor: Any fever?\nPatient: No.")
    visit = import_dialogue([Path("talk.txt")], 0)
    save_visit(visit, Path("corpus") / visit.id)
    assert_refused(["note", "corpus", "--out=out"], Path("out") / visit.id / "transcript.txt")


def test_bench_score_keeps_edited_report():
    shutil.copytree(CORPUS, "corpus")
    Path("scribe").mkdir()
    Path("scribe/visit-000000.txt").write_text("Hello.")
    command = ["bench", "score", "corpus", "--transcripts", "scribe", "--out=report"]
    assert main(command) == 0
    Path("report/.written.json").unlink()  # as Locum 0.3.0 left it
    assert main(command) == 0
    assert_refused(command, "report/report.html")


def test_run_bench_keeps_foreign_audio_directory():
    shutil.copytree(CORPUS, "corpus")
    Path("bench/audio").mkdir(parents=True)
    Path("bench/audio/mine.wav").write_text("mine")
    with pytest.raises(InputError, match="not empty"):
        finish(run_bench(Path("corpus"), Path("bench"), [], [], baseline=True))
    assert Path("bench/audio/mine.wav").exists()


def test_remove_results_keeps_edited_predictions(tmp_path):
    cohort = CohortDirectory(tmp_path)
    cohort.load_ledger().write_text(cohort.predictions_file, "id\nP01\n")
    cohort.predictions_file.write_text("id,comment\nP01,mine\n")
    with pytest.raises(InputError, match="has been edited"):
        cohort.remove_results()
