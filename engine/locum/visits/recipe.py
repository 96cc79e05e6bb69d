"""The recipe of a corpus. The same recipe gives the same personas, cases, plans and rooms."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from locum.records.base import Record
from locum.records.persona import Doctor, Patient
from locum.records.room import RenderOptions
from locum.records.visit import Mode, Split
from locum.scene.rooms import DEFAULT_ROOM
from locum.storage.yaml_io import read_yaml

MIN_MINUTES, MEAN_MINUTES, MAX_MINUTES = 2, 9, 47
MAX_VISITS = 1_000_000

Stage = Literal["text", "audio", "note"]
RoomNames = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
]


class CastSize(Record):
    """The number of doctors and of patients in one split."""

    doctors: int = Field(ge=1, le=1000)
    patients: int = Field(ge=1, le=1000)


FULL_CAST: dict[Split, CastSize] = {
    "train": CastSize(doctors=60, patients=120),
    "dev": CastSize(doctors=20, patients=20),
    "test": CastSize(doctors=20, patients=60),
}


class Recipe(Record):
    """The options of `locum visits`."""

    count: int = Field(1, ge=1, le=MAX_VISITS)
    """How many visits. A corpus can be made larger later."""
    seed: int = Field(0, ge=0)
    """Decides the personas, cases, plans and rooms."""
    until: Stage = "note"
    """The last stage to run. The others can follow later."""
    room: RoomNames = Field((DEFAULT_ROOM,), min_length=1)
    """A room preset or file. Given several, each visit draws one."""
    minutes: float | None = Field(None, ge=1, le=MAX_MINUTES)
    """The length to aim at. Left out, it is drawn for each visit: 2 to 47, 9 on average."""
    mode: Mode = "planned"
    """How the dialogue is written. The other two need a large model."""
    model: str | None = None
    """A language model's name or file."""
    case: str | None = None
    """One case of the library for every visit."""
    reason: str | None = Field(None, max_length=200)
    """A reason for the visit, in a patient's words, in place of a case."""
    case_mix: Path | None = None
    """A table that weights the cases."""
    case_mix_sheet: str | None = None
    """That workbook's sheet, if several have the columns."""
    third_speaker: Literal["some", "none", "relative", "nurse"] = "some"
    """Who else is in the room."""
    doctor: Doctor | None = None
    patient: Patient | None = None
    cast: dict[Split, CastSize] = Field(FULL_CAST, min_length=1)
    audio: RenderOptions = RenderOptions()

    @field_validator("until", "mode", "third_speaker", mode="before")
    @classmethod
    def _lowercase_choice(cls, choice: object) -> object:
        return choice.lower() if isinstance(choice, str) else choice

    @model_validator(mode="after")
    def _check_case_source(self) -> Self:
        if sum(bool(source) for source in (self.case, self.reason, self.case_mix)) > 1:
            raise ValueError("give only one of a case, a reason and a case mix")
        return self


def read_recipe(path: Path) -> Recipe:
    """Read the recipe at `path`. File names in it are relative to its directory."""
    recipe = read_yaml(path, Recipe)
    rooms = [str(path.parent / r) if (path.parent / r).is_file() else r for r in recipe.room]
    return recipe.replace(room=rooms, case_mix=recipe.case_mix and path.parent / recipe.case_mix)


class Shard(Record):
    """One of `total` parts of a corpus, counted from 0. Each can run on its own machine."""

    index: int = Field(0, ge=0)
    total: int = Field(1, ge=1)

    @model_validator(mode="after")
    def _check_index(self) -> Self:
        if self.index >= self.total:
            raise ValueError(f"shards are counted from 0, so the last is {self.total - 1}")
        return self
