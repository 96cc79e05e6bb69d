"""Identification of the spoken language, because Whisper invents text if given the wrong one.

Whisper often takes accented English for the speaker's first language, with a probability of up to
0.95. So its most probable language is not enough, and English is the result without firm evidence.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar, cast, get_args

import numpy as np

from locum.errors import InputError
from locum.records.voice import SAMPLE_RATE, Language, Samples
from locum.running.events import Job
from locum_models.progress import Progress
from locum_models.whisper import WINDOW_SECONDS, Recogniser, extract_speech

L = TypeVar("L", bound=str)

_MIN_PROBABILITY = 0.5
"""For Locum's own languages, which must also be `_MIN_ODDS` times as probable as English."""
_MIN_ODDS = 4
_CERTAIN_PROBABILITY = 0.9
"""For any other language, which must also leave English below `_MAX_ENGLISH_PROBABILITY`."""
_MAX_ENGLISH_PROBABILITY = 0.005
_WINDOW_SAMPLES = WINDOW_SECONDS * SAMPLE_RATE
_MAX_WINDOW_COUNT = 3


@dataclass(frozen=True)
class LanguageEstimate:
    """A `language` code, or None if the speech is ambiguous between the `candidates`."""

    language: str | None
    is_default: bool = False
    """The language is English only for lack of evidence of another."""
    candidates: tuple[str, ...] = ()
    is_mixed: bool = False
    """Each candidate is certain for a part of the speech."""


def estimate_language(probabilities: Mapping[str, float]) -> LanguageEstimate:
    """Decide the language from Whisper's `probabilities` by language code."""
    top = max(probabilities, key=probabilities.__getitem__)
    probability, english = probabilities[top], probabilities["en"]
    if top == "en":
        return LanguageEstimate("en", is_default=probability < _CERTAIN_PROBABILITY)
    own = {code: probabilities.get(code, 0) for code in get_args(Language) if code != "en"}
    if top in own:
        is_identified = probability >= max(_MIN_PROBABILITY, _MIN_ODDS * english)
    elif probability >= _CERTAIN_PROBABILITY:
        is_identified = english < _MAX_ENGLISH_PROBABILITY
    elif probability < _MIN_PROBABILITY and sum(own.values()) > english:
        top, is_identified = max(own, key=own.__getitem__), False  # typical of a single word
    else:
        return LanguageEstimate("en", is_default=True)
    return (
        LanguageEstimate(top) if is_identified else LanguageEstimate(None, candidates=("en", top))
    )


def identify_language(samples: Samples, load: Callable[[], Recogniser]) -> LanguageEstimate:
    """Identify the language of `samples`. `load` gives the model, if they have speech."""
    results = [load().compute_language_probabilities(w) for w in _iter_speech_windows(samples)]
    if not results:
        return LanguageEstimate("en", is_default=True)
    certain = {
        language
        for result in results
        if (language := estimate_language(result).language)
        and result[language] >= _CERTAIN_PROBABILITY
    }
    if len(certain) > 1:
        return LanguageEstimate(None, candidates=tuple(sorted(certain)), is_mixed=True)
    return estimate_language({k: sum(r[k] for r in results) / len(results) for k in results[0]})


def _iter_speech_windows(samples: Samples) -> Iterator[Samples]:
    """Yield the first window of speech in each of up to three equal parts of `samples`."""
    part_count = min(max(len(samples) // _WINDOW_SAMPLES, 1), _MAX_WINDOW_COUNT)
    for part in np.array_split(samples, part_count):
        speech, step = part[:0], 2 * _WINDOW_SAMPLES
        for start in range(0, len(part), step):
            speech = np.concatenate([speech, extract_speech(part[start : start + step])])
            if len(speech) >= _WINDOW_SAMPLES:
                break
        if len(speech):
            yield speech[:_WINDOW_SAMPLES]


def describe_ambiguity(estimate: LanguageEstimate) -> str:
    """Return a predicate for an `estimate` without a language, that says what to do."""
    codes = [f'"{code}"' for code in estimate.candidates]
    if estimate.is_mixed:
        return f"has speech in {' and '.join(codes)}: split it, or give the language (--language)."
    return f"may be in {' or '.join(codes)}: give the language (--language)."


def identify_study_language(
    speakers: Sequence[tuple[str, Callable[[], Samples]]],
    supported: Collection[L],
    known: L | None,
    model: str,
) -> Job[L]:
    """Return the one language of `speakers`, each a location for messages and a loader of speech.

    `known` is the language of the study's texts, if any. Raises `InputError` if the ASR `model`
    finds several languages, one that is not `supported`, or only ambiguous speech.
    """
    load, estimates = cache(lambda: Recogniser(model)), []
    for index, (location, load_samples) in enumerate(speakers):
        yield Progress("Identifying the language", index, len(speakers))
        estimates.append((location, identify_language(load_samples(), load)))
    identified = [
        (location, e.language) for location, e in estimates if e.language and not e.is_default
    ]
    ambiguous = [(location, e) for location, e in estimates if e.language is None]
    is_undecided = not known and not identified and len(ambiguous) >= len(estimates) / 2
    for location, estimate in ambiguous:
        if is_undecided or estimate.is_mixed:
            raise InputError(f"{location}: the recording {describe_ambiguity(estimate)}")
    counts = Counter(code for _, code in identified)
    # Accented English is never identified, so it must outvote a few speakers of another language.
    counts["en"] += sum(estimate.is_default for _, estimate in estimates)
    language = known or max(counts, key=counts.__getitem__)
    for location, code in identified:
        if code != language or code not in supported:
            expected = f'"{language}"' if language in supported else " or ".join(supported)
            raise InputError(
                f'{location}: the speech is in "{code}", but the study\'s must be in {expected}. '
                "Leave the recording out or, if that is mistaken, give its transcript, or import "
                "with the language given (--language)."
            )
    return cast(L, language)
