"""Plain-text labels and text formatting. By default, a QLabel parses HTML-like text as markup."""

import html
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QStackedWidget, QVBoxLayout, QWidget

W = TypeVar("W", bound=QWidget)


def name_widget(widget: W, name: str) -> W:
    """Set the accessible `name` of `widget`, which screen readers announce, and return `widget`."""
    widget.setAccessibleName(name)
    return widget


def make_label(text: str = "", *, wrap: bool = False, muted: bool = False) -> QLabel:
    """Return a plain-text label, word-wrapped if `wrap` and in the secondary colour if `muted`."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setMinimumWidth(1)  # otherwise a long name or path widens the window
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def make_heading(text: str = "", *, scale: float = 1) -> QLabel:
    """Return a bold label whose font size is `scale` times the default."""
    label = make_label(text)
    font = label.font()
    font.setWeight(QFont.Weight.DemiBold)
    font.setPointSizeF(label.fontInfo().pointSizeF() * scale)
    label.setFont(font)
    return label


def format_tooltip(text: str) -> str:
    """Escape `text` as HTML, because tooltips have no plain-text mode."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def format_time(seconds: float) -> str:
    """Format `seconds` as m:ss, rounded down."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def format_count(count: int, noun: str) -> str:
    """Format `count` with the singular or regular plural of `noun`: "1,200 turns"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capitalize_first(text: str) -> str:
    """Capitalize the first letter of `text`, leaving the case of the others."""
    return text[:1].upper() + text[1:]


def format_title(name: str) -> str:
    """Format the identifier `name` for display: "care-home" becomes "Care home"."""
    return capitalize_first(name).replace("-", " ").replace("_", " ")


def format_path(path: Path) -> str:
    """Format `path`, with "~" for the home directory if `path` is below it."""
    return str("~" / path.relative_to(Path.home()) if Path.home() in path.parents else path)


class ElidedLabel(QLabel):
    """A muted single-line label that elides the middle of its text to fit the available width."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        policy = self.sizePolicy().Policy
        self.setSizePolicy(policy.Ignored, policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        mode = Qt.TextElideMode.ElideMiddle
        text = self.fontMetrics().elidedText(self.text(), mode, self.width())
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(self.rect(), self.alignment(), text)


class PlaceholderStack(QStackedWidget):
    """Shows either `view` or, while that is empty, a placeholder that names the next step."""

    def __init__(self, view: QWidget) -> None:
        super().__init__()
        self.title = make_heading(scale=1.15)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message = make_label(wrap=True, muted=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMaximumWidth(self.fontMetrics().horizontalAdvance("0") * 70)
        self._action: QWidget | None = None
        placeholder, centered = QFrame(), QHBoxLayout()
        placeholder.setObjectName("empty")
        centered.addWidget(self.message)
        self._column = QVBoxLayout(placeholder)
        self._column.setContentsMargins(32, 8, 32, 8)
        self._column.addStretch()
        self._column.addWidget(self.title)
        self._column.addLayout(centered)
        self._column.addStretch()
        self.addWidget(placeholder)
        self.addWidget(view)

    def set_placeholder(
        self, message: str | None, title: str = "", action: QWidget | None = None
    ) -> None:
        """Show `message` between `title` and `action`, or show the view if `message` is empty."""
        self.message.setText(message or "")
        self.title.setText(title)
        self.title.setVisible(bool(title))
        if self._action:
            self._action.hide()
        if action:
            self._column.insertWidget(3, action, alignment=Qt.AlignmentFlag.AlignCenter)
            action.show()
        self._action = action
        self.setCurrentIndex(0 if message else 1)
