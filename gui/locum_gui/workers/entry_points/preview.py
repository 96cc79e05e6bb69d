"""The request loop of the preview process, and its requests.

Replies are of plain types: unpickling one of the engine's would import SciPy into the GUI process.
"""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from locum.errors import EXPECTED_ERRORS, LocumError, describe_error
from locum.records.persona import Persona
from locum.records.room import Room
from locum.records.turn import Role, Speaker
from locum.records.voice import Samples, Voice


@dataclass(frozen=True)
class SpeakerSelection:
    """The form's doctor and patient, and any voices chosen for them."""

    personas: Mapping[Role, Persona]
    voices: Mapping[Role, Voice]

    def build_speakers(self) -> tuple[Speaker, ...]:
        """Cast the speakers with a fixed seed, so that a visit has the previewed voices."""
        from locum.speech.casting import cast_speakers

        speakers = [
            Speaker(id=role, role=role, persona=persona, voice=self.voices.get(role))
            for role, persona in self.personas.items()
        ]
        return cast_speakers(speakers, seed=0)


def serve_requests(requests: Connection) -> Generator[object, None, None]:
    """Yield None once started, then the reply to each callable received from `requests`."""
    yield None
    while True:
        try:
            request: Callable[[], object] = requests.recv()
        except EOFError:
            return
        yield execute_request(request)


def execute_request(request: Callable[[], object]) -> object:
    """Call `request`. An expected error is returned, not raised, so the process stays alive."""
    try:
        return request()
    except EXPECTED_ERRORS as error:
        return LocumError(describe_error(error))


def synthesize_voice_sample(selection: SpeakerSelection, role: Role) -> Samples:
    """Synthesize an introduction by the speaker of `selection` who has `role`."""
    from locum.visits.preview import synthesize_introduction

    speaker = next(speaker for speaker in selection.build_speakers() if speaker.role == role)
    return synthesize_introduction(speaker).samples


def measure_room_decay(room: Room) -> tuple[float, list[float], list[float]]:
    """Return the RT60 of `room` in seconds, and its decay curve's times (s) and levels (dB)."""
    from locum.scene.preview import measure_decay

    decay = measure_decay(room)
    return decay.rt60_s, decay.seconds.tolist(), decay.level_db.tolist()


def render_room_sample(selection: SpeakerSelection, room: Room) -> dict[str, bytes]:
    """Return the dry and wet audio of the speakers of `selection` in `room`."""
    from locum.visits.preview import render_room_preview

    preview = render_room_preview(selection.build_speakers(), room)
    return {"dry": preview.dry, "wet": preview.wet}


def render_speaker_track(directory: Path, speaker_id: str) -> bytes:
    """Return the audio of `speaker_id` alone, from the visit in `directory`."""
    from locum.visits.preview import render_solo_track

    return render_solo_track(directory, speaker_id)
