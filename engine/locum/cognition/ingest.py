"""Importing a table into a cohort directory, with ASR drafts of its recordings."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from locum.asr.language_id import identify_study_language
from locum.asr.transcription import choose_model, load_recognizer
from locum.cognition.directory import AsrDraft, CohortDirectory, StudyDesign
from locum.cognition.erasure import prune_derived_data
from locum.cognition.lexicon import load_lexicon
from locum.cognition.manifest import ManifestEntry, read_manifest, resolve_language, validate_cohort
from locum.cognition.options import ImportOptions
from locum.cognition.scales import choose_scale
from locum.errors import InputError
from locum.records.narrative import Language, Narrative
from locum.records.voice import Samples
from locum.running.events import Job, Skipped
from locum.storage import audit_log, files
from locum.storage.audio_io import decode_audio, write_audio
from locum.storage.fingerprints import compute_fingerprint
from locum.storage.patient_ids import PatientIdResolver, normalize_patient_id
from locum.storage.workspace import read_study_kind
from locum.study.admission import Fingerprinter, StudyIdResolver, TableRow, screen_table
from locum_models.progress import Progress

MAX_RECORDING_SECONDS = 1800


def validate_table(
    table: Path, options: ImportOptions, directory: Path
) -> tuple[StudyDesign, list[ManifestEntry]]:
    """Read `table`, or raise `InputError`.

    A cohort in `directory` keeps the spelling of its IDs. It keeps its scale, columns and language
    too, unless `options` or the table's texts give others.
    """
    cohort = CohortDirectory(directory)
    options, stored, known = cohort.fill_columns(options), None, []
    if read_study_kind(directory) == cohort.kind:
        stored, known = cohort.find_design(), [n.patient for n in cohort.load_transcripts()]
    stored_scale = stored.scale if stored else None
    scale = choose_scale(options.scale, options.worst, options.best, stored_scale)
    entries = read_manifest(table, options, scale, PatientIdResolver(known))
    validate_cohort([entry.narrative for entry in entries], table)
    language = options.language or (stored.language if stored and not _has_text(entries) else None)
    return StudyDesign(scale=scale, language=resolve_language(entries, language)), entries


def import_table(table: Path, directory: Path, options: ImportOptions) -> Job[list[Narrative]]:
    """Make the cohort in `directory` match `table`, keeping transcripts and paraphrases that are
    still valid. Erased patients are left out."""
    cohort = CohortDirectory(directory)
    options = cohort.fill_columns(options)
    design, entries = validate_table(table, options, directory)
    with cohort.acquire_lock(cohort.owned_paths):
        previous, ids = cohort.load_narratives(), [entry.narrative.patient for entry in entries]
        resolver = StudyIdResolver(cohort, ids)
        if previous and {n.patient for n in previous}.isdisjoint(map(resolver.resolve_id, ids)):
            raise InputError(f"{directory} holds other patients than {table}: choose a new folder.")
        fingerprinter = _create_fingerprinter(entries)
        fingerprint = fingerprinter({patient: patient for patient in ids})
        admission = screen_table(cohort, table, list(map(_to_table_row, entries)), fingerprinter)
        yield from admission.events
        if resolver.displayed_ids:  # a narrative's ID, which keys its paraphrases, hashes "7"
            entries = read_manifest(table, options, design.scale, resolver)
        entries = [e for e, p in zip(entries, ids, strict=True) if p not in admission.excluded]
        if options.language is None:
            is_known = cohort.find_design() is not None or _has_text(entries)
            known = design.language if is_known else None
            language = yield from identify_entry_language(
                entries, known, options.recogniser, cohort
            )
            design = design.replace(language=language)
        language, model = design.language, options.recogniser
        narratives = yield from transcribe_entries(entries, language, model, cohort)
        is_changed = narratives != previous or design != cohort.find_design()
        if is_changed:  # first, as it refuses to delete edited predictions
            cohort.remove_results()
        if not admission.is_done:
            cohort.clear_import()
        prune_derived_data(cohort, {narrative.id for narrative in narratives})
        if is_changed:
            files.write_json(cohort.design_file, design, indent=1)
            files.write_records(cohort.narratives_file, narratives)
            audit_log.log_action("import", directory, len(narratives))
        current = {(narrative.id, narrative.spoken) for narrative in narratives}
        if asr_drafts := files.read_records(cohort.asr_drafts_file, AsrDraft):
            kept = (d for d in asr_drafts if (d.id, d.spoken) in current)
            files.write_records(cohort.asr_drafts_file, kept)
        cohort.save_columns(options)
        cohort.save_import(fingerprint, admission.is_partial)
        return narratives


def _has_text(entries: Sequence[ManifestEntry]) -> bool:
    return any(entry.narrative.spoken or entry.narrative.written for entry in entries)


def identify_entry_language(
    entries: Sequence[ManifestEntry],
    known: Language | None,
    model: str | None,
    cohort: CohortDirectory | None = None,
) -> Job[Language]:
    """Return the language spoken in `entries`. Raise `InputError` if it varies or is not `known`.
    With a `known` language, the recordings that `cohort` already has are not examined again."""
    speakers = [
        (entry.location, partial(_load_samples, entry.recording))
        for entry in entries
        if entry.recording
        and not (known and cohort and cohort.get_recording_path(entry.narrative.id).exists())
    ]
    if not speakers:
        return known or "en"
    model = choose_model(model, known)
    return (yield from identify_study_language(speakers, get_args(Language), known, model))


def _load_samples(recording: Path) -> Samples:
    return decode_audio(recording, max_seconds=MAX_RECORDING_SECONDS).samples


def _to_table_row(entry: ManifestEntry) -> TableRow:
    """The label omits the table's file name, which may contain a patient's name."""
    label = entry.location.rpartition(", ")[2]
    return TableRow(entry.narrative.patient, label, entry.narrative.spoken)


def _create_fingerprinter(entries: Sequence[ManifestEntry]) -> Fingerprinter:
    """IDs are normalized, since the cohort's own spelling is lost when the patient is erased."""
    rows = [(e.narrative, e.recording.stat().st_size if e.recording else None) for e in entries]

    def fingerprint_rows(ids: Mapping[str, str]) -> str:
        kept = [(n, size) for n, size in rows if n.patient in ids]
        return compute_fingerprint(
            [(normalize_patient_id(ids[n.patient]), n.score, n.spoken, n.written) for n, _ in kept],
            [size for _, size in kept if size is not None],
        )

    return fingerprint_rows


def transcribe_entries(
    entries: Sequence[ManifestEntry],
    language: Language,
    model: str | None,
    cohort: CohortDirectory | None = None,
) -> Job[list[Narrative]]:
    """Return the narratives of `entries`, with recordings transcribed by the ASR `model`.
    Given a `cohort`, reuse its transcripts, and store new recordings and ASR drafts in it."""
    texts = _load_reusable_transcripts(cohort, language, model) if cohort else {}
    pending = [(e, e.recording) for e in entries if e.recording and e.narrative.id not in texts]
    if pending:
        name, prompt = choose_model(model, language), load_lexicon(language).hesitant_prompt
        recognizer = yield from load_recognizer(name, language)
    for done, (entry, recording) in enumerate(pending):
        yield Progress("Transcribing", done, len(pending))
        audio = decode_audio(recording, max_seconds=MAX_RECORDING_SECONDS)
        if damage := audio.describe_damage():
            yield Skipped(f"part of the recording of {_to_table_row(entry).label}", f"{damage}.")
        samples, segments = audio.samples, []
        for segment in recognizer.transcribe_segments(samples, prompt):
            segments.append(segment)
            yield Progress("Transcribing", done, len(pending))
        if not (text := recognizer.join_segments(segments)):
            raise InputError(f"{entry.location}: no speech was heard in {recording}.")
        narrative = texts[entry.narrative.id] = entry.narrative.replace(spoken=text, draft=True)
        if cohort:
            # The record comes first, so that no recording is ever stored without its patient.
            record = AsrDraft(**narrative.model_dump(), language=language, recogniser=name)
            files.append_record(cohort.asr_drafts_file, record)
            cohort.recordings_directory.mkdir(exist_ok=True)
            write_audio(cohort.get_recording_path(narrative.id), samples, synthetic=False)
    return [
        n.replace(spoken=texts[n.id].spoken, draft=texts[n.id].draft) if n.source == "audio" else n
        for n in (entry.narrative for entry in entries)
    ]


def _load_reusable_transcripts(
    cohort: CohortDirectory, language: Language, requested_model: str | None
) -> dict[str, Narrative]:
    """Only an explicit `requested_model` replaces the ASR drafts of a completed import, since the
    default changes whenever a better model is installed."""
    asr_drafts = files.read_records(cohort.asr_drafts_file, AsrDraft)
    in_language = [d for d in asr_drafts if d.language == language]
    model = choose_model(requested_model, language) if in_language else None
    by_model = [d for d in in_language if d.recogniser == model]
    valid = {(d.id, d.spoken) for d in (by_model if requested_model else in_language)}
    stale = {(d.id, d.spoken) for d in asr_drafts} - valid
    stored = cohort.load_narratives()
    same_language = not stored or cohort.load_design().language == language
    kept = [n for n in stored if not n.draft or (same_language and (n.id, n.spoken) not in stale)]
    return {n.id: n for n in (*by_model, *kept) if cohort.get_recording_path(n.id).exists()}
