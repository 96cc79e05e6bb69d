import pytest

from locum.corpus.folder import read_decision, save_visit, write_decision
from locum.corpus.index import INDEX_FILE, list_visits, summarize_visits
from locum.errors import InputError
from locum.visits.statistics import compute_corpus_statistics
from support.visits import build_visit

LINES = [("doctor", "Any fever?"), ("patient", "None at all.", {"source": "scripted"})]


@pytest.fixture
def corpus(tmp_path):
    for name in "cab":
        save_visit(build_visit(LINES, id=name), tmp_path / name)
    return tmp_path


def summarize_unread(corpus):
    unread = [visit.name for visit in list_visits(corpus) if visit.summary is None]
    return {
        name: summary
        for batch in summarize_visits(corpus, unread)
        for name, summary in batch.items()
    }


def test_index_rereads_only_changed_records(corpus):
    assert list(summarize_unread(corpus)) == ["a", "b", "c"]
    assert [(v.summary.turn_count, v.summary.scripted_turn_count) for v in list_visits(corpus)] == [
        (2, 1)
    ] * 3
    save_visit(build_visit(LINES[:1], id="b"), corpus / "b")
    assert {name: summary.turn_count for name, summary in summarize_unread(corpus).items()} == {
        "b": 1
    }


def test_index_file_omits_patient_derived_and_corrupt_visits(corpus):
    patient_visit = build_visit(LINES, id="smith", origin="patient-derived", patients=["P1"])
    save_visit(patient_visit, corpus / "smith")
    (corpus / "a" / "visit.json").write_text("{")
    summaries = summarize_unread(corpus)
    assert summaries["smith"].patient_derived
    assert "is damaged" in summaries["a"].error
    assert list(summarize_unread(corpus)) == ["a", "smith"]
    assert "smith" not in (corpus / INDEX_FILE).read_text()


@pytest.mark.parametrize("content", ["", "[1]", '{"a": [3]}', '{"a": [[1, 2], 5]}'])
def test_corrupt_index_file_is_rebuilt(corpus, content):
    (corpus / INDEX_FILE).write_text(content)
    assert len(summarize_unread(corpus)) == 3
    assert summarize_unread(corpus) == {}


def test_list_visits_includes_failed_visit_with_reason(corpus):
    (corpus / "d.failed.txt").write_text("The room is too small.\n")
    assert list_visits(corpus)[-1].summary.error == "The room is too small."


def test_list_visits_rejects_single_visit(corpus):
    with pytest.raises(InputError, match="is one visit"):
        list_visits(corpus / "a")


def test_statistics_exclude_rejected_visit_until_decision_is_cleared(corpus):
    write_decision(corpus / "a", "rejected")
    write_decision(corpus / "b", "rejected")
    write_decision(corpus / "b", "accepted")
    counts = compute_corpus_statistics(corpus).tally
    assert (counts.turns, counts.accepted_visits, counts.rejected_visits) == (4, 1, 1)
    write_decision(corpus / "a", None)
    assert (read_decision(corpus / "a"), compute_corpus_statistics(corpus).tally.turns) == (None, 6)
