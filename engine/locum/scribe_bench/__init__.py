"""The scribe test bench: export audio, read back notes, and score the fate of each fact."""
