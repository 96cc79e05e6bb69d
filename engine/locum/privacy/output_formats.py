"""Recognizing the output files of `judge` and `transcribe`, and reading and removing their rows."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from locum.corpus.folder import has_visit
from locum.corpus.source_keys import compute_recording_keys, get_path_key, list_path_labels
from locum.errors import InputError
from locum.notes.judge import results_file
from locum.storage.files import read_text, write_atomically
from locum.storage.output_files import JOURNAL_SUFFIX, OutputKind, hash_cell
from locum.storage.table_writer import filter_rows
from locum.storage.tables import read_table

_TRANSCRIPT_COLUMNS = ("path", "text")


@dataclass(frozen=True)
class OutputRow:
    """What may tell the patient of a row of an output file."""

    ids: tuple[str, ...] = ()
    """The values of the table's ID columns."""
    names_patient: bool = False
    """The table had a patient column."""
    keys: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    """The parts of a recording's path that may be an ID."""
    is_malformed: bool = False


@dataclass
class OutputFile:
    """An output file of `kind` at `path`, and the source keys of its recordings by `hash_cell`."""

    path: Path
    kind: OutputKind
    recordings: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def is_journal(self) -> bool:
        return self.path.name.endswith(JOURNAL_SUFFIX)

    def read_rows(self) -> list[OutputRow]:
        """Return the rows. Raises `InputError` if the file cannot be parsed."""
        if self.kind == "judgements":
            return list(map(_parse_judged_row, self._read_lines()))
        rows = read_table(self.path, _TRANSCRIPT_COLUMNS)
        return [self._describe_recording(row["path"]) for row in rows]

    def remove_rows(self, should_remove: Callable[[OutputRow], bool]) -> None:
        """Remove the rows that pass `should_remove`, and the file if none remains."""
        if self.kind == "transcripts":
            filter_rows(
                self.path,
                _TRANSCRIPT_COLUMNS,
                lambda cell: not should_remove(self._describe_recording(cell)),
            )
        elif kept := [x for x in self._read_lines() if not should_remove(_parse_judged_row(x))]:
            with write_atomically(self.path) as temporary:
                lines = (f"\n{line}" if self.is_journal else f"{line}\n" for line in kept)
                results_file.write_private_lines(temporary, lines)
        else:
            self.path.unlink()

    def _read_lines(self) -> list[str]:
        return list(filter(str.strip, read_text(self.path, sys.maxsize).split("\n")))

    def _describe_recording(self, cell: str) -> OutputRow:
        if (cell_hash := hash_cell(cell)) not in self.recordings:
            self.recordings[cell_hash] = self._compute_keys(cell)
        return OutputRow(keys=self.recordings[cell_hash], labels=tuple(list_path_labels(cell)))

    def _compute_keys(self, cell: str) -> tuple[str, ...]:
        """The working directory of an unregistered run is unknown, and is often a parent."""
        for path in dict.fromkeys(root / cell for root in (*self.path.parents, Path.cwd())):
            with suppress(InputError, OSError, ValueError):
                if path.is_file():
                    return tuple(compute_recording_keys(path))
                if has_visit(path.parent) and Path(cell).parent.name:  # since recorded again
                    return (get_path_key(path.parent),)
        return ()


def _parse_judged_row(line: str) -> OutputRow:
    if (identity := results_file.parse_identity(line)) is None:
        return OutputRow(is_malformed=True)
    return OutputRow(tuple(identity.patient_ids), bool(identity.patient), identity.source_keys)


def detect_output_kind(path: Path) -> OutputKind | None:
    """Return the kind of output that the file `path` is, judging by its name and first line."""
    from locum.asr.jobs import is_transcripts_table

    detectors: Mapping[str, Callable[[Path], bool]] = {
        ".csv": is_transcripts_table,
        JOURNAL_SUFFIX: results_file.is_journal,
        **dict.fromkeys((".jsonl", ".json", ".txt"), results_file.is_results_file),
    }
    suffix = path.suffix.lower()
    with suppress(OSError):
        if suffix in detectors and path.is_file() and detectors[suffix](path):
            return "transcripts" if suffix == ".csv" else "judgements"
    return None
