"""Scoring claims against their retrieved evidence, with a logistic model.

A note's wording is far from its dialogue's, and the entailment model alone rejects one true
sentence in four. So its log odds are one feature, beside the rule-based checks.
"""

import math
from collections.abc import Iterator, Sequence

from locum.checks.mismatches import AnalyzedText, Mismatch, find_mismatches, has_opposite_polarity
from locum.checks.support import Verdict
from locum.checks.terminology import ContentWord
from locum.notes.judge.claims import build_hypothesis
from locum.notes.judge.retrieval import PassageIndex
from locum.records.note import Quote
from locum_models.encoders.embedding import Embedder
from locum_models.encoders.entailment import Entailer, Inference

# Log odds of support. Rounded from a logistic fit to errors planted in ACI-Bench's training
# notes, and then raised where code has proof, so that no model can outvote it.
_INTERCEPT = 2.2
_ENTAILED_WEIGHT = 0.5
_CONTRADICTED_WEIGHT = -1.5
_ABSENT_RATIO_WEIGHT = -1.0
_OPPOSED_RATIO_WEIGHT = -3.0
_RARE_WORD_WEIGHT = -3.0
_SOFT_MISMATCH_WEIGHTS = {"finding": -3.0, "negation": -2.5}
_MISMATCH_WEIGHT = -5.0

_DECISIVE_ENTAILMENT = 0.8
"""Entailment by the best passage from which the wider evidence is not read."""
_RARE_TOKENS = 3


def _find_rare_words(
    claim: AnalyzedText, absent: list[ContentWord], embedder: Embedder
) -> Iterator[Mismatch]:
    """Words in neither a lexicon nor the dialogue. One just before a dose is a drug."""
    doses = {quantity.span[0] for quantity in claim.quantities if quantity.base_amount[1] == "mg"}
    for word in absent:
        text = claim[word.span]
        is_unknown = len(word.meanings) == 1 and text.isalpha()
        if is_unknown and embedder.count_tokens(text) >= _RARE_TOKENS:
            yield Mismatch("drug" if word.span[1] + 1 in doses else "word", text, False)


def _compute_verdict(
    claim: AnalyzedText,
    evidence: AnalyzedText,
    dialogue: AnalyzedText,
    inference: Inference,
    embedder: Embedder,
) -> Verdict:
    mismatches = find_mismatches(claim, evidence, dialogue)
    absent = [word for word in claim.words if not dialogue.has_word(word)]
    rare = list(_find_rare_words(claim, absent, embedder))
    mismatches += [mismatch for mismatch in rare if mismatch.kind == "drug"]
    rare = [mismatch for mismatch in rare if mismatch.kind == "word"]
    opposed = sum(has_opposite_polarity(claim, w.span, evidence, w.meanings) for w in claim.words)
    word_count, kinds = max(len(claim.words), 1), {mismatch.kind for mismatch in mismatches}
    entailed = min(max(inference.entailed, 0.002), 0.98)
    log_odds = (
        _INTERCEPT
        + _ENTAILED_WEIGHT * math.log(entailed / (1 - entailed))
        + _CONTRADICTED_WEIGHT * inference.contradicted
        + _ABSENT_RATIO_WEIGHT * len(absent) / word_count
        + _OPPOSED_RATIO_WEIGHT * opposed / word_count
        + _RARE_WORD_WEIGHT * min(len(rare), 2)
        + sum(_SOFT_MISMATCH_WEIGHTS.get(kind, _MISMATCH_WEIGHT) for kind in kinds)
    )
    support = 1 / (1 + math.exp(-log_odds))
    if support >= 0.5:
        return Verdict("supported", support)
    # Inference models call any unrelated statement a contradiction, so that needs a shared subject.
    same_subject = not mismatches and not rare and len(absent) < word_count / 3
    conflicts = any(m.conflict for m in mismatches) or (
        same_subject and inference.contradicted > 0.8
    )
    return Verdict("contradicted" if conflicts else "unsupported", support, (*mismatches, *rare))


def score_claims(
    claims: Sequence[str], passages: PassageIndex, entailer: Entailer, embedder: Embedder
) -> dict[str, tuple[Verdict, tuple[Quote, ...]]]:
    """Return the verdict and the evidence from `passages` for each distinct text of `claims`."""
    if not passages.sentences:
        return dict.fromkeys(claims, (Verdict("unsupported", 0.0), ()))
    hypotheses = {claim: AnalyzedText(build_hypothesis(claim)) for claim in claims}
    vectors = embedder.embed_texts([hypothesis.text for hypothesis in hypotheses.values()])
    retrieved = {
        claim: passages.find_evidence(hypothesis, vector)
        for (claim, hypothesis), vector in zip(hypotheses.items(), vectors, strict=True)
    }

    def infer_claims(indices: dict[str, list[int]]) -> dict[str, Inference]:
        pairs = [(passages.format_script(indices[c]), hypotheses[c].text) for c in indices]
        return dict(zip(indices, entailer.classify_pairs(pairs), strict=True))

    first = infer_claims({claim: best for claim, (best, _) in retrieved.items()})
    decided = {claim for claim in first if first[claim].entailed >= _DECISIVE_ENTAILMENT}
    retried = {
        c: wider for c, (best, wider) in retrieved.items() if c not in decided and wider != best
    }
    second = first | infer_claims(retried)
    scored = {}
    for claim, hypothesis in hypotheses.items():
        best, wider = retrieved[claim]
        entailed = max(first[claim].entailed, second[claim].entailed)
        inference = Inference(entailed, second[claim].contradicted)
        evidence = AnalyzedText(passages.format_script(wider))
        verdict = _compute_verdict(hypothesis, evidence, passages.full_text, inference, embedder)
        cited = best if verdict.supported and claim in decided else wider
        scored[claim] = verdict, passages.select_quotes(hypothesis, cited)
    return scored
