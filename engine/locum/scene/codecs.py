"""Encoding a mix as FLAC, Opus or G.711, peak-limited and tagged as synthetic."""

import io
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path

import av
import numpy as np
import soundfile
import soxr
from scipy.signal import firwin

from locum.corpus.folder import CODEC_SUFFIXES
from locum.errors import LocumError
from locum.records.room import Channel
from locum.records.voice import SAMPLE_RATE, Samples
from locum.scene.mixing import BLOCK_LENGTH, convolve_chunks, mix_streams
from locum.scene.rir import ImpulseResponse
from locum.storage.audio_io import SYNTHETIC_TAG

MAX_PEAK = 0.7
"""Leaves headroom, since lossy codecs and resampling overshoot by up to 3 dB."""

Target = Path | io.BytesIO
"""A file, or a buffer for previews."""

_SUBTYPES = {"lossless": "PCM_16", "g711-ulaw": "ULAW", "g711-alaw": "ALAW"}
_TELEPHONE_BAND_HZ = (300, 3400)  # ITU-T G.712
# From 0 to 10. The maximum takes four times as long as the minimum, for the same WER.
_OPUS_COMPLEXITY = 1


def get_sample_rate(channel: Channel) -> int:
    """Return the sample rate in hertz of the files that `channel` produces."""
    return 8000 if channel.codec.startswith("g711") else SAMPLE_RATE


def encode_limited(
    path: Target, blocks: Iterable[Samples], shape: tuple[int, int], channel: Channel
) -> float:
    """Encode `blocks` of total `shape` (channels, samples) below `MAX_PEAK`, and return the gain.

    The peak is known only at the end, so the mix is spooled to an unnamed file beside `path`.
    """
    channels, length = shape
    if get_sample_rate(channel) != SAMPLE_RATE:
        blocks = mix_streams([_apply_telephone_band(blocks)], channels, length)
    with (
        tempfile.TemporaryFile(dir=path.parent) if isinstance(path, Path) else io.BytesIO() as spool
    ):
        peak = MAX_PEAK
        for block in blocks:
            peak = max(peak, float(block.max()), -float(block.min()))
            spool.write(block.T.tobytes())
        spool.seek(0)
        gain = MAX_PEAK / peak
        chunks = iter(lambda: spool.read(BLOCK_LENGTH * channels * 4), b"")
        frames = (np.frombuffer(chunk, np.float32).reshape(-1, channels) for chunk in chunks)
        encode_blocks(path, (frame.T * gain for frame in frames), channels, channel)
    return gain


def encode_blocks(path: Target, blocks: Iterable[Samples], channels: int, channel: Channel) -> None:
    """Encode `blocks` to `path` at unity gain. No codec delays the decoded samples."""
    try:
        if channel.codec == "opus":
            _write_opus(path, blocks, channels, channel.opus_kbps)
        else:
            _write_pcm(path, blocks, channels, channel)
    except soundfile.LibsndfileError as error:
        destination = path.parent if isinstance(path, Path) else "memory"
        raise LocumError(f"Cannot write audio in {destination}: {error.error_string}") from None


def _apply_telephone_band(blocks: Iterable[Samples]) -> Iterator[tuple[int, Samples]]:
    taps = firwin(401, _TELEPHONE_BAND_HZ, pass_zero=False, fs=SAMPLE_RATE).astype(np.float32)
    band = ImpulseResponse(taps[None], len(taps) // 2)
    return convolve_chunks(band, ((n * BLOCK_LENGTH, block) for n, block in enumerate(blocks)))


def _write_pcm(path: Target, blocks: Iterable[Samples], channels: int, channel: Channel) -> None:
    rate = get_sample_rate(channel)
    resampler = soxr.ResampleStream(SAMPLE_RATE, rate, channels)
    subtype, kind = _SUBTYPES[channel.codec], CODEC_SUFFIXES[channel.codec][1:]
    with soundfile.SoundFile(path, "w", rate, channels, subtype, format=kind) as file:
        file.comment = SYNTHETIC_TAG
        for block in blocks:
            file.write(resampler.resample_chunk(np.ascontiguousarray(block.T)))
        file.write(resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True))


def _write_opus(path: Target, blocks: Iterable[Samples], channels: int, kbps: int) -> None:
    layout = "mono" if channels == 1 else "stereo"
    options = {"vbr": "off", "compression_level": str(_OPUS_COMPLEXITY)}
    # Given a name, FFmpeg would read a colon in it as a protocol.
    opened = path.open("wb") if isinstance(path, Path) else nullcontext(path)
    with opened as file, av.open(file, "w", format="ogg") as container:
        stream = container.add_stream("libopus", SAMPLE_RATE, options=options, layout=layout)
        stream.codec_context.bit_rate = kbps * 1000
        stream.metadata["comment"] = SYNTHETIC_TAG
        position = 0
        for block in blocks:
            frame = av.AudioFrame.from_ndarray(block.T.reshape(1, -1), format="flt", layout=layout)
            frame.sample_rate, frame.pts = SAMPLE_RATE, position
            position += frame.samples
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
