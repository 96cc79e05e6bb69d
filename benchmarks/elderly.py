"""The default study on accented read speech: WER, general-speech WER, time, long recordings.

No speaker in this data set is elderly. Run again with the same --out to resume, or to
add conditions. The times are those of a whole study only if the directory was new.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import numpy as np

from locum.elderly.directory import Study
from locum.elderly.pipeline import run_elderly
from locum.elderly.report import describe_findings
from locum.elderly.results import UNTOUCHED, get_model_directory
from locum.elderly.settings import Settings
from locum.report.charts import format_percent
from locum.report.statistics import compare_rates, estimate_rate
from locum.running.events import finish
from locum.speech.scoring import word_errors
from locum.storage.audio_io import read_audio
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from locum_models.progress import Progress
from locum_models.whisper import Recogniser

LONG_RECORDING_COUNT = 6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--condition", action="append", default=[])
    parser.add_argument("--tuned-share", type=float)
    parser.add_argument("--study-only", action="store_true")
    args = parser.parse_args()

    args.out.mkdir(parents=True, exist_ok=True)
    study = Study(args.out / "study")
    training = {"condition": args.condition}
    if args.tuned_share:
        training["tuned_share"] = args.tuned_share
    general = write_general_manifest(args.data / "common-voice-en", args.out / "general.csv")
    settings = Settings(pool={"consent": True}, training=training, report={"general": general})
    source = args.data / "accented-read-speech/manifest.csv"
    report = run_timed(run_elderly(source, study.directory, settings))

    print("| Condition | Dev | Test | Against untouched | Against real | General | Loss | Steps |")
    for name, result in report.conditions.items():
        history = result.trained.course
        cells = [
            name,
            f"{result.dev_error_rate:.1%}",
            f"{result.error_rate:.1%}, {format_percent(result.errors)}",
            *(format_percent(result.against.get(control)) for control in (UNTOUCHED, "real")),
            result.general and f"{result.general.value:.1%}",
            format_percent(result.general_loss),
            history and (history.best_step, history.steps),
        ]
        print(f"| {' | '.join(map(str, cells))} |")
    print(*describe_findings(report), sep="\n", flush=True)
    if not args.study_only:
        rows = read_rows(args.data / "old-and-young-voices")
        older = [(row["text"], read_audio(row["path"])) for row in rows if row["group"] == "old"]
        compare_models("Older speakers", older, study, report)
        long_recordings = iter_long_recordings(study)
        compare_models("A speaker's test clips as one file", long_recordings, study, report)


def read_rows(directory):
    rows = read_table(directory / "manifest.csv", ("path", "text"), ("speaker", "group"))
    return [row.values | {"path": directory.resolve() / row["path"]} for row in rows]


def write_general_manifest(directory, path):
    """List the speakers with odd IDs, because the defaults were tuned on those with even IDs."""
    odd = [row for row in read_rows(directory) if int(row["speaker"], 16) % 2]
    columns = ("path", "text", "speaker")
    write_table(path, columns, ([str(row[name]) for name in columns] for row in odd))
    return path


def run_timed(job):
    start_time, last, stage_seconds = time.monotonic(), ("Start", 0.0), Counter()

    def on_event(event):
        nonlocal last
        if isinstance(event, Progress):
            if event.stage != last[0]:
                print(f"{time.monotonic() - start_time:5.0f} s  {event.stage}", flush=True)
            stage_seconds[last[0]] += (now := time.process_time()) - last[1]
            last = event.stage, now

    report = finish(job, on_event)
    print({stage: round(seconds) for stage, seconds in stage_seconds.items() if seconds >= 1})
    print(
        f"{time.process_time() / 60:.1f} core-minutes in {(time.monotonic() - start_time) / 60:.1f}"
    )
    return report


def iter_long_recordings(study):
    """Yield recordings over 30 s, which need timestamps that fine-tuning can degrade."""
    test = study.load_split("test")
    for speaker in sorted({clip.speaker for clip in test})[:: 12 // LONG_RECORDING_COUNT]:
        clips = [clip for clip in test if clip.speaker == speaker]
        samples = np.concatenate([study.load_samples(clip) for clip in clips])
        yield " ".join(clip.text for clip in clips), samples


def compare_models(title, recordings, study, report):
    recordings, tallies = list(recordings), []
    for name in (report.kept, UNTOUCHED):
        recognizer = Recogniser(str(get_model_directory(study, name)))
        errors = [word_errors(text, recognizer.transcribe(audio)) for text, audio in recordings]
        tallies.append([(item.errors, item.words) for item in errors])
    kept, baseline = (estimate_rate(item).value for item in tallies)
    print(
        f"{title} (n={len(recordings)}): untouched {baseline:.1%}, {report.kept} {kept:.1%}, "
        f"{format_percent(compare_rates(*tallies))}",
        flush=True,
    )


if __name__ == "__main__":
    main()
