import csv
import io

import openpyxl
import pytest

from locum.cli import main
from locum.elderly import erasure
from locum.elderly.directory import Study
from locum.elderly.review_tables import ReviewResult, review_drafts, review_paraphrases
from locum.errors import InputError
from locum.records.utterance import Paraphrase, Problem, Utterance
from locum.storage.fingerprints import hash_bytes

TEXTS = {"P1": "Ann's knee.", "P2": "Secret illness.", "P3": "Cy's hip.", "P4": "Di's back."}


@pytest.fixture
def study(tmp_path):
    """Each patient has a draft and a paraphrase, and both tables are written."""
    study, clips = Study(tmp_path / "study"), []
    with study.acquire_lock():
        for patient, text in TEXTS.items():
            clip_id = hash_bytes(text.encode())
            fields = {"speaker": patient, "patients": (patient,), "seconds": 1, "draft": True}
            audio = study.prepare_audio_path(clip_id)
            clips.append(Utterance(id=clip_id, audio=audio, text=text, **fields))
        study.save_utterances(clips)
        study.save_paraphrases(
            Paraphrase(
                id=f"{clip.id}-0", source=clip.id, original=clip.text, topic="",
                text=f"Well, {clip.text}", patients=clip.patients,
            )
            for clip in clips
        )  # fmt: skip
    review_paraphrases(study.directory), review_drafts(study.directory)
    return study


def load_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def encode_rows(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def add_column(rows, index, *cells):
    return [[*row[:index], cell, *row[index:]] for row, cell in zip(rows, cells, strict=True)]


def list_texts(study):
    return [clip.text for clip in study.load_utterances()]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("encoding", "correction"),
    [
        ("cp1252", "Café, “£5”."),
        ("mac_roman", "Café."),
        ("cp932", "ポ表ソ、膝が痛い。"),
        ("utf-16", "무릎이 아파요."),
        ("utf-8-sig", 'Two; "lines",\nof text.'),
    ],
)
def test_erasure_keeps_other_rows_byte_for_byte(study, encoding, correction, separator):
    rows = add_column(load_rows(study.drafts_table), 0, "Note", "a", "Secret\nnote", "", "b\nc")
    rows[1][4], rows[2][4] = correction, "Secret correction."
    header, first, erased, third, fourth = rows
    kept = [["Checked by Jo"], header, fourth, third, [], first, ["", "", "", "", "", "To do"]]
    dialect = {"encoding": encoding, "delimiter": separator}
    study.drafts_table.write_bytes(encode_rows([*kept[:3], erased, *kept[3:]], **dialect))

    erasure.erase_patient(study.directory, " p2")

    assert study.drafts_table.read_bytes() == encode_rows(kept, **dialect)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda rows: rows[::-1], id="header last"),
        pytest.param(lambda rows: rows[1:], id="no header"),
        pytest.param(lambda rows: [["Nr", "Ton", "Teil", "Satz", "OK"], *rows[1:]], id="renamed"),
        pytest.param(lambda rows: [row[1:] for row in rows], id="no ID column"),
        pytest.param(lambda rows: [row[2:] for row in rows], id="no ID or audio column"),
        pytest.param(lambda rows: [[",".join(row)] for row in rows], id="one column"),
        pytest.param(lambda rows: [*rows, *rows], id="pasted twice"),
    ],
)
def test_erasure_finds_rows_in_restructured_table(study, damage):
    rows = damage(load_rows(study.drafts_table))
    study.drafts_table.write_bytes(encode_rows(rows))

    erasure.erase_patient(study.directory, "P2")

    assert load_rows(study.drafts_table) == [row for row in rows if "Secret" not in str(row)]


@pytest.mark.parametrize("text", [b"knee.", b"illness."])
def test_erasure_separates_rows_joined_by_unclosed_quote(study, text):
    content = study.drafts_table.read_bytes().replace(text + b'"', text)
    study.drafts_table.write_bytes(content)

    erasure.erase_patient(study.directory, "P2")

    kept = [line for line in content.splitlines(keepends=True) if b"Secret" not in line]
    assert study.drafts_table.read_bytes() == b"".join(kept)


def test_erasure_reports_row_of_unknown_patient_until_it_is_deleted(study):
    rows = load_rows(study.drafts_table)
    rows[2] = ["", "", "train", "Secret correction.", ""]
    study.drafts_table.write_bytes(encode_rows(rows))

    for _ in range(2):
        with pytest.raises(InputError, match="row 3 has lost its ID"):
            erasure.erase_patient(study.directory, "P2")
    assert "Secret illness." not in list_texts(study)
    assert load_rows(study.drafts_table) == rows

    study.drafts_table.write_bytes(encode_rows(rows[:2] + rows[3:]))
    erasure.erase_patient(study.directory, "P2")
    assert study.list_patients() == ["P1", "P3", "P4"]


def test_erasure_reaches_copies_in_study_and_no_other_table(study):
    rows, book = load_rows(study.drafts_table), openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(study.directory / "Jo's work.xlsx")
    (study.directory / "drafts - Copy.csv").write_bytes(encode_rows(rows))
    (study.directory / "rota.csv").write_text("id,text\nP2,Monday\n")

    erasure.erase_patient(study.directory, "P2")

    del rows[2]
    sheet = openpyxl.load_workbook(study.directory / "Jo's work.xlsx").active
    assert [[cell or "" for cell in row] for row in sheet.values] == rows
    assert load_rows(study.directory / "drafts - Copy.csv") == rows
    assert (study.directory / "rota.csv").read_text() == "id,text\nP2,Monday\n"


@pytest.mark.parametrize(("encoding", "separator"), [("cp1252", ";"), ("utf-16", "\t")])
def test_drafts_keep_user_columns_order_and_annotated_rows(study, encoding, separator):
    rows = add_column(load_rows(study.drafts_table), 1, "Note", "Café", "Noise", "", "-1")
    rows[1][4], rows[2][5], rows[3][5] = "Ann’s left knee.", "no", "yes"
    rows = [["Jo's list"], rows[0], *rows[:0:-1]]
    study.drafts_table.write_bytes(encode_rows(rows, encoding, delimiter=separator))

    assert review_drafts(study.directory) == ReviewResult(3, 0, 1)
    assert review_drafts(study.directory) == ReviewResult(0, 0, 1)

    title, *rows = load_rows(study.drafts_table)
    assert title == ["Jo's list"]
    assert [[row[1], *row[4:]] for row in rows] == [
        ["Note", "text", "keep"],
        ["-1", "Di's back.", ""],
        ["Noise", "Secret illness.", "no"],
        ["Café", "Ann’s left knee.", "yes"],
    ]
    erasure.erase_patient(study.directory, "P4")
    assert [row[1] for row in load_rows(study.drafts_table)[2:]] == ["Noise", "Café"]
    erasure.erase_patient(study.directory, "P2")
    assert [row[1] for row in load_rows(study.drafts_table)[2:]] == ["Café"]


def test_paraphrases_keep_user_column_and_reason(study):
    rows = add_column(load_rows(study.paraphrases_table), 6, "By", "Jo", "", "Al", "")
    rows[1][4:6] = "no", "Demeaning"
    study.paraphrases_table.write_bytes(encode_rows(rows))

    assert review_paraphrases(study.directory) == ReviewResult(1, 0, 4)
    assert review_paraphrases(study.directory) == ReviewResult(0, 0, 4)

    assert [row[1:] for row in load_rows(study.paraphrases_table)] == [row[1:] for row in rows]


def test_drafts_command_applies_own_table_and_sheet_of_copy(study, tmp_path):
    rows, book = load_rows(study.drafts_table), openpyxl.Workbook()
    for sheet, text in ((book.active, "Old."), (book.create_sheet("Final"), "From the copy.")):
        sheet.append(rows[0]), sheet.append([*rows[3][:3], text])
    book.save(tmp_path / "copy.xlsx")
    rows[1][3] = "From the study."
    study.drafts_table.write_bytes(encode_rows(rows))

    args = [f"--out={study.directory}", f"--table={tmp_path / 'copy.xlsx'}", "--sheet=Final"]
    assert main(["elderly", "drafts", *args]) == 0

    assert list_texts(study)[::2] == ["From the study.", "From the copy."]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: [*rows, [*rows[1][:3], "Other words.", ""]], "row 6 change one item"),
        (lambda rows: [*rows, ["", "", "", "My own row.", ""]], "row 6: id"),
        (lambda rows: [rows[1], rows[0], *rows[2:]], "row 2 is the header"),
        (lambda rows: [*rows[:4], [*rows[4][:3], "#NAME?", ""]], "row 5: text"),
        (lambda rows: [*rows[:4], [*rows[4][:3], "N/A", ""]], "row 5: text"),
    ],
)
def test_ambiguous_table_is_refused_and_unchanged(study, change, message):
    rows = load_rows(study.drafts_table)
    rows[1][3] = "A correction."
    study.drafts_table.write_bytes(content := encode_rows(change(rows)))

    with pytest.raises(InputError, match=message):
        review_drafts(study.directory)

    assert (study.drafts_table.read_bytes(), list_texts(study)) == (content, [*TEXTS.values()])


def test_character_lost_in_saving_is_not_a_correction(study):
    clips = study.load_utterances()
    study.save_utterances([clips[0].replace(text="I live in Kyōto."), *clips[1:]])
    review_drafts(study.directory)
    study.drafts_table.write_bytes(content := encode_rows(load_rows(study.drafts_table), "cp1252"))
    assert review_drafts(study.directory) == ReviewResult(0, 0, 4)

    study.drafts_table.write_bytes(content.replace(b"live", b"lived"))
    with pytest.raises(InputError, match='row 2: text has "\\?" in place of letters'):
        review_drafts(study.directory)


def test_problem_table_keeps_notes_through_import_and_erasure(study):
    problems = [
        Problem(row=f"row {n}", file=f"{n}.wav", kind="missing", detail="", patients=(f"P{n}",))
        for n in (1, 2, 3)
    ]
    study.save_problems(problems)
    rows = add_column(load_rows(study.problems_table), 4, "Note", "Asked", "Secret", "Found")
    study.problems_table.write_bytes(encode_rows(rows, delimiter=";"))

    study.save_problems(problems[:2])
    assert load_rows(study.problems_table)[3] == ["", "3.wav", "earlier import", "", "Found"]

    erasure.erase_patient(study.directory, "P2")
    assert load_rows(study.problems_table) == rows[:2]
