"""Rule-based rejection and repair of a candidate fact, given the exchange that it cites."""

import re

from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import has_negation
from locum.notes import faithfulness
from locum.notes.faithfulness import find_main_words, is_clinical, lowercase_first
from locum.notes.prompts import load_cues
from locum.notes.segmentation import Exchange
from locum.records.turn import CLINICIANS

_MAX_CONDITION_WORDS = 14
_SHORT_ANSWER_WORDS = 16
_CONDITION = re.compile(
    r"(?:if|unless|in case) \S+ .*?(?=,| (?:then|I|we|let's|please|take|taking|come|call|go)\b|$)",
    re.IGNORECASE,
)


def _find_lead_in(text: str, evidence: Exchange) -> str:
    """What the speaker says before the text's main words, in the clause that has most of them."""
    words, every_word = find_main_words(text), AnalyzedText(text).words
    clauses = [AnalyzedText(clause) for clause in re.split(r"[.?!] |\bbut\b", evidence.text)]
    clause = max(clauses, key=lambda clause: sum(map(clause.has_word, every_word)))
    spans = clause.get_spans(meaning for word in words for meaning in word.meanings)
    return clause.text[: min(spans)[0]] if spans else ""


def _find_other_person(text: str, evidence: Exchange) -> str | None:
    """The word for the person other than the patient whom the words are about, if any."""
    cues, lead_in = load_cues(), _find_lead_in(text, evidence)
    if cues.relative.search(text) or cues.other_person.search(text):
        return None
    if evidence.role == "relative":
        own = re.search(r"\b(?:I|my)\b(?!.*\b(?:he|she|his|her|they|mom|mum|dad)\b)", lead_in, re.I)
        return "companion" if own else None
    people = [*cues.other_person.finditer(lead_in), *cues.relative.finditer(lead_in)]
    if re.search(r"\b(I|you)\b", lead_in[max((match.end() for match in people), default=0) :]):
        return None
    if people:
        return people[0][0]
    question = cues.relative.search(evidence.question_text)
    pronoun = evidence.role == "patient" and re.match(r"(He|She|They)\b", lead_in)
    return question[0] if question else "somebody else" if pronoun else None


def restore_qualifiers(text: str, evidence: Exchange) -> str:
    """Return `text` with the person, condition or hedge of `evidence`, which small models drop."""
    cues, lead_in = load_cues(), _find_lead_in(text, evidence)
    person = _find_other_person(text, evidence)
    if person and cues.relative.fullmatch(person) and not has_negation(text):
        return f"{person.capitalize()}: {lowercase_first(text)}"
    condition = _CONDITION.search(lead_in)
    if condition and evidence.role in CLINICIANS and not cues.condition.search(text):
        if condition.end() < len(lead_in) and len(condition[0].split()) <= _MAX_CONDITION_WORDS:
            worded = re.sub(r"\byou(?:r|'re| are)? ", "", condition[0])
            return f"{text} {lowercase_first(worded)}"
    elif cues.doubt.search(lead_in) and not cues.hedge.search(text):
        if cues.ordering.match(text) or text.startswith("Need "):
            return f"May {lowercase_first(text)}"
        named = any(term.span[0] == 0 for term in AnalyzedText(text).concepts)
        return f"Possible {lowercase_first(text)}" if named else f"{text} (possible)"
    return text


def _is_misread_answer(text: str, evidence: Exchange) -> bool:
    """Whether the text takes from the question what the answer does not give it."""
    passage, question = AnalyzedText(evidence.text), AnalyzedText(evidence.question_text)
    if not any(question.has_word(w) and not passage.has_word(w) for w in find_main_words(text)):
        return False
    if evidence.answer == "no" or has_negation(evidence.question_text):
        return not (has_negation(text) and evidence.answer)
    if has_negation(text):
        return not has_negation(evidence.text) or evidence.answer == "yes"
    if any(map(passage.has_word, AnalyzedText(text).words)):
        return False
    # A bare yes to "this or that?" does not say which.
    return evidence.answer != "yes" or (" or " in evidence.question_text and " or " not in text)


def _has_excess_words(text: str, passage: str) -> bool:
    """An everyday word may be new ("bought" as "purchased"): the entailment model weighs it."""
    added, analyzed = faithfulness.find_added_words(text, passage), AnalyzedText(text)
    too_many = len(added) > 1 + len(analyzed.words) // 7 or len(analyzed.words) < 2 * len(added)
    if too_many or faithfulness.has_added_links(text, f"{passage} history"):
        return True
    new = [analyzed[word.span] for word in added]
    return any(is_clinical(word) or load_cues().specific.search(word) for word in new)


def find_rejection_reason(text: str, evidence: Exchange) -> str | None:
    """Return the rule by which `evidence` fails to support `text`, or None."""
    cues, whole = load_cues(), f"{evidence.question_text} {evidence.text}"
    plain = text.partition(" if ")[0]  # a condition put back may say "I"
    is_empty = faithfulness.has_only_cues(text, cues.assent, cues.empty)
    if is_empty or not is_clinical(whole) or cues.not_a_fact.search(plain):
        return "is not a clinical fact"
    direct = evidence.question and len(evidence.text.split()) <= _SHORT_ANSWER_WORDS
    if evidence.role not in CLINICIANS and not is_clinical(text) and not direct:
        return "is small talk"
    if _has_excess_words(re.sub(r"^May |^Possible | \(possible\)$", "", text), whole):
        return "adds words"
    if faithfulness.has_flipped_polarity(text, evidence.text):
        return "flips a denial"
    if _is_misread_answer(text, evidence):
        return "misreads the answer"
    if _find_other_person(text, evidence):
        return "mistakes the person"
    if cues.condition.search(_find_lead_in(text, evidence)) and not cues.condition.search(text):
        return "drops a condition"
    return None
