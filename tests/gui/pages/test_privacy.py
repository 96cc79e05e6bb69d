"""The Privacy page."""

from PySide6.QtWidgets import QPlainTextEdit

from locum.corpus.folder import save_visit
from locum.storage.exclusions import load_exclusions
from support.visits import build_visit

TIMEOUT_MS = 60_000


def test_erasure_previews_then_deletes_only_selected_patient(
    qtbot, main_window, wait_for_dialog, tmp_path
):
    corpus = tmp_path / "real"
    for name, patient in (("a", "<b>患者1"), ("b", "<b>患者10")):
        lines = [("patient", "My knee hurts.")]
        visit = build_visit(lines, id=name, origin="patient-derived", patients=[patient])
        save_visit(visit, corpus / name)
    corpus_session = main_window.show_page("corpus", corpus).corpus
    page = main_window.show_page("privacy")
    qtbot.waitUntil(lambda: bool(page.directories.rows), timeout=TIMEOUT_MS)
    assert [(row.directory, len(row.patients)) for row in page.directories.rows] == [(corpus, 2)]
    assert not page.erase_button.isEnabled()

    page.patient.setCurrentIndex(0)
    page.erase_button.click()
    confirmation = wait_for_dialog("Delete for good?")
    assert str(corpus / "a") in confirmation.findChild(QPlainTextEdit).toPlainText()
    assert confirmation.cancel_button.isDefault()
    assert (corpus / "a").exists()
    confirmation.confirm_button.click()
    wait_for_dialog("Deleted").confirm_button.click()

    assert not (corpus / "a").exists()
    qtbot.waitUntil(lambda: page.directories.rows[0].patients == ("<b>患者10",), timeout=TIMEOUT_MS)
    assert [entry.action for entry in page.audit_log.rows] == ["forget", "import", "import"]
    assert list(corpus_session.visits) == ["b"]
    main_window.close()
    stored = (tmp_path / "window.ini").read_text()
    assert "患者" not in stored
    assert "<b>" not in stored


def test_id_without_data_is_kept_out_then_allowed_again(qtbot, main_window, wait_for_dialog):
    page = main_window.show_page("privacy")
    page.patient.setEditText("P07")
    page.erase_button.click()
    wait_for_dialog("Nothing to delete").confirm_button.click()
    wait_for_dialog("Nothing was found").confirm_button.click()
    assert load_exclusions().is_erased("P07")

    page.patient.setEditText("p07")
    qtbot.waitUntil(page.allow_button.isEnabled, timeout=TIMEOUT_MS)
    page.allow_button.menu().actions()[0].trigger()
    wait_for_dialog("Use this ID again?").confirm_button.click()
    wait_for_dialog("Allowed").confirm_button.click()
    assert not load_exclusions().is_erased("P07")
