"""Rule and entailment checks of generated text. Each returns a rejection reason, or None."""

import re
from collections import Counter
from itertools import chain
from typing import Literal

from locum.checks import terminology
from locum.checks.fact_matching import find_key_error
from locum.checks.laterality import find_sides
from locum.checks.negation import classify_answer, has_negation
from locum.checks.quantities import find_missing_quantities, find_quantities
from locum.checks.terminology import find_concepts, find_content_words, find_meanings
from locum.records.case import Case
from locum.records.turn import CLINICIANS
from locum.visits.planning.beats import Line
from locum_models.encoders.entailment import Entailer

RejectionReason = Literal[
    "not speech", "assistant talk", "loop", "wrong speaker", "fact missing", "wrong polarity",
    "wrong number", "outside the case", "said more",
]  # fmt: skip

_NOT_SPEECH = re.compile(r"[][(){}<>*#_`|\\]|\b(?:doctor|patient|nurse|written|spoken):", re.I)
_ASSISTANT = re.compile(
    r"\b(?:an AI|language model|virtual assistant|role-?play|this (?:conversation|dialogue)"
    r"|I (?:cannot|can't|am unable to) (?:provide|assist|help with|fulfill|give medical)"
    r"|medical advice|health ?care (?:professional|provider)|I'm not a doctor"
    r"|(?:consult|see|ask|call|talk to) (?:with )?(?:a|your) (?:doctor|physician))\b",
    re.I,
)
_DOCTORS_TALK = re.compile(
    r"\b(?:(?:I'll|I will|I'm going to|let me) (?:prescribe|examine|order|refer)"
    r"|I(?:'d| would)? recommend|your (?:symptoms|condition|pain)|have you (?:had|noticed))\b",
    re.I,
)
_PATIENTS_TALK = re.compile(
    r"\b(?:I've been (?:feeling|having|taking|experiencing)|my (?:symptoms|pain|doctor)"
    r"|thank you,? (?:doctor|dr)|the doctor|(?:diagnosed|prescribed|treated|examined) me)\b",
    re.I,
)
_ABOUT_ONESELF = re.compile(
    r"\b(?:my(?! advice)|I(?= (?:have|had|feel|felt|take|took|tried|get|got)\b)"
    r"|I(?= (?:first|started|remember)\b)"
    r"|I've(?= (?:had|been|tried|got an?)\b)|I'm(?= (?:having|feeling|taking|getting|\d+)\b))",
    re.I,
)
_SUBJECT_YOU = re.compile(r"\byou(?:'ve|'d|'re)\b|^You\b", re.I)
_YOU = re.compile(r"\b(?:you|your|yourself)\b", re.I)
_YOU_AS_PADDING = re.compile(
    r"\b(?:you (?:know|see|say|think|mean|tell|give|mention|ask)"
    r"|(?:thank|with|tell|mind) you|if you (?:like|will))\b",
    re.I,
)
_CONTRADICTS = 0.3
_CONDITION = re.compile(r"\b(?:if|unless|in case|should you|watch (?:out )?for)\b", re.I)
_OVER = re.compile(r"\b(?:in the past|used to|any ?more|no longer)\b", re.I)
_DOSE_UNITS = ("mg", "ml", "unit")
_MIN_CUE_ENTAILMENT = 0.5
_MIN_TEXT_ENTAILMENT = 0.15
"""A line need not entail its paraphrase strongly: "I guess" alone lowers the score."""


def check_form(text: str, cue: str = "") -> RejectionReason | None:
    """Reject `text` unless it is plain speech without loops. Phrases of `cue` are allowed."""
    words = re.findall(r"[\w']+", text.lower())
    if not words or _NOT_SPEECH.search(text):
        return "not speech"
    if _ASSISTANT.search(text) and not _ASSISTANT.search(cue):
        return "assistant talk"
    runs = Counter(zip(words, words[1:], words[2:], strict=False))
    stutter = re.search(r"\b(\w+)(?:\W+\1\b){3}", text, re.I)
    repeats = sum(count - 1 for count in runs.values())
    return "loop" if stutter or repeats > len(words) // 20 else None


def check_role(text: str, role: str) -> RejectionReason | None:
    """Reject `text` if it has phrases that belong to the opposite of `role`."""
    foreign = _PATIENTS_TALK if role in CLINICIANS else _DOCTORS_TALK
    return "wrong speaker" if foreign.search(text) else None


class CaseBounds:
    """The drugs, doses and diagnoses that a visit may name."""

    def __init__(self, case: Case) -> None:
        facts = (f"{f.ask} {f.say} {f.text}. {f.mistaken_dose or ''}" for f in case.facts)
        asides = (f"{aside.patient} {aside.doctor}" for aside in case.asides)
        self._text = ". ".join((case.name, case.complaint, *facts, *asides))
        self._drugs = terminology.find_drugs(self._text)
        self._diagnoses = terminology.find_diagnoses(self._text)

    def find_outside_terms(self, text: str) -> list[str]:
        """Return the drugs, doses and diagnoses in `text` that are not in the case."""
        amounts = find_missing_quantities(text, self._text) if find_quantities(text) else []
        doses = [str(amount) for amount in amounts if amount.base_amount[1] in _DOSE_UNITS]
        drugs = sorted(terminology.find_drugs(text) - self._drugs)
        return [*drugs, *doses, *sorted(terminology.find_diagnoses(text) - self._diagnoses)]


def check_paraphrase(
    text: str, line: Line, role: str, entailer: Entailer
) -> RejectionReason | None:
    """Reject `text` unless it states `line` and nothing else. The cheap checks come first."""
    cue = line.cue
    if text == cue:
        return None
    if reason := check_form(text, cue) or find_key_error(text, cue, line.keys):
        return reason
    invites = role == "doctor" and cue.startswith(("Tell me", "Remind me", "Walk me"))
    if (("?" in cue) != ("?" in text) and not invites) or _changes_person(text, cue, role):
        return "wrong speaker"
    answer, cue_answer = classify_answer(text), classify_answer(cue)
    expected = "no" if has_negation(cue) else cue_answer or "yes"
    if {answer, expected} == {"yes", "no"} and answer != cue_answer:
        return "wrong polarity"
    if line.keys and "?" not in cue and _changes_footing(text, cue):
        return "wrong polarity"
    if find_missing_quantities(text, cue) or find_missing_quantities(cue, text):
        return "wrong number"
    own = _get_line_meanings(line)
    if _has_outside_terms(text, line) or find_sides(text) != find_sides(cue):
        return "outside the case"
    words = find_content_words(text)
    # A line with many keys, such as a prescription, allows no new content word.
    if sum(not word.meanings & own for word in words) > (0 if len(line.keys) > 2 else 2):
        return "said more"
    times = Counter(word.stem for word in find_content_words(cue))
    if any(n > max(times[stem], 1) for stem, n in Counter(word.stem for word in words).items()):
        return "loop"
    kept, added = entailer.classify_pairs([(text, cue), (cue, text)])
    if kept.entailed < _MIN_CUE_ENTAILMENT:
        return "fact missing"
    return "said more" if added.entailed < _MIN_TEXT_ENTAILMENT else None


def check_remark(
    text: str, line: Line, role: str, entailer: Entailer, harmless: frozenset[str]
) -> RejectionReason | None:
    """A remark may have the line's own meanings and the `harmless` ones, and no others."""
    if reason := check_form(text) or check_role(text, role):
        return reason
    if "?" in text or (role == "patient" and _changes_person(text, "", role)):
        return "wrong speaker"
    if find_quantities(text, implied=True):
        return "wrong number"
    if _has_outside_terms(text, line) or find_sides(text) - find_sides(line.cue):
        return "outside the case"
    allowed = harmless | _get_line_meanings(line)
    if any(not word.meanings & allowed for word in find_content_words(text)):
        return "said more"
    (inference,) = entailer.classify_pairs([(line.cue, text)])
    return "wrong polarity" if inference.contradicted > _CONTRADICTS else None


def _get_line_meanings(line: Line) -> frozenset[str]:
    return find_meanings(". ".join(chain([line.cue], *line.keys)))


def _has_outside_terms(text: str, line: Line) -> bool:
    return not {f"{t.kind}:{t.name}" for t in find_concepts(text)} <= _get_line_meanings(line)


def _changes_footing(text: str, cue: str) -> bool:
    """A warning has become a finding, or something present has become past."""
    lost_condition = _CONDITION.search(cue) and not _CONDITION.search(text)
    return bool(lost_condition or (_OVER.search(text) and not _OVER.search(cue)))


def _changes_person(text: str, cue: str, role: str) -> bool:
    """A small model will turn "I take" into "you take", and "your pulse" into "my pulse"."""
    if role in CLINICIANS:
        theirs = {match.lower() for match in _ABOUT_ONESELF.findall(cue)}
        own = {match.lower() for match in _ABOUT_ONESELF.findall(text)}
        lost_you = _SUBJECT_YOU.search(cue) and not _YOU.search(text) and "?" not in cue
        return bool(own - theirs or (lost_you and " I" in f" {text}") or check_role(text, role))
    return bool(_YOU.search(_YOU_AS_PADDING.sub("", text)) and not _YOU.search(cue))
