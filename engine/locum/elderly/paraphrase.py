"""Paraphrasing of training transcripts into sentences that an older person might speak."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator
from rapidfuzz import fuzz, process

from locum.elderly.directory import Study
from locum.elderly.overlap import split_sentences
from locum.elderly.settings import ParaphraseOptions
from locum.records.base import Record
from locum.records.seeds import choose_option, create_rng, derive_seed
from locum.records.utterance import Paraphrase, Utterance
from locum.records.voice import Language
from locum.running.events import Job
from locum.storage.workspace import pin_settings, unpin_settings
from locum.storage.yaml_io import read_asset
from locum.study.paraphrase import run_paraphrase_tasks
from locum.text.language_id import is_written_in
from locum.text.normalization import extract_letters
from locum.text.sentences import find_sentence_ends
from locum_models import store
from locum_models.chat import Message, Request, Task

_BATCH_SIZE = 64
_MAX_ATTEMPTS = 3
_EXAMPLE_COUNT = 4
_TEMPERATURE = 0.7
_TOPIC_LOGIT_BIAS = 2.0
_TOKENS_PER_UNIT = {"en": 1.4, "ja": 1.5, "ko": 4.0}
_DUPLICATE_SIMILARITY = 85  # percent of letters: one short word in ten differs
_MARKUP = re.compile(r"[\[\](){}<>*_#@|\\/:]")


class _PromptExample(Record):
    line: str
    topic: str
    rewrite: str
    telltale: str
    """A word whose presence shows that a paraphrase copied from this example."""


class ParaphraseConfig(Record):
    """One language's prompt, length limits, topics and stereotype patterns."""

    instruction: str
    cued: str
    uncued: str
    unit: Literal["words", "characters"]
    shortest: int
    longest: int
    examples: tuple[_PromptExample, ...] = Field(min_length=1)
    topics: tuple[str, ...] = Field(min_length=1)
    stereotypes: dict[str, tuple[re.Pattern[str], ...]]

    @field_validator("cued", "uncued")
    @classmethod
    def _validate_template(cls, template: str) -> str:
        if unknown := set(re.findall(r"\{.*?\}|[{}]", template)) - {"{line}", "{topic}"}:
            raise ValueError(f'placeholder "{min(unknown)}" is not {{line}} or {{topic}}')
        return template

    def count_units(self, text: str) -> int:
        """Return the length of `text` in the `unit` of `shortest` and `longest`."""
        return len(text.split()) if self.unit == "words" else sum(map(str.isalnum, text))


def load_paraphrase_config(language: Language) -> ParaphraseConfig:
    """Load the asset for `language`, which a clinic may override."""
    return read_asset(f"elderly/rewriting-{language}.yaml", ParaphraseConfig)


def get_topic_keyword(topic: str) -> str:
    """Return the part of `topic` between asterisks, if any, which a paraphrase must contain."""
    return match[1] if (match := re.search(r"\*(.+)\*", topic)) else ""


class ParaphraseValidator:
    """Validates paraphrases, rejecting near-duplicates of `transcripts` and of `accepted` texts."""

    def __init__(
        self, language: Language, transcripts: Iterable[str], accepted: Iterable[str]
    ) -> None:
        self._language, self._config = language, load_paraphrase_config(language)
        self._transcripts = [extract_letters(text) for text in transcripts]
        self._accepted = [extract_letters(text) for text in accepted]

    def get_rejection_reason(self, text: str, original: str, topic: str = "") -> str:
        """Return the first check that `text` fails, or record it as accepted and return ""."""
        config, letters = self._config, extract_letters(text)
        if not config.shortest <= config.count_units(text) <= config.longest:
            return "length"
        if _MARKUP.search(text) or not is_written_in(text, self._language):
            return "language"
        folded = text.casefold().replace("’", "'")
        if any(regex.search(folded) for group in config.stereotypes.values() for regex in group):
            return "stereotype"
        if _is_near_duplicate(letters, [extract_letters(original), *self._transcripts]):
            return "copy"
        prompt_letters = extract_letters(original + topic)
        for word in (example.telltale for example in config.examples):
            # Whole words only in English, so that "million" does not match "mill".
            is_present = re.search(rf"(?i)(?<![a-z]){re.escape(word)}(?![a-z])", text)
            if is_present and extract_letters(word) not in prompt_letters:
                return "from an example"
        if extract_letters(get_topic_keyword(topic)) not in letters:
            return "off topic"
        if _is_near_duplicate(letters, self._accepted):
            return "near-duplicate"
        self._accepted.append(letters)
        return ""


def _is_near_duplicate(text: str, others: list[str]) -> bool:
    match = process.extractOne(text, others, scorer=fuzz.ratio, score_cutoff=_DUPLICATE_SIMILARITY)
    return match is not None


def paraphrase_texts(directory: Path, options: ParaphraseOptions) -> Job[list[Paraphrase]]:
    """Generate the paraphrases missing from `directory`, and return all, even rejected ones."""
    study = Study(directory)
    sources = study.load_split("train")
    with study.acquire_lock():
        if not (stored := study.load_paraphrases()):
            unpin_settings(directory, "rewrite")
        pin_settings(directory, "rewrite", options, ignore=("per_text", "language_model"))
        stored_ids, language = {item.id for item in stored}, sources[0].language
        requested = [(source, number) for number in range(options.per_text) for source in sources]
        missing = [
            (source, number, index // _BATCH_SIZE)
            for index, (source, number) in enumerate(requested)
            if f"{source.id}-{number}" not in stored_ids
        ]
        if not missing:
            return stored
        model = resolve_language_model(language, options)
        accepted = (item.text for item in stored if not item.rejected)
        validator = ParaphraseValidator(language, (source.text for source in sources), accepted)
        tasks = [generate_paraphrase(*request, validator, options) for request in missing]
        completed_count = len(requested) - len(tasks)
        yield from run_paraphrase_tasks(tasks, model, study.paraphrases_file, completed_count)
        return study.load_paraphrases()


def resolve_language_model(language: Language, options: ParaphraseOptions) -> str:
    """Return the model that `options` selects, raising ModelError if it lacks `language`."""
    return store.select_model("language", options.language_model, language)


def generate_paraphrase(
    source: Utterance,
    number: int,
    batch: int,
    validator: ParaphraseValidator,
    options: ParaphraseOptions,
) -> Task[Paraphrase]:
    """Return paraphrase `number` of `source`: the first valid attempt, or the last as rejected.

    The tasks of one `batch` use the same examples, so the model evaluates that prefix once.
    """
    config, name = load_paraphrase_config(source.language), f"{source.id}-{number}"
    rng = create_rng(options.seed, "rewrite", name)
    line = _select_sentence(source.text, config, number)
    template = config.cued if options.cued else config.uncued
    indices = create_rng(options.seed, "examples", batch).permutation(len(config.examples))
    examples = [
        f"{template.format(line=example.line, topic=example.topic)} {example.rewrite}"
        for example in (config.examples[index] for index in indices[:_EXAMPLE_COUNT])
    ]
    for attempt in range(_MAX_ATTEMPTS):
        marked_topic = choose_option(rng, config.topics) if options.cued else ""
        topic, keywords = marked_topic.replace("*", ""), get_topic_keyword(marked_topic).split()
        biased_words = (word for word in topic.split() if any(key in word for key in keywords))
        reply = yield Request(
            (Message("user", config.instruction),),
            prefill="\n\n".join([*examples, template.format(line=line, topic=topic)]),
            max_tokens=round(config.longest * _TOKENS_PER_UNIT[source.language]),
            stop=("\n",),
            stop_condition=_is_complete_sentence,
            logit_bias=tuple((word, _TOPIC_LOGIT_BIAS) for word in biased_words),
            temperature=_TEMPERATURE,
            seed=derive_seed(options.seed, "rewrite", name, attempt),
        )
        text, reason = " ".join(reply.text.replace('"', "").split()), "length"
        if reply.complete:
            reason = validator.get_rejection_reason(text, line, marked_topic)
        if not reason:
            break
    return Paraphrase(
        id=name,
        source=source.id,
        original=line,
        topic=topic,
        text=text,
        rejected=reason,
        patients=source.patients,
    )


def _is_complete_sentence(text: str) -> bool:
    """Stop after one sentence, because a small model's continuation is usually incoherent."""
    is_english_end = bool(find_sentence_ends(text)) and not text[-2:-1].isdigit()  # not a decimal
    return is_english_end or text.endswith(("。", "？", "！"))


def _select_sentence(text: str, config: ParaphraseConfig, number: int) -> str:
    """Cycle through the sentences of `text` by `number`, longest first, and truncate the result."""
    sentences = [s for s in split_sentences(text) if config.count_units(s) >= config.shortest]
    sentence = sorted(sentences or [text], key=len, reverse=True)[number % max(len(sentences), 1)]
    if config.unit == "words":
        return " ".join(sentence.split()[: config.longest])
    return sentence[: config.longest]
