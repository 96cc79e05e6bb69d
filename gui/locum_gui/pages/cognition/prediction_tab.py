"""The Predict tab."""

from pathlib import Path

from locum.cognition.options import ImportOptions
from locum.cognition.report import RESEARCH_ONLY, ScoreEstimate
from locum.storage.tables import TABLE_SUFFIXES
from locum_gui.pages.cognition.import_tab import (
    NO_COHORT_HINT,
    build_column_options,
    create_cohort_mapper,
)
from locum_gui.state.cohort_session import CohortSession
from locum_gui.widgets.controls import Card, make_button, make_row, make_splitter
from locum_gui.widgets.labels import PlaceholderStack, format_path, make_label
from locum_gui.widgets.path_picker import PathPicker
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points import cognition as jobs

_COLUMNS: list[Column[ScoreEstimate]] = [
    Column("ID", lambda row: row.patient, width=9),
    Column("Score", lambda row: row.score, "{:.1f}".format, width=5, numeric=True),
    Column("90% interval", lambda row: row.interval, "{0[0]:.1f} to {0[1]:.1f}".format, width=12),
    Column("Cautions", lambda row: " ".join(row.cautions)),
]


class PredictionTab(PlaceholderStack):
    """Predicts new patients' scores with the cohort's saved model."""

    def __init__(self, session: CohortSession) -> None:
        self._session = session
        self.source = PathPicker("New speech")
        self.mapper = create_cohort_mapper(session.context, ("id", "spoken"))
        self.predict_button = make_button("Predict", self._start_prediction)
        self.table = Table("Predicted scores", _COLUMNS)
        self._estimates = view = PlaceholderStack(self.table)
        self._cautions = make_label(wrap=True)

        hint = "A table, or a transcript or recording whose name is the patient's ID."
        items = self.source, self.mapper, None, make_row(None, self.predict_button)
        source_card = Card("New speech", hint, *items, stretch=self.mapper)
        card = Card("Predicted scores", RESEARCH_ONLY, view, self._cautions, stretch=view)
        self.panes = make_splitter(source_card, card, sizes=[450, 550])
        super().__init__(self.panes)

        self.source.path_chosen.connect(self._load_source)
        self.mapper.changed.connect(self._update_view)
        self.table.current_changed.connect(self._show_cautions)
        session.changed.connect(self._update_view)
        self.clear_source()

    def clear_source(self) -> None:
        """Clear the chosen source and its estimates."""
        self.source.set_path(None)
        self._load_source(None)

    @property
    def _is_table(self) -> bool:
        return self.source.path is None or self.source.path.suffix.lower() in TABLE_SUFFIXES

    def _load_source(self, path: Path | None) -> None:
        self._show_estimates([])
        self.mapper.setVisible(self._is_table)
        self.mapper.load_preview(path if self._is_table else None)

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        if snapshot and snapshot.report:
            self.set_placeholder(None)
        else:
            self._show_estimates([])
            hint = "Press Run. The study saves a model." if snapshot else NO_COHORT_HINT
            self.set_placeholder(hint, "No model yet")
        has_source = self.mapper.is_complete or not self._is_table
        self.predict_button.setEnabled(self._session.ready and has_source)

    def _start_prediction(self) -> None:
        options = ImportOptions.model_validate(build_column_options(self.mapper))
        job, source = jobs.predict_from_source, self.source.path
        self._session.start_job("Predicting", job, source, options, on_result=self._show_estimates)

    def _show_estimates(self, estimates: list[ScoreEstimate]) -> None:
        self.table.set_rows(estimates)
        self.table.selectRow(0)
        if estimates and (snapshot := self._session.snapshot):
            path = format_path(snapshot.cohort.predictions_file)
            self._session.context.status_message.emit(f"Saved in {path}")
        hint = "Choose new speech, and press Predict."
        self._estimates.set_placeholder(None if estimates else hint)

    def _show_cautions(self) -> None:
        estimate = self.table.get_current()
        self._cautions.setText(" ".join(estimate.cautions) if estimate else "")
