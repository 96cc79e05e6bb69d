"""A candidate fact's kind and subject. Cues in the dialogue outrank the model's label."""

import re
from collections.abc import Iterator, Mapping

from locum.checks.mismatches import AnalyzedText
from locum.checks.terminology import find_diagnoses, find_drugs, find_symptoms, find_terms
from locum.notes.extraction import CandidateFact
from locum.notes.faithfulness import apply_note_wording, is_clinical, is_denial, is_term_only
from locum.notes.prompts import load_cues, load_language
from locum.notes.segmentation import build_quotes
from locum.records.case import SECTION_BY_KIND, FactKind
from locum.records.note import Fact, Subject
from locum.records.turn import CLINICIANS
from locum.records.visit import Visit


def _find_cued_kind(text: str, kinds: Mapping[FactKind, re.Pattern[str]]) -> FactKind | None:
    return next((kind for kind, cue in kinds.items() if cue.search(text)), None)


def _classify_subject(text: str) -> Subject:
    """Somebody else only if the fact starts with them: "Lives with wife" is the patient's."""
    cues, start = load_cues(), " ".join(text.split()[:4])
    start = re.split(r"\b(?:with|as|by|for|to)\b", start)[0]
    if cues.other_person.search(start):
        return "other"
    if cues.relative.search(start) or re.search(r"\bin (the )?family\b", text):
        return "relative"
    return "patient"


def _classify_clinician_fact(candidate: CandidateFact) -> FactKind | None:
    cues, text, passage = load_cues(), candidate.text, candidate.evidence.text
    ordered, diagnosed = cues.ordering.search(passage), find_diagnoses(text)
    plan: FactKind | None = "prescription" if find_drugs(text) else "advice"
    acts = cues.ordering.search(text) or cues.condition.search(text) or " for " in text
    treats = acts or find_terms(text, "drug", "care")
    recounts = find_terms(text, "symptom", "sign") and not treats
    concludes = cues.concluding.search(passage)
    plan = plan if cues.recall.search(text) or (is_clinical(text) and not recounts) else None
    if cues.ordering.match(text.removeprefix("May ")) or (ordered and candidate.label == "plan"):
        return plan
    if candidate.label in ("assessment", "diagnosis"):
        return "assessment" if diagnosed or (concludes and is_clinical(text)) else None
    if cues.examining.search(passage) and not (diagnosed and concludes):
        return _find_cued_kind(text, load_language().finding_kinds) or "finding"
    if cues.recital.search(passage):
        return _classify_history_fact(candidate)
    if diagnosed and (ordered or concludes):
        return "assessment"
    if candidate.label == "exam" and len(passage.split()) > 4:
        return _find_cued_kind(text, load_language().finding_kinds) or "finding"
    # The rest of what a clinician says is explanation, or a question without its mark.
    return plan if ordered or candidate.label == "plan" or candidate.source == "quote" else None


def _classify_history_fact(candidate: CandidateFact) -> FactKind:
    cues, text, question = load_cues(), candidate.text, candidate.evidence.question_text
    symptoms = find_symptoms(text)
    if cues.examining.search(question):
        return "finding"
    if _classify_subject(text) == "relative":
        return "family"
    if kind := _find_cued_kind(text, kinds := load_language().history_kinds):
        return kind
    on_medicines = find_drugs(question) or kinds["medicine"].search(question)
    if find_drugs(text) or (on_medicines and not symptoms):
        return "medicine"
    if cues.occupation.search(question) and not symptoms:
        return "social"
    if len(find_diagnoses(text)) > len(symptoms) or is_term_only(text, "diagnosis"):
        return "condition"
    if candidate.source == "rule" or (symptoms and text.startswith(("Denies ", "No "))):
        return "symptom"
    was_asked = is_term_only(text, "symptom") and symptoms & find_symptoms(question)
    return "symptom" if was_asked else "story"


def _split_denials(text: str) -> list[str]:
    """A row for each of "Denies fever or chills", so that one can be corrected alone."""
    match = re.fullmatch(r"(?:Denies|No) (?:symptoms of |any )?(.*)", text)
    items = re.split(r",? or |, ", match[1]) if match else []
    are_symptoms = match and all(is_term_only(item, "symptom") for item in items)
    return [f"Denies {item}" for item in items] if are_symptoms else [text]


def classify_candidate(candidate: CandidateFact, visit: Visit) -> Iterator[Fact]:
    """Yield the table rows of `candidate`, quoting the turn of `visit` that has most of it."""
    words, evidence = AnalyzedText(candidate.text).words, candidate.evidence
    quotes = build_quotes(visit, evidence.passage)
    main = max(quotes, key=lambda quote: sum(map(AnalyzedText(quote.quote).has_word, words)))
    context = [*build_quotes(visit, evidence.question), *(q for q in quotes if q != main)]
    text = candidate.text if candidate.source == "quote" else apply_note_wording(candidate.text)
    classify = _classify_clinician_fact if evidence.role in CLINICIANS else _classify_history_fact
    kind = classify(candidate)
    early = 2 * main.turn < len(visit.turns) or visit.turns[main.turn].step == "history"
    if kind == "assessment" and early and not load_cues().concluding.search(main.quote):
        kind = _classify_history_fact(candidate)
    if candidate.label == "complaint":
        kind = "complaint"
    if kind is None or (kind == "finding" and is_term_only(text.removesuffix(" result"), "care")):
        return
    for item in _split_denials(text) if kind == "symptom" else [text]:
        yield Fact(
            text=item,
            section=SECTION_BY_KIND[kind],
            negated=is_denial(item),
            turn=main.turn,
            quote=main.quote,
            kind=kind,
            about=_classify_subject(item),
            source=candidate.source,
            context=tuple(context),
        )
