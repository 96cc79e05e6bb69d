"""The Rewrites tab of the Cognition page."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from locum.cognition.lexicon import load_lexicon
from locum.cognition.options import VoiceOptions
from locum.cognition.paraphraser import get_source_text
from locum.cognition.report import ParaphraseSelection
from locum.records.narrative import Narrative, Paraphrase
from locum_gui.pages.cognition.dialogs import RunDialog
from locum_gui.pages.cognition.import_tab import NO_COHORT_HINT
from locum_gui.state.cohort_session import CohortSession
from locum_gui.state.playback import ClipPlayer
from locum_gui.widgets import colors, labels
from locum_gui.widgets.controls import (
    Card,
    make_button,
    make_column,
    make_row,
    make_splitter,
    make_text_edit,
)
from locum_gui.widgets.record_form import RecordForm
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points import cognition as jobs

_COLORS = {"Selected": colors.SUCCESS, "Rejected": colors.ERROR, "Failed": colors.ERROR}
_REJECTION_REASONS = {
    "length": "it was too short or too long",
    "language": "it was in another language",
    "repetition": "it repeated itself",
    "drift": "it drifted from the narrative",
    "copy": "it only copied the narrative",
    "too long": "the narrative is too long for the model",
}


class ParaphrasesTab(labels.PlaceholderStack):
    """Shows each paraphrase beside its source text, to be played, rejected or restored."""

    def __init__(self, session: CohortSession) -> None:
        self._session = session
        self._clip_cache: dict[str, tuple[VoiceOptions, Path]] = {}
        self.player = ClipPlayer(session.context)
        self.table = Table("Rewrites", self._build_columns(), key=lambda paraphrase: paraphrase.key)
        self.search = QLineEdit(placeholderText="Search by ID, style, status or words")
        self.generate_button = make_button("Write the rewrites…", self._open_run_dialog)
        self.resume_button = make_button("Write the rest…", self._open_run_dialog)
        self._count_label = labels.ElidedLabel()
        self.text = make_text_edit("The rewrite", read_only=True)
        self.source = make_text_edit("What it was made from", read_only=True)
        self.voice = RecordForm(VoiceOptions, titles={"age": "Voice's age", "gender": "Gender"})
        self.play_button = make_button("Listen", self._toggle_playback)
        self.reject_button = make_button("Reject", self._toggle_rejection)

        items = self.text, labels.make_heading("Made from"), self.source, self.voice
        buttons = [self.play_button, self.reject_button]
        card = Card("Rewrite", "", *items, stretch=(self.text, self.source), actions=buttons)
        tools = labels.name_widget(self.search, "Search the rewrites"), self._count_label
        top = make_row(*tools, self.resume_button, stretch=tools)
        self.panes = make_splitter(make_column(top, self.table), card, sizes=[680, 320])
        super().__init__(self.panes)

        self.search.textChanged.connect(self.table.filter_rows)
        self.table.current_changed.connect(self.player.stop_playback)
        self.table.current_changed.connect(self._show_current)
        self.table.row_activated.connect(self.play_button.click)
        self.player.playing_changed.connect(self._show_current)
        session.changed.connect(self._update_view)
        self._update_view()

    def _build_columns(self) -> list[Column[Paraphrase]]:
        def get_score(row: Paraphrase) -> float | None:
            return narrative.score if (narrative := self._get_narrative(row)) else None

        def get_similarity(row: Paraphrase) -> float | None:
            return selection.similarity if (selection := self._get_selection(row)) else None

        get_status = self._get_status
        return [
            Column("ID", lambda row: row.patients[0], width=8),
            Column("Score", get_score, "{:g}".format, width=4, numeric=True),
            Column("Style", lambda row: row.style, width=10),
            Column("Fluency", lambda row: row.fluency or "no score", width=7),
            Column("Status", get_status, width=10, color=lambda row: _COLORS.get(get_status(row))),
            Column("Similarity", get_similarity, "{:.2f}".format, width=5, numeric=True),
            Column("Text", lambda row: row.text),
        ]

    def _get_narrative(self, paraphrase: Paraphrase) -> Narrative | None:
        snapshot = self._session.snapshot
        return snapshot.narratives.get(paraphrase.narrative) if snapshot else None

    def _get_selection(self, paraphrase: Paraphrase) -> ParaphraseSelection | None:
        report = self._session.snapshot.report if self._session.snapshot else None
        return report.rewrites.get(paraphrase.key) if report else None

    def _get_status(self, paraphrase: Paraphrase) -> str:
        if not paraphrase.usable:
            return "Rejected" if paraphrase.rejected else "Failed"
        selection = self._get_selection(paraphrase)
        return "Selected" if selection and selection.chosen else "Passed"

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        self.table.set_rows(snapshot.paraphrases if snapshot else ())
        if snapshot is None:
            self.set_placeholder(NO_COHORT_HINT, "No cohort yet")
        elif not snapshot.paraphrases:
            hint = "Write them now to review them before the study, or press Run to do both."
            self.set_placeholder(hint, "No rewrites yet", self.generate_button)
        else:
            self.set_placeholder(None)
            usable = labels.format_count(sum(row.usable for row in snapshot.paraphrases), "rewrite")
            pending = f", {count:,} still to write" if (count := snapshot.pending_count) else ""
            self._count_label.setText(f"{usable} in use{pending}")
            self.resume_button.setVisible(bool(count))
        for widget in (self.generate_button, self.resume_button):
            widget.setEnabled(self._session.ready)
        if self.table.get_current() is None:
            self.table.selectRow(0)
        self._show_current()

    def _show_current(self) -> None:
        paraphrase, snapshot = self.table.get_current(), self._session.snapshot
        source = reason = ""
        if paraphrase and snapshot and (narrative := self._get_narrative(paraphrase)):
            source = get_source_text(narrative, load_lexicon(snapshot.design.language))
        if paraphrase and not paraphrase.text:
            reason = _REJECTION_REASONS[paraphrase.faults[-1]]
        self.source.setPlainText(source)
        self.text.setPlainText(paraphrase.text if paraphrase else "")
        self.text.setPlaceholderText(reason and f"No attempt passed. In the last one, {reason}.")
        has_text = bool(paraphrase and paraphrase.text)
        self.play_button.setText("Stop" if self.player.playing else "Listen")
        self.play_button.setEnabled(self.player.playing or (has_text and self._session.ready))
        self.reject_button.setText("Restore" if paraphrase and paraphrase.rejected else "Reject")
        self.reject_button.setEnabled(has_text and not self._session.locked)

    def _open_run_dialog(self) -> None:
        RunDialog(self, self._session, on_report=None).open()

    def _toggle_rejection(self) -> None:
        if paraphrase := self.table.get_current():
            self._session.toggle_rejection(paraphrase)

    def _toggle_playback(self) -> None:
        if self.player.playing or not (paraphrase := self.table.get_current()):
            self.player.stop_playback()
            return
        options = self.voice.build_record()

        def play_clips(clips: list[Path]) -> None:
            for clip in clips:
                self._clip_cache[paraphrase.key] = options, clip
                if self.table.get_current() == paraphrase:
                    self.player.play_source(clip)

        cached_options, clip = self._clip_cache.get(paraphrase.key, (None, Path()))
        if cached_options == options and clip.is_file():
            play_clips([clip])
        else:
            job = jobs.synthesize_paraphrase
            self._session.start_job("Voicing", job, paraphrase, options, on_result=play_clips)
