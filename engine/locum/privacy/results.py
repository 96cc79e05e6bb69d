"""The outcome of an erasure, and its report for the user. A report contains no patient's ID."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from locum.privacy.discovery import DataLocation
from locum.storage.output_files import OutputKind


@dataclass(frozen=True)
class Removal:
    """What was removed from one location, or would be in a dry run."""

    location: DataLocation
    count: int | None
    """The item count, as the job defines it. None for a directory in a dry run."""
    remaining_file_count: int = 0
    """The files in a visit or export directory that Locum did not write."""
    is_by_number: bool = False
    """The location holds only the ID's number."""

    def __str__(self) -> str:
        kind = self.location.kind
        if kind == "visit":
            text = "the visit"
        elif kind == "export":
            other_count = len(self.location.patients) - 1
            text = "the whole export"
            text += f", with {other_count} other patient(s) in it" if other_count else ""
        elif kind in get_args(OutputKind):
            text = f"{self.count} row(s)"
        elif self.count == 0:
            text = "nothing yet, and no voice will be matched to them here"
        else:
            text = "their items" if self.count is None else f"{self.count} item(s)"
            text += ", with the reports and models that used them" if kind != "voice" else ""
        if self.is_by_number:
            text += "; an earlier Locum stored only the number in their ID"
        if self.remaining_file_count:
            text += f"; {self.remaining_file_count} file(s) that Locum did not make are still there"
        return f"{self.location.directory}: {text}."


@dataclass
class ErasureResult:
    """The outcome of an erasure across all locations."""

    dry_run: bool
    removals: list[Removal] = field(default_factory=list)
    disabled_models: list[str] = field(default_factory=list)
    """The tuned models whose weights were removed."""
    failures: list[DataLocation] = field(default_factory=list)
    moves: dict[Path, Path] = field(default_factory=dict)
    """The new path of each moved directory that the search found."""
    unattributed: list[Path] = field(default_factory=list)
    """The output files that still have rows whose patient is unknown."""
    has_found_patient: bool = False
    """A location holds the ID, or held it when this erasure was run before."""
    is_recorded: bool = False
    """The ID is on the list of exclusions."""

    @property
    def is_complete(self) -> bool:
        return self.has_found_patient and not self.failures

    def format_lines(self) -> list[str]:
        """Return the report for the user."""
        errors = [
            f"{item.directory}: {item.error}" for item in self.failures if not item.is_missing
        ]
        missing = [f"{item.directory}: {item.error}" for item in self.failures if item.is_missing]
        sections = {
            "To be removed:" if self.dry_run else "Removed:": list(map(str, self.removals)),
            "Disabled models:": self.disabled_models,
            "Taken to have moved:": [f"{old} to {new}" for old, new in self.moves.items()],
            "Not reached. Put this right, and run this again:": errors,
            "Not found, so the patient may still be there:": missing,
            "Locum cannot tell whose rows these files hold. Check them yourself:": list(
                map(str, self.unattributed)
            ),
        }
        lines = []
        if not self.has_found_patient:
            lines.append("Nothing was found under that ID. Check its spelling.")
        elif not self.removals:
            lines.append("Nothing is left to remove in the folders that were searched.")
        for heading, items in sections.items():
            lines += [heading, *(f"  {item}" for item in items)] if items else []
        if missing:
            lines.append(
                "If a folder was moved, run this again with `--in` and its new path (on the "
                "Privacy page: More, Look in a folder). If it was deleted, or is listed under its "
                "new path, run `locum forget --prune` (More, Stop listing deleted folders)."
            )
        if any(removal.location.kind == "export" for removal in self.removals):
            lines.append("If an export was handed on, ask whoever has it to delete it.")
        if self.removals:
            lines.append("Your source files, copies and backups are beyond Locum's reach.")
        return lines
