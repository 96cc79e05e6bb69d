"""The Training tab."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from locum.elderly.results import UNTOUCHED
from locum.elderly.settings import PoolOptions, ReportOptions, Settings, TrainOptions
from locum.elderly.voice_pool import describe_voice_pool
from locum.errors import InputError
from locum_gui.pages.elderly.recordings_tab import NO_STUDY_HINT
from locum_gui.state.study_session import StudySession
from locum_gui.widgets.controls import Card, make_button, make_column, make_row, make_scroll_area
from locum_gui.widgets.dialogs import ask_confirmation
from locum_gui.widgets.labels import ElidedLabel, PlaceholderStack, format_count, make_label
from locum_gui.widgets.record_form import RecordForm
from locum_gui.workers.entry_points.elderly import StudySnapshot, finish_study
from locum_models.catalogue import load_catalogue

_CONSENT_HINT = (
    "With their consent, the synthetic voices are matched to your training speakers' own, and are "
    "patient data. Without it, stock voices are made to sound older."
)
_RESUMABLE_FIELDS = {"condition", "sweep_ratio", "sweep_female_share", "restart"}


class TrainingTab(PlaceholderStack):
    """Asks for consent, the training options and the conditions, and runs the study."""

    finished = Signal()

    def __init__(self, session: StudySession[StudySnapshot]) -> None:
        self.pool = RecordForm(
            PoolOptions,
            ("consent", "consent_by", "declined", "voices", "female_share"),
            titles={
                "consent": "The speakers have agreed to this",
                "consent_by": "Recorded by",
                "declined": "Except",
                "female_share": "Share of women",
            },
            placeholders={
                "consent_by": "Whoever is logged in",
                "declined": "IDs, with commas between",
            },
        )
        catalogue = load_catalogue()
        checkpoints = [name for name, entry in catalogue.items() if entry.role == "checkpoint"]
        models = [name.removesuffix("-checkpoint") for name in checkpoints]
        self.options = RecordForm(
            TrainOptions,
            ("model", "ratio", "steps", "tuned_share", "lora"),
            titles={
                "ratio": "Synthetic clips per real",
                "tuned_share": "Tuned weights' share",
                "lora": "Use LoRA, which needs less memory",
            },
            choices={"model": {name: name for name in models}},
        )
        self.sweeps = RecordForm(
            TrainOptions,
            ("sweep_ratio", "sweep_female_share"),
            titles={"sweep_ratio": "Other ratios", "sweep_female_share": "Shares of women"},
            placeholders={
                "sweep_ratio": "None, or such as 0.5, 2",
                "sweep_female_share": "None, or such as 0, 1",
            },
        )
        self.general = RecordForm(ReportOptions, ["general"], titles={"general": "Manifest"})
        self.conditions = {
            condition.name: QCheckBox(condition.title)
            for condition in TrainOptions(condition=("all",)).build_conditions()
            if condition.name != UNTOUCHED
        }
        self.pool_note = make_label(wrap=True, muted=True)
        self.note = ElidedLabel()
        self.run_button = make_button("Run", self._request_training, "primary")

        general_hint = "To measure what the tuned model forgets, give it ordinary speech too."
        checkboxes = self.conditions.values()
        columns = (
            _make_card("Voices and consent", _CONSENT_HINT, self.pool, self.pool_note),
            make_column(
                _make_card("Training", "", self.options),
                _make_card("General speech (optional)", general_hint, self.general),
            ),
            _make_card("Compare with the untouched model", "", *checkboxes, self.sweeps),
        )
        content = make_scroll_area(make_column(make_row(*columns, stretch=columns), None))
        commands = make_row(self.note, self.run_button, stretch=self.note)
        super().__init__(make_column(content, commands))
        self._session = session
        self._shown: tuple[Path, Settings] | None = None

        self.pool.changed.connect(self._update_controls)
        session.changed.connect(self._update_view)
        self._update_view()

    def build_settings(self, stored: Settings) -> Settings:
        """Return `stored` with the forms' values, or raise `InputError` if one is invalid."""
        names = [name for name, box in self.conditions.items() if box.isChecked()]
        if not names:
            raise InputError("Tick at least one way of training, to compare with the untouched.")
        training = self.options.build_record(condition=names)
        sweeps = self.sweeps.build_record().model_dump(include=set(self.sweeps.editors))
        pool, report = self.pool.build_record(), self.general.build_record()
        return stored.replace(pool=pool, training=training.replace(**sweeps), report=report)

    def _update_view(self) -> None:
        snapshot = self._session.snapshot
        self.set_placeholder(None if snapshot else NO_STUDY_HINT, "No recordings yet")
        shown = (snapshot.study.directory, snapshot.settings) if snapshot else None
        if shown != self._shown:  # consent in particular must not carry over to another study
            self._shown, settings = shown, snapshot.settings if snapshot else Settings()
            self.pool.show_record(settings.pool)
            self.options.show_record(settings.training)
            self.sweeps.show_record(settings.training)
            selected = {condition.name for condition in settings.training.build_conditions()}
            for name, box in self.conditions.items():
                box.setChecked(name in selected)
        voices = snapshot.voices if snapshot else []
        remark = "They stay as they are, unless one is withdrawn under Privacy."
        self.pool_note.setText(f"{describe_voice_pool(voices)} {remark}" if voices else "")
        self.pool_note.setVisible(bool(voices))
        self.pool.setEnabled(not voices)
        unchecked = sum(clip.draft for clip in snapshot.utterances) if snapshot else 0
        unused = f"{format_count(unchecked, 'draft')} will not be used. " * bool(unchecked)
        self.note.setText(f"{unused}If you cancel, Run later goes on from where it stopped.")
        self._update_controls()

    def _update_controls(self) -> None:
        for name in ("consent_by", "declined"):
            self.pool.editors[name].widget.setEnabled(self.pool.get_values()["consent"])
        self.run_button.setEnabled(self._session.ready)

    def _request_training(self) -> None:
        if (snapshot := self._session.snapshot) is None:
            return
        with self._session.context.report_errors():
            settings = self.build_settings(snapshot.settings)
            old = snapshot.settings.training.model_dump(exclude=_RESUMABLE_FIELDS)
            new = settings.training.model_dump(exclude=_RESUMABLE_FIELDS)
            if old == new or not snapshot.study.models_directory.exists():
                self._start_training(settings)
                return
            settings = settings.replace(training=settings.training.replace(restart=True))
            text = "Models are compared only if trained alike, so this study's are deleted first."
            title = "Train again with these settings?"
            restart = partial(self._start_training, settings)
            ask_confirmation(self, title, text, "Delete and train", restart)

    def _start_training(self, settings: Settings) -> None:
        self._session.start_job(
            "Fine-tuning", finish_study, settings, on_result=lambda _: self.finished.emit()
        )


def _make_card(title: str, summary: str, *widgets: QWidget) -> Card:
    card = Card(title, summary, *widgets)
    card.body.setAlignment(Qt.AlignmentFlag.AlignTop)
    return card
