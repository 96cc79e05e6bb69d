import pytest

from locum_models.whisper import Recogniser


@pytest.fixture(autouse=True)
def voice_models(monkeypatch):
    """Two voices of each gender, whatever else this machine has installed."""
    names = "piper-john,piper-norman,piper-kristin,piper-ljspeech"
    monkeypatch.setenv("LOCUM_VOICE_MODEL", names)


@pytest.fixture(scope="session")
def recognizer():
    return Recogniser("whisper-tiny")
