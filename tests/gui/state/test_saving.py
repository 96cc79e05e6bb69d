"""Edits and errors are not lost between the GUI thread and worker threads."""

import threading

import pytest

from locum.errors import InputError
from locum.visits.persona_table import read_people
from locum_gui.state.saved_cast import CAST_FILE, SavedCast
from locum_gui.state.study_session import StudySession
from locum_gui.workers import thread_worker
from support.visits import DOCTOR, PATIENT


def raise_input_error(directory):
    raise InputError("Refused.")


@pytest.fixture
def study(main_window, qtbot, tmp_path):
    study = StudySession(main_window.context, "study", lambda directory: "read")
    study.open_directory(tmp_path)
    qtbot.waitUntil(lambda: study.snapshot == "read")
    return study


def test_study_session_reports_failed_save_despite_later_edit(study, main_window, qtbot):
    started, stored = threading.Event(), []

    study.apply_edit(lambda directory: (started.set(), raise_input_error(directory)), "first")
    assert started.wait(5)
    study.apply_edit(stored.append, "second")

    qtbot.waitUntil(lambda: study.snapshot == "read")
    assert (main_window.banner.message.text(), stored) == ("Refused.", [study.directory])


def test_study_session_close_saves_edits_after_rejected_one(study, main_window):
    stored = []
    study.save_requested.connect(lambda: study.apply_edit(raise_input_error, "first"))
    study.save_requested.connect(lambda: study.apply_edit(stored.append, "second"))

    main_window.context.close()
    study.close()

    assert stored == [study.directory]


def test_saved_cast_close_writes_pending_changes(main_window, monkeypatch):
    cast = SavedCast(main_window.context)
    monkeypatch.setattr(cast, "sync_file", lambda: None)  # simulates a worker that has not started

    cast.add_people(lambda: [DOCTOR])
    cast.close()

    assert read_people(main_window.context.output_directory / CAST_FILE) == [DOCTOR]


@pytest.mark.parametrize("flush", [SavedCast.sync_file, SavedCast.close])
def test_saved_cast_reports_rejected_change_and_keeps_others(
    main_window, qtbot, monkeypatch, flush
):
    cast, errors = SavedCast(main_window.context), []
    cast.failed.connect(errors.append)
    main_window.context.failed.connect(errors.append)
    monkeypatch.setattr(cast, "sync_file", lambda: None)  # keeps all three changes pending

    cast.add_people(lambda: [DOCTOR])
    cast.add_people(lambda: raise_input_error(None))
    cast.add_people(lambda: [PATIENT])
    flush(cast)

    qtbot.waitUntil(lambda: errors == ["Refused."])
    cast.close()
    assert read_people(main_window.context.output_directory / CAST_FILE) == [DOCTOR, PATIENT]


def test_job_runner_calls_on_finished_when_next_job_starts_at_once(main_window, qtbot, monkeypatch):
    monkeypatch.setattr(thread_worker, "run_in_child", lambda job, **_: job())
    runner, finished = main_window.context.job_runner, []

    def start_job(title):
        runner.start_job(title, lambda: (e for e in ()), on_finished=lambda: finished.append(title))

    runner.busy_changed.connect(
        lambda busy: busy or runner.title == "second" or start_job("second")
    )
    start_job("first")

    qtbot.waitUntil(lambda: not runner.busy)
    assert finished == ["first", "second"]
