from locum.records.seeds import create_rng
from locum.visits.generation.disfluency import add_disfluency, prepend_lead, truncate_text
from locum.visits.statistics import measure_dialogues
from support.visits import PATIENT


def test_add_disfluency_matches_real_filler_rate_and_keeps_key_phrases_intact():
    text = "I was told that it is shortness of breath, and Dr. Lin had a look at it."
    rng, key = create_rng(1), "shortness of breath"
    outputs = [add_disfluency(text, PATIENT, rng, [key], ["Lin"]) for _ in range(400)]
    assert all(key in output and "Dr. Lin" in output for output in outputs)
    assert 3 < measure_dialogues([[("patient", " ".join(outputs))]]).fillers_per_100_words < 5.5


def test_prepend_lead_lowercases_first_word_except_names():
    assert prepend_lead("Well,", "It hurts.") == "Well, it hurts."
    assert prepend_lead("Okay.", "It hurts.") == "Okay. It hurts."
    assert prepend_lead("Well,", "I know.") == "Well, I know."
    assert prepend_lead("So", "Tom is here.", ["Tom"]) == "So Tom is here."


def test_truncate_text_keeps_two_thirds_of_words():
    assert truncate_text("I was telling my neighbor, you see.") == "I was telling my--"
