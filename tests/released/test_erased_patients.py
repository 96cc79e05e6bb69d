"""Patients whom Locum 0.3.0 erased stay out, and those whom it stored as a number are found."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from locum.cli import main
from locum.elderly.consent import list_withdrawals
from locum.storage.exclusions import load_exclusions
from locum.storage.tables import read_table

NEW_ROW = 'C12,19,"Um, we went to the pier with my sister.",I saw the pier.'
COHORT = {f"C{number:02}" for number in range(1, 12)} - {"C03"}
NUMBERS = {str(number) for number in range(1, 12)} - {"3"}
IMPORT_WORKBOOK = "cognition import input/scores.xlsx --out cohort"


def run_command(command_line, expected_status=0):
    assert main(command_line.split()) == expected_status


def read_patient_ids(directory):
    (path,) = Path(directory).glob("[nu]*s.jsonl")
    records = map(json.loads, path.read_bytes().splitlines())
    return {patient for record in records for patient in record["patients"]}


def edit_table(index, *, change_text=False):
    """Insert `NEW_ROW` at `index`. `change_text` stands for a parser that yields other rows."""
    path = Path("input/scores.csv")
    lines = path.read_text(encoding="utf-8").splitlines()
    lines.insert(index, NEW_ROW)
    text = "\n".join(lines)
    path.write_text(text.replace("zoo", "circus") if change_text else text, encoding="utf-8")


def edit_workbook(*, change_text=False):
    """Append the patient P012."""
    workbook = openpyxl.load_workbook("input/scores.xlsx")
    workbook.active.append([12, 19, "We went to the pier.", "I saw the pier."])
    workbook.active["A13"].number_format = '"P"000'
    if change_text:
        workbook.active["C2"] = "We went to the circus."
    workbook.save("input/scores.xlsx")


@pytest.mark.parametrize("index", [1, 6, 12])
@pytest.mark.parametrize("directory", ["cohort", "second"])
def test_import_tells_erased_patient_from_added_row(clinic, index, directory):
    edit_table(index)
    run_command(f"cognition import input/scores.csv --out {directory}")
    assert read_patient_ids(directory) == COHORT | {"C12"}


def test_repeated_import_keeps_patient_out_of_every_later_table(clinic):
    run_command("cognition import input/scores.csv --out cohort")
    edit_table(6, change_text=True)
    for directory in ("cohort", "second"):
        run_command(f"cognition import input/scores.csv --out {directory}")
        assert read_patient_ids(directory) == COHORT | {"C12"}


def test_unrecognized_table_excludes_absent_patients_until_settled(clinic, capsys):
    edit_table(12, change_text=True)
    for _ in range(2):
        run_command("cognition import input/scores.csv --out cohort")
        assert read_patient_ids("cohort") == COHORT
        assert "cannot be told who is new (row 4, row 13)" in capsys.readouterr().err
    run_command("forget --reinstate C12")
    run_command("cognition import input/scores.csv --out cohort")
    assert read_patient_ids("cohort") == COHORT | {"C12"}


def test_erased_speaker_stays_out_of_new_study(workbook_clinic):
    run_command("elderly import input/speech.xlsx --out second")
    assert read_patient_ids("second") == {"P021", "P022", "P023", "P024"}


def test_import_of_same_workbook_keeps_stored_records(workbook_clinic):
    paths = Path("cohort/narratives.jsonl"), Path("study/utterances.jsonl")
    before = [path.read_bytes() for path in paths]
    Path("study/models").mkdir()
    for _ in range(2):
        run_command(IMPORT_WORKBOOK)
        run_command("elderly import input/speech.xlsx --out study")
    assert [path.read_bytes() for path in paths] == before
    assert all(map(load_exclusions().is_erased, ["P003", "P025"]))


def test_import_tells_erased_number_from_added_row(workbook_clinic):
    edit_workbook()
    run_command(IMPORT_WORKBOOK)
    assert read_patient_ids("cohort") == NUMBERS | {"P012"}


@pytest.mark.parametrize("directory", ["cohort", "second"])
def test_repeating_the_logged_erasure_admits_new_patients(workbook_clinic, directory):
    edit_workbook(change_text=True)
    run_command(f"cognition import input/scores.xlsx --out {directory}")
    assert len(read_patient_ids(directory)) == 10
    run_command("forget P003", expected_status=1)
    run_command(f"cognition import input/scores.xlsx --out {directory}")
    assert len(patients := read_patient_ids(directory)) == 11
    assert "P012" in patients


def test_study_without_logged_erasure_admits_new_patients(workbook_clinic):
    log = Path("state/activity.jsonl")
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:2]))
    edit_workbook(change_text=True)
    run_command(IMPORT_WORKBOOK)
    assert "P012" in read_patient_ids("cohort")


@pytest.mark.parametrize("patient", ["p007", "7"])
@pytest.mark.parametrize("is_reimported", [False, True])
def test_patient_stored_as_number_is_erased_and_stays_out(workbook_clinic, patient, is_reimported):
    if is_reimported:
        run_command(IMPORT_WORKBOOK)
    run_command(f"forget {patient}")
    assert read_patient_ids("cohort") == NUMBERS - {"7"}
    assert "p007" not in Path("cohort/erasures.json").read_text().lower()
    edit_workbook()
    run_command("cognition import input/scores.xlsx --out second")
    run_command(IMPORT_WORKBOOK)
    assert read_patient_ids("cohort") == NUMBERS - {"7"} | {"P012"}
    assert read_patient_ids("second").isdisjoint({"P003", "P007"})


def test_number_is_reported_if_full_id_is_in_another_study(workbook_clinic, capsys):
    run_command("cognition import input/scores.xlsx --out second")
    for _ in range(2):
        run_command("forget P007", expected_status=1)
        assert "may be someone else" in capsys.readouterr().out
    assert "7" in read_patient_ids("cohort")
    run_command("forget 7")
    run_command("forget P007")


def test_backup_with_erased_number_is_refused(workbook_clinic, capsys):
    shutil.copytree("cohort", "backup")
    run_command("forget P007")
    run_command("cognition study backup", expected_status=2)
    assert "still holds data of the erased patient" in capsys.readouterr().err
    run_command("forget P007")
    assert read_patient_ids("backup") == NUMBERS - {"7"}


def test_import_is_refused_if_table_shows_stored_number_to_be_erased(workbook_clinic):
    run_command("cognition import input/scores.xlsx --out second")
    run_command("forget P007", expected_status=1)
    run_command(IMPORT_WORKBOOK, expected_status=2)
    run_command("forget P007")
    assert read_patient_ids("cohort") == NUMBERS - {"7"}


def test_withdrawal_holds_outside_its_study(workbook_clinic):
    assert list(filter(load_exclusions().is_withdrawn, ["21", "P021", "P022"])) == ["21", "P021"]
    run_command("consent restore P021")
    assert not any(map(load_exclusions().is_withdrawn, ["21", "P021"]))
    assert list_withdrawals(Path("study")) == []


def test_prediction_excludes_erased_patient(clinic, capsys):
    Path("new.csv").write_text("id,spoken\nC20,We went to the lake.\nC21,We went to the sea.\n")
    run_command("forget c20", expected_status=1)
    run_command("cognition predict cohort new.csv")
    assert [row["id"] for row in read_table(Path("cohort/predictions.csv"), ["id"])] == ["C21"]
    assert "Skipped text 1: the patient was erased" in capsys.readouterr().err
