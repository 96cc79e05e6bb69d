import pytest

from locum.cognition.lexicon import load_lexicon
from locum.text.language_id import detect_language, identify_other_language, is_written_in


@pytest.mark.parametrize(
    ("text", "expected"),
    [("A café.", "en"), ("ＣＴを撮りました。", "ja"), ("병원에 갔어요.", "ko"), ("50 + 7", None)],
)
def test_detect_language_returns_dominant_script(text, expected):
    assert detect_language(text) == expected


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("The dose was 50 \u00b5g daily.", "en", True),
        ("The dose was 50 \u03bcg daily.", "en", True),
        ("Καλημέρα σας", "en", False),
        ("...", "en", False),
        ("ﾃﾚﾋﾞを見ました。", "ja", True),
        ("孙子来家里住了几天。", "ja", False),
    ],
)
def test_both_studies_agree_on_language(text, language, expected):
    assert is_written_in(text, language) == expected
    assert load_lexicon(language).matches_script(text) == expected


def test_foreign_word_is_allowed_in_narrative_but_not_in_tts_text():
    assert load_lexicon("en").matches_script("We went to 東京 by train.")
    assert not is_written_in("We went to 東京 by train.", "en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("J'ai mal au genou depuis dimanche.", "fr"),
        ("MEIN KNIE TUT SEIT SONNTAG WEH.", "de"),
        ("Tôi bị đau đầu gối từ chủ nhật", "vi"),
        ("um uh the the boy uh... cookie um gi- girl uh uh mm", None),
        ("metformin atorvastatin lisinopril amlodipine omeprazole", None),
        ("I dinnae ken wha's wrang wi ma knee the day", None),
        ("孫が家に来て、一緒に市場まで歩きました。とても楽しかったです。", None),
    ],
)
def test_identify_other_language_needs_clear_evidence(text, expected):
    assert identify_other_language(text) == expected
