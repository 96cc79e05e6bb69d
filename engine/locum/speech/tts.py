"""TTS for one turn: its phrases are synthesized, split at their pauses and concatenated."""

import functools
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from locum.records.seeds import create_rng
from locum.records.voice import SAMPLE_RATE, Clip, ClipWord, Samples, Voice
from locum.speech.frontend.g2p import perturb_phonemes
from locum.speech.frontend.languages import phonemize_words
from locum.speech.frontend.tokens import SENTENCE_ENDS
from locum.speech.frontend.verbalization import CUT_OFF, SpokenForm
from locum.speech.prosody import Phrase, sample_phrases
from locum.speech.voice_transform import transform_speech
from locum.storage.exclusions import require_voice_consent
from locum_models import store
from locum_models.hardware import devices
from locum_models.tts.synthesizer import SynthesisRequest, Synthesizer

SPEECH_LEVEL = 0.05
"""The RMS of every clip between its pauses: -26 dB of full scale, as in telephony."""

_FRAME = SAMPLE_RATE // 200
_SILENCE_DB = -36
_BREAK_DB = -20
_MIN_BREAK_SECONDS = 0.1
_MAX_PHONEME_SECONDS = 0.3
_MIN_NUMERAL_PHONEME_SECONDS = 0.045  # speakers slow down on a dose
# Appended with zero duration. A model trained on whole sentences garbles an isolated word, and an
# interrupted word must keep its continuation intonation.
_PADDING = " ðat ɪz wɒt aɪ wʌz ɡˌoʊɪŋ tə sˈeɪ tə ðˌɛm."
_MIN_PHONEMES = 40
_load_lock = threading.Lock()
_Indices = NDArray[np.int64]


@dataclass(frozen=True)
class _Segment:
    """Consecutive words without a pause, and the seconds of silence that follow them."""

    samples: Samples
    spans: _Indices
    pause: float


def load_synthesizer(voice: Voice) -> Synthesizer:
    """Return the TTS model of `voice`, cached until `unload_synthesizers`. Thread-safe."""
    name = voice.base.partition("/")[0]
    with _load_lock:
        return _load_model(store.locate_model(name))


def unload_synthesizers() -> None:
    """Release every cached TTS model, so that the next stage has the GPU's memory."""
    with _load_lock:
        _load_model.cache_clear()
    devices.release_memory()


@functools.cache
def _load_model(path: Path) -> Synthesizer:
    from locum_models.tts.kokoro import Kokoro
    from locum_models.tts.piper import Piper

    return Piper(path) if Path(f"{path}.json").exists() else Kokoro(path)


def synthesize_clip(spoken: SpokenForm, voice: Voice, seed: int) -> Clip:
    """Synthesize `spoken` in `voice` as a dry clip with word times, deterministically in `seed`.

    Raises `InputError` if `voice` was matched to a patient who no longer consents.
    """
    require_voice_consent(voice.patients)
    rng = create_rng(seed, "delivery")
    phrases = sample_phrases(spoken.words, voice.pausing, rng, voice.halting)
    segments = [segment for phrase in phrases for segment in _synthesize_phrase(phrase, voice, rng)]
    if not segments:
        return Clip(np.zeros(0, np.float32), (), spoken.directions)

    gain = SPEECH_LEVEL / (np.concatenate([segment.samples for segment in segments]).std() + 1e-9)
    chunks: list[Samples] = []
    spans: list[list[int]] = []
    length = 0
    for segment in segments:
        spans += (segment.spans + length).tolist()
        chunks += [segment.samples, np.zeros(round(segment.pause * SAMPLE_RATE), np.float32)]
        length += len(chunks[-2]) + len(chunks[-1])
    words = tuple(
        ClipWord(word.word, word.written, start, end)
        for word, (start, end) in zip(spoken.words, spans, strict=True)
    )
    directions = tuple((text, words[n - 1].end if n else 0) for text, n in spoken.directions)
    return Clip(np.clip(np.concatenate(chunks[:-1]) * gain, -1, 1), words, directions)


def _synthesize_phrase(phrase: Phrase, voice: Voice, rng: Generator) -> Iterator[_Segment]:
    model = load_synthesizer(voice)
    speaker = voice.base.partition("/")[2]
    speakers = {speaker: 1.0} if speaker else {}
    if voice.blend:
        speakers = {speaker: 1 - voice.blend_share, voice.blend: voice.blend_share}
    words = [word.spoken for word in phrase]
    ipas = phonemize_words(words, voice.language, model.get_accent(speaker))
    if voice.slips and voice.language == "en":
        ipas = [perturb_phonemes(ipa, voice.slips, rng) for ipa in ipas]
    padding = _PADDING if voice.language == "en" else ""
    phonemes, limits, characters = _build_model_input(phrase, ipas, padding)
    pace = voice.pace / voice.formant_ratio
    request = SynthesisRequest(phonemes, limits, speakers, pace, int(rng.integers(2**32)))
    speech = transform_speech(model.synthesize_phonemes(request), voice, rng, hum=phrase[0].hum)
    spans = speech.boundaries[characters].round().astype(np.int64)
    return _split_at_pauses(phrase, speech.samples, spans)


def _build_model_input(
    phrase: Phrase, ipas: list[str], padding: str
) -> tuple[str, NDArray[np.float64], _Indices]:
    """Return the phonemes, their duration limits in seconds, and each word's character span."""
    phonemes, min_seconds = "", []
    characters: list[tuple[int, int]] = []
    for word, ipa in zip(phrase, ipas, strict=True):
        mark = word.spoken.mark if word.spoken.mark in (*SENTENCE_ENDS, ",") else ""
        if word is phrase[-1]:
            separator = "" if word.spoken.mark == CUT_OFF else mark or "."
        elif word.pause is None:
            separator = " "
        else:
            # At a comma the models join the m of "um" to the next word.
            separator = ". " if word.min_seconds else f"{mark or ','} "
        # The models start a word's first phoneme in the preceding space, about 70 ms early.
        start = len(phonemes) - (len(characters) > 0 and characters[-1][1] == len(phonemes) - 1)
        characters.append((start, len(phonemes) + len(ipa)))
        phonemes += ipa + separator
        numeral_seconds = any(map(str.isdigit, word.spoken.written)) * _MIN_NUMERAL_PHONEME_SECONDS
        min_seconds += [max(word.min_seconds / max(len(ipa), 1), numeral_seconds)] * len(ipa)
        min_seconds += [0 if word.pause is None else _MIN_BREAK_SECONDS] * len(separator)
    limits = [(seconds, _MAX_PHONEME_SECONDS) for seconds in min_seconds]
    if len(phonemes) < _MIN_PHONEMES or phrase[-1].spoken.mark == CUT_OFF:
        phonemes += padding
        limits += [(0, 0)] * len(padding)
    return phonemes, np.array(limits), np.array(characters)


def _split_at_pauses(phrase: Phrase, samples: Samples, spans: _Indices) -> Iterator[_Segment]:
    """Cut at the quietest frame of each pause, and trim the silence that the model generated."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = np.convolve(np.mean(frames**2, axis=1), np.ones(3) / 3, "same")
    level_db = 10 * np.log10(power / (np.percentile(power, 95) + 1e-12) + 1e-12)
    first_word = first_frame = 0
    for index, word in enumerate(phrase):
        if word.pause is None:
            continue
        cut = len(power)
        if index + 1 < len(phrase):
            begin, end = spans[index, 1] // _FRAME, spans[index + 1, 0] // _FRAME
            cut = begin + int(np.argmin(power[begin : end + 1]))
            if level_db[cut] > _BREAK_DB:
                continue  # the model left no gap, so a pause here would split a phoneme
        audible = first_frame + np.flatnonzero(level_db[first_frame:cut] > _SILENCE_DB)
        start, stop = (audible[0], audible[-1] + 1) if len(audible) else (first_frame, cut)
        start, stop = max(start - 1, first_frame) * _FRAME, min(stop + 2, cut) * _FRAME
        word_spans = _fit_spans(spans[first_word : index + 1, 0] - start, stop - start)
        yield _Segment(_fade_edges(samples[start:stop]), word_spans, word.pause)
        first_word, first_frame = index + 1, cut


def _fit_spans(starts: _Indices, length: int) -> _Indices:
    """Return ordered, non-empty spans near `starts` that together cover `length` samples."""
    min_length = min(_FRAME, length // len(starts))
    steps = np.arange(len(starts)) * min_length
    clipped = np.clip(starts, steps, length - steps[::-1] - min_length)
    edges = np.r_[0, clipped[1:], length]
    return np.column_stack([edges[:-1], edges[1:]])


def _fade_edges(samples: Samples) -> Samples:
    edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    return np.asarray(samples * np.minimum(edge / _FRAME, 1, dtype=np.float32))
