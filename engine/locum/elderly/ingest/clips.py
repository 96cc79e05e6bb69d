"""Conversion of one manifest entry into stored clips, or into a problem to report."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import get_args

import numpy as np

from locum.asr.language_id import identify_study_language
from locum.asr.transcription import TranscriptCache, choose_model
from locum.elderly.directory import Study
from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.ingest.entry_audio import EntryAudio, EntryAudioReader, EntryError
from locum.elderly.ingest.segmentation import Segment, has_speech, segment_recording
from locum.elderly.ingest.transcripts import find_mismatch, is_note
from locum.records.base import Record
from locum.records.utterance import Problem, Utterance
from locum.records.voice import SAMPLE_RATE, Language, Samples
from locum.running.events import Job
from locum.storage.audio_io import write_audio
from locum.storage.files import read_records
from locum.storage.fingerprints import hash_bytes
from locum.text.language_id import detect_language
from locum.text.normalization import extract_letters
from locum_models.whisper import WINDOW_SECONDS


class ImportTranscript(Record):
    """A cached hypothesis of an unfinished import. Without `id`, it only records a patient."""

    id: str = ""
    text: str = ""
    language: Language | None = None
    recogniser: str = ""
    patients: tuple[str, ...]


class ClipImporter:
    """Stores audio in `study`, and collects `clips` by ID. The first of two duplicates is kept."""

    def __init__(self, study: Study, language: Language, model: str | None) -> None:
        self.clips: dict[str, Utterance] = {}
        self.recognizer_name: str | None = None
        """The ASR model, once a clip has needed one."""
        self._study, self._language, self._model = study, language, model
        self._ranges: dict[str, list[tuple[int, int, ManifestEntry]]] = defaultdict(list)
        self._reader = EntryAudioReader()
        self._reported_sources: set[str] = set()

    def import_entry(self, entry: ManifestEntry) -> Job[Problem | None]:
        """Store the clips of `entry`. Returns a problem if it is unusable, damaged or segmented."""
        file = str(entry.path).encode(errors="replace").decode()
        patients = (entry.speaker,) if entry.speaker else ()
        build_problem = partial(Problem, row=entry.row, file=file, patients=patients)
        try:
            audio = self._load_audio(entry)
            samples = audio.samples
            seconds = len(samples) / SAMPLE_RATE
            transcribe = partial(self._transcribe_samples, entry.speaker)
            text = entry.text if extract_letters(entry.text) else ""
            if seconds > WINDOW_SECONDS:
                segments = yield from segment_recording(samples, text, self._language, transcribe)
            else:
                segments = [self._build_segment(entry, text, samples)]
        except EntryError as error:
            return build_problem(kind=error.kind, detail=error.detail)
        segments = [s for s in segments if not audio.is_too_damaged(s.start, s.end)]
        for segment in segments:
            self._store_clip(entry, audio.source, samples[segment.start : segment.end], segment)
        damage = audio.recording.describe_damage()
        if seconds <= WINDOW_SECONDS:
            if text and any(segment.draft for segment in segments):
                detail = "its text is not what is said, so it has a draft to check instead"
                return build_problem(kind="wrong text", detail=detail)
            if not damage or audio.source in self._reported_sources:
                return None
            self._reported_sources.add(audio.source)
            return build_problem(kind="corrupt", detail=f"it was imported, although {damage}")
        kept_seconds = sum(segment.end - segment.start for segment in segments) / SAMPLE_RATE
        outcome = f"was cut into {len(segments)} clip(s) with {kept_seconds:.0f} s of it"
        outcome = outcome if segments else "no part of it matches its text"
        detail = f"it lasts {seconds:.0f} s, and {outcome}" + f"; {damage}" * bool(damage)
        return build_problem(kind="too long", detail=detail)

    def _build_segment(self, entry: ManifestEntry, text: str, samples: Samples) -> Segment:
        """Return all `samples` with `text` or, if that is empty or only a note, with a draft."""
        transcribe = partial(self._transcribe_samples, entry.speaker)
        if text:
            if mismatch := find_mismatch(text, samples, self._language):
                raise EntryError(*mismatch)
            if not is_note(text, samples, transcribe):
                return Segment(0, len(samples), text, draft=False)
        if not (letters := extract_letters(draft := transcribe(samples))):
            raise EntryError("silent", "no words were heard in it")
        is_spoken = letters == extract_letters(entry.status_note)
        return Segment(
            0, len(samples), entry.status_note if is_spoken else draft, draft=not is_spoken
        )

    def _load_audio(self, entry: ManifestEntry) -> EntryAudio:
        if not entry.speaker:
            raise EntryError("no speaker", "nobody is named as its speaker")
        audio = self._reader.read_entry(entry)
        source, start, end = audio.source, audio.start, audio.end
        if not has_speech(audio.samples):
            raise EntryError("silent", "it holds no speech")
        for other_start, other_end, other in self._ranges[source]:
            overlap = min(end, other_end) - max(start, other_start)
            if overlap > min(end - start, other_end - other_start) / 2:
                # Either entry may be correct, so erasing either patient must delete the audio.
                for clip in self.clips.values():
                    if clip.source == source and entry.speaker not in clip.patients:
                        self.clips[clip.id] = clip.replace(patients=(*clip.patients, entry.speaker))
                suffix = "" if other.speaker == entry.speaker else ", which names another speaker"
                raise EntryError("duplicate", f"it is the same audio as {other.row}{suffix}")
        self._ranges[source].append((start, end, entry))
        return audio

    @cached_property
    def _cache(self) -> TranscriptCache:
        model = self.recognizer_name = choose_model(self._model, self._language)
        records = read_records(self._study.importing_file, ImportTranscript)
        key = (model, self._language)
        texts = {item.id: item.text for item in records if (item.recogniser, item.language) == key}
        return TranscriptCache(self._study.importing_file, model, self._language, texts)

    def _transcribe_samples(self, speaker: str, samples: Samples) -> str:
        key, model = hash_bytes(samples.tobytes()), self._cache.model
        record = ImportTranscript(
            id=key, language=self._language, recogniser=model, patients=(speaker,)
        )
        return self._cache.get_transcript(
            key, lambda: samples, lambda text: record.replace(text=text)
        )

    def _store_clip(
        self, entry: ManifestEntry, source: str, audio: Samples, segment: Segment
    ) -> None:
        # A content hash reveals nothing of the patient, and is the same for any lossless format.
        clip_id = hash_bytes(audio.tobytes())
        clip = Utterance(
            id=clip_id,
            audio=self._study.prepare_audio_path(clip_id),
            seconds=len(audio) / SAMPLE_RATE,
            text=segment.text,
            draft=segment.draft,
            speaker=entry.speaker,
            age=entry.age,
            gender=entry.gender,
            language=self._language,
            split=entry.split or "train",
            patients=(entry.speaker,),
            source=source,
            row=entry.row,
        )
        if not (path := self._study.directory / clip.audio).exists():
            write_audio(path, audio / max(1, np.abs(audio).max()), synthetic=False)
        self.clips.setdefault(clip_id, clip)


def identify_draft_language(
    source: Path, entries: Sequence[ManifestEntry], model: str | None
) -> Job[Language]:
    """Return the language of `entries` of `source`, from their texts and untranscribed speech.

    Raises InputError if the ASR `model`, or the default, finds that they disagree.
    """
    known = detect_language(" ".join(entry.text for entry in entries))
    by_speaker: dict[str, list[ManifestEntry]] = defaultdict(list)
    for entry in entries:
        if entry.speaker and not extract_letters(entry.text):
            by_speaker[entry.speaker].append(entry)
    if not by_speaker:
        return known or "en"
    reader = EntryAudioReader()
    speakers = [
        (f"{source}, {group[0].row}", partial(_pool_speech, group, reader))
        for group in by_speaker.values()
    ]
    model = choose_model(model, known)
    return (yield from identify_study_language(speakers, get_args(Language), known, model))


def _pool_speech(entries: Sequence[ManifestEntry], reader: EntryAudioReader) -> Samples:
    """Join `entries` until they fill a window, since a short clip is weak evidence."""
    samples = np.zeros(0, np.float32)
    for entry in entries:
        with suppress(EntryError):  # the import reports it
            samples = np.concatenate([samples, reader.read_entry(entry).samples])
        if len(samples) >= WINDOW_SECONDS * SAMPLE_RATE:
            break
    return samples
