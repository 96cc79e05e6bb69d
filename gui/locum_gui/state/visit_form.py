"""The user's unvalidated settings for the next visit."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal

from locum.errors import InputError, describe_error
from locum.records.base import Record
from locum.records.persona import Doctor, Patient
from locum.records.room import Room
from locum.records.turn import Role
from locum.records.visit import Visit
from locum.records.voice import Voice
from locum.visits.personas import sample_doctor, sample_patient
from locum.visits.recipe import Recipe
from locum_gui.state.app_context import AppContext
from locum_gui.workers.entry_points.preview import SpeakerSelection
from locum_gui.workers.entry_points.visit import Library

PERSONA_TYPES: dict[Role, type[Doctor | Patient]] = {"doctor": Doctor, "patient": Patient}
REASON_FIELD = "reason_for_visit"


def generate_seed() -> int:
    """Return a random 31-bit seed."""
    return secrets.randbits(31)


def get_field_title(record: type[Record], name: str) -> str:
    """Return the display title of the field `name` of `record`."""
    return record.model_fields[name].title or name.replace("_", " ").capitalize()


class VisitForm(QObject):
    """The personas, voices, case and room of the next visit. Only the room is persisted."""

    changed = Signal()
    room_changed = Signal()
    library_changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.library = Library()
        self.personas: dict[Role, dict[str, Any]] = {}
        self.locked_fields: dict[Role, set[str]] = {role: set() for role in PERSONA_TYPES}
        """The fields that `shuffle_persona` preserves."""
        self.voices: dict[Role, Voice] = {}
        """Voices matched to a recording. Other roles get a voice sampled for their persona."""
        self.case: str | None = None
        self.minutes = 3.0
        self.model: str | None = None
        self.preset = str(context.settings.value("room", ""))
        self._custom_room: Room | None = None
        room_json = str(context.settings.value("altered room", ""))
        with suppress(ValidationError):  # absent, or written by another version
            self._custom_room = Room.model_validate_json(room_json)
        self._context = context
        self._workers = {role: context.create_worker() for role in PERSONA_TYPES}

    @property
    def room(self) -> Room | None:
        """The preset, with any changes that the user has made to it."""
        return self._custom_room or self.library.rooms.get(self.preset)

    @property
    def is_room_modified(self) -> bool:
        return self._custom_room is not None

    @property
    def is_ready(self) -> bool:
        return self.personas.keys() == PERSONA_TYPES.keys() and bool(self.library.rooms)

    def set_library(self, library: Library) -> None:
        """Use `library`, reset each selection that it lacks, and report its first error."""
        self.library = library
        if self.model not in library.models:
            self.model = next(iter(library.models), None)
        if self.case not in library.cases:
            self.case = None
        if self.preset not in library.rooms:
            self.preset, self._custom_room = next(iter(library.rooms), ""), None
        for signal in (self.library_changed, self.room_changed, self.changed):
            signal.emit()
        if library.errors:
            self._context.failed.emit(library.errors[0])

    def set_options(self, **options: object) -> None:
        """Set `case`, `minutes` or `model`, and emit `changed`."""
        for name, value in options.items():
            setattr(self, name, value)
        self.changed.emit()

    def set_room(self, preset: str, custom_room: Room | None = None) -> None:
        """Select and persist `preset`, with `custom_room` as its modified copy if that differs."""
        if custom_room:
            original = self.library.rooms[preset]
            unchanged = custom_room.replace(name=original.name) == original
            custom_room = None if unchanged else custom_room.replace(name=f"{preset}-changed")
        self.preset, self._custom_room = preset, custom_room
        settings = self._context.settings
        settings.setValue("room", preset)
        settings.setValue("altered room", custom_room.model_dump_json() if custom_room else "")
        self.room_changed.emit()

    def set_voice(self, role: Role, voice: Voice | None) -> None:
        """Give `role` the matched `voice`, or a sampled voice if it is None."""
        self.voices.pop(role, None)
        if voice:
            self.voices[role] = voice
        self.changed.emit()

    def update_persona(self, role: Role, values: Mapping[str, Any]) -> None:
        """Merge `values` into the fields of `role`, without validation."""
        self.personas[role] = {**self.personas.get(role, {}), **values}
        self.changed.emit()

    def shuffle_persona(self, role: Role) -> None:
        """Resample the unlocked fields of `role`, consistent with the locked ones and the case."""
        case, rng = self.case, np.random.default_rng(generate_seed())
        fixed = {name: self.personas[role][name] for name in self.locked_fields[role]}
        if voice := self.voices.get(role):
            fixed = {"gender": voice.gender, **fixed}

        def sample_persona() -> Doctor | Patient:
            if role == "doctor":
                return sample_doctor(rng, **fixed)
            if case is None:
                return sample_patient(rng, **fixed)
            from locum.visits.cases import sampling  # too slow to import at start-up

            return sampling.sample_eligible_patient(case, rng, **fixed)

        def apply_persona(persona: Doctor | Patient) -> None:
            preserved = {REASON_FIELD} & self.personas.get(role, {}).keys()
            self.update_persona(role, persona.model_dump(exclude=preserved))

        self._workers[role].run_function(sample_persona, apply_persona)

    def copy_from_visit(self, visit: Visit) -> None:
        """Copy the first doctor, the first patient and the case of `visit`."""
        for role, record in PERSONA_TYPES.items():
            for speaker in visit.speakers:
                if isinstance(speaker.persona, record):
                    self.update_persona(role, speaker.persona.model_dump())
                    break
        known = visit.case and visit.case.id in self.library.cases
        self.set_options(case=visit.case.id if visit.case and known else None)

    def build_persona(self, role: Role) -> Doctor | Patient:
        """Validate the fields of `role`. Raises `InputError` for the first invalid field."""
        try:
            return PERSONA_TYPES[role].model_validate(self.personas.get(role, {}))
        except ValidationError as error:
            first = error.errors()[0]
            if first["type"] in ("string_too_short", "missing"):
                title = get_field_title(PERSONA_TYPES[role], str(first["loc"][0]))
                raise InputError(f"Fill in the {role}'s {title.lower()}.") from None
            raise InputError(f"Change the {role}: {describe_error(error)}.") from None

    def build_cast(self) -> SpeakerSelection:
        """Return both validated personas with their matched voices."""
        personas = {role: self.build_persona(role) for role in PERSONA_TYPES}
        return SpeakerSelection(personas, dict(self.voices))

    def build_recipe(self) -> Recipe:
        """Return a recipe with a new seed, without the room and voices. Raises `InputError`."""
        doctor, patient = self.build_persona("doctor"), self.build_persona("patient")
        if self.case and isinstance(patient, Patient):
            if not (eligibility := self.library.cases[self.case].template.who).is_met_by(patient):
                raise InputError(f"This case is for {eligibility}: edit or shuffle the patient.")
            patient = patient.replace(reason_for_visit="")
        options = {"case": self.case, "minutes": self.minutes, "model": self.model}
        return Recipe(seed=generate_seed(), doctor=doctor, patient=patient, **options)

    def get_validation_error(self) -> str | None:
        """Return the error from `build_recipe`, or None if the form is valid or still loading."""
        try:
            if self.personas.keys() == PERSONA_TYPES.keys():
                self.build_recipe()
        except InputError as error:
            return str(error)
        return None
