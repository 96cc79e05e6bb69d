"""The Elderly page: a tab for each step from a clinic's recordings to a fine-tuned Whisper."""
