"""The self-test's verdict. benchmarks/installation.py runs it on a real installation."""

import os

import pytest

from locum import self_test
from locum.cli import main
from locum.errors import LocumError
from locum.running.events import finish


def pass_check(*args):
    yield from ()
    return "fine"


def fail_check(*args):
    yield from ()
    raise LocumError("Plug it in.")


@pytest.fixture
def replace_check(monkeypatch):
    monkeypatch.setattr(self_test, "run_in_child", lambda job: job())
    for name in dir(self_test):
        if name.startswith("_check_"):
            monkeypatch.setattr(self_test, name, pass_check)
    return lambda name, job: monkeypatch.setattr(self_test, name, job)


@pytest.mark.parametrize(
    ("broken", "status", "line"),
    [
        ("_check_visit", 1, "FAILED  A visit"),
        ("_check_recognition", 0, "note    Recognition"),
    ],
)
def test_self_test_fails_only_on_essential_check(replace_check, tmp_path, broken, status, line):
    replace_check(broken, fail_check)

    assert main(["check", "--report", str(tmp_path / "report.txt")]) == status

    report = (tmp_path / "report.txt").read_text(encoding="utf-8")
    assert report.startswith(f"Locum's self-test {'FAILED' if status else 'PASSED'}")
    assert line in report
    assert "Plug it in." in report
    assert "ok      The window" in report


def test_unwritable_report_is_rejected_before_checks(replace_check, tmp_path):
    replace_check("_check_runtimes", lambda: pytest.fail("a check ran"))

    assert main(["check", "--report", str(tmp_path / "absent" / "report.txt")]) == 2


def test_gui_check_starts_qt_and_reports_failure(monkeypatch):
    assert finish(self_test._check_gui("window")).startswith("Qt 6")

    monkeypatch.setitem(os.environ, "QT_QPA_PLATFORM", "absent")
    with pytest.raises(LocumError, match="absent"):
        finish(self_test._check_gui("window"))
