"""The speakers and speech of a TalkBank CHAT transcript."""

import re
import unicodedata
from collections.abc import Collection

from rustling.chat import CHAT

from locum.errors import InputError

MAX_REPEAT_COUNT = 100
_PATIENT_ROLES = ("participant", "patient", "subject", "target_adult")
_SIGNATURE = re.compile(r"^[ \t]*@(?:UTF8|Begin)\b|\A\s*\*[A-Z]{3}:\t", re.M)
_MALFORMED_TURN = re.compile(r"^[ \t]*\*(?![^:\s]+:)", re.M)
_REPEAT = re.compile(r"\[[x×] *(\d{1,9}) *\]")
_PAUSE = "…"
_OMITTED = "∅"
"""Holds the position of what is left out, so that a following [x 2] repeats no other word."""
_PREPARATIONS = (
    (r"•\d+_\d+•|(?<=\w):+(?!\d)|\$[a-z]+", ""),  # pasted times, lengthening, part of speech
    (r"&[=*{}][^\s>]+|\b(?:xxx|yyy|www)\b", f" {_OMITTED} "),  # sounds, others' and unclear words
    (r"\(\.+\)|\([\d:]*\.\d*\)|\+\.\.[.?]|\+/+[.?]", f" {_PAUSE} "),  # also unfinished turns
    (r"(?<!\S)\+[^\w\s]*([.?!])", r"\1"),  # other terminators
    (r"&\+([^\s>]+)", r"\1-"),  # a word broken off
    (r"[()]", ""),  # the unspoken part of a shortened word
)
"""The features count pauses and broken words, which rustling's `audible` leaves unmarked."""
_REPEATED_ONSET = re.compile(r"(?<![^\s<≠])↫([^↫\s]+)↫")
_PROSODY_MARKS = "‡„⁇⁎⁑§ˈˌʔʕΫἩ⌈⌉⌊⌋〔〕‹›"
"""CHAT's marks that Unicode classifies as letters or punctuation. The others are symbols."""


def is_chat(text: str) -> bool:
    """Return whether `text` has CHAT's opening header, or is an excerpt that starts with a turn."""
    return bool(_SIGNATURE.search(text))


class ChatTranscript:
    """The parsed CHAT `text`. An `InputError` for a malformed turn names it by `where`."""

    def __init__(self, text: str, where: str) -> None:
        if malformed := _MALFORMED_TURN.search(text):
            line_number = text.count("\n", 0, malformed.start()) + 1
            raise InputError(
                f"{where}, line {line_number}: start the turn with a code such as *PAR:."
            )
        if any(int(count) > MAX_REPEAT_COUNT for count in _REPEAT.findall(text)):
            raise InputError(
                f"{where} repeats a word more than the limit of {MAX_REPEAT_COUNT} times."
            )
        chat = _parse_chat(text)
        self._where = where
        self._tiers = [
            (utterance.participant.upper(), utterance.annotated or "")
            for utterance in chat.utterances()
            if utterance.participant
        ]
        declared = {person.code.upper(): person.role.casefold() for person in chat.participants()}
        self.roles = {code: declared.get(code, "") for code, _ in self._tiers}
        """The declared role, in lower case, of each speaker code that has a turn."""

    def find_investigator_codes(self) -> set[str]:
        """Return the codes of the speakers who lead the interview."""
        return {c for c, role in self.roles.items() if c == "INV" or role == "investigator"}

    def find_patient_code(self) -> str | None:
        """Return the patient's code, or `None` if the transcript does not identify one patient."""
        if "PAR" in self.roles:
            return "PAR"
        patients = {code for code, role in self.roles.items() if role in _PATIENT_ROLES}
        candidates = patients or self.roles.keys() - self.find_investigator_codes()
        return candidates.pop() if len(candidates) == 1 else None

    def list_utterances(self, codes: Collection[str]) -> list[tuple[str, str]]:
        """Return the code and the speech of each utterance of `codes` that has a word.

        Repeats and hesitations are kept: a pause is "...", and a broken word ends in "-".
        """
        tiers = [(code, tier) for code, tier in self._tiers if code in codes]
        for index, (code, tier) in enumerate(tiers):
            if tier.count("[") > tier.count("]"):  # rustling would drop the rest of the turn
                number = sum(other == code for other, _ in tiers[: index + 1])
                raise InputError(
                    f'{self._where}, turn {number} of *{code}: close its "[" with "]".'
                )
        prepared = _parse_chat("".join(f"*{c}:\t{_prepare_tier(tier)}\n" for c, tier in tiers))
        utterances = (
            (utterance.participant or "", _remove_marks(utterance.audible or ""))
            for utterance in prepared.utterances()
        )
        return [(code, speech) for code, speech in utterances if re.search(r"\w", speech)]


def _parse_chat(text: str) -> CHAT:
    # With the morphology tier, rustling would quote misaligned utterances in warnings.
    return CHAT.from_strs([text], parallel=False, strict=False, mor_tier=None, gra_tier=None)


def _prepare_tier(tier: str) -> str:
    tier = _REPEAT.sub(r" [x \1] ", tier)
    tier = _REPEATED_ONSET.sub(lambda onset: f"{onset[1]}-".replace("-", "-_"), tier)
    for pattern, replacement in _PREPARATIONS:
        tier = re.sub(pattern, replacement, tier)
    return tier


def _remove_marks(audible: str) -> str:
    text = "".join(
        character
        for character in re.sub(r"[_+]", " ", audible)
        if character not in _PROSODY_MARKS and unicodedata.category(character) not in ("Sm", "So")
    )
    text = re.sub(r"\s+(?=[.,?!])", "", text.replace(_PAUSE, "..."))
    return " ".join(re.sub(r"\.{4,}", "...", text).split())
