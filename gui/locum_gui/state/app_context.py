"""State that all pages share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal

from locum.errors import EXPECTED_ERRORS, describe_error
from locum.storage.files import create_private_directory
from locum_gui.workers.entry_points.models import probe_devices
from locum_gui.workers.job_runner import JobRunner
from locum_gui.workers.thread_worker import ThreadWorker
from locum_models.hardware.readiness import Runtime


class AppContext(QObject):
    """Holds the settings, the foreground job, the workers and the signals between pages."""

    failed = Signal(str)
    """An error message for the banner."""
    status_message = Signal(str)
    page_requested = Signal(str, object)
    """A page name, and a directory to open in it or None."""
    first_visit_requested = Signal()
    output_directory_changed = Signal()
    models_changed = Signal()
    patient_erased = Signal()
    """Files were deleted: each page must clear its view and reload its directory."""
    devices_detected = Signal()
    queue_progressed = Signal(str)
    """The progress text of the queue's running job, or "" if there is none."""

    def __init__(self, parent: QObject, settings: QSettings, output_directory: Path) -> None:
        super().__init__(parent)
        self.settings = settings
        """Layout, choices and output directories only: never a patient's text, ID or file name."""
        self.output_directory = Path(str(settings.value("output", output_directory)))
        self.runtimes: list[Runtime] = []
        self.job_runner = JobRunner(self)
        self._workers: list[ThreadWorker] = []
        self._probe_worker = self.create_worker()
        self._probe_pending = False
        self.job_runner.failed.connect(self.failed)
        self.job_runner.skipped.connect(lambda skipped: self.failed.emit(skipped.reason))
        self.job_runner.busy_changed.connect(self._defer_probe)

    @property
    def device_summary(self) -> str:
        """A line for each runtime, with the device that it uses and why."""
        return "\n".join(
            f"{runtime.purpose.capitalize()} ({runtime.name}): {runtime.device or runtime.error}"
            for runtime in self.runtimes
        )

    def create_worker(self) -> ThreadWorker:
        """Return a worker whose errors reach the banner and that closes with the window."""
        self._workers.append(worker := ThreadWorker(self))
        worker.failed.connect(self.failed)
        return worker

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """Show an expected error in the banner, and continue after the block."""
        try:
            yield
        except EXPECTED_ERRORS as error:
            self.failed.emit(describe_error(error))

    def set_output_directory(self, directory: Path) -> None:
        """Create `directory` and store it as the parent of new outputs, or report the error."""
        with self.report_errors():
            create_private_directory(directory)
            self.output_directory = directory
            self.settings.setValue("output", str(directory))
            self.output_directory_changed.emit()

    def start_device_probe(self) -> None:
        """Detect the device of each runtime, as soon as no foreground job is running."""
        self._probe_pending = self.job_runner.busy
        if not self.job_runner.busy:
            self._probe_worker.run_in_child(probe_devices, on_result=self._set_runtimes)

    def close(self) -> None:
        """Stop everything, and wait until no thread or process is left."""
        self._probe_pending = False
        self.job_runner.close()
        for worker in self._workers:
            worker.close()

    def _set_runtimes(self, runtimes: list[Runtime]) -> None:
        self.runtimes = runtimes
        self.devices_detected.emit()

    def _defer_probe(self, busy: bool) -> None:
        # The probe loads a model onto the GPU, where the job's model must fit.
        if busy:
            self._probe_pending |= self._probe_worker.busy
            self._probe_worker.discard_job()
        elif self._probe_pending:
            self.start_device_probe()
