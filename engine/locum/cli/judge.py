"""`locum judge`: judge notes against their dialogues."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from locum.cli.progress import print_skipped, run_job
from locum.corpus.dialogues import read_dialogue
from locum.errors import InputError
from locum.notes.judge.jobs import judge_note, judge_pairs
from locum.notes.judge.judging import Judge
from locum.records.judgement import Judgement
from locum.storage.documents import read_document


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum judge` to `parser`."""
    parser.usage = (
        "%(prog)s DIALOGUE NOTE [--model NAME]\n"
        "       %(prog)s PAIRS.csv --out OUT.jsonl [--model NAME]"
    )
    text = (
        'a text with lines such as "Doctor: ..."; or a table whose columns dialogue and note '
        "hold the texts themselves, optionally with id, patient and reference"
    )
    parser.add_argument("source", type=Path, metavar="DIALOGUE or PAIRS.csv", help=text)
    text = "the dialogue's note, as text, Word, RTF or PDF. The findings are printed."
    parser.add_argument("note", type=Path, nargs="?", metavar="NOTE", help=text)
    text = "gets one line for each row of a table"
    parser.add_argument("--out", type=Path, metavar="OUT.jsonl", help=text)
    parser.add_argument("--model", metavar="NAME", help="an entailment model's name or folder")
    text = "the workbook's sheet, if several have the columns"
    parser.add_argument("--sheet", metavar="NAME", help=text)


def run(args: Namespace) -> None:
    """Print the findings for one note, or judge a table of pairs into `args.out`."""
    if bool(args.note) == bool(args.out):
        raise InputError(
            "Give either a dialogue and its note (talk.txt note.txt), or a table and where to "
            "write (pairs.csv --out verdicts.jsonl)."
        )
    if args.note:
        lines = read_dialogue([args.source], print_skipped, args.sheet)
        job = judge_note(lines, read_document(args.note), args.model)
        print(*_format_findings(run_job(job)), sep="\n")
        return
    tally = run_job(judge_pairs(args.source, args.out, Judge(args.model), args.sheet))
    failed = f"; {tally.failed} could not be judged" if tally.failed else ""
    print(f"Judged {tally.judged} of {sum(tally)} notes into {args.out}{failed}.", file=sys.stderr)


def _format_findings(judgement: Judgement) -> Iterator[str]:
    for claim in judgement.claims:
        if claim.label != "supported":
            reasons = f" ({'; '.join(claim.reasons)})" if claim.reasons else ""
            yield f"{claim.label.capitalize()}: {claim.text}{reasons}"
            yield from (f'  Said: "{evidence.quote}"' for evidence in claim.evidence)
    for omission in judgement.omissions:
        yield f"Left out{' (critical)' * omission.critical}: {omission.concept}"
    yield f"{judgement.counts.supported} of {judgement.counts.claims} claim(s) are supported."
    yield (
        f"From 1 (worst) to 5: faithfulness {judgement.faithfulness:.1f}, coverage "
        f"{judgement.coverage:.1f}, structure {judgement.structure:.1f}, conciseness "
        f"{judgement.conciseness:.1f}."
    )
    yield from judgement.remarks
    yield "The judge makes mistakes: it finds sentences worth reading, and signs nothing off."
