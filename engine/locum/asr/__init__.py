"""Speech recognition: transcription, verification of synthetic speech, and fine-tuning."""
