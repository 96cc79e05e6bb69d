"""The installation self-test, and its report for a clinic's IT staff.

Each check runs in a child process, so a runtime that crashes fails only its own check.
"""

import importlib
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from locum.corpus.folder import VISIT_FILE, load_visit
from locum.errors import LocumError
from locum.running.child import run_in_child
from locum.running.events import Job
from locum.storage.audio_io import read_audio
from locum_assets import get_home_directory
from locum_models import store
from locum_models.hardware import readiness
from locum_models.progress import Progress

_MAX_ERROR_RATE = 0.5
"""Silence or noise gives a WER near 1. The smallest ASR model gives far less on valid audio."""
_STUDY_LIBRARIES = ("peft", "sentence_transformers", "sklearn.linear_model", "pyopenjtalk")
_REPORT_FOOTER = """\
Network    Locum opens no port and makes no connection, so it needs no firewall rule. The one
           exception is a download of models that a user asks for, from huggingface.co.
Rights     It runs as an ordinary user, and installs no service, driver or scheduled task.
Data       Patient data is written only to the folder that the user chooses. Locum does not encrypt
           it: put that folder on an encrypted disk. docs/privacy.md has the details.
This file  holds no patient data. `locum check --report FILE` writes another."""


@dataclass(frozen=True)
class CheckResult:
    """The outcome of one check. The self-test fails if an `essential` check fails."""

    name: str
    passed: bool
    essential: bool
    detail: str
    seconds: float

    def __str__(self) -> str:
        verdict = "ok" if self.passed else "FAILED" if self.essential else "note"
        detail = textwrap.indent(self.detail.strip(), " " * 8)
        return f"{verdict:<8}{self.name} ({self.seconds:.0f} s)\n{detail}"


@dataclass(frozen=True)
class SelfTestReport:
    """The results of all checks. `str` formats the report."""

    results: tuple[CheckResult, ...]
    finished: datetime

    @property
    def passed(self) -> bool:
        return all(result.passed for result in self.results if result.essential)

    def __str__(self) -> str:
        verdict = "PASSED" if self.passed else "FAILED"
        paths = f"Program    {sys.prefix}\nModels     {get_home_directory()}"
        title = f"Locum's self-test {verdict}, {self.finished:%Y-%m-%d %H:%M %Z}"
        return "\n\n".join([title, *map(str, self.results), f"{paths}\n{_REPORT_FOOTER}"]) + "\n"


def run_self_test() -> Job[SelfTestReport]:
    """Run every check, in a temporary directory, and return the report."""
    results = []
    with tempfile.TemporaryDirectory(prefix="locum-self-test-") as directory:
        corpus = Path(directory)
        checks: list[tuple[str, bool, Callable[[], Job[str]]]] = [
            ("Machine and runtimes", True, _check_runtimes),
            ("Models' checksums", True, _check_checksums),
            ("A visit, written and spoken, with its note", True, partial(_check_visit, corpus)),
            ("Recognition of that visit", False, partial(_check_recognition, corpus)),
            ("Libraries for fine-tuning, regression and Japanese", True, _check_study_libraries),
            ("The window", True, partial(_check_gui, "window")),
            ("Playback", False, partial(_check_gui, "playback")),
            ("Japanese and Korean fonts", False, partial(_check_gui, "fonts")),
        ]
        for name, essential, job in checks:
            start = time.monotonic()
            try:
                passed, detail = True, (yield from run_in_child(job))
            except LocumError as error:
                passed, detail = False, str(error)
            results.append(CheckResult(name, passed, essential, detail, time.monotonic() - start))
    return SelfTestReport(tuple(results), datetime.now().astimezone())


def _check_runtimes() -> Job[str]:
    yield Progress("Starting the runtimes", 0, 1)
    report = readiness.check_readiness()
    if report.errors:
        raise LocumError("\n".join([*report.errors, "", str(report)]))
    return str(report)


def _check_checksums() -> Job[str]:
    names = store.list_installed_names()
    if not names:
        raise LocumError("No model is installed.")
    for done, name in enumerate(names):
        yield Progress("Comparing checksums", done, len(names))
        store.verify_model(name)
    return f"All {len(names)} models are as they arrived."


def _check_visit(directory: Path) -> Job[str]:
    from locum.visits.pipeline import make_visits
    from locum.visits.recipe import Recipe

    summary = yield from make_visits(Recipe(minutes=1, third_speaker="none"), directory)
    if summary.failed:
        raise LocumError(summary.failed[0].reason)
    visit = load_visit(summary.folders[0])
    assert visit.audio is not None
    return (
        f"{len(visit.turns)} turns by {store.get_default_name('language')}, "
        f"{visit.audio.duration:.0f} seconds of audio, and a note."
    )


def _check_recognition(directory: Path) -> Job[str]:
    from locum.asr.transcription import load_recognizer
    from locum.asr.window_packing import score_recording

    path = next(directory.glob(f"*/{VISIT_FILE}"), None)
    if path is None or (visit := load_visit(path.parent)).audio is None:
        raise LocumError("There is no visit to hear.")
    model = yield from load_recognizer()
    errors = yield from score_recording(visit, read_audio(path.parent / visit.audio.file), model)
    device = model.device.kind.upper()
    message = f"{model.name} on the {device} misheard {errors.rate:.0%} of {errors.words} words."
    if errors.rate > _MAX_ERROR_RATE:
        raise LocumError(message)
    return message


def _check_study_libraries() -> Job[str]:
    for done, name in enumerate(_STUDY_LIBRARIES):
        yield Progress("Loading libraries", done, len(_STUDY_LIBRARIES))
        try:
            importlib.import_module(name)
        except ImportError as error:
            raise LocumError(f"{name} does not load: {error}") from None
    return "They load. Nothing was trained."


def _check_gui(part: str) -> Job[str]:
    """Check `part` of the window in a subprocess, because the engine never imports Qt."""
    yield Progress(f"Trying the {part}", 0, 1)
    command = [sys.executable, "-I", "-X", "utf8", "-m", "locum_gui.self_test", part]
    process = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if process.returncode:
        raise LocumError(process.stderr or f"It ended with status {process.returncode}.")
    return process.stdout
