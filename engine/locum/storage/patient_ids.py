"""Matching the different spellings of one patient ID."""

import unicodedata
from collections.abc import Iterable


def normalize_patient_id(patient: str) -> str:
    """Return the key that every spelling of `patient` shares.

    It ignores case, character width, extra whitespace, invisible characters, and the leading zeros
    that spreadsheets drop from a number. Stored hashes depend on it.
    """
    visible = "".join(char for char in patient if unicodedata.category(char) != "Cf")
    key = " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
    return (key.lstrip("0") or "0") if key.isdigit() else key


def find_spellings(patient: str, candidates: Iterable[str]) -> list[str]:
    """Return the distinct `candidates` that are the same ID as `patient`, sorted."""
    key = normalize_patient_id(patient)
    return sorted(other for other in set(candidates) if normalize_patient_id(other) == key)


def strip_number_format(patient: str) -> str | None:
    """Return the number that a spreadsheet cell may hold if it displays `patient`: "7" for "P007".

    Locum 0.3.0 stored that number as the ID. Returns None if `patient` has no digit.
    """
    digits = "".join(filter(str.isdigit, normalize_patient_id(patient)))
    return normalize_patient_id(digits) or None


class PatientIdResolver:
    """Maps each patient ID to the first spelling seen, starting with the IDs in `known`."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._first_spellings: dict[str, str] = {}
        for patient in known:
            self.resolve_id(patient)

    def resolve_id(self, patient: str) -> str:
        """Return the first spelling seen of `patient`, which may be `patient` itself."""
        return self._first_spellings.setdefault(normalize_patient_id(patient), patient)
