import pytest

from locum.errors import InputError
from locum.storage import file_ledger
from locum.storage.file_ledger import LEDGER_FILE, FileLedger


@pytest.fixture
def path(tmp_path):
    FileLedger(tmp_path / LEDGER_FILE).write_text(tmp_path / "a.txt", "first")
    return tmp_path / "a.txt"


def load_ledger(path):
    return FileLedger(path.with_name(LEDGER_FILE))


def test_write_text_keeps_edit_of_same_text_and_refuses_new_text(path):
    path.write_text("edited")
    load_ledger(path).write_text(path, "first")
    with pytest.raises(InputError, match="has been edited"):
        load_ledger(path).write_text(path, "second")
    assert path.read_text() == "edited"


def test_write_text_resumes_after_kill_between_ledger_and_file(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(file_ledger, "write_text", lambda *arguments: None)
        load_ledger(path).write_text(path, "second")
    load_ledger(path).write_text(path, "second")
    assert path.read_text() == "second"


def test_corrupt_ledger_protects_every_file(path):
    path.with_name(LEDGER_FILE).write_text("")
    assert not load_ledger(path).is_replaceable(path)
