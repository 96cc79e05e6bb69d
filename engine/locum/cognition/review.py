"""The user's edits between steps. Each removes the results that it invalidates."""

from collections.abc import Collection, Sequence
from pathlib import Path

import yaml

from locum.cognition.directory import CohortDirectory
from locum.cognition.manifest import MAX_CHARACTERS
from locum.errors import InputError
from locum.records.narrative import Style
from locum.storage.files import write_records, write_text


def correct_transcript(
    directory: Path, narrative_id: str, text: str, *, checked: bool = True
) -> None:
    """Store `text` for the recording `narrative_id`. It remains an ASR draft unless `checked`."""
    text = " ".join(text.split())
    if not any(map(str.isalpha, text)) or len(text) > MAX_CHARACTERS:
        raise InputError(f"A transcript needs words, and at most {MAX_CHARACTERS} characters.")
    cohort = CohortDirectory(directory)
    with cohort.lock_imported():
        before = cohort.load_narratives()
        if not any(n.id == narrative_id and n.source == "audio" for n in before):
            raise InputError("That row is not a recording: correct the table and import again.")
        changes = {"spoken": text, "draft": not checked}
        after = [n.replace(**changes) if n.id == narrative_id else n for n in before]
        if after != before:
            cohort.remove_results()
            write_records(cohort.narratives_file, after)


def reject_paraphrases(directory: Path, keys: Collection[str], rejected: bool = True) -> None:
    """Set `rejected` on the paraphrases with `keys` in the cohort in `directory`."""
    cohort = CohortDirectory(directory)
    with cohort.lock_imported():
        before = cohort.load_cached_paraphrases()
        after = [p.replace(rejected=rejected) if p.key in keys and p.text else p for p in before]
        if after != before:
            cohort.remove_results()
            write_records(cohort.paraphrases_file, after)


def save_styles(directory: Path, styles: Sequence[Style]) -> None:
    """Store `styles` as the cohort's own. Paraphrases of unchanged styles stay cached."""
    if not styles or len({style.name for style in styles}) < len(styles):
        raise InputError("There must be one or more styles, each with a name of its own.")
    cohort = CohortDirectory(directory)
    with cohort.lock_imported():
        if tuple(styles) != cohort.load_styles():
            cohort.remove_results()
        data = [style.model_dump() for style in styles]
        write_text(cohort.styles_file, yaml.safe_dump(data, allow_unicode=True, sort_keys=False))
