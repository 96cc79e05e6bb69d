"""A whole study, on a miniature Whisper and on noise that contains no words."""

import json
from functools import partial
from types import SimpleNamespace

import pytest

from locum.asr.transcription import TranscriptCache
from locum.cli import main
from locum.elderly import erasure
from locum.elderly.directory import Study
from locum.elderly.evaluation import write_report
from locum.elderly.pipeline import finish_study, run_elderly
from locum.elderly.report import describe_findings
from locum.elderly.results import get_model_directory, locate_kept_model
from locum.elderly.settings import ReportOptions, Settings, TrainOptions
from locum.elderly.training import train_models
from locum.errors import InputError
from locum.running.events import finish
from locum_models import store, tuned
from locum_models.errors import ModelError
from locum_models.progress import Progress
from support.clinic import add_splits, import_study, make_clinic_rows, write_manifest


@pytest.fixture(autouse=True)
def isolate_tuned_models(tmp_path, monkeypatch):
    monkeypatch.setattr(tuned, "get_home_directory", lambda: tmp_path / "home")


@pytest.fixture
def source(tmp_path):
    return write_manifest(
        tmp_path, add_splits(make_clinic_rows(tmp_path, 5), "test", "test", "dev")
    )


@pytest.fixture
def study(source, tmp_path):
    return import_study(source, tmp_path / "study")


@pytest.fixture
def make_settings(checkpoint):
    def make_settings(*conditions, general=None, **overrides):
        options = {"model": str(checkpoint), "condition": conditions or ("real",), "steps": 1}
        return Settings(training=TrainOptions(**options | overrides), report={"general": general})

    return make_settings


@pytest.fixture
def correct_splits(study, monkeypatch):
    """The splits that each condition transcribes perfectly. Other hypotheses are empty."""
    splits = {}

    def transcribe(cache, samples):
        clip = next(
            clip for clip in study.load_utterances() if (study.load_samples(clip) == samples).all()
        )
        return clip.text if clip.split in splits.get(cache.path.parent.name, ()) else ""

    recognizer = property(lambda cache: SimpleNamespace(transcribe=partial(transcribe, cache)))
    monkeypatch.setattr(TranscriptCache, "recognizer", recognizer)
    return splits


def run_study(study, settings):
    """Return the report, and the names of the conditions that were trained."""
    events = []
    report = finish(finish_study(study.directory, settings), events.append)
    stages = {event.stage for event in events if isinstance(event, Progress)}
    return report, {stage.split()[-1] for stage in stages if stage.startswith("Training")}


def test_command_keeps_untouched_model_when_no_condition_is_better(
    source, checkpoint, tmp_path, capsys
):
    directory, options = tmp_path / "study #1", ["--condition", "real", "--steps", "2"]
    arguments = [str(source), "--out", str(directory), "--model", str(checkpoint), *options]
    assert main(["elderly", "run", *arguments, "--general", str(source)]) == 0
    report = json.loads((directory / "report.json").read_text(encoding="utf-8"))
    assert report["kept"] == "untouched"
    error_rates = {name: result["error_rate"] for name, result in report["conditions"].items()}
    assert error_rates == {"untouched": 1, "real": 1}
    assert len(report["conditions"]["real"]["interval"]) == 2
    assert report["conditions"]["real"]["general"]["total"] == 40
    assert "did not help" in capsys.readouterr().out
    assert tuned.list_models() == []
    assert [path.parts[-3] for path in directory.rglob("model.bin")] == ["untouched"]
    assert not [path for path in directory.rglob("*") if "P3" in path.name or "state" in path.name]


def test_model_is_selected_on_dev_split_only(study, make_settings, correct_splits):
    correct_splits.update(real={"dev"}, speed={"test"})
    report, _ = run_study(study, make_settings("real", "speed"))
    assert report.kept == "real"
    assert [result.error_rate for result in report.conditions.values()] == [1, 1, 0]
    assert {result.trained.course.steps for result in list(report.conditions.values())[1:]} == {1}
    assert str(store.locate_model(report.kept_model)) == locate_kept_model(study.directory)
    assert "was not measured" in describe_findings(report).details[0]
    assert not get_model_directory(study, "speed").exists()

    assert run_study(study, make_settings("real", "speed")) == (report, set())
    erasure.erase_patient(study.directory, "P4")
    assert not [
        *study.directory.rglob("model.bin"),
        *study.directory.glob("report.*"),
        *tuned.list_models(),
    ]


def test_changed_transcript_invalidates_trained_model(study, make_settings, correct_splits):
    run_study(study, make_settings())
    study.save_utterances(
        clip.replace(text="Something else.") if clip == study.load_split("train")[0] else clip
        for clip in study.load_utterances()
    )
    with pytest.raises(InputError, match="has changed since it was trained"):
        finish(write_report(study.directory, ReportOptions()))
    assert run_study(study, make_settings())[1] == {"real"}


def test_deleted_model_is_retrained_when_it_becomes_best(study, make_settings, correct_splits):
    correct_splits.update(real={"dev"}, speed={"dev"})
    run_study(study, make_settings("real", "speed"))
    report, trained = run_study(study, make_settings("speed"))
    assert (report.kept, trained) == ("speed", {"speed"})
    assert (get_model_directory(study, "speed") / "model.bin").is_file()


def test_changed_train_options_require_restart(study, make_settings, correct_splits):
    run_study(study, make_settings())
    with pytest.raises(InputError, match=r"another lora.*--restart"):
        run_study(study, make_settings(lora=True))
    assert study.report_file.exists()
    report, _ = run_study(study, make_settings(lora=True, restart=True))
    assert report.conditions["real"].trained.recipe.lora_rank


def test_repeatedly_cancelled_run_completes(study, make_settings, correct_splits):
    for event_count in range(1, 60, 3):
        job = finish_study(study.directory, make_settings(steps=2))
        if len([event for _, event in zip(range(event_count), job, strict=False)]) < event_count:
            break
        job.close()
    assert event_count > 4
    assert study.report_file.exists()
    assert not list(study.directory.rglob(".part-*"))


def test_invalid_options_of_later_steps_fail_before_import(source, make_settings, tmp_path):
    directory = tmp_path / "study"
    with pytest.raises(ModelError):
        finish(run_elderly(source, directory, make_settings(model="whisper-tinny")))
    with pytest.raises(InputError, match="no file or folder"):
        finish(run_elderly(source, directory, make_settings(general=tmp_path / "typo.csv")))
    assert not directory.exists()


def test_training_without_synthetic_clips_names_synthesis_command(study, make_settings):
    with pytest.raises(InputError, match="synthesise --kind rewrites --ratio 2"):
        finish(train_models(study.directory, make_settings("full", ratio=2).training))
    assert not Study(study.directory).models_directory.exists()
