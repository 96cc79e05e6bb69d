import shutil
from collections import Counter
from itertools import islice

import numpy as np
import pytest
import soundfile

from locum.asr import transcription
from locum.elderly.ingest import entry_audio
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.review import correct_texts
from locum.elderly.settings import ImportOptions
from locum.errors import InputError
from locum.privacy.erasure import erase_patient
from locum.records.utterance import Paraphrase
from locum.running.events import Skipped, finish
from locum.storage.tables import read_table
from support.clinic import (
    RATE,
    add_splits,
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    synthesize_sentence,
    write_manifest,
)


def group_by_split(study, field="speaker"):
    by_split = {"train": set(), "dev": set(), "test": set()}
    for clip in study.load_utterances():
        by_split[clip.split].add(getattr(clip, field))
    return by_split


def test_import_reports_unusable_clips_by_row(tmp_path, monkeypatch):
    monkeypatch.setattr(entry_audio, "MAX_HOURS", 40 / 3600)
    rows = make_clinic_rows(tmp_path)
    save_audio(tmp_path / "zeros.wav", np.zeros(RATE))
    save_audio(tmp_path / "hiss.wav", np.random.default_rng(0).normal(0, 0.02, RATE))
    (tmp_path / "broken.mp3").write_text("not audio")
    (tmp_path / "empty.wav").touch()
    save_audio(tmp_path / "endless.flac", make_modulated_noise(1, 45))
    save_audio(tmp_path / "wordy.wav", make_modulated_noise(2))
    names = ["gone.wav", "zeros.wav", "hiss.wav", "broken.mp3", "empty.wav"]
    names += ["endless.flac", "wordy.wav"]
    rows += [{"path": name, "text": "word " * 600, "speaker": "P1"} for name in names]
    rows.append({"path": "audio/take-0-0.wav", "text": "Whose is this?", "speaker": "Unknown"})
    events = []

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out", events.append)

    kinds = ["missing", "silent", "silent", "corrupt", "corrupt", "too long", "too long"]
    expected = [(f"row {n}", kind) for n, kind in enumerate([*kinds, "no speaker"], 10)]
    table = read_table(study.problems_table, ("row", "file", "problem"))
    assert [(row["row"], row["problem"]) for row in table] == expected
    assert table[0]["file"].endswith("gone.wav")
    assert len(study.load_utterances()) == 8
    skipped = [event for event in events if isinstance(event, Skipped)]
    assert {event.item for event in skipped} == {row for row, _ in expected}
    assert not any(name in event.reason for event in skipped for name in names)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "It’s a café, no. {}"),
        ("ja", "今日は{}回ＣＴを撮りました。"),
        ("ko", "오늘 약을 {}번 먹었어요."),
    ],
)
def test_import_detects_language_and_keeps_text(tmp_path, language, text):
    rows = [row | {"text": text.format(n)} for n, row in enumerate(make_clinic_rows(tmp_path))]
    source = write_manifest(tmp_path, rows)

    study = import_study(source, tmp_path / "out")

    assert study.load_language() == language
    assert [clip.text for clip in study.load_utterances()] == [row["text"] for row in rows]
    with pytest.raises(InputError, match=f'is written in "{language}"'):
        import_study(source, tmp_path / "other", language="ko" if language == "ja" else "ja")


def test_import_stores_16_khz_mono_under_anonymous_name(tmp_path):
    rows = make_clinic_rows(tmp_path)
    save_audio(
        tmp_path / rows[0]["path"], np.stack([make_modulated_noise(7, 3)] * 2, axis=1), rate=48_000
    )

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    with soundfile.SoundFile(study.directory / study.load_utterances()[0].audio) as file:
        assert (file.samplerate, file.channels, file.frames, file.comment) == (RATE, 1, RATE, "")
    assert not [
        path for path in study.directory.rglob("*") if "take" in path.name or "P0" in path.name
    ]


def test_age_filter_excludes_younger_and_unknown_ages(tmp_path):
    ages = {"P0": "69", "P1": "", "P2": "seventies", "P3": "84", "P4": "70"}
    rows = [row | {"age": ages[row["speaker"]]} for row in make_clinic_rows(tmp_path, 5)]

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out", min_age=70)

    assert {clip.speaker for clip in study.load_utterances()} == {"P2", "P3", "P4"}


def test_sampled_split_is_stratified_by_gender_and_ignores_row_order(tmp_path):
    rows = [
        row | {"sex": "f" if row["speaker"] < "P3" else "m"}
        for row in make_clinic_rows(tmp_path, 8, 1)
    ]

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    assert [len(clip) for clip in group_by_split(study).values()] == [5, 1, 2]
    assert group_by_split(study, "gender")["test"] == {"female", "male"}
    assert group_by_split(
        import_study(write_manifest(tmp_path, rows[::-1]), tmp_path / "again")
    ) == group_by_split(study)


def test_manifest_split_is_kept_and_dev_is_sampled_from_train(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path, 5), "Test", "Test")

    by_split = group_by_split(import_study(write_manifest(tmp_path, rows), tmp_path / "out"))

    assert by_split["test"] == {"P0", "P1"}
    assert len(by_split["dev"]) == 1
    assert by_split["train"] == {"P2", "P3", "P4"} - by_split["dev"]


def test_import_rejects_speaker_in_two_splits_under_any_spelling(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path), "test")
    rows[-1]["speaker"] = "p0 "

    with pytest.raises(InputError, match=r"in test \(row 2\) and in train \(row 9\)"):
        import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_hold_out_recordings_puts_each_speaker_in_every_split(tmp_path):
    source = write_manifest(tmp_path, make_clinic_rows(tmp_path, 2, 8))

    with pytest.raises(InputError, match="--hold-out recordings"):
        import_study(source, tmp_path / "out")
    study = import_study(source, tmp_path / "out", hold_out="recordings")

    counts = Counter((clip.speaker, clip.split) for clip in study.load_utterances())
    assert [counts[name, split] for name in ("P0", "P1") for split in group_by_split(study)] == [
        5,
        1,
        2,
    ] * 2


def test_duplicate_of_test_audio_is_excluded_from_training(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    copy = soundfile.read(tmp_path / rows[0]["path"], dtype="int16")[0]
    save_audio(tmp_path / "copy.flac", copy)
    save_audio(tmp_path / "copy.ogg", copy)
    rows.insert(0, {"path": "copy.flac", "text": "Other.", "speaker": "P3", "split": "train"})
    rows.append(rows[1] | {"path": "copy.ogg", "speaker": "P3", "split": "train"})

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    assert [(clip.row, clip.kind) for clip in study.load_problems()] == [("row 2", "duplicate")]
    assert study.load_split("test")[0].patients == ("P0", "P3")
    assert [clip.row for clip in study.load_split("train")] == ["row 7", "row 8", "row 9", "row 10"]


def test_text_overlapping_test_split_is_excluded_from_training_and_synthesis(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path, 3, 4), "test", "dev")
    for n in (0, 8, 9):
        save_audio(tmp_path / rows[n]["path"], make_modulated_noise(900 + n, 3))
    rows[0]["text"] = "The north wind and the sun were disputing which was the stronger"
    rows[8]["text"] = "and the sun were disputing which was the stronger, when a traveller came"
    rows[9]["text"] = "Well then. THE KETTLE IS GREEN!"
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    overlapping, _, unique, _ = (clip for clip in study.load_utterances() if clip.split == "train")
    study.save_paraphrases(
        Paraphrase(id=str(n), source=source.id, original="", topic="", text=text)
        for n, (source, text) in enumerate(
            [
                (overlapping, "A new sentence."),
                (unique, "The kettle is blue"),
                (unique, "Another one."),
            ]
        )
    )

    assert [clip.row for clip in study.load_synthesis_texts("voices")] == ["row 12", "row 13"]
    assert [clip.text for clip in study.load_synthesis_texts("rewrites")] == ["Another one."]


def test_repeated_import_is_skipped_and_changed_manifest_replaces_it(tmp_path):
    rows = make_clinic_rows(tmp_path / "in")
    (tmp_path / "in" / rows[0]["path"]).rename(tmp_path / "away.wav")
    study = import_study(write_manifest(tmp_path / "in", rows), tmp_path / "out")
    shutil.move(tmp_path / "in", tmp_path / "moved")
    events = []

    import_study(tmp_path / "moved", study.directory, events.append)
    assert not events

    (tmp_path / "away.wav").rename(tmp_path / "moved" / rows[0]["path"])
    import_study(write_manifest(tmp_path / "moved", rows[:-1]), study.directory)
    assert len(study.load_utterances()) == len(study.list_audio_files()) == 7
    assert not study.problems_table.exists()


def test_reimport_keeps_corrections_and_refuses_to_lose_any(tmp_path):
    rows = make_clinic_rows(tmp_path)
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    correct_texts(study.directory, {study.load_utterances()[0].id: "Put right."})

    import_study(write_manifest(tmp_path, rows[:-1]), study.directory)
    with pytest.raises(InputError, match="1 corrected transcript"):
        import_study(write_manifest(tmp_path, rows[1:]), study.directory)

    assert study.load_utterances()[0].text == "Put right."
    assert len(study.load_utterances()) == len(study.list_audio_files()) == 7


def test_reimport_rejects_new_split_after_later_steps(tmp_path):
    source = write_manifest(tmp_path, make_clinic_rows(tmp_path))
    study = import_study(source, tmp_path / "out")
    study.save_paraphrases([Paraphrase(id="r", source="s", original="", topic="", text="Hello.")])

    with pytest.raises(InputError, match="choose a new folder"):
        import_study(source, study.directory, seed=1)


def test_failed_split_deletes_imported_audio(tmp_path):
    rows = make_clinic_rows(tmp_path, 3, 1)
    (tmp_path / rows[0]["path"]).write_text("damaged")

    with pytest.raises(InputError, match="too few usable speakers"):
        import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    assert not list((tmp_path / "out").rglob("*.flac"))


def test_missing_text_is_transcribed_once_and_excluded_from_test(tmp_path, monkeypatch):
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    save_audio(tmp_path / rows[0]["path"], synthesize_sentence("The pain is worse at night."))
    rows[0]["text"] = ""
    source = write_manifest(tmp_path, rows)
    job = import_speech(source, tmp_path / "out", ImportOptions())
    next(event for event in job if (event.stage, event.done) == ("Importing", 1)), job.close()
    monkeypatch.setattr(transcription, "Recogniser", None)

    study = import_study(source, tmp_path / "out")

    draft = study.load_utterances()[0]
    assert draft.draft
    assert "worse at night" in draft.text
    assert [clip.row for clip in study.load_split("test")] == ["row 3"]


def test_speaker_id_spellings_merge_and_persist_across_imports(tmp_path):
    ids = ["007", "7", "P1", "ｐ１", "P2", "P2", "P3", "P3"]
    rows = [
        row | {"speaker": name} for row, name in zip(make_clinic_rows(tmp_path), ids, strict=True)
    ]
    for manifest_rows in (rows, rows[::-1]):
        study = import_study(write_manifest(tmp_path, manifest_rows), tmp_path / "out")
        assert {clip.patients for clip in study.load_utterances()} == {
            (name,) for name in ("007", "P1", "P2", "P3")
        }


class EchoRecognizer:
    """An ASR stub whose hypotheses are its own name and language."""

    def __init__(self, name, language):
        self.transcribe = lambda samples: f"{name} {language}"


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize(("model", "language"), [("two", "en"), ("one", "ja")])
def test_changed_recognizer_or_language_transcribes_again(
    tmp_path, monkeypatch, finished, model, language
):
    monkeypatch.setattr(transcription, "Recogniser", EchoRecognizer)
    source = write_manifest(tmp_path, [row | {"text": ""} for row in make_clinic_rows(tmp_path)])
    job = import_speech(source, tmp_path / "out", ImportOptions(draft_model="one"))
    list(islice(job, None if finished else 4)), job.close()

    study = import_study(source, tmp_path / "out", draft_model=model, language=language)
    import_study(source, study.directory, language=language)

    assert [clip.text for clip in study.load_utterances()] == [f"{model} {language}"] * 8


@pytest.mark.parametrize("deletes_rows", [False, True])
def test_import_resumes_after_erased_patient_is_deleted_from_source(tmp_path, deletes_rows):
    rows = make_clinic_rows(tmp_path)
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    study.voices_file.touch()
    finish(erase_patient("P0"))
    expected, audio_files = study.load_utterances(), sorted(study.list_audio_files())
    kept = [row for row in rows if row["speaker"] != "P0"]
    for row in rows:
        if row not in kept:
            (tmp_path / row["path"]).unlink()

    import_study(write_manifest(tmp_path, kept if deletes_rows else rows), study.directory)

    assert study.load_utterances() == expected
    save_audio(tmp_path / "new.wav", make_modulated_noise(99))
    for changed in (
        kept[1:],
        [kept[0] | {"text": "Another sentence."}, *kept[1:]],
        [*kept, kept[0] | {"path": "new.wav"}],
    ):
        with pytest.raises(InputError, match="made from other recordings"):
            import_study(write_manifest(tmp_path, changed), study.directory)
    assert study.load_utterances() == expected
    assert sorted(study.list_audio_files()) == audio_files


def test_import_samples_split_again_that_erasure_emptied(tmp_path):
    source = write_manifest(tmp_path, make_clinic_rows(tmp_path))
    study = import_study(source, tmp_path / "out")
    (erased,) = group_by_split(study)["dev"]
    finish(erase_patient(erased))

    import_study(source, study.directory)

    assert all(group_by_split(study).values())
    assert erased not in study.list_patients()
