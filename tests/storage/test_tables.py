import csv
import datetime
import re

import openpyxl
import pytest

from locum.errors import InputError
from locum.storage.table_preview import TablePreview, preview_table
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from support.workbooks import write_workbook

EXPECTED = [{"id": "7", "note": 'Said "no", twice;\nleft', "age": ""}]
NOTE = '"Said ""no"", twice;\r\nleft"'


def read_as_table(tmp_path, text, name="t.csv"):
    (tmp_path / name).write_bytes(text.encode())
    return read_table(tmp_path / name, ("id", "note"), ("age",))


@pytest.mark.parametrize(
    "text",
    [
        f"id,note\n7,{NOTE}",
        f"\ufeffID;Note\r\n7;{NOTE}\r\n;\r\n",
        f"note\textra\tid\n{NOTE}\t\t7\n",
        f"Export, May\n\n id , NOTE\n\n7, {NOTE}\nid,note\n",
        f"id,note\n7,{NOTE}\nTotal,1\n",
        f"id,note,weight\n,-,kg\n7,{NOTE},\n",
        f'sep=;\n"id";"note"\n"7";{NOTE};\n',
    ],
)
def test_read_table_accepts_common_csv_dialects(tmp_path, text):
    assert [row.values for row in read_as_table(tmp_path, text)] == EXPECTED


def test_read_table_selects_sheet_with_header(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in (["Title"], [], [None, "ID", "Note"], [None, 7.0, EXPECTED[0]["note"]]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    (row,) = read_table(tmp_path / "t.xlsx", ("id", "note"), ("age",))
    assert (row.number, [row.values]) == (4, EXPECTED)


def test_read_table_keeps_literal_quotes_in_tsv(tmp_path):
    assert (
        read_as_table(tmp_path, 'id\tnote\n1\t"No," he said\n', "t.tsv")[0]["note"]
        == '"No," he said'
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("id,note\n", "no rows"),
        ("id;text\n1;a\n", 'no column "note"'),
        ("id,note,Note\n1,a,b\n", 'two columns called "note"'),
        ("id,note\n1,a\n2,b, c\n", "row 3 has more cells"),
        ('id,note\n1,"a\n2,b\n', "row 2 has a double quote"),
        ('id,note\n1,"a\n2,"b"\n', "row 2 has a double quote"),
    ],
)
def test_read_table_rejects_malformed_table_with_row_number(tmp_path, text, message):
    with pytest.raises(InputError, match=f"t.csv.*{message}"):
        read_as_table(tmp_path, text)


def test_read_table_rejects_text_with_workbook_suffix(tmp_path):
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        read_as_table(tmp_path, "id,note\n", "t.xlsx")


def test_parse_decimal_accepts_unambiguous_comma(tmp_path):
    valid, ambiguous, invalid = read_as_table(tmp_path, "id;note\n1;2,5\n2;1,234\n3;n/a\n")
    assert valid.parse_decimal("note") == 2.5
    with pytest.raises(InputError, match=r"row 3.*ambiguous"):
        ambiguous.parse_decimal("note")
    with pytest.raises(InputError, match='row 4: note "n/a" is not a number'):
        invalid.parse_decimal("note")


def test_write_table_escapes_formulas_and_round_trips(tmp_path):
    texts = ["=1+1", "-2 tablets", "@home", "'=quoted", "'tis plain"]
    write_table(tmp_path / "t.csv", ("id", "note"), [(-1, text) for text in texts])
    with (tmp_path / "t.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {(a, b[0]) for a, b in list(csv.reader(file))[1:]} == {("-1", "'")}
    assert [row["note"] for row in read_table(tmp_path / "t.csv", ("note",))] == texts


def test_read_table_maps_headings_and_requires_chosen_heading(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("Nr;Sentence;Age;Notes\n1;Hello;70;x\n", encoding="utf-8")
    headings = {"id": "nr", "text": ("text", "sentence"), "age": ""}
    [row] = read_table(path, ["id", "text"], ["age"], headings)
    assert row.values == {"id": "1", "text": "Hello", "age": ""}
    with pytest.raises(InputError, match='no column "Years"'):
        read_table(path, ["id"], ["age"], headings | {"age": "Years"})


@pytest.mark.parametrize(
    "text",
    [
        'Nr,Story\n1,"Well, I fell; twice"\n2,No\n',
        'Memory clinic, spring, 2027\n\nNr;Story\n1;"Well, I fell; twice"\n;\n2;No\n',
        "Memory clinic\t\nNr\tStory\n1\tWell, I fell; twice\n2\tNo\n",
    ],
)
def test_preview_table_detects_header(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    rows = [["1", "Well, I fell; twice"], ["2", "No"]]
    assert preview_table(tmp_path / "a.csv") == [TablePreview("", ["Nr", "Story"], rows)]


def read_ids(path, **options):
    return [(row.label, row["id"]) for row in read_table(path, ("id", "note"), **options)]


@pytest.fixture
def two_sheets(tmp_path):
    header = ("id", "note")
    sheets = {"About": [["Read me"]], "May": [header, (1, "a")], "June": [header, (2, "b")]}
    return write_workbook(tmp_path / "t.xlsx", sheets)


def test_read_table_rejects_two_sheets_and_names_only_an_existing_option(two_sheets):
    with pytest.raises(InputError, match='sheets "May" and "June": choose with --sheet "May"'):
        read_ids(two_sheets, sheets=())
    with pytest.raises(InputError, match='sheets "May" and "June": save'):
        read_ids(two_sheets)


def test_read_table_reads_named_sheets(two_sheets):
    assert read_ids(two_sheets, sheets=["june"]) == [("row 2", "2")]
    both = [("sheet 2, row 2", "1"), ("sheet 3, row 2", "2")]
    assert read_ids(two_sheets, sheets=["June", "May"]) == both
    with pytest.raises(InputError, match='no sheet "July": its sheets are "About", "May"'):
        read_ids(two_sheets, sheets=["July"])
    with pytest.raises(InputError, match='sheet "About" has no column'):
        read_ids(two_sheets, sheets=["May", "About"])


def test_read_table_ignores_empty_identical_and_hidden_sheets(tmp_path):
    header = ("id", "note")
    sheets = {
        "Template": [header],
        "Old": [header, (9, "z")],
        "Data": [header, (1, "a")],
        "Copy": [header, (1, "a")],
    }
    assert read_ids(write_workbook(tmp_path / "t.xlsx", sheets, hidden=["Old"])) == [("row 2", "1")]


def test_read_table_rejects_two_columns_unless_identical_or_empty(tmp_path):
    path, headings = tmp_path / "t.csv", {"id": ("id", "patient id")}
    for rows in ("P1,P1,a", ",P1,a", "P1,,a"):
        path.write_text(f"id,PatientID,note\n{rows}\n")
        assert read_ids(path, headings=headings) == [("row 2", "P1")]
    path.write_text("id,PatientID,note\n1,P1,a\n")
    with pytest.raises(InputError, match='choose with --id "id" or --id "PatientID"'):
        read_ids(path, headings=headings, column_option='--{name} "{heading}"')


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (7, '"P"000', "P007"), (7, r"\P000", "P007"), (1234, '"P"000', "P1234"), (7, "000", "007"),
        (7, r"\S\-00", "S-07"), (123456, "000-000", "123-456"), (7, '"P"General', "P7"),
        (7, '[$-409][Blue]"P"000_);[Red]-0', "P007"), ("007", '"P"@', "P007"), (7, '"P"#', "P7"),
        (107, '[<100]"C"000;"P"000', "P107"), (7, '000"-A"', "007-A"), (7, "@", "7"),
        (7, "0.00", "7"), (1234, "#,##0", "1234"), (27.5, "00", "27.5"), (0.5, "0%", "50%"),
        (7, "0E+00", "7"), (7, ";;;", "7"), ("P7", '"P"000', "P7"),
    ],
)  # fmt: skip
def test_read_table_applies_number_format_of_identifier(tmp_path, value, code, expected):
    sheets = {"A": [("id", "note"), (value, "a")]}
    path = write_workbook(tmp_path / "t.xlsx", sheets, {"A2": code})
    assert read_ids(path) == [("row 2", expected)]


def test_parse_decimal_ignores_number_format(tmp_path):
    path = write_workbook(tmp_path / "t.xlsx", {"A": [["score"], [27]]}, {"A2": '0"/30"'})
    assert read_table(path, ["score"])[0].parse_decimal("score") == 27


def test_read_table_fills_merged_cells_below_header(tmp_path):
    sheets = {"A": [("id", "note"), (None, "unit"), ("P1", "a"), (None, "b"), (None, "c")]}
    path = write_workbook(tmp_path / "t.xlsx", sheets, merged=["A1:A2", "A3:A4"])
    assert [patient for _, patient in read_ids(path)] == ["", "P1", "P1", ""]


def test_sparse_sheet_is_read_without_padding(tmp_path):
    book = openpyxl.Workbook()
    for row in (("id", "note"), (1, "a")):
        book.active.append(row)
    book.active["XFD1048576"] = " "
    book.active["XFD2"] = "remark"
    book.save(tmp_path / "t.xlsx")
    assert read_ids(tmp_path / "t.xlsx") == [("row 2", "1")]
    assert preview_table(tmp_path / "t.xlsx")[0].rows == [["1", "a"]]


def test_read_table_rejects_second_header_in_other_order(tmp_path):
    with pytest.raises(InputError, match="row 3 is a second header"):
        read_as_table(tmp_path, "id,note\n1,a\nnote,id\nb,2\n")


def test_read_table_keeps_last_row_that_only_starts_like_a_total(tmp_path):
    assert len(read_as_table(tmp_path, "note,id\nYes,a.wav\nAverage,002.wav\n")) == 2
    assert len(read_as_table(tmp_path, "note,id\nYes,a.wav\nTotal,1 recording\n")) == 1


def test_read_table_unwraps_text_formula(tmp_path):
    assert read_as_table(tmp_path, 'id,note\n="007",a\n')[0]["id"] == "007"


@pytest.mark.parametrize(
    "cell", ["#REF!", "#DIV/0!", "#NAME?", "#BEZUG!", "Err:502", "=B2", "####"]
)
def test_get_text_rejects_error_value(tmp_path, cell):
    with pytest.raises(InputError, match=f'row 2: note "{re.escape(cell)}" is a spreadsheet error'):
        read_as_table(tmp_path, f"id,note\n1,{cell}\n")[0].get_text("note")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("N/A", ""), ("#N/A", ""), ("NULL", ""), ("nan", ""), ("Nan", "Nan"), ("#1 fan!", "#1 fan!")],
)
def test_get_text_treats_placeholder_as_empty(tmp_path, cell, expected):
    assert read_as_table(tmp_path, f"id,note\n1,{cell}\n")[0].get_text("note") == expected


def test_get_id_rejects_rounded_number(tmp_path):
    with pytest.raises(InputError, match="lost its last digits"):
        read_as_table(tmp_path, "id,note\n1.23457E+11,a\n")[0].get_id("id")


@pytest.mark.parametrize("value", [datetime.date(2027, 3, 12), datetime.time(10, 30)])
def test_get_text_rejects_cell_that_excel_converted(tmp_path, value):
    (row,) = read_table(write_workbook(tmp_path / "t.xlsx", {"A": [["note"], [value]]}), ["note"])
    with pytest.raises(InputError, match="Excel has turned note into the date or time"):
        row.get_text("note")


@pytest.mark.parametrize("header", [[], [("code", "remark")]])
def test_read_table_rejects_further_rows_under_another_header(tmp_path, header):
    sheets = {
        "May": [("id", "note"), (1, "Knee pain.")],
        "June": [*header, (2, "Hip pain."), (3, "No pain.")],
    }
    path = write_workbook(tmp_path / "t.xlsx", sheets)
    with pytest.raises(InputError, match=r'on the sheet "June".*--sheet "May"'):
        read_ids(path, sheets=())
    assert read_ids(path, sheets=["May"]) == [("row 2", "1")]


def test_read_table_ignores_sheets_of_other_data(tmp_path):
    sheets = {
        "Data": [("id", "note"), (1, "Knee pain.")],
        "Ages": [("id", "age"), (1, 80), (2, 75)],
        "Addresses": [("id", "street"), (1, "High Street")],
        "Legend": [("column", "meaning"), ("id", "The study code")],
    }
    assert read_ids(write_workbook(tmp_path / "t.xlsx", sheets), sheets=()) == [("row 2", "1")]
