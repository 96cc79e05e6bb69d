"""Whether evidence supports a claim: rule-based checks first, then an entailment model."""

from collections.abc import Sequence
from dataclasses import dataclass

from locum.checks.mismatches import AnalyzedText, Mismatch, find_mismatches
from locum.records.judgement import Label
from locum_models.encoders.entailment import Entailer


@dataclass(frozen=True)
class Verdict:
    """A claim's `label`, its `support` from 0 to 1, and the rule-based `mismatches`."""

    label: Label
    support: float
    mismatches: tuple[Mismatch, ...] = ()

    @property
    def supported(self) -> bool:
        return self.label == "supported"


def check_support(
    pairs: Sequence[tuple[str, str]], model: Entailer, threshold: float = 0.5
) -> list[Verdict]:
    """Return a verdict for each (evidence, claim) of `pairs`.

    A claim is supported if it has no mismatch and `model` gives it an entailment of `threshold`.
    """
    errors = [find_mismatches(AnalyzedText(claim), AnalyzedText(text)) for text, claim in pairs]
    passed = [pair for pair, mismatches in zip(pairs, errors, strict=True) if not mismatches]
    inferences, verdicts = iter(model.classify_pairs(passed)), []
    for mismatches in errors:
        if mismatches:
            entailed, contradicted = 0.0, float(any(mismatch.conflict for mismatch in mismatches))
        else:
            entailed, contradicted = next(inferences)
        rejection: Label = "contradicted" if contradicted >= 0.5 else "unsupported"
        label = "supported" if entailed >= threshold else rejection
        verdicts.append(Verdict(label, entailed, tuple(mismatches)))
    return verdicts
