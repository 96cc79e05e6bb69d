"""The export job: one directory per split, with audio and the labels of one format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from locum.corpus.export import formats
from locum.corpus.export.recordings import TextForm, build_recording, iter_cuts, sanitize_name
from locum.corpus.export.screening import Passage, Screening, approve_export, screen_passages
from locum.corpus.export.staging import SUMMARY_FILE, stage_export
from locum.corpus.folder import exclude_rejected, list_visit_directories, load_visit
from locum.errors import InputError
from locum.records.base import Record
from locum.records.visit import Split, Visit
from locum.records.voice import SAMPLE_RATE
from locum.running.events import Job, Skipped
from locum.storage.audio_io import read_audio, write_audio
from locum.storage.files import write_json
from locum.storage.provenance import Provenance, get_visit_provenance
from locum_models.progress import Progress


@dataclass(frozen=True)
class SourceVisit:
    """A visit that has audio. Its record is not held, so memory does not grow with the corpus."""

    name: str
    directory: Path
    audio_path: Path
    duration: float
    provenance: Provenance

    def read_visit(self) -> Visit:
        """Load the visit's record from its directory."""
        return load_visit(self.directory)

    def check_duration(self, seconds: float) -> None:
        """Raise `InputError` unless the audio's length, `seconds`, is that of the labels."""
        if abs(seconds - self.duration) > 0.1:
            raise InputError(
                f"{self.audio_path} lasts {seconds:.1f} s, but its labels are for "
                f"{self.duration:.1f} s: make the visit's audio again."
            )


def list_source_visits(corpus: Path, split: Split | None = None) -> Job[list[SourceVisit]]:
    """Return the visits of `corpus` in `split` that have audio and were not rejected.

    The others are yielded as `Skipped`. Raises `InputError` if none remains or two share an ID.
    """
    all_directories = list_visit_directories(corpus)
    directories = exclude_rejected(all_directories)
    if not directories:
        raise InputError(f"Every visit in {corpus} was rejected in review: accept some first.")
    if rejected_count := len(all_directories) - len(directories):
        yield Skipped(f"{rejected_count} visit(s)", "rejected in review.")
    sources: dict[str, SourceVisit] = {}
    skipped = []
    for done, directory in enumerate(directories):
        yield Progress("Reading visits", done + 1, len(directories))
        visit = load_visit(directory)
        if split not in (None, visit.split):
            continue
        if visit.audio is None or not any(turn.words for turn in visit.turns):
            skipped.append(Skipped(directory.name, "it has no audio yet."))
            continue
        name, provenance = sanitize_name(visit.id), get_visit_provenance(visit)
        audio_path = directory / visit.audio.file
        source = SourceVisit(name, directory, audio_path, visit.audio.duration, provenance)
        if (first := sources.setdefault(name.casefold(), source).directory) != directory:
            raise InputError(f"{first} and {directory} have the same visit ID: remove one.")
    if not sources:
        description = f"{split} visit" if split else "visit"
        raise InputError(f"No {description} in {corpus} has audio: `locum visits` makes some.")
    yield from skipped
    return list(sources.values())


def screen_corpus(corpus: Path, split: Split | None = None) -> Job[Screening]:
    """Return what the user must confirm before exporting `split` of `corpus`."""
    return screen_passages(iter_passages((yield from list_source_visits(corpus, split))))


def iter_passages(sources: Iterable[SourceVisit]) -> Iterator[Passage]:
    """Yield the passages of `sources` to screen. Only imported turns contain real names."""
    for source in sources:
        if source.provenance.patients:
            patients, voices = source.provenance.patients, source.provenance.voices
            yield Passage(source.name, "", patients, voices=voices)
            visit = source.read_visit()
            for index, turn in enumerate(visit.turns):
                if turn.source == "user" and visit.case is None:
                    yield Passage(f"{source.name}, turn {index}", turn.text, patients, [turn.text])


class ExportOptions(Record):
    """The options of `locum export`."""

    format: formats.Format
    """A toolkit's manifests (lhotse, nemo, kaldi, audiofolder), or label files."""
    cuts: bool = False
    """An audio file for each utterance instead of each visit."""
    text: TextForm = "spoken"
    """Utterances as spoken ("five milligrams") or as written ("5 mg")."""
    max_overlap: float = Field(0.5, ge=0, le=1)
    """Leave out a cut if others speak during more than this share of it."""
    audio: Literal["wav", "flac", "none"] = "wav"
    """The type of the audio files. Label formats can do without."""
    split: Split | None = None
    """Only this split."""


class ExportSummary(Record):
    """The result of an export, stored beside the splits as `export.json`."""

    options: ExportOptions
    visits: int
    files: int
    seconds: float
    overlapped_cuts_left_out: int
    patients: tuple[str, ...]
    """The real patients whose words or voices the exported visits derive from."""
    flags: int = 0
    """The row count of `flagged.csv`."""


def export_corpus(
    corpus: Path, output_directory: Path, options: ExportOptions, confirmed: bool = False
) -> Job[ExportSummary]:
    """Write `corpus`, or one visit, to the new or empty `output_directory` as `options` specify.

    Patient-derived visits raise `UnconfirmedExportError` unless `confirmed`.
    """
    if options.audio == "none" and options.format in formats.MANIFEST_FORMATS:
        raise InputError(f"A {options.format} export needs its audio: choose wav or flac.")
    if options.audio == "flac" and options.format == "kaldi":
        raise InputError("Kaldi reads only WAV files: choose wav.")
    sources = yield from list_source_visits(corpus, options.split)
    file_count, excluded_count, seconds = 0, 0, 0.0
    screening = approve_export(iter_passages(sources), confirmed)
    with stage_export(output_directory, screening) as staging:
        for done, source in enumerate(sources):
            yield Progress("Exporting", done, len(sources))
            visit = source.read_visit()
            has_audio = options.audio != "none"
            samples = read_audio(source.audio_path, allow_damage=False) if has_audio else None
            sample_count = round(source.duration * SAMPLE_RATE) if samples is None else len(samples)
            source.check_duration(sample_count / SAMPLE_RATE)
            recordings = [build_recording(visit, sample_count, options.text)]
            if options.cuts:
                all_cuts = list(iter_cuts(recordings[0]))
                recordings = [r for r in all_cuts if r.utterances[0].overlap <= options.max_overlap]
                excluded_count += len(all_cuts) - len(recordings)
            for recording in recordings:
                directory, name = staging / visit.split, f"{recording.id}.{options.audio}"
                directory.mkdir(exist_ok=True)
                if samples is not None:
                    clip = samples[recording.first_sample :][: recording.sample_count]
                    write_audio(directory / name, clip)
                final_path = output_directory.resolve() / visit.split / name
                _append_texts(directory, formats.BUILDERS[options.format](recording, final_path))
                file_count, seconds = file_count + 1, seconds + recording.duration
        if not file_count:
            raise InputError(f"Every utterance in {corpus} is overlapped: raise --max-overlap.")
        if options.format == "kaldi":
            for directory in staging.iterdir():
                formats.finalize_kaldi(directory)
        summary = ExportSummary(
            options=options,
            visits=len(sources),
            files=file_count,
            seconds=round(seconds, 3),
            overlapped_cuts_left_out=excluded_count,
            patients=screening.patients,
            flags=len(screening.flags),
        )
        write_json(staging / SUMMARY_FILE, summary, indent=1)
        yield Progress("Exporting", len(sources), len(sources))
    return summary


def _append_texts(directory: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        with (directory / name).open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)
