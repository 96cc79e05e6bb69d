"""The Note and Judge tabs, which list statements with the dialogue quotes that support them."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from locum.notes.markdown import EMPTY_NOTE_TEXT, NOTE_PARTS, SWAPPED_LABELS_TEXT, get_note_part
from locum.records.judgement import Judgement
from locum.records.note import Note, Quote
from locum.records.visit import Visit
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets import colors, controls, labels
from locum_gui.widgets.controls import fill_column, make_button, make_row

_VERDICTS = {
    "contradicted": ("Contradicted by the dialogue", colors.ERROR_TINT),
    "unsupported": ("Not found in the dialogue", colors.EVIDENCE),
    "supported": ("Supported", colors.FACT),
}
_SCORES = ("faithfulness", "coverage", "structure", "conciseness")
_NO_VISIT = "Make or open a visit, and its SOAP note can be written here."
_EDITED = "The dialogue has changed. Its note can be written once the changes are kept or undone."
_JUDGE_HELP = (
    "Paste the note that another scribe wrote for the open visit. Each of its claims is "
    "checked against the dialogue. The note is not stored."
)


class EvidenceList(QWidget):
    """A list of statements. Selecting one shows its quotes, and clicking it plays them."""

    def __init__(self, session: VisitSession, name: str) -> None:
        super().__init__()
        self._session = session
        self._statements: dict[int, tuple[list[Quote], str]] = {}
        """The quotes and the remark for each row that is not a title."""
        self.list_view = labels.name_widget(QListWidget(), name)
        self.list_view.setWordWrap(True)
        self.list_view.setSpacing(2)
        self.list_view.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list_view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list_view.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        hint = "Click a line to see and hear what it rests on."
        self.evidence = controls.make_text_edit("Evidence", hint, line_count=4, read_only=True)
        fill_column(self, self.list_view, self.evidence)
        self.list_view.currentRowChanged.connect(self._show_evidence)
        self.list_view.itemClicked.connect(self._play_evidence)
        self.list_view.itemActivated.connect(self._play_evidence)

    def clear_items(self) -> None:
        """Remove all titles and statements."""
        with QSignalBlocker(self.list_view):  # clearing signals rows of the previous visit
            self.list_view.clear()
        self._statements.clear()
        self.evidence.clear()

    def add_title(self, text: str, tint: QColor | None = None) -> None:
        """Append `text` as a section title on the background `tint`, or else as a subtitle."""
        item, font = QListWidgetItem(text, self.list_view), self.font()
        item.setFlags(Qt.ItemFlag.ItemIsEnabled if tint else Qt.ItemFlag.NoItemFlags)
        font.setWeight(QFont.Weight.DemiBold)
        item.setFont(font)
        if tint:
            item.setBackground(tint)
        else:
            item.setForeground(colors.NEUTRAL)

    def add_statement(self, text: str, quotes: Iterable[Quote], remark: str = "") -> None:
        """Append the statement `text`. Its evidence is `remark` followed by `quotes`."""
        unique = sorted(set(quotes), key=lambda quote: (quote.turn, quote.quote))
        self._statements[self.list_view.count()] = unique, remark
        self.list_view.addItem(text)

    def _show_evidence(self, row: int) -> None:
        quotes, remark = self._statements.get(row, ([], ""))
        if visit := self._session.visit:
            lines = [remark] if remark else []
            for quote in quotes:
                speaker = labels.format_title(visit.turns[quote.turn].speaker)
                lines.append(f"{speaker}: “{quote.quote}”")
            self.evidence.setPlainText("\n".join(lines))
            self._session.evidence_changed.emit(quotes)

    def _play_evidence(self, item: QListWidgetItem) -> None:
        row = self.list_view.row(item)
        self._show_evidence(row)  # the other tab's list may have replaced the highlights
        if row in self._statements:
            self._session.play_quotes(self._statements[row][0])


class NoteTab(QWidget):
    """The open visit's SOAP note, with one sentence per row."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Note")
        self._session = session
        self.sentences = EvidenceList(session, "Sentences of the note")
        self.body = labels.PlaceholderStack(self.sentences)
        self.author = labels.make_label(wrap=True, muted=True)
        self.write_button = make_button("", session.write_note)
        bottom = make_row(self.author, self.write_button, stretch=self.author)
        fill_column(self, self.body, bottom, stretch=self.body)

        session.visit_changed.connect(self._show_note)
        session.edits.edited.connect(self._show_note)
        session.job_runner.busy_changed.connect(self._update_controls)
        self._show_note()

    def _update_controls(self) -> None:
        blocked = self._session.job_runner.busy or self._session.edits.has_changes
        self.write_button.setEnabled(bool(self._session.visit) and not blocked)

    def _show_note(self) -> None:
        visit = self._session.visit
        note = visit.note if visit else None
        self.sentences.clear_items()
        self.author.setText("")
        if visit is None:
            self.body.set_placeholder(_NO_VISIT)
        elif self._session.edits.has_changes:
            self.body.set_placeholder(_EDITED)
        elif note is None:
            self.body.set_placeholder("Press Write the note.", "This visit has no note yet")
        else:
            self._list_sentences(visit, note)
            self.body.set_placeholder(None if note.sentences else EMPTY_NOTE_TEXT)
            author = f"Written with {note.language_model}" if note.language_model else ""
            self.author.setText(SWAPPED_LABELS_TEXT if note.labels_swapped else author)
        self.write_button.setText("Write the note again" if note else "Write the note")
        self._update_controls()

    def _list_sentences(self, visit: Visit, note: Note) -> None:
        facts, heading = visit.facts or (), None
        parts = [(get_note_part(facts[sentence.facts[0]]), sentence) for sentence in note.sentences]
        for part in NOTE_PARTS:
            sentences = [sentence for sentence_part, sentence in parts if sentence_part is part]
            if sentences and part.heading != heading:
                self.sentences.add_title(heading := part.heading, colors.HEADING)
            if sentences and part.title:
                self.sentences.add_title(part.title)
            for sentence in sentences:
                cited = [facts[index] for index in sentence.facts]
                quotes = [Quote(turn=fact.turn, quote=fact.quote) for fact in cited]
                quotes += [quote for fact in cited for quote in fact.context]
                self.sentences.add_statement(sentence.text, quotes)


class JudgeTab(QWidget):
    """Judges a pasted note, claim by claim, against the open visit's dialogue."""

    def __init__(self, session: VisitSession) -> None:
        super().__init__(accessibleName="Judge")
        self._session = session
        self.note = controls.make_text_edit("The note to judge", _JUDGE_HELP)
        self.scores = labels.make_label(wrap=True)
        self.claims = EvidenceList(session, "Claims of the note")
        self.stack = QStackedWidget()
        self.stack.addWidget(self.note)
        self.stack.addWidget(controls.make_column(self.scores, self.claims))
        self.hint = labels.make_label(wrap=True, muted=True)
        self.back_button = make_button("Change the note", self._show_note)
        self.judge_button = make_button("Judge the note", self._judge_note)
        bottom = make_row(self.hint, self.back_button, self.judge_button, stretch=self.hint)
        fill_column(self, self.stack, bottom, stretch=self.stack)

        self.note.textChanged.connect(self._update_controls)
        session.job_runner.busy_changed.connect(self._update_controls)
        session.visit_changed.connect(self._show_note)
        session.edits.edited.connect(self._show_note)
        session.context.patient_erased.connect(self.note.clear)
        self._show_note()

    def _update_controls(self) -> None:
        session, judged = self._session, self.stack.currentIndex() == 1
        has_input = bool(session.visit and self.note.toPlainText().strip())
        self.judge_button.setEnabled(has_input and not session.job_runner.busy)
        self.judge_button.setVisible(not judged)
        self.back_button.setVisible(judged)
        hint = "A model's verdicts can be wrong: read the evidence." if judged else ""
        self.hint.setText(hint if session.visit else "Make or open a visit first.")

    def _judge_note(self) -> None:
        self._session.judge_note(self.note.toPlainText(), self._show_judgement)

    def _show_note(self) -> None:
        self.claims.clear_items()
        self.stack.setCurrentIndex(0)
        self._update_controls()

    def _show_judgement(self, judgement: Judgement) -> None:
        scores = ", ".join(f"{name} {getattr(judgement, name):.1f}" for name in _SCORES)
        self.scores.setText(" ".join([f"Out of 5: {scores}.", *judgement.remarks]))
        self.claims.clear_items()
        for verdict, (title, tint) in _VERDICTS.items():
            if claims := [claim for claim in judgement.claims if claim.label == verdict]:
                self.claims.add_title(f"{title}: {labels.format_count(len(claims), 'claim')}", tint)
            for claim in claims:
                details = [f"Support {claim.support:.2f}", *claim.reasons, *claim.flags]
                self.claims.add_statement(claim.text, claim.evidence, "; ".join(details) + ".")
        if judgement.omissions:
            self.claims.add_title(f"Said but left out: {len(judgement.omissions)}", colors.HEADING)
        for omission in judgement.omissions:
            text = omission.concept[:1].upper() + omission.concept[1:]
            self.claims.add_statement(text + " (critical)" * omission.critical, [omission.evidence])
        self.stack.setCurrentIndex(1)
        self._update_controls()
