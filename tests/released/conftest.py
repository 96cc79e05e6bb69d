import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
ORIGINAL_ROOT = "/srv/clinic"


@pytest.fixture
def clinic(tmp_path, monkeypatch):
    """A copy of the directories that Locum 0.3.0 wrote, as the working directory."""
    return copy_fixture("0.3.0", tmp_path, monkeypatch)


@pytest.fixture
def workbook_clinic(tmp_path, monkeypatch):
    """Like `clinic`, but imported from workbooks that display the stored ID 7 as P007."""
    root = copy_fixture("0.3.0-formatted-ids", tmp_path, monkeypatch)
    log = root / "state" / "activity.jsonl"
    log.write_text(log.read_text().replace(ORIGINAL_ROOT, root.as_posix()))
    return root


def copy_fixture(name, tmp_path, monkeypatch):
    """The registry holds absolute paths and is keyed by them, so its entries are relocated."""
    root = shutil.copytree(FIXTURES / name, tmp_path / "clinic").resolve()
    for path in list((root / "state").glob("folder-*.json")):
        entry = json.loads(path.read_bytes())
        assert path.name == get_registry_file_name(entry)
        path.unlink()
        entry["path"] = str(root / Path(entry["path"]).relative_to(ORIGINAL_ROOT))
        path.with_name(get_registry_file_name(entry)).write_text(json.dumps(entry))
    monkeypatch.setenv("LOCUM_STATE", str(root / "state"))
    monkeypatch.setenv("LOCUM_ASSETS", str(root / "assets"))
    monkeypatch.chdir(root)
    return root


def get_registry_file_name(entry):
    digest = hashlib.sha256(entry["kind"].encode() + os.fsencode(entry["path"])).hexdigest()
    return f"folder-{digest[:16]}.json"
