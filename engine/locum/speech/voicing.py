"""Synthesis of a visit: one dry clip per turn, cached so that only changed turns are redone."""

import hashlib
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from pathlib import Path

import soundfile

from locum.corpus.folder import CLIPS_DIRECTORY, get_clip_path, list_clip_files
from locum.errors import InputError, LocumError
from locum.records.base import Record
from locum.records.seeds import derive_seed
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip, ClipWord, Voice
from locum.running.events import Job
from locum.speech.frontend.g2p import load_lexicon
from locum.speech.frontend.languages import verbalize_checked
from locum.speech.frontend.verbalization import SpokenForm
from locum.speech.tts import load_synthesizer, synthesize_clip
from locum.storage.audio_io import SYNTHETIC_TAG
from locum.storage.exclusions import require_voice_consent
from locum.storage.files import write_atomically
from locum.storage.fingerprints import encode_clip_content
from locum_models.hardware.devices import count_cpu_threads
from locum_models.progress import Progress


class _ClipLabels(Record):
    words: tuple[tuple[str, str, int, int], ...]
    directions: tuple[tuple[str, int], ...]


def write_clip(clip: Clip, path: Path) -> None:
    """Write `clip` atomically to the FLAC file `path`, with its labels in the file's metadata."""
    labels = {"words": [astuple(word) for word in clip.words], "directions": clip.directions}
    with (
        write_atomically(path) as temporary,
        soundfile.SoundFile(temporary, "w", SAMPLE_RATE, 1, "PCM_16") as file,
    ):
        file.title = SYNTHETIC_TAG
        file.comment = json.dumps(labels)
        file.write(clip.samples)


def read_clip(path: Path) -> Clip | None:
    """Read the clip at `path`. Return `None`, a cache miss, if it is missing or corrupt."""
    try:
        with soundfile.SoundFile(path) as file:
            labels = _ClipLabels.model_validate_json(file.comment)
            samples = file.read(dtype="float32")
    except (soundfile.SoundFileError, ValueError):
        return None
    words = tuple(ClipWord(*word) for word in labels.words)
    if samples.ndim != 1 or not words or len(samples) != words[-1].end:
        return None
    return Clip(samples, words, labels.directions)


@dataclass(frozen=True)
class ClipRequest:
    """The TTS inputs for one turn, and the cache `path` of its clip."""

    spoken: SpokenForm
    voice: Voice
    seed: int
    path: Path


def speak_text(text: str, voice: Voice, seed: int = 0) -> Clip:
    """Synthesize `text` in `voice`, storing nothing. Raises `InputError` for another script."""
    return synthesize_clip(verbalize_checked(text, voice.language), voice, seed)


def synthesize_visit(visit: Visit, directory: Path) -> Job[list[Clip]]:
    """Return a clip per turn, synthesizing those not cached in `directory`. Deletes stale clips."""
    require_voice_consent(visit.voice_patients)  # also for clips that are cached
    requests = build_clip_requests(visit, directory)
    clips = {request.path: read_clip(request.path) for request in requests}
    missing = [request for request in requests if clips[request.path] is None]
    for voice in {r.voice.base: r.voice for r in missing if r.spoken.words}.values():
        yield Progress(f"Loading {voice.base}", 0, 1)
        load_synthesizer(voice)

    (directory / CLIPS_DIRECTORY).mkdir(parents=True, exist_ok=True)
    # One thread per clip keeps every core busy; intra-op threads mostly wait for each other.
    pool = ThreadPoolExecutor(count_cpu_threads())
    try:
        done = len(requests) - len(missing)
        yield Progress("Voicing", done, len(requests))
        for index, clip in enumerate(pool.map(_synthesize_and_store, missing)):
            clips[missing[index].path] = clip
            yield Progress("Voicing", done + index + 1, len(requests))
    finally:
        pool.shutdown(cancel_futures=True)
    for path in list_clip_files(directory):
        if path not in clips:
            path.unlink()
    readable = [clip for request in requests if (clip := clips[request.path]) is not None]
    if len(readable) < len(requests):
        raise LocumError(f"Speech written to {directory} could not be read back: check the disk.")
    return readable


def build_clip_requests(visit: Visit, directory: Path) -> list[ClipRequest]:
    """Return a request per turn, keyed by text and voice so that a moved turn keeps its audio."""
    lexicon = load_lexicon()
    repeats: Counter[str] = Counter()
    requests = []
    for index, turn in enumerate(visit.turns):
        voice = visit.get_speaker(turn.speaker).voice
        if voice is None:
            raise InputError(f"Speaker {turn.speaker} of visit {visit.id} has no voice yet.")
        spoken = verbalize_checked(turn.text, voice.language, f"Turn {index} of visit {visit.id}")
        respellings = [
            lexicon.find_respelling(word.word) or lexicon.spell_initialism(word.word)
            for word in spoken.words
        ]
        words = [(word.word, word.written, word.mark) for word in spoken.words]
        voice_fields = voice.model_dump(exclude_defaults=True)
        content = encode_clip_content(words, spoken.directions, respellings, voice_fields)
        repeats[content] += 1  # a repeated text gets another seed, so that its audio differs
        seed = derive_seed(visit.seed, "speech", content, repeats[content])
        digest = hashlib.blake2s(f"{content}{seed}".encode(), digest_size=10).hexdigest()
        requests.append(ClipRequest(spoken, voice, seed, get_clip_path(directory, digest)))
    return requests


def _synthesize_and_store(request: ClipRequest) -> Clip | None:
    """Return the clip as read back, so that a first run and a resumed one give the same audio."""
    clip = synthesize_clip(request.spoken, request.voice, request.seed)
    if not clip.words:
        return clip
    write_clip(clip, request.path)
    return read_clip(request.path)
