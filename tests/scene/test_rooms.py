import math

import numpy as np
import pytest
import soundfile
from pyroomacoustics.experimental import measure_rt60 as measure_reference_rt60

from locum.cli import main
from locum.errors import InputError
from locum.records.room import Microphone
from locum.scene.floor_plan import assign_seats
from locum.scene.rir import compute_patient_rir, compute_rir, measure_drr, measure_rt60
from locum.scene.rooms import DEFAULT_ROOM, list_rooms, load_room


def load_room_text(tmp_path, text):
    path = tmp_path / "診察室 #2.yaml"
    path.write_text(text, encoding="utf-8")
    return load_room(path)


def make_decaying_noise(rt60_s, rate=16000):
    time = np.arange(rate) / rate
    return np.random.default_rng(0).normal(0, 0.05, rate) * 10 ** (-3 * time / rt60_s)


def test_default_room_is_eight_square_metre_examination_room():
    room = load_room(DEFAULT_ROOM)
    assert list_rooms()[0] == room.name == "examination"
    assert room.size_m[0] * room.size_m[1] == pytest.approx(8)
    assert (room.noise.kind, str(room.channel)) == ("ventilation", "opus 16 kbit/s")
    assert len(list_rooms()) >= 8


@pytest.mark.parametrize("name", list_rooms())
def test_preset_rir_has_requested_rt60_at_every_seat(name):
    room = load_room(name)
    for seat in room.seats.values():
        response = compute_rir(room, seat).samples[0]
        assert measure_reference_rt60(response, 16000, decay_db=30) == pytest.approx(
            room.rt60_s, rel=0.15
        )


@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("name", ["examination", "office"])
def test_rir_reaches_both_ends_of_rt60_range(name, end):
    room = load_room(name)
    room = room.replace(rt60_s=room.rt60_range_s[end])
    assert measure_rt60(compute_patient_rir(room)) == pytest.approx(room.rt60_s, rel=0.15)


def test_measure_rt60_matches_exponential_decay():
    assert measure_rt60(make_decaying_noise(0.5)) == pytest.approx(0.5, rel=0.03)


def test_rir_delay_matches_direct_sound():
    room = load_room("examination")
    response = compute_rir(room, room.seats["doctor"])
    metres = math.dist(room.seats["doctor"], room.microphone.position)
    assert response.delay == round(metres / 343 * 16000) + 40
    assert np.argmax(np.abs(response.samples[0])) == response.delay


def test_drr_is_near_zero_at_critical_distance():
    room = load_room("ward")
    critical_m = 0.057 * math.sqrt(math.prod(room.size_m) / room.rt60_s)
    x, y, z = room.microphone.position
    response = compute_rir(room, (x + critical_m, y, z))
    assert measure_drr(response.samples[0], response.delay) == pytest.approx(0, abs=2)


def test_cardioid_attenuates_direct_sound_from_behind():
    microphone = Microphone(position=(2, 2, 1.2), pattern="cardioid", facing=(3, 2, 1.2))
    room = load_room("office").replace(microphone=microphone)
    front, back = (compute_rir(room, (x, 2, 1.2)) for x in (2.5, 1.5))
    assert abs(back.samples[0, back.delay]) < 0.05 * abs(front.samples[0, front.delay])


def test_left_source_reaches_left_microphone_first():
    microphone = Microphone(position=(2, 2, 1.2), facing=(3, 2, 1.2))
    room = load_room("office").replace(microphone=microphone)
    left, right = np.abs(compute_rir(room, (2, 2.6, 1.2), stereo=True).samples).argmax(axis=1)
    assert right - left == pytest.approx(0.17 / 343 * 16000, abs=1)


def test_assign_seats_gives_distinct_points_inside_walls():
    room = load_room("office")
    seats = assign_seats(room, ["other"] * 8 + ["patient", "doctor", "relative", "relative"])
    assert len(set(seats)) == 12
    assert seats[8] == room.seats["patient"]
    assert (np.array(seats) > 0).all()
    assert (np.array(seats) < room.size_m).all()


def test_soft_materials_have_shorter_rt60(tmp_path):
    text = "like: office\nmaterials: {{walls: plasterboard, floor: {}, ceiling: {}}}"
    soft = load_room_text(tmp_path, text.format("carpet_cotton", "ceiling_fissured_tile"))
    hard = load_room_text(tmp_path, text.format("linoleum_on_concrete", "ceiling_plasterboard"))
    assert measure_rt60(compute_patient_rir(soft)) < measure_rt60(compute_patient_rir(hard)) / 3


def test_measured_rir_is_resampled_and_delay_is_detected(tmp_path):
    response = np.concatenate([np.zeros(4800), [0.9, 0.9, 0.9], make_decaying_noise(0.6, 48000)])
    soundfile.write(tmp_path / "hall.wav", response, 48000)
    room = load_room_text(tmp_path, "like: office\nimpulse_response: hall.wav")
    assert compute_rir(room, room.seats["doctor"]).delay == 1600
    assert measure_rt60(compute_patient_rir(room)) == pytest.approx(0.6, rel=0.05)


def test_derived_room_overrides_only_listed_fields(tmp_path):
    room = load_room_text(tmp_path, "like: Care Home\nnoise: {snr_db: 5}\nsounds: {}")
    assert (room.name, room.noise.kind, room.noise.snr_db) == ("診察室 #2", "murmur", 5)
    assert room.seats == load_room("care-home").seats
    assert room.sounds == {}


def test_custom_room_extends_preset_of_same_name(assets_directory):
    (assets_directory / "rooms").mkdir()
    (assets_directory / "rooms" / "ward.yaml").write_text("like: ward\nrt60_s: 1.1")
    assert load_room("ward").rt60_s == 1.1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rt60_s: 0.02", "cannot have an RT60 of 0.02 s: choose from 0.08 to 3.7 s"),
        ("seats: {patient: [4, 1, 1]}", "patient is outside .* x = 4 m: choose from 0.1 to 3.1 m"),
        ("microphone: {position: [1, 1, 3]}", "microphone is outside the walls"),
        ("seats: {doctor: [1.25, 0.85, 1.0]}", "at least 0.1 m from the microphone"),
        ("noise: {kind: ventilaton}", 'try "ventilation"'),
        ("sounds: {coughs: 1}", 'try "cough"'),
        ("materials: {walls: brickwrk, floor: a, ceiling: b}", 'try "brickwork"'),
        ("rt60_s: 0.4\nimpulse_response: a.wav", "exactly one of"),
        ("impulse_response: absent.wav", "absent.wav: No such file"),
        ("rt60: 0.4", "rt60: Extra inputs"),
    ],
)
def test_load_room_error_names_file_and_correction(tmp_path, text, message):
    with pytest.raises(InputError, match=f"#2.yaml: .*{message}"):
        load_room_text(tmp_path, f"like: examination\n{text}")


def test_load_room_rejects_inheritance_cycle(tmp_path):
    (tmp_path / "a.yaml").write_text("like: b.yaml")
    (tmp_path / "b.yaml").write_text("like: a.yaml")
    with pytest.raises(InputError, match="like each other"):
        load_room(tmp_path / "a.yaml")


def test_unknown_room_error_lists_rooms(capsys):
    assert main(["rooms", "measure", "theatre"]) == 2
    assert "examination, care-home" in capsys.readouterr().err


def test_room_yaml_round_trips(tmp_path, capsys):
    main(["rooms", "show", "video-call"])
    room = load_room_text(tmp_path, capsys.readouterr().out)
    assert room.replace(name="video-call") == load_room("video-call")
