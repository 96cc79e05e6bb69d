"""The step that paraphrases a cohort's narratives in batches, caching each result."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from locum.cognition.directory import CohortDirectory
from locum.cognition.features import load_encoder
from locum.cognition.options import ParaphraseOptions
from locum.cognition.paraphraser import Paraphraser, ParaphraseRequest
from locum.records.narrative import Language, Paraphrase
from locum.running.events import Job
from locum.storage.workspace import pin_settings
from locum.study.paraphrase import run_paraphrase_tasks
from locum_models import store
from locum_models.progress import Progress


def paraphrase_narratives(directory: Path, options: ParaphraseOptions) -> Job[list[Paraphrase]]:
    """Generate the paraphrases that the cohort in `directory` has not cached, and return all."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported() as design:
        language = design.language
        model = resolve_model("language", options.language_model, language)
        options = options.replace(language_model=model)
        compute_key = Paraphraser(language, options).compute_key
        cached = {paraphrase.key for paraphrase in cohort.load_cached_paraphrases()}
        requests = cohort.list_paraphrase_requests(unscored=options.unscored)
        missing = [request for request in requests if compute_key(request) not in cached]
        if missing or options != cohort.load_paraphrase_options():
            cohort.remove_results()
        pin_settings(directory, "rewrite", options, ignore=ParaphraseOptions.model_fields)
        if missing:
            yield from generate_paraphrases(missing, language, options, cohort.paraphrases_file)
        return cohort.load_paraphrases()


def generate_paraphrases(
    requests: Sequence[ParaphraseRequest],
    language: Language,
    options: ParaphraseOptions,
    path: Path,
    max_concurrency: int = 32,
) -> Job[None]:
    """Append a paraphrase for each of `requests` to the JSONL file `path`."""
    yield Progress("Loading the models", 0, 1)
    encoder = load_encoder(resolve_model("embedding", None, language))
    embed_text = lru_cache(maxsize=4 * max_concurrency)(lambda text: encoder.embed_texts([text]))

    def compute_similarity(first: str, second: str) -> float:
        return float(np.vdot(embed_text(first), embed_text(second)))

    # Requests of one fluency share a prompt prefix, which is evaluated once if they are adjacent.
    requests = sorted(requests, key=lambda request: request.fluency or "")
    paraphraser = Paraphraser(language, options)
    tasks = [paraphraser.paraphrase_narrative(request, compute_similarity) for request in requests]
    yield from run_paraphrase_tasks(tasks, options.language_model, path, 0, max_concurrency)


def resolve_model(role: str, name: str | None, language: Language) -> str:
    """Return `name`, or the default for `role`, in a form that is safe to store. Raise
    `ModelError` if the model is missing or does not support `language`."""
    return store.get_absolute_name(store.select_model(role, name, language))
