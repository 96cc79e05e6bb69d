"""How well the scribe bench tells kept, changed and lost facts apart in a transcript.

Two simulated scribes submit a corpus's true transcripts: one unchanged, and one with an error in a
third of the facts. benchmarks/judge.py measures the judge, which reads notes.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from independent_checker import plant_error
from locum.corpus.folder import list_visit_directories, load_visit
from locum.records.seeds import choose_option, create_rng
from locum.running.events import finish
from locum.scribe_bench.scoring import score_scribes

CHANGES = ("dose", "negation", "side", "drug")
FATES = ("kept", "changed", "lost")


def corrupt_turn(text, fact, rng, dialogue):
    """Return `text`, corrupted with a probability of 1/3, and the expected fate of `fact`."""
    if rng.random() > 1 / 3:
        return text, "kept"
    # An error counts only if it touches the fact, and not other words of the turn.
    kinds = [kind for kind in CHANGES if plant_error(fact.text, kind, rng, dialogue)]
    corrupted = [new for kind in kinds if (new := plant_error(text, kind, rng, dialogue))]
    return (choose_option(rng, corrupted), "changed") if corrupted else ("", "lost")


def write_transcripts(visit, directory):
    """Write both transcripts, and return the fate that each fact should get in each."""
    rng = create_rng(0, visit.id)
    facts = [fact for fact in visit.case.facts if fact.turn is not None]
    turns = [turn.text for turn in visit.turns]
    hypotheses, fates = list(turns), []
    for fact in facts:
        fate = "kept"
        if sum(other.turn == fact.turn for other in facts) == 1:
            hypotheses[fact.turn], fate = corrupt_turn(turns[fact.turn], fact, rng, " ".join(turns))
        fates.append(fate)
    for name, texts in {"faithful": turns, "spoiled": hypotheses}.items():
        (directory / name).mkdir(exist_ok=True)
        (directory / name / f"{visit.id}.txt").write_text("\n".join(texts), encoding="utf-8")
    return {"faithful": ["kept"] * len(facts), "spoiled": fates}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="visits with audio")
    parser.add_argument("--show", action="store_true", help="list what the bench got wrong")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        directory = Path(scratch)
        visits = map(load_visit, list_visit_directories(args.corpus))
        expected = {visit.id: write_transcripts(visit, directory) for visit in visits}
        scribes = [str(directory / "faithful"), str(directory / "spoiled")]
        report = finish(score_scribes(args.corpus, directory / "report", transcripts=scribes))
    print(f"{report.visits} visits, {report.facts} facts\n")
    print("| Work | Truth | n | Found kept | Found changed | Found lost |\n" + "|---" * 6 + "|")
    for scribe in report.scribes:
        confusion = Counter()
        for visit in scribe.visits:
            truths = expected[visit.visit][scribe.name]
            for truth, fact in zip(truths, visit.facts, strict=True):
                confusion[truth, fact.fate] += 1
                if args.show and truth != fact.fate:
                    print(f"  {visit.visit} {truth}, found {fact.fate}: {fact.text} | {fact.quote}")
        for truth in FATES:
            if n := sum(counts := [confusion[truth, fate] for fate in FATES]):
                print(f"| {scribe.name} | {truth} | {n} |", *(f"{c} |" for c in counts))


if __name__ == "__main__":
    main()
