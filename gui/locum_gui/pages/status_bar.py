"""The status bar."""

from collections.abc import Sequence

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QToolButton, QWidget

from locum_gui.state.app_context import AppContext
from locum_gui.state.eta import EtaEstimator
from locum_gui.widgets.controls import GAP, make_button, make_row
from locum_gui.widgets.labels import ElidedLabel, format_tooltip, name_widget
from locum_models.hardware.readiness import Runtime
from locum_models.progress import Progress


class StatusBar(QFrame):
    """Shows the foreground job with Cancel, status messages, the queue and the devices in use."""

    def __init__(self, parent: QWidget, context: AppContext) -> None:
        super().__init__(parent)  # the parent's style sheet sets the button height
        self.setObjectName("status")
        self.setAccessibleName("Status")
        self._context = context
        self._eta = EtaEstimator()
        self.text = ElidedLabel()
        self.progress = name_widget(QProgressBar(textVisible=False), "Progress")
        self.progress.setFixedWidth(160)
        self.cancel_button = make_button("Cancel", self._cancel_job)
        self.cancel_button.setShortcut("Esc")
        self.cancel_button.setToolTip("Stop the job (Esc)")
        self.devices_button = self._make_page_link("Devices", "models")
        self.queue_button = self._make_page_link("Queue", "corpus")
        buttons = self.cancel_button, self.queue_button, self.devices_button
        layout = make_row(self.progress, self.text, *buttons, stretch=self.text)
        layout.setContentsMargins(2 * GAP, 3, GAP, 2)
        self.setLayout(layout)
        self.setMinimumHeight(self.cancel_button.sizeHint().height() + 6)

        context.queue_progressed.connect(self._show_queue)
        context.job_runner.busy_changed.connect(self._show_busy)
        context.job_runner.progressed.connect(self._show_progress)
        context.job_runner.cancelled.connect(lambda: self._show_message("Cancelled."))
        context.status_message.connect(self._show_message)
        context.devices_detected.connect(self._show_devices)
        self._show_busy(False)

    def _make_page_link(self, text: str, page: str) -> QToolButton:
        link = QToolButton(autoRaise=True)
        link.setText(text)
        link.hide()
        link.clicked.connect(lambda: self._context.page_requested.emit(page, None))
        return link

    def _show_message(self, message: str) -> None:
        self.text.setText(message)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message))

    def _cancel_job(self) -> None:
        self.cancel_button.setEnabled(False)
        self.text.setText("Cancelling…")
        self._context.job_runner.request_cancel()

    def _show_busy(self, busy: bool) -> None:
        self.progress.setVisible(busy)
        self.cancel_button.setVisible(busy)
        self.cancel_button.setEnabled(busy)
        self.text.clear()
        self._show_progress(Progress("Starting", 0, 0))

    def _show_progress(self, progress: Progress) -> None:
        if not self.cancel_button.isEnabled():
            return
        self._eta.record_progress(progress)
        title = self._context.job_runner.title
        self.text.setText(f"{title}  ·  {progress.stage}…{self._eta.format_remaining()}")
        set_progress(self.progress, progress.done, progress.total)

    def _show_queue(self, progress: str) -> None:
        self.queue_button.setText(progress or "Queue")
        self.queue_button.setVisible(bool(progress))

    def _show_devices(self) -> None:
        self.devices_button.setText(_summarize_devices(self._context.runtimes))
        self.devices_button.setAccessibleDescription(self._context.device_summary)
        self.devices_button.setToolTip(format_tooltip(self._context.device_summary))
        self.devices_button.show()


def set_progress(bar: QProgressBar, done: int, total: int) -> None:
    """Show `done` of `total` in `bar`, or a busy indicator if `total` is a single step."""
    # Scaled to 1000, because a byte count would overflow the bar's 32 bits.
    bar.setRange(0, 1000 if total > 1 else 0)
    bar.setValue(1000 * done // max(total, 1))


def _summarize_devices(runtimes: Sequence[Runtime]) -> str:
    kinds = {runtime.device.kind.upper() if runtime.device else None for runtime in runtimes}
    if None in kinds:
        return "A runtime does not start"
    return f"Using the {' and the '.join(sorted(filter(None, kinds), reverse=True))}"
