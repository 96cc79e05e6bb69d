"""Sampling personas with jointly plausible traits, from user-editable assets.

Any field can be fixed, and the rest are sampled to match. Race affects only the family name.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveFloat, TypeAdapter, ValidationError

from locum.errors import InputError, describe_error
from locum.records.base import Record
from locum.records.persona import MIN_PRACTICE_AGE, Doctor, Fluency, Gender, Patient, Persona
from locum.records.seeds import choose_option
from locum.storage.yaml_io import read_asset
from locum.visits.field_types import ADULT_AGES, AgeRange, CommaList, is_within

P = TypeVar("P", bound=Persona)

GENDERS: tuple[Gender, ...] = ("female", "male")
GENERATION_YEARS = 18
RESIDENCY_YEARS = 3


class _Option(Record):
    value: str
    ages: AgeRange = ADULT_AGES
    weight: PositiveFloat = 1
    working: bool | None = None


class _Values(Record):
    patient_ages: dict[AgeRange, PositiveFloat]
    doctor_ages: dict[AgeRange, PositiveFloat]
    nurse_ages: dict[AgeRange, PositiveFloat]
    height_cm: dict[Gender, tuple[float, PositiveFloat]] = Field(min_length=2)
    median_body_mass_index: PositiveFloat
    english_fluency: dict[Fluency, PositiveFloat] = Field(min_length=1)
    marital_status: tuple[_Option, ...]
    insurance: tuple[_Option, ...]
    retired: dict[int, float]
    occupation: tuple[_Option, ...]


class _Race(Record):
    weight: PositiveFloat
    family: CommaList = ()


class _GivenNames(Record):
    older: CommaList = Field(min_length=1)
    younger: CommaList = Field(min_length=1)


class _Names(Record):
    older_from_age: int
    given: dict[Gender, _GivenNames] = Field(min_length=2)
    common_family: CommaList = Field(min_length=1)
    races: dict[str, _Race] = Field(min_length=1)


def _load_values() -> _Values:
    return read_asset("personas/values.yaml", _Values)


def _load_names() -> _Names:
    return read_asset("personas/names.yaml", _Names)


def is_working(occupation: str) -> bool:
    """Return whether `occupation` counts as current employment."""
    idle = {option.value.lower() for option in _load_values().occupation if option.working is False}
    return occupation.lower() not in idle and not occupation.lower().startswith("retired")


def sample_patient(rng: Generator, *, ages: AgeRange = ADULT_AGES, **fixed: Any) -> Patient:
    """Sample a patient within `ages`. Raise `InputError` if the `fixed` fields are invalid."""
    fixed, values = _validate_fields(Patient, fixed), _load_values()
    limits = [ages, *_get_age_limits(fixed)]
    person = _sample_common_fields(rng, _sample_age(rng, values.patient_ages, limits), fixed)
    age = person["age"]
    employed = any(o.working and o.value == fixed.get("insurance") for o in values.insurance)
    occupation = fixed.get("occupation") or _sample_occupation(rng, age, employed)
    plans = [plan for plan in values.insurance if not plan.working or is_working(occupation)]
    fluency = values.english_fluency
    sampled = {
        "occupation": occupation,
        "insurance": _sample_option(rng, plans, age),
        "english_fluency": choose_option(rng, list(fluency), list(fluency.values())),
    }
    return _build_persona(Patient, sampled | person)


def sample_doctor(rng: Generator, **fixed: Any) -> Doctor:
    """Sample a doctor with the `fixed` fields. Raise `InputError` if they are invalid."""
    fixed = _validate_fields(Doctor, fixed)
    start = MIN_PRACTICE_AGE + RESIDENCY_YEARS + min(int(rng.exponential(2)), 10)
    age = _sample_age(rng, _load_values().doctor_ages, _get_age_limits(fixed))
    if "years_in_practice" in fixed:
        age = min(start + fixed["years_in_practice"], ADULT_AGES[1])
    person = _sample_common_fields(rng, age, {"forgetfulness": round(rng.beta(1, 9), 2)} | fixed)
    return _build_persona(Doctor, {"years_in_practice": max(person["age"] - start, 0)} | person)


def sample_companion(rng: Generator, role: str, patient: Patient) -> Persona:
    """Sample a nurse or, for any other `role`, a spouse, child, parent or sibling of `patient`."""
    if role == "nurse":
        age = _sample_age(rng, _load_values().nurse_ages, [])
        return _build_persona(Persona, _sample_common_fields(rng, age, {}))
    fixed: dict[str, Any] = {"race": patient.race}
    gap = int(rng.integers(21, 35))
    if patient.marital_status == "married" and patient.age < 88 and rng.random() < 0.7:
        other = GENDERS[1 - GENDERS.index(patient.gender)]
        gender = other if rng.random() < 0.96 else patient.gender
        fixed |= {"marital_status": "married", "gender": gender}
        age = max(patient.age + int(rng.integers(-5, 6)), 20)
    elif patient.age >= 56 or patient.age < 32:
        age = patient.age - gap if patient.age >= 56 else patient.age + gap
    else:
        age = patient.age + int(rng.integers(-8, 9))
        fixed["marital_status"] = "single"
    person = _sample_common_fields(rng, age, fixed)
    given, names = person["name"].split()[0], _get_given_names(person["gender"], age)
    while given == patient.name.split()[0] and len(set(names)) > 1:
        given = choose_option(rng, names)
    return _build_persona(Persona, person | {"name": f"{given} {patient.name.split()[-1]}"})


def infer_kinship(relative: Persona, patient: Persona) -> str:
    """Return the relationship of a sampled `relative` to `patient`, such as "daughter"."""
    if abs(relative.age - patient.age) >= GENERATION_YEARS:
        words = ("mother", "father") if relative.age > patient.age else ("daughter", "son")
    elif relative.marital_status == patient.marital_status == "married":
        words = ("wife", "husband")
    else:
        words = ("sister", "brother")
    return words[GENDERS.index(relative.gender)]


def _validate_fields(persona_type: type[Persona], fixed: dict[str, Any]) -> dict[str, Any]:
    """Drop None and convert the rest of `fixed`, since other fields are computed from them."""
    validated = {}
    for name, value in fixed.items():
        if name not in persona_type.model_fields:
            raise InputError(f'A {persona_type.__name__.lower()} has no "{name}".')
        if value is not None:
            field = persona_type.model_fields[name]
            try:
                validated[name] = _get_field_adapter(persona_type, name).validate_python(value)
            except ValidationError as error:
                raise InputError(f"{field.title or name}: {describe_error(error)}.") from None
    return validated


@cache
def _get_field_adapter(persona_type: type[Persona], name: str) -> TypeAdapter[Any]:
    return TypeAdapter(persona_type.model_fields[name].rebuild_annotation())


def _build_persona(persona_type: type[P], fields: dict[str, Any]) -> P:
    try:
        return persona_type(**fields)
    except ValidationError as error:
        role = persona_type.__name__.lower()
        raise InputError(f"This {role} is impossible: {describe_error(error)}.") from None


def _get_age_limits(fixed: dict[str, Any]) -> list[AgeRange]:
    """Return the age range in which the assets list each of the `fixed` values."""
    values, limits = _load_values(), []
    for field in ("marital_status", "insurance", "occupation"):
        spans = [o.ages for o in getattr(values, field) if o.value == fixed.get(field)]
        if spans:
            limits.append((min(low for low, _ in spans), max(high for _, high in spans)))
    if fixed.get("occupation", "").lower().startswith("retired"):
        limits.append((min(values.retired, default=ADULT_AGES[0]), ADULT_AGES[1]))
    return limits


def _sample_age(rng: Generator, bands: dict[AgeRange, float], limits: list[AgeRange]) -> int:
    """Sample an age within as many of `limits`, in their order, as can be met together."""
    weights = {
        age: weight / (high - low + 1)
        for (low, high), weight in bands.items()
        for age in range(low, high + 1)
    }
    for limit in limits:
        weights = {age: p for age, p in weights.items() if is_within(age, limit)} or weights
    return choose_option(rng, list(weights), list(weights.values()))


def _sample_option(rng: Generator, options: Sequence[_Option], age: int) -> str:
    eligible = [option for option in options if is_within(age, option.ages)] or options
    return choose_option(rng, eligible, [option.weight for option in eligible]).value


def _sample_occupation(rng: Generator, age: int, employed: bool) -> str:
    values = _load_values()
    jobs = [job for job in values.occupation if job.working is not False]
    retired = max((rate for start, rate in values.retired.items() if age >= start), default=0)
    if not employed and rng.random() < retired:
        return f"retired {_sample_option(rng, jobs, min(age, 55))}"
    return _sample_option(rng, jobs if employed else values.occupation, age)


def _get_given_names(gender: Gender, age: int) -> CommaList:
    names = _load_names()
    return names.given[gender].older if age >= names.older_from_age else names.given[gender].younger


def _sample_common_fields(rng: Generator, age: int, fixed: dict[str, Any]) -> dict[str, Any]:
    values, names = _load_values(), _load_names()
    age = fixed.get("age", age)
    first_name = fixed.get("name", "").partition(" ")[0].title()
    genders = [g for g, given in names.given.items() if first_name in given.older + given.younger]
    gender = fixed.get("gender") or choose_option(rng, genders or GENDERS)
    races = names.races
    race = fixed.get("race") or choose_option(rng, list(races), [r.weight for r in races.values()])
    family = races[race].family if race in races and rng.random() < 0.75 else ()

    # Adults lose about a centimetre a decade after 40, and weight in late old age.
    mean, spread = values.height_cm[gender]
    height = mean - max(age - 40, 0) / 10 + spread * np.clip(rng.normal(), -2.7, 2.7)
    median = values.median_body_mass_index - max(age - 75, 0) / 7
    mass_index = np.clip(median * rng.lognormal(0, 0.18), 18, 48)
    if "weight_kg" in fixed:
        weight = fixed["weight_kg"]
        height = np.clip(height, 100 * (weight / 55) ** 0.5, 100 * (weight / 16) ** 0.5)
    height = fixed.get("height_cm", round(float(np.clip(height, 135, 205))))
    given_name = choose_option(rng, _get_given_names(gender, age))
    return {
        "name": f"{given_name} {choose_option(rng, family or names.common_family)}",
        "age": age,
        "gender": gender,
        "race": race,
        "height_cm": height,
        "weight_kg": round(float(np.clip(mass_index * (height / 100) ** 2, 30, 250))),
        "marital_status": _sample_option(rng, values.marital_status, age),
        "forgetfulness": round(rng.beta(1.3 + max(age - 60, 0) / 20, 3.5), 2),
        "formality": round(rng.beta(2, 2.4), 2),
        "hurriedness": round(rng.beta(1.6, 2.6), 2),
    } | fixed
