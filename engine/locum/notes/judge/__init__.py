"""Judging any scribe's note against its dialogue: models label claims, and code scores them."""
