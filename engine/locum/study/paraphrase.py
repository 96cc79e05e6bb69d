"""The resumable loop that runs a study's paraphrase tasks on the language model."""

from collections.abc import Sequence
from pathlib import Path

from locum.records.base import Record
from locum.running.events import Job
from locum.storage.files import append_record
from locum_models.chat import Task
from locum_models.progress import Progress


def run_paraphrase_tasks(
    tasks: Sequence[Task[Record]],
    model_name: str | None,
    output_path: Path,
    completed_count: int = 0,
    max_concurrency: int = 32,
) -> Job[None]:
    """Run `tasks` on `model_name`, appending each result to `output_path` as it finishes.
    Progress includes the `completed_count` tasks of earlier runs."""
    from locum_models.llama import LanguageModel
    from locum_models.scheduler import Scheduler

    total = completed_count + len(tasks)
    yield Progress("Rewriting", completed_count, total)
    with LanguageModel(model_name) as model:
        for batch in Scheduler(model, tasks, max_concurrency).run_batches():
            for _, paraphrase in batch:
                append_record(output_path, paraphrase)
            completed_count += len(batch)
            yield Progress("Rewriting", completed_count, total)
