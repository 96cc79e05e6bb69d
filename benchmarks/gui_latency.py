"""Measure GUI startup time, large-corpus listing, cancellation and event-loop stalls.

LOCUM_LANGUAGE_MODEL=smollm2-135m xvfb-run python benchmarks/gui_latency.py --data DIR

The smallest model produces the highest event rate.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from cognition_dataset import read_participants
from event_loop import create_delay, open_main_window, print_timing, time_action, wait_until
from locum.cognition.options import ImportOptions, ParaphraseOptions, StudyOptions
from locum.storage.table_writer import write_table
from locum.visits.manifest import save_queued_recipe
from locum.visits.recipe import Recipe
from locum_gui.main_window import PAGES
from locum_gui.state.job_queue import QueueTask
from locum_gui.workers.entry_points import cognition as cognition_jobs

STARTUP_SCRIPT = """
import os, sys, tempfile
from locum_gui import app, main_window
from locum_gui.widgets.navigation import Page
main_window.get_settings_path = lambda: os.path.join(tempfile.gettempdir(), "absent", "window.ini")
Page.paintEvent = lambda *_: (print("painted", flush=True), os._exit(0))
app.main()
"""
LARGE_VISIT_COUNT = 10_000


def measure_startup_s():
    start_time = time.perf_counter()
    command = [sys.executable, "-c", STARTUP_SCRIPT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout.readline()
        seconds = time.perf_counter() - start_time
        process.stdout.read()  # wait for its child too, so that startups do not overlap
    return seconds


def create_idle_condition(window):
    return lambda: not window.context.job_runner.busy


def time_cancellation(window, stage, start):
    """Call `start`, and time a cancellation 2 s into `stage` (at once for "Loading")."""
    time_action(f"Up to “{stage}”", start, lambda: f"·  {stage}" in window.status_bar.text.text())
    if stage != "Loading":
        print_timing("  two seconds of it", create_delay(2))
    time_action("  Cancel", window.status_bar.cancel_button.click, create_idle_condition(window))


def time_pages(window, args):
    for name in list(PAGES)[1:]:
        time_action(f"First showing of {name}", partial(window.show_page, name), lambda: True)
        wait_until(create_delay(1))


def time_visit(window, args):
    page = window.show_page("visit")
    session = page.session
    wait_until(lambda: session.form.is_ready)
    session.form.set_options(minutes=3)
    for stage in "Loading", "Writing":
        time_cancellation(window, stage, session.make_visit)
    session.form.set_options(minutes=1)
    time_action("A visit, made and drawn", session.make_visit, lambda: len(session.player.peaks))
    time_action("Its note", session.write_note, lambda: session.visit.note)
    note = (session.directory / "note.md").read_text("utf-8")
    judge = partial(session.judge_note, note, lambda _: None)
    time_action("Judging a note", judge, create_idle_condition(window))


def time_corpus(window, args):
    page, generated = window.show_page("corpus"), window.context.output_directory / "made"
    recipe = Recipe(count=2, minutes=1, until="audio")
    save_queued_recipe(recipe, generated)
    page.open_directory(generated)
    enqueue = partial(
        page.queue.add_task, QueueTask(kind="make", folder=generated, total=recipe.count)
    )
    time_action("A queued corpus", enqueue, lambda: page.queue.running is None)

    large = window.context.output_directory / "large"
    record = shutil.copy(
        args.record or generated / "visit-000000/visit.json", window.context.output_directory
    )
    for index in range(LARGE_VISIT_COUNT):
        (directory := large / f"visit-{index:06d}").mkdir(parents=True)
        os.link(record, directory / "visit.json")

    def is_listed():
        return len(page.visits.table.visible_rows) == LARGE_VISIT_COUNT

    time_action(
        f"{LARGE_VISIT_COUNT} visits never seen, listed",
        partial(page.open_directory, large),
        is_listed,
    )
    print_timing("  all their checks read", lambda: not page.corpus.unread_count)
    wait_until(create_delay(1))
    page.open_directory(generated)
    wait_until(lambda: not is_listed())
    time_action(
        "  opened again",
        partial(page.open_directory, large),
        lambda: is_listed() and not page.corpus.unread_count,
    )
    time_action("  searched", partial(page.visits.search.setText, "0042"), create_delay(0.2))
    page.open_directory(generated)


def time_elderly(window, args):
    page = window.show_page("elderly")
    form = page.recordings.form
    form.source.choose_path(args.data / "accented-read-speech/manifest.csv")
    wait_until(form.import_button.isEnabled)
    time_action("Importing recordings", form.import_button.click, lambda: page.session.ready)
    page.show_tab("Rewrites")
    time_cancellation(window, "Rewriting", page.paraphrases.generate_button.click)
    wait_until(lambda: page.session.ready)
    page.show_tab("Training")
    page.training.conditions["full"].setChecked(False)
    time_cancellation(window, "Training: real", page.training.run_button.click)


def time_cognition(window, args):
    page, output = window.show_page("cognition"), window.context.output_directory
    output.mkdir(exist_ok=True)
    table = output / "scores.csv"
    write_table(table, ("id", "score", "spoken", "written"), read_participants(args.data)[:8])
    page.session.directory = output / "cohort"
    scale = ImportOptions(scale="custom", worst=27, best=0)
    page.session.start_job("Importing", cognition_jobs.import_cohort_table, table, scale)
    wait_until(lambda: page.session.ready)
    page.show_tab("Rewrites")
    run = partial(
        page.session.start_job,
        "Running",
        cognition_jobs.run_cohort_study,
        ParaphraseOptions(),
        StudyOptions(),
    )
    time_cancellation(window, "Rewriting", run)
    wait_until(lambda: page.session.ready)
    time_action("The rest of a cohort's study", run, lambda: page.session.snapshot.report)


def main():
    parts = {
        part.__name__.removeprefix("time_"): part
        for part in (time_pages, time_visit, time_corpus, time_elderly, time_cognition)
    }
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--record", type=Path, help="a visit.json to fill the large corpus with")
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    if not args.only:
        starts = [measure_startup_s() for _ in range(5)]
        print(f"First page: median {statistics.median(starts):.2f} s, slowest {max(starts):.2f} s")
    with open_main_window() as window:
        for name in args.only or parts:
            parts[name](window, args)


if __name__ == "__main__":
    main()
