"""No data leaves the machine or the output directory.

Native code opens connections and files that Python never sees, so these tests trace system calls,
in a private network namespace that has no route. They share one run of all commands.
"""

import json
import os
import re
import runpy
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from locum.cli import COMMANDS
from locum_models import store

ALL_COMMANDS_SCRIPT = Path(__file__).with_name("run_all_commands.py")
MARKER = runpy.run_path(str(ALL_COMMANDS_SCRIPT))["MARKER"].lower()
SYSCALLS = "connect,sendto,sendmsg,sendmmsg,write,writev,pwrite64,pwritev"
# Locum itself must disable telemetry. Some libraries also disable it when CI is set.
UNSET_VARIABLES = re.compile(
    "OFFLINE|TELEMETRY|NOT_TRACK|^CI$|^(GITHUB_|XDG_|HF_|LOCUM_(?!.*_MODEL))"
)
# An address, or a name handed to the system's resolver.
ATTEMPT = re.compile(r"sa_family=AF_INET|systemd/resolve")
WRITE = re.compile(r"write\w*\(\d+<(/[^>]*)>")


@dataclass
class Trace:
    root: Path
    output: str
    attempts: list[str]
    marked: set[Path]
    """Every file whose written content or name contained the marker, even if it was deleted."""

    @property
    def leaks(self):
        return {path for path in self.marked if not path.is_relative_to(self.root / "out")}


def run_traced(unshare, root, *arguments):
    for name in ("in", "out", "tmp", "home/locum"):
        (root / name).mkdir(parents=True)
    (root / "home/locum/models").symlink_to(store.get_root())
    variables = {
        name: value for name, value in os.environ.items() if not UNSET_VARIABLES.search(name)
    }
    variables |= {"HOME": root / "home", "LOCUM_HOME": root / "home/locum", "TMPDIR": root / "tmp"}
    strace = [
        "strace",
        "--follow-forks",
        "--seccomp-bpf",
        "--decode-fds",
        "-s20000",
        "-e",
        SYSCALLS,
    ]
    command = [*unshare, "--net", *strace, "-o", "calls", sys.executable, *arguments]
    process = subprocess.run(
        command, cwd=root, env=variables, capture_output=True, text=True, timeout=900
    )
    assert process.returncode == 0, process.stderr[-3000:]
    attempts, marked = [], set()
    with (root / "calls").open() as calls:
        for line in calls:
            if not (written := WRITE.search(line, 0, 1000)):
                attempts += [line] if ATTEMPT.search(line) else []
            elif MARKER in line.lower() and Path(written[1]).parent != root / "in":
                marked.add(Path(written[1]))
    (root / "calls").unlink()
    return Trace(root, process.stdout + process.stderr, attempts, marked)


def find_marker(*directories):
    paths = [path for directory in directories for path in directory.rglob("*")]
    named = [path for path in paths if MARKER in path.name.lower()]
    return named + [p for p in paths if p.is_file() and MARKER.encode() in p.read_bytes().lower()]


LEAKING_SCRIPT = """
import socket, subprocess, sys, tempfile
server = socket.create_server(("", 0))
print(port := server.getsockname()[1])
child = f"import socket; socket.socket().connect_ex(('127.0.0.1', {port}))"
subprocess.run([sys.executable, "-c", child], check=True)
with tempfile.NamedTemporaryFile("w") as file:
    file.write(f"Mrs {sys.argv[1]} is 80.")
"""


def test_trace_detects_child_connection_and_deleted_file(unshare, tmp_path):
    trace = run_traced(unshare, tmp_path, "-c", LEAKING_SCRIPT, MARKER)
    (attempt,) = trace.attempts
    assert f"htons({trace.output.strip()})" in attempt
    assert [path.parent for path in trace.leaks] == [tmp_path / "tmp"]


@pytest.fixture(scope="module")
def trace(unshare, tmp_path_factory):
    return run_traced(unshare, tmp_path_factory.mktemp("isolation"), ALL_COMMANDS_SCRIPT)


@pytest.fixture
def summary(trace):
    return json.loads((trace.root / "summary.json").read_bytes())


def test_no_command_or_page_attempts_connection(trace, summary):
    assert summary["commands"] == sorted(COMMANDS), "add the new command to run_all_commands.py"
    assert trace.attempts == []


def test_marker_is_written_only_to_output_directories(trace):
    written_to = {path.relative_to(trace.root).parts[:2] for path in trace.marked}
    for job in ("voices", "voiced", "export", "elderly", "cognition", "augmented", "window"):
        assert ("out", job) in written_to
    assert trace.leaks == set()
    assert find_marker(trace.root / "home", trace.root / "tmp") == []
    assert [line for line in trace.output.splitlines() if MARKER in line.lower()] == []


def test_file_names_omit_patient_and_directories_are_owner_only(summary):
    assert [name for name in summary["names"] if MARKER in name.lower()] == []
    assert {name for name, mode in summary["modes"].items() if mode & 0o077} <= {
        "corpus"
    }  # copied in


def test_erasing_all_patients_leaves_no_patient_data(trace):
    output_directory = trace.root / "out"
    assert {path.name for path in find_marker(output_directory)} == set()
    binary_files = [
        p
        for p in output_directory.rglob("*")
        if p.suffix in (".flac", ".wav", ".bin", ".safetensors")
    ]
    assert binary_files == []
    assert list(output_directory.glob("baseline/*/*")) == []
    assert "Disabled models:\n  whisper-tiny-tuned-" in trace.output


CRASHING_SCRIPT = """
import sys, threading
import locum.cli.voice
from locum.cli import main
from locum.records.turn import Turn

def raise_bug(files, *rest):
    thread = threading.Thread(target=float, args=[files[0].name])
    thread.start()
    thread.join()
    try:
        Turn(text=files[0].name)
    except ValueError as error:
        raise KeyError(files[0].name) from error

locum.cli.voice.import_dialogue = raise_bug
main()
"""


@pytest.mark.parametrize(("debug", "expected_count"), [("", 0), ("1", 4)])
def test_traceback_omits_patient_data_unless_debugging(monkeypatch, debug, expected_count):
    monkeypatch.setenv("LOCUM_DEBUG", debug)
    command = [sys.executable, "-c", CRASHING_SCRIPT, "voice", MARKER, "--out", "unused"]
    process = subprocess.run(command, capture_output=True, text=True)
    assert process.returncode == 1
    assert all(
        part in process.stderr for part in ("ValueError", "ValidationError", "KeyError", "bug")
    )
    assert process.stderr.count(MARKER) == expected_count
