"""The main window: its lifecycle, theme and status bar, and the rules for every page."""

import os
import subprocess
import sys
from functools import partial
from itertools import product

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QPushButton,
    QTabWidget,
    QWidget,
)

from locum.errors import LocumError
from locum_gui import theme
from locum_gui.main_window import PAGES
from locum_gui.widgets.charts import ChartWidget
from locum_gui.workers.entry_points.models import probe_devices
from locum_models.hardware.devices import Device
from locum_models.hardware.readiness import Runtime

# 1366x768, minus a title bar and a task bar.
SMALL_SCREEN = (1366, 690)


def iterate_tabs(page):
    """Show each tab of the page in turn, nested ones too."""
    yield
    for tabs in page.findChildren(QTabWidget):
        parents = [widget for widget in page.findChildren(QTabWidget) if widget.isAncestorOf(tabs)]
        for outer in (widget for widget in parents if widget is not tabs):
            indices = (n for n in range(outer.count()) if outer.widget(n).isAncestorOf(tabs))
            outer.setCurrentIndex(next(indices))
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            QApplication.processEvents()
            yield


def is_control(widget):
    """Return whether `widget` takes keyboard focus and is not part of another control."""
    inner = isinstance(widget.parent(), QComboBox) or widget.objectName().startswith("qt_")
    in_popup = widget.window().windowType() == Qt.Popup
    return widget.focusPolicy() & Qt.TabFocus and not (widget.focusProxy() or inner or in_popup)


def get_accessible_name(widget):
    # Qt's interface gives a combo box's value as its name on Linux, ignoring accessibleName.
    if isinstance(widget, QComboBox):
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@pytest.mark.parametrize("name", PAGES)
def test_page_is_accessible_plain_text_and_fits_small_screen(main_window, name):
    page = main_window.show_page(name)
    main_window.banner.show_message("x " * 2000)
    main_window.resize(*SMALL_SCREEN)
    for _ in iterate_tabs(page):
        assert main_window.size().toTuple() == SMALL_SCREEN
        tab_stops = set()
        for _ in range(len(page.findChildren(QWidget))):
            main_window.focusNextChild()
            tab_stops.add(main_window.focusWidget())
        buttons = [widget for widget in page.findChildren(QPushButton) if widget.isVisible()]
        enabled = [button for button in buttons if button.isEnabled()]
        clipped = [button for button in buttons if button.width() < button.sizeHint().width()]
        assert [button.text() for button in enabled if button not in tab_stops] == []
        assert [button.text() for button in clipped] == []
        assert sum(button.property("kind") == "primary" for button in enabled) <= 1
    controls = [widget for widget in main_window.findChildren(QWidget) if is_control(widget)]
    assert any(isinstance(widget, QAbstractButton) for widget in controls)
    unnamed = [widget for widget in controls if not get_accessible_name(widget)]
    assert [(widget, widget.parent()) for widget in unnamed] == []
    assert {widget.textFormat() for widget in main_window.findChildren(QLabel)} == {Qt.PlainText}


def compute_contrast(first, second):
    """Return the WCAG 2 contrast ratio of two colors."""

    def compute_luminance(name):
        linear = [
            channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
            for channel in QColor(name).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted(map(compute_luminance, (first, second)))
    return light / dark


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_theme_meets_wcag_contrast(colors):
    pairs = list(product(("text", "muted", "danger"), ("page", "card")))
    pairs += [("text", "selected"), ("text", "hover"), ("danger", "button")]
    assert min(compute_contrast(colors[first], colors[second]) for first, second in pairs) >= 4.5
    assert compute_contrast("white", colors["primary"]) >= 4.5


def test_theme_follows_system_dark_scheme(qtbot, qapp, main_window, monkeypatch):
    chart = main_window.show_page("corpus").findChild(ChartWidget)
    assert main_window.sidebar.grab().toImage().pixelColor(1, 1).name() == theme.LIGHT["sidebar"]
    hints = qapp.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    try:
        hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        qtbot.waitUntil(lambda: chart.plot.backgroundBrush().color().lightness() < 60)
        assert main_window.banner.message.palette().windowText().color().lightness() > 200
        assert main_window.sidebar.grab().toImage().pixelColor(1, 1).name() == theme.DARK["sidebar"]
    finally:
        theme.apply_theme(qapp, theme.LIGHT)


def test_window_restores_size_page_and_output_directory(
    qtbot, main_window, open_window, tmp_path, choose_directory
):
    choose_directory(tmp_path / "a, b #音声")
    qtbot.keyClick(main_window, str(len(PAGES)), Qt.ControlModifier)
    main_window.pages["privacy"].directories_tab.change_button.click()
    main_window.resize(main_window.width(), 640)
    main_window.close()
    reopened = open_window()
    reopened.show_initial_page()
    assert (reopened.height(), list(reopened.pages)) == (640, ["privacy"])
    assert reopened.context.output_directory == tmp_path / "a, b #音声"


def test_context_rejects_unwritable_output_directory(main_window, tmp_path):
    before = main_window.context.output_directory
    (tmp_path / "file").touch()
    main_window.context.set_output_directory(tmp_path / "file" / "out")
    assert main_window.banner.message.text().startswith("Cannot write to")
    assert main_window.context.output_directory == before


def test_window_reports_child_crash_and_runs_next_job(qtbot, main_window):
    job_runner, finished = main_window.context.job_runner, []
    job_runner.start_job("Devices", probe_devices, on_finished=partial(finished.append, True))
    with pytest.raises(LocumError, match="Wait for “Devices”"):
        job_runner.start_job("Another", probe_devices)
    with qtbot.waitSignal(job_runner.progressed, timeout=20_000):
        pass
    (worker,) = (
        child for child in psutil.Process().children() if "spawn_main" in str(child.cmdline())
    )
    worker.kill()
    qtbot.waitUntil(main_window.banner.isVisible)
    assert "ended unexpectedly" in main_window.banner.message.text()
    assert "Looking for a GPU" in main_window.banner.message.text()
    assert (finished, main_window.status_bar.cancel_button.isVisible()) == ([True], False)

    job_runner.start_job("Devices", probe_devices)
    assert main_window.banner.isHidden()
    qtbot.keyClick(main_window, Qt.Key_Escape)
    qtbot.waitUntil(lambda: main_window.status_bar.text.text() == "Cancelled.")


STARTUP_SCRIPT = """
import sys
from locum_gui import app, main_window as module
from locum_gui.workers.entry_points.models import check_readiness

def print_state(window):
    initial_pages, runner = list(window.pages), window.context.job_runner
    for name in module.PAGES:
        window.show_page(name)
    print(window.windowTitle(), initial_pages, window.status_bar.devices_button.isVisible())
    print(*{name.partition(".")[0] for name in sys.modules})
    runner.start_job("Check", check_readiness)
    runner.progressed.connect(lambda: print(flush=True) or input() or window.close())

class InstrumentedWindow(module.MainWindow):
    def __init__(self):
        super().__init__()
        self.context.devices_detected.connect(lambda: print_state(self))

module.MainWindow = InstrumentedWindow
module.get_settings_path = lambda: sys.argv[1]
sys.exit(app.main())
"""


@pytest.mark.parametrize("end", ["closed", "killed"])
def test_app_loads_no_runtime_opens_no_connection_and_leaves_no_process(tmp_path, end):
    command = [sys.executable, "-c", STARTUP_SCRIPT, str(tmp_path / "window.ini")]
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as window:
        state, modules, _ = (window.stdout.readline() for _ in range(3))
        children, connections = window.children(recursive=True), window.net_connections("inet")
        if end == "killed":
            window.kill()
        window.communicate("\n", timeout=20)  # its children share its output, and close it last
    assert state == "Locum ['welcome'] True\n"
    heavy = {"llama_cpp", "onnxruntime", "torch", "ctranslate2", "piper", "pyroomacoustics"}
    assert {*heavy, "sklearn", "httpx", "jinja2", "num2words"}.isdisjoint(modules.split())
    assert connections == []
    assert children
    survivors = psutil.wait_procs(children, timeout=0.5)[1]
    assert [child for child in survivors if child.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.skipif(sys.platform != "linux", reason="Qt's xcb plugin")
def test_app_prints_message_when_qt_cannot_start():
    environment = {**os.environ, "QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    command = [sys.executable, "-c", "import locum_gui.app as a; raise SystemExit(a.main())"]
    result = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)
    assert result.returncode == 1
    assert "locum: " in result.stderr


def test_status_bar_shows_cpu_fallback_and_reason(main_window):
    device = Device("cpu", "libcublas is missing")
    main_window.context.runtimes = [Runtime("CTranslate2", "recognition", device)]

    main_window.context.devices_detected.emit()

    assert main_window.status_bar.devices_button.text() == "Using the CPU"
    main_window.status_bar.devices_button.click()
    summary = main_window.stack.currentWidget().devices.text()
    assert summary == "Recognition (CTranslate2): CPU (libcublas is missing)"
