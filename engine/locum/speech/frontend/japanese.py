"""Japanese verbalization and G2P with OpenJTalk, since espeak-ng cannot read kanji."""

import re
from dataclasses import replace

from locum.speech.frontend.verbalization import TRAILING_OFF, SpokenWord

_MAX_CHARACTERS = 200  # OpenJTalk's buffers are of a fixed size
_CHUNKS = re.compile(rf".{{1,{_MAX_CHARACTERS}}}(?:[。？！、\s]|$)|.{{1,{_MAX_CHARACTERS}}}", re.S)
_MARKS = {"。": ".", "．": ".", "？": "?", "！": "!", "…": TRAILING_OFF, "‥": TRAILING_OFF}
_SILENT = "「」『』・"
_AUXILIARY, _FILLER = "助動詞", "フィラー"

# OpenJTalk's phones, where the IPA of Kokoro's training data differs.
_IPA = {
    "u": "ɯ", "g": "ɡ", "r": "ɾ", "y": "j", "w": "β", "f": "ɸ", "z": "ʣ", "j": "ʥ", "sh": "ɕ",
    "ch": "ʨ", "ts": "ʦ", "ny": "ɲ", "hy": "ç", "cl": "ʔ", "N": "ɴ", "ky": "kʲ", "gy": "ɡʲ",
    "my": "mʲ", "ry": "ɾʲ", "by": "bʲ", "py": "pʲ", "ty": "tʲ", "dy": "dʲ", "fy": "ɸʲ",
    "kw": "kᵝ", "gw": "ɡᵝ", "A": "a", "I": "i", "U": "ɯ", "E": "e", "O": "o", "pau": "",
}  # fmt: skip
# Context-dependent substitutions, in order of application.
_ALLOPHONES = [
    ("ni", "ɲi"),
    ("hi", "çi"),
    ("([kɡmɾbptdɸ])i", r"\1ʲi"),
    ("ʣɯ", "zɯ"),
    ("(?<=[szʦɕʨʥɲçʲ])ɯ", "ɨ"),
    ("ɴ(?=[mpb])", "m"),
    ("ɴ(?=[kɡ])", "ŋ"),
    ("ɴ(?=[ɲʨʥ])", "ɲ"),
    ("ɴ(?=[ntdɾz])", "n"),
]


def verbalize_japanese(text: str) -> list[SpokenWord]:
    """Split `text` into words, each with its katakana reading as `word`."""
    import pyopenjtalk

    words: list[SpokenWord] = []
    for morpheme in (p for chunk in _CHUNKS.findall(text) for p in pyopenjtalk.run_frontend(chunk)):
        reading, written = re.sub("[^ァ-ヴー]", "", morpheme["pron"]), morpheme["string"]
        last = words[-1] if words else None
        if not reading:
            if last and written not in _SILENT and last.mark in ("", ","):
                words[-1] = replace(last, mark=_MARKS.get(written[0], ","))
        elif last and not last.mark and _is_continuation(last.word, reading, morpheme["pos"]):
            words[-1] = SpokenWord(last.word + reading, last.written + written)
        elif reading := reading.lstrip("ー"):
            words.append(SpokenWord(reading, written, "," * (morpheme["pos"] == _FILLER)))
    return words


def _is_continuation(previous: str, reading: str, part_of_speech: str) -> bool:
    """Whether `reading` attaches to `previous`, so that no pause can separate them."""
    joined = part_of_speech == _AUXILIARY or reading[0] in "ーッン" or previous[-1] == "ッ"
    return joined and len(previous) < 20


def phonemize_japanese(reading: str) -> str:
    """Convert the katakana `reading` to the IPA that Kokoro was trained on."""
    import pyopenjtalk

    ipa = ""
    for chunk in filter(None, re.split("(ー)", reading)):
        phones = ["ː"] if chunk == "ー" else pyopenjtalk.g2p(chunk, join=False, use_vanilla=True)
        ipa += "".join(_IPA.get(phone, phone) for phone in phones)
    for pattern, allophone in _ALLOPHONES:
        ipa = re.sub(pattern, allophone, ipa)
    return ipa
