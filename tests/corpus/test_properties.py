"""Property tests of the table, dialogue, annotation and YAML readers, on seeded examples."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from locum.corpus.annotations import format_transcript, format_visit_rttm
from locum.corpus.dialogues import parse_dialogue
from locum.errors import InputError
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from locum.storage.yaml_io import parse_yaml
from locum.visits.recipe import Recipe
from support.visits import build_visit

CELL_FRAGMENTS = [*",;\t|\"' =+-@\n", "é", "膝", "무릎", "1,5", "no", "pain"]
CELL = st.lists(st.sampled_from(CELL_FRAGMENTS)).map(lambda fragments: "".join(fragments).strip())
ROWS = st.lists(st.tuples(st.integers(1, 99).map("p{}".format), CELL), min_size=1, max_size=6)


def read_rows(path):
    return [(row["id"], row["text"]) for row in read_table(path, ["id", "text"])]


def prefix_letter(rows):
    """A leading apostrophe is how a spreadsheet marks text, so these cells begin with a letter."""
    return [(name, f"é{text}") for name, text in rows]


@given(
    rows=ROWS.map(prefix_letter),
    separator=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    header=st.sampled_from([("id", "text"), ("ID", " Text ")]),
    preamble=st.sampled_from([[], [["Clinic list, 2027"], []]]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_csv_module_output_round_trips(
    tmp_path, rows, separator, line_end, quoting, header, preamble, encoding
):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows([*preamble, header, rows[0], ["", ""], *rows[1:]])
    (tmp_path / "a.csv").write_bytes(text.getvalue().encode(encoding))
    assert read_rows(tmp_path / "a.csv") == rows


@given(ROWS.map(prefix_letter))
def test_workbook_round_trips(tmp_path, rows):
    book = openpyxl.Workbook()
    for row in [("Id", "Text"), *rows]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_rows(tmp_path / "a.xlsx") == rows


@given(ROWS)
def test_write_table_escapes_formulas_and_round_trips(tmp_path, rows):
    write_table(tmp_path / "a.csv", ["id", "text"], rows)
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(file) for cell in row)
    assert read_rows(tmp_path / "a.csv") == rows


FRAGMENTS = [
    *CELL_FRAGMENTS,
    *"\r\0[]{}:&*!<>#",
    "id",
    "text",
    "Doctor",
    "Patient",
    "count",
    "10:30",
]


@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join))
@pytest.mark.parametrize("reader", ["table", "dialogue", "recipe"])
def test_parsers_accept_text_or_name_source_in_error(tmp_path, reader, text):
    path = tmp_path / "a.csv"
    path.write_bytes(f"id,text\n{text}".encode())
    parsers = {
        "table": lambda: read_rows(path),
        "dialogue": lambda: parse_dialogue(text, str(path)),
        "recipe": lambda: parse_yaml(text, Recipe, path),
    }
    try:
        outcome = parsers[reader]()
    except InputError as error:
        outcome = str(path) in str(error)
    assert outcome


WORDS = ["I", "take", "2.5 mg", "at 10:30", "Plan:", "(coughs)", "Zoë", "no.", "STOP", "120/80"]
SPEECH = st.lists(st.sampled_from(WORDS), max_size=8).map(lambda words: " ".join(["Well,", *words]))
ROLE = st.sampled_from(["doctor", "patient", "relative", "nurse"])


@given(st.lists(st.tuples(ROLE, SPEECH), min_size=2, max_size=8))
def test_transcript_round_trips(lines):
    parsed = parse_dialogue(format_transcript(build_visit(lines)), "transcript.txt")
    assert [(line.role, line.text) for line in parsed] == lines


@given(st.lists(st.tuples(ROLE, st.floats(0, 3000), st.floats(0.01, 60)), min_size=1, max_size=8))
def test_rttm_is_sorted_and_accurate_to_millisecond(turns):
    visit = build_visit(
        [
            (role, "Yes.", {"start": onset, "end": onset + duration})
            for role, onset, duration in turns
        ]
    )
    lines = [line.split() for line in format_visit_rttm(visit).splitlines()]
    expected = sorted(visit.turns, key=lambda turn: turn.start)
    for line, turn in zip(lines, expected, strict=True):
        start, length = float(line[3]), float(line[4])
        assert line[7] == turn.speaker
        assert (start, start + length) == pytest.approx((turn.start, turn.end), abs=0.000501)
