import numpy as np
import pytest

from locum.asr import transcription
from locum.asr.transcription import TranscriptCache, choose_model, load_recognizer
from locum.records.base import Record
from locum.running.events import finish
from locum.storage.files import read_records


class CacheEntry(Record):
    text: str


@pytest.fixture
def loaded_models(monkeypatch):
    """Replace the recognizer with a fake, and list the (name, language) of each one loaded."""
    models = []

    class FakeRecognizer:
        def __init__(self, name, language, beam_size=5):
            models.append((name, language))

        def transcribe(self, samples):
            return f"{len(samples)} samples"

    monkeypatch.setattr(transcription, "Recogniser", FakeRecognizer)
    return models


def transcribe_silence(cache, key, length):
    return cache.get_transcript(key, lambda: np.zeros(length), lambda text: CacheEntry(text=text))


def test_cache_hit_loads_no_model_and_writes_nothing(tmp_path, loaded_models):
    cache = TranscriptCache(tmp_path / "cache.jsonl", "model", "en", {"a": "stored"})
    assert transcribe_silence(cache, "a", 1) == "stored"
    assert loaded_models == []
    assert not cache.path.exists()


def test_cache_loads_model_once_and_appends_each_miss(tmp_path, loaded_models):
    cache = TranscriptCache(tmp_path / "cache.jsonl", "model", "ja", {})
    texts = [transcribe_silence(cache, key, length) for length, key in enumerate("aba", 2)]
    assert texts == ["2 samples", "3 samples", "2 samples"]
    assert loaded_models == [("model", "ja")]
    assert [entry.text for entry in read_records(cache.path, CacheEntry)] == texts[:2]


def test_load_recognizer_reports_model_name_without_its_path(tmp_path, loaded_models):
    events = []
    finish(load_recognizer(str(tmp_path / "tuned")), events.append)
    finish(load_recognizer(), events.append)
    assert [event.stage for event in events] == ["Loading tuned", "Loading whisper-tiny"]


def test_choose_model_resolves_only_paths(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tuned").mkdir()
    assert choose_model("tuned") == str((tmp_path / "tuned").resolve())
    assert choose_model(None, "en") == "whisper-tiny"
