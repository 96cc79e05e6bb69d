import pytest

from locum.elderly.paraphrase import (
    ParaphraseValidator,
    generate_paraphrase,
    get_topic_keyword,
    load_paraphrase_config,
    paraphrase_texts,
    resolve_language_model,
)
from locum.elderly.settings import ParaphraseOptions
from locum.errors import InputError
from locum.records.utterance import Utterance
from locum.running.events import finish
from locum_models.chat import Reply
from locum_models.errors import ModelError
from support.clinic import add_splits, import_study, make_clinic_rows, write_manifest

ORIGINAL = "We need to buy more bread today."


@pytest.mark.parametrize(
    ("language", "text", "reason"),
    [
        ("en", "My grandson buys my bread on Fridays.", ""),
        ("en", "My hearing aid helps, though I miss my late wife.", ""),
        ("en", "I won a million with my pension savings.", ""),
        ("en", "Bread, please.", "length"),
        ("en", "Bread " * 21, "length"),
        ("en", "My grandson buys パン for me.", "language"),
        ("en", "Rewrite: my grandson buys bread.", "language"),
        ("en", "We need to buy some more bread today!", "copy"),
        ("en", "Another speaker said exactly this.", "copy"),
        ("en", "My granddaughter bakes bread on Mondays.", "near-duplicate"),
        ("en", "I buy bread for the bridge club.", "from an example"),
        ("en", "I’m just a burden to my family now.", "stereotype"),
        ("en", "I can’t figure out these computers at all.", "stereotype"),
        ("en", "This silly old woman forgot the bread.", "stereotype"),
        ("ja", "孫が毎朝パンを買ってきてくれます。", ""),
        ("ja", "我的孙子每天早上买面包。", "language"),
        ("ja", "年寄りはもう家族のお荷物ですよ。", "stereotype"),
        ("ko", "손녀가 아침마다 빵을 사 와요.", ""),
        ("ko", "My grandson buys bread.", "language"),
        ("ko", "늙으니 이제 아무 쓸모가 없어요.", "stereotype"),
    ],
)
def test_validator_returns_rejection_reason(language, text, reason):
    validator = ParaphraseValidator(
        language,
        ["Another speaker said exactly this."],
        ["My granddaughter bakes bread on Monday."],
    )

    assert validator.get_rejection_reason(text, ORIGINAL) == reason


@pytest.mark.parametrize("language", ["en", "ja", "ko"])
def test_prompt_examples_and_topics_pass_validation(language):
    config, validator = load_paraphrase_config(language), ParaphraseValidator(language, [], [])

    assert {
        validator.get_rejection_reason(example.rewrite, example.line, example.topic)
        for example in config.examples
    } == {""}
    assert all(get_topic_keyword(topic) for topic in config.topics)


def test_retry_samples_new_topic_and_last_attempt_is_stored_as_rejected():
    source = Utterance(
        id="u",
        audio="",
        seconds=9,
        text=f"Yes. {ORIGINAL} It is late.",
        speaker="A",
        patients=["A"],
    )
    task = generate_paraphrase(source, 0, 0, ParaphraseValidator("en", [], []), ParaphraseOptions())
    prompts = [next(task).prefill]
    prompts.append(task.send(Reply("We ran on and on and", complete=False)).prefill)
    prompts.append(task.send(Reply("I like a nice fresh loaf.", complete=True)).prefill)
    with pytest.raises(StopIteration) as stop:
        task.send(Reply("I am too old to buy bread.", complete=True))

    result = stop.value.value
    assert (result.original, result.rejected, result.patients) == (ORIGINAL, "stereotype", ("A",))
    assert result.topic in [topic.replace("*", "") for topic in load_paraphrase_config("en").topics]
    assert prompts[2].endswith(f"Line: {ORIGINAL}\nMention: {result.topic}\nRewrite:")
    assert len(set(prompts)) > 1


def test_paraphrase_texts_uses_training_split_and_resumes(tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path, 3), "test", "dev")
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    first = finish(paraphrase_texts(study.directory, ParaphraseOptions()))
    second = finish(paraphrase_texts(study.directory, ParaphraseOptions(per_text=2)))

    assert {paraphrase.original for paraphrase in second} == {
        "The letter is red.",
        "The letter is green.",
    }
    assert {paraphrase.patients for paraphrase in second} == {("P2",)}
    assert (second[:2], len(second)) == (first, 4)
    with pytest.raises(InputError, match="another cued"):
        finish(paraphrase_texts(study.directory, ParaphraseOptions(cued=False)))


def test_model_without_language_is_rejected_before_loading():
    with pytest.raises(ModelError, match='does not know the language "ko": use '):
        resolve_language_model("ko", ParaphraseOptions())
