import csv

import numpy as np
import openpyxl
import pytest

from locum.asr import transcription
from locum.cli import main
from locum.cognition.directory import CohortDirectory
from locum.cognition.erasure import erase_patient
from locum.cognition.findings import check_transcription
from locum.cognition.ingest import import_table
from locum.cognition.lexicon import load_lexicon
from locum.cognition.manifest import read_unscored_entries
from locum.cognition.options import ImportOptions
from locum.cognition.review import correct_transcript
from locum.errors import InputError
from locum.running.events import Skipped, finish
from locum.speech.casting import aged_voice
from locum.speech.voicing import speak_text
from locum.storage.audio_io import write_audio
from locum.storage.patient_ids import PatientIdResolver
from support.cohorts import COLUMNS, build_cohort_rows, write_cohort_table


def run_import(table, **options):
    return finish(import_table(table, table.parent / "out", ImportOptions(**options)))


def build_changed_rows(row, column, value, language="en"):
    rows = build_cohort_rows(language)
    rows[row][COLUMNS.index(column)] = value
    return rows


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (build_changed_rows(2, "spoken", " "), "row 4: spoken is empty"),
        (build_changed_rows(2, "spoken", "...", "ja"), "row 4: spoken is empty"),
        (build_changed_rows(2, "spoken", "N/A"), "row 4: spoken is empty"),
        (build_changed_rows(0, "id", ""), "row 2: id is empty"),
        (build_changed_rows(3, "score", "n/a"), 'row 5: score "n/a" is not a number'),
        (
            build_changed_rows(3, "score", 31),
            "row 5: score 31 is out of range: the HDS-R runs from 0 to 30",
        ),
        (build_changed_rows(1, "spoken", "lost.wav"), "row 3: there is no file"),
        (build_changed_rows(1, "spoken", "story.odt"), "row 3: spoken names a kind of file"),
        (
            build_changed_rows(1, "written", "word " * 5000),
            "row 3: written is longer than the limit",
        ),
        (build_changed_rows(1, "written", "孫が来ました。"), "row 3: written is not in English"),
        ([[n, 28, text, text] for n, _, text, _ in build_cohort_rows()], "single class"),
        (build_cohort_rows()[:7] * 2, "only 7 patients: a study needs at least 8"),
    ],
)
def test_run_rejects_bad_table_without_writing(rows, message, tmp_path, capsys):
    table = write_cohort_table(tmp_path, rows)
    assert main(["cognition", "run", str(table), "--out", str(tmp_path / "out")]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_import_reads_workbook_and_semicolon_csv_with_other_headings(language, tmp_path):
    rows = build_cohort_rows(language)
    clean = run_import(write_cohort_table(tmp_path, rows))
    assert CohortDirectory(tmp_path / "out").load_design().language == language
    messy = [["Memory clinic"], [], ["Patient ID", "HDS", "Transcript", "WRITTEN"], *rows]
    book = openpyxl.Workbook()
    for row in messy:
        book.active.append(row)
    book.save(tmp_path / "点数 #1.xlsx")
    with (tmp_path / "other.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(messy)
    for name in ("点数 #1.xlsx", "other.csv"):
        assert run_import(tmp_path / name, score_column="hds") == clean


def test_import_matches_files_by_id_and_reports_transcription_confound(tmp_path):
    files, rows = tmp_path / "files", build_cohort_rows()
    files.mkdir()
    for name, score, spoken, written in rows:
        chat = score < 28
        (files / f"{name.lower()}.{'cha' if chat else 'TXT'}").write_text("*PAR:\t" * chat + spoken)
        (files / f"{name}.written.txt").write_text(written)
    narratives = run_import(
        write_cohort_table(tmp_path, [r[:2] for r in rows], COLUMNS[:2]), files=files
    )
    assert [[*n.patients, n.score, n.spoken, n.written] for n in narratives] == rows
    assert "CHAT files: 24.0" in next(check_transcription(narratives))
    mixed = [
        n.replace(source="chat" if index < 5 else "text") for index, n in enumerate(narratives)
    ]
    assert list(check_transcription(mixed)) == []
    (files / "P01.cha").write_text("*PAR:\tum hello .")
    with pytest.raises(InputError, match="row 2: its ID has several files"):
        run_import(tmp_path / "scores.csv", files=files)


def test_recording_is_transcribed_corrected_reimported_and_erased(tmp_path):
    clip = speak_text("I walked to the market with my sister.", aged_voice(60, "male", 0))
    write_audio(tmp_path / "Mrs Smith.wav", clip.samples)
    table = write_cohort_table(tmp_path, build_changed_rows(0, "spoken", "Mrs Smith.wav"))
    cohort = CohortDirectory(tmp_path / "out")
    asr_draft = run_import(table)[0]
    assert asr_draft.draft
    assert {"market", "sister"} & set(load_lexicon("en").split_words(asr_draft.spoken))
    correct_transcript(cohort.directory, asr_draft.id, "Um, I walked.")
    assert run_import(table)[0] == asr_draft.replace(spoken="Um, I walked.", draft=False)
    assert [path.name for path in cohort.recordings_directory.iterdir()] == [f"{asr_draft.id}.flac"]
    assert erase_patient(cohort.directory, "P01") == 2
    assert not list(cohort.recordings_directory.iterdir())

    write_audio(tmp_path / "Mrs Smith.wav", np.zeros(32000, np.float32))
    with pytest.raises(InputError, match="row 2: no speech was heard"):
        run_import(table)


def test_import_rejects_table_of_other_patients(tmp_path):
    before = run_import(write_cohort_table(tmp_path))
    with pytest.raises(InputError, match="holds other patients"):
        run_import(
            write_cohort_table(tmp_path, [["X" + row[0], *row[1:]] for row in build_cohort_rows()])
        )
    assert CohortDirectory(tmp_path / "out").load_narratives() == before


@pytest.mark.parametrize("patient", ["P01", "not yet imported"])
def test_erase_patient_drops_truncated_lines(tmp_path, patient):
    run_import(write_cohort_table(tmp_path))
    cohort = CohortDirectory(tmp_path / "out")
    for path in (cohort.asr_drafts_file, cohort.paraphrases_file):
        path.write_text(f'{{"patients":["{patient}"],"text":"My sister Edna')
    erase_patient(cohort.directory, patient)
    assert cohort.asr_drafts_file.read_text() == cohort.paraphrases_file.read_text() == ""


def test_amr_file_is_read_as_recording(tmp_path):
    recording = tmp_path / "P01.AMR"
    recording.write_bytes(b"#!AMR\n")
    (entry,) = read_unscored_entries(recording, ImportOptions(), PatientIdResolver())
    assert entry.recording == recording


@pytest.mark.parametrize(("first", "second"), [("007", "7"), ("X07", "x07"), ("７", "07")])
def test_import_merges_id_spellings_under_the_first(first, second, tmp_path):
    rows = build_cohort_rows()
    rows[0][0], rows[1][0] = first, second
    narratives = run_import(write_cohort_table(tmp_path, rows))
    assert [n.patient for n in narratives[:3]] == [first, first, "P03"]

    rows[0][0] = second
    assert run_import(write_cohort_table(tmp_path, rows)) == narratives
    (tmp_path / f"{second}.txt").write_text("We went out.")
    (new,) = read_unscored_entries(
        tmp_path / f"{second}.txt", ImportOptions(), PatientIdResolver([first])
    )
    assert new.narrative.patient == first


def test_import_finds_files_for_id_without_leading_zeros(tmp_path):
    (tmp_path / "007.txt").write_text("We, um, went out.")
    (tmp_path / "007.written.txt").write_text("We went out.")
    rows = [["7", 20, "", ""], *build_cohort_rows()]
    first = run_import(write_cohort_table(tmp_path, rows), files=tmp_path)[0]
    assert (first.spoken, first.written) == ("We, um, went out.", "We went out.")


@pytest.fixture
def recordings_table(tmp_path, monkeypatch):
    """A table of eight recordings, with an ASR model that outputs its name, the language and its
    call count."""
    calls = []

    class FakeRecognizer:
        def __init__(self, name, language, beam_size):
            self.signature = f"{name} {language}"

        def transcribe_segments(self, samples, prompt):
            calls.append(samples)
            return []

        def join_segments(self, segments):
            return f"{self.signature} {len(calls)}"

    monkeypatch.setattr(transcription, "Recogniser", FakeRecognizer)
    write_audio(tmp_path / "a.wav", np.zeros(1600, np.float32))
    return write_cohort_table(tmp_path, [[f"P{n}", 20 + n, "a.wav", ""] for n in range(8)])


@pytest.mark.parametrize(
    ("model", "language", "first"), [("one", "en", 1), ("two", "en", 3), ("one", "ja", 3)]
)
def test_resumed_import_reuses_asr_drafts_of_same_model_and_language(
    recordings_table, model, language, first
):
    job = import_table(
        recordings_table, recordings_table.parent / "out", ImportOptions(recogniser="one")
    )
    next(event for event in job if (event.stage, event.done) == ("Transcribing", 2)), job.close()

    narratives = run_import(recordings_table, recogniser=model, language=language)

    assert [n.spoken for n in narratives] == [f"{model} {language} {first + n}" for n in range(8)]


def test_requested_model_replaces_only_unedited_asr_drafts(recordings_table):
    first, second, *_ = before = run_import(recordings_table, recogniser="one")
    assert run_import(recordings_table) == before
    correct_transcript(recordings_table.parent / "out", first.id, "Checked.")
    correct_transcript(recordings_table.parent / "out", second.id, "Half typed", checked=False)

    after = run_import(recordings_table, recogniser="two")

    assert [n.spoken for n in after[:3]] == ["Checked.", "Half typed", "two en 9"]
    assert erase_patient(recordings_table.parent / "out", "P2") == 2
    assert (
        "two en 9"
        not in CohortDirectory(recordings_table.parent / "out").asr_drafts_file.read_text()
    )


@pytest.mark.parametrize("spelling", ["P01", "p01"])
def test_reimport_excludes_erased_patient_and_stores_no_id(tmp_path, spelling):
    others = run_import(write_cohort_table(tmp_path))[1:]
    table = write_cohort_table(tmp_path, build_changed_rows(0, "id", spelling))
    directory, events = tmp_path / "out", []
    run_import(table)
    erase_patient(directory, "P01")

    assert finish(import_table(table, directory, ImportOptions()), events.append) == others
    assert run_import(table, scale="mmse") == CohortDirectory(directory).load_narratives() == others
    assert [event.item for event in events if isinstance(event, Skipped)] == ["1 row(s)"]
    assert not any(b"p01" in path.read_bytes().lower() for path in directory.iterdir())


def test_import_without_fingerprint_stores_one_and_keeps_report(tmp_path):
    table, cohort = write_cohort_table(tmp_path), CohortDirectory(tmp_path / "out")
    before = run_import(table)
    cohort.import_file.unlink()
    cohort.report_file.write_text("{}")
    assert run_import(table) == before
    assert cohort.import_file.exists()
    assert cohort.report_file.exists()


@pytest.mark.parametrize("cell", ["talks/P01.txt", "TALKS\\p01.TXT", "D:\\old\\talks\\P01.txt"])
def test_import_resolves_paths_from_another_machine(tmp_path, cell):
    (tmp_path / "talks").mkdir()
    (tmp_path / "talks" / "P01.txt").write_text("We went out.")
    table = write_cohort_table(tmp_path, build_changed_rows(0, "spoken", cell))
    assert run_import(table)[0].spoken == "We went out."


@pytest.mark.parametrize(
    "options", [{"scale": "mmse"}, {"scale": "custom", "worst": 40, "best": 0}]
)
def test_reimport_without_scale_keeps_stored_scale_and_model(tmp_path, options):
    table, cohort = write_cohort_table(tmp_path), CohortDirectory(tmp_path / "out")
    run_import(table, **options)
    design = cohort.load_design()
    cohort.model_file.write_text("{}")
    run_import(table)
    assert main(["cognition", "import", str(table), f"--out={cohort.directory}"]) == 0
    assert cohort.load_design() == design
    assert cohort.model_file.exists()


def test_reimport_of_recordings_keeps_stored_language(recordings_table):
    before = run_import(recordings_table, recogniser="one", language="ja")
    assert run_import(recordings_table) == before


def test_reimport_keeps_chosen_score_column(tmp_path):
    rows = [[*row, row[1] - 1] for row in build_cohort_rows()]
    table = write_cohort_table(tmp_path, rows, (*COLUMNS, "retest"))
    before = run_import(table, score_column="retest")
    assert run_import(table) == before
    assert run_import(table, score_column="score")[0].score == 30
