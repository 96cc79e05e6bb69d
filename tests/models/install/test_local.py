import shutil

import pytest

from locum.cli import main
from locum_models import store
from locum_models.catalogue import Speaker, load_catalogue


@pytest.fixture(scope="module")
def model_paths():
    """Real models' files, found before the store is swapped for an empty one."""
    names = ("smollm2-135m", "piper-john", "whisper-tiny", "minilm")
    return {name: store.locate_model(name) for name in names}


@pytest.fixture
def add_model(model_paths, empty_home, capsys):
    def run(*args):
        return main(["models", "add", *map(str, args)]), capsys.readouterr().err

    return run


def copy_without_receipt(directory, target, *without):
    return shutil.copytree(
        directory, target, ignore=shutil.ignore_patterns(store.RECEIPT_FILE, *without)
    )


def test_add_names_gguf_after_file(model_paths, add_model, tmp_path):
    file = shutil.copyfile(model_paths["smollm2-135m"], tmp_path / "My Model #2.GGUF")

    assert add_model(file, "--languages", "en", "ja")[0] == 0
    assert [(e.name, e.languages) for e in store.list_installed()] == [("my-model-2", ("en", "ja"))]
    assert store.hash_file(store.locate_model("my-model-2")) == store.hash_file(file)
    assert add_model(file) == (
        2,
        "locum: The name my-model-2 is taken: choose another with --name.\n",
    )


def test_add_requires_and_stores_voice_gender(model_paths, add_model):
    status, message = add_model(model_paths["piper-john"])
    assert status == 2
    assert "--gender" in message

    assert add_model(model_paths["piper-john"], "--gender", "male", "--name", "own")[0] == 0
    assert store.list_installed("voice")[0].speakers == (Speaker(id="0", gender="male"),)
    assert store.locate_model("own").with_suffix(".onnx.json").is_file()


@pytest.mark.parametrize("size", [0, 100, 5_000_000])
@pytest.mark.parametrize("name", ["smollm2-135m", "piper-john", "minilm"])
def test_add_rejects_truncated_weights(model_paths, add_model, tmp_path, name, size):
    source = (
        model_paths[name]
        if model_paths[name].is_file()
        else model_paths[name] / "model.safetensors"
    )
    directory = copy_without_receipt(source.parent, tmp_path / "cut", source.name)
    with source.open("rb") as file:
        (directory / source.name).write_bytes(file.read(size))

    status, message = add_model(directory, "--gender", "male")

    assert (status, store.list_installed()) == (2, [])
    assert "cut short" in message


@pytest.mark.parametrize("content", [b"", b"GGUF\x03\0\0\0", b"<html>Access denied</html>"])
def test_add_rejects_invalid_gguf(add_model, tmp_path, content):
    (tmp_path / "m.gguf").write_bytes(content)

    assert add_model(tmp_path / "m.gguf")[0] == 2
    assert store.list_installed() == []


def test_add_detects_role_of_checkpoint(model_paths, add_model, tmp_path):
    assert add_model(copy_without_receipt(model_paths["minilm"], tmp_path / "vectors"))[0] == 0
    assert store.get_default_name("embedding") == "vectors"


@pytest.mark.parametrize("file", ["tokenizer.json", "normalizer.json"])
def test_add_rejects_incomplete_whisper_directory(model_paths, add_model, tmp_path, file):
    status, message = add_model(
        copy_without_receipt(model_paths["whisper-tiny"], tmp_path / "own", file)
    )

    assert (status, store.list_installed()) == (2, [])
    assert f"{file} is missing" in message


def test_add_installs_stored_model_unless_damaged(model_paths, add_model, tmp_path):
    drive = shutil.copytree(model_paths["piper-john"].parent, tmp_path / "stick")
    assert add_model(drive)[0] == 0
    assert store.list_installed("voice")[0].name == "piper-john"

    settings = next(drive.glob("*.onnx.json"))
    settings.write_bytes(settings.read_bytes().swapcase())
    add_model(drive)
    store.verify_model("piper-john")  # the sound copy is not replaced
    shutil.rmtree(store.get_root() / "piper-john")
    assert add_model(drive)[0] == 2
    assert not store.is_installed("piper-john")


def test_add_registers_kokoro_voices_as_speakers(add_model, tmp_path):
    with store.open_workspace("kokoro") as workspace:
        (workspace / "model" / "model.onnx").write_bytes(b"graph")
        store.commit_model(load_catalogue()["kokoro"], workspace, "test")
    for name in ("af_heart", "bm_george"):
        (tmp_path / f"{name}.bin").write_bytes(bytes(510 * 256 * 4))
        assert add_model(tmp_path / f"{name}.bin")[0] == 0

    speakers = store.load_receipt("kokoro").entry.speakers
    assert [(s.id, s.gender) for s in speakers] == [("af_heart", "female"), ("bm_george", "male")]
    assert (store.locate_model("kokoro").parent / "voices" / "af_heart.bin").is_file()


@pytest.mark.parametrize("name", ["../outside", "whisper-small", "starter"])
def test_add_rejects_invalid_or_reserved_name(model_paths, add_model, name):
    assert add_model(model_paths["piper-john"], "--gender", "male", "--name", name)[0] == 2
    assert store.list_installed() == []
