"""What Locum 0.3.0 stored opens whole, resumes without redoing work, and can be erased."""

import json
import shutil
from pathlib import Path

import pytest

from locum.cli import main
from locum.corpus.folder import load_visit
from locum_models import store
from support.records import contains_all

VISIT = Path("corpus/visit-000000")
DIALOGUE = Path("dialogues/dialogue-1a9b31d48c")
RESUME_CORPUS = "visits --count 1 --minutes 1 --seed 5 --opus-kbps 16 --out corpus"
RESUME_STUDY = (
    "elderly run input/speech.csv --out study --model whisper-tiny --consent --voices 1 "
    "--steps 1 --batch 1 --condition full --no-check"
)
RESUME_COHORT = "cognition run input/scores.csv --scale mmse --out cohort"


def run_command(command_line):
    assert main(command_line.split()) == 0


def take_snapshot(*patterns):
    """The content and modification time of each file that matches one of `patterns`."""
    snapshot = {}
    for pattern in patterns:
        paths = [path for path in Path().glob(pattern) if path.is_file()]
        assert paths, pattern
        snapshot |= {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}
    return snapshot


def read_json_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def read_patient_ids(path):
    return {patient_id for record in read_json_lines(path) for patient_id in record["patients"]}


def find_files_containing(text, directory):
    paths = (path for path in Path(directory).rglob("*") if path.is_file())
    return [path for path in paths if path.suffix != ".flac" and text.encode() in path.read_bytes()]


@pytest.fixture
def study(clinic):
    shutil.copytree(store.locate_model("whisper-tiny"), "study/models/untouched/whisper")


@pytest.mark.parametrize("directory", [VISIT, DIALOGUE])
def test_visit_loads_with_every_stored_value(clinic, directory):
    stored = json.loads((directory / "visit.json").read_bytes())
    assert contains_all(load_visit(directory).model_dump(mode="json"), stored)


def test_finished_corpus_resumes_without_writing(clinic):
    before = take_snapshot(f"{VISIT}/**/[!.]*")
    run_command(RESUME_CORPUS)
    assert take_snapshot(f"{VISIT}/**/[!.]*") == before


def test_deleted_audio_is_rendered_from_the_stored_clips(clinic):
    clips, turns = take_snapshot(f"{VISIT}/clips/*"), load_visit(VISIT).turns
    (VISIT / "audio.opus").unlink()
    run_command(RESUME_CORPUS)
    assert (VISIT / "audio.opus").is_file()
    assert take_snapshot(f"{VISIT}/clips/*") == clips
    assert load_visit(VISIT).turns == turns


def test_verified_visit_is_not_transcribed_again(clinic):
    before = take_snapshot(f"{DIALOGUE}/**/[!.]*")
    run_command("hear dialogues")
    assert take_snapshot(f"{DIALOGUE}/**/[!.]*") == before


def test_dialogue_exports_to_the_same_manifest(clinic):
    run_command("export dialogues --format nemo --out second --yes")
    (expected,), (actual,) = (
        read_json_lines(f"{d}/train/manifest.json") for d in ("export", "second")
    )
    for entry in (expected, actual):
        entry.update({key: Path(entry[key]).name for key in entry if key.endswith("_filepath")})
    assert actual == expected


def test_erasure_removes_the_dialogue_and_its_export(clinic):
    corpus = take_snapshot("corpus/**/*")
    run_command("forget D01")
    assert not DIALOGUE.exists()
    assert not list(Path("export").rglob("*"))
    assert take_snapshot("corpus/**/*") == corpus


def test_study_resumes_without_redoing_work(study):
    patterns = "study/[ruv]*.jsonl", "study/audio/*/*", "study/models/**/*", "study/results/*/*"
    synthetic_clips = read_json_lines("study/synthetic-rewrites.jsonl")
    before, report = take_snapshot(*patterns), json.loads(Path("study/report.json").read_bytes())
    run_command(RESUME_STUDY)
    assert take_snapshot(*patterns) == before
    assert contains_all(read_json_lines("study/synthetic-rewrites.jsonl"), synthetic_clips)
    assert contains_all(json.loads(Path("study/report.json").read_bytes()), report)


def test_study_keeps_its_erased_speaker_out(study):
    run_command("elderly import input/speech.csv --out study")
    assert read_patient_ids("study/utterances.jsonl") == {"E01", "E02", "E03", "E04"}


def test_erasure_removes_a_speaker_from_the_study(study):
    assert find_files_containing("brother sold his boat", "study")
    run_command("forget E01")
    assert read_patient_ids("study/utterances.jsonl") == {"E02", "E03", "E04"}
    assert not find_files_containing("brother sold his boat", "study")
    assert not find_files_containing("E01", "study")
    assert len(list(Path("study/audio/real").iterdir())) == 3


def test_cohort_resumes_without_its_erased_patient(clinic):
    before = take_snapshot("cohort/*.jsonl")
    expected = json.loads(Path("cohort/report.json").read_bytes())["conditions"]
    run_command(RESUME_COHORT)
    assert take_snapshot("cohort/*.jsonl") == before
    assert "C03" not in read_patient_ids("cohort/narratives.jsonl")
    for name, actual in json.loads(Path("cohort/report.json").read_bytes())["conditions"].items():
        assert actual["rmse"] == pytest.approx(expected[name]["rmse"], rel=0.05)


def test_cohort_predicts_with_its_stored_model(clinic):
    model = take_snapshot("cohort/model.json")
    Path("new.csv").write_text("id,spoken\nC20,We went to the lake with my sister.\n")
    run_command("cognition predict cohort new.csv")
    assert "C20" in Path("cohort/predictions.csv").read_text(encoding="utf-8")
    assert take_snapshot("cohort/model.json") == model


def test_erasure_removes_a_patient_from_the_cohort(clinic):
    assert find_files_containing("C01", "cohort")
    run_command("forget C01")
    assert not find_files_containing("C01", "cohort")
    assert not Path("cohort/model.json").exists()
    assert len(read_patient_ids("cohort/narratives.jsonl")) == 9


def test_unreadable_predictions_do_not_block_erasure(clinic, capsys):
    Path("cohort/predictions.csv").write_text("no header\nC20,24\n")
    assert main(["forget", "C20"]) == 1
    assert "predictions.csv" in capsys.readouterr().out
    run_command("forget C01")
    assert not find_files_containing("C01", "cohort")


def test_registry_lists_every_directory_with_patient_data(clinic, capsys):
    run_command("forget --list")
    listing = capsys.readouterr().out
    for name in ("dialogues", "export", "study", "cohort"):
        assert str(clinic / name) in listing
    assert "corpus" not in listing


def test_consent_is_listed_and_can_be_withdrawn(study, capsys):
    (patient_id,) = read_patient_ids("study/voices.jsonl")
    run_command("consent list")
    assert f"{patient_id}: recorded by clinic" in capsys.readouterr().out
    run_command(f"consent withdraw {patient_id}")
    assert not read_patient_ids("study/voices.jsonl")
    assert patient_id in read_patient_ids("study/utterances.jsonl")


def test_audit_log_keeps_its_earlier_entries(clinic):
    before = read_json_lines("state/activity.jsonl")
    run_command("forget C01")
    *earlier, latest = read_json_lines("state/activity.jsonl")
    assert earlier == before
    assert latest.keys() == before[-1].keys()
    assert latest["action"] == "forget"
