"""ASR model choice and loading, a persistent transcript cache, and transcription of files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from locum.asr.language_id import LanguageEstimate, describe_ambiguity, identify_language
from locum.errors import InputError
from locum.records.base import Record
from locum.records.voice import SAMPLE_RATE, Samples
from locum.running.events import Job, Skipped
from locum.storage.audio_io import decode_audio
from locum.storage.files import append_record
from locum.storage.table_writer import write_table
from locum_models import store, tuned
from locum_models.progress import Progress
from locum_models.whisper import WINDOW_SECONDS, Recogniser, Segment


def choose_model(requested: str | None, language: str | None = None) -> str:
    """Return `requested`, or the default model for `language`, as a name that is safe to store."""
    return store.get_absolute_name(requested or store.get_default_name("recognition", language))


def load_recognizer(
    name: str | None = None, language: str = "en", *, beam_size: int = 5
) -> Job[Recogniser]:
    """Report progress and load the ASR model `name`, or the default, to transcribe `language`."""
    name = name or store.get_default_name("recognition")
    yield Progress(f"Loading {Path(name).name}", 0, 1)
    return Recogniser(name, language, beam_size=beam_size)


@dataclass
class TranscriptCache:
    """Transcripts by key, persisted in the JSONL file `path`. `model` loads at the first miss."""

    path: Path
    model: str
    language: str
    texts: dict[str, str]
    """Initially the transcripts that the caller read from `path`, in its own record format."""

    @cached_property
    def recognizer(self) -> Recogniser:
        return Recogniser(self.model, self.language)

    def get_transcript(
        self, key: str, load_samples: Callable[[], Samples], build_record: Callable[[str], Record]
    ) -> str:
        """Return the text of `key`. A miss transcribes and appends `build_record(text)`."""
        if key not in self.texts:
            self.texts[key] = self.recognizer.transcribe(load_samples())
            append_record(self.path, build_record(self.texts[key]))
        return self.texts[key]


@dataclass(frozen=True)
class Transcript:
    """The timed segments and the full text of the recording at `path`."""

    path: Path
    segments: tuple[Segment, ...]
    text: str


def transcribe_files(
    paths: Sequence[Path], model: str | None = None, language: str | None = None
) -> Job[list[Transcript]]:
    """Transcribe `paths`, skipping an unreadable file unless it is the only one.

    `language` defaults to the training language of a fine-tuned `model`, or else is identified in
    each file. An ambiguous file takes the language of all the others, or counts as unreadable.
    """
    if missing := [path for path in paths if not path.is_file()]:
        raise InputError(f"There is no file {missing[0]}.")
    model = model or store.get_default_name("recognition")
    directory = store.locate_model(model).resolve()
    languages = (entry.language for entry in tuned.list_models() if entry.folder == directory)
    tuned_language = next(languages, None)
    recognizer = yield from load_recognizer(model, language or tuned_language or "en")
    transcripts: dict[int, Transcript] = {}
    identified: set[str] = set()
    ambiguous: dict[int, LanguageEstimate] = {}
    queue = list(enumerate(paths, 1))
    for number, path in queue:
        if len(paths) > 1:
            yield Progress("Transcribing files", len(transcripts), len(paths))
        try:
            audio = decode_audio(path)
            if not language:
                is_retry = number in ambiguous
                estimate = ambiguous.get(number) or identify_language(
                    audio.samples, lambda: recognizer
                )
                if not (estimate.language or tuned_language or is_retry) and len(paths) > 1:
                    ambiguous[number] = estimate
                    queue.append((number, path))  # until the other files' languages are known
                    continue
                recognizer.set_language(
                    _choose_language(path, estimate, tuned_language, identified)
                )
                if estimate.language and not estimate.is_default:
                    identified.add(estimate.language)
        except InputError as error:
            if len(paths) == 1:
                raise
            yield Skipped(f"file {number}", str(error).replace(str(path), "it"))  # no name in a log
            continue
        if damage := audio.describe_damage():
            yield Skipped(f"part of file {number}", f"{damage}.")
        transcripts[number] = yield from _transcribe_samples(path, audio.samples, recognizer)
    return [transcripts[number] for number in sorted(transcripts)]


def _choose_language(
    path: Path, estimate: LanguageEstimate, tuned_language: str | None, others: set[str]
) -> str:
    """Return the language of `path`, given those identified in `others`, or raise `InputError`."""
    if tuned_language:
        if estimate.language in (None, tuned_language) or estimate.is_default:
            return tuned_language
        raise InputError(
            f'{path} is in "{estimate.language}", but the model was tuned on "{tuned_language}": '
            "choose another model, or give the language (--language)."
        )
    if estimate.language:
        return estimate.language
    if len(others) == 1 and not estimate.is_mixed:
        return next(iter(others))
    raise InputError(f"{path} {describe_ambiguity(estimate)}")


def _transcribe_samples(path: Path, samples: Samples, recognizer: Recogniser) -> Job[Transcript]:
    seconds = len(samples) / SAMPLE_RATE
    if seconds <= WINDOW_SECONDS:
        # Without timestamps, as a tuned model was trained and scored.
        text = recognizer.transcribe(samples)
        segments = [Segment(0, seconds, text)] if text else []
    else:
        segments = []
        for segment in recognizer.transcribe_segments(samples):
            segments.append(segment)
            yield Progress("Transcribing seconds", int(min(segment.end, seconds)), int(seconds))
    return Transcript(path, tuple(segments), recognizer.join_segments(segments))


def write_transcripts(path: Path, transcripts: Sequence[Transcript]) -> None:
    """Write a CSV row per segment to `path`. A recording without speech gets one empty row."""
    rows = (
        (str(transcript.path), round(segment.start, 2), round(segment.end, 2), segment.text)
        for transcript in transcripts
        for segment in transcript.segments or [Segment(0, 0, "")]
    )
    write_table(path, ("path", "start", "end", "text"), rows)
