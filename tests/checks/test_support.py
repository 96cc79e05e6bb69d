"""`check_support` and the two encoders, with real models."""

import numpy as np
import pytest

from locum.checks.support import check_support
from locum_models import store
from locum_models.encoders.embedding import Embedder
from locum_models.encoders.entailment import Entailer
from locum_models.errors import ModelError


@pytest.fixture(scope="module")
def entailer():
    return Entailer()


def test_check_support_requires_rules_and_model(entailer):
    evidence = "Patient: I take ten milligrams of lisinopril. I live alone."
    claims = ["takes lisinopril 10 mg", "takes lisinopril 20 mg", "lives with a wife", "is a pilot"]
    verdicts = check_support([(evidence, f"The patient {claim}.") for claim in claims], entailer)
    assert [verdict.supported for verdict in verdicts] == [True, False, False, False]
    assert [verdict.label for verdict in verdicts[1:3]] == ["contradicted", "contradicted"]
    assert [bool(verdict.mismatches) for verdict in verdicts] == [False, True, False, False]


def test_entailer_covers_premise_longer_than_context(entailer):
    filler = "The clock on the wall ticks. " * 66
    premise = f"{filler}The woman has a dog."
    assert len(premise.split()) > 400
    (inference,) = entailer.classify_pairs([(f"{filler}{premise}", "The woman has a dog.")])
    assert inference.entailed > 0.5


def test_entailer_matches_unpatched_model():
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    entailer, pair = Entailer(half=False), ("It hurts a bit when I walk.", "I can't walk far.")
    directory = store.locate_model(entailer.name)
    unpatched = AutoModelForSequenceClassification.from_pretrained(directory, dtype=torch.float32)
    logits = unpatched(
        **AutoTokenizer.from_pretrained(directory)(*pair, return_tensors="pt")
    ).logits
    entailed, _, contradicted = logits.softmax(-1)[0].tolist()
    assert entailer.classify_pairs([pair])[0] == pytest.approx((entailed, contradicted), rel=1e-3)


def test_entailer_rejects_hypothesis_longer_than_context(entailer):
    with pytest.raises(ModelError, match="too long"):
        entailer.classify_pairs([("A premise.", "word " * 600)])


def test_entailer_rejects_model_without_labels():
    with pytest.raises(ModelError, match="minilm"):
        Entailer("minilm")


def test_embedder_is_batch_invariant_and_ranks_paraphrase_nearest():
    embedder = Embedder(half=False)
    texts = ["My head hurts", "I have a bad headache", "The bus was late", "bus " * 600]
    vectors = embedder.embed_texts(texts)
    assert np.allclose(vectors[0], embedder.embed_texts(texts[:1])[0], atol=1e-4)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3
