"""Importing a user's own dialogue as a visit, and recording it."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import Field

from locum.corpus.dialogues import read_dialogue, warn_skipped
from locum.corpus.folder import has_visit, load_visit
from locum.corpus.source_keys import compute_dialogue_keys, name_dialogue
from locum.errors import InputError, LocumError
from locum.records.base import Record
from locum.records.persona import Gender, Persona
from locum.records.room import RenderOptions, Room
from locum.records.seeds import create_rng
from locum.records.turn import Speaker, Turn
from locum.records.visit import Visit
from locum.running.events import Job, Skipped, VisitReady
from locum.speech.voice_folder import load_voice
from locum.storage.erased_sources import ERASED_REASON, ErasedPatients
from locum.storage.exclusions import REINSTATE_HINT, require_not_erased
from locum.storage.files import create_private_directory
from locum.visits.personas import sample_companion, sample_doctor, sample_patient
from locum_models.errors import ModelError


class DialogueSource(Record):
    """What the user knows of a dialogue. Other persona fields are sampled, to choose voices."""

    doctor_gender: Gender | None = None
    patient_gender: Gender | None = None
    patient_age: int | None = Field(None, ge=18, le=105)
    """In years."""
    patient_id: str | None = None
    """Whose visit it is. Left out, the dialogue's own ID stands in."""
    invented: bool = False
    """No real patient said it. Otherwise all that is made from it counts as patient data."""
    patient_voice: Path | None = None
    """A voice's file from `locum match`. The visit is then also the data of that speaker."""
    sheet: str | None = None
    """The workbook's sheet, if several have the columns."""


def import_dialogue(
    paths: Sequence[Path],
    seed: int,
    source: DialogueSource | None = None,
    on_skipped: Callable[[Skipped], object] = warn_skipped,
) -> Visit:
    """Return the dialogue in `paths` as a visit whose personas are sampled from `seed`.

    `on_skipped` receives the position of any text that is not speech. Raises `InputError` if the
    dialogue is an erased patient's.
    """
    source = source or DialogueSource()
    lines = read_dialogue(paths, on_skipped, source.sheet)
    name, patient_id = name_dialogue(lines), (source.patient_id or "").strip()
    if not source.invented:
        require_not_erased([patient_id or name])
        if not patient_id and ErasedPatients().has_source(compute_dialogue_keys(lines)):
            raise InputError(f"{paths[0]}: {ERASED_REASON} {REINSTATE_HINT}")
    voice = load_voice(source.patient_voice) if source.patient_voice else None
    if voice and voice.language != "en":
        raise InputError(f"{source.patient_voice} does not speak English, as visits do.")
    if voice and not any(line.speaker == "patient" for line in lines):
        raise InputError("The dialogue has no patient to give the voice to.")
    gender = source.patient_gender or (voice and voice.gender)
    patient = sample_patient(create_rng(seed, name), gender=gender, age=source.patient_age)
    speakers = []
    for speaker_id, role in {line.speaker: line.role for line in lines}.items():
        rng = create_rng(seed, name, speaker_id)
        persona: Persona = patient
        if role == "doctor":
            persona = sample_doctor(rng, gender=source.doctor_gender)
        elif speaker_id != "patient":
            persona = sample_companion(rng, role, patient)
        matched = voice if speaker_id == "patient" else None
        speakers.append(Speaker(id=speaker_id, role=role, persona=persona, voice=matched))
    return Visit(
        id=name,
        seed=seed,
        origin="synthetic" if source.invented else "patient-derived",
        patients=() if source.invented else (patient_id or name,),
        speakers=speakers,
        turns=[Turn(speaker=x.speaker, text=x.text, source="user", entry=x.entry) for x in lines],
    )


def record_dialogue(
    visit: Visit, output_directory: Path, room: Room, options: RenderOptions | None = None
) -> Job[Visit]:
    """Record an imported `visit` in `output_directory/<id>`, keeping any note stored there."""
    from locum.speech.casting import cast_speakers
    from locum.speech.frontend.verbalization import verbalize_english
    from locum.visits.recording import record_visit, require_voices

    if not any(verbalize_english(turn.text).words for turn in visit.turns):
        raise InputError("The dialogue has no words to speak.")
    visit = visit.replace(speakers=cast_speakers(visit.speakers, visit.seed))
    require_voices(speaker.voice.base for speaker in visit.speakers if speaker.voice)
    directory = output_directory / visit.id
    if has_visit(directory):
        stored = load_visit(directory)
        if [turn.text for turn in stored.turns] != [turn.text for turn in visit.turns]:
            raise InputError(f"{directory} has been edited since: choose another output folder.")
        patients = sorted({*stored.patients, *visit.patients})
        origin = "patient-derived" if patients else "synthetic"
        visit = stored.replace(
            seed=visit.seed, speakers=visit.speakers, origin=origin, patients=patients
        )
    is_new = not directory.exists()
    create_private_directory(output_directory)
    create_private_directory(directory)
    try:
        visit = yield from record_visit(visit, directory, room, options)
    except (LocumError, ModelError):  # not on cancellation, whose clips are reused on resuming
        if is_new:
            shutil.rmtree(directory)
        raise
    yield VisitReady(directory)
    return visit
