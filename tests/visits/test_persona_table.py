import pytest

from locum.errors import InputError
from locum.records.persona import Doctor
from locum.visits.persona_table import read_people, write_people
from support.visits import DOCTOR, PATIENT


def write_csv(tmp_path, text):
    (tmp_path / "cast.csv").write_text(text, encoding="utf-8")
    return tmp_path / "cast.csv"


def test_write_people_round_trips_and_escapes_formulas(tmp_path):
    people = [DOCTOR, PATIENT.replace(name='=佐藤 "Hana", Jr', reason_for_visit="A cough; fever")]
    write_people(tmp_path / "cast.csv", people)
    assert read_people(tmp_path / "cast.csv") == people
    assert "\"'=佐藤" in (tmp_path / "cast.csv").read_text(encoding="utf-8")


def test_read_people_parses_spreadsheet_export_and_samples_empty_cells(tmp_path):
    text = "Our cast\nName;Sex;Age;Height (cm);Formality;Years in practice\n"
    path = write_csv(tmp_path, text + "Kim Lee;F;81;158,0;0,9;\n\nAl Roy;Male;;;;12\n")
    kim, al = read_people(path)
    assert (kim.gender, kim.age, kim.height_cm, kim.formality) == ("female", 81, 158, 0.9)
    assert isinstance(al, Doctor)
    assert al.age >= 26 + 12
    assert read_people(path) == [kim, al]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Kim,patient,old,", 'row 2: age "old" is not a number'),
        ("Kim,patient,9,", "row 2: age: .* 18"),
        ("Kim,vet,30,", 'row 2: role "vet"'),
        ("Kim,doctor,28,20", "row 2: .*aged 28 cannot have 20 years"),
        ("Kim,patient,30,\nKim,patient,31,", "row 3: an earlier patient has this name"),
        ("Kim,patient,30,\n" * 2001, "limit is 2,000"),
    ],
)
def test_read_people_reports_invalid_row(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read_people(write_csv(tmp_path, f"name,role,age,years_in_practice\n{rows}\n"))


@pytest.mark.parametrize(
    "text", ["name\nJose\u0301 Lee\n", "name\nJosé\xa0Lee\n", "```csv\nname\nJosé Lee\n```\n"]
)
def test_read_people_normalizes_pasted_text(tmp_path, text):
    assert read_people(write_csv(tmp_path, text)) == read_people(
        write_csv(tmp_path, "name\nJosé Lee\n")
    )


def read_one_row(tmp_path, row):
    (tmp_path / "cast.csv").write_text(f"name,role,occupation,height_cm\n{row}\n")
    return read_people(tmp_path / "cast.csv")


def test_placeholders_and_units_give_the_same_person_as_clean_cells(tmp_path):
    assert read_one_row(tmp_path, "Nan,N/A,#N/A,160 cm") == read_one_row(tmp_path, "Nan,,,160")


@pytest.mark.parametrize("row", ["#REF!,,,", "N/A,,,", "Ann,,#VALUE!,"])
def test_error_value_or_missing_name_is_rejected(tmp_path, row):
    with pytest.raises(InputError, match="row 2"):
        read_one_row(tmp_path, row)
