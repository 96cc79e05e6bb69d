"""Evidence retrieval: a dialogue as short passages, searched by words and by embeddings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import classify_answer
from locum.checks.terminology import find_meanings
from locum.checks.tokenization import find_any_phrase
from locum.corpus.dialogues import Line
from locum.notes.segmentation import segment_turn
from locum.records.note import Quote
from locum.records.turn import CLINICIANS
from locum_models.encoders.embedding import Embedder

_PASSAGE_WORDS = 45
_EXTRA_PASSAGES = 2
_MAX_QUOTES = 3


@dataclass(frozen=True)
class SourceSentence:
    """A sentence of a dialogue or note: `text` cleaned for the models, and the verbatim `quote`."""

    speaker: str
    text: str
    quote: Quote


def _is_negative_answer(text: str) -> bool:
    polite = find_any_phrase(text[:20], ("no problem", "no worries", "no thanks"))
    return classify_answer(text) == "no" and not polite


def split_dialogue(lines: Sequence[Line]) -> list[SourceSentence]:
    """Return the sentences of `lines` that are questions, answers or have content words."""
    sentences: list[SourceSentence] = []
    for turn, line in enumerate(lines):
        clinician = line.role in CLINICIANS
        speaker = "" if line.role == "other" else line.role.capitalize()
        after_clinician = sentences and sentences[-1].speaker.lower() in CLINICIANS
        if after_clinician and not clinician and _is_negative_answer(line.text):
            # What is answered with "no" was a question, whatever its punctuation.
            sentences[-1] = replace(sentences[-1], text=f"{sentences[-1].text[:-1]}?")
        for segment in segment_turn(turn, line.text, clinician):
            in_exchange = segment.is_question or (sentences and sentences[-1].text.endswith("?"))
            if in_exchange or find_meanings(segment.text) or _is_negative_answer(segment.text):
                text = segment.text.rstrip(".?!,") + ("?" if segment.is_question else ".")
                quote = Quote(turn=turn, quote=line.text[slice(*segment.span)])
                sentences.append(SourceSentence(speaker, text, quote))
    return sentences


class PassageIndex:
    """An inverted index and embeddings of `sentences`, each with its surrounding passage."""

    def __init__(self, sentences: Sequence[SourceSentence], embedder: Embedder) -> None:
        self.sentences = sentences
        self.full_text = AnalyzedText(self.format_script(range(len(sentences))))
        self._windows = [self._find_window(index) for index in range(len(sentences))]
        self._postings: dict[str, list[int]] = {}
        self._meanings = [find_meanings(sentence.text) for sentence in sentences]
        for index, meanings in enumerate(self._meanings):
            for meaning in meanings:
                self._postings.setdefault(meaning, []).append(index)
        self._vectors = embedder.embed_texts([sentence.text for sentence in sentences])

    def _find_window(self, index: int) -> range:
        """A sentence with what leads up to it and what follows, and any question's answer."""
        sentences, count = self.sentences, len(self.sentences)
        start, end = max(index - 1, 0), min(index + 2, count)
        while sum(len(s.text.split()) for s in sentences[start:end]) < _PASSAGE_WORDS:
            if start and (end == count or end - index > index - start + 1):
                start -= 1
            elif end < count:
                end += 1
            else:
                break
        while end < min(count, index + 8) and sentences[end - 1].text.endswith("?"):
            end += 1
        return range(start, end)

    def select_quotes(self, claim: AnalyzedText, indices: Sequence[int]) -> tuple[Quote, ...]:
        """Return the sentences at `indices` that overlap most with `claim`, with their answers."""
        overlap = {
            index: sum(not word.meanings.isdisjoint(self._meanings[index]) for word in claim.words)
            for index in indices
        }
        best = sorted(indices, key=lambda index: -overlap[index])[:_MAX_QUOTES]
        selected: list[SourceSentence] = []
        for index in [index for index in best if overlap[index]] or best[:1]:
            is_question = self.sentences[index].text.endswith("?")
            selected += self.sentences[index : index + 1 + is_question]
        return tuple(dict.fromkeys(sentence.quote for sentence in selected))

    def format_script(self, indices: Iterable[int]) -> str:
        """Return the sentences at `indices` as labelled lines, one for each run of a speaker."""
        turns = groupby((self.sentences[index] for index in indices), key=lambda s: s.speaker)
        return "\n".join(
            (f"{speaker}: " if speaker else "") + " ".join(sentence.text for sentence in run)
            for speaker, run in turns
        )

    def find_evidence(
        self, claim: AnalyzedText, vector: NDArray[np.float32]
    ) -> tuple[list[int], list[int]]:
        """Return the sentence indices of the best passage for `claim`, and of a wider set.

        The wider set adds passages, since a note joins distant statements. `vector` embeds `claim`.
        """
        weights = np.zeros((len(claim.words), len(self.sentences)))
        for row, word in enumerate(claim.words):
            for meaning in word.meanings:
                weight = 1.0 if meaning == word.stem else 0.8  # a synonym counts for less
                indices = self._postings.get(meaning, [])
                weights[row, indices] = np.maximum(weights[row, indices], weight)
        starts, ends = np.array([(window.start, window.stop) for window in self._windows]).T
        cumulative = np.pad(weights.cumsum(axis=1), ((0, 0), (1, 0)))
        window_weights = np.minimum(cumulative[:, ends] - cumulative[:, starts], 1)
        idf = np.log(1 + len(self.sentences) / (1 + (weights > 0).sum(axis=1)))
        idf /= max(idf.sum(), 1e-9)
        similarity = self._vectors @ vector
        first = int(np.argmax(idf @ (window_weights + 0.5 * weights) + similarity))
        chosen = set(self._windows[first])
        for _ in range(_EXTRA_PASSAGES):
            residual = idf * (1.2 - weights[:, sorted(chosen)].max(axis=1))
            gain = residual @ (0.5 * window_weights + weights) + 0.5 * similarity
            gain[sorted(chosen)] = -np.inf
            best = int(np.argmax(gain))
            chosen |= {best, *(index for index in self._windows[best] if -1 <= index - best <= 1)}
        return list(self._windows[first]), sorted(chosen)
