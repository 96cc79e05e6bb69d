from collections import Counter

import numpy as np
import pytest
from faster_whisper.audio import pad_or_trim
from faster_whisper.feature_extractor import FeatureExtractor
from transformers import WhisperTokenizer

from locum.asr.training.augmentation import SpecAugmentMasks, change_speed, sample_masks
from locum.asr.training.dataset import (
    ExampleBuilder,
    LabelEncoder,
    TrainingClip,
    Window,
    pack_windows,
    sample_windows,
)
from locum.asr.training.recipe import TrainingRecipe
from locum.records.utterance import Utterance
from locum_models import store
from support.clinic import RATE, make_modulated_noise


@pytest.fixture(scope="module")
def encoder():
    return LabelEncoder(store.locate_checkpoint("whisper-tiny"), "en")


@pytest.fixture(scope="module")
def tokenizer():
    return WhisperTokenizer.from_pretrained(store.locate_checkpoint("whisper-tiny"))


def make_clip(name, seconds=4.0, tokens=(1, 2, 3)):
    return TrainingClip(Utterance(id=name, audio="", seconds=seconds, text="", speaker="P"), tokens)


def make_clips(kind, count=20, **options):
    return [make_clip(f"{kind} {number}", **options) for number in range(count)]


def sample_test_windows(real, synthetic=(), replay=(), **settings):
    recipe = TrainingRecipe(**{"steps": 400, "learning_rate": 1e-5, **settings})
    return list(sample_windows(real, synthetic, replay, recipe, 440))


def count_clips_by_kind(windows):
    return Counter(clip.utterance.id.split()[0] for window in windows for clip in window.clips)


def build_example(encoder, window):
    return ExampleBuilder(
        lambda utterance: make_modulated_noise(0, utterance.seconds), encoder, 80
    )(window)


@pytest.mark.parametrize(
    ("language", "text", "written"),
    [
        ("en", "My  knee hurts", " My knee hurts."),
        ("ja", "膝が痛い", "膝が痛い。"),
        ("ko", "무릎이 아파요?", " 무릎이 아파요?"),
    ],
)
def test_encoder_matches_whisper_tokenizer(tokenizer, language, text, written):
    encoder = LabelEncoder(store.locate_checkpoint("whisper-tiny"), language)
    tokenizer.set_prefix_tokens(language, "transcribe")
    actual = encoder.encode_window([(encoder.encode_text(text), 0, 100)], timed=False)
    assert actual == tokenizer(written).input_ids


def test_encoder_escapes_control_tokens(encoder):
    assert max(encoder.encode_text("Stop <|endoftext|> here <|ja|>")) < 50257


def test_example_timestamps_mark_clip_boundaries(encoder, tokenizer):
    pair = (
        make_clip("a", 2, encoder.encode_text("One")),
        make_clip("b", 3.5, encoder.encode_text("Two")),
    )
    example = build_example(encoder, Window(pair, timed=True))
    assert tokenizer.decode(
        example.tokens[example.prompt_length :], decode_with_timestamps=True
    ) == ("<|0.00|> One.<|2.00|><|2.00|> Two.<|5.50|><|endoftext|>")


def test_example_features_match_faster_whisper(encoder):
    expected = pad_or_trim(FeatureExtractor()(make_modulated_noise(0, 4))[:, :-1])
    np.testing.assert_array_equal(
        build_example(encoder, Window((make_clip("a"),))).features, expected
    )


def test_pack_windows_respects_duration_and_token_limits():
    assert [len(window.clips) for window in pack_windows(make_clips("real", 9), 440)] == [7, 2]
    long_clips = make_clips("real", 3, tokens=[1] * 200)
    assert [len(window.clips) for window in pack_windows(long_clips, 440)] == [2, 1]


def test_speed_perturbation_keeps_clips_within_window():
    windows = sample_test_windows(make_clips("real", seconds=29.5), speed=True)
    assert max(sum(clip.frame_count for clip in window.clips) for window in windows) <= 3000
    assert any(window.clips[0].speed > 1 for window in windows)


def test_sample_windows_mixes_full_and_single_clip_windows():
    sizes = Counter(len(window.clips) for window in sample_test_windows(make_clips("real")))
    assert sizes[7] > 250
    assert sizes[1] > 20
    assert {
        len(window.clips) for window in sample_test_windows(make_clips("real"), packed=False)
    } == {1}


def test_sample_windows_uses_clips_equally_often():
    use_counts = Counter(
        clip.utterance.id
        for window in sample_test_windows(make_clips("real"))
        for clip in window.clips
    )
    assert len(use_counts) == 20
    assert max(use_counts.values()) - min(use_counts.values()) <= 1


@pytest.mark.parametrize("ratio", [0.5, 1, 3])
def test_sample_windows_keeps_synthetic_ratio_and_schedules_it_early(ratio):
    windows = sample_test_windows(make_clips("real"), make_clips("synthetic"), ratio=ratio)
    overall, early, late = (
        count_clips_by_kind(windows),
        count_clips_by_kind(windows[:100]),
        count_clips_by_kind(windows[-100:]),
    )
    assert overall["synthetic"] / overall["real"] == pytest.approx(ratio, rel=0.12)
    assert late["real"] > 2 * early["real"]


def test_replay_replaces_windows_without_adding_steps():
    windows = sample_test_windows(make_clips("real"), replay=make_clips("general"))
    assert len(windows) == 400
    assert set(count_clips_by_kind(windows[3::4])) == {"general"}
    assert set(count_clips_by_kind(windows[0::4])) == {"real"}


def test_change_speed_scales_pitch_and_duration():
    tone = np.sin(2 * np.pi * 200 * np.arange(11 * RATE) / RATE).astype(np.float32)
    faster = change_speed(tone, 1.1)
    assert len(faster) == 10 * RATE
    assert np.abs(np.fft.rfft(faster)).argmax() / 10 == 220


def test_masks_fill_bands_and_frames_with_mean():
    features = np.arange(12, dtype=np.float32).reshape(4, 3)
    masked = SpecAugmentMasks(bands=((0.25, 0.5),), frames=((2, 3),)).mask_features(features)
    assert masked.tolist() == [[0, 1, 5.5], [5.5, 5.5, 5.5], [6, 7, 5.5], [9, 10, 5.5]]
    assert sample_masks(np.random.default_rng(0), 5).frames == ()
