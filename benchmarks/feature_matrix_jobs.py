"""The features that feature_matrix.py times: an input, a command and an equivalent Python job.

A job imports its own part of the engine, because that time is part of what it costs.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

OUTPUT, CORPUS = Path("out"), Path("corpus")
PHQ9 = "--scale custom --worst 27 --best 0"


class Feature(NamedTuple):
    job: Callable
    command: str
    inputs: str | None
    """The NAME of a `write_NAME` function in feature_matrix_inputs.py."""
    unit: str
    sizes: tuple[int, int]


FEATURES = {}


def register_feature(name, command, inputs, unit, *sizes):
    def add_feature(job):
        FEATURES[name] = Feature(job, command, inputs, unit, sizes)
        return job

    return add_feature


@register_feature(
    "visits",
    "visits --count {} --minutes 2 --seed 8 --until audio --out out",
    None,
    "visits",
    1,
    10,
)
def build_visits_job(count):
    from locum.visits.pipeline import make_visits
    from locum.visits.recipe import Recipe

    return make_visits(Recipe(count=count, minutes=2, seed=8, until="audio"), OUTPUT)


@register_feature("voice", "voice talk.txt --out out", "dialogue", "turns", 12, 1000)
def build_voice_job(_):
    from locum.scene.rooms import DEFAULT_ROOM, load_room
    from locum.visits.dialogue_import import import_dialogue, record_dialogue

    return record_dialogue(import_dialogue([Path("talk.txt")], 0), OUTPUT, load_room(DEFAULT_ROOM))


@register_feature("note", "note talk.txt --out out", "dialogue", "turns", 12, 1000)
def build_note_job(_):
    from locum.notes.jobs import write_note_files
    from locum.visits.dialogue_import import import_dialogue

    return write_note_files([(import_dialogue([Path("talk.txt")], 0), None)], OUTPUT)


@register_feature("judge", "judge pairs.csv --out out.jsonl", "pairs", "notes", 1, 10)
def build_judge_job(_):
    from locum.notes.judge.jobs import judge_pairs

    return judge_pairs(Path("pairs.csv"), Path("out.jsonl"))


@register_feature("bench", "bench score corpus notes --out out", "visits", "visits", 1, 10)
def build_bench_job(_):
    from locum.scribe_bench.scoring import score_scribes

    return score_scribes(CORPUS, OUTPUT, ["notes"])


@register_feature("hear", "hear corpus", "visits", "visits", 1, 10)
def build_verification_job(_):
    from locum.visits.verification import verify_visits

    return verify_visits(CORPUS)


@register_feature("export", "export corpus --format lhotse --out out", "visits", "visits", 1, 160)
def build_export_job(_):
    from locum.corpus.export.pipeline import ExportOptions, export_corpus

    return export_corpus(CORPUS, OUTPUT, ExportOptions(format="lhotse"))


@register_feature("stats", "stats corpus", "visits", "visits", 1, 160)
def build_statistics_job(_):
    from locum.visits.statistics import compute_corpus_statistics

    yield from ()
    compute_corpus_statistics(CORPUS)


@register_feature("transcribe", "transcribe talk.flac", "recording", "seconds", 20, 5400)
def build_transcription_job(_):
    from locum.asr.transcription import transcribe_files

    return transcribe_files([Path("talk.flac")])


@register_feature(
    "match", "match talk.flac --patient P --consent --out out", "speaker", "seconds", 20, 600
)
def build_matching_job(_):
    from locum.speech.voice_folder import MatchOptions, match_recordings

    return match_recordings([Path("talk.flac")], OUTPUT, MatchOptions(patient="P", consent=True))


@register_feature(
    "elderly_import", "elderly import speech.csv --out out", "speech", "clips", 48, 4800
)
def build_elderly_import_job(_):
    from locum.elderly.ingest.pipeline import import_speech
    from locum.elderly.settings import ImportOptions

    return import_speech(Path("speech.csv"), OUTPUT, ImportOptions())


@register_feature(
    "elderly",
    "elderly run speech.csv --condition real --steps 5 --out out",
    "speech",
    "clips",
    48,
    480,
)
def build_elderly_job(_):
    from locum.elderly.pipeline import run_elderly
    from locum.elderly.settings import Settings

    settings = Settings(training={"condition": ["real"], "steps": 5})
    return run_elderly(Path("speech.csv"), OUTPUT, settings)


def build_phq9_options():
    from locum.cognition.options import ImportOptions

    return ImportOptions(scale="custom", worst=27, best=0)


@register_feature(
    "cognition_import",
    f"cognition import scores.csv {PHQ9} --out out",
    "scores",
    "patients",
    8,
    300,
)
def build_cognition_import_job(_):
    from locum.cognition.ingest import import_table

    return import_table(Path("scores.csv"), OUTPUT, build_phq9_options())


@register_feature(
    "cognition", f"cognition run scores.csv {PHQ9} --out out", "scores", "patients", 8, 80
)
def build_cognition_job(_):
    from locum.cognition.pipeline import run_cognition

    return run_cognition(Path("scores.csv"), OUTPUT, build_phq9_options())


@register_feature("forget", "forget P3 --in out", "cohort", "patients", 9, 300)
def build_erasure_job(_):
    from locum.privacy import erasure

    return erasure.erase_patient("P3", [OUTPUT])
