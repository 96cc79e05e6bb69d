"""Dialogs that start the paraphrasing, the study and the export of a cohort."""

from pathlib import Path

from PySide6.QtWidgets import QLabel, QWidget

from locum.cognition.options import ParaphraseOptions, StudyOptions
from locum.corpus.export.screening import Screening
from locum.errors import InputError
from locum_gui.pages.export_confirmation import confirm_export
from locum_gui.pages.models import list_model_choices
from locum_gui.state.cohort_session import CohortSession
from locum_gui.state.output_paths import find_unused_path
from locum_gui.widgets.controls import Callback
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.labels import format_count, format_path, make_heading
from locum_gui.widgets.path_picker import PathPicker
from locum_gui.widgets.record_form import RecordForm, make_form_layout
from locum_gui.workers.entry_points import cognition as jobs

_TITLES = {
    "unscored": "Also rewrite without the score, as a baseline (twice as long)",
    "fill_to": "Fill each class up to",
    "per_patient": "Or add per patient",
    "class_width": "Points in a class",
    "cut": "Better group starts at",
}


class RunDialog(FormDialog):
    """Starts the paraphrasing. Given `on_report`, it runs the study too, and then calls that."""

    def __init__(self, parent: QWidget, session: CohortSession, on_report: Callback | None) -> None:
        snapshot = session.snapshot
        assert snapshot is not None
        text = "The rewrites are written, and are used again unless you change how."
        if count := snapshot.pending_count:
            text = f"There are {format_count(count, 'rewrite')} to write, which takes minutes."
            text += " If you cancel, what is written is kept."
        title, action = ("Run the study", "Run") if on_report else ("Write the rewrites", "Write")
        super().__init__(parent, title, text, action, self._start_job)
        self._session, self._on_report = session, on_report
        choices = {"language_model": list_model_choices("language")}
        self.paraphrase_form = RecordForm(ParaphraseOptions, titles=_TITLES, choices=choices)
        self.paraphrase_form.show_record(snapshot.paraphrase_options)
        self.body.addWidget(self.paraphrase_form)
        if on_report:
            self.study_form = RecordForm(
                StudyOptions,
                skip=("seed",),
                titles=_TITLES,
                choices={"embedding_model": list_model_choices("embedding")},
                placeholders={"per_patient": "No"},
            )
            if snapshot.report:
                self.study_form.show_record(snapshot.report.options)
            self.body.addWidget(make_heading("Balancing"))
            self.body.addWidget(self.study_form)
            forms = self.paraphrase_form, self.study_form
            captions = [caption for form in forms for caption in form.findChildren(QLabel)]
            for caption in captions:
                caption.setMinimumWidth(max(other.sizeHint().width() for other in captions))

    def _start_job(self) -> None:
        options, start_job = self.paraphrase_form.build_record(), self._session.start_job
        if on_report := self._on_report:
            args = options, self.study_form.build_record(seed=options.seed)
            start_job("The study", jobs.run_cohort_study, *args, on_result=lambda _: on_report())
        else:
            start_job("Rewriting", jobs.generate_paraphrases, options)


class ExportDialog(FormDialog):
    """Exports the augmented table, after a confirmation if it holds patient data."""

    def __init__(self, parent: QWidget, session: CohortSession) -> None:
        text = (
            "A CSV file of every real text and rewrite, with its score and whether it was selected."
        )
        super().__init__(parent, "Export the augmented table", text, "Export", self._start_export)
        self._parent, self._session = parent, session
        self.directory = PathPicker("New folder", "directory")
        if cohort := session.directory:
            self.directory.set_path(find_unused_path(cohort.with_name(f"{cohort.name}-export")))
        self.body.addLayout(make_form_layout({"New folder": self.directory}))

    def _start_export(self) -> None:
        parent, session = self._parent, self._session
        if (directory := self.directory.path) is None:
            raise InputError("Choose a folder for the export.")

        def run_export(confirmed: bool) -> None:
            job = jobs.export_cohort
            session.start_job("Export", job, directory, confirmed, on_result=show_result)

        def show_result(result: Path | Screening) -> None:
            if isinstance(result, Screening):
                confirm_export(parent, result, lambda: run_export(True))
            else:
                session.context.status_message.emit(f"Exported {format_path(result)}")

        run_export(False)
