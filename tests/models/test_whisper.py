import re
import shutil

import numpy as np
import pytest
import soxr
from faster_whisper.transcribe import Segment as DecodedSegment

from locum_models import store, whisper
from locum_models.errors import ModelError
from locum_models.hardware.devices import Device
from locum_models.whisper import Recogniser

SENTENCE = "the pain started on monday and it is worse at night"
RATE = 16_000


@pytest.fixture(scope="module")
def recognizer():
    return Recogniser()


@pytest.fixture(scope="module")
def speech():
    return synthesize_speech(f"{SENTENCE}.")


def synthesize_speech(text):
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(store.locate_model("piper-ljspeech"))
    (chunk,) = voice.synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return soxr.resample(chunk.audio_float_array, chunk.sample_rate, RATE)


def normalize_words(text):
    return re.sub(r"[^\w ]", "", text.lower()).replace("its", "it is")


def test_transcribe_windows_decodes_independently_at_low_level(recognizer, speech):
    hypotheses = recognizer.transcribe_windows([speech, np.zeros(RATE), speech * 0.02])

    assert [normalize_words(text) for text in hypotheses] == [SENTENCE, "", SENTENCE]


@pytest.mark.parametrize(("seconds", "level"), [(0, 0), (0.01, 0), (5, 0), (5, 0.02), (40, 0.001)])
def test_transcribe_returns_no_text_for_silence_and_noise(recognizer, seconds, level):
    noise = np.random.default_rng(0).normal(0, level, int(seconds * RATE))

    assert recognizer.transcribe(noise) == ""


def test_transcribe_adds_no_words_in_long_pause(recognizer, speech):
    audio = np.concatenate([np.zeros(35 * RATE), speech, np.zeros(35 * RATE)])

    assert normalize_words(recognizer.transcribe(audio)) == SENTENCE


def test_transcribe_keeps_spoken_repetition(recognizer):
    samples = np.tile(synthesize_speech("seven,"), 7)

    assert len(re.findall("7|seven", recognizer.transcribe(samples).lower())) >= 7


@pytest.mark.parametrize("segment_count", [1, 30])
def test_transcribe_removes_loop_that_audio_lacks(recognizer, speech, monkeypatch, segment_count):
    texts = [f" {SENTENCE},", *[" at night," * (30 // segment_count)] * segment_count]
    encode = recognizer._model.hf_tokenizer.encode
    segments = [
        DecodedSegment(0, 0, 0, 3, text, encode(text, add_special_tokens=False).ids, 0, 0, 0, [], 0)
        for text in texts
    ]
    monkeypatch.setattr(recognizer._model, "transcribe", lambda *_, **__: (segments, None))

    assert recognizer.transcribe(speech) == f"{SENTENCE}, at night,"


def test_recognizer_rejects_directory_without_tokenizer(tmp_path):
    (tmp_path / "model.bin").touch()

    with pytest.raises(ModelError, match=r"has no tokenizer\.json"):
        Recogniser(str(tmp_path))


def test_recognizer_rejects_damaged_model(recognizer, tmp_path):
    shutil.copy(recognizer.directory / "tokenizer.json", tmp_path)
    (tmp_path / "model.bin").write_bytes(b"\x06\0\0\0")

    with pytest.raises(ModelError, match="cannot be loaded"):
        Recogniser(str(tmp_path))


def test_recognizer_falls_back_to_cpu_with_reason(recognizer, monkeypatch):
    if recognizer.device.kind == "gpu":
        pytest.skip("this machine's GPU works")
    monkeypatch.setattr(whisper, "select_device", lambda: Device("gpu", "CUDA"))

    device = Recogniser().device

    assert device.kind == "cpu"
    assert "CUDA" in device.reason


def test_find_chunk_boundaries_splits_at_pauses():
    samples = np.full(1500 * RATE, 0.1, np.float32)
    for second in (300, 570, 1150):
        samples[second * RATE : (second + 1) * RATE] = 0
    seconds = np.array(whisper.find_chunk_boundaries(samples)) / RATE
    assert seconds == pytest.approx([0, 570.5, 1150.5, 1500], abs=0.5)


def test_transcribe_segments_offsets_times_of_later_chunk(recognizer, speech, monkeypatch):
    monkeypatch.setattr(whisper, "_MAX_CHUNK_SECONDS", 40)
    samples = np.zeros(100 * RATE, np.float32)
    for second in (2, 50):
        samples[second * RATE :][: len(speech)] = speech
    hypotheses = list(recognizer.transcribe_segments(samples, words=True))
    early, late = ([s for s in hypotheses if (s.start > 40) == side] for side in (False, True))
    assert (
        len(recognizer.join_segments(late).split())
        == len(recognizer.join_segments(early).split())
        > 3
    )
    assert late[0].words[0].start == pytest.approx(50, abs=0.6)
    assert late[-1].end == pytest.approx(50 + len(speech) / RATE, abs=1.5)
