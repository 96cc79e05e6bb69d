"""The bench's verdict sentences and HTML report, for the people who choose a scribe."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from locum.report.charts import IntervalMark, IntervalPlot, format_percent
from locum.report.html import Block, Details, Heading, Summary, Table, write_html
from locum.report.statistics import RateEstimate, compute_min_units
from locum.scribe_bench import results
from locum.scribe_bench.results import COMPARED_MEASURES, BenchReport, Measure, ScribeResult
from locum.scribe_bench.submissions import SubmissionKind

_MAX_ERRORS = 300
_LABELS: dict[Measure, str] = {
    "not_kept": "Facts lost or changed",
    "lost": "Facts lost",
    "changed": "Facts changed",
    "invented": "Invented",
    "word_errors": "Word errors",
}
_EXPLANATIONS: dict[SubmissionKind, str] = {
    "notes": "A fact is lost when the note does not state it, and changed when the note gives "
    "another dose, drug, side or answer. Invented is the share of a note's claims that the "
    "dialogue does not support.",
    "transcripts": "A fact is lost when its words are missing where they were said, and changed "
    "when another number, drug, side or answer stands there. Invented is the share of the drugs "
    "and diagnoses named that nobody said. Code decides these, without the judge.",
}


def format_verdicts(report: BenchReport) -> list[str]:
    """Summarize `report` in a sentence for each scribe, comparison and caveat."""
    lines = []
    for scribe in report.scribes:
        rate, count = format_percent(scribe.rates["not_kept"]), len(scribe.missing)
        missing = f" {count} of {report.visits} are missing." if count else ""
        lines.append(f"{scribe.name}'s {scribe.kind} lost or changed {rate} of the facts.{missing}")
    for pair in report.comparisons:
        findings = [
            f"{pair.first if gap.verdict == 'lower' else pair.second} is better on "
            f"{'invented claims' if measure == 'invented' else _LABELS[measure].lower()}"
            for measure, gap in pair.differences.items()
            if gap.verdict != "no detectable difference"
        ]
        needed = compute_min_units(sum(other.kind == pair.kind for other in report.comparisons))
        reason = f" A verdict needs at least {needed} visits." if report.visits < needed else ""
        verdict = "; ".join(findings) or "no detectable difference"
        lines.append(f"{pair.first} against {pair.second}, {pair.kind}: {verdict}.{reason}")
    for scribe in report.scribes:
        if scribe.saw_answers:
            lines.append(
                f"{scribe.name}'s notes came with the corpus. They were written from the true text "
                "and the planted facts, not from the audio: a ceiling, not a rival."
            )
        if files := scribe.unmatched_files:
            lines.append(
                f"{len(files)} of {scribe.name}'s files, such as {files[0]}, match no visit and "
                "were not scored."
            )
    if report.patients:
        lines.append("These visits were made from real patients' data: so is this report.")
    return lines


def write_report_page(path: Path, report: BenchReport) -> None:
    """Write `report` to `path` as a self-contained HTML page."""
    blocks: list[Block] = [
        f"{report.visits} synthetic visits, in which {report.facts} planted facts were said. "
        "Lower is better throughout. Brackets and bars are 95% intervals over visits. A missing "
        "file loses all of its visit's facts.",
        Summary(format_verdicts(report)),
    ]
    for kind in COMPARED_MEASURES:
        if scribes := [scribe for scribe in report.scribes if scribe.kind == kind]:
            blocks += [*_build_totals(kind, scribes), *_build_comparisons(report, kind)]
            blocks += [*_build_groups(kind, scribes), *map(_build_error_list, scribes)]
    write_html(path, "Scribe test bench", [*blocks, *_build_limitations(report)])


def _build_totals(kind: SubmissionKind, scribes: Sequence[ScribeResult]) -> Iterator[Block]:
    yield Heading(kind.capitalize())
    yield _EXPLANATIONS[kind]
    measures: list[Measure] = ["lost", "changed", "invented"]
    if kind == "transcripts":
        measures.append("word_errors")
    rows = [[s.name, len(s.missing), *_format_counts(s.rates, measures)] for s in scribes]
    yield Table(["Scribe", "Missing", *(_LABELS[measure] for measure in measures)], rows)
    for measure in COMPARED_MEASURES[kind]:
        rates = [(scribe.name, scribe.rates.get(measure)) for scribe in scribes]
        marks = [IntervalMark(name, rate, n) for n, (name, rate) in enumerate(rates) if rate]
        yield IntervalPlot(f"{_LABELS[measure]} (%)", marks)


def _format_counts(
    rates: dict[Measure, RateEstimate], measures: Sequence[Measure]
) -> Iterator[str]:
    for rate in map(rates.get, measures):
        yield f"{rate.count:.0f} of {rate.total:.0f}: {format_percent(rate)}" if rate else "–"


def _build_comparisons(report: BenchReport, kind: SubmissionKind) -> Iterator[Block]:
    rows = []
    for pair in (pair for pair in report.comparisons if pair.kind == kind):
        names = f"{pair.first} minus {pair.second}"
        verdicts = {"lower": f"{pair.first} is better", "higher": f"{pair.second} is better"}
        for measure, gap in pair.differences.items():
            verdict = verdicts.get(gap.verdict, gap.verdict)
            rows.append([names, _LABELS[measure], gap.units, format_percent(gap), verdict])
    if rows:
        yield Heading(f"{kind.capitalize()} compared on the same visits")
        yield (
            "A verdict needs an interval that excludes zero and a paired permutation test that "
            'agrees, both stricter when there are several pairs. "No detectable difference" does '
            "not mean equal: the interval shows how large a difference remains possible."
        )
        yield Table(["Scribes", "Measure", "Visits", "Difference", "Verdict"], rows)


def _build_groups(kind: SubmissionKind, scribes: Sequence[ScribeResult]) -> Iterator[Block]:
    yield Heading(f"Where {kind} go wrong")
    yield "Groups hold different visits, so a gap between two is a lead to follow, not a verdict."
    marks: dict[str, list[IntervalMark]] = defaultdict(list)
    rows: dict[str, list[list[object]]] = defaultdict(list)

    def get_measures(by: str) -> tuple[Measure, ...]:
        return (
            ("lost", "changed") if by == results.KIND_OF_FACT else ("lost", "changed", "invented")
        )

    for same_groups in zip(*(scribe.groups for scribe in scribes), strict=True):
        for series, (scribe, group) in enumerate(zip(scribes, same_groups, strict=True)):
            label = f"{group.value}: {scribe.name}" if len(scribes) > 1 else group.value
            marks[group.by].append(IntervalMark(label, group.rates["not_kept"], series))
            cells = _format_counts(group.rates, get_measures(group.by))
            rows[group.by].append([group.value, scribe.name, group.visits, *cells])
    for by in marks:
        labels = [_LABELS[measure] for measure in get_measures(by)]
        columns = [by[0].upper() + by[1:], "Scribe", "Visits", *labels]
        plot = IntervalPlot(f"{_LABELS['not_kept']} (%)", marks[by])
        yield Details(f"By {by}", [plot, Table(columns, rows[by])])


def _build_error_list(scribe: ScribeResult) -> Block:
    rows = []
    for result in scribe.visits:
        failed = [fact for fact in result.facts if fact.fate != "kept" and result.delivered]
        rows += [[result.visit, fact.fate, fact.text, fact.quote] for fact in failed]
        rows += [[result.visit, "invented", "", claim] for claim in result.invented]
        rows += [] if result.delivered else [[result.visit, "missing", "", ""]]
    rows.sort(key=lambda row: ("changed", "missing", "invented", "lost").index(row[1]))
    blocks: list[Block] = [Table(["Visit", "Error", "True fact", "Written"], rows[:_MAX_ERRORS])]
    if len(rows) > _MAX_ERRORS:
        blocks.insert(0, f"The first {_MAX_ERRORS} are shown. report.json has all of them.")
    return Details(f"Each error in {scribe.name}'s {scribe.kind} ({len(rows)})", blocks)


def _build_limitations(report: BenchReport) -> Iterator[Block]:
    yield Heading("How far to trust this")
    yield (
        "The visits are synthetic, and simpler than real ones. Use the bench to find faults and to "
        "rank scribes, not to predict a scribe's error rate with your patients."
    )
    if accuracy := report.judge_accuracy:
        yield (
            f"The notes were read by a judge built on {report.judge}, which makes mistakes of its "
            "own. They are not part of the intervals above, so read the errors it lists before "
            "acting on them. It can also take a related statement for a fact, and so miss a loss. "
            "Its measured rates:"
        )
        if accuracy.model != report.judge:
            yield f"These were measured with {accuracy.model}, not with the models used here."
        rows = [[m.name, f"{m.value:.0%}", m.n, m.data] for m in accuracy.measures]
        yield Table(["Measure", "Result", "Cases", "Data"], rows)
