"""The fact table: planted and extracted facts, with corrections applied and duplicates removed.

"Sorry, I meant twenty" is no fact on its own, so code puts the new value into the earlier fact.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import is_negated
from locum.checks.quantities import find_quantities
from locum.checks.terminology import find_concepts, find_drugs, find_terms
from locum.checks.tokenization import find_any_phrase
from locum.notes import faithfulness
from locum.notes.classification import classify_candidate
from locum.notes.extraction import CandidateFact
from locum.notes.faithfulness import apply_note_wording, has_flipped_polarity
from locum.notes.prompts import load_cues
from locum.notes.segmentation import Exchange, Segment, build_quotes, segment_turn
from locum.records.case import PlantedFact
from locum.records.note import Fact, Quote
from locum.records.turn import CLINICIANS
from locum.records.visit import Visit
from locum.text.sentences import Span

_MAX_CORRECTION_TURNS = 4
"""How far back a correction reaches without naming what it corrects."""
_NUMBER_PAIR = re.compile(r"\d+/\d+")
_MAX_CONTEXT_TURNS = 3
_LEAD = re.compile(r"^(?:Has been (?:having|experiencing)|Has had|Has|Reports) (?!been)(?:an? )?")
_REPORTED = ("complaint", "history", "review")


def _find_concept_names(text: str) -> set[str]:
    return {term.name for term in find_concepts(text)}


def _is_clinician_turn(visit: Visit, turn: int) -> bool:
    return visit.get_speaker(visit.turns[turn].speaker).role in CLINICIANS


def _find_corrections(visit: Visit) -> Iterator[Segment]:
    """Each sentence that has a cue, or follows a cue that stands alone."""
    cue = load_cues().correction
    for index, turn in enumerate(visit.turns):
        cued = False
        for segment in segment_turn(index, turn.text, clinician=False):
            if (cued or cue.search(segment.text)) and not segment.is_question:
                yield segment
            cued = bool(cue.search(segment.text)) and segment.word_count <= 5


def _find_replacements(old: AnalyzedText, new: AnalyzedText) -> Iterator[tuple[Span, Span]]:
    """The spans of a value in the fact and of another value of its kind in the correction."""
    # The two numbers of a pressure are one value: 120/80 becomes 120/90, and never 90/80.
    was, now = _NUMBER_PAIR.search(old.text), _NUMBER_PAIR.search(new.text)
    if was and now and now[0] not in _NUMBER_PAIR.findall(old.text):
        yield was.span(), now.span()
    for given in find_quantities(new.text):
        if was and now and now.start() <= given.span[0] < now.end():
            continue
        unit = given.base_amount[1]
        held = [q for q in find_quantities(old.text) if not given.unit or q.base_amount[1] == unit]
        if held and not given.is_in(held):
            first = next((q for q in held if q.unit == "mg"), held[0])
            number = old.get_words_in(first.span)[0].span
            yield (first.span if given.unit else number), given.span
    for side in new.sides:
        yield from ((item.span, side.span) for item in old.sides if item.side != side.side)
    drugs = [[term for term in text.concepts if term.kind == "drug"] for text in (old, new)]
    if len(drugs[0]) == 1 and not load_cues().addition.search(new.text):
        yield from ((drugs[0][0].span, t.span) for t in drugs[1] if t.name != drugs[0][0].name)


def _correct_fact(fact: Fact, segment: Segment) -> str | None:
    """The fact's text with the correction's value, if the correction is about nothing else."""
    old, new = AnalyzedText(fact.text), AnalyzedText(segment.text)
    named = _find_concept_names(old.text) & _find_concept_names(new.text)
    if not named and segment.turn - fact.turn > _MAX_CORRECTION_TURNS:
        return None
    for before, after in _find_replacements(old, new):
        rest = load_cues().correction.sub("", f"{new[0, after[0]]} {new.text[after[1] :]}")
        known = " ".join([fact.text, fact.quote, *(item.quote for item in fact.context)])
        others = faithfulness.find_added_words(rest, known)
        apart = any(len(word.meanings) > 1 for word in others) and not named
        if len(others) <= 1 + bool(named) and not apart and not is_negated(new.text, after):
            return apply_note_wording(old[0, before[0]] + new[after] + old.text[before[1] :])
    return None


def _is_correctable(visit: Visit, segment: Segment, fact: Fact) -> bool:
    """An order changes the plan, never the history, and a patient changes only the history."""
    if (fact.turn, visit.turns[fact.turn].text.find(fact.quote)) >= (segment.turn, segment.span[0]):
        return False
    if not _is_clinician_turn(visit, segment.turn):
        return fact.section in _REPORTED
    return fact.section == "plan" or not load_cues().ordering.search(segment.text)


def _apply_corrections(facts: Sequence[Fact], visit: Visit) -> list[Fact]:
    """The facts that finally stand. `facts` is in the order of the dialogue."""
    standing = list(facts)
    for segment in _find_corrections(visit):
        earlier = [fact for fact in standing if _is_correctable(visit, segment, fact)]
        for fact in reversed(earlier):
            if fact.source != "quote" and (text := _correct_fact(fact, segment)):
                (quote,) = build_quotes(visit, [segment])
                context = (*fact.context, Quote(turn=fact.turn, quote=fact.quote))
                standing[standing.index(fact)] = fact.replace(
                    text=text, turn=quote.turn, quote=quote.quote, context=context, source="rule"
                )
                break
            names = _find_concept_names(fact.text)
            is_named = len(names) == 1 and names <= _find_concept_names(segment.text)
            if (
                is_named
                and fact.about == "patient"
                and has_flipped_polarity(fact.text, segment.text)
            ):
                standing.remove(fact)
    return standing


def _segment_visit_turn(visit: Visit, turn: int) -> list[Segment]:
    return segment_turn(turn, visit.turns[turn].text, _is_clinician_turn(visit, turn))


def _find_stating_segments(visit: Visit, turn: int, planted: PlantedFact) -> list[Segment]:
    """For each key, and each word of the fact, the first sentence of the turn that has it."""
    segments = _segment_visit_turn(visit, turn)
    texts = [visit.turns[turn].text[slice(*segment.span)] for segment in segments]
    held = [[bool(find_any_phrase(text, group)) for text in texts] for group in planted.keys]
    analyses = [AnalyzedText(text) for text in texts]
    held += [[a.has_word(word) for a in analyses] for word in AnalyzedText(planted.text).words]
    return [segments[row.index(True)] for row in held if any(row)]


def _build_planted_row(visit: Visit, planted: PlantedFact, turn: int) -> Fact | None:
    segments = _find_stating_segments(visit, turn, planted) or _segment_visit_turn(visit, turn)[:1]
    if not segments:
        return None
    (main_quote,) = build_quotes(visit, segments)
    context = []
    if not all(map(AnalyzedText(main_quote.quote).has_word, AnalyzedText(planted.text).words)):
        before = range(turn - 1, max(turn - 1 - _MAX_CONTEXT_TURNS, -1), -1)
        if others := [index for index in before if visit.turns[index].entry != "backchannel"]:
            context = build_quotes(visit, _find_stating_segments(visit, others[0], planted))
    if visit.turns[turn].source == "user":
        text = " ".join(quote.quote for quote in (*context, main_quote))
        has_keys = all(find_any_phrase(text, group) for group in planted.keys)
        if not has_keys or has_flipped_polarity(planted.text, text):
            return None
    return Fact(
        text=planted.text,
        section=planted.section,
        negated=planted.negated,
        turn=turn,
        quote=main_quote.quote,
        kind=planted.kind,
        about="relative" if planted.kind == "family" else "patient",
        source="planted",
        context=tuple(context),
    )


def build_planted_rows(visit: Visit) -> list[Fact]:
    """Return a row for each planted fact that `visit` states and no edit has removed."""
    rows = (
        _build_planted_row(visit, planted, planted.turn)
        for planted in (visit.case.facts if visit.case else ())
        if planted.turn is not None and planted.turn < len(visit.turns)
    )
    return [row for row in rows if row]


def remove_planted_segments(
    exchanges: Iterable[Exchange], visit: Visit, rows: Sequence[Fact]
) -> Iterator[Exchange]:
    """Yield `exchanges` without greetings, recaps and the sentences that `rows` already quote."""

    def is_new(segment: Segment) -> bool:
        turn = visit.turns[segment.turn]
        words = turn.text[slice(*segment.span)]
        quoted = any(row.turn == segment.turn and words in row.quote for row in rows)
        # In the history a clinician only recaps, and after it a patient only asks and reacts.
        idle = ("history",) if _is_clinician_turn(visit, segment.turn) else ("assessment", "plan")
        scripted = turn.source != "user" and turn.step in ("greeting", "goodbye", *idle)
        return not quoted and not scripted

    for exchange in exchanges:
        rest = tuple(filter(is_new, exchange.passage))
        if rest == exchange.passage:
            yield exchange
        elif rest := tuple(segment for segment in rest if faithfulness.is_clinical(segment.text)):
            yield Exchange(exchange.role, rest)


def _is_overridden(fact: Fact, rows: Sequence[Fact]) -> bool:
    """Whether a planted fact has the last word, as over a dose that was first given wrongly."""
    drugs, names = find_drugs(fact.text), _find_concept_names(fact.text)
    return any(
        drugs & find_drugs(row.text)
        or (fact.negated != row.negated and names & _find_concept_names(row.text))
        for row in rows
    )


def _is_fixed(fact: Fact) -> bool:
    return fact.source == "planted" or fact.kind == "complaint"


def _remove_duplicates(facts: Sequence[Fact]) -> list[Fact]:
    """Drop each extracted fact that a fuller one of the same sense contains."""
    kept: dict[object, list[AnalyzedText]] = defaultdict(list)
    stays = set()
    analyses = {fact.text: AnalyzedText(fact.text) for fact in facts}
    for fact in sorted(facts, key=lambda f: (not _is_fixed(f), -len(analyses[f.text].words))):
        analyzed = analyses[fact.text]
        sense = fact.section in _REPORTED or fact.section, fact.negated, fact.about
        is_contained = any(all(map(other.has_word, analyzed.words)) for other in kept[sense])
        if _is_fixed(fact) or not is_contained:
            kept[sense] += [analyzed] if fact.source != "quote" else []
            stays.add(fact)
    return [fact for fact in dict.fromkeys(facts) if fact in stays]


def _is_positive_symptom(fact: Fact) -> bool:
    named = find_terms(fact.text, "symptom", "sign")
    return bool(named) and fact.kind in ("story", "symptom") and not fact.negated


def _mark_chief_complaint(facts: Sequence[Fact], planted: Sequence[Fact]) -> Iterator[Fact]:
    """The chief complaint is the first stated reason for the visit, or else the first symptom."""
    stated = (fact for fact in (*planted, *facts) if fact.kind == "complaint")
    symptoms = (fact for fact in facts if fact.about == "patient" and _is_positive_symptom(fact))
    chief = next(chain(stated, symptoms), None)
    for fact in facts:
        if fact is chief:
            text = apply_note_wording(_LEAD.sub("", fact.text))
            fact = fact.replace(text=text, section="complaint", kind="complaint")
        elif fact.kind == "complaint":
            fact = fact.replace(section="history", kind="story")
        yield fact


def build_fact_table(
    visit: Visit, planted: Sequence[Fact], candidates: Iterable[CandidateFact]
) -> tuple[Fact, ...]:
    """Merge the `planted` rows and extracted `candidates` of `visit`, in dialogue order."""
    extracted = [fact for candidate in candidates for fact in classify_candidate(candidate, visit)]
    extracted = _apply_corrections(sorted(extracted, key=lambda fact: fact.turn), visit)
    extracted = [fact for fact in extracted if not _is_overridden(fact, planted)]
    facts = [*planted, *_mark_chief_complaint(extracted, planted)]
    return tuple(_remove_duplicates(sorted(facts, key=lambda fact: fact.turn)))
