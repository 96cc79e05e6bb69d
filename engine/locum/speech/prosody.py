"""Prosody of a turn: phrase boundaries, pauses and lengthened interjections."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from locum.speech.frontend.g2p import load_lexicon
from locum.speech.frontend.tokens import SENTENCE_ENDS
from locum.speech.frontend.verbalization import CUT_OFF, TRAILING_OFF, SpokenWord

# TTS quality degrades in longer phrases, and memory grows with a phrase's length.
MAX_PHRASE_LETTERS = 150
_SHORT_SENTENCE_WORDS = 3
_CLAUSE_OPENERS = frozenset(
    {"and", "but", "because", "so", "which", "when", "if", "or", "that", "then", "while", "until"}
)
# Median pause in seconds. Durations are log-normal, as in conversation.
_MEDIAN_PAUSE = {"sentence": 0.42, TRAILING_OFF: 0.55, "filler": 0.3, ",": 0.11, CUT_OFF: 0.14}
_HESITATION_PAUSE = 0.26
_PAUSE_SIGMA = 0.5
_MAX_PAUSE = 1.6
_HESITATION_PROBABILITY = 0.12


@dataclass(frozen=True)
class ProsodicWord:
    """A spoken word with its minimum duration and its following pause."""

    spoken: SpokenWord
    min_seconds: float
    pause: float | None
    """Seconds of silence after it, or `None` if the next word follows without a pause."""
    hum: tuple[float, ...] = ()
    """The melody in semitones, if it is hummed. A hummed word is a phrase by itself."""


Phrase = list[ProsodicWord]
"""The words of one TTS request."""


def sample_phrases(
    words: Sequence[SpokenWord], pausing: float, rng: np.random.Generator, halting: float = 0
) -> list[Phrase]:
    """Split `words` into phrases and sample their pauses. `Voice` defines `pausing`, `halting`."""
    lexicon = load_lexicon()
    interjections = [lexicon.find_interjection(word.word) for word in words]
    hums = {index for index, entry in enumerate(interjections) if entry and entry.hum}
    phrase_ends = {*_find_phrase_ends(words), *hums, *(index - 1 for index in hums)}
    hesitation_probability = _HESITATION_PROBABILITY * pausing**2
    phrases: list[Phrase] = [[]]
    for index, (word, interjection) in enumerate(zip(words, interjections, strict=True)):
        min_seconds = interjection.seconds * rng.uniform(0.8, 1.25) if interjection else 0
        kind = "sentence" if word.mark in SENTENCE_ENDS else word.mark
        if interjection and interjection.kind == "filler":
            kind = "filler"
        median = _MEDIAN_PAUSE.get(kind)
        if median is None and (
            index in phrase_ends
            or (_is_clause_start(words, index + 1) and rng.random() < hesitation_probability)
            or (halting and rng.random() < halting)
        ):
            median = _HESITATION_PAUSE
        pause = None
        if median is not None:
            pause = min(median * pausing * rng.lognormal(0, _PAUSE_SIGMA), _MAX_PAUSE)
        hum = interjection.hum if interjection else ()
        phrases[-1].append(ProsodicWord(word, min_seconds, pause, hum))
        if index in phrase_ends:
            phrases.append([])
    return phrases[:-1]


def _is_clause_start(words: Sequence[SpokenWord], index: int) -> bool:
    """Never true inside one written token, so that "one and a half" has no pause."""
    return index < len(words) and words[index].written.lower() in _CLAUSE_OPENERS


def _find_phrase_ends(words: Sequence[SpokenWord]) -> list[int]:
    """Return the index of each phrase's last word. A very short sentence joins the next."""
    ends, start = [], 0
    for index, word in enumerate(words):
        long_enough = index - start >= _SHORT_SENTENCE_WORDS or word.mark == "?"
        if (word.mark in SENTENCE_ENDS and long_enough) or index == len(words) - 1:
            ends += _split_sentence(words, start, index + 1)
            start = index + 1
    return ends


def _split_sentence(words: Sequence[SpokenWord], start: int, stop: int) -> list[int]:
    """Cut a long sentence at the last punctuation that fits, or else before a clause."""
    ends = []
    letters = np.cumsum([0] + [len(word.word) + 1 for word in words[start:stop]])
    first = 0
    while letters[-1] - letters[first] > MAX_PHRASE_LETTERS:
        fitting = int(np.searchsorted(letters, letters[first] + MAX_PHRASE_LETTERS, "right")) - 1
        # Leave at least a few words on each side of the cut.
        latest = max(min(fitting, stop - start - _SHORT_SENTENCE_WORDS), first + 1)
        options = range(start + (2 * first + latest) // 3, start + latest)
        ends.append(max(options, key=lambda n: (*_score_boundary(words, n), n)))
        first = ends[-1] + 1 - start
    return [*ends, stop - 1] if start + first < stop else ends


def _score_boundary(words: Sequence[SpokenWord], index: int) -> tuple[bool, ...]:
    word = words[index]
    return bool(word.mark), _is_clause_start(words, index + 1), word.word == word.written
