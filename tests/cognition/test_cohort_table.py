from types import SimpleNamespace

import pytest

from locum.cli import main
from locum.cli.cognition import _print_report
from locum.cognition.ingest import validate_table
from locum.cognition.manifest import require_cohort_language
from locum.cognition.options import ImportOptions
from locum.errors import InputError
from support.cohorts import COLUMNS, build_cohort_rows, write_cohort_table
from support.workbooks import write_workbook

FRENCH = "Mon petit-fils est venu dimanche, et nous avons marché jusqu'au marché avec sa mère."


def read_narratives(table, **options):
    _, entries = validate_table(table, ImportOptions(**options), table.parent / "new")
    return [entry.narrative for entry in entries]


def write_changed_table(directory, column, value):
    rows = build_cohort_rows()
    rows[0][COLUMNS.index(column)] = value
    return write_cohort_table(directory, rows)


@pytest.mark.parametrize("heading", ["patient_id", "SubjectID", "Participant No.", "MRN", "Kürzel"])
def test_row_number_beside_patient_column_is_rejected_until_chosen(tmp_path, heading):
    cohort = build_cohort_rows()
    rows = [[number, *row] for number, row in enumerate(cohort * 2, 1)]
    table = write_cohort_table(tmp_path, rows, ("id", heading, *COLUMNS[1:]))

    with pytest.raises(InputError, match=f'--id-column "{heading}"'):
        read_narratives(table)
    assert len({n.patient for n in read_narratives(table, id_column=heading)}) == len(cohort)


def test_other_repeating_columns_are_not_taken_for_ids(tmp_path):
    rows = [
        [number, *row[1:], 70 + number % 9, f"2027-01-0{1 + number % 9}", f"S{number % 2}", "a.wav"]
        for number, row in enumerate(build_cohort_rows() * 2, 1)
    ]
    table = write_cohort_table(tmp_path, rows, (*COLUMNS, "age", "date", "site_id", "audio"))

    assert [n.spoken for n in read_narratives(table)] == [row[2] for row in rows]


def test_import_reads_named_sheets_with_displayed_ids(tmp_path, capsys):
    rows = build_cohort_rows()
    rows[0][0] = 77
    sheets = {"May": [COLUMNS, *rows[:4]], "June": [COLUMNS, *rows[4:]]}
    table = write_workbook(tmp_path / "t.xlsx", sheets, {"A2": '"P"000'})
    command = ["cognition", "import", str(table), "--out", str(tmp_path / "out")]

    assert main(command) == 2
    assert '--sheet "May"' in capsys.readouterr().err
    assert main([*command, "--sheet", "May", "--sheet", "June"]) == 0
    patients = [n.patient for n in read_narratives(table, sheet=("May", "June"))]
    assert patients == ["P077", *(row[0] for row in rows[1:])]


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("id", "N/A", "names no patient"),
        ("id", "unknown", "names no patient"),
        ("id", "?", "names no patient"),
        ("id", "#REF!", "spreadsheet error"),
        ("spoken", "#VALUE!", "spreadsheet error"),
        ("written", "#REF!", "spreadsheet error"),
        ("spoken", "not recorded", "empty of words"),
        ("spoken", "patient refused", "reads as a note"),
        ("spoken", "Mrs Lee interview.docx", "there is no file"),
        ("spoken", "Mrs Lee interview.doc", "names a kind of file"),
        ("written", "essay one.wav", "names a kind of file"),
        ("spoken", FRENCH, 'in the language "fr"'),
    ],
)
def test_cell_that_is_no_value_is_rejected(tmp_path, column, value, message):
    with pytest.raises(InputError, match=f"row 2: .*{message}"):
        read_narratives(write_changed_table(tmp_path, column, value))


def test_placeholder_in_optional_column_is_empty(tmp_path):
    assert read_narratives(write_changed_table(tmp_path, "written", "N/A"))[0].written == ""


def test_short_sentence_is_a_narrative(tmp_path):
    assert read_narratives(write_changed_table(tmp_path, "spoken", "No idea."))[0].spoken


def test_documents_are_read_by_name_and_by_id(tmp_path):
    (tmp_path / "files").mkdir()
    for name in ("Mrs Lee.rtf", "files/P01.rtf", "files/P01.written.rtf"):
        (tmp_path / name).write_text(r"{\rtf1\ansi We went out.\par}")
    table = write_changed_table(tmp_path, "spoken", "Mrs Lee.rtf")
    assert read_narratives(table)[0].spoken == "We went out."

    table = write_cohort_table(tmp_path, [["P01", 20, "N/A", ""], *build_cohort_rows()[1:]])
    first = read_narratives(table, files=tmp_path / "files")[0]
    assert first.spoken == first.written == "We went out."


def test_cohort_in_another_language_is_imported_with_a_caution(tmp_path, capsys):
    table = write_cohort_table(tmp_path, [[*row[:2], FRENCH, ""] for row in build_cohort_rows()])

    assert main(["cognition", "import", str(table), "--out", str(tmp_path / "out")]) == 0
    assert 'not in English but in the language "fr"' in capsys.readouterr().out


def test_new_speech_must_be_in_the_language_of_the_cohort(tmp_path):
    english = read_narratives(write_cohort_table(tmp_path))
    table = write_cohort_table(tmp_path, [[*row[:2], FRENCH, ""] for row in build_cohort_rows()])
    _, french = validate_table(table, ImportOptions(), tmp_path / "new")

    with pytest.raises(InputError, match='"fr", and the cohort is in "en"'):
        require_cohort_language(french, english)


def test_undefined_r2_is_not_printed_as_zero(tmp_path, capsys):
    conditions = {"none": SimpleNamespace(rmse=1.5, mae=1.25, r2=None)}
    report = SimpleNamespace(conditions=conditions, verdict="", cautions=(), notice="")

    _print_report(report, tmp_path)

    assert "1.50   1.25    n/a" in capsys.readouterr().out
