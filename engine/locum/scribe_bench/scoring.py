"""Jobs that score scribes' notes and transcripts against a corpus's planted facts."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from locum.checks.fact_matching import Fate
from locum.corpus.dialogue_parser import strip_labels
from locum.corpus.export.pipeline import list_source_visits
from locum.errors import CorruptFileError, InputError
from locum.notes.judge.judging import Judge, get_visit_lines
from locum.notes.judge.metrics import load_accuracy
from locum.records.case import PlantedFact
from locum.records.visit import Split, Visit
from locum.running.events import Job, Skipped
from locum.scribe_bench import results
from locum.scribe_bench.baseline import run_baseline
from locum.scribe_bench.export import export_audio
from locum.scribe_bench.report import write_report_page
from locum.scribe_bench.results import BenchReport, FactResult, VisitResult
from locum.scribe_bench.submissions import Submission, find_scribes, read_submission
from locum.scribe_bench.transcripts import TurnAlignment, find_invented_terms
from locum.speech.scoring import word_errors
from locum.storage.file_ledger import LEDGER_FILE, FileLedger
from locum.storage.files import create_private_directory, read_json, remove_path, write_text
from locum.storage.provenance import Provenance, declare_files, get_visit_provenance
from locum_models.progress import Progress

_CACHE_DIRECTORY = "scores"


def run_bench(
    corpus: Path,
    directory: Path,
    notes: Sequence[str],
    transcripts: Sequence[str],
    *,
    baseline: bool,
) -> Job[BenchReport]:
    """Run `score_scribes` into `directory/report`, adding the built-in scribe if `baseline`."""
    if baseline:
        # Confirmed, because this audio leaves neither the machine nor `directory`.
        yield from export_audio(corpus, directory / "audio", confirmed=True)
        try:
            yield from run_baseline(directory / "audio", directory / "baseline")
        finally:
            remove_path(directory / "audio")
        notes = [*notes, str(directory / "baseline")]
    return (yield from score_scribes(corpus, directory / "report", notes, transcripts))


def score_scribes(
    corpus: Path,
    output_directory: Path,
    notes: Sequence[str] = (),
    transcripts: Sequence[str] = (),
    split: Split | None = None,
) -> Job[BenchReport]:
    """Write `report.json` and `report.html`. `notes` and `transcripts` hold `[NAME=]DIR` values.

    Results are cached under `output_directory`, so that a second run judges only new notes.
    """
    sources, groups, provenance = [], {}, Provenance()
    for source in (yield from list_source_visits(corpus, split)):
        if _get_stated_facts(visit := source.read_visit()):
            sources.append(source)
            groups[source.name] = results.get_visit_groups(visit)
            provenance = provenance.merge_with(source.provenance)
        else:
            yield Skipped(source.name, "it has no planted facts.")
    if not sources:
        raise InputError(f"No visit in {corpus} has planted facts: `locum visits` makes some.")
    submissions, judge = _read_submissions(notes, transcripts, list(groups)), Judge()
    if has_notes := any(submission.kind == "notes" for submission in submissions):
        yield Progress(f"Loading {judge.model_names}", 0, 1)
        judge.load_models()
    cache = output_directory / _CACHE_DIRECTORY
    if not cache.is_dir() and any(output_directory.glob("[!.]*")):
        raise InputError(f"{output_directory} is not empty: choose a new or empty folder.")
    create_private_directory(output_directory)
    create_private_directory(cache)
    json_path, html_path = output_directory / "report.json", output_directory / "report.html"
    ledger = _load_report_ledger(json_path, html_path)
    declare_files(output_directory, provenance, [json_path, html_path, ledger.path])
    ledger.save_digests()
    scores: list[tuple[Submission, list[VisitResult]]] = [(entry, []) for entry in submissions]
    for done, source in enumerate(sources):
        yield Progress("Scoring", done, len(sources))
        visit = source.read_visit()
        for submission, scored in scores:
            text = submission.texts.get(source.name, "")
            if submission.kind == "notes":
                scored.append(_score_note(source.name, visit, text, judge, cache))
            else:
                scored.append(_score_transcript(source.name, visit, text))
    yield Progress("Scoring", len(sources), len(sources))
    scribes = [results.summarize_scribe(*pair, groups) for pair in scores]
    report = BenchReport(
        visits=len(sources),
        facts=sum(len(result.facts) for result in scribes[0].visits),
        patients=provenance.patients,
        scribes=tuple(scribes),
        comparisons=tuple(results.compare_scribes(scribes)),
        judge=judge.model_names if has_notes else None,
        judge_accuracy=load_accuracy() if has_notes else None,
    )
    ledger.write_text(json_path, report.model_dump_json(indent=1) + "\n")
    with ledger.write_file(html_path) as temporary:
        write_report_page(temporary, report)
    return report


def _load_report_ledger(json_path: Path, html_path: Path) -> FileLedger:
    """Raises `InputError` if either file of the report is foreign or edited."""
    ledger = FileLedger(json_path.with_name(LEDGER_FILE))
    if ledger.is_empty and json_path.is_file():
        with suppress(InputError):  # a valid report without a ledger is from Locum 0.3.0
            read_json(json_path, BenchReport)
            ledger.assume_unedited(json_path)
            ledger.assume_unedited(html_path)
    ledger.require_replaceable(json_path)
    ledger.require_replaceable(html_path)
    return ledger


def _read_submissions(
    notes: Sequence[str], transcripts: Sequence[str], visits: list[str]
) -> list[Submission]:
    scribes = find_scribes(notes, "notes") + find_scribes(transcripts, "transcripts")
    if not scribes:
        raise InputError("There is nothing to score: give a folder of notes or of transcripts.")
    (name, _), count = Counter(scribe[:2] for scribe in scribes).most_common(1)[0]
    if count > 1:
        raise InputError(f'Two scribes are called "{name}": give each as NAME=FOLDER.')
    return [read_submission(*scribe, visits) for scribe in scribes]


def _get_stated_facts(visit: Visit) -> list[tuple[PlantedFact, int]]:
    """The planted facts that occur in the dialogue, each with its turn index."""
    planted = visit.case.facts if visit.case else ()
    return [(fact, fact.turn) for fact in planted if fact.turn is not None]


def _build_fact_results(visit: Visit, fates: Sequence[tuple[Fate, str]]) -> tuple[FactResult, ...]:
    return tuple(
        FactResult(text=fact.text, kind=fact.kind, turn=turn, fate=fate, quote=quote)
        for (fact, turn), (fate, quote) in zip(_get_stated_facts(visit), fates, strict=True)
    )


def _score_note(name: str, visit: Visit, note: str, judge: Judge, cache: Path) -> VisitResult:
    facts = [fact.text for fact, _ in _get_stated_facts(visit)]
    if not note:
        lost = _build_fact_results(visit, [("lost", "")] * len(facts))
        return VisitResult(visit=name, delivered=False, facts=lost)
    visit_json = visit.model_dump_json(include={"speakers", "case", "turns"})
    inputs = (judge.fingerprint, name, visit_json, note)
    path = cache / f"{hashlib.sha256(repr(inputs).encode()).hexdigest()[:24]}.json"
    if path.exists():
        with suppress(CorruptFileError):
            return read_json(path, VisitResult)
    declare_files(cache.parent, get_visit_provenance(visit), [path])
    traces, claims = (
        judge.trace_facts(facts, note),
        judge.label_claims(get_visit_lines(visit), note),
    )
    # The claim that changes a fact is one error, and is not counted again as invented.
    changed = {trace.quote for trace in traces if trace.fate == "changed"}
    remaining = (c for c in claims if not (c.label == "contradicted" and c.sentence in changed))
    result = VisitResult(
        visit=name,
        delivered=True,
        facts=_build_fact_results(visit, [(trace.fate, trace.quote) for trace in traces]),
        claims=len(claims),
        invented=tuple(claim.text for claim in remaining if claim.label != "supported"),
    )
    write_text(path, result.model_dump_json())
    return result


def _score_transcript(name: str, visit: Visit, text: str) -> VisitResult:
    reference, hypothesis = " ".join(turn.text for turn in visit.turns), strip_labels(text)
    alignment, counts = TurnAlignment(visit.turns, hypothesis), word_errors(reference, hypothesis)
    fates = [alignment.trace_fact(fact, turn) for fact, turn in _get_stated_facts(visit)]
    term_count, invented = find_invented_terms(reference, hypothesis)
    return VisitResult(
        visit=name,
        delivered=bool(text),
        facts=_build_fact_results(visit, fates),
        claims=term_count,
        invented=tuple(invented),
        word_errors=(counts.errors, counts.words),
    )
