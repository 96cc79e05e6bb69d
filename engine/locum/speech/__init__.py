"""From written text to dry speech with word times."""
