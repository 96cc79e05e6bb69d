"""The confirmation that precedes an export of patient data."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from locum.corpus.export.screening import Flag, Screening
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.table import Column, Table

_COLUMNS: list[Column[Flag]] = [
    Column("Where", lambda flag: flag.location, width=24),
    Column("Kind", lambda flag: flag.kind, width=14),
    Column("Text", lambda flag: flag.text),
]


def confirm_export(parent: QWidget, screening: Screening, export: Callable[[], object]) -> None:
    """Call `export` at once if `screening` lists no patient, and otherwise if the user agrees."""
    if not screening.patients:
        export()
        return
    title = "Export patient data?"
    dialog = FormDialog(parent, title, screening.question, "Export it", export, "danger")
    if screening.flags:
        flags = Table("What was flagged", _COLUMNS)
        flags.set_rows(screening.flags)
        dialog.body.addWidget(flags)
        dialog.resize(720, 440)
    dialog.open()
