"""Visits on disk, users' dialogues and annotations, and exports."""
