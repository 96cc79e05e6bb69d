"""Run every command on input that contains a marker, while `test_isolation.py` traces it.

The working directory has `in/` and `out/`, and receives `summary.json`.
"""

import contextlib
import csv
import io
import json
import shutil
from pathlib import Path

import locum_assets

MARKER = "Quillfeather"
IDS = [f"{MARKER}-{number}" for number in range(10)]
DESTINATIONS = ["park", "shop", "port", "lake", "town", "river", "school", "farm", "zoo", "inn"]
TEXTS = [
    "We walked to the park with {} on a cold day. The pond had frozen, and children were skating. "
    "Afterwards somebody bought chestnuts. It was nearly dark before our bus finally came.",
    "My neighbour {} keeps hens behind her garage. Every Friday she brings half a dozen eggs over. "
    "In return I mend whatever has broken. Last week that meant a lamp and two kitchen chairs.",
    "Doctor {} changed these tablets in the spring. Since then mornings have been much easier. "
    "Stairs still take a while, of course. Nobody at this age expects to run up them any more.",
    "Young {} telephones from Canada each Sunday evening. He asks about the roses and the cat. "
    "His daughter has just started school there. They hope to fly home for Christmas next year.",
]
"""Each is long enough to match a voice to, and shares no sentence with another."""
DIALOGUE = (
    f"Doctor: Any fever, Mr {MARKER}?\nPatient: No, but I have a cough, like all {MARKER}s.\n"
)

INPUTS, OUTPUTS = Path("in").resolve(), Path("out").resolve()
commands = set()


def run_locum(line, *extra_arguments, status=0):
    from locum.cli import main

    arguments = [*line.split(), *map(str, extra_arguments)]
    commands.add(arguments[0])
    assert main(arguments) == status, f"`locum {line}` failed"


def write_table(name, *rows):
    with (path := INPUTS / f"{MARKER} {name}.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path


def write_recording(number, text):
    from locum.records.voice import Voice
    from locum.speech.voicing import speak_text
    from locum.storage.audio_io import write_audio

    path = INPUTS / f"{MARKER}-{number}.wav"
    write_audio(path, speak_text(text, Voice(id="reader", base="piper-john")).samples)
    return path


def run_visit_commands(dialogue, voice):
    run_locum("demo --minutes 1 --until text --out out/demo")
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-1", "out/corpus")
    run_locum("visits --count 1 --minutes 1 --seed 3 --opus-kbps 16 --out out/corpus")
    run_locum("voice --out out/voiced --patient-id", IDS[0], "--patient-voice", voice, dialogue)
    run_locum("note --out out/voiced --patient-id", IDS[0], dialogue)
    run_locum("hear out/voiced")
    run_locum("stats out/voiced")
    run_locum("export out/voiced --format kaldi --out out/export", status=2)
    run_locum("export out/voiced --format kaldi --out out/export --yes")
    run_locum("bench export out/voiced --out out/handout --yes")
    run_locum("bench baseline out/handout --out out/baseline")
    Path("in/transcripts").mkdir()
    Path("in/transcripts/visit-000000.txt").write_text("Hello again.")
    run_locum("bench score out/corpus --transcripts in/transcripts --out out/scores")
    rows = [IDS[0], DIALOGUE, f"Mr {MARKER} has a cough."], [IDS[1], MARKER, MARKER]
    run_locum(
        "judge --out out/judged.jsonl", write_table("pairs", ["id", "dialogue", "note"], *rows)
    )
    (note := INPUTS / f"{MARKER} note.txt").write_text(f"Mr {MARKER} has a fever.")
    with contextlib.redirect_stdout(io.StringIO()) as findings:  # they quote both files
        run_locum("judge", dialogue, note)
    assert "claim(s) are supported" in findings.getvalue()


def run_elderly_commands():
    from locum.elderly import evaluation, training

    # One step rarely beats the base model, and `forget` needs a selected tuned model to disable.
    training.select_best_model = evaluation.select_best_model = lambda errors: "full"
    (replay := locum_assets.get_override_path("elderly/replay-en.txt")).parent.mkdir(parents=True)
    replay.write_text("The kettle is on.\n")  # replaces the 130 sentences to synthesize
    texts = [text.format(MARKER) for text in TEXTS]
    rows = [
        [write_recording(n, text).name, text, IDS[n], 80, "male"] for n, text in enumerate(texts)
    ]
    rows.append([f"{MARKER} missing.wav", MARKER, IDS[0], 80, "male"])
    manifest = write_table("speech", ["audio", "text", "speaker", "age", "gender"], *rows)
    options = "--consent --voices 1 --steps 1 --batch 1 --condition full --no-check"
    run_locum(f"elderly run --out out/elderly {options}", manifest)
    run_locum("elderly review --out out/elderly")
    model = json.loads(Path("out/elderly/report.json").read_bytes())["kept_model"]
    run_locum("transcribe --out out/transcripts.csv --model", model, INPUTS / rows[0][0])


def run_cognition_commands():
    rows = [
        [IDS[n], 12 + 2 * n, f"Um, we went to the {name} with {MARKER}.", f"I saw the {name}."]
        for n, name in enumerate(DESTINATIONS)
    ]
    cohort = write_table("cohort", ["id", "score", "spoken", "written"], *rows)
    run_locum("cognition import --out out/cognition", cohort)
    run_locum("cognition styles out/cognition")
    keep_first_style(OUTPUTS / "cognition" / "styles.yaml")
    run_locum("cognition run --out out/cognition", cohort)
    run_locum(
        "cognition predict out/cognition",
        write_table("new", ["id", "spoken"], [IDS[0], rows[0][2]]),
    )
    run_locum("cognition export out/cognition --out out/augmented --yes")


def keep_first_style(path):
    import yaml

    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_bytes())[:1]), encoding="utf-8")


def run_window(dialogue):
    """Show every page on patient data, and synthesize `dialogue` in the child process."""
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from locum_gui.main_window import PAGES, MainWindow

    def wait_until(condition=lambda: True):
        loop, timer = QEventLoop(), QTimer(interval=300)
        timer.timeout.connect(lambda: condition() and loop.quit())
        timer.start()
        loop.exec()

    application, window = QApplication([]), MainWindow()
    window.context.set_output_directory(OUTPUTS / "window")
    window.show()
    window.show_initial_page()
    outputs = {
        "visit": "voiced",
        "corpus": "voiced",
        "elderly": "elderly",
        "cognition": "cognition",
    }
    for name in PAGES:
        window.show_page(name, OUTPUTS / outputs[name] if name in outputs else None)
        wait_until()
    session = window.show_page("visit").session
    wait_until(lambda: session.form.room and session.visit and window.context.runtimes)
    session.synthesize_dialogue([dialogue])
    wait_until(lambda: not window.context.job_runner.busy)
    window.close()
    application.shutdown()
    (record,) = OUTPUTS.glob("window/*/*/visit.json")
    return json.loads(record.read_bytes())["patients"]


def run_utility_commands():
    for line in ("cases list acne", "rooms list", "sounds list", "timing show", "models list"):
        run_locum(line)
    run_locum("models verify whisper-tiny")
    run_locum("models get whisper-tiny")  # it is installed, so even this has nothing to fetch
    run_locum("check")


def main():
    (dialogue := INPUTS / f"{MARKER}.txt").write_text(DIALOGUE)
    reference = write_recording("long", TEXTS[0].format(MARKER))
    run_locum("match --consent --out out/voices --patient", IDS[0], reference)
    run_visit_commands(dialogue, next(OUTPUTS.glob("voices/matched-*.json")))
    run_elderly_commands()
    run_cognition_commands()
    run_utility_commands()
    window_patients = run_window(dialogue)

    with contextlib.redirect_stdout(io.StringIO()) as listed:  # these commands print IDs by design
        run_locum("consent list")
        run_locum("forget --list")
    assert f"{IDS[0]}: recorded by" in listed.getvalue()
    names = [str(path.relative_to(OUTPUTS)) for path in OUTPUTS.rglob("*")]
    modes = {path.name: path.stat().st_mode & 0o777 for path in OUTPUTS.iterdir()}
    run_locum("consent withdraw", IDS[0])
    for patient in (*IDS, *window_patients):
        run_locum("forget", patient)
    summary = {"commands": sorted(commands), "names": names, "modes": modes}
    Path("summary.json").write_text(json.dumps(summary))


if __name__ == "__main__":
    main()
