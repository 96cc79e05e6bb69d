"""Generating the dialogues of many visits at once, through one scheduler."""

import re
from collections.abc import Generator, Iterator, Sequence

from locum.errors import describe_error
from locum.records.case import Case
from locum.records.seeds import create_rng
from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.running.events import Event, Skipped, TurnWritten
from locum.visits.generation.disfluency import add_disfluency, prepend_lead, truncate_text
from locum.visits.generation.role_play import RolePlayDialogue
from locum.visits.generation.turn_generator import GeneratedLine, LineGenerator, clean_text
from locum.visits.planning.beats import Beat
from locum.visits.planning.planner import DialoguePlan, VisitPlan
from locum_models.chat import Task
from locum_models.encoders.entailment import Entailer
from locum_models.errors import ModelError
from locum_models.llama import LanguageModel
from locum_models.progress import Progress
from locum_models.scheduler import DEFAULT_WIDTH, Scheduler

_OPENERS = ("Okay", "So", "And", "Now", "Well", "Oh", "Right", "All right", "Alright", "Yes", "No")
_AGREEING = re.compile(r"^(?:(?:yes|yeah|indeed|absolutely|that's right)[,.] )+", re.I)
"""A line is paraphrased without context, so it may agree with a question that nobody asked."""


class PlannedDialogue:
    """Generates a planned dialogue. Tasks finish in any order, but `turns` grows in order."""

    def __init__(self, visit: Visit, plan: DialoguePlan, entailer: Entailer) -> None:
        self._visit, self._plan = visit, plan
        self._people = {speaker.id: speaker.persona for speaker in visit.speakers}
        self._generator = LineGenerator(self._people, visit.seed, entailer)
        self._names = [part for person in self._people.values() for part in person.name.split()]
        self._lines: list[list[GeneratedLine | None]] = [
            [None] * max(len(beat.lines), 1) for beat in plan.beats
        ]
        self.turns: list[Turn] = []

    @property
    def progress(self) -> float:
        return len(self.turns) / len(self._plan.beats)

    def create_tasks(self) -> Iterator[Task[None]]:
        """Yield a scheduler task for each line of the plan, and for each choice of a reply."""
        writer, previous_cue = self._generator, ""
        for index, beat in enumerate(self._plan.beats):
            if beat.choices:
                yield self._store_line(writer.choose_reply(beat, previous_cue, index), index, 0)
                continue
            for position, line in enumerate(beat.lines):
                generate = writer.generate_remark if line.remark else writer.paraphrase_line
                task = generate(line, beat.speaker, index, position)
                yield self._store_line(task, index, position)
                previous_cue = line.cue

    def _store_line(self, task: Task[GeneratedLine], index: int, position: int) -> Task[None]:
        self._lines[index][position] = yield from task
        while self.progress < 1 and all(parts := self._lines[len(self.turns)]):
            beat = self._plan.beats[len(self.turns)]
            self.turns.append(self._build_turn(beat, [part for part in parts if part]))

    def _build_turn(self, beat: Beat, parts: Sequence[GeneratedLine]) -> Turn:
        first, *rest = [part.text for part in parts if part.text] or [""]
        text = " ".join([first, *(clean_text(_AGREEING.sub("", later)) for later in rest)])
        if not text:  # the beat's only line was a remark, and it was rejected
            parts = [*parts, GeneratedLine(text := "Okay.", scripted=True)]
        if not text.startswith(_OPENERS):
            text = prepend_lead(beat.lead[:1].upper() + beat.lead[1:], text, self._names)
        if beat.tail and text.endswith("?") and "," not in text[-25:] and "notice" not in text:
            text = f"{text[:-1]}, {beat.tail}?"
        protected = [phrase for line in beat.lines for group in line.keys for phrase in group]
        rng = create_rng(self._visit.seed, "disfluency", len(self.turns))
        text = add_disfluency(text, self._people[beat.speaker], rng, protected, self._names)
        return Turn(
            speaker=beat.speaker,
            text=truncate_text(text) if beat.move == "cut-off" else text,
            source="scripted" if any(part.scripted for part in parts) else "model",
            step=beat.step,
            cue=beat.cue or None,
            move=beat.move,
            entry=beat.entry,
            sounds=beat.sounds or None,
            rejected=tuple(reason for part in parts for reason in part.rejections) or None,
        )

    def build_case(self) -> Case:
        """Return the case with only the planted facts, each with its turn index."""
        beats, case = self._plan.beats, self._plan.case
        planted = []
        for turn, beat in enumerate(beats):
            for fact in beat.get_facts(case):
                wrong_dose = fact.mistaken_dose if beat.move == "correction" else None
                planted.append(fact.replace(turn=turn, mistaken_dose=wrong_dose))
        cues = " ".join(beat.cue for beat in beats)
        return case.replace(facts=planted, asides=[a for a in case.asides if a.doctor in cues])


def generate_dialogues(
    plans: Sequence[VisitPlan], model: LanguageModel, entailer: Entailer
) -> Generator[Event | Visit, None, None]:
    """Yield each turn of `plans` as it is generated, and each visit once it is complete."""
    dialogues: list[PlannedDialogue | RolePlayDialogue] = []
    width = DEFAULT_WIDTH
    for plan in plans:
        if plan.visit.mode == "planned":
            dialogues.append(PlannedDialogue(plan.visit, plan.dialogue, entailer))
        else:
            dialogues.append(role_play := RolePlayDialogue(plan, model.context_length))
            width = min(width, max(1, model.capacity // role_play.cached_tokens))
    failures: dict[int, str] = {}

    def guard_task(index: int, task: Task[None]) -> Task[None]:
        try:
            if index not in failures:
                yield from task
        except ModelError as error:  # such as a prompt that is too long: the others continue
            failures[index] = describe_error(error)

    tasks = (guard_task(i, task) for i, d in enumerate(dialogues) for task in d.create_tasks())
    emitted = dict.fromkeys(range(len(dialogues)), 0)
    for _ in Scheduler(model, tasks, width).run_batches():
        for index, start in list(emitted.items()):
            dialogue, visit = dialogues[index], plans[index].visit
            for position in range(start, len(dialogue.turns)):
                yield TurnWritten(visit.id, position, dialogue.turns[position])
            emitted[index] = len(dialogue.turns)
            if emitted[index] > start:
                done = sum(other.progress for other in dialogues) / len(dialogues)
                yield Progress("Writing", round(100 * done), 100)
            if index in failures:
                del emitted[index]
                yield Skipped(visit.id, failures[index])
            elif dialogue.progress == 1:
                del emitted[index]
                yield visit.replace(turns=dialogue.turns, case=dialogue.build_case())
