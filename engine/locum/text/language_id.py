"""Language identification: by script, and within the Latin script by character n-grams."""

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

from locum.records.voice import Language

_SAMPLE_CHARACTERS = 2000
_MIN_LETTER_COUNT = 20
# Short or dialectal English is often ranked below a neighbour, but never as clearly as this.
_MIN_PROBABILITY, _MAX_ENGLISH_PROBABILITY = 0.7, 0.002


class Script(NamedTuple):
    """A pattern for one letter, the minimum fraction of a text's letters that must match it, and
    a pattern that must occur at least once."""

    letter: str
    min_fraction: float
    required: str = ""

    def count_letters(self, text: str) -> int:
        """Count the letters of `text` that belong to this script."""
        return len(re.findall(self.letter, _extract_alphabetic(text), re.I))

    def matches_text(self, text: str) -> bool:
        """Return whether `text` has letters and is written in this script."""
        letters = _extract_alphabetic(text)
        is_dominant = self.count_letters(letters) >= self.min_fraction * len(letters) > 0
        return is_dominant and bool(re.search(self.required, letters))


# Japanese and Korean spell a few words in Latin letters. Chinese shares the kanji but has no kana.
_SCRIPTS: dict[Language, Script] = {
    "en": Script(r"[a-z\u00c0-\u017f]", 1.0),
    "ja": Script(r"[\u3005\u3041-\u30ff\u4e00-\u9fff]", 0.7, required=r"[\u3041-\u30ff]"),
    "ko": Script(r"[\uac00-\ud7a3]", 0.7),
}
_LATIN = Script(r"[a-z\u00c0-\u024f\u1e00-\u1eff]", 0.7)


def detect_language(text: str) -> Language | None:
    """Return the language whose script has the most letters in `text`.

    Return None if none has any, or if `text` is in the Latin script but clearly not in English.
    """
    counts = {language: script.count_letters(text) for language, script in _SCRIPTS.items()}
    language = max(counts, key=counts.__getitem__)
    return language if counts[language] and not identify_other_language(text) else None


def identify_other_language(text: str) -> str | None:
    """Return the ISO 639 code of `text` if it is in the Latin script and clearly not English."""
    probabilities = _compute_probabilities(text)
    code = max(probabilities, key=probabilities.__getitem__, default="en")
    if probabilities.get(code, 0) < _MIN_PROBABILITY or code == "zxx":  # "no linguistic content"
        return None
    return code if probabilities["en"] <= _MAX_ENGLISH_PROBABILITY else None


def is_clearly_english(text: str) -> bool:
    """Return whether `text` is long and typical enough to be identified as English."""
    return _compute_probabilities(text).get("en", 0) >= _MIN_PROBABILITY


def _compute_probabilities(text: str) -> dict[str, float]:
    """Return each language's probability, or none unless `text` has enough Latin letters."""
    sample = text[:_SAMPLE_CHARACTERS].lower()
    if _LATIN.count_letters(sample) < _MIN_LETTER_COUNT or not _LATIN.matches_text(sample):
        return {}
    return dict(_load_identifier().rank(sample))


@cache
def _load_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def is_written_in(text: str, language: Language) -> bool:
    """Return whether all or nearly all of `text` is in the script of `language`."""
    return _SCRIPTS[language].matches_text(text)


def _extract_alphabetic(text: str) -> str:
    """The prefix in "50 µg" is a unit symbol in every language, so it counts for none."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", text))).replace("\u03bc", "")
