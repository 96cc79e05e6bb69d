"""Finding the IDs under which each location stores one patient."""

from collections.abc import Sequence
from contextlib import suppress

from locum.corpus.folder import load_visit
from locum.corpus.source_keys import is_dialogue_name, list_dialogue_owners
from locum.errors import EXPECTED_ERRORS, InputError
from locum.privacy.discovery import DataLocation
from locum.storage.erased_sources import read_source_hashes
from locum.storage.exclusions import load_exclusions
from locum.storage.patient_ids import find_spellings, normalize_patient_id
from locum.study.erasure_history import ErasureHistory, load_history

_IMPORTED_KINDS = ("elderly", "cognition")


def validate_patient_id(patient: str) -> None:
    """Raise `InputError` if the ID `patient` has no visible character."""
    if not normalize_patient_id(patient):
        raise InputError("The patient's ID is empty.")


def _find_dialogue_names(patient: str, locations: Sequence[DataLocation]) -> set[str]:
    """Return the IDs in `locations` that are the name of one of the dialogues of `patient`."""
    names = {name for item in locations for name in item.patients if is_dialogue_name(name)}
    if not names:
        return set()
    found: set[str] = set()
    for location in locations:
        if location.kind == "visit" and find_spellings(patient, location.patients):
            with suppress(*EXPECTED_ERRORS):
                visit = load_visit(location.directory)
                if find_spellings(patient, list_dialogue_owners(visit)):
                    found.add(visit.id)
    with suppress(*EXPECTED_ERRORS):  # an earlier run may have removed those visits
        exclusions = load_exclusions()
        hashes = read_source_hashes(patient, exclusions)
        found.update(name for name in names if exclusions.hash_id(name) in hashes)
    return names & found


class PatientSearch:
    """The spellings of `patient` in `locations`.

    Locum 0.3.0 stored a spreadsheet's "P007" as "7". Such a number is taken to be the patient only
    if the full ID is in no location, and was in none before (`was_found`). Otherwise it may be
    another patient, and its location is `ambiguous`.

    A dialogue that was imported without an ID is filed under its own name. That name counts as a
    spelling if another visit files the same dialogue under `patient`.
    """

    def __init__(self, patient: str, locations: Sequence[DataLocation], was_found: bool) -> None:
        self.patient = patient
        self.histories: dict[DataLocation, ErasureHistory] = {}
        for location in locations:
            if location.kind in _IMPORTED_KINDS:
                with suppress(*EXPECTED_ERRORS):
                    self.histories[location] = load_history(location.directory)
        self._spellings = {item: find_spellings(patient, item.patients) for item in locations}
        names = _find_dialogue_names(patient, locations)
        for location, spellings in self._spellings.items():
            spellings += sorted(names.intersection(location.patients).difference(spellings))
        self._numbers = {
            location: numbers
            for location, history in self.histories.items()
            if (numbers := history.find_numbers(patient))
        }
        guessed = {
            location: numbers
            for location, history in self.histories.items()
            if (numbers := history.guess_numbers(patient, location.patients))
        }
        is_ambiguous = was_found or any(self._spellings.values())
        self.ambiguous = list(guessed) if is_ambiguous else []
        self.guessed = {} if is_ambiguous else guessed
        self._numbers |= self.guessed

    @property
    def has_match(self) -> bool:
        """Whether any location holds the patient."""
        return bool(self._numbers) or any(self._spellings.values())

    @property
    def numbers(self) -> set[str]:
        """The bare numbers under which studies store the patient."""
        return {number for numbers in self._numbers.values() for number in numbers}

    @property
    def full_ids(self) -> set[str]:
        """`patient`, and the ID that a study displays for it if it is a bare number."""
        return {
            history.displayed_ids.get(spelling, self.patient)
            for location, history in self.histories.items()
            for spelling in self._spellings[location]
        } | {self.patient}

    @property
    def may_lack_format(self) -> bool:
        """Whether a study holds `patient` as Locum 0.3.0 read it, without a number format."""
        return any(
            history.has_unformatted_ids and self._spellings[location]
            for location, history in self.histories.items()
        )

    def get_stored_ids(self, location: DataLocation) -> list[str]:
        """Return the patient's IDs as `location` spells them."""
        numbers = self._numbers.get(location, [])
        if location.kind == "export":  # it has the IDs of the study that it was made from
            numbers = sorted(self.numbers.intersection(location.patients))
        return [*self._spellings[location], *numbers]

    def is_by_number(self, location: DataLocation) -> bool:
        """Return whether `location` holds the patient only as a bare number."""
        return bool(self.get_stored_ids(location)) and not self._spellings[location]
