"""The import step, from a manifest to a study's utterances."""

from collections.abc import Mapping, Set
from dataclasses import replace
from pathlib import Path
from typing import get_args

from locum.asr.transcription import choose_model
from locum.elderly.directory import Study, compute_item_key
from locum.elderly.erasure import delete_unlisted_audio, prepare_removal
from locum.elderly.ingest.clips import ClipImporter, ImportTranscript, identify_draft_language
from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.ingest.manifests import read_entries
from locum.elderly.ingest.splits import assign_splits, validate_splits
from locum.elderly.review_tables import review_drafts
from locum.elderly.settings import ImportOptions
from locum.errors import InputError
from locum.records.utterance import Problem, Split, Utterance
from locum.records.voice import Language
from locum.running.events import Job, Skipped
from locum.storage.audit_log import log_action
from locum.storage.files import append_record
from locum.storage.fingerprints import compute_fingerprint, encode_manifest_row
from locum.storage.workspace import pin_settings, read_settings, unpin_settings
from locum.study.admission import Fingerprinter, StudyIdResolver, TableRow, screen_table
from locum.study.file_lookup import is_file
from locum.text.language_id import detect_language
from locum_models.progress import Progress

_SPLIT_OPTIONS = {"hold_out", "test_share", "dev_share", "seed"}


def import_speech(source: Path, directory: Path, options: ImportOptions) -> Job[list[Utterance]]:
    """Import the manifest or directory `source` into the study `directory`, unless already done.

    Erased speakers are left out. A changed import replaces the last. Once a later step has run, it
    raises InputError unless it gives the stored clips: the splits may differ, and that step's
    output would leak into the test split.
    """
    study = Study(directory)
    if source.resolve().is_relative_to(directory.resolve()):
        raise InputError(f"{directory} holds your own recordings or manifest: choose a new folder.")
    all_entries = read_entries(source, options)
    entries = _filter_by_age(source, all_entries, options)
    language = _resolve_language(source, entries, options.language)
    if not any(entry.speaker for entry in entries):
        raise InputError(
            f"{source} names no speakers: give it a speaker column, or a folder for each speaker, "
            "or name the only one with --speaker."
        )
    if not any(is_file(entry.path) for entry in entries):
        raise InputError(f"{source}: none of its files is there, such as {entries[0].path}.")
    validate_splits(source, entries, options)
    fingerprinter, model = _create_fingerprinter(entries, options), options.draft_model
    fingerprint = fingerprinter({entry.speaker: entry.speaker for entry in entries})
    with study.acquire_lock(study.list_owned_paths()):
        rows = [TableRow(entry.speaker, entry.row, entry.text) for entry in entries]
        admission = screen_table(study, source, rows, fingerprinter)
        yield from admission.events
        # Only a named ASR model counts: the default changes whenever a better one is installed.
        previous = study.load_import() if admission.is_done else None
        if options.language and any(c.language != language for c in study.load_utterances_if_any()):
            previous = None  # the fingerprint omits a language that was identified
        has_outputs = bool(study.load_paraphrases()) or any(
            path.exists() for path in (study.voices_file, study.models_directory)
        )
        if previous and admission.excluded and not has_outputs and _has_empty_split(study):
            previous = None  # erasure emptied it, and nothing depends on the splits yet
        if previous and (not model or previous.recogniser in (None, choose_model(model, language))):
            study.save_import(fingerprint, admission.is_partial, previous.recogniser)
            return study.load_utterances()
        entries = [entry for entry in entries if entry.speaker not in admission.excluded]
        ids = StudyIdResolver(study, ())
        entries = [replace(entry, speaker=ids.resolve_id(entry.speaker)) for entry in entries]
        if has_outputs:
            recognizer = yield from _verify_import(study, entries, options)
            study.save_import(fingerprint, admission.is_partial, recognizer)
            return study.load_utterances()
        if has_table := study.drafts_table.exists():
            review_drafts(directory)  # its pending edits become corrections, which are preserved
        if count := len(all_entries) - len(rows):
            yield Skipped(f"{count} recording(s)", "the age is outside the range, or not given")
        if options.language is None:
            language = yield from identify_draft_language(source, entries, model)
        importer = ClipImporter(study, language, model)
        clips, problems = yield from _import_entries(study, entries, importer)
        try:
            utterances = assign_splits(source, _apply_corrections(study, clips), options)
        except InputError:
            _delete_intermediate_files(study)
            raise
        study.clear_import()
        prepare_removal(study, utterances, ())
        study.save_problems(problems)
        study.save_utterances(utterances)
        unpin_settings(directory, "import")
        pin_settings(directory, "import", options.replace(speaker=None))
        _delete_intermediate_files(study)
        if has_table:
            review_drafts(directory)
        study.save_import(fingerprint, admission.is_partial, importer.recognizer_name)
        log_action("import", directory, len(utterances))
    return utterances


def _has_empty_split(study: Study) -> bool:
    return {clip.split for clip in study.load_utterances()} != set(get_args(Split))


def _verify_import(
    study: Study, entries: list[ManifestEntry], options: ImportOptions
) -> Job[str | None]:
    """Raise InputError unless `entries` give the clips of `study`. Return the ASR model used.

    They still do after an erased patient's rows or recordings are deleted from the source.
    """
    error = InputError(
        f"{study.directory} was made from other recordings, texts or import options: give the "
        "same ones, or choose a new folder."
    )
    pinned, language = (
        read_settings(study.directory, "import", ImportOptions),
        study.load_language(),
    )
    if (
        pinned is None
        or pinned.model_dump(include=_SPLIT_OPTIONS) != options.model_dump(include=_SPLIT_OPTIONS)
        or options.language not in (None, language)
    ):
        raise error
    importer = ClipImporter(study, language, options.draft_model)
    clips, problems = yield from _import_entries(study, entries, importer)
    _delete_intermediate_files(study)
    if not _has_same_clips(study, clips, {entry.split for entry in entries if entry.split}):
        raise error
    study.save_problems(problems)
    return importer.recognizer_name


def _has_same_clips(study: Study, clips: list[Utterance], given_splits: Set[str]) -> bool:
    """Compare what the source decides. The study decides corrections, rejections and the splits
    that are not in `given_splits`, which it samples from the training clips."""
    stored = {clip.id: clip for clip in study.load_utterances()}
    rejected = {key for removal in study.load_removals() for key in removal.rows}
    for clip in clips:
        if (old := stored.pop(clip.id, None)) is None:
            if clip.draft and compute_item_key(clip) in rejected:
                continue
            return False
        split = old.split if old.split in given_splits else "train"
        expected = old.speaker, old.age, old.gender, split
        if (clip.speaker, clip.age, clip.gender, clip.split) != expected:
            return False
        if not old.corrected and (clip.text, clip.draft) != (old.text, old.draft):
            return False
    return not stored


def _filter_by_age(
    source: Path, entries: list[ManifestEntry], options: ImportOptions
) -> list[ManifestEntry]:
    if options.min_age is None and options.max_age is None:
        return entries
    low, high = options.min_age or 0, 120 if options.max_age is None else options.max_age
    if kept := [entry for entry in entries if entry.age is not None and low <= entry.age <= high]:
        return kept
    raise InputError(
        f"{source} gives no speaker an age from {low} to {high}: check that it has an age "
        "column, or set no age limit."
    )


def _resolve_language(
    source: Path, entries: list[ManifestEntry], requested: Language | None
) -> Language:
    detected = detect_language(text := " ".join(entry.text for entry in entries))
    if requested and detected and requested != detected:
        raise InputError(f'{source} is written in "{detected}", not in "{requested}".')
    if detected is None and any(map(str.isalpha, text)):
        raise InputError(f"{source} is not written in English, Japanese or Korean.")
    return requested or detected or "en"


def _create_fingerprinter(entries: list[ManifestEntry], options: ImportOptions) -> Fingerprinter:
    sizes = [entry.path.stat().st_size if is_file(entry.path) else None for entry in entries]
    split_options = options.model_dump(include=_SPLIT_OPTIONS)
    asr_language = None if any(entry.text for entry in entries) else options.language or "en"

    def fingerprint_rows(ids: Mapping[str, str]) -> str:
        kept = [i for i, entry in enumerate(entries) if not entry.speaker or entry.speaker in ids]
        rows = [_encode_entry(entries[i], ids.get(entries[i].speaker, "")) for i in kept]
        return compute_fingerprint(rows, [sizes[i] for i in kept], split_options, asr_language)

    return fingerprint_rows


def _encode_entry(entry: ManifestEntry, speaker: str) -> str:
    """Encode the file's name without its directory, so that the recordings may be moved."""
    fields = entry.age, entry.gender, entry.split, entry.start, entry.duration
    row = encode_manifest_row(entry.row, Path(entry.path.name), entry.text, speaker, *fields)
    # Any operation on `row` makes it a plain string, which is hashed with quotes.
    return f"{row} {entry.channels}" if entry.channels else row


def _import_entries(
    study: Study, entries: list[ManifestEntry], importer: ClipImporter
) -> Job[tuple[list[Utterance], list[Problem]]]:
    for speaker in {entry.speaker for entry in entries if entry.speaker}:
        append_record(study.importing_file, ImportTranscript(patients=(speaker,)))
    problems = []
    row_indices = {entry.row: index for index, entry in enumerate(entries)}
    file_indices = {entry.path: index for index, entry in reversed(list(enumerate(entries)))}
    # Test entries come first, so that the training copy of a duplicate is the one dropped.
    entries = sorted(entries, key=lambda entry: (entry.split != "test", file_indices[entry.path]))
    for index, entry in enumerate(entries):
        yield Progress("Importing", index, len(entries))
        if problem := (yield from importer.import_entry(entry)):
            problems.append(problem)
            yield Skipped(problem.row, f"{problem.kind}: {problem.detail}")
    yield Progress("Importing", len(entries), len(entries))
    clips = sorted(importer.clips.values(), key=lambda clip: row_indices[clip.row])
    return clips, sorted(problems, key=lambda problem: row_indices[problem.row])


def _apply_corrections(study: Study, clips: list[Utterance]) -> list[Utterance]:
    corrections = {clip.id: clip for clip in study.load_utterances_if_any() if clip.corrected}
    if lost := corrections.keys() - {clip.id for clip in clips}:
        raise InputError(
            f"{study.directory} holds {len(lost)} corrected transcript(s) that this import would "
            "lose: choose a new folder."
        )
    pairs = ((clip, corrections.get(clip.id)) for clip in clips)
    return [
        new.replace(text=old.text, draft=old.draft, corrected=True) if old else new
        for new, old in pairs
    ]


def _delete_intermediate_files(study: Study) -> None:
    delete_unlisted_audio(study)
    study.importing_file.unlink(missing_ok=True)
