"""WER and CER, after Whisper's text normalization, ignoring fillers and drug spelling.

Both texts are first verbalized, so that "10 mg" and "ten milligrams" agree.
"""

import functools
import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from locum.speech.frontend.g2p import load_lexicon
from locum.speech.frontend.verbalization import verbalize_english
from locum.speech.frontend.wording import load_drug_names
from locum.storage.files import read_text
from locum_models import store

CER_LANGUAGES = ("ja", "ko")

# "a mock sicilian" for amoxicillin: the maximum word count and the minimum percent similarity.
_MAX_DRUG_FRAGMENTS = 4
_MIN_DRUG_SIMILARITY = 50
_SPELLED_OUT = re.compile(r"\b(?!I I)[A-Z](?: [A-Z])+\b(?!')")  # "C O P D" sounds like "COPD"


@dataclass(frozen=True)
class WordErrors:
    """An edit count and a reference length. Instances add up to a pooled error `rate`."""

    errors: int = 0
    """Substitutions, deletions and insertions."""
    words: int = 0
    """The length of the reference, in words or characters."""

    @property
    def rate(self) -> float:
        return self.errors / max(self.words, 1)

    def __add__(self, other: "WordErrors") -> "WordErrors":
        return WordErrors(self.errors + other.errors, self.words + other.words)


def count_errors(
    reference: str, hypothesis: str, language: str, model_directory: Path | None = None
) -> WordErrors:
    """Count word errors, or character errors in `CER_LANGUAGES`, whose spacing is not fixed."""
    if language == "en":
        return word_errors(reference, hypothesis, model_directory)
    tokens = _tokenize_text(reference, language)
    errors = Levenshtein.distance(tokens, _tokenize_text(hypothesis, language))
    return WordErrors(errors, len(tokens))


def _tokenize_text(text: str, language: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    stripped = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in folded)
    return list(stripped.replace(" ", "")) if language in CER_LANGUAGES else stripped.split()


def word_errors(reference: str, heard: str, recogniser_folder: Path | None = None) -> WordErrors:
    """Count the word errors of the English hypothesis `heard` against `reference`.

    `recogniser_folder` holds Whisper's list of British spellings, by default the default model's.
    """
    return count_segment_word_errors([reference], heard, recogniser_folder)[0]


def count_segment_word_errors(
    references: Sequence[str], hypothesis: str, model_directory: Path | None = None
) -> list[WordErrors]:
    """Return the word errors in each of `references`, which `hypothesis` transcribes together."""
    segments = [_normalize_words(text, model_directory) for text in references]
    reference = [word for segment in segments for word in segment]
    words = _normalize_words(hypothesis, model_directory)
    return count_segment_errors(segments, _correct_drug_spelling(reference, words))


def count_segment_errors(
    segments: Sequence[Sequence[str]], hypothesis: Sequence[str]
) -> list[WordErrors]:
    """Align the concatenated token `segments` with `hypothesis`; count each segment's errors."""
    reference = [token for segment in segments for token in segment]
    segment_indices = [index for index, segment in enumerate(segments) for _ in segment] or [0]
    errors = [0] * len(segments)
    for edit in Levenshtein.editops(reference, list(hypothesis)):
        errors[segment_indices[min(edit.src_pos, len(segment_indices) - 1)]] += 1
    return list(map(WordErrors, errors, map(len, segments)))


def _normalize_words(text: str, model_directory: Path | None = None) -> list[str]:
    """Verbalize `text`, drop its fillers, and apply Whisper's English normalizer."""
    lexicon = load_lexicon()
    words = []
    for word in verbalize_english(text).words:
        interjection = lexicon.find_interjection(word.word)
        if interjection is None or interjection.kind == "word":
            words.append(word.word + word.mark)
    directory = model_directory or store.get_root() / store.get_default_name("recognition")
    joined = _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), " ".join(words))
    normalized = _load_normalizer(directory / "normalizer.json")(joined)
    return [word for word in normalized.split() if word != "."]  # the residue of an ellipsis


@functools.cache
def _load_normalizer(spellings: Path) -> Callable[[str], str]:
    from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

    british = json.loads(read_text(spellings)) if spellings.exists() else {}
    normalizer: Callable[[str], str] = EnglishTextNormalizer(british)
    return normalizer


def _correct_drug_spelling(reference: list[str], hypothesis: list[str]) -> list[str]:
    """Correct misspelt drugs in `hypothesis`. An omitted or different drug remains an error."""
    drugs = load_drug_names().union(load_lexicon().drugs)
    hypothesis = list(hypothesis)
    mismatches: list[list[int]] = []
    for block in Levenshtein.opcodes(reference, hypothesis):
        if block.tag == "equal":
            continue
        if mismatches and mismatches[-1][1::2] == [block.src_start, block.dest_start]:
            mismatches[-1][1::2] = [block.src_end, block.dest_end]
        else:
            mismatches.append([block.src_start, block.src_end, block.dest_start, block.dest_end])
    for reference_start, reference_end, start, end in reversed(mismatches):
        mismatched = hypothesis[start:end]
        for drug in (word for word in reference[reference_start:reference_end] if word in drugs):
            spans = [
                (fuzz.ratio(drug, "".join(mismatched[first:last])), first, last)
                for first in range(len(mismatched))
                for last in range(first + 1, min(first + _MAX_DRUG_FRAGMENTS, len(mismatched)) + 1)
                if drugs.isdisjoint(mismatched[first:last])
            ]
            similarity, first, last = max(spans, default=(0, 0, 0))
            if similarity >= _MIN_DRUG_SIMILARITY:
                mismatched[first:last] = [drug]
        hypothesis[start:end] = mismatched
    return hypothesis
