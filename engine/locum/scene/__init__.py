"""From dry speech to a recording: turn timing, sounds, rooms and channels."""
