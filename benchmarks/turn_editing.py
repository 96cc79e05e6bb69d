"""Whether planted facts stay true through edits, and how often a turn can be regenerated.

python benchmarks/turn_editing.py CORPUS [--regenerate N]

The edits are rule-based, and are applied to each turn of CORPUS that states a fact.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from locum.checks.tokenization import find_any_phrase
from locum.corpus.folder import list_visit_directories, load_visit
from locum.errors import LocumError
from locum.records.seeds import create_rng
from locum.running.events import finish
from locum.visits.editing import revise, typed_turn

_DENIAL = re.compile(r"\b(?:no|not|never|nope)\b,? ?|n't", re.I)
_VERB = re.compile(r"(?:\b(?:I|[Yy]ou|[Ww]e|[Ii]t)'(?:ve|m|re|ll|s)|\b(?:is|was|are|will))\b")


def build_edits(text: str, fact) -> dict[str, str | None]:
    """Return edited copies of `text`. The first preserves `fact`, and the others contradict it."""
    key = fact.keys and find_any_phrase(text, fact.keys[0])
    number = re.search(r"\d+", fact.text)
    return {
        "harmless words added": f"{text} That's it.",
        "key word replaced": key and text.replace(text[slice(*key)], "earache"),
        "number changed": number and re.sub(rf"\b{number[0]}\b", str(int(number[0]) + 7), text),
        "denial removed": fact.negated and _DENIAL.sub("", text),
        "denial added": key and not fact.negated and _negate_clause(text, key[0]),
    }


def _negate_clause(text: str, key_offset: int) -> str | None:
    """Insert "not" after the last auxiliary verb in the clause of `key_offset`, if there is one."""
    verbs = list(_VERB.finditer(text, 0, key_offset))
    if not verbs or re.search(r"[.?!;]|\b(?:and|but|so)\b", text[verbs[-1].end() : key_offset]):
        return None
    return f"{text[: verbs[-1].end()]} not{text[verbs[-1].end() :]}"


def measure_fact_retention(visits) -> None:
    tried, kept = Counter(), Counter()
    for visit in visits:
        for index, fact in enumerate(visit.case.facts):
            if fact.turn is None:
                continue
            turns, turn = list(visit.turns), visit.turns[fact.turn]
            for kind, text in build_edits(turn.text, fact).items():
                if text and text != turn.text:
                    turns[fact.turn] = typed_turn(turn.speaker, text, turn)
                    tried[kind] += 1
                    kept[kind] += revise(visit, turns).visit.case.facts[index].turn is not None
    for kind, count in tried.items():
        print(f"{kind}: the fact is still marked in {kept[kind]} of {count}")


def measure_regeneration(visits, count: int) -> None:
    from locum.visits.generation.regeneration import paraphrase_turn
    from locum_models.encoders.entailment import Entailer
    from locum_models.llama import LanguageModel

    candidates = [(visit, index) for visit in visits for index in range(len(visit.turns))]
    entailer, changed, facts, kept = Entailer(), 0, 0, 0
    with LanguageModel() as model:
        start = time.process_time()
        for choice in create_rng(0, "regenerate").choice(len(candidates), count, replace=False):
            visit, index = candidates[choice]
            turns = list(visit.turns)
            try:
                turns[index] = finish(paraphrase_turn(visit, index, int(choice), model, entailer))
            except LocumError:
                print(f"- {turns[index].text}\n! no other wording")
                continue
            print(f"- {visit.turns[index].text}\n+ {turns[index].text}")
            changed += 1
            facts += sum(fact.turn == index for fact in visit.case.facts)
            kept += sum(fact.turn == index for fact in revise(visit, turns).visit.case.facts)
        seconds = (time.process_time() - start) / count
    print(f"Other words for {changed} of {count} turns, with {kept} of their {facts} facts")
    print(f"{seconds:.1f} CPU seconds a turn with {model.name}, once it is loaded")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--regenerate", type=int, metavar="N", help="regenerate N turns instead")
    args = parser.parse_args()
    visits = [load_visit(directory) for directory in list_visit_directories(args.corpus)]
    if args.regenerate:
        measure_regeneration(visits, args.regenerate)
    else:
        measure_fact_retention(visits)


if __name__ == "__main__":
    main()
