"""The options of each step of a study, and the training conditions that they select.

Field names are stored in `settings-STEP.json`, and field docstrings are `--help` text.
"""

from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from locum.records.base import Record
from locum.records.consent import ConsentOptions
from locum.records.utterance import SyntheticKind
from locum.records.voice import Language
from locum.storage.workspace import read_settings

Ratio = Annotated[float, Field(gt=0, le=20)]
Fraction = Annotated[float, Field(ge=0, le=1)]
ConditionName = Literal["untouched", "real", "speed", "specaugment", "augmented", "voices", "full"]

MAX_SLIP_RATE = 0.25  # above this, many clips are unintelligible
MANIFEST_COLUMNS = {
    "path": ("path", "file", "filename", "file_name", "audio", "audio_file", "audio_path", "wav"),
    "text": ("text", "sentence", "transcript", "transcription"),
    "speaker": ("speaker", "speaker_id", "client_id", "patient", "patient_id", "participant"),
    "age": ("age",),
    "gender": ("gender", "sex"),
    "split": ("split",),
}
"""The accepted headings of each manifest column."""


def _validate_columns(pairs: tuple[str, ...]) -> tuple[str, ...]:
    for pair in pairs:
        if "=" not in pair or pair.partition("=")[0].strip().lower() not in MANIFEST_COLUMNS:
            names = ", ".join(MANIFEST_COLUMNS)
            raise ValueError(f'"{pair}" is not NAME=HEADING, where NAME is one of {names}')
    return pairs


ColumnChoices = Annotated[tuple[str, ...], AfterValidator(_validate_columns)]


class Condition(Record):
    """One combination of training data and augmentation that a study compares."""

    name: str
    title: str
    speed: bool = False
    spec_augment: bool = False
    replay: bool = False
    synthetic: SyntheticKind | None = None
    ratio: float = 0
    female_share: float | None = None
    """The fraction of synthetic clips in female voices. None leaves the mix unchanged."""


_AUGMENTED = Condition(
    name="augmented", title="Real, augmented", speed=True, spec_augment=True, replay=True
)
_CONDITIONS = (
    Condition(name="untouched", title="Untouched"),
    Condition(name="real", title="Real only"),
    Condition(name="speed", title="Real with speed perturbation", speed=True),
    Condition(name="specaugment", title="Real with SpecAugment", spec_augment=True),
    _AUGMENTED,
    _AUGMENTED.replace(name="voices", title="Augmented plus voices", synthetic="voices"),
    _AUGMENTED.replace(name="full", title="Full: plus rewrites and voices", synthetic="rewrites"),
)


class ImportOptions(Record):
    """The options of `locum elderly import`."""

    language: Language | None = None
    """The language spoken. By default that of the transcripts, or else of the recordings."""
    min_age: int | None = Field(None, ge=0, le=120)
    """Leave out speakers who are younger, or whose age is not given."""
    max_age: int | None = Field(None, ge=0, le=120)
    """Leave out speakers who are older, or whose age is not given."""
    hold_out: Literal["speakers", "recordings"] = "speakers"
    """Test on other people, or on other recordings of the same people."""
    test_share: float = Field(0.25, gt=0, le=0.6)
    """The share to test on, where the manifest has no split."""
    dev_share: float = Field(0.15, gt=0, le=0.5)
    """The share of the rest that decides when training stops, and which model is kept."""
    speaker: str | None = None
    """The speaker's ID, for recordings that name none."""
    column: ColumnChoices = ()
    """A manifest's own heading for a column, as in "text=What was said". Repeat for each."""
    sheet: tuple[str, ...] = Field((), exclude=True)
    """The workbook's sheet, if several have the columns. Repeat to read several."""
    draft_model: str | None = None
    """The recogniser that drafts missing transcripts and cuts long recordings."""
    seed: int = 0
    """Every random choice follows from it."""

    @model_validator(mode="after")
    def _validate_age_range(self) -> Self:
        if self.min_age and self.max_age is not None and self.min_age > self.max_age:
            raise ValueError(f"min_age {self.min_age} must not exceed max_age {self.max_age}")
        return self

    def get_headings(self) -> dict[str, str | tuple[str, ...]]:
        """Return each column's headings for `read_table`. "age=" disables the age column."""
        pairs = (pair.partition("=") for pair in self.column)
        overrides = {name.strip().lower(): heading.strip() for name, _, heading in pairs}
        return {**MANIFEST_COLUMNS, **overrides}


class ParaphraseOptions(Record):
    """The options of `locum elderly rewrite`."""

    per_text: int = Field(1, ge=1, le=20)
    """Rewrites of each training transcript. A larger number later adds to those there."""
    language_model: str | None = None
    """The model that writes them: a name from `locum models list`, or a GGUF file."""
    cued: bool = True
    """Give each rewrite a drawn topic of later life."""
    seed: int = 0
    """Draws the topics and the wording."""


class PoolOptions(ConsentOptions):
    """The options of `locum elderly voices`."""

    consent: bool = False
    """The training speakers have agreed to voices matched to theirs. Without this, aged stock
    voices speak."""
    declined: tuple[str, ...] = Field((), exclude=True)
    """A speaker who has not agreed, though the others have. It may be given several times.
    The refusal holds in every study, until `locum consent restore`."""
    voices: int = Field(8, ge=1, le=200)
    """How many voices the pool has."""
    female_share: float = Field(0.5, ge=0, le=1)
    """The share of them that are women's."""
    seed: int = 0
    """The same seed draws the same voices."""


class SynthesisOptions(Record):
    """The options of `locum elderly synthesise`."""

    ratio: Ratio = 1
    """Synthetic clips for each real training clip."""
    slips: float | None = Field(None, ge=0, le=MAX_SLIP_RATE)
    """The mean share of English sounds that are said unclearly. By default, as many as make
    synthetic speech as hard to recognise as the real speech."""
    check: bool = True
    """Drop the clips that a recogniser cannot match to their text."""
    checker: str | None = None
    """That recogniser. By default, the smallest that is installed."""
    seed: int = 0


class TrainOptions(Record):
    """The options of `locum elderly train`."""

    model: str = "whisper-tiny"
    """The Whisper to fine-tune: its name, or a Hugging Face checkpoint's folder."""
    condition: tuple[str, ...] = ()
    """What to compare with the untouched model: real, speed, specaugment, augmented, voices, full,
    or all. Repeat for each. By default, real and full."""
    ratio: Ratio = 1
    """Synthetic clips for each real training clip."""
    sweep_ratio: tuple[Ratio, ...] = ()
    """Also train the full condition at this ratio. Repeat for each."""
    sweep_female_share: tuple[Fraction, ...] = ()
    """Also train it with this share of women among the synthetic clips. Repeat for each."""
    steps: int | None = Field(None, ge=1, le=1_000_000)
    """Training steps, the same for every condition. By default, from the amount of real speech."""
    batch: int | None = Field(None, ge=1, le=256)
    """30-second windows in a step. By default, from the amount of real speech."""
    learning_rate: float | None = Field(None, gt=0, le=0.01)
    """At its peak. By default, from the model's size."""
    lora: bool = False
    """Train small adapters, not the weights themselves, which needs far less memory."""
    tuned_share: float = Field(0.5, gt=0, le=1)
    """The tuned weights' share in an average with the original ones. More gains more, and forgets
    more of other people's speech, such as the doctor's."""
    restart: bool = False
    """Delete this study's models and report, and train with these settings."""
    seed: int = Field(0, ge=0, lt=2**63)

    @field_validator("condition")
    @classmethod
    def _validate_conditions(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(part.strip().lower() for name in names for part in name.split(","))
        known = get_args(ConditionName)
        if unknown := set(names) - {*known, "all"}:
            raise ValueError(f'"{min(unknown)}" is not one of {", ".join(known)} or all')
        return names

    def build_conditions(self) -> list[Condition]:
        """Return the untouched baseline, the requested conditions, and then the sweeps."""
        requested = {"untouched", *(self.condition or ("real", "full"))}
        if self.sweep_ratio or self.sweep_female_share:
            requested.add("full")
        conditions = [
            condition.replace(ratio=self.ratio if condition.synthetic else 0)
            for condition in _CONDITIONS
            if condition.name in requested or "all" in requested
        ]
        full = conditions[-1]  # whenever there is a sweep
        for ratio in sorted(set(self.sweep_ratio) - {self.ratio}):
            name, title = f"ratio-{ratio:g}", f"Full, ratio {ratio:g}"
            conditions.append(full.replace(name=name, title=title, ratio=ratio))
        for fraction in sorted(set(self.sweep_female_share)):
            name, title = f"women-{fraction:g}", f"Full, {fraction:.0%} women"
            conditions.append(full.replace(name=name, title=title, female_share=fraction))
        return conditions


class ReportOptions(Record):
    """The options of `locum elderly report`."""

    general: Path | None = None
    """A manifest of ordinary speech, on which to measure what tuning made the model forget."""
    general_column: ColumnChoices = ()
    """That manifest's own heading for a column, as in "text=Sentence". Repeat for each."""
    general_sheet: tuple[str, ...] = ()
    """That workbook's sheet, if several have the columns. Repeat to read several."""


class Settings(Record):
    """The options of every step of a study."""

    importing: ImportOptions = ImportOptions()
    rewriting: ParaphraseOptions = ParaphraseOptions()
    pool: PoolOptions = PoolOptions()
    synthesis: SynthesisOptions = SynthesisOptions()
    training: TrainOptions = TrainOptions()
    report: ReportOptions = ReportOptions()


def load_settings(directory: Path) -> Settings:
    """Load the options stored by the steps run in `directory`, with defaults for the others."""
    stored = {
        "importing": read_settings(directory, "import", ImportOptions),
        "rewriting": read_settings(directory, "rewrite", ParaphraseOptions),
        "pool": read_settings(directory, "voices", PoolOptions),
        "synthesis": read_settings(directory, "synthetic-rewrites", SynthesisOptions),
        "training": read_settings(directory, "train", TrainOptions),
    }
    return Settings.model_validate({name: options for name, options in stored.items() if options})
