"""Dry clips to a finished lossless file: time and peak memory, against SDialog on the same clips.

Each run is a new process, so nothing is cached. Imports are timed apart from the work.
"""

import argparse
import json
import pickle
import statistics
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from primock_clips import list_held_out_consultations, synthesize_consultation

RUNNER = Path(__file__).with_name("mixing_runner.py")


def write_job(visit, clips, minutes, path):
    """The consultation's turns, repeated or cut to make a recording of about so many minutes."""
    turns, seconds = [], 0
    for turn, clip in cycle(zip(visit.turns, clips, strict=True)):
        if seconds >= minutes * 60:
            break
        if clip.words:
            words = [(w.word, w.written, w.start, w.end) for w in clip.words]
            turns.append((turn.model_dump(), words, bytearray(clip.samples.tobytes())))
            seconds += len(clip.samples) / 16000
    path.write_bytes(pickle.dumps((visit.model_dump(), turns)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, default=Path("out/voiced"))
    parser.add_argument("--sdialog", metavar="PYTHON", help="a Python that has sdialog 0.5.3")
    parser.add_argument("--minutes", type=float, default=10, help="of dry clips")
    parser.add_argument("--codec", default="lossless", help="Locum's")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    pythons = {"locum": sys.executable} | ({"sdialog": args.sdialog} if args.sdialog else {})
    with tempfile.TemporaryDirectory() as directory:
        job = Path(directory) / "job.pickle"
        write_job(
            *synthesize_consultation(list_held_out_consultations(args.data)[0], args.work),
            args.minutes,
            job,
        )
        for tool, python in pythons.items():
            command = [python, RUNNER, tool, job, args.codec]
            outputs = [subprocess.check_output(command, text=True) for _ in range(args.runs)]
            runs = [json.loads(output.splitlines()[-1]) for output in outputs]
            medians = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
            print(tool, ", ".join(f"{key} {value:.2f}" for key, value in medians.items()))
            print("  work_s of each run:", *(f"{run['work_s']:.2f}" for run in runs))


if __name__ == "__main__":
    main()
