"""Rule-based errors of a claim against its evidence: numbers, drugs, terms, sides and negation."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from rapidfuzz import fuzz, process

from locum.checks import terminology
from locum.checks.laterality import SidedPart, find_sided_parts
from locum.checks.negation import classify_stance, is_hypothetical
from locum.checks.quantities import Quantity, find_quantities
from locum.checks.terminology import ContentWord, Term
from locum.checks.tokenization import build_stem_set, stem_phrase
from locum.text.sentences import Span

MismatchKind = Literal[
    "number", "drug", "diagnosis", "finding", "side", "negation", "person", "word"
]

_TERM_KINDS: dict[str, MismatchKind] = {"drug": "drug", "diagnosis": "diagnosis"}
_DOSE_UNITS = ("mg", "ml", "unit", "times daily")
_MAX_DOSE_DISTANCE = 60
"""Characters between a drug and a dose that is taken to be its own."""
_MIN_SIMILARITY = 86
"""Similarity from which two words are one name. Hydroxyzine and hydralazine score 73."""


@dataclass(frozen=True)
class Mismatch:
    """A claim's `words` that the evidence contradicts (`conflict`) or does not contain."""

    kind: MismatchKind
    words: str
    conflict: bool

    def __str__(self) -> str:
        if self.kind == "person":
            return f'"{self.words}" was said of a relative'
        return f'{self.kind} "{self.words}" {"conflicts" if self.conflict else "was not said"}'


class AnalyzedText:
    """A `text` with its words, concepts, quantities and sides, each computed on first use."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __getitem__(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    @cached_property
    def words(self) -> list[ContentWord]:
        return terminology.find_content_words(self.text)

    @cached_property
    def meaning_spans(self) -> dict[str, list[Span]]:
        spans = defaultdict(list)
        for word in self.words:
            for meaning in word.meanings:
                spans[meaning].append(word.span)
        return dict(spans)

    @cached_property
    def concepts(self) -> list[Term]:
        return terminology.find_concepts(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.text, implied=True)

    @cached_property
    def sides(self) -> list[SidedPart]:
        return list(find_sided_parts(self.text))

    @cached_property
    def doses(self) -> dict[Span, tuple[str, Quantity]]:
        """The nearest drug and the quantity, by the span of each dose or frequency near a drug."""
        drugs = [term for term in self.concepts if term.kind == "drug"]
        doses = {}
        for dose in self.quantities:
            after = bisect_left(drugs, dose.span, key=lambda drug: drug.span)
            adjacent = drugs[max(after - 1, 0) : after + 1]
            gaps = [(self._measure_gap(drug.span, dose.span), drug.name) for drug in adjacent]
            if gaps and min(gaps)[0] <= _MAX_DOSE_DISTANCE and dose.base_amount[1] in _DOSE_UNITS:
                doses[dose.span] = min(gaps)[1], dose
        return doses

    def _measure_gap(self, drug: Span, dose: Span) -> int:
        """A dose usually follows its drug, except in "10 mg of lisinopril"."""
        if drug < dose:
            return dose[0] - drug[1]
        gap = drug[0] - dose[1]
        return 0 if gap < 9 and self.text.startswith(" of ", dose[1], drug[0]) else 10 + 2 * gap

    @cached_property
    def _unknown_stems(self) -> set[str]:
        """Stems that no lexicon has, of which one may be a misspelt name."""
        return {word.stem for word in self.words if len(word.meanings) == 1}

    def has_word(self, word: ContentWord) -> bool:
        """Return whether the text has `word`, a synonym of it or a misspelling of it."""
        if any(meaning in self.meaning_spans for meaning in word.meanings):
            return True
        if len(word.stem) <= 5:
            return False
        # Two known names that look alike are two things: prednisone and prednisolone.
        stems = self._unknown_stems if len(word.meanings) > 1 else self.meaning_spans.keys()
        nearest = process.extractOne(
            word.stem, stems, scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY
        )
        return nearest is not None

    def has_phrase(self, other: "AnalyzedText", span: Span) -> bool:
        """Return whether the text has every content word in `span` of `other`."""
        return all(map(self.has_word, other.get_words_in(span)))

    def get_words_in(self, span: Span) -> list[ContentWord]:
        """Return the content words that start within `span`."""
        start, end = (bisect_left(self.words, at, key=lambda word: word.span[0]) for at in span)
        return self.words[start:end]

    def get_spans(self, meanings: Iterable[str]) -> list[Span]:
        """Return the spans of the words that have any of `meanings`."""
        return [span for meaning in meanings for span in self.meaning_spans.get(meaning, ())]


@cache
def _load_relative_stems() -> frozenset[str]:
    return build_stem_set(terminology.load_synonyms().relatives)


def _compare_numbers(
    claim: AnalyzedText, evidence: AnalyzedText, dialogue: AnalyzedText
) -> Iterator[Mismatch]:
    stated = {quantity.span for quantity in find_quantities(claim.text)}
    for quantity in claim.quantities:
        in_evidence, unit = quantity.is_in(evidence.quantities), quantity.base_amount[1]
        if quantity.span in claim.doses:
            key = claim.doses[quantity.span][0], unit
            doses = [d for drug, d in dialogue.doses.values() if (drug, d.base_amount[1]) == key]
            if quantity.is_in(doses):
                continue
            is_other_drugs_dose = quantity.is_in(dose for _, dose in evidence.doses.values())
            if doses and (is_other_drugs_dose or not in_evidence):
                yield Mismatch("number", claim[quantity.span], True)
                continue
        elsewhere = quantity.unit and quantity.is_in(q for q in dialogue.quantities if q.unit)
        if quantity.span in stated and not in_evidence and not elsewhere:
            same_unit = any(unit == other.base_amount[1] for other in evidence.quantities)
            yield Mismatch("number", claim[quantity.span], same_unit and quantity.unit is not None)


def _compare_terms(claim: AnalyzedText, dialogue: AnalyzedText) -> Iterator[Mismatch]:
    for term in claim.concepts:
        if not dialogue.has_phrase(claim, term.span):
            yield Mismatch(_TERM_KINDS.get(term.kind, "finding"), claim[term.span], False)


def _compare_sides(
    claim: AnalyzedText, evidence: AnalyzedText, dialogue: AnalyzedText
) -> Iterator[Mismatch]:
    for sided in claim.sides:
        # The nearest mention of that part decides; failing that, any side that was named.
        sources = evidence.sides, dialogue.sides
        same_part = ([other for other in source if other.part == sided.part] for source in sources)
        sides = {other.side for other in next(filter(None, (*same_part, *sources)), [])}
        if sided.side not in sides and "both" not in sides and len(sides) < 2:
            yield Mismatch("side", claim[sided.span], bool(sides) and sided.side != "both")


def has_opposite_polarity(
    claim: AnalyzedText, span: Span, evidence: AnalyzedText, meanings: Iterable[str]
) -> bool:
    """Return whether `evidence` has `meanings` only with the other polarity than `claim[span]`.

    Open questions and warnings have no polarity: "call if you get a fever" leaves "no fever" true.
    """
    reports = [s for s in evidence.get_spans(meanings) if not is_hypothetical(evidence.text, s)]
    stances = {classify_stance(evidence.text, report) for report in reports} - {"asked"}
    opposed = bool(stances) and classify_stance(claim.text, span) not in stances
    return opposed and not is_hypothetical(claim.text, span)


def _compare_negations(claim: AnalyzedText, evidence: AnalyzedText) -> Iterator[Mismatch]:
    for term in claim.concepts:
        if has_opposite_polarity(claim, term.span, evidence, [f"{term.kind}:{term.name}"]):
            yield Mismatch("negation", claim[term.span], True)


def _is_about_relative(text: str, start: int) -> bool:
    """Whether the patient is speaking of a relative at `start`: "my mother has diabetes"."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    sentence, relatives = re.split(r"[.?!]", line[-200:])[-1], _load_relative_stems()
    subjects = [stem for stem in stem_phrase(sentence) if stem in ("i", "me") or stem in relatives]
    return line.startswith("Patient:") and bool(subjects) and subjects[-1] in relatives


def _compare_subjects(claim: AnalyzedText, dialogue: AnalyzedText) -> Iterator[Mismatch]:
    if _load_relative_stems().isdisjoint(stem_phrase(claim.text)):
        for term in (term for term in claim.concepts if term.kind == "diagnosis"):
            spans = dialogue.meaning_spans.get(f"diagnosis:{term.name}")
            if spans and all(_is_about_relative(dialogue.text, start) for start, _ in spans):
                yield Mismatch("person", claim[term.span], False)


def find_mismatches(
    claim: AnalyzedText, evidence: AnalyzedText, dialogue: AnalyzedText | None = None
) -> list[Mismatch]:
    """Return where `claim` departs from `evidence`.

    `dialogue` is the full source of `evidence`: a name or amount anywhere in it is not invented.
    """
    dialogue = dialogue or evidence
    return [
        *_compare_numbers(claim, evidence, dialogue),
        *_compare_terms(claim, dialogue),
        *_compare_sides(claim, evidence, dialogue),
        *_compare_negations(claim, evidence),
        *_compare_subjects(claim, dialogue),
    ]
