"""Synthesizing paraphrases in an aged voice, for review. The study does not use the audio."""

from collections.abc import Sequence
from pathlib import Path

from locum.cognition.directory import CohortDirectory
from locum.cognition.options import VoiceOptions
from locum.records.narrative import Paraphrase
from locum.records.seeds import derive_seed
from locum.running.events import Job
from locum.speech.casting import aged_voice
from locum.speech.voicing import speak_text
from locum.storage.audio_io import write_audio
from locum_models.progress import Progress


def synthesize_paraphrases(
    directory: Path, paraphrases: Sequence[Paraphrase], options: VoiceOptions
) -> Job[list[Path]]:
    """Write `paraphrases` as clips in `directory`, in one voice per narrative. Return the paths."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported() as design:
        # The clip of a paraphrase that was erased after it was read could never be erased.
        stored = {paraphrase.key for paraphrase in cohort.load_cached_paraphrases()}
        paraphrases = [p for p in paraphrases if p.text and p.key in stored]
        paths = [cohort.get_clip_path(paraphrase) for paraphrase in paraphrases]
        cohort.clips_directory.mkdir(exist_ok=True)
        for index, paraphrase in enumerate(paraphrases):
            yield Progress("Voicing", index, len(paraphrases))
            seed = derive_seed(0, paraphrase.narrative)
            voice = aged_voice(options.age, options.gender, seed, design.language)
            write_audio(paths[index], speak_text(paraphrase.text, voice, seed).samples)
        return paths
