"""Tests use the smallest real models, and never a clinic's own assets."""

import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.update(LOCUM_LANGUAGE_MODEL="smollm2-135m", LOCUM_RECOGNITION_MODEL="whisper-tiny")
# The same examples on every run, so that a failure is never a matter of luck.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def isolate_session_state(tmp_path_factory):
    os.environ["LOCUM_STATE"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def state_directory(tmp_path_factory, monkeypatch):
    """The registry and audit log of one test, so that erasure reaches no real directory."""
    directory = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("LOCUM_STATE", str(directory))
    return directory


@pytest.fixture(autouse=True)
def assets_directory(tmp_path_factory, monkeypatch):
    """The clinic's assets directory during one test."""
    directory = tmp_path_factory.mktemp("assets")
    monkeypatch.setenv("LOCUM_ASSETS", str(directory))
    return directory


@pytest.fixture(scope="session")
def language_model():
    from locum_models.llama import LanguageModel

    with LanguageModel() as model:
        yield model
