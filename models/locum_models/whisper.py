"""ASR with faster-whisper, loaded from a local directory only."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, groupby, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from locum_models import store
from locum_models.decoding_loops import find_loop_tokens
from locum_models.errors import ModelError
from locum_models.hardware import devices
from locum_models.hardware.devices import Device, count_cpu_threads, find_gpu_problem, load_cublas

SAMPLE_RATE = 16_000
WINDOW_SECONDS = 30

_MAX_CHUNK_SECONDS = 600
"""faster-whisper takes the spectrum of all that it is given at once, at 60 MB a minute."""
# Below Silero's usual 0.5, because a patient far from the microphone must count as speech.
_SPEECH_THRESHOLD = 0.3
_TRUNCATED_TOKEN_COUNT = 200
"""Decoding stops at 224 tokens a window, less those of an unfinished last segment."""
_UNSPACED_LANGUAGES = {"ja", "zh", "yue", "th", "lo", "my"}


@dataclass(frozen=True)
class Word:
    """A word with its times, in seconds from the start of the audio."""

    word: str
    start: float
    end: float


@dataclass(frozen=True)
class Segment:
    """A span of the transcript, with times in seconds from the start of the audio."""

    start: float
    end: float
    text: str
    words: tuple[Word, ...] = ()


class Recogniser:
    """The Whisper model `name`, for `language`. Raises `ModelError` if it cannot be loaded."""

    def __init__(self, name: str | None = None, language: str = "en", beam_size: int = 5) -> None:
        name = name or store.get_default_name("recognition")
        self.name = Path(name).name
        self.directory = store.locate_model(name)
        require_whisper_directory(self.directory)
        self._model, self.device = _load_model(self.directory)
        self._beam_size = beam_size
        self.set_language(language)

    def set_language(self, language: str) -> None:
        """Transcribe `language` from now on. Raises `ModelError` if the model does not know it."""
        if language not in self._model.supported_languages:
            raise ModelError(f'{self.name} does not know the language "{language}".')
        self.language = language

    def compute_language_probabilities(self, samples: np.ndarray) -> dict[str, float]:
        """Return the probability of each language code for the first 30 seconds of `samples`."""
        if not self._model.model.is_multilingual:
            return {"en": 1}
        return dict(self._model.detect_language(np.asarray(samples, np.float32))[2])

    def transcribe(self, samples: np.ndarray, prompt: str | None = None) -> str:
        """Return the text of mono 16 kHz `samples` of any length, or "" if they have no speech."""
        timed = len(samples) > WINDOW_SECONDS * SAMPLE_RATE
        return self.join_segments(self._decode_audio(samples, prompt, timed=timed, words=False))

    def transcribe_segments(
        self, samples: np.ndarray, prompt: str | None = None, *, words: bool = False
    ) -> Iterator[Segment]:
        """Yield timed segments, with word times if `words`. Every window gets the `prompt`."""
        return self._decode_audio(samples, prompt, timed=True, words=words)

    def join_segments(self, segments: Iterable[Segment]) -> str:
        """Return the text of `segments`, with spaces between them if the language has spaces."""
        separator = "" if self.language in _UNSPACED_LANGUAGES else " "
        return separator.join(segment.text for segment in segments)

    def _decode_audio(
        self, samples: np.ndarray, prompt: str | None, *, timed: bool, words: bool
    ) -> Iterator[Segment]:
        from faster_whisper.transcribe import restore_speech_timestamps

        samples = np.asarray(samples, np.float32)
        for first, last in pairwise(find_chunk_boundaries(samples)):
            chunk = samples[first:last]
            # Whisper invents a sentence for silence, so voice activity detection runs first.
            if not (spans := _detect_speech_spans(chunk)):
                continue
            if len(samples) <= WINDOW_SECONDS * SAMPLE_RATE:
                segments = self._decode_speech(chunk, prompt, timed=timed, words=words)
            else:
                speech = _concatenate_spans(chunk, spans)
                segments = self._decode_speech(speech, prompt, timed=timed, words=words)
                segments = restore_speech_timestamps(segments, spans, SAMPLE_RATE)
            yield from (_convert_segment(segment, first / SAMPLE_RATE) for segment in segments)

    def _decode_speech(
        self, speech: np.ndarray, prompt: str | None, *, timed: bool, words: bool
    ) -> Iterator[Any]:
        """Yield faster-whisper's segments of `speech` that have text once loops are removed."""
        segments, _ = self._model.transcribe(
            speech,
            language=self.language,
            beam_size=self._beam_size,
            temperature=(0.0, 0.4, 0.8),  # fallbacks for repetitive or low-confidence output
            condition_on_previous_text=False,  # which would carry a loop into the next window
            hotwords=prompt,  # `initial_prompt` would reach the first window only
            without_timestamps=not timed,
            word_timestamps=words,
        )
        for frame_index, window_segments in groupby(segments, lambda segment: segment.seek):
            start = frame_index * self._model.feature_extractor.hop_length
            window = speech[start : start + WINDOW_SECONDS * SAMPLE_RATE]
            kept = self._remove_loops(list(window_segments), window)
            yield from (segment for segment in kept if segment.text.strip())

    def _remove_loops(self, segments: list[Any], window: np.ndarray) -> Iterator[Any]:
        """Yield the `segments` of one `window` without the tokens that a loop invented."""
        tokenizer = self._create_tokenizer()
        # A character may take several tokens, which count as one.
        splits = [
            tokenizer.split_tokens_on_unicode([t for t in segment.tokens if t < tokenizer.eot])
            for segment in segments
        ]
        invented = find_loop_tokens(
            [text for texts, _ in splits for text in texts],
            partial(self._align_tokens, window, [ids for _, groups in splits for ids in groups]),
            is_truncated=sum(len(s.tokens) for s in segments) >= _TRUNCATED_TOKEN_COUNT,
        )
        first = 0
        for segment, (texts, _) in zip(segments, splits, strict=True):
            is_kept = [index not in invented for index in range(first, first + len(texts))]
            first += len(texts)
            yield segment if all(is_kept) else _filter_tokens(segment, texts, is_kept)

    def _align_tokens(self, window: np.ndarray, groups: Sequence[list[int]]) -> list[float]:
        """Return the seconds of `window` that cross-attention gives each of the token `groups`."""
        from faster_whisper.audio import pad_or_trim

        features = self._model.feature_extractor(window)[:, :-1]
        (result,) = self._model.model.align(
            self._model.encode(pad_or_trim(features)),
            self._create_tokenizer().sot_sequence,
            [[token for group in groups for token in group]],
            features.shape[-1],
        )
        token_indices, frame_indices = np.array(result.alignments).T
        edges = np.searchsorted(token_indices, np.cumsum([0, *map(len, groups)]))
        times = np.append(frame_indices, frame_indices[-1])[edges] / self._model.tokens_per_second
        durations: list[float] = np.diff(times).tolist()
        return durations

    def _create_tokenizer(self) -> Any:
        from faster_whisper.tokenizer import Tokenizer

        is_multilingual = self._model.model.is_multilingual
        return Tokenizer(self._model.hf_tokenizer, is_multilingual, "transcribe", self.language)

    def transcribe_windows(self, windows: Iterable[np.ndarray]) -> Iterator[str]:
        """Yield the text of each of `windows`, decoded independently."""
        return map(self.transcribe, windows)


def find_chunk_boundaries(samples: np.ndarray) -> list[int]:
    """Return offsets that split `samples` at the quietest 0.5 s of each chunk's last tenth."""
    max_samples, step = _MAX_CHUNK_SECONDS * SAMPLE_RATE, SAMPLE_RATE // 2
    boundaries = [0]
    while (limit := boundaries[-1] + max_samples) < len(samples):
        start = limit - max_samples // 10
        quietest = int(np.square(samples[start:limit]).reshape(-1, step).sum(axis=1).argmin())
        boundaries.append(start + quietest * step + step // 2)
    return [*boundaries, len(samples)]


def extract_speech(samples: np.ndarray) -> np.ndarray:
    """Return mono 16 kHz `samples` without their long pauses, or no samples without speech."""
    return _concatenate_spans(samples, _detect_speech_spans(samples))


def _detect_speech_spans(samples: np.ndarray) -> list[dict[str, int]]:
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    options = VadOptions(threshold=_SPEECH_THRESHOLD)
    return list(get_speech_timestamps(samples, options)) if len(samples) else []


def _concatenate_spans(samples: np.ndarray, spans: Sequence[dict[str, int]]) -> np.ndarray:
    return np.concatenate([samples[:0], *(samples[span["start"] : span["end"]] for span in spans)])


def _filter_tokens(segment: Any, texts: Sequence[str], is_kept: Sequence[bool]) -> Any:
    """Return faster-whisper's `segment` with only the kept `texts`, and the words they begin."""
    is_character_kept = np.repeat(is_kept, [len(text) for text in texts])
    words, offset = [], 0
    for word in segment.words or ():
        if is_character_kept[offset : offset + 1].any():
            words.append(word)
        offset += len(word.word)
    return replace(segment, text="".join(compress(texts, is_kept)), words=words)


def _convert_segment(segment: Any, offset: float) -> Segment:
    words = [Word(w.word.strip(), w.start + offset, w.end + offset) for w in segment.words or ()]
    start, end = float(segment.start) + offset, float(segment.end) + offset
    return Segment(start, end, " ".join(segment.text.split()), tuple(words))


def require_whisper_directory(directory: Path) -> None:
    """Raise `ModelError` unless `directory` has a faster-whisper model and its tokenizer."""
    if not (directory / "model.bin").is_file():
        raise ModelError(
            f"{directory} is not a faster-whisper folder: `locum models add` converts a checkpoint."
        )
    # Without this file faster-whisper would fetch one from the network.
    if not (directory / "tokenizer.json").is_file():
        raise ModelError(f"{directory} has no tokenizer.json: copy it from the model's checkpoint.")


def _load_model(directory: Path) -> tuple[Any, Device]:
    import ctranslate2
    from faster_whisper import WhisperModel

    ctranslate2.set_random_seed(0)
    device = select_device()
    if device.kind == "gpu":
        devices.release_memory()
        try:
            load_cublas(12)
            model = WhisperModel(str(directory), device="cuda", compute_type="auto")
            # cuBLAS is loaded at the first product of matrices, so only a run shows that it works.
            model.detect_language(np.zeros(SAMPLE_RATE, np.float32))
        except (RuntimeError, OSError) as error:
            device = Device("cpu", f"the GPU failed: {error}")
        else:
            return model, device
    try:
        model = WhisperModel(
            str(directory), "cpu", compute_type="int8", cpu_threads=count_cpu_threads()
        )
    except Exception as error:  # tokenizers raises the base class
        raise ModelError(f"The recogniser in {directory} cannot be loaded: {error}") from None
    return model, device


def select_device() -> Device:
    """Return the device that loading tries first."""
    import ctranslate2

    if ctranslate2.get_cuda_device_count():
        return Device("gpu", "CUDA")
    return Device("cpu", find_gpu_problem() or "CTranslate2 could not start CUDA on the card")
