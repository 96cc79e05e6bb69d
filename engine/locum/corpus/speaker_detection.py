"""Deciding which candidate labels denote speakers, from the structure of the whole dialogue.

A file has one usual label form. The two labels that take the most turns in it are speakers, however
they are spelled. Any other label is a speaker if it takes part in their alternation, and otherwise
begins a sentence of the current speaker: "Plan: rest".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from locum.corpus.label_syntax import (
    MAX_NAME_WORDS,
    Form,
    LabelCandidate,
    ends_sentence,
    is_capitalized,
    split_name,
)
from locum.corpus.speaker_labels import assign_roles, is_title

MAX_LINES_PER_BARE_LABEL = 8

_OPENERS = r"yes|yeah|no[,.]|okay|hello|hi|bye|thanks?|sorry|good (?:morning|afternoon|evening)"
_CONVERSATION = re.compile(rf"(?i)\?|\b(?:i|me|my|we|our|he|she|his|her|{_OPENERS})(?!\w)")
_OPENING = re.compile(rf"(?i)(?:{_OPENERS})(?![\w-])")
_REPLY = re.compile(rf"(?i)\?|^(?:he|she|his|her|{_OPENERS})(?!\w)")
_EXPLICIT_FORMS = ("colon", "bracket", "heading")
"""The forms that ordinary speech seldom has."""


@dataclass(frozen=True)
class _Occurrence:
    """A candidate at the line `index`, with all `speech` up to the next candidate of its form."""

    index: int
    candidate: LabelCandidate
    speech: str

    @property
    def key(self) -> str:
        return self.candidate.speaker.key


@dataclass(frozen=True)
class _Context:
    """An occurrence, and the turns of known speakers before and after it."""

    occurrence: _Occurrence
    before: _Occurrence | None
    after: _Occurrence | None
    is_in_list: bool
    """It is one of several labels in a row that each occur once, or follows a colon."""
    follows_doctor: bool


def is_conversational(text: str) -> bool:
    """Return whether `text` has a question, a personal pronoun, a greeting or an answer word."""
    return bool(_CONVERSATION.search(text))


def find_usual_form(
    texts: Sequence[str], candidates: Sequence[LabelCandidate | None]
) -> Form | None:
    """Return the form of the labels among `candidates`, one for each line of `texts`."""
    forms = Counter(candidate.form for candidate in candidates if candidate)
    if forms["voice"]:
        return "voice" if forms["voice"] >= forms["colon"] else "colon"
    scores = {form: _score_form(_list_occurrences(form, texts, candidates)) for form in forms}
    return max((form for form in forms if any(scores[form])), key=scores.__getitem__, default=None)


def find_labels(
    form: Form, texts: Sequence[str], candidates: Sequence[LabelCandidate | None]
) -> tuple[set[int], set[int]]:
    """Return the indices of the lines that begin with a speaker label, and of the ambiguous ones.

    `texts` are the non-empty lines, and `candidates` their candidate labels. An ambiguous line has
    a name in the usual `form`, and weak evidence either way: it may be among the labels or not.
    """
    usual = _list_occurrences(form, texts, candidates)
    counts = Counter(occurrence.key for occurrence in usual)
    usual = [item for item in usual if counts[item.key] > 1 or not _is_clause(item.candidate)]
    keys = _find_speaker_keys(usual, len(texts)) if usual else set()
    labels = {occurrence.index for occurrence in usual if occurrence.key in keys}
    ambiguous = {
        occurrence.index
        for occurrence in usual
        if occurrence.key not in keys and _could_be_turn(occurrence, counts[occurrence.key])
    }
    for index, candidate in enumerate(candidates):
        if candidate and _is_label_in_any_form(candidate, keys):
            labels.add(index)
    doubtful_speakers = {
        item.index
        for item in usual
        if item.key in keys and counts[item.key] == 1 and not item.candidate.speaker.role
    }
    has_third_speaker = len(keys) > 2 and form == "colon"
    return labels, (ambiguous - labels) | (doubtful_speakers if has_third_speaker else set())


def _list_occurrences(
    form: Form, texts: Sequence[str], candidates: Sequence[LabelCandidate | None]
) -> list[_Occurrence]:
    """Return the candidates of `form`. Their speech ends at any line that is clearly a label."""
    if form == "bare":
        candidates = _remove_short_answers(texts, candidates)
    starts: list[tuple[int, LabelCandidate, list[str]]] = []
    speech: list[str] = []
    for index, (text, candidate) in enumerate(zip(texts, candidates, strict=True)):
        if candidate and candidate.form == form:
            speech = [candidate.text]
            starts.append((index, candidate, speech))
        elif candidate and _is_label_in_any_form(candidate, set()):
            speech = []
        else:
            speech.append(text)
    return [_Occurrence(index, label, " ".join(parts).strip()) for index, label, parts in starts]


def _remove_short_answers(
    texts: Sequence[str], candidates: Sequence[LabelCandidate | None]
) -> list[LabelCandidate | None]:
    """Remove the bare candidates that are short lines of speech, such as "Yes".

    A label is capitalized and precedes speech. Labels start before all conversation, and recur
    throughout the text.
    """
    line_keys = [item.speaker.key if item and item.form == "bare" else "" for item in candidates]
    counts = Counter(filter(None, line_keys))
    keys = {key for key, next_key in pairwise(line_keys) if counts[next_key] <= 1}
    keys &= {item.speaker.key for item in candidates if item and _is_bare_name(item)}
    first = next((i for i, key in enumerate(line_keys) if key in keys and counts[key] > 1), 0)
    label_count = sum(counts[key] for key in keys if counts[key] > 1)
    is_sparse = 0 < label_count < len(texts) / MAX_LINES_PER_BARE_LABEL
    if is_sparse or any(map(is_conversational, texts[:first])):
        keys = set()
    return [
        candidate if not key or key in keys else None
        for candidate, key in zip(candidates, line_keys, strict=True)
    ]


def _is_bare_name(candidate: LabelCandidate) -> bool:
    is_name = is_capitalized(candidate.label) and not is_conversational(f"{candidate.label}.")
    return candidate.form == "bare" and (is_name or candidate.speaker.is_role_only)


def _count_turns(occurrences: Sequence[_Occurrence]) -> Counter[str]:
    """Count the turns of each key: its runs of occurrences that have speech."""
    keys = (occurrence.key for occurrence in occurrences if occurrence.speech)
    return Counter(key for key, _ in groupby(keys))


def _score_form(occurrences: Sequence[_Occurrence]) -> tuple[int, int]:
    """Score a form by the turns of its recurring or role labels, and then by its plausible ones."""
    if not occurrences:
        return 0, 0
    form, turn_counts = occurrences[0].candidate.form, _count_turns(occurrences)
    role_keys = {item.key for item in occurrences if item.candidate.speaker.is_role_only}
    turn_count = sum(count for key, count in turn_counts.items() if count > 1 or key in role_keys)
    if form not in _EXPLICIT_FORMS:
        # Speech has these forms by chance, so they count only if labels recur and alternate.
        return (turn_count if len(turn_counts) > 1 else 0), 0
    return turn_count, sum(_is_plausible(item.candidate.label) for item in occurrences)


def _is_clause(candidate: LabelCandidate) -> bool:
    """Return whether the label is speech before a colon: "Monday. Doctor", "Yes, Doctor"."""
    words = split_name(candidate.label)
    is_clause = any(map(ends_sentence, words[:-1])) or bool(_OPENING.match(candidate.label))
    return is_clause and candidate.form != "voice"


def _is_plausible(label: str) -> bool:
    return is_capitalized(label) or len(split_name(label)) == 1


def _is_sentence_case(occurrence: _Occurrence) -> bool:
    """Return whether a short label and its speech both begin with a capital: "Her friend: No"."""
    label = occurrence.candidate.label
    is_short = len(split_name(label)) <= MAX_NAME_WORDS
    return is_short and label[0].isupper() and occurrence.speech[:1].isupper()


def _could_be_turn(occurrence: _Occurrence, key_count: int) -> bool:
    candidate = occurrence.candidate
    is_name = key_count > 1 or is_capitalized(candidate.label) or candidate.speaker.role is not None
    return candidate.form == "colon" and is_name and occurrence.speech[:1].isalpha()


def _is_label_in_any_form(candidate: LabelCandidate, keys: set[str]) -> bool:
    """Return whether `candidate` is a label even if it does not have the file's usual form."""
    if candidate.form == "voice":
        return True
    speaker = candidate.speaker
    is_known = len(speaker.key) > 1 and (speaker.is_role_only or speaker.key in keys)
    is_dash_turn = candidate.form == "dash" and candidate.text[:1].isupper()
    return is_known and (candidate.form in _EXPLICIT_FORMS or is_dash_turn)


def _find_speaker_keys(occurrences: Sequence[_Occurrence], line_count: int) -> set[str]:
    """Return the keys of `occurrences`, all of one form, that denote speakers."""
    by_key: dict[str, list[_Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        by_key[occurrence.key].append(occurrence)
    if occurrences[0].candidate.form == "voice":
        return set(by_key)
    keys = _find_main_keys(occurrences, by_key)
    keys |= {key for key, items in by_key.items() if _names_person(items[0].candidate, keys)}
    is_established = any(
        len(by_key[key]) > 1 or by_key[key][0].candidate.speaker.role for key in keys
    )
    if not is_established and occurrences[0].index and len(occurrences) < line_count / 4:
        return set()  # prose that has a few colons
    contexts: dict[str, list[_Context]] = defaultdict(list)
    for context in _list_contexts(occurrences, keys, by_key):
        contexts[context.occurrence.key].append(context)
    return keys | {key for key, items in contexts.items() if _takes_turns(items)}


def _find_main_keys(
    occurrences: Sequence[_Occurrence], by_key: dict[str, list[_Occurrence]]
) -> set[str]:
    """Return the two keys with the best evidence of being speakers, or fewer if none has any."""
    turn_counts = _count_turns(occurrences)

    def rank_key(key: str) -> tuple[bool, int, bool, bool, int]:
        items = by_key[key]
        has_role = any(item.candidate.speaker.is_role_only for item in items)
        is_talk = any(is_conversational(item.speech) for item in items)
        is_sentence = any(item.speech.endswith((".", "!", "?")) for item in items)
        # Fields above the dialogue come first, and headings within a turn last.
        distance = abs(items[0].index - first_talk_index)
        return has_role, turn_counts[key], is_talk, is_sentence, -distance

    first_talk_index = next((o.index for o in occurrences if is_conversational(o.speech)), 0)
    question_indices = {item.index for item in occurrences if item.speech.endswith("?")}
    has_role_label = any(item.candidate.speaker.is_role_only for item in occurrences)

    def is_eligible(key: str) -> bool:
        items = by_key[key]
        label = items[0].candidate.label
        if turn_counts[key] > 1 or items[0].candidate.speaker.is_role_only:
            return True
        if _is_sentence_case(items[0]):
            return True
        is_talk = is_conversational(items[0].speech) or (items[0].index - 1) in question_indices
        return bool(items[0].speech) and _is_plausible(label) and (is_talk or not has_role_label)

    return set(sorted(filter(is_eligible, by_key), key=rank_key, reverse=True)[:2])


def _names_person(candidate: LabelCandidate, main_keys: set[str]) -> bool:
    """Return whether the label has a role or a title, or is in a main speaker's series."""
    speaker, words = candidate.speaker, candidate.speaker.key.split()
    if speaker.is_role_only:
        return candidate.form in _EXPLICIT_FORMS or len(speaker.key) > 1
    if candidate.form not in _EXPLICIT_FORMS or not words:
        return False
    if speaker.role and " " not in re.split(r"[(\[,]", candidate.label)[0].strip():
        return True
    has_title = len(words) > 1 and (is_title(words[0]) or words[0] in ("doctor", "nurse"))
    is_in_series = len(words) > 1 and any(key.split()[:-1] == words[:-1] for key in main_keys)
    is_name = is_capitalized(candidate.label) and (has_title or "," in candidate.label)
    return is_in_series or (is_name and bool(has_title or speaker.role))


def _list_contexts(
    occurrences: Sequence[_Occurrence], keys: set[str], by_key: dict[str, list[_Occurrence]]
) -> list[_Context]:
    """Return the context of each occurrence whose key is not in `keys`."""
    runs = [list(run) for _, run in groupby(occurrences, key=lambda item: item.key in keys)]
    speakers = assign_roles((o.candidate.label, o.speech) for o in occurrences if o.key in keys)
    contexts = []
    for position, run in enumerate(runs):
        if run[0].key in keys:
            continue
        before = runs[position - 1][-1] if position else None
        after = runs[position + 1][0] if position + 1 < len(runs) else None
        single_count = sum(len(by_key[item.key]) == 1 for item in run)
        is_in_list = single_count > 1 or bool(before and before.speech.endswith(":"))
        follows_doctor = bool(before and speakers[before.candidate.label][1] == "doctor")
        contexts += [_Context(item, before, after, is_in_list, follows_doctor) for item in run]
    return contexts


def _takes_turns(contexts: Sequence[_Context]) -> bool:
    """Return whether the label of `contexts`, which is not a main one, denotes a speaker."""
    contexts = [context for context in contexts if context.occurrence.speech]
    return any(_is_turn(context, is_recurring=len(contexts) > 1) for context in contexts)


def _is_turn(context: _Context, *, is_recurring: bool) -> bool:
    occurrence, before, after = context.occurrence, context.before, context.after
    candidate, speech = occurrence.candidate, occurrence.speech
    neighbor = before or after
    if neighbor is None or (before and not before.speech):
        return False  # a label alone on its line is followed by speech
    is_same_case = is_capitalized(candidate.label) == is_capitalized(neighbor.candidate.label)
    is_between = bool(before and after and before.key == after.key)
    is_asked = bool(before and before.speech.endswith("?"))
    is_answer = is_between and is_asked and not context.is_in_list
    is_name = is_capitalized(candidate.label) or (
        (is_recurring or is_answer) and _is_sentence_case(occurrence)
    )
    if not (is_name or (is_same_case and _is_plausible(candidate.label))):
        return False
    if candidate.has_timestamp and neighbor.candidate.has_timestamp:
        return bool(before) or is_conversational(speech)
    if candidate.form == "bracket" and not (candidate.text or (is_same_case and is_recurring)):
        return False

    # A list, or a doctor's statement, often continues with a heading, so a pronoun is no evidence.
    if context.is_in_list or (context.follows_doctor and not is_asked):
        is_talk = bool(before and _REPLY.search(speech))
    else:
        is_talk = is_conversational(speech)
    if is_recurring:
        return is_talk or is_asked or (is_between and speech[0].isalpha())
    is_usual_name = candidate.form in _EXPLICIT_FORMS and is_capitalized(candidate.label)
    return is_answer or (is_usual_name and is_talk)
