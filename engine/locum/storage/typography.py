"""Plain text for what formatted documents show: superscripts, symbol fonts and bullets."""

import re
import string

_SUPERSCRIPTS = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_PLAIN_FORMS = str.maketrans(
    {"\xad": "", "\u2011": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_LIST_MARKER = re.compile(r"^[ \t]*(?:[•◦▪●·][ \t]*|o\t)", re.M)
_SYMBOL_FONTS = {
    "symbol": dict(
        zip(
            string.ascii_letters
            + "\xa2\xa3\xa5\xab\xac\xad\xae\xaf\xb2\xb3\xb4\xb7\xb8\xb9\xbb\xd6",
            "αβχδεφγηιϕκλµνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ′≤∞↔←↑→↓″≥×•÷≠≈√",
            strict=True,
        )
    ),
    "wingdings": dict(
        zip(
            "JKLlnoq\xa7\xa8\xd8\xdf\xe0\xe1\xe2\xe7\xe8\xe9\xea\xfb\xfc\xfd\xfe",
            "☺😐☹••☐☐•☐•←→↑↓←→↑↓✗✓☒☑",
            strict=True,
        )
    ),
}


def normalize_typography(text: str) -> str:
    """Return `text` without ligatures, soft hyphens or trailing spaces, and with "- " as bullet."""
    text = _LIST_MARKER.sub("- ", text.translate(_PLAIN_FORMS))
    return "\n".join(line.rstrip() for line in text.split("\n"))


def convert_superscript(text: str) -> str:
    """Return raised `text` in Unicode superscripts if it is a number, so that 10⁹ is not 109."""
    return text.translate(_SUPERSCRIPTS) if re.fullmatch(r"[-−+\d\s]+", text) else text


def convert_symbol_font(text: str, font: str) -> str:
    """Return the characters that `text` shows in `font`: in Symbol, "mg" shows a micro sign."""
    if (glyphs := _SYMBOL_FONTS.get(font.casefold())) is None:
        return text
    # Word stores a symbol font's character either as its code, or as U+F000 plus its code.
    codes = (chr(ord(char) & 0xFF) if "\uf000" <= char <= "\uf0ff" else char for char in text)
    return "".join(glyphs.get(code, code) for code in codes)
