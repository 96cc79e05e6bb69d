"""Erasing one patient's data from a cohort directory."""

from collections.abc import Collection
from pathlib import Path

from locum.cognition.directory import AsrDraft, CohortDirectory, remove_paths
from locum.records.narrative import Narrative
from locum.storage.files import drop_truncated_line, read_records, write_records


def list_patients(directory: Path) -> list[str]:
    """Return the sorted IDs of all patients with data or a prediction in `directory`."""
    return CohortDirectory(directory).list_patients()


def erase_patient(directory: Path, patient: str) -> int:
    """Remove the data of `patient`, and the results that depend on it. Return the item count."""
    cohort = CohortDirectory(directory)
    drop_truncated_line(cohort.asr_drafts_file)
    drop_truncated_line(cohort.paraphrases_file)
    if patient not in list_patients(directory) and patient not in cohort.read_predicted_patients():
        return 0
    count = remove_paths(cohort.predictions_file)
    if any(narrative.patient == patient for narrative in cohort.load_narratives()):
        count += cohort.remove_results()
    transcripts = cohort.load_transcripts()
    count += prune_derived_data(cohort, {n.id for n in transcripts if n.patient != patient})
    for path, kind in (cohort.asr_drafts_file, AsrDraft), (cohort.narratives_file, Narrative):
        records = read_records(path, kind)
        if len(kept := [n for n in records if n.patient != patient]) < len(records):
            write_records(path, kept)
    return count + len({n.id for n in transcripts if n.patient == patient})


def prune_derived_data(cohort: CohortDirectory, kept_ids: Collection[str]) -> int:
    """Remove and count the recordings, paraphrases and clips of narratives not in `kept_ids`."""
    cached = cohort.load_cached_paraphrases()
    clips = [cohort.get_clip_path(p) for p in cached if p.narrative not in kept_ids]
    removed_ids = [n.id for n in cohort.load_transcripts() if n.id not in kept_ids]
    file_count = remove_paths(*clips, *map(cohort.get_recording_path, removed_ids))
    if clips:
        write_records(cohort.paraphrases_file, [p for p in cached if p.narrative in kept_ids])
    return file_count + len(clips)
