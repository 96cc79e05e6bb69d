"""The Cognition page, through the real window and the real child process."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from locum.cognition import paraphrase
from locum.cognition.directory import CohortDirectory
from locum.cognition.erasure import erase_patient
from locum.cognition.ingest import import_table
from locum.cognition.options import ImportOptions, ParaphraseOptions
from locum.running.events import finish
from locum.storage.audio_io import write_audio
from locum.storage.files import write_records
from locum_gui.state import audio_device
from support.cohorts import build_cohort_rows, generate_fake_paraphrases, write_cohort_table

TIMEOUT_MS = 180_000


@pytest.fixture
def page(main_window):
    return main_window.show_page("cognition")


@pytest.fixture
def played(monkeypatch):
    """Record playback requests as (source, start in seconds) instead of playing them."""
    calls = []

    def play_spans(source, spans, *_):
        calls.append((source, next(iter(spans))[0]))
        yield from ()

    monkeypatch.setattr(audio_device, "play_spans", play_spans)
    return calls


@pytest.fixture
def cohort(tmp_path, monkeypatch):
    """A cohort with paraphrases, and ASR drafts of 10 s recordings at indexes 1 and 3."""
    monkeypatch.setattr(paraphrase, "generate_paraphrases", generate_fake_paraphrases)
    cohort = CohortDirectory(tmp_path / "cohort")
    narratives = finish(
        import_table(write_cohort_table(tmp_path), cohort.directory, ImportOptions())
    )
    cohort.recordings_directory.mkdir()
    for row in (1, 3):
        narratives[row] = narratives[row].replace(source="audio", draft=True)
        write_audio(cohort.get_recording_path(narratives[row].id), np.zeros(160_000, np.float32))
    write_records(cohort.narratives_file, narratives)
    finish(paraphrase.paraphrase_narratives(cohort.directory, ParaphraseOptions()))
    return cohort


@pytest.fixture
def cohort_page(page, cohort, wait_until):
    page.open_directory(cohort.directory)
    wait_until(lambda: page.session.snapshot)
    return page


def test_page_imports_runs_exports_and_predicts(
    page, wait_until, wait_for_dialog, tmp_path, monkeypatch
):
    assert not page.run_button.isEnabled()
    tab = page.import_tab
    tab.table.choose_path(
        write_cohort_table(tmp_path, columns=("Patient", "HDS", "Said", "written"))
    )
    wait_until(lambda: tab.mapper.table.rows)
    assert not tab.import_button.isEnabled()
    tab.mapper.boxes["score"].setCurrentText("HDS")
    tab.mapper.boxes["spoken"].setCurrentText("Said")
    tab.import_button.click()
    wait_until(lambda: page.session.ready)
    assert page.speech.isVisible()
    assert page.summary.text().startswith("10 patients  ·  HDS-R")

    page.show_tab("Styles")
    for remaining in range(6, 0, -1):
        page.styles.table.selectRow(1)
        page.styles.remove_button.click()
        wait_until(lambda remaining=remaining: len(page.session.snapshot.styles) == remaining)
    page.run_button.click()
    run = wait_for_dialog("Run the study")
    assert "10 rewrites to write" in run.text.text()
    run.confirm_button.click()
    wait_until(lambda: page.results.verdict.isVisible())

    report = page.session.snapshot.report
    assert page.results.verdict.text() == report.verdict
    none = report.conditions["none"]
    assert f"No augmentation: {none.rmse:.3g}" in page.results.errors.plot.accessibleDescription()
    page.results.metric_box.setCurrentText("MAE, scores 22 to 26 (n = 4)")
    worse = f"No augmentation: {none.groups['worse'].mae:.3g}"
    assert worse in page.results.errors.plot.accessibleDescription()
    x, y = page.results.scatter.plot.listDataItems()[1].getData()
    assert list(zip(x, y, strict=True)) == [(p.score, p.similarity) for p in report.predictions]
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    page.results.report_button.click()
    assert urls[0].toLocalFile().endswith("report.html")

    page.results.export_button.click()
    export = wait_for_dialog("Export the augmented")
    export.directory.choose_path(tmp_path / "export")
    export.confirm_button.click()
    confirmation = wait_for_dialog("Export patient data")
    assert not (tmp_path / "export").exists()
    confirmation.confirm_button.click()
    wait_until(lambda: page.session.ready and (tmp_path / "export/augmented.csv").exists())

    page.show_tab("Predict")
    (tmp_path / "N1.txt").write_text("Um... uh, we went to the zoo.")
    page.prediction.source.choose_path(tmp_path / "N1.txt")
    page.prediction.predict_button.click()
    wait_until(lambda: page.prediction.table.rows)
    (estimate,) = page.prediction.table.rows
    assert estimate.patient == "N1"
    assert estimate.interval[0] < estimate.score <= estimate.interval[1] <= 30


def test_import_reports_invalid_score_and_removes_directory(page, main_window, qtbot, tmp_path):
    rows = build_cohort_rows()
    rows[3][1] = "<b>n/a</b>"
    page.import_tab.table.choose_path(write_cohort_table(tmp_path, rows))
    qtbot.waitUntil(page.import_tab.import_button.isEnabled)
    page.import_tab.import_button.click()
    qtbot.waitUntil(main_window.banner.isVisible, timeout=TIMEOUT_MS)
    assert 'row 5: score "<b>n/a</b>" is not a number' in main_window.banner.message.text()
    assert list(page.context.output_directory.iterdir()) == []


def test_speech_tab_autosaves_keyboard_corrections(cohort_page, cohort, qtbot, wait_until, played):
    tab, control = cohort_page.speech, Qt.KeyboardModifier.ControlModifier
    assert (tab.table.get_current().patient, "2 drafts" in cohort_page.summary.text()) == (
        "P02",
        True,
    )
    tab.spoken.setFocus()
    tab.position.setValue(5000)
    qtbot.keyClick(tab.spoken, Qt.Key.Key_B, control)
    wait_until(lambda: played)
    assert played == [(cohort.get_recording_path(tab.table.get_current().id), 2)]

    tab.spoken.selectAll()
    qtbot.keyClicks(tab.spoken, "Um, a <kite>")
    wait_until(lambda: cohort.load_narratives()[1].spoken == "Um, a <kite>")
    assert cohort.load_narratives()[1].draft
    qtbot.keyClicks(tab.spoken, " flew.")
    qtbot.keyClick(tab.spoken, Qt.Key.Key_Return, control)
    wait_until(lambda: not cohort.load_narratives()[1].draft)
    assert cohort.load_narratives()[1].spoken == "Um, a <kite> flew."

    assert tab.table.get_current().patient == "P04"
    qtbot.keyClicks(tab.spoken, "Er, ")
    tab.table.selectRow(0)
    wait_until(
        lambda: cohort.load_narratives()[3].spoken.startswith("Er, Um... uh, We had a party")
    )
    assert tab.spoken.isReadOnly()
    tab.table.selectRow(3)
    qtbot.keyClicks(tab.spoken, "So. ")
    cohort_page.window().close()
    assert cohort.load_narratives()[3].spoken.startswith("So. Er, ")


def test_paraphrases_tab_searches_plays_rejects_and_restores(
    cohort_page, cohort, wait_until, played
):
    cohort_page.show_tab("Rewrites")
    tab = cohort_page.paraphrases
    tab.search.setText("P03 plain")
    tab.table.selectRow(0)
    assert tab.text.toPlainText() == "Basically, " + tab.source.toPlainText()
    tab.play_button.click()
    wait_until(lambda: played and tab.play_button.text() == "Listen")
    assert played == [(cohort.get_clip_path(tab.table.get_current()), 0)]
    assert played[0][0].stat().st_size > 20_000

    tab.reject_button.click()
    assert tab.reject_button.text() == "Restore"
    wait_until(lambda: any(row.rejected for row in cohort.load_paraphrases()))
    assert [(r.patients, r.style) for r in cohort.load_paraphrases() if r.rejected] == [
        (("P03",), "plain")
    ]
    tab.reject_button.click()
    wait_until(lambda: not any(row.rejected for row in cohort.load_paraphrases()))


def test_style_edit_invalidates_only_its_paraphrases(
    cohort_page, cohort, main_window, wait_until, qtbot
):
    model = cohort_page.styles.table.model()
    model.setData(model.index(0, 2), "Now then,")
    wait_until(lambda: cohort_page.session.snapshot.pending_count == 10)
    assert cohort.load_styles()[0].opening == "Now then,"
    model.setData(model.index(0, 0), "story")
    qtbot.waitUntil(lambda: cohort_page.styles.table.rows[0].name == "chatty")
    assert "name of its own" in main_window.banner.message.text()
    assert cohort.load_styles()[0].name == "chatty"


def test_page_drops_erased_patient_and_reopens_last_cohort(
    cohort_page, cohort, wait_until, open_window, qtbot
):
    erase_patient(cohort.directory, "P02")
    cohort_page.context.patient_erased.emit()
    wait_until(lambda: len(cohort_page.speech.table.rows) == 9)
    assert "grandson" not in cohort_page.speech.spoken.toPlainText()
    cohort_page.window().close()
    reopened = open_window().show_page("cognition")
    qtbot.waitUntil(lambda: len(reopened.paraphrases.table.rows) == 63)


def test_speech_tab_shows_updated_text_after_reload(cohort_page, cohort, wait_until):
    cohort_page.speech.table.selectRow(0)
    first, *rest = cohort.load_narratives()
    write_records(cohort.narratives_file, [first.replace(spoken="Um, new.", written="New."), *rest])

    cohort_page.session.reload_snapshot()

    wait_until(lambda: cohort_page.speech.table.get_current().written == "New.")
    assert cohort_page.speech.spoken.toPlainText() == "Um, new."
    assert cohort_page.speech.written.toPlainText() == "New."
