"""Matching a typed reason for the visit to cases of the library, or to a generic case."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

import locum_assets
from locum.checks.laterality import find_sides
from locum.checks.negation import has_negation, is_negated
from locum.checks.quantities import find_quantities
from locum.checks.terminology import find_terms
from locum.checks.tokenization import find_any_phrase, stem_phrase
from locum.records.case import PlantedFact
from locum.visits.cases import fact_builder
from locum.visits.cases.fact_builder import KEY_MARKUP, FactBuilder, split_line, strip_markup
from locum.visits.cases.lexicon import Lexicon
from locum.visits.cases.library import CaseEntry, read_cases
from locum.visits.cases.problem import Presets, get_diagnosis
from locum.visits.cases.schema import CaseTemplate

MAX_SYSTEMS = 2
"""Words that fit cases of more body systems than this, such as "swollen", match none clearly."""

_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "year": 365}


def match_cases(reason: str, entries: Iterable[CaseEntry], lexicon: Lexicon) -> list[CaseEntry]:
    """Return the `entries` that account for every word of `reason`, and for its duration."""
    entries, stems = list(entries), stem_phrase(reason.rstrip(".!? "))
    if exact := [entry for entry in entries if stems in _index_case(entry, lexicon)[0]]:
        return exact
    if has_negation(reason) or len(find_sides(reason)) > 1:
        return []
    days, rest = _extract_duration(reason)
    words = _get_content_stems(rest, lexicon)
    matches = []
    for entry in entries:
        _, signs, vocabulary = _index_case(entry, lexicon)
        fits = words <= vocabulary and any(sign <= words for sign in signs)
        if fits and (days is None or _is_plausible_duration(entry.template, days)):
            matches.append(entry)
    return matches if len({entry.system for entry in matches}) <= MAX_SYSTEMS else []


def load_generic_case(reason: str, lexicon: Lexicon) -> CaseEntry:
    """Return a case with no diagnosis or drug, which is urgent if a symptom in `reason` is."""
    path = locum_assets.find_asset("clinical/generic.yaml")
    symptoms = [m for m in lexicon.find_mentions(reason) if m.kind == "symptom" and not m.negated]
    urgent = any(lexicon.get_symptom(mention.name).urgent for mention in symptoms)
    template = next(t for t in read_cases(path) if ("urgent" in t.flags) == urgent)
    return CaseEntry(template, template.name, path, None)


def parse_reason(reason: str, builder: FactBuilder) -> Presets:
    """Return `reason` as the complaint, with the side and the onset that it specifies."""
    words = " ".join(reason.replace("*", " ").split())
    if re.match(r"(?i)(i|my|it|there|can|could|we)\b", words):
        sentence = fact_builder.capitalize_first(words) + ("" if words[-1] in ".!?" else ".")
    else:
        topic = words if words[1:2].isupper() else words[:1].lower() + words[1:]
        sentence = builder.build_stock("complaint", "typed", {"x": topic.rstrip(".!?")}).say
    complaint = PlantedFact(
        kind="complaint",
        say=sentence,
        text=f"Reason for visit: {words.rstrip('.')}",
        keys=tuple((key,) for key in _choose_keys(words, builder.lexicon)),
    )
    # The side would otherwise be sampled, so mistaking another "right" for one is harmless.
    named = find_sides(words) or words.lower().split()
    sides = [side for side in ("left", "right") if side in named]
    has_onset = _extract_duration(words)[0] is not None
    return Presets(complaint, {"side": sides[0]} if sides else {}, has_onset)


def _choose_keys(words: str, lexicon: Lexicon) -> list[str]:
    """Return two of the clinical terms that `words` state, else their two longest words."""
    terms = [words[slice(*t.span)] for t in find_terms(words) if not is_negated(words, t.span)]
    stated = [
        word
        for word in re.findall(r"\w[\w'’-]*", words)
        if _get_content_stems(word, lexicon)
        and (span := find_any_phrase(words, [word]))
        and not is_negated(words, span)
    ]
    return list(dict.fromkeys(terms or sorted(stated, key=len, reverse=True)))[:2]


def _get_content_stems(text: str, lexicon: Lexicon) -> frozenset[str]:
    stems = frozenset(stem for stem in stem_phrase(text) if stem[:1].isalnum())
    return stems - _get_filler_stems(lexicon)


@lru_cache(maxsize=4)
def _get_filler_stems(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(stem_phrase(" ".join(lexicon.wording.filler)))


def _extract_duration(text: str) -> tuple[float | None, str]:
    """Return the first duration in `text`, in days, and the text without it."""
    for quantity in find_quantities(text, implied=True):
        if quantity.unit in _DAYS:
            start, end = quantity.span
            return quantity.value * _DAYS[quantity.unit], text[:start] + text[end:]
    return None, text


def _is_plausible_duration(template: CaseTemplate, days: float) -> bool:
    onsets = [parts[0] for name, parts in map(split_line, template.story) if name == "onset"]
    options = [strip_markup(option) for onset in onsets for option in onset.split(" / ")]
    bounds = [fact_builder.NUMBER_RANGE.sub(end, o) for o in options for end in (r"\1", r"\2")]
    known = [span for span, _ in map(_extract_duration, bounds) if span is not None]
    return bool(known) and min(known) / 2 <= days <= max(known) * 1.5


def _index_case(
    entry: CaseEntry, lexicon: Lexicon
) -> tuple[set[tuple[str, ...]], list[frozenset[str]], frozenset[str]]:
    """Return the stems of the case's complaints, indicative phrases and whole vocabulary."""
    template = entry.template
    diagnosis = get_diagnosis(template, lexicon)
    names = [entry.name, template.chief]
    names += lexicon.get_condition(diagnosis).words if diagnosis else ()
    complaints = [
        strip_markup(complaint).replace("{side}", side).rstrip(".!?")
        for complaint in template.complaints
        for side in ("left", "right")
    ]
    chief = [m.name for m in lexicon.find_mentions(template.chief) if m.kind == "symptom"]
    names += lexicon.get_symptom(chief[0]).words if len(chief) == 1 else ()
    for complaint in template.complaints:
        groups = (mark.split("|") for mark in KEY_MARKUP.findall(complaint))
        names += map(" ".join, islice(product(*groups), 50))
    signs = [_get_content_stems(re.sub(r"\{\w+\}", "", name), lexicon) for name in names]
    symptoms = [lexicon.get_symptom(name).words for name in template.has + template.maybe]
    others = [*complaints, *(word for words in symptoms for word in words)]
    vocabulary = frozenset().union(*signs, *(_get_content_stems(text, lexicon) for text in others))
    return set(map(stem_phrase, complaints)), [s for s in signs if s - {"pain"}], vocabulary
