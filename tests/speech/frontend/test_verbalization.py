import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from locum.errors import InputError
from locum.speech.frontend.verbalization import verbalize_english
from locum_assets import BUILT_IN_DIRECTORY


def verbalize_words(text):
    return " ".join(word.word for word in verbalize_english(text).words)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2.5 mg", "two point five milligrams"),
        ("2,5 mg", "two point five milligrams"),
        ("0.125mg", "zero point one two five milligrams"),
        ("1 mg", "one milligram"),
        ("1,000 IU", "one thousand international units"),
        ("50 µg", "fifty micrograms"),
        ("a 10 mg tablet", "a ten milligram tablet"),
        ("5 mg/kg/day", "five milligrams per kilogram per day"),
        ("250 mg/5 mL", "two hundred fifty milligrams per five milliliters"),
        ("1½ tsp", "one and a half teaspoons"),
        ("1/2 tablet", "half a tablet"),
        ("1-2 tablets", "one to two tablets"),
        ("10mg-20mg", "ten milligrams to twenty milligrams"),
        ("q6h", "every six hours"),
        ("q4-6h PRN", "every four to six hours as needed"),
        ("b.i.d. x7 days", "twice a day for seven days"),
        ("2x/day", "twice per day"),
        ("120/80", "one twenty over eighty"),
        ("105/60 mmHg", "one oh five over sixty millimeters of mercury"),
        ("100/60", "one hundred over sixty"),
        ("120-130/80-85", "one twenty to one thirty over eighty to eighty-five"),
        ("140s/90s", "one forties over nineties"),
        ("7/10", "seven out of ten"),
        ("20/20", "twenty twenty"),
        ("2/52", "two weeks"),
        ("38.2°C", "thirty-eight point two degrees Celsius"),
        ("99.5 F", "ninety-nine point five degrees Fahrenheit"),
        ("-2", "minus two"),
        ("<5%", "less than five percent"),
        ("2x3 cm", "two by three centimeters"),
        ("5'10\"", "five foot ten"),
        ("2024-03-05", "March fifth twenty twenty-four"),
        ("25/12/1999", "December twenty-fifth nineteen ninety-nine"),
        ("on 3 May", "on the third of May"),
        ("since 3/15", "since March fifteenth"),
        ("on 10/20 mg", "on ten over twenty milligrams"),
        ("a 45F", "a forty-five F"),
        ("since 2019", "since twenty nineteen"),
        ("2000 mg", "two thousand milligrams"),
        ("8:05 p.m.", "eight oh five PM"),
        ("call 111", "call one one one"),
        ("it was 111", "it was one hundred eleven"),
        ("500-1000 mg", "five hundred to one thousand milligrams"),
        ("Dr. Lee", "Doctor Lee"),
        ("vitamin B12", "vitamin B twelve"),
        ("type II diabetes", "type two diabetes"),
        ("No. 5 days.", "No five days"),
        ("I do n't know , i 'm gon na ask dr . lee", "I don't know i'm gonna ask Doctor lee"),
        ("STOP taking ibuprofen", "STOP taking ibuprofen"),
    ],
)
def test_verbalization_expands_clinical_forms(written, expected):
    assert verbalize_words(written) == expected


def test_spoken_word_keeps_written_form():
    words = verbalize_english("Take 2.5 mg.").words
    assert [(word.word, word.written) for word in words] == [
        ("Take", "Take"),
        *((word, "2.5 mg") for word in ("two", "point", "five", "milligrams")),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lee gave 2.5 mg. Fine?", "Doctor Lee gave two point five milligrams. Fine?"),
        ("Take it t.i.d. Then stop.", "Take it three times a day. Then stop."),
        ("it's- it was", "it's- it was"),
        ("So I was --", "So I was-"),
        ("Well... maybe - or not", "Well… maybe, or not"),
    ],
)
def test_verbalization_marks_only_prosodic_breaks(text, expected):
    assert verbalize_english(text).text == expected


@pytest.mark.parametrize(
    ("direction", "name"),
    [
        ("*sighs*", "sighs"),
        ("(coughs)", "coughs"),
        ("(clears throat)", "clears throat"),
        ("[door opens]", "door opens"),
        ("<UNIN/>", "UNIN"),
    ],
)
def test_verbalization_extracts_direction_with_index(direction, name):
    spoken = verbalize_english(f"It hurts {direction} here.")
    assert [word.word for word in spoken.words] == ["It", "hurts", "here"]
    assert spoken.directions == ((name, 2),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(fiddles with sleeve) Yes.", "Yes"),
        ("ibuprofen (400 mg) helps", "ibuprofen four hundred milligrams helps"),
        ("It *really* hurts", "It really hurts"),
        ("It is <UNSURE>my knee</UNSURE>.", "It is my knee"),
    ],
)
def test_verbalization_distinguishes_bracketed_speech_from_directions(text, expected):
    assert verbalize_words(text) == expected


@settings(max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from([*"0123456789 ./-:,%°xq$'(*<", "mg", "am", "May ", "th", "00"])))
def test_verbalization_leaves_no_digits(pieces):
    spoken = verbalize_english("".join(pieces))
    assert not any(character.isdigit() for character in spoken.text)


def test_verbalization_uses_custom_tables(assets_directory):
    wording = (BUILT_IN_DIRECTORY / "speech" / "wording.yaml").read_text(encoding="utf-8")
    (assets_directory / "speech").mkdir()
    own = assets_directory / "speech" / "wording.yaml"
    own.write_text(wording.replace("start_with: month", "start_with: day"), encoding="utf-8")
    assert verbalize_words("03/05/2024") == "May third twenty twenty-four"


def test_verbalization_applies_all_notations_with_minimal_wording_override(assets_directory):
    (assets_directory / "speech").mkdir()
    (assets_directory / "speech" / "wording.yaml").write_text(
        """
        dates_start_with: month
        units: {gtt: drop(s)}
        things_measured: []
        abbreviations: {}
        ordinary_words: []
        symbols: {"→": then}
        direction_stems: [juggl]
        """,
        encoding="utf-8",
    )
    spoken = verbalize_english("1-1/2 gtt → rest +/- ice (juggles three balls) (juggles oranges)")
    assert spoken.text == ("one and a half drops then rest plus or minus ice juggles three balls,")
    assert spoken.directions == (("juggles oranges", 14),)


def test_verbalization_error_names_invalid_asset(assets_directory):
    (assets_directory / "speech").mkdir()
    (assets_directory / "speech" / "wording.yaml").write_text("units: 3", encoding="utf-8")
    with pytest.raises(InputError, match=r"wording\.yaml"):
        verbalize_english("Hello")


PLAIN = ["the", "knee", "hurts", "when", "walking", "don't", "Zoë"]
WRITTEN = [*PLAIN, "2.5 mg", "120/80", "q6h", "38.2°C", "(coughs)", "1-2", "Dr.", ",", "?"]


@given(st.lists(st.sampled_from(PLAIN)))
def test_verbalization_preserves_plain_words(words):
    assert [word.word for word in verbalize_english(" ".join(words)).words] == words


@given(st.lists(st.sampled_from(WRITTEN)))
def test_verbalization_keeps_all_words_and_omits_directions(pieces):
    text = " ".join(pieces)
    spoken = verbalize_english(text)
    remaining = iter(word.word for word in spoken.words)
    assert all(token in remaining for token in pieces if token in PLAIN)  # in order, too
    assert all(word.written in text for word in spoken.words)
    assert "coughs" not in spoken.text
    assert len(spoken.directions) == pieces.count("(coughs)")
