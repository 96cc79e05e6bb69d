"""The Styles tab."""

from functools import partial
from itertools import count

from pydantic import ValidationError

from locum.cognition.directory import load_default_styles
from locum.errors import describe_error
from locum.records.narrative import Style
from locum_gui.pages.cognition.import_tab import NO_COHORT_HINT
from locum_gui.state.cohort_session import CohortSession
from locum_gui.widgets.controls import make_button, make_column, make_row
from locum_gui.widgets.dialogs import ask_confirmation
from locum_gui.widgets.labels import PlaceholderStack, format_title, make_label
from locum_gui.widgets.table import Column, Table

_HINT = (
    "Each narrative is retold once in each style. Double-click a cell or press F2 to edit it. Only "
    "the styles that you change are written again."
)


class StylesTab(PlaceholderStack):
    """Edits the cohort's paraphrase styles in place, saving each change at once."""

    def __init__(self, session: CohortSession) -> None:
        def make_field_column(name: str, title: str, width: int | None) -> Column[Style]:
            def edit_cell(style: Style, text: str) -> None:
                self._edit_style(style, name, text)

            return Column(title, lambda style: getattr(style, name), width=width, on_edit=edit_cell)

        columns = [
            make_field_column("name", "Name", 18),
            make_field_column("manner", "Manner: what the model is told", None),
            make_field_column("opening", "Opening: the first words", None),
        ]
        self.table = Table("Styles", columns, key=lambda style: style.name)
        self.add_button = make_button("Add", self._add_style)
        self.remove_button = make_button("Remove", self._remove_style)
        self.reset_button = make_button("Restore the defaults…", self._reset_styles)
        commands = make_row(self.add_button, self.remove_button, None, self.reset_button)
        self._body = make_column(make_label(_HINT, wrap=True, muted=True), self.table, commands)
        super().__init__(self._body)
        self._session = session
        self.table.current_changed.connect(self._update_controls)
        session.changed.connect(self._update_view)
        self._update_view()

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        self.set_placeholder(None if snapshot else NO_COHORT_HINT, "No cohort yet")
        self.table.set_rows(snapshot.styles if snapshot else ())
        self._update_controls()

    def _update_controls(self) -> None:
        self._body.setEnabled(not self._session.locked)
        has_current = self.table.get_current() is not None
        self.remove_button.setEnabled(has_current and len(self.table.rows) > 1)

    def _edit_style(self, style: Style, field: str, text: str) -> None:
        try:
            changed = style.replace(**{field: text.strip()})
        except ValidationError as error:
            self._session.context.failed.emit(f"{format_title(describe_error(error))}.")
        else:
            self._session.set_styles([changed if row == style else row for row in self.table.rows])

    def _add_style(self) -> None:
        """Copy the current style, so that the new one is in the cohort's language."""
        table, names = self.table, {style.name for style in self.table.rows}
        name = next(name for n in count(len(names) + 1) if (name := f"style {n}") not in names)
        new = (table.get_current() or table.rows[-1]).replace(name=name)
        self._session.set_styles([*table.rows, new])
        if new in table.visible_rows:
            table.setCurrentIndex(table.model().index(table.visible_rows.index(new), 1))
            table.edit(table.currentIndex())

    def _remove_style(self) -> None:
        current = self.table.get_current()
        self._session.set_styles([style for style in self.table.rows if style != current])

    def _reset_styles(self) -> None:
        if snapshot := self._session.snapshot:
            defaults = load_default_styles(snapshot.design.language)
            restore, text = partial(self._session.set_styles, defaults), "Your own styles are lost."
            ask_confirmation(self, "Restore the defaults?", text, "Restore", restore)
