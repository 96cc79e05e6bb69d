import re

import pytest

from locum.cli import main
from locum_models import store, tuned
from locum_models.catalogue import load_catalogue
from locum_models.errors import ModelError

pytestmark = pytest.mark.usefixtures("empty_home")


def install_stub(name, template=None):
    """Install a stub of a model's files."""
    entry = load_catalogue()[template or name].model_copy(update={"name": name})
    with store.open_workspace(name) as workspace:
        (workspace / "model" / "model.gguf").write_bytes(b"weights")
        store.commit_model(entry, workspace, "test")


def test_catalogue_pins_commit_and_checksums_of_tested_models():
    for entry in filter(lambda entry: entry.run, load_catalogue().values()):
        source = entry.sources[-1]
        assert re.fullmatch("[0-9a-f]{40}", source.revision), entry.name
        assert all(re.fullmatch("[0-9a-f]{64}", value) for value in source.files.values())


def test_locate_model_error_names_install_command():
    with pytest.raises(ModelError, match="`locum models get whisper-small`"):
        store.locate_model("whisper-small")
    with pytest.raises(ModelError, match="`locum models list`"):
        store.locate_model("whisper-huge")


def test_locate_model_accepts_path(tmp_path):
    (tmp_path / "own.gguf").touch()

    assert store.locate_model(str(tmp_path / "own.gguf")) == tmp_path / "own.gguf"


def test_default_is_best_installed_model(monkeypatch):
    assert store.get_default_name("language") == "smollm2-1.7b"
    for name, template in [("smollm2-135m", None), ("own", "qwen3-8b"), ("qwen3-8b", None)]:
        install_stub(name, template)
        assert store.get_default_name("language") == name

    monkeypatch.setenv("LOCUM_LANGUAGE_MODEL", "own")
    assert store.get_default_name("language") == "own"


def test_default_excludes_benchmark_models():
    install_stub("wav2vec2-base")

    assert store.get_default_name("recognition") == "whisper-small"


@pytest.mark.parametrize(
    ("installed", "override", "expected"),
    [
        ("smollm2-135m", "", "smollm2-1.7b"),
        ("qwen3-8b", "", "qwen3-8b"),
        ("own", "", None),
        ("qwen3-8b", "smollm2-135m", "smollm2-135m"),
        ("smollm2-135m", "/some/file.gguf", None),
    ],
)
def test_find_required_model_follows_default(installed, override, expected, monkeypatch):
    install_stub(installed, template="qwen3-8b")
    monkeypatch.setenv("LOCUM_LANGUAGE_MODEL", override)

    assert store.find_required_model("smollm2-1.7b") == expected


def test_damaged_receipt_affects_only_its_role(capsys):
    install_stub("smollm2-135m")
    install_stub("minilm")
    (store.get_root() / "minilm" / store.RECEIPT_FILE).write_text("{")

    assert store.get_default_name("language") == "smollm2-135m"
    assert main(["models", "list"]) == 0
    assert re.search(r"minilm +embedding +damaged", capsys.readouterr().out)
    assert main(["models", "verify"]) == 1
    assert "run `locum models get minilm`" in capsys.readouterr().out


def test_get_rejects_unknown_name_before_download(hub, capsys):
    assert main(["models", "get", "minilm", "stater"]) == 2
    assert '"stater"' in capsys.readouterr().err
    assert not store.get_root().exists()


def test_get_reports_unwritable_home_in_one_line(hub, empty_home, capsys):
    empty_home.write_text("a file is in the way")

    assert main(["models", "get", "minilm"]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_require_language_suggests_alternative():
    store.require_language("smollm2-1.7b", "en")
    with pytest.raises(ModelError, match=r'smollm2-1.7b .* "ja": use qwen3-8b \(`locum models get'):
        store.require_language("smollm2-1.7b", "ja")
    assert store.get_default_name("embedding") == "minilm"
    assert store.get_default_name("embedding", "ja") == "multilingual-minilm"


def test_locate_checkpoint_requires_safetensors_checkpoint(tmp_path):
    with pytest.raises(ModelError, match="locum models get whisper-base-checkpoint"):
        store.locate_checkpoint("whisper-base")
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "pytorch_model.bin").touch()
    with pytest.raises(ModelError, match="safetensors"):
        store.locate_checkpoint(str(tmp_path))


def test_tuned_model_is_located_by_name_but_not_installed(tmp_path):
    directory = tmp_path / "Ann Lee" / "model"
    directory.mkdir(parents=True)
    (directory / "model.bin").touch()
    name = tuned.register_model(directory, "whisper-tiny", "en").name
    assert re.fullmatch(r"whisper-tiny-tuned-\w{6}", name)
    assert store.locate_model(name) == directory
    assert store.list_installed_names() == []
    (directory / "model.bin").unlink()
    with pytest.raises(ModelError, match="no longer in"):
        store.locate_model(name)
    assert (
        tuned.unregister_models(tmp_path / "other"),
        tuned.unregister_models(directory.parent),
    ) == (0, 1)
    assert tuned.list_models() == []


def test_get_absolute_name_resolves_only_paths(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("own.gguf", "whisper-tiny"):
        (tmp_path / name).touch()

    assert store.get_absolute_name("own.gguf") == str(tmp_path.resolve() / "own.gguf")
    assert store.get_absolute_name("whisper-tiny") == "whisper-tiny"
    assert store.get_absolute_name("absent") == "absent"
