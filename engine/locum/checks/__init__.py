"""Text comparison: quantities, terminology, laterality, negation and entailment."""
