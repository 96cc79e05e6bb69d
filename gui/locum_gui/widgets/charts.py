"""pyqtgraph plots that follow the theme, and a widget for bar, interval and line charts."""

import html
from collections.abc import Mapping, Sequence
from itertools import cycle

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette, QPen
from PySide6.QtWidgets import QWidget

from locum_gui.widgets import colors
from locum_gui.widgets.controls import fill_column

Numbers = Sequence[float]


class ThemedPlot(QWidget):
    """A frameless `pg.PlotWidget` with the accessible `name`, coloured from the palette."""

    def __init__(self, name: str, **options: object) -> None:
        super().__init__()
        self.plot = pg.PlotWidget(enableMenu=False, **options)
        self.plot.setAccessibleName(name)
        self.plot.setFrameShape(self.plot.Shape.NoFrame)
        self.plot.hideButtons()
        self.view = self.plot.getViewBox()
        fill_column(self, self.plot)

    def get_color(self, role: QPalette.ColorRole) -> QColor:
        """Return a copy of the palette's active colour for `role`."""
        return QColor(self.palette().color(QPalette.ColorGroup.Active, role))

    def apply_theme(self) -> None:
        """Colour the plot. A subclass extends this, and calls it once its items exist."""
        self.plot.setBackground(self.get_color(QPalette.ColorRole.Base))
        for side in ("left", "bottom"):
            self.plot.getAxis(side).setPen(colors.NEUTRAL)
            self.plot.getAxis(side).setTextPen(self.get_color(QPalette.ColorRole.Text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.apply_theme()
        super().changeEvent(event)


class ChartWidget(ThemedPlot):
    """A static chart with the axis titles `x_title` and `y_title`. Each `show_` call redraws it."""

    def __init__(self, name: str, x_title: str = "", y_title: str = "") -> None:
        super().__init__(name)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        item = self.plot.getPlotItem()
        item.setContentsMargins(4, 8, 12, 4)
        self.view.setMouseEnabled(x=False, y=False)
        self.setMinimumHeight(120)
        for side, title in (("bottom", x_title), ("left", y_title)):
            axis = self.plot.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1, maxTextLevel=1, tickLength=4)
            if title:
                axis.setLabel(html.escape(title))
        # The legend is below the plot, where it covers no data.
        self._legend = item.legend = pg.LegendItem(colCount=4, frame=False)
        item.layout.addItem(self._legend, 4, 1, Qt.AlignmentFlag.AlignHCenter)
        self.apply_theme()

    def show_bars(self, labels: Sequence[str], values: Numbers) -> None:
        """Draw `values` as horizontal bars, which keep long `labels` readable."""
        descriptions = [f"{name}: {value:.3g}" for name, value in zip(labels, values, strict=True)]
        self._reset_plot(descriptions, labels)
        if all(isinstance(value, int) and value < 8 for value in values):
            self.plot.getAxis("bottom").setTickSpacing(1, 1)
        style = {"height": 0.6, "brush": colors.SERIES[0], "pen": (0, 0, 0, 0)}
        self.plot.addItem(pg.BarGraphItem(x0=0, y=range(len(labels)), width=values, **style))

    def show_intervals(
        self, labels: Sequence[str], intervals: Sequence[Numbers], reference: float | None = None
    ) -> None:
        """Draw a (middle, low, high) of `intervals` for each label, and a line at `reference`."""
        rows, color = zip(labels, intervals, strict=True), colors.SERIES[0]
        descriptions = [f"{name}: {m:.3g} ({a:.3g} to {b:.3g})" for name, (m, a, b) in rows]
        self._reset_plot(descriptions, labels)
        ends = [(end, row) for row, (_, low, high) in enumerate(intervals) for end in (low, high)]
        self._add_segments(ends, pg.mkPen(color, width=2))
        middles, positions = [middle for middle, _, _ in intervals], list(range(len(intervals)))
        self.plot.plot(middles, positions, pen=None, symbol="o", symbolBrush=color, symbolPen=None)
        if reference is not None:
            self._add_guide(reference, angle=90)

    def show_lines(self, series: Mapping[str, tuple[Numbers, Numbers]]) -> None:
        """Draw a line for each name and (x, y) in `series`, with markers if it has few points."""
        ranges = [f"{name}: {y[0]:.3g} to {y[-1]:.3g}" for name, (_, y) in series.items() if y]
        self._reset_plot(ranges)
        for (name, (x, y)), color in zip(series.items(), cycle(colors.SERIES)):
            style = {"pen": pg.mkPen(color, width=2), "antialias": True}
            if len(x) <= 30:
                style |= {"symbol": "o", "symbolSize": 6, "symbolBrush": color, "symbolPen": None}
            label = html.escape(name) if len(series) > 1 else None
            self.plot.plot(list(x), list(y), name=label, **style)

    def apply_theme(self) -> None:
        super().apply_theme()
        text_color = self.get_color(QPalette.ColorRole.Text)
        self._legend.setLabelTextColor(text_color)
        for _, name in self._legend.items:
            name.setText(name.text, color=text_color)

    def _reset_plot(self, descriptions: Sequence[str], labels: Sequence[str] = ()) -> None:
        self.plot.clear()
        self.plot.setAccessibleDescription("; ".join(descriptions))
        self.plot.getAxis("bottom").setTickSpacing()
        axis = self.plot.getAxis("left")
        axis.setTicks([list(enumerate(labels))] if labels else None)
        label_width = max(map(self.fontMetrics().horizontalAdvance, labels), default=0)
        axis.setWidth(label_width + 16 if labels else None)
        self.view.invertY(bool(labels))
        self.view.enableAutoRange()
        if labels:
            self.view.setYRange(-0.6, len(labels) - 0.4, padding=0)

    def _add_segments(self, ends: Sequence[tuple[float, float]], pen: QPen) -> None:
        """Join each pair of `ends` in a single plot item, because adding an item takes 2 ms."""
        self.plot.plot([x for x, _ in ends], [y for _, y in ends], connect="pairs", pen=pen)

    def _add_guide(self, position: float, angle: int) -> None:
        pen = pg.mkPen(colors.NEUTRAL, style=Qt.PenStyle.DashLine)
        line = pg.InfiniteLine((position, position), angle, pen)
        self.plot.addItem(line, ignoreBounds=angle != 90)
