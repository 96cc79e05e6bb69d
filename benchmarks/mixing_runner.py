"""One timed run for mixing.py. It runs under either tool's Python, so it imports only that tool."""

import json
import pickle
import sys
import time
from pathlib import Path

import numpy as np


def prepare_locum(stored, turns, directory, codec):
    from locum.records.room import Channel, RenderOptions
    from locum.records.visit import Visit
    from locum.records.voice import Clip, ClipWord
    from locum.scene.render import render_visit
    from locum.scene.rooms import DEFAULT_ROOM, load_room

    visit = Visit.model_validate({**stored, "turns": [turn for turn, _, _ in turns]})
    clips = [
        Clip(np.frombuffer(data, np.float32), tuple(ClipWord(*word) for word in words))
        for _, words, data in turns
    ]
    options = RenderOptions(channel=Channel(codec=codec))

    def render_audio():
        rendered = render_visit(visit, clips, load_room(DEFAULT_ROOM), directory, options)
        (directory / "visit.json").write_text(rendered.model_dump_json(), encoding="utf-8")
        return rendered.audio.duration, len(rendered.events)

    return render_audio


def prepare_sdialog(stored, turns, directory, codec):
    import pyroomacoustics  # noqa: F401  it would otherwise be imported inside the timed work
    from sdialog import Dialog, Turn
    from sdialog.audio.synthesis import to_audio
    from sdialog.audio.tts.base import BaseTTS

    clips = (np.frombuffer(data, np.float32) for _, _, data in turns)

    class Replay(BaseTTS):
        def generate(self, text, speaker_voice, tts_pipeline_kwargs=None):
            return next(clips), 16000

    dialog = Dialog(turns=[Turn(speaker=turn["speaker"], text=turn["text"]) for turn, *_ in turns])
    voices = {speaker["id"]: speaker["id"] for speaker in stored["speakers"]}
    options = {"preset": "room", "reverb": "small", "voices": voices, "tts": Replay(), "seed": 0}
    return lambda: (to_audio(dialog, str(directory / "audio"), **options).duration, 0)


def read_peak_mb():
    """Linux only. `ru_maxrss` would count the parent, whose peak a child inherits."""
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main():
    tool, job, codec = sys.argv[1], Path(sys.argv[2]), sys.argv[3]
    with job.open("rb") as file:
        stored, turns = pickle.load(file)
    started = time.perf_counter()
    render_audio = {"locum": prepare_locum, "sdialog": prepare_sdialog}[tool](
        stored, turns, job.parent, codec
    )
    imported = time.perf_counter()
    seconds, sounds = render_audio()
    figures = {"work_s": time.perf_counter() - imported, "imports_s": imported - started}
    print(
        json.dumps(figures | {"peak_mb": read_peak_mb(), "minutes": seconds / 60, "sounds": sounds})
    )


if __name__ == "__main__":
    main()
