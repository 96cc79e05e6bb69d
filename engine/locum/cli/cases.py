"""`locum cases`: the case library."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import locum_assets
from locum.cli.options import create_actions
from locum.errors import InputError
from locum.records.seeds import create_rng
from locum.visits.cases import library
from locum.visits.cases.sampling import sample_case, sample_eligible_patient


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum cases` to `parser`."""
    add_action = create_actions(parser)

    listing = add_action("list", _list_cases, "list the cases, who they suit and their reviews")
    listing.add_argument("word", nargs="?", default="", help="only cases that hold this word")

    show = add_action("show", _show_case, "show a case as written, or as drawn for a patient")
    show.add_argument("case", help="its id")
    show.add_argument("--seed", type=int, help="draw it for a patient, with this seed")

    check = add_action("check", _check_cases, "check case files or a case-mix table")
    check.add_argument("files", nargs="*", type=Path, help="default: the whole library")
    check.add_argument("--mix", type=Path, help="a table with columns case and weight")
    text = "that workbook's sheet, if several have the columns"
    check.add_argument("--case-mix-sheet", metavar="NAME", help=text)

    add = add_action("add", _add_cases, "check a case file and add it to the library")
    add.add_argument("file", type=Path)
    add.add_argument("--replace", action="store_true", help="replace a file of the same name")

    review = add_action("review", _review_cases, "record that a clinician has reviewed cases")
    review.add_argument("cases", nargs="+", help="their ids")
    review.add_argument("--by", required=True, help="the reviewer's name")


def _format_status(entry: library.CaseEntry) -> str:
    if entry.reviewed_by:
        return f"reviewed by {entry.reviewed_by}"
    return "changed since its review" if entry.review else "not reviewed"


def _list_cases(args: Namespace) -> None:
    entries = []
    for entry in library.load_library().values():
        keywords = " ".join([entry.id, entry.name, entry.system, *entry.template.complaints])
        if args.word.lower() in keywords.lower():
            entries.append(entry)
    for entry in entries:
        print(f"{entry.id:28} {entry.name:38} {entry.template.who!s:28} {_format_status(entry)}")
    complaints = {complaint for entry in entries for complaint in entry.template.complaints}
    reviewed = sum(bool(entry.reviewed_by) for entry in entries)
    print(f"Cases: {len(entries)}. Complaints: {len(complaints)}. Reviewed: {reviewed}.")


def _show_case(args: Namespace) -> None:
    entry = library.find_case(args.case)
    print(f"# {entry.name}, {_format_status(entry)}")
    if args.seed is None:
        print(entry.template.to_yaml(), end="")
        return
    rng = create_rng(args.seed, "case")
    patient = sample_eligible_patient(entry.id, rng)
    case = sample_case(patient, rng, case_id=entry.id)
    print(f"{patient.name}, {patient.age}, {patient.gender}, {patient.occupation}")
    for fact in case.facts:
        print(f"{fact.kind:13}{fact.text}\n{'':15}{fact.ask} {fact.say}".rstrip())
    for aside in case.asides:
        print(f"{aside.kind:13}{f'{aside.patient} {aside.doctor}'.strip()}")


def _check_cases(args: Namespace) -> None:
    if args.mix:
        mix = library.read_case_mix(args.mix, args.case_mix_sheet)
        print(f"{args.mix} is a valid mix. Cases: {len(mix)}.")
        if not args.files:
            return
    files = args.files or locum_assets.list_assets("cases")
    if errors := [error for path in files for error in library.check_case_file(path)]:
        print("\n".join(errors))
        raise InputError(f"Fix what is listed above and check again. Faults: {len(errors)}.")
    if not args.files:
        library.load_library()
    print(f"No faults. Cases: {sum(len(library.read_cases(path)) for path in files)}.")


def _add_cases(args: Namespace) -> None:
    print(f"Added {', '.join(library.add_cases(args.file, replace=args.replace))}.")


def _review_cases(args: Namespace) -> None:
    library.mark_reviewed(args.cases, args.by)
    print(f"Marked as reviewed by {args.by}: {', '.join(args.cases)}.")
