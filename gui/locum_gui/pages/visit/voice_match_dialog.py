"""The dialog that matches a voice to a recording, given the speaker's consent."""

from collections.abc import Callable
from functools import partial

import numpy as np
from pydantic import ValidationError
from PySide6.QtWidgets import QCheckBox, QLineEdit, QProgressBar, QWidget

from locum.errors import InputError
from locum.records.voice import SAMPLE_RATE, Samples, Voice
from locum.speech.voice_folder import MatchOptions
from locum.storage.exclusions import require_voice_consent
from locum.visits.preview import load_preview_texts
from locum_gui.state import audio_device
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets.controls import Card, make_button, make_column, make_row
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.labels import format_time, make_label, name_widget
from locum_gui.widgets.path_picker import PathPicker
from locum_gui.widgets.record_form import add_row, make_form_layout
from locum_gui.workers.entry_points import visit as jobs
from locum_gui.workers.thread_worker import ThreadWorker

MAX_RECORDING_S = 60
_HELP = (
    "Locum fits one of its voices to the speaker's pitch, pace and tone. That voice, and every "
    "visit spoken in it, counts as this person's data. The recording itself is not kept."
)
_AUDIO_FILTER = "Audio (*.wav *.flac *.mp3 *.m4a *.ogg *.opus);;All files (*)"


class VoiceMatchDialog(FormDialog):
    """Passes the voice to `on_matched`. Microphone audio stays in memory, and reaches no file."""

    def __init__(
        self, parent: QWidget, session: VisitSession, on_matched: Callable[[Voice], object]
    ) -> None:
        title = "A voice from a recording"
        super().__init__(parent, title, _HELP, "Match the voice", self._match_voice)
        self._context, self._on_matched = session.context, on_matched
        self._blocks: list[Samples] = []
        self._recorder = ThreadWorker(self)
        self.file_picker = PathPicker("A recording of one person", filter=_AUDIO_FILTER)
        self.record_button = make_button("Record", self._toggle_recording)
        self.level = name_widget(QProgressBar(textVisible=False, minimum=-60, maximum=0), "Level")
        self.duration = make_label(format_time(0))
        self.speaker = QLineEdit(maxLength=80, placeholderText="By which they can be forgotten")
        self.consent = QCheckBox("The speaker has agreed to a synthetic voice like theirs")
        microphone = make_column(make_row(self.record_button, self.level, self.duration))
        layout = make_form_layout({"A file": self.file_picker, "Or read this aloud": microphone})
        layout.addRow(Card("", "", make_label(load_preview_texts().reading, wrap=True)))
        add_row(layout, "Speaker's ID", self.speaker)
        self.body.addLayout(layout)
        self.body.addLayout(make_form_layout({"": self.consent}))

        self._recorder.failed.connect(self.banner.show_message)
        self._recorder.busy_changed.connect(self._show_recording)
        self.file_picker.path_chosen.connect(self._discard_recording)
        self.finished.connect(self._stop_recorder)
        session.player.pause_playback()

    def _toggle_recording(self) -> None:
        if self._recorder.busy:
            self._recorder.discard_job()
        else:
            self._discard_recording()
            self.file_picker.set_path(None)
            self.banner.show_message(None)
            self._recorder.run(audio_device.record_microphone(MAX_RECORDING_S), self._append_block)

    def _append_block(self, block: Samples) -> None:
        self._blocks.append(block)
        self.level.setValue(round(20 * np.log10(np.abs(block).max(initial=1e-3).clip(max=1))))
        self.duration.setText(format_time(sum(map(len, self._blocks)) / SAMPLE_RATE))

    def _show_recording(self, recording: bool) -> None:
        idle_text = "Record again" if self._blocks else "Record"
        self.record_button.setText("Stop" if recording else idle_text)
        self.level.reset()

    def _discard_recording(self) -> None:
        self._recorder.discard_job()
        self._blocks.clear()
        self.duration.setText(format_time(0))

    def _stop_recorder(self) -> None:
        self._recorder.close()
        self._blocks.clear()

    def _match_voice(self) -> None:
        self._recorder.discard_job()
        if not (self.file_picker.path or self._blocks):
            raise InputError("Choose a recording, or press Record and read the passage.")
        try:
            options = MatchOptions(patient=self.speaker.text(), consent=self.consent.isChecked())
        except ValidationError:
            raise InputError("Fill in the speaker's ID.") from None
        if not options.consent:
            raise InputError("Ask the speaker first, and tick the box if they agree.")
        require_voice_consent([options.patient])  # here, as closing discards the microphone audio
        recording = self.file_picker.path or np.concatenate(self._blocks)
        job = partial(jobs.match_voice, recording, self._context.output_directory, options)
        self._context.job_runner.start_job("Matching a voice", job, self._on_matched)
