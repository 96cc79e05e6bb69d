"""The case library: case files, the clinic's reviews of them, and its case mix."""

import datetime
import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock
from pydantic import ValidationError

import locum_assets
from locum.errors import InputError, describe_error
from locum.records.base import Record
from locum.storage.cells import normalize_unicode
from locum.storage.files import read_text, write_text
from locum.storage.tables import read_table
from locum.storage.yaml_io import parse_yaml, read_yaml
from locum.visits.cases.lexicon import Lexicon, load_lexicon, look_up_name
from locum.visits.cases.problem import get_diagnosis
from locum.visits.cases.schema import CaseTemplate
from locum.visits.cases.validation import check_template

MAX_FILE_BYTES = 2_000_000
REVIEWS_FILE = "reviews.yaml"


class Review(Record):
    """A clinician's review of the case content that had the hash `digest`."""

    by: str
    date: datetime.date
    digest: str


@dataclass(frozen=True)
class CaseEntry:
    """A case in the library, with its display name, its file and its last review."""

    template: CaseTemplate
    name: str
    path: Path
    review: Review | None

    @property
    def id(self) -> str:
        return self.template.id

    @property
    def system(self) -> str:
        """The body system, which is the name of the case's file."""
        return self.path.stem

    @property
    def reviewed_by(self) -> str | None:
        """The reviewer, or None if the case has changed since its review or has none."""
        current = self.review and self.review.digest == _compute_digest(self.template)
        return self.review.by if self.review and current else None


def _compute_digest(template: CaseTemplate) -> str:
    content = template.model_dump_json(exclude={"weight"}, exclude_defaults=True)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def read_cases(path: Path) -> list[CaseTemplate]:
    """Parse the cases in `path` without checking their consistency, or raise `InputError`."""
    content = parse_yaml(read_text(path, MAX_FILE_BYTES), object, path)
    items: Any = [content] if isinstance(content, dict) else content
    if not items or not isinstance(items, list) or not all(isinstance(i, dict) for i in items):
        raise InputError(f'{path} holds no cases: start each with "- id: its-name".')
    templates: dict[str, CaseTemplate] = {}
    for number, item in enumerate(items, 1):
        location = f"{path}, case {item.get('id', number)}"
        fields = {str(key).lower(): value for key, value in item.items()}
        if len(fields) < len(item):
            raise InputError(f"{location}: a key is given twice, in different letter case.")
        try:
            template = CaseTemplate.model_validate(fields)
        except ValidationError as error:
            raise InputError(f"{location}: {describe_error(error)}.") from None
        if templates.setdefault(template.id, template) is not template:
            raise InputError(f"{location}: this id is used twice.")
    return list(templates.values())


def check_case_file(path: Path) -> list[str]:
    """Return a sentence for each error in the cases of `path`."""
    lexicon, templates = load_lexicon(), read_cases(path)
    return [
        f"{path}, case {template.id}: {error}"
        for template in templates
        for error in check_template(template, lexicon)
    ]


def load_library() -> dict[str, CaseEntry]:
    """Return all cases by ID. A clinic's case overrides a built-in one with the same ID."""
    paths = [*locum_assets.list_assets("cases"), locum_assets.get_override_path(REVIEWS_FILE)]
    versions = [(p.stat().st_mtime_ns, p.stat().st_size) if p.exists() else None for p in paths]
    return _read_library(tuple(paths[:-1]), paths[-1], tuple(versions), load_lexicon())


@lru_cache(maxsize=4)
def _read_library(
    paths: tuple[Path, ...], reviews_path: Path, _versions: object, lexicon: Lexicon
) -> dict[str, CaseEntry]:
    reviews = _read_reviews(reviews_path)
    entries: dict[str, CaseEntry] = {}
    for path in paths:
        # The tests check the built-in files; a clinic's may have been edited by hand.
        if not is_built_in(path) and (errors := check_case_file(path)):
            raise InputError(errors[0])
        for template in read_cases(path):
            if (other := entries.get(template.id)) and not is_built_in(other.path):
                raise InputError(f"{path} and {other.path} both have a case {template.id}.")
            diagnosis = get_diagnosis(template, lexicon)
            name = template.name or (lexicon.get_condition(diagnosis).note if diagnosis else "")
            review = reviews.get(template.id)
            entries[template.id] = CaseEntry(template, name or template.chief, path, review)
    return entries


def is_built_in(path: Path) -> bool:
    """Return whether `path` is one of Locum's own assets, rather than a clinic's."""
    return path.is_relative_to(locum_assets.BUILT_IN_DIRECTORY)


def find_case(case_id: str) -> CaseEntry:
    """Return the case `case_id`, in any letter case, or raise `InputError`."""
    return look_up_name(load_library(), case_id.strip().lower(), "the case library")


def add_cases(path: Path, *, replace: bool = False) -> list[str]:
    """Check `path`, copy it into the clinic's library and return its case IDs."""
    if errors := check_case_file(path):
        raise InputError(errors[0])
    # A file named like a built-in one would hide all the cases of that one.
    hides = (locum_assets.BUILT_IN_DIRECTORY / "cases" / f"{path.stem.lower()}.yaml").exists()
    target = locum_assets.get_override_path(f"cases/{'clinic-' * hides}{path.stem}.yaml")
    text, ids = read_text(path), [template.id for template in read_cases(path)]
    if target.exists() and not replace and read_text(target) != text:
        raise InputError(f"{target} exists: rename your file, or add --replace.")
    for other in locum_assets.list_assets("cases"):
        if other != target and not is_built_in(other):
            for template in read_cases(other):
                if template.id in ids:
                    raise InputError(f"{other} already has a case {template.id}: change one id.")
    target.parent.mkdir(parents=True, exist_ok=True)
    write_text(target, text)
    return ids


def _read_reviews(path: Path) -> dict[str, Review]:
    return read_yaml(path, dict[str, Review]) if path.exists() else {}


def mark_reviewed(case_ids: list[str], reviewer: str) -> None:
    """Record that `reviewer` has reviewed the current content of `case_ids` today."""
    if not (reviewer := reviewer.strip()):
        raise InputError("Give the name of the reviewer.")
    entries, path = list(map(find_case, case_ids)), locum_assets.get_override_path(REVIEWS_FILE)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        stored = {case_id: review.model_dump() for case_id, review in _read_reviews(path).items()}
        for entry in entries:
            digest, today = _compute_digest(entry.template), datetime.date.today()
            stored[entry.id] = Review(by=reviewer, date=today, digest=digest).model_dump()
        write_text(path, yaml.safe_dump(stored, allow_unicode=True))


def read_case_mix(path: Path, sheet: str | None = None) -> dict[str, float]:
    """Read a table of `case` (an ID or a name) and `weight`. Omitted cases are never sampled.

    `sheet` names the workbook's sheet, if several have the columns.
    """
    library = load_library()
    known = {normalize_unicode(entry.name).lower(): entry for entry in library.values()} | library
    mix: dict[str, float] = {}
    sheets = [sheet] if sheet else []
    for row in read_table(path, ["case", "weight"], sheets=sheets, sheet_option="--case-mix-sheet"):
        name = normalize_unicode(row.get_required("case")).lower()
        weight = row.parse_decimal("weight")
        try:
            entry = look_up_name(known, name, "the case library")
        except InputError as error:
            raise InputError(f"{row.location}: {error}") from None
        if weight < 0:
            raise InputError(f"{row.location}: a weight cannot be negative, and it is {weight:g}.")
        if entry.id in mix:
            raise InputError(f"{row.location}: {entry.id} is listed twice.")
        mix[entry.id] = weight
    if not any(mix.values()):
        raise InputError(f"{path} gives no case a weight above 0.")
    return mix
