"""Time and peak memory of each feature, through each interface, on a small and a large input.

Every run is a new process on a new copy of its input. The window is already open when its clock
starts: its job runs in its worker and reports to its status bar. Its memory is the worker's.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from feature_matrix_jobs import FEATURES

SIZES = "small", "large"
INTERFACES = "command", "python", "window"
INPUTS_SCRIPT = Path(__file__).resolve().with_name("feature_matrix_inputs.py")


def run_in_python(job):
    from locum.running.events import finish

    finish(job())


def run_in_window(job):
    from event_loop import open_main_window, wait_until

    with open_main_window() as window:
        runner, results = window.context.job_runner, []
        runner.start_job("Timing", job, results.append)
        seconds, stall = wait_until(lambda: results)
    print(seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, stall)


def measure_feature(name, count, interface, directory):
    """Linux only. A child inherits its parent's peak, so this process imports nothing heavy."""
    command = [Path(__file__).resolve(), "--inside", interface, name, str(count)]
    if interface == "command":
        command = ["-m", "locum", *FEATURES[name].command.format(count).split()]
    env = os.environ | {"LOCUM_STATE": str(directory / "state")}
    with (directory / "stdout").open("w") as stdout, (directory / "stderr").open("w") as stderr:
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, *command], cwd=directory, env=env, stdout=stdout, stderr=stderr
        )
        _, status, usage = os.wait4(child.pid, 0)
    seconds, peak_kb, stall_text = time.perf_counter() - start, usage.ru_maxrss, ""
    if status:
        raise SystemExit(f"{name} failed through the {interface}: see {directory}.")
    if interface == "window":
        seconds, peak_kb, stall = map(float, (directory / "stdout").read_text().split()[-3:])
        stall_text = f", longest stall {1000 * stall:.0f} ms"
    return f"{seconds:.1f} s, {peak_kb / 1024:.0f} MB{stall_text}"


def prepare_inputs(name, count, args):
    directory = args.work / f"{name}-{count}"
    if not directory.exists():
        shutil.rmtree(staging := directory.with_suffix(".staging"), ignore_errors=True)
        staging.mkdir(parents=True)
        if name:
            command = [sys.executable, INPUTS_SCRIPT, name, str(count), args.data, args.corpus]
            subprocess.run(command, cwd=staging, check=True)
        staging.rename(directory)
    return directory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    absolute = {"type": lambda text: Path(text).resolve(), "required": True}
    parser.add_argument("--data", **absolute)
    parser.add_argument("--corpus", **absolute, help="visits with audio, such as headline.py's")
    parser.add_argument("--work", **absolute, help="a folder on the corpus's disk")
    parser.add_argument("--only", choices=FEATURES, nargs="+", default=FEATURES)
    parser.add_argument("--size", choices=SIZES, nargs="+", default=SIZES)
    parser.add_argument("--way", choices=INTERFACES, nargs="+", default=INTERFACES)
    args = parser.parse_args()
    for name in args.only:
        feature = FEATURES[name]
        for count in (feature.sizes[SIZES.index(size)] for size in args.size):
            for interface in args.way:
                directory = args.work / f"run-{name}-{count}-{interface}"
                shutil.rmtree(directory, ignore_errors=True)
                shutil.copytree(
                    prepare_inputs(feature.inputs, count, args), directory, copy_function=os.link
                )
                result = measure_feature(name, count, interface, directory)
                print(f"{name}, {count} {feature.unit}, {interface}: {result}", flush=True)
                shutil.rmtree(directory)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        interface, name, count = sys.argv[2:]
        {"python": run_in_python, "window": run_in_window}[interface](
            partial(FEATURES[name].job, int(count))
        )
    else:
        main()
