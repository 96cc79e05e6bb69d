import pytest

from locum.speech.scoring import (
    WordErrors,
    count_errors,
    count_segment_errors,
    count_segment_word_errors,
    word_errors,
)


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [
        ("Take ten milligrams.", "take 10 mg"),
        ("one twenty over eighty", "120/80"),
        ("Um, I, uh, think so. Mm-hm.", "I think... so"),
        ("I don't have diarrhoea", "I do not have diarrhea."),
        ("I have C O P D", "I have COPD"),
        ("*sighs* It hurts", "It hurts [music]"),
        ("Take amoxicillin daily", "take a mock sicilian daily"),
        ("metformin, lisinopril", "met foreman, lie sinner pril"),
    ],
)
def test_wer_ignores_spelling_fillers_and_number_format(reference, hypothesis):
    assert word_errors(reference, hypothesis).errors == 0


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("take 15 mg", "take 50 mg", WordErrors(1, 3)),
        ("take 15 mg", "take 15 mcg", WordErrors(1, 3)),
        ("I have no fever", "I have fever", WordErrors(1, 4)),
        ("it hurts", "it hurts thank you", WordErrors(2, 2)),
        ("it hurts", "", WordErrors(2, 2)),
        ("take hydralazine daily", "take hydroxyzine daily", WordErrors(1, 3)),
        ("take amoxicillin daily", "take daily", WordErrors(1, 3)),
        ("take amoxicillin daily", "take bread daily", WordErrors(1, 3)),
    ],
)
def test_wer_counts_substitutions_deletions_and_insertions(reference, hypothesis, expected):
    assert word_errors(reference, hypothesis) == expected


def test_word_errors_are_attributed_to_their_segment():
    turns = ["Any fever?", "Mm-hm.", "Since last night.", "I see."]
    errors = count_segment_word_errors(turns, "Any fever? Since lost light. I see.")
    assert errors == [WordErrors(0, 2), WordErrors(0, 0), WordErrors(2, 3), WordErrors(0, 2)]


@pytest.mark.parametrize(
    ("language", "reference", "hypothesis", "errors"),
    [
        ("ja", "膝が、痛いです。", "膝が 痛いです", WordErrors(0, 6)),
        ("ja", "薬は３錠です", "薬を3錠で", WordErrors(2, 6)),
        ("ko", "무릎이 아파요.", "무릎 이 아퍼요", WordErrors(1, 6)),
        ("de", "Das Knie tut weh.", "das knie tat weh", WordErrors(1, 4)),
    ],
)
def test_count_errors_uses_characters_for_japanese_and_korean(
    language, reference, hypothesis, errors
):
    assert count_errors(reference, hypothesis, language) == errors


def test_character_errors_are_attributed_to_their_segment():
    errors = count_segment_errors(["cough", "", "fever"], "coughfiver")
    assert [(segment.errors, segment.words) for segment in errors] == [(0, 5), (0, 0), (1, 5)]
