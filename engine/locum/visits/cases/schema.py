"""The schema of a case file. docs/cases.md describes each key."""

import re
from typing import Any, Self

import yaml
from pydantic import Field, model_validator

from locum.records.base import Record
from locum.records.persona import Gender, Patient
from locum.visits.field_types import ADULT_AGES, AgeRange, CommaList, LineList, is_within
from locum.visits.personas import is_working

MAX_PREGNANCY_AGE = 50
OBESE_MASS_INDEX = 30
FLAGS = ("phone", "mild", "admin", "urgent")

_GENDERS = {"women": "female", "men": "male"}
MULTILINE_FIELDS = (
    "complaints", "story", "takes", "social", "family", "exam", "prescribe", "advice", "asides",
)  # fmt: skip


class Eligibility(Record):
    """The patients that a case applies to, written as words: "women 18-44 pregnant"."""

    ages: AgeRange = ADULT_AGES
    gender: Gender | None = None
    pregnant: bool = False
    working: bool = False
    retired: bool = False
    obese: bool = False
    married: bool = False
    unmarried: bool = False

    @model_validator(mode="before")
    @classmethod
    def _parse_words(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        fields: dict[str, Any] = {}
        traits = [name for name, field in cls.model_fields.items() if field.annotation is bool]
        for word in re.findall(r"\d+ *[-–] *\d+|[^\s,]+", value.lower()):
            if word[0].isdigit():
                fields["ages"] = word
            elif word in _GENDERS:
                fields["gender"] = None if "gender" in fields else _GENDERS[word]
            elif word in traits:
                fields[word] = True
            elif word not in ("adults", "aged"):
                raise ValueError(f'"{word}" is not an age range, women, men, {", ".join(traits)}')
        return fields

    @model_validator(mode="after")
    def _check_ages(self) -> Self:
        if invalid := [age for age in self.ages if not is_within(age, ADULT_AGES)]:
            raise ValueError(f"ages must be {ADULT_AGES[0]}-{ADULT_AGES[1]}, not {invalid[0]}")
        if self.pregnant and (self.gender != "female" or self.ages[1] > MAX_PREGNANCY_AGE):
            raise ValueError(f"only women aged {MAX_PREGNANCY_AGE} or less can be pregnant")
        return self

    def is_met_by(self, patient: Patient) -> bool:
        """Return whether `patient` has the required age, gender and traits."""
        married = patient.marital_status.lower() == "married"
        mass_index = patient.weight_kg / (patient.height_cm / 100) ** 2
        return (
            is_within(patient.age, self.ages)
            and self.gender in (None, patient.gender)
            and not (self.obese and mass_index < OBESE_MASS_INDEX)
            and not (self.unmarried if married else self.married)
            and not (self.retired if is_working(patient.occupation) else self.working)
        )

    def __str__(self) -> str:
        traits = [name for name, value in self if value is True]
        people = next((word for word, g in _GENDERS.items() if g == self.gender), "adults")
        return " ".join([*traits, people, f"aged {self.ages[0]}-{self.ages[1]}"])


class CaseTemplate(Record):
    """A case as a clinician writes it. The field docstrings are the editor's help text."""

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)
    """A name in small letters and hyphens: cat-bite."""
    name: str = ""
    """Its title in the list."""
    diagnosis: str = ""
    """An id from the list of conditions. Left empty, it is the case's id."""
    who: Eligibility = Eligibility()
    """Whom it can happen to: women 18-44 pregnant."""
    weight: float = Field(1, ge=0)
    """How common it is, against 1 for a usual case."""
    flags: CommaList = ()
    """Any of phone, mild, admin and urgent."""
    chief: str = Field(min_length=1)
    """The chief complaint, as a note would put it."""
    complaints: LineList = Field(min_length=1, max_length=200)
    """The patient's opening sentences. Mark the words that must be said *like this*."""
    vary: dict[str, CommaList] = Field(default_factory=dict)
    """A value to draw, and its choices: joint: knee, hip. It fills every {joint}."""
    story: LineList = ()
    """A stock line, such as onset: 2-3 days, or question | *answer* | note."""
    has: CommaList = ()
    """Symptoms that are present: fever, cough."""
    maybe: CommaList = ()
    """Symptoms that are present half the time."""
    denies: CommaList = ()
    """Symptoms that are absent."""
    history: CommaList = ()
    """Conditions that the patient has."""
    takes: LineList = ()
    """A medicine a line: drug, dose, schedule."""
    allergies: CommaList = ()
    """Drugs that the patient is allergic to."""
    social: LineList = ()
    """A stock line, or question | *answer* | note."""
    family: LineList = ()
    """A stock line, or question | *answer* | note."""
    never: CommaList = ()
    """Conditions and drugs that the patient must not have."""
    vitals: CommaList = ("bp", "pulse")
    """Any of bp, pulse, temp and oxygen, normal or with a range: temp 100.6-102.2."""
    exam: LineList = ()
    """A stock line, such as lungs, or look: The skin is *red*. | Skin red."""
    assessment: str = ""
    """What is *said* | note. Left empty, the diagnosis is stated."""
    prescribe: LineList = ()
    """A prescription a line: drug, dose, schedule."""
    advice: LineList = ()
    """A stock line, such as follow-up: two days, or what is *said* | note."""
    asides: LineList = ()
    """Talk that plants no fact: worry: patient | doctor."""

    @model_validator(mode="after")
    def _check_flags_and_variations(self) -> Self:
        if unknown := [flag for flag in self.flags if flag not in FLAGS]:
            raise ValueError(f'the flag "{unknown[0]}" is not one of {", ".join(FLAGS)}')
        if empty := [name for name, values in self.vary.items() if not values]:
            raise ValueError(f'"{empty[0]}" under vary has no values')
        return self

    def to_shorthand(self) -> dict[str, Any]:
        """Return the fields that differ from their defaults, in a case file's shorthand."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        if "who" in fields:
            fields["who"] = str(self.who)
        for name, value in fields.items():
            if isinstance(value, list):
                multiline = name in MULTILINE_FIELDS
                fields[name] = "\n".join([*value, ""]) if multiline else ", ".join(value)
        return fields

    def to_yaml(self) -> str:
        """Return a case file that contains only this case."""
        cases = [self.to_shorthand()]
        return yaml.dump(cases, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=200)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
