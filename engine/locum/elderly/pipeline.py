"""A whole study: import, voice pool, paraphrase, synthesis, training and report."""

from pathlib import Path
from typing import get_args

from locum.elderly.consent import record_refusals
from locum.elderly.directory import Study
from locum.elderly.evaluation import write_report
from locum.elderly.ingest.manifests import read_entries, read_general_speech
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.paraphrase import paraphrase_texts, resolve_language_model
from locum.elderly.results import Report
from locum.elderly.settings import Settings
from locum.elderly.synthesis import synthesize_clips
from locum.elderly.training import find_checkpoint, pin_train_options, train_models
from locum.elderly.voice_pool import build_voice_pool
from locum.records.utterance import Split, SyntheticKind
from locum.running.events import Job


def run_elderly(source: Path, out: Path, settings: Settings) -> Job[Report]:
    """Run or resume a study of the manifest or directory `source`, in the directory `out`."""
    yield from begin_study(source, out, settings)
    return (yield from finish_study(out, settings))


def begin_study(source: Path, directory: Path, settings: Settings) -> Job[None]:
    """Import `source` into `directory`. The splits can change until `finish_study` runs."""
    # Refusals are stored first, so that they hold even if a step fails or is cancelled.
    if declined := settings.pool.declined:
        speakers = {entry.speaker for entry in read_entries(source, settings.importing)} - {""}
        record_refusals(directory, declined, speakers)
    # The inputs of later steps are validated before any long step starts.
    find_checkpoint(settings.training.model)
    read_general_speech(settings.report)
    yield from import_speech(source, directory, settings.importing)


def finish_study(directory: Path, settings: Settings) -> Job[Report]:
    """Run every unfinished step after the import, on the study in `directory`."""
    study, training = Study(directory), settings.training
    record_refusals(directory, settings.pool.declined)
    find_checkpoint(training.model)
    read_general_speech(settings.report, study.load_language())
    for split in get_args(Split):
        study.load_split(split)
    with study.acquire_lock():
        pin_train_options(study, training)
        ratios: dict[SyntheticKind, float] = {}
        for condition in training.build_conditions():
            if kind := condition.synthetic:
                ratios[kind] = max(condition.ratio, ratios.get(kind, 0))
        if "rewrites" in ratios and not study.load_paraphrases():
            resolve_language_model(study.load_language(), settings.rewriting)
        if ratios:
            yield from build_voice_pool(directory, settings.pool)
        if "rewrites" in ratios:
            yield from paraphrase_texts(directory, settings.rewriting)
        for kind, ratio in ratios.items():
            yield from synthesize_clips(directory, kind, settings.synthesis.replace(ratio=ratio))
        yield from train_models(directory, training.replace(restart=False))
        return (yield from write_report(directory, settings.report))
