"""How well the judge catches planted errors, agrees with people, and how long it takes.

python benchmarks/judge.py --data DIR [planted|people|time]
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.stats import mannwhitneyu

from independent_checker import ERRORS, plant_error
from locum.corpus.dialogues import Line, parse_dialogue
from locum.notes.judge.claims import NoteSentence, parse_outline
from locum.notes.judge.judging import Judge
from locum.notes.judge.metrics import ACCURACY_FILE, Accuracy, AccuracyMeasure
from locum.records.seeds import choose_option, create_rng
from locum.storage.files import write_text
from locum.storage.tables import read_table
from locum_models.encoders.embedding import Embedder
from locum_models.encoders.entailment import Entailer
from locum_models.hardware.devices import count_cpu_threads


@dataclass(frozen=True)
class PlantedError:
    kind: str
    original: NoteSentence
    corrupted: NoteSentence


def sample_planted_errors(
    path: Path, per_kind: int
) -> Iterator[tuple[list[Line], list[PlantedError]]]:
    """Each dialogue, with a few sentences of its note for each kind of error, sampled at random."""
    for row in read_table(path, ("encounter_id", "dialogue", "note")):
        sentences = list(dict.fromkeys(parse_outline(row["note"]).sentences))
        planted = []
        for kind in ERRORS:
            rng = create_rng(0, row["encounter_id"], kind)
            shuffled = [sentences[index] for index in rng.permutation(len(sentences))]
            planted += [
                PlantedError(kind, sentence, replace(sentence, text=corrupted))
                for sentence in shuffled
                if (corrupted := plant_error(sentence.text, kind, rng, row["dialogue"]))
            ][:per_kind]
        yield parse_dialogue(row["dialogue"], row.location), planted


def measure_planted(judge: Judge, data: Path, development: bool) -> list[AccuracyMeasure]:
    """A sentence is flagged if any of its claims is not supported."""
    name, per_kind = ("train", 1) if development else ("valid", 3)
    outcomes = []
    for lines, planted in sample_planted_errors(data / "aci-bench" / f"{name}.csv", per_kind):
        sentences = [sentence for p in planted for sentence in (p.original, p.corrupted)]
        claims = judge.label_claims(lines, sentences)
        flagged = {claim.sentence for claim in claims if claim.label != "supported"}
        outcomes += [
            (p.kind, p.corrupted.text in flagged, p.original.text in flagged) for p in planted
        ]
    source = f"ACI-Bench notes ({name}.csv)"
    measures = [
        _build_measure("Planted errors caught", [caught for _, caught, _ in outcomes], source),
        _build_measure(
            "The same sentences flagged when left alone", [o[2] for o in outcomes], source
        ),
    ]
    for kind in ERRORS:
        caught = [caught for error_kind, caught, _ in outcomes if error_kind == kind]
        measures.append(_build_measure(f"Planted errors caught: {kind}", caught, source))
    unflagged = [caught for _, caught, alarm in outcomes if not alarm]
    return [
        *measures,
        _build_measure("Planted errors caught in sentences that passed before", unflagged, source),
    ]


def _build_measure(name: str, hits: list[bool], data: str) -> AccuracyMeasure:
    return AccuracyMeasure(name=name, value=round(float(np.mean(hits)), 3), n=len(hits), data=data)


def _compute_auc(support: np.ndarray, has_error: np.ndarray) -> float:
    pairs = has_error.sum() * (~has_error).sum()
    return float(mannwhitneyu(support[~has_error], support[has_error]).statistic / pairs)


def _bootstrap_interval(
    support: np.ndarray, has_error: np.ndarray, dialogue_ids: np.ndarray
) -> str:
    """By resampling dialogues, since the summaries of one are not independent."""
    rng, areas = create_rng(0, "bootstrap"), []
    groups = [np.flatnonzero(dialogue_ids == owner) for owner in np.unique(dialogue_ids)]
    for _ in range(500):
        resampled = np.concatenate([choose_option(rng, groups) for _ in groups])
        if has_error[resampled].any():
            areas.append(_compute_auc(support[resampled], has_error[resampled]))
    return "{:.2f}-{:.2f}".format(*np.quantile(areas, [0.025, 0.975]))


def measure_rater_agreement(judge: Judge, data: Path, development: bool) -> list[AccuracyMeasure]:
    """Every other dialogue, with its four summaries, is for development."""
    columns = ("dialogue", "automatic summary", "factualprecision")
    table = read_table(data / "mts-dialog" / "scored-summaries.csv", columns)
    dialogues = list(dict.fromkeys(row["dialogue"] for row in table))
    rows = sorted(table, key=lambda row: dialogues.index(row["dialogue"]))
    rows = [row for row in rows if not (development and dialogues.index(row["dialogue"]) % 2)]
    judged = [
        judge.judge(parse_dialogue(row["dialogue"], row.location), row["automatic summary"])
        for row in rows
    ]
    dialogue_ids = np.array([dialogues.index(row["dialogue"]) for row in rows])
    has_error = np.array([row.parse_decimal("factualprecision") < 1 for row in rows])
    support = np.array([judgement.support for judgement in judged])
    brevity = np.array([-judgement.counts.claims for judgement in judged])
    parts = {"development half": dialogue_ids % 2 == 0}
    if not development:
        parts |= {"held-out half": dialogue_ids % 2 == 1, "both halves": dialogue_ids >= 0}
    measures = []
    for part, chosen in parts.items():
        interval = _bootstrap_interval(support[chosen], has_error[chosen], dialogue_ids[chosen])
        print(
            f"{part}: {has_error[chosen].sum()} with an error; 95% interval "
            f"{interval}; the number of claims "
            f"alone gives {_compute_auc(brevity[chosen], has_error[chosen]):.2f}"
        )
        measures.append(
            AccuracyMeasure(
                name=f"Area under the ROC curve for summaries with a factual error: {part}",
                value=round(_compute_auc(support[chosen], has_error[chosen]), 3),
                n=int(chosen.sum()),
                data="MTS-Dialog summaries, scored by its authors' raters",
            )
        )
    return measures


def measure_time(judge: Judge, data: Path, half: bool | None) -> None:
    """From a cold start, on the held-out note that is nearest to 330 words."""
    rows = read_table(data / "aci-bench" / "valid.csv", ("dialogue", "note"))
    row = min(rows, key=lambda row: abs(len(row["note"].split()) - 330))
    start = time.perf_counter()
    _load_models(judge, half)
    loaded = time.perf_counter()
    judgement = judge.judge(parse_dialogue(row["dialogue"], row.location), row["note"])
    print(
        f"{len(row['note'].split())} words, {judgement.counts.claims} claims, a dialogue of "
        f"{len(row['dialogue'].split())} words, {count_cpu_threads()} threads: "
        f"{loaded - start:.1f} s to load and {time.perf_counter() - loaded:.1f} s to judge"
    )


def _load_models(judge: Judge, half: bool | None) -> None:
    judge.entailer = Entailer(judge.entailment, half)
    judge.embedder = Embedder(judge.embedding, half)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=("planted", "people", "time"))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--model", help="another entailment model")
    parser.add_argument("--float32", action="store_true", help="as on a CPU without bfloat16")
    parser.add_argument("--development", action="store_true", help="the part used for tuning")
    parser.add_argument("--save", action="store_true", help="update the judge's stated accuracy")
    args = parser.parse_args()
    if args.save and (args.what or args.development):
        parser.error("--save needs every measure, on the held-out part")
    judge, half = Judge(args.model), False if args.float32 else None
    if args.what == "time":
        measure_time(judge, args.data, half)
        return
    _load_models(judge, half)
    measures = []
    for name, measure in (("planted", measure_planted), ("people", measure_rater_agreement)):
        if args.what in (name, None):
            measures += measure(judge, args.data, args.development)
    for result in measures:
        print(f"{result.value:.3f}  {result.name} (n = {result.n})")
    if args.save:
        stated = Accuracy(model=judge.model_names, measures=tuple(measures))
        write_text(ACCURACY_FILE, f"{stated.model_dump_json(indent=1)}\n")


if __name__ == "__main__":
    main()
