"""The check that a transcript can be that of its audio."""

from collections.abc import Callable
from typing import NamedTuple

from locum.elderly.ingest.segmentation import detect_speech_intervals
from locum.records.utterance import ProblemKind
from locum.records.voice import SAMPLE_RATE, Language, Samples
from locum.text.language_id import detect_language, is_clearly_english
from locum.text.normalization import extract_letters

# In UTF-8 bytes of letters, a normal speaking rate is about 13 a second in all three languages.
_MAX_BYTES_PER_SECOND = 40
_MIN_BYTES_PER_SECOND = 1.7  # half the slowest of 1,340 real clips, without their pauses
_MIN_SPEECH_SECONDS = 3
"""A single word may last this long, so shorter speech has no minimum rate."""
_MAX_NOTE_BYTES, _MAX_NOTE_WORDS = 24, 3
_MAX_NOTE_BYTES_PER_SECOND = 8
_MIN_SENTENCE_SECONDS = 1
_MAX_ASR_RATIO, _MAX_ASR_EXTRA_BYTES = 1.5, 8
"""ASR may misspell a short transcript or spell out its number, but adds no more than this."""


class Mismatch(NamedTuple):
    """Why a text is not the transcript of its audio, as the fields of a `Problem`."""

    kind: ProblemKind
    detail: str


def find_mismatch(text: str, samples: Samples, language: Language) -> Mismatch | None:
    """Return why `text` cannot be the transcript of `samples` in `language`, or None."""
    size, seconds = len(extract_letters(text).encode()), len(samples) / SAMPLE_RATE
    if size > _MAX_BYTES_PER_SECOND * max(1, seconds):
        return Mismatch("too long", "its text is longer than anyone could say in that time")
    if not size:
        return Mismatch("wrong text", "its text has no words")
    if _is_in_other_language(text, language):
        return Mismatch("wrong text", f'its text is not in the study\'s language, "{language}"')
    min_seconds = max(_MIN_SPEECH_SECONDS, size / _MIN_BYTES_PER_SECOND)
    if seconds > min_seconds and (speech := _measure_speech_seconds(samples)) > min_seconds:
        return Mismatch("wrong text", f"its text is too short for {speech:.0f} s of speech")
    return None


def is_note(text: str, samples: Samples, transcribe: Callable[[Samples], str]) -> bool:
    """Return whether `text` is a short note, such as "poor audio", and not what `samples` say.

    `transcribe` is called only if the speech is long enough to hold many more words than `text`.
    """
    letters = extract_letters(text)
    size = len(letters.encode())
    min_seconds = max(_MIN_SENTENCE_SECONDS, size / _MAX_NOTE_BYTES_PER_SECOND)
    is_short = size <= _MAX_NOTE_BYTES and len(text.split()) <= _MAX_NOTE_WORDS
    if not is_short or _measure_speech_seconds(samples) <= min_seconds:
        return False
    hypothesis = extract_letters(transcribe(samples))
    is_longer = len(hypothesis.encode()) > _MAX_ASR_RATIO * size + _MAX_ASR_EXTRA_BYTES
    return is_longer and letters not in hypothesis


def _measure_speech_seconds(samples: Samples) -> float:
    return sum(end - start for start, end in detect_speech_intervals(samples)) / SAMPLE_RATE


def _is_in_other_language(text: str, language: Language) -> bool:
    detected = detect_language(text)
    if detected == language or not any(map(str.isalpha, text)):
        return False
    # A short Japanese or Korean utterance may be all Latin letters: "CT", "OK".
    return detected != "en" or is_clearly_english(text)
