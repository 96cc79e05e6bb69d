"""Digests of the files that Locum wrote, so that it never replaces a foreign or edited file."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from locum.errors import CorruptFileError, InputError
from locum.records.base import Record
from locum.storage.files import read_json, write_atomically, write_json, write_text
from locum.storage.registry import get_state_directory
from locum_models.store import hash_file

LEDGER_FILE = ".written.json"


class _Digests(Record):
    files: dict[str, tuple[str, ...]]


class FileLedger:
    """The digests of files in one directory, by file name, stored in the JSON file `path`.

    A digest is stored before its file is replaced, beside the previous one, so that after a kill
    either version is recognized.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stored: dict[str, tuple[str, ...]] = {}
        if path.is_file():
            with suppress(CorruptFileError):  # no file is then replaceable, which loses nothing
                self._stored = read_json(path, _Digests).files
        self._digests = dict(self._stored)

    @property
    def is_empty(self) -> bool:
        return not self._digests

    def assume_text(self, path: Path, text: str) -> None:
        """Take `text` as what Locum wrote to `path`, unless `path` has a digest."""
        self._digests.setdefault(path.name, (_hash_text(text),))

    def assume_unedited(self, path: Path) -> None:
        """Take the content of `path`, if it exists, as Locum's, unless `path` has a digest."""
        if path.name not in self._digests and path.is_file():
            self._digests[path.name] = (hash_file(path),)

    def accept_file(self, path: Path) -> None:
        """Store the current content of `path` as Locum's."""
        self._digests[path.name] = (hash_file(path),)
        self.save_digests()

    def is_replaceable(self, path: Path) -> bool:
        """Return whether `path` is missing, empty, or as Locum wrote it."""
        if not path.is_file():
            return not os.path.lexists(path)
        return not path.stat().st_size or hash_file(path) in self._digests.get(path.name, ())

    def require_replaceable(self, path: Path) -> None:
        """Raise `InputError` unless `is_replaceable(path)`."""
        if not self.is_replaceable(path):
            cause = "has been edited" if path.name in self._digests else "is not Locum's output"
            raise InputError(f"{path} {cause}, and would be lost: move or rename it first.")

    def require_text_writable(self, path: Path, text: str) -> None:
        """Raise `InputError` if `write_text(path, text)` would."""
        if not self._is_current(path, _hash_text(text)):
            self._require_lossless(path, _hash_text(text))

    def write_text(self, path: Path, text: str) -> None:
        """Write `text` to `path`. If Locum last wrote the same `text`, an edited file is kept.

        Raises `InputError` if a foreign or edited file would be lost.
        """
        digest = _hash_text(text)
        if not self._is_current(path, digest):
            self._record_digest(path, digest)
            write_text(path, text)

    @contextmanager
    def write_file(self, path: Path) -> Iterator[Path]:
        """Like `write_atomically`, but raise `InputError` if a file would be lost."""
        with write_atomically(path) as temporary:
            yield temporary
            self._record_digest(path, hash_file(temporary))

    def remove_file(self, path: Path) -> None:
        """Delete `path` if it is as Locum wrote it. A foreign or edited file is kept."""
        if path.name in self._digests and self.is_replaceable(path):
            path.unlink(missing_ok=True)

    def save_digests(self) -> None:
        """Store the digests if they have changed."""
        if self._digests != self._stored:
            write_json(self.path, _Digests(files=dict(sorted(self._digests.items()))))
            self._stored = dict(self._digests)

    def save_copy(self, path: Path) -> None:
        """Store the digests in the ledger file `path`, for a copy of the files."""
        write_json(path, _Digests(files=self._digests))

    def _is_current(self, path: Path, digest: str) -> bool:
        """Whether `path` holds the version with `digest`, or a user's edit of that version."""
        digests = self._digests.get(path.name, ())
        if digests[-1:] != (digest,) or not path.is_file() or not path.stat().st_size:
            return False
        return hash_file(path) not in digests[:-1]

    def _require_lossless(self, path: Path, digest: str) -> None:
        if not (path.is_file() and hash_file(path) == digest):
            self.require_replaceable(path)

    def _record_digest(self, path: Path, digest: str) -> None:
        self._require_lossless(path, digest)
        previous = [hash_file(path)] if path.is_file() else []
        self._digests[path.name] = tuple(dict.fromkeys([*previous, digest]))
        self.save_digests()


def load_file_ledger(path: Path) -> FileLedger:
    """Return the ledger of the single file `path`, which is kept in the state directory."""
    directory = get_state_directory() / "written"
    directory.mkdir(exist_ok=True)
    return FileLedger(directory / f"{hash_path(path)}.json")


def hash_path(path: Path) -> str:
    """Return a digest of the resolved `path`, for use as a file name."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:32]


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
