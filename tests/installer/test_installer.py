"""The installer's decisions. Its commands are recorded here, and CI runs them for real."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import launch
import prerequisites
import system_packages
from environment import Environment, SetupError
from locum.cli import COMMANDS
from locum.storage import audio_io, tables
from locum_gui import system_libraries
from locum_models.catalogue import list_set_names, load_catalogue
from locum_models.hardware import nvidia
from prerequisites import _TUNABLE, MODEL_SETS, Prerequisites, find_prerequisites
from support.workbooks import write_workbook

ROOT = Path(__file__).parents[2]


class CommandRecorder(list):
    """Replaces `subprocess.call`. Commands that match `failing` fail."""

    failing = "(?!)"

    def __call__(self, command, **options):
        self.append(" ".join(command))
        return int(bool(re.search(self.failing, self[-1])))


@pytest.fixture
def commands(monkeypatch):
    recorded = CommandRecorder()
    monkeypatch.setattr(subprocess, "call", recorded)
    return recorded


@pytest.fixture
def environment(tmp_path, commands, monkeypatch):
    monkeypatch.delenv("LOCUM_BUILD", raising=False)
    monkeypatch.setattr(nvidia, "detect_gpu", lambda: None)
    shutil.copytree(ROOT / "installer", tmp_path / "installer")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    environment = Environment(tmp_path)
    environment.python.parent.mkdir(parents=True)
    environment.python.touch()
    environment.python.with_name("pip").touch()
    return environment


@pytest.mark.parametrize(
    ("line", "models"),
    [
        ("demo", ("language", "voices", "judge")),
        ("bench export corpus", ()),
        ("bench score corpus notes", ("judge",)),
        ("visits --count 3 --until=text", ("language", "judge")),
        ("voice talk.txt --out x", ("voices",)),
        ("elderly train --out x --model whisper-small", ("tuning", "whisper-small-checkpoint")),
        ("elderly train --out x --model my/folder", ("tuning",)),
        ("cognition import t.csv --out x", ()),
        ("cognition run t.csv --files talks", ("language", "embedding", "recognition")),
        ("cognition predict study P01.wav", ("embedding", "recognition")),
        ("demo --help", ()),
        ("models list", ()),
        ("test -k whisper", ("test",)),
    ],
)
def test_prerequisites_list_only_used_models(line, models):
    assert find_prerequisites(line.split()).models == models


@pytest.mark.parametrize(("cell", "expected"), [("Mrs Lee.M4A", ("recognition",)), ("Hello.", ())])
def test_cohort_table_that_names_recordings_needs_recognition_model(tmp_path, cell, expected):
    (tmp_path / "t.csv").write_text(f"id,spoken\n1,{cell}\n", encoding="utf-16")
    write_workbook(tmp_path / "t.xlsx", {"A": [("id", "spoken"), (1, cell)]})

    for name in ("t.csv", "t.xlsx"):
        assert find_prerequisites(["cognition", "import", str(tmp_path / name)]).models == expected


def test_suffix_lists_match_the_engine():
    assert prerequisites.AUDIO_SUFFIXES == audio_io.AUDIO_SUFFIXES
    assert prerequisites.TABLE_SUFFIXES == tables.TABLE_SUFFIXES


def test_named_model_overrides_default():
    actual = find_prerequisites(["hear", "corpus", "--model", "whisper-base"])

    assert actual.model_variables == {"LOCUM_RECOGNITION_MODEL": "whisper-base"}


def test_model_sets_name_existing_commands_and_sets():
    assert {command.split()[0] for command in MODEL_SETS} <= COMMANDS.keys()
    assert {f"{name}-checkpoint" for name in _TUNABLE} <= load_catalogue().keys()
    assert {name for sets in MODEL_SETS.values() for name in sets} <= set(list_set_names())


def test_second_setup_runs_nothing(environment, commands):
    launch.set_up_environment(environment, Prerequisites())
    assert len([command for command in commands if "pip install" in command]) == 4
    commands.clear()

    launch.set_up_environment(environment, Prerequisites())

    assert commands == []


def test_setup_resumes_at_failed_step(environment, commands):
    commands.failing = "llama-cpp-python"
    with pytest.raises(SetupError, match=r"llama\.cpp failed"):
        launch.set_up_environment(environment, Prerequisites())
    commands.failing = "(?!)"
    commands.clear()

    launch.set_up_environment(environment, Prerequisites())

    installs = [command for command in commands if "pip install" in command]
    assert ["llama-cpp-python" in command for command in installs] == [True, False]


def test_changed_pin_repeats_only_its_step(environment, commands):
    launch.set_up_environment(environment, Prerequisites())
    pins = environment.root / "installer" / "requirements.txt"
    pins.write_text(re.sub("torch==.*", "torch==9", pins.read_text()))
    commands.clear()

    launch.set_up_environment(environment, Prerequisites())

    assert ["torch==9+cpu" in command for command in commands] == [True]


def test_install_torch_falls_back_to_default_build_with_dependencies(environment, commands):
    commands.failing = r"\+cpu"

    environment.install_torch()

    assert [("+cpu" in c, "--no-deps" in c) for c in commands] == [(True, True), (False, False)]


@pytest.fixture
def workstation(monkeypatch, environment):
    """Fake an NVIDIA GPU and all programs. Return a function that lists installed packages."""
    sent = []
    monkeypatch.setattr(nvidia, "detect_gpu", lambda: nvidia.Gpu("RTX", 24000, 23000, "581.2", 8.9))
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(environment, "_install_pins", lambda pins: not sent.extend(pins))
    return lambda: {pin.split("==")[0] for pin in sent}


def test_setup_installs_gpu_packages_for_gpu(environment, workstation, commands):
    launch.set_up_environment(environment, Prerequisites())

    assert {"onnxruntime-gpu", "nvidia-cublas-cu12", "nvidia-cublas", "numpy"} <= workstation()
    assert "onnxruntime" not in workstation()
    assert not any("+cpu" in command for command in commands)
    assert any("GGML_CUDA=ON" in command and "--no-cache-dir" in command for command in commands)


def test_setup_reinstalls_nothing_when_driver_or_compiler_disappears(
    environment, workstation, commands, monkeypatch
):
    launch.set_up_environment(environment, Prerequisites())
    monkeypatch.setattr(nvidia, "detect_gpu", lambda: None)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    commands.clear()

    launch.set_up_environment(environment, Prerequisites())

    assert commands == []


def test_setup_uses_cpu_packages_for_old_driver_until_overridden(
    environment, workstation, monkeypatch, capsys
):
    monkeypatch.setattr(nvidia, "detect_gpu", lambda: nvidia.Gpu("RTX", 24000, 23000, "535.1", 8.9))
    launch.set_up_environment(environment, Prerequisites())
    assert "driver 535.1 is too old" in capsys.readouterr().err
    assert "onnxruntime-gpu" not in workstation()

    monkeypatch.setenv("LOCUM_BUILD", "GPU")
    launch.set_up_environment(environment, Prerequisites())

    assert "onnxruntime-gpu" in workstation()


def test_failed_cuda_build_falls_back_to_cpu(environment, workstation, commands, capsys):
    commands.failing = "GGML_CUDA=ON"

    launch.set_up_environment(environment, Prerequisites())

    assert ["CUDA" in c for c in commands if "llama-cpp-python" in c] == [True, False]
    assert "compiling for the card failed" in capsys.readouterr().err


def test_setup_starts_without_installed_packages(environment):
    for top in ("gui", "models"):
        shutil.copytree(ROOT / top, environment.root / top)
    start = [sys.executable, "-S", "-E", environment.root / "installer" / "start.py", "--help"]
    stop_early = {"LOCUM_BUILD": "neither"}

    result = subprocess.run(start, env=os.environ | stop_early, capture_output=True, text=True)

    assert result.stderr == 'locum: LOCUM_BUILD is "neither": set it to cpu or gpu.\n'


def test_every_dependency_has_satisfying_pin():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = [line for file in ROOT.glob("installer/*.txt") for line in file.read_text().split("\n")]
    pins = dict(line.split()[0].split("==") for line in lines if line and line[0] != "#")

    for requirement in map(
        Requirement, project["dependencies"] + project["optional-dependencies"]["test"]
    ):
        pin = pins.get(canonicalize_name(requirement.name))
        assert pin, f"{requirement}: run installer/pin.py"
        assert pin in requirement.specifier


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxcb-render-util.so.0", "libxcb-render-util0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_library_maps_to_debian_package(library, package):
    assert system_libraries.get_package_name(library, "apt-get") == package


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")
def test_find_missing_for_qt_reports_unloadable_library(tmp_path):
    qt = tmp_path / "lib/python3/site-packages/PySide6/Qt/plugins/platforms"
    qt.mkdir(parents=True)
    compile_nothing = ["c++", "-shared", "-x", "c++", "-", "-x", "none", "-o"]
    library = tmp_path / "libxcb-absent.so.7"
    subprocess.run(
        [*compile_nothing, library, f"-Wl,-soname,{library.name}"], input=b"", check=True
    )
    plugin = [qt / "libqxcb.so", "-Wl,--no-as-needed", library]
    subprocess.run([*compile_nothing, *plugin], input=b"", check=True)

    assert system_packages.find_missing_for_qt(tmp_path) == {"libxcb-absent.so.7"}


@pytest.fixture
def debian_user(monkeypatch, commands):
    monkeypatch.setattr(shutil, "which", lambda name: name if name in ("apt-get", "sudo") else None)
    monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)


def test_ensure_packages_gives_command_without_privileges(debian_user, commands):
    commands.failing = "sudo -n true"

    with pytest.raises(SetupError, match=r"sudo apt-get install -y g\+\+ libportaudio2\n"):
        system_packages.ensure_packages({"g++"}, {"libportaudio.so.2"})
    assert commands == ["sudo -n true"]


def test_ensure_packages_only_warns_of_optional_package(debian_user, commands, capsys):
    commands.failing = "sudo -n true"

    system_packages.ensure_packages(set(), {"libportaudio.so.2"})

    assert "sudo apt-get install -y libportaudio2" in capsys.readouterr().err


def test_ensure_packages_installs_with_privileges(debian_user, commands):
    system_packages.ensure_packages({"Xvfb"})

    assert re.fullmatch("sudo -n .* apt-get install -y xvfb -q", commands[-1])
