"""A recording's waveform and spectrogram, above a timeline lane for each speaker and for sounds."""

from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette, QTransform

from locum.records.visit import Visit
from locum.records.voice import Samples
from locum_gui.state.audio_device import Span
from locum_gui.state.spectrogram import PEAK_S, Spectrogram
from locum_gui.widgets import colors
from locum_gui.widgets.charts import ThemedPlot
from locum_gui.widgets.labels import format_time, format_title

_MAX_NAME_LENGTH = 14
_MIN_WORD_PIXELS_PER_S = 45
_BAR_HEIGHT = 0.86
_MIN_VIEW_S = 0.25
_SPECTROGRAM_FRACTION = 0.58


class _Segment(NamedTuple):
    start: float
    end: float
    text: str


class Lanes:
    """The timeline lanes in `view`. They show turns or, when zoomed in, single words."""

    def __init__(self, view: pg.ViewBox, font: QFont) -> None:
        self.names: list[str] = []
        self.bars: list[pg.BarGraphItem] = []
        self.labels: list[pg.TextItem] = []
        """A pool, because creating a label is slow. Unused labels are hidden."""
        self._view, self._visit = view, Visit(id="", seed=0, speakers=())
        self._font = QFont(font)
        self._font.setPointSizeF(max(font.pointSizeF() * 0.9, 7))
        self._text_color = QColor()

    def show_visit(self, visit: Visit) -> None:
        """Create a lane for each speaker of `visit`, and one for its sound events."""
        self._visit = visit
        while self.bars:
            self._view.removeItem(self.bars.pop())
        self.names = [format_title(speaker.id)[:_MAX_NAME_LENGTH] for speaker in visit.speakers]
        fills = [colors.ROLES[speaker.role] for speaker in visit.speakers]
        if visit.events:
            self.names.append("Sounds")
            fills.append(colors.NEUTRAL)
        for row, fill in enumerate(fills):
            bars = pg.BarGraphItem(x0=[], x1=[], y=-row - 0.5, height=_BAR_HEIGHT, brush=fill)
            self.bars.append(bars)
            self._view.addItem(bars)

    def show_span(self, span: Span, pixels: int) -> None:
        """Draw the segments within `span` (seconds) for a view that is `pixels` wide."""
        scale = pixels / max(span[1] - span[0], 1e-3)
        zoomed_in = scale >= _MIN_WORD_PIXELS_PER_S
        get_width, texts = QFontMetrics(self._font).horizontalAdvance, []
        lanes = zip(self.bars, self._list_segments(span, zoomed_in), strict=True)
        for row, (bars, segments) in enumerate(lanes):
            # Each bar is at least one pixel wide, and words are one pixel apart.
            ends = [max(end - zoomed_in / scale, start + 1 / scale) for start, end, _ in segments]
            bars.setOpts(x0=[segment.start for segment in segments], x1=ends, pen=pg.mkPen(None))
            bars.setOpacity(0.45 if zoomed_in else 1)
            is_sounds = row == len(self._visit.speakers)
            for (start, end, text), following in zip_longest(segments, segments[1:]):
                # A sound's label may extend past its bar. A word's label must fit inside.
                left = max(start, span[0]) if zoomed_in else end
                right = (following.start if following else span[1]) if is_sounds else end
                if text and get_width(text) + 4 <= (right - left) * scale:
                    texts.append((text, left, -row - 0.5))
        self._show_labels(texts)

    def set_text_color(self, color: QColor) -> None:
        """Use `color` for all current and future labels."""
        self._text_color = color
        for label in self.labels:
            label.setColor(color)

    def _list_segments(self, span: Span, zoomed_in: bool) -> list[list[_Segment]]:
        def is_visible(start: float | None, end: float | None) -> bool:
            return (end or 0) > span[0] and (start or 0) < span[1]

        lanes: dict[str, list[_Segment]] = {speaker.id: [] for speaker in self._visit.speakers}
        for turn in (turn for turn in self._visit.turns if is_visible(turn.start, turn.end)):
            if zoomed_in and turn.words:
                words = (word for word in turn.words if is_visible(word.start, word.end))
                lanes[turn.speaker] += [_Segment(word.start, word.end, word.word) for word in words]
            else:
                lanes[turn.speaker].append(_Segment(turn.start or 0, turn.end or 0, ""))
        sounds = [
            _Segment(event.start, event.end, event.label.replace("-", " "))
            for event in self._visit.events or ()
            if is_visible(event.start, event.end)
        ]
        return [*lanes.values(), sounds][: len(self.bars)]

    def _show_labels(self, texts: list[tuple[str, float, float]]) -> None:
        while len(self.labels) < len(texts):
            label = pg.TextItem(color=self._text_color, anchor=(0, 0.5))
            label.setFont(self._font)
            label.textItem.document().setDocumentMargin(2)
            label.setZValue(1)
            self.labels.append(label)
            self._view.addItem(label, ignoreBounds=True)
        for label, entry in zip_longest(self.labels, texts):
            label.setVisible(entry is not None)
            if entry:
                label.setText(entry[0])
                label.setPos(*entry[1:])


class _TimeAxis(pg.AxisItem):  # type: ignore[misc]
    def tickSpacing(self, low: float, high: float, pixels: float) -> list[tuple[float, float]]:
        min_step = (high - low) * 70 / max(pixels, 1)
        steps = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800)
        return [(next((step for step in steps if step >= min_step), 3600), 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        times = [round(value, 2) for value in values]
        return [format_time(t) + (f"{t % 1:.2f}"[1:] if spacing < 1 else "") for t in times]


class _SelectionViewBox(pg.ViewBox):  # type: ignore[misc]
    dragged = Signal(float, float, bool)

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        """Select a span on a left-button drag. A drag on the time axis pans."""
        if axis is not None or event.button() != Qt.MouseButton.LeftButton:
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        start, end = (self.mapToView(point).x() for point in (event.buttonDownPos(), event.pos()))
        self.dragged.emit(start, end, event.isFinish())


class Waveform(ThemedPlot):
    """A zoomable view of a recording, with a playhead and a selection.

    The x unit is seconds and the y unit is one lane. Lanes are below y = 0, and the plots above.
    """

    clicked = Signal(float)
    selected = Signal(object)
    view_changed = Signal()

    def __init__(self) -> None:
        axes = {"bottom": _TimeAxis("bottom")}
        super().__init__("Waveform", viewBox=_SelectionViewBox(), axisItems=axes)
        self.plot.setAccessibleDescription("Click to move there, drag to select, scroll to zoom.")
        self.view.setMouseEnabled(x=True, y=False)
        self.view.setMenuEnabled(False)
        self.view.disableAutoRange()
        self.plot.getPlotItem().layout.setContentsMargins(4, 4, 14, 0)
        self._peaks: Samples = np.zeros(0, np.float32)
        self._max_peak = 1.0
        self._spectrogram: Spectrogram | None = None
        self._heights = (1.0, 1.0)
        self.curve = pg.PlotCurveItem(connect="pairs")
        self.image = pg.ImageItem()
        self.lanes = Lanes(self.view, self.font())
        self.selection = pg.LinearRegionItem(movable=False, pen=pg.mkPen(None))
        self.playhead = pg.InfiniteLine()
        for item in (self.curve, self.image, self.selection, self.playhead):
            self.view.addItem(item)
        self.selection.setZValue(4)
        self.playhead.setZValue(5)
        self.plot.scene().sigMouseClicked.connect(self._handle_click)
        self.view.dragged.connect(self._handle_drag)
        self.view.sigResized.connect(self._update_layout)
        self.view.sigXRangeChanged.connect(self._show_range)
        self.apply_theme()

    @property
    def span(self) -> Span:
        """The visible time range in seconds."""
        left, right = self.view.viewRange()[0]
        return left, right

    @property
    def column_count(self) -> int:
        """The width of the view in pixels."""
        return max(round(self.view.width()), 2)

    def show_visit(self, visit: Visit, duration: float) -> None:
        """Show the lanes of `visit`, zoomed out to all `duration` seconds."""
        self.lanes.show_visit(visit)
        widths = map(self.fontMetrics().horizontalAdvance, [*self.lanes.names, "0–88 kHz"])
        self.plot.getAxis("left").setWidth(max(widths) + 6)
        self.view.setLimits(xMin=0, xMax=duration, minXRange=min(_MIN_VIEW_S, duration))
        self.show_span((0, duration))
        self._update_layout()

    def show_span(self, span: Span) -> None:
        """Zoom to `span`, in seconds."""
        self.view.setXRange(*span, padding=0)

    def show_peaks(self, peaks: Samples) -> None:
        """Draw the waveform from `peaks`, one for each `PEAK_S`, scaled to their maximum."""
        self._peaks, self._max_peak = peaks, float(peaks.max(initial=1e-3))
        self._update_curve()

    def show_spectrogram(self, spectrogram: Spectrogram | None) -> None:
        """Draw `spectrogram`, or hide the image if it is None."""
        self._spectrogram = spectrogram
        self.image.setVisible(spectrogram is not None)
        if spectrogram:
            self.image.setImage(spectrogram.levels, levels=(0, 255))
        self._position_plots()
        self._update_curve()

    def show_selection(self, span: Span | None) -> None:
        """Highlight `span`, in seconds, or nothing if it is None."""
        self.selection.setVisible(span is not None)
        self.selection.setRegion(span or (0, 0))

    def show_position(self, time: float) -> None:
        """Move the playhead to `time` (seconds), and scroll if it leaves the view."""
        (left, right), previous = self.span, self.playhead.value()
        if not left <= time <= right and (left <= previous <= right or abs(time - previous) > 0.5):
            start = time - (right - left) / 20
            self.show_span((start, start + right - left))
        self.playhead.setValue(time)

    def apply_theme(self) -> None:
        super().apply_theme()
        role = QPalette.ColorRole
        text_color, accent = self.get_color(role.Text), self.get_color(role.Accent)
        self.curve.setPen(accent)
        self.image.setColorMap(pg.ColorMap([0, 1], [self.get_color(role.Base), text_color]))
        accent.setAlpha(40)
        self.selection.setBrush(accent)
        self.playhead.setPen(colors.ERROR, width=2)
        self.plot.getAxis("left").setPen(None)
        self.lanes.set_text_color(text_color)

    def _update_layout(self) -> None:
        lane_count = len(self.lanes.names)
        height = max(self.view.height() / self.fontMetrics().height() - lane_count, 2)
        self._heights = height * _SPECTROGRAM_FRACTION, height * (1 - _SPECTROGRAM_FRACTION)
        self.view.setYRange(-lane_count, height, padding=0)
        self._position_plots()
        self._show_range()

    def _position_plots(self) -> None:
        spectrogram, waveform = self._heights
        ticks = [(-row - 0.5, name) for row, name in enumerate(self.lanes.names)]
        if self._spectrogram:
            start, end = self._spectrogram.span
            self.image.setRect(QRectF(start, 0.1, end - start, spectrogram - 0.1))
            ticks.append((spectrogram / 2, f"0–{self._spectrogram.max_hz / 1000:g} kHz"))
        self.plot.getAxis("left").setTicks([ticks])
        middle = spectrogram + waveform / 2
        self.curve.setTransform(QTransform.fromTranslate(0, middle).scale(1, waveform / 2.1))

    def _show_range(self) -> None:
        self._update_curve()
        self.lanes.show_span(self.span, self.column_count)
        self.view_changed.emit()

    def _update_curve(self) -> None:
        """Draw one line per pixel column, so that the cost is independent of the duration."""
        if self._spectrogram and self._spectrogram.envelope and self._spectrogram.span == self.span:
            low, high = self._spectrogram.envelope
            times = np.linspace(*self.span, len(low), endpoint=False)
        else:
            times = np.linspace(*self.span, self.column_count + 1)
            edges = (times / PEAK_S).astype(int).clip(0)
            edges = edges[edges < len(self._peaks)]
            high = np.maximum.reduceat(self._peaks, edges)[:-1] if len(edges) else self._peaks[:0]
            low, times = -high, times[: len(high)]
        self.curve.setData(times.repeat(2), np.column_stack([low, high]).ravel() / self._max_peak)

    def _handle_click(self, event: Any) -> None:
        inside = self.view.sceneBoundingRect().left() <= event.scenePos().x()
        if event.button() == Qt.MouseButton.LeftButton and inside:
            self.clicked.emit(self.view.mapSceneToView(event.scenePos()).x())

    def _handle_drag(self, start: float, end: float, finished: bool) -> None:
        self.show_selection((start, end))
        if finished:
            self.selected.emit((start, end))
