import parselmouth
import pytest
from parselmouth.praat import call
from praatio import textgrid

from locum.corpus import annotations
from locum.corpus.annotations import Interval, read_annotations
from locum.corpus.dialogues import MAX_DIALOGUE_BYTES, parse_dialogue, read_dialogue
from locum.errors import InputError
from support.visits import build_visit

A, B, C = "What brings you in?", "A cough since 10:30 on Monday.", "Any fever?"
TURNS = [("doctor", A), ("patient", B), ("doctor", C)]


def parse_turns(text):
    return [
        (line.speaker, line.text) for line in parse_dialogue(text, "talk.txt", lambda event: None)
    ]


def write_textgrid(path, **tiers):
    grid = textgrid.Textgrid()
    for name, entries in tiers.items():
        grid.addTier(textgrid.IntervalTier(name, entries, 0, 60))
    grid.save(str(path), "long_textgrid", includeBlankSpaces=True)
    return path


@pytest.mark.parametrize(
    ("doctor", "patient"),
    [
        ("Doctor: ", "Patient: "),
        ("DOCTOR:", " patient : "),
        ("[doctor] ", "[patient] "),
        ("[Doctor]: ", "[PATIENT]"),
        ("D: ", "P: "),
        ("Dr.: ", "Pt: "),
        ("Dr. Lee: ", "Mrs. O'Neil: "),
        ("Dr. P: ", "Mary D: "),
        ("Anna: ", "José García: "),
        ("anna: ", "tom: "),
        ("[Anna] ", "[Tom] "),
        ("Speaker 2: ", "Speaker 1: "),
        ("SPEAKER_00: ", "SPEAKER_01: "),
        ("A: ", "B: "),
        ("Ann (doctor): ", "Tom (patient): "),
        ("Doctor: ", "Patient (coughing): "),
        ("**Doctor:** ", "**Patient**: "),
        ("- Doctor: ", "12. Patient: "),
        ("[00:01:05] Doctor: ", "00:12 Patient: "),
        ("Doctor (0:05): ", "Patient: [00:12] "),
        ("Doctor 00:05: ", "Patient [1:02:03.5]: "),
        ("Doctor  0:05\n", "Patient  0:12\n"),
        ("Doctor:\n", "\nPatient:\n\n"),
        ("Doctor\t", "Patient\t"),
        ("Doctor - ", "Patient – "),
        ("Doctor：", "Patient\xa0:\xa0"),
        ("\n1\n00:00:01,000 --> 00:00:02,000\nDoctor: ", "\n2\n00:03,000 --> 00:04,000\nPatient: "),
        ("\n00:01.000 --> 00:02.000\n<v Dr. Lee>", "\n00:03.000 --> 00:04.000\n<v Tom Lin>"),
    ],
)
def test_parse_dialogue_accepts_common_label_formats(doctor, patient):
    assert parse_turns(f"{doctor}{A}\r\n{patient}{B}\r\n{doctor}{C}") == TURNS


@pytest.mark.parametrize(
    "header",
    [
        "Clinic visit\n\n",
        "Transcript: follow-up\n=====\n",
        "# Visit 3: cough\n",
        "Cough Clinic: Monday\n\n",
        "Patient: Tom Lin\nDoctor: Dr. Ana Reyes\n\n",
        "Patient: Tom\nDate: 3 May 2026\nDoctor: Dr. Ana Reyes\n\n",
        "Patient name: Tom Lin\nDOB: 1970-01-02\n",
    ],
)
def test_parse_dialogue_skips_title_and_header(header):
    assert parse_turns(f"{header}Doctor: {A}\nPatient: {B}\nDoctor: {C}") == TURNS


def test_parse_dialogue_keeps_short_opening_turns():
    assert parse_turns("Doctor: Good Morning\n\nPatient: Hi\n\nDoctor: Sit down.") == [
        ("doctor", "Good Morning"),
        ("patient", "Hi"),
        ("doctor", "Sit down."),
    ]


@pytest.mark.parametrize(
    ("doctor", "patient"),
    [("Doctor:", "Patient:"), ("[doctor]", "[patient]"), ("D:", "P:"), ("Dr. Lee:", "Tom:")],
)
def test_parse_dialogue_splits_turns_on_single_line(doctor, patient):
    assert parse_turns(f"{doctor} {A} {patient} {B} {doctor} {C}") == TURNS


@pytest.mark.parametrize(
    "continuation",
    [
        "Plan: Rest and fluids.",
        "Blood pressure: 120/80",
        "Ibuprofen: 400 mg",
        "Ibuprofen: Take one with food.",
        "Here is the thing: it will pass.",
        "10:30 is free tomorrow.",
        "[door opens] Come in.",
        "[Patient coughs]",
        "I told the patient: rest.",
        "Thank you, [patient].",
        "STOP taking <UNSURE>ibuprofen</UNSURE>.",
    ],
)
def test_unlabeled_line_continues_turn_verbatim(continuation):
    assert parse_turns(f"Doctor: {A}\nPatient: {B}\nDoctor: {C}\n{continuation}")[2:] == [
        ("doctor", f"{C} {continuation}")
    ]


def test_parse_dialogue_assigns_roles_and_anonymous_ids():
    names = "Dr.|Patient|Guest_family|Patient's wife|Nurse Kim|Doctor_2|Mary|Docotr|patient_guest"
    lines = parse_dialogue("\n".join(f"{name}: Hello." for name in names.split("|")), "")
    assert " ".join(line.speaker for line in lines) == (
        "doctor patient relative relative_2 nurse doctor_2 other doctor relative_3"
    )


def test_named_speaker_with_questions_is_doctor():
    assert [speaker for speaker, _ in parse_turns("Tom: Hello.\nAnna: What hurts?")] == [
        "patient",
        "doctor",
    ]


def test_format_transcript_round_trips():
    lines = [("patient", "Note: it's *sighs* bad."), ("relative", "Yes."), ("other", "Sí."), *TURNS]
    assert parse_turns(annotations.format_transcript(build_visit(lines))) == lines


def test_read_dialogue_accepts_table(tmp_path):
    path = tmp_path / "talk.csv"
    path.write_text(f"Speaker;Text\nD;{A}\nP;{B}\nD;{C}\n")
    assert [(line.speaker, line.text) for line in read_dialogue([path])] == TURNS


def test_read_dialogue_reports_placeholder_cell_and_keeps_spoken_none(tmp_path):
    path, skipped = tmp_path / "talk.csv", []
    path.write_text(f"speaker,text\nD,{C}\nP,N/A\nP,None\n")
    assert [line.text for line in read_dialogue([path], skipped.append)] == [C, "None"]
    assert [event.item for event in skipped] == ["row 3 of the dialogue"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b" \n", "is empty"),
        ("a.txt", b"Just some prose.", "has no turns"),
        ("a.txt", b"Much prose. " * 50 + b"\nDoctor: Hi", "has no speaker"),
        ("a.txt", b"Doctor:\nPatient: ...", "has no turns"),
        ("a.txt", b"\xff\xd8\xff", "not UTF-8"),
        ("a.txt", None, "No such file"),
        ("a.txt", b"x" * (MAX_DIALOGUE_BYTES + 1), "limit of 2 MB"),
        ("a.csv", b"speaker,text\nD,turn1.docx", "is a file name"),
        ("a.cha", b"@UTF8\n@Begin\n*INV hello .", "line 3: start the turn"),
        ("a.TextGrid", b"", "cannot be read as a TextGrid"),
        ("a.TextGrid", b"Doctor: Hi", "cannot be read as a TextGrid"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_read_dialogue_rejects_invalid_file_by_name(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_dialogue([tmp_path / name])


def test_read_dialogue_merges_textgrids_in_time_order(tmp_path):
    patient = write_textgrid(tmp_path / "d1_patient.TextGrid", Speaker=[(2.5, 9, B + " <UNIN/>")])
    doctor = write_textgrid(
        tmp_path / "d1_doctor.TextGrid", Speaker=[(1, 2, A), (4, 5, "Mm."), (8, 10, C)]
    )
    lines = read_dialogue([patient, doctor])
    assert [(line.speaker, line.text, line.entry, line.start) for line in lines] == [
        ("doctor", A, None, 1),
        ("patient", B + " <UNIN/>", None, 2.5),
        ("doctor", "Mm.", "backchannel", 4),
        ("doctor", C, None, 8),
    ]


def test_read_dialogue_accepts_utf16_textgrid_with_speaker_tiers(tmp_path):
    tiers = {"P": [(3, 4, 'It "burns" é')], "Dr": [(1, 2, A)], "phones": [(1, 2, "w")]}
    path = write_textgrid(tmp_path / "visit.TextGrid", **tiers)
    path.write_text(path.read_text("utf-8"), "utf-16")
    lines = read_dialogue([path], lambda event: None)
    assert [(line.role, line.text) for line in lines] == [TURNS[0], ("patient", 'It "burns" é')]


def write_praat_textgrid(path, text, file_format):
    grid = call("Create TextGrid", 0, 10, "Doctor Patient notes bell unused silent", "bell unused")
    for tier, start, end, label in [(1, 6.25e-05, 2, A), (2, 3, 4, text), (3, 3, 4, "hoarse")]:
        call(grid, "Insert boundary", tier, start)
        call(grid, "Insert boundary", tier, end)
        call(grid, "Set interval text", tier, 2, label)
    call(grid, "Insert point", 4, 5, "ring")
    grid.save(str(path), file_format)
    return path


@pytest.mark.parametrize("file_format", ["TEXT", "SHORT_TEXT", "BINARY"])
@pytest.mark.parametrize(
    "text",
    ["That item [laughs] broke.", 'intervals [2]:\nsize = 9 "é" ! 膝', '"IntervalTier"\t5', "?"],
)
def test_read_dialogue_accepts_textgrid_written_by_praat(tmp_path, text, file_format):
    path, skipped = write_praat_textgrid(tmp_path / "a.TextGrid", text, file_format), []
    lines = read_dialogue([path], skipped.append)
    assert [(line.speaker, line.text, line.start, line.end) for line in lines] == [
        ("doctor", A, 6.25e-05, 2),
        ("patient", text.replace("\n", " "), 3, 4),
    ]
    assert [event.item for event in skipped] == ["tiers 3, 4 of the TextGrid"]


def test_read_dialogue_accepts_windows_1252_textgrid(tmp_path):
    path = write_textgrid(tmp_path / "a.TextGrid", Doctor=[(1, 2, "It\u2019s a café?")])
    path.write_text(path.read_text("utf-8"), "cp1252")
    assert read_dialogue([path])[0].text == "It\u2019s a café?"


def test_read_dialogue_rejects_intervals_with_same_start(tmp_path):
    path = tmp_path / "a.TextGrid"
    path.write_text(
        'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0 2 <exists> 1\n'
        f'"IntervalTier" "Doctor" 0 2 3\n0 1 "{A}"\n1 1 ""\n1 2 "{C}"\n'
    )
    with pytest.raises(InputError, match="start at the same time"):
        read_dialogue([path])


def test_read_dialogue_rejects_other_praat_object(tmp_path):
    parselmouth.Sound([0.0] * 10).save_as_text_file(str(tmp_path / "a.TextGrid"))
    with pytest.raises(InputError, match="is a Praat Sound"):
        read_dialogue([tmp_path / "a.TextGrid"])


def test_read_dialogue_rejects_textgrids_of_two_consultations(tmp_path):
    paths = [write_textgrid(tmp_path / f"{n}_doctor.TextGrid", Speaker=[(1, 2, A)]) for n in (1, 2)]
    with pytest.raises(InputError, match="one consultation"):
        read_dialogue(paths)


def test_read_dialogue_rejects_truncated_textgrid(tmp_path):
    path = write_textgrid(tmp_path / "a.TextGrid", Doctor=[(1, 2, A), (3, 4, C)])
    path.write_text(path.read_text().partition("intervals [4]")[0])
    with pytest.raises(InputError, match="cut short"):
        read_dialogue([path])


def test_read_annotations_groups_directory_by_recording(tmp_path):
    (tmp_path / "all.rttm").write_text(
        ";; comment\nSPEAKER a 1 3.0 1.5 <NA> <NA> y <NA> <NA>\n"
        "SPEAKER b 1 0 1 <NA> <NA> x <NA> <NA>\nSPEAKER\ta\t1\t1\t1\t<NA>\t<NA>\tx\n"
    )
    for name in ("1_doctor", "1_patient", "2_doctor", "2_patient"):
        write_textgrid(tmp_path / f"{name}.TextGrid", text=[(1, 2, name)])
    first, second, *grids = read_annotations([tmp_path])
    assert (first, second) == ([Interval("x", 1, 2), Interval("y", 3, 4.5)], [Interval("x", 0, 1)])
    assert [[part.text for part in recording] for recording in grids] == [
        ["1_doctor", "1_patient"],
        ["2_doctor", "2_patient"],
    ]


def test_read_annotations_names_invalid_rttm_line(tmp_path):
    (tmp_path / "a.rttm").write_text("\nSPEAKER a 1 0.5 nan <NA> <NA> x\n")
    with pytest.raises(InputError, match=r"a\.rttm, line 2"):
        read_annotations([tmp_path / "a.rttm"])
