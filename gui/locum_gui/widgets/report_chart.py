"""Display of the charts that the engine builds for a report's HTML page."""

import html

import numpy as np
import pyqtgraph as pg

from locum.report.charts import Chart, IntervalPlot
from locum_gui.widgets import colors
from locum_gui.widgets.charts import ChartWidget


class ReportChart(ChartWidget):
    """A chart widget that accepts the types of `locum.report.charts`."""

    def show_rates(self, chart: IntervalPlot, axis_title: str) -> None:
        """Show `chart` in percent. A baseline (series 0) with one mark is the reference line."""
        rows = [[100 * x for x in (mark.estimate.value, *mark.extent)] for mark in chart.marks]
        has_reference = sum(mark.series == 0 for mark in chart.marks) == 1
        labels = [mark.label for mark in chart.marks]
        self.show_intervals(labels, rows, rows[0][0] if has_reference else None)
        self.plot.setLabels(bottom=axis_title)
        self.plot.getAxis("left").showLabel(False)

    def show_curves(self, chart: Chart) -> None:
        """Show each series of `chart` as a plain line."""
        points = {series.name: series.points for series in chart.series}
        self.show_lines({n: ([x for x, _ in p], [y for _, y in p]) for n, p in points.items()})
        self.plot.setLabels(bottom=chart.x_title, left=chart.title)

    def show_chart(self, chart: Chart) -> None:
        """Show the points of `chart`, of at most three series, with their intervals."""
        self._reset_plot([chart.title, *(series.name for series in chart.series)])
        self._legend.setColumnCount(2)
        self.plot.setLabels(bottom=chart.x_title, left=chart.y_title)
        for index, series in enumerate(chart.series):
            color, (x, y) = colors.SERIES[index], np.array(series.points, float).T
            if series.joined:  # offset, so that the intervals of different series do not overlap
                x += 0.08 * (index - (len(chart.series) - 1) / 2)
                self.plot.getAxis("bottom").setTickSpacing(1, 1)
            spans = zip(x, series.intervals, strict=False)
            if ends := [(position, end) for position, span in spans if span for end in span]:
                self._add_segments(ends, pg.mkPen(color, width=1))
            pen = pg.mkPen(color, width=2) if series.joined else None
            style = {"symbol": "ost"[index], "symbolSize": 7, "symbolBrush": color}
            name = html.escape(series.name)
            self.plot.plot(x, y, name=name, pen=pen, symbolPen=None, antialias=True, **style)
        if chart.diagonal:
            self._add_guide(0, angle=45)
