import tracemalloc
from dataclasses import replace

import av
import numpy as np
import pytest
import soundfile
from scipy.signal import correlate, welch

from locum.records.room import Channel, Noise, RenderOptions
from locum.scene import codecs
from locum.scene.mixing import BLOCK_LENGTH, mix_streams
from locum.scene.render import render_visit
from locum.scene.rooms import load_room
from locum.storage.audio_io import read_audio
from support.scenes import make_interview, make_scene

CODECS = ["lossless", "opus", "g711-ulaw", "g711-alaw"]
SLOW = [(*line, {"entry": "after-silence"}) for line in make_interview(2)]


def render_lines(
    directory, lines=SLOW, room="examination", codec="lossless", changes=(), **options
):
    options = RenderOptions(channel=Channel(codec=codec), **{"sounds": False, **options})
    room = load_room(room).replace(**dict(changes))
    visit = render_visit(*make_scene(lines), room, directory, options)
    return visit, read_audio(directory / visit.audio.file)


def extract_spans(samples, spans):
    return np.concatenate([samples[round(s.start * 16000) : round(s.end * 16000)] for s in spans])


def get_words(visit, *speakers):
    return [word for turn in visit.turns if turn.speaker in speakers for word in turn.words]


def test_render_applies_role_levels_regardless_of_clip_gain(tmp_path):
    visit, clips = make_scene(SLOW)
    clips[1::2] = [replace(clip, samples=clip.samples * 3) for clip in clips[1::2]]
    options = RenderOptions(sounds=False, channel=Channel())
    visit = render_visit(visit, clips, load_room("examination"), tmp_path, options)
    samples = read_audio(tmp_path / visit.audio.file)
    doctor, patient = (
        extract_spans(samples, get_words(visit, speaker)).std() for speaker in ("doctor", "patient")
    )
    assert patient / doctor == pytest.approx(0.25, rel=0.05)


@pytest.mark.parametrize("kind", ["ventilation", "murmur"])
def test_noise_has_configured_snr(tmp_path, kind):
    visit, clean = render_lines(tmp_path, changes={"noise": None})
    _, noisy = render_lines(tmp_path, changes={"noise": Noise(kind=kind, snr_db=17)})
    speech = extract_spans(clean, get_words(visit, "doctor", "patient"))
    assert 20 * np.log10(speech.std() / (noisy - clean).std()) == pytest.approx(17, abs=0.5)


@pytest.mark.parametrize("codec", CODECS)
@pytest.mark.parametrize("room", ["examination", "telephone"])
def test_word_labels_match_audio_for_every_room_and_codec(tmp_path, room, codec):
    lines = [*make_interview(2), ("doctor", "Well, (coughs) that is all.")]
    visit, samples = render_lines(tmp_path, lines, room, codec, sounds=True)
    assert len(samples) / 16000 == visit.audio.duration
    clips = make_scene(lines)[1]
    for turn in (0, 4):
        word, label = clips[turn].words[-2], visit.turns[turn].words[-2]
        near = round(label.start * 16000) - 400
        match = correlate(
            samples[near:][:5600], clips[turn].samples[word.start : word.end], "valid"
        )
        assert np.argmax(np.abs(match)) == pytest.approx(400, abs=10)  # labels are to 1 ms


def test_sound_onset_matches_event_label(tmp_path):
    lines = [("doctor", "Hello.", {"sounds": ["knock"], "entry": "after-silence"})]
    visit, samples = render_lines(tmp_path, lines, changes={"noise": None}, sounds=True)
    [knock] = visit.events
    assert np.argmax(np.abs(samples) > 0.005) / 16000 == pytest.approx(knock.start, abs=0.004)


@pytest.mark.parametrize("kbps", [16, 32])
def test_opus_stream_has_requested_bitrate(tmp_path, kbps):
    options = RenderOptions(channel=Channel(codec="opus", opus_kbps=kbps))
    visit = render_visit(
        *make_scene(make_interview(1)), load_room("examination"), tmp_path, options
    )
    with av.open(str(tmp_path / visit.audio.file)) as file:
        assert file.streams.audio[0].codec_context.name == "opus"
        bits = 8 * sum(packet.size for packet in file.demux())
    assert bits / visit.audio.duration == pytest.approx(kbps * 1000, rel=0.01)


def test_telephone_channel_is_band_limited_g711(tmp_path):
    visit = render_visit(*make_scene(make_interview(1)), load_room("telephone"), tmp_path)
    info = soundfile.info(tmp_path / visit.audio.file)
    assert (info.subtype, info.samplerate, visit.audio.sample_rate) == ("ULAW", 8000, 8000)
    frequencies, power = welch(soundfile.read(info.name)[0], 8000)
    assert power[frequencies == 125] < power[frequencies == 1000] / 300


@pytest.mark.parametrize("codec", CODECS)
def test_every_file_has_synthetic_tag_in_unicode_directory(tmp_path, codec):
    directory = tmp_path / "診察 #1"
    render_lines(directory, make_interview(1), codec=codec, tracks=True, stereo=True)
    assert len(list(directory.glob("[!.]*"))) == 5
    for path in directory.glob("[!.]*"):
        assert b"Synthetic speech made by Locum" in path.read_bytes()


def test_wet_tracks_sum_to_mix_and_dry_tracks_are_silent_outside_words(tmp_path):
    visit, samples = render_lines(tmp_path, changes={"noise": None}, tracks=True)
    tracks = {(t.speaker, t.kind): read_audio(tmp_path / t.file) for t in visit.audio.tracks}
    assert np.abs(tracks["doctor", "wet"] + tracks["patient", "wet"] - samples).max() < 1e-4
    dry = tracks["patient", "dry"]
    inside = extract_spans(dry, get_words(visit, "patient"))
    assert np.sum(inside**2) / np.sum(dry**2) == pytest.approx(1, abs=0.005)


def test_stereo_call_has_one_party_per_channel(tmp_path):
    visit, _ = render_lines(tmp_path, room="telephone", changes={"noise": None}, stereo=True)
    both = soundfile.read(tmp_path / visit.audio.file)[0]
    doctor, patient = (
        extract_spans(both, get_words(visit, speaker)).std(0) for speaker in ("doctor", "patient")
    )
    assert (doctor > 0.01).tolist() == [True, False]
    assert (patient > 0.01).tolist() == [False, True]


def test_render_is_deterministic_and_removes_stale_audio(tmp_path):
    first = render_lines(tmp_path, sounds=True, tracks=True)
    second = render_lines(tmp_path, sounds=True, tracks=True)
    assert first[0] == second[0]
    assert np.array_equal(first[1], second[1])
    render_lines(tmp_path, codec="opus")
    assert {path.name for path in tmp_path.iterdir()} == {"audio.opus", ".written.json"}


def test_write_failure_preserves_previous_audio(tmp_path, monkeypatch):
    render_lines(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert tmp_path / "audio.flac" in before

    def write_half(path, *_):
        path.write_bytes(b"half")
        raise OSError("disk full")

    monkeypatch.setattr(codecs, "encode_blocks", write_half)
    with pytest.raises(OSError, match="disk full"):
        render_lines(tmp_path, room="office")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_render_accepts_direction_only_dialogue(tmp_path):
    visit, samples = render_lines(
        tmp_path, [("patient", "(coughs)"), ("doctor", "(nods)")], sounds=True
    )
    assert [turn.words for turn in visit.turns] == [(), ()]
    assert extract_spans(samples, visit.events).std() > 3 * samples[:8000].std()


def test_mix_streams_sums_across_block_boundaries():
    ones = np.ones(4, np.float32)
    mixed = np.hstack(
        list(
            mix_streams(
                [[(-2, ones), (BLOCK_LENGTH - 2, ones)], [(BLOCK_LENGTH, ones)]],
                1,
                BLOCK_LENGTH + 3,
            )
        )
    )
    assert mixed[0, :3].tolist() == [1, 1, 0]
    assert mixed[0, -6:].tolist() == [0, 1, 1, 2, 2, 1]


def test_encode_limited_bounds_memory_and_limits_late_peak(tmp_path):
    beep = np.sin(np.arange(1600, dtype=np.float32))
    shape = (1, 3600 * 16000)
    tracemalloc.start()
    blocks = mix_streams([[(0, beep), (shape[1] - 1600, 4 * beep)]], *shape)
    codecs.encode_limited(tmp_path / "hour.flac", blocks, shape, Channel())
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    first, last = (soundfile.read(tmp_path / "hour.flac", 1600, start)[0] for start in (0, -1600))
    assert peak_bytes < 20e6
    assert soundfile.info(tmp_path / "hour.flac").duration == 3600
    assert last == pytest.approx(0.7 * beep, abs=1e-3)
    assert first == pytest.approx(last / 4, abs=1e-3)


def test_render_stores_its_options_in_visit(tmp_path):
    options = RenderOptions(stereo=True, sounds=False)
    visit = render_visit(*make_scene(make_interview(1)), load_room("telephone"), tmp_path, options)
    assert visit.render_options == options
