import pytest

from locum.text.sentences import find_sentence_spans


@pytest.mark.parametrize(
    "marked",
    [
        "Ask Dr. Lee.| Take 2.5 mg b.i.d. with food.|",
        "It was a hundred . four .| okay ?|",
        "It grew E. coli.|The next came at 8 a.m.| She slept",
        'She said "stop."| <UNSURE>Did she?</UNSURE>|',
    ],
)
def test_sentence_spans_ignore_titles_decimals_and_abbreviations(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in find_sentence_spans(text)] == marked.split("|")
