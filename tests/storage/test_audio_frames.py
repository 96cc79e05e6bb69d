import re

import av
import numpy as np
import pytest
import soundfile

from locum.errors import InputError
from locum.storage.audio_io import decode_audio, read_audio
from support.audio_files import encode_tracks, generate_tone, measure_amplitude, overwrite_bytes

RATE = 16_000
FORMATS = [
    ("a.mp3", "libmp3lame"), ("a.aac", "aac"), ("a.m4a", "aac"), ("a.ac3", "ac3"),
    ("a.flac", "flac"), ("a.opus", "libopus"), ("a.webm", "libopus"), ("a.wma", "wmav2"),
]  # fmt: skip


def generate_marked_noise(rate=48_000):
    """Return 10 s of noise, with a loud tone from 9 s."""
    samples = np.random.default_rng(0).normal(0, 0.02, 10 * rate).astype(np.float32)
    samples[9 * rate :] += generate_tone(440, rate, 1)
    return samples


def encode_marked_noise(path, codec):
    return encode_tracks(path, codec, 48_000, [generate_marked_noise()])


def find_tone_onset(samples):
    """Return the time in seconds at which the last loud second begins."""
    return (np.argmax(np.abs(samples[8 * RATE :]) > 0.3) + 8 * RATE) / RATE


@pytest.mark.parametrize("zeros", [False, True])
@pytest.mark.parametrize(("name", "codec"), FORMATS)
def test_damage_is_reported_and_shifts_no_later_time(tmp_path, name, codec, zeros):
    path = encode_marked_noise(tmp_path / name, codec)
    intact = decode_audio(path)
    damaged = decode_audio(overwrite_bytes(path, 0.40, 0.45, zeros=zeros))

    assert intact.describe_damage() == ""
    assert damaged.gaps[0].start == pytest.approx(4, abs=1.1)  # an Ogg page lasts a second
    assert "is damaged, and is read as silence" in damaged.describe_damage()
    onset = find_tone_onset(intact.samples)
    assert find_tone_onset(damaged.samples) == pytest.approx(onset, abs=0.04)


def test_variable_bit_rate_mp3_takes_lost_time_from_its_header(tmp_path):
    samples = generate_marked_noise()
    samples[: 5 * 48_000] = 0
    soundfile.write(tmp_path / "a.mp3", samples, 48_000)
    damaged = decode_audio(overwrite_bytes(tmp_path / "a.mp3", 0.5, 0.6, zeros=True))
    assert find_tone_onset(damaged.samples) == pytest.approx(9, abs=0.005)


def test_zeroed_whole_mp3_frames_are_reported(tmp_path):
    path = encode_marked_noise(tmp_path / "a.mp3", "libmp3lame")
    with av.open(str(path)) as container:
        offsets = [packet.pos for packet in container.demux()]
    content = bytearray(path.read_bytes())
    content[offsets[100] : offsets[110]] = bytes(offsets[110] - offsets[100])
    path.write_bytes(content)
    (gap,) = decode_audio(path).gaps
    assert (gap.start, gap.seconds) == pytest.approx((2.38, 0.24), abs=0.01)


@pytest.mark.parametrize("subtype", ["VORBIS", "OPUS"])
def test_every_damaged_ogg_page_is_accounted_for(tmp_path, subtype):
    path = tmp_path / "a.ogg"
    soundfile.write(path, generate_marked_noise(RATE), RATE, subtype)
    content = path.read_bytes()
    *offsets, last = [match.start() for match in re.finditer(b"OggS", content)][2:]
    for offset in (offsets[0], offsets[1], offsets[-1], last):
        path.write_bytes(content[: offset + 300] + b"damage" + content[offset + 306 :])
        audio = decode_audio(path)
        seconds = len(audio.samples) / RATE + audio.truncated_seconds
        assert audio.describe_damage()
        assert seconds == pytest.approx(10, abs=0.5 if offset == last else 0.04)


@pytest.mark.parametrize(("name", "codec"), FORMATS)
def test_mostly_damaged_file_is_rejected(tmp_path, name, codec):
    path = overwrite_bytes(encode_marked_noise(tmp_path / name, codec), 0.15, 0.85)
    with pytest.raises(InputError, match="is mostly damaged"):
        decode_audio(path)


@pytest.mark.parametrize(("name", "codec"), [FORMATS[0], FORMATS[4], FORMATS[6]])
def test_truncated_file_reports_its_missing_end(tmp_path, name, codec):
    path = encode_marked_noise(tmp_path / name, codec)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 7 // 10])
    assert decode_audio(path).truncated_seconds == pytest.approx(3, abs=0.5)


def build_id3v2_tag(size):
    """Return a tag of `size` random bytes, which has false frame headers as cover art does."""
    header = b"ID3\x03\x00\x00" + bytes(size >> shift & 0x7F for shift in (21, 14, 7, 0))
    return header + np.random.default_rng(0).bytes(size)


@pytest.mark.parametrize("second_rate", [44_100, 22_050])
@pytest.mark.parametrize("tags", ["none", "id3v1", "cover art"])
def test_joined_mp3_files_are_read_whole_without_damage(tmp_path, second_rate, tags):
    separator = {"none": b"", "id3v1": b"TAG" + bytes(125), "cover art": build_id3v2_tag(99_000)}
    first, second = (
        encode_tracks(tmp_path / f"{hz}.mp3", "libmp3lame", rate, [generate_tone(hz, rate)])
        for hz, rate in ((440, 44_100), (1000, second_rate))
    )
    first.write_bytes(first.read_bytes() + separator[tags] + second.read_bytes())
    audio = decode_audio(first)
    assert audio.describe_damage() == ""
    assert len(audio.samples) / RATE == pytest.approx(4, abs=0.1)  # codecs pad each part
    assert measure_amplitude(audio.samples[2000:30000], 440) == pytest.approx(0.4, abs=0.03)
    assert measure_amplitude(audio.samples[34000:62000], 1000) == pytest.approx(0.4, abs=0.03)


def test_joined_ogg_files_of_different_rates_are_read_whole(tmp_path):
    paths = [tmp_path / "a.ogg", tmp_path / "b.ogg"]
    for path, rate in zip(paths, (44_100, 22_050), strict=True):
        soundfile.write(path, generate_tone(440, rate), rate)
    paths[0].write_bytes(b"".join(path.read_bytes() for path in paths))
    assert len(read_audio(paths[0])) / RATE == pytest.approx(4, abs=0.02)


@pytest.mark.parametrize(
    "tag",
    [b"TAG" + bytes(125), b"APETAGEX" + b"x" * 300, build_id3v2_tag(300), bytes(5000)],
    ids=["id3v1", "ape", "id3v2", "padding"],
)
def test_trailing_tag_is_not_damage(tmp_path, tag):
    path = encode_tracks(tmp_path / "a.mp3", "libmp3lame", RATE, [generate_tone(440, RATE)])
    path.write_bytes(path.read_bytes() + tag)
    audio = decode_audio(path)
    assert audio.describe_damage() == ""
    assert len(audio.samples) / RATE == pytest.approx(2, abs=0.08)


def test_read_audio_warns_of_damage_or_rejects_it(tmp_path):
    path = overwrite_bytes(encode_marked_noise(tmp_path / "a.mp3", "libmp3lame"), 0.4, 0.45)
    with pytest.warns(UserWarning, match=r"at 4\.0 s"):
        read_audio(path)
    with pytest.raises(InputError, match=r"a\.mp3 is damaged"):
        read_audio(path, allow_damage=False)
