"""Playback of clips and visits, and the mapping between playback time and a turn's text."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.records.voice import Samples
from locum_gui.state import audio_device, spectrogram
from locum_gui.state.app_context import AppContext
from locum_gui.state.audio_device import AudioSource, Span

TextSpan = tuple[int, int]
"""The start and end offsets of a range of characters."""

DEVICE_SETTING = "output device"
_MIN_SELECTION_S = 0.05


@lru_cache(maxsize=256)
def find_word_spans(turn: Turn) -> list[TextSpan]:
    """Return the span in `turn.text` of each spoken word. All words of "2.5 mg" have one span."""
    text, spans = turn.text.replace("’", "'"), list[TextSpan]()
    offset, previous = 0, None
    for word in turn.words or ():
        if word.written and word.written == previous:
            spans.append(spans[-1])
            continue
        written = re.escape(word.written or word.word).replace(r"\ ", r"\s*")
        match = re.compile(rf"(?<![^\W\d]){written}", re.IGNORECASE).search(text, offset)
        spans.append(match.span() if match else (offset, offset))
        offset, previous = spans[-1][1], word.written
    return spans


def find_word_time(turn: Turn, offset: int) -> float | None:
    """Return the start in seconds of the first word that ends after `offset`, or of the last."""
    later = (n for n, (_, end) in enumerate(find_word_spans(turn)) if end > offset)
    return turn.words[next(later, -1)].start if turn.words else turn.start


def find_quote_span(turn: Turn, quote: str) -> TextSpan:
    """Return the span of `quote` in `turn.text`, or of the whole text if it does not occur."""
    start = turn.text.find(quote)
    return (start, start + len(quote)) if start >= 0 else (0, len(turn.text))


def find_quote_times(turn: Turn, quote: str) -> Span:
    """Return the time span in which `quote` is spoken, or that of all `turn` if it has no words."""
    first, last = find_quote_span(turn, quote)
    pairs = zip(turn.words or (), find_word_spans(turn), strict=True)
    words = [word for word, (start, end) in pairs if start < last and end > first]
    return (words[0].start, words[-1].end) if words else (turn.start or 0, turn.end or 0)


def find_turn_at(turns: Sequence[Turn], time: float) -> int:
    """Return the index of the last turn to start of those active at `time` (seconds).

    In a pause, return the last turn to end. Before the first turn, return -1.
    """
    started = [
        (min(turn.end, time), turn.end > time, turn.start, index)
        for index, turn in enumerate(turns)
        if turn.start is not None and turn.end is not None and turn.start <= time
    ]
    return max(started)[-1] if started else -1


def find_word_at(turn: Turn, time: float) -> int:
    """Return the index of the word of `turn` that is spoken at `time` (seconds), or -1."""
    return next((n for n, w in enumerate(turn.words or ()) if w.start <= time < w.end), -1)


class ClipPlayer(QObject):
    """Plays one source at a time on the device that the setting `DEVICE_SETTING` names."""

    playing_changed = Signal(bool)
    position_changed = Signal(float)
    finished = Signal()
    """Emitted at the end of the last span, and not by `stop_playback`."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._worker = context.create_worker()
        self._worker.busy_changed.connect(self.playing_changed)

    @property
    def playing(self) -> bool:
        return self._worker.busy

    def play_source(
        self, source: AudioSource, spans: Iterable[Span] = ((0, math.inf),), speed: float = 1
    ) -> None:
        """Start playing `spans` of `source` at `speed` times normal, replacing any playback."""
        device_name = str(self._settings.value(DEVICE_SETTING, ""))
        job = audio_device.play_spans(source, spans, device_name, speed)
        self._worker.run(job, self.position_changed.emit, lambda _: self.finished.emit())

    def stop_playback(self) -> None:
        """Stop at once, discarding buffered audio."""
        self._worker.discard_job()


class VisitPlayer(QObject):
    """Plays a visit's recording, and tracks the position, the selection and the current word."""

    loaded = Signal()
    source_changed = Signal()
    peaks_changed = Signal()
    playing_changed = Signal(bool)
    position_changed = Signal(float)
    word_changed = Signal()
    selection_changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.visit: Visit | None = None
        self.source: AudioSource | None = None
        self.duration = self.position = 0.0
        self.turn_index = self.word_index = -1
        self.speed = 1.0
        self.selection: Span | None = None
        self.looping = False
        self.peaks: Samples = np.zeros(0, np.float32)
        self._spans: Sequence[Span] = []
        self._peak_worker = context.create_worker()
        self._clip_player = ClipPlayer(context)
        self._clip_player.playing_changed.connect(self.playing_changed)
        self._clip_player.position_changed.connect(self._set_position)
        self._clip_player.finished.connect(lambda: self._set_position(self._spans[-1][1]))

    @property
    def playing(self) -> bool:
        return self._clip_player.playing

    def load_visit(self, visit: Visit | None, directory: Path | None) -> None:
        """Load the recording of `visit` from `directory`, or unload if `visit` has no audio."""
        self.pause_playback()
        audio = visit.audio if visit else None
        self.visit, self.duration = (visit, audio.duration) if audio else (None, 0.0)
        self.position, self.turn_index, self.word_index = 0.0, -1, -1
        self.selection, self.looping = None, False
        self.set_source(directory / audio.file if audio and directory else None)
        self.loaded.emit()
        self.selection_changed.emit()

    def set_source(self, source: AudioSource | None) -> None:
        """Switch to `source`, which has the visit's timeline: for example, one speaker's track."""
        self.source, self.peaks = source, np.zeros(0, np.float32)
        self._peak_worker.discard_job()
        if source:
            self._peak_worker.run(spectrogram.compute_peaks(source), self._add_peaks)
        self.restart_stream()
        self.source_changed.emit()

    def toggle_playback(self) -> None:
        """Pause, or play from the current position to the end of the selection or recording."""
        if self.playing:
            self.pause_playback()
        else:
            start, end = self.selection or (0, self.duration)
            self.play_spans([(self.position if start <= self.position < end else start, end)])

    def play_spans(self, spans: Sequence[Span]) -> None:
        """Play `spans` in order and then, if looping, repeat the selection."""
        if self.source and spans:
            self._spans = spans
            self._set_position(spans[0][0])
            repeats = repeat(self.selection) if self.looping and self.selection else ()
            self._clip_player.play_source(self.source, chain(spans, repeats), self.speed)

    def pause_playback(self) -> None:
        """Stop playing, and keep the position."""
        self._clip_player.stop_playback()

    def restart_stream(self) -> None:
        """Resume at the current position after a change of speed, device or source."""
        if self.playing:
            spans = [self.selection] if self.looping and self.selection else self._spans
            position = self.position
            remaining = [(max(start, position), end) for start, end in spans if end > position]
            self.pause_playback()
            self.play_spans(remaining or spans)

    def seek_to(self, time: float) -> None:
        """Move to `time` (seconds). Leaving the selection clears it, or loops the turn there."""
        self._set_position(time := min(max(time, 0.0), self.duration))
        if self.selection and not self.selection[0] <= time < self.selection[1]:
            self.selection = self._get_turn_span() if self.looping else None
            self.selection_changed.emit()
        if self.playing:
            self.play_spans([(time, max(time, (self.selection or (0, self.duration))[1]))])

    def set_selection(self, span: Span | None) -> None:
        """Restrict playback to `span`. None, or a very short span, clears the selection."""
        start, end = sorted(min(max(time, 0.0), self.duration) for time in span or (0, 0))
        self.selection = (start, end) if end - start >= _MIN_SELECTION_S else None
        self.looping &= self.selection is not None
        self.selection_changed.emit()
        self.seek_to(start if self.selection else self.position)

    def set_looping(self, looping: bool) -> None:
        """Start or stop repeating the selection or, if there is none, the current turn."""
        self.looping = looping
        self.selection = (self.selection or self._get_turn_span()) if looping else None
        self.selection_changed.emit()
        start, end = self.selection or (0, self.duration)
        self.seek_to(self.position if start <= self.position < end else start)

    def set_speed(self, speed: float) -> None:
        """Play at `speed` times normal, at the same pitch."""
        self.speed = speed
        self.restart_stream()

    def _get_turn_span(self) -> Span:
        turns = self.visit.turns if self.visit else ()
        turn = turns[max(self.turn_index, 0)] if turns else None
        start, end = (turn.start or 0, turn.end or 0) if turn else (0, 0)
        return (start, end) if end - start >= _MIN_SELECTION_S else (0, self.duration)

    def _set_position(self, time: float) -> None:
        self.position = time
        self.position_changed.emit(time)
        turn = find_turn_at(self.visit.turns, time) if self.visit else -1
        word = find_word_at(self.visit.turns[turn], time) if self.visit and turn >= 0 else -1
        if (turn, word) != (self.turn_index, self.word_index):
            self.turn_index, self.word_index = turn, word
            self.word_changed.emit()

    def _add_peaks(self, peaks: Samples) -> None:
        self.peaks = np.concatenate([self.peaks, peaks])
        self.peaks_changed.emit()
