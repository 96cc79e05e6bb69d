"""Selection of a file or directory by typing, by drag and drop, or in a dialog."""

from pathlib import Path
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from locum_gui.widgets.controls import fill_column, make_button, make_row
from locum_gui.widgets.labels import format_path, name_widget

PathKind = Literal["file", "directory", "save"]


def ask_path(
    parent: QWidget, title: str, kind: PathKind, start: Path | None = None, filter: str = ""
) -> Path | None:
    """Ask for a path in a dialog that opens at `start`, or at home. Return None if cancelled."""
    location = str(start or Path.home())
    if kind == "directory":
        name = QFileDialog.getExistingDirectory(parent, title, location)
    else:
        ask = QFileDialog.getOpenFileName if kind == "file" else QFileDialog.getSaveFileName
        name = ask(parent, title, location, filter)[0]
    return Path(name) if name else None


class PathPicker(QWidget):
    """A path field with the accessible `name`, beside a button that calls `ask_path`."""

    path_chosen = Signal(Path)
    """Emitted for the user's choices, and not by `set_path`."""

    def __init__(self, name: str, kind: PathKind = "file", filter: str = "") -> None:
        super().__init__(acceptDrops=True)
        self._name, self._kind, self._filter = name, kind, filter
        self.field = name_widget(QLineEdit(), name)
        self.field.setAcceptDrops(False)
        noun = "folder" if kind == "directory" else "file"
        self.field.setPlaceholderText("" if kind == "save" else f"Choose a {noun}, or drop it here")
        self.browse_button = make_button("Choose…", self._open_dialog)
        self.row = make_row(self.field, name_widget(self.browse_button, f"Choose: {name}"))
        fill_column(self, self.row)
        self.setFocusProxy(self.field)
        self.field.editingFinished.connect(self._commit_text)

    @property
    def path(self) -> Path | None:
        """The entered path, or None if the field is empty."""
        text = self.field.text().strip().strip('"')
        # Relative to home: the working directory of a desktop application is arbitrary.
        return Path.home() / text.removeprefix("~/").removeprefix("~\\") if text else None

    def set_path(self, path: Path | None) -> None:
        """Show `path`, or clear the field if it is None."""
        self.field.setText(format_path(path) if path else "")

    def choose_path(self, path: Path) -> None:
        """Show `path` and emit `path_chosen`."""
        self.set_path(path)
        self.path_chosen.emit(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.choose_path(Path(event.mimeData().urls()[0].toLocalFile()))

    def _open_dialog(self) -> None:
        if path := ask_path(self, self._name, self._kind, self.path, self._filter):
            self.choose_path(path)

    def _commit_text(self) -> None:
        if self.field.isModified() and self.path:
            self.choose_path(self.path)
