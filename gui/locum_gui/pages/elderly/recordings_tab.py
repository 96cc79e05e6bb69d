"""The Recordings tab: the import form until a study exists, and then the import's results."""

from pathlib import Path, PurePath

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from locum.elderly.ingest.manifests import find_manifests
from locum.elderly.settings import MANIFEST_COLUMNS, ImportOptions
from locum.records.utterance import Problem
from locum.storage import tables
from locum_gui.state.output_paths import create_job_directory
from locum_gui.state.study_session import StudySession
from locum_gui.widgets import colors
from locum_gui.widgets.column_mapper import ColumnMapper
from locum_gui.widgets.controls import (
    GAP,
    Card,
    MetricCard,
    make_button,
    make_column,
    make_row,
    make_scroll_area,
)
from locum_gui.widgets.labels import (
    PlaceholderStack,
    capitalize_first,
    format_count,
    format_title,
    make_label,
)
from locum_gui.widgets.path_picker import PathPicker, ask_path
from locum_gui.widgets.record_form import RecordForm
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points.elderly import StudySnapshot, import_study_recordings

NO_STUDY_HINT = "Import your recordings on the first tab, or open a study from before."
_MANIFEST_FILTER = "Manifests (*.csv *.tsv *.xlsx *.xlsm *.json *.jsonl *.gz);;All files (*)"
_NO_SOURCE_HINT = (
    "A CSV, TSV or Excel table with a row for each recording: its file, what is said, and who "
    "says it. Or a folder with a folder of audio for each speaker, Common Voice, NeMo or lhotse."
)
_NO_COLUMNS_HINT = (
    "There are no columns to match. In a folder of audio, each folder is one speaker, and a .txt "
    "file beside a recording is its transcript. Recordings without one get a draft to correct."
)
_SPLIT_LABELS = {"train": "to train on", "dev": "to choose the model (dev)", "test": "to test on"}
_PROBLEM_COLUMNS: list[Column[Problem]] = [
    Column("Where", lambda p: (len(p.row), p.row), lambda key: format_title(key[1]), width=10),
    Column("File", lambda p: PurePath(p.file).name, width=26),
    Column("Problem", lambda p: p.kind, format_title, width=12, color=lambda _: colors.ERROR),
    Column("Detail", lambda p: p.detail, capitalize_first),
]


class ImportForm(QWidget):
    """Asks for a source of recordings, its column mapping and options, and imports it."""

    imported = Signal()

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        super().__init__()
        self._session = session
        self._is_table = False
        self.source = PathPicker("Manifest or folder of recordings", filter=_MANIFEST_FILTER)
        self.source.field.setPlaceholderText("Choose a manifest or a folder, or drop it here")
        self.source.browse_button.setText("Manifest…")
        self.source.row.addWidget(make_button("Folder…", self._choose_directory))
        optional = list(MANIFEST_COLUMNS)[1:]
        self.mapper = ColumnMapper(session.context, ["path"], optional, MANIFEST_COLUMNS)
        self._preview = PlaceholderStack(self.mapper)
        self.options = RecordForm(
            ImportOptions,
            ("language", "min_age", "max_age", "hold_out", "test_share", "speaker"),
            titles={
                "min_age": "Youngest age",
                "max_age": "Oldest age",
                "hold_out": "Test on",
                "test_share": "Share to test on",
                "speaker": "Only speaker",
            },
            choices={
                "language": {"en": "English", "ja": "Japanese", "ko": "Korean"},
                "hold_out": {"speakers": "Other people", "recordings": "The same people"},
            },
            placeholders={"min_age": "Any", "max_age": "Any", "speaker": "If none is named"},
        )
        self.import_button = make_button("Import", self._start_import, "primary")

        source_card = Card("Recordings", "", self.source, self._preview, stretch=self._preview)
        text = "Your files are copied into the study, and never changed."
        form = make_scroll_area(self.options)
        card = Card("What to take", text, form, make_row(None, self.import_button), stretch=form)
        card.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 46)
        layout = make_row(source_card, card, spacing=GAP + 4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

        self.source.path_chosen.connect(self._preview_source)
        self.mapper.changed.connect(self._update_buttons)
        session.changed.connect(self._update_buttons)
        self.clear_source()

    def clear_source(self) -> None:
        """Reset the source and the options."""
        self.source.set_path(None)
        self.options.show_record(ImportOptions())
        self._preview_source(None)

    def _choose_directory(self) -> None:
        if directory := ask_path(self, "Folder of recordings", "directory", self.source.path):
            self.source.choose_path(directory)

    def _preview_source(self, source: Path | None) -> None:
        manifest = source
        if source and source.is_dir():
            with self._session.context.report_errors():
                manifest = next(iter(find_manifests(source)), source)
        self._is_table = manifest is not None and manifest.suffix.lower() in tables.TABLE_SUFFIXES
        self.mapper.load_preview(manifest if self._is_table else None)
        if source is None:
            self._preview.set_placeholder(_NO_SOURCE_HINT, "Start with your recordings")
        else:
            hint = None if self._is_table else _NO_COLUMNS_HINT
            self._preview.set_placeholder(hint, "Ready to import")

    def _update_buttons(self) -> None:
        has_source = self.mapper.is_complete if self._is_table else self.source.path is not None
        self.import_button.setEnabled(has_source and self._session.idle)

    def _start_import(self) -> None:
        session, mapping = self._session, self.mapper.get_mapping() if self._is_table else {}
        with session.context.report_errors():
            columns = [f"{name}={header}" for name, header in mapping.items()]
            options = self.options.build_record(column=columns, sheet=self.mapper.get_sheets())
            # An interrupted import's directory is reused, so that no ASR draft is made twice.
            if session.directory is None:
                session.directory = create_job_directory(session.context.output_directory)
            session.start_job(
                "Importing",
                import_study_recordings,
                self.source.path,
                options,
                on_result=lambda _: self.imported.emit(),
                on_finished=lambda: session.reload_snapshot() if session.snapshot else None,
            )


class RecordingsTab(QStackedWidget):
    """Shows the import form or, once a study is open, its splits and problem rows."""

    tab_requested = Signal(str)
    """The title of the tab to show next."""

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        super().__init__()
        self._session = session
        self._reimporting = False
        self._next_tab = "Rewrites"
        self.form = ImportForm(session)
        self.figures = {split: MetricCard("") for split in _SPLIT_LABELS}
        self.notes = make_label(wrap=True)
        self.problems = Table("Rows with a problem", _PROBLEM_COLUMNS)
        self._problem_view = PlaceholderStack(self.problems)
        self.reimport_button = make_button("Import again…", self._begin_reimport)
        self.next_button = make_button("Next", self._request_next_tab, "primary")
        buttons, view = [self.reimport_button, self.next_button], self._problem_view
        card = Card("What the import found", "", self.notes, view, stretch=view, actions=buttons)
        for figure in self.figures.values():
            figure.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.addWidget(self.form)
        self.addWidget(make_column(make_row(*self.figures.values()), card))

        self.form.imported.connect(self._on_imported)
        session.changed.connect(self._update_view)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._reimporting and not event.spontaneous() and not self._session.locked:
            self._reimporting = False
            self._update_view()
        super().hideEvent(event)

    def _request_next_tab(self) -> None:
        self.tab_requested.emit(self._next_tab)

    def _begin_reimport(self) -> None:
        self._reimporting = True
        self._update_view()

    def _on_imported(self) -> None:
        self._reimporting = False
        self._session.reload_snapshot()

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        has_outputs = snapshot and (snapshot.paraphrases or snapshot.voices or snapshot.report)
        self._reimporting &= snapshot is not None and not has_outputs
        self.setCurrentIndex(int(snapshot is not None and not self._reimporting))
        self.reimport_button.setVisible(not has_outputs)
        self.problems.set_rows(snapshot.problems if snapshot else ())
        if snapshot is None:
            return
        for split, figure in self.figures.items():
            clips = [clip for clip in snapshot.utterances if clip.split == split]
            speakers = format_count(len({clip.speaker for clip in clips}), "speaker")
            figure.set_value(f"{sum(clip.seconds for clip in clips) / 60:,.1f} min")
            clip_count = format_count(len(clips), "clip")
            figure.caption.setText(f"{_SPLIT_LABELS[split]}: {clip_count}, {speakers}")
        self.notes.setText("\n".join(snapshot.notes))
        self.notes.setVisible(bool(snapshot.notes))
        hint = "No recording was missing, silent, damaged or too long."
        self._problem_view.set_placeholder(None if snapshot.problems else hint, "No problems")
        has_unchecked = any(clip.draft for clip in snapshot.utterances)
        self._next_tab = "Transcripts" if has_unchecked else "Rewrites"
        self.next_button.setText("Correct the drafts" if has_unchecked else "Go on to rewrites")
