"""Controls for a room's size, reverberation, levels, noise, microphone and channel."""

from collections.abc import Callable, Iterable
from typing import get_args

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QSizePolicy, QWidget

from locum.records.room import Noise, Pattern, Room
from locum.scene.floor_plan import resize_room
from locum_gui.widgets.controls import make_row, set_combo_items
from locum_gui.widgets.labels import format_title, make_label, name_widget

_CODECS = {
    "lossless": "Lossless",
    "opus": "Opus",
    "g711-ulaw": "Phone, µ-law",
    "g711-alaw": "Phone, A-law",
}
_DEFAULT_SNR_DB = 30
RoomChange = Callable[[Room], Room]


class RoomEditor(QWidget):
    """Shows a room's parameters, and emits each edit without applying it."""

    edited = Signal(object)
    """A `RoomChange`, which raises `ValidationError` if the resulting room is invalid."""

    def __init__(self) -> None:
        super().__init__()
        spin, sides = self._make_spin, ("Length", "Width", "Height")
        self.sides = [spin(side, (1.5, 30, 0.1), " m", self._apply_size, 1) for side in sides]
        self.rt60 = spin("Reverberation time", (0, 4, 0.05), " s", self._apply_rt60, 2)
        self.level = spin("Patient's level", (0, 1000, 5), "% of doctor", self._apply_level, 0)
        self.level.setSpecialValueText("By distance")
        self.level.setToolTip("The patient's amplitude. At 0, it follows from where they sit.")
        self.noise = self._make_combo("Noise", self._apply_noise)
        self.snr = spin("Speech above noise", (-10, 80, 2), " dB", self._apply_noise, 0)
        self.snr.setToolTip("How far speech is above the noise")
        self.pattern = self._make_combo("Microphone", self._apply_pattern)
        set_combo_items(self.pattern, {name: name.capitalize() for name in get_args(Pattern)})
        self.codec = self._make_combo("Channel", self._apply_codec)
        set_combo_items(self.codec, _CODECS)
        self.kbps = spin("Opus bit rate", (6, 128, 2), " kbit/s", self._apply_codec, 0)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        grid.addWidget(make_label("Size"), 0, 0)
        grid.addLayout(make_row(*self.sides), 0, 1, 1, 3)
        rows = [
            ("RT60", self.rt60, "Patient", self.level),
            ("Noise", self.noise, "SNR", self.snr),
            ("Channel", self.codec, "Bit rate", self.kbps),
            ("Microphone", self.pattern),
        ]
        for row_index, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                widget = cell if isinstance(cell, QWidget) else make_label(str(cell))
                widget.setMinimumWidth(0)
                grid.addWidget(widget, row_index, column)
                grid.setColumnStretch(column, column % 2)

    def show_backgrounds(self, names: Iterable[str]) -> None:
        """Offer the background sounds `names` as kinds of noise."""
        set_combo_items(self.noise, {"": "None", **{name: format_title(name) for name in names}})

    def show_room(self, room: Room) -> None:
        """Set the controls from `room` without emitting `edited`."""
        with QSignalBlocker(self):
            for control, side in zip(self.sides, room.size_m, strict=True):
                control.setValue(side)
            self.rt60.setEnabled(room.rt60_s is not None)
            fixed = "By materials" if room.materials else "As measured"
            self.rt60.setSpecialValueText("" if room.rt60_s else fixed)
            self.rt60.setRange(*room.rt60_range_s)
            self.rt60.setValue(room.rt60_s or 0)
            self.level.setValue(100 * room.levels.get("patient", 0))
            self.noise.setCurrentIndex(self.noise.findData(room.noise.kind if room.noise else ""))
            self.snr.setEnabled(room.noise is not None)
            self.snr.setValue(room.noise.snr_db if room.noise else _DEFAULT_SNR_DB)
            self.pattern.setCurrentIndex(self.pattern.findData(room.microphone.pattern))
            self.codec.setCurrentIndex(self.codec.findData(room.channel.codec))
            self.kbps.setEnabled(room.channel.codec == "opus")
            self.kbps.setValue(room.channel.opus_kbps)

    def _make_spin(
        self, name: str, limits: tuple[float, ...], unit: str, change: RoomChange, decimals: int
    ) -> QDoubleSpinBox:
        minimum, maximum, step = limits
        box = QDoubleSpinBox(decimals=decimals, minimum=minimum, maximum=maximum, singleStep=step)
        box.setSuffix(unit)
        box.setToolTip(name)
        box.setKeyboardTracking(False)  # otherwise typing 12 would first simulate 1
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.valueChanged.connect(lambda: self.edited.emit(change))
        return name_widget(box, name)

    def _make_combo(self, name: str, change: RoomChange) -> QComboBox:
        box = QComboBox()
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.currentIndexChanged.connect(lambda: self.edited.emit(change))
        return name_widget(box, name)

    def _apply_size(self, room: Room) -> Room:
        return resize_room(room, [side.value() for side in self.sides])

    def _apply_rt60(self, room: Room) -> Room:
        return room.replace(rt60_s=self.rt60.value())

    def _apply_level(self, room: Room) -> Room:
        levels = {**room.levels, "patient": self.level.value() / 100}
        return room.replace(levels={role: level for role, level in levels.items() if level})

    def _apply_noise(self, room: Room) -> Room:
        kind = self.noise.currentData()
        return room.replace(noise=Noise(kind=kind, snr_db=self.snr.value()) if kind else None)

    def _apply_pattern(self, room: Room) -> Room:
        return room.replace(microphone=room.microphone.replace(pattern=self.pattern.currentData()))

    def _apply_codec(self, room: Room) -> Room:
        channel = {"codec": self.codec.currentData(), "opus_kbps": round(self.kbps.value())}
        return room.replace(channel=channel)
