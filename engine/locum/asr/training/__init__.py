"""Whisper fine-tuning: the recipe, the dataset and its augmentation, the model and the trainer."""
