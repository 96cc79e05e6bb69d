"""The exact bytes of hashes that users' directories store.

A change to a literal here discards every stored clip, or imports an erased patient again.
`tests/released/test_fingerprints.py` pins them."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence


class _Verbatim(str):
    """Text that `repr` and `ascii` write without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _encode_struct(tag: str, keys: str, values: Sequence[object]) -> _Verbatim:
    fields = (f"{key}={value!r}" for key, value in zip(keys.split(), values, strict=True))
    return _Verbatim(f"{tag}({', '.join(fields)})")


def encode_manifest_row(*values: object) -> str:
    """Encode one row of an elderly study's manifest for the import fingerprint.

    `values` are the row's fields, in the order of the keys below.
    """
    return _encode_struct("Entry", "row path text speaker age gender split start duration", values)


def encode_clip_content(
    words: Iterable[tuple[str, str, str]],
    directions: tuple[tuple[str, int], ...],
    respellings: Sequence[object],
    voice_fields: Mapping[str, object],
) -> str:
    """Encode everything that determines a dry clip's audio, for its seed and file name.

    Each of `words` is a spoken form, a written form and the punctuation that follows.
    """
    encoded = tuple(_encode_struct("SpokenWord", "word written mark", word) for word in words)
    spoken = _encode_struct("Spoken", "words directions", (encoded, directions))
    return repr((spoken, list(respellings), voice_fields))


def compute_fingerprint(*values: object) -> str:
    """Return the hexadecimal SHA-256 of the `ascii` representation of `values`."""
    return hashlib.sha256(ascii(values).encode()).hexdigest()


def hash_bytes(content: bytes, size: int = 8) -> str:
    """Return a hexadecimal digest of `content`, `size` bytes long, for use as an ID."""
    return hashlib.blake2s(content, digest_size=size).hexdigest()
