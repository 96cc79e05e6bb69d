import shutil

import pytest

from locum.cli import main
from locum.elderly import consent, pipeline, voice_pool
from locum.elderly.directory import Study
from locum.elderly.settings import PoolOptions, Settings, SynthesisOptions, TrainOptions
from locum.elderly.synthesis import synthesize_clips
from locum.elderly.training_data import load_training_data
from locum.errors import InputError
from locum.privacy.erasure import erase_patient
from locum.records.consent import Consent
from locum.records.voice import Voice
from locum.running.events import finish
from locum.speech import casting, voice_matching
from locum.speech.base_voices import BaseVoice
from locum.storage.exclusions import load_exclusions, record_withdrawal
from locum.storage.files import write_records
from locum.study.erasure_history import ErasureHistory, save_history
from support.clinic import add_splits, import_study, make_clinic_rows, write_manifest

CONSENTING = PoolOptions(consent=True, voices=2, female_share=1)


def build_matched_voice(patients):
    fields = {"patients": patients, "consent": Consent.record_now(), "gender": "female"}
    return Voice(id=f"matched-{patients[0]}", base="piper-ljspeech", **fields)


@pytest.fixture(autouse=True)
def skip_slow_steps(monkeypatch, checkpoint):
    """Matching returns at once, and a run stops before training."""

    def abort_training(*args):
        raise InputError("Stopped before training.")

    monkeypatch.setattr(
        voice_matching, "match_voice", lambda *_, patients, **__: build_matched_voice(patients)
    )
    monkeypatch.setattr(pipeline, "find_checkpoint", lambda model: checkpoint)
    monkeypatch.setattr(pipeline, "train_models", abort_training)


@pytest.fixture
def manifest(tmp_path):
    """P2 and P3 are the training speakers. P4 is the only one under 65."""
    rows = add_splits(make_clinic_rows(tmp_path, 5), "test", "dev")
    ages = {"P4": 40}
    rows = [row | {"gender": "f", "age": ages.get(row["speaker"], 80)} for row in rows]
    return write_manifest(tmp_path, rows)


@pytest.fixture
def study(manifest, tmp_path):
    return import_study(manifest, tmp_path / "study", min_age=65)


def run_real_condition(manifest, directory, *declined):
    args = ["elderly", "run", str(manifest), f"--out={directory}", "--condition=real"]
    return main([*args, "--min-age=65", "--consent", *(f"--declined={id}" for id in declined)])


def list_matched_patients(directory):
    pool = finish(voice_pool.build_voice_pool(directory, CONSENTING))
    return sorted({patient for voice in pool for patient in voice.patients})


def test_pool_matches_every_training_speaker_without_refusals(study):
    assert list_matched_patients(study.directory) == ["P2", "P3"]


@pytest.mark.parametrize("spelling", ["P2", " p2 ", "Ｐ２"])
def test_refusal_in_run_without_voices_holds_in_every_study(manifest, tmp_path, capsys, spelling):
    run_real_condition(manifest, tmp_path / "first", spelling)
    assert "Stopped before training" in capsys.readouterr().err
    import_study(manifest, tmp_path / "second", min_age=65)

    assert list_matched_patients(tmp_path / "first") == ["P3"]
    assert list_matched_patients(tmp_path / "second") == ["P3"]
    assert consent.list_withdrawals(tmp_path / "first") == ["P2"]


def test_refusal_is_stored_if_import_is_cancelled(manifest, tmp_path):
    settings = Settings(pool={"declined": ["P2"]})
    job = pipeline.run_elderly(manifest, tmp_path / "study", settings)
    next(job), job.close()

    assert load_exclusions().is_withdrawn("P2")


def test_refusal_is_stored_if_pool_options_are_rejected(study):
    list_matched_patients(study.directory)
    options = CONSENTING.replace(voices=3, declined=("p2",))

    with pytest.raises(InputError, match="another voices"):
        finish(voice_pool.build_voice_pool(study.directory, options))

    assert [voice.patients for voice in study.load_voices()] == [("P3",)]


def test_unknown_declined_id_stops_run_and_valid_id_is_stored(manifest, tmp_path, capsys):
    assert run_real_condition(manifest, tmp_path / "study", "P33", "P2") == 2

    assert 'no speaker "P33"' in capsys.readouterr().err
    assert not (tmp_path / "study").exists()
    assert [load_exclusions().is_withdrawn(id) for id in ("P33", "P2")] == [False, True]


def test_declined_id_may_be_erased_or_outside_age_range(manifest, study, capsys):
    finish(erase_patient("P2"))

    run_real_condition(manifest, study.directory, "P2", "P4")

    assert "Stopped before training" in capsys.readouterr().err
    assert study.list_patients() == ["P0", "P1", "P3"]


def test_withdrawn_file_excludes_speaker_until_consent_is_restored(study, tmp_path):
    study.withdrawn_file.write_text('{"patients":["p2"]}\n')
    copy = shutil.copytree(study.directory, tmp_path / "copy")
    assert list_matched_patients(study.directory) == ["P3"]

    assert consent.restore_consent(copy, "P2") == 1
    assert consent.list_withdrawals(copy) == []


def test_declined_displayed_id_excludes_its_stored_number(study):
    clips = study.load_utterances()
    study.save_utterances(
        clip.replace(speaker="7", patients=("7",)) if clip.speaker == "P2" else clip
        for clip in clips
    )
    history = ErasureHistory(hashes={}, has_unformatted_ids=True, displayed_ids={"7": "P007"})
    save_history(study.directory, history)

    consent.record_refusals(study.directory, ["p007"])

    assert load_exclusions().is_withdrawn("P007")
    assert list_matched_patients(study.directory) == ["P3"]


def test_study_with_voice_withdrawn_elsewhere_cannot_use_it(study):
    write_records(study.voices_file, [build_matched_voice(("P2",))])
    record_withdrawal("p2")
    condition = TrainOptions(condition=("voices",)).build_conditions()[-1]

    for use_pool in (
        lambda: list_matched_patients(study.directory),
        lambda: finish(synthesize_clips(study.directory, "voices", SynthesisOptions())),
        lambda: load_training_data(Study(study.directory), condition),
    ):
        with pytest.raises(InputError, match='matched to "P2", who does not consent'):
            use_pool()

    assert main(["consent", "withdraw", "P2"]) == 0
    assert list_matched_patients(study.directory) == ["P3"]


def test_stock_voice_has_language_of_study(study, monkeypatch):
    baseline = casting.get_baseline("piper-ljspeech", "en")
    monkeypatch.setattr(casting, "get_baseline", lambda *_: baseline)
    monkeypatch.setattr(
        voice_pool,
        "list_base_voices",
        lambda language: [BaseVoice("a", "female", 1, False, language)],
    )
    study.save_utterances([clip.replace(language="ja") for clip in study.load_utterances()])

    pool = finish(voice_pool.build_voice_pool(study.directory, PoolOptions(voices=1)))

    assert [voice.language for voice in pool] == ["ja"]
