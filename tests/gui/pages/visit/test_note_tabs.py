"""The Note, Judge and Bench tabs."""

import pytest

from locum.corpus.folder import load_visit, save_visit
from locum.records.note import Fact, Note, Quote, Sentence
from support.visit_page import (
    click_row,
    get_banner_text,
    get_item_texts,
    play_to_end,
    stub_file_dialogs,
    wait_for_job,
)


def test_note_sentence_highlights_and_plays_its_quotes(
    qtbot, visit_page, open_visit, recorded_visit, tone_visit, read_output
):
    visit = load_visit(recorded_visit)
    fact = Fact(
        text="Denies fever",
        section="review",
        kind="symptom",
        negated=True,
        turn=1,
        quote="no fever",
        context=(Quote(turn=0, quote="a fever?"),),
    )
    sentence = Sentence(text="Denies fever.", section="review", facts=(0,), source="fact")
    save_visit(visit.replace(facts=[fact], note=Note(sentences=[sentence])), recorded_visit)
    open_visit(recorded_visit)
    visit_page.show_tab(visit_page.note)
    sentences = visit_page.note.sentences
    assert get_item_texts(sentences) == ["Subjective", "Review of systems", "Denies fever."]
    play_to_end(qtbot, visit_page.session.player, lambda: click_row(qtbot, sentences.list_view, 2))
    assert sentences.evidence.toPlainText() == "Doctor: “a fever?”\nPatient: “no fever”"
    assert visit_page.dialogue.model.evidence == {0: [(13, 21)], 1: [(15, 23)]}
    quote_duration_s = sum(turn.words[-1].end - turn.words[-2].start for turn in visit.turns[:2])
    assert len(read_output()) / 44_100 == pytest.approx(quote_duration_s, abs=0.4)
    open_visit(tone_visit())
    assert (get_item_texts(sentences), sentences.evidence.toPlainText()) == ([], "")


def test_judge_tab_lists_verdict_and_evidence_per_claim(
    qtbot, visit_page, open_visit, recorded_visit, in_process
):
    open_visit(recorded_visit)
    visit_page.show_tab(tab := visit_page.judge)
    tab.note.setPlainText("患者は発熱を否定した。")
    tab.judge_button.click()
    wait_for_job(qtbot, visit_page)
    assert "not English" in get_banner_text(visit_page)

    tab.note.setPlainText("Denies fever. Takes lisinopril 40 mg once a day.")
    tab.judge_button.click()
    wait_for_job(qtbot, visit_page)
    wrong, dose, right, fever = get_item_texts(tab.claims)[:4]
    assert (wrong, right) == ("Contradicted by the dialogue: 1 claim", "Supported: 1 claim")
    assert "40 mg" in dose
    assert "fever" in fever
    tab.claims.list_view.setCurrentRow(1)
    assert "10 mg" in tab.claims.evidence.toPlainText()
    assert 3 in visit_page.dialogue.model.evidence
    visit_page.session.edits.splice_turns(3, 1, [])
    assert tab.note.isVisible()


def test_bench_tab_exports_audio_and_scores_scribe_notes(
    qtbot, visit_page, open_visit, recorded_visit, in_process, monkeypatch, tmp_path
):
    open_visit(recorded_visit)
    visit_page.show_tab(bench := visit_page.bench)
    stub_file_dialogs(monkeypatch, tmp_path / "audio")
    bench.export_button.click()
    qtbot.waitUntil((tmp_path / "audio/visit-00000.wav").exists, timeout=60_000)
    wait_for_job(qtbot, visit_page)
    assert not bench.run_button.isEnabled()
    for name, dose in ("careful", 10), ("careless", 40):
        (tmp_path / name).mkdir()
        (tmp_path / name / "visit-00000.txt").write_text(f"Takes lisinopril {dose} mg once a day.")
        stub_file_dialogs(monkeypatch, tmp_path / name)
        bench.add_button.menu().actions()[0].trigger()
    bench.run_button.click()
    wait_for_job(qtbot, visit_page)
    assert get_banner_text(visit_page) == ""
    assert "careful's notes lost or changed 0" in bench.verdicts.text()
    assert "careless's notes lost or changed 100" in bench.verdicts.text()
    assert len(list(visit_page.context.output_directory.glob("*/report/report.html"))) == 1
