"""The Personas and Case tabs, and their dialogs."""

import tempfile

import numpy as np
import soundfile
import soxr
from PySide6.QtCore import Qt

from locum.privacy.erasure import erase_patient
from locum.records.persona import Doctor, Patient
from locum.running.events import finish
from locum.speech.casting import aged_voice
from locum.speech.voicing import speak_text
from locum.storage.registry import read_registry
from locum.visits.cases.library import find_case
from locum.visits.persona_table import read_people
from locum.visits.preview import load_preview_texts
from locum_gui.pages.visit.case_editor import CaseEditor
from locum_gui.pages.visit.cast_dialog import CastDialog
from locum_gui.pages.visit.voice_match_dialog import VoiceMatchDialog
from support.visit_page import (
    JOB_TIMEOUT_MS,
    activate_item,
    get_banner_text,
    play_to_end,
    stub_file_dialogs,
    wait_for_new_visit,
)
from support.visits import DOCTOR, PATIENT, build_visit


def get_field(visit_page, role, name):
    return visit_page.personas.editors[role].editors[name].widget


def shuffle_persona(qtbot, visit_page, role):
    with qtbot.waitSignal(visit_page.session.form.changed, timeout=20_000):
        visit_page.personas.shuffle_buttons[role].click()


def test_personas_tab_shows_all_fields_and_updates_recipe(qtbot, visit_page):
    for role, record in ("doctor", Doctor), ("patient", Patient):
        names = record.model_fields.keys() - {"reason_for_visit"}
        assert all(get_field(visit_page, role, name).isVisible() for name in names)
    get_field(visit_page, "patient", "name").setText("佐藤 <i>Hana</i>")
    get_field(visit_page, "patient", "english_fluency").setCurrentText("basic")
    get_field(visit_page, "doctor", "formality").setValue(85)
    qtbot.keyClicks(visit_page.case.reason, "sore throat")
    visit_page.case.minutes.setValue(7)
    recipe = visit_page.session.form.build_recipe()
    assert (recipe.patient.name, recipe.patient.english_fluency) == ("佐藤 <i>Hana</i>", "basic")
    assert recipe.patient.reason_for_visit == "sore throat"
    assert (recipe.doctor.formality, recipe.minutes) == (0.85, 7)


def test_invalid_persona_is_reported_and_blocks_generation(visit_page):
    banner = visit_page.personas.banner
    get_field(visit_page, "doctor", "age").setValue(28)
    get_field(visit_page, "doctor", "years_in_practice").setValue(30)
    assert "aged 28 cannot have 30 years" in banner.message.text()
    visit_page.buttons["make"].click()
    assert "aged 28 cannot have 30 years" in get_banner_text(visit_page)
    assert not visit_page.context.output_directory.exists()
    get_field(visit_page, "doctor", "age").setValue(60)
    assert not banner.isVisible()
    get_field(visit_page, "patient", "marital_status").setText("  ")
    assert banner.message.text() == "Fill in the patient's marital status."


def test_shuffle_resamples_only_unlocked_fields_of_one_role(qtbot, visit_page):
    for role in "doctor", "patient":
        get_field(visit_page, role, "name").setText("Typed Name")
    qtbot.keyClicks(visit_page.case.reason, "knee pain")
    get_field(visit_page, "patient", "occupation").setText("retired teacher")
    visit_page.personas.locks["patient", "occupation"].click()
    for _ in range(5):
        shuffle_persona(qtbot, visit_page, "patient")
        patient = visit_page.session.form.build_persona("patient")
        assert (patient.occupation, patient.reason_for_visit) == ("retired teacher", "knee pain")
        assert patient.age > 50
        assert patient.name != "Typed Name"
    assert get_field(visit_page, "doctor", "name").text() == "Typed Name"


def test_open_visit_keeps_form_until_personas_are_copied(visit_page, open_visit, tone_visit):
    get_field(visit_page, "doctor", "name").setText("Typed Name")
    open_visit(tone_visit())
    assert get_field(visit_page, "doctor", "name").text() == "Typed Name"
    visit_page.personas.copy_button.click()
    assert visit_page.session.form.build_cast().personas == {"doctor": DOCTOR, "patient": PATIENT}


def test_cast_dialog_imports_filters_exports_and_saves(qtbot, visit_page, monkeypatch, tmp_path):
    (tmp_path / "in.csv").write_text("Name,Sex,Age\n<b>Zed</b> Quill,M,88\nZed Ann,F,40\n")
    visit_page.personas.cast_button.click()
    cast = visit_page.findChild(CastDialog)
    stub_file_dialogs(monkeypatch, tmp_path / "in.csv")
    cast.import_button.click()
    cast.save_button.menu().actions()[0].trigger()
    qtbot.waitUntil(lambda: len(visit_page.session.saved_cast.people) == 3)
    qtbot.keyClicks(cast.search, "zed male")
    stub_file_dialogs(monkeypatch, tmp_path / "out.csv")
    cast.export_button.click()
    (exported,) = read_people(tmp_path / "out.csv")
    qtbot.keyClick(cast.search, Qt.Key_Return)
    assert visit_page.session.form.build_persona("patient") == exported
    assert (exported.name, exported.age) == ("<b>Zed</b> Quill", 88)
    assert exported in read_people(visit_page.context.output_directory / "cast.csv")


def test_cast_dialog_reports_invalid_row_and_imports_nothing(
    qtbot, visit_page, monkeypatch, tmp_path
):
    (tmp_path / "in.csv").write_text("name,age\nAl,40\nBo,4\n")
    visit_page.personas.cast_button.click()
    cast = visit_page.findChild(CastDialog)
    stub_file_dialogs(monkeypatch, tmp_path / "in.csv")
    cast.import_button.click()
    qtbot.waitUntil(lambda: "in.csv, row 3" in cast.banner.message.text())
    assert not visit_page.context.output_directory.exists()


def test_case_search_matches_and_shuffle_samples_eligible_patient(qtbot, visit_page):
    get_field(visit_page, "patient", "gender").setCurrentText("male")
    visit_page.show_tab(visit_page.case)
    qtbot.keyClicks(visit_page.case.search, "women pregnant")
    visit_page.case.table.selectRow(0)
    assert visit_page.case.banner.message.text().startswith("This case is for pregnant women")
    assert not visit_page.case.reason.isEnabled()
    shuffle_persona(qtbot, visit_page, "patient")
    assert visit_page.case.banner.isHidden()
    assert visit_page.session.form.build_recipe().patient.gender == "female"


def test_case_editor_validates_and_saves_new_case(qtbot, visit_page, reload_library):
    visit_page.session.form.set_options(case="gout")
    visit_page.case.edit_button.click()
    editor = visit_page.findChild(CaseEditor)
    editor.fields["denies"].setText("feever")
    qtbot.waitUntil(lambda: "feever" in editor.banner.message.text(), timeout=20_000)
    editor.confirm_button.click()
    assert editor.isVisible()
    for name, text in {"denies": "rash", "id": "our-gout", "diagnosis": "gout"}.items():
        editor.fields[name].setText(text)
    qtbot.waitUntil(lambda: "Denies rash" in editor.example.toPlainText(), timeout=20_000)
    editor.reviewer.setText("Dr Reyes")
    editor.confirm_button.click()
    qtbot.waitUntil(lambda: visit_page.session.form.case == "our-gout")
    assert "Reviewed by Dr Reyes" in visit_page.case.description.text()
    assert find_case("our-gout").template.denies == ("rash",) != find_case("gout").template.denies


def test_microphone_voice_requires_consent_writes_no_audio_and_marks_visit(
    qtbot, visit_page, configure_alsa, in_process, monkeypatch, tmp_path
):
    speech = speak_text(load_preview_texts().reading[:180], aged_voice(70, "female", 0)).samples
    soxr.resample(speech, 16_000, 44_100).tofile(tmp_path / "input.raw")
    files = f'file "{tmp_path / "output.raw"}"; infile "{tmp_path / "input.raw"}"'
    configure_alsa(f"pcm.default {{ type file; slave.pcm {{ type null }}; {files}; format raw }}")
    monkeypatch.setattr(
        "locum_gui.pages.visit.voice_match_dialog.MAX_RECORDING_S", len(speech) // 16_000
    )
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := tmp_path / "temporary"))
    scratch.mkdir()

    activate_item(visit_page.personas.voice_boxes["patient"], "From a recording…")
    dialog = visit_page.findChild(VoiceMatchDialog)
    dialog.record_button.click()
    qtbot.waitUntil(lambda: dialog.record_button.text() == "Record again", timeout=JOB_TIMEOUT_MS)
    dialog.speaker.setText("P-17")
    dialog.confirm_button.click()
    assert "Ask the speaker first" in dialog.banner.message.text()
    dialog.consent.click()
    play_to_end(qtbot, visit_page.session.preview_player, dialog.confirm_button.click)
    assert visit_page.personas.voice_boxes["patient"].currentText() == "Like P-17"
    assert np.fromfile(tmp_path / "output.raw", np.float32).std() > 0.01
    assert not [path for path in scratch.rglob("*") if path.suffix in (".wav", ".flac", ".raw")]
    (sample,) = visit_page.context.output_directory.rglob("*.flac")
    assert "Synthetic" in soundfile.SoundFile(sample).comment

    turns = build_visit([("doctor", "Hello."), ("patient", "Hello, doctor.")]).turns
    monkeypatch.setattr(
        "locum.visits.pipeline.generate_dialogues",
        lambda plans, *_: [plans[0].visit.replace(turns=turns)],
    )
    visit_page.buttons["make"].click()
    visit = wait_for_new_visit(qtbot, visit_page)
    assert (visit.origin, visit.patients) == ("patient-derived", ("P-17",))
    assert visit_page.summary.text().startswith("Patient data")
    assert len(read_registry()) == 2

    finish(erase_patient("P-17"))
    visit_page.context.patient_erased.emit()
    qtbot.waitUntil(
        lambda: visit_page.personas.voice_boxes["patient"].currentText() == "Drawn to suit"
    )
    assert visit_page.session.visit is None
    assert not [
        p
        for p in visit_page.context.output_directory.rglob("*")
        if p.is_file() and b"P-17" in p.read_bytes()
    ]
