"""The Table tab."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from locum.cognition.directory import StudyDesign
from locum.cognition.manifest import FALLBACK_HEADINGS, HEADINGS
from locum.cognition.options import ImportOptions
from locum.cognition.patient_columns import find_rival_id_columns
from locum.cognition.scales import load_scales
from locum_gui.state.app_context import AppContext
from locum_gui.state.cohort_session import CohortSession
from locum_gui.state.output_paths import create_job_directory
from locum_gui.widgets import controls
from locum_gui.widgets.column_mapper import ColumnMapper
from locum_gui.widgets.labels import make_label
from locum_gui.widgets.path_picker import PathPicker
from locum_gui.widgets.record_form import RecordForm
from locum_gui.workers.entry_points import cognition as jobs

NO_COHORT_HINT = "Import a table of patients on the first tab, or open a cohort from before."
_TABLE_HINT = (
    "A row for each narrative, from eight patients or more. Spoken is text, or the name of a "
    "document, a CHAT file or a recording. Written is what the rewrites start from."
)


def create_cohort_mapper(
    context: AppContext, required: Sequence[str], optional: Sequence[str] = ()
) -> ColumnMapper:
    """Return a mapper for the `required` and `optional` columns of a cohort's table."""
    rival_finders = {"id": find_rival_id_columns}
    return ColumnMapper(context, required, optional, HEADINGS, FALLBACK_HEADINGS, rival_finders)


def build_column_options(mapper: ColumnMapper) -> dict[str, object]:
    """Convert the columns and sheets chosen in `mapper` to the fields of `ImportOptions`."""
    columns = {f"{name}_column": heading for name, heading in mapper.get_mapping().items()}
    return {**columns, "sheet": mapper.get_sheets()}


class ImportTab(QWidget):
    """Asks for a table, its column mapping and its scale, and imports it as a cohort."""

    imported = Signal()

    def __init__(self, session: CohortSession) -> None:
        super().__init__()
        self._session, self._context = session, session.context
        self._design: StudyDesign | None = None
        self._unfinished: dict[Path, Path] = {}
        self.table = PathPicker("Table of patients", filter="Tables (*.csv *.tsv *.xlsx *.xlsm)")
        self.mapper = create_cohort_mapper(self._context, ("id", "score", "spoken"), ("written",))
        scales = {key: scale.name for key, scale in load_scales().items()} | {"custom": "Custom"}
        self.form = RecordForm(
            ImportOptions,
            ("scale", "worst", "best", "language"),
            titles={"worst": "Worst score", "best": "Best score"},
            choices={
                "scale": {None: "The cohort's own, or HDS-R", **scales},
                "language": {"en": "English", "ja": "Japanese"},
            },
            placeholders={"worst": "27 for PHQ-9", "best": "0 for PHQ-9"},
        )
        self.files = PathPicker("Folder of files named by ID", "directory")
        self.files.field.setPlaceholderText("None")
        self.import_button = controls.make_button("Import", self._import_new_cohort)
        self.update_button = controls.make_button("Update the open cohort", self._update_cohort)

        source = controls.Card("Table", _TABLE_HINT, self.table, self.mapper, stretch=self.mapper)
        hint = "Where spoken is empty, a transcript or recording named after the ID is taken from:"
        label = make_label(hint, wrap=True, muted=True)
        buttons = controls.make_row(None, self.update_button, self.import_button)
        card = controls.Card("Scores and files", "", self.form, label, self.files, None, buttons)
        card.body.insertSpacing(card.body.indexOf(label), controls.GAP)
        side = controls.make_scroll_area(card)
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 46)
        self.setLayout(layout := controls.make_row(source, side, spacing=controls.GAP + 4))
        layout.setContentsMargins(0, 0, 0, 0)

        self.table.path_chosen.connect(self.mapper.load_preview)
        session.changed.connect(self._show_cohort_scale)
        session.changed.connect(self._update_controls)
        for signal in (self.mapper.changed, self.form.changed, self.files.path_chosen):
            signal.connect(self._update_controls)
        self._update_controls()

    def clear_source(self) -> None:
        """Clear the chosen table and its preview."""
        self.table.set_path(None)
        self.mapper.load_preview(None)

    def _show_cohort_scale(self) -> None:
        """Preselect the open cohort's scale, so that an update keeps it by default."""
        if (snapshot := self._session.snapshot) and snapshot.design != self._design:
            self._design, scale = snapshot.design, snapshot.design.scale
            key = next((k for k, known in load_scales().items() if known == scale), "custom")
            self.form.show_record(ImportOptions(scale=key, worst=scale.worst, best=scale.best))

    def _update_controls(self) -> None:
        custom, cohort = self.form.get_values()["scale"] == "custom", self._session.snapshot
        for name in ("worst", "best"):
            self.form.form_layout.setRowVisible(self.form.editors[name].widget, custom)
        mapping = self.mapper.get_mapping()
        by_id = all((self.files.path, mapping["id"], mapping["score"], not mapping["spoken"]))
        by_id &= not self.mapper.has_open_choice
        for widget in (self.import_button, self.update_button):
            widget.setEnabled((self.mapper.is_complete or by_id) and self._session.idle)
        self.update_button.setVisible(cohort is not None)
        self.import_button.setText("Import as new" if cohort else "Import")
        controls.set_primary(self.import_button, cohort is None)

    def _build_options(self) -> ImportOptions:
        custom = self.form.get_values()["scale"] == "custom"
        bounds = {} if custom else {"worst": None, "best": None}
        columns = build_column_options(self.mapper)
        return self.form.build_record(files=self.files.path, **bounds, **columns)

    def _update_cohort(self) -> None:
        with self._context.report_errors():
            job, args = jobs.import_cohort_table, (self.table.path, self._build_options())
            self._session.start_job(
                "Importing", job, *args, on_result=lambda _: self.imported.emit()
            )

    def _import_new_cohort(self) -> None:
        """Import into a new directory, or into that of an interrupted import of the same table."""
        if (table := self.table.path) is None:
            return
        with self._context.report_errors():
            options = self._build_options()
            if table not in self._unfinished:
                self._unfinished[table] = create_job_directory(self._context.output_directory)
            directory, runner = self._unfinished[table], self._context.job_runner

            def remove_if_empty() -> None:
                with suppress(OSError):  # it is empty only if the table was rejected
                    directory.rmdir()
                    del self._unfinished[table]

            def open_imported(result: object) -> None:
                self._session.open_directory(self._unfinished.pop(table))
                self.imported.emit()

            job = partial(jobs.import_cohort_table, directory, table, options)
            runner.start_job("Importing", job, open_imported, on_finished=remove_if_empty)
