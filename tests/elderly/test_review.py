import csv

import pytest

from locum.elderly import erasure
from locum.elderly.directory import Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.review import apply_decisions, correct_texts
from locum.elderly.review_tables import ReviewResult, review_drafts, review_paraphrases
from locum.elderly.settings import ImportOptions
from locum.errors import InputError
from locum.privacy.erasure import erase_patient
from locum.records.utterance import Paraphrase
from locum.running.events import finish
from locum.storage.tables import read_table
from locum_models import tuned
from support.clinic import (
    add_splits,
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    write_manifest,
)


@pytest.fixture
def study(tmp_path):
    """P0 is in test and P1 in dev. P2 and P3 each have two paraphrases with synthetic clips."""
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    rows.append({"path": "lost-P2.wav", "text": "Gone.", "speaker": "P2", "split": "train"})
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    paraphrases, clips = [], []
    for n, real in enumerate(study.load_split("train")):
        text = f"Rewrite {n} of: {real.text[4:]}"
        paraphrases.append(
            Paraphrase(
                id=f"r{n}", source=real.id, original=real.text, topic="", text=text,
                patients=real.patients,
            )
        )  # fmt: skip
        audio = study.prepare_audio_path(f"s{n}", "rewrites")
        save_audio(study.directory / audio, make_modulated_noise(n))
        clips.append(real.replace(id=f"s{n}", audio=audio, text=text, source=f"r{n}"))
    study.save_paraphrases(paraphrases)
    study.save_synthetic("rewrites", clips)
    return study


def edit_table(table, *changes):
    """Apply one of `changes` per row, and save with semicolons as European spreadsheets do."""
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, change in zip(rows, changes, strict=False):
        row.update(change)
    return write_manifest(table.parent, rows, table.name, ";")


def get_synthetic_ids(study):
    on_disk = {path.stem for path in (study.directory / "audio" / "rewrites").iterdir()}
    assert on_disk == {clip.id for clip in study.load_synthetic("rewrites")}
    return on_disk


def test_draft_table_corrects_confirms_and_removes_clips(study):
    before = study.load_utterances()
    study.save_utterances(item.replace(draft=n < 4) for n, item in enumerate(before))
    assert review_drafts(study.directory) == ReviewResult(
        changed_count=0, stale_count=0, row_count=4
    )

    edit_table(study.drafts_table, {"text": "=五時に, 起きます。"}, {"keep": "Yes"}, {"keep": "no"})

    assert review_drafts(study.directory) == ReviewResult(
        changed_count=3, stale_count=0, row_count=1
    )
    assert [item.text for item in study.load_split("test")] == [
        "=五時に, 起きます。",
        before[1].text,
    ]
    assert not (study.directory / before[2].audio).exists()
    with pytest.raises(InputError, match="no dev speech with checked text"):
        study.load_split("dev")


def test_reimport_keeps_table_corrections_and_drops_removed_speaker(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    study.save_utterances(item.replace(draft=True) for item in study.load_utterances())
    review_drafts(study.directory)
    edit_table(study.drafts_table, {"text": "As it was really said."})

    import_study(
        write_manifest(tmp_path, [row for row in rows if row["speaker"] != "P3"]), study.directory
    )

    assert study.load_utterances()[0].text == "As it was really said."
    assert not study.drafts_table.exists()


def test_edited_or_rejected_paraphrase_loses_synthetic_clip(study):
    review_paraphrases(study.directory)
    edit_table(study.paraphrases_table, {"text": "My own words."}, {"keep": "no"})

    assert review_paraphrases(study.directory).changed_count == 2

    first, second, *_ = study.load_paraphrases()
    assert (first.text, first.edited, second.rejected) == ("My own words.", True, "reviewer")
    assert [item.id for item in study.load_synthesis_texts("rewrites")] == ["r0", "r2", "r3"]
    assert get_synthetic_ids(study) == {"s2", "s3"}


def test_stale_table_does_not_undo_newer_decision(study):
    review_paraphrases(study.directory)
    apply_decisions(study.directory, {"r0": ("", False)})

    assert review_paraphrases(study.directory) == ReviewResult(
        changed_count=0, stale_count=1, row_count=4
    )
    assert study.load_paraphrases()[0].rejected == "reviewer"


@pytest.mark.parametrize("bad", [{"keep": "perhaps"}, {"text": "..."}])
def test_invalid_row_is_reported_and_nothing_changes(study, bad):
    review_paraphrases(study.directory)
    before = study.load_paraphrases()
    edit_table(study.paraphrases_table, {"keep": "no"}, bad)

    with pytest.raises(InputError, match="row 3"):
        review_paraphrases(study.directory)
    assert study.load_paraphrases() == before


def test_corrected_text_invalidates_derived_and_overlapping_clips(study):
    training, held_out = study.load_split("train")[0], study.load_split("test")[0]

    correct_texts(
        study.directory,
        {training.id: "Other words.", held_out.id: study.load_paraphrases()[3].text},
    )

    assert [item.id for item in study.load_synthesis_texts("rewrites")] == ["r1", "r2"]
    assert get_synthetic_ids(study) == {"s1", "s2"}


def test_erase_patient_removes_their_data_and_keeps_others(study, tmp_path, monkeypatch):
    monkeypatch.setattr(tuned, "get_home_directory", lambda: tmp_path / "home")
    review_paraphrases(study.directory)
    (study.models_directory / "full").mkdir(parents=True)
    tuned.register_model(study.models_directory / "full", "whisper-tiny", "en")
    study.report_file.write_text('{"speaker": "P2"}')
    others = [item for item in study.load_utterances() if item.speaker != "P2"]

    assert erasure.erase_patient(study.directory, "P2") == 2 + 2 + 2 + 1 + 2

    texts = [path.read_bytes() for path in study.directory.glob("*.*")]
    assert not any(b"P2" in text or b"letter" in text for text in texts)
    assert study.load_utterances() == others
    assert len(study.list_audio_files()) == len(others) + len(get_synthetic_ids(study)) == 8
    assert (study.models_directory.exists(), tuned.list_models()) == (False, [])
    import_study(tmp_path / "manifest.csv", study.directory)
    assert erasure.list_patients(study.directory) == ["P0", "P1", "P3"]


def test_erase_unknown_patient_keeps_models(study):
    study.models_directory.mkdir()

    assert erasure.erase_patient(study.directory, "P9") == 0
    assert study.models_directory.exists()


def test_erase_patient_removes_audio_of_cancelled_import(tmp_path):
    job = import_speech(
        write_manifest(tmp_path, make_clinic_rows(tmp_path)), tmp_path / "out", ImportOptions()
    )
    next(job), next(job), job.close()
    assert Study(tmp_path / "out").list_audio_files()
    assert "P0" in erasure.list_patients(tmp_path / "out")

    erasure.erase_patient(tmp_path / "out", "P0")

    assert not Study(tmp_path / "out").list_audio_files()


@pytest.fixture
def edited_study(study):
    """Both review tables exist, with pending edits for P3. Only P2's texts contain "letter"."""
    study.save_problems([])
    study.save_utterances(item.replace(draft=True) for item in study.load_utterances())
    review_drafts(study.directory), review_paraphrases(study.directory)
    changes = {"text": "=My pass, ID, and keys.", "remark": "Ask again"}
    edit_table(study.drafts_table, *[{}] * 6, changes)
    edit_table(study.paraphrases_table, {}, {}, changes, {"keep": "no"})
    return study


def remove_speaker_clips(study, speaker):
    correct_texts(
        study.directory,
        {clip.id: None for clip in study.load_utterances() if clip.speaker == speaker},
    )


def find_files_containing(study, word):
    files = study.directory.glob("*.*")
    return sorted(path.name for path in files if word.encode() in path.read_bytes())


@pytest.mark.parametrize(
    "remove", [remove_speaker_clips, lambda s, name: finish(erase_patient(name))]
)
def test_removing_speaker_keeps_pending_edits_of_others(edited_study, remove):
    remove(edited_study, "P2")

    assert find_files_containing(edited_study, "letter") == []
    rows = read_table(edited_study.paraphrases_table, ("text", "keep", "remark"))
    assert [tuple(row.values.values()) for row in rows] == [
        ("=My pass, ID, and keys.", "yes", "Ask again"),
        ("Rewrite 3 of: window is green.", "no", ""),
    ]
    assert review_paraphrases(edited_study.directory) == ReviewResult(
        changed_count=2, stale_count=0, row_count=2
    )
    assert review_drafts(edited_study.directory) == ReviewResult(
        changed_count=1, stale_count=0, row_count=5
    )
    assert edited_study.load_utterances()[4].text == "=My pass, ID, and keys."


def test_speaker_removed_in_draft_table_leaves_paraphrase_table(edited_study):
    review_drafts(edited_study.directory)
    edit_table(edited_study.drafts_table, *[{}] * 4, *[{"keep": "no"}] * 2)

    review_drafts(edited_study.directory)

    assert find_files_containing(edited_study, "letter") == []
    rows = read_table(edited_study.paraphrases_table, ("keep", "remark"))
    assert [(row["keep"], row["remark"]) for row in rows] == [("yes", "Ask again"), ("no", "")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_erase_patient_without_clips_cleans_models_and_stale_table(edited_study, encoding):
    stale_content = edited_study.drafts_table.read_text(encoding="utf-8")
    edited_study.paraphrases_table.write_text(
        edited_study.paraphrases_table.read_text("utf-8"), encoding
    )
    (edited_study.models_directory / "full").mkdir(parents=True)
    edited_study.report_file.write_text('{"said": "The letter is red."}')
    remove_speaker_clips(edited_study, "P2")
    edited_study.drafts_table.write_text(stale_content, encoding="utf-8")
    assert "P2" in erasure.list_patients(edited_study.directory)

    assert erasure.erase_patient(edited_study.directory, "P2") == 3

    assert (
        find_files_containing(edited_study, "letter")
        == find_files_containing(edited_study, "P2")
        == []
    )
    assert not edited_study.models_directory.exists()
    assert len(read_table(edited_study.drafts_table, ("id", "text"))) == 6
    assert "letter" not in edited_study.paraphrases_table.read_text(encoding)
    assert "Ask again" in edited_study.paraphrases_table.read_text(encoding)
