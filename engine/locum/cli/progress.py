"""Displaying a job's events on standard error."""

import sys
from collections.abc import Callable
from typing import TypeVar

from tqdm import tqdm

from locum.running.events import Event, Job, Skipped, finish
from locum_models.progress import Progress

T = TypeVar("T")


def run_job(job: Job[T], on_skipped: Callable[[Skipped], object] = lambda event: None) -> T:
    """Run `job` under a progress bar and return its result. Pass skipped items to `on_skipped`."""
    stage, bar = "", tqdm(disable=True)

    def display_event(event: Event) -> None:
        nonlocal stage, bar
        if isinstance(event, Skipped):
            print_skipped(event)
            on_skipped(event)
        elif isinstance(event, Progress):
            if event.stage != stage or event.done < bar.n:
                bar.close()
                stage, bar = event.stage, _create_bar(event)
            bar.total = event.total
            bar.update(event.done - bar.n)

    try:
        return finish(job, display_event)
    finally:
        bar.close()


def print_skipped(event: Skipped) -> None:
    """Print `event` to standard error, above any progress bar."""
    tqdm.write(f"Skipped {event.item}: {event.reason}", file=sys.stderr)


def _create_bar(event: Progress) -> tqdm:
    """A stage of one step, such as loading a model, gets a line and no bar."""
    if event.total <= 1:
        print(event.stage, file=sys.stderr)
    return tqdm(
        desc=event.stage,
        total=event.total,
        disable=event.total <= 1,
        mininterval=0.2 if sys.stderr.isatty() else 10,
        bar_format="{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]",
    )
