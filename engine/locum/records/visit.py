"""The visit record, stored as `visit.json`."""

from typing import Literal, Self

from pydantic import model_validator

from locum.records.base import Record
from locum.records.case import Case
from locum.records.note import Fact, Note
from locum.records.room import Audio, RenderOptions, Room, SoundEvent
from locum.records.turn import Speaker, Turn
from locum.records.verification import Verification

FORMAT = 1
Split = Literal["train", "dev", "test"]
Mode = Literal["planned", "free", "single-pass"]


class Visit(Record):
    """A consultation and all its outputs. The fields of a stage that has not run are None."""

    format: int = FORMAT
    id: str
    seed: int
    split: Split = "train"
    origin: Literal["synthetic", "patient-derived"] = "synthetic"
    patients: tuple[str, ...] = ()
    """The IDs of the real patients whose words or voices it derives from."""
    speakers: tuple[Speaker, ...]
    case: Case | None = None
    mode: Mode | None = None
    language_model: str | None = None
    turns: tuple[Turn, ...] = ()
    room: Room | None = None
    events: tuple[SoundEvent, ...] | None = None
    audio: Audio | None = None
    render_options: RenderOptions | None = None
    """The options that `audio` was rendered with."""
    hearing: Verification | None = None
    facts: tuple[Fact, ...] | None = None
    note: Note | None = None

    @model_validator(mode="after")
    def _add_voice_patients(self) -> Self:
        """A validator, so that no caller can assign a matched voice without marking the visit."""
        if self.voice_patients:
            patients = tuple(sorted({*self.patients, *self.voice_patients}))
            self.__dict__.update(origin="patient-derived", patients=patients)
        return self

    @property
    def voice_patients(self) -> tuple[str, ...]:
        """The patients to whom its voices were matched."""
        voices = (speaker.voice for speaker in self.speakers if speaker.voice)
        return tuple(sorted({patient for voice in voices for patient in voice.patients}))

    def get_speaker(self, speaker_id: str) -> Speaker:
        """Return the speaker with `speaker_id`. Raises `KeyError` if there is none."""
        return {speaker.id: speaker for speaker in self.speakers}[speaker_id]


def clear_recording(visit: Visit) -> Visit:
    """Return `visit` without its audio and the timings, room and verification that describe it."""
    turns = [turn.replace(start=None, end=None, words=None) for turn in visit.turns]
    cleared = dict.fromkeys(("room", "events", "audio", "render_options", "hearing"))
    return visit.replace(turns=turns, **cleared)
