"""Exporting a corpus in the formats of other tools."""
