import pytest

from locum_models.decoding_loops import find_loop_tokens


def remove_loops(timed_tokens, is_truncated=False):
    tokens, durations = zip(*timed_tokens, strict=True)
    invented = find_loop_tokens(tokens, lambda: durations, is_truncated=is_truncated)
    return "".join(token for index, token in enumerate(tokens) if index not in invented)


@pytest.mark.parametrize("phrase", [["5", ", "], ["5", "-"], ["no "], ["えっ", "と", "、"]])
def test_copies_with_durations_are_kept(phrase):
    tokens = [(token, 0.2) for token in phrase] * 12 + [("end", 0.2)]
    assert remove_loops(tokens) == "".join(phrase) * 12 + "end"


@pytest.mark.parametrize(
    "phrase", [["um", ", "], ["I ", "don", "'t ", "know", ". "], ["えっ", "と"]]
)
def test_copies_without_durations_are_cut_to_two(phrase):
    tokens = [(token, 0) for token in phrase] * 9 + [("end", 0.2)]
    assert remove_loops(tokens) == "".join(phrase) * 2 + "end"


def test_loop_keeps_its_spoken_copies():
    assert remove_loops([("5 ", 0.4)] * 6 + [("5 ", 0)] * 90) == "5 " * 6


def test_few_untimed_copies_are_not_a_loop():
    assert remove_loops([("no ", 0.3)] * 2 + [("no ", 0)] * 4) == "no " * 6


def test_repetition_until_token_limit_is_a_loop_even_over_other_speech():
    tokens = [("thank ", 0.2), ("you ", 0.2)] * 110
    assert remove_loops(tokens, is_truncated=True) == "thank you " * 2


def test_text_without_repetition_is_not_aligned():
    assert find_loop_tokens(["no "] * 4, pytest.fail, is_truncated=True) == set()
