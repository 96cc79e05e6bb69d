"""Installation steps on Windows: a command, a Start menu entry, and one in Installed apps."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

PYTHON = "python/python.exe"
PYTHON_OPTIONS = ("-I", "-X", "utf8")  # or Japanese text would meet the console's code page
COMMAND = "locum.cmd"

_AVX2 = 40  # PF_AVX2_INSTRUCTIONS_AVAILABLE
_APPS = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Locum"
_OPEN_WINDOW = '-c "from locum_gui.app import main; raise SystemExit(main())"'
# Paths arrive in variables, so that no character in them can be read as PowerShell.
_MAKE_SHORTCUT = (
    "$ErrorActionPreference = 'Stop';"
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LOCUM_LINK);"
    "$link.TargetPath = $env:LOCUM_PROGRAM;"
    "$link.Arguments = $env:LOCUM_ARGUMENTS;"
    "$link.IconLocation = $env:LOCUM_ICON;"
    "$link.WorkingDirectory = $env:USERPROFILE;"
    "$link.Save()"
)

assert sys.platform == "win32"


def get_default_directory() -> Path:
    """Return the default installation directory."""
    return Path(os.environ["LOCALAPPDATA"], "Programs", "Locum")


def find_incompatibility(glibc: int) -> str | None:
    """Return why the bundle cannot run here, or None. `glibc` applies only to Linux."""
    if not ctypes.windll.kernel32.IsProcessorFeaturePresent(_AVX2):
        return "The bundle needs a processor with AVX2, and Windows 10 version 2004 or later."
    return None


def add_platform_files(bundle: Path, staged: Path) -> None:
    """Add the launchers and other system-specific files of `bundle` to `staged`."""
    launcher = f'@"%~dp0{Path(PYTHON)}" {" ".join(PYTHON_OPTIONS)} -m locum %*\n'
    (staged / COMMAND).write_text(launcher, encoding="ascii")
    for name in ("locum.ico", "uninstall.cmd"):
        shutil.copyfile(bundle / "setup" / name, staged / name)


def add_to_menu(target: Path, version: str) -> None:
    """Register `version`, installed in `target`, in the Start menu and in Installed apps."""
    import winreg

    listing = {
        "DisplayName": "Locum",
        "DisplayVersion": version,
        "DisplayIcon": str(target / "locum.ico"),
        "InstallLocation": str(target),
        "UninstallString": f'"{target / "uninstall.cmd"}"',
    }
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _APPS) as key:
        for name, value in listing.items():
            winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)
    menu = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
    shortcut = {
        "LOCUM_LINK": str(menu / "Locum.lnk"),
        "LOCUM_PROGRAM": str(target / "python" / "pythonw.exe"),
        "LOCUM_ARGUMENTS": " ".join([*PYTHON_OPTIONS, _OPEN_WINDOW]),
        "LOCUM_ICON": listing["DisplayIcon"],
    }
    powershell = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT]
    if subprocess.call(powershell, env=os.environ | shortcut):  # some clinics restrict PowerShell
        print(
            "locum: No Start menu entry could be made. Make a shortcut to: "
            f'"{shortcut["LOCUM_PROGRAM"]}" {shortcut["LOCUM_ARGUMENTS"]}',
            file=sys.stderr,
        )
