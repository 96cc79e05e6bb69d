"""Entry points of the Privacy page. Results are plain values, which import no engine job."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from locum.records.consent import Consent
from locum.running.events import Job
from locum.storage.audit_log import AuditEntry, read_log
from locum_models.progress import Progress


class DirectoryRow(NamedTuple):
    """A directory that holds patient data, or that cannot be read because of `error`."""

    directory: Path
    kind: str
    patients: tuple[str, ...]
    error: str | None


class ConsentRow(NamedTuple):
    """A patient's consent to a matched voice."""

    patient: str
    directory: Path
    consent: Consent


@dataclass(frozen=True)
class PrivacyOverview:
    """Everything that the page shows. `audit_log` has the newest entry first."""

    app_directories: dict[str, Path]
    directories: list[DirectoryRow]
    consents: list[ConsentRow]
    audit_log: list[AuditEntry]


def load_overview(search_root: Path | None = None, *, prune: bool = False) -> Job[PrivacyOverview]:
    """List patient data, registering any under `search_root`. `prune` drops deleted directories."""
    from locum.privacy import discovery
    from locum.privacy.consent import list_consents
    from locum.privacy.outputs import list_outputs

    yield Progress("Looking for patient data", 0, 1)
    if prune:
        discovery.prune_registry()
    roots = [search_root] if search_root else []
    locations = discovery.summarize_locations(roots) + list_outputs(roots)
    rows = [DirectoryRow(row.directory, row.kind, row.patients, row.error) for row in locations]
    consents = [ConsentRow(*entry) for entry in list_consents()]
    app_directories = discovery.get_application_directories()
    return PrivacyOverview(app_directories, rows, consents, read_log()[::-1])


class ErasureSummary(NamedTuple):
    """What an erasure deleted or, in a dry run, would delete."""

    text: str
    has_matches: bool
    complete: bool
    has_found_patient: bool


def erase_patient_data(patient: str, *, voice_only: bool, dry_run: bool) -> Job[ErasureSummary]:
    """Erase the data of `patient`, or only their voice. `dry_run` lists it and deletes nothing."""
    from locum.privacy.erasure import erase_patient, withdraw_consent

    erase = withdraw_consent if voice_only else erase_patient
    result = yield from erase(patient, dry_run=dry_run)
    text = "\n".join(result.format_lines())
    return ErasureSummary(text, bool(result.removals), result.is_complete, result.has_found_patient)


def allow_patient(patient: str, *, voice_only: bool) -> Job[None]:
    """Take the ID `patient` back into use or, if `voice_only`, restore their consent."""
    from locum.privacy.reinstatement import reinstate_patient, restore_consent

    yield Progress("Recording", 0, 1)
    (restore_consent if voice_only else reinstate_patient)(patient)
