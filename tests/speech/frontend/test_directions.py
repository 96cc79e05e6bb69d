import pytest

from locum.speech.frontend.languages import verbalize_text
from locum.speech.frontend.verbalization import verbalize_english


@pytest.mark.parametrize("template", ["Take it daily. {}", "It is {} today."])
@pytest.mark.parametrize(
    "bracketed",
    [
        "(Not with alcohol.)",
        "(Mornings only.)",
        "(inhaler)",
        "(nodule)",
        "(no cough)",
        "(cough, fever)",
        "(coughing up blood)",
        "(ringing in the ears)",
        "(both hands)",
        "(takes a statin)",
        "(Looks infected.)",
        "(Inhale slowly.)",
        "*Never*",
        "[with food]",
        "[both eyes]",
        "[left]",
        "[nodules]",
        "[warfarin]",
        "[Causes drowsiness]",
        "{twice daily}",
        "<no alcohol>",
    ],
)
def test_bracketed_speech_is_spoken(template, bracketed):
    spoken = verbalize_english(template.format(bracketed))
    unbracketed = verbalize_english(template.format(bracketed[1:-1]))
    assert spoken == unbracketed


@pytest.mark.parametrize("template", ["{} It hurts here.", "It hurts {} here."])
@pytest.mark.parametrize(
    "bracketed",
    [
        "(long pause)",
        "(pause 3 s)",
        "(points to the rash)",
        "(shakes head no)",
        "(takes blood pressure)",
        "(patient is crying)",
        "*nodding*",
        "[inaudible 00:12]",
        "[BLANK_AUDIO]",
        "[no response]",
        "[tuning fork]",
        "[Doctor examines the rash]",
        "{laughs}",
        "<unk>",
    ],
)
def test_direction_is_not_spoken(template, bracketed):
    spoken = verbalize_english(template.format(bracketed))
    assert [word.word for word in spoken.words] == ["It", "hurts", "here"]
    assert [name for name, _ in spoken.directions] == [bracketed[1:-1]]


@pytest.mark.parametrize(
    ("language", "text", "equivalent"),
    [
        ("ja", "（食後）に1〜2錠", "食後、に1から2錠"),
        ("ja", "-2.5、1½錠（笑）", "マイナス2.5、1と2分の1錠"),
        ("ja", "<140で>180なら", "140未満で180超なら"),
        ("ja", "10⁵個", "10の5乗個"),
        ("ko", "(식후) 0,125mg (웃음)", "식후 0.125mg"),
        ("ko", "-2.5, 1-2정", "마이너스 2.5, 1에서 2정"),
    ],
)
def test_japanese_and_korean_signs_and_bracketed_speech_are_spoken(language, text, equivalent):
    words = [word.word for word in verbalize_text(text, language).words]
    assert words == [word.word for word in verbalize_text(equivalent, language).words]


@pytest.mark.parametrize(
    "remark",
    ["to the nurse", "turning to his wife", "after a pause", "visibly upset", "unrolls sleeve"],
)
def test_lower_case_remark_before_first_sentence_is_direction(remark):
    spoken = verbalize_english(f"({remark}) Is it?")
    assert (spoken.text, spoken.directions) == ("Is it?", ((remark, 0),))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(well) I think so", "well I think so"),
        ("(last week) I fell", "last week I fell"),
        ("(not usually) No", "not usually No"),
        ("*really* I do", "really I do"),
        ("Give it (to the nurse) Monday", "Give it to the nurse Monday"),
        ("(Laughing makes it worse.)", "Laughing makes it worse."),
        ("(Yawning triggers the attacks.)", "Yawning triggers the attacks."),
        ("(Loud music triggers it.)", "Loud music triggers it."),
    ],
)
def test_bracketed_phrase_that_resembles_direction_is_spoken(text, expected):
    assert verbalize_english(text).text == expected
