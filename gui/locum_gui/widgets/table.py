"""A sortable, filterable table that shows arbitrary Python objects as plain text.

The model sorts and filters its own list. A proxy model would call back into Python for every
comparison, which takes seconds for 10,000 rows.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from PySide6 import QtCore
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHeaderView, QTableView

from locum_gui.widgets.labels import format_tooltip

R = TypeVar("R")
ModelIndex = QModelIndex | QtCore.QPersistentModelIndex
_Role = Qt.ItemDataRole
ROOT_INDEX = QModelIndex()
_MAX_CELL_LENGTH = 1000


@dataclass(frozen=True)
class Column(Generic[R]):
    """How one column of a `Table` reads, formats and edits a row of type `R`."""

    title: str
    value: Callable[[R], Any]
    """Returns the value that the column shows and sorts by. None is an empty cell."""
    formatter: Callable[[Any], str] | None = None
    """Converts a value to text. The default is `str`."""
    width: int | None = None
    """In characters. Columns without a width divide the remaining space."""
    on_edit: Callable[[R, str], object] | None = None
    """Makes the column editable, and receives the row and the entered text."""
    numeric: bool = False
    color: Callable[[R], QColor | None] | None = None
    """Returns the colour of a dot before the text, which must convey the same information."""

    def format_cell(self, row: R) -> str:
        """Return this column's text for `row`."""
        value = self.value(row)
        return "" if value is None else (self.formatter or str)(value)


def make_dot_pixmap(color: QColor, size: int) -> QPixmap:
    """Return a disc of `color`, `size` pixels in diameter, on a transparent background."""
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        painter.drawEllipse(pixmap.rect())
    return pixmap


@cache
def _make_dot_icon(color: str) -> QIcon:
    return QIcon(make_dot_pixmap(QColor(color), 32))


def configure_row_view(view: QTableView) -> None:
    """Make `view` select single rows, scroll by pixel, and pass Tab on to the next widget."""
    view.setTabKeyNavigation(False)
    view.setSelectionBehavior(view.SelectionBehavior.SelectRows)
    view.setSelectionMode(view.SelectionMode.SingleSelection)
    view.setVerticalScrollMode(view.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    view.horizontalHeader().setHighlightSections(False)


class _TableModel(QAbstractTableModel, Generic[R]):
    def __init__(self, columns: Sequence[Column[R]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[R] = []

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            if role == _Role.DisplayRole:
                return self.columns[section].title
            if role == _Role.TextAlignmentRole:
                return self._get_alignment(section)
        return None

    def data(self, index: ModelIndex, role: int = 0) -> Any:
        if role == _Role.TextAlignmentRole:
            return self._get_alignment(index.column())
        if role == _Role.DecorationRole and (get_color := self.columns[index.column()].color):
            color = get_color(self.rows[index.row()])
            return _make_dot_icon(color.name()) if color else None
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole):
            return None
        text = self.columns[index.column()].format_cell(self.rows[index.row()])
        if role == _Role.EditRole:
            return text
        text = text[:_MAX_CELL_LENGTH]
        return format_tooltip(text) if role == _Role.ToolTipRole else text.replace("\n", " ")

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        flags = super().flags(index)
        editable = index.isValid() and self.columns[index.column()].on_edit
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def setData(self, index: ModelIndex, value: Any, role: int = _Role.EditRole) -> bool:
        column, row = self.columns[index.column()], self.rows[index.row()]
        if column.on_edit and value != column.format_cell(row):
            column.on_edit(row, value)
        return True

    def _get_alignment(self, column: int) -> Qt.AlignmentFlag:
        flag, numeric = Qt.AlignmentFlag, self.columns[column].numeric
        return (flag.AlignRight if numeric else flag.AlignLeft) | flag.AlignVCenter


class Table(QTableView, Generic[R]):
    """A table with the accessible `name`. An update keeps the selection, matched by `key`."""

    current_changed = Signal()
    row_activated = Signal(object)
    """The row on which the user double-clicked or pressed Enter."""

    def __init__(
        self, name: str, columns: Sequence[Column[R]], key: Callable[[R], Hashable] = id
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setIconSize(QSize(8, 8))
        self.setObjectName("table")
        self.setAccessibleName(name)
        self.rows: list[R] = []
        """All rows in their original order. `visible_rows` is filtered and sorted."""
        self._key = key
        self._words: list[str] = []
        self._predicate: Callable[[R], bool] | None = None
        self._model = _TableModel(columns, self)
        self.setModel(self._model)
        configure_row_view(self)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 12)
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        self.set_columns(columns)
        header.sortIndicatorChanged.connect(self._update_rows)
        self.selectionModel().selectionChanged.connect(self.current_changed)
        self.activated.connect(lambda cell: self.row_activated.emit(self.visible_rows[cell.row()]))

    @property
    def visible_rows(self) -> list[R]:
        return self._model.rows

    def set_columns(self, columns: Sequence[Column[R]]) -> None:
        """Replace the columns with `columns`, and remove all rows."""
        self._model.beginResetModel()
        self._model.columns, self._model.rows, self.rows = columns, [], []
        self._model.endResetModel()
        header, character_width = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        for index, column in enumerate(columns):
            if column.width is None:
                header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)
            else:
                title_width = self.fontMetrics().horizontalAdvance(column.title)
                header.resizeSection(index, max(column.width * character_width, title_width) + 20)

    def set_rows(self, rows: Iterable[R]) -> None:
        """Replace the rows with `rows`, keeping the filter and the sort order."""
        self.rows = list(rows)
        self._update_rows()

    def filter_rows(self, text: str, predicate: Callable[[R], bool] | None = None) -> None:
        """Show only rows that pass `predicate` and have each word of `text` in a text column."""
        self._words, self._predicate = text.casefold().split(), predicate
        self._update_rows()

    def get_current(self) -> R | None:
        """Return the first selected row, or None."""
        return next(iter(self.get_selected()), None)

    def get_selected(self) -> list[R]:
        """Return the selected rows in display order."""
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.visible_rows[row] for row in sorted(rows)]

    def _has_words(self, row: R) -> bool:
        cells = [column.format_cell(row) for column in self._model.columns if not column.numeric]
        text = " ".join(cells).casefold()
        return all(word in text for word in self._words)

    def _update_rows(self) -> None:
        rows = list(filter(self._predicate, self.rows)) if self._predicate else list(self.rows)
        if self._words:
            rows = list(filter(self._has_words, rows))
        header = self.horizontalHeader()
        if 0 <= header.sortIndicatorSection() < len(self._model.columns):
            value = self._model.columns[header.sortIndicatorSection()].value
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            filled = (row for row in rows if value(row) is not None)
            empty = [row for row in rows if value(row) is None]
            rows = sorted(filled, key=value, reverse=descending) + empty
        keys = list(map(self._key, rows))
        if keys == list(map(self._key, self.visible_rows)):  # keep the selection and any editor
            self._model.rows = rows
            self.viewport().update()
            return
        previous, scroll_position = self.get_current(), self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
            if previous is not None and self._key(previous) in keys:
                self.selectRow(keys.index(self._key(previous)))
        self.verticalScrollBar().setValue(scroll_position)
        self.current_changed.emit()
