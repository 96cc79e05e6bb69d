"""Colours that do not come from the palette. Each suits both the light and the dark theme."""

from PySide6.QtGui import QColor

from locum.records.turn import Role

NEUTRAL = QColor("#8c8c8c")
# Okabe and Ito's palette, which readers with colour blindness can tell apart.
ROLES: dict[Role, QColor] = {
    "doctor": QColor("#3d9bd6"),
    "patient": QColor("#e69f00"),
    "relative": QColor("#cc79a7"),
    "nurse": QColor("#009e73"),
    "other": NEUTRAL,
}
SERIES = [*ROLES.values(), QColor("#d55e00")]
HEADING = QColor(140, 140, 140, 45)
FACT = QColor(0, 158, 115, 45)
EVIDENCE = QColor(240, 200, 40, 70)
ERROR = QColor("#d55e00")
SUCCESS = QColor("#009e73")
DECISIONS = {"accepted": SUCCESS, "rejected": ERROR, None: None}
ERROR_TINT = QColor(213, 94, 0, 40)
