"""The speakers of a study who declined or withdrew consent to a matched voice.

A refusal is stored twice: in the login's exclusion list, which holds for every directory, and in
the study's `withdrawn.jsonl`, which holds when the study moves to another login or computer.
"""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import get_args

from locum.elderly.directory import PatientRecord, Study, collect_patients
from locum.elderly.erasure import delete_results, delete_unlisted_audio
from locum.errors import InputError
from locum.records.utterance import SyntheticKind
from locum.storage.audit_log import log_action
from locum.storage.exclusions import RESTORE_HINT, load_exclusions, record_withdrawal
from locum.storage.files import append_record, read_records, write_records
from locum.storage.patient_ids import find_spellings, normalize_patient_id
from locum.storage.workspace import read_study_kind
from locum.study.erasure_history import load_history


def record_refusals(directory: Path, declined: Iterable[str], speakers: Iterable[str] = ()) -> None:
    """Store that the `declined` speakers do not consent, and delete their voices in `directory`.

    An ID must name a patient of the study, one of `speakers`, or an already excluded patient.
    Any other is a likely typo: it raises `InputError` after the valid IDs are stored.
    """
    if not (declined := list(declined)):
        return
    study = Study(directory)
    patients = study.list_patients() if read_study_kind(directory) == study.kind else []
    history, known = load_history(directory, has_data=bool(patients)), {*patients, *speakers}
    stored_ids, unmatched = set(), []
    # The login's list comes first, because the study may be locked by another run.
    for patient in declined:
        if not (matches := {*find_spellings(patient, known), *history.find_numbers(patient)}):
            unmatched.append(patient)
        for match in matches:
            record_withdrawal(history.displayed_ids.get(match, match))
        stored_ids |= matches.intersection(patients)
    for patient in sorted(stored_ids):
        if count := withdraw_consent(directory, patient):
            log_action("withdraw", directory, count)
    exclusions = load_exclusions()
    unknown = [
        patient
        for patient in unmatched
        if history.guess_numbers(patient, patients)
        or not (exclusions.is_erased(patient) or exclusions.is_withdrawn(patient))
    ]
    if unknown:
        names = " or ".join(f'"{patient}"' for patient in unknown)
        raise InputError(
            f"The study in {directory} has no speaker {names}: check the IDs of those who "
            "declined (--declined, once for each)."
        )


def withdraw_consent(directory: Path, patient: str) -> int:
    """Delete the voices of `patient` in `directory` and prevent new ones, keeping the real clips.

    Returns the number of voices, synthetic clips, models and reports deleted.
    """
    study = Study(directory)
    with study.acquire_lock():
        if not find_spellings(patient, list_withdrawals(directory)):
            # The study's own spelling, so that the record does not list a second patient.
            spelling = (*find_spellings(patient, study.list_patients()), patient)[0]
            append_record(study.withdrawn_file, PatientRecord(patients=(spelling,)))
        pool = study.load_voices()
        voice_ids = {voice.id for voice in pool if find_spellings(patient, voice.patients)}
        if not voice_ids:
            return 0
        count = len(voice_ids) + delete_results(study)
        for kind in get_args(SyntheticKind):
            clips = study.load_synthetic(kind)
            study.save_synthetic(kind, (clip for clip in clips if clip.voice not in voice_ids))
            count += sum(clip.voice in voice_ids for clip in clips)
        delete_unlisted_audio(study)
        write_records(study.voices_file, (voice for voice in pool if voice.id not in voice_ids))
    return count


def restore_consent(directory: Path, patient: str) -> int:
    """Let the study in `directory` match `patient` again, and count the refusals removed."""
    study = Study(directory)
    with study.acquire_lock():
        records = read_records(study.withdrawn_file, PatientRecord)
        kept = [record for record in records if not find_spellings(patient, record.patients)]
        if kept != records:
            write_records(study.withdrawn_file, kept)
    return len(records) - len(kept)


def list_withdrawals(directory: Path) -> list[str]:
    """Return the sorted IDs of the refusals that the study in `directory` itself stores."""
    return sorted(collect_patients(read_records(Study(directory).withdrawn_file, PatientRecord)))


def require_pool_consent(study: Study) -> None:
    """Raise `InputError` if `study` holds the voice of a patient who no longer consents.

    That is so in a copy, or in a study that a withdrawal or `--declined` did not reach.
    """
    if refused := find_refusals(study, collect_patients(study.load_voices())):
        raise InputError(
            f'{study.directory} holds a voice matched to "{min(refused)}", who does not consent: '
            "`locum consent withdraw ID`, or the Privacy page, deletes it with its speech and "
            f"models. {RESTORE_HINT}"
        )


def find_refusals(study: Study, patients: Collection[str]) -> set[str]:
    """Return those of `patients` whom `study` or the login's list excludes from voice matching."""
    if not patients:
        return set()
    exclusions = load_exclusions()
    displayed_ids = load_history(study.directory, has_data=False).displayed_ids
    withdrawn = set(map(normalize_patient_id, list_withdrawals(study.directory)))
    return {
        patient
        for patient in patients
        if normalize_patient_id(patient) in withdrawn
        or any(map(exclusions.is_withdrawn, (patient, displayed_ids.get(patient, patient))))
        or exclusions.is_erased(patient, exact=True)
    }
