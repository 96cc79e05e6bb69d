import pytest

from locum.checks.laterality import find_sides
from locum.checks.negation import classify_answer, is_negated


def is_marked_negated(marked):
    """The words in brackets are the ones asked about."""
    return is_negated(
        marked.replace("[", "").replace("]", ""), (marked.index("["), marked.index("]") - 1)
    )


@pytest.mark.parametrize(
    "marked",
    [
        "No [fever], but I do have a cough.",
        "I haven't had any, um, [fever].",
        "Denies fever, chills or [cough].",
        "i do n't have any [chest pain]",
        "I don’t think I have a [fever].",
        "Any [fever] or chills? No.",
        "Have you had a [rash]? Um, not that I've noticed.",
        "No, no [fever].",
        "[Fever]: none.",
        "A [murmur] is not present.",
        "Negative for nausea, vomiting, diarrhea, constipation, heartburn and [bloating].",
        "She does not report [fever].",
        "Non-[tender] abdomen.",
        "I've never [smoked].",
    ],
)
def test_is_negated_detects_denial(marked):
    assert is_marked_negated(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "No fever, but I do have a [cough].",
        "No, it's more of a [cough].",
        "no i have a [cough]",
        "The [cough], it's not getting better.",
        "It's not getting better, this [cough].",
        "I can't stop [coughing].",
        "I can't sleep because of the [cough].",
        "Tylenol doesn't help the [pain].",
        "No fever. [Cough] for a week.",
        "Any [fever]? Yes, since Monday.",
        "Any [fever]? I'm not sure.",
        "Denies fever, reports [cough].",
        "[Cough], no fever.",
        "No fever, has [cough].",
        "I [can't sleep].",
        "I can't walk without [pain].",
        "Non-productive [cough].",
    ],
)
def test_is_negated_ignores_cue_with_other_scope(marked):
    assert not is_marked_negated(marked)


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("No.", "no"),
        ("Oh, um, I don't think so.", "no"),
        ("uh-uh", "no"),
        ("Yeah, no, nothing like that.", "no"),
        ("Uh-huh.", "yes"),
        ("Well, I do, yes.", "yes"),
        ("I don't know.", None),
        ("Nobody told me.", None),
    ],
)
def test_classify_answer_returns_yes_no_or_none(reply, answer):
    assert classify_answer(reply) == answer


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("my left knee", {"left"}),
        ("Right lower quadrant tenderness", {"right"}),
        ("It's worse on the left.", {"left"}),
        ("the right one", {"right"}),
        ("R knee pain", {"right"}),
        ("The trouble is right knee pain.", {"right"}),
        ("that's right knee pain", set()),
        ("both ears", {"both"}),
        ("All right, I left work right away.", set()),
        ("I left my back door open. That's the right dose.", set()),
        ("right , knee pain", set()),
    ],
)
def test_find_sides_matches_only_body_sides(text, sides):
    assert find_sides(text) == sides
