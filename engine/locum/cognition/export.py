"""Exporting the augmented table. It is patient data, so the user must confirm."""

from pathlib import Path

from locum.cognition.directory import CohortDirectory
from locum.cognition.report import load_report
from locum.corpus.export.screening import Passage, approve_export
from locum.corpus.export.staging import stage_export
from locum.errors import InputError
from locum.running.events import Job
from locum.storage.table_writer import write_table
from locum_models.progress import Progress

TABLE_FILE = "augmented.csv"
_COLUMNS = ("id", "score", "kind", "style", "similarity", "selected", "text")


def export_table(directory: Path, output_directory: Path, confirmed: bool = False) -> Job[Path]:
    """Write the rows of the cohort in `directory` to `output_directory`, and return the file.
    Unless `confirmed`, raise `UnconfirmedExportError` with the screening."""
    cohort = CohortDirectory(directory)
    cohort.load_design()
    cohort.require_no_erased_data()
    if (report := load_report(directory)) is None:
        raise InputError(f"{directory} holds no report: run the study first.")
    yield Progress("Exporting", 0, 1)
    narratives = {narrative.id: narrative for narrative in cohort.load_narratives()}
    samples = [(n, ("real", "", "", "yes"), n.spoken) for n in narratives.values()]
    for paraphrase in cohort.load_paraphrases():
        if selection := report.rewrites.get(paraphrase.key):
            selected = "yes" if selection.chosen else "no"
            details = ("rewrite", paraphrase.style, f"{selection.similarity:.4f}", selected)
            samples.append((narratives[paraphrase.narrative], details, paraphrase.text))
    passages = [
        Passage(f"row {row}", text, n.patients, (n.spoken, n.written))
        for row, (n, _, text) in enumerate(samples, 2)
    ]
    with stage_export(output_directory, approve_export(passages, confirmed)) as staging:
        rows = ((n.patient, n.score, *details, text) for n, details, text in samples)
        write_table(staging / TABLE_FILE, _COLUMNS, rows)
    return output_directory / TABLE_FILE
