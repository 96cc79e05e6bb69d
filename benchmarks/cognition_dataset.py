"""The subset of scored-narratives that all cognition benchmarks use, with its paraphrases.

The text about depression substitutes for speech and the text about worry for the written
narrative. PHQ-9 substitutes for a cognitive score, and is reversed: 0 is best.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from locum.cognition.cross_validation import CrossValidation
from locum.cognition.directory import CohortDirectory
from locum.cognition.features import embed_cohort, load_encoder
from locum.cognition.ingest import import_table
from locum.cognition.options import ImportOptions, ParaphraseOptions, StudyOptions
from locum.cognition.paraphrase import resolve_model
from locum.cognition.paraphraser import Paraphraser, ParaphraseRequest
from locum.cognition.scales import find_scale
from locum.records.narrative import Narrative
from locum.records.seeds import create_rng
from locum.running.events import finish
from locum.storage.table_writer import write_table
from locum.storage.tables import read_table
from locum.storage.workspace import pin_settings

CUT = 9
"""PHQ-9's usual threshold: 10 and above is the rare group."""
COMMON, RARE = 54, 26
UNSCORED_COMMON, UNSCORED_RARE = 24, 11
COHORT = 21, 9
"""A skewed cohort's patient counts from the common and from the rare group."""
SCALE = find_scale("custom", worst=27, best=0)
_DEVELOPMENT_ROWS = 50
"""The file's last rows, on which the prompts were developed."""


def read_participants(data: Path) -> list[tuple[str, float, str, str]]:
    columns = ("id", "PHQ9tot", "Deptext", "Wortext")
    rows = read_table(data / "scored-narratives/narratives.csv", columns)
    return [(r["id"], r.parse_decimal("PHQ9tot"), r["Deptext"], r["Wortext"]) for r in rows]


def import_dataset(
    data: Path, directory: Path
) -> tuple[CohortDirectory, ParaphraseOptions, list[ParaphraseRequest]]:
    """Import the subset as a cohort, and return it with its options and uncached requests."""
    participants = read_participants(data)[:-_DEVELOPMENT_ROWS]
    participants = [participants[n] for n in create_rng(0, "pool").permutation(len(participants))]
    common = [participant for participant in participants if participant[1] <= CUT][:COMMON]
    rare = [participant for participant in participants if participant[1] > CUT][:RARE]
    directory.mkdir(parents=True, exist_ok=True)
    write_table(directory / "pool.csv", ("id", "score", "spoken", "written"), common + rare)
    cohort = CohortDirectory(directory / "pool")
    scale = ImportOptions(scale="custom", worst=27, best=0)
    finish(import_table(directory / "pool.csv", cohort.directory, scale))
    options = ParaphraseOptions(language_model=resolve_model("language", None, "en"), unscored=True)
    pin_settings(cohort.directory, "rewrite", options)
    unscored = {participant[0] for participant in common[:UNSCORED_COMMON] + rare[:UNSCORED_RARE]}
    cached = {paraphrase.key for paraphrase in cohort.load_cached_paraphrases()}
    compute_key = Paraphraser("en", options).compute_key
    requests = cohort.list_paraphrase_requests(unscored=True)
    requests = [r for r in requests if r.fluency or r.narrative.patient in unscored]
    return cohort, options, [r for r in requests if compute_key(r) not in cached]


class CohortSampler:
    """Samples cohorts, and embeds each text once however many cohorts contain it."""

    def __init__(self, cohort: CohortDirectory) -> None:
        self.narratives, self.paraphrases = cohort.load_narratives(), cohort.load_paraphrases()
        self.vectors: dict[str, np.ndarray] = {}

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        if new := [text for text in texts if text not in self.vectors]:
            self.vectors.update(zip(new, load_encoder("minilm").embed_texts(new), strict=True))
        return np.array([self.vectors[text] for text in texts])

    def sample_cohort(self, *name: str | int, unscored: bool = False) -> list[Narrative]:
        """With `unscored`, sample only patients with paraphrases generated without the score."""
        eligible = {r.narrative for r in self.paraphrases if (r.fluency is None) == unscored}
        permutation = create_rng(0, "cohort", *name).permutation(len(self.narratives))
        participants = [
            self.narratives[n] for n in permutation if self.narratives[n].id in eligible
        ]
        common, rare = (
            [p for p in participants if p.score <= CUT],
            [p for p in participants if p.score > CUT],
        )
        return common[: COHORT[0]] + rare[: COHORT[1]]

    def build_study(
        self, participants: Sequence[Narrative], paraphrases=None, unscored=False, **options
    ) -> CrossValidation:
        if paraphrases is None:
            ids = {participant.id for participant in participants}
            paraphrases = [
                r for r in self.paraphrases if r.narrative in ids and (r.fluency or unscored)
            ]
        features = finish(embed_cohort(participants, paraphrases, "en", self))
        return CrossValidation(features, SCALE, StudyOptions(**options))
