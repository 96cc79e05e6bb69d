"""Voice casting and aging.

The catalogue is a grid: every base voice at five pitches, five vocal tract lengths and three paces.
A persona gets one grid point, which its age and hurriedness then modify.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from locum.errors import LocumError
from locum.records.persona import Gender, Persona
from locum.records.seeds import choose_option, create_rng
from locum.records.turn import Speaker
from locum.records.voice import Language, Voice
from locum.speech import base_voices
from locum.speech.base_voices import BaseVoice, get_baseline, get_gender, list_base_voices

_ONSET_AGE, _FULL_AGE = 50, 80
# The size of each change at `_FULL_AGE`.
_AGED_PACE = 0.86
_AGED_PAUSING = 1.5
_AGED_PITCH_SEMITONES = {"female": -2.5, "male": 0.5}
_AGED_BREATHINESS = 0.16
_AGED_SHIMMER = 0.09
_AGED_TREMOR_PROBABILITY = 0.2
_STEPS = (-2, -1, 0, 1, 2)
_STEP_WEIGHTS = (2, 3, 3, 3, 2)
_PACE_STEPS = (-1, 0, 1)
_PITCH_STEP_SEMITONES = 1.5
_FORMANT_STEP = 1.04
_PACE_STEP = 1.08
_BLEND_PROBABILITY, _BLEND_RATIO = 0.5, 0.35


def apply_aging(voice: Voice, age: int, gender: Gender, rng: np.random.Generator) -> Voice:
    """Return `voice` at `age` years: slower, breathier, with more pauses and sometimes tremor.

    People age at different rates, so the effective age is sampled around `age`.
    """
    rate, tremor_variate = rng.uniform(0.75, 1.25), rng.random()
    tremor_semitones, tremor_hz = round(rng.uniform(0.3, 0.7), 2), round(rng.uniform(4, 7), 1)
    amount = min(rate * (age - _ONSET_AGE) / (_FULL_AGE - _ONSET_AGE), 1.3)
    if amount <= 0:
        return voice
    aged = voice.replace(
        pace=round(voice.pace * _AGED_PACE**amount, 3),
        pausing=round(voice.pausing * _AGED_PAUSING**amount, 2),
        pitch_semitones=round(voice.pitch_semitones + _AGED_PITCH_SEMITONES[gender] * amount, 1),
        breathiness=round(_AGED_BREATHINESS * amount, 3),
        shimmer=round(_AGED_SHIMMER * amount, 3),
    )
    if tremor_variate < _AGED_TREMOR_PROBABILITY * amount**2:
        return aged.replace(tremor_semitones=tremor_semitones, tremor_hz=tremor_hz)
    return aged


def list_catalogue_voices(bases: Sequence[BaseVoice]) -> list[Voice]:
    """Return every grid point of each of `bases`."""
    return [build_catalogue_voice(*point) for point in product(bases, _STEPS, _STEPS, _PACE_STEPS)]


def build_catalogue_voice(
    base: BaseVoice, pitch: int = 0, formants: int = 0, pace: int = 0
) -> Voice:
    """Return the grid point of `base` that is `pitch`, `formants` and `pace` steps off centre.

    The centre is the base voice shifted halfway to the typical pitch of its gender, at the pace of
    conversation: the models were trained on audiobooks, each at its reader's pace.
    """
    settings, baseline = base_voices.load_voice_settings(), get_baseline(base.id, base.language)
    to_typical = 12 * np.log2(settings.typical_pitch_hz[get_gender(base)] / baseline.pitch_hz)
    base_pace = np.clip(settings.words_per_minute / baseline.words_per_minute, 0.8, 1.25)
    return Voice(
        id=f"{base.id}:p{pitch:+}f{formants:+}r{pace:+}",
        base=base.id,
        language=base.language,
        pitch_semitones=round(np.clip(to_typical / 2, -3, 3) + pitch * _PITCH_STEP_SEMITONES, 1),
        formant_ratio=round(_FORMANT_STEP**formants, 3),
        pace=round(base_pace * _PACE_STEP**pace, 3),
    )


def cast_voice(persona: Persona, rng: np.random.Generator, bases: Sequence[BaseVoice]) -> Voice:
    """Sample a voice for the gender, age and hurriedness of `persona` from `bases`."""
    base = _sample_base(persona.gender, rng, bases)
    voice = _sample_grid_point(base, rng)
    partners = [b.id for b in bases if base_voices.is_blendable(b, base)]
    if partners and rng.random() < _BLEND_PROBABILITY:
        blend = choose_option(rng, partners).partition("/")[2]
        voice = voice.replace(id=f"{voice.id}+{blend}", blend=blend, blend_share=_BLEND_RATIO)
    hurry = persona.hurriedness - 0.5
    voice = voice.replace(pace=round(voice.pace * 1.15**hurry, 3), pausing=round(0.6**hurry, 2))
    return apply_aging(voice, persona.age, persona.gender, rng)


def aged_voice(
    age: int, gender: Gender, seed: int, language: Language = "en", bases: Sequence[BaseVoice] = ()
) -> Voice:
    """Sample a catalogue voice at `age` years, from `bases` or any base voice of `language`."""
    rng = create_rng(seed, "aged voice")
    base = _sample_base(gender, rng, bases or list_base_voices(language))
    return apply_aging(_sample_grid_point(base, rng), age, gender, rng).replace(gender=gender)


def cast_speakers(speakers: Sequence[Speaker], seed: int) -> tuple[Speaker, ...]:
    """Assign a voice to each of `speakers` that has none, from distinct bases while they last.

    A persona keeps its voice across visits for any `seed`, unless an earlier speaker uses its base.
    """
    bases = list_base_voices()
    voices = {speaker.id: speaker.voice for speaker in speakers if speaker.voice}
    for speaker in speakers:
        persona = speaker.persona
        if speaker.id in voices:
            continue
        used = {name for voice in voices.values() for name in _get_base_ids(voice)}
        voice = cast_voice(persona, create_rng(0, "voice", persona.name), bases)
        if used & _get_base_ids(voice):
            unused = [b for b in bases if b.id not in used and b.gender in (None, persona.gender)]
            rng = create_rng(seed, "voice", speaker.id)
            voice = cast_voice(persona, rng, unused or bases)
            while voice.id in {other.id for other in voices.values()} and len(voices) < 50:
                voice = cast_voice(persona, rng, bases)
        voices[speaker.id] = voice
    return tuple(speaker.replace(voice=voices[speaker.id]) for speaker in speakers)


def _sample_base(gender: Gender, rng: np.random.Generator, bases: Sequence[BaseVoice]) -> BaseVoice:
    candidates = [base for base in bases if base.gender in (None, gender)]
    while candidates:
        base = choose_option(rng, candidates, [base.weight for base in candidates])
        if get_gender(base) == gender:
            return base
        candidates.remove(base)
    raise LocumError(f"There is no {gender} voice to cast: run `locum models get voices`.")


def _sample_grid_point(base: BaseVoice, rng: np.random.Generator) -> Voice:
    pitch, formants = (choose_option(rng, _STEPS, _STEP_WEIGHTS) for _ in range(2))
    return build_catalogue_voice(base, pitch, formants, choose_option(rng, _PACE_STEPS))


def _get_base_ids(voice: Voice) -> set[str]:
    model = voice.base.partition("/")[0]
    return {voice.base, f"{model}/{voice.blend}"} if voice.blend else {voice.base}
