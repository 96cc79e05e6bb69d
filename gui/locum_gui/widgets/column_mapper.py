"""A preview of a table file, with a combo box that maps each field to one of its columns."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from locum.storage.cells import normalize_heading
from locum.storage.table_preview import TablePreview, preview_table
from locum_gui.state.app_context import AppContext
from locum_gui.widgets.controls import GAP, fill_column
from locum_gui.widgets.labels import PlaceholderStack, format_title, make_label, name_widget
from locum_gui.widgets.table import Column, Table

_BOXES_PER_ROW = 4
_MAX_CELL_LENGTH = 40
_SHOWN_ROW_COUNT, _COMPARED_ROW_COUNT = 50, 2000
_PLACEHOLDER = "Choose a table, and its first rows appear here."
_CHOOSE = "Choose…"
_NO_PREVIEW = TablePreview("", [], [])

RivalFinder = Callable[[Sequence[str], Mapping[str, Sequence[str]]], list[str]]
"""Given a field's cells and the other columns, returns the headings that could replace it."""


class ColumnMapper(QWidget):
    """Maps `required` and `optional` fields to columns. `headings` lists each field's aliases.

    A field or sheet with several candidates is left for the user to choose. `fallback_headings`
    yield to any other alias.
    """

    changed = Signal()

    def __init__(
        self,
        context: AppContext,
        required: Sequence[str],
        optional: Sequence[str] = (),
        headings: Mapping[str, Sequence[str]] = {},
        fallback_headings: Sequence[str] = (),
        rival_finders: Mapping[str, RivalFinder] = {},
    ) -> None:
        super().__init__()
        self._required, self._headings = required, headings
        self._fallback_headings, self._rival_finders = fallback_headings, rival_finders
        self._previews: list[TablePreview] = []
        self._worker = context.create_worker()
        self.boxes: dict[str, QComboBox] = {}
        self.table: Table[list[str]] = Table("The first rows of the file", [])
        self._body = PlaceholderStack(self.table)
        self.sheet_box = name_widget(QComboBox(), "Sheet")
        self.sheet_box.setPlaceholderText("Choose a sheet…")
        self.sheet_box.currentIndexChanged.connect(self._show_sheet)
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP + 4)
        grid.setVerticalSpacing(4)
        for index, name in enumerate([*required, *optional]):
            title = "ID" if name == "id" else format_title(name)
            title += "" if name in required else " (optional)"
            box = self.boxes[name] = name_widget(QComboBox(), f"Column for {title}")
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setPlaceholderText(_CHOOSE)
            box.currentIndexChanged.connect(self.changed)
            row, column = divmod(index, _BOXES_PER_ROW)
            grid.addWidget(make_label(title), 2 * row, column)
            grid.addWidget(box, 2 * row + 1, column)
            grid.setColumnStretch(column, 1)
        fill_column(self, self.sheet_box, grid, self._body, stretch=self._body, spacing=GAP)
        self.load_preview(None)

    @property
    def is_complete(self) -> bool:
        """Whether every required field has a column, no choice is open, and no column repeats."""
        if self.has_open_choice:
            return False
        mapping = self.get_mapping()
        used = list(filter(None, mapping.values()))
        return all(mapping[name] for name in self._required) and len(set(used)) == len(used)

    @property
    def has_open_choice(self) -> bool:
        """Whether a field has several candidate columns, of which the user has chosen none."""
        return any(box.currentIndex() < 0 for box in self.boxes.values())

    def get_sheets(self) -> tuple[str, ...]:
        """Return the names of the chosen sheets, or none if the file has only one."""
        return tuple(self.sheet_box.currentData() or ())

    def get_mapping(self) -> dict[str, str]:
        """Return the column heading for each field, or "" for none, as `read_table` expects."""
        return {
            name: box.currentText() if box.currentIndex() > 0 else ""
            for name, box in self.boxes.items()
        }

    def load_preview(self, path: Path | None) -> None:
        """Clear the preview, then read the first rows of `path`, if given, on a worker thread."""
        self._worker.discard_job()
        self._show_sheets([])
        if path:
            self._worker.run_function(
                lambda: preview_table(path, _COMPARED_ROW_COUNT), self._show_sheets
            )

    def _show_sheets(self, previews: list[TablePreview]) -> None:
        self._previews, box = previews, self.sheet_box
        matching = [
            preview.sheet_name
            for preview in previews
            if all(self._find_headings(name, preview) for name in self._required)
        ]
        with QSignalBlocker(box):
            box.clear()
            if len(previews) > 1:
                for preview in previews:
                    box.addItem(f"Sheet: {preview.sheet_name}", [preview.sheet_name])
                names = matching or [preview.sheet_name for preview in previews]
                if len(names) > 1:
                    box.addItem(f"Sheets together: {', '.join(names)}", names)
                box.setCurrentIndex(box.findText(f"Sheet: {names[0]}") if len(names) == 1 else -1)
        box.setVisible(len(previews) > 1)
        self._show_sheet()

    def _show_sheet(self) -> None:
        names = self.get_sheets()
        shown = (p for p in self._previews if len(self._previews) == 1 or p.sheet_name in names)
        preview = next(shown, _NO_PREVIEW)
        header, rows = preview.header, preview.rows[:_SHOWN_ROW_COUNT]
        measure_text, columns = self.fontMetrics().horizontalAdvance, list[Column[list[str]]]()
        for index, title in enumerate(header):
            pixels = max((measure_text(row[index][:_MAX_CELL_LENGTH]) for row in rows), default=0)
            columns.append(Column(title, itemgetter(index), width=pixels // measure_text("0") + 1))
        self.table.set_columns(columns)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.set_rows(rows)
        hint = "This workbook has several sheets: choose one." if self._previews else _PLACEHOLDER
        self._body.set_placeholder(None if header else hint)
        with QSignalBlocker(self):
            for name, box in self.boxes.items():
                box.clear()
                box.addItems([_CHOOSE if name in self._required else "None", *filter(None, header)])
                titles = self._find_candidates(name, preview)
                index = box.findText(titles[0]) if titles else 0
                box.setCurrentIndex(-1 if len(titles) > 1 else index)
                box.setEnabled(bool(header))
        self.changed.emit()

    def _find_headings(self, name: str, preview: TablePreview) -> list[str]:
        keys = set(map(normalize_heading, (name, *self._headings.get(name, ()))))
        return [title for title in preview.header if normalize_heading(title) in keys]

    def _find_candidates(self, name: str, preview: TablePreview) -> list[str]:
        """Return the headings that could be the field `name`. Identical columns count as one."""
        columns = {
            title: tuple(row[index] for row in preview.rows)
            for index, title in enumerate(preview.header)
        }
        titles = self._find_headings(name, preview)
        distinct = {columns[title]: title for title in reversed(titles) if any(columns[title])}
        titles = list(distinct.values()) or titles[:1]
        titles = [t for t in titles if t.casefold() not in self._fallback_headings] or titles
        if len(titles) == 1 and (find_rivals := self._rival_finders.get(name)):
            titles += find_rivals(columns.pop(titles[0]), columns)
        return titles
