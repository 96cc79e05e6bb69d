"""The Results tab of the Elderly page."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QComboBox

from locum.elderly.report import build_detail_charts, build_error_chart, describe_findings
from locum.elderly.results import Report
from locum.report.charts import Chart, IntervalPlot
from locum_gui.pages.elderly.recordings_tab import NO_STUDY_HINT
from locum_gui.state.study_session import StudySession
from locum_gui.widgets.controls import Card, make_button, make_column, make_row, set_combo_items
from locum_gui.widgets.labels import PlaceholderStack, make_heading, make_label, name_widget
from locum_gui.widgets.report_chart import ReportChart
from locum_gui.workers.entry_points.elderly import StudySnapshot


class ResultsTab(PlaceholderStack):
    """Shows the report's findings and charts."""

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        self.verdict, self.details = make_heading(scale=1.1), make_label(wrap=True, muted=True)
        self.verdict.setWordWrap(True)
        self.report_button = make_button("Open the full report", self._open_report)
        top = make_row(self.verdict, self.report_button, stretch=self.verdict)
        self.errors = ReportChart("Each condition's errors, with 95% intervals")
        self.detail = ReportChart("The plot that is chosen above")
        self.view = name_widget(QComboBox(), "The plot to show")
        self.view.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._cards = (
            Card("On the test speech, with 95% intervals", "", self.errors, stretch=self.errors),
            Card("A closer look", "", self.detail, stretch=self.detail, actions=[self.view]),
        )
        plots = make_row(*self._cards, stretch=self._cards)
        super().__init__(make_column(Card("", "", top, self.details), plots))
        self._session = session
        self._report: Report | None = None
        self._charts: dict[str, IntervalPlot | Chart] = {}
        self._axis_title = ""

        self.view.currentIndexChanged.connect(self._show_detail)
        session.changed.connect(self._update_view)
        self._update_view()

    def showEvent(self, event: QShowEvent) -> None:
        """Align the plots. The combo box has its styled height only inside the window."""
        self._cards[0].title.setMinimumHeight(self.view.sizeHint().height())
        super().showEvent(event)

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        report = snapshot.report if snapshot else None
        hint = "Press Run on the Training tab." if snapshot else NO_STUDY_HINT
        self.set_placeholder(None if report else hint, "No results yet")
        previous, self._report = self._report, report
        if report is None or report == previous:
            return
        findings, chart = describe_findings(report), build_error_chart(report)
        self.verdict.setText(findings.headline)
        self.details.setText(" ".join(findings.details))
        self._axis_title = f"{chart.title}: lower is better"
        self.errors.show_rates(chart, self._axis_title)
        self._charts = build_detail_charts(report)
        set_combo_items(self.view, {title: title for title in self._charts})
        self._show_detail()

    def _show_detail(self) -> None:
        if isinstance(chart := self._charts[self.view.currentText()], IntervalPlot):
            self.detail.show_rates(chart, self._axis_title)
        else:
            self.detail.show_curves(chart)

    def _open_report(self) -> None:
        if snapshot := self._session.snapshot:
            QDesktopServices.openUrl(QUrl.fromLocalFile(snapshot.study.page_file))
