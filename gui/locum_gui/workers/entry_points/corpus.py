"""Entry points of the Corpus page."""

from dataclasses import dataclass
from pathlib import Path

from locum.running.events import Job
from locum.visits.statistics import CorpusStatistics, compute_corpus_statistics
from locum_models.progress import Progress


@dataclass(frozen=True)
class RecipeChoices:
    """The room names, and the case names by ID, that a recipe can use."""

    rooms: list[str]
    cases: dict[str, str]


def load_recipe_choices() -> Job[RecipeChoices]:
    """List the rooms, and the cases sorted by name."""
    from locum.scene.rooms import list_rooms
    from locum.visits.cases.library import load_library

    yield Progress("Reading rooms and cases", 0, 1)
    cases = sorted(load_library().values(), key=lambda case: case.name.lower())
    return RecipeChoices(list(list_rooms()), {case.id: case.name for case in cases})


def generate_visits(corpus: Path) -> Job[object]:
    """Generate the missing visits of the recipe queued in `corpus`."""
    from locum.visits.pipeline import make_queued_visits

    return make_queued_visits(corpus)


def write_missing_notes(corpus: Path, model: str | None) -> Job[object]:
    """Write a note with `model` for each visit of `corpus` that has none."""
    from locum.notes.jobs import write_corpus_notes

    return write_corpus_notes([corpus], corpus, model, overwrite=False)


def judge_note_table(table: Path, output_path: Path) -> Job[tuple[int, int]]:
    """Judge the notes in `table` into `output_path`. Return the judged and failed row counts."""
    from locum.notes.judge.jobs import judge_pairs

    yield Progress("Loading the judge", 0, 1)
    counts = yield from judge_pairs(table, output_path)
    return counts.judged, counts.failed


def compute_statistics(corpus: Path) -> Job[CorpusStatistics]:
    """Measure the visits of `corpus`."""
    yield Progress("Counting", 0, 1)
    return compute_corpus_statistics(corpus)
