"""Kill a corpus run repeatedly, and check that no completed output is lost or regenerated.

    python benchmarks/crash_recovery.py --kills 50

Each run of `locum visits` is forked from a process that has done the imports, so that the kills
fall in the work and not in the start-up. Every second kill waits, after its random moment, for a
file that is being written: such moments are too short to hit by chance.
"""

import argparse
import hashlib
import json
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import soundfile

from locum.cli import main as run_locum
from locum.corpus.folder import load_visit

PRELOADED = ["locum.visits.pipeline", "transformers.models.bart.modeling_bart", "piper"]


def run_command(command):
    with Path(os.devnull).open("w") as sys.stdout, Path(os.devnull).open("w") as sys.stderr:
        status = run_locum(command)
    os._exit(status)


def get_file_identity(path):
    return hashlib.sha256(path.read_bytes()).hexdigest(), path.stat().st_mtime_ns


def snapshot_outputs(corpus):
    """Return every completed output by name, checking that each record matches its files."""
    outputs = {str(path): get_file_identity(path) for path in corpus.glob("*/clips/[!.]*")}
    for record in corpus.glob("*/visit.json"):
        directory, visit = record.parent, load_visit(record.parent)
        outputs[f"{directory} text"] = [turn.text for turn in visit.turns]
        if visit.audio:
            samples, rate = soundfile.read(directory / visit.audio.file)
            assert abs(len(samples) / rate - visit.audio.duration) < 0.02, f"{directory}: cut short"
            outputs[f"{directory} audio"] = get_file_identity(directory / visit.audio.file)
        if visit.note:
            outputs[f"{directory} note"] = get_file_identity(directory / "note.md")
    return outputs


def check_corpus_complete(corpus, count, until):
    assert not list(corpus.rglob(".part-*")), "an unfinished file was left"
    names = [f"visit-{index:06d}" for index in range(count)]
    assert sorted(path.name for path in corpus.glob("[!.]*")) == ["corpus.json", *names]
    for name in names:
        visit = load_visit(corpus / name)
        assert (visit.id, visit.note is not None) == (name, until == "note")
        spoken_count = sum(bool(turn.words) for turn in visit.turns)
        assert len(list((corpus / name / "clips").iterdir())) == spoken_count, (
            "a clip too many or few"
        )
        assert len((corpus / name / "speakers.rttm").read_text().splitlines()) == spoken_count


def get_stage(corpus, count):
    visits = [json.loads(path.read_bytes()) for path in corpus.glob("*/visit.json")]
    if len(visits) < count:
        return "text"
    return "note" if all("audio" in visit for visit in visits) else "audio"


def is_writing(corpus, pid):
    return next(corpus.rglob(f".part-{pid}-*"), None) is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--count", type=int, default=2, help="visits in each corpus")
    parser.add_argument("--until", choices=["audio", "note"], default="note")
    parser.add_argument("--longest", type=float, default=8, help="seconds that a run may live")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    rng, kills, partial_count, corpus_count = random.Random(args.seed), Counter(), 0, 0
    while kills.total() < args.kills:
        with tempfile.TemporaryDirectory() as name:
            corpus, before, is_complete = Path(name), {}, False
            options = {"out": corpus, "count": args.count, "minutes": 1, "until": args.until}
            options["seed"] = rng.randrange(1000)
            command = ["visits", *(f"--{key}={value}" for key, value in options.items())]
            while not is_complete:
                run = context.Process(target=run_command, args=(command,))
                run.start()
                run.join(rng.uniform(0, args.longest) if kills.total() < args.kills else None)
                while kills.total() % 2 and run.is_alive() and not is_writing(corpus, run.pid):
                    time.sleep(0.002)
                run.kill()
                run.join()
                assert run.exitcode in (0, -9), f"`locum {' '.join(command)}` failed"
                if not (is_complete := run.exitcode == 0):
                    kills[get_stage(corpus, args.count)] += 1
                    partial_count += is_writing(corpus, run.pid)
                after = snapshot_outputs(corpus)
                changed = [key for key, value in before.items() if after.get(key) != value]
                assert not changed, f"lost or made again: {changed}"
                before = after
            check_corpus_complete(corpus, args.count, args.until)
            corpus_count += 1
    print(
        f"{kills.total()} kills in {corpus_count} corpora of {args.count} visit(s), by stage "
        f"{dict(kills)}; {partial_count} left a half-written file. Nothing was lost or made twice."
    )


if __name__ == "__main__":
    main()
