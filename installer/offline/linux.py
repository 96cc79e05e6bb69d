"""Installation steps on Linux: missing system libraries, commands and a menu entry."""

import ctypes
import os
import platform
import re
import shutil
import sys
from pathlib import Path

PYTHON = "python/bin/python"
PYTHON_OPTIONS = ("-I",)  # the user's own packages and PYTHONPATH stay out
COMMAND = "bin/locum"

_LAUNCHER = """\
#!/bin/sh
exec "$(dirname "$(readlink -f "$0")")/../{python}" {options} {start} "$@"
"""
_STARTS = {
    "locum": "-m locum",
    "locum-gui": "-c 'from locum_gui.app import main; raise SystemExit(main())'",
}
_MENU_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Locum
Comment=Synthetic clinical speech, made on this machine
Exec=sh {command}
Icon={icon}
Terminal=false
Categories=Science;MedicalSoftware;
StartupWMClass=Locum
"""


def get_default_directory() -> Path:
    """Return the default installation directory."""
    return Path.home() / ".local" / "opt" / "locum"


def find_incompatibility(glibc: int) -> str | None:
    """Return why a bundle that needs glibc 2.`glibc` cannot run here, or None."""
    if "avx2" not in Path("/proc/cpuinfo").read_text(encoding="utf-8").split():
        return "This processor, or this virtual machine, has no AVX2, which the bundle needs."
    version = platform.libc_ver()[1]
    if tuple(map(int, re.findall(r"\d+", version))) < (2, glibc):
        return f"The bundle needs glibc 2.{glibc} or newer, and this Linux has {version or 'none'}."
    return None


def add_platform_files(bundle: Path, staged: Path) -> None:
    """Add the launchers and other system-specific files of `bundle` to `staged`."""
    _supply_libraries(bundle / "libraries", staged / "python" / "lib")
    (staged / "bin").mkdir()
    for name, start in _STARTS.items():
        text = _LAUNCHER.format(python=PYTHON, options=" ".join(PYTHON_OPTIONS), start=start)
        (staged / "bin" / name).write_text(text, encoding="utf-8")
    for name in ("locum.svg", "uninstall.sh"):
        shutil.copyfile(bundle / "setup" / name, staged / name)
    for program in (*(staged / "bin").iterdir(), staged / "uninstall.sh"):
        program.chmod(0o755)


def _supply_libraries(bundled: Path, lib: Path) -> None:
    """Put a library where the loader looks first, so that no variable has to be set.

    The system's own are preferred, since they match its drivers and get its security updates.
    """
    packages = next(lib.glob("python3.*/site-packages"))
    for name in ("libstdc++.so.6", "libgomp.so.1"):
        (packages / "llama_cpp" / "lib" / name).symlink_to(Path("..", "..", "..", "..", name))
    try:
        ctypes.CDLL("libportaudio.so.2")
    except OSError:  # conda-forge's Python looks in its own directory first
        shutil.copyfile(bundled / "libportaudio.so", lib / "libportaudio.so")

    sys.path.append(str(packages))
    from locum_gui.system_libraries import find_missing_qt_libraries

    unused = {path.name for path in bundled.iterdir()}
    while missing := find_missing_qt_libraries(packages / "PySide6") & unused:
        if "libxkbcommon-x11.so.0" in missing:  # the two share private structures
            missing.add("libxkbcommon.so.0")
        for name in missing:
            shutil.copyfile(bundled / name, packages / "PySide6" / "Qt" / "lib" / name)
        unused -= missing


def add_to_menu(target: Path, version: str) -> None:
    """Add a menu entry for `target`, and link its commands into ~/.local/bin if not taken."""
    for name in _STARTS:
        link = Path.home() / ".local" / "bin" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        if not link.exists():
            link.unlink(missing_ok=True)  # a link to an installation that was deleted
            link.symlink_to(target / "bin" / name)
    data_home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    entry = data_home / "applications" / "locum.desktop"
    entry.parent.mkdir(parents=True, exist_ok=True)
    # The Desktop Entry Specification: an argument is quoted, and then escaped as any string is.
    quoted = re.sub(r'(["`$\\])', r"\\\1", str(target / "bin" / "locum-gui"))
    command = quoted.replace("\\", "\\\\").replace("%", "%%")
    text = _MENU_ENTRY.format(command=f'"{command}"', icon=target / "locum.svg")
    entry.write_text(text, encoding="utf-8")
