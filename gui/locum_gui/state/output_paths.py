"""Names and lifetimes of the output directories that the window creates."""

import shutil
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from locum.corpus.folder import VISIT_FILE
from locum.storage.files import create_private_directory


def get_default_output_directory() -> Path:
    """Return ~/Locum. Documents is avoided because many systems sync it to a cloud."""
    return Path.home() / "Locum"


def create_job_directory(parent: Path) -> Path:
    """Create and return a private directory in `parent`, named by the current time."""
    create_private_directory(parent)
    timestamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    for number in count(1):
        directory = parent / (timestamp if number == 1 else f"{timestamp}-{number}")
        with suppress(FileExistsError):
            directory.mkdir(mode=0o700)
            break
    return directory


def find_unused_path(stem: Path) -> Path:
    """Return the first of `stem`-1, `stem`-2 and so on that does not exist."""
    paths = (stem.with_name(f"{stem.name}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


def find_visit_or_remove(directory: Path) -> Path | None:
    """Return the visit in a job's `directory`. If it has none, delete `directory`."""
    if record := next(directory.glob(f"*/{VISIT_FILE}"), None):
        return record.parent
    shutil.rmtree(directory, ignore_errors=True)
    return None
