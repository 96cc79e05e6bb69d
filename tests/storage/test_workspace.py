import subprocess
import sys

import pytest

from locum.errors import InputError
from locum.records.base import Record
from locum.storage import audit_log
from locum.storage.files import append_record, read_records, write_records
from locum.storage.registry import read_registry
from locum.storage.workspace import open_workspace, pin_settings


class Line(Record):
    text: str


class Options(Record):
    top_k: int = 1
    count: int = 1


class Settings(Record):
    options: Options = Options()


def test_records_file_recovers_from_truncation_at_any_byte(tmp_path):
    path, lines = tmp_path / "lines.jsonl", [Line(text="頭が\u2028痛い"), Line(text="a\nb")]
    write_records(path, lines)
    content = path.read_bytes()
    for length in range(len(content) + 1):
        path.write_bytes(content[:length])
        expected = lines[: content[: length + 1].count(b"\n")]
        assert read_records(path, Line) == expected
        append_record(path, Line(text="new"))
        assert read_records(path, Line) == [*expected, Line(text="new")]


def test_read_records_names_corrupt_line_without_content(tmp_path):
    (tmp_path / "lines.jsonl").write_text('{"text": "a"}\n{"text": "Mrs Secret\n{"text": "c"}\n')
    with pytest.raises(InputError, match=r"lines\.jsonl, line 2 is damaged") as error:
        read_records(tmp_path / "lines.jsonl", Line)
    assert "Secret" not in str(error.value)


def test_open_workspace_restricts_registers_and_cleans_directory(tmp_path):
    study = tmp_path / "study"
    study.mkdir(mode=0o755)
    (study / ".part-7-clip.flac").touch()
    (study / ".part-of-mine").touch()
    with open_workspace(study, "elderly"):
        assert [path.name for path in study.glob(".part-*")] == [".part-of-mine"]
    assert study.stat().st_mode & 0o777 == 0o700
    assert [(entry.path, entry.kind) for entry in read_registry()] == [(study, "elderly")]


def test_open_workspace_rejects_shared_tree(tmp_path):
    (tmp_path / "other-user").mkdir()
    tmp_path.chmod(0o755)
    with pytest.raises(InputError, match="folder of its own"), open_workspace(tmp_path, "elderly"):
        pass
    assert tmp_path.stat().st_mode & 0o777 == 0o755


def test_open_workspace_is_reentrant_but_excludes_other_process(tmp_path):
    code = (
        "import pathlib, sys; from locum.storage.workspace import open_workspace\n"
        "with open_workspace(pathlib.Path(sys.argv[1]), 'elderly'): pass"
    )
    with open_workspace(tmp_path, "elderly"):
        with open_workspace(tmp_path, "elderly"):
            pass
        process = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True)
    assert b"Another run is working in" in process.stderr


@pytest.mark.parametrize(
    ("marker", "message"),
    [
        ('{"format": 2, "kind": "elderly", "new": 1}', "newer Locum"),
        ('{"format": 1, "kind": "cognition"}', "holds cognition work"),
        ('{"format": 1, "ki', "damaged"),
    ],
)
def test_open_workspace_rejects_foreign_marker_without_changes(tmp_path, marker, message):
    (tmp_path / "locum.json").write_text(marker)
    with pytest.raises(InputError, match=message), open_workspace(tmp_path, "elderly"):
        pass
    assert [path.name for path in tmp_path.iterdir()] == ["locum.json"]


def test_pin_settings_names_changed_field(tmp_path):
    pin_settings(tmp_path, "train", Settings())
    pin_settings(tmp_path, "train", Settings())
    with pytest.raises(InputError, match="another top k:"):
        pin_settings(tmp_path, "train", Settings(options=Options(top_k=2)))
    pin_settings(tmp_path, "speak", Options(), ignore=["count"])
    pin_settings(tmp_path, "speak", Options(count=5), ignore=["count"])


def test_audit_log_preserves_order(tmp_path):
    audit_log.log_action("import", tmp_path, 3)
    audit_log.log_action("forget", tmp_path, 1)
    assert [(a.action, a.count) for a in audit_log.read_log()] == [("import", 3), ("forget", 1)]


def test_open_workspace_rejects_existing_owned_path(tmp_path):
    (models := tmp_path / "models").mkdir()
    with (
        pytest.raises(InputError, match="not Locum's"),
        open_workspace(tmp_path, "x", owned_paths=[models]),
    ):
        pass
