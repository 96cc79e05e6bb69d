"""Editors generated from a record's fields. Only the record validates, as on the command line."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal, SignalInstance
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from locum.errors import InputError, describe_error
from locum.records.base import Record
from locum_gui.state.visit_form import get_field_title
from locum_gui.widgets.controls import GAP
from locum_gui.widgets.labels import format_title, format_tooltip, make_label
from locum_gui.widgets.path_picker import PathPicker

R = TypeVar("R", bound=Record)
Choices = Sequence[Any] | Mapping[Any, str]
"""A field's values, or a mapping from each value to its title."""

_SLIDER_STEPS = 100
_UNSET_TITLE = "Automatic"


@dataclass(frozen=True)
class FieldEditor:
    """The widget that edits one field, with uniform access to its value and its change signal."""

    title: str
    widget: QWidget
    edited: SignalInstance
    get_value: Callable[[], Any]
    set_value: Callable[[Any], None]


def make_form_layout(fields: Mapping[str, QWidget] = {}) -> QFormLayout:
    """Return a form layout with a row for each title and widget in `fields`."""
    layout = QFormLayout(horizontalSpacing=GAP + 4, verticalSpacing=GAP)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, widget in fields.items():
        add_row(layout, title, widget)
    return layout


def add_row(layout: QFormLayout, title: str, widget: QWidget, index: int = -1) -> None:
    """Insert `widget` into `layout` at `index`, labelled with `title` unless it is a check box."""
    if isinstance(widget, QCheckBox):
        layout.insertRow(index, widget)
        return
    caption = make_label(title)
    caption.setMinimumWidth(0)
    caption.setBuddy(widget)
    widget.setAccessibleName(widget.accessibleName() or title)
    layout.insertRow(index, caption, widget)


class RecordEditor(QObject):
    """An editor for each field of `record`, without a layout. `owner` prefixes accessible names."""

    edited = Signal(str, object)
    """A field's name and the value that the user entered, which may be invalid."""

    def __init__(self, record: type[Record], owner: str, parent: QObject) -> None:
        super().__init__(parent)
        self.editors: dict[str, FieldEditor] = {}
        for name, schema in record.model_json_schema()["properties"].items():
            title = get_field_title(record, name)
            editor = self.editors[name] = _make_bounded_editor(title, schema)
            editor.widget.setAccessibleName(f"{owner}: {title}")
            editor.widget.setAccessibleDescription(schema.get("description", ""))
            editor.widget.setToolTip(schema.get("description", ""))
            editor.edited.connect(self._emit_edited)

    def show_values(self, values: Mapping[str, Any] | None) -> None:
        """Show `values` without emitting `edited`. None disables the editors."""
        with QSignalBlocker(self):
            for name, editor in self.editors.items():
                editor.widget.setEnabled(values is not None)
                if values is not None and editor.get_value() != values[name]:
                    editor.set_value(values[name])

    def _emit_edited(self) -> None:
        for name, editor in self.editors.items():
            if editor.widget is self.sender():
                self.edited.emit(name, editor.get_value())


class RecordForm(QWidget, Generic[R]):
    """A form for the `fields` of `record` (default: all), except nested records and `skip`.

    By field name, `titles` sets a label, `choices` a combo box, and `placeholders` a text hint.
    """

    changed = Signal()

    def __init__(
        self,
        record: type[R],
        fields: Sequence[str] | None = None,
        skip: Collection[str] = (),
        titles: Mapping[str, str] = {},
        choices: Mapping[str, Choices] = {},
        placeholders: Mapping[str, str] = {},
    ) -> None:
        super().__init__()
        self._record = record
        self._base: dict[str, Any] = {}
        self.editors: dict[str, FieldEditor] = {}
        self.form_layout = make_form_layout()
        self.setLayout(self.form_layout)
        schemas = record.model_json_schema()["properties"]
        for name in fields or schemas:
            field = record.model_fields[name]
            title = titles.get(name) or field.title or format_title(name)
            editor = _make_editor(title, schemas[name], choices.get(name))
            if name in skip or editor is None:
                continue
            self.editors[name] = editor
            description = " ".join((field.description or "").split())
            editor.widget.setAccessibleDescription(description)
            editor.widget.setToolTip(format_tooltip(description))
            if name in placeholders:
                editor.widget.setProperty("placeholderText", placeholders[name])
            add_row(self.form_layout, title, editor.widget)
            if not field.is_required():
                editor.set_value(field.get_default(call_default_factory=True))
            editor.edited.connect(self.changed)

    def get_values(self) -> dict[str, Any]:
        """Return the value of each field on the form, unvalidated."""
        return {name: editor.get_value() for name, editor in self.editors.items()}

    def build_record(self, **overrides: Any) -> R:
        """Validate `overrides`, the form and the last record shown, in that order of precedence.

        Raises `InputError`, naming the first invalid field by its title.
        """
        try:
            return self._record(**{**self._base, **self.get_values(), **overrides})
        except ValidationError as error:
            name, colon, cause = describe_error(error).partition(": ")
            editor = self.editors.get(name.partition(".")[0])
            message = f"{editor.title if editor else name}{colon}{cause}."
            raise InputError(message[0].upper() + message[1:]) from None

    def show_record(self, record: R) -> None:
        """Fill the form from `record` without emitting `changed`."""
        self._base = dict(record)
        with QSignalBlocker(self):
            for name, editor in self.editors.items():
                editor.set_value(self._base[name])


def _make_bounded_editor(title: str, schema: Mapping[str, Any]) -> FieldEditor:
    """Make an editor that enforces the values, range or length that `schema` allows."""
    if "enum" in schema:
        box = QComboBox()
        box.addItems(schema["enum"])
        return FieldEditor(title, box, box.currentTextChanged, box.currentText, box.setCurrentText)
    if schema["type"] == "integer":
        spin = QSpinBox(minimum=schema["minimum"], maximum=schema.get("maximum", 99))
        return FieldEditor(title, spin, spin.valueChanged, spin.value, spin.setValue)
    if schema["type"] == "number":
        slider = QtWidgets.QSlider(Qt.Orientation.Horizontal)
        slider.setSingleStep(5)
        slider.setRange(*(round(schema[bound] * _SLIDER_STEPS) for bound in ("minimum", "maximum")))
        return FieldEditor(
            title,
            slider,
            slider.valueChanged,
            lambda: slider.value() / _SLIDER_STEPS,
            lambda value: slider.setValue(round(value * _SLIDER_STEPS)),
        )
    line = QLineEdit(maxLength=schema["maxLength"])

    def set_text(text: str) -> None:
        line.setText(text)
        line.setCursorPosition(0)

    return FieldEditor(title, line, line.textChanged, line.text, set_text)


def _make_editor(title: str, schema: dict[str, Any], choices: Choices | None) -> FieldEditor | None:
    kinds = schema.get("anyOf", [schema])
    optional, schema = {"type": "null"} in kinds, kinds[0]
    kind = schema.get("type")
    if choices is not None or "enum" in schema:
        return _make_choice_editor(title, schema["enum"] if choices is None else choices, optional)
    if kind == "boolean":
        box = QCheckBox(title)
        return FieldEditor(
            title, box, box.toggled, box.isChecked, lambda value: box.setChecked(bool(value))
        )
    if schema.get("format") == "path":
        picker = PathPicker(title)
        edited = picker.field.textChanged
        return FieldEditor(title, picker, edited, lambda: picker.path, picker.set_path)
    if kind == "integer" and not optional:
        minimum = schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1)
        spin = QSpinBox(minimum=minimum, maximum=min(schema.get("maximum", 2**31), 2**31 - 1))
        return FieldEditor(title, spin, spin.valueChanged, spin.value, spin.setValue)
    if kind in ("integer", "number", "string") or "type" in schema.get("items", ()):
        return _make_text_editor(title, optional, is_list=kind == "array")
    return None


def _make_choice_editor(title: str, choices: Choices, optional: bool) -> FieldEditor:
    titles = choices if isinstance(choices, Mapping) else {c: format_title(str(c)) for c in choices}
    if optional:
        titles = {None: _UNSET_TITLE, **titles}
    values = list(titles)
    box = QComboBox(minimumContentsLength=12)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(list(titles.values()))

    def set_value(value: Any) -> None:
        if value not in values:  # a stored record may hold a value that is not in `choices`
            values.append(value)
            box.addItem(_format_value(value))
        box.setCurrentIndex(values.index(value))

    def get_value() -> Any:
        return values[box.currentIndex()] if values else None

    return FieldEditor(title, box, box.currentIndexChanged, get_value, set_value)


def _make_text_editor(title: str, optional: bool, is_list: bool) -> FieldEditor:
    line = QLineEdit(placeholderText=_UNSET_TITLE if optional else "")

    def get_value() -> Any:
        text = line.text().strip()
        if optional and not text:
            return None
        return [part.strip() for part in text.split(",") if part.strip()] if is_list else text

    def set_value(value: Any) -> None:
        line.setText(_format_value(value))

    return FieldEditor(title, line, line.textChanged, get_value, set_value)


def _format_value(value: Any) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(map(_format_value, value))
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)
