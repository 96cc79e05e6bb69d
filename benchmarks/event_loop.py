"""Event-loop timing for GUI benchmarks. A stall is the gap between two ticks of a 5 ms timer."""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from locum_gui import app, theme
from locum_gui import main_window as window_module


@contextmanager
def open_main_window():
    """Yield a main window with temporary settings and output, and ALSA's null device."""
    application = QApplication([])
    sys.setswitchinterval(app.SWITCH_INTERVAL_S)
    theme.follow_system_theme(application)
    with tempfile.TemporaryDirectory() as temporary_directory:
        Path(temporary_directory, "alsa.conf").write_text("pcm.default { type null }")
        os.environ["ALSA_CONFIG_PATH"] = str(Path(temporary_directory, "alsa.conf"))
        os.environ["LOCUM_STATE"] = str(Path(temporary_directory, "state"))
        window_module.get_settings_path = lambda: Path(temporary_directory, "window.ini")
        window_module.get_default_output_directory = lambda: Path(temporary_directory, "Locum")
        window = window_module.MainWindow()
        window.context.failed.connect(
            lambda message: message and (print(message, flush=True), os._exit(1))
        )
        window.show()
        window.show_initial_page()
        wait_until(lambda: window.context.runtimes)
        try:
            yield window
        finally:
            window.close()


def wait_until(condition):
    """Run the event loop until `condition()`. Return the elapsed and longest stall in seconds."""
    loop, timer, ticks = QEventLoop(), QTimer(), [time.perf_counter()]

    def record_tick():
        ticks.append(time.perf_counter())
        if condition():
            loop.quit()

    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(record_tick)
    timer.start(5)
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], max(late - early for early, late in pairwise(ticks))


def print_timing(label, condition):
    seconds, stall = wait_until(condition)
    print(f"{label}: {seconds:.2f} s, longest stall {stall * 1000:.0f} ms", flush=True)


def time_action(label, action, condition):
    """Call `action` and print the timing up to `condition`. The call counts as a stall."""
    results = []
    QTimer.singleShot(0, lambda: results.append(action()))
    print_timing(label, lambda: results and condition())


def create_delay(seconds):
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() > deadline
