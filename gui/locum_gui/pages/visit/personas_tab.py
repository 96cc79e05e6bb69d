"""The Personas tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QComboBox, QGridLayout, QPushButton, QSizePolicy, QToolButton, QWidget

from locum.records.turn import Role
from locum.records.voice import Samples, Voice
from locum_gui.pages.visit.cast_dialog import CastDialog
from locum_gui.pages.visit.voice_match_dialog import VoiceMatchDialog
from locum_gui.state.audio_device import encode_wav
from locum_gui.state.visit_form import PERSONA_TYPES, REASON_FIELD
from locum_gui.state.visit_session import VisitSession
from locum_gui.theme import load_icon
from locum_gui.widgets.controls import make_button, make_row, make_tool_button
from locum_gui.widgets.dialogs import Banner
from locum_gui.widgets.labels import make_heading, make_label, name_widget
from locum_gui.widgets.record_form import RecordEditor
from locum_gui.workers.entry_points import preview
from locum_gui.workers.entry_points import visit as jobs


class PersonasTab(QWidget):
    """Edits the doctor and the patient of the next visit, and selects their voices."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Personas")
        self._session, self._form = session, session.form
        self._matched_voices: list[Voice] = []
        self._worker = session.context.create_worker()
        self.editors: dict[Role, RecordEditor] = {}
        self.locks: dict[tuple[Role, str], QToolButton] = {}
        self.shuffle_buttons: dict[Role, QPushButton] = {}
        self.voice_boxes: dict[Role, QComboBox] = {}
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(2)
        grid.setVerticalSpacing(4)
        grid.addWidget(make_label("Voice"), 1, 0)
        rows: dict[str, int] = {}
        for index, role in enumerate(PERSONA_TYPES):
            self._add_persona(role, 1 + 2 * index, rows)
        self.banner = Banner(dismissable=False)
        self.cast_button = make_button("Cast…", lambda: CastDialog(self, session).open())
        self.cast_button.setToolTip("Search, save, import and export people")
        self.copy_button = make_button("Copy from the open visit", self._copy_from_visit)
        self.copy_button.setToolTip("Fill in the people and the case of the visit on the right")
        grid.addWidget(self.banner, grid.rowCount(), 0, 1, 5)
        grid.setRowStretch(grid.rowCount(), 1)
        grid.addLayout(make_row(self.cast_button, None, self.copy_button), grid.rowCount(), 0, 1, 5)
        titles = (field.title for e in self.editors.values() for field in e.editors.values())
        grid.setColumnMinimumWidth(0, max(map(self.fontMetrics().horizontalAdvance, titles)) + 8)

        self._form.changed.connect(self._show_form)
        session.visit_changed.connect(self._show_form)
        session.context.patient_erased.connect(self.refresh_voices)
        session.context.output_directory_changed.connect(self.refresh_voices)
        self._set_voices([])

    def refresh_voices(self) -> None:
        """Reload the matched voices from the output directory, on a worker thread."""
        load = partial(jobs.load_matched_voices, self._session.context.output_directory)
        self._worker.run_function(load, self._set_voices)

    def _add_persona(self, role: Role, column: int, rows: dict[str, int]) -> None:
        """Fill `column` for `role`. `rows` maps field names to grid rows, which both roles use."""
        grid, title = self._grid, role.capitalize()
        editors = self.editors[role] = RecordEditor(PERSONA_TYPES[role], title, self)
        editors.edited.connect(lambda name, value: self._form.update_persona(role, {name: value}))
        shuffle = make_button("Shuffle", partial(self._form.shuffle_persona, role))
        shuffle.setToolTip("Draw every field that is not locked")
        self.shuffle_buttons[role] = name_widget(shuffle, f"Shuffle the {role}")
        voice_box = self.voice_boxes[role] = name_widget(QComboBox(), f"{title}: Voice")
        voice_box.activated.connect(partial(self._choose_voice, role))
        play = make_tool_button("play", f"Hear the {role}", partial(self._preview_voice, role))
        heading = make_heading(title)
        grid.addLayout(make_row(heading, shuffle, stretch=heading), 0, column)
        grid.setColumnStretch(column, 1)
        self._add_field(voice_box, play, 1, column)
        for name, editor in editors.editors.items():
            if name == REASON_FIELD:
                continue
            if name not in rows:
                rows[name] = len(rows) + 2
                grid.addWidget(make_label(editor.title), rows[name], 0)
            lock = make_tool_button("unlocked", f"Lock the {role}'s {editor.title.lower()}")
            self.locks[role, name] = lock
            lock.setCheckable(True)
            lock.toggled.connect(partial(self._set_locked, role, name))
            self._add_field(editor.widget, lock, rows[name], column)

    def _add_field(self, field: QWidget, button: QToolButton, row: int, column: int) -> None:
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        field.setMinimumWidth(90)
        button.setIconSize(QSize(14, 14))
        button.setFixedSize(QSize(28, 24))
        self._grid.addWidget(field, row, column)
        self._grid.addWidget(button, row, column + 1)

    def _set_locked(self, role: Role, name: str, locked: bool) -> None:
        fields = self._form.locked_fields[role]
        (fields.add if locked else fields.discard)(name)
        self.locks[role, name].setIcon(load_icon("locked" if locked else "unlocked"))

    def _preview_voice(self, role: Role) -> None:
        session = self._session

        def play_samples(samples: Samples) -> None:
            session.context.status_message.emit("")
            session.play_preview(encode_wav(samples))

        with session.context.report_errors():
            request = partial(preview.synthesize_voice_sample, self._form.build_cast(), role)
            session.context.status_message.emit(f"Preparing the {role}'s voice…")
            session.preview_process.submit_request("voice", request, play_samples)

    def _choose_voice(self, role: Role, index: int) -> None:
        def use_voice(voice: Voice) -> None:
            self._matched_voices.append(voice)
            self._form.set_voice(role, voice)
            self._preview_voice(role)

        if index <= len(self._matched_voices):
            self._form.set_voice(role, self._matched_voices[index - 1] if index else None)
        else:
            self._show_form()
            VoiceMatchDialog(self, self._session, use_voice).open()

    def _set_voices(self, voices: list[Voice]) -> None:
        """Offer `voices`, and deselect any other: it was erased, or its consent was withdrawn."""
        self._matched_voices = voices
        for role in PERSONA_TYPES:
            if self._form.voices.get(role) not in voices:
                self._form.set_voice(role, None)
        self._show_form()

    def _copy_from_visit(self) -> None:
        if self._session.visit:
            self._form.copy_from_visit(self._session.visit)

    def _show_form(self) -> None:
        form, voices = self._form, self._matched_voices
        names = [f"Like {', '.join(voice.patients)}" for voice in voices]
        for role, editors in self.editors.items():
            editors.show_values(form.personas.get(role))
            with QSignalBlocker(box := self.voice_boxes[role]):
                box.clear()
                box.addItems(["Drawn to suit", *names, "From a recording…"])
                voice = form.voices.get(role)
                box.setCurrentIndex(voices.index(voice) + 1 if voice in voices else 0)
        for (role, _), lock in self.locks.items():
            lock.setEnabled(role in form.personas)
        self.banner.show_message(form.get_validation_error())
        self.copy_button.setEnabled(self._session.visit is not None)
