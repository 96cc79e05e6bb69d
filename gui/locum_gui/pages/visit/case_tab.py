"""The Case tab."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from locum.visits.recipe import MAX_MINUTES
from locum_gui.state.visit_form import REASON_FIELD
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets.controls import fill_column, make_button, make_row
from locum_gui.widgets.dialogs import Banner
from locum_gui.widgets.labels import make_label, name_widget
from locum_gui.widgets.record_form import make_form_layout
from locum_gui.widgets.table import Column, Table

if TYPE_CHECKING:
    from locum.visits.cases.library import CaseEntry

_ANY_CASE = ""
_HELP = "Locum draws a case that suits the patient, or the one nearest to a reason typed below."


class CaseTab(QWidget):
    """Selects the next visit's case, reason, length and language model."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Case")
        self._session, self._form = session, (form := session.form)
        self.search = name_widget(QLineEdit(clearButtonEnabled=True), "Search the cases")
        self.search.setPlaceholderText("Search conditions and complaints")
        columns: list[Column[str]] = [
            Column("Case", self._format_name),
            Column("For", self._format_eligibility, width=20),
        ]
        self.table = Table("Cases", columns, key=str)
        self.description = make_label(wrap=True, muted=True)
        self.description.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.new_button = make_button("New…", lambda: self._open_editor(None))
        self.edit_button = make_button("Edit…", lambda: self._open_editor(self._entry))
        self.reason = QLineEdit(maxLength=200, placeholderText="In the patient's words, or empty")
        self.minutes = QSpinBox(minimum=1, maximum=MAX_MINUTES, suffix=" min")
        self.model = model = QComboBox()
        model.setSizeAdjustPolicy(model.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.banner = Banner(dismissable=False)
        shuffle = make_button("Shuffle the patient", lambda: form.shuffle_persona("patient"))
        self.banner.add_button(shuffle)
        fields = {"Reason for visit": self.reason, "Length": self.minutes, "Language model": model}
        top = make_row(self.search, self.new_button, self.edit_button)
        items = top, self.table, self.description, self.banner, make_form_layout(fields)
        fill_column(self, *items, stretch=self.table)

        self.search.textChanged.connect(self._filter_cases)
        self.table.current_changed.connect(self._select_case)
        self.reason.textEdited.connect(
            lambda text: form.update_persona("patient", {REASON_FIELD: text})
        )
        self.minutes.valueChanged.connect(lambda minutes: form.set_options(minutes=minutes))
        self.model.currentTextChanged.connect(lambda name: form.set_options(model=name))
        form.library_changed.connect(self._show_library)
        form.changed.connect(self._show_form)
        self._show_library()

    @property
    def _entry(self) -> "CaseEntry | None":
        return self._form.library.cases.get(self._form.case or _ANY_CASE)

    def _format_name(self, case: str) -> str:
        entry = self._form.library.cases.get(case)
        return entry.name[:1].upper() + entry.name[1:] if entry else "Any that suits the patient"

    def _format_eligibility(self, case: str) -> str:
        entry = self._form.library.cases.get(case)
        return str(entry.template.who).replace(" aged", "") if entry else ""

    def _filter_cases(self) -> None:
        words = self.search.text().casefold().split()

        def is_match(case: str) -> bool:
            entry = self._form.library.cases.get(case)
            terms = [entry.name, entry.system, *entry.template.complaints] if entry else []
            text = " ".join([case, self._format_eligibility(case), *terms]).casefold()
            return all(word in text for word in words)

        self.table.filter_rows("", is_match)
        self._show_form()

    def _select_case(self) -> None:
        case = self.table.get_current()
        if case is not None and case != (self._form.case or _ANY_CASE):
            self._form.set_options(case=case or None)

    def _open_editor(self, entry: "CaseEntry | None") -> None:
        from locum_gui.pages.visit.case_editor import CaseEditor

        def select_saved(case: str) -> None:
            self.search.clear()
            self._session.refresh_library(lambda: self._form.set_options(case=case))

        CaseEditor(self, entry.template if entry else None, select_saved).open()

    def _show_library(self) -> None:
        with QSignalBlocker(self.model), QSignalBlocker(self.table):
            self.table.set_rows([_ANY_CASE, *self._form.library.cases])
            self.model.clear()
            self.model.addItems(self._form.library.models)
            self.model.setCurrentText(self._form.model or "")
        self._show_form()

    def _show_form(self) -> None:
        form, entry, case = self._form, self._entry, self._form.case or _ANY_CASE
        with QSignalBlocker(self.table), QSignalBlocker(self.minutes):
            if case != self.table.get_current() and case in self.table.visible_rows:
                self.table.selectRow(self.table.visible_rows.index(case))
            self.minutes.setValue(round(form.minutes))
        if (reason := form.personas.get("patient", {}).get(REASON_FIELD, "")) != self.reason.text():
            self.reason.setText(reason)
        self.reason.setEnabled("patient" in form.personas and entry is None)
        self.new_button.setEnabled(bool(form.library.cases))
        self.edit_button.setEnabled(entry is not None)
        description = f"{self._format_name(case)}: {_describe_case(entry)}" if entry else _HELP
        self.description.setText(description)
        self.banner.show_message(form.get_validation_error())


def _describe_case(entry: "CaseEntry") -> str:
    opening = re.sub(r"\|[^*]*\*|[*{}]", "", entry.template.complaints[0])
    if entry.reviewed_by:
        return f"“{opening}” Reviewed by {entry.reviewed_by}."
    return f"“{opening}” No clinician has reviewed it."
