"""A Whisper small enough to train in a test: random weights, and the real vocabulary."""

import shutil

from locum_models import store


def save_miniature_whisper(directory):
    import torch
    import transformers

    original = store.locate_checkpoint("whisper-tiny")
    config = transformers.WhisperConfig.from_pretrained(original)
    sizes = {"layers": 1, "attention_heads": 1, "ffn_dim": 16}
    config.update({f"{part}_{k}": v for part in ("encoder", "decoder") for k, v in sizes.items()})
    config.d_model = 16
    torch.manual_seed(0)
    transformers.WhisperForConditionalGeneration(config).save_pretrained(directory)
    for name in ("tokenizer.json", "tokenizer_config.json", "preprocessor_config.json"):
        shutil.copyfile(original / name, directory / name)
    return directory
