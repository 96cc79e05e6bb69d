"""Error counts of one condition's model, transcribing clip by clip as `locum transcribe` does.

Each result is stored immediately, so a run can resume and an unselected model can be deleted.
"""

from collections.abc import Sequence
from functools import cached_property, partial

from locum.asr.transcription import TranscriptCache
from locum.elderly.directory import Study
from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.ingest.entry_audio import EntryAudioReader, EntryError
from locum.elderly.ingest.transcripts import find_mismatch
from locum.elderly.results import UNTOUCHED, get_model_directory
from locum.records.base import Record
from locum.records.utterance import Split, Utterance
from locum.records.voice import Language
from locum.running.events import Job, Skipped
from locum.speech.scoring import WordErrors, count_errors
from locum.storage.files import append_record, read_records
from locum.storage.fingerprints import compute_fingerprint
from locum.study.file_lookup import is_file
from locum_models.progress import Progress


class _Hypothesis(Record):
    clip: str
    text: str


class _ErrorCount(Record):
    """General speech does not belong to the study, so only its counts are stored."""

    clip: str
    errors: int
    words: int


class ModelScorer:
    """Scores the model of the condition `name` in `study`, reusing stored results."""

    def __init__(self, study: Study, name: str, language: Language) -> None:
        self.name, self._study, self._language = name, study, language
        self._model = get_model_directory(study, name)
        self._results = study.results_directory / name

    def can_score(self, clips: Sequence[Utterance]) -> bool:
        """Return whether the model exists, or all `clips` have stored hypotheses."""
        return self._model.is_dir() or self._cache.texts.keys() >= {clip.id for clip in clips}

    def score_clips(self, clips: Sequence[Utterance], split: Split) -> Job[list[WordErrors]]:
        """Count the errors in each of `clips`. `split` only labels the progress events."""
        for index, clip in enumerate(clips):
            if clip.id not in self._cache.texts:
                yield Progress(f"Hearing {split} speech: {self.name}", index, len(clips))
                self._transcribe_clip(clip)
        return [self._count_errors(clip.text, self._cache.texts[clip.id]) for clip in clips]

    def score_general(
        self, entries: Sequence[ManifestEntry]
    ) -> Job[dict[ManifestEntry, WordErrors]]:
        """Count the errors in each readable entry. A deleted model has only its stored counts."""
        path, scores = self._results / "general.jsonl", {}
        stored = {count.clip: count for count in read_records(path, _ErrorCount)}
        reader = EntryAudioReader()
        for index, entry in enumerate(entries):
            size = entry.path.stat().st_size if is_file(entry.path) else None
            fields = (entry.path.name, size, entry.start, entry.duration, entry.text)
            key = compute_fingerprint(*fields, *entry.channels)[:16]
            if key not in stored and self._model.is_dir():
                yield Progress(f"Hearing general speech: {self.name}", index, len(entries))
                try:
                    audio = reader.read_entry(entry)
                except EntryError as error:
                    yield Skipped(f"general speech, {entry.row}", f"{error.detail}.")
                    continue
                if mismatch := find_mismatch(entry.text, audio.samples, self._language):
                    yield Skipped(f"general speech, {entry.row}", f"{mismatch.detail}.")
                    continue
                if damage := audio.recording.describe_damage():
                    yield Skipped(f"part of general speech, {entry.row}", f"{damage}.")
                hypothesis = self._cache.recognizer.transcribe(audio.samples)
                score = self._count_errors(entry.text, hypothesis)
                stored[key] = _ErrorCount(clip=key, errors=score.errors, words=score.words)
                append_record(path, stored[key])
            if key in stored:
                scores[entry] = WordErrors(stored[key].errors, stored[key].words)
        return scores

    @cached_property
    def _cache(self) -> TranscriptCache:
        self._results.mkdir(parents=True, exist_ok=True)
        path = self._results / "heard.jsonl"
        texts = {record.clip: record.text for record in read_records(path, _Hypothesis)}
        return TranscriptCache(path, str(self._model), self._language, texts)

    def _transcribe_clip(self, clip: Utterance) -> None:
        load = partial(self._study.load_samples, clip)
        self._cache.get_transcript(clip.id, load, lambda text: _Hypothesis(clip=clip.id, text=text))

    def _count_errors(self, reference: str, hypothesis: str) -> WordErrors:
        baseline = get_model_directory(self._study, UNTOUCHED)
        return count_errors(reference, hypothesis, self._language, baseline)
