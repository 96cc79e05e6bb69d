"""The Visit page's empty state, keyboard access and error reporting."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from locum.running.events import finish
from locum_gui.workers.entry_points import visit as jobs
from support.visit_page import get_banner_text, stub_file_dialogs


def test_empty_page_shows_placeholder_and_disables_commands(visit_page):
    assert visit_page.dialogue.body.message.isVisible()
    assert "Make visit" in visit_page.dialogue.body.message.text()
    idle = (
        visit_page.playback.play_button,
        visit_page.room.record_button,
        visit_page.note.write_button,
        visit_page.judge.judge_button,
    )
    assert not any(button.isEnabled() for button in (*idle, *visit_page.dialogue.buttons.values()))


@pytest.mark.parametrize("tab", ["personas", "case", "room", "note", "judge", "bench"])
def test_tab_order_reaches_all_buttons_and_all_have_accessible_names(
    visit_page, open_visit, tone_visit, monkeypatch, tab
):
    monkeypatch.setattr(visit_page.room.preview, "prefetch_results", lambda: None)
    open_visit(tone_visit())
    visit_page.show_tab(getattr(visit_page, tab))
    tab_stops = set()
    for _ in range(120):
        visit_page.focusNextChild()
        tab_stops.add(visit_page.window().focusWidget())
    buttons = visit_page.findChildren(QAbstractButton)
    assert {
        b for b in buttons if b.isVisible() and b.isEnabled() and (b.text() or b.toolTip())
    } <= tab_stops
    assert [s for s in tab_stops if not (s.accessibleName() or (s in buttons and s.text()))] == []
    assert {label.textFormat() for label in visit_page.findChildren(QLabel)} == {Qt.PlainText}


def test_space_shortcut_does_not_apply_to_fields_or_buttons(
    qtbot, visit_page, open_visit, tone_visit
):
    open_visit(tone_visit())
    name = visit_page.personas.editors["doctor"].editors["name"].widget
    name.clear()
    qtbot.keyClicks(name, "a l")
    assert name.text() == "a l"
    visit_page.personas.copy_button.setFocus()
    with qtbot.waitSignal(visit_page.personas.copy_button.clicked):
        qtbot.keyClick(visit_page.personas.copy_button, Qt.Key_Space)
    assert not visit_page.session.player.playing


def test_open_reports_corrupt_visit_file(qtbot, visit_page, tone_visit, monkeypatch):
    directory = tone_visit()
    (directory / "visit.json").write_text('{"format": 1, "id"')
    stub_file_dialogs(monkeypatch, directory)
    visit_page.buttons["open"].click()
    qtbot.waitUntil(lambda: "visit.json is damaged" in get_banner_text(visit_page))


def test_library_reports_invalid_room_and_keeps_other_rooms(visit_page, assets_directory):
    (assets_directory / "rooms").mkdir()
    (assets_directory / "rooms" / "annex.yaml").write_text("like: examination\nrt60_s: 99\n")
    visit_page.session.form.set_library(finish(jobs.load_visit_library()))
    assert "annex.yaml" in get_banner_text(visit_page)
    assert visit_page.room.presets.currentText() == "Examination"
