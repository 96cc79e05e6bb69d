"""Synthesis of training texts or their paraphrases, in pool voices and real clips' environments."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from locum.asr.transcription import load_recognizer
from locum.elderly.consent import require_pool_consent
from locum.elderly.directory import Study, TextItem, collect_patients
from locum.elderly.erasure import delete_unlisted_audio
from locum.elderly.settings import MAX_SLIP_RATE, SynthesisOptions
from locum.errors import InputError, LocumError
from locum.records.base import Record
from locum.records.seeds import choose_option, create_rng, derive_seed
from locum.records.utterance import SyntheticKind, Utterance
from locum.records.voice import SAMPLE_RATE, Clip, ClipWord, Language, Samples, Voice
from locum.running.events import Job, Skipped
from locum.storage.audio_io import write_audio
from locum.storage.files import append_record, read_records
from locum.storage.fingerprints import hash_bytes
from locum.storage.workspace import pin_settings
from locum_models import store
from locum_models.hardware.devices import count_cpu_threads
from locum_models.progress import Progress
from locum_models.whisper import WINDOW_SECONDS, Recogniser

RejectionReason = Literal["garbled", "too long", "unspeakable"]

_BATCH_SIZE = 24
_MAX_EXCESS_DROPS = 20
_CALIBRATION_SECONDS = 150
# The CER of whisper-tiny on synthetic speech, as a linear function of the slip rate.
_CER_INTERCEPT, _CER_SLOPE = 0.04, 0.95


@dataclass(frozen=True)
class _Request:
    id: str
    source: TextItem
    voice: Voice
    """A pool voice with this clip's slip rate."""
    environment: Utterance
    """The real clip whose noise, level and channel are applied."""


class DroppedClip(Record):
    """A synthesis request that produced no usable clip and was replaced by another."""

    id: str
    source: str
    text: str
    voice: str
    fault: RejectionReason
    patients: tuple[str, ...]


def synthesize_clips(
    directory: Path, kind: SyntheticKind, options: SynthesisOptions
) -> Job[list[Utterance]]:
    """Synthesize clips of `kind` up to `options.ratio`, reusing the valid ones in `directory`."""
    from locum.speech.tts import unload_synthesizers

    study = Study(directory)
    real, language = study.load_split("train"), study.load_language()
    with study.acquire_lock():
        require_pool_consent(study)
        texts, pool = study.load_synthesis_texts(kind), study.load_voices()
        if not pool:
            raise InputError(f"{directory} has no voices: run `locum elderly voices` first.")
        if not texts:
            advice = "run `locum elderly rewrite` first"
            raise InputError(f"{directory} has no rewrites to speak: {advice}.")
        model = _choose_recognizer(options.checker, language)
        pin_settings(directory, f"synthetic-{kind}", options, ignore=("ratio",))
        clips, drops = _prune_stale_clips(study, kind, texts, pool)
        count = max(round(options.ratio * len(real)), 1)
        yield Progress("Synthesising", min(len(clips), count), count)
        if len(clips) >= count:
            return clips[:count]

        recognizer = yield from load_recognizer(model, language, beam_size=1)
        if (slip_rate := options.slips) is None:
            slip_rate = _estimate_slip_rate(study, real, recognizer) if language == "en" else 0
        seed, dropped_file = derive_seed(options.seed, kind), study.get_dropped_file(kind)
        requests = _sample_requests(texts, pool, real, [*clips, *drops], slip_rate, seed)
        while len(clips) < count:
            if len(drops) > len(clips) + _MAX_EXCESS_DROPS:
                raise LocumError(
                    f"Most synthetic clips were dropped, as {dropped_file} lists: "
                    "check that the texts and the voices are of the study's language."
                )
            batch = list(islice(requests, min(_BATCH_SIZE, count - len(clips))))
            results = _synthesize_batch(study, batch, recognizer if options.check else None)
            for request, result in zip(batch, results, strict=True):
                if isinstance(record := _store_result(study, kind, request, result), Utterance):
                    clips.append(record)
                else:
                    drops.append(record)
            yield Progress("Synthesising", len(clips), count)
        unload_synthesizers()
        if drops:
            advice = f"see {dropped_file.name}. Others were made."
            yield Skipped(f"{len(drops)} of the synthetic clips", advice)
    return clips


def load_dropped_clips(directory: Path, kind: SyntheticKind) -> list[DroppedClip]:
    """Load the failed synthesis requests of `kind` from the study in `directory`."""
    return read_records(Study(directory).get_dropped_file(kind), DroppedClip)


def _choose_recognizer(requested: str | None, language: Language) -> str:
    models = [model for model in store.list_installed("recognition") if language in model.languages]
    smallest = min(models, key=lambda model: model.size_mb).name if models else None
    return store.select_model("recognition", requested or smallest, language)


def _prune_stale_clips(
    study: Study, kind: SyntheticKind, texts: Sequence[TextItem], pool: Sequence[Voice]
) -> tuple[list[Utterance], list[DroppedClip]]:
    sources, voice_ids = {(item.id, item.text) for item in texts}, {voice.id for voice in pool}

    def is_current(clip: Utterance | DroppedClip) -> bool:
        return (clip.source, clip.text) in sources and clip.voice in voice_ids

    current = filter(is_current, study.load_synthetic(kind))
    clips = [clip for clip in current if (study.directory / clip.audio).is_file()]
    study.save_synthetic(kind, clips)
    delete_unlisted_audio(study)
    return clips, list(filter(is_current, load_dropped_clips(study.directory, kind)))


def _estimate_slip_rate(study: Study, real: Sequence[Utterance], recognizer: Recogniser) -> float:
    """Return the slip rate at which synthetic English has about the CER of the `real` clips."""
    from locum.asr.verification import compute_clip_cers
    from locum.speech.frontend.verbalization import verbalize_english

    clips, seconds = [], 0.0
    for utterance in sorted(real, key=lambda utterance: derive_seed(0, utterance.id)):
        samples = study.load_samples(utterance)
        word = ClipWord(verbalize_english(utterance.text).text, utterance.text, 0, len(samples))
        clips.append(Clip(samples, (word,)))
        if (seconds := seconds + utterance.seconds) >= _CALIBRATION_SECONDS:
            break
    excess = fmean(compute_clip_cers(clips, recognizer)) - _CER_INTERCEPT
    return min(max(round(excess / _CER_SLOPE, 2), 0), MAX_SLIP_RATE)


def _sample_requests(
    texts: Sequence[TextItem],
    pool: Sequence[Voice],
    real: Sequence[Utterance],
    previous: Sequence[Utterance | DroppedClip],
    slip_rate: float,
    seed: int,
) -> Iterator[_Request]:
    """Yield requests for the least used text and voice, so that resuming gives the same clips.

    Each request's slip rate is uniform between 0 and twice `slip_rate`.
    """
    text_counts = Counter(clip.source for clip in previous)
    voice_counts = Counter(clip.voice for clip in previous)
    ids = {clip.id for clip in previous}
    # A matched voice's spectrum includes its speaker's microphone, so it gets that speaker's noise.
    environments = {v.id: [clip for clip in real if clip.patients == v.patients] for v in pool}
    shuffled = sorted(texts, key=lambda text: derive_seed(seed, text.id))
    while True:
        repeat = min(text_counts[text.id] for text in texts)
        for text in (text for text in shuffled if text_counts[text.id] == repeat):
            rng = create_rng(seed, text.id, repeat)
            min_count = min(voice_counts[voice.id] for voice in pool)
            voice = choose_option(rng, [v for v in pool if voice_counts[v.id] == min_count])
            clip_id = hash_bytes(f"{seed} {text.id} {repeat}".encode())
            while clip_id in ids:  # an earlier repeat was deleted, and a later one remains
                clip_id = hash_bytes(clip_id.encode())
            ids.add(clip_id)
            text_counts[text.id] += 1
            voice_counts[voice.id] += 1
            voice = voice.replace(slips=round(2 * slip_rate * rng.random(), 3))
            yield _Request(clip_id, text, voice, choose_option(rng, environments[voice.id] or real))


def _synthesize_batch(
    study: Study, batch: Sequence[_Request], recognizer: Recogniser | None
) -> Iterator[Samples | RejectionReason]:
    from locum.asr.verification import detect_garbled_clips
    from locum.elderly.environment import apply_environment, measure_environment

    with ThreadPoolExecutor(count_cpu_threads()) as executor:
        clips = list(executor.map(_synthesize_dry_clip, batch))
    valid = [clip for clip in clips if clip is not None]
    garbled = iter(detect_garbled_clips(valid, recognizer) if recognizer else ())
    for request, clip in zip(batch, clips, strict=True):
        if clip is None:
            yield "unspeakable"
        elif next(garbled, False):
            yield "garbled"
        else:
            environment = measure_environment(study.load_samples(request.environment))
            samples = apply_environment(environment, clip, create_rng(0, "noise", request.id))
            yield samples if len(samples) <= WINDOW_SECONDS * SAMPLE_RATE else "too long"


def _synthesize_dry_clip(request: _Request) -> Clip | None:
    from locum.speech.voicing import speak_text

    try:
        clip = speak_text(request.source.text, request.voice, derive_seed(0, "speech", request.id))
    except InputError:
        return None
    return clip if clip.words else None


def _store_result(
    study: Study, kind: SyntheticKind, request: _Request, result: Samples | RejectionReason
) -> Utterance | DroppedClip:
    source, voice = request.source, request.voice
    fields: dict[str, Any] = {"id": request.id, "source": source.id, "text": source.text}
    patients = sorted(collect_patients((source, voice, request.environment)))
    fields |= {"voice": voice.id, "patients": tuple(patients)}
    if isinstance(result, str):
        append_record(study.get_dropped_file(kind), dropped := DroppedClip(**fields, fault=result))
        return dropped
    clip = Utterance(
        **fields,
        audio=study.prepare_audio_path(request.id, kind),
        seconds=len(result) / SAMPLE_RATE,
        speaker=voice.id,
        gender=voice.gender,
        language=voice.language,
        kind=kind,
    )
    write_audio(study.directory / clip.audio, result)
    append_record(study.get_synthetic_file(kind), clip)
    return clip
