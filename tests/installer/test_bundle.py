"""The bundle's installer, on a toy bundle. benchmarks/installation.py tests a real one."""

import hashlib
import importlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import bundle as builder
import components

OFFLINE = Path(__file__).parents[2] / "installer" / "offline"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="runs Linux's scripts")


@pytest.fixture
def home(tmp_path, monkeypatch):
    directory = tmp_path / "看護師's $home 100%"
    directory.mkdir()
    monkeypatch.setenv("HOME", str(directory))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return directory


@pytest.fixture
def installer(tmp_path, home, monkeypatch):
    """The real installer, with a Python that prints its arguments and no wheels to unpack."""
    monkeypatch.syspath_prepend(OFFLINE)
    module = importlib.import_module("install")
    python = tmp_path / "unpacked" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o755)
    monkeypatch.setattr(module.sys, "prefix", str(python.parents[1]))
    monkeypatch.setattr(module.system, "_supply_libraries", lambda *directories: None)
    monkeypatch.setattr(module.system, "find_incompatibility", lambda glibc: None)
    return module


@pytest.fixture
def bundle(tmp_path):
    directory = tmp_path / "stick"
    for name in ("wheels/a.whl", "COMPONENTS.csv", "licences/a.txt"):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(name)
    builder._add_setup(Path(sys.executable), directory)
    (directory / "setup/bundle.json").write_text(
        json.dumps({"version": "1", "bytes": 9, "glibc": 2})
    )
    builder._write_checksums(directory)
    return directory


def list_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_symlink() or path.is_file())
    return sorted(path.relative_to(directory).as_posix() for path in paths)


def test_checksums_pass_sha256sum(bundle):
    assert (
        f"{hashlib.sha256(b'wheels/a.whl').hexdigest()}  wheels/a.whl\n"
        in (bundle / "SHA256SUMS").read_text()
    )
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=bundle, check=True)


def test_launchers_work_from_home_with_special_characters(installer, bundle, home):
    installer.install_bundle(bundle, home / "locum")

    output = subprocess.check_output([home / ".local/bin/locum", "a b"], text=True)
    assert output.splitlines() == ["-I", "-m", "locum", "a b"]
    entry = (home / ".local/share/applications/locum.desktop").read_text()
    assert "看護師's \\\\$home 100%%/locum/bin/locum-gui\"\n" in entry


def test_update_and_uninstall_keep_user_files(installer, bundle, home):
    user_files = [".local/bin/locum", ".local/share/locum/models/m.gguf", "locum/visits/visit.json"]
    installer.prepare_staging(home / "locum", 0)
    for name in user_files:
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text("theirs")
    installer.install_bundle(bundle, home / "locum")
    (home / "locum/python/of-the-old-version.py").touch()

    installer.install_bundle(bundle, home / "locum")
    assert not (home / "locum/python/of-the-old-version.py").exists()
    subprocess.run([home / "locum/uninstall.sh"], check=True)

    assert list_files(home) == user_files
    assert {(home / name).read_text() for name in user_files} == {"theirs"}


def test_failed_update_keeps_earlier_version(installer, bundle, home):
    installer.install_bundle(bundle, home / "locum")
    before = list_files(home)
    Path(sys.prefix, "bin/python").write_text("#!/bin/sh\nexit 1\n")

    with pytest.raises(installer.InstallError, match="libraries were not installed"):
        installer.install_bundle(bundle, home / "locum")

    assert list_files(home) == before
    assert subprocess.call([home / "locum/bin/locum"]) == 0


@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_text("wheels/b.whl")])
def test_install_rejects_damaged_bundle_without_writing(installer, bundle, home, damage):
    damage(bundle / "wheels/a.whl")

    with pytest.raises(installer.InstallError, match=r"a\.whl is (missing|damaged)"):
        installer.install_bundle(bundle, home / "locum")
    assert list_files(home) == []


def test_install_and_uninstall_refuse_directory_with_other_files(installer, bundle, home):
    (home / "docs").mkdir()
    (home / "docs/thesis.txt").touch()
    (home / "uninstall.sh").write_text((OFFLINE / "uninstall.sh").read_text())

    with pytest.raises(installer.InstallError, match="holds other files"):
        installer.install_bundle(bundle, home)
    assert subprocess.call(["sh", home / "uninstall.sh"]) == 1
    assert (home / "docs/thesis.txt").exists()


def test_install_rejects_old_glibc(monkeypatch):
    monkeypatch.syspath_prepend(OFFLINE)
    linux = importlib.import_module("linux")
    monkeypatch.setattr(linux.Path, "read_text", lambda *args, **options: "flags : sse2 avx2")
    monkeypatch.setattr(linux.platform, "libc_ver", lambda: ("glibc", "2.31"))

    assert "needs glibc 2.34" in linux.find_incompatibility(34)
    assert linux.find_incompatibility(28) is None


@pytest.mark.parametrize(
    ("fields", "licence"),
    [
        ("License-Expression: MIT\nLicense: other", "MIT"),
        (
            f"License: {'text ' * 30}\nClassifier: License :: OSI Approved :: BSD License",
            "BSD License",
        ),
        ("License: UNKNOWN", "see licences/toy.txt"),
    ],
)
def test_read_wheel_component_returns_licence_and_copies_text(tmp_path, fields, licence):
    with zipfile.ZipFile(tmp_path / "toy.whl", "w") as wheel:
        wheel.writestr("toy/vendored/x-9.dist-info/METADATA", "Name: x\nVersion: 9\n")
        wheel.writestr("toy-1.dist-info/METADATA", f"Name: toy\nVersion: 1\n{fields}\n")
        wheel.writestr("toy-1.dist-info/licenses/COPYING", "The terms")
        wheel.writestr("toy-1.dist-info/licenses/bundled/zlib.txt", "The library's terms")

    component = components.read_wheel_component(tmp_path / "toy.whl", tmp_path / "texts")

    assert (component.name, component.version, component.licence) == ("toy", "1", licence)
    texts = (tmp_path / "texts/toy.txt").read_text()
    assert "The terms" in texts
    assert "The library's terms" in texts
