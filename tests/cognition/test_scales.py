import pytest

from locum.cognition.scales import find_scale, load_scales
from locum.errors import InputError


def test_scales_match_published_bands_and_cover_every_score():
    bands = [find_scale("HDS-R").get_fluency(score) for score in range(22, 31)]
    assert bands == ["slow"] * 3 + ["hesitant"] * 3 + ["fluent"] * 3
    for scale in load_scales().values():
        assert len({scale.get_fluency(score) for score in range(31)}) == 4


def test_custom_scale_supports_lower_is_better():
    scale = find_scale("custom", worst=27, best=0)
    assert [scale.get_fluency(s) for s in (0, 7, 14, 27)] == [
        "fluent",
        "hesitant",
        "slow",
        "halting",
    ]
    assert scale.class_width == 3
    with pytest.raises(InputError, match="needs its worst and its best"):
        find_scale("custom", worst=27)
