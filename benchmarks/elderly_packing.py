"""Packed windows against one clip per window, with equal amounts of audio and equal steps.

Both are trained by Locum's own loop on real speech alone, so that only the packing differs. Run
again with the same --out to resume.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

from locum.asr.training import trainer
from locum.asr.training.dataset import TrainingData
from locum.asr.training.recipe import TrainingHistory
from locum.asr.training.trainer import convert_checkpoint, fine_tune
from locum.elderly.directory import Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.results import UNTOUCHED, get_model_directory
from locum.elderly.scoring import ModelScorer
from locum.elderly.settings import ImportOptions, TrainOptions
from locum.elderly.training import build_base_recipe, find_checkpoint
from locum.report.charts import format_percent
from locum.report.statistics import compare_rates, estimate_rate
from locum.running.events import finish
from locum.storage.files import read_json, remove_path, write_text


class CpuClock:
    """Replaces the trainer's wall clock with CPU time, so that other processes do not count."""

    monotonic = staticmethod(time.process_time)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=60)
    args = parser.parse_args()

    trainer.time, trainer.SAVE_INTERVAL_SECONDS = CpuClock, 20
    source, study = args.data / "accented-read-speech/manifest.csv", Study(args.out)
    finish(import_speech(source, args.out, ImportOptions()))
    checkpoint, real = find_checkpoint("whisper-tiny"), study.load_split("train")
    if not (untouched := get_model_directory(study, UNTOUCHED)).exists():
        untouched.parent.mkdir(parents=True, exist_ok=True)
        finish(convert_checkpoint(checkpoint, untouched, tuned=False))

    recipe = build_base_recipe(TrainOptions(steps=args.steps), checkpoint, real)
    packed = train_model(study, "packed", checkpoint, recipe)
    mean_seconds = sum(clip.seconds for clip in real) / len(real)
    clips_per_step = round(packed.audio_seconds / packed.steps / mean_seconds)
    usual = train_model(
        study, "usual", checkpoint, recipe.replace(packed=False, batch=clips_per_step)
    )

    print("| Windows | Steps | Audio (s) | Core-seconds | Audio a core-second | Test errors |")
    tallies = {}
    for name, history in (("packed", packed), ("usual", usual)):
        tallies[name] = count_errors_by_speaker(study, name)
        error_rate = estimate_rate(tallies[name]).value
        print(
            f"| {name} | {history.steps} | {history.audio_seconds:.0f} | {history.seconds:.0f} | "
            f"{history.audio_seconds / history.seconds:.1f} | {error_rate:.1%} |"
        )
    print("Packed minus usual:", format_percent(compare_rates(tallies["packed"], tallies["usual"])))


def train_model(study, name, checkpoint, recipe):
    directory = get_model_directory(study, name)
    history_path = directory.with_name("course.json")
    state_path = directory.with_name("state.safetensors")
    if not history_path.exists():
        directory.parent.mkdir(parents=True, exist_ok=True)
        data = TrainingData(study.load_split("train"), study.load_split("dev"))
        job = fine_tune(checkpoint, recipe, data, study.load_samples, state_path, directory, name)
        write_text(history_path, finish(job).model_dump_json())
        remove_path(state_path)
    return read_json(history_path, TrainingHistory)


def count_errors_by_speaker(study, name):
    test, totals = study.load_split("test"), defaultdict(lambda: (0, 0))
    scores = finish(ModelScorer(study, name, "en").score_clips(test, "test"))
    for clip, score in zip(test, scores, strict=True):
        errors, words = totals[clip.speaker]
        totals[clip.speaker] = errors + score.errors, words + score.words
    return list(totals.values())


if __name__ == "__main__":
    main()
