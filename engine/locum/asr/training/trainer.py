"""A resumable training run with early stopping, from a checkpoint to a faster-whisper model."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from locum.asr.training import dataset
from locum.asr.training.dataset import ExampleBuilder, LabelEncoder, TrainingClip, Window
from locum.asr.training.model import TrainableWhisper, run_with_memory_guard
from locum.asr.training.recipe import TrainingHistory, TrainingRecipe
from locum.errors import InputError, LocumError
from locum.records.seeds import create_rng
from locum.records.utterance import Utterance
from locum.records.voice import Samples
from locum.running.events import Job, Skipped
from locum.storage.files import get_temporary_path, remove_path, write_atomically, write_text
from locum_models.hardware import devices
from locum_models.install.conversion import convert_to_ctranslate2
from locum_models.install.local import TUNED_MARKER_FILE
from locum_models.progress import Progress

SAVE_INTERVAL_SECONDS = 120.0
_MAX_SAVE_TIME_FRACTION = 0.05
_VALIDATION_COUNT = 6  # dev loss evaluations per run
_PATIENCE = 3
_MAX_DEV_WINDOWS = 100
# A fixed divisor gives a token the same weight in a nearly empty window as in a full one.
_TYPICAL_TOKEN_COUNT = 50


class Trainer:
    """Trains `model` by `recipe`, saving its state to `path` and resuming from there."""

    def __init__(
        self, model: TrainableWhisper, recipe: TrainingRecipe, builder: ExampleBuilder, path: Path
    ) -> None:
        self._model, self._recipe, self._build_example, self._path = model, recipe, builder, path
        self._optimizer = torch.optim.AdamW(
            model.weights.values(), betas=(0.9, 0.98), weight_decay=0, fused=True
        )
        self.history = TrainingHistory(device=str(model.device))
        self.best_weights: dict[str, Tensor] = {}
        """The weights with the lowest dev loss."""
        if path.exists():
            self._restore_state()

    def run(self, windows: Iterator[Window], dev: Sequence[Window], stage: str) -> Job[None]:
        """Train until the last step or early stopping on `dev`. `windows` starts at step 0."""
        steps, batch = self._recipe.steps, self._recipe.batch
        checks = {math.ceil(steps * (n + 1) / _VALIDATION_COUNT) for n in range(_VALIDATION_COUNT)}
        windows = islice(windows, self.history.steps * batch, None)
        next_save = time.monotonic() + SAVE_INTERVAL_SECONDS
        try:
            while True:
                yield (progress := Progress(stage, self.history.steps, steps))
                if self.history.steps in checks - self.history.dev_loss.keys():
                    yield from self._evaluate_dev_loss(dev, progress)
                if self.history.steps == steps or self.history.checks_since_best >= _PATIENCE:
                    return
                self._train_step(list(islice(windows, batch)))
                if (start_time := time.monotonic()) >= next_save:
                    self._save_state()
                    min_interval = (time.monotonic() - start_time) / _MAX_SAVE_TIME_FRACTION
                    next_save = start_time + max(SAVE_INTERVAL_SECONDS, min_interval)
        except GeneratorExit:  # cancellation, which happens only between steps
            self._save_state()
            raise

    def _train_step(self, windows: Sequence[Window]) -> None:
        start_time, history = time.monotonic(), self.history
        examples = [self._build_example(window) for window in windows]
        self._model.compute_gradients(examples, 1 / (_TYPICAL_TOKEN_COUNT * len(examples)))
        if not torch.nn.utils.clip_grad_norm_(self._model.weights.values(), 1).isfinite():
            raise LocumError("Training diverged: give a lower --learning-rate, and --restart.")
        self._optimizer.param_groups[0]["lr"] = self._recipe.compute_learning_rate(history.steps)
        run_with_memory_guard(self._optimizer.step)
        durations = (sum(clip.utterance.seconds for clip in window.clips) for window in windows)
        self.history = history.replace(
            steps=history.steps + 1,
            audio_seconds=history.audio_seconds + sum(durations),
            seconds=history.seconds + time.monotonic() - start_time,
        )

    def _evaluate_dev_loss(self, dev: Sequence[Window], progress: Progress) -> Job[None]:
        loss, token_count = 0.0, 0
        for example in map(self._build_example, dev):
            loss += self._model.evaluate_loss(example)
            token_count += len(example.tokens) - example.prompt_length
            yield progress
        losses = self.history.dev_loss | {self.history.steps: loss / token_count}
        self.history = self.history.replace(dev_loss=losses)
        if not self.history.checks_since_best:
            for name, weight in self._model.weights.items():
                self.best_weights[name] = weight.detach().to("cpu", copy=True)

    def _save_state(self) -> None:
        """Write one file, so that a kill leaves either this state or the previous one intact."""
        tensors = {f"best/{name}": weight for name, weight in self.best_weights.items()}
        for name, weight in self._model.weights.items():
            parts = {"weight": weight.detach(), **self._optimizer.state.get(weight, {})}
            tensors |= {f"{part}/{name}": tensor for part, tensor in parts.items()}
        with write_atomically(self._path) as temporary:
            save_file(tensors, temporary, {"course": self.history.model_dump_json()})

    def _restore_state(self) -> None:
        parts: dict[str, dict[str, Tensor]] = {}
        try:
            with safe_open(self._path, "pt") as file:
                self.history = TrainingHistory.model_validate_json(file.metadata()["course"])
                for key in file.keys():  # noqa: SIM118 (not a dict)
                    part, _, name = key.partition("/")
                    # A copy, because Windows cannot replace a file that is still mapped.
                    parts.setdefault(part, {})[name] = file.get_tensor(key).clone()
        except SafetensorError:
            raise InputError(f"{self._path} is damaged: delete it, and run again.") from None
        self._model.interpolate_weights(parts.pop("weight"))
        self.best_weights = parts.pop("best", {})
        state = {
            index: {part: tensors[name] for part, tensors in parts.items()}
            for index, name in enumerate(self._model.weights if parts else ())
        }
        self._optimizer.load_state_dict(self._optimizer.state_dict() | {"state": state})


def fine_tune(
    checkpoint: Path,
    recipe: TrainingRecipe,
    data: dataset.TrainingData,
    load_samples: Callable[[Utterance], Samples],
    state_path: Path,
    output_directory: Path,
    stage: str,
) -> Job[TrainingHistory]:
    """Fine-tune `checkpoint` on `data` into `output_directory`, reporting progress as `stage`.

    Resumes from `state_path`, which the caller deletes once it has recorded the result.
    """
    encoder = LabelEncoder(checkpoint, data.real[0].language)
    real = yield from _encode_clips(data.real, encoder)
    dev = yield from _encode_clips(data.dev, encoder)
    synthetic = yield from _encode_clips(data.synthetic, encoder)
    replay = yield from _encode_clips(data.replay, encoder)
    if not real or not dev:
        raise InputError("Every transcript is too long for Whisper: import shorter recordings.")
    shuffled_dev = (dev[index] for index in create_rng(recipe.seed, "dev").permutation(len(dev)))
    dev_windows = dataset.pack_windows(shuffled_dev, encoder.token_budget)[:_MAX_DEV_WINDOWS]

    model = TrainableWhisper(checkpoint, recipe)
    builder = ExampleBuilder(load_samples, encoder, model.mel_band_count)
    trainer = Trainer(model, recipe, builder, state_path)
    windows = dataset.sample_windows(real, synthetic, replay, recipe, encoder.token_budget)
    yield from trainer.run(windows, dev_windows, stage)
    best_weights, history = trainer.best_weights, trainer.history
    del trainer, model
    devices.release_memory()

    model = TrainableWhisper(checkpoint, recipe)
    model.interpolate_weights(best_weights, recipe.tuned_share)
    exported = get_temporary_path(output_directory.with_name("checkpoint"))
    try:
        model.export_checkpoint(exported)
        del model, best_weights
        devices.release_memory()
        yield from convert_checkpoint(exported, output_directory, tuned=True)
    finally:
        remove_path(exported)
    return history


def convert_checkpoint(checkpoint: Path, output_directory: Path, *, tuned: bool) -> Job[None]:
    """Convert `checkpoint` to `output_directory` atomically. `tuned` marks it as patient data."""
    temporary = get_temporary_path(output_directory.with_name("converted"))
    try:
        yield from convert_to_ctranslate2(checkpoint, temporary, "the model")
        if tuned:
            write_text(temporary / TUNED_MARKER_FILE, '{"origin": "patient-derived"}\n')
        remove_path(output_directory)
        temporary.replace(output_directory)
    finally:
        remove_path(temporary)


def _encode_clips(clips: Sequence[Utterance], encoder: LabelEncoder) -> Job[list[TrainingClip]]:
    encoded = []
    for utterance in clips:
        clip = TrainingClip(utterance, encoder.encode_text(utterance.text))
        if dataset.fits_in_window([clip], encoder.token_budget):
            encoded.append(clip)
        else:
            yield Skipped(f"clip {utterance.id}", "it has more text than Whisper can be taught.")
    return encoded
