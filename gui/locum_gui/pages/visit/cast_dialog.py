"""The Cast dialog."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from locum.records.persona import Doctor
from locum.records.turn import Role
from locum.visits.persona_table import Person, get_role, read_people, write_people
from locum_gui.state.saved_cast import get_person_key
from locum_gui.state.visit_form import PERSONA_TYPES
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets.controls import GAP, fill_column, make_button, make_menu_button, make_row
from locum_gui.widgets.dialogs import Banner
from locum_gui.widgets.labels import PlaceholderStack, format_count, name_widget
from locum_gui.widgets.path_picker import ask_path
from locum_gui.widgets.table import Column, Table

_TABLE_FILTER = "Tables (*.csv *.tsv *.xlsx);;All files (*)"


def _describe_person(person: Person) -> str:
    if isinstance(person, Doctor):
        return f"{format_count(person.years_in_practice, 'year')} in practice"
    return f"{person.occupation}, {person.english_fluency} English"


class CastDialog(QDialog):
    """Searches, imports, exports and selects personas. Saved ones precede the sampled ones."""

    def __init__(self, parent: QWidget, session: VisitSession) -> None:
        super().__init__(parent)
        self.setWindowTitle("Cast")
        self.resize(860, 520)
        self._session, self._cast = session, session.saved_cast
        self._saved_keys: set[tuple[str, str]] = set()
        self.search = name_widget(QLineEdit(clearButtonEnabled=True), "Search the cast")
        self.search.setPlaceholderText("Search by name, role, age, work or anything else shown")
        columns: list[Column[Person]] = [
            Column("Name", lambda person: person.name, width=22),
            Column("Role", get_role, width=7),
            Column("Age", lambda person: person.age, width=4),
            Column("Gender", lambda person: person.gender, width=7),
            Column("Race", lambda person: person.race, width=14),
            Column("About", _describe_person),
            Column("From", lambda person: "saved" if self._is_saved(person) else "drawn", width=7),
        ]
        self.table = Table("People", columns, key=get_person_key)
        self.body = PlaceholderStack(self.table)
        self.banner = Banner()
        self.import_button = make_button("Import…", self._import_people)
        tooltip = "Write the people who are listed to a CSV file"
        self.export_button = make_button("Export…", self._export_people, tooltip=tooltip)
        commands = {f"The {r} in the form": partial(self._save_person, r) for r in PERSONA_TYPES}
        self.save_button = make_menu_button("Save", commands)
        self.remove_button = make_button("Remove", self._remove_person)
        self.use_button = make_button("Use", self._use_person, "primary")
        self.use_button.setDefault(True)
        buttons = self.import_button, self.export_button, self.save_button, self.remove_button
        bottom = make_row(*buttons, None, make_button("Close", self.reject), self.use_button)
        items = self.search, self.body, self.banner, bottom
        fill_column(self, *items, stretch=self.body, spacing=GAP + 4, margins=(2 * GAP,) * 4)

        self.search.textChanged.connect(self._filter_people)
        self.table.current_changed.connect(self._update_controls)
        self.table.row_activated.connect(self._use_person)
        self._cast.changed.connect(self._show_people)
        self._cast.failed.connect(self.banner.show_message)
        self.finished.connect(self.deleteLater)
        self._show_people()
        self._cast.sync_file()

    def _is_saved(self, person: Person) -> bool:
        return get_person_key(person) in self._saved_keys

    def _show_people(self) -> None:
        self._saved_keys = set(map(get_person_key, self._cast.people))
        sampled = {get_person_key(person): person for person in self._session.form.library.personas}
        unsaved = (person for key, person in sampled.items() if key not in self._saved_keys)
        self.table.set_rows([*reversed(self._cast.people), *unsaved])
        self._filter_people()

    def _filter_people(self) -> None:
        # "male" is a substring of "female", so it must match the gender exactly.
        table, text = self.table, self.search.text()
        males_only = "male" in text.casefold().split()
        table.filter_rows(text, lambda person: not males_only or person.gender == "male")
        if table.visible_rows and table.get_current() is None:
            table.selectRow(0)
        hint = "Nobody matches: search for less."
        self.body.set_placeholder(None if table.visible_rows else hint)
        self._update_controls()

    def _update_controls(self) -> None:
        person = self.table.get_current()
        self.use_button.setEnabled(person is not None)
        self.use_button.setText(f"Use as the {get_role(person)}" if person else "Use")
        self.remove_button.setEnabled(person is not None and self._is_saved(person))
        self.export_button.setEnabled(bool(self.table.visible_rows))

    def _use_person(self) -> None:
        if person := self.table.get_current():
            self._session.form.update_persona(get_role(person), person.model_dump())
            self.accept()

    def _save_person(self, role: Role) -> None:
        def save_persona() -> None:
            person = self._session.form.build_persona(role)
            self._add_people(lambda: [person])

        self.banner.try_action(save_persona)

    def _add_people(self, get_people: Callable[[], list[Person]]) -> None:
        self.banner.show_message(None)
        self.search.clear()
        self._cast.add_people(get_people)

    def _remove_person(self) -> None:
        if person := self.table.get_current():
            self._cast.remove_person(person)

    def _import_people(self) -> None:
        if path := ask_path(self, "Choose a table of people", "file", filter=_TABLE_FILTER):
            self._add_people(partial(read_people, path))

    def _export_people(self) -> None:
        context = self._session.context
        start = context.output_directory.parent / "people.csv"
        path = ask_path(self, "Export the people who are listed", "save", start, "CSV (*.csv)")
        if path and self.banner.try_action(partial(write_people, path, self.table.visible_rows)):
            context.status_message.emit(f"Exported {len(self.table.visible_rows)} to {path}")
