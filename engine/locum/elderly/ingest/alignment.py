"""Alignment of ASR hypotheses with a transcript that may cover only part of the recording.

Texts are compared by letter, which needs no spaces and gives partial credit to similar words.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from locum.records.voice import Language
from locum.text.normalization import extract_letters

_WORD = re.compile(r"\W*\w\S*(?:\s+[^\w\s]+(?=\s|$))*\s*")
_CHARACTER = re.compile(r"[「『（(]*\w[^\w「『（(]*")
_CLAUSE_END = re.compile(r"[.?!,;:。、？！]\W*$")
_LETTERS_PER_WORD: dict[Language, float] = {"en": 4.5, "ja": 1.8, "ko": 2.5}

_MIN_WORDS = 3  # a shorter hypothesis could match anywhere
_EDGE_SEARCH_WORDS = 8  # how far an edge may move from its approximate match
_LOOKAHEAD_WORDS = 400
_MAX_GAP_WORDS = 4  # unassigned words that two adjacent spans may divide between them
_MAX_INDEL_WORDS = 2.5  # consecutive words that only one of the two texts may have
_PUNCTUATION_BONUS_WORDS = 0.6  # speakers pause at commas and full stops
_EDGE_WORDS = 2  # these must match at an edge that no adjacent span confirms
# Unrelated texts have a CER of about 0.8.
_MAX_CER, _MAX_CER_IN_GAP, _MAX_CER_AT_EDGE = 0.4, 0.68, 0.3


@dataclass(frozen=True)
class TokenSpan:
    """A half-open range of transcript tokens, and the hypothesis letters aligned with it."""

    start: int
    end: int
    hypothesis: str


class TranscriptAligner:
    """Finds the spans of the transcript `text`, in `language`, that hypotheses correspond to."""

    def __init__(self, text: str, language: Language) -> None:
        self._tokens: list[str] = (_CHARACTER if language == "ja" else _WORD).findall(text)
        letters = [extract_letters(token) for token in self._tokens]
        self._letters = "".join(letters)
        self._offsets = [0, *accumulate(map(len, letters))]
        self._word_length = _LETTERS_PER_WORD[language]

    def get_text(self, span: TokenSpan) -> str:
        """Return the transcript's text in `span`."""
        return "".join(self._tokens[span.start : span.end]).strip()

    def get_letters(self, span: TokenSpan) -> str:
        """Return the transcript's normalized letters in `span`."""
        return self._letters[self._offsets[span.start] : self._offsets[span.end]]

    def find_span(self, hypothesis: str, previous: TokenSpan | None) -> TokenSpan | None:
        """Locate `hypothesis`, preferably shortly after `previous`, or return None."""
        letters = extract_letters(hypothesis)
        if len(letters) < _MIN_WORDS * self._word_length:
            return None
        offset = self._offsets[previous.end if previous else 0]
        start = max(0, offset - round(_EDGE_SEARCH_WORDS * self._word_length))
        end = start + len(letters) + round(_LOOKAHEAD_WORDS * self._word_length)
        nearby = self._search_range(letters, start, end)
        return nearby or self._search_range(letters, 0, len(self._letters))

    def align_gap(
        self, left: TokenSpan | None, right: TokenSpan | None, hypotheses: list[str]
    ) -> TokenSpan | None:
        """Return the span between `left` and `right` if all `hypotheses` loosely match it.

        This retains the speech with the highest error rate, which is the most useful to train on.
        """
        start, end = left.end if left else 0, right.start if right else len(self._tokens)
        parts = [extract_letters(hypothesis) for hypothesis in hypotheses]
        span = TokenSpan(start, end, "".join(parts))
        reference = self.get_letters(span)
        distance = Levenshtein.distance(reference, span.hypothesis)
        ablations = ("".join(parts[:n] + parts[n + 1 :]) for n in range(len(parts)))
        needs_all = all(Levenshtein.distance(reference, text) > distance for text in ablations)
        is_similar = distance <= _MAX_CER_IN_GAP * max(len(reference), len(span.hypothesis))
        return span if start < end and is_similar and needs_all else None

    def matches_edge(self, span: TokenSpan, *, at_start: bool) -> bool:
        """Return whether the start or end of `span` matches, more loosely at a clause boundary."""
        count = round(_EDGE_WORDS * self._word_length)
        edge = slice(count) if at_start else slice(-count, None)
        cer = Levenshtein.normalized_distance(self.get_letters(span)[edge], span.hypothesis[edge])
        is_boundary = self.is_clause_boundary(span.start if at_start else span.end)
        return cer <= (_MAX_CER_IN_GAP if is_boundary else _MAX_CER_AT_EDGE)

    def is_clause_boundary(self, index: int) -> bool:
        """Return whether token `index` follows punctuation, or is at an end of the transcript."""
        return index in (0, len(self._tokens)) or bool(_CLAUSE_END.search(self._tokens[index - 1]))

    def close_gap(self, left: TokenSpan, right: TokenSpan) -> tuple[TokenSpan, TokenSpan]:
        """Give `left` and `right` a common edge if their gap or overlap is small."""
        gap = abs(self._offsets[right.start] - self._offsets[left.end])
        low, high = sorted((left.end, right.start))
        edges = range(max(low - 1, left.start + 1), min(high + 2, right.end))
        if gap > _MAX_GAP_WORDS * self._word_length or not edges:
            return left, right
        pairs = ((replace(left, end=edge), replace(right, start=edge)) for edge in edges)
        return min(pairs, key=lambda pair: sum(map(self._compute_cost, pair)))

    def _search_range(self, hypothesis: str, start: int, end: int) -> TokenSpan | None:
        match = fuzz.partial_ratio_alignment(hypothesis, self._letters[start:end])
        if match is None or match.dest_end == match.dest_start:
            return None
        starts, ends = (self._list_edges(start + n) for n in (match.dest_start, match.dest_end))
        rough_end = bisect_left(self._offsets, start + match.dest_end)
        span = min((TokenSpan(n, rough_end, hypothesis) for n in starts), key=self._compute_cost)
        span = min((TokenSpan(span.start, n, hypothesis) for n in ends), key=self._compute_cost)
        return span if self._is_match(span) else None

    def _list_edges(self, offset: int) -> range:
        radius = round(_EDGE_SEARCH_WORDS * self._word_length)
        low, high = (bisect_left(self._offsets, offset + shift) for shift in (-radius, radius))
        return range(low, min(high + 1, len(self._offsets)))

    def _compute_cost(self, span: TokenSpan) -> float:
        boundary_count = self.is_clause_boundary(span.start) + self.is_clause_boundary(span.end)
        distance = Levenshtein.distance(self.get_letters(span), span.hypothesis)
        return distance - boundary_count * _PUNCTUATION_BONUS_WORDS * self._word_length

    def _is_match(self, span: TokenSpan) -> bool:
        """Require a low CER, and no long insertion or deletion."""
        reference = self.get_letters(span)
        edits = Levenshtein.editops(reference, span.hypothesis)
        if len(edits) > _MAX_CER * len(reference):
            return False
        indels = np.zeros(len(reference) + 1)
        for edit in edits:
            indels[edit.src_pos] += {"insert": 1, "delete": -1, "replace": 0}[edit.tag]
        # An edit script scatters a missing phrase among chance matches, so nearby edits are summed.
        sums = np.convolve(indels, np.ones(round(2 * _MAX_INDEL_WORDS * self._word_length)))
        return bool(np.abs(sums).max() <= _MAX_INDEL_WORDS * self._word_length)
