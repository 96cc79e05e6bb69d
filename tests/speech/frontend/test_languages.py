import json
import shutil

import pytest

from locum.errors import InputError, LocumError
from locum.records.voice import SAMPLE_RATE
from locum.running.events import finish
from locum.speech.casting import aged_voice
from locum.speech.frontend.languages import phonemize_words, verbalize_checked
from locum.speech.voicing import speak_text
from locum_models import store
from locum_models.install import local


def phonemize_with_marks(text):
    words = verbalize_checked(text, "ja").words
    return [
        phonemes + w.mark
        for w, phonemes in zip(words, phonemize_words(words, "ja", ""), strict=True)
    ]


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("今日は寒い。", ["kʲoː", "βa", "samɯi."]),
        ("新聞を買って、", ["ɕimbɯɴ", "o", "kaʔte,"]),
        ("３回ですか？", ["saɴ", "kaidesɨ", "ka?"]),
        ("（笑）はい [咳]", ["hai"]),
        ("。。", []),
    ],
)
def test_japanese_g2p_matches_reference_phonemes(text, sounds):
    assert phonemize_with_marks(text) == sounds


def test_japanese_g2p_keeps_long_unpunctuated_text():
    assert "".join(phonemize_with_marks("山と川と" * 1000)).count("to") == 2000


def test_korean_verbalization_expands_decimal_point():
    words = verbalize_checked("2.5밀리그램, 1,000원이에요.", "ko").words
    assert [word.word + word.mark for word in words] == ["2점5밀리그램,", "1000원이에요."]


@pytest.mark.parametrize(("text", "language"), [("痛い", "en"), ("아파요", "ja"), ("痛い", "ko")])
def test_verbalize_checked_rejects_unsupported_script(text, language):
    with pytest.raises(InputError, match="another script"):
        verbalize_checked(text, language)


def test_korean_synthesis_uses_added_voice(tmp_path, monkeypatch):
    """Uses an English model with Korean phonemes, so this tests only the code path."""
    model = store.locate_model("piper-john")
    settings = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
    shutil.copy(model, tmp_path / "mine.onnx")
    (tmp_path / "mine.onnx.json").write_text(json.dumps(settings | {"espeak": {"voice": "ko"}}))
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("LOCUM_VOICE_MODEL")
    with pytest.raises(LocumError, match="No voice that speaks Korean"):
        aged_voice(80, "male", 0, "ko")

    finish(local.install_model(tmp_path / "mine.onnx", gender="male"))
    clip = speak_text("어제부터 무릎이 아파요.", aged_voice(80, "male", 0, "ko"))
    assert [word.written for word in clip.words] == ["어제부터", "무릎이", "아파요"]
    assert 0.8 < len(clip.samples) / SAMPLE_RATE < 4
