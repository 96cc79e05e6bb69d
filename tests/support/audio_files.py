"""Builders of encoded audio files, intact and damaged."""

import av
import numpy as np


def generate_tone(frequency, rate, seconds=2):
    time = np.arange(round(seconds * rate)) / rate
    return (0.4 * np.sin(2 * np.pi * frequency * time)).astype(np.float32)


def measure_amplitude(samples, frequency, rate=16_000):
    """Return the amplitude of the sinusoid of `frequency` Hz in `samples`."""
    phases = np.exp(2j * np.pi * frequency * np.arange(len(samples)) / rate)
    return 2 * abs(np.mean(samples * phases))


def encode_tracks(path, codec, rate, tracks, start_seconds=None):
    """Write each of the mono `tracks` to `path` as a stream that begins at its `start_seconds`."""
    with av.open(str(path), "w") as container:
        streams = [
            container.add_stream(codec, rate, layout="mono", bit_rate=64_000) for _ in tracks
        ]
        for index, (stream, track) in enumerate(zip(streams, tracks, strict=True)):
            frame = av.AudioFrame.from_ndarray(track[None], "fltp", "mono")
            frame.sample_rate = rate
            frame.pts = round(start_seconds[index] * rate) if start_seconds else 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def overwrite_bytes(path, start_fraction, end_fraction, *, zeros=False):
    """Replace that part of the file `path` with random bytes, or with `zeros`."""
    content = bytearray(path.read_bytes())
    start, end = int(len(content) * start_fraction), int(len(content) * end_fraction)
    content[start:end] = (
        bytes(end - start) if zeros else np.random.default_rng(0).bytes(end - start)
    )
    path.write_bytes(content)
    return path
