"""Detecting and installing the system programs and libraries that pip cannot install."""

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Set
from pathlib import Path

from environment import SetupError, print_message
from locum_gui import system_libraries


def find_missing_for_venv() -> set[str]:
    """Return what is missing to create a virtual environment."""
    return set() if importlib.util.find_spec("ensurepip") else {"ensurepip"}


def find_missing_for_building() -> set[str]:
    """Return the compiler if it is missing. The build fetches CMake and Ninja itself."""
    compilers = (os.environ.get("CXX", "c++"), "g++", "clang++")
    return {"g++"} if sys.platform == "linux" and not any(map(shutil.which, compilers)) else set()


def find_missing_for_playback() -> set[str]:
    """Return PortAudio if it is missing. Except on Linux, sounddevice's wheel includes it."""
    is_present = sys.platform != "linux" or ctypes.util.find_library("portaudio")
    return set() if is_present else {"libportaudio.so.2"}


def find_missing_for_tests() -> set[str]:
    """Return the missing programs that the tests run."""
    programs = ("strace", "unshare", "xauth", "Xvfb") if sys.platform == "linux" else ()
    return {program for program in programs if not shutil.which(program)}


def find_missing_for_qt(venv: Path) -> set[str]:
    """Return the shared libraries that the Qt in `venv` cannot load."""
    directories = venv.glob("lib/*/site-packages/PySide6")
    return set().union(*map(system_libraries.find_missing_qt_libraries, directories))


def ensure_packages(
    required: Set[str], optional: Set[str] = frozenset(), *, install: bool = True
) -> None:
    """Install `required` and `optional` if `install` is set and this user may. Otherwise give
    the command that does, raising `SetupError` if any are `required`."""
    missing = required | optional
    if not missing:
        return
    command = system_libraries.build_install_command(missing)
    if install and command and _install_packages(command):
        return
    advice = system_libraries.format_install_hint(missing)
    if required:
        raise SetupError(f"System packages are missing. Before starting again, {advice}")
    print_message(f"The window or its playback lacks system packages. To have them, {advice}")


def _install_packages(command: list[str]) -> bool:
    prefix = _get_root_prefix()
    if prefix is None:
        return False
    print_message(f"Installing system packages: {' '.join(command[3:])}")
    unattended = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive"]
    if command[0] == "apt-get":  # a new machine has no lists of packages, or old ones
        subprocess.call([*unattended, "apt-get", "update", "-qq"], stdout=sys.stderr)
    return subprocess.call([*unattended, *command, "-q"], stdout=sys.stderr) == 0


def _get_root_prefix() -> list[str] | None:
    """Return the prefix that runs a command as root without a password, if there is one."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL) == 0:
        return sudo
    return None
