"""Verbalization and G2P, dispatched by language."""

import re
import unicodedata
from collections.abc import Sequence

from locum.errors import InputError
from locum.records.voice import Language
from locum.speech.frontend import east_asian, g2p, japanese, verbalization
from locum.speech.frontend.tokens import SENTENCE_ENDS
from locum.speech.frontend.verbalization import SpokenForm, SpokenWord
from locum.storage.yaml_io import read_asset
from locum_models.tts.synthesizer import phonemize_text

LANGUAGE_NAMES: dict[Language, str] = {"en": "English", "ja": "Japanese", "ko": "Korean"}

# Prefixes of the Unicode names of each language's letters.
_SCRIPTS: dict[Language, tuple[str, ...]] = {
    "en": ("LATIN",),
    "ja": ("LATIN", "CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC"),
    "ko": ("LATIN", "HANGUL"),
}
_KOREAN_WORD = re.compile(r"((?:\d[.,](?=\d)|[\w%]){1,40})[\"'”’)]*([.,?!]?)")


def verbalize_text(text: str, language: Language) -> SpokenForm:
    """Return the spoken form of `text`. Only English keeps its stage directions."""
    if language == "en":
        return verbalization.verbalize_english(text)
    text = east_asian.prepare_text(text, language)
    if language == "ja":
        return SpokenForm(tuple(japanese.verbalize_japanese(text.replace("...", "…"))), ())
    words = (
        SpokenWord(word.replace(".", "점").replace(",", ""), word, mark)  # espeak-ng skips a point
        for word, mark in _KOREAN_WORD.findall(text)
    )
    return SpokenForm(tuple(words), ())


def verbalize_checked(text: str, language: Language, subject: str = "The text") -> SpokenForm:
    """Verbalize `text`, raising `InputError` about `subject` if it has letters of another script.

    G2P would skip those letters or speak their names ("Chinese letter").
    """
    spoken = verbalize_text(text, language)
    normalized = unicodedata.normalize("NFKC", spoken.text if language == "en" else text)
    scripts = {unicodedata.name(letter, "") for letter in normalized if letter.isalpha()}
    if not all(script.startswith(_SCRIPTS[language]) for script in scripts):
        name = LANGUAGE_NAMES[language]
        raise InputError(f"{subject} has words in another script: this voice speaks {name} only.")
    return spoken


def phonemize_words(words: Sequence[SpokenWord], language: Language, accent: str) -> list[str]:
    """Return each word's phonemes. `accent` is the espeak-ng voice that the model trained on."""
    if language == "en":
        return g2p.phonemize_english(words, accent)
    if language == "ja":
        return [japanese.phonemize_japanese(word.word) for word in words]
    return [phonemize_text(word.word, accent).strip("".join(SENTENCE_ENDS)) for word in words]


def load_passage(language: Language) -> tuple[str, ...]:
    """Return the sentences in `language` on which voices are measured."""
    return read_asset("speech/passages.yaml", dict[Language, tuple[str, ...]])[language]
