"""Display data for a recording: its peaks, and a spectrogram of the visible span."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from locum.records.voice import Samples
from locum_gui.state.audio_device import AudioSource, Span, open_source

PEAK_S = 0.01
FLOOR_DB, CEILING_DB = -88, -32
"""In dBFS. The range is fixed, so that speech and noise levels compare across recordings."""

_PEAKS_PER_BLOCK = 6000
_MAX_FULL_READ_S = 60
"""Longer spans are read one frame per column, which bounds the cost of a view."""
_FRAME_S, _WIDE_BAND_S = 0.032, 0.008


@dataclass(frozen=True)
class Spectrogram:
    """The magnitude spectrum of `span` (seconds), from 0 Hz to `max_hz`."""

    span: Span
    max_hz: float
    levels: NDArray[np.uint8]
    """Shape (pixel columns, frequencies): 0 at `FLOOR_DB`, 255 at `CEILING_DB`."""
    envelope: tuple[Samples, Samples] | None
    """Each column's minimum and maximum sample, or None if the span is too long to read fully."""


def compute_peaks(source: AudioSource) -> Generator[Samples, None, None]:
    """Yield the peak magnitude of each `PEAK_S` of `source`, in blocks of one minute."""
    with open_source(source) as file:
        step = round(file.samplerate * PEAK_S)
        for block in file.blocks(step * _PEAKS_PER_BLOCK, dtype="float32", always_2d=True):
            starts = np.arange(0, block.size, step * file.channels)
            yield np.maximum.reduceat(np.abs(block).ravel(), starts)


def compute_spectrogram(
    source: AudioSource, span: Span, column_count: int
) -> Generator[None, None, Spectrogram]:
    """Compute `column_count` spectra over `span` (seconds), yielding to allow cancellation."""
    with open_source(source) as file:
        rate, size = file.samplerate, round(file.samplerate * _FRAME_S)
        edges = np.linspace(span[0] * rate, span[1] * rate, column_count + 1).astype(int)
        starts = (edges[:-1] + edges[1:] - size) // 2

        def read_mono(first: int, length: int) -> Samples:
            file.seek(min(max(first, 0), file.frames))
            block = file.read(length + min(first, 0), "float32", always_2d=True, fill_value=0)
            samples: Samples = np.pad(block.mean(axis=1), (max(-first, 0), 0))
            return samples

        envelope = None
        if span[1] - span[0] <= _MAX_FULL_READ_S:
            samples = read_mono(first := edges[0] - size, edges[-1] - edges[0] + 2 * size)
            frames = samples[starts[:, None] - first + np.arange(size)]
            low, high = (f.reduceat(samples, edges - first)[:-1] for f in (np.minimum, np.maximum))
            envelope = low, high
        else:
            frames = np.zeros((column_count, size), np.float32)
            for column, start in enumerate(starts):
                frames[column] = read_mono(start, size)
                if column % 64 == 0:
                    yield None
    # When zoomed in, a short window resolves glottal pulses and formants.
    length = int(np.clip(2 * (edges[1] - edges[0]), _WIDE_BAND_S * rate, size))
    window = np.pad(np.hanning(length), ((size - length) // 2, (size - length + 1) // 2))
    amplitude = np.abs(np.fft.rfft(frames * window)) / (window.sum() / 2)
    fraction = (20 * np.log10(amplitude + 1e-9) - FLOOR_DB) / (CEILING_DB - FLOOR_DB)
    return Spectrogram(span, rate / 2, (255 * fraction.clip(0, 1)).astype(np.uint8), envelope)
