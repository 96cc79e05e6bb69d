import json

import pytest

from locum.cli import main
from locum.errors import InputError
from locum.notes.judge.jobs import judge_note, judge_pairs
from locum.running.events import finish
from locum.storage.table_writer import write_table
from locum_models.progress import Progress


def read_results(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_judge_pairs_records_row_error_and_continues(tmp_path, dialogue, judge, capsys):
    rows = [
        ("a", dialogue, "Denies fever.", "No fever."),
        ("b", "", "Denies fever.", ""),
        ("c", dialogue, "発熱なし。", ""),
        ("d", dialogue, "word " * 20_000, ""),
        ("e", dialogue, "", ""),
    ]
    write_table(tmp_path / "pairs.csv", ("ID", "Dialogue", "Note", "Reference"), rows)
    files = [str(tmp_path / "pairs.csv"), "--out", str(tmp_path / "out.jsonl")]
    assert main(["judge", *files, "--model", judge.entailment]) == 0
    a, b, c, d, e = read_results(tmp_path / "out.jsonl")
    assert (a["id"], a["faithfulness"], a["reference"]["concept_f1"]) == ("a", 5, 1)
    assert b["error"] == "row 3: dialogue is empty."
    assert "not English" in c["error"]
    assert "limit" in d["error"]
    assert (e["faithfulness"], e["support"], e["claims"]) == (1, 0, [])
    assert "Denies" not in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.jsonl", "pairs.csv"]


def test_judge_pairs_resumes_and_rejudges_changed_rows(tmp_path, dialogue, judge, monkeypatch):
    table, output = tmp_path / "pairs.csv", tmp_path / "out.jsonl"
    write_table(table, ("dialogue", "note"), [(dialogue, n) for n in ("Gout.", "Rash.", "Cough.")])
    job = judge_pairs(table, output, judge)
    while next(job) != Progress("Judging", 2, 3):
        pass
    job.close()
    assert not output.exists()

    write_table(table, ("dialogue", "note"), [(dialogue, n) for n in ("Gout.", "Acne.", "Cough.")])
    judged, original = [], judge.judge
    monkeypatch.setattr(judge, "judge", lambda *row: judged.append(row[1]) or original(*row))
    finish(judge_pairs(table, output, judge))
    assert judged == ["Acne.", "Cough."]
    assert [line["claims"][0]["text"] for line in read_results(output)] == [
        "Gout.",
        "Acne.",
        "Cough.",
    ]


@pytest.mark.parametrize(
    ("text", "output", "message"),
    [
        ("dialogue,summary\nDoctor: Hi,Fine\n", "out.jsonl", 'no column "note"'),
        ("dialogue,note\n,Fine\n", "out.jsonl", "pairs.csv, row 2: dialogue is empty"),
        ("dialogue,note\nDoctor: Hi,Fine\n", "pairs.csv", "cannot be the output"),
    ],
)
def test_judge_pairs_writes_nothing_for_invalid_input(tmp_path, text, output, message):
    (tmp_path / "pairs.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        finish(judge_pairs(tmp_path / "pairs.csv", tmp_path / output))
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_judge_note_validates_input_before_loading_models(lines):
    with pytest.raises(InputError, match="The note is not English"):
        next(judge_note(lines, "発熱なし。"))
