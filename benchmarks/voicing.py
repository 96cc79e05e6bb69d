"""`locum voice` on real consultations: its accuracy, its speed and its memory."""

import argparse
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

import numpy as np
import psutil

from locum.asr.verification import verify_visit
from locum.corpus.dialogues import read_dialogue
from locum.corpus.folder import list_visit_directories, load_visit
from locum.records.voice import SAMPLE_RATE
from locum.running.events import finish
from locum.speech.base_voices import list_base_voices
from locum.speech.casting import build_catalogue_voice
from locum.speech.frontend.verbalization import verbalize_english
from locum.speech.tts import load_synthesizer
from locum.speech.voicing import synthesize_visit
from locum.storage.audio_io import read_audio
from locum.visits.dialogue_import import import_dialogue
from locum_models import store
from locum_models.whisper import Recogniser
from primock_clips import list_held_out_consultations


def run_voice_command(files, output_directory, *options):
    """Return the visit's directory, the command's duration in seconds and its peak GB of RAM."""
    command = [sys.executable, "-m", "locum", "voice", *files, "--out", output_directory, *options]
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    return list_visit_directories(output_directory)[0], time.perf_counter() - started, peak / 1e9


def measure_consultation(args, scratch):
    """Word errors, and each turn's labelled edges against the sound on its speaker's dry track."""
    files = list_held_out_consultations(args.data)[args.number]
    directory, _, _ = run_voice_command(files, scratch, "--tracks", "--seed", str(args.seed))
    visit = finish(verify_visit(load_visit(directory), directory, Recogniser("whisper-small")))
    words = sum(len(turn.words) for turn in visit.turns)
    print(f"{files[0].stem}: {visit.audio.duration:.0f} s, {words} spoken words")
    print([speaker.voice.id for speaker in visit.speakers], visit.hearing)
    edge_errors, outside, total = [], 0, 0
    for track in (track for track in visit.audio.tracks if track.kind == "dry"):
        power = read_audio(directory / track.file) ** 2
        total += power.sum()
        for turn in (turn for turn in visit.turns if turn.speaker == track.speaker and turn.words):
            start, end = round(turn.start * SAMPLE_RATE), round(turn.end * SAMPLE_RATE)
            loud = np.flatnonzero(power[start:end] > power[start:end].mean() / 100)
            edge_errors += [loud[0], end - start - loud[-1]]
            power[start:end] = 0
        outside += power.sum()
    median, worst = np.percentile(edge_errors, [50, 100]) * 1000 / SAMPLE_RATE
    print(f"From a turn's edge to its sound: median {median:.0f} ms, worst {worst:.0f} ms")
    print(f"Speech energy outside its speaker's turns: {outside / total:.4%}")


def measure_speed(args, scratch):
    """The same turns by the same two models, loaded beforehand, each written to files."""
    from piper import PiperVoice

    bases = {base.id: base for base in list_base_voices()}
    visit = import_dialogue(list_held_out_consultations(args.data)[args.number], 0)
    voices = [build_catalogue_voice(bases[name], 1, 1) for name in ("piper-john", "piper-ljspeech")]
    speakers = [s.replace(voice=voice) for s, voice in zip(visit.speakers, voices, strict=True)]
    visit = visit.replace(speakers=speakers, turns=visit.turns[:70])
    piper_voices = {s.id: PiperVoice.load(store.locate_model(s.voice.base)) for s in speakers}
    texts = [(turn.speaker, verbalize_english(turn.text).text) for turn in visit.turns]
    for voice in voices:
        load_synthesizer(voice)

    started, seconds = time.perf_counter(), 0
    for number, (speaker, text) in enumerate(pair for pair in texts if pair[1]):
        with wave.open(str(scratch / f"{number}.wav"), "wb") as file:
            piper_voices[speaker].synthesize_wav(text, file)
            seconds += file.getnframes() / file.getframerate()
    piper_seconds = time.perf_counter() - started
    print(f"Piper's loop: {piper_seconds:.1f} s for {seconds:.0f} s of audio")
    started = time.perf_counter()
    clips = finish(synthesize_visit(visit, scratch))
    locum_seconds = time.perf_counter() - started
    print(
        f"Locum: {locum_seconds:.1f} s for {sum(len(c.samples) for c in clips) / SAMPLE_RATE:.0f} s"
    )
    print(f"{piper_seconds / locum_seconds:.2f} times as fast")


def measure_memory(args, scratch):
    """Consultations end to end as one dialogue, at two lengths."""
    lines = [
        line for files in list_held_out_consultations(args.data) for line in read_dialogue(files)
    ]
    words = np.cumsum([len(verbalize_english(line.text).words) for line in lines])
    for word_count in (1600, 10_200):
        path = scratch / f"{word_count}.txt"
        kept = lines[: np.searchsorted(words, word_count)]
        path.write_text("".join(f"{line.role}: {line.text}\n" for line in kept), encoding="utf-8")
        directory, seconds, peak = run_voice_command(
            [path], scratch / str(word_count), "--seed", str(args.seed)
        )
        visit = load_visit(directory)
        minutes = visit.audio.duration / 60
        print(
            f"{minutes:.1f} minutes in {seconds:.0f} s ({seconds / minutes:.2f} s a minute), "
            f"peak {peak:.2f} GB, {[speaker.voice.base for speaker in visit.speakers]}"
        )


def main():
    measures = {
        "consultation": measure_consultation,
        "speed": measure_speed,
        "hour": measure_memory,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--number", type=int, default=0, help="which consultation of day 3")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measures[args.measure](args, Path(scratch))


if __name__ == "__main__":
    main()
