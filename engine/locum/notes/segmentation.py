"""Turns as cleaned, sentence-sized segments, grouped into exchanges of bounded length."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from locum.checks.negation import Answer, classify_answer
from locum.checks.tokenization import split_tokens
from locum.notes.faithfulness import find_added_words, has_only_cues, is_clinical
from locum.notes.prompts import load_cues
from locum.records.note import Quote
from locum.records.turn import CLINICIANS, Role
from locum.records.visit import Visit
from locum.text.sentences import Span, find_sentence_spans

_MAX_SEGMENT_WORDS = 32
_MIN_SEGMENT_WORDS = 4
_MAX_PASSAGE_WORDS = 42
_MAX_QUESTION_WORDS = 26
_MIN_SWAP_QUESTIONS = 6

_REPAIR = r"[, —-]+(?:no[, ]+)?(?:(?:wait|sorry|i meant?|make that|or rather)[, —-]+(?:no[, ]+)?)+"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"</?[a-z_]+/?>|\[[^]]{0,40}\]|\*[^*]{0,40}\*|\b[a-z]+-(?=\s|$)|\.{3}|--", " "),
        ("’", "'"),
        (r" (n't|'s|'ll)\b", r"\1"),
        (r"\bgon ?na\b", "going to"),
        (r"\bwan ?na\b", "want to"),
        (r"\s+", " "),
    )
]
_AFTER_FILLERS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\s+", " "),
        (r"(\d) \. (\d)", r"\1.\2"),
        (r"\ba \. (\d)", r"a 0.\1"),
        (r" (?=[,?!%]|\.(?!\d))", ""),
        (r",+(?: like,)?", ","),
        (r"\b((?:[a-z']+ ){0,5}[a-z']+)(?:,? \1(?![\w']))+", r"\1"),  # "I do I do want"
        (r"\b(\d+),? \1(?= [a-z])", r"\1"),
        (r"(\d) over (\d)", r"\1/\2"),
        (r"(\d) milligrams?", r"\1 mg"),
        # "10 mg, sorry, 20 mg" and "left, I mean right": the second stands.
        (rf"\b\d[\d.]*( \w+)?{_REPAIR}(\d[\d.]*)(?:\1)?", r"\2\1"),
        (rf"\b(?:left|right)( \w+)?{_REPAIR}(?:the |my )?(left|right)(?:\1)?", r"\2\1"),
        (r", ?(okay|ok|all ?right|right)\?$", "."),
        (r"^\W+|,(?=[.?!]|$)|,? and$", ""),
        (r"\bi\b", "I"),
    )
]


@dataclass(frozen=True)
class Segment:
    """The `span` of a turn, and its `text` without fillers, tags or stutters, numbers in digits."""

    turn: int
    span: Span
    text: str
    is_question: bool

    @property
    def word_count(self) -> int:
        return len(self.text.split())


def _convert_to_digits(text: str) -> str:
    numbers = (token for token in split_tokens(text) if token.value is not None)
    parts, offset = [], 0
    for (start, end), run in groupby(numbers, key=lambda token: (token.start, token.end)):
        tokens = list(run)
        if text[start].isalpha() and not tokens[0].implied:
            parts += [text[offset:start], " ".join(token.stem for token in tokens)]
            offset = end
    return "".join(parts) + text[offset:]


def _clean_text(text: str) -> str:
    cues = load_cues()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = re.sub(r"(?: ?,)? ?\0(?: ?,)?", " ", cues.filler.sub("\0", cues.hum.sub("yes", text)))
    text = _convert_to_digits(text)
    for pattern, replacement in _AFTER_FILLERS:
        text = pattern.sub(replacement, text.strip())
    while opener := cues.opener.match(text):
        text = text[opener.end() :].lstrip(" ,.?!")
    return text[:1].upper() + text[1:]


def _split_clauses(text: str, span: Span, punctuated: bool) -> Iterator[Span]:
    """A sentence, cut where a new thought starts if it is long or has no punctuation to go by."""
    cues = load_cues()
    starts = [word.start() for word in re.compile(r"\S+").finditer(text, *span)]
    first = 0
    while len(starts) - first > _MIN_SEGMENT_WORDS:
        too_long = len(starts) - first > _MAX_SEGMENT_WORDS
        limit = min(first + _MAX_SEGMENT_WORDS, len(starts) - 1)
        positions = range(first + _MIN_SEGMENT_WORDS, limit)
        cuts = [index for index in positions if cues.new_thought.match(text, starts[index])][:1]
        if not too_long and (punctuated or not cuts):
            break
        for cue in (cues.new_clause, cues.joint):
            cuts = cuts or [index for index in positions if cue.match(text, starts[index])]
        cuts = cuts or [positions[-1]]
        yield starts[first], starts[cuts[-1]]
        first = cuts[-1]
    if starts:
        yield starts[first], span[1]


def _is_question(text: str, clinician: bool) -> bool:
    """A patient's question mark alone is often only a rising tone: "six times a day?"."""
    has_cue = bool(load_cues().question.search(text))
    if not clinician:
        return has_cue and text.endswith("?")
    is_inverted = text.startswith(("Are ", "Do ", "Did ", "Is ", "Was "))
    return text.endswith("?") or (has_cue and (is_inverted or text[-1] not in ".!"))


def segment_turn(turn: int, text: str, clinician: bool) -> list[Segment]:
    """Split `text`, the turn with the index `turn`, into segments."""
    sentences = list(find_sentence_spans(text))
    punctuated = len(sentences) > 1 or "," in text
    segments = []
    for sentence in sentences:
        for start, end in _split_clauses(text, sentence, punctuated):
            if cleaned := _clean_text(text[start:end]):
                span = start, start + len(text[start:end].rstrip())
                segments.append(Segment(turn, span, cleaned, _is_question(cleaned, clinician)))
    return segments


@dataclass(frozen=True)
class Exchange:
    """A few sentences of one speaker, and the clinician's question that they answer, if any."""

    role: Role
    passage: tuple[Segment, ...]
    question: tuple[Segment, ...] = ()

    @property
    def text(self) -> str:
        return _join_segments(self.passage)

    @property
    def question_text(self) -> str:
        return _join_segments(self.question)

    @property
    def answer(self) -> Answer | None:
        return classify_answer(self.text) if self.question else None

    def format_script(self) -> str:
        """Return the question and the passage as labelled lines."""
        name = "Doctor" if self.role in CLINICIANS else "Relative"
        line = f"{'Patient' if self.role == 'patient' else name}: {self.text}"
        return f"Doctor: {self.question_text}\n{line}" if self.question else line


def _join_segments(segments: Sequence[Segment]) -> str:
    return " ".join(
        s.text if s.text[-1] in ".?!" else s.text + ("?" if s.is_question else ".")
        for s in segments
    )


def _count_words(segments: Sequence[Segment]) -> int:
    return sum(segment.word_count for segment in segments)


def build_quotes(visit: Visit, segments: Sequence[Segment]) -> list[Quote]:
    """Return a quote from each turn of `segments`, spanning its first to its last segment."""
    spans: dict[int, list[int]] = {}
    for segment in segments:
        spans.setdefault(segment.turn, []).extend(segment.span)
    return [
        Quote(turn=turn, quote=visit.turns[turn].text[min(ends) : max(ends)])
        for turn, ends in spans.items()
    ]


def has_swapped_labels(visit: Visit) -> bool:
    """Return whether the patient of `visit` asks most questions, as after a diarization error."""
    counts: Counter[Role] = Counter()
    for turn in visit.turns:
        counts[visit.get_speaker(turn.speaker).role] += len(
            load_cues().interview.findall(turn.text)
        )
    threshold = max(_MIN_SWAP_QUESTIONS, 3 * counts["doctor"])
    return visit.case is None and counts["patient"] >= threshold


def swap_labels(visit: Visit) -> Visit:
    """Return `visit` with the doctor and patient roles exchanged."""
    roles = {"doctor": "patient", "patient": "doctor"}
    speakers = [s.replace(role=roles.get(s.role, s.role)) for s in visit.speakers]
    return visit.replace(speakers=speakers)


def _group_by_floor(visit: Visit) -> list[tuple[Role, list[Segment]]]:
    """Each stretch in which one person speaks. The listener's "okay" does not end it."""
    cues = load_cues()
    roles = {speaker.id: speaker.role for speaker in visit.speakers}
    floors: list[tuple[Role, list[Segment]]] = []
    for index, turn in enumerate(visit.turns):
        role = roles[turn.speaker]
        segments = segment_turn(index, turn.text, role in CLINICIANS)
        answers = role not in CLINICIANS and bool(floors) and floors[-1][1][-1].is_question
        kept = [
            segment
            for segment in segments
            if not has_only_cues(segment.text, cues.assent)
            or (answers and segment is segments[0] and turn.entry != "backchannel")
        ]
        if kept and floors and floors[-1][0] == role:
            floors[-1][1].extend(kept)
        elif kept:
            floors.append((role, kept))
    return floors


def _find_last_question(segments: Sequence[Segment]) -> tuple[Segment, ...]:
    """The last thing asked, with the sentence before it if it cannot be understood alone."""
    recent = list(segments[-3:])
    last = max((index for index, segment in enumerate(recent) if segment.is_question), default=None)
    if last is None or _count_words(recent[last + 1 :]) > _MAX_QUESTION_WORDS / 2:
        return ()
    question = recent[last:]
    if load_cues().chatter.search(question[0].text) and question[0].word_count < 10:
        return ()
    for segment in reversed(recent[:last]):
        is_clinical_question = segment.is_question and is_clinical(segment.text)
        if is_clinical(_join_segments(question)) and not is_clinical_question:
            break
        if _count_words([segment, *question]) > _MAX_QUESTION_WORDS:
            break
        question.insert(0, segment)
    return tuple(question)


def _group_passages(segments: Sequence[Segment]) -> Iterator[tuple[Segment, ...]]:
    passage: list[Segment] = []
    for segment in segments:
        if passage and _count_words([*passage, segment]) > _MAX_PASSAGE_WORDS:
            yield tuple(passage)
            passage = []
        passage.append(segment)
    if passage:
        yield tuple(passage)


def _is_echo(segment: Segment, previous: Sequence[Segment]) -> bool:
    """Whether a clinician only repeats the patient's words: "Gout, I see."."""
    text = load_cues().assent.sub("", segment.text)
    return not find_added_words(text, _join_segments(previous[-6:]))


def find_exchanges(visit: Visit) -> Iterator[Exchange]:
    """Yield each exchange of `visit` that may have clinical content, in order."""
    cues = load_cues()
    question: tuple[Segment, ...] = ()
    previous: list[Segment] = []
    for role, segments in _group_by_floor(visit):
        stated = [p for p in segments if not p.is_question and not cues.chatter.search(p.text)]
        if role in CLINICIANS:
            question = _find_last_question(segments)
            stated = [p for p in stated if is_clinical(p.text) and not _is_echo(p, previous)]
            yield from (Exchange(role, passage) for passage in _group_passages(stated))
            continue
        for passage in _group_passages(stated):
            exchange = Exchange(role, passage, question)
            if is_clinical(exchange.question_text):
                yield exchange
            elif is_clinical(exchange.text):
                stands_alone = len(exchange.text.split()) > 10
                yield Exchange(role, passage) if stands_alone else exchange
            question = ()
        question, previous = (), segments
