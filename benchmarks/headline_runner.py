"""SDialog's side of headline.py: role play on a GGUF, then Piper voices in a simulated room.

It runs under SDialog's Python, reads its job from standard input and prints its figures.
"""

import json
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pyroomacoustics  # noqa: F401  it would otherwise be imported inside the timed work
from piper import PiperVoice
from sdialog.agents import Agent
from sdialog.audio.synthesis import to_audio
from sdialog.audio.tts.base import BaseTTS
from sdialog.personas import Doctor, Patient


class Piper(BaseTTS):
    """SDialog has no Piper engine. This is Piper's own loop."""

    def __init__(self, paths):
        self.voices = {path: PiperVoice.load(path) for path in paths}

    def generate(self, text, speaker_voice, tts_pipeline_kwargs=None):
        voice = self.voices[speaker_voice]
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text)]
        return np.concatenate(chunks or [np.zeros(1600, np.float32)]), voice.config.sample_rate


@contextmanager
def serve_model(gguf, threads):
    """llama-cpp-python's server with its prompt cache on, as an agent's arguments."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"model": gguf, "host": "127.0.0.1", "port": port, "cache": "true", "n_ctx": 8192}
    options |= {"n_threads": threads, "n_threads_batch": threads, "verbose": "false"}
    flags = [f"--{name}={value}" for name, value in options.items()]
    command = [sys.executable, "-m", "llama_cpp.server", *flags]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            wait_for_port(port, server)
            address = f"http://127.0.0.1:{port}/v1"
            yield {"model": "openai:local", "base_url": address, "api_key": "none"}
        finally:
            server.terminate()


def wait_for_port(port, server):
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise SystemExit("The server did not start.")


def make_visit(people, seed, job, llm, tts):
    start = time.perf_counter()
    described = {name: str(value) for name, value in people["doctor"]["persona"].items()}
    doctor = Agent(Doctor(specialty="family medicine", **described), **llm)
    patient = Agent(Patient(**people["patient"]["persona"]), **llm)
    dialog = doctor.dialog_with(patient, max_turns=job["turns"], seed=seed)
    written = time.perf_counter()
    voices = {person["persona"]["name"]: person["voice"] for person in people.values()}
    path = str(Path(job["output_directory"], f"visit-{seed}"))
    audio = to_audio(dialog, path, preset="room", reverb="small", voices=voices, tts=tts, seed=seed)
    return {
        "visits": 1,
        "turns": len(dialog.turns),
        "words": sum(len(turn.text.split()) for turn in dialog.turns),
        "audio_s": audio.duration,
        "writing_s": written - start,
        "recording_s": time.perf_counter() - written,
    }


def main():
    job, total = json.load(sys.stdin), Counter()
    Path(job["output_directory"]).mkdir()
    tts = Piper({person["voice"] for people in job["visits"] for person in people.values()})
    with serve_model(job["gguf"], job["threads"]) as llm:
        for seed, people in enumerate(job["visits"]):
            total.update(make_visit(people, seed, job, llm, tts))
            if total["writing_s"] + total["recording_s"] > job["seconds"]:
                break
    print(json.dumps(total))


if __name__ == "__main__":
    main()
