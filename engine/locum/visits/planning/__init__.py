"""Dialogue planning: the speaker, content and order of every turn, within a target length."""
