"""Word-level operations on English and Japanese text, driven by the lexicon assets."""

import re
from itertools import pairwise

import numpy as np

from locum.records.base import Record
from locum.records.narrative import Language
from locum.records.seeds import choose_option
from locum.storage.yaml_io import read_asset
from locum.text.language_id import Script
from locum.text.sentences import find_sentence_ends

_TYPE_TOKEN_WINDOW = 20
_EDIT_FRACTION = 0.1
"""Wei and Zou's (2019) advice for small training sets."""
_PAUSE = re.compile(r"\.{2,}|…+")
_FULL_STOP = re.compile(r"[。？！]+")


class Lexicon(Record):
    """A language's patterns for words, letters and fillers, its word separator and its synonyms."""

    name: str
    word: str
    letter: str
    telltale: str = ""
    filler: str
    gap: str
    hesitant_prompt: str
    synonyms: tuple[tuple[str, ...], ...]

    def split_words(self, text: str) -> list[str]:
        """Return the case-folded words of `text`."""
        return re.findall(self.word, text.casefold())

    def count_fillers(self, text: str) -> int:
        """Count the fillers, such as "um", in `text`."""
        return len(re.findall(self.filler, text, re.I))

    def matches_script(self, text: str) -> bool:
        """Return whether at least half the letters of `text` are in the language's script."""
        return Script(self.letter, 0.5, self.telltale).matches_text(text)

    def remove_disfluencies(self, spoken: str) -> str:
        """Return `spoken` without fillers, pauses and repetitions, unless no word remains."""
        text = re.sub(rf"(?i)(?:, )?(?:{self.filler})(?:[,、]|\.+|…+)?", self.gap, spoken)
        text = " ".join(_PAUSE.sub(self.gap, text).split())
        if self.gap:
            text = re.sub(r"(?i)\b((?:[\w'’]+ ){0,2}[\w'’]+)(?:,? \1\b(?!['’]))+", r"\1", text)
        else:
            text = re.sub(r"(\w{2,8})(?:、\1)+", r"\1", text)
        return text.strip(" ,、") or spoken

    def compute_fluency_features(self, text: str) -> list[float]:
        """Measure length, fillers, repeats, pauses, sentence length, variety and word length."""
        words = self.split_words(text) or [""]
        window = min(_TYPE_TOKEN_WINDOW, len(words))
        # The moving-average type-token ratio, which unlike the plain one does not fall with length.
        ratios = [len(set(words[n : n + window])) / window for n in range(len(words) - window + 1)]
        return [
            float(np.log(len(words))),
            self.count_fillers(text) / len(words),
            sum(first == second for first, second in pairwise(words)) / len(words),
            len(_PAUSE.findall(text)) / len(words),
            float(np.log(len(words) / max(len(find_full_stops(text)), 1))),
            float(np.mean(ratios)),
            float(np.mean([len(word) for word in words])),
        ]

    def apply_random_edit(self, text: str, rng: np.random.Generator) -> str:
        """Apply an EDA edit (swap, delete, replace or insert) to a tenth of the words in `text`."""
        parts = re.split(f"({self.word})", text, flags=re.I)
        indices = list(range(1, len(parts), 2))
        synonyms = {w: [o for o in group if o != w] for group in self.synonyms for w in group}
        candidates = {n: synonyms[w] for n in indices if (w := parts[n].casefold()) in synonyms}
        kind = choose_option(rng, ("swap", "delete", "replace", "insert")[: 4 if candidates else 2])
        for _ in range(max(1, round(_EDIT_FRACTION * len(indices))) if len(indices) > 1 else 0):
            index = choose_option(rng, indices)
            other = choose_option(rng, indices if kind in ("swap", "delete") else list(candidates))
            if kind == "swap":
                parts[index], parts[other] = parts[other], parts[index]
            elif kind == "delete":
                parts[index] = ""
            elif kind == "replace":
                parts[other] = choose_option(rng, candidates[other])
            else:
                parts[index] += self.gap + choose_option(rng, candidates[other])
        return " ".join("".join(parts).split())


def load_lexicon(language: Language) -> Lexicon:
    """Return the lexicon asset of `language`."""
    return read_asset(f"cognition/words-{language}.yaml", Lexicon)


def find_full_stops(text: str) -> list[int]:
    """Return the index after each sentence of `text`. A pause ("...") does not end one."""
    english = [end for end in find_sentence_ends(text) if not text.endswith("..", 0, end)]
    return sorted({*english, *(stop.end() for stop in _FULL_STOP.finditer(text))})
