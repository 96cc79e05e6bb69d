"""No test speaker's audio, text or voice reaches training."""

import pytest
from tokenizers import Tokenizer

from locum.asr.training.model import TrainableWhisper
from locum.elderly import training
from locum.elderly.pipeline import finish_study
from locum.elderly.settings import Condition, Settings
from locum.elderly.training_data import load_training_data
from locum.errors import InputError
from locum.records.utterance import Paraphrase
from locum.running.events import finish
from locum.speech.scoring import WordErrors
from support.clinic import import_study, save_audio, synthesize_sentence, write_manifest

TEST_TEXT = "The marmalade is hidden behind the piano in the front room."
DEV_TEXT = "Somebody has borrowed the wheelbarrow."
RECORDINGS = [
    ("T", "test", TEST_TEXT),
    ("D", "dev", DEV_TEXT),
    ("A", "train", "We walked along the river on Sunday and fed the ducks with some old bread."),
    ("A", "train", "My brother keeps his bicycle in the shed at the bottom of the garden."),
    ("A", "train", TEST_TEXT.lower()),
]
PARAPHRASES = [
    (2, "My grandson walks along the river with me."),
    (3, "I kept a bicycle in the shed for years."),
    (0, "I always hid the marmalade."),  # derived from the test transcript
    (2, TEST_TEXT),  # derived from a training transcript, but equal to the test one
]


@pytest.fixture(scope="module")
def trained_study(checkpoint, tmp_path_factory):
    """A study trained with the test audio deleted, its models, and all text it trained on."""
    directory, trained_text = tmp_path_factory.mktemp("leak"), []
    rows = [
        {"path": f"{n}.wav", "speaker": speaker, "split": split, "text": text, "gender": "f"}
        for n, (speaker, split, text) in enumerate(RECORDINGS)
    ]
    for row in rows:
        save_audio(directory / row["path"], synthesize_sentence(row["text"]))
    study = import_study(write_manifest(directory, rows), directory / "study")
    real = study.load_utterances()
    (study.directory / real[0].audio).unlink()
    study.save_paraphrases(
        Paraphrase(
            id=f"r{n}", source=real[index].id, original=real[index].text, topic="", text=text
        )
        for n, (index, text) in enumerate(PARAPHRASES)
    )
    (directory / "assets/elderly").mkdir(parents=True)
    (directory / "assets/elderly/replay-en.txt").write_text(f"Copper is heavy.\n{TEST_TEXT}\n")
    settings = Settings(
        pool={"consent": True, "voices": 1, "female_share": 1},
        synthesis={"check": False},
        training={"model": str(checkpoint), "condition": ("voices", "full"), "steps": 4},
    )
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    compute_gradients = TrainableWhisper.compute_gradients

    def record_gradients(model, examples, scale):
        trained_text.extend(tokenizer.decode(example.tokens) for example in examples)
        compute_gradients(model, examples, scale)

    def skip_step(*_):
        yield from ()
        return {"untouched": WordErrors()}

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOCUM_ASSETS", str(directory / "assets"))
        patch.setattr(TrainableWhisper, "compute_gradients", record_gradients)
        patch.setattr("locum.elderly.pipeline.paraphrase_texts", skip_step)
        patch.setattr("locum.elderly.pipeline.write_report", skip_step)
        patch.setattr(training, "score_dev_split", skip_step)  # a random model decodes slowly
        finish(finish_study(study.directory, settings))
    return study, training.load_trained_models(study, settings.training), " ".join(trained_text)


def test_study_trains_without_reading_test_audio(trained_study):
    study, models, _ = trained_study
    counts = [(model.real_clips, model.synthetic_clips, model.replay_clips) for model in models[1:]]
    assert counts == [(2, 2, 1)] * 2
    with pytest.raises(InputError, match="missing"):
        study.load_samples(study.load_split("test")[0])


def test_gradients_exclude_held_out_texts_and_their_paraphrases(trained_study):
    *_, trained_text = trained_study
    assert all(word in trained_text for word in ("ducks", "grandson", "Copper"))
    assert "marmalade" not in trained_text
    assert "wheelbarrow" not in trained_text


def test_voices_are_matched_to_training_speakers_only(trained_study):
    study, models, _ = trained_study
    assert [voice.patients for voice in study.load_voices()] == [("A",)]
    assert {model.patients for model in models[1:]} == {("A", "D")}


@pytest.mark.parametrize(
    "change", [{"patients": ("A", "T")}, {"voice": "from elsewhere"}, {"text": TEST_TEXT}]
)
def test_training_data_excludes_synthetic_clips_derived_from_test_speakers(trained_study, change):
    study, *_ = trained_study
    clips = study.load_synthetic("rewrites")
    study.save_synthetic("rewrites", [clips[0].replace(id="injected", **change), *clips])
    training_data = load_training_data(
        study, Condition(name="full", title="", synthetic="rewrites", ratio=1)
    )
    study.save_synthetic("rewrites", clips)
    assert training_data.synthetic == clips
