"""The dialogue panel: the turn table, its edit actions, and the editor for a single turn."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMenu, QWidget

from locum.records.note import Quote
from locum.records.visit import Visit
from locum.running.events import TurnWritten
from locum_gui.pages.visit.turn_table import TEXT_COLUMN, TurnModel, TurnView
from locum_gui.state.playback import find_word_spans, find_word_time
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets import controls, labels
from locum_gui.widgets.controls import Callback, fill_column, make_button, make_row

if TYPE_CHECKING:
    from locum.visits.editing import Revision

_START_MESSAGE = (
    "Choose the people, a case and a room, then press Make visit. "
    "You can also voice a dialogue of your own, or open a visit made earlier."
)


class TurnEditor(QWidget):
    """Edits the speaker and text of one turn. Enter emits `saved`, and Esc emits `closed`."""

    saved = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.row, self.inserting = 0, False
        self.speaker = labels.name_widget(QComboBox(), "Speaker")
        self.title = labels.ElidedLabel()
        hint = "What is said. A direction such as (coughs) becomes a sound."
        self.text = controls.make_text_edit("Words of the turn", hint, line_count=3)
        self.text.installEventFilter(self)
        buttons = make_button("Cancel", self.closed.emit), make_button("Save", self.saved.emit)
        bottom = make_row(self.speaker, self.title, *buttons, stretch=self.title)
        fill_column(self, self.text, bottom)

    def begin_edit(self, row: int, speakers: Sequence[str], speaker: str, text: str | None) -> None:
        """Show the editor for the turn at `row`, or for a new turn there if `text` is None."""
        self.row, self.inserting = row, text is None
        controls.set_combo_items(self.speaker, {key: labels.format_title(key) for key in speakers})
        self.speaker.setCurrentIndex(speakers.index(speaker))
        title = f"New turn {row + 1}" if self.inserting else f"Turn {row + 1}"
        self.title.setText(f"{title} · Enter saves, Esc cancels")
        self.text.setPlainText(text or "")
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.show()
        self.text.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.saved.emit()
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.closed.emit()
                return True
        return False


class PendingEditsBar(QWidget):
    """Summarizes the unapplied edits, with buttons that apply or discard them."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(visible=False)
        self._session = session
        self.text = labels.make_label(wrap=True)
        self.discard_button = make_button("Discard the changes", self._discard_edits)
        self.apply_button = make_button("Voice the changes", session.apply_edits)
        row = make_row(self.text, self.discard_button, self.apply_button, stretch=self.text)
        fill_column(self, row)

    def update_controls(self, typing: bool) -> None:
        """Refresh the bar. It is visible if there are edits, unless the user is `typing` a turn."""
        session, revision = self._session, self._session.edits.revision
        self.setVisible(session.edits.has_changes and not typing)
        if revision and revision.changed:
            self.text.setText(_describe_changes(revision))
            self.apply_button.setText(f"{'Voice' if revision.stored.audio else 'Keep'} the changes")
            self.apply_button.setEnabled(not session.job_runner.busy)
            self.discard_button.setEnabled(session.is_editable)

    def _discard_edits(self) -> None:
        with self._session.context.report_errors():
            self._session.edits.discard_edits()


def _describe_changes(revision: "Revision") -> str:
    stored, visit = revision.stored, revision.visit
    text = "The changes are not in the visit's files yet."
    if stored.audio and (new_count := revision.origins.count(None)):
        text = f"{labels.format_count(new_count, 'turn')} to voice."
    elif stored.audio:
        text = "The recording is out of date."
    if stored.case and visit.case:
        pairs = zip(stored.case.facts, visit.case.facts, strict=True)
        if lost := [old.text for old, new in pairs if old.turn is not None and new.turn is None]:
            suffix = f" and {len(lost) - 1} more" if lost[1:] else ""
            text += f" No longer said: “{lost[0]}”{suffix}."
    return text


class DialoguePanel(QWidget):
    """The turns beside their planted facts. The selection follows playback, and sets it."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Dialogue")
        self._session, self._edits = session, (edits := session.edits)
        self._suppress_seek = False
        self.model = TurnModel(self)
        self.view = TurnView(self.model)
        self.body = labels.PlaceholderStack(self.view)
        self.summary = labels.ElidedLabel()
        self.editor = TurnEditor()
        self.pending_bar = PendingEditsBar(session)
        self.actions_by_name: dict[str, QAction] = {}
        self.buttons: dict[str, QAbstractButton] = {}
        add = self._add_action
        add("edit", "Edit", ["Return", "F2"], self._edit_turn)
        add("insert", "Insert", ["Ins", "Ctrl+Return"], partial(self._insert_turn, 1))
        add("above", "Insert above", ["Ctrl+Shift+Return"], partial(self._insert_turn, 0))
        add("delete", "Delete", ["Del"], lambda: edits.splice_turns(self._row, 1, []))
        add("regenerate", "Regenerate", ["Ctrl+G"], lambda: session.regenerate_turn(self._row))
        add("undo", "Undo", ["Ctrl+Z"], edits.undo_edit)
        add("redo", "Redo", ["Ctrl+Shift+Z", "Ctrl+Y"], edits.redo_edit)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        top = make_row(self.summary, *self.buttons.values(), stretch=self.summary, spacing=6)
        fill_column(self, top, self.body, self.editor, self.pending_bar, stretch=self.body)

        self.view.word_clicked.connect(self._seek_to_word)
        self.view.doubleClicked.connect(self.actions_by_name["edit"].trigger)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self.view.selectionModel().currentRowChanged.connect(self._handle_row_change)
        self.editor.saved.connect(self._save_turn)
        self.editor.closed.connect(self._close_editor)
        edits.edited.connect(self._show_edit)
        session.visit_changed.connect(self._show_visit)
        session.busy_changed.connect(self._update_controls)
        session.job_runner.busy_changed.connect(self._update_controls)
        session.turn_written.connect(self._add_turn)
        session.evidence_changed.connect(self._show_evidence)
        session.player.word_changed.connect(self._follow_playback)
        self._show_visit()

    @property
    def _row(self) -> int:
        return self.view.currentIndex().row()

    def _add_action(self, name: str, text: str, keys: list[str], slot: Callback) -> None:
        def run_slot() -> None:
            with self._session.context.report_errors():
                slot()

        scope = Qt.ShortcutContext.WidgetShortcut
        action = controls.add_shortcut(self.view, text, keys, run_slot, scope)
        self.actions_by_name[name] = action
        if name in ("undo", "redo"):
            self.buttons[name] = controls.make_tool_button(name, text, action.trigger)
        elif name != "above":
            self.buttons[name] = make_button(text, action.trigger)
        if button := self.buttons.get(name):
            button.setToolTip(f"{text} ({action.shortcut().toString()})")
            action.enabledChanged.connect(button.setEnabled)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.addActions(list(self.actions_by_name.values()))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.view.viewport().mapToGlobal(point))

    def _update_controls(self) -> None:
        session, actions = self._session, self.actions_by_name
        enabled = session.is_editable and self.editor.isHidden()
        for name in ("edit", "insert", "above", "delete"):
            actions[name].setEnabled(enabled and self._row >= 0)
        actions["regenerate"].setEnabled(enabled and self._row >= 0 and not session.job_runner.busy)
        actions["undo"].setEnabled(enabled and bool(self._edits.undo_stack))
        actions["redo"].setEnabled(enabled and bool(self._edits.redo_stack))
        self.editor.setEnabled(session.is_editable)
        self.pending_bar.update_controls(typing=not self.editor.isHidden())
        self.summary.setText(_summarize_visit(session.visit) if session.visit else "")
        self.summary.setToolTip(labels.format_tooltip(self.summary.text()))
        if self.model.turns:
            self.body.set_placeholder(None)
        elif session.busy:
            self.body.set_placeholder("The turns appear here as they are written.")
        else:
            self.body.set_placeholder(_START_MESSAGE, "No visit is open")

    def _show_visit(self) -> None:
        self.editor.hide()
        self.model.show_visit(self._edits.revision)
        self._select_row(0)
        self._update_controls()

    def _show_edit(self, row: int) -> None:
        if self._edits.revision:
            self._suppress_seek = True  # removing a row moves the selection, which must not seek
            self.model.show_edit(self._edits.revision, row)
            self._select_row(min(row, len(self.model.turns) - 1))
            self._update_controls()

    def _add_turn(self, event: TurnWritten) -> None:
        self.model.put_turn(event.index, event.turn)
        self.body.set_placeholder(None)

    def _edit_turn(self) -> None:
        turn = self.model.turns[self._row]
        self._open_editor(self._row, turn.speaker, turn.text)

    def _insert_turn(self, offset: int) -> None:
        """Start a turn `offset` rows below the current one, by default for another speaker."""
        neighbor = self.model.turns[self._row].speaker
        others = (turn.speaker for turn in self.model.turns if turn.speaker != neighbor)
        self._open_editor(self._row + offset, next(others, neighbor), None)

    def _open_editor(self, row: int, speaker: str, text: str | None) -> None:
        if visit := self._session.visit:
            self._session.player.pause_playback()
            self.editor.begin_edit(row, [other.id for other in visit.speakers], speaker, text)
            self._update_controls()

    def _save_turn(self) -> None:
        editor = self.editor
        speaker, text = editor.speaker.currentData(), editor.text.toPlainText()
        with self._session.context.report_errors():
            self._edits.enter_turn(editor.row, speaker, text, insert=editor.inserting)
            self._close_editor()

    def _close_editor(self) -> None:
        self.view.setFocus()
        self.editor.hide()
        self._update_controls()

    def _show_evidence(self, quotes: Sequence[Quote]) -> None:
        self.model.set_evidence(quotes)
        self.view.viewport().update()
        if quotes:
            first = self.model.index(min(self.model.evidence), TEXT_COLUMN)
            self.view.scrollTo(first, self.view.ScrollHint.PositionAtCenter)

    def _follow_playback(self) -> None:
        player, model = self._session.player, self.model
        previous, model.current_word = model.current_word, None
        row = model.row_by_origin.get(player.turn_index)
        if row is not None and (turn := model.recorded[row]):
            if player.word_index >= 0:
                model.current_word = row, find_word_spans(turn)[player.word_index]
            if row != self._row:
                self._select_row(row)
        for word in filter(None, (previous, model.current_word)):
            self.view.update(model.index(word[0], TEXT_COLUMN))

    def _select_row(self, row: int) -> None:
        self._suppress_seek = True
        index = self.model.index(row, TEXT_COLUMN)
        is_visible = self.view.viewport().rect().contains(self.view.visualRect(index))
        self.view.setCurrentIndex(index)
        if not is_visible:  # centred, so that the following turns are visible too
            self.view.scrollTo(index, self.view.ScrollHint.PositionAtCenter)
        self._suppress_seek = False

    def _seek_to_word(self, row: int, offset: int) -> None:
        turn = self.model.recorded[row]
        if turn and (time := find_word_time(turn, offset)) is not None:
            self._session.player.seek_to(time)
        else:  # otherwise playback would move the selection back to the playing turn
            self._session.player.pause_playback()

    def _handle_row_change(self, index: QModelIndex, previous: QModelIndex) -> None:
        # `word_clicked` handles mouse clicks, because it knows the word.
        by_keyboard = not QGuiApplication.mouseButtons()
        if index.isValid() and previous.isValid() and by_keyboard and not self._suppress_seek:
            self._seek_to_word(index.row(), 0)
        self._update_controls()


def _summarize_visit(visit: Visit) -> str:
    if not visit.case:
        return labels.format_count(len(visit.turns), "turn")
    stated = sum(fact.turn is not None for fact in visit.case.facts)
    parts = [visit.case.name, f"{stated} of {len(visit.case.facts)} facts"]
    if scripted := sum(turn.source == "scripted" for turn in visit.turns):
        parts.append(f"{scripted} scripted")
    return " · ".join(parts)
