"""Tokens with one spelling for speech and notes: "ten milligrams twice a day" equals "10 mg BID".

Every check compares these tokens, and reports spans of the original text.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

import Stemmer
from text_to_num import alpha2digit

from locum.records.base import Record
from locum.storage.yaml_io import read_asset
from locum.text.sentences import Span

T = TypeVar("T")
SENTENCE_ENDS = frozenset(".?!\n")
PUNCTUATION = SENTENCE_ENDS | frozenset(",;:/—")
_RAW_TOKEN = re.compile(
    r"""(?P<number>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:st|nd|rd|th)?\b
      | (?P<glued>\d+(?:\.\d+)?)
      | (?P<word>cannot\b|[^\W\d_]+?(?=n['’]t\b)|n['’]t\b|(?<!\d)['’](?:s|m|re|ve|ll|d)\b|[^\W\d_]+)
      | (?P<mark>[.,;:?!/%°\n—]|(?<=\d)\s?[-–]\s?(?=\d))""",
    re.VERBOSE | re.IGNORECASE,
)
_CONTRACTIONS = {
    "n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would",
    "'s": "is", "cannot": "can not", "cant": "can not", "dont": "do not", "doesnt": "does not",
    "didnt": "did not", "havent": "have not", "hasnt": "has not", "isnt": "is not",
    "im": "i am", "ive": "i have",
}  # fmt: skip
_BEFORE_NOT = {"ca": "can", "wo": "will", "ai": "is"}
_TAKES_IS = {"it", "he", "she", "that", "there", "what", "here", "who", "how"}
_NUMBER_WORD = re.compile(
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_COUNTED_NOUNS = ("tablets", "pills", "capsules")
_NUMBER_JOINERS = ("and", "point", "oh", "o")


class Spelling(Record):
    """The schema of `wording/spelling.yaml`."""

    fillers: frozenset[str]
    unstemmed: frozenset[str]
    same: dict[str, tuple[str, ...]]
    units: dict[str, tuple[str, ...]]
    multiples: dict[str, tuple[float, str]]


@cache
def load_spelling() -> Spelling:
    """Load the spelling rules, which a clinic may override."""
    return read_asset("wording/spelling.yaml", Spelling)


class PhraseTable(Generic[T]):
    """A map from word sequences to values. Lookup time is independent of the table's size."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]]) -> None:
        self._values = {tuple(words): value for words, value in entries if words}
        self._max_lengths: dict[str, int] = {}
        for words in self._values:
            self._max_lengths[words[0]] = max(len(words), self._max_lengths.get(words[0], 0))

    @property
    def first_words(self) -> Iterable[str]:
        return self._max_lengths.keys()

    def match_at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        """Return the end index and value of the longest phrase at index `start` of `words`."""
        max_length = self._max_lengths.get(words[start], 0) if start < len(words) else 0
        for end in range(min(len(words), start + max_length), start, -1):
            if (phrase := tuple(words[start:end])) in self._values:
                return end, self._values[phrase]
        return None

    def find_all(self, words: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        """Yield the start, end and value of each longest phrase in `words`, without overlap."""
        start = 0
        while start < len(words):
            if match := self.match_at(words, start):
                yield start, *match
                start = match[0]
            else:
                start += 1


class Token(NamedTuple):
    """A stem with its character offsets, and its `value` if it is a number."""

    stem: str
    start: int
    end: int
    value: float | None = None
    implied: bool = False
    """A number that may not be meant as one: "the red one", "a couple of days"."""


@lru_cache(maxsize=50_000)
def _stem_word(word: str) -> str:
    if word.endswith("itis") or word in load_spelling().unstemmed:
        return word  # "prostatitis" is not "prostate"
    # A Stemmer must not be shared between threads, and creating one costs a microsecond.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def _make_number_token(value: float, start: int, end: int, implied: bool = False) -> Token:
    return Token(f"{value:.10g}", start, end, value, implied)


def _scan_raw_tokens(text: str) -> Iterator[Token]:
    previous = ""
    for match in _RAW_TOKEN.finditer(text):
        lexeme = match[0].lower().replace("’", "'")
        if digits := match["number"] or match["glued"]:
            yield _make_number_token(float(digits.replace(",", "")), *match.span())
        elif match["mark"]:
            yield Token("to" if lexeme.strip() in ("-", "–") else lexeme, *match.span())
        elif match[0] == "ER":  # emergency room or extended release, and not the filler
            yield Token("e.r", *match.span())
        elif lexeme != "'s" or previous in _TAKES_IS:
            if text[match.end() : match.end() + 4].lstrip().lower().startswith(("n't", "n’t")):
                lexeme = _BEFORE_NOT.get(lexeme, lexeme)
            for word in _CONTRACTIONS.get(lexeme, lexeme).split():
                yield Token(word, *match.span())
        previous = lexeme


def _parse_number_words(words: list[str], is_count: bool) -> list[str]:
    """Convert number words to digits, including spoken short forms: "one twenty", "one oh one".

    With `is_count` there is no short form: "two twenty milligram tablets" is not 220 mg.
    """
    phrase = " ".join(words).replace(" o ", " oh ").replace("point oh", "point zero")
    digits = alpha2digit(phrase, "en", threshold=0)
    digits = re.sub(r"(?<![\d.])([1-9]|19|20) oh (\d)\b", r"\g<1>0\2", digits)
    if not is_count:
        digits = re.sub(r"(?<![\d.])([1-9]|19|20) ([1-9]\d)\b", r"\1\2", digits)
    return re.sub(r"\bpoint (\d+)", r"0.\1", digits).split()


def _find_number_end(raw_tokens: list[Token], start: int) -> int:
    """The end of the run of number words that begins at `start`."""
    end = start
    for index in range(start, len(raw_tokens)):
        word = raw_tokens[index].stem
        if _NUMBER_WORD.fullmatch(word):
            end = index + 1
        elif word == "," and index == end > start and raw_tokens[index - 1].stem == "thousand":
            continue
        elif word not in _NUMBER_JOINERS or (index == start and word != "point") or index > end + 1:
            break
    return end


def split_tokens(text: str) -> list[Token]:
    """Split `text` into stems, with contractions expanded and number words converted to digits."""
    raw = list(_scan_raw_tokens(text))
    tokens: list[Token] = []
    index = 0
    while index < len(raw):
        token, end = raw[index], _find_number_end(raw, index)
        if end == index:
            stem = _stem_word(token.stem) if token.value is None else token.stem
            tokens.append(Token(stem, *token[1:]))
            index += 1
            continue
        words = [word.stem for word in raw[index:end] if word.stem != ","]
        span = token.start, raw[end - 1].end
        if words[0] in ("hundred", "thousand") and tokens and tokens[-1].stem == "a":
            span = tokens.pop().start, span[1]
        is_count = end + 1 < len(raw) and raw[end + 1].stem in _COUNTED_NOUNS
        for word in _parse_number_words(words, is_count):
            if word[0].isdigit():
                tokens.append(_make_number_token(float(word), *span, implied=words == ["one"]))
            else:
                tokens.append(Token(word, *span))
        index = end
    return tokens


@dataclass(frozen=True)
class NormalizedText:
    """The `tokens` of a text, and their `stems` for sequence matching."""

    tokens: tuple[Token, ...]
    stems: tuple[str, ...]

    def get_span(self, start: int, end: int) -> tuple[int, int]:
        """Return the character span of `tokens[start:end]`."""
        return self.tokens[start].start, self.tokens[end - 1].end


@cache
def _load_replacements() -> tuple[PhraseTable[list[Token]], PhraseTable[list[Token]]]:
    def build_table(groups: dict[str, tuple[str, ...]]) -> PhraseTable[list[Token]]:
        return PhraseTable(
            ([token.stem for token in split_tokens(form)], split_tokens(name))
            for name, forms in groups.items()
            for form in forms
        )

    return build_table(load_spelling().same), build_table(load_spelling().units)


def _remove_fillers(tokens: list[Token]) -> list[Token]:
    """Drop each filler and the commas around it, so that "any, um, fever" is "any fever"."""
    kept: list[Token] = []
    after_filler = False
    for token in tokens:
        if token.stem in load_spelling().fillers:
            # The comma of "No, um, it's a cough" is what makes the "no" an answer.
            if kept and kept[-1].stem == "," and [t.stem for t in kept[-2:]] != ["no", ","]:
                kept.pop()
            after_filler = True
        elif not (after_filler and token.stem == ","):
            kept.append(token)
            after_filler = False
    return kept


def _normalize_tokens(tokens: list[Token]) -> list[Token]:
    variants, units = _load_replacements()
    stems = [token.stem for token in tokens]
    words: list[Token] = []
    index = 0
    while index < len(tokens):
        token, ahead = tokens[index], stems[index + 1 : index + 3]
        last = words[-1] if words else Token("", 0, 0)
        after_number = last.value is not None
        number_follows = bool(ahead) and tokens[index + 1].value is not None
        unit = units.match_at(stems, index) if after_number else None
        match = unit or variants.match_at(stems, index)
        after_quantity = last.stem not in PUNCTUATION and any(
            w.value is not None for w in words[-2:]
        )
        if not match and after_quantity and [token.stem, *ahead[:1]] == ["a", "day"]:
            match = index + 2, split_tokens("daily")  # "10 mg a day", but not "for a day"
        if match:
            index, replacement = match
            end = tokens[index - 1].end
            words += [word._replace(start=token.start, end=end) for word in replacement]
            continue
        if last.value is not None and [token.stem, *ahead] == ["and", "a", "half"]:
            index += 2
            words[-1] = _make_number_token(last.value + 0.5, last.start, tokens[index].end)
        elif after_number and token.stem == "out" and ahead[:1] == ["of"]:
            index += 1
            words.append(Token("/", token.start, tokens[index].end))
        elif after_number and number_follows and token.stem == "over":
            words.append(token._replace(stem="/"))
        elif number_follows and token.stem == "q":
            words.append(token._replace(stem=_stem_word("every")))
        else:
            words.append(token)
        index += 1
    return words


@lru_cache(maxsize=4096)
def normalize_text(text: str) -> NormalizedText:
    """Tokenize `text`, remove fillers, and give units and variants one spelling."""
    tokens = _normalize_tokens(_remove_fillers(split_tokens(text)))
    return NormalizedText(tuple(tokens), tuple(token.stem for token in tokens))


def stem_phrase(phrase: str) -> tuple[str, ...]:
    """Return the normalized stems of `phrase`, without its final punctuation."""
    return normalize_text(phrase.rstrip(".?!,; \n")).stems


def build_stem_set(words: Iterable[str]) -> frozenset[str]:
    """Return the normalized stems of all `words`."""
    return frozenset(stem for word in words for stem in stem_phrase(word))


def find_phrase_spans(text: str, phrase: str) -> Iterator[Span]:
    """Yield each span of `text` that matches `phrase` as whole words, after normalization."""
    words, stems = normalize_text(text), stem_phrase(phrase)
    for start, stem in enumerate(words.stems):
        if stems and stem == stems[0] and words.stems[start : start + len(stems)] == stems:
            yield words.get_span(start, start + len(stems))


def find_any_phrase(text: str, phrases: Iterable[str]) -> Span | None:
    """Return the first span of the first of `phrases` that `text` contains, or None."""
    return next((span for phrase in phrases for span in find_phrase_spans(text, phrase)), None)
