"""The fact table, with stubbed language model replies that exercise each check."""

import pytest

from locum.notes.extraction import extract_facts
from locum.notes.fact_table import build_fact_table, build_planted_rows, remove_planted_segments
from locum.notes.segmentation import find_exchanges
from locum.notes.writing import group_rows, write_sentences
from locum.records.case import Case, PlantedFact
from locum.records.note import Fact
from locum_models.chat import Reply
from locum_models.encoders.entailment import Inference
from support.visits import build_visit


class AlwaysEntailed:
    """A stub entailer, so that only the rule-based checks can reject a fact."""

    def classify_pairs(self, pairs):
        return [Inference(1.0, 0.0)] * len(pairs)


def run_task(task, build_reply):
    try:
        request = next(task)
        while True:
            request = task.send(build_reply(request))
    except StopIteration as end:
        return end.value


def build_table(lines, replies, complete=True, **fields):
    """`replies` maps words of an exchange to the first reply. Later replies are truncated."""
    visit = build_visit(lines, **fields)

    def build_reply(request):
        prompt = request.messages[-1].content
        text = next((reply for words, reply in replies.items() if words in prompt), "None")
        return Reply(text, complete and not request.stop)

    rows = build_planted_rows(visit)
    exchanges = remove_planted_segments(find_exchanges(visit), visit, rows)
    candidates = [
        d
        for exchange in exchanges
        for d in run_task(extract_facts(exchange, AlwaysEntailed()), build_reply)
    ]
    facts = build_fact_table(visit, rows, candidates)
    for quote in (quote for fact in facts for quote in (fact, *fact.context)):
        assert quote.quote
        assert quote.quote in visit.turns[quote.turn].text
    return facts


def get_texts(facts):
    return [fact.text for fact in facts]


def test_fact_table_quotes_sentence_verbatim():
    utterance = "nice day . i , i 've had , um , a <UNSURE>cough</UNSURE> for three days . anyway ."
    (fact,) = build_table([("patient", utterance)], {"cough for 3 days": "Cough for 3 days."})
    assert fact.quote == "i , i 've had , um , a <UNSURE>cough</UNSURE> for three days ."
    assert (fact.section, fact.turn, fact.negated) == ("complaint", 0, False)


@pytest.mark.parametrize(
    ("question", "utterance", "reply"),
    [
        ("What's wrong?", "I have a cold and a cough.", "Viral illness with cough."),
        ("What's wrong?", "I have a cough.", "Chronic cough."),
        ("What's wrong?", "My knee hurts.", "Left thumb aching since Friday."),
        ("What's wrong?", "My left knee hurts.", "Right knee hurts."),
        ("How long has it hurt?", "For three days.", "Hurts for 5 days."),
        ("Is it sore?", "Yes, but I don't have a fever.", "Has a fever."),
        ("Is the cough keeping you up?", "No, I sleep well.", "Cough keeps patient up."),
        ("Any nausea?", "Yes, all morning.", "Denies nausea."),
        ("Any fever or rash?", "Yes.", "Rash."),
        ("Did the pain start suddenly?", "I don't know.", "Pain started suddenly."),
        ("Anyone else ill?", "My neighbour has a cough.", "Has a cough."),
        ("Any worries?", "I've heard that inhalers are addictive.", "Inhalers are addictive."),
        ("Any pain?", "It's a headache and I feel dizzy.", "Dizzy because of headache."),
    ],
)
def test_fact_table_drops_unsupported_fact(question, utterance, reply):
    assert build_table([("doctor", question), ("patient", utterance)], {utterance: reply}) == ()


def test_fact_table_splits_plain_denial_and_cites_question():
    facts = build_table([("doctor", "Okay. Any fever or, um, chills?"), ("patient", "No.")], {})
    assert get_texts(facts) == ["Denies fever", "Denies chills"]
    assert {(f.section, f.negated, f.turn, f.quote) for f in facts} == {("review", True, 1, "No.")}
    assert facts[0].context[0].quote == "Any fever or, um, chills?"


def test_fact_table_attributes_illness_to_relative():
    (fact,) = build_table([("patient", "My mum has diabetes.")], {"diabetes": "Has diabetes."})
    assert (fact.text, fact.about, fact.kind) == ("Mother: has diabetes", "relative", "family")


def test_fact_table_drops_companion_illness():
    assert build_table([("relative", "I have asthma myself.")], {"asthma": "Has asthma."}) == ()


@pytest.mark.parametrize(
    ("utterance", "reply", "text", "section"),
    [
        ("You may have pneumonia.", "Assessment: Pneumonia.", "Possible pneumonia", "assessment"),
        (
            "If the swab is positive, I will start amoxicillin.",
            "Plan: Start amoxicillin.",
            "Start amoxicillin if the swab is positive",
            "plan",
        ),
    ],
)
def test_fact_table_restores_dropped_qualifier(utterance, reply, text, section):
    (fact,) = build_table([("doctor", utterance)], {utterance: reply})
    assert (fact.text, fact.section) == (text, section)


def test_fact_table_ignores_clinician_echo():
    lines = [("patient", "I've got gout."), ("doctor", "Gout, I see.")]
    facts = build_table(lines, {"Doctor: Gout": "Assessment: Gout.", "got gout": "Has gout."})
    assert [(fact.text, fact.section) for fact in facts] == [("Has gout", "history")]


def test_fact_table_drops_order_without_its_condition():
    utterance = "You would need to stop the medicine and give me a call."
    assert build_table([("doctor", utterance)], {utterance: "Plan: Stop the medicine."}) == ()


def test_fact_table_quotes_medicine_after_model_error():
    utterance = "I want you to start naproxen 500 mg twice a day."
    (fact,) = build_table(
        [("doctor", utterance)], {"naproxen": "Plan: Start naproxen 250 mg twice a day."}
    )
    assert (fact.text, fact.source, fact.section) == (f"“{utterance[:-1]}”", "quote", "plan")


def test_fact_table_drops_truncated_line():
    lines = [("patient", "I have a cough, and a rash that comes when I run.")]
    assert get_texts(build_table(lines, {"cough": "Has a cough.\nRash"}, complete=False)) == [
        "Cough"
    ]


@pytest.mark.parametrize(
    "correction",
    ["Sorry, I meant twenty.", "No wait. It's 20 mg.", "Actually the lisinopril is 20 mg, not 10."],
)
def test_correction_replaces_dose(correction):
    lines = [("patient", "I take lisinopril 10 mg."), ("doctor", "Okay."), ("patient", correction)]
    (fact,) = build_table(lines, {"I take": "Takes lisinopril 10 mg."})
    assert (fact.text, fact.turn) == ("Takes lisinopril 20 mg", 2)
    assert fact.context[-1].quote == "I take lisinopril 10 mg."


@pytest.mark.parametrize(
    ("utterance", "read"),
    [
        ("I take ten, sorry, twenty milligrams of lisinopril.", "I take 20 mg of lisinopril."),
        ("I take lisinopril 10 mg, no wait, 20 mg.", "I take lisinopril 20 mg."),
        ("My left, I mean right knee hurts.", "My right knee hurts."),
    ],
)
def test_find_exchanges_resolves_self_repair(utterance, read):
    (exchange,) = find_exchanges(build_visit([("patient", utterance)]))
    assert exchange.text == read


def test_find_exchanges_parses_spaced_decimal_point():
    utterance = "there is a . five centimeter stone and a fever of a hundred . four"
    (exchange,) = find_exchanges(build_visit([("doctor", utterance)]))
    assert exchange.text == "There is a 0.5 centimeter stone and a fever of 100.4."


@pytest.mark.parametrize("pressure", ["120/90", "130/80", "130/85"])
def test_correction_replaces_both_pressure_values(pressure):
    lines = [
        ("patient", "My blood pressure was 120/80."),
        ("patient", f"Sorry, I meant {pressure}."),
    ]
    facts = build_table(lines, {"My blood": "Blood pressure was 120/80."})
    assert get_texts(facts) == [f"Blood pressure was {pressure}"]


def test_correction_replaces_side():
    lines = [("patient", "My left knee hurts."), ("patient", "Sorry, it's the right knee.")]
    assert get_texts(build_table(lines, {"left": "Left knee hurts."})) == ["Right knee hurts"]


def test_correction_removes_only_retracted_denial():
    lines = [
        ("doctor", "Any fever or chills?"),
        ("patient", "No."),
        ("doctor", "Do you sleep well?"),
        ("patient", "Actually, I did have a fever on Monday."),
    ]
    facts = build_table(lines, {"Monday": "Fever on Monday."})
    assert get_texts(facts) == ["Denies chills", "Fever on Monday"]


@pytest.mark.parametrize(
    ("role", "later"),
    [
        ("doctor", "Actually, let's increase the lisinopril to 20 mg."),
        ("patient", "Actually I take metformin 500 mg as well."),
        ("patient", "Sorry, I parked in bay 20 outside."),
    ],
)
def test_correction_ignores_new_order_and_other_subject(role, later):
    lines = [("patient", "I take lisinopril 10 mg."), ("doctor", "Anything else?"), (role, later)]
    assert build_table(lines, {"lisinopril 10": "Takes lisinopril 10 mg."})[0].text == (
        "Takes lisinopril 10 mg"
    )


def make_case(turn):
    fact = PlantedFact(
        text="Takes metformin 500 mg",
        kind="medicine",
        say="I take metformin 500 mg.",
        keys=[["metformin"], ["500 mg"]],
        turn=turn,
    )
    unstated = PlantedFact(text="Denies fever", negated=True, kind="symptom", say="No fever.")
    return Case(id="x", name="X", complaint="x", facts=[fact, unstated])


def test_fact_table_prefers_planted_dose_and_adds_other_facts():
    lines = [
        ("patient", "I take metformin 850 mg.", {"source": "model"}),
        ("doctor", "Are you sure?", {"source": "model"}),
        ("patient", "It's metformin 500 mg. My knee is sore too.", {"source": "model"}),
    ]
    replies = {"850": "Takes metformin 850 mg.", "knee": "Knee is sore."}
    facts = build_table(lines, replies, case=make_case(2))
    assert get_texts(facts) == ["Takes metformin 500 mg", "Knee is sore"]
    assert (facts[0].source, facts[0].quote) == ("planted", "It's metformin 500 mg.")


def test_fact_table_omits_planted_fact_removed_by_edit():
    lines, replies = [("patient", "I take metformin 850 mg.")], {"850": "Takes metformin 850 mg."}
    assert get_texts(build_table(lines, replies, case=make_case(0))) == ["Takes metformin 850 mg"]


def test_find_exchanges_splits_long_unpunctuated_turn():
    utterance = " ".join(f"and my knee hurt for {days} days last month" for days in range(2, 300))
    exchanges = list(find_exchanges(build_visit([("patient", utterance)])))
    assert max(len(exchange.text.split()) for exchange in exchanges) <= 42
    assert "299 days" in exchanges[-1].text


def write_note_sentences(rows, replies):
    facts = [
        Fact(text=text, kind=kind, section="history", negated="Denies" in text, turn=0, quote="x")
        for kind, text in rows
    ]
    replies = iter(replies)
    tasks = (write_sentences(group, facts, AlwaysEntailed()) for group in group_rows(facts))
    written = [s for task in tasks for s in run_task(task, lambda _: Reply(next(replies), True))]
    return [(sentence.text, sentence.facts, sentence.source) for sentence in written]


@pytest.mark.parametrize(
    "unfaithful",
    [
        " patient has a severe cough for 3 days, worse at night.",
        " patient has a cough for 4 days, worse at night.",
        " patient has a cough for 3 days.",
        " patient has no cough for 3 days, worse at night.",
        " patient has a cough for 3 days because it is worse at night.",
    ],
)
def test_write_sentences_retries_then_falls_back_to_fact(unfaithful):
    rows = [("story", "Cough for 3 days"), ("story", "Worse at night")]
    assert write_note_sentences(
        rows,
        [unfaithful, " patient has had a cough for 3 days.", " fever is worse.", " it is better."],
    ) == [
        ("The patient has had a cough for 3 days.", (0,), "model"),
        ("Worse at night.", (1,), "fact"),
    ]


def test_write_sentences_joins_only_unqualified_denials():
    utterance = ["Denies fever", "Reports cough", "Denies wheezing at night", "Denies chills"]
    assert write_note_sentences(
        [("symptom", text) for text in [*utterance, "Reports nausea"]], []
    ) == [
        ("Reports cough and nausea.", (1, 4), "list"),
        ("Denies fever or chills; denies wheezing at night.", (0, 2, 3), "list"),
    ]
