"""The inventory of models, and the jobs that change it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from locum.running.events import Job
from locum_gui.state.app_context import AppContext
from locum_gui.workers.entry_points.models import Inventory, load_inventory


class ModelManager(QObject):
    """Keeps `inventory` up to date with the model store."""

    changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._context, self._worker = context, context.create_worker()
        self.inventory: Inventory | None = None
        context.models_changed.connect(self.reload_inventory)

    def reload_inventory(self) -> None:
        """Read the model store in the background, then emit `changed`."""
        self._worker.run_function(load_inventory, self._set_inventory)

    def start_job(
        self,
        title: str,
        job: Callable[..., Job[Sequence[str]]],
        *args: object,
        verb: str = "Installed",
    ) -> None:
        """Run `job(*args)`, and announce the model names that it returns after `verb`."""
        context = self._context

        def announce_result(names: Sequence[str]) -> None:
            context.status_message.emit(f"{verb} {', '.join(names)}.")

        # A job that fails or is cancelled may still have changed some models.
        notify = context.models_changed.emit
        context.job_runner.start_job(
            title, partial(job, *args), announce_result, on_finished=notify
        )

    def _set_inventory(self, inventory: Inventory) -> None:
        self.inventory = inventory
        self.changed.emit()
