"""Every random choice comes from a generator named by its seed, item and stage."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def derive_seed(seed: int, *names: str | int) -> int:
    """Return a 32-bit seed that depends only on `seed` and `names`, on any machine."""
    digest = hashlib.blake2s(repr((seed, *names)).encode(), digest_size=4).digest()
    return int.from_bytes(digest)


def create_rng(seed: int, *names: str | int) -> np.random.Generator:
    """Return a random generator seeded with `derive_seed(seed, *names)`."""
    return np.random.default_rng(derive_seed(seed, *names))


def choose_option(
    rng: np.random.Generator, options: Sequence[T], weights: Sequence[float] = ()
) -> T:
    """Sample from `options` by `weights`. Unlike `rng.choice`, this keeps the element's type."""
    probabilities = np.array(weights) / sum(weights) if weights else None
    return options[int(rng.choice(len(options), p=probabilities))]
