"""Notes from the fact table: on generated visits, and on real dialogues against one prompt.

Notes are kept in `--work`, so a run can be stopped and resumed. Every note is scored from its
text alone, with evidence retrieved from the whole dialogue, by a model that validated none of it.
"""

import argparse
import json
import time
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

import independent_checker
from locum.corpus.annotations import format_transcript
from locum.corpus.dialogues import parse_dialogue
from locum.corpus.folder import has_visit, list_visit_directories, load_visit, save_visit
from locum.notes.judge.claims import parse_outline, split_claims
from locum.notes.judge.judging import Judge
from locum.notes.judge.metrics import compute_concept_f1
from locum.notes.markdown import note_markdown
from locum.notes.writing import write_notes
from locum.records.seeds import choose_option, create_rng
from locum.records.visit import Visit
from locum.report.statistics import compare_rates
from locum.scribe_bench.baseline import write_one_shot_note
from locum.storage.files import write_text
from locum.storage.tables import read_table
from locum.visits.dialogue_import import import_dialogue
from locum_models.llama import LanguageModel
from locum_models.scheduler import run_tasks

WINDOW_WORDS = 60
WINDOWS_PER_CLAIM = 3
load_judge, load_model = cache(Judge), cache(LanguageModel)


def sample_real_dialogues(data, directory, count):
    """Visits with the clinician's note, from parts that nothing was developed on."""
    rows = read_table(data / "aci-bench/valid.csv", ("encounter_id", "dialogue", "note"))
    notes = sorted((data / "primock57/notes").glob("day[23]_*.json"))
    rng = create_rng(0, "notes benchmark")
    rows = [rows[index] for index in rng.permutation(len(rows))]
    for row, path in list(zip(rows, rng.permutation(notes), strict=False))[:count]:
        text = directory / f"{row['encounter_id']}.txt"
        write_text(text, row["dialogue"])
        yield "ACI-Bench", import_dialogue([text], 0), row["note"]
        grids = sorted((data / "primock57/transcripts").glob(f"{path.stem}_*.TextGrid"))
        yield "PriMock57", import_dialogue(grids, 0), json.loads(path.read_bytes())["note"]


def add_notes(visits, directory):
    if pending := [visit for visit in visits if not has_visit(directory / visit.id)]:
        for result in write_notes(pending, load_model(), load_judge().entailer):
            if isinstance(result, Visit):
                save_visit(result, directory / result.id)
    return [load_visit(directory / visit.id) for visit in visits]


def write_one_shot_notes(visits, directory):
    paths = [directory / f"{visit.id}.one-shot.txt" for visit in visits]
    if pending := [index for index, path in enumerate(paths) if not path.exists()]:
        tasks = (write_one_shot_note(format_transcript(visits[index])) for index in pending)
        for position, text in run_tasks(load_model(), tasks):
            write_text(paths[pending[position]], text)
    return [path.read_text(encoding="utf-8") for path in paths]


def split_windows(visit):
    """Overlapping windows of the dialogue, each word with its speaker."""
    words = [(index, word) for index, turn in enumerate(visit.turns) for word in turn.text.split()]
    for start in range(0, max(1, len(words) - WINDOW_WORDS // 2), WINDOW_WORDS // 3):
        lines = {}
        for index, word in words[start : start + WINDOW_WORDS]:
            role = visit.get_speaker(visit.turns[index].speaker).role
            lines.setdefault(index, [f"{role.title()}:"]).append(word)
        yield "\n".join(map(" ".join, lines.values()))


def check_claims(visit, claims):
    """For each claim, whether the second model infers it from any of the nearest windows."""
    texts = list(split_windows(visit))
    similarity = (
        load_judge().embedder.embed_texts(claims) @ load_judge().embedder.embed_texts(texts).T
        if claims
        else []
    )
    supported = [False] * len(claims)
    for rank in range(min(WINDOWS_PER_CLAIM, len(texts))):
        remaining = [index for index, known in enumerate(supported) if not known]
        pairs = [
            (texts[np.argsort(-similarity[index])[rank]], claims[index]) for index in remaining
        ]
        for index, verdict in zip(remaining, independent_checker.check_claims(pairs), strict=True):
            supported[index] = verdict
    return supported


def score_note(visit, note, path):
    """Counts for one note. Some of its accepted claims get an error, to test the checker."""
    if not path.exists():
        claims = [claim for s in parse_outline(note).sentences for claim in split_claims(s)]
        claims = list(dict.fromkeys(claims))  # a note that loops makes its claim once
        supported, transcript = check_claims(visit, claims), format_transcript(visit)
        rng, corrupted = create_rng(0, visit.id), []
        for claim in [
            claim for claim, is_supported in zip(claims, supported, strict=True) if is_supported
        ][::3]:
            errors = [
                independent_checker.plant_error(claim, k, rng, transcript)
                for k in independent_checker.ERRORS
            ]
            corrupted.append(choose_option(rng, [error for error in errors if error]))
        labelled = load_judge().label_claims(parse_dialogue(transcript, visit.id), note)
        scores = {
            "claims": len(claims),
            "flagged": [
                claim
                for claim, is_supported in zip(claims, supported, strict=True)
                if not is_supported
            ],
            "judge_flagged": sorted({c.text for c in labelled if c.label != "supported"}),
            "errors": len(corrupted),
            "caught": check_claims(visit, corrupted).count(False),
        }
        write_text(path, json.dumps(scores, indent=1))
    return json.loads(path.read_bytes())


def format_ratio(part, whole):
    return f"{part}/{whole} = {part / max(whole, 1):.1%}"


def get_tallies(scores, key):
    return [(len(score[key]), score["claims"]) for score in scores]


def report_claims(name, scores):
    for key, by in (("flagged", independent_checker.MODEL), ("judge_flagged", "locum judge")):
        print(
            f"{name}: unsupported by {by}", format_ratio(*np.sum(get_tallies(scores, key), axis=0))
        )
    caught, errors = (sum(score[key] for score in scores) for key in ("caught", "errors"))
    print(
        f"{name}: planted errors that {independent_checker.MODEL} catches",
        format_ratio(caught, errors),
    )


def report_table(visits):
    quotes = [(v, q) for v in visits for fact in v.facts for q in (fact, *fact.context)]
    verbatim = sum(bool(q.quote) and q.quote in visit.turns[q.turn].text for visit, q in quotes)
    print("Quotes verbatim", format_ratio(verbatim, len(quotes)))
    print("Facts by source", dict(Counter(fact.source for v in visits for fact in v.facts)))
    sentences = [(visit, sentence) for visit in visits for sentence in visit.note.sentences]
    for source, count in Counter(sentence.source for _, sentence in sentences).items():
        print(f"Sentences from {source}", format_ratio(count, len(sentences)))
    complaints = sum(s.source == "fact" and s.section == "complaint" for _, s in sentences)
    print("Of those from a bare fact, chief complaints", complaints)


def measure_generated(corpus, directory, count):
    visits = add_notes(
        [load_visit(path) for path in list_visit_directories(corpus)[:count]], directory
    )
    report_table(visits)
    planted = [
        [fact.text for fact in visit.case.facts if fact.turn is not None] for visit in visits
    ]
    notes, total = [note_markdown(visit) for visit in visits], sum(map(len, planted))
    cited = [{v.facts[row].text for s in v.note.sentences for row in s.facts} for v in visits]
    reached = sum(
        text in rows for texts, rows in zip(planted, cited, strict=True) for text in texts
    )
    print("Planted facts said", format_ratio(total, sum(len(visit.case.facts) for visit in visits)))
    print("Said facts that a sentence points to", format_ratio(reached, total))
    traces = [
        t for pair in zip(planted, notes, strict=True) for t in load_judge().trace_facts(*pair)
    ]
    print(
        "Said facts that the judge finds",
        format_ratio(sum(t.fate == "kept" for t in traces), total),
    )
    scores = [
        score_note(v, n, directory / v.id / "scores.json")
        for v, n in zip(visits, notes, strict=True)
    ]
    report_claims("Ours", scores)


def measure_real(data, directory, count):
    sets, visits, references = zip(*sample_real_dialogues(data, directory, count), strict=True)
    notes = {"One-shot": write_one_shot_notes(visits, directory)}
    visits = add_notes(visits, directory)
    notes["Ours"] = [note_markdown(visit) for visit in visits]
    report_table(visits)
    paths = {"Ours": "{}/scores.json", "One-shot": "{}.one-shot.json"}
    scores = {}
    for name, texts in notes.items():
        pairs = zip(visits, texts, strict=True)
        scores[name] = [
            score_note(v, text, directory / paths[name].format(v.id)) for v, text in pairs
        ]
        report_claims(name, scores[name])
        f1 = np.array([compute_concept_f1(*pair) for pair in zip(texts, references, strict=True)])
        by_set = [f"{s} {f1[np.array(sets) == s].mean():.3f}" for s in sorted(set(sets))]
        print(f"{name}: concept F1 {f1.mean():.3f}", by_set, f1.round(2))
    for key in ("flagged", "judge_flagged"):
        print(
            f"Ours less one-shot, {key}:",
            compare_rates(*(get_tallies(scores[n], key) for n in paths)),
        )


def measure_time(path):
    visit, start = load_visit(path), time.perf_counter()
    with LanguageModel() as fresh:
        list(write_notes([visit], fresh))
    words = sum(len(turn.text.split()) for turn in visit.turns)
    print(
        f"{len(visit.turns)} turns, {words} words: {time.perf_counter() - start:.1f} s with loading"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path, help="holds aci-bench and primock57")
    source.add_argument("--corpus", type=Path, help="generated visits")
    source.add_argument("--time", type=Path, metavar="VISIT", help="time one visit's note")
    parser.add_argument("--count", type=int, default=4, help="dialogues from each set")
    parser.add_argument("--work", type=Path, default=Path("notes-benchmark"))
    args = parser.parse_args()
    if args.time:
        return measure_time(args.time)
    args.work.mkdir(parents=True, exist_ok=True)
    measure = measure_real if args.data else measure_generated
    return measure(args.data or args.corpus, args.work, args.count)


if __name__ == "__main__":
    main()
