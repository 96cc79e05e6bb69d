"""Word-level comparison of a text with its source, which keeps a note from adding specifics."""

import re

from locum.checks.mismatches import AnalyzedText
from locum.checks.negation import is_negated
from locum.checks.terminology import ContentWord, TermKind, find_terms
from locum.notes.prompts import load_cues, load_language


def is_clinical(text: str) -> bool:
    """Return whether `text` has a medical term or a clinical cue."""
    return bool(load_cues().clinical.search(text) or find_terms(text))


def has_only_cues(text: str, *cues: re.Pattern[str]) -> bool:
    """Return whether `text` has no word left once `cues` are removed."""
    for cue in cues:
        text = cue.sub("", text)
    return not re.search(r"\w", text)


def _is_derived(stem: str, other: str) -> bool:
    """Stemming leaves "laughter" apart from "laughing". Shorter stems mislead: "paint", "pain"."""
    return min(len(stem), len(other)) >= 5 and (stem.startswith(other) or other.startswith(stem))


def find_added_words(text: str, source: str) -> list[ContentWord]:
    """Return the words of `text` that `source` has neither verbatim nor as a synonym."""
    analyzed, known = AnalyzedText(text), AnalyzedText(source)
    return [
        word
        for word in analyzed.words
        if not known.has_word(word)
        and not load_cues().free.fullmatch(analyzed[word.span])
        and not any(word.stem.isalpha() and _is_derived(word.stem, w.stem) for w in known.words)
    ]


def has_added_links(text: str, source: str) -> bool:
    """Return whether `text` adds to `source` a connective, such as "because"."""
    links, known = ({m[0].lower() for m in load_cues().link.finditer(t)} for t in (text, source))
    return not links <= known


def _find_polarities(text: str, word: ContentWord) -> set[bool]:
    """Whether `word` is negated, for each of its occurrences in `text`."""
    # "Unable to sleep" and "can't sleep" must come out alike.
    analyzed = AnalyzedText(re.sub(r"\bunable\b", "not able", text, flags=re.IGNORECASE))
    spans = analyzed.get_spans([word.stem]) or analyzed.get_spans(word.meanings)
    return {is_negated(analyzed.text, span) for span in spans}


def _find_main_phrases(text: str) -> list[list[ContentWord]]:
    analyzed = AnalyzedText(text)
    clinical = [word for word in analyzed.words if is_clinical(analyzed[word.span])]
    phrases = [analyzed.get_words_in(term.span) for term in analyzed.concepts]
    return phrases or [clinical or analyzed.words]


def find_main_words(text: str) -> list[ContentWord]:
    """Return the clinical words of `text` or, if it has none, all its content words."""
    return [word for phrase in _find_main_phrases(text) for word in phrase]


def has_flipped_polarity(text: str, source: str) -> bool:
    """Return whether `text` negates a concept that `source` states, or the reverse."""
    for phrase in _find_main_phrases(text):
        both = [(_find_polarities(text, word), _find_polarities(source, word)) for word in phrase]
        agreed = [in_text <= in_source for in_text, in_source in both if in_source]
        if agreed and not any(agreed):
            return True
    return False


def is_denial(text: str) -> bool:
    """Return whether `text` states an absence. An inability ("Cannot sleep") is not one."""
    words, is_inability = find_main_words(text), load_cues().inability.search(text)
    return bool(words) and is_negated(text, words[0].span) and not is_inability


def lowercase_first(text: str) -> str:
    """Return `text` with a lowercase initial, unless it starts with an acronym such as "CT"."""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z ]", text) else text


def is_term_only(text: str, *kinds: TermKind) -> bool:
    """Return whether `text` consists only of terms of `kinds`."""
    analyzed = AnalyzedText(text)
    named = {word for term in find_terms(text, *kinds) for word in analyzed.get_words_in(term.span)}
    return bool(named) and named >= set(analyzed.words)


def apply_note_wording(text: str) -> str:
    """Return `text` with clinical for lay terms, a capital initial and no full stop."""
    wording = load_language().wording
    lay = "|".join(map(re.escape, sorted(wording, key=len, reverse=True)))
    text = re.sub(rf"\b({lay})\b", lambda match: wording[match[0].lower()], text, flags=re.I)
    text = re.sub(r"^(?:(?:the )?patient|yes,) ", "", text.strip(" ."), flags=re.I)
    return text[:1].upper() + text[1:]
