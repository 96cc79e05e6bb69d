import numpy as np
import pytest

from locum.errors import LocumError
from locum.records.turn import Speaker
from locum.speech import casting
from locum.speech.base_voices import BaseVoice, get_gender, list_base_voices
from locum.speech.casting import cast_speakers, cast_voice, list_catalogue_voices
from support.visits import DOCTOR, OTHER, PATIENT

WOMEN = {"piper-kristin", "piper-ljspeech"}


def cast_persona(persona, seed=0, bases=None):
    allowed = [base for base in casting.list_base_voices() if not bases or base.id in bases]
    return cast_voice(persona, np.random.default_rng(seed), allowed)


def cast_personas(*personas, seed=0):
    speakers = [Speaker(id=str(n), role="other", persona=p) for n, p in enumerate(personas)]
    return [speaker.voice for speaker in cast_speakers(speakers, seed)]


def test_catalogue_has_300_distinct_voices_for_four_bases():
    voices = list_catalogue_voices(list_base_voices())
    assert len({voice.id for voice in voices}) == 300
    assert len({voice.replace(id="") for voice in voices}) == 300


def test_persona_voice_is_independent_of_seed_and_cast():
    assert cast_personas(DOCTOR, PATIENT, seed=1)[0] == cast_personas(DOCTOR, OTHER, seed=2)[0]


def test_casting_matches_gender_and_assigns_distinct_bases():
    for n in range(20):
        first, other, man = cast_personas(DOCTOR, OTHER.replace(name=f"May {n}"), PATIENT)
        assert {first.base, other.base} == WOMEN
        assert man.base not in WOMEN


def test_casting_keeps_voices_distinct_when_bases_are_exhausted():
    women = [OTHER.replace(name=f"May {n}") for n in range(30)]
    assert len({voice.id for voice in cast_personas(*women)}) == 30


def test_hurriedness_raises_pace_of_same_voice():
    calm, rushed = (cast_persona(PATIENT.replace(hurriedness=h)) for h in (0, 1))
    assert calm.id == rushed.id
    assert rushed.pace > 1.1 * calm.pace
    assert rushed.pausing < calm.pausing


def test_aging_lowers_pace_and_pitch_and_adds_breathiness():
    young, old = (cast_persona(OTHER.replace(age=age)) for age in (30, 85))
    assert old.id == young.id
    assert old.pace < young.pace
    assert old.pausing > young.pausing
    assert old.pitch_semitones < young.pitch_semitones - 1
    assert min(old.breathiness, old.shimmer) > 0 == young.breathiness == young.shimmer


def test_aging_adds_tremor_to_minority_of_voices():
    trembling = [cast_persona(OTHER.replace(age=85), n).tremor_semitones > 0 for n in range(60)]
    assert 0 < np.mean(trembling) < 0.5


def test_casting_gives_valid_pace_at_extreme_age_and_hurriedness(monkeypatch):
    monkeypatch.setenv("LOCUM_VOICE_MODEL", "piper-bryce,piper-norman")
    extremes = [PATIENT.replace(age=a, hurriedness=h) for a, h in ((18, 1), (105, 0))]
    paces = [cast_persona(persona, n).pace for persona in extremes for n in range(40)]
    assert 0.5 < min(paces) < max(paces) < 1.6


def test_casting_falls_back_to_weighted_starter_voices(monkeypatch, tmp_path):
    monkeypatch.delenv("LOCUM_VOICE_MODEL")
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path))
    bases = [cast_persona(DOCTOR, seed).base for seed in range(150)]
    assert 0 < bases.count("piper-cori") < 25


def test_casting_error_names_command_for_missing_gender():
    with pytest.raises(LocumError, match=r"no female voice.*locum models get"):
        cast_persona(DOCTOR, bases=["piper-john"])


def test_get_gender_infers_unknown_gender_from_pitch(assets_directory):
    (assets_directory / "speech").mkdir()
    (assets_directory / "speech" / "voices.yaml").write_text(
        "{bases: {}, typical_pitch_hz: {female: 195, male: 115}, words_per_minute: 200}"
    )
    unknown = [BaseVoice(name, None, 1, False) for name in ("piper-ljspeech", "piper-norman")]
    assert [get_gender(base) for base in unknown] == ["female", "male"]


def test_blends_use_only_allowed_bases_of_same_gender(monkeypatch):
    genders = {"af_a": "female", "af_b": "female", "af_c": "female", "am_d": "male"}
    bases = [BaseVoice(f"kokoro/{name}", gender, 1, True) for name, gender in genders.items()]
    baseline = casting.get_baseline("piper-ljspeech")
    monkeypatch.setattr(casting, "list_base_voices", lambda: bases)
    monkeypatch.setattr(casting, "get_baseline", lambda base, language: baseline)
    allowed = ["kokoro/af_a", "kokoro/af_b", "kokoro/am_d"]
    assert {cast_persona(DOCTOR, n, allowed).blend for n in range(30)} == {None, "af_a", "af_b"}
