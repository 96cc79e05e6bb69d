"""Each model here would create a directory called `ran` if its code were run."""

import json
import os
import shutil

import pytest

from locum.cli import main
from locum_models import store
from locum_models.catalogue import load_catalogue
from locum_models.chat import Message
from locum_models.encoders.embedding import Embedder
from locum_models.errors import ModelError
from locum_models.install import packs
from locum_models.llama import LanguageModel


class Payload:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return os.mkdir, (str(self.marker),)


@pytest.fixture
def marker(tmp_path):
    yield tmp_path / "ran"
    assert not (tmp_path / "ran").exists()


@pytest.fixture
def directory(tmp_path):
    without = shutil.ignore_patterns(store.RECEIPT_FILE)
    return shutil.copytree(store.locate_model("minilm"), tmp_path / "model", ignore=without)


def update_json(path, **fields):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields))


def add_pickled_weights(directory, marker, name="pytorch_model.bin"):
    import torch

    (directory / "model.safetensors").unlink()
    torch.save({"weight": Payload(marker)}, directory / name)


def add_pickled_shard(directory, marker):
    add_pickled_weights(directory, marker, "shard.data")
    index = {"metadata": {}, "weight_map": {"weight": "shard.data"}}
    (directory / "model.safetensors.index.json").write_text(json.dumps(index))


def add_custom_code(directory, marker):
    (directory / "own.py").write_text(f"import os; os.mkdir({str(marker)!r})")
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    update_json(directory / "config.json", model_type="own", auto_map=classes)


def add_remote_kernel(directory, marker):
    update_json(directory / "config.json", _attn_implementation_internal="someone/kernel")


def add_adapter(directory, marker):
    (directory / "adapter_config.json").write_text("{}")


def add_custom_module(directory, marker):
    (directory / "modules.json").write_text('[{"path": "", "type": "own.Module"}]')


MODIFIERS = [
    add_pickled_weights,
    add_pickled_shard,
    add_custom_code,
    add_remote_kernel,
    add_adapter,
    add_custom_module,
]


@pytest.mark.parametrize("modify", MODIFIERS)
def test_add_and_load_reject_directory_with_code(directory, marker, empty_home, capsys, modify):
    modify(directory, marker)

    assert main(["models", "add", str(directory)]) == 2
    assert "could run code" in capsys.readouterr().err
    assert store.list_installed() == []
    with pytest.raises(ModelError, match="could run code"):
        Embedder(str(directory))


def test_install_stored_model_rejects_code_despite_valid_checksums(directory, marker, empty_home):
    add_custom_code(directory, marker)
    with store.open_workspace("minilm") as workspace:
        shutil.copytree(directory, workspace / "model", dirs_exist_ok=True)
        store.commit_model(load_catalogue()["minilm"], workspace, "test")
    pack = (store.get_root() / "minilm").rename(directory.with_name("stick"))

    with pytest.raises(ModelError, match="could run code"):
        list(packs.install_stored_model(pack))
    assert store.list_installed() == []


def test_torch_load_never_runs_pickle(directory, marker):
    import pickle

    import torch

    add_pickled_weights(directory, marker)

    with pytest.raises(pickle.UnpicklingError):
        torch.load(directory / "pytorch_model.bin", weights_only=False)


def test_chat_template_is_sandboxed(tmp_path, marker):
    import gguf

    path = shutil.copyfile(store.locate_model("smollm2-135m"), tmp_path / "model.gguf")
    template = gguf.GGUFReader(path, "r+").fields["tokenizer.chat_template"].parts[-1]
    program = f"{{{{ cycler.__init__.__globals__.os.mkdir({str(marker)!r}) }}}}"
    template[:] = list(program.encode().ljust(len(template)))

    with LanguageModel(str(path), 256) as model, pytest.raises(ModelError, match="is refused"):
        model.tokenize_chat([Message("user", "Hello")])
