import json
import subprocess
import sys

import pytest

from locum.cli import COMMANDS, main
from locum.corpus.folder import load_visit
from locum.errors import InputError

DIALOGUE = "Doctor: STOP taking ibuprofen. *sighs*\nPatient: Okay, I will.\n"


@pytest.fixture
def dialogue(tmp_path):
    path = tmp_path / "Mrs Smith.txt"
    path.write_text(DIALOGUE)
    return str(path)


def run_failing(capsys, *argv):
    status = main([str(arg) for arg in argv])
    (message,) = capsys.readouterr().err.splitlines()
    return status, message


def test_help_imports_no_library():
    code = (
        "import sys, locum.cli as c\ntry: c.main(['--help'])\nfinally: print(sorted(sys.modules))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "demo" in loaded
    assert "'numpy'" not in loaded
    assert "'pydantic'" not in loaded


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as end:
        main([command, "--help"])
    assert end.value.code == 0
    assert COMMANDS[command].split()[0] in capsys.readouterr().out


def test_voice_marks_patient_data_and_hides_file_name(dialogue, tmp_path):
    output_directory = tmp_path / "out"
    assert (
        main(
            [
                "voice",
                dialogue,
                "--out",
                str(output_directory),
                "--patient-id",
                "p7",
                "--patient-age=88",
            ]
        )
        == 0
    )
    (directory,) = output_directory.iterdir()
    visit = load_visit(directory)
    assert "smith" not in directory.name.lower()
    assert (visit.origin, visit.patients) == ("patient-derived", ("p7",))
    assert visit.get_speaker("patient").persona.age == 88
    assert [word.word.lower() for word in visit.turns[0].words] == ["stop", "taking", "ibuprofen"]


def test_voice_in_another_room_replaces_recording(dialogue, tmp_path):
    command = ["voice", dialogue, "--out", str(tmp_path / "out")]
    assert main(command) == main([*command, "--room", "office", "--codec", "lossless"]) == 0
    (directory,) = (tmp_path / "out").iterdir()
    assert [path.name for path in directory.glob("audio.*")] == [load_visit(directory).audio.file]
    assert load_visit(directory).audio.file == "audio.flac"


@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\x00\x81", b"Doctor: (coughs)\nPatient: *nods*"]
)
def test_voice_rejects_empty_or_unreadable_dialogue_without_writing(tmp_path, capsys, content):
    (tmp_path / "talk.txt").write_bytes(content)
    status, _ = run_failing(capsys, "voice", tmp_path / "talk.txt", "--out", tmp_path / "out")
    assert status == 2
    assert not (tmp_path / "out").exists()


def test_demo_reports_missing_model_without_writing(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "empty"))
    status, message = run_failing(capsys, "demo", "--out", tmp_path / "out")
    assert status == 1
    assert "locum models get" in message
    assert not (tmp_path / "out").exists()


def test_voice_reports_missing_voice_without_writing(dialogue, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "empty"))
    status, message = run_failing(capsys, "voice", dialogue, "--out", tmp_path / "out")
    assert status == 1
    assert "locum models get" in message
    assert not (tmp_path / "out").exists()


def test_unwritable_directory_is_reported_in_one_line(dialogue, capsys):
    for command in (["demo"], ["voice", dialogue]):
        status, message = run_failing(capsys, *command, "--out", f"{dialogue}/inside")
        assert status == 2
        assert "Cannot write to" in message


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--count", "0"], "--count"),
        (["--minutes", "90"], "47"),
        (["--room", "attic"], "examination"),
        (["--case", "dragon-pox"], "dragon-pox"),
        (["--case", "gout", "--reason", "my toe"], "only one"),
    ],
)
def test_visits_names_invalid_option(tmp_path, capsys, options, expected):
    status, message = run_failing(capsys, "visits", "--out", tmp_path / "out", *options)
    assert status == 2
    assert expected in message
    assert not (tmp_path / "out").exists()


def test_flags_override_recipe_file(tmp_path):
    (tmp_path / "r.yaml").write_text("count: 1\nseed: 4\nroom: ward\nminutes: 5\nuntil: Text\n")
    output_directory = tmp_path / "out"
    command = [
        "visits",
        "--recipe",
        tmp_path / "r.yaml",
        "--seed=9",
        "--shard=1/2",
        "--out",
        output_directory,
    ]
    assert main([str(arg) for arg in command]) == 0
    recipe = json.loads((output_directory / "corpus.json").read_text())["recipe"]
    assert (recipe["seed"], recipe["room"], recipe["minutes"]) == (9, ["ward"], 5)


def test_load_visit_rejects_newer_format(tmp_path):
    (tmp_path / "visit.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="has format 2"):
        load_visit(tmp_path)


def test_note_skips_unreadable_visits_with_status_1(tmp_path, capsys):
    for name in ("visit-000000", "visit-000001"):
        (tmp_path / "corpus" / name).mkdir(parents=True)
        (tmp_path / "corpus" / name / "visit.json").write_text("{")
    assert main(["note", str(tmp_path / "corpus"), "--out", str(tmp_path / "out")]) == 1
    assert capsys.readouterr().err.count("Skipped visit-") == 2
