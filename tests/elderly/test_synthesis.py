import shutil

import numpy as np
import pytest
from scipy.signal import butter, sosfilt, welch

from locum.elderly import erasure
from locum.elderly.consent import withdraw_consent
from locum.elderly.directory import Study
from locum.elderly.environment import apply_environment, measure_environment
from locum.elderly.settings import PoolOptions, SynthesisOptions
from locum.elderly.synthesis import load_dropped_clips, synthesize_clips
from locum.elderly.voice_pool import build_voice_pool, describe_voice_pool
from locum.errors import InputError
from locum.records.utterance import Paraphrase, Utterance
from locum.records.voice import SAMPLE_RATE, Voice
from locum.running.events import finish
from locum.speech.voicing import speak_text
from locum.storage.audio_io import write_audio
from locum.storage.files import write_records
from locum_models.progress import Progress

SPEECH = {
    ("ann", "train", "piper-ljspeech"): (
        "We walked along the river as far as the old bridge.",
        "My grandson will bring the shopping on Sunday.",
    ),
    ("bob", "train", "piper-john"): (
        "The bus was late again and nobody knew why.",
        "I have always grown my own beans in the garden.",
    ),
    ("cat", "dev", "piper-ljspeech"): ("Please shut the window before the rain comes in.",),
    ("dan", "test", "piper-john"): ("Our kettle has been making a strange noise all week.",),
}
TWO_VOICES = PoolOptions(voices=2)
UNCHECKED = SynthesisOptions(check=False, slips=0.1)


@pytest.fixture(scope="module")
def imported_directory(tmp_path_factory):
    """Held-out speakers have no audio, so any step that reads it fails."""
    study, utterances = Study(tmp_path_factory.mktemp("imported")), []
    with pytest.MonkeyPatch.context() as patch, study.acquire_lock():
        patch.setenv("LOCUM_VOICE_MODEL", "piper-john,piper-ljspeech")
        for (speaker, split, base), texts in SPEECH.items():
            for text in texts:
                name = f"clip{len(utterances)}"
                fields = {"text": text, "speaker": speaker, "split": split, "patients": (speaker,)}
                utterances.append(
                    Utterance(id=name, audio=study.prepare_audio_path(name), seconds=3, **fields)
                )
                if split == "train":
                    samples = np.pad(speak_text(text, Voice(id="", base=base)).samples, 4000)
                    write_audio(study.directory / utterances[-1].audio, samples)
        study.save_utterances(utterances)
        yield study.directory


@pytest.fixture(scope="module")
def consented_directory(imported_directory, tmp_path_factory):
    directory = shutil.copytree(imported_directory, tmp_path_factory.mktemp("consented") / "study")
    finish(build_voice_pool(directory, TWO_VOICES.replace(consent=True, consent_by="A. Nurse")))
    finish(synthesize_clips(directory, "voices", SynthesisOptions()))
    return directory


@pytest.fixture
def stock_study(imported_directory, tmp_path):
    study = Study(shutil.copytree(imported_directory, tmp_path / "study"))
    finish(build_voice_pool(study.directory, TWO_VOICES))
    return study


@pytest.fixture
def matched_study(consented_directory, tmp_path):
    return Study(shutil.copytree(consented_directory, tmp_path / "study"))


def test_synthetic_clips_derive_from_training_speakers_only(matched_study):
    pool, clips = matched_study.load_voices(), matched_study.load_synthetic("voices")
    assert [(voice.gender, voice.patients) for voice in pool] == [
        ("female", ("ann",)),
        ("male", ("bob",)),
    ]
    assert {voice.consent.recorded_by for voice in pool} == {"A. Nurse"}
    assert sorted(clip.text for clip in clips) == sorted(
        utterance.text for utterance in matched_study.load_split("train")
    )
    assert sorted(clip.gender for clip in clips) == ["female", "female", "male", "male"]
    owners = {item.id: item.patients for item in (*pool, *matched_study.load_utterances())}
    for clip in clips:
        assert set(clip.patients) == {*owners[clip.voice], *owners[clip.source]}
        assert len(matched_study.load_samples(clip)) == round(clip.seconds * SAMPLE_RATE)


def test_pool_without_consent_uses_aged_stock_voices(stock_study):
    pool = stock_study.load_voices()
    assert [(voice.patients, voice.spectrum_db, voice.shimmer > 0) for voice in pool] == [
        ((), (), True)
    ] * 2
    assert "2 from aged stock voices, matched to nobody" in describe_voice_pool(pool)
    with pytest.raises(InputError, match="another consent"):
        finish(build_voice_pool(stock_study.directory, TWO_VOICES.replace(consent=True)))


def test_pool_follows_female_fraction(imported_directory, tmp_path):
    directory = shutil.copytree(imported_directory, tmp_path / "study")
    pool = finish(build_voice_pool(directory, PoolOptions(voices=4, female_share=0.75)))
    assert [voice.gender for voice in pool] == ["female"] * 3 + ["male"]
    assert len({voice.id for voice in pool}) == 4


def test_withdraw_consent_deletes_voice_clips_and_models_permanently(matched_study):
    (matched_study.models_directory / "full").mkdir(parents=True)
    assert withdraw_consent(matched_study.directory, "ann") == 4  # a voice, two clips and a model
    assert not matched_study.models_directory.exists()
    assert len(list(matched_study.directory.glob("audio/voices/*"))) == 2
    pool = finish(build_voice_pool(matched_study.directory, TWO_VOICES.replace(consent=True)))
    assert [(voice.gender, voice.patients) for voice in pool] == [
        ("male", ("bob",)),
        ("female", ()),
    ]


def test_declined_speaker_is_not_matched_and_unknown_id_is_rejected(imported_directory, tmp_path):
    directory = shutil.copytree(imported_directory, tmp_path / "study")
    with pytest.raises(InputError, match='no speaker "Anne"'):
        finish(build_voice_pool(directory, TWO_VOICES.replace(consent=True, declined=("Anne",))))
    pool = finish(
        build_voice_pool(directory, TWO_VOICES.replace(consent=True, declined=("Ann ", "bob")))
    )
    assert not any(voice.patients for voice in pool)
    erasure.erase_patient(directory, "ann")
    assert not any('"ann"' in path.read_text() for path in directory.glob("*.json*"))


def test_resumed_synthesis_matches_uninterrupted_run(stock_study, tmp_path):
    uninterrupted = Study(shutil.copytree(stock_study.directory, tmp_path / "uninterrupted"))
    options = UNCHECKED.replace(ratio=1.25)
    expected = finish(synthesize_clips(uninterrupted.directory, "voices", options))
    finish(synthesize_clips(stock_study.directory, "voices", options.replace(ratio=0.5)))
    assert finish(synthesize_clips(stock_study.directory, "voices", options)) == expected
    assert np.array_equal(
        stock_study.load_samples(expected[-1]), uninterrupted.load_samples(expected[-1])
    )
    events = []
    finish(synthesize_clips(stock_study.directory, "voices", options), events.append)
    assert events == [Progress("Synthesising", 5, 5)]


def test_unspeakable_or_rejected_text_is_replaced(stock_study):
    texts = ("My old knees ache.", "We had no telephone then.", "膝が痛い")
    paraphrases = [
        Paraphrase(id=f"r{n}", source="clip0", original="", topic="", text=text, patients=("ann",))
        for n, text in enumerate(texts)
    ]
    stock_study.save_paraphrases(paraphrases)
    options = UNCHECKED.replace(ratio=0.75)
    assert len(finish(synthesize_clips(stock_study.directory, "rewrites", options))) == 3
    assert {
        (dropped.source, dropped.fault)
        for dropped in load_dropped_clips(stock_study.directory, "rewrites")
    } == {("r2", "unspeakable")}

    stock_study.save_paraphrases([paraphrases[0].replace(rejected="reviewer"), paraphrases[1]])
    clips = finish(synthesize_clips(stock_study.directory, "rewrites", options))
    assert [clip.text for clip in clips] == [texts[1]] * 3
    assert len(list(stock_study.directory.glob("audio/rewrites/*"))) == 3


def test_unintelligible_clips_are_dropped(stock_study):
    clear, other = stock_study.load_voices()
    unintelligible = other.replace(
        id="unintelligible", spectrum_db=(60,) + (-60,) * 39, breathiness=1
    )
    write_records(stock_study.voices_file, [clear, unintelligible])
    clips = finish(
        synthesize_clips(stock_study.directory, "voices", SynthesisOptions(ratio=0.5, slips=0))
    )
    assert [clip.voice for clip in clips] == [clear.id] * 2
    assert {
        (dropped.voice, dropped.fault)
        for dropped in load_dropped_clips(stock_study.directory, "voices")
    } == {("unintelligible", "garbled")}


def test_apply_environment_matches_level_noise_bandwidth_and_silences():
    rng = np.random.default_rng(0)
    voice = Voice(id="", base="piper-ljspeech", pausing=0)
    real = 0.2 * np.pad(speak_text("I know she sells us six or more.", voice).samples, (8000, 4000))
    noisy = real + rng.normal(0, 0.0005, len(real))
    real = sosfilt(butter(16, 3400, fs=SAMPLE_RATE, output="sos"), noisy).astype(np.float32)
    dry = speak_text("This is such a soft seat.", voice)

    result = apply_environment(measure_environment(real), dry, rng)
    assert len(result) - len(dry.samples) == pytest.approx(12_000, abs=2000)
    assert result[:6000].std() == pytest.approx(real[:6000].std(), rel=0.25)
    assert result[8000:-4000].std() == pytest.approx(real[8000:-4000].std(), rel=0.25)
    hertz, power = welch(result, SAMPLE_RATE)
    assert power[hertz > 5500].sum() < 1e-5 * power.sum()
