import os
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import psutil
import pytest

from locum.errors import InputError
from locum.running.child import Cancelled, ChildCrashError, run_in_child
from locum.running.events import finish
from locum_models.progress import Progress
from support import child_jobs

posix_only = pytest.mark.skipif(os.name != "posix", reason="calls the C library")


def list_names(directory):
    return sorted(path.name for path in directory.iterdir())


@pytest.fixture
def directory(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_run_in_child_returns_events_and_result_from_other_process():
    events = []
    pid = finish(run_in_child(partial(child_jobs.count_and_return_pid, 2)), events.append)
    assert events == [Progress("Counting", 0, 2), Progress("Counting", 1, 2)]
    assert pid != os.getpid()
    assert not psutil.pid_exists(pid)


def test_run_in_child_reraises_input_error():
    with pytest.raises(InputError, match=r"^talk\.txt is empty\.$"):
        finish(run_in_child(child_jobs.raise_input_error))


@posix_only
def test_native_crash_names_stage_and_removes_temporary_file(directory):
    with pytest.raises(ChildCrashError, match=r"Segmentation fault.*Loading smollm2-1\.7b"):
        finish(run_in_child(partial(child_jobs.crash_while_writing, directory), folder=directory))
    assert list_names(directory) == []


def test_closing_generator_runs_job_cleanup(directory):
    job = run_in_child(partial(child_jobs.tick_until_closed, directory))
    next(job)
    job.close()
    assert list_names(directory) == ["closed.txt"]


@pytest.mark.parametrize("hold_gil", [False, pytest.param(True, marks=posix_only)])
def test_cancel_kills_blocked_job_and_removes_temporary_file(directory, hold_gil):
    cancel = threading.Event()
    job = run_in_child(
        partial(child_jobs.hang_while_writing, directory, hold_gil), cancel=cancel, folder=directory
    )
    pid = next(job).done
    assert len(list_names(directory)) == 2
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(Cancelled):
        next(job)
    assert not psutil.pid_exists(pid)
    assert list_names(directory) == ["whole.txt"]


PARENT_SCRIPT = """
import functools, pathlib, sys, child_jobs
from locum.running.child import run_in_child
directory = pathlib.Path(sys.argv[1])
job = functools.partial(child_jobs.hang_while_writing, directory)
for event in run_in_child(job, folder=directory):
    print("started", flush=True)
"""


def test_killing_parent_leaves_no_process_or_temporary_file(directory):
    command = [sys.executable, "-c", PARENT_SCRIPT, str(directory)]
    support_directory = Path(child_jobs.__file__).parent
    with subprocess.Popen(
        command, cwd=support_directory, stdout=subprocess.PIPE, text=True
    ) as parent:
        assert parent.stdout.readline() == "started\n"
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
        parent.stdout.read()  # The children share this pipe, so EOF means that all have exited.
    _, alive = psutil.wait_procs(children, timeout=1)
    assert children
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []
    assert list_names(directory) == ["whole.txt"]
