"""A study's contents and report as sentences, charts and an HTML page."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from locum.elderly.directory import Study
from locum.elderly.results import UNTOUCHED, GroupResult, Report
from locum.elderly.review import REVIEWER
from locum.records.utterance import Paraphrase, Split, Utterance
from locum.report.charts import Chart, IntervalMark, IntervalPlot, Series, format_percent
from locum.report.html import Block, Details, Heading, Summary, Table, write_html
from locum.report.statistics import RateDifference, compute_min_units

_VERDICTS = {"lower": "fewer errors", "higher": "more errors"}
_SPLITS = {"train": "Training", "dev": "Dev (stops training, chooses the model)", "test": "Test"}


@dataclass(frozen=True)
class Findings:
    """A report's conclusions. Iterating yields every sentence in reading order."""

    headline: str
    details: list[str]
    usage: str

    def __iter__(self) -> Iterator[str]:
        return iter((self.headline, *self.details, self.usage))


def describe_speech(study: Study) -> list[str]:
    """Return one sentence on the size of each split of `study`, then those on unused speech."""
    utterances, lines = study.load_utterances(), []
    for split in get_args(Split):
        clips = [clip for clip in utterances if clip.split == split]
        count = len({clip.speaker for clip in clips})
        lines.append(f"{split.capitalize()}: {describe_clips(clips)} from {count} speaker(s).")
    return lines + describe_unused_speech(study)


def describe_unused_speech(study: Study) -> list[str]:
    """Return sentences that count the drafts, overlapping clips and problem rows of `study`."""
    lines = []
    if count := sum(clip.draft for clip in study.load_utterances()):
        lines.append(f"Drafts, unused until they are checked: {count}.")
    if count := len(study.find_overlapping_clips()):
        lines.append(
            f"Training clips that are unused, since held-out speakers say the same: {count}."
        )
    if kinds := [problem.kind for problem in study.load_problems()]:
        lines.append(f"Rows with a problem: {_format_counts(kinds)}.")
    return lines


def describe_paraphrases(paraphrases: Sequence[Paraphrase]) -> str:
    """Count the accepted `paraphrases`, and the rejected ones by reason."""
    reasons = [item.rejected for item in paraphrases if item.rejected]
    counts = _format_counts("in review" if reason == REVIEWER else reason for reason in reasons)
    summary = f"{len(paraphrases) - len(reasons)} of {len(paraphrases)} rewrites are kept."
    return f"{summary} Rejected: {counts}." if reasons else summary


def describe_clips(clips: Sequence[Utterance]) -> str:
    """Format the count and total duration of `clips`."""
    return f"{len(clips)} clip(s), {sum(clip.seconds for clip in clips) / 60:.1f} min"


def _format_counts(names: Iterable[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in Counter(names).most_common())


def describe_findings(report: Report) -> Findings:
    """Summarize `report`: the kept model's error rate, the caveats, and the command to use it."""
    kept, baseline = report.conditions[report.kept], report.conditions[UNTOUCHED]
    errors = f"{report.measure} errors on the held-out {report.held_out}"
    if report.kept == UNTOUCHED:
        headline = (
            f"Fine-tuning did not help: no model beat the untouched {report.model} on the dev "
            f"speech, so that one is kept. It makes {format_percent(baseline.errors)} {errors}."
        )
    else:
        verdict = _format_verdict(kept.against[UNTOUCHED])
        headline = (
            f'The kept model, "{report.kept}", makes {kept.error_rate:.1%} {errors}, and the '
            f"untouched {report.model} {baseline.error_rate:.1%}: {verdict}."
        )
    usage = f"To use it: locum transcribe --model {report.kept_model} FILE"
    return Findings(headline, list(_iter_details(report)), usage)


def _iter_details(report: Report) -> Iterator[str]:
    if loss := report.conditions[report.kept].general_loss:
        yield f"On general speech, against the untouched model: {_format_verdict(loss)}."
    elif report.kept != UNTOUCHED:
        yield (
            "What it forgot of other people's speech was not measured (--general). Use it only "
            "for speakers like these."
        )
    differences = report.conditions["full"].against if "full" in report.conditions else {}
    if difference := differences.get("augmented"):
        yield f"Adding synthetic rewrites to augmented real speech: {_format_verdict(difference)}."
    elif difference := differences.get("real"):
        yield (
            "Synthetic speech and augmentation, against real speech alone: "
            f'{_format_verdict(difference)}. The condition "augmented" tells the two apart.'
        )
    units = report.conditions[UNTOUCHED].errors.units
    if units < (min_units := compute_min_units(max(report.comparisons, 1))):
        required = f"{min_units} test {report.resampled}"
        yield f"A verdict needs at least {required}, and there are only {units}."
    if report.stock_voices and not report.matched_voices:
        yield (
            "The synthetic speech is in aged stock voices. None was matched to a speaker, which "
            "needs their consent (--consent)."
        )


def _format_verdict(difference: RateDifference) -> str:
    return f"{_VERDICTS.get(difference.verdict, difference.verdict)}, {format_percent(difference)}"


def build_error_chart(report: Report) -> IntervalPlot:
    """Plot the test error rate of each condition in `report`, the untouched model's first."""
    marks = [
        IntervalMark(result.title + " (kept)" * (name == report.kept), result.errors, index)
        for index, (name, result) in enumerate(report.conditions.items())
    ]
    return IntervalPlot(f"{report.measure.capitalize()} errors (%)", marks)


def build_detail_charts(report: Report) -> dict[str, IntervalPlot | Chart]:
    """Plot `report` by group, on general speech and by training step, keyed by short titles."""
    charts: dict[str, IntervalPlot | Chart] = {}
    charts.update((f"By {by}", _build_group_chart(report, by)) for by in _list_groupings(report))
    results = enumerate(report.conditions.values())
    marks = [IntervalMark(item.title, item.general, n) for n, item in results if item.general]
    if marks:
        charts["General speech"] = IntervalPlot(f"{report.measure.capitalize()} errors (%)", marks)
    return charts | {"Course of training": _build_loss_chart(report)}


def _list_groupings(report: Report) -> list[str]:
    return list(dict.fromkeys(group.by for group in report.conditions[UNTOUCHED].groups))


def _iter_groups(report: Report, by: str) -> Iterator[tuple[int, str, GroupResult]]:
    """Yield each condition's index, name and result for one group, then for the next group."""
    for groups in zip(*(result.groups for result in report.conditions.values()), strict=True):
        for index, (name, group) in enumerate(zip(report.conditions, groups, strict=True)):
            if group.by == by:
                yield index, name, group


def _build_group_chart(report: Report, by: str) -> IntervalPlot:
    marks = [
        IntervalMark(f"{group.value}: {name}", group.errors, index)
        for index, name, group in _iter_groups(report, by)
        if name in (UNTOUCHED, report.kept)
    ]
    return IntervalPlot(f"Errors by {by} (%)", marks)


def _build_loss_chart(report: Report) -> Chart:
    curves = [
        Series(name, sorted(history.dev_loss.items()), joined=True)
        for name, result in report.conditions.items()
        if (history := result.trained.course)
    ]
    return Chart("Loss on the dev speech", "Step", "Loss for each token", curves)


def write_report_page(path: Path, report: Report) -> None:
    """Write `report` to `path` as a self-contained HTML page."""
    blocks: list[Block] = [
        f"{report.measure.capitalize()} error rates of {report.model} before and after fine-tuning."
        f" Lower is better. Brackets and bars are 95% intervals over {report.resampled}. This "
        "report and the tuned model were made from patients' data, and are patient data.",
        Summary(list(describe_findings(report))),
        *_build_error_section(report),
        *_build_comparison_section(report),
        *_build_sweep_section(report),
        *_build_group_section(report),
        *_build_general_section(report),
        *_build_training_section(report),
        Heading("How far to trust this"),
        "No test recording or sentence was trained on, and the kept model was chosen without the "
        "test speech, so it need not be the best there. "
        + (
            "Nor was any test speaker's voice trained on."
            if report.held_out == "speakers"
            else "The test speakers are the training speakers: this says nothing of other people."
        ),
        "Each condition was trained once. Another seed gives somewhat different figures, and the "
        "intervals leave that out. Trying many settings and keeping the best test figure makes "
        "that figure too good: choose by the dev column.",
    ]
    write_html(path, "Fine-tuning Whisper on your speakers", blocks)


def _build_error_section(report: Report) -> Iterator[Block]:
    yield Heading(f"Errors on held-out {report.held_out}")
    yield build_error_chart(report)
    baseline = report.conditions[UNTOUCHED].error_rate
    rows = [
        [
            name + " (kept)" * (name == report.kept),
            f"{result.errors.count:.0f} of {result.errors.total:.0f}",
            f"{result.error_rate:.1%}",
            f"{result.error_rate / baseline - 1:+.0%}" if baseline and name != UNTOUCHED else "–",
            f"{result.dev_error_rate:.1%}",
        ]
        for name, result in report.conditions.items()
    ]
    yield Table(["Condition", "Errors", "Test", "Relative to untouched", "Dev"], rows)


def _build_comparison_section(report: Report) -> Iterator[Block]:
    marks, rows = [], []
    for index, (name, result) in enumerate(report.conditions.items()):
        for control, difference in result.against.items():
            label, verdict = f"{name} minus {control}", difference.verdict
            marks.append(IntervalMark(label, difference, index))
            rows.append([label, format_percent(difference), _VERDICTS.get(verdict, verdict)])
    if marks:
        yield Heading("Compared on the same speech")
        yield (
            "People differ far more than models do, so these paired differences are sharper than "
            'the intervals above. They allow for the number of comparisons. "No detectable '
            'difference" does not mean equal: the interval shows what remains possible.'
        )
        yield IntervalPlot("Difference in errors (points)", marks)
        yield Table(["Conditions", "Difference", "Verdict"], rows)


def _build_sweep_section(report: Report) -> Iterator[Block]:
    by_ratio, by_gender = {}, {}
    for result in report.conditions.values():
        condition = result.trained.condition
        if condition.female_share is not None:
            by_gender[100 * condition.female_share] = 100 * result.error_rate
        elif condition.synthetic == "rewrites":
            by_ratio[condition.ratio] = 100 * result.error_rate
    sweeps = {"Synthetic clips for each real one": by_ratio, "Women's voices (%)": by_gender}
    for title, points in sweeps.items():
        if len(points) > 1:
            series = Series("Full", sorted(points.items()), joined=True)
            yield Chart(f"Sweep: {title.lower()}", title, "Errors (%)", [series])


def _build_group_section(report: Report) -> Iterator[Block]:
    if groupings := _list_groupings(report):
        yield Heading("Who gains")
        yield "Groups hold different people, so a gap between two is a lead, not a verdict."
    for by in sorted(groupings, key=lambda by: by != "person"):
        rows = []
        for _, name, group in _iter_groups(report, by):
            rates = format_percent(group.errors), format_percent(group.against_untouched)
            rows.append([group.value, name, group.errors.units, *rates])
        units = "Recordings" if by == "person" else "Speakers"
        columns = [by.capitalize(), "Condition", units, "Errors", "Against untouched"]
        yield _build_group_chart(report, by)
        yield Details(f"Every condition by {by}", [Table(columns, rows)])


def _build_general_section(report: Report) -> Iterator[Block]:
    yield Heading("What was forgotten")
    if (baseline := report.conditions[UNTOUCHED].general) is None:
        yield (
            "Not measured. A tuned model usually hears other people worse than it did. To see by "
            "how much, run `locum elderly report --general MANIFEST` with ordinary speech."
        )
        return
    yield (
        f"Errors in {baseline.total:.0f} {report.measure}s of general speech, which had no part in "
        "training or in the choice of model. A dash is a model that was deleted before this speech "
        "was given."
    )
    rows = [
        [name, format_percent(result.general), format_percent(result.general_loss)]
        for name, result in report.conditions.items()
    ]
    yield Table(["Condition", "Errors", "Against untouched"], rows)


def _build_training_section(report: Report) -> Iterator[Block]:
    yield Heading("Speech and training")
    rows = [
        [_SPLITS[split], size.speakers, size.clips, f"{size.seconds / 60:.1f}"]
        for split, size in report.speech.items()
    ]
    yield Table(["Real speech", "Speakers", "Clips", "Minutes"], rows)
    if report.problems:
        yield f"{report.problems} row(s) could not be taken as they were: see problems.csv."
    if report.matched_voices or report.stock_voices:
        yield (
            f"Synthetic speech is in {report.matched_voices} voice(s) matched to training speakers "
            f"with their consent, and {report.stock_voices} aged stock voice(s)."
        )
    rows = []
    for name, result in report.conditions.items():
        if (recipe := (model := result.trained).recipe) and (history := model.course):
            clips = (model.real_clips, model.synthetic_clips, model.replay_clips)
            steps = (f"{history.steps} of {recipe.steps}", history.best_step)
            rows.append([name, *clips, *steps, f"{history.seconds / 60:.1f}", history.device[:3]])
    if rows:
        clip_columns = ["Real clips", "Synthetic", "Replayed"]
        yield Table(["Condition", *clip_columns, "Steps", "Best step", "Minutes", "On"], rows)
        yield Details("The course of training", [_build_loss_chart(report)])
