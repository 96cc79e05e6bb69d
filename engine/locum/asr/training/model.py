"""A Whisper checkpoint in torch: its loss, its trainable weights, and its export."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor

from locum.asr.training.dataset import Example
from locum.asr.training.recipe import TrainingRecipe
from locum_models.errors import ModelError
from locum_models.hardware import devices

_IGNORE_INDEX = -100
_TASK_DESCRIPTION = "fine-tuning (--lora needs the least)"
_LORA_MODULES = ["q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2"]
_AUXILIARY_FILES = ("tokenizer.json", "tokenizer_config.json", "preprocessor_config.json")


class TrainableWhisper:
    """`checkpoint` on the training device, with LoRA adapters if `recipe` has a `lora_rank`."""

    def __init__(self, checkpoint: Path, recipe: TrainingRecipe) -> None:
        torch.set_num_threads(devices.count_cpu_threads())
        torch.manual_seed(recipe.seed)
        self.device = devices.select_torch_device()
        self._backend = "cuda" if self.device.kind == "gpu" else "cpu"
        self._checkpoint, self._whisper = checkpoint, _load_checkpoint(checkpoint)
        self._lora = _add_adapters(self._whisper, recipe.lora_rank) if recipe.lora_rank else None
        self.weights: dict[str, Tensor] = {}
        """The trainable weights."""
        for name, weight in self._whisper.named_parameters():
            # The embeddings are half of a small Whisper, and are frozen to preserve its vocabulary.
            if weight.requires_grad_(weight.requires_grad and "embed_" not in name).requires_grad:
                self.weights[name] = weight
        self.mel_band_count: int = self._whisper.config.num_mel_bins
        # Batching gives no speed-up on a CPU.
        self._micro_batch_size = recipe.batch if self._backend == "cuda" else 1
        self._use_bfloat16 = _has_bfloat16(self._backend)
        run_with_memory_guard(lambda: self._whisper.to(self._backend))

    def compute_gradients(self, examples: Sequence[Example], scale: float) -> None:
        """Backpropagate `scale` times the loss of `examples`, in micro-batches that fit memory."""

        def run_backward(micro_batch_size: int) -> None:
            self._whisper.train().zero_grad()
            if not micro_batch_size:  # not even one window fits, so recompute the activations
                self._whisper.activation_checkpointing_enable({"use_reentrant": False})
            for start in range(0, len(examples), size := micro_batch_size or 1):
                torch.autograd.backward(self._compute_loss(examples[start : start + size]) * scale)

        _, self._micro_batch_size = devices.retry_on_out_of_memory(
            run_backward, self._micro_batch_size, _TASK_DESCRIPTION, min_size=0
        )

    def evaluate_loss(self, example: Example) -> float:
        """Return the loss summed over the tokens of `example`, without gradients."""
        self._whisper.eval()
        with torch.no_grad():
            return float(self._compute_loss([example]))

    def interpolate_weights(self, weights: Mapping[str, Tensor], fraction: float = 1) -> None:
        """Move the current weights `fraction` of the way to `weights` (Wortsman et al. 2022)."""
        for name, weight in self.weights.items():
            # An adapter is the product of A and B, and B starts at zero, so only B is scaled.
            factor = 1 if "lora_A" in name else fraction
            weight.detach().lerp_(weights[name].to(weight.device), factor)

    def export_checkpoint(self, directory: Path) -> None:
        """Save to `directory` with the adapters merged. The model cannot be trained afterwards."""
        whisper = self._lora.merge_and_unload() if self._lora else self._whisper
        whisper.to("cpu", torch.float16).save_pretrained(directory)
        for name in _AUXILIARY_FILES:
            if (self._checkpoint / name).exists():
                shutil.copyfile(self._checkpoint / name, directory / name)

    def _compute_loss(self, examples: Sequence[Example]) -> Tensor:
        max_length = max(len(example.tokens) for example in examples) - 1
        inputs = torch.zeros(len(examples), max_length, dtype=torch.long)
        targets = torch.full_like(inputs, _IGNORE_INDEX)
        for row, example in enumerate(examples):
            tokens, end = torch.tensor(example.tokens), len(example.tokens) - 1
            inputs[row, :end] = tokens[:-1]
            targets[row, example.prompt_length - 1 : end] = tokens[example.prompt_length :]
        features = torch.stack([torch.from_numpy(example.features) for example in examples])
        features, inputs, targets = (item.to(self._backend) for item in (features, inputs, targets))
        mask = targets != _IGNORE_INDEX
        with torch.autocast(self._backend, torch.bfloat16, enabled=self._use_bfloat16):
            states = self._whisper.model(features, decoder_input_ids=inputs, use_cache=False)
            logits = self._whisper.proj_out(states.last_hidden_state[mask])
        return torch.nn.functional.cross_entropy(logits.float(), targets[mask], reduction="sum")


def run_with_memory_guard(action: Callable[[], object]) -> None:
    """Call `action`, which has no batch to shrink, raising ModelError if memory runs out."""
    devices.retry_on_out_of_memory(lambda _: action(), 1, _TASK_DESCRIPTION)


def _load_checkpoint(checkpoint: Path) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return transformers.WhisperForConditionalGeneration.from_pretrained(
            checkpoint, dtype=torch.float32, use_safetensors=True, local_files_only=True
        )
    except Exception as error:  # safetensors raises the base class
        raise ModelError(f"The checkpoint in {checkpoint} cannot be loaded: {error}") from None


def _add_adapters(whisper: Any, rank: int) -> Any:
    import peft

    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=_LORA_MODULES)
    return peft.get_peft_model(whisper, config)


def _has_bfloat16(backend: str) -> bool:
    """Require hardware support, because emulated bfloat16 is slower than float32."""
    if backend == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
