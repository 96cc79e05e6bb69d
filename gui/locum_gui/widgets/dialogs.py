"""Error banners and dialogs. None runs a nested event loop, so jobs and playback continue."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from locum.errors import EXPECTED_ERRORS, describe_error
from locum_gui.widgets import colors, controls
from locum_gui.widgets.controls import GAP, Callback, fill_column, make_button, make_row
from locum_gui.widgets.labels import make_heading, make_label

_MAX_CHARACTERS = 600


class Banner(QWidget):
    """A framed, non-blocking error message. It is hidden while it has no message."""

    def __init__(self, *, dismissable: bool = True) -> None:
        super().__init__(accessibleName="Message", visible=False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message = make_label(wrap=True)
        # Selectable, because a message may contain a command to run.
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 6, 6, 6)
        self._row.addWidget(self.message, stretch=1)
        if dismissable:
            self.add_button(make_button("Dismiss", self.hide))

    def add_button(self, button: QPushButton) -> None:
        """Insert `button` directly after the message."""
        self._row.insertWidget(1, button)

    def show_message(self, message: str | None) -> None:
        """Show `message` and announce it to screen readers, or hide the banner if it is empty."""
        message = message or ""
        if len(message) > _MAX_CHARACTERS:
            message = message[:_MAX_CHARACTERS] + "…"
        if message and (self.isHidden() or message != self.message.text()):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message))
        self.message.setText(message)
        self.setVisible(bool(message))

    def try_action(self, action: Callback) -> bool:
        """Call `action` and return whether it succeeded. Show its expected error, if any."""
        try:
            action()
        except EXPECTED_ERRORS as error:
            self.show_message(describe_error(error))
            return False
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        # A style sheet would stop the text colour from following a change of theme.
        frame = self.contentsRect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colors.ERROR)
            painter.setBrush(colors.ERROR_TINT)
            painter.drawRoundedRect(frame, 6, 6)


class FormDialog(QDialog):
    """A dialog whose `action` button calls `on_confirm`. Add fields to `body`, then `open` it.

    If `on_confirm` raises an expected error, the banner shows it and the dialog stays open.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        action: str,
        on_confirm: Callback,
        kind: controls.ButtonKind = "primary",
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 70)
        self._on_confirm = on_confirm
        self.text = make_label(text, wrap=True)
        self.body = QVBoxLayout()
        self.banner = Banner(dismissable=False)
        self.cancel_button = make_button("Cancel", self.reject)
        self.confirm_button = make_button(action, self._try_accept, kind)
        self.button_row = make_row(None, self.cancel_button, self.confirm_button)
        items = make_heading(title, scale=1.2), self.text, self.body, self.banner, self.button_row
        fill_column(self, *items, stretch=self.body, spacing=GAP + 4, margins=(2 * GAP + 4,) * 4)
        self.text.setVisible(bool(text))
        # Enter must never trigger a destructive action.
        (self.cancel_button if kind == "danger" else self.confirm_button).setDefault(True)
        self.finished.connect(self.deleteLater)

    def open(self) -> None:
        """Open the dialog, with the fields of `body` before the buttons in the tab order."""
        fields, widget = [], self.confirm_button.nextInFocusChain()
        while widget and widget is not self:
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
                fields.append(widget)
            widget = widget.nextInFocusChain()
        if fields:
            self.setTabOrder(fields[-1], self.cancel_button)
            self.setTabOrder(self.cancel_button, self.confirm_button)
        super().open()

    def try_action(self, action: Callback) -> bool:
        """Call `action` as `Banner.try_action` does, and clear the banner if it succeeds."""
        if succeeded := self.banner.try_action(action):
            self.banner.show_message(None)
        return succeeded

    def _try_accept(self) -> None:
        if self.try_action(self._on_confirm):
            self.accept()


def ask_confirmation(
    parent: QWidget, title: str, text: str, action: str, on_confirm: Callback
) -> None:
    """Open a dialog that asks before calling `on_confirm`, an irreversible `action`."""
    FormDialog(parent, title, text, action, on_confirm, "danger").open()


def make_text_view(name: str, text: str) -> QWidget:
    """Return a wide read-only box that shows `text` and has the accessible `name`."""
    box = controls.make_text_edit(name, read_only=True)
    box.setPlainText(text)
    box.setMinimumWidth(box.fontMetrics().horizontalAdvance("0") * 90)
    return box


def show_text_dialog(parent: QWidget, title: str, text: str) -> None:
    """Open a dialog that shows `text`, for messages that are too long for the status bar."""
    dialog = FormDialog(parent, title, "", "Close", lambda: None)
    dialog.cancel_button.hide()
    dialog.body.addWidget(make_text_view(title, text))
    dialog.open()
