"""Estimation of a job's remaining time."""

import time

from locum_models.progress import Progress

_MIN_ELAPSED_S = 3
"""An estimate from a shorter interval is too noisy to show."""


class EtaEstimator:
    """Extrapolates the current stage's remaining time from its mean rate so far."""

    def __init__(self) -> None:
        self._first = self._last = Progress("", 0, 0)
        self._first_time = self._last_time = 0.0

    def record_progress(self, progress: Progress, now: float | None = None) -> None:
        """Record `progress` at the monotonic time `now`, in seconds."""
        now = time.monotonic() if now is None else now
        if progress.stage != self._last.stage or progress.done < self._last.done:
            self._first, self._first_time = progress, now
        if progress != self._last:
            self._last, self._last_time = progress, now

    @property
    def remaining_s(self) -> float | None:
        steps, seconds = self._last.done - self._first.done, self._last_time - self._first_time
        if steps <= 0 or seconds < _MIN_ELAPSED_S:
            return None
        return (self._last.total - self._last.done) * seconds / steps

    def format_remaining(self, suffix: str = "") -> str:
        """Return a clause such as "  ·  about 5 min left" + `suffix`, or "" with no estimate."""
        seconds = self.remaining_s
        return f"  ·  {format_duration_estimate(seconds)} left{suffix}" if seconds else ""


def format_duration_estimate(seconds: float) -> str:
    """Round `seconds` to minutes, hours or days, in words."""
    minutes = round(seconds / 60)
    if seconds < 50:
        return "under a minute"
    if minutes < 90:
        return f"about {minutes} min"
    hours = round(minutes / 60)
    return f"about {hours} h" if hours < 48 else f"about {round(hours / 24)} days"
