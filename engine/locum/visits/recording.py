"""Recording a visit: from its text to its audio and time labels."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from locum.corpus.folder import (
    CLIPS_DIRECTORY,
    NOTE_FILE,
    has_visit,
    load_visit,
    open_visit_directory,
    require_savable,
    save_visit,
)
from locum.errors import InputError
from locum.records.room import RenderOptions, Room
from locum.records.visit import Visit, clear_recording
from locum.records.voice import Voice
from locum.running.events import Job
from locum.scene.render import render_visit, require_renderable
from locum.speech.casting import cast_speakers
from locum.speech.voicing import synthesize_visit
from locum.storage.exclusions import require_not_erased
from locum_models import store
from locum_models.progress import Progress


def require_voices(bases: Iterable[str]) -> None:
    """Raise `ModelError` if the model of any base voice ID in `bases` is not installed."""
    for model in sorted({base.partition("/")[0] for base in bases}):
        store.locate_model(model)


def assign_voices(visit: Visit, voices: Mapping[str, Voice]) -> Visit:
    """Return `visit` with `voices` by speaker ID, recasting other speakers on the same bases."""
    used, speakers = {voice.base for voice in voices.values()}, []
    for speaker in visit.speakers:
        current = speaker.voice if speaker.voice and speaker.voice.base not in used else None
        speakers.append(speaker.replace(voice=voices.get(speaker.id, current)))
    return visit.replace(speakers=cast_speakers(speakers, visit.seed))


def record_visit(
    visit: Visit, folder: Path, room: Room, options: RenderOptions | None = None
) -> Job[Visit]:
    """Synthesize `visit`, render it in `room` and save it in `folder`, reusing stored clips.

    Stored speaker tracks are rendered again unless `options` sets `tracks`. Raises `InputError`,
    changing nothing, if a patient was erased or a foreign or edited file would be replaced.
    """
    require_not_erased(visit.patients)
    visit = visit.replace(speakers=cast_speakers(visit.speakers, visit.seed))
    options = _inherit_tracks(options or RenderOptions(), folder)
    require_savable(clear_recording(visit), folder)
    require_renderable(visit, room, folder, options)
    with open_visit_directory(visit, folder):
        clips = yield from synthesize_visit(visit, folder)
        yield Progress("Mixing", 0, 1)
        visit = render_visit(clear_recording(visit), clips, room, folder, options)
        save_visit(visit, folder)
    yield Progress("Mixing", 1, 1)
    return visit


def _inherit_tracks(options: RenderOptions, directory: Path) -> RenderOptions:
    if "tracks" in options.model_fields_set or not has_visit(directory):
        return options
    stored = load_visit(directory).render_options
    return options.replace(tracks=True) if stored and stored.tracks else options


def record_copy(source: Path, output_directory: Path, room: Room) -> Job[Visit]:
    """Record a copy of the visit at `source` in `room`, as `output_directory/<name>`."""
    yield Progress("Copying the speech", 0, 1)
    visit, directory = load_visit(source), output_directory / source.name
    require_not_erased(visit.patients)
    if directory.exists():
        raise InputError(f"{directory} exists already: choose another output folder.")
    # A codec option replaced the channel of the source's room only.
    options = (visit.render_options or RenderOptions()).replace(channel=None)
    if room.impulse_response:  # which has one channel
        options = options.replace(stereo=False)
    with open_visit_directory(visit, directory):
        if (source / CLIPS_DIRECTORY).is_dir():
            shutil.copytree(source / CLIPS_DIRECTORY, directory / CLIPS_DIRECTORY)
        if (source / NOTE_FILE).is_file():
            shutil.copy(source / NOTE_FILE, directory)
        return (yield from record_visit(clear_recording(visit), directory, room, options))
