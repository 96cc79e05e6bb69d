"""Fixtures for the real main window, with isolated settings and a leak check at teardown."""

import multiprocessing
import threading

import numpy as np
import pytest
import soundfile
from PySide6.QtWidgets import QFileDialog

from locum.corpus.folder import save_visit
from locum.records.room import Audio
from locum.running.events import finish
from locum_gui import main_window as window_module
from locum_gui import theme
from locum_gui.state.visit_session import VisitSession
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.workers.entry_points.visit import load_visit_library
from support.visits import build_visit

LINES = [
    ("doctor", "Any fever?", {"start": 1.0, "end": 2.0}),
    ("patient", "No fever, but <b>a cough</b> for three days.", {"start": 3.0, "end": 6.0}),
    ("doctor", "Mm-hm.", {"start": 4.0, "end": 4.5, "entry": "backchannel"}),
    ("doctor", "Take 500 mg of amoxicillin.", {"start": 7.0, "end": 9.0}),
]


@pytest.fixture(scope="session")
def library():
    return finish(load_visit_library())


@pytest.fixture(scope="session")
def system_theme(qapp):
    theme.follow_system_theme(qapp)


@pytest.fixture
def open_window(system_theme, qtbot, tmp_path, monkeypatch):
    """Return a function that opens a main window. No thread or process may outlive the test."""
    output_directory = tmp_path / "out #1 音声"
    monkeypatch.setattr(window_module, "get_settings_path", lambda: tmp_path / "window.ini")
    monkeypatch.setattr(window_module, "get_default_output_directory", lambda: output_directory)
    threads, windows = set(threading.enumerate()), []

    def open_instance():
        windows.append(window := window_module.MainWindow())
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_instance
    for window in windows:
        window.close()
        window.deleteLater()
    assert set(threading.enumerate()) <= threads
    assert multiprocessing.active_children() == []


@pytest.fixture
def main_window(open_window):
    """The main window with no page: call `main_window.show_page(name)`."""
    return open_window()


@pytest.fixture
def visit_page(main_window, qtbot, library, monkeypatch):
    """The Visit page, using the session-scoped `library` instead of loading it in a child."""
    monkeypatch.setattr(VisitSession, "_load_library", lambda self: self.form.set_library(library))
    page = main_window.show_page("visit")
    qtbot.waitUntil(page.buttons["make"].isEnabled, timeout=20_000)
    return page


@pytest.fixture
def tone_visit(tmp_path):
    """Return a function that saves a 10 s visit of tones: doctor 440 Hz, patient 880 Hz."""

    def save_tone_visit(**fields):
        audio = Audio(file="audio.flac", sample_rate=16_000, duration=10)
        visit = build_visit(LINES, **{"audio": audio, **fields})
        directory = tmp_path / "visit-00000"
        save_visit(visit, directory)
        time = np.arange(160_000) / 16_000
        samples = sum(
            0.25
            * np.sin(2 * np.pi * (440 if turn.speaker == "doctor" else 880) * time)
            * ((turn.start <= time) & (time < turn.end))
            for turn in visit.turns
        )
        soundfile.write(directory / "audio.flac", samples, 16_000)
        return directory

    return save_tone_visit


@pytest.fixture
def open_visit(visit_page, qtbot):
    def open_directory(directory):
        with qtbot.waitSignal(visit_page.session.visit_changed, timeout=20_000):
            visit_page.session.open_visit(directory)

    return open_directory


@pytest.fixture
def wait_until(main_window, qtbot):
    """Return a function that waits for `condition`, and fails if the error banner appears."""
    banner = main_window.banner

    def wait_for_condition(condition):
        qtbot.waitUntil(lambda: bool(condition()) or banner.isVisible(), timeout=300_000)
        assert not banner.isVisible(), banner.message.text()

    return wait_for_condition


@pytest.fixture
def wait_for_dialog(main_window, qtbot):
    """Return a function that waits for a dialog whose title contains `title`, and returns it."""
    banner = main_window.banner

    def wait_for_title(title):
        def find_dialogs():
            dialogs = filter(FormDialog.isVisible, main_window.findChildren(FormDialog))
            return [dialog for dialog in dialogs if title in dialog.windowTitle()]

        qtbot.waitUntil(lambda: bool(find_dialogs()) or banner.isVisible(), timeout=60_000)
        assert find_dialogs(), banner.message.text()
        return find_dialogs()[0]

    return wait_for_title


@pytest.fixture
def choose_directory(monkeypatch):
    """Return a function that makes directory dialogs return `directory`."""
    return lambda directory: monkeypatch.setattr(
        QFileDialog, "getExistingDirectory", lambda *_: str(directory)
    )
