import numpy as np
import parselmouth
import pytest
from parselmouth.praat import call

from locum.asr.window_packing import score_clips
from locum.records.voice import SAMPLE_RATE, Voice
from locum.running.events import finish
from locum.speech.features import measure_pitch
from locum.speech.frontend.g2p import perturb_phonemes
from locum.speech.voice_transform import transform_speech
from locum.speech.voicing import speak_text
from locum_models.tts.synthesizer import SynthesisResult

PLAIN = Voice(id="plain", base="piper-ljspeech")
SENTENCE = "I have had a pain in my lower back for about a week."


def get_duration(clip):
    return len(clip.samples) / SAMPLE_RATE


def test_synthesis_is_deterministic_per_seed():
    first, repeated, other = (
        speak_text("Good morning.", PLAIN, seed).samples for seed in (1, 1, 2)
    )
    assert np.array_equal(first, repeated)
    assert not np.array_equal(first, other)


def test_clip_is_trimmed_normalized_and_silent_between_words():
    clip = speak_text("It began on Monday. Um, then it spread.", PLAIN)
    assert (clip.words[0].start, clip.words[-1].end) == (0, len(clip.samples))
    inside = np.zeros(len(clip.samples), bool)
    for word in clip.words:
        assert not inside[word.start :].any()
        inside[word.start : word.end] = True
    assert clip.samples[inside].std() == pytest.approx(0.05, rel=0.01)
    assert (~inside).sum() > 0.2 * SAMPLE_RATE
    assert not clip.samples[~inside].any()


@pytest.mark.parametrize("changes", [{}, {"formant_ratio": 1.08, "pace": 0.8}])
def test_word_start_matches_fricative_onset(changes):
    clip = speak_text(
        "We all knew a really normal shoe when we owned one.", PLAIN.replace(**changes)
    )
    frames = clip.samples[: len(clip.samples) // 160 * 160].reshape(-1, 160)
    power = np.abs(np.fft.rfft(frames)) ** 2
    is_fricative = (power[:, 25:].sum(axis=1) > 4 * power[:, :25].sum(axis=1)) & (
        frames.std(1) > 0.005
    )
    assert clip.words[6].word == "shoe"
    assert clip.words[6].start == pytest.approx(
        np.argmax(is_fricative) * 160, abs=0.04 * SAMPLE_RATE
    )


@pytest.mark.parametrize("text", ["Okay.", "No.", "Mm-hm.", "Yeah", "Um", "I --"])
def test_short_turn_has_plausible_duration(text):
    assert 0.05 < get_duration(speak_text(text, Voice(id="n", base="piper-norman"))) < 0.9


def test_backchannel_is_hum_with_rising_pitch():
    samples = speak_text("Mm-hm.", PLAIN).samples
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[len(power) // 8 :].sum() < 0.01 * power.sum()
    frequencies = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch().selected_array["frequency"]
    first, second = np.array_split(frequencies[frequencies > 0], 2)
    assert np.median(second) > 1.08 * np.median(first)


def test_stage_direction_is_silent_and_keeps_offset():
    clip, plain = (speak_text(t, PLAIN) for t in ("It hurts *sighs* a lot.", "It hurts, a lot."))
    assert np.array_equal(clip.samples, plain.samples)
    assert clip.directions == (("sighs", clip.words[1].end),)


def test_synthesis_covers_400_unpunctuated_words(recognizer):
    text = "the dog ran up to my old red car " * 44 + "my stomach still hurts"
    clip = speak_text(text, Voice(id="n", base="piper-norman"))
    assert [word.word for word in clip.words] == text.split()
    assert 120 < 400 / get_duration(clip) * 60 < 450
    assert "stomach" in recognizer.transcribe(clip.samples[clip.words[-6].start :])


def test_clinical_shorthand_is_intelligible(recognizer):
    clip = speak_text("Dr. Smith says 120/80 is fine, so take 1-2 tablets q6h.", PLAIN)
    assert finish(score_clips([clip], recognizer, ""))[0].errors <= 1


def test_voice_parameters_shift_pitch_and_pace():
    plain = speak_text(SENTENCE, PLAIN)
    shifted = speak_text(SENTENCE, PLAIN.replace(pitch_semitones=-3, pace=0.8, formant_ratio=1.08))
    semitones = 12 * np.log2(measure_pitch(shifted.samples) / measure_pitch(plain.samples))
    assert semitones == pytest.approx(-3, abs=1)
    assert get_duration(shifted) / get_duration(plain) == pytest.approx(1 / 0.8, rel=0.08)


def test_formant_shift_preserves_pitch():
    time = np.arange(SAMPLE_RATE) / SAMPLE_RATE
    vowel = (np.exp(-300 * (time % 0.01)) * np.sin(2 * np.pi * 1000 * (time % 0.01))).astype("f")
    speech = SynthesisResult(vowel, SAMPLE_RATE, np.array([0.0, SAMPLE_RATE]))
    transformed = transform_speech(
        speech, PLAIN.replace(formant_ratio=1.2), np.random.default_rng(0)
    )
    peak_hz = np.abs(np.fft.rfft(transformed.samples, SAMPLE_RATE)).argmax()
    assert peak_hz == pytest.approx(1200, abs=20)
    assert measure_pitch(transformed.samples) == pytest.approx(100, abs=1)
    assert transformed.boundaries[-1] == pytest.approx(len(transformed.samples), abs=1)


def measure_quality(voice):
    """Return Praat's harmonicity in dB and local shimmer for `SENTENCE` in `voice`."""
    sound = parselmouth.Sound(speak_text(SENTENCE, voice).samples, SAMPLE_RATE)
    harmonicity = sound.to_harmonicity_cc(0.01, 65).values[0]
    pulses = call([sound, sound.to_pitch(0.01, 65, 420)], "To PointProcess (cc)")
    shimmer = call([sound, pulses], "Get shimmer (local)", 0, 0, 0.0001, 0.02, 1.3, 1.6)
    return harmonicity[harmonicity > -200].mean(), shimmer  # -200 marks silence


def test_breathiness_and_shimmer_lower_harmonicity():
    plain_db, plain_shimmer = measure_quality(PLAIN)
    rough_db, rough_shimmer = measure_quality(PLAIN.replace(breathiness=0.2, shimmer=0.1))
    assert rough_db < plain_db - 1
    assert rough_shimmer > plain_shimmer


def test_tremor_modulates_pitch_at_its_rate():
    time = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
    steady = SynthesisResult((time * 150 % 1 - 0.5).astype("f"), SAMPLE_RATE, np.zeros(1))
    voice = PLAIN.replace(tremor_semitones=0.5, tremor_hz=6)
    samples = transform_speech(steady, voice, np.random.default_rng(0)).samples
    frequencies = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(0.01).selected_array["frequency"]
    assert np.abs(np.fft.rfft(frequencies - frequencies.mean(), 200)).argmax() / 2 == 6


def test_perturbation_matches_rate_and_preserves_word_labels():
    rng = np.random.default_rng(0)
    perturbed = [perturb_phonemes("ˈiː", 0.2, rng) for _ in range(500)]
    assert set(perturbed) == {"ˈiː", "ˈɪ", "ˈeɪ"}
    assert 0.15 < 1 - perturbed.count("ˈiː") / 500 < 0.35
    assert all(perturb_phonemes("s", 0.7, rng) for _ in range(50))

    clear, unclear = (speak_text(SENTENCE, PLAIN.replace(slips=rate)) for rate in (0, 0.5))
    assert [word.word for word in unclear.words] == [word.word for word in clear.words]
    assert len(unclear.samples) != len(clear.samples)
