import pytest

from support.whisper import save_miniature_whisper


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory):
    return save_miniature_whisper(tmp_path_factory.mktemp("miniature"))
