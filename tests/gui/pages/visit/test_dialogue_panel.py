"""Editing turns in the dialogue panel."""

import pytest
from PySide6.QtCore import Qt

from locum.corpus.folder import load_visit
from locum.records.turn import Turn
from locum.running.events import TurnWritten
from locum_gui.pages.visit.turn_table import FACTS_COLUMN, SPEAKER_COLUMN, TEXT_COLUMN, TIME_COLUMN
from support.visit_page import (
    click_row,
    get_banner_text,
    get_column_texts,
    get_item_texts,
    read_files,
    wait_for_job,
    wait_for_new_visit,
)


@pytest.fixture
def dialogue(visit_page, open_visit, recorded_visit):
    open_visit(recorded_visit)
    return visit_page.dialogue


def retype_turn(qtbot, dialogue, row, text):
    click_row(qtbot, dialogue.view, row, SPEAKER_COLUMN)
    qtbot.keyClick(dialogue.view, Qt.Key_Return)
    dialogue.editor.text.setPlainText(text)
    qtbot.keyClick(dialogue.editor.text, Qt.Key_Return)


def test_edit_reports_removed_fact_and_undo_restores_it(
    qtbot, visit_page, dialogue, recorded_visit
):
    before = read_files(recorded_visit)
    retype_turn(qtbot, dialogue, 3, "I take <b>lisinopril</b>, 20 mg once a day.")
    assert (
        get_column_texts(visit_page, TEXT_COLUMN)[3]
        == "I take <b>lisinopril</b>, 20 mg once a day."
    )
    assert get_column_texts(visit_page, TIME_COLUMN)[3] == "edited"
    assert get_column_texts(visit_page, FACTS_COLUMN)[3] == ""
    assert "No longer said: “Takes lisinopril 10 mg once a day”" in dialogue.pending_bar.text.text()
    assert not visit_page.note.write_button.isEnabled()
    assert not visit_page.room.record_button.isEnabled()

    qtbot.keyClick(dialogue.view, Qt.Key_Z, Qt.ControlModifier)
    assert get_column_texts(visit_page, FACTS_COLUMN)[3] == "Takes lisinopril 10 mg once a day"
    assert dialogue.pending_bar.isHidden()
    assert read_files(recorded_visit) == before
    dialogue.buttons["redo"].click()
    assert get_column_texts(visit_page, TIME_COLUMN)[3] == "edited"


def test_insert_and_delete_shortcuts_keep_playback_aligned(
    qtbot, visit_page, dialogue, recorded_visit
):
    click_row(qtbot, dialogue.view, 0, SPEAKER_COLUMN)
    qtbot.keyClick(dialogue.view, Qt.Key_Insert)
    qtbot.keyClicks(dialogue.editor.text, "Let me think - 0")  # includes playback shortcuts
    qtbot.keyClick(dialogue.editor.text, Qt.Key_Return)
    assert get_column_texts(visit_page, SPEAKER_COLUMN)[1] == "Patient"
    assert get_column_texts(visit_page, TEXT_COLUMN)[1] == "Let me think - 0"
    visit_page.session.player.seek_to(load_visit(recorded_visit).turns[2].start + 0.1)
    assert dialogue.view.currentIndex().row() == 3
    qtbot.keyClick(dialogue.view, Qt.Key_Delete)
    assert get_column_texts(visit_page, SPEAKER_COLUMN) == [
        "Doctor",
        "Patient",
        "Patient",
        "Patient",
    ]
    assert get_column_texts(visit_page, FACTS_COLUMN)[3].startswith("Takes")
    dialogue.pending_bar.discard_button.click()
    assert get_column_texts(visit_page, TEXT_COLUMN) == [
        turn.text for turn in load_visit(recorded_visit).turns
    ]


def test_edits_persist_across_windows(qtbot, visit_page, dialogue, open_window, recorded_visit):
    retype_turn(qtbot, dialogue, 0, "熱はありますか 😀 열")
    visit_page.window().close()
    reopened = open_window().show_page("visit", recorded_visit)
    qtbot.waitUntil(lambda: get_column_texts(reopened, TEXT_COLUMN)[:1] == ["熱はありますか 😀 열"])
    assert reopened.dialogue.pending_bar.isVisible()


def test_edit_rejects_empty_turn_empty_visit_and_failed_save(
    qtbot, visit_page, dialogue, recorded_visit
):
    retype_turn(qtbot, dialogue, 0, " ")
    assert get_banner_text(visit_page).startswith("A turn needs some words")
    qtbot.keyClick(dialogue.editor.text, Qt.Key_Escape)
    (recorded_visit / "edits.json").mkdir()
    dialogue.buttons["delete"].click()
    assert "edits.json" in get_banner_text(visit_page)
    assert len(get_column_texts(visit_page, TEXT_COLUMN)) == 4
    (recorded_visit / "edits.json").rmdir()
    for _ in range(4):
        dialogue.buttons["delete"].click()
    assert get_banner_text(visit_page) == "A visit needs at least one turn."


def test_regenerate_keeps_fact_resynthesizes_one_turn_and_updates_note(
    qtbot, visit_page, dialogue, recorded_visit, in_process, monkeypatch
):
    monkeypatch.setattr("locum_gui.state.visit_session.generate_seed", lambda: 1)
    visit_page.note.write_button.click()
    first, clips = wait_for_new_visit(qtbot, visit_page), read_files(recorded_visit / "clips")
    click_row(qtbot, dialogue.view, 3, SPEAKER_COLUMN)
    dialogue.buttons["regenerate"].click()
    assert not dialogue.buttons["edit"].isEnabled()
    wait_for_job(qtbot, visit_page)
    assert get_banner_text(visit_page) == ""
    text = get_column_texts(visit_page, TEXT_COLUMN)[3]
    assert text != first.turns[3].text
    assert get_column_texts(visit_page, FACTS_COLUMN)[3].startswith("Takes lisinopril")
    assert get_item_texts(visit_page.note.sentences) == []

    dialogue.pending_bar.apply_button.click()
    assert wait_for_new_visit(qtbot, visit_page).turns[3].text == text
    visit = wait_for_new_visit(qtbot, visit_page)
    assert len(read_files(recorded_visit / "clips").items() & clips.items()) == 3
    assert all(fact.quote in visit.turns[fact.turn].text for fact in visit.facts)
    assert any("lisinopril" in line for line in get_item_texts(visit_page.note.sentences))
    dialogue.buttons["undo"].click()
    assert get_column_texts(visit_page, TEXT_COLUMN)[3] == first.turns[3].text


def test_turn_view_auto_scrolls_until_user_scrolls_up(qtbot, visit_page):
    def emit_turns(indices):
        for index in indices:
            turn = Turn(speaker="doctor", text="And then? " * 20, source="model")
            visit_page.session.turn_written.emit(TurnWritten("visit", index, turn))
            qtbot.wait(1)

    bar = visit_page.dialogue.view.verticalScrollBar()
    emit_turns(range(20))
    qtbot.waitUntil(lambda: 0 < bar.value() == bar.maximum())
    bar.triggerAction(bar.SliderAction.SliderToMinimum)
    emit_turns(range(20, 25))
    assert bar.value() == 0
