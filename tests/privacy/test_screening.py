import csv

import pytest

from locum.cli import main
from locum.corpus.export.screening import find_copied_passages, find_identifiers
from locum.corpus.folder import write_decision
from locum.storage import audit_log

PATIENT_TEXT = "Well, I am Agnes Oyelaran and I was born on 3 March 1941, at number 27."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PATIENT_TEXT, [("name", "Agnes Oyelaran"), ("date", "3 March 1941"), ("number", "27")]),
        ("hi , tuva . hi there .", [("name", "tuva")]),
        ("my name is sunniva and dr. okonkwo saw me", [("name", "sunniva"), ("name", "okonkwo")]),
        ("MARY CAME IN NINETEEN EIGHTY FOUR", [("name", "MARY"), ("date", "NINETEEN EIGHTY FOUR")]),
        ("On 12/03/2021 ring 020 7946 0958", [("date", "12/03/2021"), ("number", "020 7946 0958")]),
        ("Record AB123456, four four one", [("number", "AB123456"), ("number", "four four one")]),
        ("Write to jo@example.org", [("name", "jo@example.org")]),
        ("田中さんは昭和二十年五月三日生まれ", [("name", "田中"), ("date", "昭和二十年五月三日")]),
        (
            "김민수 씨는 1950년 3월 2일에 태어났어요",
            [("name", "김민수"), ("date", "1950년 3월 2일")],
        ),
        ("I may have had green phlegm for two days. It hurt on Monday. I'm OK.", []),
        ("お母さんと散歩をしました。", []),
    ],
)
def test_find_identifiers_flags_names_dates_and_numbers(text, expected):
    assert find_identifiers(text) == expected


def test_find_copied_passages_requires_eight_words():
    source = ["WE WENT down to the lake every Sunday with father"]
    assert find_copied_passages("Oh, we went down, to the lake every Sunday. Nice.", source) == [
        "we went down, to the lake every Sunday"
    ]
    assert find_copied_passages("I went down to the lake every Sunday alone", source) == []
    walk = "毎週日曜日に父と一緒に湖まで歩いて行きました"
    assert find_copied_passages(f"えーと、{walk}。", [f"昔は{walk}"]) == [walk]
    assert find_copied_passages("父と一緒に湖まで車で", [walk]) == []


@pytest.fixture
def command(add_visit, tmp_path):
    add_visit(tmp_path / "corpus" / "real", patient="P-17", text=PATIENT_TEXT)
    add_visit(tmp_path / "corpus" / "made")
    return ["export", str(tmp_path / "corpus"), "--format=stm", f"--out={tmp_path / 'out'}"]


def test_export_of_patient_data_requires_yes_without_terminal(command, tmp_path, capsys):
    assert main(command) == 2
    message = capsys.readouterr().err
    assert "1 copied passage(s), 1 date(s), 1 name(s), 1 number(s). Add --yes" in message
    assert "Agnes" not in message
    assert not (tmp_path / "out").exists()

    (tmp_path / "out").mkdir(mode=0o755)
    assert main([*command, "--yes"]) == 0
    with (tmp_path / "out" / "flagged.csv").open(encoding="utf-8-sig") as file:
        assert ["real, turn 0", "name", "Agnes Oyelaran"] in list(csv.reader(file))
    assert (tmp_path / "out").stat().st_mode & 0o777 == 0o700
    assert [entry.action for entry in audit_log.read_log()] == ["import", "export"]


@pytest.mark.parametrize(("answer", "exported"), [("y", True), ("", False)])
def test_export_shows_flags_and_prompts_on_terminal(
    command, tmp_path, fake_terminal, answer, exported
):
    stderr = fake_terminal(answer)
    assert (main(command) == 0) is exported
    assert "names: Agnes Oyelaran" in stderr.getvalue()
    assert (tmp_path / "out").exists() is exported


def test_export_skips_rejected_visit_without_prompt(command, tmp_path, capsys):
    write_decision(tmp_path / "corpus" / "real", "rejected")
    assert main(command) == 0
    assert [path.name for path in (tmp_path / "out").glob("*/*.stm")] == ["made.stm"]
    assert "1 visit(s): rejected in review" in capsys.readouterr().err


def test_bench_export_requires_confirmation_and_is_erasable(add_visit, tmp_path):
    corpus, audio, report = add_visit(tmp_path / "v", voice="P-17"), tmp_path / "a", tmp_path / "r"
    assert main(["bench", "export", str(corpus), f"--out={audio}"]) == 2
    assert main(["bench", "export", str(corpus), f"--out={audio}", "--yes"]) == 0
    assert sorted(path.name for path in audio.glob("[!.]*")) == ["README.txt", "v.wav"]
    (tmp_path / "transcripts").mkdir()
    (tmp_path / "transcripts" / "v.txt").write_text("Hello again.")
    transcripts = f"--transcripts={tmp_path / 'transcripts'}"
    assert main(["bench", "score", str(corpus), transcripts, f"--out={report}"]) == 0
    assert main(["forget", "P-17"]) == 0
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["v.txt"]
