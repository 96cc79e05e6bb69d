from itertools import pairwise

import numpy as np
import pytest
import soundfile
from scipy.signal import welch

from locum.cli import main
from locum.errors import InputError
from locum.scene.rooms import load_room
from locum.scene.sound_classes import (
    SoundClass,
    classify_direction,
    classify_directory,
    load_sound_classes,
)
from locum.scene.sound_recordings import import_recordings, list_recordings
from locum.scene.sound_synthesis import sample_sound, synthesize_sound
from locum.scene.timeline import arrange_visit
from support.scenes import make_interview, make_scene


def make_rng(seed=0):
    return np.random.default_rng(seed)


def synthesize_layer(female=False, **layer):
    return synthesize_sound(SoundClass(at="desk", level_db=0, layers=[layer]), make_rng(), female)


def find_peak_hz(samples):
    return np.argmax(np.abs(np.fft.rfft(samples, 160_000))) / 10


def arrange_lines(lines, room="examination"):
    return arrange_visit(*make_scene(lines), load_room(room))


def test_every_sound_class_is_short_audible_and_randomized():
    classes = load_sound_classes()
    assert len(classes) >= 66
    for label, sound in classes.items():
        first, second = (sample_sound(label, sound, make_rng(seed)) for seed in (1, 2))
        assert 0.01 < len(first) / 16000 < 9, label
        assert 0.1 < np.abs(first).max() < 40, label
        assert not np.allclose(first[:160], second[:160]), label


def test_impact_mode_has_configured_pitch_and_decay():
    ring = synthesize_layer(model="impact", modes=1, lowest_hz=500, length_s=1, uneven=0)
    assert find_peak_hz(ring) == pytest.approx(500, abs=1)
    assert 20 * np.log10(ring[800:1600].std() / ring[8800:9600].std()) == pytest.approx(30, abs=1)


def test_regular_friction_repeats_at_slip_rate():
    creak = synthesize_layer(model="friction", regular=True, slips_hz=100, length_s=2)
    lags = [np.dot(creak[lag : lag + 20_000], creak[:20_000]) for lag in range(80, 240)]
    assert 80 + np.argmax(lags) == pytest.approx(160, abs=12)


def test_female_breath_has_higher_formants():
    breath = {"model": "breath", "formants_hz": [1000], "bandwidth_hz": 40, "length_s": 2}
    peaks = [
        np.argmax(welch(synthesize_layer(female, **breath), nperseg=1600)[1])
        for female in (False, True)
    ]
    assert peaks[1] / peaks[0] == pytest.approx(1.15, abs=0.04)


def test_layer_spectrum_filters_noise():
    frequency, power = welch(
        synthesize_layer(model="flow", length_s=3, spectrum={500: 0, 4000: -40}), 16000
    )
    assert 10 * np.log10(power[frequency == 500] / power[frequency == 4000]) == pytest.approx(
        40, abs=8
    )


@pytest.mark.parametrize(
    ("direction", "label"),
    [
        ("coughs", "cough"),
        ("Coughing badly", "cough"),
        ("sighs", "sigh"),
        ("door opens", "door-open"),
        ("closes the door", "door-close"),
        ("clears her throat", "throat-clear"),
        ("typing", "typing"),
        ("chuckles", "laugh"),
        ("sobbing", "sob"),
        ("washes his hands", "tap"),
        ("taps her knee", None),
        ("out of sight", None),
        ("no cough", None),
        ("nods", None),
        ("UNIN", None),
    ],
)
def test_classify_direction_returns_label_or_none(direction, label):
    assert classify_direction(direction, load_sound_classes()) == label


def test_every_alias_maps_to_its_class():
    classes = load_sound_classes()
    for label, sound in classes.items():
        for alias in sound.aliases:
            assert classify_direction(alias, classes) == classify_directory(alias, classes) == label


def test_cued_cough_lies_between_words_at_speaker_seat():
    visit = arrange_lines(
        [("doctor", "Hello."), ("patient", "I have (coughs) a cough (nods).")]
    ).visit
    [cough] = visit.events
    words = visit.turns[1].words
    assert (cough.label, cough.speaker, cough.place) == ("cough", "patient", "patient")
    assert words[1].end < cough.start < cough.end < words[2].start


def test_cued_sounds_precede_turn_in_order_except_in_calls():
    lines = [("doctor", "Good morning.", {"sounds": ["knock", "door-open"]})]
    visit = arrange_lines(lines).visit
    knock, door = visit.events
    assert knock.end < door.start < visit.turns[0].start
    assert (knock.place, door.place) == ("door", "door")
    assert arrange_lines(lines, "telephone").visit.events == ()


def test_ambient_sounds_match_room_rate_without_overlap():
    scene = arrange_lines(make_interview(64))
    events = scene.visit.events
    assert scene.length / 16000 / 60 == pytest.approx(9, abs=0.3)
    assert len(events) == pytest.approx(37, abs=2)
    assert all(before.end < after.start for before, after in pairwise(events))
    assert len({event.label for event in events}) > 12


def test_ambient_sounds_depend_on_step_and_room():
    def collect_labels(step, room):
        lines = [(*line, {"step": step}) for line in make_interview(60)]
        return {event.label for event in arrange_lines(lines, room).visit.events}

    assert "typing" in collect_labels("history", "office") - collect_labels("examination", "office")
    assert {"monitor", "typing"} & collect_labels("history", "ward") == {"monitor"}


def write_beep(path, frequency=1000, amplitude=0.2):
    path.parent.mkdir(parents=True, exist_ok=True)
    beep = amplitude * np.sin(2 * np.pi * frequency * np.arange(22050) / 44100)
    soundfile.write(path, np.pad(beep, 44100), 44100)


def test_imported_recordings_replace_only_their_class(tmp_path, capsys):
    write_beep(tmp_path / "Door_Knock" / "一 #1.WAV")
    write_beep(tmp_path / "whales" / "a.flac")
    assert main(["sounds", "import", str(tmp_path)]) == 0
    assert "whales" in capsys.readouterr().err
    knock = sample_sound("knock", load_sound_classes()["knock"], make_rng())
    assert find_peak_hz(knock) == pytest.approx(1000, rel=0.06)
    assert len(knock) / 16000 == pytest.approx(0.5, rel=0.1)
    assert not list_recordings("cough")
    assert main(["sounds", "forget", "knock"]) == 0
    assert find_peak_hz(sample_sound("knock", load_sound_classes()["knock"], make_rng())) < 800


def test_failed_import_preserves_previous_recordings(tmp_path):
    write_beep(tmp_path / "cough" / "a.wav")
    import_recordings(tmp_path)
    write_beep(tmp_path / "cough" / "b.wav")
    write_beep(tmp_path / "sneeze" / "quiet.wav", amplitude=0)
    with pytest.raises(InputError, match=r"quiet\.wav is silent"):
        import_recordings(tmp_path)
    [kept] = list_recordings("cough")
    assert [path.name for path in kept.parent.parent.iterdir()] == ["cough"]


def test_custom_sound_class_loads_from_asset(assets_directory):
    (assets_directory / "sounds").mkdir()
    (assets_directory / "sounds" / "ours.yaml").write_text(
        "gong: {at: door, level_db: 0, aliases: [gong], "
        "layers: [{model: tone, pitch_hz: 300, length_s: 1}]}"
    )
    [(_, gong)] = arrange_lines([("doctor", "(a gong sounds) Next.")]).sounds
    assert find_peak_hz(gong.samples) == pytest.approx(300, abs=1)
