"""Checkpoint conversion: Whisper to CTranslate2, and the Llama architecture to quantized GGUF."""

import json
import math
import os
import shutil
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from locum_models.catalogue import ModelEntry
from locum_models.errors import InvalidModelError, ModelError
from locum_models.hardware.devices import count_cpu_threads, silence_transformers
from locum_models.progress import ModelJob, Progress

_WHISPER_EXTRA_FILES = ("tokenizer.json", "preprocessor_config.json")
# llama.cpp splits text by a named rule, not by tokenizer.json. These are the steps of "smollm".
_SMOLLM_PRETOKENIZERS = ["Digits", "ByteLevel"]


def convert_checkpoint(entry: ModelEntry, checkpoint: Path, directory: Path) -> ModelJob[None]:
    """Convert `checkpoint` into `directory`, in the format that the engine of `entry` loads."""
    if entry.engine == "whisper":
        return convert_to_ctranslate2(checkpoint, directory, entry.name)
    quantization = entry.quantization or "Q4_K_M"
    return _convert_to_gguf(checkpoint, directory / "model.gguf", quantization, entry.name)


def convert_to_ctranslate2(checkpoint: Path, target: Path, name: str) -> ModelJob[None]:
    """Convert the Whisper `checkpoint` into the faster-whisper directory `target`."""
    yield Progress(f"Converting {name}", 0, 1)
    from ctranslate2.converters import TransformersConverter

    silence_transformers()
    # Whisper was trained in float16, so this loses nothing. The CPU makes it int8 as it loads.
    converter = TransformersConverter(str(checkpoint), load_as_float16=True)
    converter.convert(str(target), quantization="float16", force=True)
    for file in _WHISPER_EXTRA_FILES:
        if (checkpoint / file).exists():
            shutil.copyfile(checkpoint / file, target / file)
    yield Progress(f"Converting {name}", 1, 1)


def _convert_to_gguf(
    checkpoint: Path, target: Path, quantization: str, name: str
) -> ModelJob[None]:
    from locum_models.llama import initialize_backend  # isort: skip (it loads llama.cpp's cuBLAS)

    import llama_cpp

    file_type = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization.upper()}", None)
    if file_type is None:
        raise InvalidModelError(f"{quantization} is not a quantization: try Q4_K_M, Q8_0 or F16.")
    if file_type == llama_cpp.LLAMA_FTYPE_MOSTLY_F16:
        yield from _write_f16(checkpoint, target, name)
        return
    unquantized = target.with_suffix(".f16")
    yield from _write_f16(checkpoint, unquantized, name)
    yield Progress(f"Quantizing {name} (a minute or more)", 0, 1)
    initialize_backend()  # starts llama.cpp with its log off
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype, options.nthread = file_type, count_cpu_threads()
    if llama_cpp.llama_model_quantize(os.fsencode(unquantized), os.fsencode(target), options):
        raise ModelError(f"Quantizing {name} failed: check that the disk has room.")
    unquantized.unlink()
    yield Progress(f"Quantizing {name} (a minute or more)", 1, 1)


def _write_f16(checkpoint: Path, target: Path, name: str) -> ModelJob[None]:
    """Only one tensor is in memory at a time."""
    from safetensors import safe_open

    config = json.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_name(name)
    _add_architecture(writer, config, checkpoint)
    _add_tokenizer(writer, config, checkpoint)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = []
    for shard in sorted(checkpoint.glob("*.safetensors")):
        with safe_open(shard, "pt") as file:
            for key in file.keys():  # noqa: SIM118 (not a mapping)
                new_key = names.get_name(key, try_suffixes=(".weight", ".bias"))
                if new_key is None:
                    raise _make_unsupported_error(checkpoint, f"has the unknown tensor {key}")
                shape = file.get_slice(key).get_shape()
                dtype = np.dtype(np.float16 if len(shape) > 1 else np.float32)
                writer.add_tensor_info(new_key, shape, dtype, math.prod(shape) * dtype.itemsize)
                tensors.append((shard, key))

    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (shard, key) in enumerate(tensors, 1):
            with safe_open(shard, "pt") as file:  # closed each time, which frees the pages read
                tensor = file.get_tensor(key)
                values = (tensor.half() if tensor.ndim > 1 else tensor.float()).numpy()
            if ".q_proj." in key:
                values = _interleave_halves(values, config["num_attention_heads"])
            elif ".k_proj." in key:
                values = _interleave_halves(values, _count_key_heads(config))
            writer.write_tensor_data(values)
            yield Progress(f"Converting {name}", done, len(tensors))
    finally:
        writer.close()


def _interleave_halves(rows: np.ndarray, heads: int) -> np.ndarray:
    """Checkpoints rotate row i of a head with row i + half; llama.cpp rotates neighbours."""
    return rows.reshape(heads, 2, -1, *rows.shape[1:]).swapaxes(1, 2).reshape(rows.shape)


def _add_architecture(writer: Any, config: dict[str, Any], checkpoint: Path) -> None:
    if config.get("model_type") != "llama":
        raise _make_unsupported_error(checkpoint, f"is of the type {config.get('model_type')}")
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise _make_unsupported_error(checkpoint, "scales its positions")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(_count_key_heads(config))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(rope.get("rope_theta") or config.get("rope_theta", 10_000))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer: Any, config: dict[str, Any], checkpoint: Path) -> None:
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_bytes())
    steps = (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])
    if [step["type"] for step in steps] != _SMOLLM_PRETOKENIZERS:
        raise _make_unsupported_error(checkpoint, "has another kind of tokenizer")
    kind = gguf.TokenType
    tokens = {number: (f"[PAD{number}]", kind.UNUSED) for number in range(config["vocab_size"])}
    tokens |= {number: (text, kind.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        added_kind = kind.CONTROL if added["special"] else kind.USER_DEFINED
        tokens[added["id"]] = (added["content"], added_kind)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([text for text, _ in tokens.values()])
    writer.add_token_types([token_kind for _, token_kind in tokens.values()])
    special = gguf.SpecialVocab(checkpoint, load_merges=True)
    if not special.chat_template:
        message = f"{checkpoint} has no chat template: use the model's instruct version."
        raise InvalidModelError(message)
    special.add_special_token.setdefault("bos", False)
    special.add_to_gguf(writer, quiet=True)


def _count_key_heads(config: dict[str, Any]) -> int:
    return int(config.get("num_key_value_heads") or config["num_attention_heads"])


def _make_unsupported_error(checkpoint: Path, reason: str) -> ModelError:
    return InvalidModelError(
        f"{checkpoint} {reason}, and Locum converts only language models built like SmolLM2: "
        "add a GGUF file of this model instead."
    )
