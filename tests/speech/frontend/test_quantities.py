"""The spoken form of numbers, signs and their combinations."""

import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from locum.speech.frontend.verbalization import verbalize_english


def verbalize_words(text):
    return " ".join(word.word for word in verbalize_english(text).words)


def parse_cases(table):
    return [tuple(line.split(" = ")) for line in table.strip().splitlines()]


FRACTIONS = """
Take 1-1/2 tablets. = Take one and a half tablets
1-1/4 tsp = one and a quarter teaspoons
1-1/2-2 tabs = one and a half to two tablets
2½–3 cm = two and a half to three centimeters
2 3/8 inches = two and three eighths inches
2-3/4 cups = two and three quarters cups
1-1/8" long = one and an eighth inches long
⅛ tsp = an eighth teaspoon
1/3rd of it = a third of it
"""
SIGNS = """
She is HIV-. = She is HIV negative
ER+ and HER2-. = ER plus and HER two negative
ER-/PR- = ER negative PR negative
The swab was -ve. = The swab was negative
HIV+ve = HIV positive
O- blood = O negative blood
She is Rh(D)-. = She is Rh D negative
COVID-19-. = COVID nineteen negative
Hep C- now = Hep C negative now
strep (-) = strep negative
nitrites+, blood- = nitrites plus blood negative
protein -, blood ++. = protein negative blood plus plus
CD4- cells = CD four negative cells
went to the ER- was it May? = went to the ER was it May
change: - 3 kg = change minus three kilograms
Plan: - 3 tablets = Plan three tablets
is HIV- positive = is HIV positive
T-score-2.5 = T-score minus two point five
pain score-7 = pain score seven
5'-6' = five feet to six feet
an MRI- a scan = an MRI a scan
Father had CVA- appears well = Father had CVA appears well
T-score is –2.5. = T-score is minus two point five
-2.5--1.0 = minus two point five to minus one point zero
4-/5 = four minus out of five
1+-2+ = one plus to two plus
Rest +/- ice. = Rest plus or minus ice
10 mg -> 20 mg = ten milligrams to twenty milligrams
<=5 = less than or equal to five
↑BP = increased blood pressure
√2 = square root two
<140 or >180 = less than one hundred forty or more than one hundred eighty
"""
EXPONENTS = """
10⁵ per mL = ten to the fifth per milliliter
4.5 x 10^9/L = four point five times ten to the ninth per liter
4.5×10⁹/L = four point five times ten to the ninth per liter
11.2 x109/L = eleven point two times ten to the ninth per liter
10⁻³ = ten to the minus three
1.5e-3 = one point five times ten to the minus three
200 cells/mm³ = two hundred cells per cubic millimeter
"""
GROUPING = """
50 000 IU = fifty thousand international units
12 500 units = twelve thousand five hundred units
2\u202f500 mg = two thousand five hundred milligrams
2 500 mg tablets = two five hundred milligram tablets
D3 400 IU = D three four hundred international units
were 45 500. = were forty-five thousand five hundred
5 500 mg = five five hundred milligrams
1.000.000 = one million
1,00,000 = one hundred thousand
1.234,5 = one thousand two hundred thirty-four point five
0,125 mg = zero point one two five milligrams
0,5–1,0 mg = zero point five to one point zero milligrams
INR 2,3 = INR two point three
ages 7,5,3 = ages seven five three
"""
COMBINATIONS = """
7-8/10 = seven to eight out of ten
7/10-8/10 = seven out of ten to eight out of ten
120/80-130/90 = one twenty over eighty to one thirty over ninety
.25-.5 mg = point two five to point five milligrams
10 mg - 20 mg = ten milligrams to twenty milligrams
10 mg - 2 tablets = ten milligrams two tablets
x 2-3/7 = for two to three days
5/7 days = five out of seven days
15 over 30 minutes = fifteen over thirty minutes
2 days-1 week = two days to one week
5-year-4-month-old = five year four month-old
30 : 2 = thirty to two
reflexes 2-3/4 = reflexes two to three out of four
1/2-3/4 = a half to three quarters
L4/5 = L four five
Dilute it 1:10. = Dilute it one to ten
1:10,000 = one to ten thousand
Come at 1:10. = Come at one ten
Come at 09:30. = Come at nine thirty
9am-5pm = nine AM to five PM
May 3-5 = May third to fifth
in 03/2021 = in March twenty twenty-one
insulin 10-10-12 units = insulin ten ten twelve units
Humalog 6-8-10 = Humalog six eight ten
born 10-10-12 = born October tenth twelve
1-0-1 = one zero one
"""
ROMAN_NUMERALS = """
factor VIII = factor eight
factor V Leiden = factor five Leiden
stage III-IV disease = stage three to four disease
stage IIIb = stage three B
type I and type II = type one and type two
grade II/VI = grade two out of six
CN III, IV and VI = CN three four and six
At this stage I think so = At this stage I think so
stage III, IV fluids = stage three IV fluids
lead V1 = lead V one
"""
UNIT_HOMOGRAPHS = """
Your Mg is low. = Your magnesium is low
a 45M = a forty-five M
ten mg = ten milligrams
"""
TABLES = (FRACTIONS, SIGNS, EXPONENTS, GROUPING, COMBINATIONS, ROMAN_NUMERALS, UNIT_HOMOGRAPHS)


@pytest.mark.parametrize(("written", "expected"), [c for t in TABLES for c in parse_cases(t)])
def test_verbalization_reads_notation(written, expected):
    assert verbalize_words(written) == expected


def test_series_pauses_where_two_numbers_would_merge():
    assert verbalize_english("20-5-5 mg").text == "twenty, five five milligrams"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10mg-20mg", ["10mg-", "20mg"]),
        ("2 x 3 cm", ["2 x ", "3 cm"]),
        ("x6/day", ["x6", "/day"]),
        ("x 7 days", ["x 7", "days"]),
        ("# 20", ["# ", "20"]),
        ("type II", ["type II"]),
        ("1½ tsp", ["1 1/2 tsp"]),
        ("120-130 over 80-85", ["120-130", "over", "80-85"]),
    ],
)
def test_written_forms_that_name_stored_clips_are_stable(text, expected):
    assert list(dict.fromkeys(word.written for word in verbalize_english(text).words)) == expected


def spell_integer(value):
    return num2words(value).replace(",", "").replace(" and ", " ")


@st.composite
def generate_number(sample):
    """Return a number in one of its notations, and its expected words."""
    value = sample(st.integers(1, 99))
    words, digits = spell_integer(value), sample(st.text("0123456789", min_size=1, max_size=3))
    decimals = " ".join(spell_integer(int(digit)) for digit in digits)
    return sample(
        st.sampled_from(
            [
                (f"{value}", words),
                (f"{value}.{digits}", f"{words} point {decimals}"),
                (f"0,{digits}", f"zero point {decimals}"),
                (f"{value},000", f"{words} thousand"),
                (f"{value} 000", f"{words} thousand"),
                (f"{value}½", f"{words} and a half"),
                (f"{value}-1/4", f"{words} and a quarter"),
                (f"{value}⁵", f"{words} to the fifth"),
                (f"{value}^9", f"{words} to the ninth"),
            ]
        )
    )


@settings(max_examples=300, deadline=None)
@given(
    st.sampled_from([("", ""), ("-", "minus "), ("−", "minus "), ("<", "less than ")]),
    generate_number(),
    st.sampled_from(["-", "–", " - ", " to ", " -> ", "→", "~"]),
    generate_number(),
    st.sampled_from([("%", "percent"), (" Hz", "hertz"), ("%/day", "percent per day")]),
)
def test_range_composes_any_sign_numbers_and_unit(sign, low, link, high, unit):
    text = f"Use {sign[0]}{low[0]}{link}{high[0]}{unit[0]} now."
    assert verbalize_words(text) == f"Use {sign[1]}{low[1]} to {high[1]} {unit[1]} now"


SYMBOLS = {"<": "less than", "≥": "at least", "±": "plus or minus", "%": "percent", "∞": "infinity"}
CLINICAL_WORDS = ["warfarin", "not", "alcohol", "inhalation", "nodule", "fever"]
SEPARATORS = [" ", "-", "/", ":", " x ", "–", ", ", " (", ") ", " [", "] ", " *", "* ", ". ", " mg"]


@settings(max_examples=400, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([*SYMBOLS, *CLINICAL_WORDS, "63", "74.8", "0,96"]),
            st.sampled_from(SEPARATORS),
        ),
        max_size=8,
    )
)
def test_no_sign_digit_or_clinical_word_is_lost_in_any_context(items):
    expected = SYMBOLS | {"63": "sixty-three", "74.8": "seventy-four point eight"}
    expected |= {"0,96": "zero point nine six"}
    text = "".join(item + separator.replace("mg", "mg ") for item, separator in items)
    text = text.replace("<", "< ")
    pattern = ".*".join(rf"\b{expected.get(item, item)}\b" for item, _ in items)
    assert re.search(pattern, verbalize_words(text))


@settings(max_examples=300, deadline=None)
@given(st.text(st.characters(max_codepoint=0x2BFF) | st.sampled_from("0123456789 -/.,:^x⁵⁻½")))
def test_verbalization_of_arbitrary_text_leaves_no_digit(text):
    assert not any(character.isdecimal() for character in verbalize_english(text).text)


@pytest.mark.parametrize("fragment", ["1-", "1 000 ", "(", "*a ", "II, IV, ", "1/", "x 1 ", "9"])
def test_verbalization_time_is_linear_in_repeated_fragment(fragment):
    def measure_seconds(count):
        start = time.process_time()
        verbalize_english(fragment * count)
        return time.process_time() - start

    measure_seconds(10)
    assert measure_seconds(2000) < 30 * measure_seconds(200) + 0.1


def test_fraction_at_end_of_dose_series_is_no_score():
    assert verbalize_words("1/2-0-1/2") == "a half zero a half"


def test_hyphenated_marker_keeps_negative_sign():
    assert verbalize_words("HER-2 -") == "HER two negative"
