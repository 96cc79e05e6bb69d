import json
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from locum.cli import main
from locum.corpus import folder
from locum.corpus.folder import load_visit, open_visit_directory
from locum.privacy.discovery import summarize_locations
from locum.privacy.erasure import erase_patient
from locum.running.events import finish
from locum.storage import audit_log, registry
from locum.storage.exclusions import load_exclusions
from locum.storage.provenance import PROVENANCE_FILE


def list_files(directory):
    return sorted(
        str(path.relative_to(directory)) for path in directory.rglob("*") if path.is_file()
    )


def export_nemo(corpus, output_directory):
    assert main(["export", str(corpus), "--format=nemo", f"--out={output_directory}", "--yes"]) == 0
    return output_directory


def test_forget_removes_only_patients_visits_voices_and_exports(add_visit, tmp_path, capsys):
    add_visit(tmp_path / "a" / "imported", patient="P-17")
    add_visit(tmp_path / "b" / "voiced", voice="P-17")
    kept = [add_visit(tmp_path / "a" / "other", patient="P-170"), add_visit(tmp_path / "a" / "x")]
    export_nemo(tmp_path / "a", tmp_path / "mixed")
    kept.append(export_nemo(tmp_path / "a" / "other", tmp_path / "theirs"))
    before = [list_files(directory) for directory in kept]
    capsys.readouterr()

    assert main(["forget", "P-17"]) == 0

    assert [list_files(directory) for directory in kept] == before
    assert list_files(tmp_path / "b") == list_files(tmp_path / "mixed") == []
    assert not (tmp_path / "a" / "imported").exists()
    output = capsys.readouterr().out
    assert "mixed: the whole export, with 1 other patient(s) in it." in output
    assert "handed on" in output
    assert [entry.action for entry in audit_log.read_log()].count("forget") == 3
    assert "P-17" not in output + (registry.get_state_directory() / audit_log.LOG_FILE).read_text()
    assert {location.patients for location in summarize_locations()} == {("P-170",)}


def test_forget_preserves_user_files(add_visit, tmp_path, capsys):
    visit = add_visit(tmp_path / "corpus" / "v", patient="P-17")
    output_directory = export_nemo(visit, tmp_path / "out")
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    user_files = [
        visit / "letter.txt",
        output_directory / "train" / "mine.wav",
        elsewhere / f"{'0' * 20}.flac",
    ]
    for path in user_files:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    (visit / "clips").symlink_to(elsewhere)

    assert main(["forget", "P-17"]) == 0

    assert list_files(tmp_path) == sorted(str(path.relative_to(tmp_path)) for path in user_files)
    assert capsys.readouterr().out.count("1 file(s) that Locum did not make") == 2


def test_forget_rejects_provenance_path_outside_export(add_visit, tmp_path):
    output_directory = export_nemo(
        add_visit(tmp_path / "corpus" / "v", patient="P-17"), tmp_path / "out"
    )
    (tmp_path / "thesis.txt").touch()
    (output_directory / PROVENANCE_FILE).write_text(
        json.dumps({"patients": ["P-17"], "files": ["../thesis.txt"]})
    )
    assert main(["forget", "P-17"]) == 1
    assert (tmp_path / "thesis.txt").exists()


def test_forget_completes_after_interrupt_at_any_deletion(add_visit, tmp_path, monkeypatch):
    unlink = Path.unlink
    for max_deletions in count():
        monkeypatch.setenv("LOCUM_STATE", str(tmp_path / f"state-{max_deletions}"))
        root, steps = tmp_path / str(max_deletions), count()
        export_nemo(add_visit(root / "corpus" / "v", patient="P-17"), root / "out")

        def unlink_or_interrupt(path, missing_ok=False, steps=steps, max_deletions=max_deletions):
            if path.exists() and next(steps) >= max_deletions:
                raise KeyboardInterrupt
            unlink(path, missing_ok)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "unlink", unlink_or_interrupt)
            finished = main(["forget", "P-17"]) == 0
        assert main(["forget", "P-17"]) == 0
        assert [name for name in list_files(root) if (root / name).stat().st_size] == []
        if finished:
            break
    assert max_deletions > 8


def test_forget_finds_orphaned_clips_and_corrupt_record(add_visit, tmp_path):
    damaged = add_visit(tmp_path / "corpus" / "v", patient="P-17")
    with open_visit_directory(load_visit(damaged), tmp_path / "killed" / "v") as directory:
        (directory / "clips").mkdir()
        (directory / "clips" / f"{'a' * 20}.flac").touch()
        (directory / ".part-99-audio.flac").touch()
    (damaged / "visit.json").write_text('{"format": 1, "id')
    assert main(["forget", "P-17"]) == 0
    assert list_files(tmp_path) == []


def test_forget_reports_moved_directory_and_finds_it_by_path(add_visit, tmp_path, capsys):
    add_visit(tmp_path / "here" / "v", patient="P-17")
    shutil.move(tmp_path / "here", tmp_path / "there")
    assert main(["forget", "P-17"]) == 1
    assert f"may still be there:\n  {tmp_path / 'here'}" in capsys.readouterr().out
    assert main(["forget", "P-17", f"--in={tmp_path}"]) == 0
    assert list_files(tmp_path) == []
    assert summarize_locations() == []


def test_prune_dry_run_keeps_registry_entry(add_visit, tmp_path, capsys):
    add_visit(tmp_path / "here" / "v", patient="P-17")
    shutil.move(tmp_path / "here", tmp_path / "there")
    assert main(["forget", "--prune", "--dry-run"]) == 0
    assert "1 folder(s) would" in capsys.readouterr().out
    assert [location.directory for location in summarize_locations()] == [tmp_path / "here"]


def test_forget_registers_unregistered_directory_given_by_path(add_visit, tmp_path, capsys):
    visit = add_visit(tmp_path / "corpus" / "v", patient="P-17")
    output_directory = export_nemo(visit, tmp_path / "out")
    for directory in (visit, output_directory):
        (directory / PROVENANCE_FILE).unlink()
    shutil.rmtree(registry.get_state_directory())
    assert main(["forget", "--list", f"--in={tmp_path}"]) == 0
    assert f"{visit.parent} (visits): P-17" in capsys.readouterr().out
    assert main(["forget", "P-17"]) == 1
    assert not visit.exists()
    assert f"{output_directory}: An earlier Locum exported it" in capsys.readouterr().out


UNMOUNT_SCRIPT = """
import pathlib, subprocess, sys
from locum.cli import main
from locum.storage.workspace import open_workspace
subprocess.run(["mount", "-t", "tmpfs", "none", sys.argv[1]], check=True)
with open_workspace(pathlib.Path(sys.argv[1], "study"), "elderly"): pass
subprocess.run(["umount", sys.argv[1]], check=True)
main(["forget", "--prune"])
sys.exit(main(["forget", "P-17"]))
"""


def test_forget_distinguishes_unmounted_drive_from_deletion(unshare, tmp_path):
    command = [*unshare, "--mount", sys.executable, "-c", UNMOUNT_SCRIPT, tmp_path]
    process = subprocess.run(command, capture_output=True, text=True)
    assert f"The drive {tmp_path} is not plugged in." in process.stdout, process.stderr
    assert process.returncode == 1


def test_dry_run_and_refusal_remove_nothing(add_visit, tmp_path, fake_terminal):
    before = list_files(add_visit(tmp_path / "v", patient="P-17"))
    assert len(finish(erase_patient("P-17", dry_run=True)).removals) == 1
    stderr = fake_terminal("")
    assert main(["forget", "P-17"]) == 1
    assert f"{tmp_path / 'v'}: the visit" in stderr.getvalue()
    assert list_files(tmp_path / "v") == before
    assert not load_exclusions().is_erased("P-17")


@pytest.mark.parametrize("record", ['{"format": 2, "patients": ["P-17"]}', '{"format": 1, "id'])
def test_forget_reports_and_preserves_unreadable_visit(tmp_path, record):
    (tmp_path / "visit.json").write_text(record)
    result = finish(erase_patient("P-17", [tmp_path]))
    assert [location.directory for location in result.failures] == [tmp_path]
    assert not result.is_complete
    assert list_files(tmp_path) == ["visit.json"]


def test_withdraw_removes_voice_and_keeps_patient_text(add_visit, tmp_path):
    imported = add_visit(tmp_path / "a" / "imported", patient="P-17")
    voiced = add_visit(tmp_path / "b" / "voiced", voice="P-17")
    assert (load_visit(voiced).origin, load_visit(voiced).patients) == (
        "patient-derived",
        ("P-17",),
    )
    words, voice = (
        export_nemo(imported, tmp_path / "words"),
        export_nemo(voiced, tmp_path / "voice"),
    )
    assert main(["consent", "withdraw", "P-17"]) == 0
    assert [bool(list_files(directory)) for directory in (imported, words, voiced, voice)] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("command", [["forget"], ["consent", "withdraw"]])
@pytest.mark.parametrize(
    ("stored", "typed"),
    [("007", "7"), ("P07", "p07"), ("P07", " P07\u00a0"), ("P07", "Ｐ０７"), ("P07", "P07\u200b")],
)
def test_erasure_accepts_every_spelling_of_an_id(add_visit, tmp_path, command, stored, typed):
    visits = [add_visit(tmp_path / name, voice=id_) for name, id_ in (("a", stored), ("b", typed))]
    other = add_visit(tmp_path / "c", voice="P7")
    assert main([*command, typed]) == 0
    assert [visit.exists() for visit in (*visits, other)] == [False, False, True]


def test_forget_removes_every_kind_of_visit_file(add_visit, tmp_path):
    directory = add_visit(tmp_path / "corpus" / "v", patient="P-17")
    clip = folder.get_clip_path(directory, "a" * 20)
    clip.parent.mkdir()
    clip.touch()
    mixes = map(folder.get_audio_name, folder.CODEC_SUFFIXES)
    tracks = folder.get_track_name(1, "dry"), folder.get_track_name(12, "wet")
    constants = [value for name, value in vars(folder).items() if name.endswith("_FILE")]
    for name in (*mixes, *tracks, *constants, *folder.DECISIONS):
        (directory / name).touch()
    assert main(["forget", "P-17"]) == 0
    assert not directory.exists()
