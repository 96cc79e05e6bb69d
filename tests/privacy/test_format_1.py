"""A corpus made by Locum 0.1.0 must always open. Never regenerate the fixture."""

import json

import pytest
import soundfile

from locum.cli import main
from locum.corpus.folder import load_visit
from support.records import contains_all


@pytest.mark.parametrize("name", ["visit-000000", "visit-000001"])
def test_visit_loads_with_every_stored_value(old_corpus, name):
    stored = json.loads((old_corpus / name / "visit.json").read_bytes())
    assert contains_all(load_visit(old_corpus / name).model_dump(mode="json"), stored)


def test_corpus_exports(old_corpus, tmp_path):
    assert main(["export", str(old_corpus), "--format=nemo", f"--out={tmp_path / 'out'}"]) == 0
    (manifest,) = (tmp_path / "out").glob("*/manifest.json")
    entry = json.loads(manifest.read_bytes())
    assert "allergic to penicillin" in entry["text"]
    assert soundfile.info(entry["audio_filepath"]).duration == pytest.approx(entry["duration"])


def test_corpus_resumes_without_rewriting_finished_files(old_corpus, resume):
    snapshot = {path: path.read_bytes() for path in (old_corpus / "visit-000000").iterdir()}
    text = (old_corpus / "visit-000001" / "transcript.txt").read_bytes()
    assert main([*resume, "--until=audio"]) == 0
    assert {path: path.read_bytes() for path in snapshot} == snapshot
    assert (old_corpus / "visit-000001" / "transcript.txt").read_bytes() == text
    assert soundfile.info(old_corpus / "visit-000001" / "audio.opus").duration > 20
