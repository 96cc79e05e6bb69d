"""ASR verification of synthetic speech: the turns of a visit, and clips of training data."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import cast

from locum.asr import window_packing
from locum.asr.window_packing import score_clips, score_recording, transcribe_packed
from locum.errors import InputError
from locum.records.seeds import derive_seed
from locum.records.verification import Verification
from locum.records.visit import Visit
from locum.records.voice import Clip, Language
from locum.running.events import Job, finish
from locum.speech.frontend.languages import verbalize_text
from locum.speech.scoring import WordErrors, count_segment_errors
from locum.speech.tts import synthesize_clip
from locum.speech.voicing import build_clip_requests, synthesize_visit, write_clip
from locum.storage.audio_io import read_audio
from locum_models.whisper import Recogniser

MAX_TURN_WER = 0.3
MAX_RETRIES = 2
MAX_CLIP_CER = 0.5
"""An unrelated sentence scores 0.75 or more. The limit is lenient because a strict one would keep
only the clips that ASR already transcribes correctly, which have no value as training data."""

Renderer = Callable[[Visit], Job[Visit]]
"""Renders a visit's audio and labels again from its stored clips."""


def verify_visit(
    visit: Visit, directory: Path, recognizer: Recogniser, render: Renderer | None = None
) -> Job[Visit]:
    """Return `visit` with its WER in `hearing`. Raises `InputError` if it has no audio.

    With `render`, turns above `MAX_TURN_WER` are synthesized again. Any still above it are flagged.
    """
    if visit.audio is None:
        raise InputError(f"{directory} has no audio yet: run `locum visits` with `--until audio`.")
    clips = yield from synthesize_visit(visit, directory)
    errors = yield from score_clips(clips, recognizer, "Hearing the dry speech")
    dry = sum(errors, WordErrors())

    improved: dict[int, Clip] = {}
    requests = build_clip_requests(visit, directory)
    for attempt in range(MAX_RETRIES if render else 0):
        if not (mismatched := _find_mismatched_turns(errors)):
            break
        failed = (requests[index] for index in mismatched)
        retries = [synthesize_clip(r.spoken, r.voice, derive_seed(r.seed, attempt)) for r in failed]
        retry_errors = yield from score_clips(retries, recognizer, "Hearing turns voiced again")
        for index, clip, result in zip(mismatched, retries, retry_errors, strict=True):
            if result.errors < errors[index].errors:
                improved[index], errors[index] = clip, result
    if render and improved:
        for index, clip in improved.items():
            write_clip(clip, requests[index].path)
        visit = yield from render(visit)

    assert visit.audio
    samples = read_audio(directory / visit.audio.file, allow_damage=False)
    finished = yield from score_recording(visit, samples, recognizer)
    verification = Verification(
        model=recognizer.name,
        words=dry.words,
        dry_error_rate=round(dry.rate, 4),
        finished_error_rate=round(finished.rate, 4),
        voiced_again=tuple(sorted(improved)),
        flagged=tuple(_find_mismatched_turns(errors)),
    )
    return visit.replace(hearing=verification)


def _find_mismatched_turns(errors: list[WordErrors]) -> list[int]:
    return [index for index, turn in enumerate(errors) if turn.words and turn.rate > MAX_TURN_WER]


def detect_garbled_clips(clips: Sequence[Clip], recognizer: Recogniser) -> list[bool]:
    """Flag each of `clips` whose CER exceeds `MAX_CLIP_CER`: TTS garbled or omitted its words."""
    return [rate > MAX_CLIP_CER for rate in compute_clip_cers(clips, recognizer)]


def compute_clip_cers(clips: Sequence[Clip], recognizer: Recogniser) -> list[float]:
    """Return the CER of each of `clips`, capped at 1.

    A clip above `MAX_CLIP_CER` is retried alone, as Whisper can skip a sentence in a packed window.
    """
    rates = _compute_packed_cers(clips, recognizer) if clips else []
    return [
        min(rate, *_compute_packed_cers([clip], recognizer)) if rate > MAX_CLIP_CER else rate
        for clip, rate in zip(clips, rates, strict=True)
    ]


def _compute_packed_cers(clips: Sequence[Clip], recognizer: Recogniser) -> list[float]:
    text = finish(transcribe_packed(*window_packing.concatenate_clips(clips), recognizer, ""))
    spoken = verbalize_text(text, cast(Language, recognizer.language))
    hypothesis = _extract_letters(word.word for word in spoken.words)
    references = [_extract_letters(word.word for word in clip.words) for clip in clips]
    return [min(errors.rate, 1) for errors in count_segment_errors(references, hypothesis)]


def _extract_letters(words: Iterable[str]) -> str:
    """NFD decomposes Hangul syllables into letters. Japanese words are already readings."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", "".join(words).casefold())))
