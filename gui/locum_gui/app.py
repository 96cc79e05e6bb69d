"""Entry point of `locum-gui`. Child processes import this module too, so `main` imports Qt."""

import os
import signal
import sys

from locum_gui import system_libraries

SWITCH_INTERVAL_S = 0.0002
"""Painting a table calls into Python hundreds of times, and each call waits this long for a busy
thread. The default is 5 ms."""
_HELP = (
    "On Linux it needs a desktop and Qt's system libraries: `python3 installer/start.py` "
    "installs them, or prints the command that does."
)


def main() -> int:
    """Open the main window and return the exit status: 1, with a message, if Qt cannot start."""
    if install_hint := system_libraries.diagnose_qt_libraries():
        print(f"locum: {install_hint}", file=sys.stderr)
        return 1
    try:
        from PySide6.QtCore import QTimer, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        print(f"locum: the window cannot open ({error}). {_HELP}", file=sys.stderr)
        return 1

    def handle_qt_message(message_type: QtMsgType, context: object, message: str) -> None:
        if message_type == QtMsgType.QtFatalMsg:
            print(f"locum: the window cannot open. {_HELP}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts when this handler returns
        print(message, file=sys.stderr)

    qInstallMessageHandler(handle_qt_message)
    application = QApplication(sys.argv)
    qInstallMessageHandler(None)
    application.setApplicationName("Locum")
    application.setDesktopFileName("locum")
    # Python's own handler cannot run while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(SWITCH_INTERVAL_S)

    from locum.errors import describe_error, format_bug_report, install_exception_hooks
    from locum_gui import theme
    from locum_gui.main_window import MainWindow

    install_exception_hooks()
    theme.follow_system_theme(application)
    application.setWindowIcon(theme.load_icon("locum"))
    window = MainWindow()

    def report_exception(error_type: object, error: BaseException, traceback: object) -> None:
        """Show the error in the banner too: a launch from a desktop menu has no terminal."""
        print(format_bug_report(error), file=sys.stderr)
        window.context.failed.emit(describe_error(error))

    sys.excepthook = report_exception
    window.show()
    application.processEvents()  # paint the window before the first page is imported
    QTimer.singleShot(0, window.show_initial_page)
    return application.exec()
