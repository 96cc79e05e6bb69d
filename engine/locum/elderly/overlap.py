"""Detection of training texts that overlap a held-out transcript."""

import re
from collections.abc import Iterable, Iterator

from locum.records.utterance import Utterance
from locum.text.normalization import extract_letters
from locum.text.sentences import find_sentence_spans

_JAPANESE_END = re.compile(r"(?<=[。？！])")
# A word takes about four bytes of UTF-8 in all three languages.
_MIN_SENTENCE_BYTES, _NGRAM_BYTES = 16, 40


class HeldOutTexts:
    """The dev and test texts of `utterances`. A text is `in` them if it equals one, or shares a
    sentence or about ten consecutive words: two readings of a passage are segmented differently."""

    def __init__(self, utterances: Iterable[Utterance]) -> None:
        texts = (clip.text for clip in utterances if clip.split != "train")
        self._keys = {key for text in texts for key in _iter_keys(text)}

    def __contains__(self, text: str) -> bool:
        return not self._keys.isdisjoint(_iter_keys(text))


def split_sentences(text: str) -> list[str]:
    """Split English, Japanese or Korean `text` into stripped, non-empty sentences."""
    parts = (_JAPANESE_END.split(text[start:end]) for start, end in find_sentence_spans(text))
    return [sentence.strip() for part in parts for sentence in part if sentence.strip()]


def _iter_keys(text: str) -> Iterator[bytes]:
    yield (letters := extract_letters(text).encode())
    sentences = (extract_letters(sentence).encode() for sentence in split_sentences(text))
    yield from (sentence for sentence in sentences if len(sentence) >= _MIN_SENTENCE_BYTES)
    yield from (letters[n : n + _NGRAM_BYTES] for n in range(len(letters) - _NGRAM_BYTES + 1))
