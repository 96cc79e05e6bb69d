"""The people in a visit."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from locum.records.base import Record

Gender = Literal["female", "male"]
Fluency = Literal["native", "fluent", "intermediate", "basic"]
Trait = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]

MIN_PRACTICE_AGE = 26


class Persona(Record):
    """A relative or a nurse, and the base class of doctors and patients."""

    name: Text
    age: int = Field(ge=18, le=105)
    gender: Gender
    race: Text
    height_cm: int = Field(ge=120, le=220, title="Height (cm)")
    weight_kg: int = Field(ge=30, le=250, title="Weight (kg)")
    marital_status: Text
    forgetfulness: Trait
    """From 0, exact, to 1, often wrong at first."""
    formality: Trait
    """From 0, casual, to 1, formal."""
    hurriedness: Trait
    """From 0, all the time in the world, to 1, rushed."""


class Patient(Persona):
    """A patient's persona."""

    english_fluency: Fluency
    occupation: Text
    insurance: Text
    reason_for_visit: str = Field("", max_length=200)
    """In the patient's words. Left empty, it is drawn from the case library."""


def get_fluency(persona: Persona) -> Fluency:
    """Return the English fluency of `persona`, which is "native" for anyone but a patient."""
    return persona.english_fluency if isinstance(persona, Patient) else "native"


class Doctor(Persona):
    """A doctor's persona."""

    years_in_practice: int = Field(ge=0)

    @model_validator(mode="after")
    def _validate_years_in_practice(self) -> Self:
        if self.age - self.years_in_practice < MIN_PRACTICE_AGE:
            raise ValueError(
                f"a doctor aged {self.age} cannot have {self.years_in_practice} years in "
                f"practice: nobody qualifies before {MIN_PRACTICE_AGE}"
            )
        return self
