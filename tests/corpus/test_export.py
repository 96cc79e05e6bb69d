"""Each format is read back with the library that its users use."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from locum.cli import main
from locum.corpus.dialogues import read_dialogue
from locum.corpus.export.pipeline import ExportOptions, export_corpus
from locum.corpus.export.recordings import build_recording
from locum.corpus.export.staging import stage_export
from locum.corpus.folder import save_visit
from locum.errors import InputError, LocumError
from locum.records.room import Audio, SoundEvent
from locum.records.turn import Word
from locum.running.events import Skipped, finish
from locum.storage.audio_io import write_audio
from support.visits import build_visit

SPOKEN = ["take five milligrams daily", "mm-hm", "is that safe"]
SPANS = [(1.0, 3.0), (1.5, 2.0), (4.0, 5.5)]
RAMP = np.linspace(0, 0.6, 6 * 16000, endpoint=False, dtype=np.float32)
"""Each sample is a tenth of its time, so a cut shows where it was taken from."""


def build_timing(start, *words):
    timed_words = [
        Word(word=word, written=written or None, start=start + n / 2, end=start + (n + 1) / 2)
        for n, (word, _, written) in enumerate(word.partition("=") for word in words)
    ]
    return {"start": start, "end": timed_words[-1].end, "words": timed_words}


def add_visit(corpus, name, **fields):
    dose = build_timing(1, "take", "five=5 mg", "milligrams=5 mg", "daily")
    lines = [
        ("doctor", "Take 5 mg, *coughs* daily.", dose),
        ("patient", "Mm-hm.", build_timing(1.5, "mm-hm")),
        ("patient", "<UNIN/>", {"start": 3.5, "end": 3.5, "words": ()}),
        ("patient", "Is that <UNSURE>safe</UNSURE>?", build_timing(4, "is", "that", "safe")),
    ]
    events = [SoundEvent(label="door", start=0, end=2), SoundEvent(label="cough", start=1, end=3)]
    audio = Audio(file="audio.flac", sample_rate=16000, duration=6)
    save_visit(build_visit(lines, id=name, events=events, audio=audio, **fields), corpus / name)
    write_audio(corpus / name / "audio.flac", RAMP)


@pytest.fixture
def corpus(tmp_path):
    add_visit(tmp_path / "corpus", "a")
    add_visit(tmp_path / "corpus", "b", split="dev")
    return tmp_path / "corpus"


@pytest.fixture
def run_export(corpus):
    def export_as(name, **options):
        output_directory = corpus.parent / "out 1 音声"
        finish(export_corpus(corpus, output_directory, ExportOptions(format=name, **options)))
        return output_directory / "train"

    return export_as


@pytest.mark.parametrize("cuts", [False, True])
def test_lhotse_export_validates_against_audio(run_export, cuts):
    import lhotse

    directory = run_export("lhotse", cuts=cuts, max_overlap=1)
    recordings, supervisions, cut_set = (
        lhotse.load_manifest(directory / f"{name}.jsonl")
        for name in ("recordings", "supervisions", "cuts")
    )
    lhotse.validate_recordings_and_supervisions(recordings, supervisions, read_data=True)
    lhotse.validate(cut_set, read_data=True)
    assert [supervision.text for supervision in supervisions] == SPOKEN
    last = list(cut_set)[-1]
    word = last.supervisions[-1].alignment["word"][1]
    assert word.symbol == "that"
    assert last.load_audio()[0, round(word.start * 16000)] == pytest.approx(0.45, abs=1e-4)


@pytest.mark.parametrize("cuts", [False, True])
def test_kaldi_export_is_sorted_and_loads_in_kaldiio_and_lhotse(run_export, cuts):
    import kaldiio
    from lhotse.kaldi import load_kaldi_data_dir

    directory = run_export("kaldi", cuts=cuts, max_overlap=1)
    _, supervisions, _ = load_kaldi_data_dir(directory, 16000)
    assert [(supervision.text, supervision.gender) for supervision in supervisions] == list(
        zip(SPOKEN, "fmm", strict=True)
    )
    segments = kaldiio.load_scp(str(directory / "wav.scp"), segments=str(directory / "segments"))
    assert [segments[key][1][0] / 3276.8 for key in segments] == pytest.approx(
        [1, 1.5, 4], abs=0.01
    )
    assert (directory / "spk2utt").read_text() == (
        "a-doctor a-doctor-0000-0\na-patient a-patient-0001-0 a-patient-0003-0\n"
    )
    assert (directory / "spk2gender").read_text() == "a-doctor f\na-patient m\n"


@pytest.mark.parametrize(("cuts", "count"), [(False, 1), (True, 2)])
def test_audiofolder_export_loads_with_splits(run_export, tmp_path, monkeypatch, cuts, count):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)  # or it reports each load
    # datasets imports torchcodec even to store a path, and that would need another torch.
    monkeypatch.setattr(datasets.Audio, "encode_example", lambda _, p: {"bytes": None, "path": p})
    output_directory = run_export("audiofolder", cuts=cuts).parent
    loaded = datasets.load_dataset(
        "audiofolder", data_dir=str(output_directory), cache_dir=tmp_path
    )
    assert set(loaded) == {"train", "validation"}
    rows = loaded["validation"].data.to_pylist()
    assert [row["visit"] for row in rows] == ["b"] * count
    assert soundfile.info(rows[0]["audio"]["path"]).duration == rows[0]["duration"]


def test_nemo_cuts_exclude_overlapped_utterances(run_export):
    directory = run_export("nemo", cuts=True, text="written")
    rows = [json.loads(line) for line in (directory / "manifest.json").read_text().splitlines()]
    assert [(row["text"], row["overlap"]) for row in rows] == [
        ("Take 5 mg, daily.", 0.25),
        ("Is that safe?", 0),
    ]
    with soundfile.SoundFile(rows[1]["audio_filepath"]) as file:
        assert (file.frames / 16000, rows[1]["duration"]) == (1.9, 1.9)
        assert "Synthetic" in file.comment
    assert (
        json.loads((directory.parent / "export.json").read_text())["overlapped_cuts_left_out"] == 2
    )


@pytest.mark.parametrize("name", ["rttm", "stm"])
def test_rttm_and_stm_load_in_pyannote(run_export, corpus, name):
    from pyannote.database import util

    path = run_export(name, audio="none") / f"a.{name}"
    expected = list(zip(SPANS, ["doctor", "patient", "patient"], strict=True))
    stored = util.load_rttm(corpus / "a" / "speakers.rttm")
    for parsed in (getattr(util, f"load_{name}")(path), stored):
        assert [
            (tuple(span), speaker) for span, _, speaker in parsed["a"].itertracks(True)
        ] == expected


def test_ctm_word_times_load_in_lhotse(run_export):
    from lhotse import SupervisionSegment, SupervisionSet

    last_turn = SupervisionSet.from_segments([SupervisionSegment("s", "a", 3.9, 2, channel=1)])
    (parsed,) = last_turn.with_alignment_from_ctm(run_export("ctm") / "a.ctm")
    assert [(word.symbol, word.start, word.end) for word in parsed.alignment["word"]] == [
        ("is", 4, 4.5),
        ("that", 4.5, 5),
        ("safe", 5, 5.5),
    ]


def test_webvtt_cues_name_speakers(run_export):
    import webvtt

    cues = webvtt.read(str(run_export("webvtt") / "a.vtt"))
    assert [cue.text for cue in cues] == SPOKEN
    assert (cues[2].voice, cues[2].start, cues[2].end) == (
        "Patient",
        "00:00:04.000",
        "00:00:05.500",
    )


def test_textgrid_loads_in_praat_praatio_and_locum(run_export):
    import parselmouth
    from praatio import textgrid

    path = run_export("textgrid") / "a.TextGrid"
    grid = textgrid.openTextgrid(str(path), False, "error")
    assert tuple(grid.getTier("doctor words").entries[1]) == (1.5, 2, "five")
    assert tuple(grid.getTier("sounds 2").entries[0]) == (1, 3, "cough")
    assert parselmouth.praat.call(parselmouth.read(str(path)), "Get number of tiers") == 6
    assert [line.text for line in read_dialogue([path])] == SPOKEN


def test_build_recording_splits_long_turn_at_longest_pause():
    words = build_timing(0, *["a"] * 40)["words"] + build_timing(21, *["b"] * 50)["words"]
    visit = build_visit([("doctor", "", {"words": words})])
    parts = build_recording(visit, 50 * 16000, "spoken").utterances
    assert [(part.start, part.end) for part in parts] == [(0, 20), (21, 46)]


def test_export_rejects_non_empty_directory(corpus, tmp_path, capsys):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "thesis.txt").write_text("mine")
    assert main(["export", str(corpus), "--format", "ctm", "--out", str(tmp_path / "mine")]) == 2
    assert "is not empty" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["thesis.txt"]


def test_export_accepts_empty_directory(corpus, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    assert main(["export", str(corpus), "--format", "kaldi", "--out", ".", "--split", "dev"]) == 0
    assert sorted(path.name for path in (tmp_path / "empty").iterdir()) == ["dev", "export.json"]


def test_failed_export_leaves_no_files(corpus, run_export):
    write_audio(corpus / "b" / "audio.flac", RAMP[:16000])
    with pytest.raises(InputError, match=r"lasts 1\.0 s, but its labels are for 6\.0 s"):
        run_export("lhotse")
    assert list(corpus.parent.iterdir()) == [corpus]


def test_export_skips_visit_without_audio_and_lists_patients(corpus, tmp_path):
    save_visit(build_visit([("doctor", "Hello.")], id="c"), corpus / "c")
    add_visit(corpus, "d", origin="patient-derived", patients=["p7"])
    events = []
    job = export_corpus(corpus, tmp_path / "o", ExportOptions(format="stm"), confirmed=True)
    summary = finish(job, events.append)
    assert (summary.visits, summary.patients) == (3, ("p7",))
    assert Skipped("c", "it has no audio yet.") in events


def read_contents(directory):
    return {p.relative_to(directory): p.is_file() and p.read_bytes() for p in directory.rglob("*")}


def export_labels(corpus, output_directory):
    finish(
        export_corpus(
            corpus, output_directory, ExportOptions(format="stm", audio="none"), confirmed=True
        )
    )
    return output_directory


@pytest.fixture(params=[{}, {"origin": "patient-derived", "patients": ["p7"]}])
def killed_exports(request, corpus, tmp_path, monkeypatch):
    """Copies of an export directory, as a kill would leave it after each of the final steps.

    The process ID in its names is in use, as it may be after a restart.
    """
    add_visit(corpus, "c", **request.param)
    copies = []

    def copy_after(step):
        def run_step(*args):
            step(*args)
            copies.append(
                shutil.copytree(tmp_path / "complete", tmp_path / f"killed-{len(copies)}")
            )

        return run_step

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", copy_after(Path.rename))
        patch.setattr(Path, "rmdir", copy_after(Path.rmdir))
        export_labels(corpus, tmp_path / "complete")
    assert len(copies) >= 4
    return copies


def test_export_recovers_from_kill_during_renames(killed_exports, corpus):
    complete = corpus.parent / "complete"
    for output_directory in killed_exports:
        assert read_contents(export_labels(corpus, output_directory)) == read_contents(complete)
    with pytest.raises(InputError, match="is not empty"):
        export_labels(corpus, complete)


@pytest.mark.parametrize("name", ["mine.txt", "train/mine.txt", "export.json"])
def test_export_preserves_user_file_in_killed_export(killed_exports, corpus, name):
    for output_directory in killed_exports:
        (output_directory / name).parent.mkdir(exist_ok=True)
        (output_directory / name).write_text("mine")
        before = read_contents(output_directory)
        with pytest.raises(InputError, match="is not empty"):
            export_labels(corpus, output_directory)
        assert read_contents(output_directory) == before


def test_export_rolls_back_interrupt_during_renames(corpus, monkeypatch):
    rename = Path.rename

    def rename_then_interrupt(path, target):
        rename(path, target)
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", rename_then_interrupt)
    with pytest.raises(KeyboardInterrupt):
        export_labels(corpus, corpus.parent / "out")
    assert list(corpus.parent.iterdir()) == [corpus]


def test_export_rejects_directory_of_running_export(corpus, tmp_path):
    with stage_export(tmp_path / "out") as staging:
        (staging / "first.txt").touch()
        with pytest.raises(LocumError, match="Another run is writing"):
            export_labels(corpus, tmp_path / "out")
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["first.txt"]
