"""Installing a catalogue entry from the hub. This is the only module that uses the network."""

import os
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import requests

from locum_models import store
from locum_models.catalogue import ModelEntry, Source
from locum_models.errors import ModelError
from locum_models.progress import ModelJob, Progress

_TIMEOUT_S = 60
_MAX_STALLED_ATTEMPTS = 4
_CHUNK_BYTES = 1 << 20


class _UnusableSourceError(ModelError):
    """This source does not have the files. Another may."""


@dataclass(frozen=True)
class _Remote:
    file: str
    url: str
    revision: str
    size: int | None
    sha256: str | None


def download_model(entry: ModelEntry, *, checksums: bool = False) -> ModelJob[None]:
    """Install `entry` from the first source that has it, or raise `ModelError`. It resumes.

    An installed model is kept if its files have the right sizes and, if set, `checksums`.
    """
    name = entry.name
    if _is_intact(name, checksums):
        return
    from locum_models.install.conversion import convert_checkpoint

    with store.open_workspace(name) as workspace:
        if _is_intact(name, checksums):  # another process had the workspace first
            return
        failures, staged = [], workspace / "model"
        for source in entry.sources:
            try:
                files, revision = yield from _download_source(source, workspace, name)
                extras = None
                if entry.extras:
                    # Separate, or a checkpoint from the same repository would be copied with them.
                    (workspace / "extras").mkdir(exist_ok=True)
                    extras, _ = yield from _download_source(
                        entry.extras, workspace / "extras", name
                    )
            except _UnusableSourceError as error:
                failures.append(f"{source.repo}: {error}")
                continue
            if source.convert:
                yield from convert_checkpoint(entry, files, staged)
            else:
                staged.rmdir()
                files.rename(staged)
            if extras:
                shutil.copytree(extras, staged, dirs_exist_ok=True)
            store.commit_model(entry, workspace, f"{source.repo}@{revision}")
            return
    raise ModelError(
        f"No source has {name} ({'; '.join(failures)}): "
        "bring its files from elsewhere and use `locum models add`."
    )


def _is_intact(name: str, checksums: bool) -> bool:
    directory = store.get_root() / name
    return store.is_installed(name) and not store.find_damage(directory, checksums=checksums)


def _download_source(source: Source, workspace: Path, name: str) -> ModelJob[tuple[Path, str]]:
    """Download the files not yet in `workspace`, and return their directory and revision."""
    try:
        with requests.Session() as session:
            # Uncompressed, so that sizes and ranges count the file's own bytes.
            session.headers["Accept-Encoding"] = "identity"
            remotes, revision = [], source.revision
            for file in source.files:
                remotes.append(_resolve_file(session, source, revision, file))
                revision = remotes[-1].revision  # a branch could move between two files
            directory = workspace / f"{source.repo.replace('/', '-')}-{revision[:12]}"
            total = sum(remote.size or 0 for remote in remotes)
            _require_free_space(workspace, total * (3 if source.convert else 1), name)
            completed = 0
            for remote in remotes:
                # The repository is flattened, except for Kokoro's voices.
                is_voice = remote.file.startswith("voices/")
                path = directory / (remote.file if is_voice else Path(remote.file).name)
                for done in _download_file(session, remote, path):
                    done_mb, total_mb = min(completed + done, total) // 10**6, total // 10**6
                    yield Progress(f"Downloading {name} (MB)", done_mb, total_mb)
                completed += remote.size or 0
            return directory, revision
    except requests.RequestException as error:
        host = urlsplit(_get_hub_url()).hostname
        raise ModelError(
            f"Could not get {name} from {host} ({type(error).__name__}): "
            "check the network and run this again, which goes on where it stopped."
        ) from None


def _get_hub_url() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def _resolve_file(session: requests.Session, source: Source, revision: str, file: str) -> _Remote:
    base = f"{_get_hub_url()}/{source.repo}/resolve"
    response = session.head(f"{base}/{revision}/{file}", allow_redirects=True, timeout=_TIMEOUT_S)
    _require_success(response, file)
    # The hub answers first. The ETag of the storage that it redirects to is no checksum.
    headers = [*response.history, response][0].headers
    if re.fullmatch("[0-9a-f]{40}", commit := headers.get("X-Repo-Commit", "")):
        revision = commit
    tag = (headers.get("X-Linked-ETag") or headers.get("ETag", "")).strip('"')
    checksum = source.files[file] or (tag if re.fullmatch("[0-9a-f]{64}", tag) else None)
    length = response.headers.get("Content-Length")
    size = int(length) if length else None
    return _Remote(file, f"{base}/{revision}/{file}", revision, size, checksum)


def _download_file(session: requests.Session, remote: _Remote, path: Path) -> Iterator[int]:
    """Yield the byte count so far. `path` is created only when it is complete and verified."""
    if path.exists():
        return
    partial = path.with_name(f"{path.name}.part")
    partial.parent.mkdir(parents=True, exist_ok=True)
    partial.touch()
    # A partial file from an earlier run may cause a wrong checksum, so it gets a second attempt.
    for _ in range(2 if partial.stat().st_size else 1):
        yield from _download_with_retries(session, remote, partial)
        is_complete = remote.size in (None, partial.stat().st_size)
        if is_complete and (remote.sha256 is None or remote.sha256 == store.hash_file(partial)):
            partial.replace(path)
            return
        partial.write_bytes(b"")
    partial.unlink()
    raise _UnusableSourceError(f"{remote.file} does not match its checksum")


def _download_with_retries(
    session: requests.Session, remote: _Remote, partial: Path
) -> Iterator[int]:
    """Reconnect after a failure, for as long as the file grows."""
    furthest = failures = 0
    while True:
        try:
            yield from _append_remainder(session, remote, partial)
            return
        except requests.RequestException:
            received = partial.stat().st_size
            failures = 0 if received > furthest else failures + 1
            furthest = max(furthest, received)
            if failures == _MAX_STALLED_ATTEMPTS:
                raise


def _append_remainder(session: requests.Session, remote: _Remote, partial: Path) -> Iterator[int]:
    received = partial.stat().st_size if remote.size else 0
    if remote.size and received >= remote.size:
        return
    headers = {"Range": f"bytes={received}-"} if received else {}
    with session.get(remote.url, headers=headers, stream=True, timeout=_TIMEOUT_S) as response:
        _require_success(response, remote.file)
        with partial.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_content(_CHUNK_BYTES):
                file.write(chunk)
                yield file.tell()


def _require_success(response: requests.Response, file: str) -> None:
    if response.status_code in (401, 403, 404, 410):
        raise _UnusableSourceError(f"HTTP {response.status_code} for {file}")
    response.raise_for_status()


def _require_free_space(workspace: Path, needed: int, name: str) -> None:
    present = sum(path.stat().st_size for path in workspace.rglob("*") if path.is_file())
    if shutil.disk_usage(workspace).free < needed - present:
        raise ModelError(
            f"{name} needs {needed / 1e9:.1f} GB free in {workspace.parent.parent}: "
            "make room, or set LOCUM_HOME to a folder on a larger disk."
        )
