"""The Transcripts and Rewrites tabs: a table of texts, above an editor for the current row."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from locum.elderly import review
from locum.elderly.paraphrase import paraphrase_texts
from locum.elderly.report import describe_paraphrases
from locum.elderly.settings import ParaphraseOptions
from locum.records.utterance import Paraphrase, Utterance
from locum.text.normalization import extract_letters
from locum_gui.pages.elderly.recordings_tab import NO_STUDY_HINT
from locum_gui.state.playback import ClipPlayer
from locum_gui.state.study_session import StudySession
from locum_gui.widgets import colors
from locum_gui.widgets.controls import Card, make_button, make_column, make_row
from locum_gui.widgets.dialogs import ask_confirmation
from locum_gui.widgets.labels import (
    ElidedLabel,
    PlaceholderStack,
    format_count,
    format_title,
    name_widget,
)
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points.elderly import StudySnapshot

R = TypeVar("R", Utterance, Paraphrase)
Edit = tuple[Callable[[Path], object], StudySnapshot]
"""A function that stores a change in a study directory, and the resulting snapshot."""
_CLIP_COLUMNS: list[Column[Utterance]] = [
    Column(
        "Text is",
        lambda clip: "Draft" if clip.draft else "Checked",
        width=9,
        color=lambda clip: colors.ERROR if clip.draft else colors.SUCCESS,
    ),
    Column("Speaker", lambda clip: clip.speaker, width=10),
    Column("Use", lambda clip: clip.split, format_title, width=5),
    Column("Seconds", lambda clip: clip.seconds, "{:.1f}".format, width=7, numeric=True),
    Column("What is said", lambda clip: clip.text),
]
_PARAPHRASE_COLUMNS: list[Column[Paraphrase]] = [
    Column(
        "Verdict",
        lambda row: row.rejected or ("edited" if row.edited else "kept"),
        lambda verdict: "Rejected" if verdict == review.REVIEWER else format_title(verdict),
        width=14,
        color=lambda row: colors.ERROR if row.rejected else colors.SUCCESS,
    ),
    Column("Original", lambda row: row.original, width=42),
    Column("Rewrite", lambda row: row.text),
]
_NO_PARAPHRASES_HINT = (
    "A language model rewrites each training transcript as something an older person might say. "
    "Write them now to read them before they are spoken. Otherwise Training writes them."
)


class _Editor(QPlainTextEdit):
    """A one-paragraph editor that fits half a minute of speech. Enter emits `entered`."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setFixedHeight(round(3.8 * self.fontMetrics().lineSpacing()))

    def get_text(self) -> str:
        return " ".join(self.toPlainText().split())

    def show_text(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class ReviewTab(PlaceholderStack, Generic[R]):
    """Base class of both tabs. Typed text is saved on leaving its row, the tab or the window."""

    def __init__(
        self,
        session: StudySession[StudySnapshot],
        name: str,
        columns: Sequence[Column[R]],
        views: Mapping[str, Callable[[R], bool] | None],
    ) -> None:
        self.table: Table[R] = Table(name, columns, key=lambda item: item.id)
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.view = name_widget(QComboBox(), f"{name} to show")
        self.view.addItems(list(views))
        self.count_label = ElidedLabel()
        tools = make_row(self.view, self.search, self.count_label, stretch=self.count_label)
        self.editor = name_widget(_Editor(), "The chosen row's text")
        self.hint = ElidedLabel()
        self.accept_button = make_button("", self._accept_item, "primary")
        self.reject_button = make_button("", self._reject_item)
        buttons = self.reject_button, self.accept_button
        self.commands = make_row(self.hint, *buttons, stretch=self.hint)
        card = Card("", "", self.editor, self.commands)
        card.setSizePolicy(card.sizePolicy().Policy.Preferred, card.sizePolicy().Policy.Fixed)
        super().__init__(make_column(tools, self.table, card))
        self.session = session
        self._views: list[Callable[[R], bool] | None] = list(views.values())
        self.item: R | None = None

        self.editor.entered.connect(self.accept_button.click)
        self.table.current_changed.connect(self._show_current)
        self.table.row_activated.connect(lambda _: self.activate_item())
        self.search.textChanged.connect(self._apply_filter)
        self.view.currentIndexChanged.connect(self._apply_filter)
        session.save_requested.connect(self._save_typed)
        session.changed.connect(self.update_view)

    def build_edit(self, snapshot: StudySnapshot, item: R, text: str, accepted: bool) -> Edit:
        """Return the edit that sets the `text` of `item`. Its status changes only if `accepted`."""
        raise NotImplementedError

    def build_rejection(self, snapshot: StudySnapshot, item: R) -> Edit:
        """Return the edit that rejects `item`."""
        raise NotImplementedError

    def update_view(self) -> None:
        """Show the session's snapshot."""
        raise NotImplementedError

    def activate_item(self) -> None:
        """Prepare the current row for review."""
        self.editor.setFocus()

    def show_items(self, items: Sequence[R]) -> None:
        """Fill the table with `items`, selecting the first if no row is current."""
        self.table.set_rows(items)
        if self.table.get_current() is None:
            self.table.selectRow(0)
        self._show_current()

    def _commit_and_advance(self, edit: Edit) -> None:
        """Apply `edit`, and select the row that followed the current one."""
        shown, row_index = self.table.visible_rows, self.table.currentIndex().row()
        next_id = shown[row_index + 1].id if row_index + 1 < len(shown) else None
        self.editor.document().setModified(False)
        self.session.apply_edit(*edit)
        ids = [item.id for item in self.table.visible_rows]
        if next_id in ids:
            self.table.selectRow(ids.index(next_id))
        self.activate_item()

    def _save_typed(self) -> None:
        snapshot, text = self.session.snapshot, self.editor.get_text()
        if snapshot and self.item and self.editor.document().isModified() and extract_letters(text):
            self.editor.document().setModified(False)
            self.session.apply_edit(*self.build_edit(snapshot, self.item, text, False))

    def _accept_item(self) -> None:
        if not extract_letters(text := self.editor.get_text()):
            self.session.context.failed.emit("The text has no words. Type them, or leave it out.")
        elif (snapshot := self.session.snapshot) and self.item:
            self._commit_and_advance(self.build_edit(snapshot, self.item, text, True))

    def _reject_item(self) -> None:
        if (snapshot := self.session.snapshot) and self.item:
            self._commit_and_advance(self.build_rejection(snapshot, self.item))

    def _apply_filter(self) -> None:
        self.table.filter_rows(self.search.text(), self._views[self.view.currentIndex()])
        self.update_view()

    def _show_current(self) -> None:
        item = self.table.get_current()
        if self.item and (item is None or item.id != self.item.id):
            self._save_typed()
            item = self.table.get_current()
            self.editor.document().setModified(False)
        if item != self.item and not self.editor.document().isModified():
            self.editor.show_text(item.text if item else "")
        self.item = item
        for widget in (self.editor, self.accept_button, self.reject_button):
            widget.setEnabled(item is not None and not self.session.locked)


class TranscriptsTab(ReviewTab[Utterance]):
    """Plays each clip while the user corrects its transcript."""

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        views = {"All clips": None, "Drafts": lambda clip: clip.draft}
        super().__init__(session, "Transcripts", _CLIP_COLUMNS, views)
        self._directory = session.directory
        self.player = ClipPlayer(session.context)
        self.play_button = make_button("Play", self._toggle_playback)
        self.commands.insertWidget(0, self.play_button)
        self.setTabOrder(self.editor, self.play_button)
        self.accept_button.setText("Checked, go to next")
        self.reject_button.setText("Leave out…")
        hint = "Type exactly what you hear. Ctrl+P plays it, and Enter goes to the next."
        self.hint.setText(hint)
        QShortcut(QKeySequence("Ctrl+P"), self.play_button, self.play_button.click)

        self.player.playing_changed.connect(
            lambda playing: self.play_button.setText("Stop" if playing else "Play")
        )
        self.table.current_changed.connect(self.player.stop_playback)
        session.save_requested.connect(self.player.stop_playback)
        self.update_view()

    def update_view(self) -> None:
        snapshot = self.session.snapshot
        clips = snapshot.utterances if snapshot else []
        unchecked = sum(clip.draft for clip in clips)
        self.set_placeholder(None if snapshot else NO_STUDY_HINT, "No recordings yet")
        self.show_items(clips)
        pending = format_count(unchecked, "draft") if unchecked else "No drafts"
        self.count_label.setText(f"{pending} to check, in {format_count(len(clips), 'clip')}")
        self.play_button.setEnabled(self.item is not None)
        if (directory := snapshot.study.directory if snapshot else None) != self._directory:
            self._directory = directory
            self.view.setCurrentIndex(int(unchecked > 0))

    def build_edit(
        self, snapshot: StudySnapshot, item: Utterance, text: str, accepted: bool
    ) -> Edit:
        new = review.correct_utterance(item, text, accepted)
        clips = [new if clip.id == item.id else clip for clip in snapshot.utterances]
        save = partial(review.correct_texts, texts={item.id: text}, checked=accepted)
        return save, replace(snapshot, utterances=clips)

    def build_rejection(self, snapshot: StudySnapshot, item: Utterance) -> Edit:
        clips = [clip for clip in snapshot.utterances if clip.id != item.id]
        save = partial(review.correct_texts, texts={item.id: None})
        return save, replace(snapshot, utterances=clips)

    def activate_item(self) -> None:
        super().activate_item()
        if self.item and (snapshot := self.session.snapshot):
            self.player.play_source(snapshot.study.directory / self.item.audio)

    def _reject_item(self) -> None:
        self.player.stop_playback()
        text = "The study's copy of it is deleted. Your own recording stays."
        ask_confirmation(self, "Leave this clip out?", text, "Leave out", super()._reject_item)

    def _toggle_playback(self) -> None:
        if self.player.playing:
            self.player.stop_playback()
        else:
            self.activate_item()


class ParaphrasesTab(ReviewTab[Paraphrase]):
    """Generates the paraphrases, and lets the user edit, keep or reject each."""

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        views = {
            "All rewrites": None,
            "Kept": lambda paraphrase: not paraphrase.rejected,
            "Rejected": lambda paraphrase: bool(paraphrase.rejected),
        }
        super().__init__(session, "Rewrites", _PARAPHRASE_COLUMNS, views)
        self.generate_button = make_button("Write rewrites", self._generate_paraphrases, "primary")
        self.generate_button.setParent(self)
        self.generate_button.hide()
        self.accept_button.setText("Keep, go to next")
        self.reject_button.setText("Reject")
        self.hint.setText("Reject what is demeaning or makes no sense. Only kept ones are spoken.")
        self.update_view()

    def update_view(self) -> None:
        snapshot = self.session.snapshot
        paraphrases = snapshot.paraphrases if snapshot else []
        if snapshot is None:
            self.set_placeholder(NO_STUDY_HINT, "No recordings yet")
        else:
            hint = None if paraphrases else _NO_PARAPHRASES_HINT
            self.set_placeholder(hint, "No rewrites yet", self.generate_button)
        self.generate_button.setEnabled(self.session.ready)
        self.show_items(paraphrases)
        self.count_label.setText(describe_paraphrases(paraphrases))

    def build_edit(
        self, snapshot: StudySnapshot, item: Paraphrase, text: str, accepted: bool
    ) -> Edit:
        return _build_decision_edit(snapshot, item, text, keep=accepted or not item.rejected)

    def build_rejection(self, snapshot: StudySnapshot, item: Paraphrase) -> Edit:
        return _build_decision_edit(snapshot, item, item.text, keep=False)

    def _generate_paraphrases(self) -> None:
        snapshot = self.session.snapshot
        options = snapshot.settings.rewriting if snapshot else ParaphraseOptions()
        self.session.start_job("Rewriting", paraphrase_texts, options)


def _build_decision_edit(snapshot: StudySnapshot, item: Paraphrase, text: str, keep: bool) -> Edit:
    paraphrases = [
        review.apply_decision(old, text, keep) if old.id == item.id else old
        for old in snapshot.paraphrases
    ]
    save = partial(review.apply_decisions, decisions={item.id: (text, keep)})
    return save, replace(snapshot, paraphrases=paraphrases)
