"""Normalizing text for comparison."""

import unicodedata


def extract_letters(text: str) -> str:
    """Return the letters and digits of `text`, case-folded and in Unicode form NFKC."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
