"""The "Try it" tab."""

import re
from itertools import groupby
from pathlib import Path

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit
from rapidfuzz.distance import Levenshtein

from locum.elderly.results import UNTOUCHED, TranscriptComparison, compare_models
from locum.storage.audio_io import read_audio
from locum.text.normalization import extract_letters
from locum_gui.pages.elderly.recordings_tab import NO_STUDY_HINT
from locum_gui.state.audio_device import encode_wav
from locum_gui.state.playback import ClipPlayer
from locum_gui.state.study_session import StudySession
from locum_gui.widgets import colors
from locum_gui.widgets.controls import Card, make_button, make_column, make_row, make_text_edit
from locum_gui.widgets.labels import ElidedLabel, PlaceholderStack, format_count
from locum_gui.widgets.path_picker import PathPicker
from locum_gui.workers.entry_points.elderly import StudySnapshot

_TOKEN = re.compile(r"[\u3041-\u30ff\u4e00-\u9fff]|[^\s\u3001-\u30ff\u4e00-\u9fff]+")
"""A word, or one character of Japanese."""
_RECORDING_HINT = "Choose a recording that the models were not trained on, in any common format."


class ComparisonTab(PlaceholderStack):
    """Transcribes a recording with the untouched and the tuned model, and marks differences."""

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        self.recording = PathPicker("Recording to transcribe")
        self.play_button = make_button("Play", self._toggle_playback)
        self.transcribe_button = make_button("Transcribe with both", self._start_job, "primary")
        self.untouched = make_text_edit("What the untouched model heard", read_only=True)
        self.tuned = make_text_edit("What the tuned model heard", read_only=True)
        self._cards = Card("Untouched", "", self.untouched), Card("Tuned", "", self.tuned)
        self.note = ElidedLabel()
        top = make_row(self.recording, self.play_button, self.transcribe_button)
        super().__init__(make_column(top, self.note, make_row(*self._cards)))
        self._session, self._worker = session, session.context.create_worker()
        self._shown_directory = session.directory
        self.player = ClipPlayer(session.context)

        self.player.playing_changed.connect(
            lambda playing: self.play_button.setText("Stop" if playing else "Play")
        )
        self.recording.path_chosen.connect(self._clear_transcripts)
        self.recording.field.textChanged.connect(self._update_view)
        session.changed.connect(self._update_view)
        self.clear_source()
        self._update_view()

    def clear_source(self) -> None:
        """Clear the chosen recording and its transcripts."""
        self.recording.set_path(None)
        self._clear_transcripts()

    def _clear_transcripts(self) -> None:
        self._worker.discard_job()
        self.player.stop_playback()
        self.untouched.clear()
        self.tuned.clear()
        self.note.setText(_RECORDING_HINT)

    def _update_view(self) -> None:
        if self._shown_directory != self._session.directory:
            self._shown_directory = self._session.directory
            self.clear_source()
        snapshot = self._session.snapshot
        report = snapshot.report if snapshot else None
        hint = "Press Run on the Training tab." if snapshot else NO_STUDY_HINT
        self.set_placeholder(None if report else hint, "No tuned model yet")
        self.play_button.setEnabled(self.recording.path is not None)
        self.transcribe_button.setEnabled(self.recording.path is not None and self._session.ready)
        if report and report.kept == UNTOUCHED:
            hint = "No tuned model beat the untouched one, so none was kept."
            self.set_placeholder(hint, "Nothing to compare")
        elif report:
            self._cards[0].title.setText(f"Untouched: {Path(report.model).name}")
            self._cards[1].title.setText(f"Tuned ({report.kept})")

    def _toggle_playback(self) -> None:
        if self.player.playing:
            self.player.stop_playback()
        elif path := self.recording.path:
            self._worker.run_function(lambda: encode_wav(read_audio(path)), self.player.play_source)

    def _start_job(self) -> None:
        path = self.recording.path
        self._session.start_job("Transcribing", compare_models, path, on_result=self.show_texts)

    def show_texts(self, comparison: TranscriptComparison) -> None:
        """Show both transcripts of `comparison`, highlighting where they differ."""
        texts = comparison.untouched, comparison.tuned
        left, right = (list(_TOKEN.finditer(text)) for text in texts)
        words = ([extract_letters(token[0]) for token in side] for side in (left, right))
        blocks = groupby(Levenshtein.opcodes(*words), key=lambda block: block.tag != "equal")
        changes = [list(run) for differs, run in blocks if differs]
        left_runs = [left[run[0].src_start : run[-1].src_end] for run in changes]
        right_runs = [right[run[0].dest_start : run[-1].dest_end] for run in changes]
        _show_highlighted(self.untouched, texts[0], left_runs)
        _show_highlighted(self.tuned, texts[1], right_runs)
        differ = f"They differ in {format_count(len(changes), 'place')}, which are marked."
        same = "Both heard the same words." if any(texts) else "Neither heard any speech."
        self.note.setText(differ if changes else same)


def _show_highlighted(box: QPlainTextEdit, text: str, runs: list[list[re.Match[str]]]) -> None:
    box.setPlainText(text)
    selections = []
    for run in filter(None, runs):
        selection = QTextEdit.ExtraSelection()
        selection.cursor = QTextCursor(box.document())
        selection.cursor.setPosition(run[0].start())
        selection.cursor.setPosition(run[-1].end(), QTextCursor.MoveMode.KeepAnchor)
        selection.format.setBackground(colors.EVIDENCE)
        selections.append(selection)
    box.setExtraSelections(selections)
