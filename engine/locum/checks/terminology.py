"""Medical concepts by any of their names, and the content words of a text with their meanings."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from pydantic import BaseModel
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

import locum_assets
from locum.checks import tokenization
from locum.checks.tokenization import PhraseTable, normalize_text, stem_phrase
from locum.records.base import Record
from locum.storage.yaml_io import read_asset, read_yaml
from locum.text.sentences import Span

TermKind = Literal["drug", "diagnosis", "symptom", "sign", "care"]

_LEXICONS: dict[TermKind, str] = {"drug": "drugs", "diagnosis": "conditions", "symptom": "symptoms"}
_LONG_WORD = re.compile(r"[A-Za-z]{8,}")
_ALL_KINDS: tuple[TermKind, ...] = (*_LEXICONS, "sign", "care")


class Synonyms(Record):
    """The schema of `wording/synonyms.yaml`."""

    drug: dict[str, tuple[str, ...]]
    diagnosis: dict[str, tuple[str, ...]]
    symptom: dict[str, tuple[str, ...]]
    sign: dict[str, tuple[str, ...]]
    care: dict[str, tuple[str, ...]]
    alike: tuple[tuple[str, ...], ...]
    drug_endings: tuple[str, ...]
    relatives: tuple[str, ...]
    critical: frozenset[str]
    lay: tuple[str, ...]


class _LexiconEntry(BaseModel):
    """The names in a clinical lexicon's entry. Its other keys are for cases."""

    aliases: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Term:
    """A mention at `span` of the concept whose lexicon key is `name`."""

    kind: TermKind
    name: str
    span: Span


@cache
def load_synonyms() -> Synonyms:
    """Load the synonym lists, which a clinic may override."""
    return read_asset("wording/synonyms.yaml", Synonyms)


def _load_term_table(kind: TermKind) -> PhraseTable[str]:
    """Built again when the clinic's lexicon is added, changed or removed."""
    if kind not in _LEXICONS:
        return _build_term_table(kind, None)
    asset = f"clinical/{_LEXICONS[kind]}.yaml"
    try:
        status = (override_path := locum_assets.get_override_path(asset)).stat()
    except (FileNotFoundError, NotADirectoryError):
        return _build_term_table(kind, asset)
    return _build_term_table(kind, asset, override_path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _build_term_table(kind: TermKind, asset: str | None, *_version: object) -> PhraseTable[str]:
    names: list[tuple[str, tuple[str, ...]]] = list(getattr(load_synonyms(), kind).items())
    if asset:
        entries = read_yaml(locum_assets.find_asset(asset), dict[str, _LexiconEntry])
        names += [(name, (*e.words, *e.aliases, e.note)) for name, e in entries.items()]
    return PhraseTable(
        (stem_phrase(form), name)
        for name, forms in names
        for form in (*forms, name if kind == "drug" else "")
    )


def _find_unlisted_drugs(text: str, listed: Sequence[Term]) -> Iterator[Term]:
    """Words that end as generic names do. One letter away from a listed name is that name."""
    offsets = {offset for term in listed if term.kind == "drug" for offset in term.span}
    for word in _LONG_WORD.finditer(text):
        name = word[0].lower()
        if name.endswith(load_synonyms().drug_endings) and offsets.isdisjoint(word.span()):
            table, stem = _load_term_table("drug"), stem_phrase(name)[0]
            nearest = process.extractOne(
                stem, table.first_words, scorer=Levenshtein.distance, score_cutoff=1
            )
            match = nearest and table.match_at([nearest[0]], 0)
            yield Term("drug", match[1] if match else name, word.span())


def find_terms(text: str, *kinds: TermKind) -> list[Term]:
    """Return the mentions of `kinds` in `text`, in order; by default drugs, diagnoses, symptoms.

    Within a kind the longest name wins: "rheumatoid arthritis", not "arthritis".
    """
    words = normalize_text(text)
    terms = [
        Term(kind, name, words.get_span(start, end))
        for kind in kinds or _LEXICONS
        for start, end, name in _load_term_table(kind).find_all(words.stems)
    ]
    if "drug" in (kinds or _LEXICONS):
        terms = [*terms, *_find_unlisted_drugs(text, terms)]
    return sorted(terms, key=lambda term: (term.span[0], -term.span[1]))


def find_concepts(text: str) -> list[Term]:
    """Return the mentions of every kind in `text` that are not nested: "chest pain", not "pain"."""
    terms: list[Term] = []
    for term in find_terms(text, *_ALL_KINDS):
        if not terms or term.span[1] > terms[-1].span[1]:
            terms.append(term)
    return terms


def find_drugs(text: str) -> set[str]:
    """Return the generic names of the drugs in `text`."""
    return {term.name for term in find_terms(text, "drug")}


def find_diagnoses(text: str) -> set[str]:
    """Return the lexicon keys of the diagnoses in `text`."""
    return {term.name for term in find_terms(text, "diagnosis")}


def find_symptoms(text: str) -> set[str]:
    """Return the lexicon keys of the symptoms in `text`."""
    return {term.name for term in find_terms(text, "symptom")}


class _StopWords(Record):
    grammar: str
    frame: str


@dataclass(frozen=True)
class ContentWord:
    """A word whose `meanings` are its stem and each concept or synonym group that contains it."""

    stem: str
    span: Span
    meanings: frozenset[str]


@cache
def _load_stop_stems() -> frozenset[str]:
    words = read_asset("wording/plain.yaml", _StopWords)
    tokens = tokenization.split_tokens(f"{words.grammar} {words.frame}")
    return tokenization.PUNCTUATION | {token.stem for token in tokens}


@cache
def _load_synonym_table() -> PhraseTable[str]:
    groups = load_synonyms().alike
    return PhraseTable((stem_phrase(word), f"like:{g[0]}") for g in groups for word in g)


def find_content_words(text: str) -> list[ContentWord]:
    """Return the words of `text` that are part of a concept or are not stop words."""
    words = normalize_text(text)
    starts = [token.start for token in words.tokens]
    meanings = [{stem} for stem in words.stems]
    ranges = list(_load_synonym_table().find_all(words.stems))
    for term in find_terms(text, *_ALL_KINDS):
        start, end = (bisect_left(starts, offset) for offset in term.span)
        ranges.append((start, end, f"{term.kind}:{term.name}"))
    for start, end, name in ranges:
        for index in range(start, end):
            meanings[index].add(name)
    return [
        ContentWord(token.stem, (token.start, token.end), frozenset(token_meanings))
        for token, token_meanings in zip(words.tokens, meanings, strict=True)
        if token.stem not in _load_stop_stems() or len(token_meanings) > 1
    ]


def find_meanings(text: str) -> frozenset[str]:
    """Return the meanings of all content words in `text`."""
    return frozenset(meaning for word in find_content_words(text) for meaning in word.meanings)
