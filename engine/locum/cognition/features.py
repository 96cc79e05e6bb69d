"""Embeddings of a cohort's speech, and pools of the synthetic samples that can augment it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from locum.cognition.lexicon import load_lexicon
from locum.cognition.regression import Array, Indices, Mask
from locum.records.narrative import Language, Narrative, Paraphrase
from locum.records.seeds import create_rng
from locum.running.events import Job
from locum_models.encoders.embedding import SentenceBert
from locum_models.progress import Progress

COPY_COUNT = 7
"""Noisy, repeated or edited copies per narrative: as many as it has paraphrases."""
_BATCH_SIZE = 48

load_encoder = lru_cache(maxsize=1)(SentenceBert)


@dataclass(frozen=True)
class AugmentationPool:
    """Synthetic samples. Each has the score and the fold of the real row in `source_rows`."""

    vectors: Array
    source_rows: Indices
    priorities: Array
    """Higher is selected first."""

    @classmethod
    def rank_by_similarity(cls, vectors: Array, source_rows: Indices, real: Array) -> Self:
        """Prioritize unit `vectors` by cosine similarity to their `source_rows` in `real`."""
        return cls(vectors, source_rows, np.einsum("ij,ij->i", vectors, real[source_rows]))

    def rank_randomly(self, rng: np.random.Generator) -> Self:
        """Return the pool with priorities sampled from `rng`."""
        return replace(self, priorities=rng.random(len(self.source_rows)))

    def select_by_priority(self, masks: Mask, groups: Indices, quotas: Array) -> Mask:
        """Select, for each training set in `masks`, the top samples of its rows. `groups` gives
        each row's group, and `quotas` the sample count per (training set, group)."""
        selected = np.zeros((len(masks), len(self.source_rows)), bool)
        ranking = np.argsort(-self.priorities, kind="stable")
        for group in np.unique(groups):
            members = ranking[groups[self.source_rows[ranking]] == group]
            eligible = masks[:, self.source_rows[members]]
            selected[:, members] = eligible & (eligible.cumsum(axis=1) <= quotas[:, [group]])
        return selected


@dataclass(frozen=True)
class CohortFeatures:
    """The real rows of a cohort as arrays, and its augmentation pools."""

    vectors: Array
    scores: Array
    patients: Indices
    """Each real row's patient index, from 0."""
    fluency_features: Array
    paraphrases: AugmentationPool
    styles: tuple[str, ...]
    """The style of each of `paraphrases`."""
    unscored: AugmentationPool | None
    edits: AugmentationPool


def embed_cohort(
    narratives: Sequence[Narrative],
    paraphrases: Sequence[Paraphrase],
    language: Language,
    encoder: SentenceBert,
    seed: int = 0,
) -> Job[CohortFeatures]:
    """Embed `narratives`, their usable `paraphrases`, and edited copies sampled with `seed`."""
    lexicon = load_lexicon(language)
    rows = {narrative.id: row for row, narrative in enumerate(narratives)}
    scored = [p for p in paraphrases if p.usable and p.fluency]
    unscored = [p for p in paraphrases if p.usable and not p.fluency]
    samples = [(rows[p.narrative], p.text) for p in (*scored, *unscored)]
    samples += [
        (rows[n.id], lexicon.apply_random_edit(n.spoken, create_rng(seed, "edit", n.id, index)))
        for n in narratives
        for index in range(COPY_COUNT)
    ]
    # A vector's last digits depend on its batch, so real speech is embedded without paraphrases.
    real = yield from embed_texts([n.spoken for n in narratives], encoder, "Embedding speech")
    vectors = yield from embed_texts([text for _, text in samples], encoder, "Embedding rewrites")
    sources = np.array([row for row, _ in samples])
    parts = np.split(np.arange(len(samples)), [len(scored), len(scored) + len(unscored)])
    pools = [AugmentationPool.rank_by_similarity(vectors[i], sources[i], real) for i in parts]
    return CohortFeatures(
        vectors=real,
        scores=np.array([n.score for n in narratives]),
        patients=np.unique([n.patient for n in narratives], return_inverse=True)[1],
        fluency_features=np.array([lexicon.compute_fluency_features(n.spoken) for n in narratives]),
        paraphrases=pools[0],
        styles=tuple(p.style for p in scored),
        unscored=pools[1] if unscored else None,
        edits=pools[2].rank_randomly(create_rng(seed, "edits")),
    )


def embed_texts(texts: Sequence[str], encoder: SentenceBert, stage: str) -> Job[Array]:
    """Return a unit vector for each of `texts`, reporting progress as `stage`."""
    # Batching texts of similar length minimizes padding.
    indices = np.argsort([len(text) for text in texts], kind="stable")
    batches = []
    for start in range(0, len(texts), _BATCH_SIZE):
        yield Progress(stage, start, len(texts))
        batches.append(encoder.embed_texts([texts[i] for i in indices[start:][:_BATCH_SIZE]]))
    yield Progress(stage, len(texts), len(texts))
    return np.vstack(batches)[indices.argsort()]
