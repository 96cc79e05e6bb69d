"""Regenerating one turn: a new paraphrase with the same facts, under the same checks."""

from collections.abc import Sequence

from locum.checks.fact_matching import is_fact_stated
from locum.errors import LocumError
from locum.records.case import Case, PlantedFact
from locum.records.seeds import derive_seed
from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.running.events import Job
from locum.text.sentences import find_sentence_spans
from locum.visits.generation.dialogue import PlannedDialogue
from locum.visits.planning.beats import Beat, Line
from locum.visits.planning.planner import DialoguePlan
from locum_models import store
from locum_models.encoders.entailment import Entailer
from locum_models.llama import LanguageModel
from locum_models.progress import Progress
from locum_models.scheduler import run_tasks

_MAX_ATTEMPTS = 4
_NO_CASE = Case(id="", name="", complaint="", facts=())


def regenerate_turn(visit: Visit, index: int, seed: int, model: str | None = None) -> Job[Turn]:
    """Load the language `model` and run `paraphrase_turn`. Pass the result to `editing.revise`."""
    yield Progress(f"Loading {store.get_default_name('entailment')}", 0, 1)
    entailer = Entailer()
    yield Progress(f"Loading {model or store.get_default_name('language')}", 0, 1)
    with LanguageModel(model) as loaded:
        return (yield from paraphrase_turn(visit, index, seed, loaded, entailer))


def paraphrase_turn(
    visit: Visit, index: int, seed: int, model: LanguageModel, entailer: Entailer
) -> Job[Turn]:
    """Return turn `index` of `visit` paraphrased, or raise `LocumError` if every attempt fails."""
    turn = visit.turns[index]
    facts = [fact for fact in (visit.case or _NO_CASE).facts if fact.turn == index]
    facts = [fact for fact in facts if is_fact_stated(fact, turn.text)]
    # Beats identify speakers by role.
    speaker = visit.get_speaker(turn.speaker)
    cast = [speaker.replace(id=speaker.role), *(s for s in visit.speakers if s.id != speaker.role)]
    plan = DialoguePlan(_NO_CASE, (_build_beat(visit, turn, facts),), 0)
    for attempt in range(_MAX_ATTEMPTS):
        yield Progress("Rewording", attempt, _MAX_ATTEMPTS)
        empty_visit = visit.replace(speakers=cast, seed=derive_seed(seed, attempt), turns=())
        dialogue = PlannedDialogue(empty_visit, plan, entailer)
        for _ in run_tasks(model, dialogue.create_tasks()):
            pass
        (new,) = dialogue.turns
        if new.text != turn.text and all(is_fact_stated(fact, new.text) for fact in facts):
            return new.replace(speaker=turn.speaker, step=turn.step, cue=turn.cue)
    raise LocumError(
        "The model found no other wording that says the same: try again, or edit the turn."
    )


def _build_beat(visit: Visit, turn: Turn, facts: Sequence[PlantedFact]) -> Beat:
    """Build a beat from the cue of `turn` or, if it has none, from its own sentences."""
    replies = {
        other.text
        for other in visit.turns
        if turn.move == other.move == "acknowledgement" and other.speaker == turn.speaker
        if other.cue is None and other.text != turn.text
    }
    text, lines = turn.cue or turn.text, []
    for start, end in find_sentence_spans(text) if turn.cue or not replies else ():
        if cue := text[start:end].strip():
            keys = tuple(group for f in facts if is_fact_stated(f, cue) for group in f.keys)
            lines.append(Line(cue, keys))
    return Beat(
        speaker=visit.get_speaker(turn.speaker).role,
        step=turn.step or "history",
        lines=tuple(lines),
        choices=() if lines else tuple(sorted(replies)),
        move=turn.move,
        entry=turn.entry,
        sounds=turn.sounds or (),
    )
