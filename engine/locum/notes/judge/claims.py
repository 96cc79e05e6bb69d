"""Parsing any scribe's note into headings, sentences and atomic claims.

Claims are split by rule, so that no model can add or drop one.
"""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from locum.checks.terminology import find_content_words, load_synonyms
from locum.checks.tokenization import find_any_phrase, stem_phrase
from locum.records.base import Record
from locum.records.case import Section
from locum.storage.yaml_io import read_asset
from locum.text.sentences import find_sentence_spans

_MAX_LABEL_WORDS = 5
_BULLET = re.compile(r"^[\s#>•·▪◦*+–—-]*(?:\(?\d{1,2}[.)](?:\s+|$))?")
_MARKUP = re.compile(
    r"</?[a-z]\w*\s?/?>|\x1b\[[\d;]*m|\*+|__|`|\\(?=\W)|<!--.*?-->|\[\^?\d+(?:[, ]+\d+)*\]"
)
_LABELLED = re.compile(r"([^:.]{1,60}?)\s*(?::(?!\d)|\s[-–—]\s)\s*(.*)")
_MAX_CLAIM_CHARACTERS = 360
"""A claim this long fits the entailment model even at a token for each character."""
_MAX_ITEM_WORDS = 6
_SUBJECT = r"(?:he|she|they|we|I|it|there|(?:the )?patient|his|her|this)"
_VERB = (
    r"(?:has|had|is|was|does|did|will|can|takes|took|uses|feels|lives|works|smokes|drinks|denies|"
    r"denied|reports|reported|endorses|notes|states|admits|presents|complains|continues)"
)
_CLAUSE = re.compile(
    rf";\s+(?:however,? )?|,? (?:but|however,?|although|though) (?=(?:{_SUBJECT}|{_VERB}|no) )"
    rf"|,? and (?={_SUBJECT} (?:also )?{_VERB} |(?:also )?{_VERB} )|, (?:who|along with) ",
    re.IGNORECASE,
)
_LIST = re.compile(
    r"(?P<lead>.*?\b(?:denie[sd]|no|nil|without|negative for|positive for|significant for|"
    r"history of|endorses|complains of|reports|taking|takes|including|such as|symptoms of)"
    r"(?: (?:having|experiencing|any|other|a|(?:family |personal )?history of))* )(?P<items>.+)",
    re.IGNORECASE,
)
_ITEM_BREAK = re.compile(r",? (?:and|or|nor) |,\s+")
_NOT_AN_ITEM = re.compile(
    rf"\b(?:{_SUBJECT}|{_VERB}|are|were|but|no|not|which|that|when|if|except|denies)\b",
    re.IGNORECASE,
)
_NAME = r"[A-Z][\w'’-]* "
_NAMED = re.compile(rf"^(?:Mrs?|Ms|Miss)\.? (?:{_NAME}){{1,2}}|^(?:{_NAME}){{2}}(?=is an? )")
_REPORTING = r"the patient (?:also )?(?:reports?|endorses|states|notes|says|adds|admits(?: to)?)"
_HISTORY = r"(?:an? )?(?:past )?(?:medical )?history (?:of|significant for)"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"^(?:however|additionally|also|furthermore|otherwise|at this time|today),? ", ""),
        (r"^(?:he|she|pt|patient)\b(?!['’])", "The patient"),
        (rf"^(?:also )?(?={_VERB} )", "The patient "),
        (rf"^{_REPORTING}(?: that)? (?={_SUBJECT} )", ""),
        (r"^(?:he|she)\b(?!['’])", "The patient"),
        (r"^(?:his|her)\b", "The patient's"),
        (rf"^(?:{_REPORTING}|the patient has) {_HISTORY} ", ""),
        (rf"^{_REPORTING} (?:experiencing |having )?", ""),
        (r"^the patient (?:also )?denies (?:experiencing |having )?(?:any )?", "No "),
        (r"^(?:significant|positive) for ", ""),
        (r"^(?:negative for|nil)\b", "No"),
        (r"^fhx?:", "Family history:"),
        (r"^(?:I|we) (?:have |will |am going to |are going to )?(?:also )?", ""),
        (r"^(prescribed?|advised?|refer(?:red)?) (?:the patient|him|her) ", r"\1 "),
    )
]


class Headings(Record):
    """The schema of `wording/headings.yaml`."""

    sections: dict[Section, tuple[str, ...]]
    both: tuple[str, ...]
    labels: tuple[str, ...]
    placeholders: tuple[str, ...]
    misplaced: dict[Section, tuple[str, ...]]


@dataclass(frozen=True)
class NoteSentence:
    """A sentence of a note, with its `section` and its heading as written (`topic`)."""

    text: str
    section: Section | None
    topic: str = ""


@dataclass(frozen=True)
class Outline:
    """A note's `sentences`, and its non-empty `sections` in order."""

    sections: tuple[Section, ...]
    sentences: tuple[NoteSentence, ...]


@cache
def load_headings() -> Headings:
    """Load the recognized headings, which a clinic may override."""
    return read_asset("wording/headings.yaml", Headings)


@cache
def _load_heading_sections() -> dict[tuple[str, ...], tuple[Section, ...]]:
    """The sections that each heading opens. A mere label opens none."""
    headings = load_headings()
    groups: dict[tuple[Section, ...], tuple[str, ...]] = {(): headings.labels}
    groups |= {(section,): names for section, names in headings.sections.items()}
    groups["assessment", "plan"] = headings.both
    return {stem_phrase(name): sections for sections, names in groups.items() for name in names}


def _split_sentences(line: str) -> Iterator[str]:
    for start, end in find_sentence_spans(line):
        sentence = _BULLET.sub("", line[start:end].lstrip()).strip()
        if re.search(r"\w", sentence):
            yield sentence


def _unwrap_lines(note: str) -> list[str]:
    """The lines, joined again where a program wrapped them in the middle of a sentence."""
    note = re.sub(r"[^\S\n]+", " ", "\n".join(note.splitlines()))
    note = re.sub(r"(?i)<br ?/?>|</(?:p|li|h\d|div)>", "\n", note)
    return re.sub(r"(?<=[^\n]{59}[\w,]) ?\n(?=[a-z])", " ", note).split("\n")


def parse_outline(note: str) -> Outline:
    """Parse `note`, whose headings may be Markdown, capitals, labels such as "Imp:", or absent."""
    sections: list[Section] = []
    sentences: list[NoteSentence] = []
    pending_sections: tuple[Section, ...] = ()
    section: Section | None = None
    topic, headings = "", _load_heading_sections()
    placeholders = set(map(stem_phrase, load_headings().placeholders))
    for line in _unwrap_lines(note):
        for text in _split_sentences(_MARKUP.sub("", line)):
            while text:
                labelled = _LABELLED.fullmatch(text)
                label, rest = labelled.groups() if labelled else (text, "")
                heading = headings.get(stem_phrase(re.sub(r"\(.*?\)|[:|]", "", label)))
                # "Ice." in a plan is advice: a heading has a colon or no full stop.
                if heading is None or (not labelled and text.endswith(".") and not text.isupper()):
                    break
                if heading:
                    pending_sections, section, topic = heading, heading[0], label
                text = rest
            if text.endswith(":") and len(text.split()) <= _MAX_LABEL_WORDS:
                continue
            if re.search(r"\w", text) and stem_phrase(text) not in placeholders:
                sections += pending_sections
                pending_sections = ()
                sentences.append(NoteSentence(text, section, topic))
    return Outline(tuple(sections), tuple(sentences))


def _split_list(clause: str) -> list[str]:
    """Split "Denies fever, chills or cough" into three denials. A complex list stays whole."""
    match = _LIST.fullmatch(clause)
    if not match or _NOT_AN_ITEM.search(match["items"]):
        return [clause]
    items = _ITEM_BREAK.split(match["items"])
    lengths = [len(item.split()) for item in items]
    # "Bowel or bladder changes" is one thing, with its noun at the end.
    has_common_noun = len(items) == 2 and lengths[0] == 1 < lengths[1]
    # In "swelling of the knee or ankle", the list is of body parts.
    has_common_start = any(
        re.search(r"\b(?:the|his|her|with|to|on)\b", item) for item in items[:-1]
    )
    plain = max(lengths) <= _MAX_ITEM_WORDS and not re.search(r"\d|\(", match["items"])
    if has_common_noun or has_common_start or not plain:
        return [clause]
    return [match["lead"] + item for item in items if item]


def _is_topic_required(text: str, topic: str) -> bool:
    """A bare "Penicillin" or "None" means nothing without its heading."""
    if re.match(r"(?i)allerg", topic):
        return not re.search(r"(?i)allerg|nkda", text)
    if re.fullmatch(r"(?i)family history|fhx?", topic):
        return find_any_phrase(text, load_synonyms().relatives) is None
    return bool(topic) and not find_content_words(text)


def split_claims(sentence: NoteSentence) -> Iterator[str]:
    """Yield the atomic claims of `sentence`, each short enough for the entailment model."""
    whole = sentence.text.rstrip(".!? ")
    # The second half of "Father has gout and had a stroke" would become the patient's.
    has_relative = find_any_phrase(whole, load_synonyms().relatives)
    for clause in [whole] if has_relative else _CLAUSE.split(whole):
        for claim in _split_list(clause.strip(" ,")):
            for text in textwrap.wrap(claim, _MAX_CLAIM_CHARACTERS):
                if _is_topic_required(text, sentence.topic):
                    text = f"{sentence.topic.capitalize()}: {text}"
                yield f"{text[0].upper()}{text[1:]}."


def build_hypothesis(claim: str) -> str:
    """Return `claim` without "she reports", a name or a sex, which a dialogue seldom states."""
    claim = _NAMED.sub("The patient ", claim)
    for pattern, replacement in _REWRITES:
        claim = pattern.sub(replacement, claim)
    return claim[:1].upper() + claim[1:]
