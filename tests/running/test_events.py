from locum.running.events import Skipped, finish, map_events, run_as_step
from locum_models.progress import Progress


def yield_two_events(closed):
    try:
        yield Progress("Voicing", 0, 2)
        yield Skipped("turn 1", "no words")
        return "result"
    finally:
        closed.append(True)


def test_run_as_step_reports_outer_progress_and_returns_result():
    events = []
    assert finish(run_as_step(yield_two_events([]), "Recording", 3, 8), events.append) == "result"
    assert events == [Progress("Recording", done, 8) for done in (3, 3, 4)]


def test_closing_map_events_closes_inner_job():
    closed = []
    inner = yield_two_events(closed)
    job = map_events(inner, lambda event: event if isinstance(event, Skipped) else None)
    assert next(job) == Skipped("turn 1", "no words")
    job.close()
    assert closed == [True]
