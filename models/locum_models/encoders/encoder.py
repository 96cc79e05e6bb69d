"""The transformer encoder behind the entailment and embedding models, batched by length."""

from collections.abc import Iterator, Sequence
from typing import Any

from locum_models import store
from locum_models.errors import ModelError
from locum_models.hardware import devices

_BATCH_TOKENS = {"cpu": 2048, "gpu": 16384}
_TOKEN_MB = 0.25


def _cache_position_projections(model: Any) -> None:
    """DeBERTa projects the same 512 position embeddings in every layer of every call.

    For a short pair that is most of the arithmetic, so do it once, with `model` on its device.
    """
    if model.config.model_type != "deberta-v2" or not getattr(model.config, "share_att_key", False):
        return
    encoder = model.base_model.encoder
    if (positions := encoder.get_rel_embedding()) is None:
        return
    for layer in encoder.layer:
        attention = layer.attention.self
        rows = positions[None, : 2 * attention.pos_ebd_size]
        # Told that positions have projections of their own, the layer calls these two.
        attention.share_att_key = False
        attention.pos_key_proj = _make_constant(attention.key_proj(rows).detach())
        attention.pos_query_proj = _make_constant(attention.query_proj(rows).detach())


def _make_constant(value: Any) -> Any:
    return lambda _positions: value


class Encoder:
    """The checkpoint `name`, loaded by the transformers class `auto_class`.

    `half` selects bfloat16. None selects it where the CPU supports it natively.
    """

    def __init__(self, name: str, auto_class: str, max_tokens: int, half: bool | None) -> None:
        directory = store.locate_model(name)

        import torch
        import transformers
        from tokenizers import Tokenizer

        self.device = devices.select_torch_device()
        native = self.device.kind == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
        torch.set_num_threads(devices.count_cpu_threads())
        devices.silence_transformers()
        dtype = torch.bfloat16 if (native if half is None else half) else torch.float32
        try:
            self.tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
            model = getattr(transformers, auto_class).from_pretrained(
                directory, dtype=dtype, trust_remote_code=False, use_safetensors=True
            )
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(f"The model {name} cannot be loaded: {error}") from None
        self.model = model.to("cuda" if self.device.kind == "gpu" else "cpu").eval()
        _cache_position_projections(self.model)
        self._batch_tokens = _BATCH_TOKENS[self.device.kind]
        if self.device.kind == "gpu":
            self._batch_tokens = devices.fit_batch_size(_TOKEN_MB, self._batch_tokens)
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.max_tokens = min(max_tokens, self.model.config.max_position_embeddings - 2)

    def run_batches(self, encodings: Sequence[Any]) -> Iterator[tuple[list[int], Any]]:
        """Yield the indices in `encodings` of each batch, and the model's output for it."""
        by_length = sorted(range(len(encodings)), key=lambda index: -len(encodings[index]))
        # Measured first, because a batch that runs out of memory has already padded its encodings.
        lengths = [len(encoding) for encoding in encodings]
        done = 0

        def run_batch(tokens: int) -> tuple[list[int], Any]:
            width = lengths[by_length[done]]
            indices = by_length[done : done + max(1, tokens // width)]
            indices = [p for p in indices if lengths[p] >= 0.75 * width]
            return indices, self._forward_batch([encodings[index] for index in indices], width)

        while done < len(by_length):
            (indices, output), self._batch_tokens = devices.retry_on_out_of_memory(
                run_batch, self._batch_tokens, "reading texts", min_size=min(self.max_tokens, 256)
            )
            done += len(indices)
            yield indices, output

    def _forward_batch(self, encodings: Sequence[Any], width: int) -> Any:
        import torch

        columns = {"input_ids": "ids", "attention_mask": "attention_mask"}
        if getattr(self.model.config, "type_vocab_size", 0) > 1:
            columns["token_type_ids"] = "type_ids"
        for encoding in encodings:
            encoding.pad(width, pad_id=self.model.config.pad_token_id)
        rows = {k: [getattr(e, field)[:width] for e in encodings] for k, field in columns.items()}
        with torch.inference_mode():
            inputs = {k: torch.tensor(row, device=self.model.device) for k, row in rows.items()}
            return self.model(**inputs)
