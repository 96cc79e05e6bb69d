"""Negation scope in notes ("denies fever") and in dialogue ("Fever? No.")."""

from bisect import bisect_left
from functools import cache
from typing import Literal

from locum.checks import tokenization
from locum.checks.tokenization import PUNCTUATION, PhraseTable, normalize_text, stem_phrase
from locum.records.base import Record
from locum.storage.yaml_io import read_asset
from locum.text.sentences import Span

Answer = Literal["yes", "no"]
Stance = Literal["stated", "denied", "asked"]

_MAX_CONTEXT_WORDS = 60
_MAX_SCOPE_WORDS = 9
"""How far a cue reaches without a comma, "or" or "and" to show that a list goes on."""
_LIST_JOINERS = frozenset((",", "or", "and", "/"))
_CLAUSE_ENDS = tokenization.SENTENCE_ENDS | {";", "—"}
_COPULAS = frozenset((":", ",", "is", "are", "was", "were", "has", "have", "been"))
_VERBS = frozenset(("has", "had", "have", "is", "was", "doe", "do", "take", "got", "feel"))


class _NegationWording(Record):
    before: tuple[str, ...]
    after: tuple[str, ...]
    pretend: tuple[str, ...]
    stops: tuple[str, ...]
    subjects: tuple[str, ...]
    bridges: tuple[str, ...]
    suppositions: tuple[str, ...]
    refusals: tuple[str, ...]
    agreements: tuple[str, ...]
    openers: tuple[str, ...]


class _Cues:
    def __init__(self, wording: _NegationWording) -> None:
        kinds = {"subject": wording.subjects, "stop": wording.stops}
        kinds |= {"cue": wording.before, "pretend": wording.pretend}
        self.scope = PhraseTable((stem_phrase(p), kind) for kind, ps in kinds.items() for p in ps)
        self.after = PhraseTable((stem_phrase(phrase), True) for phrase in wording.after)
        self.suppositions = PhraseTable((stem_phrase(p), True) for p in wording.suppositions)
        self.bridges = tokenization.build_stem_set(wording.bridges)
        starts = {"opener": (*wording.openers, "um", "uh", "er", "erm", "hmm", "ah")}
        starts |= {"yes": wording.agreements, "no": wording.refusals}
        starts["unsure"] = ("not sure", "i am not sure", "i do not know", "no idea")
        self.answers = PhraseTable(
            ([token.stem for token in tokenization.split_tokens(phrase)], kind)
            for kind, phrases in starts.items()
            for phrase in phrases
        )


@cache
def _load_cues() -> _Cues:
    return _Cues(read_asset("wording/negation.yaml", _NegationWording))


def classify_answer(text: str) -> Answer | None:
    """Return whether the reply `text` starts with a yes or a no, or None for neither."""
    # Fillers stay, since "uh huh" and "uh uh" are answers.
    stems = [t.stem for t in tokenization.split_tokens(text[:120]) if t.stem not in PUNCTUATION]
    index = 0
    while (match := _load_cues().answers.match_at(stems, index)) and match[1] == "opener":
        index = match[0]
    if match is None or match[1] == "unsure":
        return None
    # "Yeah, no" and "I have no fever" are refusals.
    refused = match[1] == "no" or stems[match[0] : match[0] + 1] in (["no"], ["not"], ["never"])
    return "no" if refused else "yes"


def _find_clause_start(stems: tuple[str, ...], first: int) -> int:
    start = first
    while start and stems[start - 1] not in _CLAUSE_ENDS and first - start < _MAX_CONTEXT_WORDS:
        start -= 1
    return start


def _is_same_clause(stems: tuple[str, ...], subject: int, since: int) -> bool:
    """Whether a pronoun leaves a cue in force: "I don't think I", "it doesn't give you"."""
    before, after = stems[subject - 1], stems[subject + 1]
    is_object = stems[subject] in ("it", "you") and after not in _VERBS and before != ","
    return before in _load_cues().bridges or (is_object and since < subject)


def _find_active_cue(stems: tuple[str, ...], first: int) -> int | None:
    """Where the last cue before `first` ends, unless something has stopped it."""
    start = _find_clause_start(stems, first)
    since: int | None = None
    for offset, stop, kind in _load_cues().scope.find_all(stems[start:first]):
        at, end = start + offset, start + stop
        if kind == "cue":
            interjection = stems[at] == "no" and stems[end] == ","
            prefix = stems[at] == "non" and end < first
            # "I can't walk without pain"
            doubled = stems[at] == "without" and since is not None and "," not in stems[since:first]
            since = None if interjection or prefix or doubled else end
        elif kind == "subject":
            since = since if since is not None and _is_same_clause(stems, at, since) else None
        elif since != at or stems[at] not in ("report", "complain"):  # "does not report"
            since = None
    return since


def _is_in_cue_scope(stems: tuple[str, ...], first: int) -> bool:
    """Whether a cue earlier in the clause reaches the word at `first`."""
    since = _find_active_cue(stems, first)
    if since is None:
        return False
    run = 0
    for index in range(since, first):
        run = 0 if stems[index] in _LIST_JOINERS else run + 1
        if run > _MAX_SCOPE_WORDS or (stems[index] == "," and stems[index + 1] in _VERBS):
            return False
    return True


def _has_trailing_cue(stems: tuple[str, ...], after: int) -> bool:
    """Whether a cue follows and ends the clause: "Fever: none", "a rash is not present"."""
    while after < len(stems) and stems[after] in _COPULAS:
        after += 1
    if stems[after : after + 1] == ("free",):
        return True
    match = _load_cues().after.match_at(stems, after)
    return match is not None and (match[0] == len(stems) or stems[match[0]] in PUNCTUATION - {":"})


def _find_following_answer(text: str, after: int) -> Answer | Literal["other"] | None:
    """The reply to the question that goes on at `after`, or None if that is no question."""
    reply: Answer | Literal["other"] | None = None
    for token in normalize_text(text).tokens[after : after + _MAX_CONTEXT_WORDS]:
        if token.stem == "?":
            # One "no" answers a run of questions.
            if answer := classify_answer(text[token.end : token.end + 120]):
                return answer
            reply = "other"
        elif token.stem in tokenization.SENTENCE_ENDS:
            break
    return reply


def classify_stance(text: str, span: Span) -> Stance:
    """Return whether `text` states the words at `span`, denies them, or only asks about them.

    A question takes its answer from what follows it, so pass question and answer as one text.
    """
    words = normalize_text(text)
    first = bisect_left(words.tokens, span[0], key=lambda token: token.start)
    after = bisect_left(words.tokens, span[1], key=lambda token: token.start)
    if first == len(words.tokens):
        return "stated"
    if words.stems[first] in ("no", "not") and after > first + 1:
        # "Afebrile" is normalized to "not febrile", and both tokens have its span.
        first += words.tokens[first + 1].start == words.tokens[first].start
    reply, stems = _find_following_answer(text, after), words.stems
    if reply == "no" or _is_in_cue_scope(stems, first) or _has_trailing_cue(stems, after):
        return "denied"
    return "asked" if reply == "other" else "stated"


def is_negated(text: str, span: Span) -> bool:
    """Return whether `text` denies the words at `span`."""
    return classify_stance(text, span) == "denied"


def is_hypothetical(text: str, span: Span) -> bool:
    """Return whether the words at `span` of `text` are in a warning or condition, not a report."""
    words = normalize_text(text)
    first = bisect_left(words.tokens, span[0], key=lambda token: token.start)
    preceding = words.stems[_find_clause_start(words.stems, first) : first]
    return any(_load_cues().suppositions.find_all(preceding))


def has_negation(text: str) -> bool:
    """Return whether `text` contains any negation cue."""
    stems = normalize_text(text).stems
    return "negat" in stems or any(kind == "cue" for *_, kind in _load_cues().scope.find_all(stems))
