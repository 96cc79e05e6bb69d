"""Sound classes and noise backgrounds, and the classification of their names."""

import difflib
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

import locum_assets
from locum.errors import InputError
from locum.records.base import Record
from locum.records.room import SoundPosition
from locum.records.turn import Step
from locum.scene.layers import AnyLayer, Curve, Decibels, Hertz, Range
from locum.storage.yaml_io import read_yaml

Label = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]


class SoundClass(Record):
    """A type of non-speech sound: its source, level, usage and synthesis layers."""

    at: SoundPosition | Literal["doctor", "patient", "mouth"]
    """The source location. A sound from the mouth never overlaps its speaker's speech."""
    level_db: Range[Decibels]
    """The level of its loudest 50 ms, relative to mean speech from the same location."""
    aliases: tuple[str, ...] = ()
    """Stage directions and directory names that denote it, in any inflection and word order."""
    steps: dict[Step, Annotated[float, Field(ge=0)]] = Field(default={})
    """Its sampling weight as an uncued sound, in each step of a visit."""
    in_person: bool = False
    """Whether it is excluded from remote visits."""
    layers: tuple[AnyLayer, ...] = Field(min_length=1)


class Background(Record):
    """A type of stationary noise: its spectrum and its slow amplitude modulation."""

    description: str
    spectrum: Curve[Hertz]
    hums: dict[Hertz, Decibels] = Field(default={})
    """Steady tones, each in decibels relative to the noise."""
    swell_hz: float = Field(0.3, gt=0, le=20)
    swell_db: float = Field(0.5, ge=0, le=12)


def load_sound_classes() -> dict[str, SoundClass]:
    """Load every class by label. A clinic's class overrides a built-in one of the same label."""
    classes: dict[str, SoundClass] = {}
    for path in locum_assets.list_assets("sounds"):
        classes |= _read_classes(path, path.stat().st_mtime_ns)
    return classes


def load_backgrounds() -> dict[str, Background]:
    """Load every background by label. A clinic's overrides a built-in one of the same label."""
    backgrounds: dict[str, Background] = {}
    for path in locum_assets.list_assets("sounds/backgrounds"):
        backgrounds |= read_yaml(path, dict[Label, Background])
    return backgrounds


def require_known(
    name: str, known: Collection[str], kind: str, command: str = "locum sounds"
) -> None:
    """Raise `InputError`, suggesting a close match and `command`, unless `name` is in `known`."""
    if name not in known:
        suggestion = "".join(f'try "{n}" or ' for n in difflib.get_close_matches(name, known, 1))
        raise InputError(f'There is no {kind} "{name}": {suggestion}see `{command}`.')


def classify_direction(direction: str, classes: Mapping[str, SoundClass]) -> str | None:
    """Return the label with the longest alias in `direction`, such as "opens the door", if any."""
    direction_stems = set(_stem_words(direction))
    if direction_stems & {"no", "not", "without"}:
        return None
    matches = [
        (len(stems), label)
        for label, sound in classes.items()
        for alias in sound.aliases
        if (stems := _stem_words(alias)) and direction_stems.issuperset(stems)
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def classify_directory(name: str, classes: Mapping[str, SoundClass]) -> str | None:
    """Return the label for a directory `name` such as "Door_Knock" or "keysDrop", if any."""
    names = {_normalize_name(a): label for label, sound in classes.items() for a in sound.aliases}
    names |= {_normalize_name(label): label for label in classes}
    return names.get(_normalize_name(name))


def _normalize_name(name: str) -> str:
    return "".join(_stem_words(re.sub(r"[\W_]", "", name)))


@lru_cache(maxsize=2048)
def _stem_words(text: str) -> tuple[str, ...]:
    """Stem crudely: "type", "types" and "typing" agree, while "tape" and "tapping" differ."""
    stems = []
    for word in re.findall(r"[^\W_]+", text.casefold()):
        short = re.fullmatch(r"([^aeiou][aeiouy][^aeiou])(ings?|ed|es|e)", word)
        stripped = re.sub(r"(?<=\w{3})(ings?|ed|es|s|e)$", "", word)
        stems.append(f"{short[1]}e" if short else re.sub(r"(\w)\1$", r"\1", stripped))
    return tuple(stems)


@lru_cache(maxsize=32)
def _read_classes(path: Path, _mtime_ns: int) -> dict[str, SoundClass]:
    return read_yaml(path, dict[Label, SoundClass])
