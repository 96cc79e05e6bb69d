"""Kokoro's voice files and a multi-speaker Piper voice are not in the test set, so small graphs
with the same inputs and outputs replace them here."""

import json

import numpy as np
import onnx
import onnx.parser
import pytest
from piper import PiperVoice, SynthesisConfig

from locum_models import store
from locum_models.errors import ModelError
from locum_models.tts.kokoro import Kokoro
from locum_models.tts.piper import Piper
from locum_models.tts.synthesizer import SynthesisRequest, phonemize_text

HEADER = '<ir_version: 8, opset_import: ["" : 15]>'
GRAPH_TAIL = """
    total = ReduceSum<keepdims=0>(lengths)
    hop = Constant<value_floats=[HOP.0]>()
    size = Mul(total, hop)
    count = Cast<to=7>(size)
    NAME = Expand(level, count)
}"""


def synthesize_input(model, phonemes, speakers=None, min_seconds=0.0, max_seconds=9.0):
    limits = np.tile([min_seconds, max_seconds], (len(phonemes), 1))
    return model.synthesize_phonemes(SynthesisRequest(phonemes, limits, speakers or {}))


@pytest.fixture
def kokoro(tmp_path):
    """A token lasts as many frames as its number, and every sample is the mean of the style."""
    graph = """g (int64[1, n] input_ids, float[1, 256] style, float[1] speed)
        => (float[m] waveform) {
        lengths = Cast<to=1>(input_ids)
        level = ReduceMean<keepdims=0>(style)"""
    model = onnx.parser.parse_model(
        HEADER + graph + GRAPH_TAIL.replace("HOP", "600").replace("NAME", "waveform")
    )
    model.graph.node[0].output[0] = model.graph.node[2].input[0] = "/encoder/Clip_output_0"
    onnx.save(model, tmp_path / "model.onnx")
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {"a": 1, "b": 2}}}))
    (tmp_path / "voices").mkdir()
    for name, level in (("af_one", 1), ("af_two", 3)):
        np.full((510, 256), level, np.float32).tofile(tmp_path / "voices" / f"{name}.bin")
    return Kokoro(tmp_path / "model.onnx")


@pytest.fixture
def multi_speaker_piper(tmp_path):
    """Every sample is the speaker's number."""
    graph = """g (int64[1, n] input, int64[1] input_lengths, float[3] scales, int64[1] sid)
        => (float[m] output) {
        ids = Cast<to=1>(input)
        lengths = Ceil(ids)
        level = Cast<to=1>(sid)"""
    text = HEADER + graph + GRAPH_TAIL.replace("HOP", "256").replace("NAME", "output")
    onnx.save(onnx.parser.parse_model(text), tmp_path / "many.onnx")
    config = json.loads(store.locate_model("piper-john").with_suffix(".onnx.json").read_bytes())
    (tmp_path / "many.onnx.json").write_text(json.dumps(config | {"num_speakers": 904}))
    return Piper(tmp_path / "many.onnx")


def test_piper_patched_graph_matches_upstream_output(tmp_path):
    path, text = store.locate_model("piper-ljspeech"), "Good morning."
    config = json.loads(path.with_suffix(".onnx.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    (tmp_path / "noiseless.onnx.json").write_text(json.dumps(config))
    (tmp_path / "noiseless.onnx").write_bytes(path.read_bytes())
    voice = PiperVoice.load(tmp_path / "noiseless.onnx")
    [expected] = voice.synthesize(text, SynthesisConfig(normalize_audio=False))
    phonemes = phonemize_text(text, config["espeak"]["voice"])
    actual = synthesize_input(Piper(tmp_path / "noiseless.onnx"), phonemes)
    np.testing.assert_allclose(actual.samples, expected.audio_float_array, atol=1e-3)


def test_kokoro_reports_durations_and_skips_unknown_phonemes(kokoro):
    speech = synthesize_input(kokoro, "bab☃a", {"af_one": 1})
    assert np.diff(speech.boundaries[1:]).tolist() == [600, 1200, 0, 600]
    assert len(speech.samples) == 3600


def test_kokoro_clamps_phoneme_durations(kokoro):
    assert len(synthesize_input(kokoro, "a", {"af_one": 1}, min_seconds=0.1).samples) == 2400
    assert len(synthesize_input(kokoro, "b", {"af_one": 1}, max_seconds=0.025).samples) == 600


def test_kokoro_blends_speakers_by_weight(kokoro):
    assert synthesize_input(kokoro, "a", {"af_one": 0.75, "af_two": 0.25}).samples[0] == 1.5


def test_kokoro_rejects_input_over_token_limit(kokoro):
    with pytest.raises(ModelError, match="510"):
        synthesize_input(kokoro, "a" * 511, {"af_one": 1})


def test_kokoro_error_names_missing_voice(kokoro):
    with pytest.raises(ModelError, match="af_none"):
        synthesize_input(kokoro, "a", {"af_none": 1})


def test_piper_passes_and_validates_speaker_id(multi_speaker_piper):
    assert synthesize_input(multi_speaker_piper, "a", {"903": 1}).samples[0] == 903
    with pytest.raises(ModelError, match="0 to 903"):
        synthesize_input(multi_speaker_piper, "a", {"904": 1})
