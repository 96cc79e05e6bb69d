"""Factual fidelity and dialogue metrics of each corpus, side by side."""

import argparse
import re
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from independent_checker import check_claims, measure_error_rates
from locum.corpus.dialogues import read_dialogue
from locum.corpus.folder import list_visit_directories, load_visit
from locum.visits.generation.validation import CaseBounds
from locum.visits.statistics import FILLERS, get_dialogue, measure_dialogues, split_words

# Detected in the text alone, so that every mode is measured alike.
HESITATION = re.compile(
    r"\b(?:forg[eo]t\w*|remember|recall|let me think|wrong|mixed|mistake)\b", re.I
)


def list_fact_pairs(visit, wording="text"):
    """Yield (evidence, the fact's field `wording`) for each fact that has a turn."""
    for fact in visit.case.facts:
        if fact.turn is not None:
            turns = visit.turns[max(fact.turn - 1, 0) : fact.turn + 1]
            yield "\n".join(f"{t.speaker.title()}: {t.text}" for t in turns), getattr(fact, wording)


def measure_fidelity(visits, show):
    pairs = [pair for visit in visits for pair in list_fact_pairs(visit)]
    plain = [pair for visit in visits for pair in list_fact_pairs(visit, "say")]
    verdicts = check_claims(pairs)
    for (evidence, fact), verdict in zip(pairs, verdicts, strict=True):
        if show and not verdict:
            print(f"Flagged: {fact} | {evidence!r}")
    rng = np.random.default_rng(0)
    sample = [pairs[index] for index in rng.permutation(len(pairs))[:120]]
    turns = [turn for visit in visits for turn in visit.turns]
    cued = [turn for turn in turns if turn.cue]
    planted = sum(len(visit.case.facts) for visit in visits)
    return {
        "visits": len(visits),
        "planted facts": planted,
        "said, by code": len(pairs) / planted,
        "said correctly, by the second model": sum(verdicts) / planted,
        "the same, against the fact in plain words": sum(check_claims(plain)) / planted,
        "its catch rate on planted errors": measure_error_rates(sample, rng)["caught"],
        "scripted turns": np.mean([turn.source == "scripted" for turn in turns]),
        "cued turns that hold their cue word for word": np.mean(
            [" ".join(split_words(t.cue)) in " ".join(split_without_fillers(t.text)) for t in cued]
            or np.nan
        ),
        "visits with an outside drug, dose or diagnosis": sum(
            any(CaseBounds(visit.case).find_outside_terms(turn.text) for turn in visit.turns)
            for visit in visits
        ),
    }


def split_without_fillers(text):
    return [word for word in split_words(text) if word not in FILLERS]


def measure_trait_effects(visits):
    """Return rank correlations across `visits` between each trait and its intended effect."""

    def correlate_trait(role, trait, measure):
        levels = [getattr(visit.get_speaker(role).persona, trait) for visit in visits]
        texts_by_visit = [[turn.text for turn in v.turns if turn.speaker == role] for v in visits]
        return spearmanr(levels, [measure(texts) for texts in texts_by_visit]).statistic

    def build_word_rate(count):
        return lambda texts: count(" ".join(texts)) / len(split_words(" ".join(texts)))

    fillers = build_word_rate(lambda text: sum(word in FILLERS for word in split_words(text)))
    hesitations = build_word_rate(lambda text: len(HESITATION.findall(text)))
    cut_off = [np.mean([turn.text.endswith("--") for turn in visit.turns]) for visit in visits]
    hurriedness = [visit.get_speaker("doctor").persona.hurriedness for visit in visits]
    return {
        "patient's forgetfulness and fillers": correlate_trait("patient", "forgetfulness", fillers),
        "patient's forgetfulness and words of forgetting": correlate_trait(
            "patient", "forgetfulness", hesitations
        ),
        "patient's hurriedness and words a turn": correlate_trait(
            "patient", "hurriedness", lambda texts: np.mean([len(split_words(t)) for t in texts])
        ),
        "doctor's hurriedness and turns cut off": spearmanr(hurriedness, cut_off).statistic,
    }


def measure_primock57(data):
    grids = sorted((data / "primock57" / "transcripts").glob("*.TextGrid"))
    pairs = zip(grids[::2], grids[1::2], strict=True)
    return measure_dialogues([(line.role, line.text) for line in read_dialogue(p)] for p in pairs)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--data", type=Path, help="adds PriMock57")
    parser.add_argument("--show", action="store_true", help="print the facts that were flagged")
    args = parser.parse_args()

    columns = {}
    for corpus in args.corpora:
        visits = [load_visit(directory) for directory in list_visit_directories(corpus)]
        metrics = asdict(measure_dialogues(map(get_dialogue, visits)))
        columns[corpus.name] = (
            measure_fidelity(visits, args.show) | metrics | measure_trait_effects(visits)
        )
    if args.data:
        columns["PriMock57"] = asdict(measure_primock57(args.data))
    print(f"{'':50}", *(f"{name:>12}" for name in columns))
    for row in next(iter(columns.values())):
        print(f"{row:50}", *(f"{column.get(row, np.nan):12.3f}" for column in columns.values()))


if __name__ == "__main__":
    main()
