"""`locum check`: what is installed, which device each runtime uses, and what to fix."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from locum.errors import InputError
from locum_models.hardware.readiness import check_readiness


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum check` to `parser`."""
    parser.epilog = "The exit status is 1 when something stops Locum from making a visit."
    text = "also make and hear a visit, and try the window: a few minutes"
    parser.add_argument("--self-test", action="store_true", help=text)
    text = "run the self-test and save it for IT staff"
    parser.add_argument("--report", type=Path, metavar="FILE", help=text)


def run(args: Namespace) -> int:
    """Print the readiness check or the self-test. Return 1 if it fails."""
    if args.self_test or args.report:
        return _run_self_test(args.report)
    readiness = check_readiness()
    print(f"{readiness}\n\n{readiness.verdict}")
    return 1 if readiness.errors else 0


def _run_self_test(report: Path | None) -> int:
    from locum.cli.progress import run_job
    from locum.self_test import run_self_test
    from locum.storage.file_ledger import load_file_ledger

    if report and (report.is_dir() or not report.parent.is_dir()):
        raise InputError(f"{report} cannot be written: name a file in a folder that exists.")
    if report:
        load_file_ledger(report).require_replaceable(report)
    result = run_job(run_self_test())
    print(result)
    if report:
        load_file_ledger(report).write_text(report, str(result))
        print(f"This report is in {report}.")
    return 0 if result.passed else 1
