"""Voice matching: the nearest base voice, adjusted until its features match a speaker's.

This is not cloning. The result has the speaker's pitch, vocal tract length, pace, pauses,
breathiness and spectrum, and keeps the base voice's accent and intonation.
"""

import functools
from collections.abc import Sequence
from itertools import chain, cycle, islice

import numpy as np
from scipy import fft
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.distance import cdist

from locum.errors import LocumError
from locum.records.consent import Consent
from locum.records.persona import Gender
from locum.records.seeds import create_rng, derive_seed
from locum.records.voice import SAMPLE_RATE, Language, Samples, Voice
from locum.speech import base_voices, features
from locum.speech.base_voices import BaseVoice, is_blendable, list_base_voices, shortlist_bases
from locum.speech.features import FloatArray, VoiceProfile, build_mel_filterbank, power_to_db
from locum.speech.frontend.languages import load_passage, verbalize_text
from locum.speech.frontend.verbalization import SpokenForm
from locum.speech.prosody import sample_phrases
from locum.speech.tts import synthesize_clip

_WARPS = tuple(round(1.02**step, 3) for step in range(-8, 11))
_CEPSTRAL_COEFFICIENTS = 12
_MAX_COMPARED_FRAMES = 400
_SMOOTHING_BANDS = 0.7  # so that the filter follows formants, and not single harmonics
_MAX_SECONDS = 60  # of a speaker's recordings that are analysed
_REFINEMENT_ROUNDS = 2
_BLEND_RATIO = 0.4
_COST_PER_SEMITONE = 0.04  # speech that is moved far in pitch sounds processed
_GAIN_LIMITS_DB = (-40, 20)
_MAX_BREATHINESS = 0.3  # more than this is the room's noise
_SIMULATED_WORDS = 400
_FADING_SECONDS = 0.08  # of the words on either side, which are measured as part of a pause
# Narrower than the bounds of `Voice`: a value beyond these indicates a measurement error.
_LIMITS = {
    "pitch_semitones": (-12, 12),
    "middle_hz": (60, 500),
    "pitch_range": (0.4, 1.8),
    "pace": (0.5, 1.6),
    "pausing": (0.7, 2.5),
    "halting": (0, 0.7),
}


def match_voice(
    recordings: Sequence[Samples],
    texts: Sequence[str] = (),
    gender: Gender | None = None,
    *,
    patients: tuple[str, ...],
    consent: Consent,
    language: Language = "en",
    bases: Sequence[BaseVoice] = (),
) -> Voice:
    """Fit a voice to one speaker's `recordings`, from `bases` or any base voice of `language`.

    `texts`, the complete transcript, improve the pace estimate. `gender` defaults to that inferred
    from pitch. Raises `InputError` if there is too little speech.
    """
    excerpts = _select_excerpts(recordings)
    target = features.compute_profile(excerpts)
    language = bases[0].language if bases else language
    gender = gender or base_voices.infer_gender(target.pitch_hz)
    is_complete = sum(map(len, excerpts)) == sum(map(len, recordings))
    letter_count = sum(_count_letters(verbalize_text(t, language)) for t in texts if is_complete)

    if not (candidates := shortlist_bases(bases or list_base_voices(language), gender)):
        raise LocumError(f"No {gender} voice is installed: `locum models list` shows the voices.")
    voice = _find_nearest_voice(target, candidates)
    current = _profile_base_voice(voice)
    warp, _ = _fit_formant_warp(target, current)
    passage = _verbalize_passage(language)
    pace_ratio = _estimate_pace(target, letter_count, current, passage)
    word_count = len(passage.words) * pace_ratio * target.speaking_seconds
    word_count /= current.speaking_seconds
    voice = _fit_pauses(voice, target, word_count, len(excerpts))
    voice = _adjust_voice(voice, target, current, pace_ratio, warp).replace(formant_ratio=warp)
    # Each change disturbs the others, so measure the result and correct the residual.
    for seed in range(_REFINEMENT_ROUNDS):
        current = _profile_voice(voice, seed)
        aperiodicity = voice.breathiness**2 + target.aperiodicity - current.aperiodicity
        breathiness = min(np.clip(aperiodicity, 0, None) ** 0.5, _MAX_BREATHINESS)
        pace_ratio = _estimate_pace(target, letter_count, current, passage)
        voice = _adjust_voice(voice, target, current, pace_ratio)
        voice = voice.replace(breathiness=round(breathiness, 3))
    name = f"matched-{derive_seed(0, voice.model_dump_json()):08x}"
    return voice.replace(id=name, gender=gender, patients=patients, consent=consent)


def _select_excerpts(recordings: Sequence[Samples]) -> list[Samples]:
    """Return the loudest chunks of `recordings`, up to `_MAX_SECONDS` in total."""
    if sum(map(len, recordings)) <= _MAX_SECONDS * SAMPLE_RATE:
        return list(recordings)
    size = 10 * SAMPLE_RATE
    chunks = [audio[n : n + size] for audio in recordings for n in range(0, len(audio), size)]
    chunks.sort(key=lambda chunk: -float(np.median(np.abs(chunk))))
    ends = np.cumsum([len(chunk) for chunk in chunks])
    return chunks[: np.searchsorted(ends, _MAX_SECONDS * SAMPLE_RATE, "right")]


def _find_nearest_voice(target: VoiceProfile, bases: Sequence[BaseVoice]) -> Voice:
    def build_voice(base: BaseVoice) -> Voice:
        return Voice(id="", base=base.id, language=base.language)

    def compute_cost(voice: Voice) -> float:
        current = _profile_base_voice(voice)
        _, distance = _fit_formant_warp(target, current)
        return distance + _COST_PER_SEMITONE * abs(_get_semitones(target, current))

    first, *others = sorted(bases, key=lambda base: compute_cost(build_voice(base)))
    second = next((base for base in others if is_blendable(base, first)), None)
    if second is None:
        return build_voice(first)
    blend = build_voice(first).replace(blend=second.id.partition("/")[2], blend_share=_BLEND_RATIO)
    return min(build_voice(first), blend, key=compute_cost)


def _adjust_voice(
    voice: Voice, target: VoiceProfile, current: VoiceProfile, pace_ratio: float, warp: float = 1
) -> Voice:
    """Correct `voice`, whose measured profile is `current`, toward `target`."""
    gains = np.add(voice.spectrum_db or 0, _compute_gains(target, current, warp))
    return _replace_clipped(
        voice.replace(spectrum_db=np.clip(gains, *_GAIN_LIMITS_DB).astype(float).round(1).tolist()),
        pitch_semitones=voice.pitch_semitones + _get_semitones(target, current) / voice.pitch_range,
        middle_hz=target.pitch_hz,
        # A passage this short measures its spread roughly, so the correction is damped.
        pitch_range=voice.pitch_range * (target.pitch_spread / current.pitch_spread) ** 0.7,
        pace=voice.pace * pace_ratio,
    )


def _estimate_pace(
    target: VoiceProfile, letter_count: int, current: VoiceProfile, passage: SpokenForm
) -> float:
    """Return the pace ratio by letters, or by syllables if the transcript seems incomplete."""
    by_syllables = target.syllable_rate / current.syllable_rate
    current_rate = _count_letters(passage) / current.speaking_seconds
    by_letters = letter_count / target.speaking_seconds / current_rate
    return by_letters if 0.6 < by_letters / by_syllables < 1.6 else by_syllables


def _fit_pauses(voice: Voice, target: VoiceProfile, word_count: float, turn_count: int) -> Voice:
    """Fit `pausing` and `halting` by simulating turns of the real length, which needs no TTS."""
    if not len(target.pauses):
        return _replace_clipped(voice, pausing=0)
    length = max(round(word_count / turn_count), 8)
    sentences = [verbalize_text(s, voice.language).words for s in load_passage(voice.language)]
    turns = [
        list(islice(cycle(chain(*sentences[n:], *sentences[:n])), length))
        for n in islice(cycle(range(len(sentences))), _SIMULATED_WORDS // length + 1)
    ]
    target_rate = len(target.pauses) / max(word_count - turn_count, 1)
    for _ in range(4):
        rng = create_rng(0, "pauses")
        sampled = [sample_phrases(turn, voice.pausing, rng, voice.halting) for turn in turns]
        gaps = np.concatenate([[w.pause or 0 for p in turn for w in p][:-1] for turn in sampled])
        pauses = gaps[gaps + _FADING_SECONDS >= features.MIN_PAUSE_SECONDS] + _FADING_SECONDS
        duration_ratio = target.pauses.mean() / pauses.mean() if len(pauses) else 1
        halting = voice.halting + (target_rate - len(pauses) / len(gaps))
        voice = _replace_clipped(voice, pausing=voice.pausing * duration_ratio, halting=halting)
    return voice


@functools.lru_cache(64)
def _profile_base_voice(voice: Voice) -> VoiceProfile:
    """Only base voices are cached, so that no patient data stays in memory."""
    return _profile_voice(voice, 0)


def _profile_voice(voice: Voice, seed: int) -> VoiceProfile:
    clip = synthesize_clip(_verbalize_passage(voice.language), voice, seed)
    return features.compute_profile([clip.samples])


def _verbalize_passage(language: Language) -> SpokenForm:
    return verbalize_text(" ".join(load_passage(language)), language)


def _count_letters(spoken: SpokenForm) -> int:
    return sum(len(word.word) for word in spoken.words)


def _get_semitones(target: VoiceProfile, current: VoiceProfile) -> float:
    return float(12 * np.log2(target.pitch_hz / current.pitch_hz))


def _replace_clipped(voice: Voice, **values: float) -> Voice:
    clipped = {name: float(np.clip(value, *_LIMITS[name])) for name, value in values.items()}
    return voice.replace(**{name: round(value, 3) for name, value in clipped.items()})


def _fit_formant_warp(target: VoiceProfile, base: VoiceProfile) -> tuple[float, float]:
    """Return the frequency warp of `base` that best fits `target`, and its cepstral distance."""
    target_cepstra = _compute_cepstra(_subsample_frames(target.spectra) @ build_mel_filterbank())
    frames = _subsample_frames(base.spectra)
    costs = []
    for warp in _WARPS:
        distances = cdist(target_cepstra, _compute_cepstra(frames @ build_mel_filterbank(warp)))
        costs.append((distances.min(axis=0).mean() + distances.min(axis=1).mean()) / 2)
    best = int(np.argmin(costs))
    return _WARPS[best], float(costs[best])


def _compute_gains(target: VoiceProfile, current: VoiceProfile, warp: float) -> FloatArray:
    """Return the decibels to add to each mel band of `current` to match `target`."""
    target_bands = target.spectra @ build_mel_filterbank()
    current_bands = current.spectra @ build_mel_filterbank(warp)
    # Amplitudes are averaged: powers would follow a few loud vowels, and decibels the noise.
    ratio = np.sqrt(target_bands).mean(axis=0) / np.sqrt(current_bands).mean(axis=0)
    difference = gaussian_filter1d(power_to_db(ratio**2), _SMOOTHING_BANDS, mode="nearest")
    return np.asarray(difference - np.median(difference))


def _compute_cepstra(bands: FloatArray) -> FloatArray:
    """Return mean-normalized cepstra, which removes the effect of microphone and room."""
    cepstra = fft.dct(power_to_db(bands), norm="ortho")[:, 1 : _CEPSTRAL_COEFFICIENTS + 1]
    return np.asarray((cepstra - cepstra.mean(axis=0)) / np.sqrt(cepstra.std(axis=0)))


def _subsample_frames(spectra: FloatArray) -> FloatArray:
    return spectra[:: len(spectra) // _MAX_COMPARED_FRAMES + 1]
