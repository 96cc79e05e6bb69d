"""Visits with fake clips, whose words are noise bursts at known sample indices."""

import re

import numpy as np

from locum.records.turn import Speaker, Turn
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE, Clip, ClipWord
from support.visits import DOCTOR, PATIENT

WORD = SAMPLE_RATE * 3 // 10
PAUSE = SAMPLE_RATE // 4
EDGE = SAMPLE_RATE // 20


def make_clip(text, seed=0, amplitude=0.1):
    """Return a clip with 0.3 s per word, a pause after punctuation, and any (directions)."""
    words, directions, position = [], [], EDGE
    for token in re.findall(r"\(.*?\)|\S+", text):
        if token.startswith("("):
            directions.append((token[1:-1], position))
            continue
        word = token.strip(",.?")
        words.append(ClipWord(word, word, position, position + WORD))
        position += WORD + (PAUSE if token[-1] in ",.?" else 0)
    samples = np.zeros(words[-1].end + EDGE if words else 0, np.float32)
    rng = np.random.default_rng(seed)
    for word in words:
        samples[word.start : word.end] = np.convolve(rng.normal(0, amplitude, WORD), [1, 1], "same")
    return Clip(samples, tuple(words), tuple(directions))


def make_scene(lines, seed=0):
    """Return a visit and its clips. Lines are (speaker, text) or (speaker, text, turn fields)."""
    turns = [
        Turn(speaker=speaker, text=text, source="user", **dict(*fields))
        for speaker, text, *fields in lines
    ]
    speakers = [
        Speaker(
            id=speaker,
            role=speaker.split("_")[0],
            persona=DOCTOR if speaker == "doctor" else PATIENT,
        )
        for speaker in dict.fromkeys(turn.speaker for turn in turns)
    ]
    visit = Visit(id="scene", seed=seed, speakers=speakers, turns=turns)
    return visit, [make_clip(turn.text, index) for index, turn in enumerate(turns)]


def make_interview(exchanges):
    return [
        ("doctor", "I see, thank you. And how long has that been going on?"),
        ("patient", "About a week now, I think, and it is worse at night."),
    ] * exchanges
