"""From dialogue to note: extract a fact table, then write sentences from that table alone."""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from locum.checks.support import check_support
from locum.notes import faithfulness
from locum.notes.extraction import extract_facts
from locum.notes.fact_table import build_fact_table, build_planted_rows, remove_planted_segments
from locum.notes.markdown import NOTE_PARTS, get_note_part
from locum.notes.prompts import load_prompts
from locum.notes.segmentation import find_exchanges, has_swapped_labels, swap_labels
from locum.records.note import Fact, Note, Sentence
from locum.records.visit import Visit
from locum.running.events import Event
from locum_models import store
from locum_models.chat import Request, Task
from locum_models.encoders.entailment import Entailer
from locum_models.llama import LanguageModel
from locum_models.progress import Progress
from locum_models.scheduler import run_tasks

T = TypeVar("T")
Rows = tuple[int, ...]

_MAX_LISTED_FACTS = 4
_MAX_JOINED_WORDS = 18
_MAX_JOINED_TURNS = 4
"""Facts further apart than this are seldom about one thing, and joining them would say they are."""
_BATCH_VISITS = 8
"""The prompts' examples are read once for this many visits."""


def _is_joinable(group: Sequence[Fact], fact: Fact) -> bool:
    last, texts = group[-1], [item.text for item in (*group, fact)]
    # A condition or a quotation would seem to cover the whole sentence.
    if any(re.search(r"\b(if|unless)\b|“", text, re.IGNORECASE) for text in texts):
        return False
    if fact.kind == "symptom":
        return last.negated == fact.negated
    if fact.kind == "advice":
        return len(texts) < _MAX_LISTED_FACTS and len(" ".join(texts).split()) <= _MAX_JOINED_WORDS
    if get_note_part(fact).is_list:
        return len(texts) <= _MAX_LISTED_FACTS
    alike = (last.negated, last.about, last.kind) == (fact.negated, fact.about, fact.kind)
    short = len(group) == 1 and len(" ".join(texts).split()) <= _MAX_JOINED_WORDS
    near = fact.turn - last.turn <= (_MAX_JOINED_TURNS if fact.kind == "story" else 0)
    return alike and short and near and fact.kind != "prescription"


def group_rows(facts: Sequence[Fact]) -> Iterator[Rows]:
    """Yield the indices in `facts` that each sentence covers, in the note's order."""
    for part in NOTE_PARTS:
        rows = [row for row, fact in enumerate(facts) if get_note_part(fact) is part]
        rows.sort(key=lambda row: facts[row].negated and facts[row].kind == "symptom")
        groups: list[list[int]] = []
        for row in rows:
            if groups and _is_joinable([facts[item] for item in groups[-1]], facts[row]):
                groups[-1].append(row)
            else:
                groups.append([row])
        yield from map(tuple, groups)


def _find_shared_prefix(text: str) -> str:
    """The words that a fact can share with others. "Denies cough at night" cannot share."""
    match = re.fullmatch(r"(Denies|Reports|History of|Takes|Advised) (.+)", text)
    if match and match[1] in ("Takes", "Advised"):
        return text if re.search(r"^(?:to|it|not|against)\b|,| and ", match[2]) else match[1]
    if match and faithfulness.is_term_only(match[2], "symptom", "diagnosis"):
        return match[1]
    return text


def _format_list(facts: Sequence[Fact]) -> str:
    """Facts that begin alike share their verb: "Denies fever, chills or cough"."""
    shared: dict[str, list[str]] = {}
    for fact in facts:
        prefix = _find_shared_prefix(fact.text)
        shared.setdefault(prefix, []).append(fact.text.removeprefix(prefix).strip())
    items = []
    for prefix, (*objects, last) in shared.items():
        conjunction = " or " if prefix == "Denies" else " and "
        joined = ", ".join(objects) + (conjunction if objects and last else "") + last
        items.append(f"{prefix} {joined}".strip())
    return "; ".join([items[0], *map(faithfulness.lowercase_first, items[1:])])


def _is_faithful(text: str, facts: Sequence[Fact]) -> bool:
    """Whether a sentence says all that its facts say, and no more."""
    source = ". ".join(fact.text for fact in facts) + "."
    return not (
        faithfulness.find_added_words(text, source)
        or faithfulness.has_added_links(text, source)
        or faithfulness.find_added_words(source, text)
        or faithfulness.has_added_links(source, text)
        or any(faithfulness.has_flipped_polarity(fact.text, text) for fact in facts)
    )


def write_sentences(rows: Rows, table: Sequence[Fact], entailer: Entailer) -> Task[list[Sentence]]:
    """Write one sentence for `rows` of `table` or, if it fails validation, one for each row."""
    facts = [table[row] for row in rows]
    part, section = get_note_part(facts[0]), facts[0].section
    if part.is_list and len(facts) > 1:
        text = f"{_format_list(facts)}."
        return [Sentence(text=text, section=section, facts=rows, source="list")]
    openings = part.openings[:1] if len(rows) > 1 else part.openings
    user_text = "\n".join([f"{part.cue}:", *(fact.text for fact in facts)])
    source = " ".join([f"{part.cue}:", *(f"{fact.text}." for fact in facts)])
    for opening in () if section == "complaint" or facts[0].source == "quote" else openings:
        messages = load_prompts().sentence.build_messages(user_text)
        reply = yield Request(messages, 12 + 2 * len(user_text.split()), opening, stop=("\n",))
        text = f"{opening}{reply.text.rstrip(' .')}."
        if reply.complete and _is_faithful(text, facts):
            (verdict,) = check_support([(source, text)], entailer)
            # The words are the fact's own: only joining two can still make a new claim of them.
            if verdict.supported or (len(rows) == 1 and verdict.label != "contradicted"):
                return [Sentence(text=text, section=section, facts=rows, source="model")]
    if len(rows) == 1:
        return [Sentence(text=f"{facts[0].text}.", section=section, facts=rows, source="fact")]
    sentences = []
    for row in rows:
        sentences += yield from write_sentences((row,), table, entailer)
    return sentences


def _run_task_groups(
    stage: str, model: LanguageModel, groups: Sequence[Sequence[Task[list[T]]]]
) -> Iterator[Progress | tuple[int, list[T]]]:
    """Batch the tasks of all `groups` together, and yield a group's results when it finishes."""
    owners = [
        (group, position) for group, tasks in enumerate(groups) for position in range(len(tasks))
    ]
    results: list[dict[int, list[T]]] = [{} for _ in groups]
    yield from ((group, []) for group, tasks in enumerate(groups) if not tasks)
    yield Progress(stage, 0, len(owners))
    for done, (index, result) in enumerate(run_tasks(model, chain(*groups)), 1):
        group, position = owners[index]
        results[group][position] = result
        yield Progress(stage, done, len(owners))
        if len(results[group]) == len(groups[group]):
            yield group, [item for _, items in sorted(results[group].items()) for item in items]


def _write_batch(
    originals: list[Visit], model: LanguageModel, entailer: Entailer
) -> Iterator[Event | Visit]:
    swapped = list(map(has_swapped_labels, originals))
    visits = [swap_labels(v) if swap else v for v, swap in zip(originals, swapped, strict=True)]
    planted = [build_planted_rows(visit) for visit in visits]
    extraction_tasks = [
        [extract_facts(e, entailer) for e in remove_planted_segments(find_exchanges(v), v, rows)]
        for v, rows in zip(visits, planted, strict=True)
    ]
    tables = {}
    for extracted in _run_task_groups("Finding facts", model, extraction_tasks):
        if isinstance(extracted, Progress):
            yield extracted
        else:
            index, candidates = extracted
            tables[index] = build_fact_table(visits[index], planted[index], candidates)
    sentence_tasks = [
        [write_sentences(rows, table, entailer) for rows in group_rows(table)]
        for _, table in sorted(tables.items())
    ]
    for written in _run_task_groups("Writing notes", model, sentence_tasks):
        if isinstance(written, Progress):
            yield written
        else:
            index, sentences = written
            note = Note(
                sentences=tuple(sentences), language_model=model.name, labels_swapped=swapped[index]
            )
            yield originals[index].replace(facts=tables[index], note=note)


def write_notes(
    visits: Iterable[Visit], model: LanguageModel, entailer: Entailer | None = None
) -> Generator[Event | Visit, None, None]:
    """Yield progress, and each of `visits` with its facts and note as it finishes, in any order."""
    visits = iter(visits)
    while batch := list(islice(visits, _BATCH_VISITS)):
        if entailer is None:
            yield Progress(f"Loading {store.get_default_name('entailment')}", 0, 1)
            entailer = Entailer()
        yield from _write_batch(batch, model, entailer)
