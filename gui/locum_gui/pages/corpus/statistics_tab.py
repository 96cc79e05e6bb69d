"""The Statistics tab: the open corpus's totals, and its metrics beside those of real speech."""

from functools import partial
from operator import itemgetter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy

from locum.visits.statistics import CorpusCounts, CorpusStatistics
from locum_gui.state.app_context import AppContext
from locum_gui.state.corpus_session import CorpusSession
from locum_gui.widgets.charts import ChartWidget
from locum_gui.widgets.controls import Card, MetricCard, make_column, make_row
from locum_gui.widgets.labels import PlaceholderStack, capitalize_first, format_count, make_label
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points.corpus import compute_statistics

_MAX_CASES = 10
_MEASURE_COLUMNS: list[Column[tuple[str, str, str]]] = [
    Column("Measure", itemgetter(0)),
    Column("This corpus", itemgetter(1), width=8, numeric=True),
    Column("Real talk", itemgetter(2), width=8, numeric=True),
]


def _format_percentage(numerator: int, denominator: int) -> str:
    return f"{numerator / denominator:.1%}" if denominator else "–"


def _format_totals(counts: CorpusCounts) -> dict[str, str]:
    """Return the value of each metric card, keyed by its caption."""
    splits = ", ".join(f"{count:,} {split}" for split, count in counts.splits.most_common())
    minutes = counts.audio_seconds / 60
    duration = f"{minutes:.0f} min" if minutes < 120 else f"{minutes / 60:,.0f} h"
    stated = _format_percentage(counts.facts_said, counts.facts)
    scripted = _format_percentage(counts.scripted_turns, counts.turns)
    return {
        f"visits: {splits or 'none'}": f"{counts.splits.total():,}",
        f"of audio in {counts.audio_visits:,} of them": duration,
        f"of {counts.facts:,} planted facts were said": stated,
        f"of {counts.turns:,} turns are scripted": scripted,
    }


class StatisticsTab(PlaceholderStack):
    """Computes the statistics only while visible, because that reads every record."""

    def __init__(self, context: AppContext, corpus: CorpusSession) -> None:
        self._corpus = corpus
        self._worker = context.create_worker()
        self._shown_revision = -1
        self.figures = [MetricCard("") for _ in range(4)]
        self.measures = Table("This corpus beside real talk", _MEASURE_COLUMNS)
        self.measures.horizontalHeader().setSectionsClickable(False)
        self.chart = ChartWidget("The most frequent cases", x_title="Visits")
        self.remarks = make_label(wrap=True, muted=True)
        source = "Real talk is 35 mock consultations of PriMock57 (CC BY 4.0)."
        measures_card = Card("How it talks", source, self.measures, stretch=self.measures)
        self.cases = Card("Cases", "", self.chart, stretch=self.chart)
        cards = make_row(measures_card, self.cases, stretch=(measures_card, self.cases))
        for figure in self.figures:
            figure.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        super().__init__(make_column(make_row(*self.figures), cards, self.remarks))
        failure = "The visits could not be counted."
        self._worker.failed.connect(lambda: self.set_placeholder(failure))
        self._clear_statistics()
        corpus.opened.connect(self._clear_statistics)
        corpus.changed.connect(self._update_statistics)

    def showEvent(self, event: QShowEvent) -> None:
        self._update_statistics()
        super().showEvent(event)

    def _clear_statistics(self) -> None:
        self._worker.discard_job()
        self.figures[0].set_value("")

    def _update_statistics(self) -> None:
        corpus = self._corpus
        if not self.isVisible() or self._worker.busy or self._shown_revision == corpus.revision:
            return
        self._shown_revision = corpus.revision
        if not (corpus.directory and corpus.visits):
            hint = "Open or make a corpus, and its figures appear here."
            self.set_placeholder(hint, "Nothing to count")
            return
        if not self.figures[0].value.text():
            self.set_placeholder(f"Counting {format_count(len(corpus.visits), 'visit')}…")
        job = partial(compute_statistics, corpus.directory)
        self._worker.run_in_child(job, on_result=self._show_statistics)

    def _show_statistics(self, statistics: CorpusStatistics) -> None:
        counts = statistics.tally
        totals = _format_totals(counts)
        for figure, (caption, value) in zip(self.figures, totals.items(), strict=True):
            figure.caption.setText(caption)
            figure.set_value(value)
        self.measures.set_rows(statistics.format_comparison())
        top_cases = dict(counts.cases.most_common(_MAX_CASES))
        prefix = f"The {_MAX_CASES} most frequent of " if len(counts.cases) > _MAX_CASES else ""
        self.cases.title.setText(prefix + format_count(len(counts.cases), "case"))
        names = [capitalize_first(counts.case_names[case])[:32] for case in top_cases]
        self.chart.show_bars(names, list(top_cases.values()))
        remarks = [
            f"With a note: {counts.notes:,}.",
            f"From a case that a clinician has reviewed: {counts.reviewed_visits:,}.",
            f"Accepted: {counts.accepted_visits:,}.",
            f"Left out: {counts.rejected_visits:,} rejected, {len(counts.failed):,} failed.",
        ]
        if statistics.base_voices_shared:
            remarks.append("The splits share base voices, because too few are installed.")
        self.remarks.setText("  ".join(remarks))
        self.set_placeholder(None)
        self._update_statistics()
