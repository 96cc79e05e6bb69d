"""A job is a generator of events: iterating advances it, and closing it cancels it."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

from locum.records.turn import Turn
from locum_models.progress import Progress

T = TypeVar("T")


@dataclass(frozen=True)
class TurnWritten:
    """The turn at `index` of visit `visit_id` has been generated."""

    visit_id: str
    index: int
    turn: Turn


@dataclass(frozen=True)
class VisitReady:
    """Every requested stage of the visit is stored in `directory`."""

    directory: Path


@dataclass(frozen=True)
class Skipped:
    """`item` failed for `reason`, and the job continues with the remaining items."""

    item: str
    reason: str


Event: TypeAlias = Progress | TurnWritten | VisitReady | Skipped
Job: TypeAlias = Generator[Event, None, T]


def finish(job: Job[T], watch: Callable[[Event], object] = lambda event: None) -> T:
    """Run `job` to completion in this process, passing each event to `watch`. Return its result."""
    try:
        while True:
            watch(next(job))
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        job.close()


def map_events(job: Job[T], transform: Callable[[Event], Event | None]) -> Job[T]:
    """Run `job` and return its result, yielding each event's `transform` unless it is None."""
    with closing(job):
        while True:
            try:
                event = next(job)
            except StopIteration as stop:
                result: T = stop.value
                return result
            if (mapped := transform(event)) is not None:
                yield mapped


def run_as_step(job: Job[T], stage: str, done: int, total: int) -> Job[T]:
    """Run `job`, reporting its progress as step `done + 1` of `total` in `stage`."""
    result = yield from map_events(job, lambda event: Progress(stage, done, total))
    yield Progress(stage, done + 1, total)
    return result
