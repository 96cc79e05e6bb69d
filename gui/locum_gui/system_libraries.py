"""Linux libraries that Qt needs and pip cannot install, and the packages that provide them.

The installer imports this before any dependency exists, so it uses only the standard library.
"""

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

_QT_LIBRARIES = ("lib/libQt6Widgets.so.6", "lib/libQt6OpenGL.so.6")
_QT_X11_PLUGINS = ("plugins/platforms/libqxcb.so",)

# Exceptions to Debian's package naming policy. dnf resolves a package from the file name.
_DEBIAN_PACKAGES = {
    "ensurepip": f"python{sys.version_info.major}.{sys.version_info.minor}-venv",
    "unshare": "util-linux",
    "Xvfb": "xvfb",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libz.so.1": "zlib1g",
}


def diagnose_qt_libraries() -> str | None:
    """Return a message if Qt lacks system libraries, else None. Call it before importing Qt."""
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    x11 = (os.environ.get("QT_QPA_PLATFORM") or default).startswith("xcb")
    missing = find_missing_qt_libraries(Path(spec.origin).parent, x11=x11)
    problem = "The window needs system libraries that this machine lacks"
    return f"{problem}: {format_install_hint(missing)}" if missing else None


def find_missing_qt_libraries(pyside_directory: Path, *, x11: bool = True) -> set[str]:
    """Return the libraries that the Qt in `pyside_directory` lacks, with X11's if `x11`. Qt aborts
    without them. The offscreen platform does not load X11's, so tests cannot detect those."""
    parts = [*_QT_LIBRARIES, *(_QT_X11_PLUGINS if x11 else ())]
    return find_missing_libraries(pyside_directory / "Qt" / part for part in parts)


def find_missing_libraries(libraries: Iterable[Path]) -> set[str]:
    """Return the dependencies of `libraries` that the dynamic loader cannot resolve."""
    present = [library for library in libraries if library.exists()]
    if sys.platform != "linux" or not present:
        return set()
    listing = subprocess.run(["ldd", *present], capture_output=True, text=True, check=False).stdout
    return set(re.findall(r"(\S+) => not found", listing))


def get_package_name(dependency: str, manager: str) -> str:
    """Return the package that provides the library or program `dependency` under `manager`."""
    name, library, version = dependency.lower().partition(".so.")
    if manager == "dnf":
        return f"{dependency}()(64bit)" if library else f"/usr/bin/{dependency}"
    if dependency in _DEBIAN_PACKAGES or not library:
        return _DEBIAN_PACKAGES.get(dependency, dependency)
    # Debian's policy: libxcb-cursor.so.0 is in libxcb-cursor0, libdbus-1.so.3 in libdbus-1-3.
    return f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"


def build_install_command(missing: Iterable[str]) -> list[str] | None:
    """Return the root command that installs `missing`, or None without apt-get or dnf."""
    manager = next(filter(shutil.which, ("apt-get", "dnf")), None)
    if manager is None:
        return None
    packages = sorted({get_package_name(name, manager) for name in missing})
    return [manager, "install", "-y", *packages]


def format_install_hint(missing: Iterable[str]) -> str:
    """Return a sentence's final clause that tells the user how to install `missing`."""
    names = sorted(missing)
    if command := build_install_command(names):
        return f"run\n\n    sudo {shlex.join(command)}\n"
    return f"install {', '.join(names)} with this system's package manager."
