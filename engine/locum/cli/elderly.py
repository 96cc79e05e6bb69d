"""`locum elderly`: the whole study, or one step of it at a time."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from locum.cli.options import Action, add_options, parse_options
from locum.cli.progress import run_job
from locum.elderly import review_tables, settings
from locum.elderly.directory import Study
from locum.elderly.ingest.pipeline import import_speech
from locum.elderly.paraphrase import paraphrase_texts
from locum.elderly.report import (
    describe_clips,
    describe_findings,
    describe_paraphrases,
    describe_speech,
)
from locum.elderly.results import Report
from locum.elderly.synthesis import load_dropped_clips, synthesize_clips
from locum.elderly.voice_pool import build_voice_pool, describe_voice_pool
from locum.records.base import Record
from locum.records.utterance import SyntheticKind
from locum.report.statistics import compute_min_units

_OPTION_GROUPS: dict[str, type[Record]] = {
    "importing": settings.ImportOptions,
    "rewriting": settings.ParaphraseOptions,
    "pool": settings.PoolOptions,
    "synthesis": settings.SynthesisOptions,
    "training": settings.TrainOptions,
    "report": settings.ReportOptions,
}
"""The fields of `Settings`. An option that two of them have is one flag, which sets both."""
_MANIFEST_HELP = (
    "a CSV, TSV or Excel table with the columns path, text and speaker; a NeMo or lhotse "
    "manifest; or a folder"
)


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum elderly` to `parser`."""
    steps = parser.add_subparsers(metavar="STEP", required=True)

    def add_step(name: str, action: Action, summary: str, *groups: str) -> ArgumentParser:
        step = steps.add_parser(name, help=summary, description=summary)
        step.set_defaults(action=action)
        text = "the study's folder"
        step.add_argument("--out", type=Path, required=True, metavar="DIR", help=text)
        added: list[str] = []
        for group in groups:
            add_options(step.add_argument_group(f"{group} options"), _OPTION_GROUPS[group], added)
            added += _OPTION_GROUPS[group].model_fields
        if name in ("run", "import"):
            step.add_argument("source", metavar="MANIFEST", type=Path, help=_MANIFEST_HELP)
        if name in ("drafts", "review"):
            text = "your copy, if it is not the study's own"
            step.add_argument("--table", type=Path, metavar="FILE", help=text)
            text = "the sheet of that workbook, if several have the columns"
            step.add_argument("--sheet", metavar="NAME", help=text)
        return step

    step = add_step("run", _run_pipeline, "do every step that is not yet done", *_OPTION_GROUPS)
    step.usage = "%(prog)s MANIFEST --out DIR [options]"
    step.description = (
        "Do every step that is not yet done. No option but --out is needed. For a quick trial, "
        "in a folder of its own, add --condition real --steps 5."
    )
    add_step("import", _import_speech, "read and split the recordings", "importing")
    add_step("drafts", _review_asr_drafts, "list drafted transcripts, and take in your corrections")
    add_step("rewrite", _run_paraphrase, "rewrite training texts as an older person's", "rewriting")
    add_step("review", _review_paraphrases, "list the rewrites, and take in your changes")
    add_step("voices", _build_voice_pool, "make the pool of voices", "pool")
    step = add_step("synthesise", _synthesize_speech, "speak texts in those voices", "synthesis")
    text = "speak the rewrites, or (voices) the training texts themselves [rewrites]"
    step.add_argument("--kind", choices=get_args(SyntheticKind), default="rewrites", help=text)
    add_step("train", _train_models, "fine-tune Whisper under each condition", "training")
    add_step("report", _write_report, "score each model on held-out speech", "report")


def _run_pipeline(args: Namespace) -> None:
    groups = {name: parse_options(args, group) for name, group in _OPTION_GROUPS.items()}
    options = settings.Settings.model_validate(groups)
    from locum.elderly.pipeline import begin_study, finish_study

    run_job(begin_study(args.source, args.out, options))
    _print_speech(Study(args.out))
    _print_report(run_job(finish_study(args.out, options)), args.out)


def _import_speech(args: Namespace) -> None:
    run_job(import_speech(args.source, args.out, parse_options(args, settings.ImportOptions)))
    _print_speech(Study(args.out))


def _review_asr_drafts(args: Namespace) -> None:
    result = review_tables.review_drafts(args.out, args.table, args.sheet)
    _print_review_result(result)
    message = (
        f"{result.row_count} draft(s) are in {Study(args.out).drafts_table}. Listen to each, "
        'correct its text or write "yes" or "no" under keep, save, and run this again.'
    )
    print(message if result.row_count else "No drafts are left.")


def _run_paraphrase(args: Namespace) -> None:
    options = parse_options(args, settings.ParaphraseOptions)
    paraphrases = run_job(paraphrase_texts(args.out, options))
    print(describe_paraphrases(paraphrases), "`locum elderly review` lists them.")


def _review_paraphrases(args: Namespace) -> None:
    study = Study(args.out)
    _print_review_result(review_tables.review_paraphrases(args.out, args.table, args.sheet))
    print(describe_paraphrases(study.load_paraphrases()))
    print(f"They are in {study.paraphrases_table}. Change text or keep, save, and run this again.")


def _build_voice_pool(args: Namespace) -> None:
    voices = run_job(build_voice_pool(args.out, parse_options(args, settings.PoolOptions)))
    print(describe_voice_pool(voices))


def _synthesize_speech(args: Namespace) -> None:
    options = parse_options(args, settings.SynthesisOptions)
    clips = run_job(synthesize_clips(args.out, args.kind, options))
    dropped = load_dropped_clips(args.out, args.kind)
    print(f"Synthetic: {describe_clips(clips)}. {len(dropped)} more were dropped.")


def _train_models(args: Namespace) -> None:
    from locum.elderly.training import train_models

    models = run_job(train_models(args.out, parse_options(args, settings.TrainOptions)))
    print(f"{len(models)} model(s) are ready. `locum elderly report` scores them.")


def _write_report(args: Namespace) -> None:
    from locum.elderly.evaluation import write_report

    report = run_job(write_report(args.out, parse_options(args, settings.ReportOptions)))
    _print_report(report, args.out)


def _print_speech(study: Study) -> None:
    print(*describe_speech(study), sep="\n")
    if study.load_problems():
        print(f"They are listed in {study.problems_table}.")
    utterances, min_speakers = study.load_utterances(), compute_min_units()
    # With a single speaker, recordings are resampled instead of speakers.
    if 1 < len({u.speaker for u in utterances if u.split == "test"}) < min_speakers:
        print(
            f"With fewer than {min_speakers} test speakers the report gives error rates, but "
            "cannot say whether a difference is real."
        )
    if any(utterance.draft for utterance in utterances):
        print("`locum elderly drafts` lists the drafts for you to correct.")


def _print_review_result(result: review_tables.ReviewResult) -> None:
    if count := result.changed_count:
        print(f"Took in {count} change(s).")
    if count := result.stale_count:
        print(f"Passed over {count} row(s) whose item has changed since the table was made.")


def _print_report(report: Report, directory: Path) -> None:
    print(*describe_findings(report), f"The report is {Study(directory).page_file}", sep="\n")
