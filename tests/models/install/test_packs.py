import json
import random
from collections import namedtuple

import pytest

from locum.cli import main
from locum.running.events import finish
from locum_models import store, tuned
from locum_models.catalogue import ModelEntry
from locum_models.install import local, packs

WEIGHTS = random.Random(1).randbytes(2500)


@pytest.fixture
def run_models(capsys):
    def run(*args):
        return main(["models", *map(str, args)]), "".join(capsys.readouterr())

    return run


@pytest.fixture
def pack_directory(empty_home, tmp_path, monkeypatch):
    """Where to pack two installed models, on a drive whose files end at 1,000 bytes."""
    monkeypatch.setattr(packs, "PART_BYTES", 1000)
    monkeypatch.setattr(packs, "_CHUNK_BYTES", 250)
    for name, data in (("large", WEIGHTS), ("small", WEIGHTS[:1000])):
        metadata = {"licence": "MIT", "languages": ("en",), "size_mb": 0}
        with store.open_workspace(name) as workspace:
            (workspace / "model" / "model.gguf").write_bytes(data)
            (workspace / "model" / "empty.txt").touch()
            store.commit_model(
                ModelEntry(name=name, role="language", engine="llama", **metadata),
                workspace,
                "test",
            )
    return tmp_path / "USB #1 模型"


@pytest.fixture
def switch_home(tmp_path, monkeypatch):
    return lambda: monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "other machine"))


def test_pack_splits_large_file_into_parts(pack_directory, run_models, switch_home):
    assert run_models("pack", "--out", pack_directory)[0] == 0
    assert [part.stat().st_size for part in sorted(pack_directory.glob("large/*.gguf*"))] == [
        1000,
        1000,
        500,
    ]
    switch_home()

    assert run_models("add", pack_directory)[0] == 0
    assert store.locate_model("large").read_bytes() == WEIGHTS
    assert store.locate_model("small").read_bytes() == WEIGHTS[:1000]


@pytest.mark.parametrize("remainder", [None, bytes(1000), WEIGHTS[1000:1999]])
def test_add_rejects_damaged_part_and_pack_repairs_it(
    pack_directory, run_models, switch_home, empty_home, monkeypatch, remainder
):
    run_models("pack", "--out", pack_directory)
    part = pack_directory / "large" / "model.gguf.002"
    part.unlink() if remainder is None else part.write_bytes(remainder)
    switch_home()

    status, message = run_models("add", pack_directory)

    assert (status, store.list_installed_names()) == (2, [])
    assert "is damaged (model.gguf" in message
    monkeypatch.setenv("LOCUM_HOME", str(empty_home))
    assert run_models("pack", "--out", pack_directory)[0] == 0
    assert part.read_bytes() == WEIGHTS[1000:2000]


def test_add_rejects_unfinished_pack_and_pack_resumes(pack_directory, run_models):
    steps = packs.write_pack(["large", "small"], pack_directory)
    next(step for step in steps if "Packing small" in step.stage)
    steps.close()
    assert "not finished" in run_models("add", pack_directory)[1]

    stages = {step.stage for step in packs.write_pack(["large", "small"], pack_directory)}

    assert "Packing large (MB)" not in stages
    assert [entry.name for entry in finish(packs.install_pack(pack_directory))] == [
        "large",
        "small",
    ]


def test_pack_rejects_damaged_model(pack_directory, run_models):
    store.locate_model("small").write_bytes(bytes(1000))

    status, message = run_models("pack", "small", "--out", pack_directory)

    assert status == 1
    assert "The model small is damaged" in message
    assert not (pack_directory / "small").exists()


def test_pack_excludes_patient_derived_model(pack_directory, run_models, tmp_path):
    directory = tmp_path / "study" / "model"
    directory.mkdir(parents=True)
    (directory / "model.bin").write_bytes(b"weights")
    name = tuned.register_model(directory, "whisper-tiny", "en").name

    assert f"trained on patients: {name}" in run_models("pack", "--out", pack_directory)[1]
    assert sorted(path.name for path in pack_directory.iterdir()) == [
        "large",
        packs.INDEX_FILE,
        "small",
    ]
    assert "never packed" in run_models("pack", name, "--out", pack_directory)[1]
    assert "must stay where it is" in run_models("add", directory)[1]
    (directory / local.TUNED_MARKER_FILE).touch()
    assert "must stay where it is" in run_models("add", directory.rename(tmp_path / "moved"))[1]


def test_pack_rejects_nonempty_directory(pack_directory, run_models):
    (pack_directory / "large").mkdir(parents=True)
    (pack_directory / "large" / "thesis.docx").touch()

    assert run_models("pack", "--out", pack_directory)[0] == 2
    assert (pack_directory / "large" / "thesis.docx").exists()


def test_pack_checks_free_space_first(pack_directory, run_models, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: namedtuple("Disk", "free")(3499))

    assert "make room" in run_models("pack", "--out", pack_directory)[1]
    assert not pack_directory.exists()


@pytest.mark.parametrize("name", ["../small/model.gguf", "..\\small\\model.gguf", "C:model.gguf"])
def test_add_rejects_receipt_path_outside_directory(pack_directory, run_models, switch_home, name):
    run_models("pack", "--out", pack_directory)
    receipt = pack_directory / "small" / store.RECEIPT_FILE
    fields = json.loads(receipt.read_bytes())
    fields["files"][name] = fields["files"]["model.gguf"]
    receipt.write_text(json.dumps(fields))
    switch_home()

    assert (run_models("add", pack_directory)[0], store.list_installed_names()) == (2, [])


def test_remove_deletes_all_files(pack_directory, run_models):
    assert run_models("remove", "large")[0] == 0

    assert store.list_installed_names() == ["small"]
    assert len(list(store.get_root().rglob("*.gguf"))) == 1
    assert run_models("remove", "..")[0] == 2
