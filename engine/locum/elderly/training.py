"""Training of one model per condition, and model selection on the dev split."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from locum.asr.training.dataset import TrainingData
from locum.asr.training.recipe import TrainingRecipe
from locum.elderly.directory import Study, collect_patients
from locum.elderly.erasure import delete_results
from locum.elderly.results import UNTOUCHED, TrainedModel, get_model_directory
from locum.elderly.scoring import ModelScorer
from locum.elderly.settings import Condition, TrainOptions
from locum.elderly.training_data import load_training_data, synthesize_replay_clips
from locum.errors import InputError
from locum.records.utterance import Utterance
from locum.running.events import Job
from locum.speech.scoring import WordErrors
from locum.storage.files import read_json, read_utf8, remove_path, write_json
from locum.storage.workspace import pin_settings, unpin_settings
from locum_models import store, tuned
from locum_models.errors import ModelError
from locum_models.progress import Progress

_MUTABLE_OPTIONS = ("condition", "sweep_ratio", "sweep_female_share", "restart")
_RECORD_FILE = "trained.json"
_WINDOWS_PER_HOUR, _MIN_WINDOWS = 900, 60
_MAX_BATCH_SIZE = 16
_TINY_WIDTH, _TINY_LEARNING_RATE = 384, 7e-5
_LORA_RANK, _LORA_LEARNING_RATE = 32, 5e-4


def train_models(directory: Path, options: TrainOptions) -> Job[list[TrainedModel]]:
    """Train each condition of `options` whose model in `directory` is missing or outdated."""
    study, checkpoint = Study(directory), find_checkpoint(options.model)
    datasets = {key: load_training_data(study, key) for key in options.build_conditions()}
    with study.acquire_lock():
        pin_train_options(study, options)
        recipe = build_base_recipe(options, checkpoint, study.load_split("train"))
        while True:
            models = []
            for condition, data in datasets.items():
                models.append((yield from _train_model(study, checkpoint, condition, recipe, data)))
            best = select_best_model((yield from score_dev_split(study, models)))
            if get_model_directory(study, best).is_dir():
                return models
            # Its weights were deleted when another model was better, and that model has changed.
            _delete_model(study, best)


def find_checkpoint(model: str) -> Path:
    """Return the directory of `model`, raising ModelError unless it is a trainable Whisper."""
    checkpoint = store.locate_checkpoint(model)
    if json.loads(read_utf8(checkpoint / "config.json")).get("model_type") != "whisper":
        raise ModelError(f"{model} is not a Whisper model.")
    if not (checkpoint / "tokenizer.json").is_file():
        raise ModelError(f"{checkpoint} has no tokenizer.json: copy it from the original model.")
    return checkpoint


def pin_train_options(study: Study, options: TrainOptions) -> None:
    """Store `options`. Compared models must be trained alike, so a change requires `restart`."""
    if options.restart:
        delete_results(study)
    if not study.models_directory.exists():
        unpin_settings(study.directory, "train")
    try:
        pin_settings(study.directory, "train", options.replace(restart=False), _MUTABLE_OPTIONS)
    except InputError as error:
        raise InputError(f"{error} Or add --restart, which deletes its models.") from None


def build_base_recipe(
    options: TrainOptions, checkpoint: Path, real: Sequence[Utterance]
) -> TrainingRecipe:
    """Complete `options` from the `real` clips alone, so all conditions get equal step counts."""
    hours = sum(clip.seconds for clip in real) / 3600
    batch = options.batch or min(math.ceil(hours), _MAX_BATCH_SIZE)
    # The learning rate falls with model width, about as it did in Whisper's pre-training.
    width = int(json.loads(read_utf8(checkpoint / "config.json"))["d_model"])
    rate = _TINY_LEARNING_RATE * min(_TINY_WIDTH / width, 1) ** 1.5
    return TrainingRecipe(
        steps=options.steps or math.ceil(max(_WINDOWS_PER_HOUR * hours, _MIN_WINDOWS) / batch),
        batch=batch,
        learning_rate=options.learning_rate or (_LORA_LEARNING_RATE if options.lora else rate),
        lora_rank=_LORA_RANK if options.lora else 0,
        tuned_share=options.tuned_share,
        seed=options.seed,
    )


def load_trained_models(study: Study, options: TrainOptions) -> list[TrainedModel]:
    """Load the model of each condition in `options`. Raises InputError if missing or outdated."""
    models = []
    for condition in options.build_conditions():
        model = _load_model_record(study, condition.name)
        if model is None or not _is_current(study, model, load_training_data(study, condition)):
            raise InputError(
                f'The model "{condition.name}" in {study.directory} is unfinished, or the speech '
                "has changed since it was trained: run `locum elderly train`."
            )
        models.append(model)
    return models


def score_dev_split(study: Study, models: Sequence[TrainedModel]) -> Job[dict[str, WordErrors]]:
    """Return the total errors of each of `models` on the dev split, by condition name."""
    clips, errors = study.load_split("dev"), {}
    for name in (model.condition.name for model in models):
        scores = yield from ModelScorer(study, name, clips[0].language).score_clips(clips, "dev")
        errors[name] = sum(scores, WordErrors())
    return errors


def select_best_model(errors: Mapping[str, WordErrors]) -> str:
    """Return the key of minimum `errors`. The untouched model, free of patient data, wins ties."""
    return min(errors, key=lambda name: (errors[name].errors, name != UNTOUCHED))


def _train_model(
    study: Study, checkpoint: Path, condition: Condition, recipe: TrainingRecipe, data: TrainingData
) -> Job[TrainedModel]:
    name = condition.name
    if stored := _load_model_record(study, name):
        if _is_current(study, stored, data):
            return stored
        _delete_model(study, name)
    yield Progress(stage := f"Training: {name}", 0, recipe.steps)
    from locum.asr.training.trainer import convert_checkpoint, fine_tune

    _delete_report(study)
    output = get_model_directory(study, name)
    output.parent.mkdir(parents=True, exist_ok=True)
    model = TrainedModel(condition=condition, fingerprint=data.compute_fingerprint())
    state_path = output.with_name(f"state-{model.fingerprint[:12]}.safetensors")
    for path in set(output.parent.glob("state-*")) - {state_path}:
        remove_path(path)
    if name == UNTOUCHED:
        yield from convert_checkpoint(checkpoint, output, tuned=False)
    else:
        recipe = recipe.replace(**condition.model_dump(include={"speed", "spec_augment", "ratio"}))
        if condition.replay:
            data = replace(data, replay=(yield from synthesize_replay_clips(study, recipe.seed)))
        job = fine_tune(checkpoint, recipe, data, study.load_samples, state_path, output, stage)
        model = model.replace(
            recipe=recipe,
            course=(yield from job),
            real_clips=len(data.real),
            synthetic_clips=len(data.synthetic),
            replay_clips=len(data.replay),
            patients=tuple(sorted(collect_patients((*data.real, *data.dev, *data.synthetic)))),
        )
    write_json(output.with_name(_RECORD_FILE), model, indent=1)
    remove_path(state_path)
    return model


def _is_current(study: Study, model: TrainedModel, data: TrainingData) -> bool:
    scorer = ModelScorer(study, model.condition.name, data.real[0].language)
    held_out = [*data.dev, *study.load_split("test")]
    is_unchanged = model.recipe is None or model.fingerprint == data.compute_fingerprint()
    return is_unchanged and scorer.can_score(held_out)


def _load_model_record(study: Study, name: str) -> TrainedModel | None:
    path = study.models_directory / name / _RECORD_FILE
    return read_json(path, TrainedModel) if path.is_file() else None


def _delete_model(study: Study, name: str) -> None:
    """Delete the hypotheses before the model, so that its successor never inherits them."""
    _delete_report(study)
    directory = study.models_directory / name
    for path in (study.results_directory / name, directory / _RECORD_FILE, directory):
        remove_path(path)


def _delete_report(study: Study) -> None:
    tuned.unregister_models(study.directory)
    remove_path(study.report_file)
    remove_path(study.page_file)
