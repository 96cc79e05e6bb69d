"""Telling Whisper's decoding loops from repetition that was really spoken.

Both look alike as text. Aligned with the audio, spoken copies each take time, whereas the copies
of a loop pile up on one instant. A loop that never ends also exhausts the decoder's token limit.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

_MIN_COPY_COUNT = 5
_MAX_PHRASE_TOKENS = 40
_MIN_KEPT_COPY_COUNT = 2
_MIN_TOKEN_SECONDS = 0.03  # more than one frame of the alignment
_MIN_UNTIMED_TOKEN_COUNT = 5  # the alignment also gives no time to a few spoken tokens


@dataclass(frozen=True)
class _Repetition:
    """Consecutive copies of a phrase, each as the indices of its tokens without punctuation."""

    copies: list[list[int]]
    end: int
    """The index of the first token of the following word."""
    is_final: bool
    """Less than one more copy follows."""


def find_loop_tokens(
    tokens: Sequence[str], measure_durations: Callable[[], Sequence[float]], *, is_truncated: bool
) -> set[int]:
    """Return the indices of the `tokens` of one window that a loop invented.

    `measure_durations` gives each token's aligned seconds, and is called only if a phrase repeats.
    `is_truncated` tells that decoding stopped at the token limit.
    """
    repetitions = list(_iter_repetitions(tokens))
    is_timed = [d >= _MIN_TOKEN_SECONDS for d in measure_durations()] if repetitions else []
    invented: set[int] = set()
    for repetition in repetitions:
        copies = repetition.copies
        untimed_counts = [sum(not is_timed[index] for index in copy) for copy in copies]
        phrase_size, untimed_count = len(copies[0]), sum(untimed_counts)
        is_piled_up = untimed_count >= _MIN_UNTIMED_TOKEN_COUNT and (
            untimed_count > phrase_size * len(copies) / 2
        )
        if is_piled_up or (is_truncated and repetition.is_final):
            # A loop often starts from real repetition, whose copies come first.
            unspoken = (n for n, count in enumerate(untimed_counts) if count >= phrase_size / 2)
            kept_count = max(_MIN_KEPT_COPY_COUNT, next(unspoken, 0))
            invented.update(range(copies[kept_count][0], repetition.end))
    return invented


def _iter_repetitions(tokens: Sequence[str]) -> Iterator[_Repetition]:
    """Yield each run of copies once, with its shortest phrase, ignoring case and punctuation."""
    normalized = [re.sub(r"\W", "", token).casefold() for token in tokens]
    indices = [index for index, text in enumerate(normalized) if text]
    texts, start = [normalized[index] for index in indices], 0
    while start < len(texts):
        for size in range(1, _MAX_PHRASE_TOKENS + 1):
            end = start + size
            while texts[end : end + size] == texts[start : start + size]:
                end += size
            if end - start >= _MIN_COPY_COUNT * size:
                copies = [indices[first : first + size] for first in range(start, end, size)]
                next_index = indices[end] if end < len(indices) else len(tokens)
                yield _Repetition(copies, next_index, is_final=len(texts) - end < size)
                start = end
                break
        else:
            start += 1
