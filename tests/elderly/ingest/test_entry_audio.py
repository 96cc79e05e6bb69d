import json

import numpy as np
import pytest

from locum.elderly.ingest import entry_audio
from locum.elderly.ingest.entry_audio import EntryAudioReader
from locum.elderly.ingest.manifests import read_entries
from locum.elderly.settings import ImportOptions
from locum.errors import InputError
from support.audio_files import encode_tracks, overwrite_bytes
from support.clinic import (
    RATE,
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    write_manifest,
)

lhotse = pytest.importorskip("lhotse")


@pytest.fixture
def channels():
    return np.column_stack([make_modulated_noise(seed, 6) for seed in range(3)])


@pytest.fixture
def recording(tmp_path, channels):
    return lhotse.Recording.from_file(save_audio(tmp_path / "a.wav", channels))


def read_samples(manifest):
    reader, entries = EntryAudioReader(), read_entries(manifest, ImportOptions())
    return [reader.read_entry(entry).samples for entry in entries]


def build_supervision(recording, channel, start=2):
    return lhotse.SupervisionSegment(
        f"s{channel}", recording.id, start, 1.5, channel, text="Hello.", speaker=f"P{channel}"
    )


def build_cut(recording, channel):
    cut_type = lhotse.MultiCut if isinstance(channel, list) else lhotse.MonoCut
    supervision = build_supervision(recording, channel, start=0)
    return cut_type("cut", 2, 1.5, channel, [supervision], recording=recording)


def save_cut(tmp_path, cut):
    lhotse.CutSet([cut]).to_file(tmp_path / "cuts.jsonl")
    return tmp_path / "cuts.jsonl"


@pytest.mark.parametrize("channel", [0, 1, [2], [0, 2], [0, 1, 2]])
def test_cut_gives_the_channels_that_lhotse_loads(tmp_path, recording, channel):
    cut = build_cut(recording, channel)
    (samples,) = read_samples(save_cut(tmp_path, cut))
    assert samples == pytest.approx(cut.load_audio().mean(axis=0), abs=1e-6)


def test_mono_cut_channel_overrides_default_of_supervision(tmp_path, recording):
    cut = build_cut(recording, 1)
    cut.supervisions[0].channel = 0
    assert read_samples(save_cut(tmp_path, cut))[0] == pytest.approx(cut.load_audio()[0])


def test_channel_ids_map_to_sources_as_in_lhotse(tmp_path, channels):
    sources = [
        lhotse.AudioSource("file", ids, str(save_audio(tmp_path / f"{ids[0]}.wav", samples)))
        for ids, samples in (([0], channels[:, 0]), ([1, 2], channels[:, 1:]))
    ]
    recording = lhotse.Recording("a", sources, RATE, len(channels), 6)
    for channel in (0, 2, [1]):
        cut = build_cut(recording, channel)
        assert read_samples(save_cut(tmp_path, cut))[0] == pytest.approx(cut.load_audio()[0])
    with pytest.raises(InputError, match=r"line 1: its channels \[0, 1\] are in separate files"):
        read_samples(save_cut(tmp_path, build_cut(recording, [0, 1])))
    with pytest.raises(InputError, match="line 1: it names channel 5"):
        read_samples(save_cut(tmp_path, build_cut(recording, 5)))


@pytest.mark.parametrize(
    "transform",
    [
        lambda cut: cut.perturb_speed(1.1),
        lambda cut: cut.perturb_tempo(0.9),
        lambda cut: cut.perturb_speed(0.8).resample(8000).perturb_volume(2).perturb_speed(1.5),
        lambda cut: cut.reverb_rir(),
    ],
)
def test_transformed_cut_gives_the_recorded_seconds(tmp_path, recording, transform):
    cut = build_cut(recording, 1)
    manifest = save_cut(tmp_path, transform(cut))
    (entry,) = read_entries(manifest, ImportOptions())
    assert (entry.start, entry.duration) == pytest.approx((cut.start, cut.duration), abs=3e-4)
    assert entry.channels == (1,)


def test_unknown_transform_is_rejected(tmp_path, recording):
    manifest = save_cut(tmp_path, build_cut(recording, 1).perturb_speed(1.1))
    manifest.write_text(manifest.read_text().replace('"Speed"', '"TimeWarp"'))
    with pytest.raises(InputError, match=r'line 1: .* transform "TimeWarp"'):
        read_samples(manifest)


def test_simultaneous_speakers_import_from_own_channels(tmp_path, recording, monkeypatch):
    supervisions = [build_supervision(recording, n, start) for start in (0, 3) for n in range(3)]
    for index, supervision in enumerate(supervisions):
        supervision.id, supervision.text = str(index), f"Number {index}."
    lhotse.RecordingSet([recording]).to_file(tmp_path / "recordings.jsonl")
    lhotse.SupervisionSet(supervisions).to_file(tmp_path / "supervisions.jsonl")
    decode_audio, calls = entry_audio.decode_audio, []
    monkeypatch.setattr(
        entry_audio, "decode_audio", lambda *a, **k: calls.append(k) or decode_audio(*a, **k)
    )

    study = import_study(tmp_path / "supervisions.jsonl", tmp_path / "out")

    assert len(calls) == 3
    for clip, item in zip(study.load_utterances(), supervisions, strict=True):
        expected = recording.load_audio(item.channel, item.start, item.duration)[0]
        assert study.load_samples(clip) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("fields", "indices", "seconds"),
    [
        ({"channel_selector": 1}, [1], 6),
        ({"channel_selector": [0, 2]}, [0, 2], 6),
        ({"channel_selector": "average", "duration": 5.5}, [0, 1, 2], 6),
        ({"duration": 2}, [0, 1, 2], 2),
    ],
)
def test_nemo_line_selects_channels_and_duration(tmp_path, channels, fields, indices, seconds):
    save_audio(tmp_path / "a.wav", channels)
    (tmp_path / "m.json").write_text(json.dumps({"audio_filepath": "a.wav"} | fields))
    expected = channels[: seconds * RATE, indices].mean(axis=1)
    assert read_samples(tmp_path / "m.json")[0] == pytest.approx(expected, abs=1e-4)


def test_import_reports_damage_and_drops_only_much_damaged_clip(tmp_path):
    rows = make_clinic_rows(tmp_path)
    for index, end_fraction in enumerate((0.43, 0.75)):
        noise = make_modulated_noise(1000 + index, 3).astype(np.float32)
        path = encode_tracks(tmp_path / f"{index}.mp3", "libmp3lame", RATE, [noise])
        rows[index]["path"] = overwrite_bytes(path, 0.4, end_fraction, zeros=True).name

    study = import_study(write_manifest(tmp_path, rows), tmp_path / "out")

    kept, dropped = study.load_problems()
    assert (kept.kind, dropped.kind) == ("corrupt", "corrupt")
    assert kept.detail.startswith("it was imported, although")
    imported_rows = {clip.row for clip in study.load_utterances()}
    assert imported_rows & {kept.row, dropped.row} == {"row 2"}


def test_utf16_manifest_gives_the_same_entries(tmp_path):
    line = '{"audio_filepath": "a.wav", "text": "Café au lait."}\r\n'
    (tmp_path / "m.json").write_bytes(line.encode("utf-16"))
    (entry,) = read_entries(tmp_path / "m.json", ImportOptions())
    assert entry.text == "Café au lait."
