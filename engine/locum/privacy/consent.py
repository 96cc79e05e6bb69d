"""Listing the patients who consented to a synthetic voice matched to their own."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from locum.privacy.discovery import find_locations
from locum.privacy.handlers import get_handler
from locum.records.consent import Consent


class ConsentEntry(NamedTuple):
    """A patient's consent, and the directory that stores the matched voice."""

    patient: str
    directory: Path
    consent: Consent


def list_consents(search_directories: Iterable[Path] = ()) -> list[ConsentEntry]:
    """Return the sorted consents in registered directories and under `search_directories`.

    Unreadable directories are skipped: `discovery.summarize_locations` reports them.
    """
    entries = {
        ConsentEntry(patient, location.directory, voice.consent)
        for location in find_locations(search_directories)
        if not location.error
        for voice in get_handler(location.kind).load_voices(location.directory)
        if voice.consent
        for patient in voice.patients
    }
    return sorted(entries, key=lambda e: (e.patient, e.directory, e.consent.recorded_at))
