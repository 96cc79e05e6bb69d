import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from locum.checks.quantities import find_missing_quantities, find_quantities
from locum.checks.tokenization import find_any_phrase


def format_quantities(text):
    return [str(quantity) for quantity in find_quantities(text)]


@pytest.mark.parametrize(
    ("spoken", "written", "expected"),
    [
        ("ten milligrams", "10mg", ["10 mg"]),
        ("two point five milligrams", "2.5 mg", ["2.5 mg"]),
        ("two and a half milligrams", "2.5 mg", ["2.5 mg"]),
        ("point five milligrams", ".5 mg", ["0.5 mg"]),
        ("a thousand milligrams", "1,000 mg", ["1000 mg"]),
        ("one twenty over eighty", "120/80", ["120", "80"]),
        ("one thirty-five over eighty-five", "135/85", ["135", "85"]),
        ("one oh one point two degrees", "101.2°F", ["101.2 degree"]),
        ("twice a day", "BID", ["2 times daily"]),
        ("three times a day", "t.i.d.", ["3 times daily"]),
        ("every six hours", "q6h", ["6 hour"]),
        ("one to two pills", "1-2 tablets", ["1 tablet", "2 tablet"]),
        ("seven out of ten", "7/10", ["7", "10"]),
        ("ninety-seven percent", "97%", ["97 percent"]),
        ("fifty-eight years old", "58-year-old", ["58 year"]),
        ("nineteen eighty four", "1984", ["1984"]),
        ("half a tablet", "1/2 tablet", ["0.5 tablet"]),
        ("two twenty milligram tablets", "2 20mg tablets", ["2", "20 mg"]),
        ("three days", "3/7", ["3 day"]),
        ("forty , um , milligrams", "40 MG", ["40 mg"]),
    ],
)
def test_find_quantities_equates_spoken_and_written_forms(spoken, written, expected):
    assert format_quantities(spoken) == format_quantities(written) == expected


@given(st.integers(2, 9999))
def test_find_quantities_parses_any_number_word(number):
    assert format_quantities(f"take {num2words(number)} milligrams") == [f"{number} mg"]


def test_find_quantities_ignores_pronoun_one():
    assert format_quantities("The red one, at one point, for B12. One tablet.") == ["1 tablet"]


@pytest.mark.parametrize(
    ("text", "source", "missing"),
    [
        ("40 mg daily", "ten milligrams a day", ["40 mg"]),
        ("10 mg", "ten micrograms", ["10 mg"]),
        ("20 mg", "I take twenty of those", []),
        ("1 g", "1000 mg", []),
        ("for 14 days", "two weeks", []),
        ("for 1 week", "about a week", []),
        ("three times a day", "twice a day for three days", ["3 times daily"]),
    ],
)
def test_find_missing_quantities_compares_amounts(text, source, missing):
    assert [str(quantity) for quantity in find_missing_quantities(text, source)] == missing


@pytest.mark.parametrize(
    ("text", "phrase", "expected"),
    [
        ("I've been Coughing a lot", "cough", "Coughing"),
        ("It's ten milligrams, I think", "10 mg", "ten milligrams"),
        ("take it two times a day", "twice daily", "two times a day"),
        ("ten milligrams a day", "10 mg daily", "ten milligrams a day"),
        ("Er, go to the ER", "ER", "ER"),
        ("i ca n't sleep", "can't sleep", "ca n't sleep"),
        ("a sore, uh, throat", "sore throat", "sore, uh, throat"),
        ("It's 110 mg", "10 mg", None),
        ("my heart", "ear", None),
        ("anything", "", None),
    ],
)
def test_find_any_phrase_matches_normalized_whole_words(text, phrase, expected):
    span = find_any_phrase(text, [phrase])
    assert (span and text[span[0] : span[1]]) == expected


@given(st.text())
def test_find_quantities_returns_spans_within_text(text):
    for quantity in find_quantities(text, implied=True):
        assert 0 <= quantity.span[0] < quantity.span[1] <= len(text)
