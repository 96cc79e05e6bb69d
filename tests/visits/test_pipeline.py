"""Whole runs on the smallest real models."""

import json
import shutil

import pytest
import soundfile

from locum.checks.fact_matching import find_key_error
from locum.cli import main
from locum.corpus.folder import load_visit
from locum.errors import InputError, LocumError
from locum.running.events import TurnWritten, finish
from locum.visits import pipeline
from locum.visits.generation.validation import CaseBounds
from locum.visits.manifest import load_corpus_recipe, save_queued_recipe
from locum.visits.pipeline import make_visits
from locum.visits.recipe import Recipe, Shard

TEXT_RECIPE = Recipe(count=2, minutes=1, until="text", seed=5)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    corpus = tmp_path_factory.mktemp("demo") / "診察 #1"
    assert main(["demo", "--minutes", "1", "--case", "strep-throat", "--out", str(corpus)]) == 0
    return corpus / "visit-000000"


@pytest.fixture(scope="module")
def text_corpus(tmp_path_factory):
    corpus, events = tmp_path_factory.mktemp("corpus"), []
    for index in (1, 0):
        finish(make_visits(TEXT_RECIPE, corpus, Shard(index=index, total=2)), events.append)
    return corpus, events


def test_demo_writes_audio_labels_and_note(demo):
    stored = json.loads((demo / "visit.json").read_text(encoding="utf-8"))
    assert (stored["format"], stored["origin"], stored["patients"]) == (1, "synthetic", [])
    audio = soundfile.info(demo / stored["audio"]["file"])
    assert audio.duration == pytest.approx(stored["audio"]["duration"], abs=0.02)
    assert all(0 <= t["start"] < t["end"] <= audio.duration for t in stored["turns"])
    assert all(f["quote"] in stored["turns"][f["turn"]]["text"] for f in stored["facts"])
    assert "strep" in (demo / "note.md").read_text(encoding="utf-8").lower()
    assert (demo / "speakers.rttm").read_text().startswith("SPEAKER visit-000000")


def test_demo_states_planted_facts_and_no_outside_terms(demo):
    visit = load_visit(demo)
    assert len(visit.case.facts) >= 5
    for fact in visit.case.facts:
        assert find_key_error(visit.turns[fact.turn].text, fact.say, fact.keys) is None
    assert not any(CaseBounds(visit.case).find_outside_terms(turn.text) for turn in visit.turns)
    assert sum(turn.source == "model" for turn in visit.turns) > len(visit.turns) / 2


def test_make_visits_streams_turns_in_order_and_omits_keys_of_later_stages(text_corpus):
    corpus, events = text_corpus
    streamed = [e for e in events if isinstance(e, TurnWritten) and e.visit_id == "visit-000001"]
    assert tuple(event.turn for event in streamed) == load_visit(corpus / "visit-000001").turns
    stored = json.loads((corpus / "visit-000001" / "visit.json").read_text(encoding="utf-8"))
    assert not {"audio", "events", "facts", "note"} & stored.keys()
    assert "start" not in stored["turns"][0]


def test_make_visits_resumes_without_regenerating(text_corpus):
    corpus, events = text_corpus[0], []
    summary = finish(make_visits(TEXT_RECIPE, corpus), events.append)
    assert [directory.name for directory in summary.folders] == ["visit-000000", "visit-000001"]
    assert not any(isinstance(event, TurnWritten) for event in events)


def test_make_visits_rejects_resuming_with_different_recipe(text_corpus):
    with pytest.raises(InputError, match="begun with another seed, room"):
        finish(make_visits(TEXT_RECIPE.replace(seed=6, room="ward"), text_corpus[0]))


def test_make_visits_rejects_concurrent_run_on_same_directory(text_corpus):
    first = make_visits(TEXT_RECIPE, text_corpus[0])
    next(first)
    with pytest.raises(LocumError, match="Another run"):
        finish(make_visits(TEXT_RECIPE, text_corpus[0]))
    first.close()


def test_make_visits_records_failure_continues_and_retries(
    text_corpus, tmp_path, monkeypatch, capsys
):
    corpus = shutil.copytree(text_corpus[0], tmp_path / "copy")
    command = [
        "visits",
        "--out",
        str(corpus),
        "--count=2",
        "--minutes=1",
        "--seed=5",
        "--until=audio",
    ]
    record = pipeline.record_visit

    def fail_first_visit(visit, *rest):
        if visit.id == "visit-000000":
            raise LocumError("No voice today.")
        return record(visit, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "record_visit", fail_first_visit)
        assert main(command) == 1
    assert load_visit(corpus / "visit-000001").audio is not None
    assert main(["stats", str(corpus)]) == 0
    printed = capsys.readouterr().out
    assert "Failed, visit-000000: No voice today." in printed
    assert "Base voices are shared between splits" in printed
    assert main(command) == 0
    assert not list(corpus.glob("*.failed.txt"))


@pytest.mark.parametrize("mode", ["free", "single-pass"])
def test_role_play_modes_alternate_speakers_and_terminate(tmp_path, mode):
    (directory,) = finish(make_visits(TEXT_RECIPE.replace(count=1, mode=mode), tmp_path)).folders
    visit = load_visit(directory)
    assert [turn.speaker for turn in visit.turns[:4]] == ["doctor", "patient"] * 2
    assert sum(len(turn.text.split()) for turn in visit.turns) < 300
    assert not any(CaseBounds(visit.case).find_outside_terms(turn.text) for turn in visit.turns)


def test_queued_recipe_is_run_and_manifest_takes_precedence(text_corpus, tmp_path):
    assert load_corpus_recipe(tmp_path) is None
    save_queued_recipe(TEXT_RECIPE, tmp_path / "new")
    assert load_corpus_recipe(tmp_path / "new") == TEXT_RECIPE
    corpus = shutil.copytree(text_corpus[0], tmp_path / "copy")
    save_queued_recipe(TEXT_RECIPE.replace(count=1), corpus)
    assert load_corpus_recipe(corpus).count == 2
    assert finish(pipeline.make_queued_visits(corpus)).folders == [corpus / "visit-000000"]
