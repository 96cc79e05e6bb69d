import pytest

from locum.errors import InputError
from locum.storage.yaml_io import parse_yaml
from locum.visits.recipe import Recipe

RECIPE_YAML = """\
seed: 10
minutes: 4.5
reason: Zoë's knee
third_speaker: nurse
audio:
  channel: {codec: lossless}
"""


def parse_recipe(text):
    return parse_yaml(text, Recipe, "r.yaml")


@pytest.mark.parametrize(
    ("canonical", "variant"),
    [
        ("10", "010"),
        ("4.5", "4,5"),
        ("minutes", "Minutes"),
        ("third_speaker", "Third speaker"),
        ("audio:\n  channel: {codec: lossless}", "AUDIO:\n  Channel: {Codec: Lossless}"),
        (": ", ":\xa0"),
        ("  channel", "\xa0\xa0channel"),
        ("\n", "\r\n\r\n"),
    ],
)
def test_parse_yaml_repairs_typing_variants(canonical, variant):
    recipe = parse_recipe(RECIPE_YAML.replace(canonical, variant))
    assert (recipe.seed, recipe.minutes, recipe.reason) == (10, 4.5, "Zoë's knee")
    assert (recipe.third_speaker, recipe.audio.channel.codec) == ("nurse", "lossless")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count: 5\nseed: 1\ncount: 50", "line 3 .* count is given twice"),
        ("count: 5\nCount: 50", "Count"),
        ("minutes: 1,234", "minutes: .* valid number"),
        ("seed: 4:30", "seed: .* valid integer"),
        ("audio:\n\tstereo: true", "line 2 .* spaces, not tabs"),
        ("# nothing\n", "r.yaml is empty"),
        ("reason: 2027-13-01", "month"),
        ("a: &a [*a]", "more than the limit"),
    ],
)
def test_parse_yaml_rejects_ambiguous_or_invalid_text(text, message):
    with pytest.raises(InputError, match=message):
        parse_recipe(text)


def test_parse_yaml_allows_overriding_merged_key():
    text = "a: &a {x: 1, y: 1}\nb: {<<: *a, y: 2}"
    assert parse_yaml(text, dict[str, dict[str, int]], "")["b"] == {"x": 1, "y": 2}
