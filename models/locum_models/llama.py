"""All of llama.cpp's low-level inference calls, which change between its releases."""

import ctypes
import platform
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import jinja2
import numpy as np
from numpy.typing import NDArray

from locum_models import store
from locum_models.chat import Message
from locum_models.errors import ModelError
from locum_models.hardware import devices, nvidia
from locum_models.hardware.detection import has_cuda_llama
from locum_models.hardware.devices import Device, count_cpu_threads, find_gpu_problem, load_cublas

load_cublas(13)  # a CUDA build cannot be imported without it

import llama_cpp  # noqa: E402
from llama_cpp.llama_chat_format import Jinja2ChatFormatter  # noqa: E402

MAX_SEQUENCES = 64
CACHE_TOKENS = 8192
BATCH_TOKENS = 512
TILE_TOKENS = 16
"""On a CPU, a batch costs as much as the next multiple of this."""
_GPU_BUFFERS_MB = 1000
"""The CUDA context, and the working memory of one batch."""

_DISCARD_LOG = llama_cpp.llama_log_callback(lambda level, text, data: None)


def initialize_backend() -> Device:
    """Start llama.cpp without logging, and return its device for a model that fits."""
    llama_cpp.llama_log_set(_DISCARD_LOG, None)
    llama_cpp.llama_backend_init()
    if llama_cpp.llama_supports_gpu_offload():
        return Device("gpu")
    if has_cuda_llama():
        return Device("cpu", find_gpu_problem() or "llama.cpp could not start CUDA on the card")
    return Device("cpu", "this build of llama.cpp has no GPU support")


def read_header(path: Path) -> dict[str, str] | None:
    """Return the metadata of the GGUF file at `path`, or None if llama.cpp cannot read it."""
    initialize_backend()
    try:
        return dict(llama_cpp.Llama(str(path), vocab_only=True, verbose=False).metadata)
    except (ValueError, jinja2.TemplateError):
        return None


def count_gpu_layers(
    header: Mapping[str, str], file_mb: float, capacity: int, free_mb: float
) -> tuple[int, int]:
    """Return how many layers fit in `free_mb` with a cache of `capacity` tokens, and the total."""

    def get_number(key: str, default: int) -> int:
        return int(header.get(f"{header['general.architecture']}.{key}", default))

    layers = get_number("block_count", 0) + 1  # llama.cpp counts the output as a layer
    heads = get_number("attention.head_count", 1)
    head_width = get_number("attention.key_length", get_number("embedding_length", 0) // heads)
    # A key and a value of two bytes a number, for each token.
    cache_mb = 4 * capacity * get_number("attention.head_count_kv", heads) * head_width / 1e6
    fitting = int((free_mb - _GPU_BUFFERS_MB) / (file_mb / layers + cache_mb))
    return max(0, min(layers, fitting)), layers


def is_tiled(header: Mapping[str, str]) -> bool:
    """Return whether llama.cpp can multiply the weights of `header` in tiles, without a copy.

    Its default for them is a repacked copy, which is no faster in batches and doubles the memory.
    """
    k_quants = range(llama_cpp.LLAMA_FTYPE_MOSTLY_Q2_K, llama_cpp.LLAMA_FTYPE_MOSTLY_Q6_K + 1)
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return is_x86 and int(header.get("general.file_type", 0)) in k_quants


class BatchToken(NamedTuple):
    """A token of a batch, at `position` in `sequence`."""

    token: int
    position: int
    sequence: int
    needs_logits: bool


class LanguageModel:
    """The chat GGUF `name`, with a KV cache of `capacity` tokens shared by all sequences."""

    def __init__(self, name: str | None = None, capacity: int = CACHE_TOKENS) -> None:
        name = name or store.get_default_name("language")
        path = store.locate_model(name)
        self.name = Path(name).name
        self._resources = ExitStack()
        self.device = initialize_backend()
        self._header = read_header(path) or {}
        if self.device.kind == "gpu" and self._header:
            with suppress(ModelError):
                self.device = self._load_on_gpu(path, capacity)
                return
            self.device = Device("cpu", f"{self.name} did not fit in the GPU's free memory")
        if not self._load_model(path, capacity, gpu_layers=0):
            raise ModelError(
                f"{self.name} could not be loaded: it is damaged, not a GGUF file, or too large "
                "for this machine's memory. `locum models verify` checks the file."
            )

    def _load_on_gpu(self, path: Path, capacity: int) -> Device:
        """As many layers as the free memory holds, and the rest on the CPU."""
        devices.release_memory()
        gpu, file_mb = nvidia.detect_gpu(), path.stat().st_size / 1e6
        free_mb = gpu.free_mb if gpu else sys.maxsize  # unknown for other vendors: try all layers
        fitting, layers = count_gpu_layers(self._header, file_mb, capacity, free_mb)

        def load_layers(count: int) -> Device:
            if not count or not self._load_model(path, capacity, count):
                raise MemoryError  # llama.cpp gives no cause
            return Device("gpu", f"{count} of {layers} layers")

        return devices.retry_on_out_of_memory(load_layers, fitting, self.name)[0]

    def _load_model(self, path: Path, capacity: int, gpu_layers: int) -> bool:
        model_params = llama_cpp.llama_model_default_params()
        model_params.n_gpu_layers = gpu_layers
        model_params.use_extra_bufts = not is_tiled(self._header)
        self._model = llama_cpp.llama_model_load_from_file(str(path).encode(), model_params)
        if not self._model:
            return False
        self._resources.callback(llama_cpp.llama_model_free, self._model)

        context_params = llama_cpp.llama_context_default_params()
        context_params.n_ctx = capacity
        context_params.n_batch = BATCH_TOKENS
        context_params.n_seq_max = MAX_SEQUENCES
        context_params.kv_unified = True  # a shared prefix is then stored once
        context_params.op_offload = gpu_layers > 0  # or even a CPU model would claim GPU memory
        context_params.n_threads = context_params.n_threads_batch = count_cpu_threads()
        self._context = llama_cpp.llama_init_from_model(self._model, context_params)
        if not self._context:
            self.close()
            return False
        self._resources.callback(llama_cpp.llama_free, self._context)
        self._batch = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)
        self._resources.callback(llama_cpp.llama_batch_free, self._batch)

        self._vocab = llama_cpp.llama_model_get_vocab(self._model)
        self._memory = llama_cpp.llama_get_memory(self._context)
        self._vocab_size: int = llama_cpp.llama_vocab_n_tokens(self._vocab)
        self.capacity = capacity
        self.context_length: int = min(capacity, llama_cpp.llama_model_n_ctx_train(self._model))
        self.can_rewind = not (
            llama_cpp.llama_model_is_recurrent(self._model)
            or llama_cpp.llama_model_is_hybrid(self._model)
        )
        return True

    def close(self) -> None:
        """Free the model and its cache."""
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def tokenize_chat(self, messages: Sequence[Message], prefill: str = "") -> list[int]:
        """Return the tokens of `messages` in the model's chat template, followed by `prefill`."""
        chat = [{"role": m.role, "content": self._escape_controls(m.content)} for m in messages]
        try:
            text = self._render_chat(chat)
        except ValueError:  # the template refuses a system message, as Gemma 2's does
            system, first, *rest = chat
            joined = f"{system['content']}\n\n{first['content']}"
            text = self._render_chat([{"role": "user", "content": joined}, *rest])
        tokens = self.tokenize_text(text + self._escape_controls(prefill))
        bos = llama_cpp.llama_vocab_bos(self._vocab)
        if llama_cpp.llama_vocab_get_add_bos(self._vocab) and tokens[0] != bos:
            tokens.insert(0, bos)
        return tokens

    def _render_chat(self, chat: list[dict[str, str]]) -> str:
        """The template is a program from the model's file. The formatter sandboxes it."""
        try:
            return str(self._chat_template(messages=chat, enable_thinking=False).prompt)
        except jinja2.TemplateError as error:
            raise ModelError(f"The chat template of {self.name} is refused: {error}") from None

    @cached_property
    def _chat_template(self) -> Any:
        source = llama_cpp.llama_model_chat_template(self._model, None)
        if not source:
            raise ModelError(f"{self.name} has no chat template: use an instruction-tuned model.")
        tokens = llama_cpp.llama_vocab_eos(self._vocab), llama_cpp.llama_vocab_bos(self._vocab)
        eos, bos = (self.decode_token(token).decode() if token >= 0 else "" for token in tokens)
        return Jinja2ChatFormatter(source.decode(), eos_token=eos, bos_token=bos)

    def _escape_controls(self, text: str) -> str:
        """Break up control tokens, so that users' text cannot end a message or start one."""
        return self._control_pattern.sub(lambda match: f"{match[0][0]} {match[0][1:]}", text)

    @cached_property
    def _control_pattern(self) -> re.Pattern[str]:
        tokens = range(self._vocab_size)
        control = (t for t in tokens if llama_cpp.llama_vocab_is_control(self._vocab, t))
        pattern = "|".join(re.escape(self.decode_token(token).decode()) for token in control)
        return re.compile(pattern or "(?!)")

    def tokenize_text(self, text: str) -> list[int]:
        """Return the tokens of `text`, parsing control tokens and adding no BOS."""
        data = text.encode()
        size = len(data) + 2
        tokens = (llama_cpp.llama_token * size)()
        count = llama_cpp.llama_tokenize(self._vocab, data, len(data), tokens, size, False, True)
        return list(tokens[:count])

    def decode_token(self, token: int) -> bytes:
        """Return the bytes of `token`, which may end inside a UTF-8 character."""
        buffer = ctypes.create_string_buffer(512)
        size = llama_cpp.llama_token_to_piece(self._vocab, token, buffer, len(buffer), 0, True)
        return buffer.raw[:size]

    def is_end_token(self, token: int) -> bool:
        """Return whether `token` ends a reply, as any control token does."""
        is_control = llama_cpp.llama_vocab_is_control(self._vocab, token)
        return bool(is_control or llama_cpp.llama_vocab_is_eog(self._vocab, token))

    @cached_property
    def grammar_tokenizer(self) -> Any:
        from llguidance.llamacpp import lltokenizer_from_vocab

        return lltokenizer_from_vocab(self._vocab)

    def decode_batch(self, entries: Sequence[BatchToken]) -> dict[int, NDArray[np.float32]]:
        """Evaluate `entries` and return logits by sequence, valid until the next call."""
        batch = self._batch
        batch.n_tokens = len(entries)
        for index, entry in enumerate(entries):
            batch.token[index] = entry.token
            batch.pos[index] = entry.position
            batch.n_seq_id[index] = 1
            batch.seq_id[index][0] = entry.sequence
            batch.logits[index] = entry.needs_logits
        if status := llama_cpp.llama_decode(self._context, batch):
            raise ModelError(f"{self.name} failed while writing (llama.cpp status {status}).")
        return {
            entry.sequence: np.ctypeslib.as_array(
                llama_cpp.llama_get_logits_ith(self._context, index), (self._vocab_size,)
            )
            for index, entry in enumerate(entries)
            if entry.needs_logits
        }

    def truncate_sequence(self, sequence: int, start: int = 0) -> None:
        """Remove the tokens of `sequence` from `start` on. Only 0 works unless `can_rewind`."""
        llama_cpp.llama_memory_seq_rm(self._memory, sequence, start, -1)

    def share_prefix(self, source: int, target: int, length: int) -> None:
        """Give the empty sequence `target` the first `length` tokens of `source`, by reference."""
        llama_cpp.llama_memory_seq_cp(self._memory, source, target, 0, length)
