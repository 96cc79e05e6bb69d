import json

import numpy as np
import pytest
from pydantic import ValidationError
from scipy.signal import butter, sosfilt, welch

from locum.cli import main
from locum.errors import InputError
from locum.records.consent import Consent
from locum.records.voice import SAMPLE_RATE, Voice
from locum.speech import voice_folder
from locum.speech.features import apply_equalizer, measure_pitch
from locum.speech.voice_matching import match_voice
from locum.speech.voicing import speak_text
from locum.storage.audio_io import write_audio

TRANSCRIPT = (
    "The bus was late again this morning so I walked along the river as far as the old bridge "
    "and sat on a bench until my knees felt ready for the hill."
)
HELD_OUT_TEXT = "Nobody told me that the clinic had moved to the other side of the market square."
PERSON = Voice(id="person", base="piper-ljspeech", pitch_semitones=-4, formant_ratio=0.92, pace=0.8)
PROVENANCE = {"patients": ("P1",), "consent": Consent.record_now("A. Nurse")}


def apply_lowpass(samples):
    """A microphone that loses 6 dB an octave above 1 kHz."""
    return sosfilt(butter(1, 1000, fs=SAMPLE_RATE, output="sos"), samples).astype(np.float32)


def measure_treble_db(samples):
    frequencies, power = welch(samples, SAMPLE_RATE)
    return 10 * np.log10(
        power[(frequencies > 2000) & (frequencies < 5000)].sum() / power[frequencies < 1000].sum()
    )


@pytest.fixture(scope="module")
def recording():
    return apply_lowpass(speak_text(TRANSCRIPT, PERSON).samples)


def test_match_voice_recovers_known_parameters(recording):
    voice = match_voice([recording], [TRANSCRIPT], "female", **PROVENANCE)
    assert voice.base == "piper-ljspeech"
    assert voice.formant_ratio == pytest.approx(0.92, abs=0.03)
    person, matched = (speak_text(HELD_OUT_TEXT, variant).samples for variant in (PERSON, voice))
    assert measure_pitch(matched) == pytest.approx(measure_pitch(person), rel=0.12)
    assert len(matched) == pytest.approx(len(person), rel=0.15)
    assert measure_treble_db(person) > measure_treble_db(apply_lowpass(person)) + 7
    assert measure_treble_db(matched) == pytest.approx(
        measure_treble_db(apply_lowpass(person)), abs=4
    )


def test_match_voice_fits_pauses_and_breathiness_with_partial_transcript():
    person = PERSON.replace(halting=0.5, pausing=1.5, breathiness=0.3)
    voice = match_voice([speak_text(TRANSCRIPT, person).samples], [TRANSCRIPT[:50]], **PROVENANCE)
    assert (voice.gender, voice.patients) == ("female", ("P1",))
    assert voice.halting > 0.25
    assert voice.breathiness > 0.15
    assert 0.6 < voice.pace < 1


@pytest.mark.parametrize(
    "samples",
    [
        np.zeros(0),
        np.zeros(10 * SAMPLE_RATE),
        np.random.default_rng(0).normal(0, 0.1, 10 * SAMPLE_RATE),
        0.1 * np.sin(np.arange(10 * SAMPLE_RATE) / 20),
    ],
    ids=["empty", "silence", "noise", "a tone"],
)
def test_match_voice_rejects_recording_without_speech(samples):
    with pytest.raises(InputError, match="too little speech"):
        match_voice([samples.astype(np.float32)], **PROVENANCE)


def test_equalizer_applies_gains_with_zero_phase():
    click = np.zeros(4000, np.float32)
    click[1000] = 1
    filtered = apply_equalizer(click, (0, -20))
    gains = np.abs(np.fft.rfft(filtered))
    assert np.argmax(filtered) == 1000
    assert (gains[0], gains[-1]) == pytest.approx((1, 0.1), abs=0.02)


def test_matched_voice_requires_consent():
    with pytest.raises(ValidationError, match="consent"):
        Voice(id="v", base="piper-john", patients=("P1",))


def test_match_command_stores_consented_erasable_voice(recording, tmp_path, capsys):
    write_audio(source := tmp_path / "Ada Byron.wav", recording)
    output_directory = tmp_path / "voices"
    command = ["match", str(source), "--out", str(output_directory), "--patient", "MRN-17"]
    assert main(command) == 2
    assert not output_directory.exists()

    assert main([*command, "--consent", "--consent-by", "A. Nurse"]) == 0
    [path] = output_directory.glob("matched-*.json")
    assert capsys.readouterr().out.strip() == str(path)
    stored = json.loads(path.read_text())
    assert (stored["patients"], stored["consent"]["recorded_by"]) == (["MRN-17"], "A. Nurse")
    assert "Byron" not in path.read_text()
    assert voice_folder.list_patients(output_directory) == ["MRN-17"]

    assert voice_folder.erase_patient(output_directory, "MRN-1") == 0
    assert voice_folder.erase_patient(output_directory, "MRN-17") == 1
    assert not list(output_directory.glob("matched-*"))
