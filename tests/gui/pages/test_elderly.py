"""The Elderly page, through the real window and the real child process."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from locum.elderly import erasure
from locum.elderly.directory import Study
from locum.elderly.results import TranscriptComparison, get_model_directory, load_report
from locum.records.utterance import Paraphrase
from locum.storage.registry import read_registry
from support.clinic import (
    add_splits,
    import_study,
    make_clinic_rows,
    save_audio,
    synthesize_sentence,
    write_manifest,
)


@pytest.fixture
def page(main_window, monkeypatch):
    page = main_window.show_page("elderly")
    page.played = []
    for tab in (page.transcripts, page.comparison):
        monkeypatch.setattr(tab.player, "play_source", page.played.append)
    return page


@pytest.fixture
def study(tmp_path):
    """The test speaker's two clips are ASR drafts, and two training clips have a paraphrase."""
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "study")
    study.save_utterances([u.replace(draft=u.split == "test") for u in study.load_utterances()])
    study.save_paraphrases(
        Paraphrase(id=f"r{n}", source=u.id, original=u.text, topic="", text=f"<b>New</b> text {n}.")
        for n, u in enumerate(study.load_split("train")[:2])
    )
    return study


def open_study(page, qtbot, study, tab):
    page.open_directory(study.directory)
    qtbot.waitUntil(lambda: page.session.snapshot is not None)
    page.show_tab(tab)


def replace_text(qtbot, editor, text):
    editor.selectAll()
    qtbot.keyClicks(editor, text)


def test_import_form_maps_custom_headings(page, qtbot, wait_until, tmp_path):
    rows = [
        {"File": r["path"], "発話": r["text"], "Who": r["speaker"]}
        for r in make_clinic_rows(tmp_path)
    ]
    rows.append({"File": "<i>gone.wav", "発話": "Lost.", "Who": "P1"})
    form = page.recordings.form
    assert not form.import_button.isEnabled()

    form.source.choose_path(write_manifest(tmp_path, rows))
    qtbot.waitUntil(form.import_button.isEnabled)
    form.mapper.boxes["text"].setCurrentText("発話")
    form.mapper.boxes["speaker"].setCurrentText("Who")
    form.import_button.click()
    wait_until(lambda: page.session.snapshot)

    assert Study(page.session.directory).load_utterances()[0].text == "The kettle is red."
    assert page.session.directory.parent == page.context.output_directory
    assert page.recordings.figures["train"].caption.text() == "to train on: 4 clips, 2 speakers"
    model = page.recordings.problems.model()
    assert [model.index(0, n).data() for n in range(3)] == ["Row 10", "<i>gone.wav", "Missing"]


def test_transcripts_tab_plays_and_corrects_by_keyboard(page, qtbot, study):
    open_study(page, qtbot, study, "Transcripts")
    tab, (first, second, *_) = page.transcripts, study.load_utterances()
    assert tab.table.visible_rows == [first, second]

    tab.play_button.click()
    replace_text(qtbot, tab.editor, "What was really said.")
    qtbot.keyClick(tab.editor, Qt.Key.Key_Return)
    assert tab.editor.get_text() == second.text
    qtbot.keyClick(tab.editor, Qt.Key.Key_Return)

    assert page.played == [study.directory / first.audio, study.directory / second.audio]
    qtbot.waitUntil(lambda: not any(item.draft for item in study.load_utterances()))
    assert [item.text for item in study.load_split("test")] == [
        "What was really said.",
        second.text,
    ]


def test_transcripts_tab_saves_partial_edit_as_asr_draft(page, qtbot, study):
    open_study(page, qtbot, study, "Transcripts")

    replace_text(qtbot, page.transcripts.editor, "So far")
    page.show_tab("Training")

    qtbot.waitUntil(lambda: study.load_utterances()[0].text == "So far")
    assert study.load_utterances()[0].draft


def test_transcripts_tab_confirms_before_deleting_clip(page, qtbot, study):
    open_study(page, qtbot, study, "Transcripts")
    first = study.load_utterances()[0]

    page.transcripts.reject_button.click()
    assert first in page.session.snapshot.utterances
    page.findChild(QDialog).confirm_button.click()

    qtbot.waitUntil(lambda: not (study.directory / first.audio).exists())
    assert first not in study.load_utterances()


def test_paraphrases_tab_saves_rejection_and_typed_text_on_close(page, main_window, qtbot, study):
    open_study(page, qtbot, study, "Rewrites")
    assert page.paraphrases.table.model().index(0, 2).data() == "<b>New</b> text 0."

    page.paraphrases.reject_button.click()
    replace_text(qtbot, page.paraphrases.editor, "My own words.")
    main_window.close()

    assert [(r.rejected, r.text) for r in study.load_paraphrases()] == [
        ("reviewer", "<b>New</b> text 0."),
        ("", "My own words."),
    ]


def test_paraphrases_tab_saves_typed_text_on_row_change(page, qtbot, study):
    open_study(page, qtbot, study, "Rewrites")

    replace_text(qtbot, page.paraphrases.editor, "For the first row.")
    page.paraphrases.table.selectRow(1)

    assert page.paraphrases.editor.get_text() == "<b>New</b> text 1."
    qtbot.waitUntil(lambda: study.load_paraphrases()[0].text == "For the first row.")
    assert not study.load_paraphrases()[1].edited


def test_training_tab_resets_consent_for_another_study(page, qtbot, study):
    open_study(page, qtbot, study, "Training")
    pool, stored = page.training.pool, page.session.snapshot.settings
    assert not page.training.build_settings(stored).pool.consent

    pool.editors["consent"].widget.click()
    qtbot.keyClicks(pool.editors["declined"].widget, "P2, P3")
    options = page.training.build_settings(stored).pool
    assert (options.consent, options.declined) == (True, ("P2", "P3"))

    other = Study(shutil.copytree(study.directory, study.directory.with_name("other")))
    open_study(page, qtbot, other, "Training")
    assert pool.build_record() == stored.pool


def test_page_registers_copied_study_for_erasure(page, qtbot, study):
    copy = Study(shutil.copytree(study.directory, study.directory.with_name("copy")))
    assert copy.directory not in [item.path for item in read_registry()]

    open_study(page, qtbot, copy, "Transcripts")

    assert copy.directory in [item.path for item in read_registry()]


def test_page_drops_erased_patient(page, qtbot, study):
    open_study(page, qtbot, study, "Transcripts")

    erasure.erase_patient(study.directory, "P0")
    page.context.patient_erased.emit()

    assert page.transcripts.editor.get_text() == ""
    qtbot.waitUntil(lambda: len(page.transcripts.table.rows) == 6)


def test_page_rejects_directory_without_study(page, main_window, qtbot, tmp_path):
    page.open_directory(tmp_path)

    qtbot.waitUntil(lambda: "is not a study" in main_window.banner.message.text())
    assert page.session.directory is None  # or the next import would go into it


def test_comparison_tab_highlights_differing_words(page):
    tab = page.comparison

    tab.show_texts(TranscriptComparison("My knee hurts, 今日は晴れ。", "my niece hurts 今日は雨。"))

    marked = [
        [mark.cursor.selectedText() for mark in box.extraSelections()]
        for box in (tab.untouched, tab.tuned)
    ]
    assert marked == [["knee", "晴れ"], ["niece", "雨"]]


def test_page_paraphrases_trains_plots_and_compares(page, qtbot, wait_until, tmp_path):
    rows = add_splits(make_clinic_rows(tmp_path, 3, 1), "test", "dev")
    for row in rows:
        save_audio(tmp_path / row["path"], synthesize_sentence(row["text"]))
    study = import_study(write_manifest(tmp_path, rows), tmp_path / "study")
    open_study(page, qtbot, study, "Rewrites")

    page.paraphrases.generate_button.click()
    wait_until(lambda: page.paraphrases.table.rows)
    assert page.paraphrases.table.rows[0].original == "The letter is red."

    page.show_tab("Training")
    page.training.conditions["full"].setChecked(False)
    qtbot.keyClicks(page.training.options.editors["steps"].widget, "1")
    page.training.run_button.click()
    wait_until(lambda: page.session.snapshot.report)
    report = load_report(study.directory)
    assert page.results.isVisible()
    plotted = page.results.errors.plot.accessibleDescription()
    assert f"Real only: {100 * report.conditions['real'].error_rate:.3g}" in plotted
    for index in range(page.results.view.count()):
        page.results.view.setCurrentIndex(index)
    assert page.results.detail.plot.accessibleDescription().startswith("real: ")

    # One step is unlikely to win, so the untouched model stands in for a kept one.
    tuned = get_model_directory(study, "real")
    shutil.copytree(get_model_directory(study, "untouched"), tuned, dirs_exist_ok=True)
    study.report_file.write_text(report.replace(kept="real").model_dump_json())
    open_study(page, qtbot, study, "Try it")
    page.comparison.recording.choose_path(
        save_audio(tmp_path / "new.wav", synthesize_sentence("It is worse at night."))
    )
    page.comparison.transcribe_button.click()
    wait_until(page.comparison.tuned.toPlainText)
    assert "worse at night" in page.comparison.untouched.toPlainText()
    assert page.comparison.note.text() == "Both heard the same words."
