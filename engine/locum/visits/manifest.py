"""The corpus manifest, which records the recipe so that resuming never mixes two recipes."""

from pathlib import Path

from locum.errors import InputError
from locum.records.base import Record
from locum.records.room import Room
from locum.records.visit import FORMAT, Split
from locum.storage.files import create_private_directory, read_json, write_json, write_text
from locum.visits.recipe import Recipe

MANIFEST_FILE = "corpus.json"
QUEUED_RECIPE_FILE = "recipe.json"
"""The recipe of a queued run. It is stored in the corpus, since it may hold a typed reason."""


class VoicePools(Record):
    """The base voice IDs of each split's doctors and patients, disjoint within a split."""

    doctors: dict[Split, tuple[str, ...]]
    patients: dict[Split, tuple[str, ...]]
    shared_between_splits: bool


class Manifest(Record):
    """A corpus's recipe, with the model, rooms, case weights and voices that it resolved to."""

    format: int = FORMAT
    recipe: Recipe
    language_model: str
    rooms: tuple[Room, ...]
    case_weights: dict[str, float] | None = None
    voices: VoicePools

    def require_match(self, stored: "Manifest", corpus: Path) -> None:
        """Raise `InputError` unless `stored`, the manifest of `corpus`, gives the same visits."""
        new, old = self._get_identity(), stored._get_identity()
        if different := [name.replace("_", " ") for name in new if new[name] != old[name]]:
            raise InputError(
                f"{corpus} was begun with another {', '.join(different)}: choose a new folder, or "
                f"give the recipe that {MANIFEST_FILE} holds."
            )

    def _get_identity(self) -> dict[str, object]:
        """The options that determine a visit. Files are compared by content, not by path."""
        files = {"model": self.language_model, "room": self.rooms, "case_mix": self.case_weights}
        return self.recipe.model_dump(exclude={"count", "until", "case_mix_sheet"}) | files


def load_manifest(directory: Path) -> Manifest | None:
    """Return the manifest of the corpus in `directory`, or None if it has none."""
    path = directory / MANIFEST_FILE
    return read_json(path, Manifest, FORMAT) if path.is_file() else None


def save_manifest(manifest: Manifest, directory: Path) -> None:
    """Write `manifest` into `directory`. The caller must hold the corpus's start lock."""
    for partial_file in directory.glob(f".part-*-{MANIFEST_FILE}"):
        partial_file.unlink()
    write_json(directory / MANIFEST_FILE, manifest, indent=1, exclude_none=True)


def save_queued_recipe(recipe: Recipe, corpus: Path) -> None:
    """Create the directory `corpus`, and store `recipe` there for `make_queued_visits`."""
    create_private_directory(corpus)
    content = recipe.model_dump_json(exclude_defaults=True, indent=1)
    write_text(corpus / QUEUED_RECIPE_FILE, content + "\n")


def load_corpus_recipe(corpus: Path) -> Recipe | None:
    """Return the recipe in the manifest of `corpus`, else its queued recipe, else None."""
    if manifest := load_manifest(corpus):
        return manifest.recipe
    path = corpus / QUEUED_RECIPE_FILE
    return read_json(path, Recipe) if path.is_file() else None
