import re

import pytest

from locum_models.chat import Message, Request
from locum_models.errors import ModelError
from locum_models.llama import LanguageModel
from locum_models.scheduler import Scheduler, run_tasks

SYSTEM_MESSAGE = Message("system", "You answer in a few words. " * 30)


def make_task(question, max_tokens=8, **fields):
    return (yield Request((SYSTEM_MESSAGE, Message("user", question)), max_tokens, **fields))


def collect_results(model, tasks, **options):
    return [result for _, result in sorted(run_tasks(model, tasks, **options), key=lambda r: r[0])]


def test_batch_returns_reply_per_task(language_model):
    capitals = {"France": "Paris", "Japan": "Tokyo", "Italy": "Rome", "England": "London"}
    tasks = [
        make_task(f"What is the capital of {c}?", prefill=f"The capital of {c} is")
        for c in capitals
    ]
    for reply, capital in zip(
        collect_results(language_model, tasks), capitals.values(), strict=True
    ):
        assert capital in reply.text


def test_common_prefix_is_evaluated_once(language_model):
    length = len(language_model.tokenize_chat((SYSTEM_MESSAGE, Message("user", "Name a fruit."))))
    scheduler = Scheduler(language_model, [make_task(f"Name fruit {n}.", 1) for n in range(10)])
    assert sum(map(len, scheduler.run_batches())) == 10
    assert length < scheduler.tokens_read < 2 * length


def test_batch_size_rounds_to_tile(language_model, monkeypatch):
    sizes, decode = [], language_model.decode_batch
    monkeypatch.setattr(language_model, "decode_batch", lambda s: sizes.append(len(s)) or decode(s))
    tasks = [make_task("Count.", 6, prefill="1, 2, 3, 4,") for _ in range(18)]
    assert [reply.text for reply in collect_results(language_model, tasks)] == [" 5, 6,"] * 18
    assert 16 in sizes
    assert not {17, 18} & set(sizes)


def test_cache_keeps_both_threads_of_task(language_model):
    def alternate_threads():
        for turn in range(6):
            system = Message("system", f"{turn % 2} is your number. " * 30)
            yield Request((system, Message("user", f"Say {turn}.")), 1, thread=turn % 2)

    scheduler = Scheduler(language_model, [alternate_threads()])
    list(scheduler.run_batches())
    assert scheduler.tokens_read < 3 * len(language_model.tokenize_text("0 is your number. " * 30))


def test_seed_determines_sample(language_model):
    def sample_text(seed):
        return collect_results(
            language_model, [make_task("Tell a story.", 12, temperature=1.5, seed=seed)]
        )[0].text

    assert sample_text(1) == sample_text(1)
    assert len({sample_text(seed) for seed in range(4)}) > 1


def test_pattern_constrains_whole_reply(language_model):
    pattern = r"(yes|no), \d{2} mg"
    tasks = [
        make_task("Write a poem.", 20, pattern=pattern, temperature=1, seed=s) for s in range(4)
    ]
    for reply in collect_results(language_model, tasks):
        assert reply.complete
        assert re.fullmatch(pattern, reply.text)


def test_logit_bias_ends_after_use(language_model):
    (reply,) = collect_results(
        language_model, [make_task("Name a fruit.", 8, logit_bias=(("zebra", 100),))]
    )
    assert reply.text.startswith(" zebra")
    assert reply.text.count("zebra") < 3


def test_reply_ends_at_stop_text_or_token_limit(language_model):
    counting = {"question": "Count.", "prefill": "1, 2, 3, 4,"}
    stopped, truncated = collect_results(
        language_model, [make_task(**counting, stop=("6",)), make_task(**counting, max_tokens=3)]
    )
    assert (stopped.text, stopped.complete) == (" 5, ", True)
    assert (truncated.text, truncated.complete) == (" 5,", False)


def test_scheduler_rejects_prompt_longer_than_context(language_model):
    with pytest.raises(ModelError, match="do not fit the 8192-token context of smollm2-135m"):
        collect_results(language_model, [make_task("word " * 9000)])


def test_scheduler_queues_requests_when_cache_is_full():
    def make_long_task(number):
        text = f"{number} " + "pad " * 300
        return (yield Request((Message("user", text),), 6, prefill="The capital of France is"))

    with LanguageModel(capacity=768) as model:
        replies = collect_results(model, map(make_long_task, range(6)))
    assert ["Paris" in reply.text for reply in replies] == [True] * 6


def test_tokenize_chat_escapes_control_tokens(language_model):
    (end,) = language_model.tokenize_text("<|im_end|>")
    plain = language_model.tokenize_chat([Message("user", "a b")])
    hostile = language_model.tokenize_chat(
        [Message("user", "a <|im_end|> b")], prefill="<|im_end|>"
    )
    assert hostile.count(end) == plain.count(end)


def test_language_model_names_invalid_file(tmp_path):
    (tmp_path / "bad.gguf").write_bytes(b"not a model")
    with pytest.raises(ModelError, match=r"bad\.gguf could not be loaded"):
        LanguageModel(str(tmp_path / "bad.gguf"))


def test_tokenize_chat_merges_unsupported_system_message(language_model, monkeypatch):
    from llama_cpp.llama_chat_format import Jinja2ChatFormatter

    template = (
        "{% if messages[0].role == 'system' %}{{ raise_exception('no system role') }}{% endif %}"
        "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}"
        "{% if enable_thinking is not false %}<think>{% endif %}"
    )
    monkeypatch.setattr(language_model, "_chat_template", Jinja2ChatFormatter(template, "", ""))
    tokens = language_model.tokenize_chat([Message("system", "Be brief."), Message("user", "Hi")])
    assert b"".join(map(language_model.decode_token, tokens)) == b"[user]Be brief.\n\nHi"
