"""The model, delegate and view of the turn table. Its text is laid out as is, never as markup."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QModelIndex, QObject, QPoint, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from locum.records.case import PlantedFact
from locum.records.note import Quote
from locum.records.turn import Turn
from locum_gui.state.playback import TextSpan, find_quote_span
from locum_gui.widgets import colors
from locum_gui.widgets.labels import format_time, format_title
from locum_gui.widgets.table import ROOT_INDEX, ModelIndex, configure_row_view, make_dot_pixmap

if TYPE_CHECKING:
    from locum.visits.editing import Revision

TIME_COLUMN, SPEAKER_COLUMN, TEXT_COLUMN, FACTS_COLUMN = range(4)
_TITLES = ("Time", "Speaker", "Words", "Planted facts")
# Plain integers: `data` runs thousands of times a second, and an enum lookup is slow.
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_DECORATION = Qt.ItemDataRole.DecorationRole.value
_MARGIN = QPoint(6, 5)
_SWATCH_WIDTH = 15
_FIT_BUDGET_MS = 15


class TurnModel(QtCore.QAbstractTableModel):
    """A row for each turn: its start time, speaker, text and planted facts."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.turns: list[Turn] = []
        self.recorded: list[Turn | None] = []
        """Each row's stored turn, with its times, or None if the row has been edited."""
        self.row_by_origin: dict[int, int] = {}
        """Maps the index of each unedited stored turn to its row."""
        self.facts: dict[int, list[PlantedFact]] = {}
        self.evidence: dict[int, list[TextSpan]] = {}
        self.current_word: tuple[int, TextSpan] | None = None
        """The row and the span of the word that is playing."""
        self._swatches: dict[str, QPixmap] = {}

    def show_visit(self, revision: "Revision | None") -> None:
        """Reset the model to the turns of `revision`, or to no turns."""
        self.beginResetModel()
        # During generation there is no record yet, and a speaker's ID is its role.
        self._swatches = {role: make_dot_pixmap(color, 36) for role, color in colors.ROLES.items()}
        for swatch in self._swatches.values():
            swatch.setDevicePixelRatio(4)
        if revision:
            self._swatches = {s.id: self._swatches[s.role] for s in revision.visit.speakers}
        self._set_revision(revision)
        self.endResetModel()

    def show_edit(self, revision: "Revision", row: int) -> None:
        """Update to `revision` by adding or removing rows at `row`, so the view does not scroll."""
        added = len(revision.visit.turns) - len(self.turns)
        row = min(row, len(revision.visit.turns), len(self.turns))
        if added:
            begin = self.beginInsertRows if added > 0 else self.beginRemoveRows
            begin(ROOT_INDEX, row, row + abs(added) - 1)
        self._set_revision(revision)
        if added:
            (self.endInsertRows if added > 0 else self.endRemoveRows)()
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.turns) - 1, FACTS_COLUMN))

    def put_turn(self, index: int, turn: Turn) -> None:
        """Append the newly generated `turn`, after removing any rows from `index` onwards."""
        if index < len(self.turns):
            self.beginRemoveRows(ROOT_INDEX, index, len(self.turns) - 1)
            del self.turns[index:], self.recorded[index:]
            self.endRemoveRows()
        self.beginInsertRows(ROOT_INDEX, len(self.turns), len(self.turns))
        self.turns.append(turn)
        self.recorded.append(turn)
        self.endInsertRows()

    def set_evidence(self, quotes: Sequence[Quote]) -> None:
        """Highlight `quotes` instead of the previous evidence."""
        self.evidence = {}
        for quote in quotes:
            span = find_quote_span(self.turns[quote.turn], quote.quote)
            self.evidence.setdefault(quote.turn, []).append(span)

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.turns)

    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(_TITLES)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return _TITLES[section]
        return None

    def data(self, index: ModelIndex, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.get_text(index.row(), index.column())
        if role == _DECORATION and index.column() == SPEAKER_COLUMN:
            return self._swatches.get(self.turns[index.row()].speaker)
        return None

    def get_text(self, row: int, column: int) -> str:
        """Return the display text of the cell at `row` and `column`."""
        turn, recorded = self.turns[row], self.recorded[row]
        if column == TIME_COLUMN and recorded:
            return format_time(recorded.start or 0) if recorded.end else ""
        if column == TIME_COLUMN:
            return "edited"
        if column == FACTS_COLUMN:
            return "\n".join(fact.text for fact in self.facts.get(row, ()))
        return turn.text if column == TEXT_COLUMN else format_title(turn.speaker)

    def _set_revision(self, revision: "Revision | None") -> None:
        self.turns, self.recorded, self.row_by_origin = [], [], {}
        self.facts, self.evidence, self.current_word = {}, {}, None
        if revision:
            self.turns = list(revision.visit.turns)
            for row, origin in enumerate(revision.origins):
                self.recorded.append(None if origin is None else revision.stored.turns[origin])
                if origin is not None:
                    self.row_by_origin[origin] = row
            for fact in revision.visit.case.facts if revision.visit.case else ():
                if fact.turn is not None:
                    self.facts.setdefault(fact.turn, []).append(fact)


class TurnDelegate(QStyledItemDelegate):
    """Lays out each cell's text itself, so that single words can be highlighted and clicked."""

    def __init__(self, model: TurnModel, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def compute_height(self, row: int, column: int) -> int:
        """Return the height in pixels that the cell needs at the column's current width."""
        layout = self._layout_cell(row, column, self._view.columnWidth(column))
        return round(layout.boundingRect().height()) + 2 * _MARGIN.y() + 1

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        column = index.column()
        return QSize(self._view.columnWidth(column), self.compute_height(index.row(), column))

    def find_text_offset(self, row: int, cell: QRect, point: QPoint) -> int:
        """Return the offset of the character at `point` in the text of `row`, within `cell`."""
        layout = self._layout_cell(row, TEXT_COLUMN, cell.width())
        local = point - cell.topLeft() - _MARGIN
        lines = [layout.lineAt(index) for index in range(layout.lineCount())]
        line = next((line for line in lines if local.y() < line.y() + line.height()), lines[-1])
        units = line.xToCursor(local.x(), line.CursorPosition.CursorOnCharacter)
        return len(layout.text().encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore"))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row, column, cell, palette = index.row(), index.column(), option.rect, option.palette
        painter.save()
        painter.setClipRect(cell)
        if selected := option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, palette.highlight())
        painter.fillRect(cell.x(), cell.bottom(), cell.width(), 1, palette.alternateBase())
        corner = cell.topLeft() + _MARGIN
        if swatch := index.data(_DECORATION):
            painter.drawPixmap(corner + QPoint(0, (option.fontMetrics.height() - 9) // 2), swatch)
            corner += QPoint(_SWATCH_WIDTH, 0)
        brush = palette.highlightedText() if selected else palette.text()
        muted = column in (TIME_COLUMN, FACTS_COLUMN)
        painter.setPen((palette.placeholderText() if muted else brush).color())
        highlights = list(self._iter_highlights(row)) if column == TEXT_COLUMN else []
        self._layout_cell(row, column, cell.width()).draw(painter, QPointF(corner), highlights)
        painter.restore()

    def _layout_cell(self, row: int, column: int, width: int) -> QTextLayout:
        text = self._model.get_text(row, column).replace("\n", "\N{LINE SEPARATOR}")
        wraps = column in (TEXT_COLUMN, FACTS_COLUMN)
        line_width = max(width - 2 * _MARGIN.x(), 20) if wraps else 10_000
        layout, option, top = QTextLayout(text, self._view.font()), QTextOption(), 0.0
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(line_width)
            line.setPosition(QPointF(0, top))
            top += line.height()
        layout.endLayout()
        return layout

    def _iter_highlights(self, row: int) -> Iterator[QTextLayout.FormatRange]:
        model, text = self._model, self._model.turns[row].text
        for fact in model.facts.get(row, ()):
            for span in _find_key_spans(text, fact.keys):
                yield _make_highlight(text, span, colors.FACT)
        for span in model.evidence.get(row, ()):
            yield _make_highlight(text, span, colors.EVIDENCE)
        if model.current_word and model.current_word[0] == row:
            palette, span = self._view.palette(), model.current_word[1]
            yield _make_highlight(text, span, palette.accent().color(), palette.base().color())


@lru_cache(maxsize=512)
def _find_key_spans(text: str, keys: tuple[tuple[str, ...], ...]) -> list[TextSpan]:
    from locum.checks import tokenization  # already imported with the visit, on a worker thread

    return [span for group in keys if (span := tokenization.find_any_phrase(text, group))]


def _make_highlight(
    text: str, span: TextSpan, fill: QColor, text_color: QColor | None = None
) -> QTextLayout.FormatRange:
    style = QtGui.QTextCharFormat()
    style.setBackground(fill)
    if text_color:
        style.setForeground(text_color)
    start, end = (len(text[:offset].encode("utf-16-le")) // 2 for offset in span)  # UTF-16 units
    highlight = QTextLayout.FormatRange()
    highlight.start, highlight.length, highlight.format = start, end - start, style
    return highlight


class TurnView(QTableView):
    """A view of `model` in which each row is as tall as its wrapped text."""

    word_clicked = Signal(int, int)
    """A row and an offset in its text, which is 0 for a click in another column."""

    def __init__(self, model: TurnModel) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName("Turns of the dialogue")
        self._model = model
        self.setModel(model)
        self.delegate = TurnDelegate(model, self)
        self.setItemDelegate(self.delegate)
        configure_row_view(self)
        # Always visible, because toggling it would rewrap every row.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(TEXT_COLUMN, header.ResizeMode.Stretch)
        for column, widest in (TIME_COLUMN, "edited"), (SPEAKER_COLUMN, "M Relative 2"):
            header.resizeSection(column, self.fontMetrics().horizontalAdvance(widest) + 14)

        # Rows are resized in batches: Qt would resize all at once, and block on a long visit.
        self._next_fit_row = 0
        self._fit_timer = QTimer(self, singleShot=True, interval=0)
        self._fit_timer.timeout.connect(self._fit_next_rows)
        header.sectionResized.connect(self._restart_fitting)
        model.modelReset.connect(self._show_columns)
        model.dataChanged.connect(self._show_columns)
        # While turns stream in, keep the newest visible unless the user has scrolled up.
        self._auto_scroll = False
        self.verticalScrollBar().actionTriggered.connect(self._update_auto_scroll)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)
        model.rowsInserted.connect(self._show_new_row)
        self._show_columns()

    def keyboardSearch(self, search: str) -> None:
        """Disable type-ahead search, because letters are playback shortcuts."""

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(point := event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            row, cell, in_text = index.row(), self.visualRect(index), index.column() == TEXT_COLUMN
            offset = self.delegate.find_text_offset(row, cell, point) if in_text else 0
            self.word_clicked.emit(row, offset)

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self.setColumnWidth(FACTS_COLUMN, self.width() // 4)
        super().resizeEvent(event)

    def _show_columns(self) -> None:
        self._auto_scroll = False
        untimed = all(turn and not turn.end for turn in self._model.recorded)
        self.setColumnHidden(TIME_COLUMN, untimed)
        self.setColumnHidden(FACTS_COLUMN, not self._model.facts)
        self._restart_fitting()

    def _show_new_row(self, parent: QModelIndex, row: int) -> None:
        self._auto_scroll |= len(self._model.turns) == 1
        self._fit_row(row)

    def _update_auto_scroll(self) -> None:
        bar, untimed = self.verticalScrollBar(), self.isColumnHidden(TIME_COLUMN)
        self._auto_scroll = untimed and bar.sliderPosition() >= bar.maximum()

    def _scroll_to_end(self, top: int, bottom: int) -> None:
        if self._auto_scroll:
            self.verticalScrollBar().setValue(bottom)

    def _restart_fitting(self) -> None:
        self._next_fit_row = 0
        self._fit_timer.start()

    def _fit_next_rows(self) -> None:
        elapsed = QtCore.QElapsedTimer()
        elapsed.start()
        while self._next_fit_row < len(self._model.turns):
            if elapsed.hasExpired(_FIT_BUDGET_MS):
                self._fit_timer.start()
                return
            self._fit_row(self._next_fit_row)
            self._next_fit_row += 1

    def _fit_row(self, row: int) -> None:
        columns = (TEXT_COLUMN, FACTS_COLUMN) if row in self._model.facts else (TEXT_COLUMN,)
        self.setRowHeight(row, max(self.delegate.compute_height(row, column) for column in columns))
