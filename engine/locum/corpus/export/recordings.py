"""The input of every export format: recordings, and the utterances in them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, TypeVar

from locum.records.room import SoundEvent
from locum.records.turn import Speaker, Turn, Word
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE

TextForm = Literal["spoken", "written"]
_Phrase = tuple[str, tuple[Word, ...]]
_Label = TypeVar("_Label", Word, SoundEvent)

MAX_UTTERANCE_S = 29.0
"""With its padding, an utterance fits Whisper's 30-second window."""
PADDING_S = 0.2


@dataclass(frozen=True)
class Utterance:
    """A turn, or a part of a long turn."""

    id: str
    """Prefixed with `speaker_id`, as Kaldi's sorting requires."""
    speaker_id: str
    """Unique in the corpus."""
    speaker: Speaker
    text: str
    words: tuple[Word, ...]
    overlap: float = 0.0
    """The fraction of its duration in which another speaker is speaking."""

    @property
    def start(self) -> float:
        return self.words[0].start

    @property
    def end(self) -> float:
        return self.words[-1].end


@dataclass(frozen=True)
class Recording:
    """One audio file: a whole visit or a cut. Label times are in seconds from its own start."""

    id: str
    visit: Visit
    first_sample: int
    sample_count: int
    utterances: tuple[Utterance, ...]
    events: tuple[SoundEvent, ...]
    is_cut: bool = False

    @property
    def duration(self) -> float:
        return self.sample_count / SAMPLE_RATE

    @property
    def text(self) -> str:
        return " ".join(utterance.text for utterance in self.utterances)


def sanitize_name(name: str) -> str:
    """Return `name` in a form that is valid as a file name and as one field of any format."""
    return re.sub(r"[^\w-]", "_", name)


def build_recording(visit: Visit, sample_count: int, text_form: TextForm) -> Recording:
    """Describe all `sample_count` samples of `visit`, with utterance text in `text_form`."""
    name = sanitize_name(visit.id)
    utterances = []
    for index, turn in enumerate(visit.turns):
        speaker_id = f"{name}-{sanitize_name(turn.speaker)}"
        for part, phrases in enumerate(_split_at_pauses(_split_phrases(turn))):
            words = tuple(word for _, group in phrases for word in group)
            written = " ".join(text for text, _ in phrases)
            text = written if text_form == "written" else " ".join(word.word for word in words)
            key, speaker = f"{speaker_id}-{index:04d}-{part}", visit.get_speaker(turn.speaker)
            utterances.append(Utterance(key, speaker_id, speaker, text, words))
    utterances.sort(key=lambda utterance: utterance.start)
    measured = tuple(replace(u, overlap=_compute_overlap(u, utterances)) for u in utterances)
    return Recording(name, visit, 0, sample_count, measured, visit.events or ())


def iter_cuts(recording: Recording) -> Iterator[Recording]:
    """Yield a cut for each utterance of `recording`, padded without including another word."""
    for utterance in recording.utterances:
        others = _find_nearby_words(utterance, recording.utterances)
        before = [min(word.end, utterance.start) for word in others if word.start < utterance.start]
        after = [max(word.start, utterance.end) for word in others if word.end > utterance.end]
        first = int(max(utterance.start - PADDING_S, 0, *before) * SAMPLE_RATE)
        last = round(min(utterance.end + PADDING_S, recording.duration, *after) * SAMPLE_RATE)
        origin, length = first / SAMPLE_RATE, (last - first) / SAMPLE_RATE
        words = tuple(_shift_label(word, origin, length) for word in utterance.words)
        events = tuple(
            _shift_label(event, origin, length)
            for event in recording.events
            if event.end > origin and event.start < origin + length
        )
        shifted = (replace(utterance, words=words),)
        yield Recording(
            utterance.id, recording.visit, first, last - first, shifted, events, is_cut=True
        )


def _shift_label(label: _Label, origin: float, length: float) -> _Label:
    start, end = round(label.start - origin, 7), round(label.end - origin, 7)
    return label.replace(start=max(start, 0), end=min(end, length))


def _split_phrases(turn: Turn) -> list[_Phrase]:
    """Return each written form of `turn`, with its punctuation and its spoken words.

    Built from the words, so that stage directions and tags, which are not spoken, are excluded.
    """
    phrases, position = [], 0
    numbered = enumerate(turn.words or ())
    for _, run in groupby(numbered, key=lambda item: item[1].written or item[0]):
        words = tuple(word for _, word in run)
        text = words[0].written or words[0].word
        form = re.escape(text)
        repeats = rf"(?:[ ,]+{form}(?!\w))*" if words[0].written else ""
        pattern = re.compile(rf"(?i)(?<!\w)({form}(?!\w){repeats})(?:</\w+>)?([.,;:?!…]*)")
        if match := pattern.search(turn.text, position, position + len(text) + 200):
            text, position = match[1] + match[2], match.end()
        phrases.append((" ".join(text.split()), words))
    return phrases


def _split_at_pauses(phrases: list[_Phrase]) -> list[list[_Phrase]]:
    """Split `phrases` at their longest pauses into parts of at most `MAX_UTTERANCE_S`."""
    parts = []
    while phrases:
        limit = phrases[0][1][0].start + MAX_UTTERANCE_S
        count = max(bisect_right(phrases, limit, key=lambda phrase: phrase[1][-1].end), 1)
        if count < len(phrases):
            pauses = {
                index: phrases[index][1][0].start - phrases[index - 1][1][-1].end
                for index in range(count, count // 3, -1)
            }
            count = max(pauses, key=pauses.__getitem__)
        parts.append(phrases[:count])
        phrases = phrases[count:]
    return parts


def _find_nearby_words(utterance: Utterance, ordered: Sequence[Utterance]) -> list[Word]:
    earliest = utterance.start - MAX_UTTERANCE_S - PADDING_S
    low = bisect_left(ordered, earliest, key=lambda other: other.start)
    high = bisect_right(ordered, utterance.end + PADDING_S, key=lambda other: other.start)
    return [word for other in ordered[low:high] if other.id != utterance.id for word in other.words]


def _compute_overlap(utterance: Utterance, ordered: Sequence[Utterance]) -> float:
    covered, covered_until = 0.0, utterance.start
    for start, end in sorted((w.start, w.end) for w in _find_nearby_words(utterance, ordered)):
        start, end = max(start, covered_until), min(end, utterance.end)
        if end > start:
            covered, covered_until = covered + end - start, end
    return round(covered / (utterance.end - utterance.start), 3) if covered else 0.0
