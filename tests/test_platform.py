"""Platform failures that users have reported against similar tools."""

import os
import subprocess
import sys

import pytest
import yaml

from locum_gui import app, system_libraries


@pytest.mark.parametrize("code_page", ["cp1252", "cp932"])
def test_cli_handles_japanese_text_and_paths_under_windows_code_page(tmp_path, code_page):
    room = tmp_path / "診察室 #1" / "room.yaml"
    room.parent.mkdir()
    room.write_text("like: office\ndescription: 静かな部屋, 진료실\n", encoding="utf-8")
    # A file opened without an encoding would be read in the code page, so the warning is an error.
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]

    process = subprocess.run(
        [sys.executable, *strict, "-m", "locum", "rooms", "show", room],
        env=os.environ | {"PYTHONIOENCODING": code_page},
        capture_output=True,
        check=False,
    )

    assert process.returncode == 0, process.stderr
    assert yaml.safe_load(process.stdout.decode("utf-8"))["description"] == "静かな部屋, 진료실"


def test_gui_names_package_to_install_for_missing_qt_libraries(monkeypatch, capsys):
    monkeypatch.setattr(
        system_libraries, "find_missing_libraries", lambda _: {"libxcb-cursor.so.0"}
    )
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == "apt-get")

    assert app.main() == 1
    assert "sudo apt-get install -y libxcb-cursor0" in capsys.readouterr().err
