"""Audio previews of a persona's voice, a room, and one speaker of a recording.

The window imports this module at start-up, so synthesis and rendering are imported on use.
"""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from locum.corpus.folder import CLIPS_DIRECTORY, load_visit
from locum.errors import LocumError
from locum.records.base import Record
from locum.records.room import Room
from locum.records.turn import Role, Speaker, Turn
from locum.records.visit import Visit
from locum.records.voice import Clip, Voice
from locum.storage.yaml_io import read_asset

if TYPE_CHECKING:
    from locum.scene.preview import RoomPreview


class PreviewTexts(Record):
    """The texts synthesized for each role, and the passage that a user reads to record a voice."""

    introduction: dict[Role, str]
    room: dict[Role, str]
    reading: str


def load_preview_texts() -> PreviewTexts:
    """Read the preview texts from their asset."""
    return read_asset("prompts/auditions.yaml", PreviewTexts)


def synthesize_introduction(speaker: Speaker) -> Clip:
    """Synthesize a short introduction in the voice of `speaker`."""
    assert speaker.voice
    return _synthesize_cached(load_preview_texts().introduction[speaker.role], speaker.voice)


def render_room_preview(speakers: tuple[Speaker, ...], room: Room) -> "RoomPreview":
    """Render a short exchange between `speakers`, dry and in `room`."""
    from locum.scene.preview import render_preview

    texts = load_preview_texts().room
    turns = [Turn(speaker=s.id, text=texts[s.role], source="scripted") for s in speakers]
    clips = [_synthesize_cached(texts[speaker.role], speaker.voice) for speaker in speakers]
    return render_preview(Visit(id="audition", seed=0, speakers=speakers, turns=turns), clips, room)


def render_solo_track(directory: Path, speaker: str) -> bytes:
    """Return an audio file of the visit's full length, with only the stored clips of `speaker`."""
    from locum.scene.preview import render_solo
    from locum.speech.voicing import build_clip_requests, read_clip

    visit, clips = load_visit(directory), []
    for turn, request in zip(visit.turns, build_clip_requests(visit, directory), strict=True):
        clip = read_clip(request.path) if turn.words else Clip(np.zeros(0, np.float32), ())
        if clip is None or len(clip.words) != len(turn.words or ()):
            raise LocumError(
                f"Some dry speech is missing from {directory / CLIPS_DIRECTORY}, so nobody can be "
                "heard alone: record the visit again from the Room tab."
            )
        clips.append(clip)
    return render_solo(visit, clips, speaker)


@lru_cache(maxsize=8)
def _synthesize_cached(text: str, voice: Voice) -> Clip:
    """Cached, so that the previews of two rooms differ only by the room."""
    from locum.speech.voicing import speak_text

    return speak_text(text, voice)
