import numpy as np
import pytest
import soundfile

from locum.errors import InputError
from locum.storage.audio_io import decode_audio, read_audio
from support.audio_files import encode_tracks, generate_tone, measure_amplitude

RATE = 16_000


def generate_noise(seed, seconds=2):
    return np.random.default_rng(seed).normal(0, 0.1, seconds * RATE).astype(np.float32)


def save_channels(tmp_path, *channels):
    soundfile.write(tmp_path / "a.wav", np.column_stack(channels), RATE, "FLOAT")
    return tmp_path / "a.wav"


@pytest.mark.parametrize("crosstalk", [1, 0, -0.05, -0.3])
def test_ordinary_stereo_gives_the_exact_mean(tmp_path, crosstalk):
    left = generate_noise(0) + crosstalk * generate_noise(1)
    right = generate_noise(1) + crosstalk * generate_noise(0)
    samples = read_audio(save_channels(tmp_path, left, right))
    assert samples.tobytes() == ((left + right) / 2).tobytes()


@pytest.mark.parametrize("gains", [(1, -1), (1, -0.8), (0.8, -1), (1e-3, -1e-3), (1, -1, 1, -1)])
def test_inverted_channel_does_not_cancel(tmp_path, gains):
    signal = generate_noise(0)
    samples = read_audio(save_channels(tmp_path, *(gain * signal for gain in gains)))
    assert samples == pytest.approx(np.abs(gains).mean() * signal, abs=1e-6)


def test_inverted_channel_with_own_noise_and_offset_does_not_cancel(tmp_path):
    tone = generate_tone(440, RATE)
    path = save_channels(tmp_path, 0.3 + tone + generate_noise(0), 0.3 - tone + generate_noise(1))
    assert measure_amplitude(read_audio(path), 440) == pytest.approx(0.4, abs=0.01)


def test_channel_inverted_for_part_of_the_file_does_not_cancel(tmp_path):
    tone = generate_tone(440, RATE, 30)
    polarity = np.where(np.arange(len(tone)) < 20 * RATE, 1, -1)
    samples = read_audio(save_channels(tmp_path, tone, tone * polarity))
    assert samples[22 * RATE :] == pytest.approx(tone[22 * RATE :], abs=1e-6)


def test_channels_selects_by_index(tmp_path):
    path = save_channels(tmp_path, generate_noise(0), generate_noise(1))
    assert decode_audio(path, channels=[1]).samples.tobytes() == generate_noise(1).tobytes()
    with pytest.raises(InputError, match=r"has 2 channel\(s\), so none has the index 2"):
        decode_audio(path, channels=[2])


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "aac"), ("a.mkv", "flac")])
def test_all_tracks_are_mixed_at_their_start_times(tmp_path, name, codec):
    tracks = [generate_tone(440, RATE), generate_tone(1000, RATE)]
    samples = read_audio(encode_tracks(tmp_path / name, codec, RATE, tracks, [0, 3]))
    assert len(samples) / RATE == pytest.approx(5, abs=0.15)
    assert measure_amplitude(samples[4000:28000], 440) == pytest.approx(0.2, abs=0.02)
    assert measure_amplitude(samples[52000:76000], 1000) == pytest.approx(0.2, abs=0.02)


def test_inverted_track_does_not_cancel(tmp_path):
    tone = generate_tone(440, RATE)
    samples = read_audio(encode_tracks(tmp_path / "a.mkv", "flac", RATE, [tone, -tone]))
    assert samples == pytest.approx(tone, abs=1e-3)


def test_inverted_channel_under_common_hum_does_not_cancel(tmp_path):
    hum, tone = generate_tone(50, RATE), generate_tone(440, RATE) / 4
    samples = read_audio(save_channels(tmp_path, hum + tone, hum - tone))
    assert measure_amplitude(samples, 440) == pytest.approx(0.1, abs=0.005)
