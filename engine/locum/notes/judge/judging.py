"""The judge: split a note into claims, score each against the dialogue, and compute metrics."""

from collections.abc import Sequence
from functools import cached_property
from importlib.metadata import version

from locum.checks.support import Verdict
from locum.corpus.dialogues import Line
from locum.notes.judge import metrics
from locum.notes.judge.claim_scoring import score_claims
from locum.notes.judge.claims import NoteSentence, build_hypothesis, parse_outline, split_claims
from locum.notes.judge.retrieval import PassageIndex, SourceSentence, split_dialogue
from locum.records.judgement import Claim, Judgement, Trace
from locum.records.note import Quote
from locum.records.visit import Visit
from locum.storage.fingerprints import compute_fingerprint
from locum_assets import list_assets
from locum_models import store
from locum_models.encoders.embedding import Embedder
from locum_models.encoders.entailment import Entailer

_WORD_LIST_DIRECTORIES = ("clinical", "wording")


class Judge:
    """Judges notes with the named `entailment` and `embedding` models, loaded on first use."""

    def __init__(self, entailment: str | None = None, embedding: str | None = None) -> None:
        self.entailment = entailment or store.get_default_name("entailment")
        self.embedding = embedding or store.get_default_name("embedding")
        self._cached_index: tuple[list[Line], PassageIndex] | None = None

    @property
    def model_names(self) -> str:
        return f"{self.entailment}, {self.embedding}"

    @cached_property
    def fingerprint(self) -> str:
        """A hash of Locum's version, the models' names and the word lists: a key for caches."""
        paths = (path for name in _WORD_LIST_DIRECTORIES for path in list_assets(name))
        word_lists = [(path.name, store.hash_file(path)) for path in paths]
        return compute_fingerprint(version("locum"), self.model_names, word_lists)

    @cached_property
    def entailer(self) -> Entailer:
        return Entailer(self.entailment)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self.embedding)

    def load_models(self) -> tuple[Entailer, Embedder]:
        """Load both models, so that a missing one raises `ModelError` before any work is done."""
        return self.entailer, self.embedder

    def judge(self, lines: Sequence[Line], note: str, reference: str = "") -> Judgement:
        """Score `note` against the dialogue `lines`, and against a `reference` note if given."""
        outline, passages = parse_outline(note), self._index_dialogue(lines)
        claims = self._label_sentences(outline.sentences, passages)
        items = metrics.find_coverage_items(passages, claims)
        word_count = sum(len(line.text.split()) for line in lines)
        judgement = metrics.build_judgement(outline, claims, items, word_count)
        if reference:
            return judgement.replace(reference=metrics.compute_overlap(note, reference))
        return judgement

    def label_claims(
        self, lines: Sequence[Line], note: str | Sequence[NoteSentence]
    ) -> list[Claim]:
        """Return the labelled claims of `note` (a text or its sentences) against `lines`."""
        sentences = parse_outline(note).sentences if isinstance(note, str) else note
        return self._label_sentences(sentences, self._index_dialogue(lines))

    def trace_facts(self, facts: Sequence[str], note: str) -> list[Trace]:
        """Return whether `note` keeps, changes or loses each of `facts`, given in note wording."""
        # Normalized as the facts will be, or the model has "denies fever" contradict "no fever".
        sentences = [
            SourceSentence("", build_hypothesis(claim), Quote(turn=index, quote=sentence.text))
            for index, sentence in enumerate(parse_outline(note).sentences)
            for claim in split_claims(sentence)
        ]
        passages = PassageIndex(sentences, self.embedder)
        claims = self._label_sentences([NoteSentence(fact, None) for fact in facts], passages)
        return [_build_trace([c for c in claims if c.sentence == fact]) for fact in facts]

    def _index_dialogue(self, lines: Sequence[Line]) -> PassageIndex:
        """The last index is cached, since several scribes' notes share a dialogue."""
        if self._cached_index is None or self._cached_index[0] != list(lines):
            self._cached_index = list(lines), PassageIndex(split_dialogue(lines), self.embedder)
        return self._cached_index[1]

    def _label_sentences(
        self, sentences: Sequence[NoteSentence], passages: PassageIndex
    ) -> list[Claim]:
        split = [(sentence, text) for sentence in sentences for text in split_claims(sentence)]
        scored = score_claims([text for _, text in split], passages, self.entailer, self.embedder)
        claims = [_build_claim(text, sentence, *scored[text]) for sentence, text in split]
        return list(metrics.mark_repeats(claims))


def get_visit_lines(visit: Visit) -> list[Line]:
    """Return the turns of `visit` as the dialogue lines that `Judge` takes."""
    return [
        Line(t.speaker, visit.get_speaker(t.speaker).role, t.text, t.entry) for t in visit.turns
    ]


def _build_claim(
    text: str, sentence: NoteSentence, verdict: Verdict, evidence: tuple[Quote, ...]
) -> Claim:
    return Claim(
        text=text,
        sentence=sentence.text,
        section=sentence.section,
        label=verdict.label,
        support=verdict.support,
        evidence=evidence,
        reasons=tuple(map(str, verdict.mismatches)),
        flags=tuple(metrics.find_wording_flags(text, verdict.mismatches)),
    )


def _build_trace(claims: Sequence[Claim]) -> Trace:
    """The worst of a fact's `claims` decides its fate."""
    worst = min(claims, key=lambda c: (c.label != "contradicted", c.support), default=None)
    if worst is None or worst.label == "unsupported":
        return Trace(fate="lost", reasons=worst.reasons if worst else ())
    fate = "kept" if worst.label == "supported" else "changed"
    return Trace(fate=fate, quote=worst.evidence[0].quote, reasons=worst.reasons)
