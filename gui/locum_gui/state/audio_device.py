"""Audio output and input through PortAudio, streamed in blocks so that memory use is constant."""

import io
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from locum.errors import LocumError
from locum.records.voice import SAMPLE_RATE, Samples

Span = tuple[float, float]
"""A start and an end in seconds."""
AudioSource = Path | bytes
"""An audio file, on disk or in memory."""

_BLOCK_S = 0.04
_BUFFER_S = 0.15  # outlasts a repaint, during which the feeding thread may not get the GIL


def open_source(source: AudioSource) -> soundfile.SoundFile:
    """Open `source` for reading. Raises `LocumError` if it is missing or cannot be decoded."""
    try:
        return soundfile.SoundFile(source if isinstance(source, Path) else io.BytesIO(source))
    except soundfile.LibsndfileError:
        raise LocumError(f"{source!s:.300} is missing or damaged, and cannot be played.") from None


def encode_wav(samples: Samples) -> bytes:
    """Encode mono `samples` at `SAMPLE_RATE` as a 16-bit WAV file."""
    soundfile.write(file := io.BytesIO(), samples, SAMPLE_RATE, "PCM_16", format="WAV")
    return file.getvalue()


def list_output_devices() -> list[str]:
    """Return the output devices' names. Without PortAudio there are none: playback reports that."""
    try:
        with _use_portaudio() as sounddevice:
            return list(_get_output_indices(sounddevice))
    except LocumError:
        return []


def play_spans(
    source: AudioSource, spans: Iterable[Span], device_name: str = "", speed: float = 1
) -> Generator[float, None, None]:
    """Play `spans` of `source` at `speed` times normal, yielding the audible position in seconds.

    An unknown `device_name` selects the default device. Raises `LocumError` if the device fails.
    """
    with _use_portaudio() as sounddevice, open_source(source) as file:
        default_index = sounddevice.default.device["output"]
        index = _get_output_indices(sounddevice).get(device_name, default_index)
        if index < 0:
            raise LocumError(
                "There is no sound because this computer has no output device. "
                "Connect speakers or headphones, then start Locum again."
            )
        info = sounddevice.query_devices(index)
        # Use the device's native rate: some drivers reject any other.
        rate, channels = info["default_samplerate"], min(2, info["max_output_channels"])
        settings = {"device": index, "channels": channels, "dtype": "float32"}
        with closing(sounddevice.OutputStream(rate, latency=_BUFFER_S, **settings)) as stream:
            stream.start()
            for start, end in spans:
                blocks = _read_blocks(file, start, end, channels)
                if speed != 1:
                    blocks = _change_tempo(blocks, speed, file.samplerate, channels)
                frames_written = 0
                for block in _resample_blocks(blocks, file.samplerate, rate, channels):
                    stream.write(block)
                    frames_written += len(block)
                    yield min(start + speed * max(0.0, frames_written / rate - stream.latency), end)
            stream.stop()  # drains the buffer; a pause closes the stream without draining


def record_microphone(max_duration_s: float) -> Generator[Samples, None, None]:
    """Yield up to `max_duration_s` from the default microphone, as mono blocks at `SAMPLE_RATE`."""
    with _use_portaudio() as sounddevice:
        if sounddevice.default.device["input"] < 0:
            raise LocumError("This computer has no microphone: connect one and start Locum again.")
        rate = sounddevice.query_devices(kind="input")["default_samplerate"]
        with sounddevice.InputStream(rate, channels=1, dtype="float32", latency=0.3) as stream:
            blocks = (stream.read(round(rate / 10))[0] for _ in range(round(max_duration_s * 10)))
            for block in _resample_blocks(blocks, rate, SAMPLE_RATE, 1):
                yield block[:, 0]


@contextmanager
def _use_portaudio() -> Iterator[Any]:
    try:
        import sounddevice
    except OSError:
        raise LocumError(
            "There is no sound because the PortAudio library is missing. Install it (on Debian "
            "and Ubuntu: sudo apt install libportaudio2), then try again."
        ) from None
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        raise LocumError(f"There is no sound because the device failed: {error.args[0]}.") from None


def _get_output_indices(sounddevice: Any) -> dict[str, int]:
    """Map names to indices, for the default host API only: Windows lists a device once per API."""
    return {
        device["name"]: device["index"]
        for device in sounddevice.query_devices()
        if device["max_output_channels"] and device["hostapi"] == sounddevice.default.hostapi
    }


def _read_blocks(
    file: soundfile.SoundFile, start: float, end: float, channels: int
) -> Iterator[Samples]:
    """Yield blocks of shape (frames, `channels`) from `start` to `end`, in seconds."""
    first, last = (round(min(time * file.samplerate, file.frames)) for time in (start, end))
    size = round(_BLOCK_S * file.samplerate)
    file.seek(first)
    for block in file.blocks(size, frames=max(last - first, 0), dtype="float32", always_2d=True):
        matches = file.channels == channels
        yield block if matches else block.mean(axis=1, keepdims=True).repeat(channels, axis=1)


def _change_tempo(
    blocks: Iterable[Samples], speed: float, rate: int, channels: int
) -> Iterator[Samples]:
    """Time-stretch `blocks` by `speed` at constant pitch, with FFmpeg's WSOLA filter."""
    import av

    layout = "mono" if channels == 1 else "stereo"
    graph = av.filter.Graph()
    source = graph.add_abuffer(format="flt", sample_rate=rate, layout=layout)
    graph.link_nodes(source, graph.add("atempo", str(speed)), graph.add("abuffersink")).configure()

    def pull_blocks() -> Iterator[Samples]:
        try:
            while True:
                yield graph.pull().to_ndarray().reshape(-1, channels)
        except (BlockingIOError, EOFError):
            return

    for block in blocks:
        frame = av.AudioFrame.from_ndarray(block.reshape(1, -1), format="flt", layout=layout)
        frame.sample_rate = rate
        graph.push(frame)
        yield from pull_blocks()
    graph.push(None)
    yield from pull_blocks()


def _resample_blocks(
    blocks: Iterable[Samples], rate: float, target_rate: float, channels: int
) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(rate, target_rate, channels)
    yield from map(resampler.resample_chunk, blocks)
    yield resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True)
