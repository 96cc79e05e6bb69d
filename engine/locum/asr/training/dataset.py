"""Training examples: clips packed into Whisper's 30 s windows, with features and label tokens.

A window costs the same to train on whether it holds one short clip or seven.
"""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from locum.asr.training import augmentation
from locum.asr.training.augmentation import Features, SpecAugmentMasks
from locum.asr.training.recipe import TrainingRecipe
from locum.records.seeds import create_rng
from locum.records.utterance import Utterance
from locum.records.voice import Samples
from locum.storage.files import read_utf8
from locum_models.errors import ModelError

_MAX_TOKENS = 448  # the positions of Whisper's decoder
_FRAMES_PER_SECOND, _FRAMES_PER_TIMESTAMP = 100, 2
_WINDOW_FRAMES = 30 * _FRAMES_PER_SECOND
_ENGLISH_ONLY_END_TOKEN = 50256
_FULL_STOPS = {"en": ".", "ko": ".", "ja": "。"}
# Users transcribe single padded clips, and long recordings with timestamps. A model that is
# trained on neither degrades on both.
_PARTIAL_WINDOW_PROBABILITY = _TIMESTAMP_PROBABILITY = 0.25
_REPLAY_INTERVAL = 4


@dataclass(frozen=True)
class TrainingData:
    """The clips of one run. `dev` is used only for early stopping."""

    real: Sequence[Utterance]
    dev: Sequence[Utterance]
    synthetic: Sequence[Utterance] = ()
    replay: Sequence[Utterance] = ()

    def compute_fingerprint(self) -> str:
        """Hash the ID, text and duration of every clip except the replay clips."""
        groups = (self.real, self.dev, self.synthetic)
        clips = [[(clip.id, clip.text, clip.seconds) for clip in group] for group in groups]
        return hashlib.sha256(ascii(clips).encode()).hexdigest()


@dataclass(frozen=True)
class TrainingClip:
    """An utterance with its label tokens and its sampled augmentation."""

    utterance: Utterance
    tokens: Sequence[int]
    speed: float = 1.0
    masks: SpecAugmentMasks = SpecAugmentMasks()  # noqa: RUF009 (frozen)

    @property
    def frame_count(self) -> int:
        return math.ceil(self.utterance.seconds * _FRAMES_PER_SECOND / self.speed)


@dataclass(frozen=True)
class Window:
    """The clips of one encoder input. If `timed`, its labels include timestamps."""

    clips: tuple[TrainingClip, ...]
    timed: bool = False


@dataclass(frozen=True)
class Example:
    """A window's features and tokens. The first `prompt_length` tokens carry no loss."""

    features: Features
    tokens: list[int]
    prompt_length: int


class LabelEncoder:
    """Tokenizes transcripts in `language` for `checkpoint`, or raises ModelError if unsupported."""

    def __init__(self, checkpoint: Path, language: str) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_str(read_utf8(checkpoint / "tokenizer.json"))
        self._language = language

        def get_token(name: str) -> int:
            if (token := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
                raise ModelError(f"The tokenizer of {checkpoint.name} has no <|{name}|>.")
            return int(token)

        self._end, self._no_timestamps = get_token("endoftext"), get_token("notimestamps")
        self.prompt = [get_token("startoftranscript")]
        # English-only models have a smaller vocabulary, and take no language or task token.
        if self._end != _ENGLISH_ONLY_END_TOKEN:
            self.prompt += [get_token(language), get_token("transcribe")]
        elif language != "en":
            raise ModelError(f'{checkpoint.name} knows English only, not "{language}".')
        self.token_budget = _MAX_TOKENS - len(self.prompt) - 2
        """The tokens available to a window's clips, including two timestamps for each."""

    def encode_text(self, text: str) -> list[int]:
        """Tokenize `text` in Whisper's own style, so that no training goes on typing habits."""
        text = " ".join(text.split())
        prefix = "" if self._language == "ja" else " "
        suffix = _FULL_STOPS[self._language] if text[-1:].isalnum() else ""
        escaped = text.replace("<|", "< |")  # a transcript must not inject a control token
        return list(self._tokenizer.encode(prefix + escaped + suffix, add_special_tokens=False).ids)

    def encode_window(self, spans: list[tuple[Sequence[int], int, int]], timed: bool) -> list[int]:
        """Return the decoder sequence for `spans`: each clip's tokens, start and end frame."""
        sequence = [*self.prompt] if timed else [*self.prompt, self._no_timestamps]
        for tokens, *frames in spans:
            start, end = (self._no_timestamps + 1 + n // _FRAMES_PER_TIMESTAMP for n in frames)
            sequence += [start, *tokens, end] if timed else tokens
        return [*sequence, self._end]


class ExampleBuilder:
    """Builds a window's features exactly as faster-whisper does, padded with zeros, not silence."""

    def __init__(
        self, load_samples: Callable[[Utterance], Samples], encoder: LabelEncoder, band_count: int
    ) -> None:
        from faster_whisper.feature_extractor import FeatureExtractor

        self._load_samples, self._encoder, self._band_count = load_samples, encoder, band_count
        self._extract_features = FeatureExtractor(feature_size=band_count)

    def __call__(self, window: Window) -> Example:
        features = np.zeros((self._band_count, _WINDOW_FRAMES), np.float32)
        spans, end = [], 0
        for clip in window.clips:
            samples = augmentation.change_speed(self._load_samples(clip.utterance), clip.speed)
            log_mel = self._extract_features(samples)[:, :-1][:, : clip.frame_count]
            start, end = end, end + log_mel.shape[1]
            features[:, start:end] = clip.masks.mask_features(log_mel)
            spans.append((clip.tokens, start, end))
        tokens = self._encoder.encode_window(spans, window.timed)
        return Example(features, tokens, len(self._encoder.prompt) + (not window.timed))


def fits_in_window(
    clips: Sequence[TrainingClip], token_budget: int, max_frames: int = _WINDOW_FRAMES
) -> bool:
    """Return whether `clips`, with their timestamps, fit in `token_budget` and `max_frames`."""
    token_count = sum(len(clip.tokens) + 2 for clip in clips)
    return token_count <= token_budget and sum(clip.frame_count for clip in clips) <= max_frames


def pack_windows(clips: Iterable[TrainingClip], token_budget: int) -> list[Window]:
    """Pack `clips` greedily, once each and in order, into windows of `token_budget` tokens."""
    groups: list[list[TrainingClip]] = []
    for clip in clips:
        if not groups or not fits_in_window([*groups[-1], clip], token_budget):
            groups.append([])
        groups[-1].append(clip)
    return [Window(tuple(group)) for group in groups]


def sample_windows(
    real: Sequence[TrainingClip],
    synthetic: Sequence[TrainingClip],
    replay: Sequence[TrainingClip],
    recipe: TrainingRecipe,
    token_budget: int,
) -> Iterator[Window]:
    """Yield every window of the run `recipe`. No audio is read, so a resumed run can skip ahead."""
    rng = create_rng(recipe.seed, "windows")

    def iter_augmented(clips: Sequence[TrainingClip]) -> Iterator[TrainingClip]:
        while True:
            for index in rng.permutation(len(clips)):
                speed = augmentation.sample_speed(rng) if recipe.speed else 1
                if (clip := replace(clips[index], speed=speed)).frame_count > _WINDOW_FRAMES:
                    clip = clips[index]
                if recipe.spec_augment:
                    clip = replace(clip, masks=augmentation.sample_masks(rng, clip.frame_count))
                yield clip

    def iter_groups(clips: Iterator[TrainingClip]) -> Iterator[tuple[TrainingClip, ...]]:
        pending = next(clips)
        while True:
            max_frames = _WINDOW_FRAMES if recipe.packed else 0
            if rng.random() < _PARTIAL_WINDOW_PROBABILITY:
                max_frames = int(max_frames * rng.random() / 2)
            group = [pending]
            while fits_in_window([*group, pending := next(clips)], token_budget, max_frames):
                group.append(pending)
            yield tuple(group)

    streams = (iter_groups(iter_augmented(clips)) for clips in (real, synthetic, replay))
    real_groups, synthetic_groups, replay_groups = streams
    count, credit = recipe.steps * recipe.batch, 0.0
    for index in range(count):
        if replay and index % _REPLAY_INTERVAL == _REPLAY_INTERVAL - 1:
            groups = replay_groups
        elif synthetic and (credit := credit + recipe.get_synthetic_fraction(index / count)) >= 1:
            groups, credit = synthetic_groups, credit - 1
        else:
            groups = real_groups
        yield Window(next(groups), timed=rng.random() < _TIMESTAMP_PROBABILITY)
