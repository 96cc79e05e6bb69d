"""The Welcome page."""

from functools import partial

from PySide6.QtGui import QShowEvent

from locum_gui.pages import models
from locum_gui.state.app_context import AppContext
from locum_gui.state.model_manager import ModelManager
from locum_gui.widgets.controls import Card, make_button, set_primary
from locum_gui.widgets.labels import format_count, make_label
from locum_gui.widgets.navigation import Page
from locum_gui.workers.entry_points.models import ModelStatus, download_models


class WelcomePage(Page):
    """Guides a first run: the hardware, the models that suit it, and a first visit."""

    def __init__(self, context: AppContext) -> None:
        summary = "Locum makes stand-in clinical speech, on this computer"
        super().__init__(context, "Welcome", summary)
        self.manager = ModelManager(context)
        self.hardware = make_label("Looking…", wrap=True, muted=True)
        self.body.addWidget(Card("1   This computer", "", self.hardware))

        self.hint = make_label(wrap=True, muted=True)
        self.table = models.make_model_table("The proposed models")
        choose_pack = partial(models.choose_model_pack, self, self.manager)
        self.pack_button = make_button("From a pack…", choose_pack)
        self.download_button = make_button("Download", self._download_missing)
        buttons = [self.pack_button, self.download_button]
        card = Card("2   Models", "", self.hint, self.table, stretch=self.table, actions=buttons)
        self.body.addWidget(card, stretch=1)

        request_visit = context.first_visit_requested.emit
        self.first_visit_button = make_button("Make and play a first visit", request_visit)
        text = (
            "An invented doctor and patient talk in an examination room. You see the words as "
            "they are written, and then hear them. Without a GPU this takes a few minutes."
        )
        self.body.addWidget(Card("3   A first visit", text, actions=[self.first_visit_button]))

        self.manager.changed.connect(self._update_view)
        context.job_runner.busy_changed.connect(self._update_view)
        self._update_view()

    def showEvent(self, event: QShowEvent) -> None:
        self.manager.reload_inventory()
        super().showEvent(event)

    def _list_missing(self) -> list[ModelStatus]:
        return [model for model in self.table.rows if model.needs_download]

    def _download_missing(self) -> None:
        names = [model.name for model in self._list_missing()]
        self.manager.start_job("Download", download_models, names)

    def _update_view(self) -> None:
        inventory, idle = self.manager.inventory, not self.context.job_runner.busy
        ready = inventory is not None and inventory.can_make_visit
        if inventory:
            self.hardware.setText(str(inventory.hardware))
            self.table.set_rows(inventory.proposed)
            detail = f"All {format_count(len(inventory.proposed), 'model')} are installed."
            if self._list_missing():
                offline = "With no network, bring a pack from another computer."
                detail = f"{models.DOWNLOAD_NOTICE} {offline}"
            self.hint.setText(f"{inventory.reason} {detail}")
        missing = self._list_missing()
        self.download_button.setText(f"Download {models.format_total_size(missing)}")
        for widget in (self.download_button, self.pack_button):
            widget.setVisible(bool(missing))
            widget.setEnabled(idle)
        self.first_visit_button.setEnabled(idle and ready)
        set_primary(self.download_button, not ready)
        set_primary(self.first_visit_button, ready)
