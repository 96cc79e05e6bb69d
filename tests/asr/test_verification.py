from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from locum.asr.verification import detect_garbled_clips
from locum.asr.window_packing import find_window_edges
from locum.cli import main
from locum.corpus.folder import load_visit, save_visit
from locum.records.room import RenderOptions
from locum.records.voice import SAMPLE_RATE, Clip, Voice
from locum.running.events import finish
from locum.scene.render import render_visit
from locum.scene.rooms import load_room
from locum.speech.voicing import build_clip_requests, speak_text, synthesize_visit, write_clip
from locum_models.whisper import Recogniser
from support.visits import build_visit

LINES = [
    ("doctor", "Good morning, what seems to be the trouble?"),
    ("patient", "My stomach has been hurting since last night."),
]


@pytest.fixture
def visit_directory(tmp_path):
    """A visit whose second turn has time-reversed audio."""
    visit = build_visit(LINES)
    voice = Voice(id="plain", base="piper-ljspeech")
    visit = visit.replace(speakers=[speaker.replace(voice=voice) for speaker in visit.speakers])
    clips = finish(synthesize_visit(visit, tmp_path))
    clips[1] = replace(clips[1], samples=clips[1].samples[::-1].copy())
    write_clip(clips[1], build_clip_requests(visit, tmp_path)[1].path)
    options = RenderOptions(stereo=True, sounds=False)
    save_visit(render_visit(visit, clips, load_room("studio"), tmp_path, options), tmp_path)
    return tmp_path


def test_verification_resynthesizes_mismatched_turn_with_same_text(visit_directory, capsys):
    assert main(["hear", str(visit_directory)]) == 0
    visit = load_visit(visit_directory)
    assert (visit.hearing.voiced_again, visit.hearing.flagged) == ((1,), ())
    assert visit.hearing.finished_error_rate < 0.15 < visit.hearing.dry_error_rate
    assert [turn.text for turn in visit.turns] == [text for _, text in LINES]
    assert (visit.audio.channels, visit.events) == (2, ())
    assert "voiced again: 1" in capsys.readouterr().out


def test_flag_only_leaves_audio_unchanged(visit_directory):
    audio = visit_directory / load_visit(visit_directory).audio.file
    before = audio.read_bytes()
    assert main(["hear", str(visit_directory), "--flag-only"]) == 0
    assert load_visit(visit_directory).hearing.flagged == (1,)
    assert audio.read_bytes() == before


def test_verification_rejects_visit_without_audio(tmp_path, capsys):
    save_visit(build_visit(LINES), tmp_path)
    assert main(["hear", str(tmp_path)]) == 2
    assert "has no audio yet" in capsys.readouterr().err


def test_window_edges_fill_windows_without_splitting_words():
    words = [(n * 7000, n * 7000 + (4000 if n % 9 == 0 else 7000)) for n in range(1000)]
    edges = find_window_edges(words, 7_000_000)
    lengths = [(end - start) / SAMPLE_RATE for start, end in pairwise(edges)]
    assert 25 < min(lengths[:-1]) <= max(lengths) <= 30
    assert not any(start < edge < end for edge in edges for start, end in words)


def test_detect_garbled_clips_flags_only_reversed_clip():
    voice = Voice(id="v", base="piper-ljspeech")
    texts = ("My grandson came on Sunday.", "I take two tablets at night.", "The garden is dry.")
    first, second, third = (speak_text(text, voice) for text in texts)
    backwards = Clip(np.ascontiguousarray(second.samples[::-1]), second.words)
    recognizer = Recogniser("whisper-tiny")
    assert detect_garbled_clips([first, backwards, third], recognizer) == [False, True, False]
