"""An erased patient stays out until their ID is reinstated, whatever is moved, lost or restored."""

import hashlib
import shutil
from itertools import count
from pathlib import Path

import pytest

from locum.cli import main
from locum.cognition.directory import CohortDirectory
from locum.elderly.consent import list_withdrawals
from locum.errors import InputError
from locum.storage import audit_log, exclusions
from locum.storage.exclusions import load_exclusions
from locum_models import tuned
from support.clinic import import_study, make_clinic_rows, write_manifest
from support.cohorts import build_cohort_rows, write_cohort_table

NEW_ROW = ["P11", 20, "We went to the pier.", "I saw the pier."]
OTHERS = [f"P{number:02}" for number in range(1, 12) if number != 3]


def run_command(command_line, expected_status=0):
    assert main(command_line.split()) == expected_status


def import_cohort(directory="cohort", rows=None, expected_status=0):
    table = write_cohort_table(Path(), rows or [*build_cohort_rows(), NEW_ROW])
    run_command(f"cognition import {table} --out {directory}", expected_status)
    return CohortDirectory(Path(directory)).list_patients()


@pytest.fixture(autouse=True)
def cohort(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    import_cohort(rows=build_cohort_rows())


@pytest.mark.parametrize("directory", ["cohort", "second"])
def test_import_of_changed_table_excludes_erased_patient(directory, capsys):
    run_command("forget p03")
    assert import_cohort(directory, [NEW_ROW, *reversed(build_cohort_rows())]) == OTHERS
    assert "Skipped 1 row(s): the patient was erased" in capsys.readouterr().err


def test_speech_import_excludes_erased_speaker_until_reinstated(tmp_path):
    manifest = write_manifest(tmp_path, make_clinic_rows(tmp_path, 5, 1))
    run_command("forget P2", expected_status=1)
    study = import_study(manifest, tmp_path / "study")
    assert study.list_patients() == ["P0", "P1", "P3", "P4"]
    assert len(study.list_audio_files()) == 4
    run_command("forget --reinstate p2")
    assert "P2" in import_study(manifest, study.directory).list_patients()
    assert "reinstate" in [entry.action for entry in audit_log.read_log()]


def test_speaker_who_shared_a_clip_with_erased_one_is_not_listed_as_erased(tmp_path):
    rows = make_clinic_rows(tmp_path, 5, 1)
    manifest = write_manifest(tmp_path, [*rows, rows[0] | {"speaker": "P9"}])
    import_study(manifest, tmp_path / "study")
    run_command("forget P9")
    assert "P0" not in import_study(manifest, tmp_path / "study").list_patients()
    assert not load_exclusions().is_erased("P0")


def test_erasure_stores_neither_id_nor_unkeyed_hash(state_directory):
    run_command("forget P03")
    import_cohort()
    paths = [*filter(Path.is_file, state_directory.rglob("*")), *Path("cohort").iterdir()]
    stored = "".join(path.read_text().lower() for path in paths)
    assert '"p03"' not in stored
    assert hashlib.sha256(b"p03").hexdigest() not in stored


def test_finding_nobody_fails_but_repeating_an_erasure_succeeds():
    for _ in range(2):
        run_command("forget P30", expected_status=1)
        run_command("consent withdraw P31", expected_status=1)
        run_command("forget P03")


def test_import_rejects_table_of_only_erased_patients(capsys):
    for row in build_cohort_rows():
        run_command(f"forget {row[0]}")
    assert import_cohort("second", build_cohort_rows(), expected_status=2) == []
    assert "has no row to import" in capsys.readouterr().err


@pytest.fixture
def move_to_other_login(tmp_path, monkeypatch):
    run_command("forget P03")
    shutil.move("cohort", "moved")
    monkeypatch.setenv("LOCUM_STATE", str(tmp_path / "other-state"))


def test_moved_study_keeps_erased_patient_out(move_to_other_login):
    assert import_cohort("moved") == import_cohort("second") == OTHERS


def test_moved_study_excludes_absent_patients_of_unrecognized_table(move_to_other_login):
    rows = [NEW_ROW, *reversed(build_cohort_rows())]
    assert import_cohort("moved", rows) == OTHERS[:-1]
    run_command("forget P03", expected_status=1)
    assert import_cohort("moved", rows) == OTHERS


def test_moved_study_fails_erasure_until_found_or_pruned():
    shutil.move("cohort", "moved")
    import_cohort("second")
    run_command("forget P03 --in second", expected_status=1)
    run_command("forget P03 --in moved --dry-run")
    run_command("forget P03 --in moved")
    assert CohortDirectory(Path("moved")).list_patients() == OTHERS[:-1]
    shutil.rmtree("moved")
    run_command("forget P04", expected_status=1)
    run_command("forget --prune")
    run_command("forget P04")


def test_restored_backup_is_refused_until_erased_again(capsys):
    shutil.copytree("cohort", "backup")
    run_command("forget P03")
    for step in ("styles backup", "study backup", "export backup --out out --yes"):
        run_command(f"cognition {step}", expected_status=2)
        assert 'still holds data of the erased patient "P03"' in capsys.readouterr().err
    run_command("forget P03")
    assert import_cohort("backup") == OTHERS


def test_restored_visit_is_not_exported(add_visit, tmp_path):
    shutil.copytree(add_visit(tmp_path / "corpus" / "v", patient="P03"), "backup/v")
    run_command("forget P03")
    run_command("export backup --format nemo --out out --yes", expected_status=2)
    assert not [path for path in Path("out").rglob("*") if path.is_file()]


@pytest.mark.parametrize("content", [b"", b"{}", b"\xff\x00", None])
def test_one_lost_state_file_neither_blocks_erasure_nor_admits_patient(state_directory, content):
    run_command("forget P03")
    saved = shutil.copytree(state_directory, "saved-state"), shutil.copytree("cohort", "saved")
    for index, path in enumerate(sorted(filter(Path.is_file, state_directory.rglob("*")))):
        for source, target in zip(saved, (state_directory, "cohort"), strict=True):
            shutil.rmtree(target)
            shutil.copytree(source, target)
        path.unlink() if content is None else path.write_bytes(content)
        run_command("forget P04" + " --in cohort" * (content is None))
        assert "P04" not in CohortDirectory(Path("cohort")).list_patients()
        assert {"P03", "P04"}.isdisjoint(import_cohort(f"new-{index}"))


def test_study_keeps_patient_out_of_new_directory_after_list_is_lost(state_directory):
    run_command("forget P03")
    for name in exclusions.LIST_FILES:
        (state_directory / name).unlink()
    assert import_cohort("second") == OTHERS


def test_erasure_completes_after_interrupt_at_any_write(state_directory, monkeypatch):
    shutil.copytree("cohort", "saved")
    replace = Path.replace
    for max_writes in count():
        shutil.rmtree("cohort")
        shutil.copytree("saved", "cohort")
        for name in exclusions.LIST_FILES:
            (state_directory / name).unlink(missing_ok=True)
        steps = count()

        def replace_or_interrupt(path, target, steps=steps, max_writes=max_writes):
            if next(steps) >= max_writes:
                raise KeyboardInterrupt
            return replace(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", replace_or_interrupt)
            is_finished = main(["forget", "P03"]) == 0
        run_command("forget P03")
        assert import_cohort() == OTHERS
        if is_finished:
            break
    assert max_writes >= 4


def test_corrupt_registry_entry_fails_erasure_of_the_rest(state_directory, capsys):
    (state_directory / "folder-0.json").touch()
    run_command("forget P03", expected_status=1)
    assert "folder-0.json: This entry" in capsys.readouterr().out
    assert "P03" not in CohortDirectory(Path("cohort")).list_patients()
    run_command("forget --prune")
    run_command("forget P03")


def test_corrupt_tuned_model_entry_does_not_block_erasure(tmp_path, monkeypatch):
    monkeypatch.setattr(tuned, "_get_root", lambda: tmp_path)
    (tmp_path / "whisper-tuned-0.json").touch()
    manifest = write_manifest(tmp_path, make_clinic_rows(tmp_path, 3, 1))
    study = import_study(manifest, tmp_path / "study")
    run_command("forget P1")
    assert study.list_patients() == ["P0", "P2"]


def test_corrupt_list_blocks_import_but_not_erasure(state_directory, capsys):
    run_command("forget P03")
    for name in exclusions.LIST_FILES:
        (state_directory / name).write_text("")
    run_command("forget P04")
    assert import_cohort("second", expected_status=2) == []
    assert "list of erased patients is damaged" in capsys.readouterr().err
    run_command("forget P03", expected_status=1)
    (state_directory / exclusions.DAMAGED_FILE).unlink()
    assert import_cohort("second") == [patient for patient in OTHERS if patient != "P04"]


def test_withdrawal_lasts_until_consent_is_restored(tmp_path):
    manifest = write_manifest(tmp_path, make_clinic_rows(tmp_path, 3, 1))
    study = import_study(manifest, tmp_path / "study")
    run_command("consent withdraw p1")
    assert list_withdrawals(study.directory) == ["P1"]
    with pytest.raises(InputError, match="does not consent"):
        exclusions.require_voice_consent(["P1"])
    run_command("consent restore p1")
    exclusions.require_voice_consent(["P1"])
    assert list_withdrawals(study.directory) == []
    assert audit_log.read_log()[-1].action == "restore"
    run_command("consent restore p1", expected_status=2)
