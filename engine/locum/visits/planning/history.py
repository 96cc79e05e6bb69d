"""Planning the history: each problem, then the background, with persona-driven repairs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from locum.checks.negation import classify_answer
from locum.checks.tokenization import find_any_phrase
from locum.records.case import FactKind, PlantedFact
from locum.records.persona import get_fluency
from locum.visits.planning.beats import REQUIRED, AgendaItem, Beat, Exchange, Line, PlanContext

_REMARK_RATES = {"complaint": 1.4, "story": 0.7, "symptom": 1.0, "social": 0.8}
_MISSED_QUESTION_RATES = {"native": 0.0, "fluent": 0.005, "intermediate": 0.05, "basic": 0.14}
_SECOND_PERSON = {
    "i am": "you are", "i was": "you were", "i wasn't": "you weren't", "i'm": "you're",
    "i've": "you've", "i'd": "you'd", "i'll": "you'll", "i": "you", "me": "you", "my": "your",
    "mine": "yours", "myself": "yourself", "we": "you", "our": "your", "us": "you",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SECOND_PERSON)})\b(?!')", re.IGNORECASE)


def plan_presenting_problem(context: PlanContext, problem: int) -> Iterator[AgendaItem]:
    """Yield the items for the complaint, story and symptoms of the problem numbered `problem`."""
    opening = context.sample_beat("further-problem" if problem else "opening", "doctor", "history")
    for _, index in context.rank_facts("complaint", problem):
        yield AgendaItem(REQUIRED, [opening, *_plan_fact(context, index, volunteered=True)])
    story = context.rank_facts("story", problem)
    volunteer_rate = 0.95 - 0.6 * context.patient.hurriedness
    for position, (rank, index) in enumerate(story):
        beats = _plan_fact(context, index, context.flip_coin(volunteer_rate * 0.92**position))
        if position == 0 and beats[0].speaker == "patient" and context.flip_coin(0.5):
            beats.insert(0, context.sample_beat("tell-more", "doctor", "history"))
        yield AgendaItem(rank, beats)
    transition = _sample_transition(context, "symptom", 0.6)
    for rank, index in context.rank_facts("symptom", problem):
        fact, previous = context.case.facts[index], context.case.facts[index - 1]
        volunteered = fact.topic == previous.topic and context.flip_coin(volunteer_rate)
        yield AgendaItem(rank, _plan_fact(context, index, volunteered), transition)
    yield from _plan_recap(context, story)


def plan_background(context: PlanContext, *kinds: FactKind) -> Iterator[AgendaItem]:
    """Yield the items for the facts of `kinds`. Allergies are required before a prescription."""
    transition = _sample_transition(context, kinds[0], 0.75)
    prescribing = bool(context.rank_facts("prescription"))
    for rank, index, volunteered in _sort_background(context, kinds):
        rank = REQUIRED if prescribing and context.case.facts[index].kind == "allergy" else rank
        yield AgendaItem(rank, _plan_fact(context, index, volunteered), transition)


def _sample_transition(context: PlanContext, kind: FactKind, rate: float) -> Exchange | None:
    announced = context.flip_coin(rate)
    return [context.sample_beat(f"to-{kind}", "doctor", "history")] if announced else None


def _plan_fact(context: PlanContext, index: int, volunteered: bool) -> Exchange:
    fact = context.case.facts[index]
    beats = _plan_answer(context, index)
    if fact.ask and (classify_answer(fact.say) or not volunteered):
        beats = _plan_question(context, context.ask_about(fact, "doctor", "history")) + beats
    remark_rate = 0 if fact.negated else _REMARK_RATES.get(fact.kind, 0)
    is_social = fact.kind == "social"
    is_adverse = not is_social and not (context.case.administrative and fact.problem == 0)
    remark_rate *= is_adverse or is_social
    if beats[-1].speaker == "patient" and context.has_time("patient", remark_rate):
        remark = Line(fact.say, remark="chatting" if is_social else "complaining")
        beats[-1] = replace(beats[-1], lines=(*beats[-1].lines, remark))
    if is_adverse and not volunteered and context.has_time("doctor", 0.8 * remark_rate):
        beats.append(Beat("doctor", "history", (Line(fact.say, remark="sympathy"),)))
    return beats


def _plan_question(context: PlanContext, question: Beat) -> Exchange:
    """A hurried doctor may interrupt with `question`, and a patient may not understand it."""
    beats = [question]
    if context.flip_coin(0.2 * context.doctor.hurriedness**3):
        digression = context.sample_beat("digression", "patient", "history", move="cut-off")
        beats = [digression, context.prepend_move("cutting-in", question, entry="interruption")]
    if context.flip_coin(_MISSED_QUESTION_RATES[get_fluency(context.patient)]):
        beats += context.request_repeat(question, "not-understood")
    return beats


def _plan_answer(context: PlanContext, index: int) -> Exchange:
    """A forgetful patient may hesitate over the fact at `index`, or first give a wrong dose."""
    fact, answer = context.case.facts[index], context.state_fact(index, "patient", "history")
    forgetfulness = context.patient.forgetfulness
    if fact.mistaken_dose and context.flip_coin(1.3 * forgetfulness - 0.2):
        return _plan_wrong_dose(context, answer, fact)
    if fact.kind in ("story", "medicine") and context.flip_coin(0.6 * forgetfulness**2):
        return [context.prepend_move("trying-to-recall", answer)]
    if "relative" in context.people and fact.kind == "story" and context.flip_coin(0.3):
        return [answer, context.sample_beat("relative-agrees", "relative", "history")]
    return [answer]


def _plan_wrong_dose(context: PlanContext, answer: Beat, fact: PlantedFact) -> Exchange:
    right, wrong = fact.dose, fact.mistaken_dose
    if not right or not wrong or right not in fact.say:
        return [answer]
    keys = tuple((wrong,) if right in group else group for group in fact.keys)
    lines = (Line(fact.say.replace(right, wrong), keys),)
    if "relative" in context.people:
        doubt = Beat("relative", "history", (context.sample_line("relative-corrects", dose=right),))
    elif context.flip_coin(0.5):
        doubt = context.sample_beat("dose-doubted", "doctor", "history")
    else:
        doubt = context.sample_reply("acknowledgement", "doctor", "history")
    correction = context.prepend_move("dose-corrected", answer, move="correction")
    return [replace(answer, lines=lines, move="wrong-dose"), doubt, correction]


def _plan_recap(context: PlanContext, story: list[tuple[float, int]]) -> Iterator[AgendaItem]:
    """The items rank after the facts that they repeat, so those facts are never missing."""
    facts = context.case.facts
    stated = [(rank, facts[i]) for rank, i in story if not classify_answer(facts[i].say)][:3]
    if len(stated) < 2:
        return
    rank, first = stated[0]
    if first.ask and context.flip_coin(context.doctor.forgetfulness - 0.1):
        question = context.ask_about(first, "doctor", "history")
        repeat = context.prepend_move("forgot-answer", question, move="repeat")
        answer = Beat("patient", "history", (Line(first.say, first.keys),), move="repeat")
        yield AgendaItem(rank + 3, [repeat, answer])
    lines = [Line(_convert_to_second_person(fact.say), fact.keys) for _, fact in stated]
    recap = Beat("doctor", "history", (context.sample_line("recap"), *lines), move="recap")
    reply = context.sample_reply("agreement", "patient", "history")
    yield AgendaItem(stated[-1][0] + 2 + 4 * context.hurriedness, [recap, reply])


def _sort_background(
    context: PlanContext, kinds: tuple[FactKind, ...]
) -> Iterator[tuple[float, int, bool]]:
    """Yield (rank, index, volunteered). Patients list conditions unasked, each with its drugs."""
    remaining = [pair for kind in kinds for pair in context.rank_facts(kind)]
    facts, listing = context.case.facts, False
    while remaining:
        rank, index = remaining.pop(0)
        fact = facts[index]
        is_condition = fact.kind == "condition" and not fact.negated
        yield rank, index, listing and is_condition
        listing = is_condition
        medicines = [pair for pair in remaining if facts[pair[1]].kind == "medicine"]
        for pair in medicines if is_condition else ():
            if any(find_any_phrase(facts[pair[1]].ask, group) for group in fact.keys):
                remaining.remove(pair)
                yield *pair, context.flip_coin(0.7)


def _convert_to_second_person(text: str) -> str:
    converted = _FIRST_PERSON.sub(lambda match: _SECOND_PERSON[match[0].lower()], text)
    return converted[0].upper() + converted[1:]
