"""Kokoro-82M on onnxruntime. A speaker is a table of style vectors, so speakers can be blended."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from locum_models.errors import ModelError
from locum_models.tts import onnx_graph
from locum_models.tts.synthesizer import SynthesisRequest, SynthesisResult

SAMPLE_RATE = 24_000
MAX_PHONEMES = 510
_FRAME_SAMPLES = 600
_LEAD_FRAMES = 2  # by which a sound precedes its token, as spectrograms of sibilants show
_STYLE_VALUES = MAX_PHONEMES * 256
_DURATION_TENSOR = "/encoder/Clip_output_0"


class Kokoro:
    """The `Synthesizer` for the graph at `path`, with `tokenizer.json` and `voices/` beside it."""

    def __init__(self, path: Path) -> None:
        self._directory = path.parent
        tokenizer = json.loads((self._directory / "tokenizer.json").read_text(encoding="utf-8"))
        self._ids: dict[str, int] = tokenizer["model"]["vocab"]
        model = onnx_graph.load_model(path)
        if not any(_DURATION_TENSOR in node.output for node in model.graph.node):
            raise ModelError(f"{path} is not a Kokoro graph that reports its phoneme lengths.")
        onnx_graph.expose_frames(model.graph, _DURATION_TENSOR)
        self._session, self.device = onnx_graph.create_session(model)

    def get_accent(self, speaker: str) -> str:
        return "en" if speaker.startswith("b") else "en-us"

    def synthesize_phonemes(self, request: SynthesisRequest) -> SynthesisResult:
        known = np.array([phoneme in self._ids for phoneme in request.phonemes])
        ids = [self._ids[phoneme] for phoneme in request.phonemes if phoneme in self._ids]
        if len(ids) > MAX_PHONEMES:
            raise ModelError(f"Kokoro speaks at most {MAX_PHONEMES} phonemes at a time.")
        styles = [weight * self._load_styles(name) for name, weight in request.speakers.items()]
        limits = request.duration_limits[known] * SAMPLE_RATE / _FRAME_SAMPLES
        min_frames, max_frames = limits.round().astype(np.float32).T
        feed = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            # Row n of a speaker's table is their style for an utterance of n + 1 phonemes.
            "style": np.stack(styles)[:, [len(ids) - 1]].sum(axis=0, dtype=np.float32),
            "speed": np.array([request.pace], np.float32),
            "min_frames": np.pad(min_frames, 1),
            "max_frames": np.pad(max_frames, 1, "edge"),
        }
        samples, frames = self._session.run(["waveform", "frames"], feed)
        ends = np.cumsum(frames.ravel(), dtype=np.float64)[:-1]
        boundaries = np.maximum(ends - _LEAD_FRAMES, 0) * _FRAME_SAMPLES
        return SynthesisResult(samples.ravel(), SAMPLE_RATE, boundaries[np.r_[0, np.cumsum(known)]])

    def _load_styles(self, speaker: str) -> NDArray[np.float32]:
        path = self._directory / "voices" / f"{speaker}.bin"
        if not path.is_file() or path.stat().st_size < _STYLE_VALUES * 4:
            raise ModelError(f"Kokoro's voice file {path} is missing or damaged.")
        return np.fromfile(path, np.float32, _STYLE_VALUES).reshape(MAX_PHONEMES, -1)
