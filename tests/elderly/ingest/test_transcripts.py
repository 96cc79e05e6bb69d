import numpy as np
import pytest

from locum.elderly.ingest.clips import ClipImporter
from locum.elderly.ingest.transcripts import find_mismatch, is_note
from support.clinic import (
    RATE,
    import_study,
    make_clinic_rows,
    save_audio,
    synthesize_sentence,
    write_manifest,
)

SENTENCE = "My knee has been worse since Sunday, and I can no longer walk to the shop or the church"


def test_find_mismatch_rejects_text_that_is_too_short_or_too_long():
    samples = synthesize_sentence(SENTENCE).astype(np.float32)

    assert find_mismatch(SENTENCE, samples, "en") is None
    assert "too short" in find_mismatch("later", samples, "en").detail
    assert "longer than anyone" in find_mismatch(SENTENCE * 5, samples, "en").detail


def test_find_mismatch_accepts_one_word_in_long_silence():
    samples = np.pad(synthesize_sentence("Yes."), 5 * RATE).astype(np.float32)

    assert find_mismatch("Yes.", samples, "en") is None


@pytest.mark.parametrize(
    ("text", "language", "is_other"),
    [
        ("膝が痛いです。", "en", True),
        ("Колено болит.", "en", True),
        ("J'ai mal au genou depuis dimanche.", "en", True),
        (SENTENCE, "ja", True),
        ("CT", "ja", False),
        ("120", "ko", False),
    ],
)
def test_find_mismatch_rejects_text_in_another_language(text, language, is_other):
    mismatch = find_mismatch(text, np.zeros(2 * RATE, np.float32), language)

    assert bool(mismatch and "study's language" in mismatch.detail) == is_other


def test_import_lists_mismatched_row_as_problem(tmp_path):
    rows = make_clinic_rows(tmp_path)
    rows[0]["text"] = "Колено болит."

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    assert [(p.row, p.kind) for p in study.load_problems()] == [("row 2", "wrong text")]
    assert len(study.load_utterances()) == len(rows) - 1


@pytest.mark.parametrize(
    ("text", "hypothesis", "expected"),
    [
        ("poor audio", "My knee has been worse since Sunday.", True),
        ("0", "My knee has been worse.", True),
        ("Ibuprofen", "I be pro fun.", False),
        ("No", "No, no, no, I do not think so.", False),
        ("120/80", "120 over 80", False),
    ],
)
def test_is_note_compares_short_text_with_asr(text, hypothesis, expected):
    samples = synthesize_sentence(SENTENCE).astype(np.float32)

    assert is_note(text, samples, lambda _: hypothesis) == expected


def test_is_note_runs_no_asr_on_one_spoken_word():
    samples = np.pad(synthesize_sentence("Yes."), 5 * RATE).astype(np.float32)

    assert not is_note("Yes.", samples, lambda _: pytest.fail("ASR was run"))


@pytest.mark.parametrize(
    ("text", "hypothesis", "expected", "problem_count"),
    [
        ("Not recorded.", "My knee has been worse since Sunday.", None, 1),
        ("None", "My knee has been worse since Sunday.", None, 0),
        ("None", "None.", "None", 0),
    ],
)
def test_import_keeps_note_as_transcript_only_if_it_is_spoken(
    tmp_path, monkeypatch, text, hypothesis, expected, problem_count
):
    monkeypatch.setattr(ClipImporter, "_transcribe_samples", lambda *_: hypothesis)
    rows = make_clinic_rows(tmp_path)
    save_audio(tmp_path / rows[0]["path"], synthesize_sentence(hypothesis))
    rows[0]["text"] = text

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out", language="en")

    (clip,) = (clip for clip in study.load_utterances() if clip.row == "row 2")
    assert (clip.text, clip.draft) == (expected or hypothesis, expected is None)
    assert len(study.load_problems()) == problem_count
