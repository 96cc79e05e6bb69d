"""The models that Locum knows by name, read from catalogue.yaml."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

import yaml
from pydantic import BaseModel, ConfigDict, Field

Role: TypeAlias = Literal[
    "language", "voice", "recognition", "checkpoint", "embedding", "entailment"
]
Engine: TypeAlias = Literal["llama", "piper", "kokoro", "whisper", "transformers"]
Gender: TypeAlias = Literal["female", "male"]

NAME_PATTERN = r"^\w[\w.-]{0,79}$"
"""A model's name is also the name of its directory."""


class FrozenModel(BaseModel):
    """An immutable record that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Speaker(FrozenModel):
    """A speaker of a TTS model."""

    id: str
    """Piper's speaker number ("0" in a voice of one speaker), or the name of a Kokoro voice."""
    gender: Gender | None


class Source(FrozenModel):
    """A hub repository that has a model's files."""

    repo: str
    revision: str = "main"
    files: dict[str, str | None]
    """Each file's SHA-256. For one without, the hub's own is taken at download time."""
    convert: bool = False
    """The files are the maker's checkpoint, to be converted on this machine."""


class ModelEntry(FrozenModel):
    """A model's metadata, in the catalogue or in the receipt of an installed model."""

    name: str = Field(pattern=NAME_PATTERN)
    role: Role
    engine: Engine
    licence: str
    languages: tuple[str, ...]
    size_mb: int  # once installed
    sets: tuple[str, ...] = ()
    last_resort: bool = False
    """So small that any other installed model of its role is a better default."""
    run: bool = False
    """Whether Locum has been run with this model."""
    quantization: str | None = None
    speakers: tuple[Speaker, ...] = ()
    sources: tuple[Source, ...] = ()
    extras: Source | None = None
    """Files that are added whichever source is used."""


@cache
def load_catalogue() -> dict[str, ModelEntry]:
    """Return every entry by name, the best of each role first."""
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    entries = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {name: ModelEntry(name=name, **fields) for name, fields in entries.items()}


def list_set_names() -> list[str]:
    """Return the sorted names of the catalogue's model sets."""
    return sorted({name for entry in load_catalogue().values() for name in entry.sets})
