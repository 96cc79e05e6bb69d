"""Doctors and patients as a table with one row per person. Missing values are sampled."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from locum.errors import InputError
from locum.records.persona import Doctor, Patient
from locum.records.seeds import create_rng
from locum.records.turn import Role
from locum.storage.cells import normalize_unicode
from locum.storage.table_row import Row
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from locum.visits.personas import sample_doctor, sample_patient

Person = Doctor | Patient

MAX_PEOPLE = 2000
FIELDS = tuple({**Patient.model_fields, **Doctor.model_fields})
_HEADINGS = {
    "gender": ("gender", "sex"),
    "height_cm": ("height_cm", "height (cm)"),
    "weight_kg": ("weight_kg", "weight (kg)"),
}
_GENDERS = {"f": "female", "woman": "female", "m": "male", "man": "male"}


def get_role(person: Person) -> Role:
    """Return whether `person` is a doctor or a patient, as a role."""
    return "doctor" if isinstance(person, Doctor) else "patient"


def write_people(path: Path, people: Iterable[Person]) -> None:
    """Write `people` to `path` as a table that `read_people` reads."""
    rows = ([get_role(p), *(getattr(p, name, "") for name in FIELDS)] for p in people)
    write_table(path, ("role", *FIELDS), rows)


def read_people(path: Path) -> list[Person]:
    """Read the table at `path`, in which only `name` is required, or raise `InputError`."""
    rows = read_table(path, ["name"], ["role", *FIELDS[1:]], headings=_HEADINGS)
    if len(rows) > MAX_PEOPLE:
        raise InputError(f"{path} has {len(rows):,} people, and the limit is {MAX_PEOPLE:,}.")
    people: dict[tuple[str, str], Person] = {}
    for row in rows:
        role = get_role(person := _parse_person(row))
        if people.setdefault((role, person.name), person) != person:
            raise InputError(f"{row.location}: an earlier {role} has this name: rename one.")
    return list(people.values())


def _parse_person(row: Row) -> Person:
    """Without a `role`, a row that has years in practice is a doctor."""
    default_role = "doctor" if row.get_text("years_in_practice") else "patient"
    role = row.get_text("role").casefold() or default_role
    if role not in ("doctor", "patient"):
        raise InputError(f'{row.location}: role "{row["role"][:40]}" is not doctor or patient.')
    fixed: dict[str, Any] = {}
    if not row.get_text("name"):
        raise InputError(f"{row.location}: name is empty.")
    rng = create_rng(0, "cast", normalize_unicode(row["name"]))
    for name, field in (Doctor if role == "doctor" else Patient).model_fields.items():
        if not row.get_text(name):
            continue
        if field.annotation in (int, float):
            unit = name.rpartition("_")[2]  # "160 cm" under height_cm
            number = replace(row, values={name: row[name].removesuffix(unit)}).parse_decimal(name)
            fixed[name] = round(number) if field.annotation is int else number
        elif field.annotation is str:
            fixed[name] = normalize_unicode(row[name])
        else:
            fixed[name] = _GENDERS.get(row[name].casefold(), row[name].casefold())
    try:
        return (sample_doctor if role == "doctor" else sample_patient)(rng, **fixed)
    except InputError as error:
        raise InputError(f"{row.location}: {error}") from None
