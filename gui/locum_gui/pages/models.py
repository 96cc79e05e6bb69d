"""The Models page, and the model table that the Welcome page shares."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from locum.errors import InputError
from locum_gui.state.app_context import AppContext
from locum_gui.state.model_manager import ModelManager
from locum_gui.widgets import colors
from locum_gui.widgets.controls import Card, make_button, make_menu_button, make_row
from locum_gui.widgets.dialogs import FormDialog, ask_confirmation, show_text_dialog
from locum_gui.widgets.labels import ElidedLabel, format_count, format_path, make_label
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import PathPicker, ask_path
from locum_gui.widgets.record_form import RecordForm, add_row
from locum_gui.widgets.table import Column, Table
from locum_gui.workers.entry_points import models as jobs
from locum_gui.workers.entry_points.models import ModelStatus
from locum_models import store
from locum_models.catalogue import load_catalogue

DOWNLOAD_NOTICE = (
    "Downloading from huggingface.co is the only time that Locum uses the network. It happens in "
    "a separate process, which opens none of your files."
)
_ROLE_LABELS = {
    "language": "Writing",
    "voice": "Speaking",
    "recognition": "Hearing",
    "checkpoint": "Fine-tuning",
    "embedding": "Comparing texts",
    "entailment": "Checking facts",
}
_STATE_COLORS = {
    "Default": colors.SUCCESS,
    "Installed": colors.SUCCESS,
    "Not installed": colors.NEUTRAL,
    "Patient data": colors.ROLES["patient"],
}


def _format_size(megabytes: int) -> str:
    return f"{megabytes} MB" if megabytes < 1000 else f"{megabytes / 1000:.1f} GB"


def _get_state_color(model: ModelStatus) -> QColor:
    return _STATE_COLORS.get(model.state, colors.ERROR)


def make_model_table(name: str) -> Table[ModelStatus]:
    """Return an empty table of models with the accessible `name`."""
    columns: list[Column[ModelStatus]] = [
        Column("Model", lambda model: model.name, width=27),
        Column("For", lambda model: _ROLE_LABELS.get(model.role), width=14),
        Column("State", lambda model: model.state, width=13, color=_get_state_color),
        Column("Size", lambda model: model.size_mb, _format_size, width=7, numeric=True),
        Column("Languages", lambda model: model.languages, ", ".join, width=8),
        Column("Licence", lambda model: model.licence),
    ]
    return Table(name, columns, key=lambda model: model.name)


def format_total_size(models: Sequence[ModelStatus]) -> str:
    """Format the total size of `models` in MB or GB."""
    return _format_size(sum(model.size_mb or 0 for model in models))


def list_model_choices(role: str) -> dict[str, str]:
    """Return the installed models of `role`, as the choices of a form field."""
    return {entry.name: entry.name for entry in store.list_installed(role)}


def choose_model_pack(parent: QWidget, manager: ModelManager) -> None:
    """Ask for the directory of a pack, and install it through `manager`."""
    if directory := ask_path(parent, "Choose a pack made on another computer", "directory"):
        manager.start_job("Installing a pack", jobs.install_model_pack, directory)


class AddModelDialog(FormDialog):
    """Asks for a custom model's path and metadata, and installs it."""

    def __init__(self, parent: QWidget, manager: ModelManager) -> None:
        text = "A .gguf file, a Piper voice's .onnx file, or a model's folder. It is copied."
        super().__init__(parent, "Add your own model", text, "Add", self._add_model)
        self._manager = manager
        self.form = RecordForm(jobs.ModelMetadata)
        self.path = PathPicker("Model", filter="Models (*.gguf *.onnx)")
        self.path.browse_button.setText("File…")
        self.path.row.addWidget(make_button("Folder…", self._choose_directory))
        add_row(self.form.form_layout, "Model", self.path, index=0)
        self.body.addWidget(self.form)

    def _choose_directory(self) -> None:
        if directory := ask_path(self, "Choose a model's folder", "directory"):
            self.path.choose_path(directory)

    def _add_model(self) -> None:
        if self.path.path is None:
            raise InputError("Choose the model's file or folder.")
        metadata = self.form.build_record()
        self._manager.start_job("Adding a model", jobs.add_custom_model, self.path.path, metadata)


class ModelsPage(Page):
    """Shows the hardware and its devices above the table of models."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context, "Models", "What is installed, and the device that runs it")
        self.manager = manager = ModelManager(context)
        self._runner = context.job_runner
        commands = {
            "Add your own model…": lambda: AddModelDialog(self, manager).open(),
            "Make a pack for another computer…": self._create_pack,
        }
        self.more_button = make_menu_button("More", commands)
        self.header.addWidget(self.more_button)
        choose_pack = partial(choose_model_pack, self, manager)
        self.pack_button = self.add_command("From a pack…", choose_pack)
        self.check_button = make_button("Check everything", self._check_readiness)
        self.hardware, self.devices = make_label(wrap=True), make_label(wrap=True, muted=True)
        card = Card("This computer", "", self.hardware, self.devices, actions=[self.check_button])

        self.table = make_model_table("Models")
        self.table.setSelectionMode(self.table.SelectionMode.ExtendedSelection)
        self.only_installed = QCheckBox("Only installed ones")
        self.count_label = ElidedLabel()
        self.verify_button = make_button("Verify", self._verify_selected)
        self.verify_button.setToolTip("Compare the chosen models, or all, with their checksums")
        self.remove_button = make_button("Remove…", self._remove_selected, "danger")
        self.download_button = make_button("Download…", self._download_selected, "primary")
        buttons = self.verify_button, self.remove_button, self.download_button
        tools = make_row(self.only_installed, self.count_label, *buttons, stretch=self.count_label)
        self.body.addWidget(card)
        self.body.addLayout(tools)
        self.body.addWidget(self.table, stretch=1)

        self.only_installed.toggled.connect(self._apply_filter)
        self.table.current_changed.connect(self._update_buttons)
        manager.changed.connect(self._show_inventory)
        self._runner.busy_changed.connect(self._update_buttons)
        context.devices_detected.connect(self._show_devices)
        self._show_devices()
        self._update_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        self.manager.reload_inventory()  # a study may have tuned a model meanwhile
        super().showEvent(event)

    def _show_inventory(self) -> None:
        if inventory := self.manager.inventory:
            self.hardware.setText(str(inventory.hardware))
            self.table.set_rows(inventory.models)
            installed = [model for model in inventory.models if model.installed]
            size = format_total_size(installed)
            self.count_label.setText(f"{len(installed)} installed, {size} in all")
            self._update_buttons()

    def _show_devices(self) -> None:
        summary = self.context.device_summary
        self.devices.setText(summary or "Finding out which device each part uses…")

    def _apply_filter(self, installed_only: bool) -> None:
        self.table.filter_rows("", lambda row: not installed_only or row.state != "Not installed")

    def _update_buttons(self) -> None:
        idle, selected = not self._runner.busy, self.table.get_selected()
        for widget in (self.more_button, self.pack_button, self.check_button):
            widget.setEnabled(idle)
        self.verify_button.setEnabled(idle and bool(self._list_installed()))
        self.remove_button.setEnabled(idle and any(model.installed for model in selected))
        all_installed = selected and all(model.installed for model in selected)
        self.download_button.setText("Repair…" if all_installed else "Download…")
        self.download_button.setEnabled(idle and bool(self._list_downloadable()))

    def _list_installed(self) -> list[str]:
        """Return the installed models among the selected ones, or among all if none is selected."""
        models = self.table.get_selected() or self.table.rows
        return [model.name for model in models if model.installed]

    def _list_downloadable(self) -> list[ModelStatus]:
        """Installed models are included, because a download repairs a damaged one."""
        return [model for model in self.table.get_selected() if model.name in load_catalogue()]

    def _download_selected(self) -> None:
        models = self._list_downloadable()
        licences = "\n".join(f"{model.name}: {model.licence}" for model in models)
        title = f"Download up to {format_total_size(models)}?"
        names = [model.name for model in models]
        download = partial(self.manager.start_job, "Download", jobs.download_models, names)
        FormDialog(self, title, f"{licences}\n\n{DOWNLOAD_NOTICE}", "Download", download).open()

    def _remove_selected(self) -> None:
        names, start_job = self._list_installed(), self.manager.start_job
        text = f"This deletes {', '.join(names)} from this computer."
        title = f"Remove {format_count(len(names), 'model')}?"
        remove = partial(start_job, "Models", jobs.remove_models, names, verb="Removed")
        ask_confirmation(self, title, text, "Remove", remove)

    def _verify_selected(self) -> None:
        context, names = self.context, self._list_installed()

        def show_result(damaged: list[str]) -> None:
            intact = f"{len(names) - len(damaged)} of {format_count(len(names), 'model')}"
            context.status_message.emit(f"{intact} had the right checksums.")
            if damaged:
                context.failed.emit(f"Damaged: {', '.join(damaged)}. Download or add it again.")

        self._runner.start_job("Verify", partial(jobs.find_damaged_models, names), show_result)

    def _create_pack(self) -> None:
        title = "Choose an empty folder for the pack, such as one on a USB stick"
        if not (directory := ask_path(self, title, "directory")):
            return

        def show_result(count: int) -> None:
            message = f"Packed {format_count(count, 'model')} into {format_path(directory)}"
            self.context.status_message.emit(message)

        job = partial(jobs.create_model_pack, self._list_installed(), directory)
        self._runner.start_job("Packing", job, show_result)

    def _check_readiness(self) -> None:
        show_result = partial(show_text_dialog, self, "Check")
        self._runner.start_job("Check", jobs.check_readiness, show_result)
