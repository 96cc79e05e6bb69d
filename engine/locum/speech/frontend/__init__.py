"""The TTS front end: from written text to spoken words and phonemes."""
