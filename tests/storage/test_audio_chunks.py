import struct

import numpy as np
import pytest
import soundfile

from locum.storage.audio_io import read_audio
from support.audio_files import encode_tracks, generate_tone, measure_amplitude

RATE = 16_000


@pytest.fixture
def wave_path(tmp_path):
    soundfile.write(tmp_path / "a.wav", generate_tone(440, RATE), RATE, "PCM_16")
    return tmp_path / "a.wav"


@pytest.mark.parametrize(("name", "codec"), [("a.wav", "pcm_s16le"), ("a.m4a", "aac")])
def test_read_audio_decodes_every_joined_file(tmp_path, name, codec):
    path = tmp_path / name
    parts = [
        encode_tracks(path, codec, rate, [generate_tone(frequency, rate)]).read_bytes()
        for frequency, rate in ((440, RATE), (1000, 48_000), (440, RATE))
    ]
    path.write_bytes(b"".join(parts))
    samples = read_audio(path)
    assert len(samples) / RATE == pytest.approx(6, abs=0.2)
    assert measure_amplitude(samples[40_000:56_000], 1000) == pytest.approx(0.4, abs=0.02)


def test_read_audio_decodes_samples_beyond_stale_wave_header(wave_path):
    expected, content = read_audio(wave_path), bytearray(wave_path.read_bytes())
    struct.pack_into("<I", content, 4, 8036)
    struct.pack_into("<I", content, 40, 8000)
    wave_path.write_bytes(content)
    assert np.array_equal(read_audio(wave_path), expected)


@pytest.mark.parametrize(
    "trailer",
    [
        b"iXML" + struct.pack("<I", 8000) + b"<a/>" * 2000,
        b"ID3\x03\0\0\0\0\x40\0" + bytes(8192),
        b"TAG" + bytes(125),
        bytes(8000),
    ],
    ids=["chunk", "id3v2", "id3v1", "padding"],
)
def test_read_audio_ignores_metadata_after_wave_samples(wave_path, trailer):
    expected = read_audio(wave_path)
    wave_path.write_bytes(wave_path.read_bytes() + trailer)
    assert np.array_equal(read_audio(wave_path), expected)
