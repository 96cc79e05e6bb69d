"""The guidance and the errors that commands print."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from locum.cli import main
from support.cohorts import write_cohort_table

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


@pytest.fixture
def locum(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        try:
            status = main(shlex.split(line, comments=True))
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("line", re.findall(r"^locum (.*)", README, re.MULTILINE))
def test_readme_commands_parse(locum, monkeypatch, line):
    module = import_module(f"locum.cli.{line.split()[0]}")
    monkeypatch.setattr(module, "run", lambda args: 7, raising=False)
    assert locum(line)[0] == 7


@pytest.mark.parametrize(
    ("line", "message", "command"),
    [
        ("elderly run speech.csv", "required: --out", "elderly run"),
        ("elderly run speech.csv --out a --colour", "--colour", "elderly run"),
        ("visits --out a 100", "100", "visits"),
    ],
)
def test_usage_error_is_one_line_that_names_help(locum, line, message, command):
    status, _, stderr = locum(line)
    assert (status, stderr.count("\n")) == (2, 1)
    assert stderr.endswith(f"{message}. See `locum {command} --help`.\n")


def test_missing_command_lists_commands(locum):
    status, _, stderr = locum("")
    assert status == 2
    assert "make a corpus of visits" in stderr


def test_elderly_help_groups_options_with_metavars(locum):
    _, stdout, _ = locum("elderly run --help")
    assert (
        stdout.index("training options:")
        < stdout.index("--sweep-ratio N ")
        < stdout.index("report opt")
    )
    assert "--column COLUMN=HEADING" in stdout


def test_visits_prints_output_files(locum):
    _, stdout, _ = locum("visits --minutes 1 --until text --out corpus")
    assert f"{Path('corpus', 'visit-000000')}: transcript.txt, visit.json." in stdout


def test_cognition_import_names_default_scale(locum, tmp_path):
    write_cohort_table(tmp_path)
    assert "read as HDS-R" in locum("cognition import scores.csv --out a")[1]
    assert "read as" not in locum("cognition import scores.csv --out b --scale mmse")[1]


def test_missing_column_error_names_option(locum, tmp_path):
    write_cohort_table(tmp_path, columns=("id", "MMSE", "spoken", "written"))
    status, _, stderr = locum("cognition import scores.csv --out a")
    assert status == 2
    assert "--score-column" in stderr
    assert locum("cognition import scores.csv --out a --score-column MMSE")[0] == 0


def test_forget_prints_next_step(locum, tmp_path):
    write_cohort_table(tmp_path)
    locum("cognition import scores.csv --out a")
    assert "Later imports leave this ID out" in locum("forget P01")[1]
    assert "Nothing is left to remove" in locum("forget P01")[1]
    _, stdout, stderr = locum("forget P99")
    assert "locum forget --list" in stdout
    assert "Removing" not in stderr


def test_judge_prints_findings_without_writing(locum, tmp_path):
    Path("talk.txt").write_text("Doctor: Any fever?\nPatient: No.\nDoctor: Take naproxen.")
    Path("note.txt").write_text("Reports fever.")
    status, stdout, stderr = locum("judge talk.txt note.txt")
    assert status == 0
    assert stdout.startswith("Contradicted: Reports fever.")
    assert 'Said: "No."' in stdout
    assert "Left out (critical): naproxen" in stdout
    assert "0 of 1 claim(s)" in stdout
    assert "naproxen" not in stderr
    assert len(list(tmp_path.iterdir())) == 2


def test_judge_does_not_report_wrong_dose_drug_as_omitted(locum):
    Path("talk.txt").write_text("Doctor: Take naproxen 500 mg.\nPatient: I will.")
    Path("note.txt").write_text("Take naproxen 250 mg.")
    lines = locum("judge talk.txt note.txt")[1].splitlines()
    assert lines[0].startswith("Contradicted: Take naproxen 250 mg.")
    assert [line for line in lines if "Left out" in line] == [
        "Left out (critical): naproxen 500 mg"
    ]


@pytest.mark.parametrize(
    ("line", "note", "expected"),
    [
        ("talk.txt", "", "Give either"),
        ("talk.txt note.txt --out a.jsonl", "", "Give either"),
        ("note.txt talk.txt", "Reports fever.", "note.txt has no turns"),
        ("talk.txt note.txt", "発熱なし。", "not English"),
        ("talk.txt note.txt", "word " * 20_000, "limit"),
    ],
    ids=["no note", "two forms", "swapped", "Japanese", "long"],
)
def test_judge_rejects_invalid_input(locum, line, note, expected):
    Path("talk.txt").write_text("Doctor: Any fever?\nPatient: No.")
    Path("note.txt").write_text(note, encoding="utf-8")
    status, _, stderr = locum(f"judge {line}")
    assert status == 2
    assert expected in stderr
