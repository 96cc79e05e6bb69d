"""Text, JSON and JSON Lines files, atomic writes, and owner-only directories."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from locum.errors import CorruptFileError, InputError, describe_error, is_disk_full
from locum.records.base import Record
from locum.storage.encoding import decode_text

R = TypeVar("R", bound=Record)

MAX_TEXT_BYTES = 100_000_000
TEMPORARY_NAME = re.compile(r"\.part-(\d+)-")
"""The prefix of a temporary name. The number is the writer's process ID."""
_BLOCK_BYTES = 4096


def validate_size(size: int, max_bytes: int, source: object) -> None:
    """Raise `InputError`, naming `source`, if `size` exceeds `max_bytes`."""
    if size > max_bytes:
        raise InputError(f"{source} is larger than the limit of {max_bytes / 1e6:g} MB.")


def read_bytes(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> bytes:
    """Read `path`. Raises `InputError` if that fails or it exceeds `max_bytes`."""
    try:
        validate_size(path.stat().st_size, max_bytes, path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(describe_error(error)) from None


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Read the text file at `path`, which a user may have saved, with `decode_text`.

    Raises `InputError` if that fails or it exceeds `max_bytes`.
    """
    return decode_text(read_bytes(path, max_bytes), path)


def read_utf8(path: Path) -> str:
    """Read the file at `path`, which only a program writes, as UTF-8, or raise `InputError`."""
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise CorruptFileError(f"{path} is damaged: it is not UTF-8 text.") from None


def read_json(path: Path, record_type: type[R], max_format: int | None = None) -> R:
    """Read a stored `record_type` from `path`.

    Raises `InputError` if it is unreadable, corrupt or of a format newer than `max_format`.
    """
    try:
        stored = json.loads(path.read_bytes())
        stored_format = stored.get("format") if isinstance(stored, dict) else None
        if max_format and isinstance(stored_format, int) and stored_format > max_format:
            raise InputError(
                f"{path} has format {stored_format}, and this Locum reads format {max_format}: "
                "open it with a newer Locum."
            )
        return record_type.model_validate(stored)
    except OSError as error:
        raise InputError(describe_error(error)) from None
    except UnicodeDecodeError:
        raise CorruptFileError(f"{path} is damaged: it is not text.") from None
    except json.JSONDecodeError as error:
        raise CorruptFileError(f"{path} is damaged: {error}.") from None
    except ValidationError as error:
        raise CorruptFileError(f"{path} is damaged: {describe_error(error)}.") from None


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path with the same suffix, which replaces `path` if the block succeeds."""
    temporary = get_temporary_path(path)
    try:
        try:
            yield temporary
        except Exception:
            if temporary.is_file():
                _sync_file(temporary)
            raise
        _sync_file(temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _sync_file(path: Path) -> None:
    """Flush `path` to disk, and raise `OSError` if the disk is full.

    libsndfile reports a full disk as another error, or not at all if only its last write failed. A
    file that was truncated that way cannot grow by another block either.
    """
    try:
        with path.open("rb+") as file:
            size = file.seek(0, os.SEEK_END)
            file.write(bytes(_BLOCK_BYTES))
            file.truncate(size)
            os.fsync(file.fileno())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def write_text(path: Path, text: str) -> None:
    """Atomically write `text` to `path`, as UTF-8 with Unix line endings."""
    with write_atomically(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="\n")


def write_json(
    path: Path, record: Record, *, indent: int | None = None, exclude_none: bool = False
) -> None:
    """Atomically write `record` to `path` as JSON, with a final newline."""
    write_text(path, record.model_dump_json(indent=indent, exclude_none=exclude_none) + "\n")


def get_temporary_path(path: Path) -> Path:
    """Return this process's temporary name for `path`, with the same directory and suffix."""
    return path.with_name(f".part-{os.getpid()}-{path.name}")


def remove_path(path: Path) -> None:
    """Remove the file, symlink or directory tree at `path`, if any, without following symlinks."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def remove_temporary_files(directory: Path) -> None:
    """Remove what killed writers left under `directory`. No other process may be writing there."""
    for path in list(directory.rglob(".part-*")):
        if TEMPORARY_NAME.match(path.name):
            remove_path(path)


def read_records(path: Path, record_type: type[R]) -> list[R]:
    """Read `path` as JSON Lines of `record_type`, ignoring a missing file or truncated last line.

    Raises `CorruptFileError` for any other invalid line.
    """
    records: list[R] = []
    if not path.exists():
        return records
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip() or _is_truncated(line):
                continue
            try:
                records.append(record_type.model_validate_json(line))
            except ValidationError as error:
                raise CorruptFileError(
                    f"{path}, line {number} is damaged ({describe_error(error)}): "
                    "restore the file, or delete that line."
                ) from None
    return records


def write_records(path: Path, records: Iterable[Record]) -> None:
    """Atomically write `records` to `path` as JSON Lines."""
    with write_atomically(path) as temporary, temporary.open("wb") as file:
        file.writelines(map(_encode_line, records))


def append_record(path: Path, record: Record) -> None:
    """Durably append `record` to `path`, replacing a truncated last line. Not multiprocess-safe."""
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        if file.read(1) not in (b"", b"\n"):
            file.seek(0)
            last = file.readlines()[-1]
            if _is_truncated(last):
                file.truncate(file.tell() - len(last))
            else:
                file.write(b"\n")
        file.write(_encode_line(record))
        file.flush()
        os.fsync(file.fileno())


def drop_truncated_line(path: Path) -> None:
    """Delete a truncated last line of `path`: readers skip it, so its patient is unknown."""
    lines = path.read_bytes().splitlines(keepends=True) if path.is_file() else []
    if lines and _is_truncated(lines[-1]):
        os.truncate(path, sum(map(len, lines[:-1])))


def _encode_line(record: Record) -> bytes:
    return record.model_dump_json().encode() + b"\n"


def _is_truncated(line: bytes) -> bool:
    """Detect a partial write. A text editor may also leave a valid line without its newline."""
    if line.endswith(b"\n"):
        return False
    try:
        json.loads(line)
    except ValueError:
        return True
    return False


def create_private_directory(directory: Path) -> None:
    """Create `directory` with mode 700 if needed. Raises `InputError` if it is not writable."""
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=directory):
            pass
    except OSError as error:
        if is_disk_full(error):
            raise
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"Cannot write to {directory} ({cause}): choose another folder.") from None


def restrict_to_owner(directory: Path) -> None:
    """Set the mode of `directory` to 700, if its file system supports that."""
    with suppress(PermissionError):  # FAT and some network drives have no such permissions
        directory.chmod(0o700)
