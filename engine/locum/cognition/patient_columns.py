"""Which column of a cohort's table identifies the patient, when `id` may identify the row."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from locum.storage.patient_ids import normalize_patient_id

MIN_PATIENTS = 8
_PEOPLE = ("patient", "participant", "subject", "speaker", "person", "client", "pt")
ID_HEADINGS = (
    "id",
    *_PEOPLE[:3],
    *(f"{noun} {word}" for noun in _PEOPLE for word in ("id", "no", "number", "code", "#")),
)
_IDENTIFIER_HEADING = re.compile(rf"(?i)(.*(id|name|mrn|氏名|番号)|{'|'.join(_PEOPLE)})\W*")
_CODE = re.compile(r"[^\W\d_]+[\w -]{0,12}?\d+\w?|\d{5,}")
"""P07, HC-012 or a hospital number, unlike an age, a year, a date or a diagnosis."""


def find_rival_id_columns(ids: Sequence[str], columns: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the headings of those `columns` that could identify the patient instead of `ids`.

    Such a column has enough values for a cohort, and gives one to rows that `ids` tell apart. It
    is headed as an identifier, or holds codes.
    """
    keys = list(map(normalize_patient_id, ids))
    return [heading for heading, cells in columns.items() if _is_rival(keys, heading, cells)]


def _is_rival(keys: Sequence[str], heading: str, cells: Sequence[str]) -> bool:
    groups = defaultdict[str, set[str]](set)
    for key, cell in zip(keys, cells, strict=True):
        if cell:
            groups[normalize_patient_id(cell)].add(key)
    if len(groups) < MIN_PATIENTS or all(len(group) == 1 for group in groups.values()):
        return False
    # A value that varies within one ID, such as a visit's number, describes the row instead.
    if sum(map(len, groups.values())) > len(set(keys)):
        return False
    # Codes may also be diagnoses, so they count only beside row numbers or IDs such as P07-2.
    is_row_id = all(key.isdigit() or code in key for code in groups for key in groups[code])
    has_codes = is_row_id and all(map(_CODE.fullmatch, groups))
    return has_codes or bool(_IDENTIFIER_HEADING.fullmatch(heading))
