"""The reading of signs and symbols outside a quantity. An unlisted symbol is read by its name."""

import re
import string
import unicodedata

from locum.speech.frontend.numerals import spell_digits
from locum.speech.frontend.tokens import SENTENCE_ENDS, SUPERSCRIPTS, Reading, Tokens
from locum.speech.frontend.units import LENGTH_MARKS, Unit, is_amount_end, parse_unit

_MAX_SYMBOL_TOKENS = 3
_POLARITIES = {"+": "positive", "-": "negative", "–": "negative", "−": "negative"}
_BLOOD_GROUPS = {"A", "B", "AB", "O"}
_DETERMINERS = {"a", "an", "the", "my", "your", "his", "her", "our", "their", "that", "this"}
_PERIODS = {"day", "week", "minute", "hour"}
# The name of a test, without a suffix such as that of "COVID-19" or "Rh(D)".
_NAME_END = re.compile(r"([^\W\d_]\w*)(?:-\d+|\(\w\))?$")
_POSITIVE_RESULT = re.compile(r"[A-Za-z]\d?(?:\++(?![\w+])| \++[,.;])")
_QUOTATION_TOKENS = 100
# Shapes, dingbats and emoji, and the characters of markup.
_DECORATION = re.compile("[\u2500-\u27bf\u2b00-\u2bff\ufffc\ufffd\U0001f000-\U0001ffff|®©∙⋅¦]")


def read_symbol(tokens: Tokens, index: int) -> Reading | None:
    """Read the symbol at token `index`. Return `None` for a word, punctuation or decoration."""
    symbols, token = tokens.wording.symbols, tokens[index]
    if token.isascii() and token.isalpha():
        return None
    if reading := _read_polarity(tokens, index) or _read_in_context(tokens, index):
        return reading
    for end in range(min(index + _MAX_SYMBOL_TOKENS, len(tokens)), index, -1):
        written = tokens.get_text(index, end).rstrip()
        if spoken := symbols.get(written) or tokens.notation.symbols.get(written):
            return Reading(index, end, spoken)
    if token[0] in SUPERSCRIPTS:
        characters = unicodedata.normalize("NFKC", token)
        signs = {"−": "minus", "+": "plus"}
        return Reading(
            index, index + 1, " ".join(signs.get(c) or spell_digits(c) for c in characters)
        )
    category = unicodedata.category(token[0])
    if category in {"Sm", "Sc", "So", "No"} and not _DECORATION.match(token):
        name = re.findall("[a-z]+", unicodedata.name(token[0], "").lower())
        return Reading(index, index + 1, " ".join(word for word in name if word != "sign"))
    return None


def _read_in_context(tokens: Tokens, index: int) -> Reading | None:
    """Read a character that is a word only in some positions: #20, /day, ?PE or 2"."""
    token, following = tokens[index], tokens[index + 1]
    if token == "#" and following.isdecimal():
        return Reading(index, index + 1, "number", is_operator=True)
    if token == "#" and tokens[index - 1].isalnum():
        return Reading(index, index + 1, "hash")
    if token == "?" and tokens.get_space(index) and tokens.get_attached(index + 1).isalpha():
        return Reading(index, index + 1, "query")
    if token in {"-", "–"} and _is_range_of_amounts(tokens, index):
        return Reading(index, index + 1, "to")
    if token == "/":
        unit = parse_unit(tokens, index + 1)
        has_amount = tokens[index - 1].isdecimal() or tokens[index - 2].isdecimal()
        is_rate = has_amount or parse_unit(tokens, index - 1) is not None
        if not (is_rate or tokens.get_attached(index + 1)):
            return None
        if unit and following.isalpha() and (is_rate or unit.end > index + 2 or following[1:]):
            return Reading(index, unit.end, f"per {unit.inflect_name(is_singular=True)}")
        if following.lower() in _PERIODS:
            return Reading(index, index + 2, f"per {following}")
    if _is_length_mark(tokens, index):
        unit = Unit(LENGTH_MARKS[token], index + 1)
        return Reading(index, unit.end, unit.inflect_name(is_singular=tokens[index - 1] == "1"))
    return None


def _is_length_mark(tokens: Tokens, index: int) -> bool:
    """Whether the quotation mark at `index` follows a number and closes no quotation."""
    if tokens[index] not in LENGTH_MARKS or not tokens.get_attached_before(index).isdecimal():
        return False
    opening = r"(?<!\w)'" if tokens[index] == "'" else r'(?<!\d)["“]'
    is_quoted = re.search(opening, tokens.get_text(index - _QUOTATION_TOKENS, index))
    return tokens.is_word_end(index + 1) and not is_quoted


def _is_range_of_amounts(tokens: Tokens, index: int) -> bool:
    """Whether the dash at `index` joins two counts, as in "2 days-1 week"."""
    if tokens.get_space(index) or not tokens[index - 2].isdecimal():
        return False
    if tokens[index - 1] in LENGTH_MARKS:
        return tokens.get_attached(index + 1).isdecimal() and tokens[index + 2] == tokens[index - 1]
    is_count = tokens.get_attached(index + 1).isdecimal() and tokens.get_space(index + 2) != ""
    return is_count and is_amount_end(tokens, index - 1) and is_amount_end(tokens, index + 2)


def _read_polarity(tokens: Tokens, index: int) -> Reading | None:
    """Read the sign of a result: "+ve", "HIV-" or "(-)"."""
    if (spoken := _POLARITIES.get(tokens[index])) is None:
        return None
    if tokens.get_attached(index + 1).lower() in {"ve", "ive"}:
        return Reading(index, index + 2, spoken)
    if spoken == "positive" or tokens.get_attached(index + 1) in {"-", ">"}:
        return None
    is_bracketed = tokens[index - 1] + tokens[index + 1] in {"()", "[]"}
    if is_bracketed or (tokens.is_word_end(index + 1) and _is_negative_result(tokens, index)):
        return Reading(index, index + 1, spoken)
    return None


def _is_negative_result(tokens: Tokens, index: int) -> bool:
    """Distinguish the dash of "HIV-" from that of a word that is cut off: "an MRI- a scan"."""
    last = index - 1 - (tokens[index - 1] in {":", "=", "is", "was"})
    name_match = _NAME_END.search(tokens.get_text(last - 5, last + 1).rstrip())
    name, following = name_match[1] if name_match else "", tokens[index + 1]
    start = last
    while last - start < 6 and tokens.get_attached_before(start) not in {"", "/", ",", "("}:
        start -= 1
    is_spelled_out = following.lower() in {"negative", "positive", "neg", "pos"}
    if not name[:1].isalpha() or is_spelled_out or following.lower().startswith(name.lower()):
        return False
    spellings = {name.lower(), name.lower().rstrip(string.digits)}
    spellings.add(name_match[0].lower().replace("-", "") if name_match else "")  # HER-2
    is_marker = not spellings.isdisjoint(tokens.notation.markers) and name not in {"er", "Er"}
    is_listed = bool(_POSITIVE_RESULT.search(tokens.get_text(index - 8, index + 8)))  # "blood+"
    is_marker |= tokens[last - 1].lower() in {"hep", "hepatitis"}
    is_acronym = sum(c.isupper() or c.isdecimal() for c in name) > 1 and name != "OK"
    is_final = following in {*SENTENCE_ENDS, ",", ";", ")", "/"} and tokens[index + 2] != "."
    if tokens.get_space(index) or last < index - 1:
        if tokens[index - 1] in {":", "="}:
            return is_final or not following
        return (is_final and (is_acronym or is_listed)) or (
            is_marker and (is_final or not following)
        )
    if name in _BLOOD_GROUPS and not is_marker:
        nearby = {*tokens.list_words(index, -1), *tokens.list_words(index, 1)}
        is_predicate = not following and tokens[start - 1] in tokens.notation.result_verbs
        return (
            is_final
            or is_predicate
            or not nearby.isdisjoint({"blood", "group", "type", "donor", "units"})
        )
    previous, notation = tokens[start - 1].lower(), tokens.notation
    is_result = previous in notation.result_verbs or following in notation.result_followers
    if is_marker:
        is_object = previous in _DETERMINERS - {"a", "an"} or previous in {"had", "have", "got"}
        # "the ER- tumor", "the CD4- cells"
        is_modifier = following in notation.numeral_followers or name[-1].isdecimal()
        is_cut_off = following.lower() in notation.restart_words or (
            is_object and not (is_final or is_modifier)
        )
        return is_result or not is_cut_off
    is_last = not following and previous not in _DETERMINERS
    return is_listed or (is_acronym and (is_final or is_result or is_last))
