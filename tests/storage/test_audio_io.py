import gc
import sys
import tracemalloc

import av
import numpy as np
import pytest
import soundfile

from locum.errors import InputError
from locum.storage.audio_io import read_audio, write_audio


def generate_tone(rate):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)).astype(np.float32)


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a #1 音声.wav", "PCM_24", 44100, 2),
        ("a.wav", "ULAW", 8000, 1),
        ("a.wav", "FLOAT", 16000, 8),
        ("a.flac", "PCM_16", 22050, 1),
        ("a.ogg", "OPUS", 48000, 2),
        ("a.mp3", "MPEG_LAYER_III", 32000, 1),
    ],
)
def test_read_audio_preserves_length_level_and_timing(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(generate_tone(rate)[:, None], channels), rate, subtype)
    samples = read_audio(tmp_path / name)
    assert (samples.dtype, samples.shape) == (np.float32, (32000,))
    assert np.abs(samples - generate_tone(16000))[2000:-2000].max() < 0.04


@pytest.mark.parametrize("name", ["a.wav", "a.flac"])
def test_write_audio_tags_file_and_clips_overflow(tmp_path, name):
    write_audio(tmp_path / name, np.array([0.5, 1.5, -1.5], np.float32))
    with soundfile.SoundFile(tmp_path / name) as file:
        assert "Synthetic speech" in file.comment
    assert read_audio(tmp_path / name) == pytest.approx([0.5, 1, -1], abs=1e-3)


def test_read_audio_preserves_refcount_of_none(tmp_path):
    """Before Python 3.12, the process aborts if the reference count of None reaches 0."""
    soundfile.write(tmp_path / "a.ogg", np.tile(generate_tone(48000), 10), 48000, "OPUS")
    read_audio(tmp_path / "a.ogg")
    gc.collect()
    before = sys.getrefcount(None)
    read_audio(tmp_path / "a.ogg")
    assert before - sys.getrefcount(None) < 100


@pytest.mark.parametrize("content", [b"", b"not audio at all"])
def test_read_audio_rejects_non_audio_file(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(InputError, match=r"a\.wav cannot be read as audio"):
        read_audio(tmp_path / "a.wav")


def test_read_audio_does_not_follow_playlist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audio(tmp_path / "other.wav", generate_tone(16000))
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(InputError, match="cannot be read as audio"):
        read_audio(tmp_path / "list.wav")


def test_read_audio_rejects_file_over_max_seconds(tmp_path):
    write_audio(tmp_path / "a.wav", generate_tone(16000))
    with pytest.raises(InputError, match="limit of 1 seconds"):
        read_audio(tmp_path / "a.wav", max_seconds=1)


@pytest.mark.parametrize(
    ("name", "codec", "rate"),
    [
        ("memo.m4a", "aac", 44100),
        ("memo.m4a", "alac", 48000),
        ("call.webm", "libopus", 48000),
        ("dictation.wma", "wmav2", 22050),
        ("dictation.wav", "adpcm_ima_wav", 11025),
        ("mac.aiff", "pcm_s16be", 96000),
        ("video.mkv", "ac3", 32000),
    ],
)
def test_read_audio_detects_format_regardless_of_suffix(tmp_path, name, codec, rate):
    with av.open(str(tmp_path / name), "w") as container:
        stream = container.add_stream(codec, rate, layout="stereo", bit_rate=96_000)
        frame = av.AudioFrame.from_ndarray(np.tile(generate_tone(rate), (2, 1)), "fltp", "stereo")
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])
    samples = read_audio((tmp_path / name).rename(tmp_path / "RECORDING.WAV"))
    assert len(samples) == pytest.approx(32000, abs=2000)  # codecs pad to whole frames
    middle_second = samples[8000:24000]
    assert np.abs(np.fft.rfft(middle_second)).argmax() == 440
    assert middle_second.std() == pytest.approx(0.5 / np.sqrt(2), rel=0.05)


def test_write_audio_omits_tag_for_real_speech(tmp_path):
    write_audio(tmp_path / "a.flac", generate_tone(16000), synthetic=False)
    with soundfile.SoundFile(tmp_path / "a.flac") as file:
        assert not file.comment


def test_read_audio_streams_long_file_and_keeps_its_end(tmp_path):
    with soundfile.SoundFile(tmp_path / "hour.flac", "w", 8000, 1, "PCM_16") as file:
        file.write(np.zeros(3598 * 8000, np.int16))
        file.write(generate_tone(8000))
    tracemalloc.start()
    samples = read_audio(tmp_path / "hour.flac", 1000)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(samples) == 3600 * 1000
    assert peak_bytes < 3 * samples.nbytes  # the decoded hour alone would be 8 times the result
    assert samples[-1500:-500] == pytest.approx(generate_tone(1000)[500:1500], abs=0.02)
