"""The voices of a study's synthetic clips: matched with consent, otherwise aged stock voices."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from locum.elderly.consent import find_refusals, record_refusals, require_pool_consent
from locum.elderly.directory import Study, collect_patients
from locum.elderly.settings import PoolOptions
from locum.errors import InputError
from locum.records.consent import Consent
from locum.records.persona import Gender
from locum.records.seeds import create_rng, derive_seed
from locum.records.utterance import Utterance
from locum.records.voice import Voice
from locum.running.events import Job, Skipped
from locum.speech.base_voices import BaseVoice, infer_gender, list_base_voices, shortlist_bases
from locum.speech.casting import aged_voice
from locum.storage.audit_log import log_action
from locum.storage.files import append_record
from locum.storage.workspace import pin_settings
from locum_models.progress import Progress

_STOCK_AGE_RANGE = (70, 90)
_REFERENCE_SECONDS = 45


def build_voice_pool(directory: Path, options: PoolOptions) -> Job[list[Voice]]:
    """Create the voices missing from the study in `directory`, and return the whole pool."""
    study = Study(directory)
    study.load_utterances()  # raises before the first import
    record_refusals(directory, options.declined)
    training = study.load_split("train")
    all_bases = list_base_voices(study.load_language())
    with study.acquire_lock():
        require_pool_consent(study)
        pin_settings(directory, "voices", options, ignore=("consent_by",))
        pool = study.load_voices()
        bases = {gender: shortlist_bases(all_bases, gender) for gender in get_args(Gender)}
        missing = _list_missing_genders(pool, options, [key for key in bases if bases[key]])
        refused = find_refusals(study, collect_patients(training)) if options.consent else set()
        speakers = _select_reference_clips(training, refused) if options.consent else []
        if refused and missing:
            yield Progress(f"Not matching {len(refused)} speaker(s) who do not consent", 0, 1)
        stage = "Matching voices" if options.consent else "Ageing stock voices (no --consent)"
        for index, gender in enumerate(missing):
            yield Progress(stage, index, len(missing))
            voice = yield from _match_speaker(study, speakers, pool, bases[gender], gender, options)
            pool.append(voice or _create_stock_voice(pool, bases[gender], gender, options.seed))
            append_record(study.voices_file, pool[-1])
            if voice:
                log_action("consent", directory, 1)
        if missing:
            yield Progress(stage, len(missing), len(missing))
            yield Progress(describe_voice_pool(pool), 0, 1)
    return pool


def describe_voice_pool(pool: Sequence[Voice]) -> str:
    """Return one sentence that counts the voices of `pool` by gender and origin."""
    matched = [voice.patients for voice in pool if voice.patients]
    female_count = sum(voice.gender == "female" for voice in pool)
    origins = {
        f"matched to {len(set(matched))} of the training speakers, with consent": len(matched),
        "from aged stock voices, matched to nobody": len(pool) - len(matched),
    }
    counts = "; ".join(f"{count} {origin}" for origin, count in origins.items() if count)
    return f"Voices ({female_count} female, {len(pool) - female_count} male): {counts}."


def _list_missing_genders(
    pool: Sequence[Voice], options: PoolOptions, available: list[Gender]
) -> list[Gender]:
    """Return the gender of each missing voice. A language may have only one gender `available`."""
    fraction = options.female_share if len(available) == 2 else available == ["female"]
    female_count = int(options.voices * fraction + 0.5)
    counts: Counter[Gender | None] = Counter({"female": female_count})
    counts["male"] = options.voices - female_count
    counts.subtract(voice.gender for voice in pool)
    return [gender for gender in counts.elements() if gender]


def _select_reference_clips(
    training: Sequence[Utterance], refused: set[str]
) -> list[list[Utterance]]:
    """Return the reference clips of each consenting speaker, by descending total duration."""
    by_speaker, references = defaultdict(list), []
    for clip in training:
        if clip.patients and refused.isdisjoint(clip.patients):
            by_speaker[clip.speaker].append(clip)
    for clips in sorted(by_speaker.values(), key=lambda clips: -sum(c.seconds for c in clips)):
        count = np.searchsorted(np.cumsum([clip.seconds for clip in clips]), _REFERENCE_SECONDS)
        references.append(clips[: max(int(count), 1)])
    return references


def _match_speaker(
    study: Study,
    speakers: list[list[Utterance]],
    pool: Sequence[Voice],
    bases: Sequence[BaseVoice],
    gender: Gender,
    options: PoolOptions,
) -> Job[Voice | None]:
    """Match the least matched speaker of `gender`, on a base voice not yet used for them."""
    from locum.speech.features import compute_profile
    from locum.speech.voice_matching import match_voice

    match_counts = Counter(voice.patients for voice in pool)
    for clips in sorted(speakers, key=lambda clips: match_counts[clips[0].patients]):
        first = clips[0]
        used = {voice.base for voice in pool if voice.patients == first.patients}
        unused = [base for base in bases if base.id not in used]
        if first.gender not in (None, gender) or not unused:
            continue
        recordings = [study.load_samples(clip) for clip in clips]
        try:
            if first.gender is None:
                clips[0] = first.replace(gender=infer_gender(compute_profile(recordings).pitch_hz))
            if clips[0].gender == gender:
                return match_voice(
                    recordings,
                    [clip.text for clip in clips],
                    gender,
                    patients=first.patients,
                    consent=Consent.record_now(options.consent_by),
                    bases=_select_least_used(unused, pool),
                )
        except InputError as error:
            speakers.remove(clips)
            yield Skipped(f"the speaker of clip {first.id}", str(error))
    return None


def _create_stock_voice(
    pool: Sequence[Voice], bases: Sequence[BaseVoice], gender: Gender, seed: int
) -> Voice:
    ids, bases = {voice.id for voice in pool}, _select_least_used(bases, pool)
    number = next(n for n in range(len(pool) + 1) if f"stock-{n}" not in ids)
    age = int(create_rng(seed, "stock age", number).integers(*_STOCK_AGE_RANGE))
    voice = aged_voice(age, gender, derive_seed(seed, "stock", number), bases=bases)
    return voice.replace(id=f"stock-{number}")


def _select_least_used(bases: Sequence[BaseVoice], pool: Sequence[Voice]) -> list[BaseVoice]:
    """An ASR model learns more from several base voices than from repeats of the nearest one."""
    counts = Counter(voice.base for voice in pool)
    min_count = min(counts[base.id] for base in bases)
    return [base for base in bases if counts[base.id] == min_count]
