import pytest

from locum.elderly.ingest.manifests import read_entries
from locum.elderly.settings import ImportOptions
from locum.errors import InputError


def read_spans(tmp_path, headings, *rows):
    lines = [f"text,path,{headings}", *(f"Hello.,{row}" for row in rows)]
    (tmp_path / "m.csv").write_text("\n".join(lines))
    entries = read_entries(tmp_path / "m.csv", ImportOptions())
    return [(entry.start, entry.duration, entry.channels) for entry in entries]


@pytest.mark.parametrize(("headings", "last"), [("Start time,End", 5), ("offset,duration", 3)])
def test_rows_of_one_file_select_their_time_spans(tmp_path, headings, last):
    spans = read_spans(tmp_path, headings, "a.wav,0,1.5", f"a.wav,2,{last}", f"b.wav,2,{last}")
    assert spans == [(0, 1.5, ()), (2, 3, ()), (2, 3, ())]


def test_rows_of_one_file_select_their_channels(tmp_path):
    assert read_spans(tmp_path, "channel", "a.wav,0", "a.wav,1") == [
        (0, None, (0,)),
        (0, None, (1,)),
    ]


def test_rows_of_cut_clips_keep_the_whole_file(tmp_path):
    spans = read_spans(tmp_path, "start,end,channel", "a.wav,60,62,1", "b.wav,70,73,2")
    assert spans == [(0, None, ())] * 2


@pytest.mark.parametrize(
    ("headings", "first", "second", "message"),
    [
        ("channel", "1", "2", 'row 2: channel "1" is ambiguous'),
        ("start,end", "0,2", "5,3", "row 3: start 5 to end 3"),
        ("start,end", "0,2", "0:05,0:07", 'row 3: start "0:05" is not a number'),
    ],
)
def test_invalid_span_is_rejected(tmp_path, headings, first, second, message):
    with pytest.raises(InputError, match=message):
        read_spans(tmp_path, headings, f"a.wav,{first}", f"a.wav,{second}")
