import shutil

import pytest

from locum.cognition import paraphrase
from locum.cognition.directory import CohortDirectory
from locum.cognition.options import ParaphraseOptions
from locum.cognition.pipeline import run_cognition
from locum.running.events import finish
from support.cohorts import generate_fake_paraphrases, write_cohort_table


@pytest.fixture
def fake_paraphraser(monkeypatch):
    monkeypatch.setattr(paraphrase, "generate_paraphrases", generate_fake_paraphrases)


@pytest.fixture(scope="session")
def completed_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("cognition")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paraphrase, "generate_paraphrases", generate_fake_paraphrases)
        options = ParaphraseOptions(unscored=True)
        finish(run_cognition(write_cohort_table(directory), directory / "out", rewriting=options))
    return directory / "out"


@pytest.fixture
def cohort(completed_directory, tmp_path):
    """A private copy of a cohort that has completed every step."""
    return CohortDirectory(shutil.copytree(completed_directory, tmp_path / "out"))
