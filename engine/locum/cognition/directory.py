"""The files of a cohort directory, and how each is read. Nothing here loads a model."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from locum.cognition.options import ImportOptions, ParaphraseOptions
from locum.cognition.paraphraser import Paraphraser, ParaphraseRequest
from locum.cognition.scales import Scale
from locum.errors import InputError
from locum.records.base import Record
from locum.records.narrative import Language, Narrative, Paraphrase, Style
from locum.storage.file_ledger import LEDGER_FILE, FileLedger
from locum.storage.files import read_json, read_records, remove_path, write_json
from locum.storage.tables import read_table
from locum.storage.workspace import read_settings, read_study_kind, register_study
from locum.storage.yaml_io import read_asset, read_yaml
from locum.study.directory import StudyDirectory

_PREDICTIONS_HEADER = b'\xef\xbb\xbf"id","predicted","low","high","note"\r\n'


class StudyDesign(Record):
    """The scale and the language that a cohort was imported with."""

    scale: Scale
    language: Language


class ColumnChoice(Record):
    """The headings that the last import was given. The fields are those of `ImportOptions`."""

    id_column: str | None = None
    score_column: str | None = None
    spoken_column: str | None = None
    written_column: str | None = None


class AsrDraft(Narrative):
    """A recording's narrative as `recogniser` transcribed it, even in an unfinished import."""

    language: Language
    recogniser: str


class CohortDirectory(StudyDirectory):
    """The paths and records of the cohort in `directory`."""

    kind = "cognition"

    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        self.design_file = directory / "cohort.json"
        self.columns_file = directory / "columns.json"
        self.narratives_file = directory / "narratives.jsonl"
        self.asr_drafts_file = directory / "drafts.jsonl"
        self.styles_file = directory / "styles.yaml"
        self.recordings_directory = directory / "recordings"
        self.clips_directory = directory / "voiced"
        self.model_file = directory / "model.json"
        self.predictions_file = directory / "predictions.csv"

    @property
    def owned_paths(self) -> list[Path]:
        return [path for path in vars(self).values() if path != self.directory]

    def load_design(self) -> StudyDesign:
        """Return the design, or raise `InputError` if no table has been imported."""
        if register_study(self.directory) != self.kind or not self.narratives_file.is_file():
            raise InputError(f"{self.directory} holds no cohort: import a table into it first.")
        return read_json(self.design_file, StudyDesign)

    def find_design(self) -> StudyDesign | None:
        """Return the design, or None if no table has been imported."""
        is_imported = read_study_kind(self.directory) == self.kind and self.design_file.is_file()
        return read_json(self.design_file, StudyDesign) if is_imported else None

    def fill_columns(self, options: ImportOptions) -> ImportOptions:
        """Return `options` with each heading that it omits taken from the last import."""
        if self.find_design() is None or not self.columns_file.is_file():
            return options
        stored = read_json(self.columns_file, ColumnChoice).model_dump()
        return options.replace(**{k: v for k, v in stored.items() if getattr(options, k) is None})

    def save_columns(self, options: ImportOptions) -> None:
        """Store the headings in `options` for later imports."""
        choice = ColumnChoice(**options.model_dump(include=set(ColumnChoice.model_fields)))
        if choice != ColumnChoice():
            write_json(self.columns_file, choice, indent=1)

    @contextmanager
    def lock_imported(self) -> Iterator[StudyDesign]:
        """Lock an imported cohort for a later step, and yield its design."""
        design = self.load_design()
        with self.acquire_lock():
            yield design

    def load_narratives(self) -> list[Narrative]:
        """Return the narratives of the last completed import."""
        return read_records(self.narratives_file, Narrative)

    def load_transcripts(self) -> list[Narrative]:
        """Return every stored narrative, including those that exist only as ASR drafts."""
        return [*self.load_narratives(), *read_records(self.asr_drafts_file, AsrDraft)]

    def list_patients(self) -> list[str]:
        """Return the sorted IDs of all patients with data or a prediction in the cohort."""
        patients = {narrative.patient for narrative in self.load_transcripts()}
        patients.update(*(paraphrase.patients for paraphrase in self.load_cached_paraphrases()))
        with suppress(InputError):  # a table that a user damaged must not hide the other records
            patients |= self.read_predicted_patients()
        return sorted(patients)

    def read_predicted_patients(self) -> set[str]:
        """Return the IDs in `predictions_file`. Raises `InputError` if it is unreadable."""
        if not self.predictions_file.is_file():
            return set()
        return {row["id"] for row in read_table(self.predictions_file, ["id"])}

    def list_texts(self) -> set[tuple[str, str]]:
        """Return the patient and the spoken text of each narrative."""
        return {(narrative.patient, narrative.spoken) for narrative in self.load_narratives()}

    def get_recording_path(self, narrative_id: str) -> Path:
        """Return the path of the patient's recording for `narrative_id`."""
        return self.recordings_directory / f"{narrative_id}.flac"

    def get_clip_path(self, paraphrase: Paraphrase) -> Path:
        """Return the path of the synthesized audio for `paraphrase`."""
        return self.clips_directory / f"{paraphrase.key}.flac"

    def load_styles(self) -> tuple[Style, ...]:
        """Return the cohort's own styles, or else the defaults of its language."""
        if not self.styles_file.is_file():
            return load_default_styles(self.load_design().language)
        styles = read_yaml(self.styles_file, tuple[Style, ...])
        if not styles or len({style.name for style in styles}) < len(styles):
            raise InputError(f"{self.styles_file} needs one or more styles with different names.")
        return styles

    def list_paraphrase_requests(self, *, unscored: bool) -> list[ParaphraseRequest]:
        """List a request per narrative and style, plus one without the score if `unscored`."""
        scale, styles = self.load_design().scale, self.load_styles()
        return [
            ParaphraseRequest(narrative, style, fluency)
            for narrative in self.load_narratives()
            for fluency in (scale.get_fluency(narrative.score), None)[: 1 + unscored]
            for style in styles
        ]

    def load_paraphrase_options(self) -> ParaphraseOptions | None:
        """Return the options of the last paraphrase run, with the model that it used."""
        return read_settings(self.directory, "rewrite", ParaphraseOptions)

    def load_paraphrases(self) -> list[Paraphrase]:
        """Return the cached paraphrases that match the current texts, styles and options."""
        if (options := self.load_paraphrase_options()) is None:
            return []
        compute_key = Paraphraser(self.load_design().language, options).compute_key
        cached = {paraphrase.key: paraphrase for paraphrase in self.load_cached_paraphrases()}
        keys = map(compute_key, self.list_paraphrase_requests(unscored=options.unscored))
        return [cached[key] for key in keys if key in cached]

    def load_cached_paraphrases(self) -> list[Paraphrase]:
        """Return every stored paraphrase, including those of earlier texts and styles."""
        return read_records(self.paraphrases_file, Paraphrase)

    def remove_results(self) -> int:
        """Remove and count the result files. A step calls this before it changes their inputs."""
        self.load_ledger().require_replaceable(self.predictions_file)
        paths = self.model_file, self.report_file, self.page_file, self.predictions_file
        return remove_paths(*paths)

    def load_ledger(self) -> FileLedger:
        """Return the ledger of `predictions_file`, which users open in a spreadsheet."""
        ledger = FileLedger(self.directory / LEDGER_FILE)
        is_old = ledger.is_empty and self.predictions_file.is_file()  # from Locum 0.3.0
        if is_old and self.predictions_file.read_bytes().startswith(_PREDICTIONS_HEADER):
            ledger.assume_unedited(self.predictions_file)
        return ledger


def load_default_styles(language: Language) -> tuple[Style, ...]:
    """Return the styles that the assets define for `language`."""
    return read_asset(f"cognition/styles-{language}.yaml", tuple[Style, ...])


def remove_paths(*paths: Path) -> int:
    """Remove `paths` and return how many of them existed."""
    existing = [path for path in dict.fromkeys(paths) if path.exists()]
    for path in existing:
        remove_path(path)
    return len(existing)
