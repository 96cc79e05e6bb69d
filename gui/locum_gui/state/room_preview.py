"""The decay curve and audio preview of the form's room, computed in the preview process."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from locum.errors import InputError
from locum.records.room import Room
from locum_gui.state.visit_session import VisitSession
from locum_gui.workers.entry_points import preview

Decay = tuple[float, list[float], list[float]]
"""RT60 in seconds, and the decay curve's times in seconds and levels in dB."""


class RoomPreview(QObject):
    """Caches the results for the current room and speakers."""

    decay_changed = Signal()

    def __init__(self, session: VisitSession) -> None:
        super().__init__(session)
        self.decay: Decay | None = None
        """None while it is being measured."""
        self._session, self._process = session, session.preview_process
        self._measured_room: Room | None = None
        self._requested_inputs: tuple[preview.SpeakerSelection, Room] | None = None
        self._clips: dict[str, bytes] = {}
        self._pending_kind = ""
        self._process.closed.connect(self._clear_cache)

    def prefetch_results(self) -> None:
        """Request the decay and the clips. An error in the clips is shown only by `play_clip`."""
        self._pending_kind = ""
        with suppress(InputError):
            self._request_clips()
        if (room := self._session.form.room) and room != self._measured_room:
            self._measured_room = room
            self._set_decay(None)
            request = partial(preview.measure_room_decay, room)
            self._process.submit_request("decay", request, self._set_decay)

    def play_clip(self, kind: str) -> None:
        """Play the form's speakers as soon as the clip is ready. `kind` is "dry" or "wet"."""
        with self._session.context.report_errors():
            self._request_clips()
            self._pending_kind = kind
            self._set_clips(self._clips)

    def _request_clips(self) -> None:
        form = self._session.form
        if form.room and (inputs := (form.build_cast(), form.room)) != self._requested_inputs:
            self._requested_inputs, self._clips = inputs, {}
            request = partial(preview.render_room_sample, *inputs)
            self._process.submit_request("room", request, self._set_clips, self._report_failure)

    def _set_clips(self, clips: dict[str, bytes]) -> None:
        self._clips = clips
        if self._pending_kind in clips:
            self._session.play_preview(clips[self._pending_kind])
            self._pending_kind = ""

    def _report_failure(self, message: str) -> None:
        self._requested_inputs = None
        if self._pending_kind:
            self._session.context.failed.emit(message)

    def _set_decay(self, decay: Decay | None) -> None:
        self.decay = decay
        self.decay_changed.emit()

    def _clear_cache(self) -> None:
        self._measured_room, self._requested_inputs, self._clips = None, None, {}
