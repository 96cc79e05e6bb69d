"""The bench from end to end, with the real judge and the smallest real models."""

import json

import numpy as np
import pytest

from locum.cli import main
from locum.corpus.folder import save_visit
from locum.errors import InputError
from locum.records.case import Case, PlantedFact
from locum.records.room import Audio
from locum.records.turn import Word
from locum.running.events import Skipped, finish
from locum.scribe_bench import baseline, scoring
from locum.scribe_bench.submissions import read_submission
from locum.storage.audio_io import write_audio
from support.visits import build_visit

LINES = [
    ("doctor", "Do you have a fever?", {"words": [Word(word="do", start=0, end=0.5)]}),
    ("patient", "No, I have no fever."),
    ("patient", "I take lisinopril 10 mg daily."),
]
TRANSCRIPT = " ".join(line[1] for line in LINES)
FACTS = [
    PlantedFact(text="Denies fever", negated=True, turn=1, kind="symptom", say="No fever."),
    PlantedFact(text="Takes lisinopril 10 mg daily", turn=2, kind="medicine", say="Lisinopril."),
    PlantedFact(text="Smokes", kind="social", say="I smoke."),
]
CORRECT_NOTE = "The patient denies fever. The patient takes lisinopril 10 mg daily."
INCORRECT_NOTE = "The patient takes lisinopril 40 mg daily. The <b>chest</b> X-ray shows pneumonia."


def make_corpus(directory, count):
    case = Case(id="secret", name="Secret", complaint="", facts=FACTS)
    audio = Audio(file="audio.wav", sample_rate=16000, duration=1)
    for name in (f"visit-{n:05d}" for n in range(count)):
        save_visit(build_visit(LINES, id=name, case=case, audio=audio), directory / name)
        write_audio(directory / name / "audio.wav", np.zeros(16000, np.float32))
    return directory


def write_submission(directory, *texts):
    directory.mkdir(parents=True)
    for number, text in enumerate(texts):
        (directory / f"visit-{number:05d}.txt").write_text(text)
    return str(directory)


def test_export_contains_audio_without_ground_truth(tmp_path):
    corpus = make_corpus(tmp_path / "corpus", 2)
    assert main(["bench", "export", str(corpus), "--out", str(tmp_path / "audio")]) == 0
    files = sorted((tmp_path / "audio").iterdir())
    assert [path.name for path in files] == ["README.txt", "visit-00000.wav", "visit-00001.wav"]
    assert not any(word in path.read_bytes() for path in files for word in (b"ecret", b"fever"))


def test_score_traces_stated_facts_in_notes(tmp_path, capsys, monkeypatch):
    corpus, output = make_corpus(tmp_path / "corpus", 2), tmp_path / "report"
    scribes = [
        write_submission(tmp_path / "good", CORRECT_NOTE, CORRECT_NOTE),
        "Bad=" + write_submission(tmp_path / "b", INCORRECT_NOTE),
    ]
    command = ["bench", "score", str(corpus), *scribes, "--out", str(output)]
    assert main(command) == 0
    report = json.loads((output / "report.json").read_text())
    good, bad = (
        [[fact["fate"] for fact in visit["facts"]] for visit in scribe["visits"]]
        for scribe in report["scribes"]
    )
    assert good == [["kept", "kept"]] * 2
    assert bad == [["lost", "changed"], ["lost", "lost"]]
    (invented,) = report["scribes"][1]["visits"][0]["invented"]
    assert "pneumonia" in invented
    assert report["scribes"][1]["missing"] == ["visit-00001"]
    assert "no detectable difference. A verdict needs at least 6" in capsys.readouterr().out
    page = (output / "report.html").read_text(encoding="utf-8")
    assert "<b>" not in page
    assert f"{report['judge_accuracy']['measures'][0]['value']:.0%}" in page

    monkeypatch.setattr(scoring.Judge, "label_claims", None)  # a second run has nothing to judge
    assert main(command) == 0
    assert json.loads((output / "report.json").read_text()) == report


def test_score_counts_missing_transcripts_as_lost(tmp_path):
    corpus, substituted = make_corpus(tmp_path / "corpus", 8), TRANSCRIPT.replace("10", "40")
    directories = [
        write_submission(tmp_path / "exact", *[TRANSCRIPT] * 8),
        write_submission(tmp_path / "deaf", *[substituted] * 8),
        write_submission(tmp_path / "shy", TRANSCRIPT, " \n"),
    ]
    report = finish(scoring.score_scribes(corpus, tmp_path / "out", transcripts=directories))
    assert [scribe.rates["not_kept"].value for scribe in report.scribes] == [0, 1 / 2, 7 / 8]
    exact_inaccurate, exact_incomplete, inaccurate_incomplete = (
        pair.differences for pair in report.comparisons
    )
    assert exact_inaccurate["changed"].verdict == exact_incomplete["not_kept"].verdict == "lower"
    assert inaccurate_incomplete["changed"].verdict == "no detectable difference"
    groups = {(g.by, g.value): g.rates["changed"].value for g in report.scribes[1].groups}
    assert (groups["kind of fact", "medicine"], groups["kind of fact", "symptom"]) == (1, 0)
    assert groups["patient's age", "40 to 64"] == 0.5


@pytest.mark.parametrize(
    "name", ["Visit_1.TXT", "visit-00001.wav.txt", "SOAP visit-00001 (2).md", "visit-00001/note.md"]
)
def test_read_submission_matches_renamed_file(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"\xef\xbb\xbfNo fever.\r\n")
    (tmp_path / "visit-00012.txt").write_text("Another corpus.")
    submission = read_submission("a", "notes", tmp_path, ["visit-00001", "visit-00010"])
    assert (submission.texts, submission.unmatched) == (
        {"visit-00001": "No fever."},
        ("visit-00012.txt",),
    )


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["visit-1.txt", "visit-1.md"], "are both for visit-1"),
        (["visit-1.html"], "save it as a .txt file"),
        (["notes.txt"], "is named after a visit"),
    ],
)
def test_read_submission_rejects_ambiguous_directory(tmp_path, names, message):
    for name in names:
        (tmp_path / name).write_text("No fever.")
    with pytest.raises(InputError, match=message):
        read_submission("a", "notes", tmp_path, ["visit-1"])


def test_baseline_transcribes_writes_and_resumes(tmp_path):
    from locum.speech.casting import cast_speakers
    from locum.speech.voicing import speak_text

    (tmp_path / "audio").mkdir()
    (doctor,) = cast_speakers(build_visit(LINES[:1]).speakers, 1)
    clip = speak_text("Good morning. Do you have a fever?", doctor.voice, 1)
    for name, samples in {
        "a": clip.samples,
        "long": 0 * clip.samples,
        "quiet": 0 * clip.samples,
    }.items():
        write_audio(tmp_path / "audio" / f"{name}.wav", samples)
    output = tmp_path / "baseline"
    job = baseline.run_baseline(tmp_path / "audio", output)
    next(event for event in job if event.done == 2)
    job.close()
    (output / "transcripts" / "long.txt").write_text("cough " * 40_000)

    events = []
    assert finish(baseline.run_baseline(tmp_path / "audio", output), events.append).notes == 2
    assert "fever" in (output / "transcripts" / "a.txt").read_text().lower()
    assert len((output / "notes" / "a.txt").read_text().split()) > 3
    assert (output / "notes" / "quiet.txt").read_text() == "\n"
    (skipped,) = (event for event in events if isinstance(event, Skipped))
    assert (skipped.item, "do not fit" in skipped.reason) == ("long", True)

    write_audio(tmp_path / "audio" / "a.wav", clip.samples[:8000])
    with pytest.raises(InputError, match="other audio or models"):
        finish(baseline.run_baseline(tmp_path / "audio", output))
