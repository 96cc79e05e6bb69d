"""Fixtures for file-backed ALSA devices, in-process jobs and a visit with synthesized speech."""

import shutil
import sys

import numpy as np
import pytest

from locum.records.case import Case, PlantedFact
from locum.running.events import finish
from locum.scene.rooms import load_room
from locum.visits.recording import record_visit
from locum_gui.state.visit_session import VisitSession
from locum_gui.workers import preview_process, thread_worker
from locum_gui.workers.entry_points.preview import execute_request
from locum_gui.workers.entry_points.visit import load_visit_library
from support.visits import build_visit


@pytest.fixture
def configure_alsa(tmp_path, monkeypatch):
    """Return a function that restarts PortAudio with only the devices of an ALSA configuration."""
    if sys.platform != "linux":
        pytest.skip("needs ALSA")
    import sounddevice

    def apply_config(text):
        (tmp_path / "alsa.conf").write_text(text)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
        sounddevice._terminate()
        sounddevice._initialize()

    return apply_config


@pytest.fixture
def read_output(configure_alsa, tmp_path):
    """Return a function that reads the last stream sent to a device that accepts only 44.1 kHz.

    ALSA's file plugin writes the stream to a file, and its rate converter is disabled.
    """
    file = f'type file; slave.pcm {{ type null }}; file "{tmp_path / "output.raw"}"; format raw'
    slave = f"slave {{ pcm {{ {file} }}; rate 44100 }}; rate_converter absent"
    configure_alsa(f"pcm.default {{ type plug; {slave} }}")
    return lambda: np.fromfile(tmp_path / "output.raw", np.float32).reshape(-1, 2)


@pytest.fixture
def in_process(monkeypatch):
    """Run jobs on a thread, to avoid the import time of a child process."""
    monkeypatch.setattr(thread_worker, "run_in_child", lambda job, **_: job())
    monkeypatch.setattr(
        preview_process.PreviewProcess,
        "_send_request",
        lambda self, request: execute_request(request),
    )


@pytest.fixture
def reload_library(visit_page, monkeypatch):
    """Make each library refresh read the assets again, synchronously."""

    def load_library(session):
        session.form.set_library(finish(load_visit_library()))

    monkeypatch.setattr(VisitSession, "_load_library", load_library)


@pytest.fixture(scope="session")
def recorded_visit_template(tmp_path_factory):
    dose = "I take lisinopril, 10 mg once a day."
    fact = PlantedFact(
        text="Takes lisinopril 10 mg once a day",
        turn=3,
        kind="medicine",
        say=dose,
        keys=[["lisinopril"], ["10 mg"], ["once a day"]],
    )
    lines = [
        ("doctor", "Have you had a fever?"),
        ("patient", "No, I have had no fever."),
        ("doctor", "Do you take any medicines?"),
        ("patient", f"Um, {dose}", {"cue": dose, "source": "model"}),
    ]
    visit = build_visit(lines, case=Case(id="c", name="Refill", complaint="Refill", facts=[fact]))
    directory = tmp_path_factory.mktemp("recorded") / visit.id
    finish(record_visit(visit, directory, load_room("office")))
    return directory


@pytest.fixture
def recorded_visit(recorded_visit_template, tmp_path):
    return shutil.copytree(
        recorded_visit_template, tmp_path / "corpus" / recorded_visit_template.name
    )
