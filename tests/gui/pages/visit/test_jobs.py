"""End-to-end jobs started from the Visit page's buttons, with the smallest real models."""

import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from locum.corpus.folder import load_visit
from locum_gui.pages.visit.turn_table import FACTS_COLUMN, TEXT_COLUMN
from support.visit_page import (
    JOB_TIMEOUT_MS,
    activate_item,
    get_banner_text,
    get_column_texts,
    get_item_texts,
    play_to_end,
    read_files,
    wait_for_job,
    wait_for_new_visit,
)


def start_and_wait_for_signal(qtbot, visit_page, start, signal):
    events = []
    signal.connect(events.append)
    start()
    qtbot.waitUntil(
        lambda: bool(events) or not visit_page.session.job_runner.busy, timeout=JOB_TIMEOUT_MS
    )
    assert visit_page.session.job_runner.busy, get_banner_text(visit_page)


@pytest.fixture
def synthesize_text(visit_page, tmp_path, monkeypatch):
    def submit_file(text):
        (tmp_path / "talk.txt").write_text(text, encoding="utf-8")
        selection = [str(tmp_path / "talk.txt")], ""
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: selection)
        visit_page.buttons["voice"].click()

    return submit_file


def test_first_visit_streams_turns_and_uses_form_voices_and_room(qtbot, visit_page, read_output):
    visit_page.personas.editors["patient"].editors["name"].widget.setText("Ruth Okafor")
    visit_page.room.editor.rt60.setValue(0.4)
    voices = [speaker.voice for speaker in visit_page.session.form.build_cast().build_speakers()]
    counts = []
    visit_page.session.turn_written.connect(
        lambda: counts.append(visit_page.dialogue.model.rowCount())
    )
    play_to_end(qtbot, visit_page.session.player, visit_page.make_first_visit)
    visit = load_visit(visit_page.session.directory)

    assert [speaker.voice for speaker in visit.speakers[:2]] == voices
    assert visit.room.rt60_s == 0.4
    assert len(read_output()) / 44_100 == pytest.approx(visit.audio.duration, abs=0.05)
    assert counts == list(range(1, len(visit.turns) + 1))
    assert visit.get_speaker("patient").persona.name == "Ruth Okafor"
    assert get_column_texts(visit_page, TEXT_COLUMN) == [turn.text for turn in visit.turns]
    stated = [fact for fact in visit.case.facts if fact.turn is not None]
    assert stated
    assert all(
        fact.text in get_column_texts(visit_page, FACTS_COLUMN)[fact.turn] for fact in stated
    )
    player = visit_page.session.player
    qtbot.waitUntil(lambda: len(player.peaks) >= 100 * visit.audio.duration - 2, timeout=20_000)
    assert player.peaks.max() > 0.05
    assert visit_page.playback.play_button.isEnabled()


def test_imported_dialogue_supports_note_and_recording_in_other_room(
    qtbot, visit_page, synthesize_text, in_process
):
    synthesize_text("Doctor: Any fever?\nPatient: No fever. I take lisinopril 10 mg daily.\n")
    first = wait_for_new_visit(qtbot, visit_page)
    assert get_column_texts(visit_page, TEXT_COLUMN) == [
        "Any fever?",
        "No fever. I take lisinopril 10 mg daily.",
    ]
    assert first.room.name == "examination"

    visit_page.note.write_button.click()
    noted = wait_for_new_visit(qtbot, visit_page)
    assert any("lisinopril" in line for line in get_item_texts(visit_page.note.sentences))

    directory = visit_page.session.directory
    before = read_files(directory)
    activate_item(visit_page.room.presets, "Telephone")
    visit_page.room.record_button.click()
    second = wait_for_new_visit(qtbot, visit_page)
    assert (second.room.name, second.audio.sample_rate) == ("telephone", 8000)
    assert (second.speakers, second.note) == (first.speakers, noted.note)
    assert (visit_page.session.directory / "note.md").read_bytes() == before[directory / "note.md"]
    assert read_files(directory) == before


def test_cancel_ends_process_and_removes_output(qtbot, visit_page, synthesize_text):
    text = "Doctor: How long has it hurt?\nPatient: About three days.\n" * 50
    start_and_wait_for_signal(
        qtbot, visit_page, lambda: synthesize_text(text), visit_page.session.turn_written
    )
    qtbot.keyClick(visit_page, Qt.Key_Escape)
    wait_for_job(qtbot, visit_page)
    assert visit_page.window().status_bar.text.text() == "Cancelled."
    assert multiprocessing.active_children() == []
    assert list(visit_page.context.output_directory.iterdir()) == []
    assert get_column_texts(visit_page, TEXT_COLUMN) == []
    assert visit_page.buttons["make"].isEnabled()


def test_worker_crash_reports_model_and_keeps_window_usable(
    qtbot, visit_page, open_visit, tone_visit
):
    open_visit(tone_visit())
    visit_page.context.job_runner.progressed.connect(
        lambda: multiprocessing.active_children()[0].kill()
    )
    visit_page.note.write_button.click()
    wait_for_job(qtbot, visit_page)
    assert "ended unexpectedly" in get_banner_text(visit_page)
    assert "Loading smollm2-135m" in get_banner_text(visit_page)
    assert visit_page.buttons["make"].isEnabled()
    assert load_visit(visit_page.session.directory).note is None


def test_close_during_job_leaves_no_process_or_directory(qtbot, visit_page):
    start_and_wait_for_signal(
        qtbot,
        visit_page,
        visit_page.buttons["make"].click,
        visit_page.context.job_runner.progressed,
    )
    visit_page.window().close()
    assert multiprocessing.active_children() == []
    assert list(visit_page.context.output_directory.iterdir()) == []


def test_missing_model_error_names_download_command(
    qtbot, visit_page, tmp_path, monkeypatch, in_process
):
    monkeypatch.setenv("LOCUM_HOME", str(tmp_path / "empty"))
    visit_page.buttons["make"].click()
    wait_for_job(qtbot, visit_page)
    assert "locum models get" in get_banner_text(visit_page)
    assert list(visit_page.context.output_directory.iterdir()) == []


def test_empty_dialogue_error_names_file_and_keeps_open_visit(
    qtbot, visit_page, synthesize_text, open_visit, tone_visit, in_process
):
    open_visit(tone_visit())
    synthesize_text("\n")
    wait_for_job(qtbot, visit_page)
    assert "talk.txt" in get_banner_text(visit_page)
    assert list(visit_page.context.output_directory.iterdir()) == []
    assert len(get_column_texts(visit_page, TEXT_COLUMN)) == 4
