import io

import numpy as np
import pytest
import soundfile

from locum.errors import InputError
from locum.records.room import Channel, Noise, RenderOptions
from locum.scene.preview import measure_decay, render_preview, render_solo
from locum.scene.render import render_visit
from locum.scene.rooms import list_rooms, load_room, save_room
from support.scenes import PAUSE, make_interview, make_scene


def decode_audio(file):
    return soundfile.read(io.BytesIO(file))


def measure_level_db(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def test_render_solo_matches_wet_track_despite_overlap(tmp_path):
    lines = [*make_interview(3), ("doctor", "Wait (coughs) one moment.", {"entry": "interruption"})]
    visit, clips = make_scene(lines)
    visit = render_visit(visit, clips, load_room("office"), tmp_path, RenderOptions(tracks=True))
    assert visit.turns[-1].start < visit.turns[-2].end
    for number, speaker in enumerate(("doctor", "patient"), 1):
        solo, _ = decode_audio(render_solo(visit, clips, speaker))
        track, _ = soundfile.read(tmp_path / f"track-{number}-wet.flac")
        assert len(solo) == len(track)
        # Labels are rounded to a millisecond, so compare levels and not samples.
        actual, expected = (x.reshape(-1, 320).std(axis=1) for x in (solo, track))
        assert np.corrcoef(actual, expected)[0, 1] > 0.995
        assert measure_level_db(solo) == pytest.approx(measure_level_db(track), abs=0.5)


def test_preview_applies_reverberation_noise_and_codec_to_wet_only():
    visit, clips = make_scene(make_interview(1))
    room = load_room("office").replace(rt60_s=1.0, noise=None)
    gap = slice(4000 + clips[0].words[1].end + 100, 4000 + clips[0].words[1].end + PAUSE)
    preview = render_preview(visit, clips, room)
    (dry, _), (wet, _) = decode_audio(preview.dry), decode_audio(preview.wet)
    assert not dry[gap].any()
    assert measure_level_db(wet[gap]) > measure_level_db(wet) - 15
    assert measure_level_db(wet) == pytest.approx(measure_level_db(dry), abs=2)

    noisy = room.replace(noise=Noise(kind="line", snr_db=20))
    assert measure_level_db(
        decode_audio(render_preview(visit, clips, noisy).wet)[0][:3500]
    ) == pytest.approx(-46, 0.05)
    for codec, kind in ("g711-ulaw", "ULAW"), ("opus", "OPUS"):
        file = render_preview(visit, clips, room.replace(channel=Channel(codec=codec))).wet
        assert soundfile.info(io.BytesIO(file)).subtype == kind


def test_decay_curve_falls_20_db_in_third_of_rt60():
    decay = measure_decay(load_room("office").replace(rt60_s=0.9))
    start, end = np.interp([10, 30], -decay.level_db, decay.seconds)
    assert end - start == pytest.approx(0.3, rel=0.2)
    assert decay.rt60_s == pytest.approx(0.9, rel=0.15)


def test_saved_room_is_listed_and_round_trips():
    room = load_room("examination").replace(rt60_s=0.4, noise=None)
    assert save_room(room, " Room 診察 2") == "room-診察-2"
    assert "room-診察-2" in list_rooms()
    assert load_room("Room 診察 2") == room.replace(name="room-診察-2")


@pytest.mark.parametrize(
    ("name", "message"),
    [("Ward", "built-in"), ("../x", "letters"), ("", "letters"), ("A", "already")],
)
def test_save_room_rejects_existing_or_invalid_name(name, message):
    save_room(load_room("ward"), "a")
    with pytest.raises(InputError, match=message):
        save_room(load_room("office"), name)
