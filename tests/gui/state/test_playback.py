"""Spectrograms, and the mapping between playback time and text."""

import numpy as np
import pytest
import soundfile

from locum.records.turn import Turn, Word
from locum.running.events import finish
from locum_gui.state import spectrogram
from locum_gui.state.playback import find_turn_at, find_word_spans
from support.visits import build_visit


@pytest.mark.parametrize("span", [(0, 100), (80, 100), (89.9, 90.2)])
def test_spectrogram_locates_tone_in_time_and_frequency(tmp_path, span):
    time = np.arange(100 * 8000) / 8000
    soundfile.write(tmp_path / "a.flac", 0.01 * np.sin(2 * np.pi * 1000 * time) * (time > 90), 8000)
    result = finish(spectrogram.compute_spectrogram(tmp_path / "a.flac", span, 100))
    onset = round(100 * (90 - span[0]) / (span[1] - span[0]))
    assert not result.levels[: onset - 3].any()
    hertz = np.linspace(0, result.max_hz, result.levels.shape[1])
    assert set(hertz[result.levels[onset + 3 : -1].argmax(axis=1)]) == {1000}
    fraction = result.levels[-2].max() / 255
    decibels = spectrogram.FLOOR_DB + fraction * (spectrogram.CEILING_DB - spectrogram.FLOOR_DB)
    assert decibels == pytest.approx(-40, abs=0.5)


@pytest.mark.parametrize(
    ("time", "turn"), [(0.5, -1), (1, 0), (2.2, 1), (2.8, 0), (3.5, 0), (4, 2)]
)
def test_find_turn_at_returns_to_speaker_after_backchannel(time, turn):
    spans = [(1, 3), (2, 2.5), (4, 5)]
    visit = build_visit([("doctor", "Yes.", {"start": start, "end": end}) for start, end in spans])
    assert find_turn_at(visit.turns, time) == turn


def test_find_word_spans_maps_words_to_written_text():
    spoken = [("I'm", None), ("on", None), ("two", "2 mg"), ("milligrams", "2 mg"), ("on", None)]
    words = [Word(word=word, written=written, start=0, end=1) for word, written in spoken]
    turn = Turn(speaker="a", text="I’m (yawning) on 2 mg, son, on", source="user", words=words)
    assert find_word_spans(turn) == [(0, 3), (14, 16), (17, 21), (17, 21), (28, 30)]
