"""Dialogue generation: from a plan to validated turns, with the language model."""
