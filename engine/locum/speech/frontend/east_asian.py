"""The text of a Japanese or Korean turn, prepared for a G2P that skips signs."""

import re
import unicodedata
from collections.abc import Mapping

from locum.speech.frontend.tokens import SUPERSCRIPTS, normalize_characters
from locum.speech.frontend.wording import load_notation

_BRACKETED = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|\*[^*]+\*|\([^()]*\)")
_NUMBER = r"\d+(?:[.,]\d+)*"
_START = r"(?<![\d.,])"
# Only pairs: three numbers with dashes or slashes are a date, a series or a telephone number.
_PAIR = rf"(?<![\d.,/-])(?!0\d)({_NUMBER})%s({_NUMBER})(?![\d/-]|[.,]\d)"
_MAX_DENOMINATOR = 4


def prepare_text(text: str, language: str) -> str:
    """Remove the stage directions of `text`, and write its signs as words of `language`."""
    notation = load_notation()
    signs = notation.signs[language]

    def remove_direction(match: re.Match[str]) -> str:
        content = match[0][1:-1].strip("/ ")
        is_tag = match[0][0] in "[{<" and re.fullmatch("[A-Za-z_]+", content)
        is_listed = content in notation.directions.other_languages
        return " " if is_tag or is_listed or content.endswith(("の音", "소리")) else match[0]

    text = _BRACKETED.sub(remove_direction, normalize_characters(text))
    text = re.sub(rf"{_START}0,(?=\d)", "0.", text)
    return unicodedata.normalize("NFKC", _spell_signs(text, signs))


def _spell_signs(text: str, signs: Mapping[str, str]) -> str:
    def spell_power(match: re.Match[str]) -> str:
        return signs["power"].format(unicodedata.normalize("NFKC", match[0]).lstrip("^"))

    def spell_slash(match: re.Match[str]) -> str:
        is_proper = len(match[1] + match[2]) == 2 and match[1] < match[2] <= str(_MAX_DENOMINATOR)
        return signs["fraction" if is_proper or "⁄" in match[0] else "ratio"].format(
            *match.groups()
        )

    text = re.sub(rf"(?<=\d)(?:[{SUPERSCRIPTS}]+|\^-?\d+)", spell_power, text)
    text = re.sub(r"(?<=\d)[ -](?=[123]/[234](?![\d/]))", signs["mixed"], text)
    text = re.sub(_PAIR % "[/⁄]", spell_slash, text)
    text = re.sub(_PAIR % "[-–]", lambda m: m[1] + signs["range"] + m[2], text)
    text = re.sub(r"(?<=\w) ?[~〜→] ?(?=\d)", signs["range"], text)
    text = re.sub(r"(?<![A-Za-z\d])[-–−](?=\d)", signs["minus"], text)
    text = re.sub(r"\([-−]\)|(?<=[A-Z\d])[-−](?![A-Za-z\d-])", signs["negative"], text)
    text = re.sub(r"\(\+\)", signs["positive"], text)
    text = re.sub("[+±]", lambda m: signs[m[0]], text)
    comparison = rf"([<>≤≥≦≧]) ?({_NUMBER}[A-Za-z%/]*)"
    return re.sub(comparison, lambda m: signs[m[1]].format(m[2]), text)
