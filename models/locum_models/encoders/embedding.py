"""Sentence embeddings: a fast mean-pooling encoder, and Sentence-BERT for whole narratives."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from locum_models import store
from locum_models.encoders.encoder import Encoder
from locum_models.errors import ModelError
from locum_models.hardware import devices

_DEFAULT_WINDOW_TOKENS = 256
"""For a model that does not state the length that it was trained on."""
_BATCH_SIZES = {"cpu": 8, "gpu": 128}
_BREAKS = (re.compile(r"[.?!]\s+|[。？！]"), re.compile(r"[\s、]+"))


class Embedder:
    """The model `name` with mean pooling. It loads seconds faster than `SentenceBert`."""

    def __init__(self, name: str | None = None, half: bool | None = None) -> None:
        self.name = name or store.get_default_name("embedding")
        self._encoder = Encoder(self.name, "AutoModel", 256, half)
        self.device = self._encoder.device

    def count_tokens(self, text: str) -> int:
        """Return the token count of `text`. A common English word has one, a rare word several."""
        return len(self._encoder.tokenizer.encode(text, add_special_tokens=False))

    def embed_texts(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return a unit vector for each of `texts`: the mean over all of its tokens."""
        tokenizer, encodings, owners = self._encoder.tokenizer, [], []
        for owner, text in enumerate(texts):
            encoding = tokenizer.encode(text, add_special_tokens=False)
            encoding.truncate(self._encoder.max_tokens - 2)
            for part in (encoding, *encoding.overflowing):
                encodings.append(tokenizer.post_process(part))
                owners.append(owner)
        sums = np.zeros((len(texts), self._encoder.model.config.hidden_size), np.float32)
        for indices, output in self._encoder.run_batches(encodings):
            states = output.last_hidden_state.float().cpu().numpy()
            for index, rows in zip(indices, states, strict=True):
                sums[owners[index]] += rows[: sum(encodings[index].attention_mask)].sum(axis=0)
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums


class SentenceBert:
    """The model `name` through sentence-transformers, with its own pooling and tokenizer."""

    def __init__(self, name: str) -> None:
        directory = store.locate_model(name)

        import torch
        from sentence_transformers import SentenceTransformer

        self.name = Path(name).name
        self.device = devices.select_torch_device()
        self._batch_size = _BATCH_SIZES[self.device.kind]
        torch.set_num_threads(devices.count_cpu_threads())
        devices.silence_transformers()
        try:
            self._model = SentenceTransformer(
                str(directory),
                device="cuda" if self.device.kind == "gpu" else "cpu",
                local_files_only=True,
                trust_remote_code=False,
                model_kwargs={"use_safetensors": True, "dtype": torch.float32},
            )
            settings = directory / "sentence_bert_config.json"
            stated = json.loads(settings.read_bytes()) if settings.is_file() else {}
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(f"The model {name} cannot be loaded: {error}") from None
        window = stated.get("max_seq_length") or _DEFAULT_WINDOW_TOKENS
        self.window: int = min(window, self._model.max_seq_length)

    def embed_texts(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """Return a unit vector for each of `texts`, averaging the parts of a long text."""
        parts = [(i, *part) for i, text in enumerate(texts) for part in self.split_text(text)]
        owners, chunks, lengths = zip(*parts, strict=True)
        vectors, self._batch_size = devices.retry_on_out_of_memory(
            lambda size: self._model.encode(list(chunks), batch_size=size, show_progress_bar=False),
            self._batch_size,
            "embedding",
        )
        sums = np.zeros((len(texts), vectors.shape[1]))
        np.add.at(sums, list(owners), vectors * np.array(lengths)[:, None])
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums

    def split_text(self, text: str) -> list[tuple[str, int]]:
        """Split `text` into parts that fit the window, each with its token count."""
        length = len(self._model.tokenizer(text)["input_ids"])
        if length <= self.window:
            return [(text, length)]
        middle, radius = len(text) // 2, len(text) // 4
        region = middle - radius, middle + radius
        ends = ([match.end() for match in pattern.finditer(text, *region)] for pattern in _BREAKS)
        cut = min(next(filter(None, ends), [middle]), key=lambda end: abs(end - middle))
        return self.split_text(text[:cut]) + self.split_text(text[cut:])
