"""The Visits tab: the table of a corpus's visits beside the selected visit's transcript."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeySequence, QShortcut, QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import QComboBox, QLineEdit, QTextEdit

from locum.corpus.folder import Decision, load_visit
from locum.corpus.index import IndexEntry
from locum.records.visit import Visit
from locum_gui.state.app_context import AppContext
from locum_gui.state.corpus_session import CorpusSession
from locum_gui.widgets import colors
from locum_gui.widgets.controls import make_button, make_column, make_row, make_splitter
from locum_gui.widgets.labels import (
    ElidedLabel,
    PlaceholderStack,
    capitalize_first,
    format_count,
    format_time,
    format_title,
    name_widget,
)
from locum_gui.widgets.table import Column, Table


def _format_warnings(visit: IndexEntry) -> str:
    """Return what a reviewer should check in `visit`, or "" if there is nothing."""
    if (summary := visit.summary) is None:
        return ""
    if summary.error:
        return "Failed"
    warnings = []
    if unstated_count := summary.fact_count - summary.stated_fact_count:
        warnings.append(f"{format_count(unstated_count, 'fact')} unsaid")
    if summary.flagged_turn_count:
        warnings.append(f"{format_count(summary.flagged_turn_count, 'turn')} misheard")
    return ", ".join(warnings)


def _format_check_status(visit: IndexEntry) -> str:
    if visit.summary is None:
        return "Reading…"
    status = "Patient data" if visit.summary.patient_derived else "Passed"
    return _format_warnings(visit) or status


def _make_getter(field: str) -> Callable[[IndexEntry], Any]:
    return lambda visit: getattr(visit.summary, field) if visit.summary else None


def _compute_scripted_ratio(visit: IndexEntry) -> float | None:
    if (summary := visit.summary) and summary.turn_count:
        return summary.scripted_turn_count / summary.turn_count
    return None


_COLUMNS: list[Column[IndexEntry]] = [
    Column("Visit", lambda visit: visit.name, width=11),
    Column("Case", _make_getter("case"), capitalize_first),
    Column("Split", _make_getter("split"), width=4),
    Column("Audio", _make_getter("seconds"), format_time, width=5, numeric=True),
    Column("Scripted", _compute_scripted_ratio, "{:.0%}".format, width=4, numeric=True),
    Column("Misheard", _make_getter("error_rate"), "{:.1%}".format, width=5, numeric=True),
    Column("Note", lambda row: "Yes" if row.summary and row.summary.has_note else None, width=3),
    Column(
        "Checks",
        _format_check_status,
        width=15,
        color=lambda visit: colors.ERROR if _format_warnings(visit) else None,
    ),
    Column(
        "Review",
        lambda visit: visit.decision,
        format_title,
        width=11,
        color=lambda visit: colors.DECISIONS.get(visit.decision),
    ),
]
_FILTERS: dict[str, Callable[[IndexEntry], bool] | None] = {
    "All visits": None,
    "Need a look": lambda visit: bool(_format_warnings(visit)),
    "Not reviewed": lambda visit: visit.decision is None,
    "Accepted": lambda visit: visit.decision == "accepted",
    "Rejected": lambda visit: visit.decision == "rejected",
    "Patient data": lambda visit: bool(visit.summary and visit.summary.patient_derived),
}
_DECISIONS: list[tuple[str, str, Decision | None]] = [
    ("Accept", "A", "accepted"),
    ("Reject", "R", "rejected"),
    ("Clear", "C", None),
]


class VisitsTab(PlaceholderStack):
    """Lets the user search, filter, read, accept and reject visits."""

    def __init__(self, context: AppContext, corpus: CorpusSession) -> None:
        self._context, self._corpus = context, corpus
        self._worker = context.create_worker()
        self._preview_key: object = None
        self.search = name_widget(QLineEdit(placeholderText="Search visits and cases"), "Search")
        self.filter = name_widget(QComboBox(), "Show")
        self.filter.addItems(list(_FILTERS))
        self.count_label = ElidedLabel()
        self.count_label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.table = Table("Visits", _COLUMNS, key=lambda visit: visit.name)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.transcript = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.transcript.setAccessibleName("The chosen visit")
        self.transcript.document().setDocumentMargin(8)
        self.buttons = {}
        for text, key, decision in _DECISIONS:
            decide = partial(self._record_decision, decision)
            self.buttons[text] = make_button(text, decide, tooltip=f"{key}, in the table")
            QShortcut(QKeySequence(key), self.table, decide, Qt.ShortcutContext.WidgetShortcut)
        self.open_button = make_button("Listen", self._open_visit)
        self.open_button.setToolTip("Hear it and read its note, on the Visit page (Enter)")
        self.preview = PlaceholderStack(self.transcript)
        stretched = self.search, self.count_label
        tools = make_row(self.search, self.filter, self.count_label, stretch=stretched)
        commands = make_row(*self.buttons.values(), None, self.open_button)
        panes = make_column(tools, self.table), make_column(commands, self.preview)
        self.columns = make_splitter(*panes, sizes=[820, 330])
        super().__init__(self.columns)

        self.search.textChanged.connect(self._apply_filter)
        self.filter.currentIndexChanged.connect(self._apply_filter)
        self.table.current_changed.connect(self._show_selected)
        self.table.row_activated.connect(self._open_visit)
        corpus.changed.connect(self._update_view)
        corpus.opened.connect(self.table.clearSelection)
        self._show_selected()

    def _update_view(self) -> None:
        self.table.set_rows(self._corpus.visits.values())
        self._update_count()
        self._show_selected()

    def _apply_filter(self) -> None:
        self.table.filter_rows(self.search.text(), _FILTERS[self.filter.currentText()])
        self._update_count()

    def _update_count(self) -> None:
        visible_count, total_count = len(self.table.visible_rows), len(self.table.rows)
        prefix = f"{visible_count:,} of " if visible_count < total_count else ""
        suffix = f", {unread:,} still to read" if (unread := self._corpus.unread_count) else ""
        self.count_label.setText(f"{prefix}{format_count(total_count, 'visit')}{suffix}")

    def _record_decision(self, decision: Decision | None) -> None:
        """A decision on one visit selects the next, so that each takes a single key press."""
        selected, row_index = self.table.get_selected(), self.table.currentIndex().row()
        self._corpus.record_decision(selected, decision)
        if len(selected) == 1 and decision:
            still_shown = self.table.get_current() is not None
            self.table.selectRow(min(row_index + still_shown, len(self.table.visible_rows) - 1))

    def _open_visit(self) -> None:
        if (visit := self.table.get_current()) and self._corpus.directory:
            self._context.page_requested.emit("visit", self._corpus.directory / visit.name)

    def _show_selected(self) -> None:
        selected, directory = self.table.get_current(), self._corpus.directory
        error = selected.summary.error if selected and selected.summary else None
        for widget in self.buttons.values():
            widget.setEnabled(selected is not None)
        self.open_button.setEnabled(selected is not None and not error)
        preview_key = selected and (directory, selected.name, selected.summary)
        if preview_key == self._preview_key and selected:
            return
        self._preview_key = preview_key
        self._worker.discard_job()
        if selected and directory and not error:
            load = partial(load_visit, directory / selected.name)
            self._worker.run_function(load, self._show_transcript)
        else:
            self.transcript.clear()
            self.preview.set_placeholder(
                error
                or "Choose a visit to read it. Then A accepts it and R rejects it. "
                "Rejected visits are left out of statistics and exports."
            )

    def _show_transcript(self, visit: Visit) -> None:
        self.transcript.clear()
        cursor, plain, bold = self.transcript.textCursor(), QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.DemiBold)
        facts = visit.case.facts if visit.case else ()
        flagged = visit.hearing.flagged if visit.hearing else ()
        lines = [("Never said", fact.text, True) for fact in facts if fact.turn is None]
        for index, turn in enumerate(visit.turns):
            speaker = format_title(turn.speaker) + (" (misheard)" if index in flagged else "")
            lines.append((speaker, turn.text, index in flagged))
        cursor.beginEditBlock()
        for index, (title, text, highlighted) in enumerate(lines):
            block = QTextBlockFormat()
            block.setBottomMargin(5)
            if highlighted:
                block.setBackground(colors.ERROR_TINT)
            (cursor.insertBlock if index else cursor.setBlockFormat)(block)
            cursor.insertText(f"{title}  ", bold)
            cursor.insertText(text, plain)
        cursor.endEditBlock()
        self.transcript.moveCursor(cursor.MoveOperation.Start)
        self.preview.set_placeholder(None)
