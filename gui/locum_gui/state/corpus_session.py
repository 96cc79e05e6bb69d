"""The open corpus: its index of visits and the review decisions."""

from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from locum.corpus.folder import Decision, write_decision
from locum.corpus.index import IndexEntry, VisitSummary, list_visits, summarize_visits
from locum_gui.state.app_context import AppContext

_MAX_INLINE_VISITS = 4
"""Larger batches are summarized in a child process, and their decisions stored by a worker."""


class CorpusSession(QObject):
    """Lists a corpus, then loads its visits' summaries in the background."""

    opened = Signal()
    changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._context = context
        self.directory: Path | None = None
        self.visits: dict[str, IndexEntry] = {}
        self.revision = 0
        """Incremented whenever the files are known to have changed."""
        self._decision_worker = context.create_worker()
        self._listing_worker = context.create_worker()
        self._summary_worker = context.create_worker()
        self._decision_worker.busy_changed.connect(self._reload_when_idle)
        context.patient_erased.connect(self._reopen_directory)

    @property
    def unread_count(self) -> int:
        return sum(visit.summary is None for visit in self.visits.values())

    def open_directory(self, directory: Path) -> None:
        """List the corpus `directory` in the background, and then make it the open one."""
        on_result = partial(self._set_listing, directory)
        self._listing_worker.run_function(partial(list_visits, directory), on_result)

    def reload_listing(self) -> None:
        """List the open corpus again, unless a listing is in progress."""
        if self.directory and not self._listing_worker.busy:
            self.open_directory(self.directory)

    def record_decision(self, visits: Sequence[IndexEntry], decision: Decision | None) -> None:
        """Store `decision` for `visits` before showing it, so that the table matches the files."""
        if not (directory := self.directory):
            return
        if self._decision_worker.busy:
            message = "Your last decision is still being stored: try again shortly."
            self._context.failed.emit(message)
            return
        names = [visit.name for visit in visits]
        if len(names) > _MAX_INLINE_VISITS:
            self._decision_worker.run(_store_decisions(directory, names, decision))
            return
        with self._context.report_errors():
            for name in _store_decisions(directory, names, decision):
                self.visits[name] = self.visits[name]._replace(decision=decision)
        self._mark_changed()
        if self._listing_worker.busy:  # that listing may have read the old decisions
            self.open_directory(directory)

    def _reload_when_idle(self, busy: bool) -> None:
        if self.directory and not busy:
            self.open_directory(self.directory)

    def _set_listing(self, directory: Path, visits: list[IndexEntry]) -> None:
        is_new, self.directory = directory != self.directory, directory
        self.visits = {visit.name: visit for visit in visits}
        self._context.settings.setValue("corpus/folder", str(directory))
        if is_new:
            self.opened.emit()
        self._mark_changed()
        unread = [visit.name for visit in visits if visit.summary is None]
        if len(unread) > _MAX_INLINE_VISITS:
            job = partial(summarize_visits, directory, unread)
            self._summary_worker.run_in_child(job, self._add_summaries)
        elif unread:
            self._summary_worker.run(summarize_visits(directory, unread), self._add_summaries)
        else:
            self._summary_worker.discard_job()

    def _add_summaries(self, summaries: dict[str, VisitSummary]) -> None:
        for name, summary in summaries.items():
            self.visits[name] = self.visits[name]._replace(summary=summary)
        self.changed.emit()

    def _mark_changed(self) -> None:
        self.revision += 1
        self.changed.emit()

    def _reopen_directory(self) -> None:
        directory, self.directory, self.visits = self.directory, None, {}
        self._summary_worker.discard_job()
        self.opened.emit()
        self._mark_changed()
        if directory and directory.is_dir():
            self.open_directory(directory)


def _store_decisions(corpus: Path, names: list[str], decision: Decision | None) -> Generator[str]:
    for name in names:
        if (corpus / name).is_dir():
            write_decision(corpus / name, decision)
            yield name
