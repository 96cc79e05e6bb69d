"""Speaker roles from labels such as "Dr. Lee", "P", "Guest_family_2" and "Mary (patient)"."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from locum.records.turn import Role

_ROLE_WORDS: dict[Role, str] = {
    "doctor": "doctor dr doc d gp physician clinician provider consultant therapist surgeon",
    "patient": "patient pt p client",
    "relative": "relative family guest companion carer caregiver wife husband spouse partner "
    "mother father mom mum dad parent son daughter sister brother friend",
    "nurse": "nurse rn n assistant midwife",
    "other": "other interpreter translator student receptionist scribe",
}
_ROLE_BY_WORD = {word: role for role, words in _ROLE_WORDS.items() for word in words.split()}
_ABBREVIATIONS = {"dr": "doctor", "doc": "doctor", "d": "doctor", "pt": "patient", "p": "patient"}
_ROLE_BY_CREDENTIAL: dict[str, Role] = {
    **dict.fromkeys(("md", "do", "mbbs", "mbchb", "mrcgp", "gp"), "doctor"),
    **dict.fromkeys(("rn", "lpn"), "nurse"),
}
_PERSONAL_TITLES = ("mr", "mrs", "ms", "miss", "mx")
_SPELL_CHECKED = ("doctor", "patient", "clinician")


@dataclass(frozen=True)
class SpeakerLabel:
    """A parsed label. Its `key` is the same for every spelling, and a plain name has no `role`."""

    key: str
    role: Role | None
    is_role_only: bool
    """The label contains only role words and digits."""


@lru_cache(maxsize=1024)
def parse_speaker_label(label: str) -> SpeakerLabel:
    """Parse `label`, tolerating abbreviations and one typing error in a role word."""
    name, *remarks = re.split(r"[(\[]", label.casefold())
    remarks = [remark.strip(")] ") for remark in remarks]
    name, credential_role = _split_credentials(name)
    words = re.findall(r"[^\W\d_]{1,40}|\d+", re.sub(r"['’]s\b", "", name))
    words += filter(str.isdigit, remarks)
    # Beside another word, a letter is an initial ("Mary P") and not a role.
    has_initials = sum(map(str.isalpha, words)) > 1
    words = [w.upper() if has_initials and len(w) == 1 else _normalize_role_word(w) for w in words]
    is_role_only = all(word in _ROLE_BY_WORD or word.isdigit() for word in words)
    roles = [_ROLE_BY_WORD[word] for word in words if word in _ROLE_BY_WORD]
    if words[:2] == ["guest", "clinician"]:
        roles = ["other"]
    elif words and words[0] in _PERSONAL_TITLES and len(words) == 2:
        roles = []  # "Mr. Son" has a surname
    elif "/" in name and "patient" in roles:
        roles = ["patient"]  # "Patient/Carer" speaks for the patient
    # A title comes first ("Dr. Friend"). Otherwise the last word is the noun ("patient guest").
    has_title = words[:1] in (["doctor"], ["nurse"]) and "assistant" not in words
    # Teams marks everyone outside the organization as "(Guest)", including the patient.
    remark_roles = (_ROLE_BY_WORD.get(remark) for remark in remarks if remark != "guest")
    remark_role = next(filter(None, remark_roles), None)
    role = roles[0 if has_title else -1] if roles else remark_role or credential_role
    return SpeakerLabel(" ".join(words), role, is_role_only and bool(roles))


def is_title(word: str) -> bool:
    """Return whether `word` is a title before a name: "Mrs.", "dr"."""
    return word.casefold().rstrip(".") in (*_PERSONAL_TITLES, "dr", "prof")


def _split_credentials(name: str) -> tuple[str, Role | None]:
    """Split a `name` such as "ann lee, m.d." into the person and the role of the credentials."""
    person, *suffixes = name.split(",")
    roles = (_ROLE_BY_CREDENTIAL.get(suffix.replace(".", "").strip()) for suffix in suffixes)
    role = next(filter(None, roles), None)
    return (person if role else name), role


def _normalize_role_word(word: str) -> str:
    corrections = (
        known for known in _SPELL_CHECKED if word[0] == known[0] and OSA.distance(word, known) < 2
    )
    return _ABBREVIATIONS.get(word) or next(corrections, word)


def assign_roles(turns: Iterable[tuple[str, str]]) -> dict[str, tuple[str, Role]]:
    """Map each label in `turns`, ordered (label, text) pairs, to a speaker ID and a role.

    Among speakers with only a name, a missing doctor is the speaker with the most questions, and a
    missing patient the speaker with the most words. A nurse can consult without a doctor. IDs hold
    no name, as they enter file names.
    """
    keys: dict[str, str] = {}
    roles: dict[str, Role | None] = {}
    question_counts, word_counts = Counter[str](), Counter[str]()
    for label, text in turns:
        parsed = parse_speaker_label(label)
        keys[label] = parsed.key
        roles[parsed.key] = roles.get(parsed.key) or parsed.role
        question_counts[parsed.key] += text.count("?")
        word_counts[parsed.key] += len(text.split())
    evidence: dict[Role, Counter[str]] = {"doctor": question_counts, "patient": word_counts}
    if _is_patient_of_staff(roles, question_counts):
        del evidence["doctor"]
    for role, counts in evidence.items():
        unknown = [key for key in roles if roles[key] is None]
        if unknown and role not in roles.values():
            roles[max(unknown, key=counts.__getitem__)] = role
    for label, key in keys.items():
        if roles[key] is None and "(guest)" in label.casefold():
            roles[key] = "relative"
    ids = dict(zip(roles, number_roles(role or "other" for role in roles.values()), strict=True))
    return {label: (ids[key], roles[key] or "other") for label, key in keys.items()}


def _is_patient_of_staff(roles: dict[str, Role | None], question_counts: Counter[str]) -> bool:
    """Return whether the only speaker without a role answers a nurse or a student, say."""
    unknown = [key for key, role in roles.items() if role is None]
    if len(unknown) != 1 or "patient" in roles.values():
        return False
    staff = [key for key, role in roles.items() if role in ("nurse", "other")]
    return any(question_counts[key] > question_counts[unknown[0]] for key in staff)


def number_roles(roles: Iterable[Role]) -> list[str]:
    """Return a speaker ID for each of `roles`, numbering repeats: doctor, patient, doctor_2."""
    seen = Counter[str]()
    names = []
    for role in roles:
        seen[role] += 1
        names.append(f"{role}_{seen[role]}" if seen[role] > 1 else str(role))
    return names
