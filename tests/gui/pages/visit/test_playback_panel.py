"""Playback through real PortAudio streams, on ALSA devices that write their input to a file."""

import os
import shutil
import sys
import threading

import numpy as np
import pytest
import soundfile
from PySide6.QtCore import QPoint, QPointF, Qt

from locum.corpus.folder import load_visit
from locum_gui.pages.visit.turn_table import TEXT_COLUMN
from locum_gui.state import audio_device
from support.visit_page import click_row, get_banner_text, play_to_end

RATE = 44_100


def format_alsa_device(name, file):
    return f'pcm.{name} {{ type file; slave.pcm {{ type null }}; file "{file}"; format raw }}\n'


def measure_pitch(samples):
    return np.argmax(np.abs(np.fft.rfft(samples))) * RATE / len(samples)


def map_time_to_point(waveform, time):
    return waveform.plot.mapFromScene(waveform.view.mapViewToScene(QPointF(time, 1)))


@pytest.fixture
def player(visit_page, open_visit, tone_visit):
    open_visit(tone_visit())
    return visit_page.session.player


def test_playback_resamples_to_device_rate_and_selects_turns(
    qtbot, visit_page, player, read_output
):
    import sounddevice

    with pytest.raises(sounddevice.PortAudioError):
        sounddevice.OutputStream(16_000, channels=2)
    view = visit_page.dialogue.view
    rows = [view.currentIndex().row()]
    view.selectionModel().selectionChanged.connect(lambda: rows.append(view.currentIndex().row()))
    play_to_end(qtbot, player, lambda: qtbot.keyClick(visit_page.focusWidget(), Qt.Key_Space))
    left, right = read_output().T
    assert len(left) / RATE == pytest.approx(10, abs=0.01)
    assert measure_pitch(left[RATE : 2 * RATE]) == 440
    assert measure_pitch(right[5 * RATE : 6 * RATE]) == 880
    assert np.abs(left[RATE : 2 * RATE]).max() == pytest.approx(0.25, abs=0.02)
    assert rows == [0, 1, 2, 1, 3]
    assert (visit_page.playback.time.text(), visit_page.playback.play_button.text()) == (
        "0:10 / 0:10",
        "Play",
    )


@pytest.mark.parametrize("speed", [0.5, 2])
def test_playback_speed_changes_duration_and_keeps_pitch(
    qtbot, visit_page, player, read_output, speed
):
    visit_page.playback.speed.setCurrentText(f"{speed:g}×")
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    left = read_output()[:, 0]
    assert len(left) / RATE == pytest.approx(10 / speed, rel=0.02)
    assert measure_pitch(
        left[round(7.2 / speed * RATE) : round(8.8 / speed * RATE)]
    ) == pytest.approx(440, 0.01)


def test_waveform_click_seeks_and_drag_selects(qtbot, visit_page, player, read_output):
    waveform = visit_page.playback.waveform
    canvas = waveform.plot.viewport()
    qtbot.mouseClick(canvas, Qt.LeftButton, pos=map_time_to_point(waveform, 7.5))
    assert visit_page.dialogue.view.currentIndex().row() == 3
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert len(read_output()) / RATE == pytest.approx(2.5, abs=0.05)

    qtbot.mousePress(canvas, Qt.LeftButton, pos=map_time_to_point(waveform, 6))
    for time in 5.5, 5:
        qtbot.wait(20)  # pyqtgraph rate-limits mouse moves
        qtbot.mouseMove(canvas, map_time_to_point(waveform, time))
    qtbot.mouseRelease(canvas, Qt.LeftButton, pos=map_time_to_point(waveform, 5))
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert len(read_output()) / RATE == pytest.approx(1, abs=0.05)
    assert measure_pitch(read_output()[: RATE // 2, 0]) == 880


def test_turn_click_and_shortcuts_seek_and_zoom(qtbot, visit_page, player):
    view, waveform = visit_page.dialogue.view, visit_page.playback.waveform
    click_row(qtbot, view, 1, TEXT_COLUMN)
    assert waveform.playhead.value() == 3
    for key, time in (Qt.Key_Down, 4), (Qt.Key_Right, 9), (Qt.Key_Right, 10), (Qt.Key_Left, 5):
        qtbot.keyClick(view, key)
        assert waveform.playhead.value() == time
    for key, span in (Qt.Key_Plus, (2.5, 7.5)), (Qt.Key_Home, (0, 5)), (Qt.Key_0, (0, 10)):
        qtbot.keyClick(view, key)
        assert waveform.span == pytest.approx(span)


def test_loop_repeats_turn_until_paused(qtbot, visit_page, player, configure_alsa, tmp_path):
    # A full pipe blocks the stream, as the clock of a real device does.
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "pipe").open("r+b", buffering=0) as pipe:
        configure_alsa(format_alsa_device("default", tmp_path / "pipe"))
        click_row(qtbot, visit_page.dialogue.view, 0)
        qtbot.keyClick(visit_page.dialogue.view, Qt.Key_L)
        assert visit_page.playback.waveform.selection.getRegion() == (1, 2)
        visit_page.playback.play_button.click()
        received = b""
        while len(received) < 4 * RATE * 8:
            received += pipe.read(65_536)
        assert visit_page.playback.play_button.text() == "Pause"
        visit_page.playback.play_button.click()
        position, extra_bytes = player.position, 0
        os.set_blocking(pipe.fileno(), False)
        closing = threading.Thread(target=player._clip_player._worker.close)
        closing.start()
        while closing.is_alive():
            extra_bytes += len(pipe.read(65_536) or b"")
    qtbot.wait(10)
    seconds = np.frombuffer(received[: 4 * RATE * 8], np.float32)[::2].reshape(4, RATE)
    assert [measure_pitch(second) for second in seconds] == [440] * 4
    assert player.position == position
    assert extra_bytes / 8 / RATE < 1


def test_playback_uses_selected_device_and_falls_back_to_default(
    qtbot, visit_page, player, configure_alsa, tmp_path
):
    default = format_alsa_device("default", tmp_path / "default.raw")
    configure_alsa(default + format_alsa_device("headphones", tmp_path / "headphones.raw"))
    visit_page.playback.refresh_devices()
    menu = visit_page.playback.device_button.menu()
    qtbot.waitUntil(lambda: "headphones" in [action.text() for action in menu.actions()])
    next(action for action in menu.actions() if action.text() == "headphones").trigger()

    def get_duration_s(name):
        return round((tmp_path / f"{name}.raw").stat().st_size / 8 / RATE)

    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert get_duration_s("headphones") == 10
    assert not (tmp_path / "default.raw").exists()
    configure_alsa(default)
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert get_duration_s("default") == 10


def test_word_click_seeks_and_highlights(qtbot, visit_page, open_visit, recorded_visit):
    open_visit(recorded_visit)
    view, turn = visit_page.dialogue.view, load_visit(recorded_visit).turns[3]
    cell = view.visualRect(view.model().index(3, TEXT_COLUMN))
    before = view.fontMetrics().horizontalAdvance("Um, I take lisinopril, 10 m")
    qtbot.mouseClick(view.viewport(), Qt.LeftButton, pos=cell.topLeft() + QPoint(before, 10))
    assert visit_page.session.player.position == next(
        w.start for w in turn.words if w.word == "ten"
    )
    row, (start, end) = visit_page.dialogue.model.current_word
    assert (row, turn.text[start:end]) == (3, "10 mg")
    visit_page.playback.waveform.show_span((turn.start, turn.end))
    shown = [
        label.toPlainText()
        for label in visit_page.playback.waveform.lanes.labels
        if label.isVisible()
    ]
    assert "lisinopril" in shown


def test_solo_plays_only_selected_speaker(
    qtbot, visit_page, open_visit, recorded_visit, read_output, in_process
):
    open_visit(recorded_visit)
    player, turns = visit_page.session.player, load_visit(recorded_visit).turns
    visit_page.playback.solo.setCurrentText("Only doctor")
    qtbot.waitUntil(visit_page.playback.play_button.isEnabled, timeout=60_000)
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    doctor, patient = (
        read_output()[round(t.start * RATE) : round(t.end * RATE), 0] for t in turns[2:]
    )
    assert doctor.std() > 0.02
    assert np.abs(patient[RATE:]).max() < 1e-4

    shutil.rmtree(recorded_visit / "clips")
    visit_page.playback.solo.setCurrentText("Only patient")
    qtbot.waitUntil(lambda: "dry speech is missing" in get_banner_text(visit_page))
    assert visit_page.playback.solo.currentText() == "Everyone"
    assert visit_page.playback.play_button.isEnabled()


def test_spectrogram_image_covers_visible_span(qtbot, visit_page, player):
    waveform = visit_page.playback.waveform
    waveform.show_span((3, 5))

    def get_image_span():
        rect = waveform.image.mapRectToParent(waveform.image.boundingRect())
        return round(rect.left(), 3), round(rect.right(), 3)

    qtbot.waitUntil(lambda: get_image_span() == (3, 5))
    assert len(waveform.image.image) == waveform.column_count


def test_play_spans_keeps_stereo_channels_at_other_speed(read_output, tmp_path):
    tone = 0.5 * np.sin(2 * np.pi * 1000 * np.arange(8000) / 8000)
    soundfile.write(tmp_path / "call.wav", np.column_stack([tone, 0 * tone]), 8000)
    list(audio_device.play_spans(tmp_path / "call.wav", [(0, 1)], speed=1.5))
    left, right = read_output().T
    assert measure_pitch(left[: RATE // 2]) == pytest.approx(1000, abs=2)
    assert not right.any()


def test_playback_reports_missing_device(qtbot, visit_page, player, configure_alsa):
    configure_alsa("pcm.default { type hw; card 31 }")  # a nonexistent card
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert "no output device" in get_banner_text(visit_page)
    assert visit_page.playback.play_button.text() == "Play"


def test_playback_reports_missing_portaudio(qtbot, visit_page, player, monkeypatch):
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    play_to_end(qtbot, player, visit_page.playback.play_button.click)
    assert "libportaudio2" in get_banner_text(visit_page)


def test_open_reports_missing_audio_and_shows_dialogue(qtbot, visit_page, open_visit, tone_visit):
    directory = tone_visit()
    (directory / "audio.flac").unlink()
    open_visit(directory)
    qtbot.waitUntil(lambda: "audio.flac is missing or damaged" in get_banner_text(visit_page))
    assert visit_page.dialogue.model.rowCount() == 4
