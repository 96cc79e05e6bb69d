"""The tables that verbalization reads: `speech/wording.yaml` and `speech/notation.yaml`."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from locum.records.base import Record
from locum.storage.yaml_io import read_asset, read_yaml
from locum_assets import find_asset, list_assets


class Wording(Record):
    """The spoken forms of units, abbreviations and symbols."""

    dates_start_with: Literal["month", "day"]
    units: dict[str, str]
    things_measured: frozenset[str]
    abbreviations: dict[str, str]
    ordinary_words: frozenset[str]
    symbols: dict[str, str]
    direction_stems: tuple[str, ...]


class DirectionEvidence(Record):
    """The words that show bracketed text to be a stage direction, or to be speech."""

    stems: tuple[str, ...]
    ambiguous_stems: frozenset[str]
    annotations: frozenset[str]
    tags: frozenset[str]
    subjects: frozenset[str]
    vocabulary: frozenset[str]
    speech_words: frozenset[str]
    other_languages: frozenset[str]


class Notation(Record):
    """The context that decides between two readings of one notation."""

    symbols: dict[str, str]
    label_words: frozenset[str]
    numeral_followers: frozenset[str]
    index_words: frozenset[str]
    signed_words: frozenset[str]
    counted_nouns: frozenset[str]
    dosing_words: frozenset[str]
    date_words: frozenset[str]
    ratio_stems: tuple[str, ...]
    ratio_words: frozenset[str]
    time_prepositions: frozenset[str]
    markers: frozenset[str]
    result_verbs: frozenset[str]
    result_followers: frozenset[str]
    restart_words: frozenset[str]
    directions: DirectionEvidence
    signs: dict[str, dict[str, str]]


def load_wording() -> Wording:
    """Load the asset `speech/wording.yaml`."""
    return read_asset("speech/wording.yaml", Wording)


def load_notation() -> Notation:
    """Load the asset `speech/notation.yaml`."""
    return read_asset("speech/notation.yaml", Notation)


def load_drug_names() -> frozenset[str]:
    """Return the lower-case names and aliases in the formulary."""
    return _read_names(find_asset("clinical/drugs.yaml"), "aliases", with_keys=True)


def load_clinical_terms() -> frozenset[str]:
    """Return the lower-case names of drugs, symptoms and conditions."""
    paths = (find_asset(f"clinical/{name}.yaml") for name in ("symptoms", "conditions"))
    return load_drug_names().union(*(_read_names(p, "words", with_keys=True) for p in paths))


def load_sound_aliases() -> frozenset[str]:
    """Return the stage directions that the sound classes list."""
    aliases = (_read_names(path, "aliases", with_keys=False) for path in list_assets("sounds"))
    return frozenset[str]().union(*aliases)


@functools.cache
def _read_names(path: Path, field: str, *, with_keys: bool) -> frozenset[str]:
    entries: Mapping[str, Mapping[str, Any]] = read_yaml(path, dict[str, dict[str, Any]])
    names = [name for entry in entries.values() for name in entry.get(field, ())]
    return frozenset(str(name).lower() for name in (*names, *(entries if with_keys else ())))
