"""The Speech tab."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QSlider

from locum.records.narrative import Narrative
from locum_gui.pages.cognition.import_tab import NO_COHORT_HINT
from locum_gui.state.audio_device import open_source
from locum_gui.state.cohort_session import CohortSession
from locum_gui.state.playback import ClipPlayer
from locum_gui.widgets import colors
from locum_gui.widgets.controls import (
    Callback,
    Card,
    make_button,
    make_column,
    make_row,
    make_splitter,
    make_text_edit,
)
from locum_gui.widgets.labels import (
    PlaceholderStack,
    format_time,
    make_heading,
    make_label,
    name_widget,
)
from locum_gui.widgets.table import Column, Table

_AUTOSAVE_DELAY_MS = 800
_REWIND_MS = 3000
_SOURCE_LABELS = {"text": "Text", "chat": "CHAT file", "audio": "Checked"}
_COLUMNS: list[Column[Narrative]] = [
    Column("ID", lambda n: n.patient, width=9),
    # The score is hidden for an ASR draft, because it would bias whoever corrects the transcript.
    Column("Score", lambda n: None if n.draft else n.score, "{:g}".format, width=5, numeric=True),
    Column(
        "Transcript",
        lambda n: "Draft" if n.draft else _SOURCE_LABELS[n.source],
        width=10,
        color=lambda n: (
            colors.ERROR if n.draft else colors.SUCCESS if n.source == "audio" else None
        ),
    ),
    Column("Spoken", lambda n: n.spoken),
]


class SpeechTab(PlaceholderStack):
    """Lists the narratives, and plays each recording while the user corrects its ASR draft."""

    def __init__(self, session: CohortSession) -> None:
        self._session = session
        self._shown_id: str | None = None
        self._recording: Path | None = None
        self.player = ClipPlayer(session.context)
        self.table = Table("Narratives", _COLUMNS, key=lambda narrative: narrative.id)
        self.spoken = make_text_edit("What was said", read_only=True)
        hint = "None. Rewrites start from a tidied copy of the speech."
        self.written = make_text_edit("What was written", hint, read_only=True)
        self.position = name_widget(QSlider(Qt.Orientation.Horizontal), "Place in the recording")
        self.position.setSingleStep(1000)
        self.position.setPageStep(10_000)
        self._time = make_label()
        self.play_button = _make_shortcut_button("Play", self._toggle_playback, "Ctrl+P")
        self.rewind_button = _make_shortcut_button("Back 3 s", self._rewind_playback, "Ctrl+B")
        text = "Checked, go to next"
        self.check_button = _make_shortcut_button(text, self._mark_checked, "Ctrl+Return")
        transport = make_row(self.play_button, self.rewind_button, self.position, self._time)
        label = make_label("Type what you hear, with every hesitation and repeat.", muted=True)
        self._playback_controls = make_column(transport)
        self._review_controls = make_column(make_row(label, None, self.check_button))

        items = self._playback_controls, self.spoken, self._review_controls
        card = Card("Spoken", "", *items, make_heading("Written"), self.written)
        card.body.setStretchFactor(self.spoken, 3)
        card.body.setStretchFactor(self.written, 2)
        self.panes = make_splitter(self.table, card, sizes=[500, 500])
        super().__init__(self.panes)
        self._autosave_timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_DELAY_MS)

        self.spoken.textChanged.connect(self._autosave_timer.start)
        self._autosave_timer.timeout.connect(self.save_transcript)
        self.position.actionTriggered.connect(self._seek_playback)
        self.position.valueChanged.connect(self._show_time)
        self.player.position_changed.connect(self._show_position)
        self.player.finished.connect(lambda: self.position.setValue(0))
        self.player.playing_changed.connect(
            lambda playing: self.play_button.setText("Pause" if playing else "Play")
        )
        self.table.current_changed.connect(self._show_current)
        session.save_requested.connect(self.save_transcript)
        session.changed.connect(self._update_view)
        self._update_view()

    def save_transcript(self, checked: bool = False) -> None:
        """Save the edited transcript, as `checked` or not. Text with no letters is not saved."""
        self._autosave_timer.stop()
        text, document = self.spoken.toPlainText(), self.spoken.document()
        if self._shown_id and any(map(str.isalpha, text)) and (checked or document.isModified()):
            document.setModified(False)
            self._session.edit_transcript(self._shown_id, text, checked)

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        self.set_placeholder(None if snapshot else NO_COHORT_HINT, "No patients yet")
        self.table.set_rows(snapshot.narratives.values() if snapshot else ())
        if self.table.get_current() is None and not self._select_next_unchecked():
            self.table.selectRow(0)
        self._show_current()

    def _show_current(self) -> None:
        narrative, snapshot = self.table.get_current(), self._session.snapshot
        has_recording = bool(narrative and narrative.source == "audio")
        if (narrative and narrative.id) != self._shown_id:
            self.save_transcript()
            self._shown_id = narrative.id if narrative else None
            self.player.stop_playback()
            self._show_texts(narrative)
            self._recording = None
            if snapshot and narrative and has_recording:
                self._recording = snapshot.cohort.get_recording_path(narrative.id)
            self._load_duration()
        elif narrative:  # a reimport may have changed the texts, but typed text is kept
            self._show_texts(narrative, keep_spoken=has_recording)
        self.spoken.setReadOnly(not has_recording or self._session.locked)
        self.check_button.setEnabled(not self._session.locked)
        for widget in (self._playback_controls, self._review_controls):
            widget.setVisible(has_recording)

    def _show_texts(self, narrative: Narrative | None, *, keep_spoken: bool = False) -> None:
        if not keep_spoken:
            with QSignalBlocker(self.spoken):
                self.spoken.setPlainText(narrative.spoken if narrative else "")
        if (written := narrative.written if narrative else "") != self.written.toPlainText():
            self.written.setPlainText(written)

    def _load_duration(self) -> None:
        self.position.setRange(0, 0)
        if self._recording:
            with self._session.context.report_errors(), open_source(self._recording) as file:
                self.position.setMaximum(round(1000 * file.frames / file.samplerate))
        self._show_time()

    def _mark_checked(self) -> None:
        self.save_transcript(checked=True)
        self._select_next_unchecked()
        self.spoken.setFocus()

    def _select_next_unchecked(self) -> bool:
        """Select the next ASR draft, wrapping around. Return whether there is one."""
        current = self.table.currentIndex().row() if self.table.get_current() else -1
        rows = [n for n, row in enumerate(self.table.visible_rows) if row.draft and n != current]
        if rows:
            self.table.selectRow(next((n for n in rows if n > current), rows[0]))
        return bool(rows)

    def _toggle_playback(self) -> None:
        if self.player.playing:
            self.player.stop_playback()
        else:
            self._play_from(self.position.value())

    def _rewind_playback(self) -> None:
        self.position.setValue(self.position.value() - _REWIND_MS)
        self._play_from(self.position.value())

    def _seek_playback(self) -> None:
        if self.player.playing:
            self._play_from(self.position.sliderPosition())

    def _play_from(self, position_ms: int) -> None:
        if self._recording:
            span = position_ms / 1000, self.position.maximum() / 1000
            self.player.play_source(self._recording, [span])

    def _show_position(self, seconds: float) -> None:
        if not self.position.isSliderDown():
            self.position.setValue(round(1000 * seconds))

    def _show_time(self) -> None:
        times_ms = self.position.value(), self.position.maximum()
        self._time.setText(" / ".join(format_time(time_ms / 1000) for time_ms in times_ms))


def _make_shortcut_button(text: str, slot: Callback, keys: str) -> QPushButton:
    """Uses a `QShortcut`, because a button's own shortcut is reset when its text changes."""
    button = make_button(text, slot)
    shortcut = QShortcut(QKeySequence(keys), button, button.click)
    button.setToolTip(shortcut.key().toString(QKeySequence.SequenceFormat.NativeText))
    return button
