"""Small random networks go through `locum models add`, and must compute what transformers does."""

import json
import shutil

import numpy as np
import pytest

from locum.cli import main
from locum_models import store

TEXT = "Take 500 mg twice a day, naïvely."
TEMPLATE = "{% for m in messages %}<|start|>{{ m.content }}<|end|>{% endfor %}"


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    """A sharded checkpoint with grouped keys, its tokens for TEXT and its logits for them."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers
    from transformers import LlamaConfig, LlamaForCausalLM

    directory = tmp_path_factory.mktemp("llama")
    tokenizer = Tokenizer(models.BPE())
    letters = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Digits(True), letters])
    trainer = trainers.BpeTrainer(
        vocab_size=270, special_tokens=["<|start|>", "<|end|>"], initial_alphabet=letters.alphabet()
    )
    tokenizer.train_from_iterator([TEXT], trainer)
    tokenizer.save(str(directory / "tokenizer.json"))
    settings = {"chat_template": TEMPLATE, "bos_token": "<|start|>", "eos_token": "<|end|>"}
    (directory / "tokenizer_config.json").write_text(json.dumps(settings))

    torch.manual_seed(0)
    sizes = {"vocab_size": 288, "hidden_size": 128, "intermediate_size": 64, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    model = LlamaForCausalLM(LlamaConfig(**sizes, **heads, initializer_range=0.1, rope_theta=500))
    model.save_pretrained(directory, max_shard_size="300KB")
    tokens = tokenizer.encode(TEXT).ids
    return directory, tokens, model(torch.tensor([tokens])).logits[0].detach().numpy()


@pytest.mark.parametrize(("quantization", "tolerance"), [("F16", 0.02), ("q8_0", 0.4)])
def test_gguf_matches_checkpoint_tokens_and_logits(llama, empty_home, quantization, tolerance):
    from llama_cpp import Llama

    directory, tokens, logits = llama
    assert (
        main(["models", "add", str(directory), "--name", "m", "--quantization", quantization]) == 0
    )

    converted = Llama(str(store.locate_model("m")), logits_all=True, n_threads=1, verbose=False)
    converted.eval(tokens)
    assert converted.tokenize(TEXT.encode()) == tokens
    assert converted.metadata["tokenizer.chat_template"] == TEMPLATE
    np.testing.assert_allclose(converted.scores[: len(tokens)], logits, atol=tolerance)
    assert list(store.load_receipt("m").files) == ["model.gguf"]


@pytest.mark.parametrize(
    "change", [{"model_type": "qwen3"}, {"rope_parameters": {"rope_type": "llama3"}}]
)
def test_conversion_rejects_unsupported_architecture(llama, empty_home, tmp_path, capsys, change):
    config = shutil.copytree(llama[0], tmp_path / "other") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))

    assert main(["models", "add", str(config.parent)]) == 2
    assert "add a GGUF file" in capsys.readouterr().err
    assert not list(empty_home.rglob("model.*"))


@pytest.fixture(scope="module")
def whisper_checkpoint(tmp_path_factory):
    from transformers import WhisperConfig, WhisperForConditionalGeneration

    directory = tmp_path_factory.mktemp("whisper")
    coder = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    sizes = {f"{side}_{key}": n for side in ("encoder", "decoder") for key, n in coder.items()}
    WhisperForConditionalGeneration(WhisperConfig(d_model=16, **sizes)).save_pretrained(directory)
    for file in ("tokenizer.json", "normalizer.json"):
        shutil.copy(store.locate_model("whisper-tiny") / file, directory)
    return directory


def test_converted_whisper_checkpoint_loads(whisper_checkpoint, empty_home):
    from locum_models.whisper import Recogniser

    assert main(["models", "add", str(whisper_checkpoint), "--name", "own"]) == 0

    assert Recogniser().name == "own"
    assert {"model.bin", "tokenizer.json", "normalizer.json"} <= store.load_receipt(
        "own"
    ).files.keys()
