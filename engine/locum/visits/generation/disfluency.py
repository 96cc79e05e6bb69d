"""Inserting fillers and restarts by rule, because a small model cannot keep to a rate."""

import re
from collections.abc import Iterable

import numpy as np

from locum.checks.tokenization import find_phrase_spans
from locum.records.persona import Persona, get_fluency
from locum.records.seeds import choose_option

FILLERS_PER_WORD = 0.043
"""The rate of "um", "uh" and "er" in the PriMock57 consultations."""
_RESTARTS_PER_WORD = 0.012
_FILLERS, _FILLER_WEIGHTS = ("um", "uh", "er"), (0.55, 0.38, 0.07)
_FLUENCY_FACTORS = {"native": 1.0, "fluent": 1.05, "intermediate": 1.2, "basic": 1.45}

# People hesitate where they plan: at the start of a sentence or clause, and after a function word.
_FUNCTION_WORD = re.compile("and|but|that|is|was|with|about|like|because|had|been", re.I)
_RESTARTED = re.compile("i|i'm|i've|it|it's|the|that|and|if|what|we|is|do|have|a|my", re.I)
_ALWAYS_CAPITAL = re.compile(r"I\b|Dr\.|Mrs?\.|Ms\.|[A-Z][A-Z-]")


def prepend_lead(lead: str, text: str, names: Iterable[str] = ()) -> str:
    """Put `lead` before `text`, which keeps its capital after a full stop or for `names`."""
    if not lead:
        return text
    keep = lead[-1] in ".?" or _ALWAYS_CAPITAL.match(text) or text.startswith(tuple(names))
    return f"{lead} {text if keep else text[0].lower() + text[1:]}"


def add_disfluency(
    text: str, persona: Persona, rng: np.random.Generator, keys: Iterable[str], names: list[str]
) -> str:
    """Add fillers and restarts to `text`, never inside `keys`. `names` keep their capitals."""
    words = list(re.finditer(r"\S+", text))
    if len(words) <= 3:
        return text
    spans = [span for phrase in keys for span in find_phrase_spans(text, phrase)]
    previous = ["", *(word[0] for word in words[:-1])]
    weights = np.array(list(map(_get_pause_weight, previous, (word[0] for word in words))))
    weights[[any(start < word.start() < end for start, end in spans) for word in words]] = 0
    traits = (0.8 + persona.forgetfulness) * (1.25 - 0.5 * persona.formality)
    hesitancy = traits * _FLUENCY_FACTORS[get_fluency(persona)]
    factors = weights / weights.sum() * len(words) * hesitancy
    tokens: list[str] = []
    for word, last, factor in zip(words, previous, factors, strict=True):
        token, variate = word[0], rng.random()
        if variate < factor * FILLERS_PER_WORD:
            filler = choose_option(rng, _FILLERS, _FILLER_WEIGHTS)
            if not last or last[-1] in ".?!":
                token = prepend_lead(f"{filler.capitalize()},", token, names)
            else:
                tokens[-1] += "," * (last[-1] not in ",;:")
                token = f"{filler}, {token}"
        elif _RESTARTED.fullmatch(token) and variate > 1 - 2.5 * factor * _RESTARTS_PER_WORD:
            token = prepend_lead(f"{token},", token)
        tokens.append(token)
    return " ".join(tokens)


def truncate_text(text: str) -> str:
    """Return about two thirds of `text`, ending in "--", as an interrupted turn."""
    words = text.split()
    return " ".join(words[: max(3, len(words) * 2 // 3)]).rstrip(".,?!") + "--"


def _get_pause_weight(last: str, word: str) -> float:
    """The relative probability of a hesitation between the words `last` and `word`."""
    if re.fullmatch(r"(Dr|Mrs?|Ms)\.", last) or (last and re.fullmatch(r"\w{1,4}[.,?]", word)):
        return 0.0
    if not last or last[-1] in ".?!":
        return 4.0
    return 2.5 if last[-1] == "," else 1.5 if _FUNCTION_WORD.fullmatch(last) else 0.0
