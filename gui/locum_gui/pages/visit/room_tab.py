"""The Room tab, and its commands that add presets, recorded sounds and turn timing."""

from collections.abc import Callable
from functools import partial

from pydantic import ValidationError
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSizePolicy, QWidget

from locum.errors import describe_error
from locum.records.room import Room
from locum.running.events import Job
from locum.scene.floor_plan import move_point
from locum.scene.rooms import load_room, save_room
from locum_gui.pages.visit.room_editor import RoomChange, RoomEditor
from locum_gui.state.room_preview import RoomPreview
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets import controls
from locum_gui.widgets.charts import ChartWidget
from locum_gui.widgets.controls import make_button, make_row
from locum_gui.widgets.dialogs import Banner, FormDialog, ask_confirmation
from locum_gui.widgets.floor_plan import FloorPlan
from locum_gui.widgets.labels import ElidedLabel, format_title, make_label, name_widget
from locum_gui.widgets.path_picker import ask_path
from locum_gui.widgets.record_form import make_form_layout
from locum_gui.workers.entry_points import visit as jobs

_FLOOR_DB = -60


class RoomMenu:
    """The Save and More buttons, whose dialogs are children of `parent`."""

    def __init__(self, parent: QWidget, session: VisitSession) -> None:
        self._parent, self._session = parent, session
        self.save_button = make_button("Save as…", lambda: self._ask_for_name(session.form.room))
        tooltip = "Keep this room as a preset, also for corpora and the command line"
        self.save_button.setToolTip(tooltip)
        commands = {
            "Add a room from a file…": self._add_room,
            "Use your own recordings of sounds…": self._import_sounds,
            "Fit turn timing to your own labels…": self._fit_timing,
            "Go back to the built-in sounds and timing…": self._ask_to_reset,
        }
        self.more_button = controls.make_menu_button("More", commands)

    def _ask_for_name(self, room: Room | None) -> None:
        if room is None:
            return
        form = self._session.form

        def save_preset() -> None:
            summary = description.text().strip()
            replace = name.text() == format_title(form.preset)  # overwrite only the base preset
            saved = save_room(room.replace(description=summary), name.text(), replace=replace)
            self._session.refresh_library(lambda: form.set_room(saved))

        text = "It is then listed here, for corpora, and on the command line."
        dialog = FormDialog(self._parent, "Save the room as a preset", text, "Save", save_preset)
        name, description = QLineEdit(maxLength=60), QLineEdit(maxLength=200)
        dialog.body.addLayout(make_form_layout({"Name": name, "Description": description}))
        dialog.open()
        name.setFocus()

    def _add_room(self) -> None:
        if path := ask_path(self._parent, "Choose a room", "file", filter="Rooms (*.yaml *.yml)"):
            request = partial(load_room, path)
            self._session.preview_process.submit_request("room file", request, self._ask_for_name)

    def _import_sounds(self) -> None:
        title = "Choose a folder that holds one for each class of sound, such as cough"
        if directory := ask_path(self._parent, title, "directory"):
            self._start_job(partial(jobs.import_sounds, directory))

    def _fit_timing(self) -> None:
        title = "Choose a folder of RTTM files or TextGrids"
        if directory := ask_path(self._parent, title, "directory"):
            self._start_job(partial(jobs.fit_turn_timing, directory))

    def _ask_to_reset(self) -> None:
        text = "Locum's copies of your recordings and your fitted timing are removed."
        title = "Go back to the built-in sounds and timing?"
        reset = partial(self._start_job, jobs.reset_scene_assets)
        ask_confirmation(self._parent, title, text, "Remove them", reset)

    def _start_job(self, job: Callable[[], Job[str]]) -> None:
        context = self._session.context
        with context.report_errors():
            context.job_runner.start_job("Sounds and timing", job, context.status_message.emit)


class RoomTab(QWidget):
    """Selects a room preset, edits it, and previews its decay curve and its sound."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Room")
        self._session, self._form = session, session.form
        self.preview = preview = RoomPreview(session)
        self.presets = name_widget(QComboBox(), "Room presets")
        self.menu = RoomMenu(self, session)
        self.description = make_label(wrap=True, muted=True)
        self.floor_plan = FloorPlan()
        self.floor_plan.setMinimumHeight(150)
        self.rt60_label = ElidedLabel()
        self.decay_chart = ChartWidget("Decay curve, in decibels over seconds", "dB over seconds")
        self.editor = RoomEditor()
        self.banner = Banner(dismissable=False)
        self.dry_button = make_button("Hear dry", partial(preview.play_clip, "dry"))
        self.wet_button = make_button("Hear in the room", partial(preview.play_clip, "wet"))
        self.auto_play = QCheckBox("After each change")
        tooltip = "The same words and voices in this room, saved as a new visit"
        self.record_button = make_button("Record the open visit here", session.record_copy)
        self.record_button.setToolTip(tooltip)
        self.reset_button = make_button("Reset", lambda: self._form.set_room(self._form.preset))

        buttons = self.reset_button, self.menu.save_button, self.menu.more_button
        top = make_row(self.presets, *buttons, stretch=self.presets)
        for plot in (self.floor_plan, self.decay_chart):  # each has a size hint of 600 by 480
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        decay = controls.make_column(self.rt60_label, self.decay_chart)
        plots = make_row(self.floor_plan, decay, stretch=decay)
        plots.setStretch(0, 2)
        items = top, self.description, plots, self.banner, self.editor
        play_row = make_row(self.dry_button, self.wet_button, self.auto_play, None)
        record_row = make_row(None, self.record_button)
        controls.fill_column(self, *items, play_row, record_row, stretch=plots)

        self.presets.activated.connect(lambda: self._form.set_room(self.presets.currentData()))
        self.floor_plan.moved.connect(
            lambda name, x, y: self._apply_change(lambda room: move_point(room, name, x, y))
        )
        self.editor.edited.connect(self._apply_change)
        preview.decay_changed.connect(self._show_decay)
        self._form.library_changed.connect(self._show_presets)
        self._form.room_changed.connect(self._refresh_room)
        session.visit_changed.connect(self._update_controls)
        session.edits.edited.connect(self._update_controls)
        session.job_runner.busy_changed.connect(self._update_controls)
        self._update_controls()

    def showEvent(self, event: QShowEvent) -> None:
        """Start the simulation, which is deferred until the tab is shown."""
        super().showEvent(event)
        self.preview.prefetch_results()

    def _apply_change(self, change: RoomChange) -> None:
        if room := self._form.room:
            try:
                self._form.set_room(self._form.preset, change(room))
            except ValidationError as error:
                self._show_room(room)
                self.banner.show_message(f"That is not possible: {describe_error(error)}.")

    def _show_presets(self) -> None:
        self.editor.show_backgrounds(self._form.library.backgrounds)
        titles = {name: format_title(name) for name in self._form.library.rooms}
        controls.set_combo_items(self.presets, titles)

    def _refresh_room(self) -> None:
        self._update_controls()
        if room := self._form.room:
            self._show_room(room)
            if self.isVisible():
                self.preview.prefetch_results()
                if self.auto_play.isChecked():
                    self.preview.play_clip("wet")

    def _show_room(self, room: Room) -> None:
        self.banner.show_message(None)
        self.presets.setCurrentIndex(self.presets.findData(self._form.preset))
        changed = "Changed from the preset. The next visit is recorded in this room as it is here."
        self.description.setText(changed if self._form.is_room_modified else room.description)
        self.floor_plan.show_room(room)
        self.editor.show_room(room)

    def _show_decay(self) -> None:
        if self.preview.decay is None:
            self.rt60_label.setText("Measuring…")
            return
        rt60_s, seconds, level_db = self.preview.decay
        point_count = sum(level >= _FLOOR_DB for level in level_db)
        self.rt60_label.setText(f"Measured RT60: {rt60_s:.2f} s")
        self.decay_chart.show_lines({"Decay": (seconds[:point_count], level_db[:point_count])})
        self.decay_chart.view.setYRange(_FLOOR_DB, 0)

    def _update_controls(self) -> None:
        session, has_room = self._session, self._form.room is not None
        buttons = self.dry_button, self.wet_button, self.auto_play, self.menu.save_button
        for control in (self.editor, *buttons):
            control.setEnabled(has_room)
        self.reset_button.setEnabled(self._form.is_room_modified)
        is_unedited = bool(session.visit) and not session.edits.has_changes
        self.record_button.setEnabled(has_room and is_unedited and not session.job_runner.busy)
