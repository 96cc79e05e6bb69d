"""Fine-tuning Whisper on elderly speech: import, paraphrase, synthesize, train and evaluate."""
