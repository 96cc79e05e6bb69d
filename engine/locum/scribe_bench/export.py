"""Exporting a corpus's audio for scribes under test, without the ground truth."""

from dataclasses import replace
from pathlib import Path

from locum.corpus.export.pipeline import iter_passages, list_source_visits
from locum.corpus.export.screening import approve_export
from locum.corpus.export.staging import stage_export
from locum.records.visit import Split
from locum.records.voice import SAMPLE_RATE
from locum.running.events import Job
from locum.storage.audio_io import read_audio, write_audio
from locum.storage.files import write_text
from locum_models.progress import Progress

_INSTRUCTIONS = """\
Each WAV file is one synthetic consultation (mono, 16 kHz).

Give each file to the scribe, and save what it writes as UTF-8 text under the same name:
{example}.txt (or .md) for {example}.wav. Keep one folder for each scribe, and notes apart from
transcripts. A file that is missing or empty counts as a failure.
"""


def export_audio(
    corpus: Path, output_directory: Path, split: Split | None = None, confirmed: bool = False
) -> Job[int]:
    """Write each visit's audio to the new or empty `output_directory`, and return the count."""
    sources = yield from list_source_visits(corpus, split)
    screening = approve_export(iter_passages(sources), confirmed)
    # The flags are dropped because they quote the ground truth.
    with stage_export(output_directory, replace(screening, flags=())) as staging:
        for done, source in enumerate(sources, 1):
            # Re-encoded, so that no metadata of the original leaks the ground truth.
            samples = read_audio(source.audio_path, allow_damage=False)
            source.check_duration(len(samples) / SAMPLE_RATE)
            write_audio(staging / f"{source.name}.wav", samples)
            yield Progress("Exporting", done, len(sources))
        text = _INSTRUCTIONS.format(example=sources[0].name)
        if screening.patients:
            text += f"\nThis is patient data, made from: {', '.join(screening.patients)}.\n"
        write_text(staging / "README.txt", text)
    return len(sources)
