"""The Room tab."""

import multiprocessing

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QLineEdit

from locum.scene.rooms import load_room
from locum_gui.widgets.dialogs import FormDialog
from support.visit_page import (
    JOB_TIMEOUT_MS,
    activate_item,
    get_banner_text,
    play_to_end,
    stub_file_dialogs,
    wait_for_job,
)


@pytest.fixture
def room(visit_page, monkeypatch):
    """The Room tab, with its simulation disabled."""
    monkeypatch.setattr(visit_page.room.preview, "prefetch_results", lambda: None)
    visit_page.show_tab(visit_page.room)
    return visit_page.room


def drag_marker(qtbot, plan, name, x, y):
    def map_to_viewport(point):
        return plan.plot.mapFromScene(plan.view.mapViewToScene(point))

    qtbot.wait(20)
    start, end = map_to_viewport(plan.markers[name].pos()), map_to_viewport(QPointF(x, y))
    canvas = plan.plot.viewport()
    qtbot.mouseMove(canvas, start)
    qtbot.mousePress(canvas, Qt.LeftButton, pos=start)
    for point in (start + end) / 2, end:
        qtbot.wait(20)  # pyqtgraph rate-limits mouse moves
        qtbot.mouseMove(canvas, point)
    qtbot.mouseRelease(canvas, Qt.LeftButton, pos=end)


def test_floor_plan_moves_seat_by_drag_and_key_within_walls(qtbot, visit_page, room):
    form = visit_page.session.form
    drag_marker(qtbot, room.floor_plan, "patient", 2.8, 1.7)
    assert form.room.seats["patient"] == pytest.approx((2.8, 1.7, 1.15), abs=0.04)
    for _ in range(5):
        qtbot.keyClick(room.floor_plan.plot, Qt.Key_Right)
    assert form.room.seats["patient"][0] == 3.1
    assert form.room.name == "examination-changed"
    room.reset_button.click()
    assert form.room == load_room("examination")


def test_floor_plan_rejects_seat_on_microphone(qtbot, visit_page, room):
    activate_item(room.presets, "Telephone")
    room.floor_plan.moved.emit("patient", 1.6, 1.4)
    assert "at least 0.1 m from the microphone" in room.banner.message.text()
    assert tuple(room.floor_plan.markers["patient"].pos()) == (1.72, 1.42)
    assert not visit_page.session.form.is_room_modified


def test_room_resize_scales_positions_and_clamps_rt60(visit_page, room):
    for side, size_m in zip(room.editor.sides, (16, 12.5, 6), strict=True):
        side.setValue(size_m)
    changed = visit_page.session.form.room
    assert changed.seats["doctor"] == (4, 5.25, 1.2)
    assert changed.rt60_s == room.editor.rt60.value() == room.editor.rt60.minimum() == 0.27


def test_modified_room_persists_and_saves_as_preset(
    qtbot, visit_page, room, open_window, reload_library
):
    room.editor.noise.setCurrentText("Traffic")
    room.editor.snr.setValue(12)
    room.editor.codec.setCurrentText("Phone, A-law")
    room.editor.level.setValue(0)
    visit_page.window().close()
    reopened = open_window().show_page("visit")
    reopened.room.menu.save_button.click()
    dialog = reopened.findChild(FormDialog)
    dialog.findChild(QLineEdit).setText("Ward")
    dialog.confirm_button.click()
    assert "built-in" in dialog.banner.message.text()
    dialog.findChild(QLineEdit).setText("Front room")
    dialog.confirm_button.click()
    qtbot.waitUntil(lambda: reopened.room.presets.currentText() == "Front room")
    saved = load_room("front-room")
    assert (saved.noise.kind, saved.noise.snr_db) == ("traffic", 12)
    assert saved.channel.codec == "g711-alaw"
    assert "patient" not in saved.levels
    assert reopened.session.form.room == saved


def test_room_preview_measures_plays_and_reports_process_crash(qtbot, visit_page, read_output):
    def measure_tail_db():
        left = read_output()[:, 0]
        return 20 * np.log10(left[-round(1.2 * 44_100) :][:4410].std() / left.std() + 1e-9)

    visit_page.show_tab(room := visit_page.room)
    samples = visit_page.session.preview_player
    activate_item(room.presets, "Studio")
    room.auto_play.click()
    play_to_end(qtbot, samples, lambda: room.editor.rt60.setValue(1))
    wet = measure_tail_db()
    qtbot.waitUntil(lambda: room.preview.decay is not None, timeout=JOB_TIMEOUT_MS)
    assert float(room.rt60_label.text().split()[-2]) == pytest.approx(1, rel=0.15)
    play_to_end(qtbot, samples, room.dry_button.click)
    assert measure_tail_db() < -100 < -35 < wet

    (child,) = multiprocessing.active_children()
    child.kill()
    room.editor.rt60.setValue(0.5)
    qtbot.waitUntil(
        lambda: "ended unexpectedly" in get_banner_text(visit_page), timeout=JOB_TIMEOUT_MS
    )


def test_turn_timing_is_fitted_to_labels_and_reset(
    qtbot, visit_page, room, in_process, monkeypatch, tmp_path, assets_directory
):
    lines = (
        f"SPEAKER a 1 {n * 2 + n % 7 / 10} 1.5 <NA> <NA> s{n % 2} <NA> <NA>\n" for n in range(300)
    )
    (tmp_path / "talk.rttm").write_text("".join(lines))
    stub_file_dialogs(monkeypatch, tmp_path)
    *_, fit, reset = room.menu.more_button.menu().actions()
    fit.trigger()
    wait_for_job(qtbot, visit_page)
    assert "299 changes of speaker" in (assets_directory / "timing.yaml").read_text()
    reset.trigger()
    visit_page.findChild(FormDialog).confirm_button.click()
    wait_for_job(qtbot, visit_page)
    assert not (assets_directory / "timing.yaml").exists()
