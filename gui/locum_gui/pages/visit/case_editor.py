"""The dialog that edits a case template. It imports the case library, so it is imported lazily."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from locum.visits.cases import form
from locum.visits.cases.library import load_library, mark_reviewed
from locum.visits.cases.schema import MULTILINE_FIELDS, CaseTemplate
from locum_gui.widgets.controls import make_column, make_scroll_area, make_splitter, make_text_edit
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.labels import format_title, format_tooltip, make_heading
from locum_gui.widgets.record_form import add_row, make_form_layout
from locum_gui.workers.thread_worker import ThreadWorker

_HELP = (
    "Words between *stars* must be said for a fact to count. The case is checked as you type. "
    "Give it a new id to keep the original too. It is stored with Locum's settings: describe no "
    "real patient."
)
_DEBOUNCE_MS = 300


class CaseEditor(FormDialog):
    """Edits `template`, or a new case if None, beside a sample. `on_saved` gets the case's ID."""

    def __init__(
        self, parent: QWidget, template: CaseTemplate | None, on_saved: Callable[[str], object]
    ) -> None:
        title = "Edit the case" if template else "A new case"
        super().__init__(parent, title, _HELP, "Save the case", self._save_case)
        self.resize(parent.window().size().boundedTo(QSize(1040, 640)))
        self._id, self._on_saved = template.id if template else None, on_saved
        self._worker = ThreadWorker(self)
        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self.fields: dict[str, QLineEdit | QPlainTextEdit] = {}
        texts = form.format_case_form(template) if template else {"vitals": "bp, pulse"}
        content = QWidget()
        content.setLayout(layout := make_form_layout())
        layout.setContentsMargins(0, 0, 6, 0)
        for name, field in CaseTemplate.model_fields.items():
            editor = self.fields[name] = self._make_editor(name, texts.get(name, ""))
            editor.setPlaceholderText(field.description or "")
            editor.setToolTip(format_tooltip(field.description or ""))
            editor.textChanged.connect(lambda *_: self._debounce_timer.start())
            add_row(layout, format_title(name), editor)
        self.reviewer = QLineEdit(placeholderText="The clinician who has checked it, if any")
        add_row(layout, "Reviewed by", self.reviewer)
        hint = "Fill in the id, the chief complaint and an opening."
        self.example = make_text_edit("Example", hint, read_only=True)
        preview = make_column(make_heading("One draw of it"), self.example)
        self.body.addWidget(make_splitter(make_scroll_area(content), preview, sizes=[680, 320]))

        self._debounce_timer.timeout.connect(self._validate_case)
        self._worker.failed.connect(self.banner.show_message)
        self.finished.connect(self._stop_worker)
        if template:
            self._validate_case()

    def _make_editor(self, name: str, text: str) -> QLineEdit | QPlainTextEdit:
        if name not in (*MULTILINE_FIELDS, "vary"):
            return QLineEdit(text, cursorPosition=0)
        editor = make_text_edit(format_title(name), line_count=min(text.count("\n") + 2, 7))
        editor.setPlainText(text)
        return editor

    def _get_texts(self) -> dict[str, str]:
        return {
            name: editor.text() if isinstance(editor, QLineEdit) else editor.toPlainText()
            for name, editor in self.fields.items()
        }

    def _validate_case(self) -> None:
        texts = self._get_texts()

        def sample_example() -> str:
            load_library()  # fills the cache here, so that saving does not block the GUI thread
            facts = form.sample_example_facts(form.parse_case_form(texts))
            return "\n\n".join(f"{fact.text}\n“{fact.say}”" for fact in facts)

        self._worker.run_function(sample_example, self._show_example)

    def _show_example(self, text: str) -> None:
        self.banner.show_message(None)
        self.example.setPlainText(text)

    def _stop_worker(self) -> None:
        self._debounce_timer.stop()
        self._worker.close()

    def _save_case(self) -> None:
        template = form.parse_case_form(self._get_texts())
        form.save_case(template, replace=template.id == self._id)
        self._id = template.id
        if self.reviewer.text().strip():
            mark_reviewed([template.id], self.reviewer.text())
        self._on_saved(template.id)
