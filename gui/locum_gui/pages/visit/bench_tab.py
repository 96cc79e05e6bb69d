"""The Bench tab."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from locum.corpus.export.pipeline import screen_corpus
from locum.corpus.export.screening import Screening
from locum_gui.pages.export_confirmation import confirm_export
from locum_gui.state import output_paths
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets import controls, labels
from locum_gui.widgets.charts import ChartWidget
from locum_gui.widgets.controls import make_button, make_row
from locum_gui.widgets.path_picker import PathPicker, ask_path
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points import visit as jobs


class BenchTab(QWidget):
    """Exports a corpus's audio, and scores how many planted facts each scribe preserves."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Bench")
        self._session, self._context = session, session.context
        self._report_path: Path | None = None
        self.corpus_picker = PathPicker("The corpus to test on", "directory")
        tooltip = "WAV files without the answers, to give to each scribe"
        self.export_button = make_button("Export its audio…", self._export_audio, tooltip=tooltip)
        columns: list[Column[jobs.ScribeSubmission]] = [
            Column("Scribe's folder", lambda scribe: scribe.directory.name),
            Column("Holds", lambda scribe: scribe.kind, width=10),
        ]
        self.scribes = Table("Scribes", columns)
        self.scribe_stack = labels.PlaceholderStack(self.scribes)
        self.scribe_stack.setFixedHeight(6 * self.fontMetrics().lineSpacing())
        commands = {
            "A folder of notes…": partial(self._add_scribe, "notes"),
            "A folder of transcripts…": partial(self._add_scribe, "transcripts"),
        }
        self.add_button = controls.make_menu_button("Add", commands)
        self.remove_button = make_button("Remove", self._remove_scribe)
        self.baseline = QCheckBox("Also the built-in scribe")
        self.baseline.setToolTip("Whisper hears each visit, and the language model writes a note")
        self.run_button = make_button("Run the bench", self._run_bench)
        self.verdicts = labels.make_label(wrap=True)
        self.chart = ChartWidget("Facts lost or changed", x_title="Facts lost or changed (%)")
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        report_row = make_row(None, make_button("Open the report", self._open_report))
        self.results = controls.make_column(self.chart, self.verdicts, report_row)
        self.results.hide()
        first = labels.make_heading("1. A corpus with audio")
        second = labels.make_heading("2. What the scribes wrote")
        layout = controls.fill_column(
            self,
            make_row(first, self.export_button, stretch=first),
            self.corpus_picker,
            make_row(second, self.add_button, self.remove_button, stretch=second),
            self.scribe_stack,
            make_row(self.baseline, None, self.run_button),
        )
        layout.addWidget(self.results, stretch=100)
        layout.addStretch(1)

        self.corpus_picker.field.textChanged.connect(self._update_controls)
        self.scribes.current_changed.connect(self._update_controls)
        self.baseline.toggled.connect(self._update_controls)
        session.job_runner.busy_changed.connect(self._update_controls)
        session.visit_changed.connect(self._suggest_corpus)
        session.context.patient_erased.connect(self.results.hide)
        self._update_controls()

    def _suggest_corpus(self) -> None:
        if self._session.directory and not self.corpus_picker.path:
            self.corpus_picker.set_path(self._session.directory.parent)

    def _update_controls(self) -> None:
        ready = self.corpus_picker.path is not None and not self._context.job_runner.busy
        self.export_button.setEnabled(ready)
        self.run_button.setEnabled(ready and bool(self.scribes.rows or self.baseline.isChecked()))
        self.remove_button.setEnabled(self.scribes.get_current() is not None)
        hint = "Add a folder for each scribe, with a text file for each visit, named as its audio."
        self.scribe_stack.set_placeholder(None if self.scribes.rows else hint)

    def _ask_directory(self, title: str) -> Path | None:
        return ask_path(self, title, "directory", self._context.output_directory)

    def _add_scribe(self, kind: Literal["notes", "transcripts"]) -> None:
        if directory := self._ask_directory(f"Choose a scribe's {kind}"):
            scribe = jobs.ScribeSubmission(kind, directory)
            self.scribes.set_rows(dict.fromkeys([*self.scribes.rows, scribe]))

    def _remove_scribe(self) -> None:
        current = self.scribes.get_current()
        self.scribes.set_rows(scribe for scribe in self.scribes.rows if scribe != current)

    def _export_audio(self) -> None:
        corpus, runner = self.corpus_picker.path, self._context.job_runner
        directory = self._ask_directory("Choose an empty folder for the audio")
        if not (corpus and directory):
            return

        def report_count(count: int) -> None:
            text = f"{labels.format_count(count, 'recording')} to {labels.format_path(directory)}"
            self._context.status_message.emit(f"Exported {text}")

        def request_approval(screening: Screening) -> None:
            job = partial(jobs.export_bench_audio, corpus, directory, bool(screening.patients))
            confirm_export(self, screening, lambda: runner.start_job("Export", job, report_count))

        with self._context.report_errors():
            runner.start_job("Export", partial(screen_corpus, corpus), request_approval)

    def _run_bench(self) -> None:
        def remove_if_empty() -> None:
            with suppress(OSError):  # the directory holds results
                directory.rmdir()

        if corpus := self.corpus_picker.path:
            with self._context.report_errors():
                directory = output_paths.create_job_directory(self._context.output_directory)
                scribes, baseline = self.scribes.rows, self.baseline.isChecked()
                job = partial(jobs.run_bench, corpus, scribes, baseline, directory)
                start = partial(self._context.job_runner.start_job, directory=directory)
                start("Scribe bench", job, self._show_result, on_finished=remove_if_empty)

    def _show_result(self, result: jobs.BenchResult) -> None:
        self._report_path = result.report_path
        self.verdicts.setText(" ".join(result.verdicts))
        self.chart.show_intervals(list(result.not_kept), list(result.not_kept.values()), 0)
        self.results.show()
        self._context.status_message.emit(f"The report is {labels.format_path(result.report_path)}")

    def _open_report(self) -> None:
        if self._report_path:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._report_path))
