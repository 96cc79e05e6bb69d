"""Recovery from kills, full disks, concurrent runs and corrupt files."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from locum.cli import main
from locum.errors import LocumError
from locum.visits import pipeline
from locum.visits.recipe import Shard

CRASH_BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "crash_recovery.py"


@pytest.mark.skipif(sys.platform == "win32", reason="the runs are forked")
def test_killed_corpus_run_loses_and_repeats_nothing():
    options = ["--kills=4", "--count=1", "--until=audio", "--longest=3"]
    process = subprocess.run(
        [sys.executable, CRASH_BENCHMARK, *options], capture_output=True, text=True
    )
    assert process.stdout.startswith("4 kills"), process.stderr


FULL_DISK_SCRIPT = """
import json, pathlib, shutil, subprocess, sys
import numpy
from locum.cli import main
from locum.storage.audio_io import read_audio, write_audio

corpus, resume = pathlib.Path(sys.argv[1]), sys.argv[2:]
backup = shutil.copytree(corpus, corpus.with_name("backup"))
def mount_tmpfs(kilobytes, flags="remount,"):
    mount = ["mount", "-t", "tmpfs", "-o", f"{flags}size={kilobytes}k", "none", corpus]
    subprocess.run(mount, check=True)

mount_tmpfs(4, flags="")
noise = numpy.random.default_rng(0).uniform(-0.5, 0.5, 12_000).astype("float32")
lengths = []
for kilobytes in range(4, 40, 4):
    mount_tmpfs(kilobytes)
    try:
        write_audio(corpus / "noise.flac", noise)
        lengths.append(len(read_audio(corpus / "noise.flac")))
        (corpus / "noise.flac").unlink()
    except OSError:
        lengths.append(len(list(corpus.iterdir())))

mount_tmpfs(300)
shutil.copytree(backup, corpus, dirs_exist_ok=True)
export = ["export", str(corpus), "--format=ctm", f"--out={corpus / 'export'}"]
statuses = [main(export), main(resume)]
leftovers = [p.name for p in corpus.rglob("*") if p.name.startswith((".part", "export"))]
mount_tmpfs(20_000)
statuses += [main(resume), main(export)]
print(json.dumps([lengths, statuses, leftovers]))
"""


def test_full_disk_is_reported_and_run_resumes(unshare, old_corpus, resume):
    command = [*unshare, "--mount", sys.executable, "-c", FULL_DISK_SCRIPT, old_corpus, *resume]
    process = subprocess.run([*command, "--until=audio"], capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    lengths, statuses, leftovers = json.loads(process.stdout.splitlines()[-1])
    assert set(lengths) == {0, 12_000}
    assert (statuses, leftovers) == ([1, 1, 0, 0], [])
    assert process.stderr.count("locum: There is no room to write in") == 2


def test_shard_locks_conflict_only_on_shared_visit(tmp_path):
    all_shards = [
        Shard(index=index, total=total) for total in (1, 2, 3, 4, 6) for index in range(total)
    ]
    for first in all_shards:
        lock = pipeline.acquire_shard_lock(tmp_path, first)
        for second in all_shards:
            first_indices, second_indices = (
                set(range(shard.index, 12, shard.total)) for shard in (first, second)
            )
            if first_indices & second_indices:
                with pytest.raises(LocumError, match="Another run"):
                    pipeline.acquire_shard_lock(tmp_path, second)
            else:
                pipeline.acquire_shard_lock(tmp_path, second).release()
        lock.release()


def test_corrupt_record_is_reported_and_preserved(old_corpus, resume, capsys):
    record = old_corpus / "visit-000001" / "visit.json"
    record.write_bytes(truncated := record.read_bytes()[:999])
    assert main(resume) == 1
    output = capsys.readouterr().out
    assert output.startswith("1 visit(s)")
    assert f"{record} is damaged" in output
    assert "Delete its folder" in output
    assert record.read_bytes() == truncated


def test_missing_audio_and_note_are_regenerated(old_corpus, resume):
    directory = old_corpus / "visit-000000"
    note = (directory / "note.md").read_text()
    for name in ("audio.opus", "note.md"):
        (directory / name).unlink()
    assert main([*resume, "--count=1"]) == 0
    assert soundfile.info(directory / "audio.opus").duration > 20
    assert (directory / "note.md").read_text() == note


@pytest.mark.parametrize(
    ("change", "option", "message"),
    [
        ({"format": 2, "novelty": 1}, "--seed=3", "open it with a newer Locum"),
        ({"rooms": 7}, "--seed=3", "corpus.json is damaged"),
        ({}, "--minutes=2", "begun with another minutes"),
    ],
)
def test_incompatible_corpus_is_rejected_without_changes(
    old_corpus, resume, capsys, change, option, message
):
    manifest = old_corpus / "corpus.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_bytes()) | change))
    before = {path: path.stat().st_mtime_ns for path in old_corpus.rglob("*")}
    assert main([*resume, option]) == 2
    assert message in capsys.readouterr().err
    assert {path: path.stat().st_mtime_ns for path in old_corpus.rglob("*")} == before


def test_corrupt_model_is_reported_and_visits_are_preserved(old_corpus, resume, tmp_path, capsys):
    model = tmp_path / "smollm2-135m"
    model.write_bytes(b"GGUF" + bytes(100))
    assert main([*resume, f"--model={model}", "--count=3", "--until=text"]) == 1
    assert "smollm2-135m" in capsys.readouterr().err.splitlines()[-1]
    assert main([*resume, "--until=text"]) == 0
