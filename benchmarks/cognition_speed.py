"""The nested study beside a plain scikit-learn loop, 300 patients, and batched paraphrasing.

It uses the paraphrases that benchmarks/cognition.py leaves in `--work`.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from cognition_dataset import CohortSampler, import_dataset, read_participants
from cognition_reference import build_pls_models, predict_nested
from locum.cognition.cross_validation import cross_validate_all
from locum.cognition.directory import CohortDirectory
from locum.cognition.features import load_encoder
from locum.cognition.ingest import import_table
from locum.cognition.options import ImportOptions, StudyOptions
from locum.cognition.paraphrase import generate_paraphrases
from locum.cognition.paraphraser import Paraphraser
from locum.cognition.pipeline import evaluate_cohort
from locum.records.narrative import Paraphrase
from locum.running.events import finish
from locum.storage.files import read_records, write_records
from locum.storage.table_writer import write_table
from locum.storage.workspace import pin_settings


def measure_time(function):
    """Return the result of `function`, and its wall-clock and CPU seconds."""
    clock, processor = time.perf_counter(), time.process_time()
    result = function()
    return result, time.perf_counter() - clock, time.process_time() - processor


def time_study(sampler, args):
    study = sampler.build_study(sampler.sample_cohort("speed"))
    features, paraphrases = study.features, study.features.paraphrases
    arrays = (features.vectors, features.scores, features.patients, study.classes)
    arrays += (paraphrases.vectors, paraphrases.source_rows)
    with threadpool_limits(1):
        expected, *reference_times = measure_time(
            lambda: predict_nested(*arrays, build_pls_models())
        )
        predicted, *single_times = measure_time(lambda: study.predict_held_out(paraphrases))
    predictions, *total_times = measure_time(lambda: finish(cross_validate_all(study)))
    settings = sum(
        len(repeats)
        for name, repeats in predictions.items()
        if name not in ("mean", "shift", "tuned")
    )
    print(f"largest difference {np.abs(predicted - expected).max():.1e}")
    for name, (clock, processor) in {
        "loop": reference_times,
        "Locum": single_times,
        f"{settings} settings": total_times,
    }.items():
        print(f"{name}: {clock:.2f} s, {processor:.2f} s of processor time")


def time_large_cohort(sampler, args):
    """Time 300 real texts with unrelated paraphrases, so only the duration is meaningful."""
    participants, directory = read_participants(args.data), Path(args.scratch)
    rows = [(n, *participants[n % len(participants)][1:]) for n in range(300)]
    write_table(directory / "large.csv", ("id", "score", "spoken", "written"), rows)
    cohort, options = CohortDirectory(directory / "large"), args.options.replace(unscored=False)
    finish(
        import_table(
            directory / "large.csv",
            cohort.directory,
            ImportOptions(scale="custom", worst=27, best=0),
        )
    )
    pin_settings(cohort.directory, "rewrite", options)
    compute_key = Paraphraser("en", options).compute_key
    paraphrases = [p for p in sampler.paraphrases if p.text and p.fluency]
    assigned = (
        paraphrases[n % len(paraphrases)].replace(
            key=compute_key(r), narrative=r.narrative.id, style=r.style.name
        )
        for n, r in enumerate(cohort.list_paraphrase_requests(unscored=False))
    )
    write_records(cohort.paraphrases_file, assigned)
    stages, last = {}, [time.process_time()]

    def record_stage(event):
        stages[event.stage] = round(stages.get(event.stage, 0) + time.process_time() - last[0], 1)
        last[0] = time.process_time()

    _, clock, processor = measure_time(
        lambda: finish(evaluate_cohort(cohort.directory, StudyOptions()), record_stage)
    )
    print(f"300 patients: {clock:.0f} s, {processor:.0f} s of processor time", stages)


def time_paraphrasing(sampler, args):
    """One call at a time goes through the same scheduler, so it keeps its cached prompts."""
    participants = [narrative.id for narrative in sampler.sample_cohort("speed")]
    # Spread evenly over the cohort, whose rare group comes last.
    participants = participants[(step := len(participants) // args.patients) // 2 :: step][
        : args.patients
    ]
    requests = [
        r
        for r in args.cohort.list_paraphrase_requests(unscored=False)
        if r.narrative.id in participants
    ]
    load_encoder("minilm")
    path = Path(args.scratch) / "rewrites.jsonl"
    _, clock, processor = measure_time(
        lambda: finish(generate_paraphrases(requests, "en", args.options, path, args.width))
    )
    characters = sum(len(paraphrase.text) for paraphrase in read_records(path, Paraphrase))
    print(
        f"{len(requests)} rewrites, {args.width} at a time:",
        f"{characters} characters in {clock:.0f} s,",
        f"{processor:.0f} s of processor time",
    )


def main():
    parts = {"study": time_study, "large": time_large_cohort, "rewriting": time_paraphrasing}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--patients", type=int, default=30, help="for rewriting: how many of 30")
    parser.add_argument("--width", type=int, default=32, help="for rewriting: calls at a time")
    args = parser.parse_args()
    args.cohort, args.options, _ = import_dataset(args.data, args.work)
    with tempfile.TemporaryDirectory(dir=args.work) as args.scratch:
        parts[args.part](CohortSampler(args.cohort), args)


if __name__ == "__main__":
    main()
