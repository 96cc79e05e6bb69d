"""Paraphrasing one narrative in one style: the prompt, the validation and the retries."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby
from pathlib import Path

from locum.cognition.lexicon import Lexicon, find_full_stops, load_lexicon
from locum.cognition.options import ParaphraseOptions
from locum.records.base import Record
from locum.records.narrative import Fluency, Language, Narrative, Paraphrase, RejectionReason, Style
from locum.records.seeds import derive_seed
from locum.storage.yaml_io import read_asset
from locum.text.language_id import identify_other_language, is_clearly_english
from locum_models.chat import Message, Request, Task
from locum_models.errors import ModelError

MIN_LENGTH, MAX_LENGTH = 150, 1300
"""In characters, as published."""
MIN_SIMILARITY = 0.5
_TEMPERATURES = (0.7, 0.7, 0.9)
_MAX_COPY_RATIO = 0.9
_MAX_REPEATED_FRACTION = 0.2
_NGRAM_SIZE = 4
_MAX_WORD_RUN = 4

Similarity = Callable[[str, str], float]


class _FluencyPrompt(Record):
    description: str
    spoken: tuple[str, ...]


class _Prompts(Record):
    instruction: str
    frame: str
    written: tuple[str, ...]
    manners: tuple[str, ...]
    subjects: tuple[str, ...]
    fluencies: dict[Fluency, _FluencyPrompt]
    unscored: _FluencyPrompt


@dataclass(frozen=True)
class ParaphraseRequest:
    """A paraphrase to generate. A `fluency` of None keeps the score out of the prompt."""

    narrative: Narrative
    style: Style
    fluency: Fluency | None


def get_source_text(narrative: Narrative, lexicon: Lexicon) -> str:
    """Return the written text of `narrative`, or else its speech without disfluencies."""
    return " ".join(narrative.written.split()) or lexicon.remove_disfluencies(narrative.spoken)


class Paraphraser:
    """Builds the language model's tasks and their cache keys for `language` and `options`."""

    def __init__(self, language: Language, options: ParaphraseOptions) -> None:
        self._lexicon = load_lexicon(language)
        self._prompts = read_asset(f"prompts/cognition-{language}.yaml", _Prompts)
        self._model, self._seed = Path(options.language_model or "").name, options.seed

    def compute_key(self, request: ParaphraseRequest) -> str:
        """Return the cache key of `request`: a hash of every input that determines the text."""
        prompt = self._build_prompt(request)
        inputs = (request.narrative.id, request.style.name, prompt, self._model, self._seed)
        return hashlib.blake2s(repr(inputs).encode(), digest_size=12).hexdigest()

    def paraphrase_narrative(
        self, request: ParaphraseRequest, similarity: Similarity
    ) -> Task[Paraphrase]:
        """Generate and validate `request`, retrying a rejected text. If every attempt fails, the
        paraphrase has no text."""
        source, opening = get_source_text(request.narrative, self._lexicon), request.style.opening
        instruction, prefill = self._build_prompt(request)
        # A small model whose output is much longer than its source is hallucinating.
        length = min(max(round(1.2 * len(source)), MIN_LENGTH), MAX_LENGTH - 100) - len(opening)
        reasons: list[RejectionReason] = []
        accepted_text = ""
        for attempt, temperature in enumerate(_TEMPERATURES):
            try:
                reply = yield Request(
                    (Message("user", instruction),),
                    prefill=prefill,
                    max_tokens=40 + (length // 3 if self._lexicon.gap else length),
                    stop=("\n",),
                    stop_condition=partial(self._is_finished, source=source, target_length=length),
                    temperature=temperature,
                    seed=derive_seed(self._seed, prefill, attempt),
                )
            except ModelError:  # the narrative does not fit the model's context
                reasons.append("too long")
                break
            text = " ".join((opening + reply.text).split())
            if not reply.complete or len(text) > MAX_LENGTH:
                text = text[: max((i for i in find_full_stops(text) if i <= MAX_LENGTH), default=0)]
            if not (reason := self.find_rejection_reason(text, source, similarity)):
                accepted_text = text
                break
            reasons.append(reason)
        return Paraphrase(
            key=self.compute_key(request),
            narrative=request.narrative.id,
            patients=request.narrative.patients,
            style=request.style.name,
            fluency=request.fluency,
            text=accepted_text,
            faults=tuple(reasons),
        )

    def find_rejection_reason(
        self, text: str, source: str, similarity: Similarity
    ) -> RejectionReason | None:
        """Return the first check that `text` fails as a paraphrase of `source`, or None."""
        if self._is_repetitive(text, source):
            return "repetition"
        # To reach the published length from a shorter narrative, a model would have to invent.
        if not min(MIN_LENGTH, len(source) / 2) <= len(text) <= MAX_LENGTH:
            return "length"
        is_translated = identify_other_language(text) and is_clearly_english(source)
        if is_translated or not self._lexicon.matches_script(text):
            return "language"
        words, source_words = map(self._lexicon.split_words, (text, source))
        if SequenceMatcher(None, words, source_words, autojunk=False).ratio() > _MAX_COPY_RATIO:
            return "copy"
        leaked = self._find_example_subjects(text) - self._find_example_subjects(source)
        return "drift" if leaked or similarity(text, source) < MIN_SIMILARITY else None

    def _is_finished(self, text: str, source: str, target_length: int) -> bool:
        """Stop at the first full stop after `target_length`, or once `text` is certain to fail."""
        if text[-1:].isalnum():
            return False
        is_complete = len(text) >= target_length and len(text) in find_full_stops(text)
        return is_complete or self._is_repetitive(text, source)

    def _is_repetitive(self, text: str, source: str) -> bool:
        words, source_words = map(self._lexicon.split_words, (text, source))
        longest_run = max((len(list(run)) for _, run in groupby(words)), default=0)
        excess = _compute_repeated_fraction(words) - _compute_repeated_fraction(source_words)
        return longest_run > _MAX_WORD_RUN or excess > _MAX_REPEATED_FRACTION

    def _find_example_subjects(self, text: str) -> set[str]:
        pattern = r"(?i)\b{}(?:s|p?ing|p?ed)?\b" if self._lexicon.gap else "(?i){}"
        return {s for s in self._prompts.subjects if re.search(pattern.format(re.escape(s)), text)}

    def _build_prompt(self, request: ParaphraseRequest) -> tuple[str, str]:
        prompts, gap, style = self._prompts, self._lexicon.gap, request.style
        fluency = prompts.fluencies[request.fluency] if request.fluency else prompts.unscored
        source = get_source_text(request.narrative, self._lexicon)
        examples = zip(prompts.written, prompts.manners, fluency.spoken, strict=True)
        parts = [
            f"{prompts.frame.format(written=written, manner=manner)}{gap}{spoken}".rstrip()
            for written, manner, spoken in (*examples, (source, style.manner, style.opening))
        ]
        return prompts.instruction.format(fluency=fluency.description).strip(), "\n\n".join(parts)


def _compute_repeated_fraction(words: list[str]) -> float:
    ngrams = [tuple(words[n : n + _NGRAM_SIZE]) for n in range(len(words) - _NGRAM_SIZE + 1)]
    return 1 - len(set(ngrams)) / len(ngrams) if ngrams else 0.0
