"""English G2P: espeak-ng's phonemes, corrected by a lexicon and optionally perturbed."""

import functools
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal

import numpy as np
from pydantic import field_validator
from rapidfuzz.distance import Levenshtein

from locum.records.base import Record
from locum.records.seeds import choose_option
from locum.speech.frontend.verbalization import SpokenWord
from locum.storage.yaml_io import read_asset
from locum_models.tts.synthesizer import phonemize_text

# Each vowel of a respelling in espeak-ng's American and British IPA.
_VOWELS = {
    "air": ("ɛɹ", "eə"), "eer": ("ɪɹ", "iə"), "eye": ("aɪ", "aɪ"), "ah": ("ɑː", "ɑː"),
    "ar": ("ɑːɹ", "ɑː"), "aw": ("ɔː", "ɔː"), "ay": ("eɪ", "eɪ"), "ee": ("iː", "iː"),
    "eh": ("ɛ", "ɛ"), "er": ("ɜː", "ɜː"), "ih": ("ɪ", "ɪ"), "oe": ("oʊ", "əʊ"), "oh": ("oʊ", "əʊ"),
    "oo": ("uː", "uː"), "or": ("ɔːɹ", "ɔː"), "ow": ("aʊ", "aʊ"), "oy": ("ɔɪ", "ɔɪ"),
    "uh": ("ʌ", "ʌ"), "uu": ("ʊ", "ʊ"), "a": ("æ", "a"), "e": ("ɛ", "ɛ"), "i": ("ɪ", "ɪ"),
    "o": ("ɑː", "ɒ"), "u": ("ʌ", "ʌ"), "y": ("aɪ", "aɪ"),
}  # fmt: skip
_WEAK_VOWELS = {"uh": ("ə", "ə"), "u": ("ə", "ə"), "er": ("ɚ", "ə")}
_CONSONANTS = {
    "ch": "tʃ", "ng": "ŋ", "sh": "ʃ", "th": "θ", "zh": "ʒ", "g": "ɡ", "j": "dʒ", "r": "ɹ", "y": "j",
    "x": "ks", "c": "k",
}  # fmt: skip
_SYLLABLE = re.compile(rf"([b-df-hj-np-tv-z]*)({'|'.join(_VOWELS)})([b-df-hj-np-tv-xz]*)")
_MARKS = re.compile(r"[,.?!;:]")
_STRESS = "ˈˌ"
# Vowels and final phonemes are mispronounced about twice as often as initial consonants.
_HIGH_WEIGHT, _LOW_WEIGHT = 1.3, 0.7
# Probabilities that a mispronounced coda consonant is deleted, or followed by a schwa.
_DELETION, _EPENTHESIS = 0.4, 0.35
_NO_EPENTHESIS = "lɹnŋ"


class Interjection(Record):
    """A filler or backchannel: its minimum duration and, if hummed, its melody in semitones."""

    spellings: re.Pattern[str]
    ipa: str
    seconds: float = 0
    hum: tuple[float, ...] = ()
    kind: Literal["filler", "murmur", "word"]


class Lexicon(Record):
    """The pronunciations that override espeak-ng's. `spelled` lists the initialisms."""

    interjections: tuple[Interjection, ...]
    spelled: frozenset[str] = frozenset()
    words: dict[str, str]
    drugs: dict[str, str]

    @field_validator("words", "drugs")
    @classmethod
    def _validate_respellings(cls, words: dict[str, str]) -> dict[str, str]:
        for word, respelling in words.items():
            if not all(_SYLLABLE.fullmatch(part) for part in respelling.lower().split("-")):
                raise ValueError(f'each part of "{respelling}" for {word} needs one listed vowel')
        return {word.lower(): respelling for word, respelling in words.items()}

    def find_respelling(self, word: str) -> str | None:
        """Look up `word`, or a compound whose parts are all listed: "carbidopa-levodopa"."""
        parts = [self.words.get(p) or self.drugs.get(p) or "" for p in word.lower().split("-")]
        return self.words.get(word.lower()) or ("-".join(parts) if all(parts) else None)

    def spell_initialism(self, word: str) -> str | None:
        """Hyphenate a listed initialism: espeak-ng reads "ECG" as a word and "IV" as four."""
        letters = word.removesuffix("'s")
        for stem in (letters, letters.removesuffix("s")):
            is_lowered = stem.islower() and (len(stem) > 2 or stem == "iv")
            if (stem.upper() if is_lowered else stem) in self.spelled:
                return "-".join(stem.upper()).replace("A", "eigh") + "'s" * (stem != word)
        return None

    def find_interjection(self, word: str) -> Interjection | None:
        """Return the interjection with a spelling that matches `word`, if any."""
        if word.isupper() and len(word) <= 2:  # the ER
            return None
        return next((i for i in self.interjections if i.spellings.fullmatch(word.lower())), None)


def load_lexicon() -> Lexicon:
    """Load the asset `speech/pronunciations.yaml`."""
    return read_asset("speech/pronunciations.yaml", Lexicon)


def phonemize_english(words: Sequence[SpokenWord], accent: str) -> list[str]:
    """Return each word's phonemes in the context of the phrase, for the espeak-ng `accent`."""
    lexicon = load_lexicon()
    texts = [_prepare_word(words, index, lexicon) for index in range(len(words))]
    phrase = " ".join(text + "," * bool(word.mark) for text, word in zip(texts, words, strict=True))
    connected = _MARKS.sub("", phonemize_text(phrase, accent))
    phonemes = _split_phonemes(connected, [_phonemize_word(text, accent) for text in texts])
    for index, word in enumerate(words):
        if interjection := lexicon.find_interjection(word.word):
            phonemes[index] = interjection.ipa
        elif respelling := lexicon.find_respelling(word.word):
            phonemes[index] = convert_respelling(respelling, american=accent == "en-us")
        elif "ty-" in word.word:  # with a short vowel, ASR takes "sixty-four" for "six to four"
            phonemes[index] = re.sub("([tɾ])i(?!ː)", r"\1iː", phonemes[index], count=1)
    return phonemes


def convert_respelling(respelling: str, *, american: bool) -> str:
    """Convert a `respelling` such as "met-FOR-min" to IPA. The last stress is the primary."""
    syllables = respelling.split("-")
    primary = max((index for index, part in enumerate(syllables) if part.isupper()), default=0)
    phonemes: list[str] = []
    linking = ""
    for index, syllable in enumerate(syllables):
        (onset, vowel, coda), *_ = _SYLLABLE.findall(syllable.lower())
        stress = "ˈ" if index == primary else "ˌ" * syllable.isupper()
        forms = _VOWELS[vowel] if stress else _WEAK_VOWELS.get(vowel, _VOWELS[vowel])
        nucleus = forms[0 if american else 1]
        phonemes += [_convert_consonants(onset) or linking, stress, nucleus]
        phonemes.append(_convert_consonants(coda))
        # Linking r: that of "or" and "er" is pronounced in any accent when a vowel follows.
        linking = "ɹ" if vowel.endswith("r") and not coda and not nucleus.endswith("ɹ") else ""
    return "".join(phonemes)


def _convert_consonants(letters: str) -> str:
    single = re.sub(r"(.)\1", r"\1", letters)
    return re.sub("|".join(_CONSONANTS), lambda match: _CONSONANTS[match[0]], single)


def _prepare_word(words: Sequence[SpokenWord], index: int, lexicon: Lexicon) -> str:
    """espeak-ng reads the A of "vitamin A" as an article, and the AM of "8 AM" as a verb."""
    word = words[index]
    if spelled := lexicon.spell_initialism(word.word):
        return spelled
    within_sentence = index > 0 and not words[index - 1].mark
    before_symbol = index + 1 < len(words) and words[index + 1].written == "&"
    if word.word == "A" and (within_sentence or before_symbol or word.written != "A"):
        return "eigh"
    after_the = within_sentence and words[index - 1].word in {"the", "The"}
    if word.word == "AM" and word.written != "AM":
        return "eigh-em"
    return "-".join(word.word) if word.word in {"ER", "OR"} and after_the else word.word


@functools.lru_cache(20_000)
def _phonemize_word(word: str, accent: str) -> str:
    return _MARKS.sub("", phonemize_text(word, accent)).strip()


def _split_phonemes(connected: str, isolated: list[str]) -> list[str]:
    """Split a phrase's `connected` phonemes into words, by aligning them with the `isolated` ones.

    Spaces are unreliable: espeak-ng merges some words ("of the") and splits others.
    """
    joined = " ".join(isolated)
    position = [len(connected)] * (len(joined) + 2)
    for block in Levenshtein.opcodes(joined, connected):
        for offset in range(block.src_start, block.src_end):
            position[offset] = min(block.dest_start + offset - block.src_start, block.dest_end)
    cuts = [0, *(position[end - 1] for end in accumulate(len(ipa) + 1 for ipa in isolated))]
    segments = [connected[start:end].strip() for start, end in pairwise(cuts)]
    return [segment or phonemes for segment, phonemes in zip(segments, isolated, strict=True)]


class PhonemeConfusions(Record):
    """The phonemes that may replace each vowel and consonant, from `speech/slips.yaml`."""

    vowels: dict[str, tuple[str, ...]]
    consonants: dict[str, tuple[str, ...]]


def perturb_phonemes(word: str, rate: float, rng: np.random.Generator) -> str:
    """Mispronounce a fraction of about `rate` of the phonemes in `word`, never deleting the first.

    The TTS voices imitate trained readers, whom ASR transcribes almost without error at any pitch
    or pace, so unperturbed speech has little value as training data.
    """
    confusions = read_asset("speech/slips.yaml", PhonemeConfusions)
    substitutes = confusions.vowels | confusions.consonants

    def perturb_match(match: re.Match[str]) -> str:
        phoneme, rest = match[0], word[match.end() :].lstrip(_STRESS)
        is_vowel = phoneme in confusions.vowels
        if rng.random() >= rate * (_HIGH_WEIGHT if is_vowel or not rest else _LOW_WEIGHT):
            return phoneme
        if not is_vowel and match.start() > 0 and not rest.startswith(tuple(confusions.vowels)):
            variate = rng.random()
            if variate < _DELETION:
                return ""
            if variate < _DELETION + _EPENTHESIS and phoneme not in _NO_EPENTHESIS:
                return phoneme + "ə"
        return choose_option(rng, substitutes[phoneme] or (phoneme,))

    longest_first = sorted(substitutes, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), perturb_match, word)
