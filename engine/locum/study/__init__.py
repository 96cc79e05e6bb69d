"""What the elderly and cognition studies share: directory, file lookup and paraphrase loop."""
