"""The Queue tab."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from locum_gui.pages.status_bar import set_progress
from locum_gui.state.app_context import AppContext
from locum_gui.state.job_queue import JobQueue, QueueEntry
from locum_gui.widgets import labels
from locum_gui.widgets.controls import (
    GAP,
    Card,
    fill_column,
    make_button,
    make_row,
    make_scroll_area,
)
from locum_gui.widgets.dialogs import Banner

_TITLES = {"make": "Make {}", "hear": "Check the audio of {}", "note": "Write notes for {}"}
_STATE_LABELS = {
    "waiting": "Waiting for the job before it",
    "running": "Starting…",
    "pausing": "Pausing…",
    "paused": "Paused. Resume goes on from what is saved.",
    "failed": "Stopped. Resume tries what is missing again.",
    "finished": "Finished",
}


class JobCard(Card):
    """Shows one queue entry's progress and remaining time, with its commands."""

    def __init__(self, context: AppContext, queue: JobQueue, entry: QueueEntry) -> None:
        super().__init__()
        self._entry, task = entry, entry.task
        self.title = labels.make_heading()
        self.pause_button = make_button("Pause", lambda: queue.pause_entry(entry))
        self.resume_button = make_button("Resume", lambda: queue.resume_entry(entry))
        self.remove_button = make_button("Remove", lambda: queue.remove_entry(entry))
        self.remove_button.setToolTip("Take it off this list. The visits stay.")
        show_visits = partial(context.page_requested.emit, "corpus", task.folder)
        buttons = self.pause_button, self.resume_button, make_button("Show visits", show_visits)
        path = labels.ElidedLabel(labels.format_path(task.folder))
        header = make_row(self.title, path, *buttons, self.remove_button, stretch=path)
        self.total_bar = labels.name_widget(QProgressBar(textVisible=False), "Visits finished")
        self.stage_bar = labels.name_widget(QProgressBar(textVisible=False), "This step")
        self.total_text, self.stage_text = labels.make_label(), labels.ElidedLabel()
        self.error_banner = Banner(dismissable=False)
        grid = QGridLayout()
        grid.setHorizontalSpacing(2 * GAP)
        cells = self.total_bar, self.total_text, self.stage_bar, self.stage_text
        for index, widget in enumerate(cells):
            grid.addWidget(widget, *divmod(index, 2))
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        self.body.addLayout(header)
        self.body.addLayout(grid)
        self.body.addWidget(self.error_banner)

    def update_view(self) -> None:
        """Show the entry's current state."""
        entry, task = self._entry, self._entry.task
        running = entry.state == "running"
        self.title.setText(_TITLES[task.kind].format(labels.format_count(task.total, "visit")))
        self.setAccessibleName(self.title.text())
        self.pause_button.setVisible(entry.state in ("waiting", "running"))
        self.resume_button.setVisible(entry.state in ("paused", "failed"))
        self.remove_button.setEnabled(entry.state not in ("running", "pausing"))
        self.total_bar.setRange(0, max(task.total, 1))
        self.total_bar.setValue(min(task.done, task.total))
        remaining = entry.eta.format_remaining() if running else ""
        self.total_text.setText(f"{task.done:,} of {task.total:,} finished{remaining}")
        self.stage_bar.setVisible(running)
        self.stage_text.setText(_STATE_LABELS[entry.state])
        if running and (progress := entry.progress):
            remaining = entry.stage_eta.format_remaining(" in this step")
            self.stage_text.setText(f"{progress.stage}…{remaining}")
            set_progress(self.stage_bar, progress.done, progress.total)
        self.error_banner.show_message(entry.error)


class QueueTab(labels.PlaceholderStack):
    """Lists a `JobCard` for each entry of the queue."""

    def __init__(self, context: AppContext, queue: JobQueue) -> None:
        content = QWidget()
        super().__init__(make_scroll_area(content))
        self._context, self._queue = context, queue
        self.cards: dict[QueueEntry, JobCard] = {}
        self._card_layout = fill_column(content, None, spacing=GAP)
        queue.changed.connect(self._update_cards)
        self._update_cards()

    def _update_cards(self) -> None:
        for removed in self.cards.keys() - set(self._queue.entries):
            self.cards.pop(removed).deleteLater()
        for entry in self._queue.entries:
            if entry not in self.cards:
                self.cards[entry] = JobCard(self._context, self._queue, entry)
                self._card_layout.insertWidget(self._card_layout.count() - 1, self.cards[entry])
            self.cards[entry].update_view()
        hint = (
            "New corpus puts a job here. Jobs run one after another while you use other pages, "
            "and can be resumed after a restart."
        )
        self.set_placeholder(None if self.cards else hint, "No jobs")
