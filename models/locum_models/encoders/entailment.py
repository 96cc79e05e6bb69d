"""Natural language inference: whether a premise entails or contradicts a hypothesis."""

from collections.abc import Sequence
from typing import NamedTuple

from locum_models import store
from locum_models.encoders.encoder import Encoder
from locum_models.errors import ModelError

_OVERLAP_TOKENS = 64


class Inference(NamedTuple):
    """Class probabilities. The remainder to 1 is the neutral class."""

    entailed: float
    contradicted: float


class Entailer:
    """The three-way inference model `name`, in bfloat16 if `half`."""

    def __init__(self, name: str | None = None, half: bool | None = None) -> None:
        self.name = name or store.get_default_name("entailment")
        self._encoder = Encoder(self.name, "AutoModelForSequenceClassification", 512, half)
        self.device = self._encoder.device
        labels = {v.lower(): k for k, v in self._encoder.model.config.id2label.items()}
        if not {"entailment", "contradiction"} <= labels.keys():
            raise ModelError(
                f"The model {self.name} has no entailment and contradiction labels: "
                "choose a three-way inference model."
            )
        self._columns = [labels["entailment"], labels["contradiction"]]

    def classify_pairs(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        """Return the probabilities for each (premise, hypothesis) of `pairs`.

        A long premise is split into overlapping windows, and the most confident result is kept.
        """
        tokenizer, encodings, owners = self._encoder.tokenizer, [], []
        for owner, texts in enumerate(pairs):
            premise, hypothesis = (tokenizer.encode(t, add_special_tokens=False) for t in texts)
            width = self._encoder.max_tokens - (length := len(hypothesis)) - 4
            if width <= 2 * _OVERLAP_TOKENS:
                raise ModelError(f"A claim of {length} tokens is too long for {self.name}.")
            for start in range(0, max(1, len(premise) - _OVERLAP_TOKENS), width - _OVERLAP_TOKENS):
                offsets = premise.offsets[start : start + width] or [(0, 0)]
                window = texts[0][offsets[0][0] : offsets[-1][1]]
                encodings.append(tokenizer.encode(window, texts[1]))
                owners.append(owner)
        results = [Inference(0.0, 0.0)] * len(pairs)
        for indices, output in self._encoder.run_batches(encodings):
            rows = output.logits.float().softmax(-1)[:, self._columns].tolist()
            for index, row in zip(indices, rows, strict=True):
                results[owners[index]] = max(results[owners[index]], Inference(*row), key=max)
        return results
