"""Seconds of finished audio a second, from personas: Locum, then SDialog on the same models.

Locum's time includes loading its models, every check, sounds, word times and Opus. SDialog's leaves
loading out. It makes one visit at a time, so a few of the 16 give its rate.
"""

import argparse
import json
import os
import resource
import subprocess
import time
from collections import Counter
from pathlib import Path

from locum.corpus.folder import load_visit
from locum.running.events import finish
from locum.visits.pipeline import make_visits
from locum.visits.recipe import Recipe
from locum_models import store
from locum_models.hardware.devices import count_cpu_threads
from locum_models.progress import Progress

RUNNER = Path(__file__).with_name("headline_runner.py")
PAIR = "doctor", "patient"
SHARED_FIELDS = {"name", "age", "gender", "race", "forgetfulness", "formality", "hurriedness"}


class Stopwatch(Counter):
    """Seconds of writing and of recording, in a corpus of one batch."""

    def __init__(self):
        self.stage, self.since = "writing", time.perf_counter()

    def __call__(self, event=None):
        self[self.stage] += time.perf_counter() - self.since
        self.since = time.perf_counter()
        if isinstance(event, Progress) and not event.stage.startswith(("Loading", "Writing")):
            self.stage = "recording"


def run_locum(recipe, output_directory):
    stopwatch = Stopwatch()
    summary = finish(make_visits(recipe, output_directory), stopwatch)
    stopwatch()
    visits = [load_visit(directory) for directory in summary.folders]
    return visits, {
        "visits": len(visits),
        "words": sum(len(turn.text.split()) for visit in visits for turn in visit.turns),
        "audio_s": sum(visit.audio.duration for visit in visits),
        "writing_s": stopwatch["writing"],
        "recording_s": stopwatch["recording"],
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def run_sdialog(args, visits):
    def describe_speaker(speaker):
        persona = speaker.persona.model_dump(include=SHARED_FIELDS | {"reason_for_visit"})
        return {"persona": persona, "voice": str(store.locate_model(speaker.voice.base))}

    job = {
        "gguf": str(store.locate_model(store.get_default_name("language"))),
        "threads": count_cpu_threads(),
        "turns": args.sdialog_turns,
        "seconds": 60 * args.sdialog_minutes,
        "output_directory": str(args.out / "sdialog"),
        "visits": [{role: describe_speaker(v.get_speaker(role)) for role in PAIR} for v in visits],
    }
    # Locum's low OpenMP spin count helps on a busy machine, and would slow the peer on a quiet one.
    env = {name: value for name, value in os.environ.items() if name != "GOMP_SPINCOUNT"}
    command = [args.sdialog, RUNNER]
    output = subprocess.check_output(command, input=json.dumps(job), text=True, env=env)
    return json.loads(output.splitlines()[-1])


def report_rates(tool, run):
    """Print and return words per second of writing, and seconds of audio per second in total."""
    words = run["words"] / run["writing_s"]
    audio = run["audio_s"] / (run["writing_s"] + run["recording_s"])
    print(tool, ", ".join(f"{key} {value:.0f}" for key, value in run.items()))
    print(f"  {words:.1f} words a second, {audio:.2f} s of audio a second", flush=True)
    return words, audio


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="a new directory")
    parser.add_argument("--count", type=int, default=16)
    parser.add_argument("--minutes", type=float, help="of each visit (default: sampled)")
    parser.add_argument("--seed", type=int, default=1010)
    parser.add_argument("--sdialog", metavar="PYTHON", help="a Python that has sdialog 0.5.3")
    parser.add_argument("--sdialog-turns", type=int, default=40)
    parser.add_argument(
        "--sdialog-minutes", type=float, default=6, help="time limit for new visits"
    )
    args = parser.parse_args()
    args.out.mkdir(parents=True)

    recipe = Recipe(count=args.count, minutes=args.minutes, seed=args.seed, until="audio")
    visits, run = run_locum(recipe, args.out / "locum")
    locum = report_rates("Locum", run)
    if args.sdialog:
        sdialog = report_rates("SDialog", run_sdialog(args, visits))
        print(f"Ratios: writing {locum[0] / sdialog[0]:.2f}, audio {locum[1] / sdialog[1]:.2f}")


if __name__ == "__main__":
    main()
