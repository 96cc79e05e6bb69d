import numpy as np
import pytest

from locum.elderly.ingest.alignment import TranscriptAligner
from locum.elderly.ingest.segmentation import iter_regions
from support.clinic import (
    RATE,
    add_splits,
    import_study,
    make_clinic_rows,
    save_audio,
    synthesize_sentence,
    write_manifest,
)

STORY = (
    "I was born in a small town by the sea.",
    "My father kept a shop near the station.",
    "We walked to school in every kind of weather.",
    "Later I worked as a nurse for thirty years.",
    "My husband and I built this house ourselves.",
    "Now I spend most mornings in the garden.",
    "On Sundays the whole family comes for dinner.",
    "I would not change a single day of it.",
)


@pytest.fixture(scope="module")
def story():
    return np.concatenate(
        [part for line in STORY for part in (synthesize_sentence(line), np.zeros(2 * RATE))]
    )


def import_long_recording(tmp_path, story, text):
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    save_audio(tmp_path / "story.wav", story)
    rows.append({"path": "story.wav", "text": text, "speaker": "P3", "split": "train"})
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")
    return study, [clip for clip in study.load_utterances() if clip.row == "row 10"]


def test_long_recording_is_segmented_between_sentences_without_losing_words(tmp_path, story):
    study, clips = import_long_recording(tmp_path, story, " ".join(STORY))

    assert " ".join(clip.text for clip in clips) == " ".join(STORY)
    for clip in clips:
        lines = [line for line in STORY if line in clip.text]
        expected = sum(len(synthesize_sentence(line)) / RATE + 2 for line in lines) - 2
        assert clip.seconds == pytest.approx(expected, abs=0.6)
    (problem,) = study.load_problems()
    assert (problem.row, problem.kind) == ("row 10", "too long")
    assert f"cut into {len(clips)} clip(s)" in problem.detail


def test_speech_missing_from_transcript_is_excluded(tmp_path, story):
    transcript_lines = [*STORY[1:3], "Nobody said this sentence about the lighthouse.", *STORY[5:7]]

    _, clips = import_long_recording(tmp_path, story, " ".join(transcript_lines))

    expected_lines = [*STORY[1:3], *STORY[5:7]]
    assert " ".join(clip.text for clip in clips) == " ".join(expected_lines)
    speech = sum(len(synthesize_sentence(line)) / RATE for line in expected_lines)
    assert sum(clip.seconds for clip in clips) < speech + 2 * (4 - len(clips)) + 2


def test_long_recording_without_text_becomes_drafts(tmp_path, story):
    _, clips = import_long_recording(tmp_path, story, "")

    assert all(clip.draft and clip.seconds < 30 for clip in clips)
    assert "in the garden" in " ".join(clip.text for clip in clips)


@pytest.mark.parametrize(
    ("language", "text", "hypothesis", "expected"),
    [
        ("en", " ".join(STORY), "my farther kept a ship near this station", STORY[1]),
        ("en", " ".join(STORY), "what time does the next train leave for the city", None),
        ("en", " ".join(STORY), f"{STORY[0]} And what about your parents? {STORY[1]}", None),
        (
            "ja",
            "私は海辺の町で生まれました。「父は駅の近くで店を開いていました。」今は毎朝庭に出ます。",
            "父は駅の近くでみせを開いていました",
            "「父は駅の近くで店を開いていました。」",
        ),
        (
            "ko",
            "바닷가에서 태어났어요. 아버지는 역 근처에서 가게를 하셨어요. 지금은 정원을 가꿔요.",
            "아버지는 역근처에서 가계를 하셨어요",
            "아버지는 역 근처에서 가게를 하셨어요.",
        ),
    ],
)
def test_aligner_finds_span_despite_errors_and_rejects_unrelated_text(
    language, text, hypothesis, expected
):
    aligner = TranscriptAligner(text, language)

    span = aligner.find_span(hypothesis, None)

    assert (span and aligner.get_text(span)) == expected


def test_speech_regions_end_at_long_pauses_or_longest_available():
    seconds = [(1, 2), (3, 5), (6, 9), (9.4, 13), (13.2, 18), (21, 22), (25, 26)]
    intervals = [(round(start * RATE), round(end * RATE)) for start, end in seconds]

    spans = [(clip.start / RATE, clip.end / RATE) for clip in iter_regions(intervals, 26 * RATE)]

    assert spans == [(0.75, 5.25), (5.75, 9.2), (9.2, 18.25), (20.75, 22.25), (24.75, 26)]
