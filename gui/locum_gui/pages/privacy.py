"""The Privacy page: locations of patient data, consents, the audit log and erasure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from locum.storage.audit_log import AuditEntry
from locum_gui.state.app_context import AppContext
from locum_gui.widgets import colors, controls
from locum_gui.widgets.dialogs import FormDialog, make_text_view, show_text_dialog
from locum_gui.widgets.labels import PlaceholderStack, format_path, format_title, make_label
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import ask_path
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points import privacy as jobs

_format_time = "{:%Y-%m-%d %H:%M}".format
_DIRECTORY_COLUMNS: list[Column[jobs.DirectoryRow]] = [
    Column("Folder", lambda row: row.directory, format_path),
    Column("Holds", lambda row: row.kind, format_title, width=10),
    Column("Patients", lambda row: len(row.patients) or None, width=6, numeric=True),
    Column(
        "IDs",
        lambda row: row.error or ", ".join(row.patients),
        color=lambda row: colors.ERROR if row.error else None,
    ),
]
_CONSENT_COLUMNS: list[Column[jobs.ConsentRow]] = [
    Column("Patient", lambda row: row.patient, width=18),
    Column("Folder", lambda row: row.directory, format_path),
    Column("Recorded by", lambda row: row.consent.recorded_by, width=18),
    Column("When", lambda row: _format_time(row.consent.recorded_at.astimezone()), width=16),
]
_AUDIT_LOG_COLUMNS: list[Column[AuditEntry]] = [
    Column("When", lambda entry: entry.time.astimezone(), _format_time, width=16),
    Column("Who", lambda entry: entry.user, width=14),
    Column("What", lambda entry: entry.action, format_title, width=10),
    Column("Items", lambda entry: entry.count, width=6, numeric=True),
    Column("Folder", lambda entry: entry.folder, format_path),
]
_PLACEHOLDERS = [
    (
        "A folder is listed here as soon as anything is made from a real patient's words or "
        "voice. If you have moved one, choose More, then Look in a folder.",
        "No patient data",
    ),
    ("Matching a voice to a patient needs their consent, which is listed here.", "No consents"),
    ("Imports, exports and deletions are listed here, with no content and no IDs.", "No activity"),
]


class DirectoriesTab(QWidget):
    """Shows the output directory, which the user can change, and the application's own."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.output_label, self.app_label = make_label(wrap=True), make_label(wrap=True)
        for label in (self.output_label, self.app_label):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.change_button = controls.make_button("Change…", self._choose_output_directory)
        text = (
            "New visits, corpora and studies go here unless you choose another place. Avoid a "
            "folder that is copied to a cloud, as Documents often is."
        )
        output_card = controls.Card(
            "Your work", text, self.output_label, actions=[self.change_button]
        )
        text = "They hold no patient's words, voice or ID."
        app_card = controls.Card("Locum's own folders", text, self.app_label)
        controls.fill_column(self, output_card, app_card, None, spacing=controls.GAP)
        context.output_directory_changed.connect(self._show_output_directory)
        self._show_output_directory()

    def show_app_directories(self, directories: dict[str, Path]) -> None:
        """List `directories` by title, followed by the directory of the window's settings."""
        settings_directory = Path(self._context.settings.fileName()).parent
        paths = {**directories, "The window's layout and queue": settings_directory}
        lines = [f"{title}:  {format_path(path)}" for title, path in paths.items()]
        self.app_label.setText("\n".join(lines))

    def _show_output_directory(self) -> None:
        self.output_label.setText(format_path(self._context.output_directory))

    def _choose_output_directory(self) -> None:
        title = "Choose the folder for new work"
        if directory := ask_path(self, title, "directory", self._context.output_directory):
            self._context.set_output_directory(directory)


class PrivacyPage(Page):
    """Lists patient data, and erases one patient's after a preview."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, "Privacy", "Nothing that you put into Locum leaves this computer")
        self._worker = context.create_worker()
        commands: dict[str, Callable[[], object]] = {
            "Look in a folder…": self._choose_search_root,
            "Stop listing deleted folders": partial(self.reload_overview, prune=True),
        }
        self.header.addWidget(controls.make_menu_button("More", commands))
        name = "Folders with patient data"
        self.directories = Table(name, _DIRECTORY_COLUMNS, key=lambda row: row[:2])
        self.consents = Table("Consents to a matched voice", _CONSENT_COLUMNS, key=tuple)
        self.audit_log = Table("Activity", _AUDIT_LOG_COLUMNS)
        tables = self.directories, self.consents, self.audit_log
        self._lists = [PlaceholderStack(table) for table in tables]
        self.directories_tab = DirectoriesTab(context)
        titles = ("&Patient data", "&Consents", "&Activity", "&Where data lives")
        tabs = [*self._lists, controls.make_scroll_area(self.directories_tab)]
        self.tabs = controls.make_tabs("Lists", dict(zip(titles, tabs, strict=True)))

        self.patient = box = QComboBox(editable=True, minimumContentsLength=24)
        box.setAccessibleName("Patient's ID")
        box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setInsertPolicy(box.InsertPolicy.NoInsert)
        # Completion could turn P1 into P10. Qt documents None, but its stubs do not accept it.
        box.setCompleter(None)  # type: ignore[arg-type]
        erase, withdraw = (partial(self._preview_erasure, flag) for flag in (False, True))
        self.erase_button = controls.make_button("Forget this patient…", erase, "danger")
        self.withdraw_button = controls.make_button("Withdraw their voice only…", withdraw)
        allowances: dict[str, Callable[[], object]] = {
            "Use this ID again…": partial(self.confirm_allowance, voice_only=False),
            "Allow their voice again…": partial(self.confirm_allowance, voice_only=True),
        }
        self.allow_button = controls.make_menu_button("Allow again", allowances)
        buttons = self.erase_button, self.withdraw_button, self.allow_button
        caption = make_label("Patient's ID")
        card = controls.Card(
            "Delete what was made from one patient",
            "Recordings, texts, voices, visits and exports, and the models and reports that used "
            "them. You see the list before anything is deleted. Later imports leave them out.",
            controls.make_row(caption, box, *buttons, None),
        )
        self.body.addWidget(self.tabs, stretch=1)
        self.body.addWidget(card)

        for widget in self._lists:
            widget.set_placeholder("Looking…")
        self._worker.failed.connect(self._show_load_failure)
        self.patient.currentTextChanged.connect(self._update_buttons)
        self.consents.current_changed.connect(self._select_consent_patient)
        context.job_runner.busy_changed.connect(self._on_busy_changed)
        self._update_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload_overview()
        super().showEvent(event)

    def reload_overview(self, search_root: Path | None = None, *, prune: bool = False) -> None:
        """Reload the lists in a child process. The arguments are those of `load_overview`."""
        job = partial(jobs.load_overview, search_root, prune=prune)
        self._worker.run_in_child(job, on_result=self._show_overview)

    def _show_overview(self, overview: jobs.PrivacyOverview) -> None:
        self.directories.set_rows(overview.directories)
        self.consents.set_rows(overview.consents)
        self.audit_log.set_rows(overview.audit_log)
        row_lists = (overview.directories, overview.consents, overview.audit_log)
        for widget, rows, (hint, title) in zip(self._lists, row_lists, _PLACEHOLDERS, strict=True):
            widget.set_placeholder(None if rows else hint, title)
        self.directories_tab.show_app_directories(overview.app_directories)
        typed = self.patient.currentText()
        self.patient.clear()
        patients = {patient for row in overview.directories for patient in row.patients}
        self.patient.addItems(sorted(patients))
        self.patient.setCurrentIndex(-1)
        self.patient.setEditText(typed)

    def _show_load_failure(self) -> None:
        for widget in self._lists:
            widget.set_placeholder("The message above says why.", "This list could not be read")

    def _select_consent_patient(self) -> None:
        if consent := self.consents.get_current():
            self.patient.setEditText(consent.patient)

    def _update_buttons(self) -> None:
        enabled = bool(self.patient.currentText().strip()) and not self.context.job_runner.busy
        self.erase_button.setEnabled(enabled)
        self.withdraw_button.setEnabled(enabled)
        self.allow_button.setEnabled(enabled)

    def _on_busy_changed(self, busy: bool) -> None:
        self._update_buttons()
        if self.isVisible() and not busy:
            self.reload_overview()

    def _choose_search_root(self) -> None:
        if directory := ask_path(self, "Look for Locum's patient data under", "directory"):
            self.reload_overview(directory)

    def confirm_allowance(self, *, voice_only: bool) -> None:
        """Ask whether to take the typed ID back into use or, if `voice_only`, restore consent."""
        runner, patient = self.context.job_runner, self.patient.currentText().strip()
        job = partial(jobs.allow_patient, patient, voice_only=voice_only)
        title, effect = "Use this ID again?", f"Imports will accept {patient}."
        if voice_only:
            title, effect = "Allow their voice again?", f"A voice may be matched to {patient}."

        def start_job() -> None:
            runner.start_job("Privacy", job, lambda _: show_text_dialog(self, "Allowed", effect))

        text = f"{effect} Nothing that was deleted comes back. This is listed under Activity."
        FormDialog(self, title, text, "Allow", start_job, "danger").open()

    def _preview_erasure(self, voice_only: bool) -> None:
        runner, patient = self.context.job_runner, self.patient.currentText().strip()
        job = partial(jobs.erase_patient_data, patient, voice_only=voice_only)

        def start_erasure() -> None:
            self.patient.setEditText("")
            erase, notify = partial(job, dry_run=False), self.context.patient_erased.emit
            runner.start_job("Deleting", erase, show_result, on_finished=notify)

        def show_result(summary: jobs.ErasureSummary) -> None:
            title = "Deleted" if summary.complete else "Not all was deleted"
            title = title if summary.has_found_patient else "Nothing was found"
            show_text_dialog(self, title, summary.text)

        def show_preview(summary: jobs.ErasureSummary) -> None:
            scope = "the voice of" if voice_only else "everything made from"
            title, action = "Delete for good?", "Delete"
            text = f"This deletes {scope} {patient}, and cannot be undone."
            if not summary.has_matches:
                title, action = "Nothing to delete", "Keep out"
                text = f"Locum can still keep {scope} {patient} out of all later work."
            dialog = FormDialog(self, title, text, action, start_erasure, "danger")
            dialog.body.addWidget(make_text_view("What would be deleted", summary.text))
            dialog.open()

        runner.start_job("Privacy", partial(job, dry_run=True), show_preview)
