import pytest

from locum.corpus.dialogues import parse_dialogue
from locum.notes.judge.judging import Judge

DIALOGUE = """\
Doctor: What brings you in today?
Patient: My left knee has been hurting for, um, two weeks.
Doctor: Have you had a fever?
Patient: No.
Doctor: Do you take any medicines?
Patient: I take lisinopril, ten milligrams a day. My mother has diabetes.
Doctor: Any allergies?
Patient: I'm allergic to penicillin.
Doctor: There is some swelling of the left knee. I think you have gout.
Doctor: Take naproxen, five hundred milligrams twice a day.
"""


@pytest.fixture(scope="session")
def judge():
    """With the starter's model, since the weights belong to it."""
    return Judge("deberta-v3-base-mnli-fever-anli")


@pytest.fixture
def dialogue():
    return DIALOGUE


@pytest.fixture
def lines():
    return parse_dialogue(DIALOGUE, "dialogue")
