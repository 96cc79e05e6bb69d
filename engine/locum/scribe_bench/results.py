"""The records of `report.json`, and their aggregation into rates, groups and comparisons."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

from locum.checks.fact_matching import Fate
from locum.notes.judge.metrics import Accuracy
from locum.records.base import Record
from locum.records.case import FactKind
from locum.records.persona import Doctor, Patient
from locum.records.visit import Visit
from locum.report.statistics import RateDifference, RateEstimate, compare_rates, estimate_rate
from locum.scribe_bench.submissions import Submission, SubmissionKind

Measure = Literal["not_kept", "lost", "changed", "invented", "word_errors"]

KIND_OF_FACT = "kind of fact"
COMPARED_MEASURES: dict[SubmissionKind, tuple[Measure, ...]] = {
    "notes": ("not_kept", "changed", "invented"),
    "transcripts": ("not_kept", "changed", "word_errors"),
}


class FactResult(Record):
    """The `fate` of a planted fact, and the `quote` that the scribe wrote for it."""

    text: str
    kind: FactKind
    turn: int
    fate: Fate
    quote: str = ""


class VisitResult(Record):
    """One scribe's result on one visit."""

    visit: str
    delivered: bool
    facts: tuple[FactResult, ...]
    claims: int = 0
    """A note's claims, or the drugs and diagnoses that a transcript names."""
    invented: tuple[str, ...] = ()
    word_errors: tuple[int, int] | None = None
    """A transcript's error count and reference word count."""


class GroupResult(Record):
    """The rates over the visits whose attribute `by` has `value`."""

    by: str
    value: str
    visits: int
    rates: dict[Measure, RateEstimate]


class ScribeResult(Record):
    """One scribe's totals. `saw_answers` marks Locum's own notes, written from the ground truth."""

    name: str
    kind: SubmissionKind
    saw_answers: bool
    missing: tuple[str, ...]
    unmatched_files: tuple[str, ...]
    rates: dict[Measure, RateEstimate]
    groups: tuple[GroupResult, ...]
    visits: tuple[VisitResult, ...]


class Comparison(Record):
    """Paired differences in rates: the scribe `first` minus the scribe `second`."""

    kind: SubmissionKind
    first: str
    second: str
    differences: dict[Measure, RateDifference]


class BenchReport(Record):
    """The content of `report.json`. `judge` names the models that scored the notes."""

    format: int = 1
    visits: int
    facts: int
    patients: tuple[str, ...]
    scribes: tuple[ScribeResult, ...]
    comparisons: tuple[Comparison, ...]
    judge: str | None
    judge_accuracy: Accuracy | None


def get_visit_groups(visit: Visit) -> dict[str, str]:
    """Return the value of each grouping attribute for `visit`."""
    groups = {"room": visit.room.name} if visit.room else {}
    for persona in (speaker.persona for speaker in reversed(visit.speakers)):
        if isinstance(persona, Patient):
            age = ("18 to 39", "40 to 64", "65 and over")[bisect_right((40, 65), persona.age)]
            groups |= {"patient's age": age, "patient's gender": persona.gender}
            groups["patient's English"] = persona.english_fluency
            groups["patient's memory"] = "forgetful" if persona.forgetfulness >= 0.5 else "exact"
        elif isinstance(persona, Doctor):
            groups["doctor's pace"] = "hurried" if persona.hurriedness >= 0.5 else "unhurried"
    return groups


def _count_errors(result: VisitResult) -> dict[Measure, tuple[int, int]]:
    fates = [fact.fate for fact in result.facts]
    return {
        "not_kept": (len(fates) - fates.count("kept"), len(fates)),
        "lost": (fates.count("lost"), len(fates)),
        # A missing note is all lost facts. It must not also look free of changed ones.
        "changed": (fates.count("changed"), len(fates) * result.delivered),
        "invented": (len(result.invented), result.claims),
        "word_errors": result.word_errors or (0, 0),
    }


def _estimate_rates(results: Sequence[VisitResult]) -> dict[Measure, RateEstimate]:
    rows = [_count_errors(result) for result in results]
    estimates = {measure: estimate_rate([row[measure] for row in rows]) for measure in rows[0]}
    return {measure: estimate for measure, estimate in estimates.items() if estimate}


def summarize_scribe(
    submission: Submission, results: Sequence[VisitResult], groups: Mapping[str, dict[str, str]]
) -> ScribeResult:
    """Aggregate `results` overall, by kind of fact, and by each visit's `groups`."""
    members: dict[str, dict[str, list[VisitResult]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        for kind in {fact.kind for fact in result.facts}:
            facts = tuple(fact for fact in result.facts if fact.kind == kind)
            part = VisitResult(visit=result.visit, delivered=result.delivered, facts=facts)
            members[KIND_OF_FACT][kind].append(part)
        for by, value in groups[result.visit].items():
            members[by][value].append(result)
    return ScribeResult(
        name=submission.name,
        kind=submission.kind,
        saw_answers=submission.saw_answers,
        missing=tuple(result.visit for result in results if not result.delivered),
        unmatched_files=submission.unmatched,
        rates=_estimate_rates(results),
        groups=tuple(
            GroupResult(by=by, value=value, visits=len(grouped), rates=_estimate_rates(grouped))
            for by, values in members.items()
            for value, grouped in sorted(values.items())
        ),
        visits=tuple(results),
    )


def compare_scribes(scribes: Sequence[ScribeResult]) -> Iterator[Comparison]:
    """Yield a comparison, paired by visit, for every two `scribes` of the same kind."""
    for kind, measures in COMPARED_MEASURES.items():
        pairs = list(combinations([scribe for scribe in scribes if scribe.kind == kind], 2))
        for first, second in pairs:
            gaps = {}
            for measure in measures:
                # Written content is comparable only on visits that both scribes delivered.
                paired = [
                    (_count_errors(a)[measure], _count_errors(b)[measure])
                    for a, b in zip(first.visits, second.visits, strict=True)
                    if measure in ("not_kept", "word_errors") or (a.delivered and b.delivered)
                ]
                if gap := compare_rates([a for a, _ in paired], [b for _, b in paired], len(pairs)):
                    gaps[measure] = gap
            yield Comparison(kind=kind, first=first.name, second=second.name, differences=gaps)
