"""Deciding which patients of a table an import leaves out because they were, or may be, erased.

A hash identifies an erased patient, unless Locum 0.3.0 or another login erased them. They are then
identified as absent from the study although they were in the table that it last imported. If the
table has changed too much for that, no absent patient is imported until the user says who is new.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from locum.errors import EXPECTED_ERRORS, InputError
from locum.running.events import Skipped
from locum.storage.exclusions import REINSTATE_HINT, ExclusionList, edit_exclusions, load_exclusions
from locum.storage.patient_ids import PatientIdResolver, normalize_patient_id, strip_number_format
from locum.storage.registry import read_registry
from locum.storage.workspace import read_study_kind
from locum.study.directory import StudyDirectory
from locum.study.erasure_history import ErasureHistory, load_history, save_history

_MAX_HASHED_ROWS = 500_000
"""Bounds the search for an earlier table, in which every attempt hashes all rows."""
_MAX_LISTED_ROWS = 10
_UNSETTLED = (
    "a patient was erased from {directory} by an earlier Locum or under another login, and it "
    "cannot be told who is new ({rows}). For each patient who was erased, run `locum forget ID` "
    "again. For each who is new, run `locum forget --reinstate ID`. The Privacy page does both. "
    "Then import again."
)


class TableRow(NamedTuple):
    """One row to import. `label`, such as "row 4", contains no patient data."""

    patient: str
    label: str
    text: str


Fingerprinter = Callable[[Mapping[str, str]], str]
"""Fingerprints the rows of the table whose patient is a key, under the ID that it maps to."""


@dataclass(frozen=True)
class Admission:
    """The outcome of `screen_table`."""

    excluded: frozenset[str]
    """The patients to leave out, as the table spells them."""
    events: tuple[Skipped, ...]
    is_partial: bool
    """Some of `excluded` may be new patients."""
    is_done: bool
    """The study's last import was of the same table, and lacks only `excluded`."""


class StudyIdResolver(PatientIdResolver):
    """Maps each ID in `table_ids` to its spelling in `study`, which may be a bare number."""

    def __init__(self, study: StudyDirectory, table_ids: Collection[str]) -> None:
        stored_ids = study.list_patients() if read_study_kind(study.directory) == study.kind else []
        self.history = load_history(study.directory, bool(stored_ids) or study.import_file.exists())
        self._stored_keys = set(map(normalize_patient_id, stored_ids))
        self.displayed_ids = dict(self.history.displayed_ids)
        if self.history.has_unformatted_ids:
            imported = {normalize_patient_id(patient) for patient, _ in study.list_texts()}
            self.displayed_ids = (
                _match_numbers(stored_ids, table_ids, imported) | self.displayed_ids
            )
        self._numbers = {normalize_patient_id(v): k for k, v in self.displayed_ids.items()}
        super().__init__(stored_ids)

    def resolve_id(self, patient: str) -> str:
        """Return the study's spelling of `patient`, or else the first one seen."""
        return super().resolve_id(self._numbers.get(normalize_patient_id(patient), patient))

    def is_stored(self, patient: str) -> bool:
        """Return whether the study holds data of `patient`."""
        return normalize_patient_id(self.resolve_id(patient)) in self._stored_keys


def _match_numbers(
    stored_ids: Iterable[str], table_ids: Iterable[str], imported_keys: Collection[str]
) -> dict[str, str]:
    """Pair a stored number with the one table ID that has its digits and is not yet imported."""
    by_number = defaultdict[str | None, dict[str, str]](dict)
    for patient in table_ids:
        by_number[strip_number_format(patient)][normalize_patient_id(patient)] = patient
    candidates = {number: by_number[normalize_patient_id(number)] for number in stored_ids}
    return {
        number: patient
        for number, ids in candidates.items()
        for key, patient in ids.items()
        if len(ids) == 1 and not key.isdigit() and key not in imported_keys
    }


def screen_table(
    study: StudyDirectory, source: Path, rows: Sequence[TableRow], fingerprinter: Fingerprinter
) -> Admission:
    """Decide whose `rows` of the table `source` stay out of the locked `study`, and record that.

    Raises `InputError` if no patient remains, or if the list of erased IDs is damaged.
    """
    own = _Comparison(study, rows, fingerprinter)
    others = list(_compare_with_other_studies(study, rows, fingerprinter))
    exclusions = _record_identified([own, *others])
    absent = set(own.absent)
    erased = set(filter(exclusions.is_erased, absent))
    removed = {p for p in own.removed or () if exclusions.get_status(p) != "reinstated"}
    excluded, events = erased | removed, []
    if count := sum(row.patient in excluded for row in rows):
        events.append(Skipped(f"{count} row(s)", f"the patient was erased. {REINSTATE_HINT}"))
    # Another study's erasures count only if they are known to have happened.
    related = [c for c in others if c.history.unhashed_count is not None and c.has_common_text()]
    for comparison in (own, *related):
        if unsettled := absent.intersection(comparison.list_unsettled(exclusions)) - excluded:
            excluded |= unsettled
            events.append(_describe_unsettled(comparison.study, rows, unsettled))
    if len(excluded) == len(own.patients):
        raise InputError(f"{source} has no row to import: {events[-1].reason}")
    save_history(study.directory, own.update_history(erased, exclusions))
    study.require_no_erased_data()  # the table may have shown a stored number to be an erased ID
    is_partial, is_done = excluded != erased | removed, own.is_repeat and absent <= excluded
    return Admission(frozenset(excluded), tuple(events), is_partial, is_done)


class _Comparison:
    """The patients of a table's `rows`, compared with those of `study` and with its last import."""

    def __init__(
        self, study: StudyDirectory, rows: Sequence[TableRow], fingerprinter: Fingerprinter
    ) -> None:
        self.study, self._rows = study, rows
        self.patients = patients = list(dict.fromkeys(row.patient for row in rows if row.patient))
        self._resolver = StudyIdResolver(study, patients)
        self.history = self._resolver.history
        self.absent = [patient for patient in patients if not self._resolver.is_stored(patient)]
        record = study.load_import()
        added = self._find_added(record.digest, fingerprinter) if record else None
        self.is_repeat = added == set()
        self.removed: set[str] | None = None
        """The patients that only erasure can have removed, if the last table was recognized."""
        if record and not record.is_partial and added is not None:
            self.removed = set(self.absent) - added

    def list_identified(self, exclusions: ExclusionList) -> list[str]:
        """Return the table's patients who are known to have been erased from the study."""
        hashes = set(self.history.hashes.get(exclusions.key_id, ()))
        hashed = {
            p for p in self.absent if hashes & {exclusions.hash_id(p), exclusions.hash_number(p)}
        }
        removed = (self.removed or set()) - hashed
        # Erasing a patient also removes anyone whose only clip was listed under both their IDs.
        count = self.history.count_unlisted(exclusions.key_id)
        return [*hashed, *(removed if count is None or len(removed) <= count else ())]

    def list_unsettled(self, exclusions: ExclusionList) -> list[str]:
        """Return the table's patients who may be either new or erased from the study."""
        if self._count_unidentified(exclusions) == 0:
            return []
        return [patient for patient in self.absent if exclusions.get_status(patient) is None]

    def has_common_text(self) -> bool:
        """Return whether the table shares a text with the study. IDs recur in unrelated ones."""
        texts, resolve_id = self.study.list_texts(), self._resolver.resolve_id
        return any((resolve_id(row.patient), row.text) in texts for row in self._rows)

    def update_history(self, erased: Collection[str], exclusions: ExclusionList) -> ErasureHistory:
        """Return the study's history after an import that leaves out the `erased` patients."""
        history, key_id = self.history, exclusions.key_id
        if self.removed is not None and self.removed <= set(erased):
            history = history.replace(unhashed_count=0)
        has_user_settled = not self.list_unsettled(exclusions) and (
            history.unhashed_count is None
            or any(exclusions.get_status(patient) == "reinstated" for patient in self.absent)
        )
        hashes = history.hashes
        if has_user_settled or self._count_unidentified(exclusions) == 0:
            history, hashes = history.replace(unhashed_count=0), {}
        still_erased = tuple(
            digest
            for digest in history.hashes.get(key_id, ())
            if exclusions.statuses.get(digest) != "reinstated"
        )
        return history.replace(
            hashes=hashes | {key_id: still_erased},
            has_unformatted_ids=False,
            displayed_ids=self._resolver.displayed_ids,
        ).add_erased(erased, exclusions)

    def _count_unidentified(self, exclusions: ExclusionList) -> int | None:
        """Count the study's erased patients that `exclusions` may lack. None if that is unknown."""
        is_identified = self.removed is not None and all(map(exclusions.get_status, self.removed))
        unhashed_count = 0 if is_identified else self.history.unhashed_count
        if unhashed_count is None:
            return None
        count = unhashed_count + self.history.count_foreign_hashes(exclusions.key_id)
        # An erasure that is repeated, or identified by `removed`, finds no data.
        repeated_count = sum(exclusions.get_status(p) == "requested" for p in self.absent)
        return max(0, count - repeated_count)

    def _find_added(self, digest: str, fingerprinter: Fingerprinter) -> set[str] | None:
        """Return the absent patients without whom the table has `digest`, or None if none do."""
        absent = self.absent
        tails = (set(absent[start:]) for start in reversed(range(len(absent) + 1)))
        candidates = chain(tails, ({patient} for patient in absent[:-1]))
        spellings = [{patient: patient for patient in self.patients}]
        stored = {patient: self._resolver.resolve_id(patient) for patient in self.patients}
        if any(stored[patient] != patient and stored[patient].isdigit() for patient in stored):
            spellings.append(stored | {p: strip_number_format(p) or p for p in absent})
        max_attempts = 1
        if self.history.count_unlisted(load_exclusions().key_id) != 0:
            max_attempts += _MAX_HASHED_ROWS // (len(spellings) * len(self._rows))
        for added in islice(candidates, max_attempts):
            for ids in spellings:
                if fingerprinter({k: v for k, v in ids.items() if k not in added}) == digest:
                    return added
        return None


def _compare_with_other_studies(
    study: StudyDirectory, rows: Sequence[TableRow], fingerprinter: Fingerprinter
) -> Iterator[_Comparison]:
    """Compare with each study of the same kind whose erased patients this login cannot test."""
    key_id = load_exclusions().key_id
    for entry in read_registry():
        if entry.kind == study.kind and entry.path != study.directory.resolve():
            with suppress(*EXPECTED_ERRORS):
                other = type(study)(entry.path)
                history = load_history(entry.path, other.import_file.exists())
                if history.count_unlisted(key_id) != 0:
                    yield _Comparison(other, rows, fingerprinter)


def _record_identified(comparisons: Sequence[_Comparison]) -> ExclusionList:
    """Add the erased patients that `comparisons` identify to this login's list, and return it."""
    exclusions = load_exclusions()
    identified = [p for comparison in comparisons for p in comparison.list_identified(exclusions)]
    if unlisted := [patient for patient in identified if exclusions.get_status(patient) is None]:
        with edit_exclusions() as exclusions:
            for patient in unlisted:
                exclusions.statuses.setdefault(exclusions.hash_id(patient), "requested")
    return exclusions


def _describe_unsettled(
    study: StudyDirectory, rows: Sequence[TableRow], patients: Collection[str]
) -> Skipped:
    labels = [row.label for row in rows if row.patient in patients]
    listed = ", ".join(labels[:_MAX_LISTED_ROWS]) + ", ..." * (len(labels) > _MAX_LISTED_ROWS)
    reason = _UNSETTLED.format(directory=study.directory, rows=listed)
    return Skipped(f"{len(labels)} row(s)", reason)
