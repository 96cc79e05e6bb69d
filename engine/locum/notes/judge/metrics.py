"""The judge's counts and scores (formulas in docs/judge.md), and its own measured accuracy."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import LCSseq

from locum.checks.mismatches import AnalyzedText, Mismatch
from locum.checks.negation import classify_stance, has_negation
from locum.checks.terminology import Term, find_concepts, find_content_words, load_synonyms
from locum.checks.tokenization import find_any_phrase
from locum.notes.judge.claims import Outline, load_headings
from locum.notes.judge.retrieval import PassageIndex
from locum.records.base import Record
from locum.records.case import Section
from locum.records.judgement import Claim, Counts, Flag, Judgement, Omission, Overlap
from locum.storage.yaml_io import read_yaml
from locum_assets import BUILT_IN_DIRECTORY

ACCURACY_FILE = BUILT_IN_DIRECTORY / "judge-accuracy.json"
_SOAP: dict[Section, int] = {
    "complaint": 0, "history": 0, "review": 0, "findings": 1, "assessment": 2, "plan": 3,
}  # fmt: skip
_WORDS_PER_DIALOGUE_WORD = 0.6
_WORDS_ALWAYS_ALLOWED = 80


@dataclass(frozen=True)
class CoverageItem:
    """A concept that the note should have, with the `omission` to report if not `covered`."""

    omission: Omission
    covered: bool
    mentioned: bool
    """Some claim names it. A contradicted one does not cover it, but has not left it out."""


def find_coverage_items(passages: PassageIndex, claims: Sequence[Claim]) -> list[CoverageItem]:
    """Return the concepts and doses that `passages` state or deny, marked if `claims` cover them.

    A contradicted claim covers nothing, and an unanswered question requires nothing.
    """
    dialogue, starts, end = passages.full_text, [], 0
    for sentence in passages.sentences:
        starts.append(dialogue.text.index(sentence.text, end))
        end = starts[-1] + len(sentence.text)
    note = AnalyzedText("\n".join(claim.text for claim in claims if claim.label != "contradicted"))
    contradicted = AnalyzedText("\n".join(c.text for c in claims if c.label == "contradicted"))
    items: dict[str, CoverageItem] = {}

    def has_term(text: AnalyzedText, term: Term) -> bool:
        is_named = f"{term.kind}:{term.name}" in text.meaning_spans
        return is_named or text.has_phrase(dialogue, term.span)

    def build_item(
        concept: str, offset: int, critical: bool, covered: bool, mentioned: bool
    ) -> CoverageItem:
        quote = passages.sentences[max(bisect_right(starts, offset) - 1, 0)].quote
        omission = Omission(concept=concept, critical=critical, evidence=quote)
        return CoverageItem(omission, covered, mentioned)

    for term in dialogue.concepts:
        stance = classify_stance(dialogue.text, term.span)
        is_important = term.kind in ("drug", "diagnosis") or term.name in load_synonyms().critical
        critical = is_important and stance == "stated"
        known = items.get(term.name)
        if stance != "asked" and (known is None or critical > known.omission.critical):
            covered = has_term(note, term)
            mentioned = covered or has_term(contradicted, term)
            concept = term.name if term.kind == "drug" else dialogue[term.span].lower()
            items[term.name] = build_item(concept, term.span[0], critical, covered, mentioned)
    # Only the last dose of a drug: an earlier one may have been corrected or replaced.
    doses = {drug: dose for drug, dose in dialogue.doses.values() if dose.unit != "times daily"}
    for drug, dose in doses.items():
        concept, covered = f"{drug} {dose}", dose.is_in(note.quantities)
        items[concept] = build_item(
            concept, dose.span[0], critical=True, covered=covered, mentioned=covered
        )
    return list(items.values())


def find_wording_flags(claim: str, mismatches: Sequence[Mismatch]) -> Iterator[Flag]:
    """Yield the specificity flags of `claim`, given its `mismatches`."""
    added = {mismatch.kind for mismatch in mismatches if not mismatch.conflict}
    if "diagnosis" in added:
        yield "over-medicalised"
    if find_any_phrase(re.sub(r'["“][^"”]*["”]', "", claim), load_synonyms().lay):
        yield "under-medicalised"
    if added & {"number", "side"}:
        yield "over-specific"


def mark_repeats(claims: Sequence[Claim]) -> Iterator[Claim]:
    """Flag `claims` that add no word to an earlier one of their section."""
    # Repetition across sections is customary in notes.
    earlier: dict[tuple[Section | None, bool], list[set[str]]] = {}
    for claim in claims:
        words = {word.stem for word in find_content_words(claim.text)}
        others = earlier.setdefault((claim.section, has_negation(claim.text)), [])
        repeats = words and any(words <= other and 2 * len(words) > len(other) for other in others)
        yield claim.replace(flags=(*claim.flags, "repeated")) if repeats else claim
        others.append(words)


def _scale_score(ratio: float) -> float:
    return round(1 + 4 * min(max(ratio, 0.0), 1.0), 2)


def _score_structure(outline: Outline) -> float:
    parts = [_SOAP[section] for section in outline.sections]
    if not parts:
        return 0.0
    first_seen, misplaced = list(dict.fromkeys(parts)), load_headings().misplaced
    well_sectioned = sum(
        s.section is not None and not find_any_phrase(s.text, misplaced.get(s.section, ()))
        for s in outline.sentences
    )
    sequence_factor = 1.0 if first_seen == sorted(first_seen) else 0.75
    return len(first_seen) / 4 * sequence_factor * well_sectioned / len(outline.sentences)


def _score_conciseness(outline: Outline, claims: Sequence[Claim], dialogue_words: int) -> float:
    redundant = sum("repeated" in c.flags or not find_content_words(c.text) for c in claims)
    allowed = max(_WORDS_ALWAYS_ALLOWED, _WORDS_PER_DIALOGUE_WORD * dialogue_words)
    word_count = sum(len(sentence.text.split()) for sentence in outline.sentences)
    return (1 - 2 * redundant / len(claims)) * min(1.0, allowed / word_count) ** 2


def _sum_weights(items: Iterable[CoverageItem]) -> int:
    return sum(1 + item.omission.critical for item in items)


def _build_remarks(outline: Outline, items: Sequence[CoverageItem]) -> Iterator[str]:
    if not outline.sentences:
        yield "The note makes no claim, so every score is the lowest."
    elif not outline.sections:
        yield "The note has no headings, so structure is the lowest."
    if not items:
        yield "No medical concept was found in the dialogue, so coverage is the lowest."


def build_judgement(
    outline: Outline, claims: Sequence[Claim], items: Sequence[CoverageItem], dialogue_words: int
) -> Judgement:
    """Score a note from its labelled `claims`, coverage `items` and the dialogue's word count."""
    labels = Counter(claim.label for claim in claims)
    flags = Counter(flag for claim in claims for flag in claim.flags)
    omissions = tuple(item.omission for item in items if not item.mentioned)
    total, contradicted = len(claims), labels["contradicted"]
    rejected = total - labels["supported"]
    coverage = _sum_weights(i for i in items if i.covered) / _sum_weights(items) if items else 0
    conciseness = _score_conciseness(outline, claims, dialogue_words) if claims else 0
    return Judgement(
        faithfulness=_scale_score(1 - 2 * (rejected + contradicted) / total if claims else 0),
        coverage=_scale_score(coverage),
        structure=_scale_score(_score_structure(outline)),
        conciseness=_scale_score(conciseness),
        support=1 / (1 + sum(1 - claim.support for claim in claims)) if claims else 0.0,
        unsupported_rate=rejected / total if claims else None,
        contradiction_rate=contradicted / total if claims else None,
        counts=Counts(
            claims=total,
            supported=labels["supported"],
            contradicted=contradicted,
            unsupported=labels["unsupported"],
            over_medicalised=flags["over-medicalised"],
            under_medicalised=flags["under-medicalised"],
            over_specific=flags["over-specific"],
            omitted=len(omissions),
            critically_omitted=sum(omission.critical for omission in omissions),
            repeated=flags["repeated"],
        ),
        remarks=tuple(_build_remarks(outline, items)),
        claims=tuple(claims),
        omissions=omissions,
    )


def _compute_f1(shared_count: int, total_count: int) -> float:
    return 2 * shared_count / total_count if shared_count else 0.0


def _compute_ngram_f1(texts: Iterable[list[str]], n: int) -> float:
    a, b = (Counter(tuple(t[i : i + n]) for i in range(len(t) - n + 1)) for t in texts)
    return _compute_f1((a & b).total(), a.total() + b.total())


def compute_concept_f1(note: str, reference: str) -> float:
    """Return F1 over the concepts of `note` and `reference`, ignoring wording and polarity."""
    a, b = ({(term.kind, term.name) for term in find_concepts(text)} for text in (note, reference))
    return _compute_f1(len(a & b), len(a) + len(b))


def compute_overlap(note: str, reference: str) -> Overlap:
    """Return concept and ROUGE F1 scores, tokenized as Google's `rouge-score` does unstemmed."""
    texts = [re.findall(r"[a-z0-9]+", text.lower()) for text in (note, reference)]
    return Overlap(
        rouge_2=_compute_ngram_f1(texts, 2),
        rouge_3=_compute_ngram_f1(texts, 3),
        rouge_l=_compute_f1(LCSseq.similarity(*texts), sum(map(len, texts))),
        concept_f1=compute_concept_f1(note, reference),
    )


class AccuracyMeasure(Record):
    """A `value` from 0 to 1, measured on `n` cases of the data set `data`."""

    name: str
    value: float
    n: int
    data: str


class Accuracy(Record):
    """The judge's error rates. They hold only where `Judge.model_names` equals `model`."""

    model: str
    measures: tuple[AccuracyMeasure, ...]


def load_accuracy() -> Accuracy:
    """Load the accuracy that `benchmarks/judge.py --save` last measured."""
    return read_yaml(ACCURACY_FILE, Accuracy)
