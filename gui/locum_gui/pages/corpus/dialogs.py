"""Dialogs that queue a job on a corpus, export it, or judge a table of notes."""

from functools import partial
from pathlib import Path
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from locum.corpus.export.pipeline import ExportOptions, ExportSummary, export_corpus, screen_corpus
from locum.corpus.export.screening import Screening
from locum.errors import InputError
from locum.records.room import Channel, Codec, RenderOptions
from locum.visits.manifest import save_queued_recipe
from locum.visits.recipe import Recipe, read_recipe
from locum_gui.pages.export_confirmation import confirm_export
from locum_gui.pages.models import list_model_choices
from locum_gui.state.job_queue import JobQueue, QueueTask
from locum_gui.state.output_paths import find_unused_path
from locum_gui.widgets.controls import make_button, make_column, make_tabs
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.labels import capitalize_first, format_count, format_path, format_title
from locum_gui.widgets.navigation import Page
from locum_gui.widgets.path_picker import PathPicker, ask_path
from locum_gui.widgets.record_form import RecordForm, add_row, make_form_layout
from locum_gui.workers.entry_points.corpus import RecipeChoices, judge_note_table

_RECIPE_TITLES = {
    "count": "Visits",
    "until": "Make",
    "minutes": "Minutes each",
    "reason": "Or a reason",
    "case_mix": "Or a table of weights",
    "case_mix_sheet": "That table's sheet",
    "mode": "Writing",
    "model": "Language model",
}
_STAGE_LABELS = {
    "text": "Dialogue",
    "audio": "Dialogue and audio",
    "note": "Dialogue, audio and note",
}
_AUDIO_TITLES = {
    "stereo": "Two channels",
    "tracks": "A track for each speaker as well",
    "sounds": "Coughs, doors, typing and the like",
}
_TASK_DESCRIPTIONS = {
    "hear": "A recogniser listens to each visit. A turn that it mishears is voiced again, and is "
    "flagged if that does not help.",
    "note": "Each visit that has no note gets a fact table and a SOAP note.",
}
_EXPORT_CHOICES: dict[str, dict[Any, str]] = {
    "format": {
        "audiofolder": "Hugging Face audio folder",
        "lhotse": "Lhotse",
        "nemo": "NeMo",
        "kaldi": "Kaldi",
        "textgrid": "Praat TextGrid",
        "rttm": "RTTM: who spoke when",
        "ctm": "CTM: word times",
        "stm": "STM: utterance times",
        "webvtt": "WebVTT subtitles",
    },
    "text": {"spoken": "As spoken: five milligrams", "written": "As written: 5 mg"},
    "audio": {"wav": "WAV", "flac": "FLAC", "none": "None: labels only"},
    "split": {None: "All", "train": "Train", "dev": "Dev", "test": "Test"},
}
_DEFAULT_VISIT_COUNT = 32


def _enqueue_recipe(queue: JobQueue, recipe: Recipe, directory: Path) -> None:
    queue.require_not_queued("make", directory)
    save_queued_recipe(recipe, directory)
    queue.add_task(QueueTask(kind="make", folder=directory, total=recipe.count))


class NewCorpusDialog(FormDialog):
    """Edits a recipe, and queues it for a new or empty directory."""

    def __init__(self, page: Page, queue: JobQueue, choices: RecipeChoices) -> None:
        text = "Each visit gets its own doctor, patient and case. You can add more visits later."
        super().__init__(page, "New corpus", text, "Add to the queue", self._enqueue_corpus)
        self._queue = queue
        rooms: dict[Any, str] = {(name,): format_title(name) for name in choices.rooms}
        cases: dict[Any, str] = {key: capitalize_first(name) for key, name in choices.cases.items()}
        field_choices: dict[str, dict[Any, str]] = {
            "until": _STAGE_LABELS,
            "room": {**rooms, tuple(choices.rooms): "Any of these, drawn for each visit"},
            "case": {None: "Any, drawn for each patient", **cases},
            "model": list_model_choices("language"),
        }
        make_form = partial(RecordForm, Recipe, titles=_RECIPE_TITLES, choices=field_choices)
        self.main = make_form(("count", "until", "minutes", "room"))
        self.content = make_form(("case", "reason", "case_mix", "case_mix_sheet", "third_speaker"))
        self.method = make_form(("mode", "model", "seed"))
        self.audio = RecordForm(RenderOptions, titles=_AUDIO_TITLES)
        codecs = {None: "The room's own", **{name: format_title(name) for name in get_args(Codec)}}
        self.channel = RecordForm(Channel, choices={"codec": codecs})
        self.directory = PathPicker("Folder", "directory")
        self.directory.set_path(find_unused_path(page.context.output_directory / "corpus"))
        add_row(self.main.form_layout, "Folder", self.directory)
        groups = {
            "Corpus": self.main,
            "Cases": self.content,
            "Audio": make_column(self.audio, self.channel, None),
            "Method": self.method,
        }
        self.body.addWidget(make_tabs("Options", groups))
        self.button_row.insertWidget(0, make_button("Load a recipe…", self._choose_recipe))
        self.show_recipe(Recipe(count=_DEFAULT_VISIT_COUNT))

    def show_recipe(self, recipe: Recipe) -> None:
        """Fill every form from `recipe`."""
        for form in (self.main, self.content, self.method):
            form.show_record(recipe)
        self.audio.show_record(recipe.audio)
        self.channel.show_record(recipe.audio.channel or Channel())
        if recipe.audio.channel is None:
            self.channel.editors["codec"].set_value(None)

    def _choose_recipe(self) -> None:
        file_types = "Recipes (*.yaml *.yml *.json)"
        if path := ask_path(self, "Choose a recipe", "file", filter=file_types):
            self.try_action(lambda: self.show_recipe(read_recipe(path)))

    def _enqueue_corpus(self) -> None:
        channel = self.channel.build_record() if self.channel.get_values()["codec"] else None
        values = self.content.get_values() | self.method.get_values()
        recipe = self.main.build_record(**values, audio=self.audio.build_record(channel=channel))
        if (directory := self.directory.path) is None:
            raise InputError("Choose a folder for the corpus.")
        if directory.is_dir() and any(directory.iterdir()):
            raise InputError(
                f"{directory} is not empty: choose a new folder. To add to a corpus, open it and "
                "choose Continue or enlarge."
            )
        _enqueue_recipe(self._queue, recipe, directory)


class ExtendCorpusDialog(FormDialog):
    """Queues the `recipe` of `directory` again, with another visit count or last stage."""

    def __init__(self, parent: QWidget, queue: JobQueue, recipe: Recipe, directory: Path) -> None:
        def enqueue_corpus() -> None:
            _enqueue_recipe(queue, self.form.build_record(), directory)

        text = "What is finished stays as it is. What is missing is made from the same recipe."
        super().__init__(parent, "Continue or enlarge", text, "Add to the queue", enqueue_corpus)
        titles, choices = _RECIPE_TITLES | {"count": "Visits in all"}, {"until": _STAGE_LABELS}
        self.form = RecordForm(Recipe, ("count", "until"), titles=titles, choices=choices)
        self.form.show_record(recipe)
        self.body.addWidget(self.form)


class CorpusTaskDialog(FormDialog):
    """Asks for the options of a verification or note `task`, and queues it."""

    def __init__(self, parent: QWidget, queue: JobQueue, task: QueueTask) -> None:
        def enqueue_task() -> None:
            queue.add_task(self.form.build_record())

        verify = task.kind == "hear"
        title = "Check the audio" if verify else "Write notes"
        text = _TASK_DESCRIPTIONS[task.kind]
        super().__init__(parent, title, text, "Add to the queue", enqueue_task)
        self.form = RecordForm(
            QueueTask,
            ("model", "flag_only") if verify else ("model",),
            titles={"flag_only": "Only flag turns, and change no audio"},
            choices={"model": list_model_choices("recognition" if verify else "language")},
        )
        self.form.show_record(task)
        self.body.addWidget(self.form)


class ExportDialog(FormDialog):
    """Asks for export options, screens `corpus` for patient data, and exports it."""

    def __init__(self, page: Page, corpus: Path) -> None:
        text = "The visits that have audio, except those that you rejected, for another tool."
        super().__init__(page, "Export", text, "Export", self._start_export)
        self._page, self._corpus = page, corpus
        fields = ("format", "split", "text", "audio", "cuts", "max_overlap")
        cuts_title = "A file for each utterance, not each visit"
        titles = {"cuts": cuts_title, "max_overlap": "Most overlap in one"}
        self.form = RecordForm(ExportOptions, fields, titles=titles, choices=_EXPORT_CHOICES)
        self.directory = PathPicker("New folder", "directory")
        self.directory.set_path(find_unused_path(corpus.with_name(f"{corpus.name}-export")))
        add_row(self.form.form_layout, "New folder", self.directory)
        self.body.addWidget(self.form)
        self.form.changed.connect(self._update_fields)
        self._update_fields()

    def _update_fields(self) -> None:
        self.form.editors["max_overlap"].widget.setEnabled(self.form.get_values()["cuts"])

    def _start_export(self) -> None:
        if (directory := self.directory.path) is None:
            raise InputError("Choose a folder for the export.")
        page, corpus, options = self._page, self._corpus, self.form.build_record()
        start_job = partial(page.context.job_runner.start_job, "Export")

        def show_result(summary: ExportSummary) -> None:
            visits = format_count(summary.visits, "visit")
            page.context.status_message.emit(f"Exported {visits} to {format_path(directory)}")

        def request_confirmation(screening: Screening) -> None:
            job = partial(export_corpus, corpus, directory, options, bool(screening.patients))
            export = partial(start_job, job, show_result, directory=directory)
            confirm_export(page, screening, export)

        start_job(partial(screen_corpus, corpus, options.split), request_confirmation)


class JudgeTableDialog(FormDialog):
    """Asks for a table of dialogues and notes, and judges it into a JSON Lines file."""

    def __init__(self, page: Page) -> None:
        text = (
            "Each row needs the columns dialogue and note. Each note gets a line in the result, "
            "with its scores and a verdict on every claim."
        )
        super().__init__(page, "Judge a table of notes", text, "Judge", self._start_judging)
        self._context = page.context
        self.table = PathPicker("Table", filter="Tables (*.csv *.tsv *.xlsx)")
        self.result_file = PathPicker("Result", "save", "JSON lines (*.jsonl)")
        self.body.addLayout(make_form_layout({"Table": self.table, "Result": self.result_file}))
        self.table.path_chosen.connect(
            lambda path: self.result_file.set_path(path.with_name(f"{path.stem}-judged.jsonl"))
        )

    def _start_judging(self) -> None:
        context, table, output_path = self._context, self.table.path, self.result_file.path
        if not (table and output_path):
            raise InputError("Choose a table, and a file for the result.")

        def show_result(counts: tuple[int, int]) -> None:
            message = f"Judged {counts[0]} of {sum(counts)} notes into {format_path(output_path)}"
            context.status_message.emit(message)

        job = partial(judge_note_table, table, output_path)
        context.job_runner.start_job("Judging", job, show_result)
