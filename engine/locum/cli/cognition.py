"""`locum cognition`: whether rewrites help to predict scores, as one run or step by step."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from locum.cli.confirmation import add_yes_option, run_confirmed_export
from locum.cli.options import Action, add_options, parse_options
from locum.cli.progress import run_job
from locum.cognition.directory import CohortDirectory
from locum.cognition.export import export_table
from locum.cognition.findings import check_language
from locum.cognition.ingest import import_table
from locum.cognition.options import ImportOptions, ParaphraseOptions, StudyOptions, VoiceOptions
from locum.cognition.paraphrase import paraphrase_narratives
from locum.cognition.patient_columns import MIN_PATIENTS
from locum.cognition.pipeline import evaluate_cohort, run_cognition
from locum.cognition.prediction import COVERAGE, predict_scores
from locum.cognition.report import CONDITION_TITLES, RESEARCH_ONLY, Report
from locum.cognition.review import save_styles
from locum.cognition.scales import DEFAULT_SCALE
from locum.errors import InputError
from locum.storage.patient_ids import normalize_patient_id
from locum.storage.tables import MissingColumnError

_PREDICTION_FIELDS = {"files", "recogniser", "id_column", "spoken_column", "sheet"}
_TABLE_HELP = (
    f"a CSV or Excel file of {MIN_PATIENTS} or more patients, with the columns id, score, spoken "
    "and optionally written"
)
_SOURCES_HELP = "a table with the columns id and spoken, a transcript, or a recording"


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum cognition` to `parser`."""
    steps = parser.add_subparsers(metavar="STEP", required=True)

    def add_step(name: str, action: Action, summary: str) -> ArgumentParser:
        step = steps.add_parser(name, help=summary, description=summary)
        step.set_defaults(action=action)
        if action in (_run_pipeline, _import_table):
            step.add_argument("table", metavar="TABLE", type=Path, help=_TABLE_HELP)
            step.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new folder")
            add_options(step, ImportOptions)
        else:
            step.add_argument("cohort", metavar="DIR", type=Path, help="the cohort's folder")
        return step

    step = add_step("run", _run_pipeline, "import, rewrite and study in one go")
    add_options(step, ParaphraseOptions, skip=("seed",))
    add_options(step, StudyOptions)
    add_step("import", _import_table, "check a table, and draft transcripts of its recordings")
    add_step("styles", _write_styles, "write the cohort's styles to a file that you can edit")
    step = add_step("rewrite", _paraphrase_narratives, "retell each narrative in each style")
    add_options(step, ParaphraseOptions)
    step = add_step("voice", _synthesize_paraphrases, "speak the rewrites in an aged voice")
    step.add_argument("--patient", metavar="ID", help="only this patient's")
    add_options(step, VoiceOptions)
    step = add_step("study", _evaluate_cohort, "cross-validate, and write the report and model")
    add_options(step, StudyOptions)
    step = add_step("export", _export_table, "write the augmented table")
    step.add_argument("--out", metavar="DIR", type=Path, required=True, help="a new folder")
    add_yes_option(step)
    step = add_step("predict", _predict_scores, "estimate new patients' scores, for research only")
    step.add_argument("sources", nargs="+", metavar="FILE", type=Path, help=_SOURCES_HELP)
    add_options(step, ImportOptions, skip=ImportOptions.model_fields.keys() - _PREDICTION_FIELDS)


def run(args: Namespace) -> None:
    """Run the chosen step. If a column is missing, name the options that can find it."""
    try:
        args.action(args)
    except MissingColumnError as error:
        flags = [f"--{key}-column" for key in ("id", "score", "spoken") if f"{key}_column" in args]
        raise InputError(f"{error} Name a heading of your own with {' or '.join(flags)}.") from None


def _parse_import_options(args: Namespace) -> ImportOptions:
    """The known scales all run from 0 to 30, so the scores cannot show that one is wrong."""
    options = parse_options(args, ImportOptions)
    if args.scale is None:
        design = CohortDirectory(args.out).find_design()
        name = design.scale.name if design else DEFAULT_SCALE.upper()
        print(f"Scores are read as {name}. For another test, give --scale.")
    return options


def _run_pipeline(args: Namespace) -> None:
    importing = _parse_import_options(args)
    options = parse_options(args, ParaphraseOptions), parse_options(args, StudyOptions)
    _print_report(run_job(run_cognition(args.table, args.out, importing, *options)), args.out)


def _import_table(args: Namespace) -> None:
    narratives = run_job(import_table(args.table, args.out, _parse_import_options(args)))
    patients, draft_count = {n.patient for n in narratives}, sum(n.draft for n in narratives)
    print(f"{args.out} holds {len(narratives)} rows from {len(patients)} patients.")
    for caution in check_language(narratives):
        print(caution)
    if draft_count:
        print(f"Unchecked drafts: {draft_count}. Correct them on the window's Cognition page.")


def _write_styles(args: Namespace) -> None:
    cohort = CohortDirectory(args.cohort)
    if not cohort.styles_file.exists():
        save_styles(args.cohort, cohort.load_styles())
    print(cohort.styles_file)


def _paraphrase_narratives(args: Namespace) -> None:
    stored = CohortDirectory(args.cohort).load_paraphrase_options()
    options = parse_options(args, ParaphraseOptions, stored)
    paraphrases = run_job(paraphrase_narratives(args.cohort, options))
    passed = sum(bool(paraphrase.text) for paraphrase in paraphrases)
    print(f"{passed} of {len(paraphrases)} rewrites passed their checks.")


def _synthesize_paraphrases(args: Namespace) -> None:
    from locum.cognition.synthesis import synthesize_paraphrases

    cohort = CohortDirectory(args.cohort)
    paraphrases = [p for p in cohort.load_paraphrases() if p.usable and p.fluency]
    if args.patient is not None:
        patient = normalize_patient_id(args.patient)
        paraphrases = [p for p in paraphrases if patient in map(normalize_patient_id, p.patients)]
    if not paraphrases:
        raise InputError(f"{args.cohort} holds no such rewrites: run the rewrite step first.")
    options = parse_options(args, VoiceOptions)
    clips = run_job(synthesize_paraphrases(args.cohort, paraphrases, options))
    for paraphrase, clip in zip(paraphrases, clips, strict=True):
        print(f"{clip}\t{paraphrase.style}")


def _evaluate_cohort(args: Namespace) -> None:
    report = run_job(evaluate_cohort(args.cohort, parse_options(args, StudyOptions)))
    _print_report(report, args.cohort)


def _export_table(args: Namespace) -> None:
    print(run_confirmed_export(partial(export_table, args.cohort, args.out), args.yes))


def _predict_scores(args: Namespace) -> None:
    options = parse_options(args, ImportOptions)
    estimates = run_job(predict_scores(args.cohort, args.sources, options))
    for number, estimate in enumerate(estimates, 1):
        interval = "{:.0%} interval {:.1f} to {:.1f}".format(COVERAGE, *estimate.interval)
        print(f"Text {number}: {estimate.score:.1f} ({interval})", *estimate.cautions)
    print(RESEARCH_ONLY, CohortDirectory(args.cohort).predictions_file, sep="\n")


def _print_report(report: Report, directory: Path) -> None:
    print(f"{'':<34}{'RMSE':>7}{'MAE':>7}{'R2':>7}")
    for name, row in report.conditions.items():
        r2 = "n/a" if row.r2 is None else f"{row.r2:.2f}"
        print(f"{CONDITION_TITLES[name]:<34}{row.rmse:>7.2f}{row.mae:>7.2f}{r2:>7}")
    print("RMSE and MAE are errors in points of the score: lower is better.")
    # Some Windows consoles have no minus sign.
    verdict = report.verdict.replace("−", "-")
    print("", verdict, *report.cautions, report.notice, sep="\n")
    print(f"The report is {CohortDirectory(directory).page_file}")
