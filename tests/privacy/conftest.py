import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from locum.corpus.folder import load_visit, save_visit
from locum.records.consent import Consent

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def old_corpus(tmp_path):
    """A corpus from Locum 0.1.0: a complete visit without dry clips, and a text-only visit."""
    return shutil.copytree(FORMAT_1, tmp_path / "old")


@pytest.fixture
def resume(old_corpus):
    """The command that generated `old_corpus`."""
    return [
        "visits",
        f"--out={old_corpus}",
        "--count=2",
        "--minutes=1",
        "--seed=3",
        "--opus-kbps=16",
    ]


@pytest.fixture
def add_visit():
    """Save a visit with audio, marked as a `patient`'s dialogue or as using a matched `voice`."""

    def save_patient_visit(directory, patient=None, voice=None, text=None):
        visit = load_visit(FORMAT_1 / "visit-000000").replace(id=directory.name)
        if patient:
            turns = [turn.replace(source="user", text=text or "Yes.") for turn in visit.turns[:1]]
            visit = visit.replace(
                origin="patient-derived", patients=[patient], case=None, turns=turns
            )
        if voice:
            doctor, speaker = visit.speakers
            matched = speaker.voice.replace(
                patients=[voice], consent=Consent.record_now("Nurse Ito")
            )
            visit = visit.replace(speakers=[doctor, speaker.replace(voice=matched)])
        save_visit(visit, directory)
        for name in ("audio.opus", "note.md"):
            shutil.copy(FORMAT_1 / "visit-000000" / name, directory)
        return directory

    return save_patient_visit


@pytest.fixture
def fake_terminal(monkeypatch):
    """Replace stdin and stderr with a TTY that gives one answer, and return the fake stderr."""

    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def set_answer(text):
        monkeypatch.setattr(sys, "stdin", Terminal(f"{text}\n"))
        monkeypatch.setattr(sys, "stderr", Terminal())
        return sys.stderr

    return set_answer


@pytest.fixture(scope="session")
def unshare():
    command = ["unshare", "--map-root-user"]
    if sys.platform != "linux" or subprocess.run([*command, "--net", "--mount", "true"]).returncode:
        pytest.skip("this system does not let users make namespaces")
    return command
