"""Whether bracketed text is a stage direction. It is speech unless there is evidence."""

import re
from collections.abc import Iterator
from itertools import pairwise

from locum.speech.frontend.tokens import SENTENCE_ENDS
from locum.speech.frontend.wording import (
    load_clinical_terms,
    load_drug_names,
    load_notation,
    load_sound_aliases,
    load_wording,
)

BRACKETED = re.compile(
    r"\[[^\[\]]*\]|\{[^{}]*\}|<[A-Za-z][\w -]*(?<! )(?: ?/)?>(?!\d)|\([^()]*\)"
    r"|\*{1,3}[^*\s][^*]*\*{1,3}"
)
_MAX_LENGTH = 300
_MAX_ANNOTATION_WORDS = 5
_TIMESTAMP = re.compile(r"\d\d?(?::\d\d){1,2}(?:[.,]\d+)?")
_EXTENT = re.compile(r"\d+(?:\.\d+)?[ -]?(?:s|secs?|seconds?|times|x)\b|\bx ?\d\b")
_OBJECT_STARTS = {"it", "them", "this", "that", "the", "a", "an", "his", "her", "him"}
_INFLECTION = r"(?:e|e?s|e?d|ly|[b-z]?(?:ing|ed)|(?<=sniff)l(?:es?|ing))?"


def is_direction(bracketed: str, *, previous_mark: str) -> bool:
    """Whether `bracketed`, which includes its brackets, is a stage direction.

    `previous_mark` is the punctuation after the preceding word, or "." at the start of the text.
    Round brackets and asterisks need a listed action: "(coughs)", but not "(cough syrup)".
    """
    if len(bracketed) > _MAX_LENGTH:
        return False
    is_markup, is_between_sentences = bracketed[0] in "[{<", previous_mark in SENTENCE_ENDS
    content = bracketed[1:-1].strip("*/ ") if is_markup else bracketed.strip("()* ")
    text = _EXTENT.sub(" ", _TIMESTAMP.sub(" ", content.lower()))
    words = re.findall(r"[^\W_]+(?:'\w+)?", text)
    if not content.strip(".?!… "):
        return is_markup or is_between_sentences
    if not words:
        return is_markup and is_between_sentences and bool(_TIMESTAMP.match(content))
    if is_markup and re.fullmatch(r"[A-Za-z]+(_[A-Za-z\d]+)+", content):
        return True  # <INAUDIBLE_SPEECH/>
    if re.search(r"[\d+<>=%]", text) or content in load_wording().abbreviations:
        return False
    if is_markup:
        is_action = _describes_action(words, is_list="," in text)
        return is_action or _is_markup_direction(bracketed, words, is_between_sentences)
    if not previous_mark and _is_emphasis(bracketed, words):
        return False
    return _describes_action(words, is_list="," in text)


def is_opening_direction(bracketed: str, following: str) -> bool:
    """Whether `bracketed`, at the start of a turn and before the token `following`, is a direction.

    A lower-case remark there neither qualifies earlier speech nor begins the capitalized sentence
    after it, so it needs no listed action: "(visibly upset) No", "(to his wife) Is it?".
    """
    words = bracketed[1:-1].split()
    is_emphasis = bracketed[0] == "*"
    if is_emphasis or not (words and words[0].islower() and following[:1].isupper()):
        return False
    if not all(map(str.isalpha, words)) or _has_speech_word(words):
        return False
    has_inflection = any(len(word) > 4 and word.endswith(("ed", "ly", "ing")) for word in words)
    has_verb = len(words) > 1 and len(words[0]) > 4 and words[0].endswith("s")
    has_person = len(words) > 1 and words[-1] in load_notation().directions.subjects
    return has_inflection or has_verb or has_person or any(_find_stems(words))


def _is_markup_direction(bracketed: str, words: list[str], is_between_sentences: bool) -> bool:
    """Square, curly and angle brackets mark directions by convention, so need less evidence."""
    tags, phrase = load_notation().directions.tags, " ".join(words)
    if phrase in tags or phrase in load_sound_aliases():
        return True
    if _has_speech_word(words):
        return False
    if not tags.isdisjoint(words) or any(_find_stems(words)):
        return True
    if bracketed[-2] in SENTENCE_ENDS:
        return False
    if len(words) == 1:
        return bracketed[0] != "["  # a tag or a placeholder: <unk>, {name}
    subject_length = int(words[0] in load_notation().directions.subjects and len(words) > 2)
    return is_between_sentences and words[subject_length].endswith(("s", "ing"))


def _is_emphasis(bracketed: str, words: list[str]) -> bool:
    """Whether a single word inside a phrase can be part of it: "my *hands* shake"."""
    stems = {stem for stem, _ in _find_stems(words)}
    if len(words) > 1 or not stems or not stems <= load_notation().directions.ambiguous_stems:
        return False
    is_symptom = bracketed[0] == "*" and not words[0].endswith("s") and _has_speech_word(words)
    return is_symptom or stems.isdisjoint(load_wording().direction_stems)


def _find_stems(words: list[str]) -> Iterator[tuple[str, range]]:
    """Yield each action that `words` name, with the indices of its words."""
    for stem in (*load_wording().direction_stems, *load_notation().directions.stems):
        length = stem.count(" ") + 1
        for start, word in enumerate(words):
            if word[0] == stem[:1] and re.fullmatch(
                re.escape(stem) + _INFLECTION, " ".join(words[start : start + length])
            ):
                yield stem, range(start, start + length)


def _describes_action(words: list[str], *, is_list: bool) -> bool:
    evidence = load_notation().directions
    actions = sorted(_find_stems(words), key=lambda action: action[1].start)
    covered = {index for _, span in actions for index in span}
    others = [word for index, word in enumerate(words) if index not in covered]
    if _has_action_as_subject(words, covered):
        return False
    if not evidence.annotations.isdisjoint(words):
        return len(words) <= _MAX_ANNOTATION_WORDS and not _has_speech_word(others)
    if not actions or not evidence.subjects.issuperset(words[: actions[0][1].start]):
        return False
    gestures = [words[span[0]] for stem, span in actions if stem not in evidence.ambiguous_stems]
    if (evidence.vocabulary | evidence.subjects).issuperset(others):
        is_uninflected = not gestures and 0 in covered and not words[0].endswith(("s", "ing"))
        if is_uninflected and (others or is_list):
            return False  # an instruction or a list of symptoms: "(inhale slowly)"
        # "(coughing up blood)" has only words that "(takes blood pressure)" needs.
        return "blood" not in others or "pressure" in others
    if words[-1] in {"no", "yes"} and words[0].startswith(("shak", "nod")):
        return True
    # A gesture takes any object, as in "(points to the rash)", but no drug, pronoun or negation.
    forbidden = (evidence.speech_words - evidence.vocabulary) | load_drug_names()
    return any(w.endswith(("s", "ing", "ly")) for w in gestures) and forbidden.isdisjoint(others)


def _has_action_as_subject(words: list[str], action_indices: set[int]) -> bool:
    """Whether an action is the subject of a verb with an object: "laughing makes it worse"."""
    evidence = load_notation().directions
    for index, (subject, verb) in enumerate(pairwise(words[:-1])):
        is_gerund = index == 0 and index in action_indices and subject.endswith("ing")
        is_listed = index + 1 in action_indices or verb in evidence.vocabulary | evidence.subjects
        is_verb = verb.endswith("s") and not is_listed
        has_object = words[index + 2] in _OBJECT_STARTS
        if (is_gerund or subject in evidence.annotations) and is_verb and has_object:
            return True
    return False


def _has_speech_word(words: list[str]) -> bool:
    phrases = {*words, *map(" ".join, pairwise(words))}
    abbreviations = load_wording().abbreviations.keys()
    return not all(
        phrases.isdisjoint(listed)
        for listed in (
            load_notation().directions.speech_words,
            load_clinical_terms(),
            abbreviations,
        )
    )
