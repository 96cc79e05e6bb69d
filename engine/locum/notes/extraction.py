"""Fact extraction from one exchange: the model words each fact, and code validates it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import is_negated
from locum.checks.support import check_support
from locum.checks.terminology import Term
from locum.notes.faithfulness import find_added_words, has_only_cues, is_clinical, lowercase_first
from locum.notes.prompts import load_cues, load_language, load_prompts
from locum.notes.segmentation import Exchange
from locum.notes.validation import find_rejection_reason, restore_qualifiers
from locum.records.turn import CLINICIANS
from locum_models.chat import Request, Task
from locum_models.encoders.entailment import Entailer

_LABELS = (
    "Exam|Examination|Findings?|Results?|Vitals|Assessment|Diagnosis|Plan|Recommendation|History"
)
_LINE = re.compile(rf"[\s*•-]*(?:(?P<label>{_LABELS}): *)?(?P<text>.*?)[\s.]*")
_MAX_RULE_WORDS = 12
_MAX_REMINDERS = 2
_MIN_ENTAILMENT = 0.5
_MIN_PARAPHRASE_ENTAILMENT = 0.9


@dataclass(frozen=True)
class CandidateFact:
    """A fact's `text`, the part of an exchange that supports it, and the model's `label` for it."""

    text: str
    evidence: Exchange
    source: Literal["model", "rule", "quote"]
    label: str = ""


def _parse_plain_denial(exchange: Exchange) -> str | None:
    """A bare no to "Any fever or chills?" needs no model."""
    cues = load_cues()
    if exchange.answer != "no" or not has_only_cues(exchange.text, cues.plain_no, cues.assent):
        return None
    question = exchange.question[-1].text
    if len(exchange.question) > 1 or not (start := cues.asks_about.search(question)):
        return None
    things = cues.padding.sub("", question[start.end() :])
    things = re.sub(r"\byour ", "", " ".join(things.split()).strip(" ,?."))
    things = re.sub(r" ?,( ?,)*", ",", things)
    if cues.vague.search(things) or len(things.split()) > _MAX_RULE_WORDS:
        return None
    return f"Denies {things}" if is_clinical(things) else None


def _find_visit_reason(exchange: Exchange) -> Iterator[CandidateFact]:
    """The reason in "She presents for her annual exam"."""
    for segment in exchange.passage:
        if match := load_cues().reason.search(segment.text):
            reason = re.split(r"[.,?]| so | and (?:I|you|s?he) ", segment.text[match.end() :])[0]
            reason = re.sub(r"\b(?:an?|some|my|your|his|her) ", "", reason).strip()
            if reason and len(reason.split()) <= _MAX_RULE_WORDS and is_clinical(reason):
                evidence = Exchange(exchange.role, (segment,))
                yield CandidateFact(reason, evidence, "rule", "complaint")


def _narrow_exchange(exchange: Exchange, text: str) -> Exchange:
    """The shortest run of the passage that holds as much of the text as the whole does."""
    words, passage = AnalyzedText(text).words, exchange.passage
    held = [set(filter(AnalyzedText(segment.text).has_word, words)) for segment in passage]
    everything = set().union(*held)
    question = AnalyzedText(exchange.question_text)
    leans = any(question.has_word(word) for word in words if word not in everything)
    length, start = min(
        (end - start, start)
        for start in range(len(passage))
        for end in range(start + 1, len(passage) + 1)
        if set().union(*held[start:end]) == everything
    )
    run = Exchange(exchange.role, passage[start : start + length])
    if exchange.question and (leans or start == 0 or not is_clinical(run.text)):
        return Exchange(exchange.role, passage[: start + length], exchange.question)
    return run


def _parse_supported(reply: str, exchange: Exchange, entailer: Entailer) -> list[CandidateFact]:
    candidates = []
    for match in filter(None, map(_LINE.fullmatch, reply.splitlines())):
        for text in re.split(r"(?<=[a-z]{3})\. (?=[A-Z]\S* \S+ )", match["text"]):
            text = re.sub(r"(?<=[a-z]{3})\. (.+)", lambda m: f", {lowercase_first(m[1])}", text)
            evidence, label = _narrow_exchange(exchange, text), (match["label"] or "").lower()
            if _is_supported(text := restore_qualifiers(text, evidence), evidence, entailer):
                candidates.append(CandidateFact(text, evidence, "model", label))
    return candidates


def _is_supported(text: str, evidence: Exchange, entailer: Entailer) -> bool:
    if find_rejection_reason(text, evidence):
        return False
    script = evidence.format_script()
    needed = _MIN_PARAPHRASE_ENTAILMENT if find_added_words(text, script) else _MIN_ENTAILMENT
    # The entailment model was trained on sentences, and a fact is seldom one.
    claims = [f"{text}.", *(f"The patient {verb}{lowercase_first(text)}." for verb in ("", "has "))]
    return any(check_support([(script, claim)], entailer, needed)[0].supported for claim in claims)


def _find_missed_terms(exchange: Exchange, facts: Sequence[CandidateFact]) -> list[Term]:
    """The drugs, symptoms, signs and tests of the passage that no fact has yet."""
    text, written = AnalyzedText(exchange.text), AnalyzedText(". ".join(f.text for f in facts))
    return [t for t in text.concepts if not any(map(written.has_word, text.get_words_in(t.span)))]


def _build_line_prefix(exchange: Exchange, term: Term, examining: bool) -> str | None:
    """How a fact about the term would begin. None if the term is only an order's reason."""
    name = exchange.text[slice(*term.span)]
    line = f"No {name}" if is_negated(exchange.text, term.span) else name[0].upper() + name[1:]
    evidence = _narrow_exchange(exchange, name)
    if exchange.role not in CLINICIANS:
        return None if term.kind == "care" else restore_qualifiers(line, evidence)
    if examining:
        return f"Exam: {line}"
    if not load_cues().ordering.search(evidence.text):
        return f"History: {line}"
    if load_language().finding_kinds["vital"].search(name):
        return None
    labels = {"drug": "Plan", "care": "Plan", "diagnosis": "Assessment"}
    return f"{labels[term.kind]}: {line}" if term.kind in labels else None


def _quote_missed_facts(exchange: Exchange, facts: list[CandidateFact]) -> Iterator[CandidateFact]:
    """A medicine or a reason to come back is never lost: the speaker's own words are kept."""
    for segment in exchange.passage:
        alone = Exchange(exchange.role, (segment,))
        drugs = [term for term in _find_missed_terms(alone, facts) if term.kind == "drug"]
        recalled = exchange.role in CLINICIANS and load_cues().recall.search(segment.text)
        is_cited = any(segment in fact.evidence.passage for fact in facts)
        if any(not is_negated(alone.text, d.span) for d in drugs) or (recalled and not is_cited):
            yield CandidateFact(f"“{segment.text.rstrip('.,?')}”", alone, "quote")


def extract_facts(exchange: Exchange, entailer: Entailer) -> Task[list[CandidateFact]]:
    """Return the facts of `exchange` that pass validation and the `entailer`."""
    if denial := _parse_plain_denial(exchange):
        return [CandidateFact(denial, exchange, "rule")]
    clinician, script = exchange.role in CLINICIANS, exchange.format_script()
    prompt = load_prompts().clinician if clinician else load_prompts().patient
    messages = prompt.build_messages(script)
    start = "Exam:" if clinician and load_cues().examining.search(exchange.text) else ""
    reply = yield Request(messages, 20 + len(script.split()), prefill=start)
    lines = start + reply.text if reply.complete else (start + reply.text).rpartition("\n")[0]
    facts = _parse_supported(lines, exchange, entailer)

    # The model often stops early. Starting a line for it costs only that line's tokens.
    reminders = 0
    for term in _find_missed_terms(exchange, facts):
        line = _build_line_prefix(exchange, term, bool(start))
        if line and reminders < _MAX_REMINDERS and term in _find_missed_terms(exchange, facts):
            reminders += 1
            written = "".join(f"{f.label.title()}: {f.text}.\n".removeprefix(": ") for f in facts)
            reply = yield Request(messages, 20, prefill=written + line, stop=("\n",))
            if reply.complete:
                facts += _parse_supported(line + reply.text, exchange, entailer)
    return [*_find_visit_reason(exchange), *facts, *_quote_missed_facts(exchange, facts)]
