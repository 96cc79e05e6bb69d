"""The Corpus page: review, statistics, export and the job queue."""

import json
import multiprocessing
import shutil

import pytest
from PySide6.QtCore import Qt

from locum.corpus.folder import load_visit, read_decision, save_visit
from locum.records.case import Case, PlantedFact
from locum.records.turn import Word
from locum_gui.state.job_queue import QueueTask

TIMEOUT_MS = 240_000


def get_visit_names(page):
    return [visit.name for visit in page.visits.table.visible_rows]


def trigger_menu_action(page, command):
    next(
        action for action in page.more_button.menu().actions() if command in action.text()
    ).trigger()


def wait_for_queue(qtbot, page):
    qtbot.waitUntil(lambda: page.queue.running is None, timeout=TIMEOUT_MS)
    entry = page.queue.entries[-1]
    assert entry.state == "finished", entry.error


@pytest.fixture
def corpus(tmp_path, tone_visit):
    """Six visits with audio. v2 has a planted fact that no turn states."""
    source, directory = tone_visit(), tmp_path / "corpus #1 音声"
    turns = [
        turn.replace(words=[Word(word=turn.text.split()[0], start=turn.start, end=turn.end)])
        for turn in load_visit(source).turns
    ]
    for index in range(6):
        fact = PlantedFact(text="Coughs", kind="symptom", say="", turn=None if index == 2 else 1)
        name = "<i>두통</i>" if index == 4 else "cold"
        case = Case(id=name, name=name, complaint="", facts=[fact])
        shutil.copytree(source, directory / f"v{index}")
        visit = load_visit(source).replace(id=f"v{index}", case=case, turns=turns)
        save_visit(visit, directory / f"v{index}")
    return directory


@pytest.fixture
def page(qtbot, main_window, corpus):
    page = main_window.show_page("corpus", corpus)
    qtbot.waitUntil(
        lambda: bool(page.corpus.visits) and not page.corpus.unread_count, timeout=20_000
    )
    return page


def test_visits_tab_filters_and_reviews_by_keyboard(qtbot, page, corpus):
    tab = page.visits
    tab.search.setText("두통")
    assert (get_visit_names(page), tab.count_label.text()) == (["v4"], "1 of 6 visits")
    tab.search.clear()
    tab.filter.setCurrentText("Need a look")
    assert get_visit_names(page) == ["v2"]
    tab.table.selectRow(0)
    qtbot.waitUntil(lambda: tab.transcript.toPlainText().startswith("Never said  Coughs"))
    assert "<b>a cough</b>" in tab.transcript.toPlainText()

    tab.filter.setCurrentText("All visits")
    tab.table.setFocus()
    qtbot.keyClicks(tab.table, "ra")
    tab.filter.setCurrentText("Not reviewed")
    tab.table.selectRow(0)
    qtbot.keyClicks(tab.table, "aa")
    decisions = [read_decision(corpus / f"v{index}") for index in range(6)]
    assert decisions == ["accepted", "accepted", "rejected", "accepted", None, None]
    assert (get_visit_names(page), tab.table.get_current().name) == (["v4", "v5"], "v4")


def test_visits_tab_stores_bulk_decision(qtbot, page, corpus):
    page.visits.table.selectAll()
    page.visits.buttons["Accept"].click()
    qtbot.waitUntil(lambda: all(visit.decision for visit in page.visits.table.visible_rows))
    assert [read_decision(corpus / f"v{index}") for index in range(6)] == ["accepted"] * 6


def test_statistics_and_export_exclude_rejected_visit(qtbot, main_window, page, wait_for_dialog):
    page.visits.table.selectRow(2)
    page.visits.buttons["Reject"].click()
    page.tabs.setCurrentIndex(1)
    page.export_button.click()
    export = wait_for_dialog("Export")
    export.form.editors["format"].set_value("rttm")
    output_directory = export.directory.path
    export.confirm_button.click()
    qtbot.waitUntil(
        lambda: "Exported 5 visits" in main_window.status_bar.text.text(), timeout=60_000
    )
    exported = sorted(path.stem for path in output_directory.rglob("*.rttm"))
    assert exported == ["v0", "v1", "v3", "v4", "v5"]
    qtbot.waitUntil(lambda: bool(page.statistics.measures.rows), timeout=60_000)
    values = [figure.value.text() for figure in page.statistics.figures]
    assert values == ["5", "1 min", "100.0%", "0.0%"]


def test_export_of_patient_data_requires_confirmation(page, corpus, wait_for_dialog):
    visit = load_visit(corpus / "v0").replace(origin="patient-derived", patients=["P7"])
    save_visit(visit, corpus / "v0")
    page.export_button.click()
    output_directory = wait_for_dialog("Export").directory.path
    wait_for_dialog("Export").confirm_button.click()
    confirmation = wait_for_dialog("Export patient data?")
    assert "1 patient" in confirmation.text.text()
    confirmation.cancel_button.click()
    assert not page.context.job_runner.busy
    assert not output_directory.exists()


def test_queue_pauses_and_resumes_after_restart(
    qtbot, main_window, open_window, wait_for_dialog, corpus, tmp_path
):
    page = main_window.show_page("corpus")
    page.new_button.click()
    dialog = wait_for_dialog("New corpus")
    for name, value in {"count": 1, "until": "text", "minutes": 99}.items():
        dialog.main.editors[name].set_value(value)
    dialog.content.editors["reason"].set_value("My zebra bite itches")
    directory = dialog.directory.path
    dialog.confirm_button.click()
    assert dialog.banner.message.text().startswith("Minutes each: ")
    dialog.main.editors["minutes"].set_value(1)
    dialog.directory.set_path(corpus)
    dialog.confirm_button.click()
    assert "is not empty" in dialog.banner.message.text()
    dialog.directory.set_path(directory)
    dialog.confirm_button.click()

    (entry,) = page.queue.entries
    qtbot.waitUntil(lambda: entry.progress is not None, timeout=TIMEOUT_MS)
    assert main_window.status_bar.queue_button.text() == "Queue: 0 of 1"
    page.queue_tab.cards[entry].pause_button.click()
    qtbot.waitUntil(lambda: entry.state == "paused")
    assert multiprocessing.active_children() == []
    main_window.close()
    stored = [tmp_path / "window.ini", entry.path]
    assert not any("zebra" in file.read_text() for file in stored)

    page = open_window().show_page("corpus")
    (card,) = page.queue_tab.cards.values()
    assert card.resume_button.isVisible()
    card.resume_button.click()
    wait_for_queue(qtbot, page)
    assert card.total_text.text() == "1 of 1 finished"
    qtbot.waitUntil(lambda: get_visit_names(page) == ["visit-000000"])
    assert "zebra" in load_visit(directory / "visit-000000").case.complaint
    card.remove_button.click()
    assert not entry.path.exists()


def test_queue_reports_failure_and_runs_next_job(qtbot, page, corpus, wait_for_dialog, tmp_path):
    for index in range(1, 6):
        shutil.rmtree(corpus / f"v{index}")
    page.queue.add_task(QueueTask(kind="make", folder=tmp_path / "unplugged", total=3))
    trigger_menu_action(page, "Write notes")
    wait_for_dialog("Write notes").confirm_button.click()
    first, second = page.queue.entries
    assert second.state == "waiting"
    wait_for_queue(qtbot, page)
    assert "unplugged" in page.queue_tab.cards[first].error_banner.message.text()
    assert "amoxicillin" in (corpus / "v0" / "note.md").read_text(encoding="utf-8")


def test_visits_tab_columns_show_summary_fields(page):
    model = page.visits.table.model()
    cells = [model.index(0, column).data() for column in range(model.columnCount())]
    assert cells == ["v0", "Cold", "train", "0:10", "0%", "", "", "Passed", ""]


def test_judge_dialog_writes_judgements(qtbot, main_window, wait_for_dialog, tmp_path):
    table = tmp_path / "pairs.csv"
    table.write_text('dialogue,note\n"Doctor: Any fever?\nPatient: No fever.",Denies fever.\n')
    trigger_menu_action(main_window.show_page("corpus"), "Judge")
    wait_for_dialog("Judge").table.choose_path(table)
    qtbot.keyClick(wait_for_dialog("Judge"), Qt.Key_Return)
    qtbot.waitUntil(
        lambda: "Judged 1 of 1" in main_window.status_bar.text.text(), timeout=TIMEOUT_MS
    )
    assert json.loads((tmp_path / "pairs-judged.jsonl").read_text())["support"] > 0.5
