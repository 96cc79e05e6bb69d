import pytest

from locum.cognition.chat import read_chat
from locum.errors import InputError

TRANSCRIPT = """@UTF8
@Begin
@Participants:\tPAR Participant, INV Investigator
*INV:\ttell me about it . \x15100_900\x15
*PAR:\t&-um <the boy> [//] the &+gi girl is (.) takin(g) a
\tcookie_jar [: biscuit] &=laughs . [+ gram] \x15900_4000\x15
%mor:\tdet|the n|girl .
@Comment:\tthe door opens
*PAR:\txxx . \x154000_5000\x15
*PAR:\tand 0she wo:w@i then café +... \x155000_6000\x15
@End
"""


def parse_chat(tmp_path, text, encoding="utf-8"):
    (tmp_path / "a.cha").write_text(text, encoding=encoding)
    return read_chat(tmp_path / "a.cha")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_read_chat_returns_patient_words_with_hesitations(tmp_path, encoding):
    expected = "um the boy the gi- girl is... taking a cookie jar. and wow then café..."
    assert parse_chat(tmp_path, TRANSCRIPT, encoding) == expected


@pytest.mark.parametrize(
    ("tier", "expected"),
    [
        ("no [x 3] .", "no no no."),
        ("no [x3] way [×2] .", "no no no way way."),
        ("<I know> [x 2] it .", "I know I know it."),
        ("<<a b> [x 2] c> [/] d .", "a b a b c d."),
        ("&-um [x 2] <&+b boy> [x 2] .", "um um b- boy b- boy."),
        ("hello xxx [x 3] &=coughs [x 2] .", "hello."),
        ("↫b-b↫boy ≠wants s:oup ↗", "b- b- boy wants soup"),
        ("the cook↫ie-ie↫ie jar ↘ .", "the cookie jar."),
        (
            "+< °so::° ∆fast∆ ⌈over⌉ rhi^no ☺fun☺ ‡ ⁇maybe⁇ ˈnow ≈",
            "so fast over rhino fun maybe now",
        ),
        ("it &*INV:mhm &{l=laughs is &}l=laughs [% aside] fine [?] +!?", "it is fine?"),
        ("I take 0.5 at 10:30 . •10_20•", "I take 0.5 at 10:30."),
    ],
)
def test_read_chat_expands_repeats_and_removes_marks(tmp_path, tier, expected):
    assert parse_chat(tmp_path, f"*PAR:\t{tier}\n") == expected


def test_read_chat_finds_patient_by_role_and_joins_japanese_words(tmp_path):
    text = "@Participants:\tDOC Doctor, KAN Patient\n*DOC:\tはい .\n*KAN:\t&-えーと 孫 が 来た 。\n"
    assert parse_chat(tmp_path, text) == "えーと孫が来た。"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("*AAA:\thello .\n*BBB:\thello .\n", "who the patient is"),
        ("@Participants:\tEXA Investigator\n*EXA:\thello .\n", "who the patient is"),
        ("*PAR:\thello .\n*PAR\tagain .\n", "line 2: start the turn"),
        ("*PAR:\ta [% aside b c .\n", "turn 1 of .PAR: close"),
        ("*PAR:\tno [x 999999999] .\n", "limit of 100"),
    ],
)
def test_read_chat_rejects_ambiguous_file(tmp_path, text, message):
    with pytest.raises(InputError, match=f"a.cha.*{message}"):
        parse_chat(tmp_path, text)
