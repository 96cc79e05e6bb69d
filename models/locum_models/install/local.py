"""Installing a model from the user's files, which are copied and never changed, and removal."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from locum_models import catalogue, store, tuned
from locum_models.catalogue import Engine, Gender, ModelEntry, Role, Speaker, load_catalogue
from locum_models.code_detection import require_no_code
from locum_models.errors import InvalidModelError
from locum_models.install.packs import install_stored_model
from locum_models.progress import ModelJob, Progress

TUNED_MARKER_FILE = "locum-tuned.json"
"""Marks a model that was trained on patients, and goes with any copy of its directory."""

_KOKORO_VOICE = re.compile(r"[a-z][fm]_\w+\.bin")
_KOKORO_VOICE_BYTES = 510 * 256 * 4  # 256 floats for each length of sentence
_SUFFIXES = (".json", ".safetensors", ".txt", ".model")  # of a checkpoint's files


def install_model(
    path: Path,
    name: str | None = None,
    *,
    gender: Gender | None = None,
    languages: tuple[str, ...] = (),
    licence: str = "not stated",
    quantization: str = "Q4_K_M",
) -> ModelJob[ModelEntry]:
    """Detect the type of the model at `path`, convert it if needed, and install it as `name`.

    `gender` applies to a voice, and `quantization` to a checkpoint. Raises `InvalidModelError`.
    """
    if not path.exists():
        raise InvalidModelError(f"{path} does not exist.")
    if (path / store.RECEIPT_FILE).is_file():
        return (yield from install_stored_model(path))
    _reject_patient_derived(path)
    if voices := [file for file in _list_files(path) if _KOKORO_VOICE.fullmatch(file.name)]:
        return (yield from _install_kokoro_voices(voices))

    path = _resolve_model_path(path)
    role, engine = _detect_model_type(path)
    entry = ModelEntry(
        name=_validate_name(name, path),
        role=role,
        engine=engine,
        licence=licence,
        languages=languages or ("en",),
        size_mb=0,
        quantization=quantization if engine == "llama" and path.is_dir() else None,
    )
    if engine == "piper":
        entry = _add_voice_metadata(entry, path, gender, languages)
    with store.open_workspace(entry.name) as workspace:
        yield from _stage_files(entry, path, workspace / "model")
        store.commit_model(entry, workspace, "added")
    return store.load_receipt(entry.name).entry


def remove_model(name: str) -> None:
    """Delete the installed model `name` atomically, whether or not it is intact."""
    if not store.is_installed(name):
        raise InvalidModelError(f'No model "{name}" is installed: see `locum models list`.')
    with store.open_workspace(name) as workspace:
        (store.get_root() / name).rename(workspace / "model" / name)


def _reject_patient_derived(path: Path) -> None:
    """A copy in the store could be packed, and `locum forget` would not reach it."""
    directory = path.resolve()
    is_marked = (directory / TUNED_MARKER_FILE).exists()
    if is_marked or any(model.folder == directory for model in tuned.list_models()):
        raise InvalidModelError(
            f"{path} was trained on patients and must stay where it is: give the folder to --model."
        )


def _list_files(path: Path) -> list[Path]:
    return sorted(file for file in path.iterdir() if file.is_file()) if path.is_dir() else [path]


def _resolve_model_path(path: Path) -> Path:
    """A directory that holds one GGUF file or one voice stands for that file."""
    if (path / "config.json").exists():
        return path
    files = [file for file in _list_files(path) if file.suffix.lower() in (".gguf", ".onnx")]
    if len(files) > 1:
        raise InvalidModelError(f"{path} holds {len(files)} models: add them one file at a time.")
    return files[0] if files else path


def _detect_model_type(path: Path) -> tuple[Role, Engine]:
    if path.suffix.lower() == ".gguf":
        _validate_gguf(path)
        return "language", "llama"
    if path.suffix.lower() == ".onnx":
        return "voice", "piper"
    if not (path / "config.json").is_file():
        raise InvalidModelError(
            f"{path} is not a model: give a .gguf file, a Piper .onnx file, Kokoro voice files, "
            "or the folder of a checkpoint or of a faster-whisper model."
        )
    require_no_code(path)
    _require_file(path / "tokenizer.json")
    if (path / "model.bin").is_file():
        return "recognition", "whisper"
    _validate_safetensors(path)
    config = _read_json(path / "config.json")
    network = "".join(config.get("architectures") or [])
    if config.get("model_type") == "whisper":
        return "recognition", "whisper"
    if network.endswith(("CausalLM", "LMHeadModel")):
        return "language", "llama"
    if "entail" in str(config.get("id2label")).lower():
        return "entailment", "transformers"
    if network.endswith("Model"):
        return "embedding", "transformers"
    raise InvalidModelError(f"{path} holds a kind of model ({network}) that Locum has no use for.")


def _validate_name(name: str | None, path: Path) -> str:
    stem = path.stem if path.is_file() else path.resolve().name
    name = name or re.sub(r"[^\w.]+", "-", stem.lower()).strip("-.")
    if not re.fullmatch(catalogue.NAME_PATTERN, name):
        raise InvalidModelError(f'"{name}" is not a name: give --name in letters, digits and "-".')
    if name in [*load_catalogue(), *catalogue.list_set_names()] or store.is_installed(name):
        raise InvalidModelError(f"The name {name} is taken: choose another with --name.")
    return name


def _add_voice_metadata(
    entry: ModelEntry, path: Path, gender: Gender | None, languages: tuple[str, ...]
) -> ModelEntry:
    config = _read_json(Path(f"{path}.json"))
    if not {"num_speakers", "phoneme_id_map"} <= config.keys():
        raise InvalidModelError(f"{path}.json is not the settings file of a Piper voice.")
    if config["num_speakers"] == 1 and gender is None:
        message = f"Say who {path.name} sounds like: --gender female or --gender male."
        raise InvalidModelError(message)
    _validate_onnx(path)
    speakers = tuple(Speaker(id=str(n), gender=gender) for n in range(config["num_speakers"]))
    language = config.get("espeak", {}).get("voice", "en").split("-")[0]
    return entry.model_copy(update={"speakers": speakers, "languages": languages or (language,)})


def _stage_files(entry: ModelEntry, path: Path, directory: Path) -> ModelJob[None]:
    if entry.engine == "piper":
        files = {"voice.onnx": path, "voice.onnx.json": Path(f"{path}.json")}
    elif path.is_file():
        files = {"model.gguf": path}
    else:
        kept = (f for f in _list_files(path) if f.suffix in _SUFFIXES or f.name == "model.bin")
        files = {file.name: file for file in kept}
    normalizer = {"normalizer.json": _find_normalizer(path)} if entry.engine == "whisper" else {}
    if path.is_dir() and entry.engine != "transformers" and "model.bin" not in files:
        from locum_models.install.conversion import convert_checkpoint

        yield from convert_checkpoint(entry, path, directory)
        files = {}
    yield from _copy_files(files | normalizer, directory, entry.name)


def _find_normalizer(directory: Path) -> Path:
    """WER needs Whisper's spelling table, which is the same for all its sizes."""
    candidates = [directory / "normalizer.json", *store.get_root().glob("[!.]*/normalizer.json")]
    return _require_file(next((path for path in candidates if path.is_file()), candidates[0]))


def _install_kokoro_voices(voices: list[Path]) -> ModelJob[ModelEntry]:
    for voice in voices:
        size = voice.stat().st_size
        if size < _KOKORO_VOICE_BYTES or size % 1024:
            raise InvalidModelError(f"{voice} is not a whole Kokoro voice file: copy it again.")
    directory = store.locate_model("kokoro").parent
    with store.open_workspace("kokoro") as workspace:
        receipt = store.load_receipt("kokoro")
        files = {file: directory / file for file in receipt.files}
        files |= {f"voices/{voice.name}": voice for voice in voices}
        yield from _copy_files(files, workspace / "model", "kokoro")
        store.commit_model(load_catalogue()["kokoro"], workspace, receipt.origin)
    return store.load_receipt("kokoro").entry


def _copy_files(files: dict[str, Path], directory: Path, name: str) -> ModelJob[None]:
    for done, (target, source) in enumerate(files.items()):
        yield Progress(f"Copying {name}", done, len(files))
        (directory / target).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, directory / target)
    if files:
        yield Progress(f"Copying {name}", len(files), len(files))


def _require_file(path: Path) -> Path:
    if not path.is_file():
        raise InvalidModelError(f"{path} is missing: copy it from where the model came from.")
    return path


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(_require_file(path).read_bytes()))
    except (ValueError, TypeError):
        raise _make_damaged_error(path) from None


def _validate_gguf(path: Path) -> None:
    from locum_models.llama import read_header

    if re.search(r"-\d{5}-of-\d{5}$", path.stem):
        raise InvalidModelError(f"{path} is one part of a model: join them with llama-gguf-split.")
    if (header := read_header(path)) is None:
        message = f"{path} is damaged, cut short, or of a kind too new for this llama.cpp."
        raise InvalidModelError(message)
    if "tokenizer.chat_template" not in header:
        raise InvalidModelError(f"{path} has no chat template: use the model's instruct version.")


def _validate_safetensors(directory: Path) -> None:
    from safetensors import SafetensorError, safe_open

    index = directory / "model.safetensors.index.json"
    shards = _read_json(index)["weight_map"].values() if index.exists() else ["model.safetensors"]
    for shard in sorted(set(shards)):
        try:
            safe_open(_require_file(directory / shard), "np")
        except SafetensorError:
            raise _make_damaged_error(directory / shard) from None


def _validate_onnx(path: Path) -> None:
    import onnx

    try:
        onnx.checker.check_model(str(path))
    except onnx.checker.ValidationError:
        raise _make_damaged_error(path) from None


def _make_damaged_error(path: Path) -> InvalidModelError:
    return InvalidModelError(f"{path} is damaged or cut short: copy it again.")
