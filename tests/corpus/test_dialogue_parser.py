"""Speaker labels that only a file's structure identifies, and the report of skipped text."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from locum.corpus.dialogue_parser import split_turns, strip_labels
from locum.corpus.dialogues import parse_dialogue, read_dialogue
from locum.errors import InputError

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "fixtures" / "dialogues"
SPEECH = ["What brings you in?", "A cough since Monday.", "Any fever?", "No, just the cough."]
TURNS = list(zip(["doctor", "patient"] * 2, SPEECH, strict=True))
PLAIN_DIALOGUE = "".join(f"{role.title()}: {text}\n" for role, text in TURNS)


def parse_turns(text, skipped=None):
    on_skipped = (skipped if skipped is not None else []).append
    return [(line.speaker, line.text) for line in parse_dialogue(text, "talk.txt", on_skipped)]


def list_skipped_items(text):
    skipped = []
    parse_turns(text, skipped)
    return [event.item for event in skipped]


def format_dialogue(template, doctor="Ann Lee", patient="Tom Hart", turn_count=4):
    names = [doctor, patient] * 2
    return "".join(
        template.format(name=names[index], text=text, index=index + 1)
        for index, text in enumerate(SPEECH[:turn_count])
    )


@pytest.mark.parametrize("path", sorted(FIXTURE_DIRECTORY.iterdir()), ids=lambda path: path.name)
def test_read_dialogue_finds_four_alternating_turns(path):
    lines = read_dialogue([path], on_skipped=lambda event: None)
    assert [(line.speaker, line.text) for line in lines] == TURNS


@pytest.mark.parametrize("turn_count", [2, 3, 4])
@pytest.mark.parametrize(
    ("doctor", "patient"),
    [
        ("Dr. Lee", "Mr. Said"),
        ("Dr. Plan", "Mrs. Weight"),
        ("Dr. Lee", "Mr. Son"),
        ("Interviewer", "Subject"),
        ("Clinic Doctor", "Patient One"),
        ("Doctor", "Patient/Carer"),
        ("Doctor", "Mother & child"),
        ("Ann Lee, M.D.", "Tom Hart, Jr."),
        ("Lee, Ann (Cardiology)", "Hart, Tom (Guest) (he/him)"),
        ("Dr. Ana Maria de la Cruz", "Piet van der Berg"),
        ("Ann Lee | Elm Clinic", "Tom's iPhone"),
        ("ann.lee@clinic.example", "+44 7700 900123"),
        ("Ann Lee <ann@clinic.example>", 'Thomas "Tom"  Hart'),
        ("Doctor", "Patient (voice: hoarse)"),
        ("Speaker (1)", "Speaker (2)"),
        ("First Speaker", "Second Speaker"),
        ("1", "2"),
        ("Q", "A"),
        ("医師", "患者"),
        ("Doctor [kindly]", "Patient [coughing]"),
    ],
)
def test_parse_dialogue_accepts_any_alternating_labels(doctor, patient, turn_count):
    text = format_dialogue("{name}: {text}\n", doctor, patient, turn_count)
    lines = parse_dialogue(text, "talk.txt", pytest.fail)
    assert [(line.label, line.text) for line in lines] == list(
        zip([doctor, patient] * 2, SPEECH[:turn_count], strict=False)
    )
    assert lines[0].speaker == "doctor" != lines[1].speaker


LAYOUTS = {
    "otter": "{name}  0:0{index}  \n{text}\n\n",
    "otter without line break": "{name}  0:0{index}  {text}\n",
    "teams": "\n{name}   0:0{index}\n{text}\n",
    "teams before 2023": "0:0:{index}.0 --> 0:0:{index}.970\n{name}\n{text}\n",
    "teams webvtt": "\n9f1c-4b2a/{index}-0\n00:0{index}.000 --> 00:09.000\n<v {name}>{text}</v>\n",
    "zoom captions": "[{name}] 10:01:0{index}\n{text}\n\n",
    "zoom chat": "10:01:0{index}\t From {name} to Everyone:\n\t{text}\n",
    "webex": '\n{index} "{name}" (123)\n00:00:0{index}.000 --> 00:00:09.000\n{text}\n',
    "rev": "{name} (00:0{index}):\n{text}\n\n",
    "fathom": "0:0{index} - {name}\n  {text}\n\n",
    "fireflies": "{name} - 00:0{index}\n{text}\n",
    "word transcribe": "00:00:0{index} {name}\n{text}\n",
    "whisperx": "[00:0{index}.000 --> 00:09.000] [{name}]: {text}\n",
    "seconds": "[{index}.00s - 9.50s] {name}: {text}\n",
    "timing before label": "00:00:0{index}.000 --> 00:00:09.000 {name}: {text}\n",
    "chat with date": "[08/01/2027, 10:01:0{index}] {name}: {text}\n",
    "trailing time stamp": "{name}: {text} [00:0{index}]\n",
    "time stamp on its own line": "{name}\n0:0{index}\n{text}\n",
    "screenplay": "{name}\n{text}\n\n",
    "markdown heading": "### {name}\n{text}\n",
    "markdown bold": "**{name}** *[00:0{index}]*: {text}\n",
    "table": "0:0{index}\t{name}\t{text}\n",
    "parentheses": "({name}) {text}\n",
    "em dash": "{name}—{text}\n",
    "time stamp after colon": "{name}: 00:0{index} {text}\n",
    "time stamp within brackets": "[{name} 00:0{index}] {text}\n",
    "f4": "{name}: {text} #00:00:0{index}-3#\n",
    "single line without spaces": "{name}:{text} ",
    "single line": "{name}: {text} ",
    "srt": "{index}\n00:00:0{index},000 --> 00:00:09,000\n<i>{name}:</i> {text}\n\n",
    "srt without blank lines": "{index}\n00:00:0{index},000 --> 00:00:09,000\n{name}: {text}\n",
}


@pytest.mark.parametrize("labels", [("Dr. Ann Lee", "Mr. Said"), ("Ann Lee, MD", "Subject")])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_parse_dialogue_reads_transcription_programs(layout, labels):
    signature = "WEBVTT\n" if layout in ("teams webvtt", "webex") else ""
    assert parse_turns(signature + format_dialogue(LAYOUTS[layout], *labels)) == TURNS


def test_parse_dialogue_reports_teams_title_and_notices():
    text = (
        "Follow-up-20270108_100000-Meeting Recording\nJanuary 8, 2027, 10:00AM\n12m 5s\n\n"
        f"Ann Lee started transcription\n{format_dialogue(LAYOUTS['teams'])}"
        "Ann Lee stopped transcription"
    )
    assert parse_turns(text) == TURNS
    assert list_skipped_items(text) == ["lines 1-3 of the dialogue", "lines 5, 18 of the dialogue"]


def test_parse_dialogue_skips_otter_title_and_footer():
    text = (
        "Cough visit\nFri, Jan 08, 2027 10:00AM • 12:05\nSUMMARY KEYWORDS\ncough, fever\nSPEAKERS\n"
        f"Ann Lee, Tom Hart\n\n{format_dialogue(LAYOUTS['otter'])}Transcribed by https://otter.ai"
    )
    assert parse_turns(text) == TURNS


@pytest.mark.parametrize(
    "header",
    [
        "Subject: Cough follow-up\nDate: 3 May 2026\n",
        "Ward: 7B\nReferred by: Dr. Kim\nReason for visit: Cough for a week.\n\n",
        "Patient: Tom Lin, 45 (male)\nDoctor: Ann Lee, MD\n",
        "Date: 3 May 2026\nPatient: Tom Lin\n",
        "Title: What is a cough?\nDate: 3 May 2026\n\n",
        "Hello, come in.\n",
    ],
)
def test_parse_dialogue_reports_header_by_line_number(header):
    line_count = len(header.strip().splitlines())
    expected = f"lines 1-{line_count}" if line_count > 1 else "line 1"
    assert parse_turns(header + PLAIN_DIALOGUE) == TURNS
    assert list_skipped_items(header + PLAIN_DIALOGUE) == [f"{expected} of the dialogue"]


def test_parse_dialogue_skips_form_field_named_like_speaker():
    header = "Subject: Cough follow-up\nDate: 3 May 2026\n\n"
    assert parse_turns(header + format_dialogue("{name}: {text}\n", "Doctor", "Subject")) == TURNS


def test_parse_dialogue_warns_by_default_without_quoting_text():
    with pytest.warns(UserWarning, match="^Skipped line 1 of the dialogue") as caught:
        parse_dialogue(f"Visit of Tom Lin\n{PLAIN_DIALOGUE}", "Tom Lin.txt")
    assert "Tom" not in str(caught[0].message)


@pytest.mark.parametrize(
    "continuation",
    [
        "Plan: We will start an inhaler.",
        "Assessment: Viral infection.\nPlan: I suggest rest.",
        "Morning: one tablet\nEvening: two tablets",
        "BP: 120/80",
        "Yes, Nurse: I saw it.",
        "I left the meeting",
        "Dose: 5 mg\nDose: 10 mg",
        "10:30",
        "Patient Portal has the result.",
        "Patient - doctor trust matters.",
        "[Laughs] Good.",
        "Take 140 --> 120 as the goal.",
    ],
)
@pytest.mark.parametrize("labels", [("Doctor", "Patient"), ("Ann Lee", "Tom Hart")])
def test_parse_dialogue_keeps_heading_within_turn(labels, continuation):
    doctor, patient = labels
    text = format_dialogue("{name}: {text}\n", *labels)
    text += f"{doctor}: Right.\n{continuation}\n{patient}: Thanks."
    expected = ("doctor", f"Right. {continuation}".replace("\n", " "))
    assert parse_turns(text) == [*TURNS, expected, ("patient", "Thanks.")]


def test_parse_dialogue_keeps_recurring_field_within_turns():
    text = "D: Aspirin.\nPlan: We start.\nP: Yes.\nD: Statin.\nPlan: We stop.\nP: No."
    assert [speaker for speaker, _ in parse_turns(text)] == ["doctor", "patient"] * 2


@pytest.mark.parametrize(
    "ending",
    [
        "Mary: He fell twice.\nDoctor: When?",
        "Doctor: Since when?\nMary: Monday.\nDoctor: Right.",
        "Doctor: Come in.\nMary: Hello.\nPatient: Sit here.",
        "Mrs. Said: Twice.",
        "Kim Park, RN: Temperature normal.",
    ],
)
def test_parse_dialogue_finds_third_speaker_with_one_turn(ending):
    turns = parse_turns(PLAIN_DIALOGUE + ending)
    assert len(turns) == 4 + len(ending.splitlines())
    assert len({speaker for speaker, _ in turns}) == 3


def test_parse_dialogue_splits_label_after_wrapped_sentence():
    assert parse_turns(PLAIN_DIALOGUE.replace(" Monday.\n", "\nMonday. ")) == TURNS


@pytest.mark.parametrize("answer", ["Two things: a cough and fever.", "Since Monday at 10:30"])
@pytest.mark.parametrize("template", ["{name} - {text}\n", "{name}\t{text}\n", "({name}) {text}\n"])
def test_parse_dialogue_prefers_usual_form_in_line_with_two(template, answer):
    text = (format_dialogue(template) * 2).replace(SPEECH[1], answer, 1)
    assert parse_turns(text) == [TURNS[0], ("patient", answer), *TURNS[2:], *TURNS]


def test_parse_dialogue_accepts_voice_tag_among_colon_labels():
    text = format_dialogue(LAYOUTS["srt"]).replace("<i>Tom Hart:</i> ", "<v Tom Hart>", 1)
    assert parse_turns(text) == TURNS


def test_parse_dialogue_finds_patient_among_guests():
    text = format_dialogue(LAYOUTS["teams"], patient="Tom Hart (Guest)")
    text += "Mary (Guest)   0:09\nYes."
    assert parse_turns(text) == [*TURNS, ("relative", "Yes.")]


def test_parse_dialogue_accepts_no_break_space_in_voice_tag():
    text = format_dialogue(LAYOUTS["teams webvtt"]).replace("<v Tom ", "<v\xa0Tom\xa0", 1)
    assert parse_turns(f"WEBVTT\n{text}") == TURNS


def test_parse_dialogue_reports_ambiguous_label():
    text = PLAIN_DIALOGUE + "Mary: Twice daily."
    assert parse_turns(text)[-1] == ("patient", "No, just the cough. Mary: Twice daily.")
    assert list_skipped_items(text) == ["a possible label on line 5 of the dialogue"]


@pytest.mark.parametrize("label", ["Mary", "Note"])
def test_parse_dialogue_reports_third_speaker_with_one_turn(label):
    text = PLAIN_DIALOGUE + f"{label}: I saw the rash."
    assert parse_turns(text)[-1] == ("other", "I saw the rash.")
    assert list_skipped_items(text) == ["a possible heading on line 5 of the dialogue"]
    assert list_skipped_items(text.replace(label, f"{label} (daughter)")) == []


@pytest.mark.parametrize("label", ["P; ", "P ", "P. ", "P:: ", "P - ", "[P] "])
def test_parse_dialogue_accepts_mistyped_separator(label):
    text = format_dialogue("{name}: {text}\n", "D", "P").replace("P: ", label, 1)
    assert parse_turns(text) == TURNS


@pytest.mark.parametrize("answer", ["10:30", "Yes", "Monday 10:30", "120", "Tom Hart"])
@pytest.mark.parametrize("layout", ["otter", "rev", "srt", "teams before 2023", "word transcribe"])
def test_parse_dialogue_keeps_answer_that_resembles_markup(layout, answer):
    text = format_dialogue(LAYOUTS[layout], "Ann Lee", "Speaker 2").replace(SPEECH[1], answer)
    assert parse_turns(text) == [TURNS[0], ("patient", answer), *TURNS[2:]]


WEBVTT = """WEBVTT - visit 7
Kind: captions

STYLE
::cue { color: red }

NOTE
Doctor: checked by Kim

greeting
00:01.000 --> 00:02.000 align:start
<v.loud Dr. O&#39;Neil><b>Aches</b> &amp; <00:01.500><c.red>pains</c>? <v Tom>Yes, &lt;5&nbsp;days.

second question
00:03.000 --> 00:04.000
<v Dr. O&#39;Neil>Keep it <140 and call if >180,
<UNSURE>please</UNSURE>.

And rest.

NOTE end
"""


def test_parse_dialogue_reads_only_speech_of_webvtt():
    assert parse_turns(WEBVTT) == [
        ("doctor", "Aches & pains?"),
        ("patient", "Yes, <5\xa0days."),
        ("doctor", "Keep it <140 and call if >180, <UNSURE>please</UNSURE>. And rest."),
    ]
    assert list_skipped_items(WEBVTT) == ["lines 1-2, 4-5, 7-8, 10, 14, 21 of the dialogue"]


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        ("WEBVTT\n\nNOTE a\n\nintro\n00:01.000 --> 00:02.000\nAches &amp; pains", "Aches & pains"),
        ("[00:01.000 --> 00:02.000] Any fever?\n[00:02.000 --> 00:03.000] No.", "Any fever? No."),
        ("Plan: rest and fluids", "Plan: rest and fluids"),
        (
            "hello\nsure\nsit down\nright\nany pain\nsure\nthen\nright\nbye",
            "hello sure sit down right any pain sure then right bye",
        ),
        (
            "Pain?\nNone\nCough?\nSome\nFever?\nNone\nRash?",
            "Pain? None Cough? Some Fever? None Rash?",
        ),
        ("Any fever?\nPatient: No.", "Any fever? No."),
        ("Subject: Any fever?\nMr. Said: No.", "Any fever? No."),
    ],
)
def test_strip_labels_returns_only_speech(transcript, expected):
    assert strip_labels(transcript) == expected


def test_parse_dialogue_rejects_prose_with_colon():
    with pytest.raises(InputError, match="has no turns"):
        parse_turns("A long letter.\n" * 8 + "Plan: Rest.")


LINE_TEMPLATES = [
    *("{} {}", "{} {}.", "{}", "{}: {}", "{} {}: {}?", "{}, {}: {}", "[{}] {}", "({}) {}", "{}:"),
    *("{} - {}", "{}\t{}", "{}  0:05", "0:05 {}", "# {}", "**{}:** {}", "{}; {}", "NOTE {}"),
    *("Doctor: {}?", "Patient: {}.", "Patient: {} {}", "Patient {}.", "Doctor: {}. {}: {}."),
    *("Doctor ({}): {}", "[doctor] {}. [patient] {}", "<v {}>{}", "<v {}>{} <{}>", "{} --> {}"),
    *("00:01.000 --> 00:02.000", "00:01.000 --> 00:02.000 {}", "{} stopped transcription"),
    *("", "", "WEBVTT", "---", "10:30", "7"),
]


@given(st.lists(st.sampled_from(LINE_TEMPLATES), min_size=1, max_size=12), st.randoms())
def test_split_turns_accounts_for_every_word(templates, random):
    vocabulary = ["Xann", "Xtom", "Xplan", "xrest", "xcough"]
    text = "\n".join(template.format(*random.choices(vocabulary, k=3)) for template in templates)
    dialogue = split_turns(text)
    reported = [*dialogue.preamble, *dialogue.comments]
    parts = [
        *(f"{label} {speech}" for label, speech in dialogue.turns),
        *(f"{line.voice} {line.text}" for line in reported),
    ]
    words = re.compile(r"[Xx][a-z]+")
    assert Counter(words.findall(" ".join(parts))) == Counter(words.findall(text))


def list_speakers(labels):
    turns = zip(labels.split("|"), SPEECH, strict=True)
    return [speaker for speaker, _ in parse_turns("".join(f"{a}: {b}\n" for a, b in turns))]


@pytest.mark.parametrize(
    "labels",
    [
        "Dr. Ann Lee|Mr. Tom Hart|Dr. Lee|Mr. Hart",
        "Dr. Ann Lee|Tom Hart|Ann|Tom",
        "Ann Lee, MD|Tom Hart|Dr. Lee|Tom Hart",
        "Ann Lee (AL)|Tom Hart (TH)|AL|TH",
        "Interviewer|Participant|I|P",
    ],
)
def test_parse_dialogue_identifies_abbreviated_label_with_its_speaker(labels):
    assert list_speakers(labels) == ["doctor", "patient"] * 2


@pytest.mark.parametrize(
    "labels",
    [
        "Doctor|Mr. Tom Hart|Doctor|Mrs. Hart",
        "Doctor|Tom's neighbor|Doctor|Tom",
        "Doctor|Patient's wife|Doctor|Patient",
        "Doctor|Paula|Doctor|P",
        "Doctor|Tom Hart|Doctor|Dr. Hart",
    ],
)
def test_parse_dialogue_keeps_speakers_with_similar_labels_apart(labels):
    speakers = list_speakers(labels)
    assert speakers[1] != speakers[3]


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("Jo Park, RN|Tom|Jo Park, RN|Tom", ["nurse", "patient"]),
        ("Student|Tom|Student|Tom", ["other", "patient"]),
        ("Ann|Nurse|Ann|Nurse", ["doctor", "nurse"]),
    ],
)
def test_parse_dialogue_infers_doctor_beside_staff_only_from_questions(labels, expected):
    assert list_speakers(labels) == expected * 2


def test_parse_dialogue_keeps_speakers_of_joint_label_apart():
    later_turns = "Doctor: Any pain?\nTom: I have some.\nMary: He has a lot.\n" * 2
    turns = parse_turns(f"Doctor: How are you?\nTom and Mary: We are fine.\n{later_turns}")
    assert turns[-1][0] != turns[-2][0]


def test_parse_dialogue_reads_markdown_table():
    rows = format_dialogue("| {name} | {text} |\n")
    assert parse_turns(f"| Speaker | Text |\n|:--|---|\n{rows}") == TURNS


@pytest.mark.parametrize("header", ["", "@Font:\tArial\n@UTF8\n@Begin\n"])
def test_parse_dialogue_recognizes_chat_without_signature_on_first_line(header):
    turns = parse_turns(f"{header}*INV:\tany fever ?\n*PAR:\tno [x 2] .\n%com:\tquietly\n")
    assert turns == [("doctor", "any fever?"), ("patient", "no no.")]


def test_parse_dialogue_removes_sbv_timing_lines():
    text = format_dialogue("0:00:0{index}.000,0:00:0{index}.900\n{name}: {text}\n\n")
    assert parse_turns(text) == TURNS


def test_parse_dialogue_reads_chat_transcript_and_reports_dependent_tiers():
    text = (
        "@UTF8\n@Begin\n@Participants:\tMOT Mother, PAR Participant, EXA Investigator\n"
        "*EXA:\tany fever↗ ? \x150_900\x15\n%com:\tquietly\n"
        "*PAR:\tno [x 2] .\n*PAR:\tjust a\n\tcough &=coughs .\n*MOT:\tsince Monday .\n@End\n"
    )
    assert parse_turns(text) == [
        ("doctor", "any fever?"),
        ("patient", "no no. just a cough."),
        ("relative", "since Monday."),
    ]
    assert list_skipped_items(text) == ["line 5 of the dialogue"]
