"""The playback panel."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QComboBox, QMenu, QPushButton, QScrollBar, QWidget

from locum_gui.state import audio_device, spectrogram
from locum_gui.state.playback import DEVICE_SETTING
from locum_gui.state.visit_session import VisitSession
from locum_gui.theme import load_icon
from locum_gui.widgets import controls, labels
from locum_gui.widgets.controls import make_tool_button, set_combo_items
from locum_gui.widgets.labels import format_time, format_title, name_widget
from locum_gui.widgets.waveform import Waveform

_SEEK_STEP_S = 5
_SPEEDS = (0.5, 0.75, 1, 1.25, 1.5, 2)
_DEBOUNCE_MS = 60


class PlaybackPanel(QWidget):
    """The open visit's waveform, below the controls for transport, speed, solo and zoom."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Playback")
        self._session, self._player = session, (player := session.player)
        self._settings = session.context.settings
        self._plot_worker = session.context.create_worker()
        self._device_worker = session.context.create_worker()
        self.play_button = controls.make_button("Play", player.toggle_playback)
        self.play_button.setMinimumWidth(self.fontMetrics().horizontalAdvance("Pause") + 48)
        self.loop_button = name_widget(QPushButton("Loop"), "Loop")
        self.loop_button.setCheckable(True)
        self.loop_button.setToolTip("Repeat the selection, or else the current turn (L)")
        self.time = labels.ElidedLabel()
        self.speed = name_widget(QComboBox(), "Speed")
        set_combo_items(self.speed, {speed: f"{speed:g}×" for speed in _SPEEDS})
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self.solo = name_widget(QComboBox(), "Who is heard")
        self.solo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.device_button = make_tool_button("speaker", "Output device")
        self.device_button.setMenu(QMenu(self.device_button))
        self.waveform = Waveform()
        self.scroll_bar = name_widget(QScrollBar(Qt.Orientation.Horizontal), "Part in view")
        view = controls.make_column(self.waveform, self.scroll_bar, spacing=0)
        self.body = labels.PlaceholderStack(view)
        self.body.setMinimumHeight(150)
        self.zoom_buttons = [
            make_tool_button("zoom-out", "Zoom out (-)", partial(self._zoom_view, 2)),
            make_tool_button("zoom-in", "Zoom in (+)", partial(self._zoom_view, 0.5)),
            make_tool_button("zoom-fit", "Show it all (0)", partial(self._zoom_view, 1e6)),
        ]
        left = self.play_button, self.loop_button, self.time, self.speed, self.solo
        right = *self.zoom_buttons, self.device_button
        top = controls.make_row(*left, *right, stretch=self.time, spacing=6)
        controls.fill_column(self, top, self.body)

        # Elsewhere in the window, these keys type text, press buttons and move sliders.
        scope = Qt.ShortcutContext.WidgetWithChildrenShortcut
        add_shortcut = partial(controls.add_shortcut, self.waveform, scope=scope)
        add_shortcut("Play or pause", ["Space"], player.toggle_playback)
        add_shortcut("Back", ["Left"], lambda: player.seek_to(player.position - _SEEK_STEP_S))
        add_shortcut("Forward", ["Right"], lambda: player.seek_to(player.position + _SEEK_STEP_S))
        add_shortcut("Start", ["Home"], lambda: player.seek_to(0))
        add_shortcut("Loop", ["L"], self.loop_button.click)
        for keys, zoom in zip((["-"], ["+", "="], ["0"]), self.zoom_buttons, strict=True):
            add_shortcut(zoom.accessibleName(), keys, zoom.click)

        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce_timer.timeout.connect(self._update_spectrogram)
        self.loop_button.clicked.connect(player.set_looping)
        self.speed.currentIndexChanged.connect(lambda: player.set_speed(self.speed.currentData()))
        self.solo.currentIndexChanged.connect(
            lambda: session.set_solo_speaker(self.solo.currentData())
        )
        self.scroll_bar.valueChanged.connect(self._scroll_view)
        self.waveform.clicked.connect(player.seek_to)
        self.waveform.selected.connect(player.set_selection)
        self.waveform.view_changed.connect(self._sync_scroll_bar)
        session.solo_changed.connect(self._show_solo)
        player.loaded.connect(self._show_recording)
        player.source_changed.connect(self._show_source)
        player.peaks_changed.connect(lambda: self.waveform.show_peaks(player.peaks))
        player.position_changed.connect(self._show_position)
        player.selection_changed.connect(self._show_selection)
        player.playing_changed.connect(self._show_playing)
        self._show_recording()
        self._show_playing(False)
        self._show_devices([])

    def refresh_devices(self) -> None:
        """Reload the menu of output devices, on a worker thread."""
        self._device_worker.run_function(audio_device.list_output_devices, self._show_devices)

    def _show_devices(self, names: list[str]) -> None:
        menu, selected = self.device_button.menu(), self._settings.value(DEVICE_SETTING, "")
        menu.clear()
        for name in ("", *names):
            action = menu.addAction(name.replace("&", "&&") or "The system's default")
            action.setCheckable(True)
            action.setChecked(name == (selected if selected in names else ""))
            action.triggered.connect(partial(self._choose_device, name))

    def _choose_device(self, name: str) -> None:
        self._settings.setValue(DEVICE_SETTING, name)
        self._player.restart_stream()
        self.refresh_devices()

    def _show_recording(self) -> None:
        visit = self._player.visit
        for control in (self.loop_button, self.speed, self.solo, *self.zoom_buttons):
            control.setEnabled(visit is not None)
        hint = "The recording appears here when a visit is voiced."
        self.body.set_placeholder(None if visit else hint)
        speakers = [speaker.id for speaker in visit.speakers] if visit else []
        titles = {speaker: f"Only {format_title(speaker).lower()[:20]}" for speaker in speakers}
        set_combo_items(self.solo, {None: "Everyone", **titles})
        self.waveform.playhead.setValue(0)
        if visit:
            self.waveform.show_visit(visit, self._player.duration)
        self._show_source()

    def _show_solo(self) -> None:
        with QSignalBlocker(self.solo):
            self.solo.setCurrentIndex(max(self.solo.findData(self._session.solo_speaker), 0))

    def _show_source(self) -> None:
        self.play_button.setEnabled(self._player.source is not None)
        self._plot_worker.discard_job()
        self.waveform.show_peaks(self._player.peaks)
        self.waveform.show_spectrogram(None)
        self._show_position(self._player.position)
        self._debounce_timer.start()

    def _update_spectrogram(self) -> None:
        if source := self._player.source:
            waveform = self.waveform
            job = spectrogram.compute_spectrogram(source, waveform.span, waveform.column_count)
            self._plot_worker.run(job, on_result=waveform.show_spectrogram)

    def _zoom_view(self, factor: float) -> None:
        """Scale the visible span by `factor`, centred on the playhead if that is visible."""
        (left, right), center = self.waveform.span, self._player.position
        center = center if left <= center <= right else (left + right) / 2
        half = min((right - left) * factor, self._player.duration) / 2
        self.waveform.show_span((center - half, center + half))

    def _scroll_view(self, milliseconds: int) -> None:
        left, right = self.waveform.span
        self.waveform.show_span((milliseconds / 1000, milliseconds / 1000 + right - left))

    def _sync_scroll_bar(self) -> None:
        left, right = (round(1000 * time) for time in self.waveform.span)
        with QSignalBlocker(self.scroll_bar):
            self.scroll_bar.setRange(0, round(1000 * self._player.duration) - (right - left))
            self.scroll_bar.setPageStep(right - left)
            self.scroll_bar.setSingleStep((right - left) // 10)
            self.scroll_bar.setValue(left)
        self._debounce_timer.start()

    def _show_position(self, time: float) -> None:
        player, room = self._player, self._player.visit and self._player.visit.room
        parts = [f"{format_time(time)} / {format_time(player.duration)}"] if player.visit else []
        if player.visit and player.source is None:
            parts.append("Isolating the speaker…")
        elif room:
            parts.append(format_title(room.name))
        self.time.setText(" · ".join(parts))
        self.waveform.show_position(time)

    def _show_selection(self) -> None:
        self.loop_button.setChecked(self._player.looping)
        self.waveform.show_selection(self._player.selection)

    def _show_playing(self, playing: bool) -> None:
        self.play_button.setText("Pause" if playing else "Play")
        self.play_button.setIcon(load_icon("pause" if playing else "play"))
