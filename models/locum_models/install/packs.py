"""Model packs: directories that carry installed models to a machine without a network.

A pack holds an index, and a directory for each model as in the store. Large files are split into
parts, because most USB sticks are FAT32, which limits a file to 4 GiB.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from locum_models import store, tuned
from locum_models.catalogue import NAME_PATTERN, FrozenModel, ModelEntry
from locum_models.code_detection import require_no_code
from locum_models.errors import InvalidModelError, ModelError
from locum_models.hardware.devices import get_free_bytes
from locum_models.progress import ModelJob, Progress
from locum_models.store import Receipt

INDEX_FILE = "locum-pack.json"
PART_BYTES = 2**31
_CHUNK_BYTES = 2**23


class _PackIndex(FrozenModel):
    format: Literal[1] = 1
    models: tuple[Annotated[str, Field(pattern=NAME_PATTERN)], ...]


def is_pack(path: Path) -> bool:
    """Return whether `path` is a directory with a pack's index."""
    return (path / INDEX_FILE).is_file()


def write_pack(names: Sequence[str], pack: Path) -> ModelJob[list[ModelEntry]]:
    """Copy the installed models `names` into the directory `pack` and verify them. It resumes."""
    for name in names:
        if tuned.find_model(name):
            raise InvalidModelError(f"{name} was trained on patients, so it is never packed.")
    if not names:
        raise ModelError("No model is installed: run `locum models get starter`.")
    receipts = {name: store.load_receipt(name) for name in names}
    if not is_pack(pack) and pack.exists() and (pack.is_file() or any(pack.iterdir())):
        raise InvalidModelError(f"{pack} is in use: name a new folder, such as {pack / 'models'}.")
    earlier = _read_index(pack).models if is_pack(pack) else ()
    pending = [name for name in receipts if not _has_receipt(pack / name, receipts[name])]
    partial = (path for name in pending for path in (pack / name).rglob("*") if path.is_file())
    needed = sum(_sum_sizes(receipts[name]) for name in pending)
    _require_free_space(pack, needed - sum(path.stat().st_size for path in partial))
    pack.mkdir(parents=True, exist_ok=True)
    # Until a model has its receipt, the index makes `install_pack` reject the pack as unfinished.
    _write_record(pack / INDEX_FILE, _PackIndex(models=tuple(dict.fromkeys([*earlier, *names]))))
    for name, receipt in receipts.items():
        source, target = store.get_root() / name, pack / name
        if name not in pending and (yield from _find_changed_file(target, receipt)) is None:
            continue
        store.locate_model(name)
        shutil.rmtree(target, ignore_errors=True)
        yield from _copy_files(source, receipt, target, f"Packing {name}", PART_BYTES)
        if changed := (yield from _find_changed_file(target, receipt)):
            shutil.rmtree(target)
            store.verify_model(name)
            raise ModelError(f"{target / changed} did not read back: use another drive.")
        _write_record(target / store.RECEIPT_FILE, receipt)
    return [receipt.entry for receipt in receipts.values()]


def install_pack(directory: Path) -> ModelJob[list[ModelEntry]]:
    """Install each model of the pack `directory`, unless an intact copy is installed."""
    models = [directory / name for name in _read_index(directory).models]
    for model in models:
        _read_receipt(model)
    entries = []
    for model in models:
        entries.append((yield from install_stored_model(model)))
    return entries


def install_stored_model(directory: Path) -> ModelJob[ModelEntry]:
    """Install the model in `directory`, from a pack or a store. It must match its receipt."""
    receipt = _read_receipt(directory)
    name = receipt.entry.name
    target = store.get_root() / name
    if _has_receipt(target, receipt) and (yield from _find_changed_file(target, receipt)) is None:
        return receipt.entry
    _require_free_space(store.get_root(), _sum_sizes(receipt))
    with store.open_workspace(name) as workspace:
        yield from _copy_files(directory, receipt, workspace / "model", f"Copying {name}", None)
        if changed := (yield from _find_changed_file(workspace / "model", receipt)):
            raise _make_damaged_error(directory, f"{changed} has changed")
        require_no_code(workspace / "model", display_path=directory)
        store.commit_model(receipt.entry, workspace, receipt.origin)
    return receipt.entry


def _read_index(directory: Path) -> _PackIndex:
    try:
        return _PackIndex.model_validate_json((directory / INDEX_FILE).read_bytes())
    except ValidationError:
        damage = f"{INDEX_FILE} cannot be read, or is from a newer Locum"
        raise _make_damaged_error(directory, damage) from None


def _read_receipt(directory: Path) -> Receipt:
    """Raise `InvalidModelError` unless each listed file is inside `directory`, at full size."""
    try:
        receipt = store.read_receipt(directory)
    except FileNotFoundError:
        raise _make_damaged_error(directory, "its copying was not finished") from None
    except ValidationError:
        raise _make_damaged_error(directory, f"{store.RECEIPT_FILE} cannot be read") from None
    for file, stored in receipt.files.items():
        portable_path = PureWindowsPath(file)
        if portable_path.anchor or ".." in portable_path.parts or not _list_parts(directory / file):
            raise _make_damaged_error(directory, f"{file} is missing")
        if sum(part.stat().st_size for part in _list_parts(directory / file)) != stored.size:
            raise _make_damaged_error(directory, f"{file} is cut short or has changed")
    return receipt


def _has_receipt(directory: Path, receipt: Receipt) -> bool:
    try:
        return _read_receipt(directory) == receipt
    except InvalidModelError:
        return False


def _get_part_path(path: Path, number: int) -> Path:
    return path.with_name(f"{path.name}.{number:03}")


def _list_parts(path: Path) -> list[Path]:
    """The file itself, or else the parts that it was split into."""
    if path.is_file():
        return [path]
    parts: list[Path] = []
    while (part := _get_part_path(path, len(parts) + 1)).is_file():
        parts.append(part)
    return parts


def _read_chunks(path: Path) -> Iterator[bytes]:
    for part in _list_parts(path):
        with part.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk


def _copy_files(
    source: Path, receipt: Receipt, target: Path, stage: str, part_bytes: int | None
) -> ModelJob[None]:
    done = 0
    for file, stored in receipt.files.items():
        path, chunks = target / file, _read_chunks(source / file)
        path.parent.mkdir(parents=True, exist_ok=True)
        limit = part_bytes or stored.size or 1
        count = -(-stored.size // limit)
        for part in [_get_part_path(path, n + 1) for n in range(count)] if count > 1 else [path]:
            with part.open("wb") as output:
                while output.tell() < limit and (chunk := next(chunks, b"")):
                    done += output.write(chunk)
                    yield Progress(f"{stage} (MB)", done // 10**6, _sum_sizes(receipt) // 10**6)
                output.flush()
                os.fsync(output.fileno())  # the drive may be unplugged right afterwards


def _find_changed_file(directory: Path, receipt: Receipt) -> ModelJob[str | None]:
    done, total_mb = 0, _sum_sizes(receipt) // 10**6
    for file, stored in receipt.files.items():
        digest = hashlib.sha256()
        for chunk in _read_chunks(directory / file):
            digest.update(chunk)
            done += len(chunk)
            yield Progress(f"Checking {receipt.entry.name} (MB)", done // 10**6, total_mb)
        if digest.hexdigest() != stored.sha256:
            return file
    return None


def _write_record(path: Path, record: FrozenModel) -> None:
    with path.open("wb") as file:
        file.write(record.model_dump_json(indent=1).encode())
        file.flush()
        os.fsync(file.fileno())


def _sum_sizes(receipt: Receipt) -> int:
    return sum(stored.size for stored in receipt.files.values())


def _require_free_space(directory: Path, needed: int) -> None:
    if (free := get_free_bytes(directory)) < needed:
        raise ModelError(
            f"{directory} has {free / 1e9:.1f} GB free and the models need {needed / 1e9:.1f}: "
            "make room, or choose fewer models."
        )


def _make_damaged_error(directory: Path, damage: str) -> InvalidModelError:
    return InvalidModelError(f"{directory} is damaged ({damage}): copy it again.")
