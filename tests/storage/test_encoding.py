import pytest

from locum.errors import CorruptFileError, InputError
from locum.storage.encoding import decode_text
from locum.storage.files import read_text, read_utf8
from locum.storage.yaml_io import read_yaml

WESTERN = ["café", "50 µg", "38°C", "it’s", "“fine”", "½ tablet", "5–10 mg", "£5", "Sjögren", "não"]
TEMPLATES = ["Doctor: Hello.\nPatient: {}", "id,score,text\nP1,20,{}\nP2,21,fine\n"]


@pytest.mark.parametrize(
    "encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
)
def test_decode_text_reads_short_text_with_one_special_character(encoding):
    texts = [template.format(word) for template in TEMPLATES for word in WESTERN]
    assert [decode_text(text.encode(encoding), "a") for text in texts] == texts


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,text\nP1,昨日は孫が来ました。\n", "utf-16-le"),
        ("id,text\nP1,어제 손자가 왔어요.\n", "euc_kr"),
    ],
)
def test_decode_text_reads_japanese_and_korean(text, encoding):
    assert decode_text(text.encode(encoding), "a") == text


@pytest.mark.parametrize("word", [*WESTERN, "I’m", "yes—no", "“I’m", "a\xa0\xa0\xa0\xa0b", "…”"])
def test_decode_text_does_not_read_repeated_word_as_east_asian(word):
    text = f"Patient: {word}, 25 µg.\n" * 5
    assert decode_text(text.encode("cp1252"), "a") == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_decode_text_reads_special_character_after_long_ascii_text(encoding):
    text = "P1,Any fever?\n" * 50_000 + "50 µg"
    assert decode_text(text.encode(encoding), "a")[-20:] == text[-20:]


def test_decode_text_rejects_bytes_of_no_candidate_encoding():
    with pytest.raises(InputError, match=r"a\.csv .* save it again as UTF-8"):
        decode_text("id,text\nP1,昨日は孫が来ました。\n".encode("cp932"), "a.csv")


@pytest.mark.parametrize("data", [b"\xff\xd8\xff\xe0\0\x10JFIF", b"Hello there. " * 20 + b"\0"])
def test_decode_text_rejects_binary_data(data):
    with pytest.raises(InputError, match="not UTF-8"):
        decode_text(data, "a.txt")


def test_read_text_normalizes_line_endings(tmp_path):
    (tmp_path / "a.txt").write_bytes("a\r\nb\rc\n".encode("utf-16"))
    assert read_text(tmp_path / "a.txt") == "a\nb\nc\n"


def test_read_yaml_reads_windows_1252(tmp_path):
    (tmp_path / "a.yaml").write_bytes("dose: 50 µg\r\n".encode("cp1252"))
    assert read_yaml(tmp_path / "a.yaml", dict[str, str]) == {"dose": "50 µg"}


def test_read_utf8_rejects_other_encoding(tmp_path):
    (tmp_path / "a.json").write_bytes('{"dose": "50 µg"}'.encode("cp1252"))
    with pytest.raises(CorruptFileError, match="damaged"):
        read_utf8(tmp_path / "a.json")
