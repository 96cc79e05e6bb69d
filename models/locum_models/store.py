"""The installed models: a directory each under `<home>/models`, installed atomically."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from locum_assets import get_home_directory
from locum_models import tuned
from locum_models.catalogue import FrozenModel, ModelEntry, Speaker, load_catalogue
from locum_models.code_detection import require_no_code
from locum_models.errors import ModelError

RECEIPT_FILE = "locum-model.json"
_MAIN_FILE_PATTERNS = {"llama": "*.gguf", "piper": "*.onnx", "kokoro": "*.onnx"}


class StoredFile(FrozenModel):
    """A file's size in bytes and its checksum."""

    size: int
    sha256: str


class Receipt(FrozenModel):
    """The manifest of a model's directory, written at installation."""

    entry: ModelEntry
    origin: str
    files: dict[str, StoredFile]


def get_root() -> Path:
    """Return the directory that holds the installed models."""
    return get_home_directory() / "models"


def is_installed(name: str) -> bool:
    """Return whether the store has a model called `name`, intact or not."""
    return Path(name).name == name and (get_root() / name / RECEIPT_FILE).is_file()


def read_receipt(directory: Path) -> Receipt:
    """Parse the receipt in `directory`. Raises `ValidationError` if it is malformed."""
    return Receipt.model_validate_json((directory / RECEIPT_FILE).read_bytes())


def load_receipt(name: str) -> Receipt:
    """Return the receipt of the model `name`. Raises `ModelError` if it is missing or damaged."""
    if not is_installed(name):
        raise _make_missing_error(name)
    try:
        return read_receipt(get_root() / name)
    except ValidationError:
        raise _make_damaged_error(name, f"{RECEIPT_FILE} cannot be read") from None


def list_installed_names() -> list[str]:
    """Return the installed names, best first: by the catalogue, then added, then last resort."""
    catalogue = load_catalogue()
    present = [path.parent.name for path in get_root().glob(f"[!.]*/{RECEIPT_FILE}")]
    names = [name for name in catalogue if name in present] + sorted(set(present) - set(catalogue))
    return sorted(names, key=lambda name: name in catalogue and catalogue[name].last_resort)


def list_installed(role: str | None = None) -> list[ModelEntry]:
    """Return the entries of the installed models of `role`, or of all roles, best first."""
    # The catalogue gives the role where it can, so that a damaged receipt stops only that role.
    entries = {n: load_catalogue().get(n) or load_receipt(n).entry for n in list_installed_names()}
    return [load_receipt(name).entry for name in entries if role in (None, entries[name].role)]


def get_default_name(role: str, language: str | None = None) -> str:
    """Return the default model of `role`, preferring a model that supports `language`."""
    if override := _get_override(role):
        return override
    starters = [e for e in load_catalogue().values() if e.role == role and "starter" in e.sets]
    usable = [entry for entry in list_installed(role) if entry.sets != ("benchmarks",)]
    return min(usable + starters, key=lambda entry: language not in (None, *entry.languages)).name


def require_language(name: str, language: str) -> None:
    """Raise `ModelError` if the entry of `name` lacks `language`. A bare path has no entry."""
    entry = load_catalogue().get(name) or (load_receipt(name).entry if is_installed(name) else None)
    if entry is None or language in entry.languages:
        return
    by_size = sorted(load_catalogue().values(), key=lambda other: other.size_mb)
    candidates = [e for e in list_installed(entry.role) + by_size if e.role == entry.role]
    other = next((e.name for e in candidates if language in e.languages), None)
    if other is None:
        fix = f"add one that does with `locum models add --languages {language}`"
    else:
        fix = f"use {other}" + ("" if is_installed(other) else f" (`locum models get {other}`)")
    raise ModelError(f'The model {name} does not know the language "{language}": {fix}.')


def select_model(role: str, name: str | None, language: str) -> str:
    """Return `name` or the default of `role`. It must be installed and support `language`."""
    name = name or get_default_name(role, language)
    require_language(name, language)
    locate_model(name)
    return name


def get_absolute_name(name: str) -> str:
    """Return `name` unchanged or, if it is a model's path, resolved, for storing in a record."""
    is_known = is_installed(name) or name in load_catalogue()
    is_path = not is_known and Path(name).exists() and not tuned.find_model(name)
    return str(Path(name).resolve()) if is_path else name


def find_required_model(name: str) -> str | None:
    """Return the catalogue model that a job would load in the role of `name`, or None."""
    role = load_catalogue()[name].role
    if role == "voice" or "tuning" in load_catalogue()[name].sets:  # not interchangeable
        return name
    default = get_default_name(role)
    if default not in load_catalogue():
        return None
    best_of_two = min(name, default, key=list(load_catalogue()).index)
    return default if _get_override(role) else best_of_two


def locate_model(name: str) -> Path:
    """Return the .gguf file, .onnx file or directory of the model with the name or path `name`.

    Raises `ModelError` if it is missing or damaged, or if loading it could run code.
    """
    if is_installed(name):
        path, receipt = get_root() / name, load_receipt(name)
        verify_model(name, checksums=False)
        if pattern := _MAIN_FILE_PATTERNS.get(receipt.entry.engine):
            path /= min(file for file in receipt.files if Path(file).match(pattern))
    elif tuned_model := tuned.find_model(name):
        path = tuned_model.require_directory()
    elif name and name not in load_catalogue() and Path(name).exists():
        path = Path(name)
    else:
        raise _make_missing_error(name)
    if path.is_dir():
        require_no_code(path)
    return path


def locate_checkpoint(name: str) -> Path:
    """Return the Hugging Face directory from which the Whisper model `name` can be fine-tuned."""
    checkpoint = f"{name}-checkpoint"
    directory = locate_model(checkpoint if checkpoint in load_catalogue() else name)
    if not (directory / "config.json").is_file() or not any(directory.glob("*.safetensors")):
        raise ModelError(
            f"{name} cannot be fine-tuned: name a Whisper model of the catalogue, such as "
            "whisper-tiny, or a checkpoint's folder with safetensors weights."
        )
    return directory


def verify_model(name: str, *, checksums: bool = True) -> None:
    """Raise `ModelError` unless the model `name` is installed and passes `find_damage`."""
    if not is_installed(name):
        raise _make_missing_error(name)
    if damage := find_damage(get_root() / name, checksums=checksums):
        raise _make_damaged_error(name, damage)


def find_damage(directory: Path, *, checksums: bool = False) -> str | None:
    """Describe how `directory` differs from its receipt in file sizes or, if set, `checksums`."""
    try:
        files = read_receipt(directory).files
    except ValidationError:
        return f"{RECEIPT_FILE} cannot be read"
    for file, stored in files.items():
        path = directory / file
        if not path.is_file() or Path(file).anchor or ".." in Path(file).parts:
            return f"{file} is missing"
        if path.stat().st_size != stored.size or (checksums and hash_file(path) != stored.sha256):
            return f"{file} has changed"
    return None


def hash_file(path: Path) -> str:
    """Return the SHA-256 of the file at `path`, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def open_workspace(name: str) -> Iterator[Path]:
    """Lock and yield the staging directory of the model `name`. Only downloads outlast it."""
    from filelock import FileLock

    directory = get_root() / ".incoming" / name
    directory.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(directory.with_name(f"{name}.lock")):
        shutil.rmtree(directory / "model", ignore_errors=True)
        (directory / "model").mkdir(parents=True)
        try:
            yield directory
        finally:
            shutil.rmtree(directory / "model", ignore_errors=True)
            if not any(path.is_file() for path in directory.rglob("*")):
                shutil.rmtree(directory, ignore_errors=True)


def commit_model(entry: ModelEntry, workspace: Path, origin: str) -> None:
    """Install `workspace/model` as `entry`, from `origin`, replacing any older version."""
    staged, target = workspace / "model", get_root() / entry.name
    (staged / RECEIPT_FILE).unlink(missing_ok=True)
    files = {}
    for path in sorted(path for path in staged.rglob("*") if path.is_file()):
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        stored = StoredFile(size=path.stat().st_size, sha256=hash_file(path))
        files[path.relative_to(staged).as_posix()] = stored
    update = {
        "sources": (),
        "extras": None,
        "size_mb": round(sum(file.size for file in files.values()) / 1e6),
        "speakers": entry.speakers or _read_speakers(entry, staged),
    }
    receipt = Receipt(entry=entry.model_copy(update=update), origin=origin, files=files)
    (staged / RECEIPT_FILE).write_text(receipt.model_dump_json(indent=1), encoding="utf-8")
    if target.exists():
        shutil.rmtree(workspace / "old", ignore_errors=True)
        target.rename(workspace / "old")
    staged.rename(target)
    shutil.rmtree(workspace)


def _read_speakers(entry: ModelEntry, directory: Path) -> tuple[Speaker, ...]:
    if entry.engine == "kokoro":
        # A voice's name starts with its language's letter and then f or m: af_heart, bm_george.
        names = sorted(path.stem for path in directory.glob("voices/*.bin"))
        return tuple(Speaker(id=n, gender="female" if n[1] == "f" else "male") for n in names)
    if entry.engine == "piper":
        count = json.loads(next(directory.glob("*.onnx.json")).read_bytes())["num_speakers"]
        return tuple(Speaker(id=str(number), gender=None) for number in range(count))
    return ()


def _get_override(role: str) -> str | None:
    return os.environ.get(f"LOCUM_{role.upper()}_MODEL")


def _make_missing_error(name: str) -> ModelError:
    if name in load_catalogue():
        return ModelError(f"The model {name} is not installed: run `locum models get {name}`.")
    return ModelError(f'There is no model or file "{name}": `locum models list` shows the names.')


def _make_damaged_error(name: str, damage: str) -> ModelError:
    fix = f"run `locum models get {name}`" if name in load_catalogue() else "add it again"
    return ModelError(f"The model {name} is damaged ({damage}): {fix}.")
