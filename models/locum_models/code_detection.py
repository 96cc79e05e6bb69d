"""A model's files are data. This rejects a directory from which a library would run code.

GGUF, ONNX, safetensors and CTranslate2's files hold no programs. A GGUF's chat template is one,
and `llama.py` runs it in Jinja's sandbox.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from locum_models.errors import InvalidModelError

_PICKLE_PATTERNS = ("pytorch_model*.bin", "*.pt", "*.pth", "*.ckpt", "*.pkl")
_SAFETENSORS_FILES = ("model.safetensors", "model.safetensors.index.json")
# Each of these makes transformers load something other than the directory's weights.
_UNSAFE_KEYS = ("auto_map", "transformers_weights", "quantization_config", "configuration_files")
_UNSAFE_FILES = ("adapter_config.json", "custom_generate")


def require_no_code(directory: Path, display_path: Path | None = None) -> None:
    """Raise `InvalidModelError` if loading `directory` could run code. Call it before loading.

    The message names `display_path`, the origin of a copy, if it is given.
    """
    if cause := next(_find_code_sources(directory), None):
        raise InvalidModelError(
            f"{display_path or directory} is refused, because loading it could run code ({cause}): "
            "use a model with safetensors weights and no code of its own."
        )


def _find_code_sources(directory: Path) -> Iterator[str]:
    # transformers ignores a pickle beside safetensors, and many downloads have both.
    if not any((directory / name).is_file() for name in _SAFETENSORS_FILES):
        for pattern in _PICKLE_PATTERNS:
            yield from (f"{path.name} is a pickle" for path in directory.glob(pattern))
    yield from (f"it holds {name}" for name in _UNSAFE_FILES if (directory / name).exists())
    for path in directory.glob("*config.json"):
        for key, value in _read_json_fields(path):
            names_a_kernel = "_implementation" in key and "/" in str(value)
            if value and (key in _UNSAFE_KEYS or names_a_kernel):
                yield f"{path.name} sets {key}"
    for key, shards in _read_json_fields(directory / "model.safetensors.index.json"):
        for shard in map(str, shards.values() if key == "weight_map" else ()):
            if not shard.endswith(".safetensors") or Path(shard).name != shard:
                yield f"its index names {shard}"
    for key, value in _read_json_fields(directory / "modules.json"):
        if key == "type" and not str(value).startswith("sentence_transformers."):
            yield f"modules.json names {value}"


def _read_json_fields(path: Path) -> list[tuple[str, Any]]:
    """Every key of a JSON file with its value, at any depth."""
    fields: list[tuple[str, Any]] = []

    def record_pairs(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields.extend(pairs)
        return dict(pairs)

    if path.is_file():
        try:
            json.loads(path.read_bytes(), object_pairs_hook=record_pairs)
        except (ValueError, RecursionError):
            raise InvalidModelError(f"{path} is damaged or cut short: copy it again.") from None
    return fields
