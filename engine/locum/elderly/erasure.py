"""Deletion of everything in a study that derives from one patient."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from locum.elderly.directory import PatientRecord, Study, TextItem, collect_patients
from locum.elderly.table_erasure import build_removal, erase_patient_rows, remove_item_rows
from locum.errors import InputError
from locum.storage.files import append_record, read_records, remove_path, write_records
from locum.storage.patient_ids import find_spellings
from locum_models import tuned


def list_patients(directory: Path) -> list[str]:
    """Return the sorted IDs of all patients with data in the study in `directory`."""
    return Study(directory).list_patients()


def erase_patient(directory: Path, patient: str) -> int:
    """Delete the data of `patient` in `directory`, and count the records, models and reports.

    The utterances are deleted last, so that a run after a kill still finds the patient. If a review
    table may still hold their rows, all else is deleted and `InputError` is raised.
    """
    study = Study(directory)
    spellings = set(find_spellings(patient, study.list_patients()))
    delete_unlisted_audio(study, spellings)
    # Also for an unknown patient: an open spreadsheet may have saved an erased row again.
    errors = erase_patient_rows(study, spellings)
    if not spellings:
        return 0
    items = [item for item in study.load_text_items() if not spellings.isdisjoint(item.patients)]
    count = delete_results(study)
    # A row without a speaker may be this patient's.
    problems = study.load_problems()
    others = [item for item in problems if item.patients and spellings.isdisjoint(item.patients)]
    study.retain_problems(others)
    count += len(problems) - len(others)
    for path in filter(Path.exists, study.list_record_files()):
        records = read_records(path, PatientRecord)
        kept = [record for record in records if spellings.isdisjoint(record.patients)]
        write_records(path, kept)  # even if unchanged: a truncated last line may be the patient's
        count += len(records) - len(kept)
    if errors:  # the patient stays listed, so that repeating the erasure checks the tables again
        append_record(study.removed_file, build_removal(min(spellings), items))
        raise InputError(" ".join(errors))
    return count


def prepare_removal(
    study: Study, utterances: Sequence[TextItem], paraphrases: Sequence[TextItem]
) -> None:
    """Keep `study` erasable before all but these `utterances` and `paraphrases` are removed."""
    kept_ids = {item.id for item in (*utterances, *paraphrases)}
    removed = [item for item in study.load_text_items() if item.id not in kept_ids]
    by_patient = defaultdict(list)
    for item in removed:
        for patient in item.patients:
            by_patient[patient].append(item)
    # A re-import can also give a remaining clip another speaker.
    for patient in collect_patients(study.load_utterances_if_any()) - collect_patients(utterances):
        by_patient.setdefault(patient, [])
    if any(path.exists() for path in (*study.get_review_tables(), *study.list_result_paths())):
        for patient, items in sorted(by_patient.items()):
            append_record(study.removed_file, build_removal(patient, items))
    remove_item_rows(study, removed)


def delete_results(study: Study) -> int:
    """Delete and count the models and reports of `study`. Dev speakers also shaped them."""
    tuned.unregister_models(study.directory)
    models = list(study.models_directory.iterdir()) if study.models_directory.is_dir() else []
    count = len(models) + study.report_file.exists() + study.page_file.exists()
    for path in study.list_result_paths():
        remove_path(path)
    return count


def delete_unlisted_audio(study: Study, excluded_patients: Collection[str] = ()) -> None:
    """Delete the audio of `excluded_patients`, and any that an interrupted step left unlisted."""
    excluded = set(excluded_patients)
    records = (item for item in study.load_all_records() if excluded.isdisjoint(item.patients))
    listed = {study.directory / name for item in records if (name := getattr(item, "audio", None))}
    for path in set(study.list_audio_files()) - listed:
        path.unlink()
