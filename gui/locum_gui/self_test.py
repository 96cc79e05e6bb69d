"""GUI checks of `locum check --self-test`: `python -m locum_gui.self_test PART`.

Each check returns a summary to print, or exits with a message that names the fix.
"""

import importlib
import os
import pkgutil
import sys
from typing import TYPE_CHECKING

from locum_gui import pages, system_libraries

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def _start_qt() -> "QApplication":
    if install_hint := system_libraries.diagnose_qt_libraries():
        sys.exit(install_hint)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    return QApplication(sys.argv[:1])


def check_window() -> str:
    """Check that Qt starts, every page module imports and a font is installed."""
    application = _start_qt()
    from PySide6.QtCore import qVersion
    from PySide6.QtGui import QFontDatabase

    # The window imports a page only when it is first shown.
    for module in pkgutil.walk_packages(pages.__path__, f"{pages.__name__}."):
        importlib.import_module(module.name)
    if not QFontDatabase.families():
        sys.exit("This system has no fonts: install fonts-dejavu-core or dejavu-sans-fonts.")
    if application.platformName() == "offscreen":
        return f"Qt {qVersion()} starts. This session has no screen, so none was tried."
    return f"Qt {qVersion()} starts on the screen ({application.platformName()})."


def check_playback() -> str:
    """Check that PortAudio loads and has an output device."""
    try:
        import sounddevice
    except OSError as error:
        install_hint = system_libraries.format_install_hint(["libportaudio.so.2"])
        sys.exit(f"The window will be silent ({error}). For sound, {install_hint}")
    try:
        return f"Sound goes to {sounddevice.query_devices(kind='output')['name']}."
    except sounddevice.PortAudioError:
        sys.exit("PortAudio loads, but finds no sound device: the window will be silent.")


def check_fonts() -> str:
    """Check that Japanese and Korean fonts are installed."""
    _start_qt()
    from PySide6.QtGui import QFontDatabase

    scripts = QFontDatabase.WritingSystem
    if not all(map(QFontDatabase.families, (scripts.Japanese, scripts.Korean))):
        sys.exit(
            "Such text will show as boxes. If you work with it, install fonts-noto-cjk (apt-get), "
            "google-noto-sans-cjk-fonts (dnf) or Windows' supplemental fonts."
        )
    return "Both are installed."


if __name__ == "__main__":
    print({"window": check_window, "playback": check_playback, "fonts": check_fonts}[sys.argv[1]]())
