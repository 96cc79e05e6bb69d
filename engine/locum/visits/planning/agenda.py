"""The agenda: every exchange that a visit could contain, in order, each with its rank."""

from collections.abc import Iterator
from dataclasses import replace

from locum.records.case import PlantedFact
from locum.records.turn import Step
from locum.visits.generation.disfluency import prepend_lead
from locum.visits.planning.beats import REQUIRED, AgendaItem, Beat, Exchange, Line, PlanContext
from locum.visits.planning.history import plan_background, plan_presenting_problem


def build_agenda(context: PlanContext) -> Iterator[AgendaItem]:
    """Yield the items of a whole visit, from the greeting to the goodbye."""
    yield from _plan_greeting(context)
    for problem in context.problems:
        yield from plan_presenting_problem(context, problem)
        yield from _plan_small_talk(context, "history", 12)
    medical = [*plan_background(context, "condition", "medicine", "allergy")]
    social = [*plan_background(context, "social", "family")]
    yield from medical + social if context.flip_coin(0.8) else social + medical
    yield from _plan_examination(context)
    for problem in context.problems:
        yield from _plan_assessment(context, problem)
        yield from _plan_treatment(context, problem)
        yield from _plan_small_talk(context, "plan", 11)
    yield from _plan_closing(context)


def _plan_greeting(context: PlanContext) -> Iterator[AgendaItem]:
    remote = context.case.remote
    name = "remote-greeting" if remote else "greeting"
    beats = context.sample_brief_exchange(name, "greeting", "hello-back")
    if not remote:
        beats[0] = replace(beats[0], sounds=("knock", "door-open", "door-close"))
    if "relative" in context.people and not remote:
        beats += context.sample_exchange("relative-greeting", "greeting", ("doctor", "relative"))
    elif "relative" in context.people:
        beats.append(context.sample_beat("relative-on-the-line", "relative", "greeting"))
    yield AgendaItem(REQUIRED, beats)
    yield from _plan_small_talk(context, "greeting", 2.5 + 4 * context.rng.random())


def _plan_small_talk(context: PlanContext, step: Step, rank: float) -> Iterator[AgendaItem]:
    if not context.case.urgent and context.flip_coin(1.3 - 1.3 * context.hurriedness):
        name = "small-talk" if context.case.remote or context.flip_coin(0.6) else "office-talk"
        beats = [replace(beat, move="small-talk") for beat in context.sample_exchange(name, step)]
        if step != "greeting":
            first = Line(prepend_lead(context.sample_line("digressing").cue, beats[0].cue))
            beats[0] = replace(beats[0], lines=(first,))
        yield AgendaItem(rank, beats)


def _plan_examination(context: PlanContext) -> Iterator[AgendaItem]:
    step: Step = "examination"
    exam_start = None
    if not context.case.remote:
        exam_start = context.sample_brief_exchange("to-examination", step, "assent")
        exam_start[-1] = replace(exam_start[-1], sounds=("tap",))
    vitals_start = exam_start
    if has_nurse := "nurse" in context.people:
        vitals_start = context.sample_exchange("nurse-called", step, ("doctor", "nurse"))
    for rank, index in context.rank_facts("vital") + context.rank_facts("finding"):
        fact = context.case.facts[index]
        speaker = "nurse" if fact.kind == "vital" and has_nurse else "doctor"
        sounds = (fact.sound,) if fact.sound else ()
        beats = [context.state_fact(index, speaker, step, entry="after-silence", sounds=sounds)]
        if fact.ask:
            beats.insert(0, context.ask_about(fact, speaker, step))
            if beats[0].is_question or context.flip_coin(0.65):
                beats.insert(1, context.sample_reply("assent", "patient", step))
        transition = vitals_start if fact.kind == "vital" else exam_start
        yield AgendaItem(REQUIRED if speaker == "nurse" else rank, beats, transition)


def _plan_assessment(context: PlanContext, problem: int) -> Iterator[AgendaItem]:
    step: Step = "assessment"
    if problem:
        complaint = context.case.facts[context.rank_facts("complaint", problem)[0][1]].text
        line = context.sample_line("back-to-problem", problem=complaint[0].lower() + complaint[1:])
        yield AgendaItem(REQUIRED, [Beat("doctor", step, (line,))])
    else:
        sounds = () if context.case.remote else ("chair",)
        yield AgendaItem(2, [context.sample_beat("to-assessment", "doctor", step, sounds=sounds)])
    for rank, index in context.rank_facts("assessment", problem):
        yield AgendaItem(rank, _plan_statement(context, index, step))
    yield from _plan_asides(context, problem, "explanation", "", step)
    yield from _plan_asides(context, problem, "worry", "any-worries", step)


def _plan_treatment(context: PlanContext, problem: int) -> Iterator[AgendaItem]:
    case = context.case
    if context.flip_coin(0.7):
        yield AgendaItem(2, [context.sample_reply("what-now", "patient", "plan")])
    for rank, index in (prescriptions := context.rank_facts("prescription", problem)):
        beat = context.state_fact(index, "doctor", "plan", sounds=("typing",))
        yield AgendaItem(rank, [beat])
        if check := _plan_prescription_check(context, beat, case.facts[index]):
            yield AgendaItem(2, check)
    for rank, index in (advice := context.rank_facts("advice", problem)):
        yield AgendaItem(REQUIRED if case.urgent else rank, _plan_statement(context, index, "plan"))
    yield from _plan_asides(context, problem, "question", "any-questions", "plan")
    facts = [case.facts[index] for _, index in (prescriptions + advice)[:4]]
    if len(facts) > 1 and not case.urgent:  # the recap ranks after all the facts that it repeats
        lines = (context.sample_line("plan-recap"), *(Line(fact.say, fact.keys) for fact in facts))
        recap = Beat("doctor", "plan", lines, move="recap")
        reply = context.sample_reply("acknowledgement", "patient", "plan")
        yield AgendaItem(6 + 4 * context.hurriedness, [recap, reply])


def _plan_prescription_check(context: PlanContext, beat: Beat, fact: PlantedFact) -> Exchange:
    """A forgetful patient asks for the prescription in `beat` again, or may repeat it back."""
    if context.flip_coin(context.patient.forgetfulness - 0.2):
        return context.request_repeat(beat, "forgot-plan")
    if fact.drug and fact.dose and fact.topic != "stop" and context.flip_coin(0.4):
        slots = {"drug": fact.drug, "dose": fact.dose}
        return context.sample_exchange("teach-back", beat.step, ("patient", "doctor"), **slots)
    return []


def _plan_statement(context: PlanContext, index: int, step: Step) -> Exchange:
    beats = [context.state_fact(index, "doctor", step)]
    if context.has_time("patient", 0.25):
        beats.append(Beat("patient", step, (Line(beats[0].cue, remark="response"),)))
    return beats


def _plan_asides(
    context: PlanContext, problem: int, kind: str, invitation: str, step: Step
) -> Iterator[AgendaItem]:
    """Asides rank after the facts that they may refer to."""
    asides = [a for a in context.case.asides if a.problem == problem and a.kind == kind]
    invited = invitation and context.flip_coin(0.6)
    transition = [context.sample_beat(invitation, "doctor", step)] if invited else None
    for position, aside in enumerate(asides):
        texts = (("patient", aside.patient), ("doctor", aside.doctor))
        beats = [Beat(role, step, (Line(text),), move="aside") for role, text in texts if text]
        yield AgendaItem(3.4 + position + context.hurriedness, beats, transition)


def _plan_closing(context: PlanContext) -> Iterator[AgendaItem]:
    if "relative" in context.people:
        question = context.sample_exchange("relative-asks", "plan", ("relative", "doctor"))
        yield AgendaItem(2, question)
    if context.case.urgent:
        yield AgendaItem(REQUIRED, context.sample_exchange("urgent-goodbye", "goodbye"))
        return
    yield AgendaItem(2.6, context.sample_brief_exchange("closing", "goodbye", "agreement"))
    beats = context.sample_brief_exchange("goodbye", "goodbye", "bye-back")
    if not context.case.remote:
        beats[-1] = replace(beats[-1], sounds=("chair",))
    yield AgendaItem(REQUIRED, beats)
