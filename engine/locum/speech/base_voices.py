"""Base voices: the speakers of the installed TTS models, with their unmodified pitch and pace."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from pydantic import PositiveFloat

from locum.errors import LocumError
from locum.records.base import Record
from locum.records.persona import Gender
from locum.records.seeds import derive_seed
from locum.records.voice import SAMPLE_RATE, Language, Voice
from locum.speech.frontend.languages import LANGUAGE_NAMES, load_passage, verbalize_text
from locum.storage.yaml_io import read_asset
from locum_models import store
from locum_models.catalogue import ModelEntry, load_catalogue

_KOKORO_LANGUAGES = {"a": "en", "b": "en", "j": "ja"}  # by the first letter of a voice's name
_MIN_FEMALE_HZ = 145
_SHORTLIST_SIZE = 8
_PASSAGE_TO_VISIT_PACE = 0.67  # the passage's words are short; measured with the starter voices


class Baseline(Record):
    """A base voice's unmodified pitch and pace, and its sampling weight in casting."""

    pitch_hz: PositiveFloat
    words_per_minute: PositiveFloat
    weight: PositiveFloat = 1


class VoiceSettings(Record):
    """The baselines by base voice ID, and the typical pitch and pace of conversation."""

    bases: dict[str, Baseline]
    typical_pitch_hz: dict[Gender, PositiveFloat]
    words_per_minute: PositiveFloat


@dataclass(frozen=True)
class BaseVoice:
    """A speaker of a TTS model, with an `id` of the form `MODEL` or `MODEL/SPEAKER`."""

    id: str
    gender: Gender | None
    """`None` if the model does not specify it: `get_gender` then infers it from pitch."""
    weight: float
    can_blend: bool
    language: Language = "en"


def load_voice_settings() -> VoiceSettings:
    """Load the asset `speech/voices.yaml`."""
    return read_asset("speech/voices.yaml", VoiceSettings)


def list_base_voices(language: Language = "en") -> list[BaseVoice]:
    """List the installed speakers of `language`, else the starter set's, or raise `LocumError`.

    LOCUM_VOICE_MODEL, a comma-separated list of model names, restricts the models.
    """
    if requested := os.environ.get("LOCUM_VOICE_MODEL"):
        entries = [store.load_receipt(name.strip()).entry for name in requested.split(",")]
    else:
        entries = store.list_installed("voice")
    starters = [e for e in load_catalogue().values() if e.role == "voice" and "starter" in e.sets]
    bases = _list_speakers(entries, language) or _list_speakers(starters, language)
    if not bases:
        add_hint = f"add a Piper voice with `locum models add FILE --languages {language}`"
        hint = "run `locum models get kokoro`" if language == "ja" else add_hint
        raise LocumError(f"No voice that speaks {LANGUAGE_NAMES[language]} is installed: {hint}.")
    return bases


def _list_speakers(entries: list[ModelEntry], language: Language) -> list[BaseVoice]:
    baselines = load_voice_settings().bases
    bases = []
    for entry in entries:
        is_kokoro = entry.engine == "kokoro"
        for speaker in entry.speakers:
            languages = [_KOKORO_LANGUAGES.get(speaker.id[0])] if is_kokoro else entry.languages
            if language not in languages:
                continue
            is_single_speaker = len(entry.speakers) == 1 and not is_kokoro
            name = entry.name if is_single_speaker else f"{entry.name}/{speaker.id}"
            weight = baselines[name].weight if name in baselines else 1
            bases.append(BaseVoice(name, speaker.gender, weight, is_kokoro, language))
    return bases


def get_baseline(base: str, language: Language = "en") -> Baseline:
    """Return the listed baseline of the voice ID `base`, or measure it by synthesis."""
    return load_voice_settings().bases.get(base) or _measure_baseline(base, language)


def get_gender(base: BaseVoice) -> Gender:
    """Return the declared gender of `base`, or infer it from its pitch."""
    return base.gender or infer_gender(get_baseline(base.id, base.language).pitch_hz)


def infer_gender(pitch_hz: float) -> Gender:
    """Classify a speaker by the median `pitch_hz`."""
    return "female" if pitch_hz > _MIN_FEMALE_HZ else "male"


def shortlist_bases(bases: Sequence[BaseVoice], gender: Gender) -> list[BaseVoice]:
    """Select a few `bases` of `gender`. Slow ones, with a weight below 1, are only a fallback."""
    shuffled = sorted(bases, key=lambda base: (base.weight < 1, derive_seed(0, base.id)))
    matching = (base for base in shuffled if get_gender(base) == gender)
    candidates = list(islice(matching, _SHORTLIST_SIZE))
    return [base for base in candidates if base.weight >= 1] or candidates


def is_blendable(first: BaseVoice, second: BaseVoice) -> bool:
    """Whether `first` and `second` are distinct speakers of one gender in one Kokoro model."""
    same_model = first.id.partition("/")[0] == second.id.partition("/")[0]
    return first.can_blend and same_model and first.gender == second.gender and first != second


@functools.cache
def _measure_baseline(base: str, language: Language) -> Baseline:
    """Measure one synthesized sentence. The values are rounded so that machines agree on them."""
    from locum.speech.features import measure_pitch
    from locum.speech.tts import synthesize_clip

    voice = Voice(id=base, base=base, pausing=0, language=language)
    clip = synthesize_clip(verbalize_text(load_passage(language)[0], language), voice, seed=0)
    pace = _PASSAGE_TO_VISIT_PACE * 60 * len(clip.words) * SAMPLE_RATE / len(clip.samples)
    if language != "en":
        pace = load_voice_settings().words_per_minute  # no typical pace is known: leave it as is
    pitch_hz = measure_pitch(clip.samples)
    return Baseline(pitch_hz=5 * np.round(pitch_hz / 5), words_per_minute=5 * np.round(pace / 5))
