"""Screening patient-derived text for identifiers before the user confirms an export.

The rules flag passages for a person to review. They do not anonymise.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from locum.errors import InputError
from locum.records.base import Record
from locum.storage.provenance import Provenance
from locum.storage.yaml_io import read_asset

IdentifierKind = Literal["name", "date", "number"]
FlagKind = Literal[IdentifierKind, "copied passage", "matched voice"]
_Span = tuple[IdentifierKind, int, int]

FLAGS_FILE = "flagged.csv"
MIN_COPIED_WORDS = 8
"""The length of a copied passage. Japanese has no spaces: two characters count as a word."""

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+(?:['’][^\W{_UNSPACED}]+)?")
_WORD = re.compile(r"[A-Za-zÀ-ɏ]+(?:-[A-Za-zÀ-ɏ]+|['’][A-Za-z]{3,})*")
_SENTENCE_START = re.compile(r"""(?:^|[.?!…:\n>\]"“(])[\s"'“‘(-]*$""")


class _IdentifierRules(Record):
    parts: dict[str, str]
    patterns: dict[IdentifierKind, tuple[str, ...]]
    common_words: str
    """Never names by themselves, although they may have a capital."""
    ordinary_words: str
    """Names only when they have a capital inside a sentence."""
    names: str


class Passage(NamedTuple):
    """A text to screen, with the patients that it derives from."""

    location: str
    """An opaque name for its position in the export."""
    text: str
    patients: Sequence[str]
    sources: Sequence[str] = ()
    """The real texts that it derives from."""
    voices: Sequence[str] = ()
    """The patients in whose matched voices it is spoken."""


class Flag(NamedTuple):
    """One row of `FLAGS_FILE`: text that may identify a patient."""

    location: str
    kind: FlagKind
    text: str


@dataclass(frozen=True)
class Screening:
    """The patients in an export, and its flags."""

    provenance: Provenance
    flags: tuple[Flag, ...]

    @property
    def patients(self) -> tuple[str, ...]:
        return self.provenance.patients

    @property
    def question(self) -> str:
        """The confirmation prompt. It holds only counts, so it may be shown anywhere."""
        counts = Counter(flag.kind for flag in self.flags)
        items = ", ".join(f"{count} {kind}(s)" for kind, count in sorted(counts.items()))
        flagged = f"Flagged: {items}" if items else "Nothing was flagged, but it is not anonymous"
        return f"This export is patient data, made from {len(self.patients)} patient(s). {flagged}."


class UnconfirmedExportError(InputError):
    """An export holds patient data, and the user has not confirmed its `screening`."""

    def __init__(self, screening: Screening) -> None:
        super().__init__(f"{screening.question} Add --yes to export it.")
        self.screening = screening


def screen_passages(passages: Iterable[Passage]) -> Screening:
    """Flag identifiers, copied text and matched voices in the patient-derived `passages`."""
    patients: set[str] = set()
    voices: set[str] = set()
    flags: list[Flag] = []
    for passage in passages:
        if not passage.patients and not passage.voices:
            continue
        patients.update(passage.patients, passage.voices)
        voices.update(passage.voices)
        matches: list[tuple[FlagKind, str]] = [*find_identifiers(passage.text)]
        copied = find_copied_passages(passage.text, passage.sources)
        matches += [("copied passage", text) for text in copied]
        matches += [("matched voice", "")] if passage.voices else []
        flags += [Flag(passage.location, kind, text) for kind, text in dict.fromkeys(matches)]
    return Screening(Provenance(patients=sorted(patients), voices=sorted(voices)), tuple(flags))


def approve_export(passages: Iterable[Passage], confirmed: bool) -> Screening:
    """Screen `passages`, and raise `UnconfirmedExportError` for patient data unless `confirmed`.

    Every export calls this before it writes anything.
    """
    screening = screen_passages(passages)
    if screening.patients and not confirmed:
        raise UnconfirmedExportError(screening)
    return screening


def find_identifiers(text: str) -> list[tuple[IdentifierKind, str]]:
    """Return the names, dates and numbers in `text`, in order. A date is not also a number."""
    rules = read_asset("wording/identifiers.yaml", _IdentifierRules)
    kinds: list[IdentifierKind | None] = [None] * len(text)
    for kind, start, end in (*_match_patterns(text, rules), *_match_names(text, rules)):
        if set(kinds[start:end]) <= {None, kind}:
            kinds[start:end] = [kind] * (end - start)
    for gap in re.finditer(r"(?<=\S) (?=\S)", text):  # "Mary" and "Jones" are one name
        if kinds[gap.start() - 1] == kinds[gap.end()]:
            kinds[gap.start()] = kinds[gap.end()]
    runs = groupby(zip(kinds, text, strict=True), key=lambda pair: pair[0])
    return [(run_kind, "".join(letter for _, letter in run)) for run_kind, run in runs if run_kind]


def find_copied_passages(text: str, sources: Sequence[str]) -> list[str]:
    """Return the long passages of `text` that occur in `sources`, ignoring case and punctuation."""
    known = {key for source in sources for key, _, _ in _iter_ngrams(source)}
    spans: list[list[int]] = []
    for key, start, end in _iter_ngrams(text) if known else ():
        if key in known and spans and start < spans[-1][1]:
            spans[-1][1] = end
        elif key in known:
            spans.append([start, end])
    return [text[start:end] for start, end in spans]


def _iter_ngrams(text: str) -> Iterator[tuple[tuple[str, ...], int, int]]:
    """From each token on, yield the shortest n-gram of `MIN_COPIED_WORDS`, and its span."""
    tokens = list(_TOKEN.finditer(text))
    keys = [token[0].casefold().replace("’", "'") for token in tokens]
    weights = [0.5 if re.match(f"[{_UNSPACED}]", key) else 1 for key in keys]
    first, length = 0, 0.0
    for last, token in enumerate(tokens):
        length += weights[last]
        while length >= MIN_COPIED_WORDS:
            yield tuple(keys[first : last + 1]), tokens[first].start(), token.end()
            length -= weights[first]
            first += 1


def _match_patterns(text: str, rules: _IdentifierRules) -> Iterator[_Span]:
    for kind, patterns in rules.patterns.items():
        for pattern in patterns:
            for match in _compile_pattern(pattern, tuple(rules.parts.items())).finditer(text):
                yield kind, *match.span("it" if "it" in match.re.groupindex else 0)


@cache
def _compile_pattern(pattern: str, parts: tuple[tuple[str, str], ...]) -> re.Pattern[str]:
    for name, part in reversed(parts):
        pattern = pattern.replace(f"<{name}>", f"(?:{''.join(part.split())})")
    return re.compile(pattern, re.IGNORECASE)


def _match_names(text: str, rules: _IdentifierRules) -> Iterator[_Span]:
    """Match a capitalized word inside a sentence, or a listed name in any letter case."""
    common = _split_words(rules.common_words)
    listed = _split_words(rules.names) | _load_persona_names()
    listed -= _split_words(rules.ordinary_words)
    for word in _WORD.finditer(text):
        before = text[max(word.start() - 12, 0) : word.start()]
        has_capital = word[0][0].isupper() and not word[0].isupper()
        is_proper_noun = has_capital and not _SENTENCE_START.search(before)
        if word[0].lower() not in common and (is_proper_noun or word[0].lower() in listed):
            yield "name", *word.span()


@cache
def _load_persona_names() -> frozenset[str]:
    def iter_strings(node: Any) -> Iterator[str]:
        if isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from iter_strings(child)
        elif isinstance(node, str):
            yield node

    return _split_words(" ".join(iter_strings(read_asset("personas/names.yaml", dict[str, Any]))))


@cache
def _split_words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))
