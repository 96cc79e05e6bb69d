"""The jobs of `locum transcribe`, which leave out erased patients and register their output."""

import csv
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from locum.asr.transcription import Transcript, transcribe_files, write_transcripts
from locum.corpus.source_keys import compute_recording_keys, is_original_key, list_path_labels
from locum.errors import InputError
from locum.running.events import Job, Skipped
from locum.storage.erased_sources import ERASED_REASON, ErasedPatients
from locum.storage.exclusions import REINSTATE_HINT
from locum.storage.file_ledger import load_file_ledger
from locum.storage.files import create_private_directory
from locum.storage.output_files import hash_cell, lock_output, register_output

TRANSCRIPTS_HEADER = b'\xef\xbb\xbf"path","start","end","text"\r\n'
"""The first line that `write_transcripts` writes."""


@dataclass(frozen=True)
class TranscriptionResult:
    """The transcripts, each recording's source keys, and the count of unreadable recordings."""

    transcripts: list[Transcript]
    keys: dict[Path, list[str]]
    unreadable_count: int
    erased_paths: list[Path]
    """The recordings that were left out because their patient was erased."""


def transcribe_recordings(
    paths: Sequence[Path], model: str | None = None, language: str | None = None
) -> Job[TranscriptionResult]:
    """Run `transcribe_files`, and skip erased patients. Raises `InputError` if only they remain."""
    transcripts = yield from transcribe_files(paths, model, language)
    erased, numbers = ErasedPatients(), {path: n for n, path in enumerate(paths, 1)}
    keys: dict[Path, list[str]] = {}
    for path in dict.fromkeys(transcript.path for transcript in transcripts):
        path_keys = compute_recording_keys(path)
        is_erased = erased.has_source(filter(is_original_key, path_keys))
        if is_erased or erased.has_id(list_path_labels(str(path))):
            yield Skipped(f"file {numbers[path]}", ERASED_REASON)
        else:
            keys[path] = path_keys
    if transcripts and not keys:
        raise InputError(f"Every recording belongs to an erased patient. {REINSTATE_HINT}")
    kept = [transcript for transcript in transcripts if transcript.path in keys]
    erased_paths = [transcript.path for transcript in transcripts if transcript.path not in keys]
    return TranscriptionResult(kept, keys, len(paths) - len(transcripts), erased_paths)


def transcribe_to_table(
    paths: Sequence[Path], output_path: Path, model: str | None = None, language: str | None = None
) -> Job[TranscriptionResult]:
    """Run `transcribe_recordings` into the CSV file `output_path`.

    Raises `InputError` rather than replace a file that is not its own unedited output.
    """
    if output_path.suffix.lower() != ".csv" or output_path.is_dir():
        raise InputError(f"--out {output_path}: give a file name that ends in .csv.")
    create_private_directory(output_path.parent)
    with lock_output(output_path):
        ledger = load_file_ledger(output_path)
        # Unregistered output, such as that of Locum 0.3.0, is replaced only by rows that repeat it.
        if not (is_unregistered := ledger.is_empty and is_transcripts_table(output_path)):
            ledger.require_replaceable(output_path)
        result = yield from transcribe_recordings(paths, model, language)
        if not result.transcripts:
            raise InputError(f"No recording could be read, so {output_path} was not written.")
        recordings = {hash_cell(str(path)): tuple(keys) for path, keys in result.keys.items()}
        identifiers = [
            identifier
            for path, keys in result.keys.items()
            for identifier in (*keys, *list_path_labels(str(path)))
        ]
        register_output(output_path, "transcripts", identifiers, recordings, extend=True)
        with ledger.write_file(output_path) as temporary:
            write_transcripts(temporary, result.transcripts)
            if is_unregistered and _is_subset_of(output_path, temporary, result.erased_paths):
                ledger.assume_unedited(output_path)
        register_output(output_path, "transcripts", identifiers, recordings)
    return result


def _is_subset_of(path: Path, other: Path, erased_paths: Sequence[Path]) -> bool:
    """Return whether the table `other` has every row of `path`, except those of `erased_paths`."""
    erased = set(map(str, erased_paths))
    with suppress(UnicodeError, csv.Error):
        missing = _read_rows(path) - _read_rows(other)
        return all(row[0] in erased for row in missing)
    return False


def _read_rows(path: Path) -> set[tuple[str, ...]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {tuple(row) for row in csv.reader(file) if row}


def is_transcripts_table(path: Path) -> bool:
    """Return whether `path` is a file that begins with `TRANSCRIPTS_HEADER`."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(TRANSCRIPTS_HEADER)) == TRANSCRIPTS_HEADER
