"""The records of report.json, and their rendering as charts and as an HTML page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from locum.cognition.directory import CohortDirectory
from locum.cognition.options import StudyOptions
from locum.cognition.scales import Scale
from locum.records.base import Record
from locum.report.charts import Chart, Series
from locum.report.html import Block, Details, Heading, Summary, Table, write_html
from locum.storage.files import read_json

FORMAT = 1
RESEARCH_ONLY = "This is research and not a diagnosis. Do not base a patient's care on it."
CONDITION_TITLES = {
    "none": "No augmentation",
    "similarity": "Rewrites chosen by similarity",
    "random": "Rewrites chosen at random",
    "noise": "Noise on embeddings",
    "mean": "Predicting the mean",
    "shift": "A constant shift",
    "repeat": "Real samples repeated",
    "eda": "Word edits (EDA)",
    "unscored": "Rewrites made without the score",
    "fluency": "Fluency measures added",
    "ridge": "Similarity, with PCA and ridge",
    "tuned": "Rewrites per patient, tuned",
}
METRIC_TITLES = {"rmse": "RMSE", "mae": "MAE", "r2": "R²"}
_BASELINES_NOTE = (
    "Noise, repeated samples and word edits add as many samples to each class as rewrites can. "
    "Random choice is the mean error over 30 draws. The constant shift moves the unaugmented "
    "predictions by as much as the rewrites move the training set's mean score, so it shows what "
    "a rare group gains from balancing alone."
)
_GROUP_NOTE = "Scores vary little within a group, so its R² is usually far below zero."
_UNSCORED_NOTE = (
    "Rewrites made without the score were not asked for (--unscored). They show whether a gain "
    "comes from the prompt writing the score into the text."
)

Interval: TypeAlias = tuple[float, float]
Group: TypeAlias = Literal["worse", "better"]


class ErrorMetrics(Record):
    """Prediction errors, in points of the scale."""

    mae: float
    rmse: float
    r2: float | None
    """None if all the true scores are equal."""
    intervals: dict[str, Interval]
    """95% intervals by metric name. Empty for a single patient."""


class Comparison(Record):
    """One condition's RMSE minus another's, on the same patients."""

    value: float
    interval: Interval

    @property
    def is_lower(self) -> bool:
        return self.interval[1] < 0

    def __str__(self) -> str:
        return _format_interval(self.value, self.interval, signed=True)


class ConditionMetrics(ErrorMetrics):
    """One condition's errors, overall and by group."""

    change: Comparison
    """The change in RMSE from no augmentation."""
    groups: dict[Group, ErrorMetrics]


class ParaphraseSelection(Record):
    """A paraphrase's similarity to the speech, and whether it is selected from the full cohort."""

    similarity: float
    chosen: bool


class HeldOutPrediction(Record):
    """A narrative's true score, and its held-out predictions under two conditions."""

    narrative: str
    score: float
    group: Group
    none: float
    similarity: float


class Report(Record):
    """The contents of report.json."""

    format: int = FORMAT
    helped: bool
    verdict: str
    notice: str = RESEARCH_ONLY
    cautions: tuple[str, ...]
    against_mean: Comparison
    """The RMSE with paraphrases selected by similarity, minus that of predicting the mean."""
    conditions: dict[str, ConditionMetrics]
    curve: tuple[ConditionMetrics, ...]
    """For 0, 1, ... paraphrases per patient."""
    groups: dict[Group, str]
    """Each group's range of scores and its size, in words."""
    styles: dict[Group, dict[str, int]]
    """How many paraphrases of each style are selected when no patient is held out."""
    rewrites: dict[str, ParaphraseSelection]
    predictions: tuple[HeldOutPrediction, ...]
    method: str
    scale: Scale
    options: StudyOptions
    patients: tuple[str, ...]


class ScoreEstimate(Record):
    """The saved model's prediction for one new text."""

    patient: str
    score: float
    interval: Interval
    """The 90% prediction interval."""
    cautions: tuple[str, ...]


def load_report(directory: Path) -> Report | None:
    """Return the report of the cohort in `directory`, or None if it has none."""
    path = CohortDirectory(directory).report_file
    return read_json(path, Report, FORMAT) if path.is_file() else None


def write_report_page(path: Path, report: Report) -> None:
    """Write `report` to `path` as HTML that names no patient and quotes no text."""
    overall = [
        (CONDITION_TITLES[name], *_format_metrics(c), "" if name == "none" else c.change)
        for name, c in report.conditions.items()
    ]
    curve = [(count, *_format_metrics(metrics)) for count, metrics in enumerate(report.curve)]
    styles = [(s, *(report.styles[g][s] for g in report.groups)) for s in report.styles["worse"]]
    baselines = [_BASELINES_NOTE, *[_UNSCORED_NOTE] * ("unscored" not in report.conditions)]
    headings = METRIC_TITLES.values()
    blocks: list[Block] = [
        Summary([report.verdict, report.notice]),
        *[Heading("Read with care")] * bool(report.cautions),
        *report.cautions,
        Heading("Errors on left-out patients"),
        f"{report.method} Errors are in points, with 95% intervals from resampling patients.",
        Table(("Condition", *headings, "Change in RMSE"), overall),
        "The verdict rests on the first two rows, and on beating the mean, from which the RMSE "
        f"with rewrites differs by {report.against_mean}. The other rows are context: among so "
        "many, one will look good by chance.",
        Details("The baselines", baselines),
        Heading("By group"),
        _build_group_table(report, "mae"),
        Details("RMSE and R² by group", [_GROUP_NOTE, _build_group_table(report, "rmse", "r2")]),
        Heading("True against predicted"),
        build_scatter_chart(report),
        Heading("Rewrites per patient"),
        "The curve's best point was found by looking, so it flatters. With the number chosen in "
        f"the inner folds, the RMSE is {_format_metric(report.conditions['tuned'], 'rmse')}.",
        build_curve_chart(report),
        Details("The curve in figures", [Table(("Rewrites per patient", *headings), curve)]),
        Heading("Styles selected"),
        Table(("Style", *report.groups.values()), styles),
    ]
    write_html(path, "Do rewrites help to predict the scores?", blocks)


def build_scatter_chart(report: Report) -> Chart:
    """Chart the held-out predictions in `report` against the true scores."""
    series = [
        Series(CONDITION_TITLES[name], [(p.score, getattr(p, name)) for p in report.predictions])
        for name in ("none", "similarity")
    ]
    return Chart("Each row while it was left out", "True score", "Predicted", series, diagonal=True)


def build_curve_chart(report: Report) -> Chart:
    """Chart the errors in `report` against the number of paraphrases per patient."""
    series = [_build_series("RMSE, everyone", "rmse", report.curve)]
    for group, title in report.groups.items():
        curve = [metrics.groups[group] for metrics in report.curve]
        series.append(_build_series(f"MAE, {title.lower()}", "mae", curve))
    return Chart("Errors as each patient adds rewrites", "Rewrites per patient", "Points", series)


def _build_series(title: str, name: str, curve: Sequence[ErrorMetrics]) -> Series:
    points = [(count, getattr(metrics, name)) for count, metrics in enumerate(curve)]
    return Series(title, points, [metrics.intervals.get(name) for metrics in curve], joined=True)


def _build_group_table(report: Report, *names: str) -> Table:
    columns = [(group, name) for name in names for group in report.groups]
    headings = [f"{METRIC_TITLES[name]}, {report.groups[group].lower()}" for group, name in columns]
    rows = [
        (CONDITION_TITLES[key], *(_format_metric(metrics.groups[g], name) for g, name in columns))
        for key, metrics in report.conditions.items()
    ]
    return Table(("Condition", *headings), rows)


def _format_metrics(metrics: ErrorMetrics) -> list[str]:
    return [_format_metric(metrics, name) for name in METRIC_TITLES]


def _format_metric(metrics: ErrorMetrics, name: str) -> str:
    value = getattr(metrics, name)
    return "–" if value is None else _format_interval(value, metrics.intervals.get(name))


def _format_interval(value: float, interval: Interval | None, signed: bool = False) -> str:
    """Format as "1.73 (1.31 to 2.20)"."""
    center, *ends = (f"{x:{'+' * signed}z.2f}" for x in (value, *(interval or ())))
    return (f"{center} ({ends[0]} to {ends[1]})" if ends else center).replace("-", "−")
