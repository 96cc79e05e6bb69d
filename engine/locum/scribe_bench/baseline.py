"""The published baseline scribe: ASR without speaker labels, then one unchecked prompt.

Like any other scribe, it is given the audio and nothing else.
"""

from dataclasses import dataclass
from pathlib import Path

from locum.asr.transcription import load_recognizer
from locum.errors import InputError
from locum.notes.prompts import load_prompts
from locum.records.base import Record
from locum.running.events import Job, Skipped
from locum.storage.audio_io import read_audio
from locum.storage.files import create_private_directory, read_text, write_text
from locum.storage.provenance import declare_files, read_provenance
from locum.storage.yaml_io import read_yaml
from locum_models import store
from locum_models.chat import Request, Task
from locum_models.errors import ModelError
from locum_models.progress import Progress

_RUN_FILE = "baseline.json"


class _BaselineRun(Record):
    """The inputs of an output directory, so that resuming cannot mix two runs."""

    recognition_model: str
    language_model: str
    audio: dict[str, str]


@dataclass(frozen=True)
class BaselineCounts:
    """The numbers of recordings transcribed and of notes written."""

    recordings: int
    notes: int


def run_baseline(
    audio_directory: Path,
    directory: Path,
    recognition_model: str | None = None,
    language_model: str | None = None,
) -> Job[BaselineCounts]:
    """Write `transcripts/` and `notes/` in `directory` for each WAV file, or resume doing so."""
    audio = sorted(path for path in audio_directory.glob("[!.]*") if path.suffix.lower() == ".wav")
    if not audio:
        message = f"There are no WAV files in {audio_directory}: `locum bench export` makes them."
        raise InputError(message)
    run = _BaselineRun(
        recognition_model=recognition_model or store.get_default_name("recognition"),
        language_model=language_model or store.get_default_name("language"),
        audio={path.stem: store.hash_file(path)[:16] for path in audio},
    )
    store.locate_model(run.recognition_model)
    store.locate_model(run.language_model)
    _prepare_directory(directory, run)
    transcripts = {path: directory / "transcripts" / f"{path.stem}.txt" for path in audio}
    notes = {path: directory / "notes" / path.name for path in transcripts.values()}
    outputs = [directory / _RUN_FILE, *notes, *notes.values()]
    declare_files(directory, read_provenance(audio_directory), outputs)
    if pending := {source: path for source, path in transcripts.items() if not path.exists()}:
        yield from _transcribe_recordings(pending, run.recognition_model)
    if pending := {source: path for source, path in notes.items() if not path.exists()}:
        yield from _write_notes(pending, run.language_model)
    return BaselineCounts(len(audio), sum(path.exists() for path in notes.values()))


def _prepare_directory(path: Path, run: _BaselineRun) -> None:
    if (path / _RUN_FILE).exists():
        stored = read_yaml(path / _RUN_FILE, _BaselineRun)
        same_audio = all(run.audio.get(name, old) == old for name, old in stored.audio.items())
        if not same_audio or stored.replace(audio=run.audio) != run:
            raise InputError(f"{path} was made from other audio or models: choose another folder.")
        run = run.replace(audio=stored.audio | run.audio)
    elif any(path.glob("[!.]*")):
        raise InputError(f"{path} is not empty: choose a new or empty folder.")
    create_private_directory(path)
    write_text(path / _RUN_FILE, run.model_dump_json(indent=1) + "\n")
    create_private_directory(path / "transcripts")
    create_private_directory(path / "notes")


def _transcribe_recordings(pending: dict[Path, Path], model_name: str) -> Job[None]:
    recognizer = yield from load_recognizer(model_name)
    yield Progress("Transcribing", 0, len(pending))
    for done, (recording, transcript) in enumerate(pending.items(), 1):
        write_text(transcript, recognizer.transcribe(read_audio(recording)) + "\n")
        yield Progress("Transcribing", done, len(pending))


def _write_notes(pending: dict[Path, Path], model_name: str) -> Job[None]:
    from locum_models.llama import LanguageModel
    from locum_models.scheduler import run_tasks

    yield Progress(f"Loading {model_name}", 0, 1)
    notes = list(pending.values())
    with LanguageModel(model_name) as model:
        yield Progress("Writing notes", 0, len(pending))
        for done, (index, result) in enumerate(run_tasks(model, map(_write_note, pending)), 1):
            if isinstance(result, ModelError):
                yield Skipped(notes[index].stem, str(result))
            else:
                write_text(notes[index], result + "\n")
            yield Progress("Writing notes", done, len(pending))


def _write_note(transcript: Path) -> Task[str | ModelError]:
    """The method is a single prompt, so a transcript that exceeds the context is not truncated."""
    text = read_text(transcript).strip()
    try:
        return (yield from write_one_shot_note(text)) if text else ""
    except ModelError as error:
        return error


def write_one_shot_note(transcript: str, max_tokens: int = 500) -> Task[str]:
    """Write a SOAP note of up to `max_tokens` from `transcript`, which needs no speaker labels."""
    prompt, heading = f"Transcript:\n{transcript}\n\nWrite the SOAP note.", "Subjective:"
    messages = load_prompts().one_shot.build_messages(prompt)
    reply = yield Request(messages, max_tokens, prefill=heading)
    # A truncated sentence would be judged as a claim that the model never completed.
    text = reply.text if reply.complete else reply.text[: reply.text.rfind(".") + 1]
    return (heading + text).strip()
