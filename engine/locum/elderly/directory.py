"""The paths and stored records of an elderly speech study.

Every record in `Study.list_record_files` has `patients`, and `audio` if it owns an audio file.
`erasure` depends on no other knowledge of a step.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol, TypeAlias, get_args

from pydantic import ConfigDict

from locum.elderly.editable_table import EditableTable, remove_rows, update_table
from locum.elderly.overlap import HeldOutTexts
from locum.errors import InputError
from locum.records.base import Record
from locum.records.utterance import Paraphrase, Problem, Split, SyntheticKind, Utterance
from locum.records.voice import Language, Samples, Voice
from locum.storage.exclusions import WITHDRAWN_FILE
from locum.storage.files import read_records, write_records
from locum.storage.fingerprints import hash_bytes
from locum.storage.workspace import register_study
from locum.study.directory import StudyDirectory

TextItem: TypeAlias = Utterance | Paraphrase

STUDY_KIND = "elderly"
DRAFT_COLUMNS = ("id", "audio", "split", "text", "keep")
PARAPHRASE_COLUMNS = ("id", "original", "topic", "text", "keep", "reason")
_PROBLEM_COLUMNS = ("row", "file", "problem", "detail")


class _HasPatients(Protocol):
    @property
    def patients(self) -> tuple[str, ...]: ...


class PatientRecord(Record):
    """The patients of any step's record. Other keys are written back unchanged."""

    model_config = ConfigDict(extra="allow")

    patients: tuple[str, ...] = ()


class RemovalRecord(PatientRecord):
    """A patient whose deleted items may remain in a review table, model or report."""

    rows: tuple[str, ...] = ()
    """The `compute_item_key` of each such item."""


class Study(StudyDirectory):
    """The files of the elderly speech study in `directory`."""

    kind = STUDY_KIND

    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        self.utterances_file = directory / "utterances.jsonl"
        self.importing_file = directory / "importing.jsonl"
        """The transcript cache of an unfinished import."""
        self.problems_file = directory / "problems.jsonl"
        self.voices_file = directory / "voices.jsonl"
        self.removed_file = directory / "removed.jsonl"
        self.withdrawn_file = directory / WITHDRAWN_FILE
        """Speakers whose voices must not be matched."""
        self.problems_table = directory / "problems.csv"
        self.drafts_table = directory / "drafts.csv"
        self.paraphrases_table = directory / "rewrites.csv"
        self.models_directory = directory / "models"
        self.results_directory = directory / "results"
        """ASR hypotheses, and anything else that is derived from all speakers."""

    def get_synthetic_file(self, kind: SyntheticKind) -> Path:
        """Return the record file of the synthetic clips of `kind`."""
        return self.directory / f"synthetic-{kind}.jsonl"

    def get_dropped_file(self, kind: SyntheticKind) -> Path:
        """Return the record file of the failed synthesis requests of `kind`."""
        return self.directory / f"dropped-{kind}.jsonl"

    def get_review_tables(self) -> dict[Path, tuple[str, ...]]:
        """Return Locum's columns in each review table, by the table's path."""
        return {self.drafts_table: DRAFT_COLUMNS, self.paraphrases_table: PARAPHRASE_COLUMNS}

    def list_record_files(self) -> list[Path]:
        """Return the record file of every step, with `utterances_file` last."""
        return [
            *map(self.get_synthetic_file, get_args(SyntheticKind)),
            *map(self.get_dropped_file, get_args(SyntheticKind)),
            *(self.voices_file, self.withdrawn_file, self.paraphrases_file, self.problems_file),
            *(self.removed_file, self.importing_file, self.utterances_file),
        ]

    def load_all_records(self) -> list[PatientRecord]:
        """Load the records of every step."""
        paths = self.list_record_files()
        return [record for path in paths for record in read_records(path, PatientRecord)]

    def list_patients(self) -> list[str]:
        """Return the sorted IDs of all patients with data in the study."""
        return sorted(collect_patients(self.load_all_records()))

    def list_texts(self) -> set[tuple[str, str]]:
        """Return the speaker and the transcript of each real clip."""
        return {(clip.speaker, clip.text) for clip in self.load_utterances_if_any()}

    def list_result_paths(self) -> list[Path]:
        """Return the paths that are derived from all speakers."""
        return [self.report_file, self.page_file, self.results_directory, self.models_directory]

    def list_owned_paths(self) -> list[Path]:
        """Return every path that a step may replace or delete."""
        tables = (self.problems_table, self.drafts_table, self.paraphrases_table)
        paths = (self.import_file, self.history_file, *tables, self.directory / "audio")
        return [*self.list_record_files(), *paths, *self.list_result_paths()]

    def list_audio_files(self) -> list[Path]:
        """Return the real and synthetic audio files on disk."""
        return list(self.directory.glob("audio/*/*.flac"))

    def prepare_audio_path(self, clip_id: str, kind: str = "real") -> str:
        """Create the audio directory of `kind`, and return the relative path for `clip_id`."""
        (self.directory / "audio" / kind).mkdir(parents=True, exist_ok=True)
        return f"audio/{kind}/{clip_id}.flac"

    def load_samples(self, utterance: Utterance) -> Samples:
        """Read the audio of `utterance`, raising InputError if it is missing or damaged."""
        import soundfile

        path = self.directory / utterance.audio
        try:
            samples: Samples = soundfile.read(path, dtype="float32")[0]
        except soundfile.LibsndfileError:
            raise InputError(f"{path} is missing or damaged: import into a new folder.") from None
        return samples

    def load_utterances(self) -> list[Utterance]:
        """Load all real clips, including drafts. Raises InputError before the first import."""
        register_study(self.directory)
        if not self.utterances_file.exists():
            raise InputError(f"{self.directory} holds no speech: run `locum elderly import` first.")
        return self.load_utterances_if_any()

    def load_utterances_if_any(self) -> list[Utterance]:
        """Load all real clips, or none before the first import."""
        return read_records(self.utterances_file, Utterance)

    def save_utterances(self, utterances: Iterable[Utterance]) -> None:
        """Replace the real clips' records with `utterances`."""
        write_records(self.utterances_file, utterances)

    def load_split(self, split: Split) -> list[Utterance]:
        """Load `split` without drafts or overlapping clips, raising InputError if none remain."""
        clips = [clip for clip in self.load_utterances() if clip.split == split and not clip.draft]
        if not clips:
            raise InputError(
                f"{self.directory} has no {split} speech with checked text: correct its drafts "
                "(`locum elderly drafts`), or import more speech into a new folder."
            )
        excluded = set(self.find_overlapping_clips() if split == "train" else ())
        if not (usable := [clip for clip in clips if clip not in excluded]):
            raise InputError(
                f"Every training sentence in {self.directory} is also said in its dev or test "
                "speech, so a gain would prove nothing: import recordings of different sentences."
            )
        return usable

    def find_overlapping_clips(self) -> list[Utterance]:
        """Return the training clips whose text overlaps a dev or test transcript."""
        held_out = HeldOutTexts(clips := self.load_utterances())
        return [clip for clip in clips if clip.split == "train" and clip.text in held_out]

    def load_language(self) -> Language:
        """Return the language of the clips, or English if there are none."""
        return next((clip.language for clip in self.load_utterances()), "en")

    def load_problems(self) -> list[Problem]:
        """Load the manifest rows that could not be imported unchanged."""
        return read_records(self.problems_file, Problem)

    def save_problems(self, problems: Sequence[Problem]) -> None:
        """Store `problems` as records and, unless there are none, as a CSV table.

        An earlier row with a user's notes stays in the table, without its row number.
        """
        rows = {f"{p.row} {p.file}".strip(): (p.row, p.file, p.kind, p.detail) for p in problems}
        update_table(
            self.problems_table,
            _PROBLEM_COLUMNS,
            rows,
            lambda row: f"{row.values.get('row', '')} {row.values.get('file', '')}".strip(),
            lambda _key: {"row": "", "problem": "earlier import", "detail": ""},
        )
        write_records(self.problems_file, problems)

    def retain_problems(self, problems: Sequence[Problem]) -> None:
        """Delete every stored problem and table row but those of `problems`."""
        deleted = set(self.load_problems()) - set(problems)
        labels = {problem.row for problem in problems} - {problem.row for problem in deleted}

        def select_rows(table: EditableTable) -> set[int]:
            return {row.number for row in table.rows if row.values.get("row") not in labels}

        if not problems:
            self.problems_table.unlink(missing_ok=True)
        elif self.problems_table.exists():
            remove_rows(self.problems_table, _PROBLEM_COLUMNS, select_rows)
        write_records(self.problems_file, problems)

    def load_removals(self) -> list[RemovalRecord]:
        """Load the records of deleted items."""
        return read_records(self.removed_file, RemovalRecord)

    def load_paraphrases(self) -> list[Paraphrase]:
        """Load all paraphrases, including rejected ones."""
        return read_records(self.paraphrases_file, Paraphrase)

    def save_paraphrases(self, paraphrases: Iterable[Paraphrase]) -> None:
        """Replace the stored paraphrases with `paraphrases`."""
        write_records(self.paraphrases_file, paraphrases)

    def load_text_items(self) -> list[TextItem]:
        """Load everything that a review table can list: the real clips and the paraphrases."""
        return [*self.load_utterances_if_any(), *self.load_paraphrases()]

    def load_synthesis_texts(self, kind: SyntheticKind) -> Sequence[TextItem]:
        """Load the texts for clips of `kind`: training transcripts, or their usable paraphrases."""
        training = self.load_split("train")
        if kind == "voices":
            return training
        sources, held_out = {clip.id for clip in training}, HeldOutTexts(self.load_utterances())
        accepted = (item for item in self.load_paraphrases() if not item.rejected)
        return [item for item in accepted if item.source in sources and item.text not in held_out]

    def load_voices(self) -> list[Voice]:
        """Load the voice pool."""
        return read_records(self.voices_file, Voice)

    def load_synthetic(self, kind: SyntheticKind) -> list[Utterance]:
        """Load the synthetic clips of `kind`."""
        return read_records(self.get_synthetic_file(kind), Utterance)

    def save_synthetic(self, kind: SyntheticKind, clips: Iterable[Utterance]) -> None:
        """Replace the records of the synthetic clips of `kind` with `clips`."""
        write_records(self.get_synthetic_file(kind), clips)


def collect_patients(records: Iterable[_HasPatients]) -> set[str]:
    """Return the ID of every patient whom any of `records` derives from."""
    return {patient for record in records for patient in record.patients}


def compute_row_id(item: TextItem) -> str:
    """Return the review table ID of `item`.

    The part after "-" changes with the content, so a stale table cannot undo newer edits.
    """
    return f"{compute_item_key(item)}-{hash_bytes(item.model_dump_json().encode(), 6)}"


def compute_item_key(item: TextItem) -> str:
    """Return the constant part of `item`'s row ID. The letter stops it parsing as a number."""
    return f"r{hash_bytes(item.id.encode(), 6)}"
