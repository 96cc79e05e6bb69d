"""A top view of a room, with movable markers for seats, the microphone and sound sources."""

from functools import partial
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QPalette

from locum.records.room import Room
from locum.scene.floor_plan import MICROPHONE, get_points
from locum_gui.widgets import colors
from locum_gui.widgets.charts import ThemedPlot

_STEP_M = 0.1
_ARROW_DIRECTIONS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_HELP = "Drag a mark to move it. By keyboard, Space chooses the next one and the arrows move it."


class FloorPlan(ThemedPlot):
    """Draws a room, and requests moves by mouse or keyboard. It never modifies the room."""

    moved = Signal(str, float, float)
    """A marker's name and its requested x and y in metres. `show_room` sets the final position."""

    def __init__(self) -> None:
        super().__init__("Floor plan")
        self.markers: dict[str, pg.TargetItem] = {}
        self._room: Room | None = None
        self._selected = "patient"
        self.plot.setAccessibleDescription(_HELP)
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.setAspectLocked()
        self.plot.setAntialiasing(True)
        self.plot.hideAxis("left")
        self.plot.hideAxis("bottom")
        self.plot.installEventFilter(self)
        self._walls = self.plot.plot(pen=pg.mkPen(colors.NEUTRAL, width=3))
        self._aim_line = self.plot.plot(pen=pg.mkPen(colors.NEUTRAL, style=Qt.PenStyle.DotLine))
        self.apply_theme()

    def show_room(self, room: Room) -> None:
        """Draw the walls, the markers and the microphone's direction for `room`."""
        self._room, positions = room, get_points(room)
        x, y, _ = room.size_m
        self._walls.setData([0, x, x, 0, 0], [0, 0, y, y, 0])
        self.view.setRange(xRange=(0, x), yRange=(0, y), padding=0.04)
        aim = (room.microphone.position, room.microphone.facing or room.seats["doctor"])
        aimed = aim if room.microphone.pattern != "omni" else ()
        self._aim_line.setData([point[0] for point in aimed], [point[1] for point in aimed])
        for name in self.markers.keys() - positions.keys():
            self.plot.removeItem(self.markers.pop(name))
        for name, point in positions.items():
            marker = self.markers[name] = self.markers.get(name) or self._add_marker(name)
            with QSignalBlocker(marker):
                marker.setPos(point[:2])
            # A seat can be 0.1 m from the microphone, so their labels go on opposite sides.
            anchor_x = 0.5 if 0.15 < point[0] / x < 0.85 else round(point[0] / x)
            relative_y = point[1] / y
            prefers_below = relative_y > 0.12 and (relative_y < 0.5 or name == MICROPHONE)
            below = relative_y > 0.9 or (prefers_below and name not in room.seats)
            marker.label().setAnchor((anchor_x, -0.2 if below else 1.2))
        self.apply_theme()

    def apply_theme(self) -> None:
        super().apply_theme()
        role = QPalette.ColorRole
        text, muted, base = map(self.get_color, (role.Text, role.PlaceholderText, role.Base))
        fills = {MICROPHONE: text, **{str(name): color for name, color in colors.ROLES.items()}}
        for name, marker in self.markers.items():
            selected = name == self._selected and self.plot.hasFocus()
            marker.setBrush(fill := fills.get(name, colors.NEUTRAL))
            marker.setHoverBrush(fill)
            marker.setPen(text if selected else base, width=2 if selected else 1)
            marker.setHoverPen(text, width=2)
            marker.label().setColor(text if name in ("doctor", "patient", MICROPHONE) else muted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.apply_theme()
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        return pressed and isinstance(event, QKeyEvent) and self._handle_key(Qt.Key(event.key()))

    def _handle_key(self, key: Qt.Key) -> bool:
        if self._room is None or key not in (*_ARROW_DIRECTIONS, Qt.Key.Key_Space):
            return False
        names = list(get_points(self._room))
        index = names.index(self._selected) if self._selected in names else 0
        self._selected = names[(index + (key == Qt.Key.Key_Space)) % len(names)]
        if key in _ARROW_DIRECTIONS:
            (x, y, _), (right, up) = get_points(self._room)[self._selected], _ARROW_DIRECTIONS[key]
            self.moved.emit(self._selected, x + right * _STEP_M, y + up * _STEP_M)
        x, y, _ = get_points(self._room)[self._selected]
        announcement = f"{self._selected} at {x:g}, {y:g} metres"
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.plot, announcement))
        self.apply_theme()
        return True

    def _add_marker(self, name: str) -> pg.TargetItem:
        is_primary = name in ("doctor", "patient")
        symbol, size = ("o", 17 if is_primary else 12) if name in colors.ROLES else ("s", 8)
        symbol, size = ("d", 16) if name == MICROPHONE else (symbol, size)
        marker = pg.TargetItem(size=size, symbol=symbol)
        marker.setLabel("mic" if name == MICROPHONE else name, {"offset": (0, 0)})
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF() * 0.9, 7))
        marker.label().setFont(font)
        marker.label().setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        marker.setZValue(size)
        marker.setCursor(Qt.CursorShape.OpenHandCursor)
        marker.sigPositionChangeFinished.connect(partial(self._finish_drag, name))
        self.plot.addItem(marker)
        return marker

    def _finish_drag(self, name: str, marker: Any) -> None:
        self._selected = name
        self.moved.emit(name, round(marker.pos().x(), 2), round(marker.pos().y(), 2))
