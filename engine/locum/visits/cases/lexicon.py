"""The lexicon that all cases share: drugs, symptoms, conditions, safety rules and stock lines."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from pydantic import Field, PositiveFloat

import locum_assets
from locum.checks.negation import is_negated
from locum.checks.terminology import TermKind, find_terms
from locum.errors import InputError
from locum.records.base import Record
from locum.records.case import FactKind
from locum.records.persona import Gender
from locum.storage.yaml_io import read_yaml
from locum.visits.cases.schema import Eligibility
from locum.visits.field_types import ADULT_AGES, AgeRange, CommaList, LineList

T = TypeVar("T")


class Drug(Record):
    """A drug's class, other names, doses and default schedule (`how`)."""

    group: str = Field(alias="class")
    aliases: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()
    other_doses: tuple[str, ...] = ()
    how: str = "once a day"


class ClinicalTerm(Record):
    """A term's `lay` name, its name in a `note`, and its synonyms in `words`."""

    lay: str
    note: str
    words: tuple[str, ...] = ()


class Symptom(ClinicalTerm):
    """A symptom, which may imply a more general one and have follow-up `details`."""

    gender: Gender | None = None
    implies: str | None = None
    urgent: bool = False
    details: LineList = ()


class Condition(ClinicalTerm):
    """A condition, with its prevalence (`share`), its medicines and the symptoms it `causes`."""

    gender: Gender | None = None
    ages: AgeRange = ADULT_AGES
    share: float = Field(0, ge=0, le=1)
    medicines: tuple[str, ...] = ()
    also_takes: str | None = None
    causes: tuple[str, ...] = ()


class Allergen(Record):
    """An allergy's prevalence (`share`), and the drugs and classes that it `covers`."""

    share: float = Field(ge=0, le=1)
    covers: tuple[str, ...]


class Safety(Record):
    """Terms to `avoid` together, age limits for starting drugs, and allergies."""

    avoid: dict[str, CommaList]
    oldest: dict[str, int]
    mixed_classes: CommaList
    allergies: dict[str, Allergen]


class StockLine(Record):
    """A line that many cases use, in many phrasings."""

    ask: LineList = ()
    say: LineList = ()
    note: str = ""
    value: str = ""
    """What {x} is when a case gives nothing."""
    sound: str | None = None
    group: str = ""
    """Of the social lines in a group, a patient has one."""
    who: Eligibility = Eligibility()
    weight: PositiveFloat = 1


class Wording(Record):
    """The stock lines by fact kind, and the word lists of lines.yaml."""

    lines: dict[FactKind, dict[str, StockLine]]
    schedules: LineList
    screening: CommaList
    asides: dict[str, LineList]
    filler: CommaList


@dataclass(frozen=True)
class Mention:
    """A clinical term that occurs in a text."""

    kind: TermKind
    name: str
    negated: bool


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The clinical assets. Each `get_` method raises `InputError` for an unknown `name`."""

    drugs: dict[str, Drug]
    symptoms: dict[str, Symptom]
    conditions: dict[str, Condition]
    safety: Safety
    wording: Wording = field(repr=False)

    def get_stock_line(self, kind: FactKind, name: str) -> StockLine:
        """Return the stock line `name` of `kind`, or raise for an unknown name."""
        lines = self.wording.lines.get(kind, {})
        return look_up_name(lines, name, f"the {kind} lines of lines.yaml")

    def get_drug(self, name: str) -> Drug:
        """Return the drug `name`, or raise for an unknown name."""
        return look_up_name(self.drugs, name, "drugs.yaml")

    def get_symptom(self, name: str) -> Symptom:
        """Return the symptom `name`, or raise for an unknown name."""
        return look_up_name(self.symptoms, name, "symptoms.yaml")

    def get_condition(self, name: str) -> Condition:
        """Return the condition `name`, or raise for an unknown name."""
        return look_up_name(self.conditions, name, "conditions.yaml")

    def find_mentions(self, text: str) -> tuple[Mention, ...]:
        """Return the diagnoses, and the lexicon's symptoms and drugs, that `text` names."""
        return _find_mentions(self, text)


@lru_cache(maxsize=20_000)
def _find_mentions(lexicon: Lexicon, text: str) -> tuple[Mention, ...]:
    # The checks know further symptoms and drugs, for which the lexicon has no rules.
    return tuple(
        Mention(term.kind, term.name, is_negated(text, term.span))
        for term in find_terms(text, "drug", "diagnosis", "symptom")
        if term.kind == "diagnosis" or term.name in lexicon.symptoms or term.name in lexicon.drugs
    )


def look_up_name(known: Mapping[str, T], name: str, source: str) -> T:
    """Return `known[name]`, or raise `InputError` naming `source` and the closest match."""
    if name in known:
        return known[name]
    matches = difflib.get_close_matches(name.lower()[:80], known, n=1)
    hint = f': did you mean "{matches[0]}"?' if matches else "."
    raise InputError(f'"{name[:80]}" is not in {source}{hint}')


def load_lexicon() -> Lexicon:
    """Return the lexicon, cached until one of its asset files changes."""
    names = ("drugs", "symptoms", "conditions", "safety", "lines")
    paths = tuple(locum_assets.find_asset(f"clinical/{name}.yaml") for name in names)
    return _read_lexicon(paths, tuple(path.stat().st_mtime_ns for path in paths))


@lru_cache(maxsize=4)
def _read_lexicon(paths: tuple[Path, ...], _versions: tuple[int, ...]) -> Lexicon:
    drugs, symptoms, conditions, safety, lines = paths
    return Lexicon(
        read_yaml(drugs, dict[str, Drug]),
        read_yaml(symptoms, dict[str, Symptom]),
        read_yaml(conditions, dict[str, Condition]),
        read_yaml(safety, Safety),
        read_yaml(lines, Wording),
    )
