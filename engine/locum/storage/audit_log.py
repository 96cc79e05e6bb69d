"""The audit log of imports, exports, consents and erasures. It holds no content and no IDs."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import ValidationError

from locum.records.base import Record
from locum.records.consent import get_user_name
from locum.storage.files import append_record, read_records
from locum.storage.registry import get_state_directory

Action = Literal["import", "export", "forget", "consent", "withdraw", "reinstate", "restore"]
LOG_FILE = "activity.jsonl"


class AuditEntry(Record):
    """One line of the audit log."""

    time: datetime
    user: str
    action: Action
    folder: Path
    """The output directory. Never a source path, which may contain a patient's name."""
    count: int


def log_action(action: Action, directory: Path, count: int) -> None:
    """Record that the current user performed `action` on `count` items in `directory`."""
    now = datetime.now(UTC).replace(microsecond=0)
    entry = AuditEntry(
        time=now, user=get_user_name(), action=action, folder=directory.resolve(), count=count
    )
    path = get_state_directory() / LOG_FILE
    with FileLock(path.with_suffix(".lock")):
        append_record(path, entry)


def read_log(*, strict: bool = False) -> list[AuditEntry]:
    """Return the entries of the audit log, oldest first.

    A corrupt line is skipped, or raises `CorruptFileError` if `strict`.
    """
    path = get_state_directory() / LOG_FILE
    if strict or not path.exists():
        return read_records(path, AuditEntry)
    entries = []
    for line in path.read_bytes().splitlines():
        with suppress(ValidationError):
            entries.append(AuditEntry.model_validate_json(line))
    return entries
