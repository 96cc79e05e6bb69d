"""Verifying a corpus's audio with ASR, and recording again the turns that do not match."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from locum.asr.transcription import load_recognizer
from locum.corpus.folder import exclude_rejected, list_visit_directories, load_visit, save_visit
from locum.errors import InputError, LocumError
from locum.records.verification import Verification
from locum.records.visit import Visit
from locum.running.events import Job, Skipped, VisitReady


@dataclass
class VerificationSummary:
    """The verification of each visit by directory name, and the visits that failed."""

    results: dict[str, Verification] = field(default_factory=dict)
    failed: list[Skipped] = field(default_factory=list)


def verify_visits(
    corpus: Path, model: str | None = None, *, flag_only: bool = False, again: bool = False
) -> Job[VerificationSummary]:
    """Verify the visits of `corpus`, except rejected ones. With `flag_only`, change no audio.

    A stored result of the same `model` is reused unless `again` is set, so the same call resumes.
    """
    from locum.asr.verification import verify_visit

    directories = exclude_rejected(list_visit_directories(corpus))
    recognizer = yield from load_recognizer(model)
    summary = VerificationSummary()
    for directory in directories:
        try:
            visit = load_visit(directory)
            if again or visit.hearing is None or visit.hearing.model != recognizer.name:
                record = None if flag_only else partial(_rerecord_visit, directory=directory)
                visit = yield from verify_visit(visit, directory, recognizer, record)
                save_visit(visit, directory)
        except LocumError as error:
            summary.failed.append(skipped := Skipped(directory.name, str(error)))
            yield skipped
        else:
            assert visit.hearing
            summary.results[directory.name] = visit.hearing
            yield VisitReady(directory)
    return summary


def _rerecord_visit(visit: Visit, directory: Path) -> Job[Visit]:
    """Record `visit` again with its stored room and render options."""
    from locum.visits.recording import record_visit

    if visit.audio is None or visit.room is None:
        raise InputError(f"{directory} has no stored room to record the visit again in.")
    return record_visit(visit, directory, visit.room, visit.render_options)
