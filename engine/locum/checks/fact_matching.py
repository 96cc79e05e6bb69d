"""Whether a text states a planted fact, by its key phrases, numbers, sides and polarity."""

import re
from collections.abc import Sequence, Set
from typing import Literal

from locum.checks.laterality import find_sides
from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import Stance, classify_answer, classify_stance, has_negation, is_negated
from locum.checks.quantities import find_missing_quantities, find_quantities
from locum.checks.terminology import find_concepts, find_drugs
from locum.checks.tokenization import find_any_phrase, find_phrase_spans
from locum.records.case import PlantedFact
from locum.records.turn import CLINICIANS, Role
from locum.text.sentences import find_sentence_spans

Keys = Sequence[Sequence[str]]
"""Groups of interchangeable phrases. A text must contain a phrase of every group."""
Fate = Literal["kept", "changed", "lost"]

_DETERMINER = re.compile(r"\b(?:my|your|the) ", re.I)
"""Ignored, so that "changes in my vision" has the key "changes in vision"."""
_CLAUSE_END = re.compile(r"[.,;:!]\s|\b(?:but|and)\b")


def find_key_error(
    text: str, reference: str, keys: Keys
) -> Literal["fact missing", "wrong polarity"] | None:
    """Return an error unless `text` has all `keys`, each with its stance in `reference`."""
    text, reference = _DETERMINER.sub("", text), _DETERMINER.sub("", reference)
    for phrases in keys:
        group = [_DETERMINER.sub("", phrase) for phrase in phrases]
        if not find_any_phrase(text, group):
            return "fact missing"
        # Padding such as "what, two weeks?" is not a question.
        stances = _find_stances(text.replace("?", "."), group)
        if not reference.endswith("?") and not stances <= _find_stances(reference, group):
            return "wrong polarity"
    return None


def _find_stances(text: str, phrases: Sequence[str]) -> set[Stance]:
    spans = (span for phrase in phrases for span in find_phrase_spans(text, phrase))
    return {classify_stance(text, span) for span in spans}


def can_state_fact(role: Role, fact: PlantedFact) -> bool:
    """Return whether `role` is the source of `fact`: clinicians give findings and the plan only."""
    return (role in CLINICIANS) == (fact.section in ("findings", "assessment", "plan"))


def is_fact_stated(fact: PlantedFact, text: str, question: str = "") -> bool:
    """Return whether `text` states `fact`, in full or as a yes or no to `question`."""
    if not fact.keys:
        return False
    statements = _remove_questions(text)
    if (error := find_key_error(statements, fact.say, fact.keys)) is None:
        return (
            not all(find_missing_quantities(form, statements) for form in (fact.say, fact.text))
            and not _is_key_negated(fact, statements)
            and find_sides(fact.text) <= find_sides(statements)
        )
    if error != "fact missing" or fact.kind != "symptom" or question.count("?") != 1:
        return False
    if find_concepts(text[slice(*next(find_sentence_spans(text)))]):
        return False  # "Yes, a rash" does not answer "Any fever?"
    expected = "no" if fact.negated else "yes"
    return bool(find_any_phrase(question, fact.keys[0])) and classify_answer(text) == expected


def is_fact_retracted(fact: PlantedFact, text: str) -> bool:
    """Return whether `text` has the keys of `fact` with the opposite polarity."""
    return find_key_error(_remove_questions(text), fact.say, fact.keys) == "wrong polarity"


def _is_key_negated(fact: PlantedFact, text: str) -> bool:
    """A key occurs only in clauses with a "not" that the fact lacks: "not worse with twisting"."""
    clauses = _CLAUSE_END.split(text)
    by_key = ([c for c in clauses if find_any_phrase(c, group)] for group in fact.keys)
    negated = (key_clauses and all(map(has_negation, key_clauses)) for key_clauses in by_key)
    return not has_negation(fact.say) and any(negated)


def _remove_questions(text: str) -> str:
    sentences = (text[start:end].strip() for start, end in find_sentence_spans(text))
    return " ".join(sentence for sentence in sentences if not sentence.endswith("?"))


def classify_fate(fact: PlantedFact, exchange: tuple[str, str], turn: tuple[str, str]) -> Fate:
    """Return whether a transcript keeps, changes or loses `fact`.

    `exchange` and `turn` are (reference, hypothesis): the fact's turn with its question, and alone.
    """
    texts = (fact.text, *exchange)
    fates = {
        "kept" if _has_fact_words(fact, *exchange) else "lost",
        _compare_numbers(*texts),
        _compare_sets(*map(find_sides, texts)),
        _compare_polarity(fact, *turn),
    }
    if "lost" in fates:
        fates.add(_compare_sets(*map(find_drugs, texts)))
    return "changed" if "changed" in fates else "lost" if "lost" in fates else "kept"


def _has_fact_words(fact: PlantedFact, reference: str, hypothesis: str) -> bool:
    """Synonyms and misspellings count. Without a key, two thirds of the fact's words must match."""
    expected, actual = AnalyzedText(reference), AnalyzedText(hypothesis)
    spans = [(group, span) for group in fact.keys if (span := find_any_phrase(reference, group))]
    if not spans:
        words = list(filter(AnalyzedText(f"{fact.say} {fact.text}").has_word, expected.words))
        return bool(hypothesis) and 3 * sum(map(actual.has_word, words)) >= 2 * len(words)
    return all(
        find_any_phrase(hypothesis, group)
        or (expected.get_words_in(span) and actual.has_phrase(expected, span))
        for group, span in spans
    )


def _compare_numbers(*texts: str) -> Fate:
    fact, reference, hypothesis = (find_quantities(text, implied=True) for text in texts)
    if all(quantity.is_in(hypothesis) for quantity in reference if quantity.is_in(fact)):
        return "kept"
    return "lost" if all(quantity.is_in(reference) for quantity in hypothesis) else "changed"


def _compare_sets(fact: Set[str], reference: Set[str], hypothesis: Set[str]) -> Fate:
    if fact & reference <= hypothesis:
        return "kept"
    return "changed" if hypothesis - reference else "lost"


def _compare_polarity(fact: PlantedFact, reference: str, hypothesis: str) -> Fate:
    if not hypothesis:
        return "lost"
    answer = classify_answer(hypothesis)
    was_negative = has_negation(reference) or classify_answer(reference) == "no"
    is_negative = has_negation(hypothesis) or answer == "no"
    keys = [span for group in fact.keys if (span := find_any_phrase(hypothesis, group))]
    if was_negative and not is_negative and (fact.negated or has_negation(fact.text)):
        return "changed" if keys or answer == "yes" else "lost"
    denied = answer == "no" or any(is_negated(hypothesis, span) for span in keys)
    return "changed" if is_negative and not was_negative and denied and not fact.negated else "kept"
