import re

import pytest

from locum.errors import InputError
from locum.speech.frontend.g2p import convert_respelling, phonemize_english
from locum.speech.frontend.verbalization import verbalize_english


def phonemize_text(text, accent="en-us"):
    return phonemize_english(verbalize_english(text).words, accent)


def test_g2p_splits_words_merged_by_espeak():
    assert phonemize_text("some of the pain in the back")[1:6] == ["ʌv", "ðə", "pˈeɪn", "ɪn", "ðə"]


def test_g2p_distinguishes_letter_from_article():
    assert phonemize_text("take vitamin A with a meal")[2::2] == ["ˈeɪ", "ɐ"]


@pytest.mark.parametrize(
    ("written", "letters"), [("ECG", "iːsiːdʒiː"), ("IV", "aɪviː"), ("utis", "juːtiːaɪz")]
)
def test_g2p_spells_initialism(written, letters):
    assert re.sub("[ˈˌʲ]", "", phonemize_text(written)[0]) == letters


def test_g2p_lengthens_vowel_of_tens():
    assert phonemize_text("64") == ["sˈɪkstiːfˈɔːɹ"]


def test_g2p_uses_lexicon_for_drug():
    assert phonemize_text("some Metformin")[1] == "mɛtfˈɔːɹmɪn"


def test_g2p_does_not_spell_backchannel():
    assert "ɛm" not in phonemize_text("Mm-hm.")[0]


def test_g2p_distinguishes_er_initialism_from_filler():
    assert phonemize_text("the ER") != phonemize_text("the er")


@pytest.mark.parametrize(
    ("american", "expected"), [(True, "lɔːɹˈætədiːn"), (False, "lɔːɹˈatədiːn")]
)
def test_convert_respelling_follows_accent(american, expected):
    assert convert_respelling("lor-AT-uh-deen", american=american) == expected


def test_lexicon_error_names_invalid_respelling(assets_directory):
    (assets_directory / "speech").mkdir()
    (assets_directory / "speech" / "pronunciations.yaml").write_text(
        "{interjections: [], words: {}, drugs: {Zyx: ZIKS-nnn}}", encoding="utf-8"
    )
    with pytest.raises(InputError, match=r"pronunciations\.yaml.*ZIKS-nnn"):
        phonemize_text("hello")
