import pytest
import torch
from safetensors.torch import load_file

from locum.asr.training import trainer as trainer_module
from locum.asr.training.dataset import (
    ExampleBuilder,
    LabelEncoder,
    TrainingClip,
    TrainingData,
    Window,
    sample_windows,
)
from locum.asr.training.model import TrainableWhisper
from locum.asr.training.recipe import TrainingRecipe
from locum.asr.training.trainer import Trainer, fine_tune
from locum.errors import InputError
from locum.records.utterance import Utterance
from locum.running.events import Skipped, finish
from locum_models import store
from locum_models.errors import ModelError
from locum_models.progress import Progress
from locum_models.whisper import Recogniser
from support.clinic import make_modulated_noise, synthesize_sentence
from support.whisper import save_miniature_whisper

RECIPE = TrainingRecipe(steps=6, learning_rate=3e-3, speed=True, spec_augment=True)


def make_utterance(text, seconds=10.0):
    return Utterance(id=str(len(text)), audio="", seconds=seconds, text=text, speaker="P")


def make_samples(utterance):
    return make_modulated_noise(len(utterance.text), utterance.seconds).astype("float32")


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return save_miniature_whisper(tmp_path_factory.mktemp("miniature"))


@pytest.fixture(scope="module")
def encoder(checkpoint):
    return LabelEncoder(checkpoint, "en")


@pytest.fixture
def start_training(checkpoint, encoder, tmp_path):
    """Return a function that starts or resumes a run, and returns the trainer and its job."""
    clips = [
        TrainingClip(make_utterance(text), encoder.encode_text(text))
        for text in ("Tea.", "Tea, please.")
    ]

    def start_training(recipe=RECIPE, name="state"):
        builder = ExampleBuilder(make_samples, encoder, 80)
        trainer = Trainer(TrainableWhisper(checkpoint, recipe), recipe, builder, tmp_path / name)
        windows = sample_windows(clips, [], [], recipe, encoder.token_budget)
        return trainer, trainer.run(windows, [Window((clips[0],))], "Training")

    return start_training


@pytest.fixture
def examples(encoder):
    texts = ("Tea.", "A pot of tea for two, please.", "No.", "Milk and sugar.")
    windows = [
        Window((TrainingClip(make_utterance(text), encoder.encode_text(text)),)) for text in texts
    ]
    return list(map(ExampleBuilder(make_samples, encoder, 80), windows))


def advance_to_step(job, step):
    next(event for event in job if event.done == step)


@pytest.mark.parametrize(("lora_rank", "killed"), [(0, True), (4, False)])
def test_resumed_training_matches_uninterrupted_weights(
    start_training, monkeypatch, lora_rank, killed
):
    recipe = RECIPE.replace(lora_rank=lora_rank)
    uninterrupted, job = start_training(recipe, "uninterrupted")
    finish(job)
    with monkeypatch.context() as patch:
        patch.setattr(trainer_module, "SAVE_INTERVAL_SECONDS", 0 if killed else 999)
        patch.setattr(trainer_module, "_MAX_SAVE_TIME_FRACTION", 1e9)
        _, job = start_training(recipe)
        advance_to_step(job, 3)
        if killed:
            with pytest.raises(KeyboardInterrupt):
                job.throw(KeyboardInterrupt)
        job.close()
    resumed, job = start_training(recipe)
    assert resumed.history.steps == 3
    finish(job)
    assert resumed.history.dev_loss == uninterrupted.history.dev_loss
    assert uninterrupted.history.dev_loss[6] < uninterrupted.history.dev_loss[1]
    torch.testing.assert_close(resumed.best_weights, uninterrupted.best_weights, rtol=0, atol=0)


def test_trainer_reports_damaged_state_file(start_training, tmp_path):
    (tmp_path / "state").write_bytes(b"truncated")
    with pytest.raises(InputError, match="state is damaged"):
        start_training()


def test_early_stopping_keeps_best_weights(start_training, monkeypatch):
    losses, snapshots = iter([5, 4, 6, 7, 8, 1]), []

    def record_weights(model, example):
        snapshots.append({name: weight.detach().clone() for name, weight in model.weights.items()})
        return next(losses)

    monkeypatch.setattr(TrainableWhisper, "evaluate_loss", record_weights)
    trainer, job = start_training()
    finish(job)
    assert (trainer.history.steps, trainer.history.best_step) == (5, 2)
    torch.testing.assert_close(trainer.best_weights, snapshots[1], rtol=0, atol=0)


@pytest.mark.parametrize("max_batch_size", [2, 0])
def test_out_of_memory_retry_gives_same_gradients(
    checkpoint, examples, monkeypatch, max_batch_size
):
    def compute_gradients():
        model = TrainableWhisper(checkpoint, RECIPE)
        model._micro_batch_size, model._use_bfloat16 = 4, False  # as on an older GPU
        model.compute_gradients(examples, 0.1)
        return {name: weight.grad for name, weight in model.weights.items()}

    def compute_loss_with_limit(model, batch):
        fits = len(batch) <= max_batch_size or model._whisper.is_activation_checkpointing
        if not fits and batch[-1] is examples[-1]:  # after other micro-batches have left gradients
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return compute_loss(model, batch)

    expected, compute_loss = compute_gradients(), TrainableWhisper._compute_loss
    monkeypatch.setattr(TrainableWhisper, "_compute_loss", compute_loss_with_limit)
    torch.testing.assert_close(compute_gradients(), expected, rtol=1e-3, atol=1e-5)


def test_out_of_memory_error_suggests_lora(checkpoint, examples, monkeypatch):
    def raise_out_of_memory(model, batch):
        raise torch.OutOfMemoryError("CUDA out of memory.")

    monkeypatch.setattr(TrainableWhisper, "_compute_loss", raise_out_of_memory)
    with pytest.raises(ModelError, match=r"not enough memory.*--lora"):
        TrainableWhisper(checkpoint, RECIPE).compute_gradients(examples, 1)


@pytest.mark.parametrize("lora_rank", [0, 4])
def test_interpolate_weights_averages_original_and_tuned(checkpoint, tmp_path, lora_rank):
    recipe, name = RECIPE.replace(lora_rank=lora_rank), "model.decoder.layers.0.fc1.weight"
    tuned = {
        k: torch.full_like(v, 0.25) for k, v in TrainableWhisper(checkpoint, recipe).weights.items()
    }

    def export_weight(fraction):
        model = TrainableWhisper(checkpoint, recipe)
        model.interpolate_weights(tuned, fraction)
        model.export_checkpoint(tmp_path / str(fraction))
        return load_file(tmp_path / str(fraction) / "model.safetensors")[name].float()

    original, fully_tuned = load_file(checkpoint / "model.safetensors")[name], export_weight(1)
    assert (fully_tuned - original).abs().min() > 0.1
    torch.testing.assert_close(export_weight(0.5), (original + fully_tuned) / 2, rtol=0, atol=1e-3)


def test_fine_tune_teaches_faster_whisper_a_name(tmp_path):
    samples = synthesize_sentence("Please call Shivawn.").astype("float32")
    training_clip = make_utterance("Please call Siobhan.", len(samples) / 16_000)
    too_long = make_utterance("word " * 500)
    events = []
    job = fine_tune(
        store.locate_checkpoint("whisper-tiny"),
        TrainingRecipe(steps=3, learning_rate=1e-4, packed=False),
        TrainingData([training_clip, too_long], [training_clip]),
        lambda _: samples,
        state_path=tmp_path / "state",
        output_directory=tmp_path / "tuned",
        stage="Training",
    )
    finish(job, events.append)
    assert "Siobhan" not in Recogniser("whisper-tiny").transcribe(samples)
    assert Recogniser(str(tmp_path / "tuned")).transcribe(samples) == training_clip.text
    assert [event.item for event in events if isinstance(event, Skipped)] == ["clip 2500"]
    assert Progress("Training", 3, 3) in events
    assert [path.name for path in tmp_path.iterdir()] == ["tuned"]
