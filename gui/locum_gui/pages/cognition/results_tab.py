"""The Results tab of the Cognition page."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QSizePolicy

from locum.cognition import report as reports
from locum_gui.pages.cognition.dialogs import ExportDialog
from locum_gui.pages.cognition.import_tab import NO_COHORT_HINT
from locum_gui.state.cohort_session import CohortSession
from locum_gui.widgets.controls import (
    Card,
    make_button,
    make_column,
    make_row,
    make_splitter,
    make_tabs,
    set_combo_items,
)
from locum_gui.widgets.dialogs import show_text_dialog
from locum_gui.widgets.labels import (
    PlaceholderStack,
    format_count,
    make_heading,
    make_label,
    name_widget,
)
from locum_gui.widgets.report_chart import ReportChart
from locum_gui.widgets.table import Column, Table


class ResultsTab(PlaceholderStack):
    """Shows the report's verdict, cautions and charts."""

    def __init__(self, session: CohortSession) -> None:
        self._session = session
        self._report: reports.Report | None = None
        self.verdict, self._notice = make_heading(scale=1.1), make_label(wrap=True, muted=True)
        self.verdict.setWordWrap(True)
        self.cautions_button = make_button("Read with care", self._show_cautions)
        self.report_button = make_button("Open the full report", self._open_report)
        self.export_button = make_button("Export…", lambda: ExportDialog(self, session).open())
        buttons = self.cautions_button, self.report_button, self.export_button
        commands = make_row(self._notice, *buttons, stretch=self._notice)

        self.metric_box = name_widget(QComboBox(), "The error to plot")
        self.errors = ReportChart("Each condition's error, with its 95% interval")
        self.scatter = ReportChart("True against predicted scores")
        self.curve = ReportChart("Errors by the number of rewrites per patient")
        self.styles: Table[str] = Table("Styles selected in each group", [])
        title = "Errors, with 95% intervals"
        errors_card = Card(title, "", self.errors, stretch=self.errors, actions=[self.metric_box])
        views = {"Predictions": self.scatter, "Rewrites per patient": self.curve}
        self.views = make_tabs("Plots", {**views, "Styles selected": self.styles})
        self.panes = make_splitter(errors_card, Card("", "", self.views), sizes=[500, 500])
        self.panes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        super().__init__(make_column(Card("", "", self.verdict, commands), self.panes))

        self.metric_box.currentIndexChanged.connect(self._show_errors)
        session.changed.connect(self._update_view)
        self._update_view()

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        report = snapshot.report if snapshot else None
        hint = "Press Run. Any change to a transcript, a style or a rewrite calls for a new run."
        hint = hint if snapshot else NO_COHORT_HINT
        self.set_placeholder(None if report else hint, "No results yet")
        self.export_button.setEnabled(self._session.ready)
        previous, self._report = self._report, report
        if report is None or report == previous:
            return
        self.verdict.setText(report.verdict)
        self._notice.setText(report.notice)
        self.cautions_button.setText(f"Read {format_count(len(report.cautions), 'caution')}…")
        self.cautions_button.setVisible(bool(report.cautions))
        groups = report.groups.items()
        metrics = {f"{name} ": title for name, title in reports.METRIC_TITLES.items()}
        metrics |= {f"mae {group}": f"MAE, {title.lower()}" for group, title in groups}
        set_combo_items(self.metric_box, metrics)
        self._show_errors()
        self.scatter.show_chart(reports.build_scatter_chart(report))
        self.curve.show_chart(reports.build_curve_chart(report))
        counts = [Column[str](title, report.styles[key].get, numeric=True) for key, title in groups]
        self.styles.set_columns([Column("Style", str, width=14), *counts])
        self.styles.set_rows(report.styles["worse"])

    def _show_errors(self) -> None:
        if self._report is None:
            return
        metric, group = self.metric_box.currentData().split(" ")
        rows = {}
        for name, condition in self._report.conditions.items():
            errors = condition.groups[group] if group else condition
            value = getattr(errors, metric)
            interval = errors.intervals.get(metric, (value, value))
            rows[reports.CONDITION_TITLES[name]] = (value, *interval)
        intervals = list(rows.values())
        self.errors.show_intervals(list(rows), intervals, reference=intervals[0][0])
        axis_title = "Higher is better" if metric == "r2" else "Points: lower is better"
        self.errors.plot.setLabels(bottom=axis_title)

    def _show_cautions(self) -> None:
        if self._report:
            show_text_dialog(self, "Read with care", "\n\n".join(self._report.cautions))

    def _open_report(self) -> None:
        if snapshot := self._session.snapshot:
            QDesktopServices.openUrl(QUrl.fromLocalFile(snapshot.cohort.page_file))
