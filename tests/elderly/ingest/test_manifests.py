import json
import unicodedata

import numpy as np
import openpyxl
import pytest

from locum.elderly.ingest.manifests import read_entries, read_general_speech
from locum.elderly.settings import ImportOptions, ReportOptions
from locum.errors import InputError
from support.clinic import (
    RATE,
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    write_manifest,
)
from support.workbooks import write_workbook


def read_with_options(source, **options):
    return read_entries(source, ImportOptions(**options))


def parse_row(tmp_path, **cells):
    row = {"path": "a.wav", "text": "Hello.", "speaker": "P1"} | cells
    return read_with_options(write_manifest(tmp_path, [row]))[0]


@pytest.mark.parametrize(
    ("written", "years"),
    [
        ("78", 78), ("78.5", 78), ("78,0", 78), ("Seventies", 70), ("fourties", 40), ("70s", 70),
        ("70-79", 70), ("85+", 85), ("81 years", 81), ("７８歳", 78), ("70代", 70), ("82세", 82),
        ("", None), ("N/A", None), ("7.8E+01", 78), ("7,85e1", 78), ("1.01e+002", 101),
    ],
)  # fmt: skip
def test_age_formats_are_parsed(tmp_path, written, years):
    assert parse_row(tmp_path, age=written).age == years


@pytest.mark.parametrize(
    ("first", "rows"),
    [
        ("(file),(verbatim),(code),(years)", ["row 3"]),
        (",,,years", ["row 3"]),
        ("file name,text,ID,[y]", ["row 3"]),
        ("missing.wav,[noise],,", ["row 2", "row 3"]),
        (",Good morning.,P2,80", ["row 2", "row 3"]),
    ],
)
def test_unit_row_is_skipped(tmp_path, first, rows):
    (tmp_path / "m.csv").write_text(f"path,text,speaker,age\n{first}\na.wav,Hello.,P1,78\n")
    assert [entry.row for entry in read_with_options(tmp_path / "m.csv")] == rows


@pytest.mark.parametrize(
    ("cells", "message"),
    [({"age": "1946"}, 'row 2: age "1946"'), ({"split": "maybe"}, 'row 2: split "maybe"')],
)
def test_invalid_cell_error_names_row_and_value(tmp_path, cells, message):
    with pytest.raises(InputError, match=message):
        parse_row(tmp_path, **cells)


@pytest.mark.parametrize(
    ("heading", "written", "gender"),
    [
        ("sex", "F", "female"), ("Gender", "male_masculine", "male"), ("sex", "女", "female"),
        ("gender", "남성", "male"), ("gender", "non-binary", None),
    ],
)  # fmt: skip
def test_gender_is_read_from_sex_or_gender_column(tmp_path, heading, written, gender):
    assert parse_row(tmp_path, **{heading: written}).gender == gender


@pytest.mark.parametrize(
    "written",
    [
        r"Day 1\録音 #2.wav",
        r"D:\Study\Day 1\録音 #2.wav",
        "/mnt/x/Day 1/録音 #2.wav",
        "day 1/録音 #2.WAV",
    ],
)
def test_path_from_another_machine_is_resolved(tmp_path, written):
    path = save_audio(tmp_path / "Day 1" / "録音 #2.wav", make_modulated_noise(0))

    assert parse_row(tmp_path, path=written).path.samefile(path)


def test_decomposed_korean_file_name_is_resolved(tmp_path):
    path = save_audio(tmp_path / unicodedata.normalize("NFD", "녹음.wav"), make_modulated_noise(0))

    assert parse_row(tmp_path, path="녹음.wav").path.samefile(path)


def test_workbook_with_title_and_aliases_matches_plain_table(tmp_path):
    rows = make_clinic_rows(tmp_path)
    workbook = openpyxl.Workbook()
    for cells in (["Recordings, spring"], [], ["File name", "Sentence", "Patient ID"]):
        workbook.active.append(cells)
    for row in rows:
        workbook.active.append(list(row.values()))
    workbook.save(tmp_path / "list.xlsx")

    def read_main_fields(source):
        return [(entry.path, entry.text, entry.speaker) for entry in read_with_options(source)]

    assert read_main_fields(tmp_path / "list.xlsx") == read_main_fields(
        write_manifest(tmp_path, rows, "a.tsv", "\t")
    )


def test_unknown_headings_are_rejected_until_mapped(tmp_path):
    source = write_manifest(
        tmp_path, [{"path": "a.wav", "発話": "はい。", "話者": "A", "age": "old"}]
    )

    with pytest.raises(InputError, match=r'no column "text".*--column'):
        read_with_options(source)
    (entry,) = read_with_options(source, column=("text=発話", "speaker=話者", "age="))
    assert (entry.text, entry.speaker, entry.age) == ("はい。", "A", None)


def test_speaker_id_and_metadata_are_merged_across_rows(tmp_path):
    rows = [
        {"path": "a.wav", "text": "One.", "speaker": "007", "age": "", "sex": "f"},
        {"path": "b.wav", "text": "Two.", "speaker": "7", "age": "81", "sex": ""},
    ]

    entries = read_with_options(write_manifest(tmp_path, rows))

    assert {(entry.speaker, entry.age, entry.gender) for entry in entries} == {
        ("007", 81, "female")
    }


def test_uppercase_and_annotation_tags_are_normalized(tmp_path):
    assert parse_row(tmp_path, text="YES <UNK> I'M [noise] WELL").text == "Yes I'm well."


def test_text_cell_may_name_transcript_file(tmp_path):
    (tmp_path / "a.txt").write_text("First line.\nSecond line.\n")

    assert parse_row(tmp_path, text="a.txt").text == "First line. Second line."


def test_common_voice_allows_unbalanced_quotes(tmp_path):
    save_audio(tmp_path / "clips" / "a.mp3", make_modulated_noise(0))
    (tmp_path / "validated.tsv").write_text(
        "client_id\tpath\tsentence\tup_votes\tage\tgender\n"
        'c1\ta.mp3\t"Come in, he said.\t2\tseventies\tfemale_feminine\n'
        "c2\tb.mp3\tGood day.\t2\t\t\n"
    )

    first, second = read_with_options(tmp_path)

    assert (first.text, first.age, first.gender) == ('"Come in, he said.', 70, "female")
    assert first.path == tmp_path / "clips" / "a.mp3"
    assert (second.speaker, second.row) == ("c2", "row 3")


def test_nemo_offset_selects_part_of_file(tmp_path):
    samples = make_modulated_noise(0, 6)
    save_audio(tmp_path / "all.flac", samples)
    lines = [
        {"audio_filepath": "all.flac", "offset": 2 * n, "duration": 1.5, "text": t, "speaker": n}
        for n, t in enumerate(("one", "two", "three"))
    ]
    (tmp_path / "m.json").write_text("\n".join(map(json.dumps, lines)))

    study = import_study(tmp_path / "m.json", tmp_path / "out")

    second = study.load_utterances()[1]
    assert (second.text, second.speaker) == ("two", "1")
    assert np.allclose(study.load_samples(second), samples[2 * RATE : int(3.5 * RATE)], atol=1e-4)


def test_lhotse_cuts_and_supervisions_are_read(tmp_path):
    lhotse = pytest.importorskip("lhotse")
    recording = lhotse.Recording.from_file(
        save_audio(tmp_path / "a.wav", make_modulated_noise(0, 5))
    )
    supervision = lhotse.SupervisionSegment(
        "s", recording.id, 2, 1.5, text="Hello.", speaker="A", gender="f", custom={"age": 80}
    )
    recordings, supervisions = (
        lhotse.RecordingSet([recording]),
        lhotse.SupervisionSet([supervision]),
    )
    recordings.to_file(tmp_path / "recordings.jsonl.gz")
    supervisions.to_file(tmp_path / "supervisions.jsonl.gz")
    cuts = lhotse.CutSet.from_manifests(recordings, supervisions).trim_to_supervisions()
    for split in ("train", "test"):
        cuts.to_eager().to_file(tmp_path / f"cuts_{split}.jsonl.gz")

    entries = read_with_options(tmp_path / "supervisions.jsonl.gz") + read_with_options(tmp_path)

    assert [entry.split for entry in entries] == [None, "test", "train"]
    assert {
        (entry.path.name, entry.start, entry.duration, entry.text, entry.age, entry.gender)
        for entry in entries
    } == {("a.wav", 2, 1.5, "Hello.", 80, "female")}


def test_lhotse_command_source_is_rejected(tmp_path):
    source = {"type": "command", "source": "sox a.sph -t wav -", "channels": [0]}
    supervision = {"recording_id": "r", "start": 0, "duration": 1}
    cut = {"start": 0, "recording": {"id": "r", "sources": [source]}, "supervisions": [supervision]}
    (tmp_path / "cuts.jsonl").write_text(json.dumps(cut))

    with pytest.raises(InputError, match='line 1: its audio is of type "command"'):
        read_with_options(tmp_path / "cuts.jsonl")


def test_directory_layout_gives_speakers_splits_and_transcripts(tmp_path):
    save_audio(tmp_path / "test" / "Ann" / "monday" / "a.WAV", make_modulated_noise(0))
    (tmp_path / "test" / "Ann" / "monday" / "a.txt").write_text("Good morning.")
    save_audio(tmp_path / "train" / "Bob" / "b.flac", make_modulated_noise(1))
    (tmp_path / "train" / "Bob" / "._b.flac").write_text("AppleDouble metadata")

    assert [(entry.split, entry.speaker, entry.text) for entry in read_with_options(tmp_path)] == [
        ("test", "Ann", "Good morning."),
        ("train", "Bob", ""),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Keep it <140 and call me if it is >180",
        "Keep it < 140 and call me if it is > 180",
        "Keep it <=140, never >=180",
        "It was <140/>90 today",
        "If it is <normal rest, and if >normal call",
        "if BP<target rest and if>target call",
        "tea&notes",
        "None.",
        "Not yet",
        "Nan",
        "a",
        "2.5mg",
    ],
)
def test_speech_is_kept_verbatim(tmp_path, text):
    assert parse_row(tmp_path, text=text).text == text


@pytest.mark.parametrize(
    "tag", ["<noise>", "< noise >", "<00:01:12>", "<2s pause>", "</i>", "<laughs for a long time>"]
)
def test_tag_before_number_is_removed(tmp_path, tag):
    assert parse_row(tmp_path, text=f"Take {tag} 2.").text == "Take 2."


@pytest.mark.parametrize(
    "text", ["N/A", "n.a.", "#N/A", "NULL", "None", "(missing)", "TBD", "Not yet transcribed."]
)
def test_placeholder_is_no_transcript(tmp_path, text):
    assert parse_row(tmp_path, text=text).text == ""


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"text": "#REF!"}, 'text "#REF!" is a spreadsheet error'),
        ({"speaker": "#VALUE!"}, 'speaker "#VALUE!" is a spreadsheet error'),
        ({"text": "e1_0.docx"}, "there is no file"),
        ({"text": "Visit one.odt"}, "text names a kind of file"),
        ({"text": "a.wav"}, "text names a kind of file"),
        ({"text": r"C:\Transcripts\Visit one"}, "text names a kind of file"),
        ({"text": "e1_0", "path": "e1_0.wav"}, 'text "e1_0" names a file'),
    ],
)
def test_cell_that_is_no_transcript_is_rejected(tmp_path, cells, message):
    with pytest.raises(InputError, match=f"row 2: {message}"):
        parse_row(tmp_path, **cells)


def test_text_cell_may_name_rtf_document(tmp_path):
    (tmp_path / "Visit one.RTF").write_text(r"{\rtf1\ansi My \b knee\b0  hurts.\par}")

    assert parse_row(tmp_path, text="Visit one.RTF").text == "My knee hurts."


def test_two_speaker_columns_are_rejected_until_one_is_chosen(tmp_path):
    row = {"path": "a.wav", "text": "Hello.", "speaker": "patient", "patient_id": "P1"}
    source = write_manifest(tmp_path, [row])

    with pytest.raises(InputError, match='--column "speaker=patient_id"'):
        read_with_options(source)
    assert read_with_options(source, column=["speaker=patient_id"])[0].speaker == "P1"


def test_sheets_are_read_with_displayed_speakers(tmp_path):
    header = ("path", "text", "speaker", "age")
    sheets = {"A": [header, ("a.wav", "One.", 7, 78)], "B": [header, ("b.wav", "Two.", "P8", 80)]}
    source = write_workbook(tmp_path / "m.xlsx", sheets, {"C2": '"P"000', "D2": '0" ans"'})

    with pytest.raises(InputError, match="--sheet"):
        read_with_options(source)
    entries = read_with_options(source, sheet=("A", "B"))
    assert [(e.row, e.speaker, e.age) for e in entries] == [
        ("sheet 1, row 2", "P007", 78),
        ("sheet 2, row 2", "P8", 80),
    ]


def test_directory_with_two_manifests_is_rejected(tmp_path):
    for name in ("manifest.csv", "metadata.csv"):
        write_manifest(tmp_path, [{"path": "a.wav", "text": name[:-4]}], name)

    with pytest.raises(InputError, match=r"holds manifest\.csv and metadata\.csv"):
        read_with_options(tmp_path)


def test_validation_manifest_is_read_beside_train_and_test(tmp_path):
    for name in ("train", "val", "test"):
        write_manifest(tmp_path, [{"path": f"{name}.wav", "text": "Hello."}], f"{name}.csv")

    assert {entry.split for entry in read_with_options(tmp_path)} == {"train", "dev", "test"}


def test_missing_file_is_not_taken_from_working_directory(tmp_path, monkeypatch):
    rows = make_clinic_rows(tmp_path / "study", 1)
    save_audio(tmp_path / "b.wav", make_modulated_noise(0))
    monkeypatch.chdir(tmp_path)

    entries = read_with_options(write_manifest(tmp_path / "study", [*rows, {"path": "b.wav"}]))

    assert not entries[-1].path.exists()


def test_import_rejects_latin_script_that_is_not_english(tmp_path):
    rows = [row | {"text": "J'ai mal au genou depuis hier."} for row in make_clinic_rows(tmp_path)]

    with pytest.raises(InputError, match="not written in English"):
        import_study(write_manifest(tmp_path, rows), tmp_path / "out")


def test_general_speech_names_its_own_options(tmp_path):
    rows = [row | {"sentence": "Other.", "patient": "X"} for row in make_clinic_rows(tmp_path, 1)]
    options = ReportOptions(general=write_manifest(tmp_path, rows))

    with pytest.raises(InputError, match='--general-column "text=sentence"'):
        read_general_speech(options)
    entries = read_general_speech(options.replace(general_column=["text=sentence"]))
    assert [entry.text for entry in entries] == ["Other.", "Other."]
