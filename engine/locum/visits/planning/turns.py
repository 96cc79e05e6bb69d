"""Shaping a plan's beats into natural turns: pairing, merging, short forms and leads."""

from dataclasses import replace

from locum.checks.negation import classify_answer
from locum.checks.terminology import find_symptoms
from locum.checks.tokenization import find_any_phrase
from locum.records.case import Case
from locum.records.turn import CLINICIANS
from locum.visits.planning.beats import Beat, Line, PlanContext

_MAX_LINES = 5
_YES_NO_OPENERS = ("Have", "Has", "Do", "Did", "Are", "Any", "Is")


def shape_turns(context: PlanContext, beats: list[Beat]) -> tuple[Beat, ...]:
    """Return `beats` regrouped so that each one becomes exactly one turn."""
    beats = _merge_runs(context, _pair_questions(context, beats))
    shaped = [_make_colloquial(context, beat) for beat in beats]
    for index in range(1, len(shaped)):
        shaped[index] = _add_lead(context, shaped[index], shaped[index - 1])
    return tuple(shaped)


def _pair_questions(context: PlanContext, beats: list[Beat]) -> list[Beat]:
    """Combine two or three similar questions in one turn, more often for a hurried doctor."""

    def get_topic(question: Beat, answer: Beat) -> tuple[str, bool] | None:
        plain = question.is_question and not (question.move or answer.move or question.entry)
        facts = answer.get_facts(context.case)
        if not plain or not 0 < len(facts) == len(answer.lines) < 3:
            return None
        if facts[0].kind == "symptom" and question.lines[-1].keys:
            return "symptom", facts[0].negated
        is_open_answer = facts[0].kind == "social" and not classify_answer(facts[0].say)
        return ("social", False) if is_open_answer else None

    paired: list[Beat] = []
    for beat in beats:
        paired.append(beat)
        last = paired[-4:]
        alike = len(last) == 4 and (topic := get_topic(*last[:2])) and topic == get_topic(*last[2:])
        if alike and context.flip_coin(0.55 + 0.4 * context.doctor.hurriedness):
            paired[-4:] = [_join_beats(last[0], last[2]), _join_beats(last[1], last[3])]
    return paired


def _join_beats(first: Beat, second: Beat) -> Beat:
    lines, sounds = first.lines + second.lines, first.sounds + second.sounds
    return replace(first, lines=lines, move=first.move or second.move, sounds=sounds)


def _merge_runs(context: PlanContext, beats: list[Beat]) -> list[Beat]:
    """Merge consecutive beats of one speaker, or separate them with an acknowledgement."""
    merged = beats[:1]
    for beat in beats[1:]:
        last = merged[-1]
        stating = last.cue and not last.is_question and not beat.is_question
        if beat.choices and last.speaker == beat.speaker:
            continue  # a short reply is redundant after the same speaker's turn
        if beat.move == "cut-off" and last.speaker == beat.speaker:
            merged += [_plan_acknowledgement(context, last, overlap=True), beat]
        elif last.speaker != beat.speaker or beat.entry or not (beat.lines and last.lines):
            merged.append(beat)
        elif (
            len(last.lines) + len(beat.lines) > _MAX_LINES
            or (last.step, beat.step) == ("examination", "assessment")
            or (stating and context.flip_coin(last.word_count / 40 - 0.25))
        ):
            overlap = last.speaker == "patient" or context.flip_coin(0.5)
            merged += [_plan_acknowledgement(context, last, overlap), beat]
        else:
            merged[-1] = _join_beats(last, beat)
    return merged


def _plan_acknowledgement(context: PlanContext, beat: Beat, overlap: bool) -> Beat:
    listener = "patient" if beat.speaker in CLINICIANS else "doctor"
    entry = "backchannel" if overlap else None
    return context.sample_reply("acknowledgement", listener, beat.step, entry=entry)


def _make_colloquial(context: PlanContext, beat: Beat) -> Beat:
    """Add a tail to some symptom questions, and shorten some single denials to a few words."""
    if not beat.lines or beat.move or beat.step != "history" or not (line := beat.lines[-1]).keys:
        return beat
    if beat.is_question and find_symptoms(line.cue) and context.flip_coin(0.45):
        is_yes_no = line.cue.split()[0] in _YES_NO_OPENERS
        return replace(beat, tail=context.sample_line("question-tail").cue) if is_yes_no else beat
    facts, words = beat.get_facts(context.case), line.keys[0][0]
    single = len(beat.lines) == len(facts) == 1 and facts[0].kind == "symptom" and facts[0].negated
    if single and words.count(" ") < 2 and context.flip_coin(0.3 + context.patient.hurriedness):
        choices = tuple(context.sample_line("brief-denial", words=words).cue for _ in range(3))
        return replace(beat, choices=choices)
    return beat


def _add_lead(context: PlanContext, beat: Beat, previous: Beat) -> Beat:
    """Start some turns with "Okay, so", "Well,", a remark, or an echo of `previous`."""
    plain = beat.lines and not (beat.move or beat.entry or beat.choices or beat.lines[0].remark)
    responds = beat.speaker != previous.speaker and previous.entry != "backchannel"
    if not (plain and responds) or beat.step in ("greeting", "goodbye"):
        return beat
    if beat.speaker == "doctor":
        if _is_denial(previous, context.case) and context.flip_coin(0.55):
            return replace(beat, lines=(Line(previous.lines[-1].cue, remark="relief"), *beat.lines))
        if not (previous.is_question or "?" in "".join(previous.choices)):
            if (words := _find_echo_phrase(previous, context.case)) and context.flip_coin(0.5):
                return replace(beat, lead=context.sample_line("echo", words=words).cue)
            if context.flip_coin(0.75):
                return replace(beat, lead=context.sample_line("doctor-lead").cue)
    answers = beat.speaker == "patient" and previous.is_question
    if answers and context.flip_coin(0.4 - 0.3 * context.patient.formality):
        return replace(beat, lead=context.sample_line("patient-lead").cue)
    return beat


def _is_denial(beat: Beat, case: Case) -> bool:
    """Whether `beat` plants only denials of symptoms, allergies or conditions."""
    facts = beat.get_facts(case)
    denials = (fact.negated and fact.kind in ("symptom", "allergy", "condition") for fact in facts)
    return bool(facts) and all(denials)


def _find_echo_phrase(beat: Beat, case: Case) -> str | None:
    if not beat.lines or (index := beat.lines[-1].fact_index) is None:
        return None
    fact = case.facts[index]
    named = fact.kind in ("medicine", "condition") or fact.topic == "onset"
    if fact.negated or not named or not fact.keys:
        return None
    span = find_any_phrase(fact.say, fact.keys[0])
    return fact.say[span[0] : span[1]] if span else None
