"""Piper voices, single- and multi-speaker, on onnxruntime."""

import json
from pathlib import Path

import numpy as np

from locum_models.errors import ModelError
from locum_models.tts import onnx_graph
from locum_models.tts.synthesizer import SynthesisRequest, SynthesisResult

_NOISE_VALUES = 30_011  # a prime, so that cyclic indexing never repeats a channel
_START, _END, _BLANK = "^", "$", "_"


class Piper:
    """The `Synthesizer` for the graph at `path`, with its settings in `<path>.json`."""

    def __init__(self, path: Path) -> None:
        try:
            config = json.loads(Path(f"{path}.json").read_text(encoding="utf-8"))
            self._accent: str = config["espeak"]["voice"]
            self._sample_rate: int = config["audio"]["sample_rate"]
            self._ids = {phoneme: ids[0] for phoneme, ids in config["phoneme_id_map"].items()}
            self._inference = config["inference"]
        except (ValueError, KeyError) as error:
            raise ModelError(f"{path}.json is not the settings file of a Piper voice.") from error
        if config.get("phoneme_type", "espeak") != "espeak":
            raise ModelError(f"{path} does not read espeak-ng's phonemes: use another Piper voice.")
        self._speaker_count = config.get("num_speakers", 1)
        self._hop = config.get("hop_length", 256)

        model = onnx_graph.load_model(path)
        ceilings = [node.output[0] for node in model.graph.node if node.op_type == "Ceil"]
        if len(ceilings) != 1:
            raise ModelError(f"{path} is not a Piper voice that reports its phoneme lengths.")
        onnx_graph.expose_frames(model.graph, ceilings[0])
        onnx_graph.add_noise_input(model.graph)
        onnx_graph.widen_convolutions(model.graph)
        self._session, self.device = onnx_graph.create_session(model)

    def get_accent(self, speaker: str) -> str:
        return self._accent

    def synthesize_phonemes(self, request: SynthesisRequest) -> SynthesisResult:
        known = np.array([phoneme in self._ids for phoneme in request.phonemes])
        tokens = _BLANK.join([_START, *(p for p in request.phonemes if p in self._ids), _END])
        # A phoneme's time is shared between its own token and the blank that follows it.
        limits = request.duration_limits[known] * self._sample_rate / self._hop / 2
        min_frames, max_frames = np.repeat(limits, 2, axis=0).round().astype(np.float32).T
        feed = {
            "input": np.array([[self._ids[token] for token in tokens]], np.int64),
            "input_lengths": np.array([len(tokens)], np.int64),
            "scales": self._compute_scales(request.pace),
            "min_frames": np.pad(min_frames, (2, 1)),
            "max_frames": np.pad(max_frames, (2, 1), "edge"),
            "noise": np.random.default_rng(request.seed).standard_normal(_NOISE_VALUES, np.float32),
        }
        if self._speaker_count > 1:
            feed["sid"] = np.array([self._get_speaker_index(request)], np.int64)
        samples, frames = self._session.run(["output", "frames"], feed)
        ends = np.cumsum(frames.ravel(), dtype=np.float64) * self._hop
        # The blank between two phonemes is the transition between them: split it evenly.
        boundaries = ((ends[0:-1:2] + ends[1::2]) / 2)[np.r_[0, np.cumsum(known)]]
        return SynthesisResult(samples.ravel(), self._sample_rate, boundaries)

    def _compute_scales(self, pace: float) -> np.ndarray:
        # The graph rounds each token up to a whole frame, so lengths follow the scale only in
        # part. The exponent makes up for it.
        length = self._inference["length_scale"] / pace**1.4
        noise, length_noise = self._inference["noise_scale"], self._inference["noise_w"]
        return np.array([noise, length, length_noise], np.float32)

    def _get_speaker_index(self, request: SynthesisRequest) -> int:
        name = " + ".join(request.speakers)
        if not (name.isdecimal() and int(name) < self._speaker_count):
            last = self._speaker_count - 1
            raise ModelError(f'This Piper voice needs one speaker from 0 to {last}, not "{name}".')
        return int(name)
