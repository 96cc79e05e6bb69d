"""The clips of each condition. All training data passes through here, to exclude held-out speech.

Replay clips are general sentences in stock voices, and contain no patient data. Fine-tuning on
minutes of one domain narrows Whisper's vocabulary ("nowhere" for "Norway"), and replay limits that.
They are noisy because only unclear words train the decoder's prior.
"""

from collections.abc import Sequence

import numpy as np

import locum_assets
from locum.asr.training.dataset import TrainingData
from locum.elderly.consent import require_pool_consent
from locum.elderly.directory import Study, collect_patients
from locum.elderly.overlap import HeldOutTexts
from locum.elderly.settings import Condition
from locum.errors import InputError
from locum.records.seeds import choose_option, create_rng, derive_seed
from locum.records.utterance import Utterance
from locum.records.voice import SAMPLE_RATE, Language, Samples
from locum.running.events import Job
from locum.storage.audio_io import write_audio
from locum.storage.files import append_record, read_records, read_text
from locum_models.progress import Progress

_AGE_RANGE = (20, 55)
_SNR_DB_RANGE = (5, 30)
_PEAK_RANGE = (0.05, 0.9)
_PADDING_SAMPLES = SAMPLE_RATE * 2 // 5
_ROOMS = ("studio", "office", "examination", "home-visit")


def load_training_data(study: Study, condition: Condition) -> TrainingData:
    """Load the clips of `condition`, raising InputError if `study` has too few synthetic ones."""
    real, dev = study.load_split("train"), study.load_split("dev")
    if (kind := condition.synthetic) is None:
        return TrainingData(real, dev)
    require_pool_consent(study)
    # Validated again here, because texts and voices can change after synthesis.
    sources = {(item.id, item.text) for item in study.load_synthesis_texts(kind)}
    voice_ids, patients = {voice.id for voice in study.load_voices()}, collect_patients(real)
    count = max(round(condition.ratio * len(real)), 1)
    clips = [
        clip
        for clip in study.load_synthetic(kind)
        if (clip.source, clip.text) in sources
        and clip.voice in voice_ids
        and patients.issuperset(clip.patients)
    ][:count]
    if len(clips) < count:
        raise InputError(
            f'The condition "{condition.name}" needs {count} synthetic clips, and '
            f"{study.directory} has {len(clips)} that can be used: run `locum elderly synthesise "
            f"--kind {kind} --ratio {condition.ratio:g}`."
        )
    if condition.female_share is not None:
        clips = _mix_genders(clips, condition.female_share)
    return TrainingData(real, dev, clips)


def _mix_genders(clips: Sequence[Utterance], female_fraction: float) -> list[Utterance]:
    """Select as many clips as the rarer gender has, so all mixes of a sweep have one size."""
    female, male = ([clip for clip in clips if clip.gender == key] for key in ("female", "male"))
    if not (count := min(len(female), len(male))):
        raise InputError("A sweep of the gender mix needs women's and men's voices in the pool.")
    female_count = round(female_fraction * count)
    return female[:female_count] + male[: count - female_count]


def synthesize_replay_clips(study: Study, seed: int) -> Job[list[Utterance]]:
    """Return the replay clips of `study`, synthesizing missing ones. A language may have none."""
    language, held_out = study.load_language(), HeldOutTexts(study.load_utterances())
    paths = locum_assets.list_assets("elderly", f"replay-{language}.txt")
    lines = dict.fromkeys(line.strip() for path in paths for line in read_text(path).splitlines())
    texts = [line for line in lines if line and not line.startswith("#") and line not in held_out]
    records_file = study.results_directory / "replay" / "clips.jsonl"
    records_file.parent.mkdir(parents=True, exist_ok=True)
    clips = {clip.text: clip for clip in read_records(records_file, Utterance)}
    for index, text in enumerate(texts):
        if text not in clips:
            yield Progress("Speaking general sentences", index, len(texts))
            clip_seed = derive_seed(seed, "replay", text)
            samples = _synthesize_noisy_speech(text, language, clip_seed)
            write_audio(path := records_file.with_name(f"{clip_seed:08x}.flac"), samples)
            clips[text] = Utterance(
                id=path.stem,
                audio=path.relative_to(study.directory).as_posix(),
                seconds=len(samples) / SAMPLE_RATE,
                text=text,
                speaker="stock",
                language=language,
                kind="voices",
            )
            append_record(records_file, clips[text])
    return [clips[text] for text in texts]


def _synthesize_noisy_speech(text: str, language: Language, seed: int) -> Samples:
    from locum.scene.mixing import convolve_chunks, generate_noise, mix_streams
    from locum.scene.rir import compute_rir
    from locum.scene.rooms import load_room
    from locum.scene.sound_classes import load_backgrounds
    from locum.speech.base_voices import get_gender, list_base_voices
    from locum.speech.casting import aged_voice
    from locum.speech.voicing import speak_text

    rng, bases = create_rng(seed), list_base_voices(language)
    base = choose_option(rng, bases, [base.weight for base in bases])
    voice = aged_voice(int(rng.integers(*_AGE_RANGE)), get_gender(base), seed, language, [base])
    dry, room = speak_text(text, voice, seed).samples, load_room(choose_option(rng, _ROOMS))
    length = len(dry) + 2 * _PADDING_SAMPLES
    wet = convolve_chunks(compute_rir(room, room.seats["patient"]), [(_PADDING_SAMPLES, dry)])
    speech = np.hstack(list(mix_streams([wet], 1, length)))[0]
    noise_rms = float(speech.std()) * 10 ** (-rng.uniform(*_SNR_DB_RANGE) / 20)
    background = choose_option(rng, list(load_backgrounds().values()))
    noise = generate_noise(background, noise_rms, (1, length), rng)
    noisy = np.hstack(list(mix_streams([[(0, speech)], noise], 1, length)))[0]
    scaled: Samples = noisy * (rng.uniform(*_PEAK_RANGE) / np.abs(noisy).max())
    return scaled
