"""Corpus statistics, with dialogue metrics that apply equally to real transcripts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from locum.corpus.folder import FAILURE_SUFFIX, list_visit_directories, load_visit, read_decision
from locum.errors import InputError, describe_error
from locum.records.visit import Visit
from locum.storage.files import read_utf8
from locum.text.sentences import find_sentence_ends
from locum.visits.manifest import load_manifest

FILLERS = frozenset(("um", "uh", "er"))
SHORT_TURN_WORDS = 3
GROUP_SIZE = 16
"""Repetition grows with a corpus, so it is measured within groups of this many visits."""

Dialogue = Sequence[tuple[str, str]]
"""The role and text of each turn. Consecutive turns of one role count as one turn."""
_METRIC_ROWS = {
    "turns_a_visit": ("Turns a visit", ".0f"),
    "words_a_visit": ("Words a visit", ".0f"),
    "words_a_turn": ("Words a turn", ".1f"),
    "short_turns": ("Turns of three words or fewer", ".0%"),
    "fillers_per_100_words": ("Um, uh and er per 100 words", ".1f"),
    "doctor_fog": ("Doctor's fog index", ".1f"),
    "shared_4_grams": ("4-grams shared among 16 visits", ".0%"),
}


@dataclass(frozen=True)
class DialogueMetrics:
    """Averages over dialogues. The field names are keys of `locum stats --json`."""

    turns_a_visit: float
    words_a_visit: float
    words_a_turn: float
    short_turns: float
    fillers_per_100_words: float
    doctor_fog: float
    shared_4_grams: float


PRIMOCK57_METRICS = DialogueMetrics(89, 1537, 17.2, 0.20, 4.6, 5.4, 0.13)
"""35 consultations of PriMock57 (Papadopoulos Korfiatis et al. 2022, CC BY 4.0), counted by
`measure_dialogues` in `benchmarks/visits.py`."""


def split_words(text: str) -> list[str]:
    """Return the lowercase words of `text`, without transcription tags such as <UNIN/>."""
    return re.findall(r"\w+(?:['.-]\w+)*", re.sub(r"<[^>]*>", " ", text).lower())


def measure_dialogues(dialogues: Iterable[Dialogue]) -> DialogueMetrics:
    """Measure `dialogues` in one pass and constant memory, so that any corpus size works."""
    count: Counter[str] = Counter()
    group: list[set[tuple[str, ...]]] = []
    overlaps: list[float] = []
    for dialogue in dialogues:
        grams: set[tuple[str, ...]] = set()
        nonempty = (turn for turn in dialogue if split_words(turn[1]))
        for role, run in groupby(nonempty, key=lambda turn: turn[0]):
            text = " ".join(text for _, text in run)
            words = split_words(text)
            grams.update(zip(words, words[1:], words[2:], words[3:], strict=False))
            count.update(turns=1, words=len(words), short=int(len(words) <= SHORT_TURN_WORDS))
            count.update(fillers=sum(word in FILLERS for word in words))
            if role == "doctor":
                sentences = max(1, len(find_sentence_ends(text)))
                complex_count = sum(_count_syllables(word) >= 3 for word in words)
                count.update(doctor=len(words), sentences=sentences, complex=complex_count)
        count.update(visits=1)
        group.append(grams)
        if len(group) == GROUP_SIZE:
            overlaps += _compute_overlaps(group)
            group = []
    overlaps = overlaps or _compute_overlaps(group)

    def compute_ratio(numerator: str, denominator: str) -> float:
        return count[numerator] / max(count[denominator], 1)

    fog = 0.4 * (compute_ratio("doctor", "sentences") + 100 * compute_ratio("complex", "doctor"))
    return DialogueMetrics(
        turns_a_visit=compute_ratio("turns", "visits"),
        words_a_visit=compute_ratio("words", "visits"),
        words_a_turn=compute_ratio("words", "turns"),
        short_turns=compute_ratio("short", "turns"),
        fillers_per_100_words=100 * compute_ratio("fillers", "words"),
        doctor_fog=fog,
        shared_4_grams=sum(overlaps) / max(len(overlaps), 1),
    )


def _compute_overlaps(group: Sequence[set[tuple[str, ...]]]) -> list[float]:
    """For each visit, the fraction of its word 4-grams that occur in another visit of `group`."""
    visit_counts = Counter(gram for grams in group for gram in grams)
    return [sum(visit_counts[gram] > 1 for gram in grams) / len(grams) for grams in group if grams]


def _count_syllables(word: str) -> int:
    """Vowel groups, less a silent e. Gunning does not count -es, -ed and -ing."""
    return len(re.findall(r"[aeiouy]+", re.sub(r"(?:es|ed|ing|(?<!l)e)$", "", word)))


@dataclass
class CorpusCounts:
    """Totals over a corpus's visits. The field names are keys of `locum stats --json`."""

    splits: Counter[str] = field(default_factory=Counter)
    cases: Counter[str] = field(default_factory=Counter)
    case_names: dict[str, str] = field(default_factory=dict)
    reviewed_visits: int = 0
    audio_visits: int = 0
    audio_seconds: float = 0
    notes: int = 0
    turns: int = 0
    scripted_turns: int = 0
    facts: int = 0
    facts_said: int = 0
    rejected_attempts: Counter[str] = field(default_factory=Counter)
    failed: dict[str, str] = field(default_factory=dict)
    accepted_visits: int = 0
    rejected_visits: int = 0
    """Rejected visits are excluded from every other total."""

    def add_visit(self, visit: Visit) -> None:
        """Add `visit` to the totals."""
        self.splits[visit.split] += 1
        self.notes += visit.note is not None
        self.turns += len(visit.turns)
        self.scripted_turns += sum(turn.source == "scripted" for turn in visit.turns)
        self.rejected_attempts.update(f for turn in visit.turns for f in turn.rejected or ())
        if visit.audio:
            self.audio_visits += 1
            self.audio_seconds += visit.audio.duration
        if visit.case:
            self.cases[visit.case.id] += 1
            self.case_names[visit.case.id] = visit.case.name
            self.reviewed_visits += visit.case.reviewed_by is not None
            self.facts += len(visit.case.facts)
            self.facts_said += sum(fact.turn is not None for fact in visit.case.facts)


@dataclass(frozen=True)
class CorpusStatistics:
    """A corpus's totals and dialogue metrics. The field names are keys of `locum stats --json`."""

    tally: CorpusCounts
    talk: DialogueMetrics
    base_voices_shared: bool
    """Between splits, because too few were installed to give each split its own."""

    def format_comparison(self) -> list[tuple[str, str, str]]:
        """Return each metric's title, its value in this corpus, and its value in PriMock57."""
        measured, reference = vars(self.talk), vars(PRIMOCK57_METRICS)
        return [
            (title, format(measured[name], spec), format(reference[name], spec))
            for name, (title, spec) in _METRIC_ROWS.items()
        ]


def compute_corpus_statistics(corpus: Path) -> CorpusStatistics:
    """Measure the visits of `corpus`, except rejected ones. Unreadable ones count as failed."""
    counts = CorpusCounts()
    for path in sorted(corpus.glob(f"*{FAILURE_SUFFIX}")):
        counts.failed[path.name.removesuffix(FAILURE_SUFFIX)] = read_utf8(path).strip()

    def load_dialogues() -> Iterator[Dialogue]:
        for directory in list_visit_directories(corpus):
            if (decision := read_decision(directory)) == "rejected":
                counts.rejected_visits += 1
                continue
            try:
                visit = load_visit(directory)
            except InputError as error:
                counts.failed[directory.name] = describe_error(error)
                continue
            counts.add_visit(visit)
            counts.accepted_visits += decision == "accepted"
            yield get_dialogue(visit)

    metrics, manifest = measure_dialogues(load_dialogues()), load_manifest(corpus)
    voices_shared = bool(manifest and manifest.voices.shared_between_splits)
    return CorpusStatistics(counts, metrics, voices_shared)


def get_dialogue(visit: Visit) -> Dialogue:
    """Return the role and text of each turn of `visit`."""
    roles = {speaker.id: speaker.role for speaker in visit.speakers}
    return [(roles[turn.speaker], turn.text) for turn in visit.turns]
