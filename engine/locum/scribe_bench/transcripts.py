"""Scoring a scribe's transcript by rule, without a model.

The transcript is aligned with the true turns, so a "no" or a "10 mg" counts only at its position.
"""

from collections.abc import Sequence
from itertools import accumulate

from rapidfuzz.distance import Levenshtein

from locum.checks.fact_matching import Fate, classify_fate
from locum.checks.mismatches import AnalyzedText
from locum.checks.terminology import find_terms
from locum.checks.tokenization import PUNCTUATION, Token, normalize_text
from locum.records.case import PlantedFact
from locum.records.turn import Turn


class TurnAlignment:
    """A word-level alignment of the transcript `hypothesis` with the reference `turns`."""

    def __init__(self, turns: Sequence[Turn], hypothesis: str) -> None:
        self._turns, self._hypothesis, self._tokens = turns, hypothesis, _split_words(hypothesis)
        reference = [[token.stem for token in _split_words(turn.text)] for turn in turns]
        stems = [stem for turn in reference for stem in turn]
        positions: list[int] = []
        for step in Levenshtein.opcodes(stems, [token.stem for token in self._tokens]):
            count, deleted = step.src_end - step.src_start, step.tag == "delete"
            positions += [step.dest_start + (0 if deleted else n) for n in range(count)]
        positions.append(len(self._tokens))
        self._turn_starts = [positions[n] for n in accumulate(map(len, reference), initial=0)]

    def trace_fact(self, fact: PlantedFact, turn: int) -> tuple[Fate, str]:
        """Return the fate of `fact`, stated at the index `turn`, and its exchange's hypothesis."""
        earlier = (n for n in range(turn - 1, -1, -1) if self._turns[n].entry != "backchannel")
        previous = next(earlier, turn)
        exchange = self._get_texts(previous if "?" in self._turns[previous].text else turn, turn)
        return classify_fate(fact, exchange, self._get_texts(turn, turn)), exchange[1]

    def _get_texts(self, first: int, last: int) -> tuple[str, str]:
        """The reference and the hypothesis of the turns from `first` to `last`, inclusive."""
        reference = " ".join(turn.text for turn in self._turns[first : last + 1])
        start, end, tokens = self._turn_starts[first], self._turn_starts[last + 1], self._tokens
        if start == end:
            return reference, ""
        stop = max(tokens[end].start, tokens[end - 1].end) if end < len(tokens) else None
        return reference, self._hypothesis[tokens[start].start : stop].strip()


def _split_words(text: str) -> list[Token]:
    return [token for token in normalize_text(text).tokens if token.stem not in PUNCTUATION]


def find_invented_terms(reference: str, hypothesis: str) -> tuple[int, list[str]]:
    """Return the number of drugs and diagnoses in `hypothesis`, and those not in `reference`."""
    expected, actual = AnalyzedText(reference), AnalyzedText(hypothesis)
    spans = {term.name: term.span for term in find_terms(hypothesis, "drug", "diagnosis")}.values()
    return len(spans), [actual[span] for span in spans if not expected.has_phrase(actual, span)]
